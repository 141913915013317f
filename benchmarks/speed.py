"""Races a second, as ratios within one run: the contenders take turns, and the median ratio counts.

Usage: python benchmarks/speed.py [--yardstick PROGRAM]

PROGRAM is another simulator that takes `games=N season_length=10`, plays four blockers, and prints
JSON with `games_per_second`. OpenSpiel is measured if it is installed: pip install '.[bench]'
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import pitstop

sys.path.append(str(Path(__file__).parent.parent / "tests"))
import twin

ROUNDS, GAMES = 15, 500_000
DECISIONS_A_TURN = 2  # the draw, and the action


@pitstop.strategy
class plug_in:
    def pit(self, view, seat):
        return view.laps_done(seat) >= 0


def speeds(strategy: object = "blocker", threads: int = 1) -> tuple[float, float]:
    """Races and turns a second."""
    data = pitstop.simulate(strategy, games=GAMES * threads, threads=threads).to_dict()
    races = data["timing"]["games_per_second"]
    return races, races * data["metrics"]["turns"]["value"]


def twin_races() -> float:
    began = time.perf_counter()
    twin.play_races(["blocker"] * 4, 500, seed=1)
    return 500 / (time.perf_counter() - began)


def yardstick_races(program: str) -> float:
    return json.loads(subprocess.check_output([program, f"games={GAMES}", "season_length=10"]))[
        "games_per_second"
    ]


def crazy_eights() -> Callable[[], float]:
    """Decisions a second between random bots; each game runs wholly in C++."""
    import pyspiel

    game, dice, decisions, sample = pyspiel.load_game("crazy_eights"), random.Random(1), 0, 1000
    for _ in range(sample):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(dice.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(dice.choice(state.legal_actions()))
                decisions += 1

    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def measure(playouts: int = 5000) -> float:
        began = time.perf_counter()
        for seed in range(playouts):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return playouts * decisions / sample / (time.perf_counter() - began)

    return measure


def compare(label: str, unit: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    pairs = [(ours(), theirs()) for _ in range(ROUNDS)]
    ratios = sorted(first / second for first, second in pairs)
    first, second = (median(column) for column in zip(*pairs, strict=True))
    spread = f"{ratios[ROUNDS // 4]:.2f} to {ratios[-1 - ROUNDS // 4]:.2f}"
    print(f"{label}: {median(ratios):.2f} (middle half {spread}); {first:,.0f} and {second:,.0f} {unit}/s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick")
    yardstick = parser.parse_args().yardstick
    print("Four blockers on one thread, unless said otherwise.")
    if yardstick:
        compare("kernel over yardstick", "races", lambda: speeds()[0], lambda: yardstick_races(yardstick))
    compare("two threads over one", "races", lambda: speeds(threads=2)[0], lambda: speeds()[0])
    compare("plug-in over built-in", "races", lambda: speeds(plug_in)[0], lambda: speeds()[0])
    compare("experts over blockers", "turns", lambda: speeds("expert")[1], lambda: speeds()[1])
    compare("kernel over its Python twin", "races", lambda: speeds()[0], twin_races)
    if find_spec("pyspiel"):
        print("crazy_eights is another game, so decisions are compared, and only roughly.")
        compare("kernel over OpenSpiel", "decisions", lambda: speeds()[1] * DECISIONS_A_TURN, crazy_eights())
