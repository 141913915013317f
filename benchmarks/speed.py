"""Races a second, as ratios within one run: the two sides take turns, and the median ratio counts.

Usage: python benchmarks/speed.py [--twelve] [--yardstick PROGRAM]

PROGRAM is another simulator that takes `games=N season_length=10`, plays four blockers, and prints
JSON with `games_per_second`. OpenSpiel is measured if it is installed: pip install '.[bench]'
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pitstop
from pitstop.plugins.resolver import Resolver
from simulator.compiler.cache import silent
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from strategies.learner.training import Stage, Training
from strategies.variants import BUILT_IN_VARIANTS

sys.path.append(str(Path(__file__).parent.parent / "tests"))
import twin

ROUNDS, GAMES, LESSONS = 15, 500_000, 40_000
EXAMPLE = Path(__file__).parent.parent / "examples" / "cards.py"
TWELVE = EXAMPLE.with_name("twelve.yaml")
DECISIONS_A_TURN = 2  # the draw, and the action


@pitstop.strategy
class plug_in:
    def pit(self, view, seat):
        return view.laps_done(seat) >= 0


def speeds(strategy: object = "blocker", threads: int = 1, games: int = GAMES) -> tuple[float, float]:
    """Races and turns a second."""
    data = pitstop.simulate(strategy, games=games * threads, threads=threads).to_dict()
    races = data["timing"]["games_per_second"]
    return races, races * data["metrics"]["turns"]["value"]


def lessons() -> float:
    """Turns a second that a table of masters learns from."""
    rules, (master, *rivals) = Resolver().line_up(["master"], {})
    stage = Stage(Training(rules, master, ((None,) * len(rivals),), LESSONS, 0.25, 1), None, LESSONS)
    stage.compile(silent)
    began = time.perf_counter()
    stage.run()
    return LESSONS / (time.perf_counter() - began)


def masters_turns() -> float:
    return speeds("master", games=GAMES // 25)[1]


def turns_on_the_processor(variant: object) -> float:
    """Turns a second of processor time, which a busy machine hardly changes."""
    resolver = Resolver()
    chunk = Chunk(
        Batch(*resolver.line_up(["blocker"], {"variants": resolver.variants(variant)}), 1, GAMES // 10)
    )
    chunk.compile()
    began = time.thread_time()
    return chunk.play().tally["turns"] / (time.thread_time() - began)


def seconds_after_an_edit() -> float:
    """Processor time for a whole command, when all but the variant has been compiled before."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "cards.py")
        command = [
            sys.executable,
            "-m",
            "pitstop",
            "simulate",
            "--games",
            "1000",
            "--variant",
            f"{file}:tyres",
        ]
        for edit in (random.random(), random.random()):
            file.write_text(EXAMPLE.read_text().replace(">= self.laps", f">= self.laps - {edit}"))
            began = os.times()
            subprocess.run(command, check=True, capture_output=True)
    ended = os.times()
    return ended.children_user + ended.children_system - began.children_user - began.children_system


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

    game, rng, decisions, sample = pyspiel.load_game("crazy_eights"), random.Random(1), 0, 1000
    for _ in range(sample):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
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


def compare_variants(given: object) -> None:
    for variant in Resolver().variants(given):
        varied, printed = (partial(turns_on_the_processor, each) for each in (variant, None))
        compare(f"{variant.name} over the printed game", "turns", varied, printed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick")
    parser.add_argument("--twelve", action="store_true", help="measure only the twelve data cards")
    yardstick = parser.parse_args().yardstick
    if parser.parse_args().twelve:
        compare_variants(TWELVE)
        sys.exit()
    print("Four blockers on one thread, unless said otherwise.")
    if yardstick:
        compare("kernel over yardstick", "races", lambda: speeds()[0], lambda: yardstick_races(yardstick))
    compare("two threads over one", "races", lambda: speeds(threads=2)[0], lambda: speeds()[0])
    compare("plug-in over built-in", "races", lambda: speeds(plug_in)[0], lambda: speeds()[0])
    compare(
        "experts over blockers", "turns", lambda: speeds("expert", games=GAMES // 2)[1], lambda: speeds()[1]
    )
    compare("masters over blockers", "turns", masters_turns, lambda: speeds()[1])
    compare("learning over playing", "turns", lessons, masters_turns)
    compare("kernel over its Python twin", "races", lambda: speeds()[0], twin_races)
    compare_variants(list(BUILT_IN_VARIANTS))
    compare_variants(TWELVE)
    print(f"From an edit of a variant to its figures: {seconds_after_an_edit():.1f} s")
    if find_spec("pyspiel"):
        print("crazy_eights is another game, so decisions are compared, and only roughly.")
        compare("kernel over OpenSpiel", "decisions", lambda: speeds()[1] * DECISIONS_A_TURN, crazy_eights())
