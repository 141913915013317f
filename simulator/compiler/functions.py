"""Gets machine code for a function of ours, or for one that is built around a user's class."""

import functools
import gc
import inspect
import warnings
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any, cast
from weakref import WeakKeyDictionary, WeakSet

import numba
import numpy as np
from numba.extending import overload, register_jitable

from simulator.compiler import cache, loops
from simulator.compiler.cache import Announce
from simulator.compiler.expose import add_members, new_proxy, unwrap
from simulator.compiler.failures import explain_compile_failure
from simulator.compiler.freeze import Frozen
from simulator.compiler.jit import GUARDED, IS_PLAIN, KERNEL, WITH_LISTS, Function, backend, guarded
from simulator.compiler.plain import Code, Source, replaced
from simulator.compiler.records import RecordView, passing_errors_on, record_type
from simulator.compiler.sources import digest_of
from simulator.knobs import Knob

_BLANK = Code(0, None)  # stands for missing code, while that is only being listed
_engine: dict[str, Code] = {}
_plug_ins: WeakKeyDictionary[Frozen, dict[str, Code]] = WeakKeyDictionary()
# A cluster's worker gets a new copy of a class with each task, so some code outlives its class.
_recent: OrderedDict[tuple[str, str], Code] = OrderedDict()
_MOST_RECENT = 16
_registered: WeakSet[Any] = WeakSet()


# ---- The engine


def compiled(
    name: str,
    function: Callable[..., Any],
    arguments: Sequence[Any],
    announce: Announce,
    options: Mapping[str, Any] = KERNEL,
    **about: Any,
) -> Code:
    """A function for such arguments, each a value, a record's dtype or a type. It lets other threads run.

    Python calls it by `call`, and compiled code by `address`. `about` is for its `Piece`.
    """
    if name in _engine:
        return _engine[name]

    def source() -> Source:
        return Source(name, function, tuple(map(_type_of, arguments)), {**options, "nogil": True})

    with cache.COMPILING:
        if not (stored := cache.fetch(cache.Piece(name, lambda: _build(source()), **about), announce)):
            return _BLANK
        return _engine.setdefault(name, _load(stored, source))


def natively(function: Function, allocates: bool = False) -> Function:
    """Let Python call a kernel function, which is then compiled. Compiled code calls it as before."""
    options = WITH_LISTS if allocates else KERNEL

    def forward(*arguments: Any) -> Any:
        return function(*arguments)

    @functools.cache
    def code_for(*kinds: Any) -> Code:
        name = f"{function.__name__}_{digest_of(function.__module__, kinds)[:12]}"
        return compiled(name, function, kinds, cache.silent, options)

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        values = [each.record if isinstance(each, RecordView) else each for each in arguments]
        kinds = (each.dtype if isinstance(each, np.void) else _type_of(each) for each in values)
        with passing_errors_on():
            return code_for(*kinds).call(*values)

    overload(call, jit_options=options, strict=False)(lambda *arguments: forward)
    return cast(Function, call)


def _type_of(argument: Any) -> Any:
    if isinstance(argument, numba.types.Type):
        return argument
    if isinstance(argument, np.dtype):
        return record_type(argument)
    return numba.int64 if isinstance(argument, int | np.integer) else numba.typeof(argument)


@contextmanager
def _numba_set_up() -> Iterator[None]:
    from numba.core import inline_closurecall  # slow to import, and needed only to compile

    numba.config.reload_config()
    with (
        _collector_paused(),
        # numba lets a user's `boundscheck: 0` overrule a function that asks for checks.
        replaced(numba.config, "BOUNDSCHECK", numba.config.BOUNDSCHECK or None),
        # numba's short cut for np.array([... for ...]) fails on all but ranges, lists and arrays.
        replaced(inline_closurecall, "enable_inline_arraycall", False),
        warnings.catch_warnings(action="ignore", category=numba.NumbaWarning),
    ):
        yield


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Compiling makes a great many objects that are never garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _build(source: Source, arrays: Sequence[Any] = ()) -> tuple[bytes, bool]:
    with _numba_set_up():
        return backend.build(source, arrays)


def _load(stored: bytes, source: Callable[[], Source], arrays: Sequence[Any] = ()) -> Code:
    with cache.hearing_ctrl_c(), _numba_set_up() if IS_PLAIN else nullcontext():  # which may compile
        return backend.load(stored, source, arrays)


# ---- A user's class


@dataclass(frozen=True)
class EntryPoint:
    """A function of ours that is compiled anew around each user's class."""

    name: str
    noun: str  # what messages call the class, such as "Strategy"
    state: Any  # the record that `self` stands for
    arguments: Sequence[Any]  # as `compiled` takes them
    around: Callable[[Any], Callable[..., Any]]  # makes the function, given the maker of `self`
    results: Mapping[str, tuple[str, str]]  # by method: the text of our call, and what it must return
    seconds: float = 3  # to compile around a small class


