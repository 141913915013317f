"""Looks through a run for one race: the longest, the shortest, an unfinished one, or by any metric."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pitstop.lab.measures import metrics_asked
from pitstop.options.request import Request
from pitstop.options.studies import WAYS_TO_FIND
from reports.studies.replay.findings import Extreme
from reports.words.phrases import counted
from simulator.errors import PitstopError, did_you_mean, for_option
from simulator.execution.batch import Batch, OwnMetric
from simulator.execution.runner import Runner
from simulator.kernel.state import NOBODY
from simulator.rules import Rules
from simulator.stats.declaring import declaration_of
from simulator.stats.metrics import Metric
from simulator.stats.race_metrics import RACE_METRICS
from simulator.stats.tally import card_keys, watched_cards
from simulator.values import key_of, spelt_as

_SHORTHANDS = {"longest": "most:turns", "shortest": "least:turns", "unfinished": "most:unfinished_rate"}


class _Found(Exception):
    """No later race could be a better find."""


def _turns(rows: Any) -> Any:
    return np.where(rows["winning_seat"] == NOBODY, np.nan, rows["turns"])


@dataclass(frozen=True)
class Criterion:
    """What --find asks for."""

    end: str  # "most" or "least"
    metric: Metric
    values: Callable[[Any], Any]  # of the races in some rows; NaN where there is none
    key: str | None  # of the detail that they come from, if they do
    own: tuple[OwnMetric, ...]

    @classmethod
    def read(cls, request: Request, rules: Rules) -> "Criterion":
        metrics, own = metrics_asked(request, [rules])
        from_rows: dict[str, Callable[[Any], Any]] = {
            "turns": _turns,
            "turns_each": lambda rows: _turns(rows) / rules.players,
            "minutes": lambda rows: _turns(rows) * request["turn_seconds"] / 60,
            "unfinished_rate": lambda rows: 1.0 * (rows["winning_seat"] == NOBODY),
            "dead_heat_rate": lambda rows: 1.0 * rows["dead_heat"],
        }
        declared = [*map(declaration_of, RACE_METRICS), *(each.declaration for each in own)]
        keys = {each.name: each.name for each in declared if each.name in metrics}
        played = {f"{key_of(card)}_played": card_keys(card)[0] for card in watched_cards(rules)}
        keys |= {name: key for name, key in played.items() if name in metrics}
        with for_option("find"):
            end, name = _parts(request["find"])
            name = spelt_as(name, metrics)
            if name not in (*from_rows, *keys):
                hint = did_you_mean(name, [*from_rows, *keys])
                if name in metrics:
                    raise PitstopError(f"{name} is a figure of many races, so no one race has it. {hint}")
                raise PitstopError(f"There is no metric '{name}'. {hint} Add your own with --metric FILE.")
        needed = tuple(each for each in own if each.declaration.name == name)
        if own and not needed:
            raise PitstopError(f"--metric has no effect on a search by {name}: leave it out, or find by it.")
        if "turn_seconds" in request.given and name != "minutes":
            raise PitstopError(f"--turn-seconds has no effect on a search by {name}: leave it out.")
        values = from_rows.get(name, lambda rows: rows["value"])
        return cls(end, metrics[name], values, keys.get(name), needed)

    def find(self, runner: Runner, batch: Batch) -> tuple[int, Extreme]:
        """The number of the race from 0: the first, among equals."""
        sign = 1 if self.end == "most" else -1
        limit = max(sign, 0) if self.metric.unit == "%" else np.inf
        best, number = -np.inf, None

        def look(first: int, rows: Any) -> None:
            nonlocal best, number
            scores = np.nan_to_num(sign * self.values(rows), nan=-np.inf)
            if scores.max() > best:
                best, number = float(scores.max()), first + int(scores.argmax())
            if best >= limit:
                raise _Found

        with suppress(_Found):
            runner.play([replace(batch, detailed=bool(self.key), metrics=self.own, sought=self.key)], look)
        races, metric = f"the {counted(batch.games, 'race')} of seed {batch.seed}", self.metric
        if number is None:
            cause = f"has a value of {metric.name}" if self.key else "finished: try --find unfinished"
            raise PitstopError(f"None of {races} {cause}.")
        if (self.end, metric.name, best) == ("most", "unfinished_rate", 0):
            raise PitstopError(f"None of {races} is unfinished. Raise --games to look further.")
        value = sign * best + 0.0  # and never -0.0
        return number, Extreme(self.end, metric.name, metric.label, metric.unit, value, batch.games)


def _parts(text: str) -> tuple[str, str]:
    words = key_of(text)
    if match := re.fullmatch(r"(most|least)[_:=]+(.+)", _SHORTHANDS.get(words, words)):
        return match[1], match[2]
    raise PitstopError(f"find: '{text[:60]}' is unknown. Give {WAYS_TO_FIND}.")
