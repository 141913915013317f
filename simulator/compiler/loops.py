"""A check in each loop of a user's compiled code, so that any can be stopped, and a long one is named.

A clock ticks ten times a second. A function that sees it tick, in any of its loops, calls back into
Python, where Ctrl-C is heard, a stop is raised and a long call is warned of. No result depends on it.
"""

import ctypes
import math
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numba
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.analysis import compute_cfg_from_blocks
from numba.core.compiler import Compiler
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.ir import Assign, Const, Expr, FreeVar, Global, Var
from numba.core.ir_utils import build_definitions, get_definition, guard, mk_unique_var
from numba.core.untyped_passes import ReconstructSSA
from numba.extending import intrinsic, is_jitted

from simulator.compiler.jit import HelperCompiler

_TICK_SECONDS = 0.1
_MOST_ROUNDS = 2**22  # between two calls back: code that holds the GIL stops the clock
_WORD, _REAL = ir.IntType(64), ir.DoubleType()
# A global of each of a user's functions: the number of its plug-in. Digests pass over names of this form.
_OWNER = "__pitstop_owner__"

_ticks = ctypes.c_int64()
_clock = threading.Thread()
_listener: ContextVar[tuple[threading.Event, Callable[[str], None]]] = ContextVar("listener")
_owners: dict[float, tuple[str, float]] = {}  # what messages call a plug-in, and its seconds_allowed


def watch(functions: list[Any], code_digest: str, name: str, seconds: float) -> None:
    """Before a plug-in's functions are compiled or run."""
    global _clock
    number = float(int(code_digest[:12], 16))
    _owners[number] = name, seconds
    for function in functions:
        function.__globals__[_OWNER] = number
    if not _clock.is_alive():  # not yet started, or left behind by a fork
        _clock = threading.Thread(target=_tick, name="pitstop clock", daemon=True)
        _clock.start()


def _tick() -> None:
    while True:
        time.sleep(_TICK_SECONDS)
        _ticks.value += 1


@contextmanager
def ended_by(stop: threading.Event, warn: Callable[[str], None]) -> Iterator[None]:
    """Meanwhile, users' loops on this thread raise once `stop` is set, and `warn` is told of a long one."""
    token = _listener.set((stop, warn))
    try:
        yield
    finally:
        _listener.reset(token)


def _still_looping(deadline: float, owner: float) -> float:
    """Called by compiled code, with a deadline of 0 at first, and then with the one that this gave."""
    stop, warn = _listener.get((None, warnings.warn))
    if stop and stop.is_set():
        raise InterruptedError("it was stopped")
    name, seconds = _owners[owner]
    now = time.thread_time()  # a busy or sleeping machine is no fault of the code
    if 0 < deadline < now and seconds < math.inf:
        warn(
            f"{name} has run for over {seconds:g} s in one call. It goes on, but may be in a loop that "
            "never ends: Ctrl-C stops it."
        )
        _owners[owner] = name, math.inf  # once is enough
    return deadline or now + seconds


binding.add_symbol("pitstop_ticks", ctypes.addressof(_ticks))
binding.add_symbol("pitstop_still_looping", id(_still_looping))


# ---- Putting the checks in


@register_pass(mutates_CFG=False, analysis_only=False)
class _AddChecks(FunctionPass):
    _name = "pitstop_checks"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        function, blocks = state.func_ir, state.func_ir.blocks
        owner = function.func_id.func.__globals__.get(_OWNER)
        if owner is None:  # a library's function, in a user's tuple
            return False
        for block in blocks.values():
            for made in (each.value for each in block.find_insts(Assign)):
                if isinstance(made, Global) and is_jitted(made.value):  # a lambda, which numba compiles apart
                    made.value = checked_njit(made.value.py_func)
        # Every loop has a jump to a block that does not come later.
        jumps = ((label, target) for label in blocks for target in blocks[label].terminator.get_targets())
        if heads := {target for label, target in jumps if target <= label} - _short_loops(function):
            notes = _add_call(blocks[min(blocks)], _begin)
            for head in sorted(heads):
                _add_call(blocks[head], _check, notes, _add(blocks[head], Const(owner, function.loc)))
            function._definitions = build_definitions(blocks)
        return True


def _add(block: Any, value: Any) -> Any:
    variable = Var(block.scope, mk_unique_var("$check"), block.loc)
    block.insert_before_terminator(Assign(value, variable, block.loc))
    return variable


def _add_call(block: Any, function: Any, *arguments: Any) -> Any:
    callee = _add(block, Global("check", function, block.loc))
    return _add(block, Expr.call(callee, arguments, (), block.loc))


class _Checking(Compiler):
    def define_pipelines(self) -> Any:
        [passes] = super().define_pipelines()
        passes.add_pass_after(_AddChecks, ReconstructSSA)
        passes.finalize()
        return [passes]


