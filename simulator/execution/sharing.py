"""The races that the studies of one report have in common, so that one game has one figure."""

from dataclasses import replace

from simulator.execution.batch import Batch
from simulator.stats.tally import Tally


class SharedRaces:
    """For each line-up and seed, the longest run so far."""

    def __init__(self) -> None:
        self._longest: dict[str, Tally] = {}
        self.used: dict[str, int] = {}  # the races of each that the study in hand rests on

    def borrow(self, batch: Batch) -> Tally | None:
        """Give the study in hand all the races that its run has had so far."""
        if tally := self._longest.get(_run_of(batch)):
            self.keep(batch, tally)
        return tally

    def keep(self, batch: Batch, tally: Tally) -> None:
        """`tally` is of all the run's races, up to the batch's last."""
        run = _run_of(batch)
        self.used[run] = tally["races"]
        self._longest[run] = max(self._longest.get(run, tally), tally, key=lambda each: each["races"])

    def has_more_than(self, used: dict[str, int]) -> bool:
        return any(self._longest[run]["races"] > races for run, races in used.items())


def _run_of(batch: Batch) -> str:
    return replace(batch, first=0, games=0).key()
