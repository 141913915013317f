"""A beam search over sets of rule changes, on short runs."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pitstop.options.targets import Target
from pitstop.plugins.roster import Contender
from pitstop.studies.common.bench import Bench
from pitstop.studies.common.box import box_size, keeps_every_kind, two_equal_decks
from pitstop.studies.common.sweeps import fits, shifted, values_around
from pitstop.studies.common.trial import Trial, play_trials
from reports.findings.trials import Audience, Check, Play
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules, Unplayable
from simulator.values import Whole

_BEAM = 3  # ideas of each size that the search builds on, at least
_MOST_STEPS = 50  # further changes tried on each of those
_SCREENING = 16  # an idea is first tried on this many times fewer races
_OTHERS_WEIGHT = 0.3  # the audience decides, but a game that the other table would hate is no remedy

Changes = dict[str, Any]
Strongs = Sequence[Contender]  # a strong player for each table size
# Taking a mechanism out takes two settings, and half of the job would leave useless cards in the box.
_TOGETHER: tuple[Changes, ...] = ({"free_start": True, "starts": 0}, {"pitstops": 0, "exits": 0})


@dataclass(frozen=True)
class Idea:
    changes: Changes
    trials: Sequence[Trial]  # one for each table size, the headline's first
    misses: Mapping[Check, Sequence[float]]  # at each of those
    audience: Audience

    @property
    def strongs(self) -> Strongs:
        return [trial.strong for trial in self.trials]

    def _short_of(self, plays: Collection[Play]) -> float:
        """Each miss counts, and a wide one more: meeting a target beats edging towards two."""
        misses = (miss for check, each in self.misses.items() if check.play in plays for miss in each)
        return sum(0.5 + min(miss, 1.0) for miss in misses if miss) / len(self.trials)

    @property
    def shortfall(self) -> float:
        return self._short_of(self.audience.plays)

    @property
    def rank(self) -> tuple[bool, float]:
        others = self._short_of({*Play} - {*self.audience.plays})
        return self.shortfall > 0, self.shortfall + _OTHERS_WEIGHT * others


@dataclass(frozen=True)
class Limits:
    """What the designer allows."""

    most: int  # changes
    hold_box: bool
    may_drop: Collection[str]  # the counts that may fall to 0

    def admit(self, rules: Rules, base: Rules) -> bool:
        fits_box = not self.hold_box or two_equal_decks(rules, box_size(base))
        return fits_box and keeps_every_kind(rules, base, self.may_drop)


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
        self, bench: Bench, bases: Sequence[Rules], steps: Sequence[Changes], limits: Limits
    ) -> None:
        """`bases` are the present rules at each table size, the headline's first."""
        self._bench, self._bases, self._steps, self._limits = bench, bases, steps, limits
        self._line_ups = bench.measures.needed
        self._games = max(bench.games // _SCREENING, min(bench.games, 5000))
        # A target that both kinds of play share counts once among the audience's.
        self._goals = bench.goals(Audience.BOTH)
        if bench.audience is not Audience.BOTH:
            self._goals = bench.goals(Audience.STRONG) | bench.goals(Audience.CASUAL)
        self.seen: set[str] = set()

    def races(self) -> int:
        """About how many races the search takes."""
        most = self._limits.most
        ideas = len(self._steps) + (most - 1) * _BEAM * min(len(self._steps), _MOST_STEPS)
        return int(
            ideas * len(self._bases) * len(self._line_ups) * self._games
            + most * _BEAM * self._bench.adapting(self._bases) / 2
        )

    def screen(
        self, runner: Runner, wanted: Sequence[tuple[Changes, Strongs]], arm: str = "screen"
    ) -> list[Idea]:
        """Try each set of changes that is new and makes a game, with the strong players beside it."""
        tried = []
        for changes, strongs in wanted:
            rule_sets = [rules for base in self._bases if (rules := _changed(base, changes))]
            if len(rule_sets) < len(self._bases) or not self._limits.admit(rule_sets[0], self._bases[0]):
                continue
            if (key := json.dumps([rule_sets[0].as_played(), arm])) not in self.seen:
                self.seen.add(key)
                tables = zip(rule_sets, strongs, strict=True)
                trials = [self._bench.quick_trial(runner, *table, self._games, arm) for table in tables]
                tried.append((changes, trials))
        play_trials(runner, [trial for _, trials in tried for trial in trials], self._line_ups)
        return [
            Idea(changes, trials, self._misses(trials), self._bench.audience)
            for changes, trials in tried
            if not changes or not any(trial.broken for trial in trials)
        ]

    def _misses(self, trials: Sequence[Trial]) -> dict[Check, list[float]]:
        return {
            check: [_miss(trial, target, check.play) for trial in trials]
            for check, target in self._goals.items()
        }

    def explore(self, runner: Runner, now: Idea) -> tuple[list[Idea], list[Idea]]:
        """The single steps, and the best ideas of each size up to the first that meets every target."""
        singles = _ranked(self.screen(runner, [(step, now.strongs) for step in self._steps]))
        # A step that does harm alone may be just what another needs, so every setting keeps its best.
        best_of = {frozenset(idea.changes): idea for idea in reversed(singles)}
        kept = sorted(singles, key=lambda idea: best_of[frozenset(idea.changes)] is not idea)
        steps = [idea.changes for idea in kept[:_MOST_STEPS]]
        found, best, most = list(singles), [], self._limits.most
        for size in range(1, most + 1):
            chosen = _beam([idea for idea in found if len(idea.changes) == size])
            rule_sets = [trial.rules for idea in chosen for trial in idea.trials]
            players = iter(self._bench.adapted_briefly(runner, rule_sets))
            adapted = [(idea, [next(players) for _ in idea.trials]) for idea in chosen]
            beam = _ranked([better for each in adapted for better in self._refine(runner, *each)])
            best += beam
            if beam and not beam[0].shortfall:
                break
            grown = [(idea.changes | step, idea.strongs) for idea in beam for step in steps]
            found += self.screen(runner, [each for each in grown if size < len(each[0]) <= most])
        return singles, best

    def _refine(self, runner: Runner, idea: Idea, strongs: Strongs) -> list[Idea]:
        """With players who have adapted to the idea, try other values of the same settings, on new deals."""
        others = [
            step for step in self._steps if step.keys() <= idea.changes.keys() and len(idea.changes) > 1
        ]
        return _ranked(
            self.screen(runner, [(idea.changes | step, strongs) for step in [{}, *others]], "refine")
        )[:1]


def _beam(ideas: Sequence[Idea]) -> list[Idea]:
    """The best few, no two on the same settings; and for a target that they all miss, the best to meet it."""
    varied: dict[frozenset[str], Idea] = {}
    for idea in _ranked(ideas):
        varied.setdefault(frozenset(idea.changes), idea)
    beam = list(varied.values())[:_BEAM]
    for check in beam[0].misses if beam else ():
        if check.play in beam[0].audience.plays and all(any(idea.misses[check]) for idea in beam):
            beam += [idea for idea in _ranked(ideas) if not any(idea.misses[check])][:1]
    return beam


def _ranked(ideas: Sequence[Idea]) -> list[Idea]:
    return sorted(ideas, key=lambda idea: idea.rank)


def _miss(trial: Trial, target: Target, play: Play) -> float:
    """By the far end of the interval, so that the search does not settle on the very edge of a band."""
    figure = trial.measure(target.metric, play)
    return max(target.miss(end) for end in figure if end is not None) if figure else 1.0