class CheckingHelper(_Checking, HelperCompiler):
    """Compiles a user's function."""


def checked_njit(function: Callable[..., Any]) -> Any:
    """For a user's function that numba must have as a value, and may call by its address."""
    dispatcher = numba.njit(_nrt=True, boundscheck=True, error_model="python", pipeline_class=_Checking)(
        function
    )
    dispatcher.__reduce_ex__ = lambda _: (checked_njit, (function,))  # its own pickle forgets the pipeline
    return dispatcher


def _short_loops(function: Any) -> set[int]:
    """Inner loops over a plainly short range, which call nothing. A check would halve their speed."""

    def source(variable: Any) -> Any:
        return guard(get_definition, function, variable)

    def constant(variable: Any) -> Any:
        made = source(variable)
        return made.value if isinstance(made, Const | Global | FreeVar) else None

    def made_by(variable: Any, operation: str) -> Any:
        made = source(variable)
        return made if getattr(made, "op", None) == operation else None

    def call_of(builtin: Any, variable: Any) -> Any:
        call = made_by(variable, "call")
        return call if call and not call.vararg and constant(call.func) is builtin else None

    def is_small(variable: Any) -> bool:
        number, item = constant(variable), made_by(variable, "static_getitem")
        is_a_shape = item and getattr(made_by(item.value, "getattr"), "attr", None) == "shape"
        return bool((isinstance(number, int) and abs(number) < 10**6) or is_a_shape or call_of(len, variable))

    loops, short = compute_cfg_from_blocks(function.blocks).loops(), set()
    for head, loop in loops.items():
        step = next(function.blocks[head].find_exprs("iternext"), None)
        iterator = step and made_by(step.value, "getiter")
        numbers = iterator and call_of(range, iterator.value)
        calls = any(any(function.blocks[label].find_exprs("call")) for label in loop.body)
        if numbers and all(map(is_small, numbers.args)) and not calls and loop.body & loops.keys() == {head}:
            short.add(head)
    return short


# ---- The checks. Their notes are the tick last seen, the rounds left and the deadline.

_NOTES = ir.LiteralStructType([_WORD, _WORD, _REAL])


@intrinsic
def _begin(_typing: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        notes = cgutils.make_anonymous_struct(builder, [_ticks_now(builder), _WORD(_MOST_ROUNDS), _REAL(0)])
        return builder.bitcast(cgutils.alloca_once_value(builder, notes), cgutils.voidptr_t)

    return types.voidptr(), emit


@intrinsic
def _check(_typing: Any, notes: Any, owner: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        notes = builder.bitcast(values[0], _NOTES.as_pointer())
        seen, rounds_left, deadline = (cgutils.gep_inbounds(builder, notes, 0, place) for place in range(3))
        ticks, left = _ticks_now(builder), builder.sub(builder.load(rounds_left), _WORD(1))
        builder.store(left, rounds_left)
        ticked = builder.icmp_unsigned("!=", ticks, builder.load(seen))
        with builder.if_then(builder.or_(ticked, cgutils.is_null(builder, left)), likely=False):
            later = builder.call(_call_back(context, builder.module), [builder.load(deadline), values[1]])
            with builder.if_then(builder.fcmp_ordered("<", later, _REAL(0))):
                context.call_conv.return_exc(builder)
            builder.store(later, deadline)
            builder.store(ticks, seen)
            builder.store(_WORD(_MOST_ROUNDS), rounds_left)
        return context.get_dummy_value()

    return types.none(notes, types.float64), emit


def _ticks_now(builder: Any) -> Any:
    module = builder.module
    ticks = module.globals.get("pitstop_ticks") or ir.GlobalVariable(module, _WORD, "pitstop_ticks")
    return builder.load_atomic(ticks, "monotonic", 8)


def _call_back(context: Any, module: Any) -> Any:
    """A compiled function that calls `_still_looping`, and gives -1 if that raised."""
    function = cgutils.get_or_insert_function(
        module, ir.FunctionType(_REAL, [_REAL, _REAL]), "pitstop_call_back"
    )
    if function.is_declaration:
        function.linkage = "linkonce_odr"
        function.attributes.add("noinline")
        builder = ir.IRBuilder(function.append_basic_block())
        python, deadline = context.get_python_api(builder), cgutils.alloca_once_value(builder, _REAL(-1))
        gil = python.gil_ensure()
        with builder.if_then(cgutils.is_null(builder, python.err_occurred())):  # `except` cannot clear one
            arguments = [python.float_from_double(argument) for argument in function.args]
            result = python.call_function_objargs(python.get_c_object("pitstop_still_looping"), arguments)
            with builder.if_then(cgutils.is_not_null(builder, result)):
                builder.store(python.float_as_double(result), deadline)
            for each in (*arguments, result):
                python.decref(each)
        python.gil_release(gil)
        builder.ret(builder.load(deadline))
    return function
