"""Without the short cuts through numba's internals, the figures are the same."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import pitstop

PLAIN = os.environ | {"PITSTOP_PLAIN_NUMBA": "1"}
MINE = """
import numpy as np, pitstop

WORTH = np.arange(15) % 4

@pitstop.strategy
class mine:
    def take(self, view):
        return sum([WORTH[card] for card in view.hand]) % 5 == 0
"""
SCRIPT = """
import sys
from pitstop.__main__ import simulate
try:
    simulate()
finally:
    assert "simulator.compiler.shortcuts" not in sys.modules
"""


def test_a_plug_in_plays_the_same_races_and_its_code_is_kept(write):
    def run():
        words = ["--strategies", "mine.py", "--games", "200", "--seed", "1", "--threads", "1", "--json"]
        line = [sys.executable, "-c", SCRIPT, *words]
        ran = subprocess.run(line, env=PLAIN | {"NUMBA_DEBUG_CACHE": "1"}, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
        numbas_log, _, result = ran.stdout.partition("{")
        return numbas_log, json.loads("{" + result) | {"timing": None}

    write("mine.py", MINE)
    (_, first), (log, again) = run(), run()
    assert first == again == pitstop.simulate("mine.py", games=200, seed=1).to_dict() | {"timing": None}
    assert (log.count("data loaded"), log.count("data saved")) == (2, 0)  # the kernel and the turn


# In parts, so that none comes near the time that a test is allowed.
PARTS = [f"test_behaviour and {table}" for table in ("spanish", "english", "search", "variants")]
PARTS += [f"test_{name}.py" for name in ("cache", "freeze", "game", "guards", "own_metrics", "plugins")]


@pytest.mark.slow
@pytest.mark.parametrize("part", PARTS)
def test_other_tests_pass_too(part):
    line = [sys.executable, "-m", "pytest", "-q", "-m", "not slow", "-k", part, Path(__file__).parent]
    environment = {name: value for name, value in PLAIN.items() if not name.startswith("PYTEST_XDIST")}
    ran = subprocess.run(line, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout
