"""Compiled code is never stale, and a bad cache costs only time."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import cloudpickle
import numba
import pytest

import simulator
from simulator.compiler import cache
from simulator.compiler.functions import compile_now
from simulator.execution.compiling import compile_task

ONE_CARD = """
from simulator.compiler import cache
from simulator.compiler.functions import compile_now
from simulator.kernel import bits
code = cache.compiled("one", lambda: compile_now(lambda: bits.one(1), ()), lambda *_: print("compiling"))
print(code.entry_point())
"""


def test_an_edit_to_a_helper_in_another_file_takes_effect(folder):
    shutil.copytree(
        Path(simulator.__file__).parent, "simulator", ignore=shutil.ignore_patterns("__pycache__")
    )
    environment = os.environ | {"PITSTOP_CACHE": "cache"}

    def run():
        return subprocess.check_output(
            [sys.executable, "-B", "-c", ONE_CARD], env=environment, text=True
        ).split()

    assert [run(), run()] == [["compiling", "16"], ["16"]]
    helper = folder / "simulator" / "kernel" / "bits.py"
    helper.write_text(
        helper.read_text("utf-8").replace("return 1 << (card << 2)", "return 3 << (card << 2)"), "utf-8"
    )
    assert run() == ["compiling", "48"]


@pytest.fixture
def fetch(folder, monkeypatch):
    """Asks for a function as a new process would. Returns whether it had to be compiled."""
    monkeypatch.setenv("PITSTOP_CACHE", "cache")

    def fetch():
        monkeypatch.setattr(cache, "_loaded", {})
        monkeypatch.setattr(cache, "_pickles", {})
        compiled = []
        code = cache.compiled(
            "double", lambda: compile_now(double, (numba.int64,)), lambda *_: compiled.append(1)
        )
        assert code.entry_point(21) == 42
        return bool(compiled)

    return fetch


def double(number):
    return 2 * number


@pytest.mark.parametrize("damage", [lambda data: data[:100], lambda data: data[:500] + b"\0\1" + data[502:]])
def test_a_damaged_entry_is_compiled_again_and_mended(folder, fetch, damage):
    assert [fetch(), fetch()] == [True, False]
    [entry] = folder.glob("cache/*/*.bin")
    entry.write_bytes(damage(entry.read_bytes()))
    assert [fetch(), fetch()] == [True, False]


def test_an_unwritable_cache_means_compiling(folder, fetch):
    (folder / "cache").write_text("a file is in the way")
    assert [fetch(), fetch()] == [True, True]


def test_an_upgrade_of_numba_means_compiling(fetch, monkeypatch):
    fetch()
    monkeypatch.setattr(numba, "__version__", "99")
    assert fetch()


class Pieces:
    """A task of three pieces, which note who compiles them. The first waits until another has begun."""

    interpreted = False

    def __init__(self, child_dies, names="abc"):
        self.parent, self.child_dies, self.names = os.getpid(), child_dies, names

    def compile(self, announce):
        self.code = [cache.compiled(name, lambda n=name: self.build(n), announce) for name in self.names]

    def build(self, name):
        Path(f"{name}.{os.getpid()}").touch()
        if self.child_dies and os.getpid() != self.parent:
            os._exit(1)
        deadline = time.monotonic() + 60
        while name == "a" and not list(Path().glob("b.*")) and time.monotonic() < deadline:
            time.sleep(0.01)
        return compile_now(double, (numba.int64,))


@pytest.mark.parametrize("child_dies", [False, True])
@pytest.mark.parametrize("wanted_now", ["abc", "a"])
def test_pieces_are_compiled_side_by_side_and_once_each(folder, monkeypatch, child_dies, wanted_now):
    monkeypatch.setenv("PITSTOP_CACHE", "cache")
    monkeypatch.setattr(cache, "_loaded", {})
    monkeypatch.setattr(cache, "_pickles", {})
    cloudpickle.register_pickle_by_value(sys.modules[__name__])
    task, told = Pieces(child_dies), []
    compile_task(Pieces(child_dies, wanted_now), lambda what, seconds: told.append(what), 2, [task])
    task.compile(lambda what, seconds: told.append(what))
    assert [code.entry_point(21) for code in task.code] == [42] * 3
    assert told == ["the engine"]
    makers = {name: {int(file.suffix[1:]) for file in folder.glob(f"{name}.*")} for name in "abc"}
    assert [len(makers[name]) for name in "abc"] == [1, 1 + child_dies, 1]
    assert makers["a"] == {os.getpid()} != makers["b"]


class OnePiece:
    interpreted = False

    def __init__(self, name):
        self.name = name

    def compile(self, announce):
        cache.compiled(self.name, lambda: compile_now(double, (numba.int64,)), announce, what=self.name)


def test_the_tasks_to_come_are_compiled_in_the_same_wait_and_never_cause_one(folder, monkeypatch):
    monkeypatch.setenv("PITSTOP_CACHE", "cache")
    monkeypatch.setattr(cache, "_loaded", {})
    monkeypatch.setattr(cache, "_pickles", {})
    told = []
    for name, to_come in (("a", "b"), ("b", "c"), ("c", "a")):
        compile_task(OnePiece(name), lambda what, seconds: told.append(what), to_come=[OnePiece(to_come)])
    assert told == ["a, b", "c"]


def test_a_plug_ins_mistake_is_told_before_the_engine_is_compiled(write, folder):
    write("mine.py", "import pitstop\n@pitstop.strategy\nclass mine:\n def take(self, view): return view.hnd")
    line = [sys.executable, "-m", "pitstop", "simulate", "--strategies", "expert,mine.py", "--threads", "1"]
    ran = subprocess.run(line, env=os.environ | {"PITSTOP_CACHE": "cache"}, capture_output=True, text=True)
    assert ran.stderr.startswith("Compiling strategy mine, strategy planner, the engine: about")
    assert "has no 'hnd'" in ran.stderr
    assert not list(folder.glob("cache/*/*.bin"))
