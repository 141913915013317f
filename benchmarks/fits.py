"""How well `fit` finds hidden players, on score sheets that were simulated from them.

Usage: python benchmarks/fits.py

Each table gives 200 sheets of each length. A sheet is covered if the fit's 90% range for seasons below zero
holds the table's true figure. It takes about a minute.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pandas as pd

import pitstop
from pitstop.lab.playtests.fitting import Fitting, simulate_styles
from pitstop.lab.playtests.sheet import ScoredRace, ScoreSheet
from pitstop.lab.playtests.styles import spec_of
from pitstop.plugins.resolver import Resolver
from pitstop.running import open_runner
from reports.findings.sheets import SheetReading
from simulator.execution.watcher import Watcher
from simulator.rules import Rules

SHEETS, LENGTHS, NAMES, RULES = 200, (10, 40, 200), tuple("ABCD"), Rules.of()
IN_THE_FAMILY = [
    "casual",
    "casual_gentle",
    "casual_mean",
    *(spec_of(*it) for it in ((0, 0), (3, 2), (6, 1), (9, 4))),
]
OUTSIDE = [
    "casual(slips=0.25)",
    "blocker",
    "sprinter",
    "master",
    "master(titles=true)",
    "random",
    "master,casual,blocker,sprinter",
    "expert,casual_mean,casual_mean,casual_gentle",
]


def races_of(table: str) -> tuple[list[ScoredRace], float]:
    """And their share of seasons below zero."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "races.parquet")
        result = pitstop.simulate(table, games=SHEETS * max(LENGTHS), records=file, seed=2026)
        points = pd.read_parquet(file).dropna().filter(like="_points").to_numpy().tolist()
    races = [ScoredRace(0, dict(zip(NAMES, each, strict=True))) for each in points]
    return races, result.findings.metrics["negative_seasons"].value


def measure(table: str, styles: dict) -> None:
    races, truth = races_of(table)
    print(f"{table}: {truth:.1%} of seasons below zero")
    for length in LENGTHS:
        firsts = range(0, len(races) - length + 1, length)[:SHEETS]
        fittings = [
            Fitting(ScoreSheet(SheetReading(NAMES, length), tuple(races[it : it + length])), RULES, styles)
            for it in firsts
        ]
        ranges = [each.range_of_negative_seasons() for each in fittings if each.fits]
        covered, width = sum(it.low <= truth <= it.high for it in ranges), [it.high - it.low for it in ranges]
        print(
            f"  {length} races: {covered / len(fittings):.0%} covered,",
            f"{1 - len(ranges) / len(fittings):.0%} misfits;",
            f"the range is {100 * median(width or [0]):.0f} points wide",
            flush=True,
        )


if __name__ == "__main__":
    any_sheet = ScoreSheet(SheetReading(NAMES, 1), (ScoredRace(0, dict.fromkeys(NAMES, 0)),))
    with open_runner(Watcher()) as runner:
        simulated = simulate_styles(runner, Resolver(), RULES, any_sheet, 1)
    for each in (*IN_THE_FAMILY, *OUTSIDE):
        measure(each, simulated)
