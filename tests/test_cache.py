"""Compiled code is never stale, and a bad cache costs only time."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

import simulator
from simulator.compiler import cache
from simulator.compiler.functions import compile_now

ONE_CARD = """
from simulator.compiler import cache
from simulator.compiler.functions import compile_now
from simulator.kernel import bits
code = cache.compiled("one", lambda: compile_now(lambda: bits.one(1), ()), lambda: print("compiling"))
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
        compiled = []
        code = cache.compiled(
            "double", lambda: compile_now(double, (numba.int64,)), lambda: compiled.append(1)
        )
        assert code.entry_point(21) == 42
        return bool(compiled)

    return fetch


def double(number):
    return 2 * number


@pytest.mark.parametrize("damage", [lambda data: data[:100], lambda data: data[:500] + b"\0\1" + data[502:]])
def test_a_damaged_entry_is_compiled_again_and_mended(folder, fetch, damage):
    assert [fetch(), fetch()] == [True, False]
    [entry] = folder.glob("cache/*/*")
    entry.write_bytes(damage(entry.read_bytes()))
    assert [fetch(), fetch()] == [True, False]


def test_an_unwritable_cache_means_compiling(folder, fetch):
    (folder / "cache").write_text("a file is in the way")
    assert [fetch(), fetch()] == [True, True]


def test_an_upgrade_of_numba_means_compiling(fetch, monkeypatch):
    fetch()
    monkeypatch.setattr(numba, "__version__", "99")
    assert fetch()
