"""Searches a strategy's knobs with separable CMA-ES, which bears noisy scores.

The full kind does no better on these budgets, and it samples along eigenvectors, which differ from
one processor to the next: a seed would not repeat its figures elsewhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pitstop.plugins.strategies import NamedStrategy
from reports.findings.common import Evaluation
from simulator.execution.batch import Batch, seed_for
from simulator.execution.runner import Runner
from simulator.knobs import Knob
from simulator.rules import Rules
from simulator.stats import estimates, metrics
from simulator.stats.estimates import Estimate, pooled_ratio
from simulator.stats.tally import Tally

Rivals = tuple[NamedStrategy, ...]  # the other chairs of one table


@dataclass(frozen=True)
class Arena:
    """Where candidates are scored: one at a time, at each table of a pool."""

    runner: Runner
    rules: Rules
    line_ups: Sequence[Rivals]
    by: str = "wins"

    def play(self, candidates: Sequence[NamedStrategy], games: int, seed: int) -> list[list[Tally]]:
        """All on the same deals, `games` races each over the pool."""
        rules = self.rules
        races = max(games // len(self.line_ups) // rules.season_length, 2) * rules.season_length
        fields = [tuple(rival.entrant(rules) for rival in line_up) for line_up in self.line_ups]
        entrants = [candidate.entrant(rules) for candidate in candidates]
        batches = [
            Batch(rules, (entrant, *field), seed_for(seed, place), races)
            for entrant in entrants
            for place, field in enumerate(fields)
        ]
        tallies = iter(self.runner.play(batches))
        return [[next(tallies) for _ in fields] for _ in candidates]

    def scores(self, candidates: Sequence[NamedStrategy], games: int, seed: int) -> list[Estimate]:
        return [self._score(tallies) for tallies in self.play(candidates, games, seed)]

    def _score(self, tallies: Sequence[Tally]) -> Estimate:
        counter, under = metrics.SCORES[self.by]
        parts = [(tally, {f"{counter}.0": 1}, under) for tally in tallies]
        score = metrics.score_interval(pooled_ratio(parts), self.by)
        assert score is not None  # two whole seasons were played
        return score

    def check(self, after: NamedStrategy, before: NamedStrategy, games: int, seed: int) -> Evaluation:
        """The two scores, on deals of their own. If no knob differs, neither does the score."""
        same = after.entrant(self.rules).identity() == before.entrant(self.rules).identity()
        [old] = self.play([before], games, seed_for(seed, 1))
        [new] = [old] if same else self.play([after], games, seed_for(seed, 0))
        gain = Estimate(0.0, 0.0, 0.0) if same else estimates.difference(self._score(new), self._score(old))
        assert gain is not None
        return Evaluation(
            against=tuple(tuple(rival.label for rival in line_up) for line_up in self.line_ups),
            before=self._score(old),
            after=self._score(new),
            gain=gain,
            unfinished_rate=estimates.unfinished_rate(old if same else old + new),
        )


def tunable(player: NamedStrategy) -> list[str]:
    return [name for name, knob in player.code.knobs.items() if knob.tunable]


def _position(knob: Knob, value: float) -> float:
    if isinstance(knob.default, float):
        return (value - knob.low) / (knob.high - knob.low)
    return (value - knob.low + 0.5) / (knob.high - knob.low + 1)


def _value(knob: Knob, position: float) -> Any:
    """The search is unbounded, and folded back into the range at either end."""
    inside = float(1 - abs(position % 2 - 1))
    if isinstance(knob.default, float):
        digits = 2 - int(np.floor(np.log10(knob.high - knob.low)))
        return min(max(round(knob.low + inside * (knob.high - knob.low), digits), knob.low), knob.high)
    return type(knob.default)(min(knob.low + int(inside * (knob.high - knob.low + 1)), knob.high))


def search(
    arena: Arena, start: NamedStrategy, names: Sequence[str], games: int, seed: int, spread: float = 0.15
) -> NamedStrategy:
    """Spend about `games` races on better values for the named knobs."""
    from cmaes import SepCMA

    knobs, values = {name: start.code.knobs[name] for name in names}, start.entrant(arena.rules).parameters
    # A longer search affords both more generations and steadier scores.
    population = 8 + len(knobs) // 2
    generations = int(np.clip((games / 5000) ** 0.45, 3, 5 * len(knobs) + 10))
    # CMA-ES wants two dimensions; the last one here moves nothing.
    mean = np.array([*(_position(knob, values[name]) for name, knob in knobs.items()), 0.5])
    optimiser = SepCMA(mean, spread, seed=seed % 2**32, population_size=population)

    def at(point: Any) -> NamedStrategy:
        return start.with_knobs(
            **{name: _value(knob, x) for (name, knob), x in zip(knobs.items(), point, strict=False)}
        )

    path = []
    for generation in range(generations):
        points = [optimiser.ask() for _ in range(population)]
        races = games * 9 // 10 // generations // population
        scores = arena.scores([at(point) for point in points], races, seed_for(seed, generation))
        optimiser.tell([(point, -score.value) for point, score in zip(points, scores, strict=True)])
        path.append(optimiser.mean.copy())
    # The mean wanders with the noise, so its recent average often does better. The start may too.
    finalists = [start, at(path[-1]), at(np.mean(path[-max(generations // 4, 1) :], axis=0))]
    scores = arena.scores(finalists, games // 10 // len(finalists), seed_for(seed, "final"))
    return max(zip(finalists, scores, strict=True), key=lambda pair: pair[1].value)[0]


def prune(
    arena: Arena, tuned: NamedStrategy, start: NamedStrategy, games: int, seed: int, slack: float
) -> NamedStrategy:
    """Put back each knob whose new value gains less than `slack`: its drift would pass for a finding."""
    before, after = (each.entrant(arena.rules).parameters for each in (start, tuned))
    if before == after:
        return start
    [best] = arena.scores([tuned], games, seed)
    for name in (name for name in before if before[name] != after[name]):
        trial = tuned.with_knobs(**{name: before[name]})
        [score] = arena.scores([trial], games, seed)
        if score.value > best.value - slack:
            tuned, best = trial, max(best, score, key=lambda each: each.value)
    final = tuned.entrant(arena.rules).parameters
    return start.with_knobs(**{name: value for name, value in final.items() if value != before[name]})
