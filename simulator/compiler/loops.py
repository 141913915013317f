"""A check in each loop of a user's compiled code, so that none runs for ever.

A clock ticks ten times a second. A function that sees it tick, in any of its loops, calls back into
Python, where Ctrl-C is heard and a stop or too long a run is raised. No result depends on it.
"""

import ctypes
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

from llvmlite import binding, ir
from numba.core import cgutils
from numba.core.analysis import compute_cfg_from_blocks
from numba.core.ir import Const, FreeVar, Global
from numba.core.ir_utils import get_definition, guard
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering

from simulator.compiler.freeze import Frozen
from simulator.compiler.patching import replaced

_TICK_SECONDS = 0.1
_MOST_ROUNDS = 2**22  # between two calls back: code that holds the GIL stops the clock
_WORD, _REAL = ir.IntType(64), ir.DoubleType()

_ticks = ctypes.c_int64()
_clock = threading.Thread()
_stop: ContextVar[threading.Event | None] = ContextVar("stop", default=None)


def start_clock() -> None:
    global _clock
    if not _clock.is_alive():  # not yet started, or left behind by a fork
        _clock = threading.Thread(target=_tick, name="pitstop clock", daemon=True)
        _clock.start()


def _tick() -> None:
    while True:
        time.sleep(_TICK_SECONDS)
        _ticks.value += 1


@contextmanager
def ended_by(stop: threading.Event) -> Iterator[None]:
    """Meanwhile, users' loops on this thread raise once `stop` is set."""
    token = _stop.set(stop)
    try:
        yield
    finally:
        _stop.reset(token)


def _still_looping(deadline: float, seconds: float) -> float:
    """Called by compiled code, with a deadline of 0 at first, and then with the one that this gave."""
    if (stop := _stop.get()) and stop.is_set():
        raise InterruptedError("it was stopped")
    now = time.thread_time()  # a busy or sleeping machine is no fault of the code
    if 0 < deadline < now:
        raise TimeoutError(
            f"a loop ran for over {seconds:g} s in one call, and may never end. "
            f"If it needs longer, write seconds_allowed = {10 * seconds:g} in the class"
        )
    return deadline or now + seconds


binding.add_symbol("pitstop_ticks", ctypes.addressof(_ticks))
binding.add_symbol("pitstop_still_looping", id(_still_looping))


def checked(frozen: Frozen) -> AbstractContextManager[None]:
    """Meanwhile, users' functions are compiled with checks, down to a lambda that numba compiles apart."""
    scopes = {id(function.__globals__) for function in frozen.users_own}

    def lowering(context: Any, library: Any, description: Any, function: Any, metadata: Any) -> Any:
        if id(function.func_id.func.__globals__) in scopes:
            return _Checked(frozen.seconds_allowed, context, library, description, function, metadata)
        return Lower(context, library, description, function, metadata)

    return replaced(NativeLowering, "lowering_class", staticmethod(lowering))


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


class _Checked(Lower):
    def __init__(self, seconds: float, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.context.enable_boundscheck = True
        self._seconds = seconds
        # Every loop has a jump to a block that does not come later.
        short = _short_loops(self.func_ir)
        self._loop_heads = {
            self.blocks[target]
            for label, block in self.blocks.items()
            for target in block.terminator.get_targets()
            if target <= label and target not in short
        }

    def pre_lower(self) -> None:
        super().pre_lower()
        if self._loop_heads:
            self._seen = cgutils.alloca_once_value(self.builder, self._ticks())
            self._rounds_left = cgutils.alloca_once_value(self.builder, _WORD(_MOST_ROUNDS))
            self._deadline = cgutils.alloca_once_value(self.builder, _REAL(0))

    def pre_block(self, block: Any) -> None:
        super().pre_block(block)
        if block in self._loop_heads:
            self._check()

    def _ticks(self) -> Any:
        ticks = self.module.globals.get("pitstop_ticks") or ir.GlobalVariable(
            self.module, _WORD, "pitstop_ticks"
        )
        return self.builder.load_atomic(ticks, "monotonic", 8)

    def _check(self) -> None:
        builder, ticks = self.builder, self._ticks()
        left = builder.sub(builder.load(self._rounds_left), _WORD(1))
        builder.store(left, self._rounds_left)
        ticked = builder.icmp_unsigned("!=", ticks, builder.load(self._seen))
        with builder.if_then(builder.or_(ticked, cgutils.is_null(builder, left)), likely=False):
            call_back = _call_back(self.context, self.module)
            deadline = builder.call(call_back, [builder.load(self._deadline), _REAL(self._seconds)])
            with builder.if_then(builder.fcmp_ordered("<", deadline, _REAL(0))):
                self.call_conv.return_exc(builder)
            builder.store(deadline, self._deadline)
            builder.store(ticks, self._seen)
            builder.store(_WORD(_MOST_ROUNDS), self._rounds_left)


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
