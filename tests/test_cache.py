"""Compiled code is never stale, and a bad cache costs only time."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import ModuleType

import cloudpickle
import numba
import numpy as np
import pytest

import simulator
from simulator import cache_files
from simulator.compiler import cache, functions, sources
from simulator.compiler.functions import compiled
from simulator.compiler.jit import inlined
from simulator.execution.compiling import compile_task

ONE_CARD = """
from simulator.compiler.functions import compiled
from simulator.kernel import bits
print(compiled("one", bits.one, [0], lambda *_: print("compiling")).call(1))
"""


def test_an_edit_counts_only_if_it_is_to_compiled_code(folder):
    shutil.copytree(
        Path(simulator.__file__).parent, "simulator", ignore=shutil.ignore_patterns("__pycache__")
    )
    environment = os.environ | {"PITSTOP_CACHE": "cache"}

    def run():
        return subprocess.check_output(
            [sys.executable, "-B", "-c", ONE_CARD], env=environment, text=True
        ).split()

    def edit(name, old, new):
        file = folder / "simulator" / name
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")

    assert run() == ["compiling", "16"]
    edit("kernel/bits.py", '"""', '# A comment.\n"""Other words. ')
    edit("kernel/bits.py", "return 1 << (card << 2)", '"A docstring."\n    return 1 << (card << 2)')
    for plain in (
        "values.py",
        "rules.py",
        "files.py",
        "execution/chunk.py",
        "execution/runner.py",
        "stats/estimates.py",
    ):
        edit(plain, "\nclass ", "\ndef more(): ...\nclass ")
    assert run() == ["16"]
    edit("kernel/bits.py", "return 1 << (card << 2)", "return 3 << (card << 2)")
    assert run() == ["compiling", "48"]


@pytest.fixture(scope="module")
def engine():
    return sources.engine_digest()


@pytest.mark.parametrize("module", ["strategies.coaching", "simulator.execution.measuring"])
def test_compiled_source_counts_wherever_it_is(engine, monkeypatch, module):
    monkeypatch.setitem(sources._SOURCES, module, sources._SOURCES[module] + b"\nMORE = 1")
    assert sources.engine_digest() != engine


def test_a_new_file_of_compiled_code_counts(engine, monkeypatch):
    new = ModuleType("strategies.new")
    monkeypatch.setitem(sys.modules, new.__name__, new)
    monkeypatch.setitem(sources._SOURCES, new.__name__, b"")
    assert sources.engine_digest() == engine
    new.inlined = inlined
    assert sources.engine_digest() != engine


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("strategies.learner.layout.NETWORK", np.dtype([("other", "i8")])),  # read as `layout.NETWORK`
        ("simulator.stats.race_metrics.WILD", 3),  # read by a plain function that another file compiles
        ("simulator.stats.race_metrics.short_races.__code__", (lambda race: 1).__code__),
    ],
)
def test_what_compiled_code_takes_from_a_plain_file_counts(engine, monkeypatch, name, value):
    monkeypatch.setattr(name, value)
    assert sources.engine_digest() != engine


@pytest.fixture
def forget(folder, monkeypatch):
    """An empty cache folder, and a function that clears the memory, as in a new process."""

    def forget():
        monkeypatch.setattr(functions, "_engine", {})
        monkeypatch.setattr(cache, "_at_hand", {})

    cache.is_writable()  # works out the engine's digest, so that only compiled code lands in the folder
    monkeypatch.setenv("PITSTOP_CACHE", "cache")
    forget()
    return forget


@pytest.fixture
def fetch(forget):
    """Asks for a function as a new process would. Returns whether it had to be compiled."""

    def fetch(name="double"):
        forget()
        told = []
        assert compiled(name, double, [0], lambda *_: told.append(1)).call(21) == 42
        return bool(told)

    return fetch


@inlined
def double(number):
    return 2 * number


def test_a_full_cache_loses_what_was_least_recently_used_and_nothing_else(folder, fetch, write, monkeypatch):
    others = [write("cache/notes.bin", "mine"), write("cache/mine/notes.bin", "mine")]
    old = [write(f"cache/{'0' * 24}/kernel.bin", "an old release's"), write("cache/figures/a.png.kept", "")]
    assert [fetch("a"), fetch("b")] == [True, True]
    entries = {name: next(folder.glob(f"cache/*/{name}.bin")) for name in "ab"}
    for age, file in enumerate(
        [entries["b"], entries["a"], *folder.glob("cache/*/*.lock"), *old, *others], 1
    ):
        os.utime(file, (0, 10**9 - age))
    monkeypatch.setattr(cache_files, "_BLOCK", 1)
    monkeypatch.setattr(cache_files, "MOST_BYTES", 2.5 * entries["a"].stat().st_size)
    assert [fetch("a"), fetch("c")] == [False, True]
    assert {file.name for file in folder.glob("cache/*/?.bin")} == {"a.bin", "c.bin"}
    assert [file.exists() for file in others] == [True, True]
    assert [file.parent.exists() for file in old] == [False, False]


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
        pieces = [cache.Piece(name, lambda name=name: self.build(name)) for name in self.names]
        self.code = [cache.fetch(piece, announce) for piece in pieces]

    def build(self, name):
        Path(f"{name}.{os.getpid()}").touch()
        if self.child_dies and os.getpid() != self.parent:
            os._exit(1)
        deadline = time.monotonic() + 60
        while name == "a" and not list(Path().glob("b.*")) and time.monotonic() < deadline:
            time.sleep(0.01)
        return name.encode(), True


@pytest.mark.parametrize("child_dies", [False, True])
@pytest.mark.parametrize("wanted_now", ["abc", "a"])
def test_pieces_are_compiled_side_by_side_and_once_each(folder, forget, monkeypatch, child_dies, wanted_now):
    monkeypatch.setattr("simulator.execution.compiling._MOST_CHILDREN", 1)
    cloudpickle.register_pickle_by_value(sys.modules[__name__])
    task, told = Pieces(child_dies), []
    compile_task(Pieces(child_dies, wanted_now), lambda what, seconds: told.append(what), 2, [task])
    task.compile(lambda what, seconds: told.append(what))
    assert task.code == [b"a", b"b", b"c"]
    assert told == ["the engine"]
    makers = {name: {int(file.suffix[1:]) for file in folder.glob(f"{name}.*")} for name in "abc"}
    assert [len(makers[name]) for name in "abc"] == [1, 1 + child_dies, 1]
    assert makers["a"] == {os.getpid()} != makers["b"]


class OnePiece:
    interpreted = False

    def __init__(self, name):
        self.name = name

    def compile(self, announce):
        compiled(self.name, double, [0], announce, what=self.name)


def test_the_tasks_to_come_are_compiled_in_the_same_wait_and_never_cause_one(forget):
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
    assert not list(folder.glob("cache/*/[kt]*.bin"))  # neither a kernel nor a turn
