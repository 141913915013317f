"""Compiled code and stored results follow exactly what a plug-in uses: no less, and no more."""

import importlib
import sys
import sysconfig
from pathlib import Path

import numpy as np
import pytest

import pitstop
from pitstop.plugins import neighbours
from pitstop.plugins.resolver import Resolver
from simulator.compiler import cache, functions, sources
from simulator.compiler.jit import IS_PLAIN

SOURCE = """
import enum, functools, typing
import numba, numpy as np, pitstop
{top}
@pitstop.strategy
class mine:
    {member}
    def take(self, view):
        {first}
        return {used}
"""


@pytest.fixture
def frozen(write):
    def frozen(top="", used="True", member="", first="", helper="", edit=""):
        write("limits.py", helper.replace("#", edit))
        write("mine.py", SOURCE.format(top=top, used=used, member=member, first=first).replace("#", edit))
        return Resolver().find("mine.py").code

    return frozen


@pytest.mark.parametrize(
    "parts",
    [
        {"top": "@numba.njit\ndef f(): return #\nT = (f,)", "used": "T[0]()"},
        {"top": "def f(): return #\ndef g(h=f): return h()", "used": "g()"},
        {"top": "def g(*, n=#): return n", "used": "g()"},
        {"top": "def make(n): return lambda: n\nf = make(#)", "used": "f()"},
        {"top": "@functools.wraps(np.sum)\ndef f(): return #", "used": "f()"},
        {"top": "class P(typing.NamedTuple):\n    x: int = #", "used": "P().x"},
        {"top": "class E(enum.IntEnum):\n    A = #", "used": "E.A"},
        {"top": "class F(float):\n    __repr__ = lambda _: 'F'\nX = F(#)", "used": "X"},
        {"top": "import limits", "helper": "class Late:\n    BELOW = #", "used": "limits.Late.BELOW"},
        {"top": "import limits", "helper": "N = #", "first": "short = limits", "used": "short.N"},
        {"top": "N = #", "used": "[N for _ in range(2)][0]"},
        {"top": "T = np.zeros((1,) * #)", "used": "T.size"},
        {"top": "T = np.zeros(3, 'i#')", "used": "T[0]"},
    ],
    ids=lambda parts: parts["used"],
)
def test_an_edit_to_anything_that_is_used_counts(frozen, parts):
    one, again, two = (frozen(**parts, edit=edit) for edit in "112")
    assert one.digest == again.digest != two.digest
    assert one.code_digest == again.code_digest != two.code_digest


@pytest.mark.parametrize(
    "parts",
    [
        {"top": "run = #", "used": "view.run(view.hand)"},
        {"top": "import limits", "helper": "N = 0\nturn = #", "used": "view.turn > limits.N"},
        {"first": "'Docstring #'"},
        {"first": "local# = 1", "used": "local#"},
        {"top": "def unused(): return #"},
    ],
    ids=str,
)
def test_an_edit_to_anything_else_does_not(frozen, parts):
    one, two = (frozen(**parts, edit=edit) for edit in "12")
    assert (one.digest, one.code_digest) == (two.digest, two.code_digest)


@pytest.mark.parametrize(
    "parts",
    [
        {"top": "T = np.full(3, #)", "used": "T[0]"},
        {"top": "T = np.zeros((#, 300_000))", "used": "T[0, 0]"},
        {"top": "T = (1, (np.full(3, #),))", "used": "T[1][0][0]"},
        {"member": "table = np.full(3, #)", "used": "self.table[0]"},
        {"top": "import limits", "helper": "import numpy\nT = numpy.full(3, #)", "used": "limits.T[0]"},
    ],
    ids=lambda parts: parts["used"],
)
def test_an_arrays_contents_decide_results_and_not_code(frozen, parts):
    one, two = (frozen(**parts, edit=edit) for edit in "12")
    assert one.digest != two.digest
    assert (one.code_digest == two.code_digest) != IS_PLAIN  # which compiles them in


def wins(strategies, **options):
    return pitstop.simulate(strategies, **{"games": 300, "seed": 1, **options}).entrants.win_rate.tolist()


ARRAYS = """
import typing
import numpy as np, pitstop, weights

class Layer(typing.NamedTuple):
    rows: np.ndarray

rng = np.random.default_rng({seed})
BIG = rng.normal(size={size})[::2]
LAYERS = (Layer(np.asfortranarray(rng.normal(size=({seed} + 2, 5)))), Layer(rng.normal(size=(3, 4))))

def last(values=rng.normal(size={seed})):
    return values[-1]

@pitstop.strategy
class mine:
    own = rng.integers(-2, 3, 7 * {seed})

    def take(self, view):
        turn = view.turn
        worth = BIG[-turn] + self.own[turn % len(self.own)] + weights.TABLE[turn % 3] + last()
        for layer in LAYERS:
            worth += layer.rows[turn % len(layer.rows), 1]
        return worth > 0
"""


def test_entrants_with_the_same_code_and_other_arrays_share_a_table_and_compile_once(write, monkeypatch):
    for seed, size in ((1, 5000), (2, 2_000_000)):
        write(f"{seed}/mine.py", ARRAYS.format(seed=seed, size=size))
        write(f"{seed}/weights.py", f"import numpy as np\nTABLE = np.arange(3.0) - {seed}")
    wins("2/mine.py")
    monkeypatch.setattr(cache, "_at_hand", {})  # as a new process would
    monkeypatch.setattr(functions, "_recent", type(functions._recent)())
    with monkeypatch.context() as patch:
        if not IS_PLAIN:
            patch.setattr(functions, "_build", None)
        both = wins("1/mine.py,2/mine.py")
    assert both == wins("1/mine.py,2/mine.py", debug=True)
    assert both not in (wins("1/mine.py,1/mine.py"), wins("2/mine.py,2/mine.py"))


def test_an_array_changed_in_place_counts_in_stored_results(folder):
    pits = np.zeros(1, bool)

    @pitstop.strategy
    class mine:
        def pit(self, view, seat):
            return pits[0]

    before = wins([mine, "sprinter"], store="kept")
    pits[0] = True
    assert before != wins([mine, "sprinter"], store="kept") == wins("blocker,sprinter")


IN_A_TUPLE = """
T = np.array([#, 0])
@numba.njit
def first(seat): return T[0] > 0
@numba.njit
def second(seat): return T[1] > 0
ONE, BOTH = (first,), (first, second)
"""


def test_functions_in_a_tuple_play_as_edited(frozen):
    member = "def pit(self, view, seat): return ONE[0](seat) and not BOTH[1](seat)"
    frozen(top=IN_A_TUPLE, member=member, edit="1", used="False")
    pitting = wins("mine.py,sprinter")
    assert pitting == wins("mine.py,sprinter", debug=True)
    frozen(top=IN_A_TUPLE, member=member, edit="0", used="False")
    assert pitting != wins("mine.py,sprinter")


OPAQUE = """
import ctypes, ctypes.util
from numba.experimental import jitclass
from numba.extending import intrinsic

@numba.vectorize
def doubled(number): return 2 * number

@intrinsic
def constant(typing): return numba.int64(), lambda context, *_: context.get_constant(numba.int64, #)

@jitclass([("number", numba.int64)])
class Box:
    def __init__(self, number): self.number = number

@numba.cfunc("int64(int64)")
def same(number): return number

c_abs = ctypes.CDLL(ctypes.util.find_library("c") or "msvcrt").abs
c_abs.argtypes, c_abs.restype = [ctypes.c_int], ctypes.c_int
"""
PITS = "def pit(self, view, seat): return c_abs(same(Box(doubled(constant())).number)) > 0"


def test_what_no_digest_can_follow_is_compiled_afresh_and_never_stored(frozen, folder):
    one, again = (frozen(top=OPAQUE, member=PITS, used="False", edit="1") for _ in "12")
    assert sorted(one.opaque) == ["Box", "c_abs", "constant", "doubled", "same"]
    assert one.digest == again.digest  # from which seeds are made
    assert one.code_digest != again.code_digest
    pitting = wins("mine.py,sprinter", store="kept")
    frozen(top=OPAQUE, member=PITS, used="False", edit="0")
    assert pitting != wins("mine.py,sprinter", store="kept")
    assert not list(folder.glob("kept/*"))


@pytest.mark.slow
def test_nor_is_a_review_of_it_or_a_training_against_it(frozen, folder):
    frozen(top=OPAQUE, member=PITS, used="False", edit="1")
    pitstop.review("mine.py", games=200, seed=1, store="kept")
    pitstop.train(against="mine.py", lessons=10_000, games=1000, seed=1, store="kept")
    assert not list(folder.glob("kept/*"))


def test_an_ordinary_object_runs_as_python(frozen):
    frozen(top="class Box:\n    def __init__(self): self.full = True", used="Box().full")
    assert wins("mine.py", games=3, debug=True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows seldom allows links")
def test_the_standard_library_is_known_by_way_of_a_link(frozen, folder, monkeypatch):
    parts = {"top": "import math, statistics", "used": "math.sqrt(statistics.mean([1]))"}
    usual = frozen(**parts).digest
    (folder / "opt").symlink_to(sysconfig.get_path("stdlib"))  # as Homebrew has it
    monkeypatch.setattr(sources, "_STANDARD_LIBRARY", [folder / "opt"])
    sources._is_in_standard_library.cache_clear()
    assert frozen(**parts).digest == usual


@pytest.fixture
def imported(write, folder, monkeypatch):
    """A helper that the script has imported too, and a function that gives the N that a plug-in sees."""

    def imported(place):
        write(f"{place}/limits.py", "N = 1")
        monkeypatch.syspath_prepend(folder / place)
        monkeypatch.setattr(sys, "dont_write_bytecode", False)
        return importlib.import_module("limits")

    write("mine.py", SOURCE.format(top="from limits import N", used="N", member="", first=""))
    yield imported
    del sys.modules["limits"]


def number_seen():
    return Resolver().find("mine.py").code.members["take"](None, None)


@pytest.mark.parametrize("place", [".", "elsewhere"])
def test_an_edit_counts_in_a_helper_that_the_script_has_imported(imported, place):
    limits = imported(place)
    Path(limits.__file__).write_text("N = 2")
    assert number_seen() == 2
    assert sys.modules["limits"] is limits


def test_an_unedited_helper_is_the_scripts_own_unless_the_plug_in_has_a_namesake(
    imported, write, monkeypatch
):
    monkeypatch.setattr(neighbours, "_was_edited", lambda file: False)
    imported("elsewhere").N = 5
    assert number_seen() == 5
    write("limits.py", "N = 3")
    assert number_seen() == 3
