"""How long a user waits, how many cores work meanwhile, and the peak of memory. Unix only.

Usage: python benchmarks/waits.py usual|random|showcase [--yardstick PROGRAM] [--seed N] [--only WORDS]

  usual     the commands that the manual shows, with their defaults
  random    every study on a small and a large question, through the command, Python and the page
  showcase  experiments.yaml, from nothing trained

With PROGRAM, as speed.py takes it, each wait is also given in units: its time for a million races.
Unless a row says otherwise, nothing is left to compile, and no player has been trained.
"""

import argparse
import os
import shutil
import signal
import subprocess
import threading
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from commands import PITSTOP, Cost, cost_in_python, cost_of
from questions import HEURISTICS, questions

import pitstop

ROOT = Path(__file__).parent.parent
PUSH = "--variant twelve.yaml:PUSH"
QUICK = [
    "simulate --help",
    "simulate --games 1000",
    "simulate --games 1e6",
    "simulate --games 1e6 --strategies master",
    f"simulate --games 1e6 {PUSH}",
    "simulate --games 1e5 --turns t.parquet",
]
LONG = [
    "tournament",
    "tune",
    "train --wilds 4 --save w.npz",
    "balance",
    "compare",
    "suggest",
    f"rate {PUSH}",
]
STALLING = "--strategies blocker --exits 0 --max-turns 1e4 --season-length 1000"


class Bench:
    """A folder to work in, with a cache of its own."""

    def __init__(self, folder: Path, yardstick: str | None, only: str) -> None:
        self.folder = folder
        self.cache = {"PITSTOP_CACHE": str(folder / "cache")}
        self._yardstick = yardstick
        self._only = only
        for file in ("examples/twelve.yaml", "experiments.yaml"):
            shutil.copy(ROOT / file, folder)

    def wants(self, label: str) -> bool:
        return any(words in label for words in self._only.split(","))

    def forget(self, part: str = "training") -> None:
        shutil.rmtree(self.folder / "cache" / part, ignore_errors=True)

    def run(self, line: str, status: int = 0) -> Cost:
        return cost_of(line, self.folder, status, **self.cache)

    def compile_all(self) -> None:
        few = "--games 1000 --lessons 1000 --players 4"
        self.run(f"compare printed wilds=4 {few}")
        self.run(f"rate {PUSH} {few}")
        self.run(f"simulate --games 10 {PUSH}")
        self.run(f"tournament --games 20 --strategies {','.join(HEURISTICS)},random")
        self.run("review --games 100")

    def time(self, line: str, times: int = 1, note: str = "", status: int = 0) -> None:
        if self.wants(line):
            costs = sorted((self.run(line, status) for _ in range(times)), key=lambda cost: cost.seconds)
            self.show(f"{line}{note}", costs[times // 2])

    def show(self, label: str, cost: Cost) -> None:
        usage = f"{cost.cores:.1f} cores, {cost.megabytes:.0f} MB"
        print(f"{self.wait(cost.seconds)}, {usage}: {label}", flush=True)

    def wait(self, seconds: float) -> str:
        if not self._yardstick:
            return f"{seconds:6.2f} s"
        began = time.perf_counter()
        subprocess.run(
            [self._yardstick, "games=1000000", "season_length=10"], check=True, capture_output=True
        )
        return f"{seconds / (time.perf_counter() - began):6.2f} units ({seconds:.2f} s)"


def usual(bench: Bench, seed: int) -> None:
    bench.time("simulate --games 1e6", note=", with nothing compiled")
    if bench.wants("rate"):
        bench.run("compare printed wilds=4 --games 1000 --lessons 1000 --players 4")
        for note in (", the first new card ever", ", a later one"):
            bench.time(f"rate {PUSH} --players 4 --seed {seed}", note=note)
            bench.forget()
    bench.compile_all()
    bench.time("simulate --wilds many", times=5, status=2)
    for line in QUICK:
        bench.time(line, times=5)
    for line in LONG:
        bench.forget()
        bench.time(f"{line} --seed {seed}")
    bench.forget()
    bench.time(f"balance wilds --seed {seed}")
    bench.time(f"balance wilds --seed {seed + 1}", note=", with its players trained")
    if bench.wants("look"):
        print(f"{bench.wait(seconds_to_a_first_look())}: a first look, in a running program")
    for flags in ("", STALLING) if bench.wants("Ctrl-C") else ():
        print(f"{bench.wait(seconds_to_stop(bench, flags))}: Ctrl-C in simulate {flags}")


def random(bench: Bench, seed: int) -> None:
    from page import cost_on_the_page  # only now, as a command's peak of memory counts ours too

    bench.compile_all()
    for question in questions(seed, bench.folder):
        if not bench.wants(f"{question.size} {question.study}"):
            continue
        print(f"{question.size}: pitstop {question.command()}")
        bench.forget()
        bench.show("the command", bench.run(question.command()))
        bench.forget()
        bench.show("Python", cost_in_python(question.study, question.options, bench.folder, **bench.cache))
        if question.page is not None:
            bench.forget()
            bench.show("the page", cost_on_the_page(question, **bench.cache))


def showcase(bench: Bench, _: int) -> None:
    bench.compile_all()
    bench.run("compare printed variant=turbo --players 4 --games 1000 --lessons 1000")
    bench.forget()
    bench.time("report")
    bench.time("report", note=", from stored results")


def seconds_to_stop(bench: Bench, flags: str) -> float:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on "ignore"
    words = [*PITSTOP, "simulate", "--games", "1e12", *flags.split()]
    process = subprocess.Popen(words, env=os.environ | bench.cache, stderr=subprocess.DEVNULL)
    time.sleep(3)
    began = time.perf_counter()
    process.send_signal(signal.SIGINT)
    process.wait()
    return time.perf_counter() - began


def seconds_to_a_first_look() -> float:
    """Time counts that this process has not met, once it has its code."""
    waits = []
    for wilds in range(9):
        began, seen = time.perf_counter(), threading.Event()

        def note(_: object, began: float = began, seen: threading.Event = seen) -> None:
            waits.append(time.perf_counter() - began)
            seen.set()

        with suppress(CancelledError):
            pitstop.balance(wilds=wilds, starts=12, on_look=note, cancel=seen)
    return median(waits[2:])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (usual, random, showcase)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--yardstick")
    parser.add_argument("--seed", type=int, default=2026, help="draws the random questions")
    parser.add_argument("--only", default="", help="rows with any of these words, such as 'tune,small fit'")
    flags = parser.parse_args()
    with TemporaryDirectory() as scratch:
        parts[flags.part](Bench(Path(scratch), flags.yardstick, flags.only), flags.seed)
