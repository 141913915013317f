"""How long a user waits for whole commands, on every core. Unix only.

Usage: python benchmarks/waits.py [--yardstick PROGRAM] [--showcase]

With PROGRAM, as speed.py takes it, each wait is also given in units: its time for a million races.
"""

import argparse
import shlex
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

from commands import PITSTOP, cost_of

import pitstop

ROOT = Path(__file__).parent.parent
TYPO = """
import pitstop

@pitstop.strategy
class mine:
    def pit(self, view, seat):
        return view.lap
"""
FIRST_SIX = ("printed", "wilds", "pitstop", "editions", "turbo", "second printing")  # those of release 1.1.0
STALLING = "--strategies blocker --exits 0 --max-turns 1e4 --season-length 1000"


def unit_of(program: str) -> float:
    began = time.perf_counter()
    subprocess.run([program, "games=1000000", "season_length=10"], check=True, capture_output=True)
    return time.perf_counter() - began


def seconds_to_stop(flags: str) -> float:
    process = subprocess.Popen(
        [*PITSTOP, "simulate", "--games", "1e12", *flags.split()], stderr=subprocess.DEVNULL
    )
    time.sleep(3)
    began = time.perf_counter()
    process.send_signal(signal.SIGINT)
    process.wait()
    return time.perf_counter() - began


def seconds_to_a_first_scorecard() -> float:
    """In a process that has its code, for counts that it has not met."""
    waits = []
    for wilds in range(9):
        began, seen = time.perf_counter(), threading.Event()

        def note(_: object, began: float = began, seen: threading.Event = seen) -> None:
            waits.append(time.perf_counter() - began)
            seen.set()

        with suppress(CancelledError):
            pitstop.balance(wilds=wilds, starts=12, on_look=note, cancel=seen)
    return median(waits[2:])


def main(folder: Path, yardstick: str | None, showcase: bool) -> None:
    def show(label: str, line: str, times: int = 1, cache: str = "cache", status: int = 0) -> None:
        costs = [cost_of(line, folder, status, PITSTOP_CACHE=str(folder / cache)) for _ in range(times)]
        seconds, cores = median(each.seconds for each in costs), median(each.cores for each in costs)
        units = f", {seconds / min(unit_of(yardstick) for _ in range(2)):.1f} units" if yardstick else ""
        print(f"{label}: {seconds:.2f} s{units}, {cores:.2f} cores busy", flush=True)

    show("simulate --help", "simulate --help", times=7)
    show("the first simulate --games 1e6", "simulate --games 1e6")
    show("the same again", "simulate --games 1e6", times=7)
    (folder / "mine.py").write_text(TYPO)
    show("a typo in a plug-in", "simulate --strategies mine.py:mine", status=2)
    show("the first balance wilds", "balance wilds --seed 2026", cache="empty")
    show("the same again", "balance wilds --seed 2026", cache="empty")
    seconds = seconds_to_a_first_scorecard()
    print(
        f"a first scorecard: {seconds:.2f} s"
        + (f", {seconds / unit_of(yardstick):.2f} units" if yardstick else "")
    )
    for file in ("examples/twelve.yaml", "tests/release_1_2/scores.csv"):
        shutil.copy(ROOT / file, folder)
    show("fit", "fit scores.csv --seed 2026", times=3, cache="empty")
    show("the first rate of a new card", "rate --variant twelve.yaml:PUSH --seed 2026", cache="empty")
    show("the same again", "rate --variant twelve.yaml:PUSH --seed 2026", cache="empty")
    show("rate, of a card in doubt", "rate --variant twelve.yaml:GRÚA --seed 2026", cache="empty")
    if showcase:
        compiling = "compare printed variant=turbo --players 4 --games 1000 --lessons 1000"
        cost_of(compiling, folder, PITSTOP_CACHE=str(folder / "empty"))
        shutil.copy(ROOT / "experiments.yaml", folder)
        six = " ".join(f"--only {shlex.quote(name)}" for name in FIRST_SIX)
        show("six studies of the showcase", f"report {six} --store apart", cache="empty")
        show("the showcase", "report", cache="empty")
        show("the same, all stored", "report", times=3, cache="empty")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick")
    parser.add_argument("--showcase", action="store_true", help="takes some minutes more")
    with TemporaryDirectory() as scratch:
        main(Path(scratch), **vars(parser.parse_args()))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on "ignore"
    cost_of(f"simulate --games 1 {STALLING}")
    cost_of("simulate --games 1")
    print(f"Ctrl-C: {seconds_to_stop(''):.2f} s, and {seconds_to_stop(STALLING):.2f} s on rules that stall")
