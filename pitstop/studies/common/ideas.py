"""A beam search over sets of rule changes, on short runs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pitstop.options.targets import Target
from pitstop.plugins.roster import Contender
from pitstop.studies.common.bench import Bench
from pitstop.studies.common.sweeps import fits, shifted, values_around
from pitstop.studies.common.trial import Trial, play_trials
from reports.findings.trials import Play
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules, Unplayable
from simulator.values import Whole

_BEAM = 3  # ideas of each size that the search builds on, at least
_MOST_STEPS = 50  # further changes tried on each of those
_SCREENING = 16  # an idea is first tried on this many times fewer races
_CASUAL_WEIGHT = 0.3  # strong play decides, but a game that casual players would hate is no remedy

Changes = dict[str, Any]
# Taking a mechanism out takes two settings, and half of the job would leave useless cards in the box.
_TOGETHER: tuple[Changes, ...] = ({"free_start": True, "starts": 0}, {"pitstops": 0, "exits": 0})


@dataclass(frozen=True)
class Idea:
    changes: Changes
    trial: Trial
    misses: Mapping[Play, Mapping[str, float]]  # by play, then by metric

    def shortfall(self, play: Play) -> float:
        """Each miss counts, and a wide one more: meeting a target beats edging towards two."""
        return sum(0.5 + min(miss, 1.0) for miss in self.misses[play].values() if miss)

    @property
    def rank(self) -> tuple[bool, float]:
        strong = self.shortfall(Play.STRONG)
        return strong > 0, strong + _CASUAL_WEIGHT * self.shortfall(Play.CASUAL)


def box_size(rules: Rules) -> int:
    return sum(rules.in_box())


def two_equal_decks(rules: Rules, size: int) -> bool:
    return box_size(rules) == size and not any(copies % 2 for copies in rules.in_box())


def _changed(rules: Rules, changes: Changes) -> Rules | None:
    try:
        return rules.changed(**changes)
    except Unplayable:
        return None


def _is_fine(rules: Rules, name: str) -> bool:
    """Whether a step of one is a real change to the game."""
    is_knob = name not in SETTINGS and name not in rules.box_counts()
    return is_knob or name in ("hand_size", "laps", "discard_limit")


def single_steps(base: Rules, allowed: Sequence[str], hold_box: bool) -> Iterator[Changes]:
    """The smallest changes. To hold the box, one that alters its size comes with a count that makes it up."""
    now = base.as_dict()
    steps = [
        {name: value}
        for name in allowed
        for value in values_around(base, name, coarse=not _is_fine(base, name))
    ]
    for step in steps + [step for step in _TOGETHER if step.keys() <= set(allowed)]:
        step = {name: value for name, value in step.items() if value != now[name]}
        rules = _changed(base, step)
        if rules is None or rules.as_played() == base.as_played():
            continue
        surplus = box_size(rules) - box_size(base)
        if not hold_box or not surplus:
            yield step
            continue
        for other in (other for other in base.box_counts() if other in allowed and other not in step):
            fewer, odd = divmod(surplus, rules.laps if other == "lap_copies" else 1)
            count, kind = shifted(rules.as_dict()[other], -fewer), base.settings[other].kind
            if not odd and isinstance(kind, Whole) and fits(count, kind):
                yield step | {other: count}


class Search:
    def __init__(
        self, bench: Bench, base: Rules, steps: Sequence[Changes], most: int, hold_box: bool
    ) -> None:
        self._bench, self._base, self._steps, self._most, self._hold_box = bench, base, steps, most, hold_box
        self._line_ups = bench.measures.needed
        self._games = max(bench.games // _SCREENING, min(bench.games, 5000))
        self.seen: set[str] = set()

    def races(self) -> int:
        """About how many races the search takes."""
        ideas = len(self._steps) + (self._most - 1) * _BEAM * min(len(self._steps), _MOST_STEPS)
        return int(
            ideas * len(self._line_ups) * self._games
            + self._most * _BEAM * self._bench.adapting([self._base]) / 2
        )

    def screen(
        self, runner: Runner, wanted: Sequence[tuple[Changes, Contender]], arm: str = "screen"
    ) -> list[Idea]:
        """Try each set of changes that is new and makes a game, with the strong player beside it."""
        trials = []
        for changes, strong in wanted:
            rules = _changed(self._base, changes)
            if rules is None or (key := json.dumps([rules.as_played(), arm])) in self.seen:
                continue
            if not self._hold_box or two_equal_decks(rules, box_size(self._base)):
                self.seen.add(key)
                trials.append((changes, self._bench.quick_trial(runner, rules, strong, self._games, arm)))
        play_trials(runner, [trial for _, trial in trials], self._line_ups)
        targets = self._bench.targets
        return [
            Idea(
                changes,
                trial,
                {play: {each.metric: _miss(trial, each, play) for each in targets} for play in Play},
            )
            for changes, trial in trials
            if not changes or not trial.broken
        ]

    def explore(self, runner: Runner, now: Idea) -> tuple[list[Idea], list[Idea]]:
        """The single steps, and the best ideas of each size up to the first that meets every target."""
        singles = _ranked(self.screen(runner, [(step, now.trial.strong) for step in self._steps]))
        # A step that does harm alone may be just what another needs, so every setting keeps its best.
        best_of = {frozenset(idea.changes): idea for idea in reversed(singles)}
        kept = sorted(singles, key=lambda idea: best_of[frozenset(idea.changes)] is not idea)
        steps = [idea.changes for idea in kept[:_MOST_STEPS]]
        found, best = list(singles), []
        for size in range(1, self._most + 1):
            chosen = _beam([idea for idea in found if len(idea.changes) == size])
            adapted = zip(
                chosen,
                self._bench.adapted_briefly(runner, [idea.trial.rules for idea in chosen]),
                strict=True,
            )
            beam = _ranked(
                [better for idea, strong in adapted for better in self._refine(runner, idea, strong)]
            )
            best += beam
            if beam and not beam[0].shortfall(Play.STRONG):
                break
            grown = [(idea.changes | step, idea.trial.strong) for idea in beam for step in steps]
            found += self.screen(runner, [each for each in grown if size < len(each[0]) <= self._most])
        return singles, best

    def _refine(self, runner: Runner, idea: Idea, strong: Contender) -> list[Idea]:
        """With a player who has adapted to the idea, try other values of the same settings, on new deals."""
        others = [
            step for step in self._steps if step.keys() <= idea.changes.keys() and len(idea.changes) > 1
        ]
        return _ranked(
            self.screen(runner, [(idea.changes | step, strong) for step in [{}, *others]], "refine")
        )[:1]


def _beam(ideas: Sequence[Idea]) -> list[Idea]:
    """The best few, no two on the same settings; and for a target that they all miss, the best to meet it."""
    varied: dict[frozenset[str], Idea] = {}
    for idea in _ranked(ideas):
        varied.setdefault(frozenset(idea.changes), idea)
    beam = list(varied.values())[:_BEAM]
    for metric in beam[0].misses[Play.STRONG] if beam else ():
        if all(idea.misses[Play.STRONG][metric] for idea in beam):
            beam += [idea for idea in _ranked(ideas) if not idea.misses[Play.STRONG][metric]][:1]
    return beam


def _ranked(ideas: Sequence[Idea]) -> list[Idea]:
    return sorted(ideas, key=lambda idea: idea.rank)


def _miss(trial: Trial, target: Target, play: Play) -> float:
    """By the far end of the interval, so that the search does not settle on the very edge of a band."""
    figure = trial.measure(target.metric, play)
    return max(target.miss(end) for end in figure if end is not None) if figure else 1.0
