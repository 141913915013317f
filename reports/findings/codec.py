"""Findings to the plain data of JSON and back, by cattrs."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, get_args

from cattrs import BaseValidationError, transform_error
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from cattrs.preconf.json import make_converter

from reports.findings.common import Counts, Value
from simulator.stats.estimates import Estimate

Kind = TypeVar("Kind")
Data = dict[str, Any]

_converter = make_converter(unstruct_collection_overrides={tuple: list})


def to_data(findings: object) -> Data:
    return _converter.unstructure(findings)


def from_data(data: Data, kind: type[Kind]) -> Kind:
    """Raises a ValueError that says where the data does not fit."""
    try:
        return _converter.structure(data, kind)
    except BaseValidationError as error:
        raise ValueError(transform_error(error)[0]) from None


def _overrides(kind: Any) -> dict[str, Any]:
    return {
        field.name: override(
            rename=field.metadata.get("key"),
            omit_if_default=field.metadata.get("if_set"),
            omit=field.metadata.get("omit"),
        )
        for field in fields(kind)
    }


def _inlined(kind: Any) -> dict[str, Any]:
    return {each.name: each.type for each in fields(kind) if each.metadata.get("inline")}


@_converter.register_unstructure_hook_factory(is_dataclass)
def _writer(kind: Any) -> Callable[[Any], Data]:
    nested, inlined = make_dict_unstructure_fn(kind, _converter, **_overrides(kind)), _inlined(kind)

    def write(instance: Any) -> Data:
        flat: Data = {}
        for key, value in nested(instance).items():
            flat |= (value or {}) if key in inlined else {key: value}
        return flat

    return write


@_converter.register_structure_hook_factory(is_dataclass)
def _reader(kind: Any) -> Callable[[Data, Any], Any]:
    nested, inlined = make_dict_structure_fn(kind, _converter, **_overrides(kind)), _inlined(kind)

    def read(flat: Data, _: Any) -> Any:
        parts = {name: flat if _is_there(part, flat) else None for name, part in inlined.items()}
        return nested(flat | parts, kind)

    return read


def _is_there(part: Any, flat: Data) -> bool:
    """An inlined part that may be None is there if any of its fields is."""
    if not get_args(part):
        return True
    return any(each.metadata.get("key", each.name) in flat for each in fields(get_args(part)[0]))


def _unchanged(*allowed: type) -> Callable[[Any, Any], Any]:
    """Left to itself, cattrs would make 14.0 of a median of 14, and "None" of a missing name."""

    def read(value: Any, _: Any) -> Any:
        if type(value) not in allowed:
            raise TypeError(value)
        return value

    return read


def _read_estimate(data: Data, _: Any) -> Estimate:
    low, high = (None if data[end] is None else _number(data[end], float) for end in ("low", "high"))
    return Estimate(_number(data["value"], float), low, high)


def _with_lists_as(sequence: type, value: Any) -> Any:
    if isinstance(value, list | tuple):
        return sequence(_with_lists_as(sequence, item) for item in value)
    return value


_number = _unchanged(int, float)
_converter.register_structure_hook(float, _number)
for _plain in (bool, int, str):
    _converter.register_structure_hook_func(lambda kind, plain=_plain: kind is plain, _unchanged(_plain))  # type: ignore[misc]
_converter.register_structure_hook(Estimate, _read_estimate)
_converter.register_unstructure_hook(Estimate, Estimate._asdict)
_converter.register_structure_hook(Value, lambda value, _: _with_lists_as(tuple, value))
_converter.register_unstructure_hook(Value, lambda value: _with_lists_as(list, value))
# JSON's keys are text.
_converter.register_structure_hook_func(
    lambda kind: kind == Counts, lambda counts, _: {int(key): int(times) for key, times in counts.items()}
)
_converter.register_unstructure_hook_func(
    lambda kind: kind == Counts, lambda counts: {str(key): times for key, times in counts.items()}
)
