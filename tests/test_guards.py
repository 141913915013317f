"""Users' compiled code is always checked: no index goes astray, and any loop can be stopped."""

import signal
import subprocess
import sys
import time

import cloudpickle
import llvmlite.binding
import numba
import numpy as np
import pytest

import pitstop
from pitstop import PitstopError
from simulator.compiler import cache
from simulator.compiler.freeze import freeze
from simulator.compiler.functions import EntryPoint, address_for, compiled
from simulator.compiler.jit import inlined
from simulator.compiler.records import call_at

LOOP = """
import pitstop

@pitstop.strategy
class mine:
    seconds_allowed = {seconds}

    def take(self, view):
        print("looping")
        rolled = 0
        for _ in range(10**18):
            rolled += self.roll(2)
        return rolled > 0
"""


SLOW = """
import pitstop

@pitstop.strategy
class slow:
    seconds_allowed = 1e-9

    def take(self, view):
        total = 0
        for step in range(2**24 if view.turn < 3 else 0):
            total += self.roll(2)
        return total < 0
"""
# So that the warning ends a loop that nothing else would.
warnings_raise = pytest.mark.filterwarnings("error:.*has run for over")


@warnings_raise
@pytest.mark.parametrize("study", ["simulate", "replay"])
def test_a_loop_is_told_with_its_strategy(write, command, study):
    write("mine.py", LOOP.format(seconds=0.2))
    message = command(f"{study} --strategies mine.py:mine,sprinter --seed 1", status=2)
    assert "Strategy mine has run for over 0.2 s" in message
    assert study == "replay" or "race 1," in message


def test_a_long_call_is_warned_of_once_and_goes_on(write):
    write("slow.py", SLOW)
    with pytest.warns(UserWarning, match="^Strategy slow has run for over 1e-09 s in one call") as warned:
        result = pitstop.simulate("slow.py,sprinter", games=3, seed=1, threads=1)
    assert (len(warned), result.to_dict()["games"]) == (1, 3)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("call", ["simulate('mine.py', threads=1)", "replay('mine.py', seed=1)"])
@pytest.mark.slow
def test_ctrl_c_ends_a_script_whose_strategy_loops(write, call):
    write("mine.py", LOOP.format(seconds=1e6))
    hearing = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = [sys.executable, "-u", "-c", f"{hearing}; import pitstop; pitstop.{call}"]
    with subprocess.Popen(script, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as running:
        try:
            assert running.stdout.readline().startswith("looping")
            running.send_signal(signal.SIGINT)
            assert "KeyboardInterrupt" in running.communicate(timeout=60)[1]
        finally:
            running.kill()


def test_ctrl_c_is_heard_while_llvm_calls_back(monkeypatch, folder):
    monkeypatch.setenv("PITSTOP_CACHE", "cache")
    find = llvmlite.binding.ExecutionEngine._find_module_ptr

    def interrupted(engine, module):
        monkeypatch.setattr(llvmlite.binding.ExecutionEngine, "_find_module_ptr", find)
        signal.raise_signal(signal.SIGINT)
        return find(engine, module)

    monkeypatch.setattr(llvmlite.binding.ExecutionEngine, "_find_module_ptr", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            compiled("interrupted", inlined(lambda: 1), (), cache.silent)
            for _ in range(1000):  # it is sent again a moment later, and heard between Python's steps
                time.sleep(0.01)
    finally:
        signal.signal(signal.SIGINT, usual)


STATE = np.dtype([("number", np.int64)])
ARGUMENTS = (numba.from_dtype(STATE), numba.int64)


class Base:
    knobs = {}  # noqa: RUF012


def entry_point(name, factor):
    def around(as_self):
        def entry(state, number):
            state.number = factor * as_self(state).work(number)

        return entry

    return EntryPoint(name, "Gadget", STATE, ARGUMENTS, around, {})


ONCE, TWICE = entry_point("once", 1), entry_point("twice", 2)


@pytest.fixture(scope="module")
def call():
    """Calls a class through an entry point. Like the kernel it lets go of the GIL, unless told not to."""
    callers = [
        numba.njit(nogil=nogil)(lambda at, state, number: call_at(at, (state, number)))
        for nogil in (True, False)
    ]

    def call(frozen, entry, number, holds_gil=False):
        caller = callers[holds_gil]
        state = np.zeros(1, STATE)[0]
        caller(address_for(frozen, entry, cache.silent), state, number)
        return state["number"]

    return call


def spin(rounds):
    total = 0
    while rounds:
        total, rounds = total + rounds % 7, rounds - 1
    return total


@warnings_raise
def test_one_class_serves_several_entry_points_whose_loops_all_end(call):
    class gadget(Base):
        seconds_allowed = 0.3

        def work(self, number):
            return spin(number)

    frozen = freeze(gadget, Base)
    assert [call(frozen, entry, 7 * 10**6) for entry in (ONCE, TWICE)] == [21 * 10**6, 42 * 10**6]
    with pytest.raises(UserWarning):
        call(frozen, TWICE, -1, holds_gil=True)
    assert call(frozen, ONCE, 3) == 6


@warnings_raise
def test_a_long_range_and_a_nest_of_short_ones_end_too(call):
    class gadget(Base):
        seconds_allowed = 0.1

        def work(self, number):
            total = 1
            for step in range(number):
                total = total * 31 % 1009 + step % 2
            for _ in range(999_999):
                for step in range(999_999):
                    total = total * 31 % 1009 + step % 2
            return total

    for number in (0, 10**18):
        with pytest.raises(UserWarning):
            call(freeze(gadget, Base), ONCE, number)


@warnings_raise
def test_a_lambda_and_a_function_in_a_tuple_are_checked_even_after_a_journey(call):
    spins = (numba.njit(spin),)

    def apply(function, number):
        return function(number)

    class gadget(Base):
        seconds_allowed = 0.1

        def work(self, number):
            def endless(rounds):
                while rounds:
                    rounds = rounds * 3 % 1009
                return rounds

            return apply(endless, 1) if number else spins[0](-1)

    for number in (0, 1):
        with pytest.raises(UserWarning):
            call(cloudpickle.loads(cloudpickle.dumps(freeze(gadget, Base))), ONCE, number)


def test_a_message_calls_a_class_by_its_entry_points_noun(call):
    class gadget(Base):
        def work(self, number):
            return number.size_of_it

    with pytest.raises(PitstopError, match=r"^Gadget gadget cannot be compiled"):
        call(freeze(gadget, Base), ONCE, 1)


TABLE = np.arange(3)


@pytest.mark.parametrize("way", ["file", "environment"])
@pytest.mark.slow
def test_no_setting_of_numbas_turns_off_the_checks_even_in_a_lambda(call, write, monkeypatch, way):
    if way == "file":
        write(".numba_config.yaml", "boundscheck: 0")
    else:
        monkeypatch.setenv("NUMBA_BOUNDSCHECK", "0")
    monkeypatch.setenv("PITSTOP_CACHE", "cache")

    class gadget(Base):
        setting = way

        def work(self, number):
            if number < 0:
                return TABLE[number]
            return sorted([0, number], key=lambda place: TABLE[place])[1]

    frozen = freeze(gadget, Base)
    assert call(frozen, ONCE, 2) == 2
    for number in (-4, 3):
        with pytest.raises(IndexError):
            call(frozen, ONCE, number)


def test_numbas_switch_for_debugging_points_to_ours(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    script = [sys.executable, "-m", "pitstop", "simulate"]
    ran = subprocess.run(script, capture_output=True, text=True)
    assert ran.returncode == 2
    assert "--debug" in ran.stderr
