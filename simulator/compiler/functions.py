"""Compiles a function now, finds its address, and lets compiled code use a user's class."""

import inspect
import warnings
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import numba
from numba.core import config
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import register_jitable

from simulator.compiler import cache, loops
from simulator.compiler.expose import add_members, new_proxy, unwrap
from simulator.compiler.failures import explain_compile_failure, failing_fast, refuse_opaque
from simulator.compiler.freeze import Frozen
from simulator.compiler.interrupts import hearing_ctrl_c
from simulator.compiler.jit import GUARDED, STRATEGY
from simulator.compiler.patching import replaced
from simulator.compiler.programs import Program, arrays_as_data
from simulator.compiler.rare import raising_is_rare
from simulator.compiler.records import record_type
from simulator.knobs import Knob

Announce = cache.Announce

_programs: WeakKeyDictionary[Frozen, dict[str, Program]] = WeakKeyDictionary()
# A cluster's worker gets a new copy of a class with each task, so a few programs outlive their classes.
_recent: OrderedDict[tuple[str, str], Program] = OrderedDict()
_MOST_RECENT = 16
_registered: WeakSet[Any] = WeakSet()


@global_compiler_lock
def compile_now(function: Callable[..., Any], signature: Any, **options: Any) -> Any:
    config.reload_config()
    dispatcher = numba.njit(**{**options, "forceinline": False})(function)
    dispatcher.targetctx.refresh()
    # numba lets a user's `boundscheck: 0` overrule a function that asks for checks.
    with (
        replaced(config, "BOUNDSCHECK", config.BOUNDSCHECK or None),
        # Each of its passes spells out the arguments' types, which is slow for a large record.
        replaced(numba.types.Record, "__repr__", numba.types.Record.__str__),
        raising_is_rare(),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore", numba.NumbaWarning)
        dispatcher.compile(signature)
    return next(iter(dispatcher.overloads.values()))


@dataclass(frozen=True)
class EntryPoint:
    """A function of ours that is compiled anew around each user's class."""

    name: str
    noun: str  # what messages call the class, such as "Strategy"
    state: Any  # the record that `self` stands for
    signature: Any
    around: Callable[[Any], Callable[..., Any]]  # makes the function, given the maker of `self`
    results: Mapping[str, tuple[str, str]]  # by method: the text of our call, and what it must return
    seconds: float = 3  # to compile around a small class


def address_for(frozen: Frozen, entry: EntryPoint, announce: Announce) -> int:
    """Where the entry point is, compiled around this class. The address is good while `frozen` lives."""
    loops.start_clock()
    programs = _programs.setdefault(frozen, {})
    if entry.name not in programs:
        with global_compiler_lock, hearing_ctrl_c():
            if not (program := programs.get(entry.name) or _program(frozen, entry, announce)):
                return 0  # missing code is only being listed
            programs[entry.name] = program
    return programs[entry.name].address


def _program(frozen: Frozen, entry: EntryPoint, announce: Announce) -> Program | None:
    name, what = f"{entry.name}_{frozen.code_digest}", f"{entry.noun.lower()} {frozen.name}"
    key = name, frozen.digest
    if key not in _recent:
        refuse_opaque(frozen, entry.noun)
        seconds = (
            entry.seconds + sum(len(helper.__code__.co_code) for helper in frozen.helpers) / 1000
        )  # roughly
        piece = cache.Piece(name, lambda: _build(frozen, entry, name), what, seconds, bool(frozen.users_own))
        if not (code := cache.pickled(piece, announce)):
            return None
        _recent[key] = Program(code, frozen.arrays)
    _recent.move_to_end(key)
    if len(_recent) > _MOST_RECENT:
        _recent.popitem(last=False)
    return _recent[key]


def _build(frozen: Frozen, entry: EntryPoint, name: str) -> Any:
    from numba.core import inline_closurecall  # slow to import, and needed only to compile

    function = entry.around(_instance_maker(frozen, entry))
    function.__qualname__ = name
    try:
        with (
            arrays_as_data(frozen.arrays),
            loops.checked(frozen),
            failing_fast([frozen.members.get(method) for method in entry.results]),
            # numba's short cut for np.array([... for ...]) fails on all but ranges, lists and arrays.
            replaced(inline_closurecall, "enable_inline_arraycall", False),
        ):
            return compile_now(function, entry.signature, **STRATEGY, no_cpython_wrapper=True)
    except Exception as error:  # numba raises many kinds for code that it cannot take
        raise explain_compile_failure(frozen, error, entry.noun, entry.results) from None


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
        add_members(kind, {name: _member(frozen, name, member)}, _options_for(frozen, member))
    return instance


def _options_for(frozen: Frozen, member: Any) -> Mapping[str, Any]:
    """A user's function may print, which takes a whole compilation of its own."""
    function = getattr(member, "fget", member)
    return STRATEGY if any(function is each for each in frozen.users_own) else GUARDED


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