def address_for(frozen: Frozen, entry: EntryPoint, announce: Announce) -> int:
    """Where the entry point is, compiled around this class. The address is good while `frozen` lives."""
    loaded = _plug_ins.setdefault(frozen, {})
    if entry.name not in loaded:
        loops.watch(
            frozen.users_own, frozen.code_digest, f"{entry.noun} {frozen.name}", frozen.seconds_allowed
        )
        with cache.COMPILING:
            if (code := _around(frozen, entry, announce)) is _BLANK:
                return code.address
            loaded.setdefault(entry.name, code)
    return loaded[entry.name].address


def _around(frozen: Frozen, entry: EntryPoint, announce: Announce) -> Code:
    name = f"{entry.name}_{frozen.code_digest}"

    @functools.cache
    def source() -> Source:
        function = entry.around(_instance_maker(frozen, entry))
        function.__qualname__ = f"{name}_body"
        types = tuple(map(_type_of, entry.arguments))
        return Source(name, guarded(function), types, {**GUARDED, "no_cpython_wrapper": True})

    def build() -> tuple[bytes, bool]:
        try:
            stored, is_portable = _build(source(), frozen.arrays)
        except Exception as error:  # numba raises many kinds for code that it cannot take
            raise explain_compile_failure(frozen, error, entry.noun, entry.results) from None
        return stored, is_portable and not frozen.opaque

    key = name, frozen.digest
    if key not in _recent:
        what = f"{entry.noun.lower()} {frozen.name}"
        seconds = entry.seconds + sum(len(helper.__code__.co_code) for helper in frozen.helpers) / 1000
        piece = cache.Piece(name, build, what, seconds, is_users=bool(frozen.users_own))
        if not (stored := cache.fetch(piece, announce)):
            return _BLANK
        _recent[key] = _load(stored, source, frozen.arrays)
    _recent.move_to_end(key)
    if len(_recent) > _MOST_RECENT:
        _recent.popitem(last=False)
    return _recent[key]


def _instance_maker(frozen: Frozen, entry: EntryPoint) -> Callable[[Any], Any]:
    """A function by which compiled code makes `self` of a record that has `knobs` and `whole_knobs`."""

    def instance(state: Any) -> Any:
        """Stands for `self` in compiled code."""

    for place, helper in enumerate(frozen.helpers):
        if helper not in _registered:
            _registered.add(helper)
            # Compiled names are global to a process, and two files may each have a `helper`.
            helper.__qualname__ = f"{helper.__name__}_{frozen.code_digest}_{place}"
            register_jitable(**_options_for(frozen, helper))(helper)
    kind = new_proxy(f"{frozen.name}_{frozen.code_digest}_{entry.name}", record_type(entry.state), instance)
    for name, member in frozen.all_members().items():
        options = _options_for(frozen, member, is_called_by_us=name in entry.results)
        add_members(kind, {name: _member(frozen, name, member)}, options)
    return instance


def _options_for(frozen: Frozen, member: Any, is_called_by_us: bool = False) -> Mapping[str, Any]:
    if not any(getattr(member, "fget", member) is each for each in frozen.users_own):
        return GUARDED
    return {**GUARDED, "pipeline_class": _FailingFast if is_called_by_us else loops.CheckingHelper}


class _FailingFast(loops.CheckingHelper):
    """A mistake ends the compiling. numba would first finish all the rest, and then try again and again."""

    def compile_extra(self, function: Any) -> Any:
        try:
            return super().compile_extra(function)
        except numba.TypingError as error:
            if any(isinstance(kind, numba.types.Literal) for kind in self.state.args):
                raise  # it gets another try with ordinary types
            raise RuntimeError(str(error)) from None  # numba holds back only errors of its own


def _member(frozen: Frozen, name: str, member: Any) -> Any:
    """Knobs are read from the record as the race runs, so a new value needs no compiling."""
    if isinstance(member, Knob):
        slot, convert = list(frozen.knobs).index(name), type(member.default)
        row = "knobs" if convert is float else "whole_knobs"
        if (least := member.least_in_play) is not None:
            return property(lambda self: max(unwrap(self)[row][slot], least))
        return property(lambda self: convert(unwrap(self)[row][slot]))
    if isinstance(member, staticmethod):
        function = member.__func__
        return lambda self, *arguments: function(*arguments)
    return (
        member
        if inspect.isfunction(member) or isinstance(member, property)
        else property(lambda self: member)
    )
