"""Every command as a function.

Each takes its command's flags as keywords (`hand_size=5`), as numbers or as the same text. A
strategy may also be given as an object, and `scheduler` as a dask.distributed Client.
"""

from pathlib import Path
from typing import Any

from pitstop.result import AnyPath, Result
from pitstop.running import run_study


def simulate(strategies: Any = None, **options: Any) -> Result:
    """Play many races: `simulate(["expert", "blocker"], games=1e6, wilds=6, seed=7)`."""
    return run_study("simulate", {"strategies": strategies, **options})


def replay(strategies: Any = None, **options: Any) -> Result:
    """One race of a run, turn by turn: `replay(seed=7, game=1234)`."""
    return run_study("replay", {"strategies": strategies, **options})


def strategies(*names: Any, **options: Any) -> Result:
    """The built-in strategies, or the named ones, with their knobs."""
    return run_study("strategies", {"names": names or None, **options})


def tournament(strategies: Any = None, **options: Any) -> Result:
    """Rank strategies: `tournament([careful, "expert", "sprinter"], by="titles")`."""
    return run_study("tournament", {"strategies": strategies, **options})


def tune(strategy: Any = None, **options: Any) -> Result:
    """Find better knobs: `tune(careful, against=["expert", "self"])`. Each item of `against` is a table."""
    return run_study("tune", {"strategy": strategy, **options})


def balance(*settings: str, **options: Any) -> Result:
    """Judge a setting: `balance("wilds", values=[0, 4, 8], targets={"turns_each": (3, 6)})`."""
    return run_study("balance", {"settings": settings, **options})


def compare(rule_sets: Any = None, **options: Any) -> Result:
    """Set rule sets side by side: `compare({"printed": {}, "fair": {"finish_round": True}})`."""
    return run_study("compare", {"rule_sets": rule_sets, **options})


def suggest(**options: Any) -> Result:
    """Search for the fewest changes that meet the targets: `suggest(hold_box=True)`."""
    return run_study("suggest", options)


def report(
    file: AnyPath = "experiments.yaml", *, only: Any = None, out: AnyPath | None = None, **work: Any
) -> dict[str, Result]:
    """Run an experiments file and write its report. Returns the results by experiment name."""
    from pitstop.experiments.report import make_report

    return make_report(file, only, out, work).results


def init(file: AnyPath = "experiments.yaml") -> Path:
    """Write a commented starter experiments file."""
    from pitstop.experiments.starter import write_starter

    return write_starter(Path(file))
