"""Makes a plain Python class usable in compiled code, at no cost and read-only.

An exposed object is a thin proxy over one value: a word, or a pointer to a record. Compiled code
sees only the class's methods and properties, so a write, or a peek inside, cannot compile.
"""

import functools
import inspect
import operator
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from numba import int64, types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_constant
from numba.extending import (
    box,
    lower_builtin,
    models,
    overload,
    overload_attribute,
    overload_method,
    register_model,
    type_callable,
    typeof_impl,
)

from simulator.compiler.jit import KERNEL, STRATEGY

Exposed = TypeVar("Exposed")

_OPERATORS: dict[str, tuple[Any, ...]] = {
    "__len__": (len,),
    "__bool__": (bool,),
    "__contains__": (operator.contains,),
    "__getitem__": (operator.getitem,),
    "__eq__": (operator.eq,),
    "__ne__": (operator.ne,),
    "__add__": (operator.add, operator.iadd),
    "__sub__": (operator.sub, operator.isub),
    "__and__": (operator.and_, operator.iand),
}


class Proxy(types.Type):
    """The compiled type of an exposed class."""

    def __init__(self, name: str, wrapped: Any) -> None:
        self.wrapped = wrapped
        super().__init__(name)


def unwrap(proxy: Any) -> Any:
    """The value under an exposed object. Not for strategies."""
    return proxy._inner


type_callable(unwrap)(lambda context: lambda proxy: proxy.wrapped)


@lower_builtin(unwrap, Proxy)
def _same_value(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return values[0]


@box(Proxy)
def _printed(kind: Proxy, value: Any, c: Any) -> Any:
    return c.pyapi.string_from_constant_string("<shown only with --debug>")


def expose(cls: type[Exposed], wrapped: Any, bases: tuple[type, ...] = ()) -> Callable[[Any], Exposed]:
    """Expose a class's public members and operators. Returns the function that wraps a value."""

    def wrap(value: Any) -> Exposed:
        instance = object.__new__(cls)
        object.__setattr__(instance, "_inner", value)
        return instance

    kind = new_proxy(cls.__name__, wrapped, wrap, bases)
    add_members(kind, vars(cls), KERNEL)
    wrap.compiled_type = kind  # type: ignore[attr-defined]
    return wrap


def new_proxy(name: str, wrapped: Any, wrap: Callable[[Any], Any], bases: tuple[type, ...] = ()) -> Proxy:
    """A type with no members yet, whose values compiled code makes by calling `wrap`."""
    kind = type(name, (Proxy, *bases), {})(name, wrapped)
    register_model(type(kind))(
        lambda manager, kind: models.PrimitiveModel(manager, kind, manager[wrapped].get_value_type())
    )
    type_callable(wrap)(lambda context: lambda value: kind)
    lower_builtin(wrap, wrapped)(_same_value)
    return kind


def add_members(kind: Proxy, members: Mapping[str, Any], options: Mapping[str, Any]) -> None:
    for name, member in members.items():
        if name in _OPERATORS:
            for operation in _OPERATORS[name]:
                overload(operation, jit_options=options, strict=False)(_chooser(kind, member))
            if name == "__bool__":
                overload(operator.not_, jit_options=options, strict=False)(_chooser(kind, _is_false))
        elif name == "__repr__":  # for print and f-strings
            overload_method(type(kind), name, jit_options=STRATEGY, strict=False)(_chooser(kind, member))
        elif name.startswith("_") and options is KERNEL:
            continue
        elif isinstance(member, property):
            register = overload_attribute(type(kind), name, jit_options=options, strict=False)
            register(_chooser(kind, member.fget))
        elif inspect.isfunction(member):
            overload_method(type(kind), name, jit_options=options, strict=False)(_chooser(kind, member))


def _is_false(proxy: Any) -> bool:
    return not bool(proxy)


def _chooser(kind: Proxy, function: Any) -> Callable[..., Any]:
    @functools.wraps(function)
    def choose(*arguments: Any, **keywords: Any) -> Any:
        return function if arguments and arguments[0] == kind else None

    return choose


def allow_constants(cls: type, kind: Proxy) -> None:
    """Let compiled code use a ready-made instance of a proxy for a word, and print one."""
    typeof_impl.register(cls)(lambda value, context: kind)
    lower_constant(type(kind))(
        lambda context, builder, kind, value: context.get_constant(int64, unwrap(value))
    )

    def to_python(kind: Proxy, value: Any, c: Any) -> Any:
        instance = c.pyapi.call_function_objargs(c.pyapi.unserialize(c.pyapi.serialize_object(cls)), ())
        word = c.box(int64, value)
        c.pyapi.object_setattr_string(instance, "_inner", word)
        c.pyapi.decref(word)
        return instance

    box(type(kind))(to_python)


class _WordIterator(types.SimpleIteratorType):
    def __init__(self) -> None:
        super().__init__("iterator", int64)


register_model(_WordIterator)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, manager[int64].get_value_type().as_pointer())
)


class IterableWord(types.IterableType):
    """A base for the one proxy over a word that `iterate_by` makes iterable."""

    @property
    def iterator_type(self) -> Any:
        return _WordIterator()


def iterate_by(step: Callable[[int], tuple[int, int]]) -> None:
    """Let a for loop call `step(word)` for an item and the word that is left, until that is 0."""

    @lower_builtin("getiter", IterableWord)
    def begin(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return cgutils.alloca_once_value(builder, values[0])

    @lower_builtin("iternext", _WordIterator)
    @iternext_impl(RefType.UNTRACKED)
    def go_on(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
        word = builder.load(values[0])
        more = cgutils.is_not_null(builder, word)
        result.set_valid(more)
        with builder.if_then(more):
            stepped = context.compile_internal(builder, step, types.UniTuple(int64, 2)(int64), [word])
            result.yield_(builder.extract_value(stepped, 0))
            builder.store(builder.extract_value(stepped, 1), values[0])
