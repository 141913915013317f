"""Searches for the fewest rule changes that meet the targets, then tries its proposals afresh."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pitstop.request import Data, Plan, Request, rules_data
from pitstop.roster import Contender
from pitstop.studies.compare import side_by_side
from pitstop.studies.sweeps import values_around
from pitstop.studies.targets import HOLDS, Target
from pitstop.studies.trial import Bench, Trial, effect, play_trials, run_for
from simulator.errors import PitstopError, blaming
from simulator.metrics import METRICS
from simulator.rules import BOX_COUNTS, SETTINGS, Rules, Unplayable
from simulator.runner import Runner

# Left alone unless asked for: they pick a whole edition, or only shift what is measured.
_NOT_BY_DEFAULT = ("players", "edition", "decks", "max_turns", "season_length", "dealer", "win_points")
_BEAM = 3  # rule sets of each size that the search builds on
_MOST_STEPS = 80  # further changes tried on each of those
_SCREENING = 6  # an idea is first tried on this many times fewer races
_PROPOSALS = 3
_LEVERS = 4  # for each missed target

Changes = dict[str, Any]


@dataclass(frozen=True)
class Idea:
    changes: Changes
    trial: Trial
    misses: Mapping[str, float]

    @property
    def shortfall(self) -> float:
        """Each miss counts, and a wide one more: meeting a target beats edging towards two."""
        return sum(0.5 + min(miss, 1.0) for miss in self.misses.values() if miss)


def box_size(rules: Rules) -> int:
    return sum(getattr(rules, name) * (rules.laps if name == "lap_copies" else 1) for name in BOX_COUNTS)


def _changed(rules: Rules, changes: Changes) -> Rules | None:
    try:
        return rules.changed(**changes)
    except Unplayable:
        return None


def _steps(base: Rules, allowed: Sequence[str], hold_box: bool) -> Iterator[Changes]:
    """Single changes. To hold the box, a change in its size comes with another count that makes it up."""
    for name in allowed:
        for value in values_around(base, name, coarse=name not in ("hand_size", "laps")):
            rules = _changed(base, {name: value})
            if rules is None or rules.as_played() == base.as_played():
                continue
            surplus = box_size(rules) - box_size(base)
            if not hold_box or not surplus:
                yield {name: value}
                continue
            for other in (other for other in BOX_COUNTS if other in allowed and other != name):
                fewer, odd = divmod(surplus, rules.laps if other == "lap_copies" else 1)
                count, limit = getattr(base, other) - fewer, getattr(SETTINGS[other].kind, "high", 0)
                if not odd and 0 <= count <= limit:
                    yield {name: value, other: count}


def _two_equal_decks(rules: Rules, size: int) -> bool:
    return box_size(rules) == size and not any(getattr(rules, name) % 2 for name in BOX_COUNTS)


class _Search:
    """A beam search over sets of changes, on short runs under strong play."""

    def __init__(
        self, bench: Bench, base: Rules, steps: list[Changes], request: Request, runner: Runner
    ) -> None:
        self.bench, self.base, self.steps, self.runner = bench, base, steps, runner
        self.hold_box, self.most = request["hold_box"], request["changes"]
        self.runs = {"strong", *(run_for(target.metric, "strong") for target in bench.targets)}
        self.seen: set[str] = set()

    def screen(self, wanted: Sequence[tuple[Changes, Contender]], arm: str = "screen") -> list[Idea]:
        trials = []
        for changes, strong in wanted:
            rules = _changed(self.base, changes)
            if rules is None or (key := json.dumps([rules.as_played(), arm])) in self.seen:
                continue
            if not self.hold_box or _two_equal_decks(rules, box_size(self.base)):
                self.seen.add(key)
                trials.append(
                    (
                        changes,
                        self.bench.quick_trial(
                            self.runner, rules, strong, self.bench.games // _SCREENING, arm
                        ),
                    )
                )
        play_trials(self.runner, [trial for _, trial in trials], sorted(self.runs))
        return [
            Idea(changes, trial, {target.metric: _miss(trial, target) for target in self.bench.targets})
            for changes, trial in trials
            if not changes or not trial.stalls("strong")
        ]

    def retuned(self, idea: Idea) -> Idea:
        """The idea once strong players have adapted to it, on new deals."""
        strong = self.bench.trial(self.runner, idea.trial.rules).strong
        return next(
            iter(self.screen([(idea.changes, strong)], "retuned")), Idea(idea.changes, idea.trial, {"": 99})
        )

    def run(self, now: Idea) -> tuple[list[Idea], list[Idea]]:
        """The single steps, and the best ideas of each size up to the first that meets every target."""
        singles = self.screen([(step, now.trial.strong) for step in self.steps])
        singles.sort(key=lambda idea: idea.shortfall)
        steps = [idea.changes for idea in singles[:_MOST_STEPS]]
        found, best = list(singles), []
        for size in range(1, self.most + 1):
            ranked = sorted(
                (idea for idea in found if len(idea.changes) == size), key=lambda idea: idea.shortfall
            )
            beam = sorted(map(self.retuned, _varied(ranked)), key=lambda idea: idea.shortfall)
            best += beam
            if beam and not beam[0].shortfall:
                break
            found += self.screen(
                [
                    (idea.changes | step, idea.trial.strong)
                    for idea in beam
                    for step in steps
                    if size + len(step) <= self.most and not step.keys() & idea.changes.keys()
                ]
            )
        return singles, best


def _varied(ranked: Sequence[Idea]) -> list[Idea]:
    """The best few, no two changing the same settings."""
    first: dict[frozenset[str], Idea] = {}
    for idea in ranked:
        first.setdefault(frozenset(idea.changes), idea)
    return list(first.values())[:_BEAM]


def _miss(trial: Trial, target: Target) -> float:
    """By the far end of the interval, so that the search does not settle on the very edge of a band."""
    figure = trial.measure(target.metric, "strong")
    return max(target.miss(end) for end in figure if end is not None) if figure else 1.0


def prepare(request: Request) -> Plan:
    bench, base = Bench(request), Rules.of(**request.settings)
    allowed = request["allow"] or [name for name in SETTINGS if name not in _NOT_BY_DEFAULT]
    with blaming("hold_box"):
        if request["hold_box"] and not _two_equal_decks(base, box_size(base)):
            raise PitstopError("This box does not split into two equal decks: make every count even.")
    steps = [step for step in _steps(base, allowed, request["hold_box"]) if len(step) <= request["changes"]]
    with blaming("allow"):
        if not steps:
            raise PitstopError(
                "No change is possible: allow more settings (two card counts, to hold the box)."
            )

    def carry_out(runner: Runner) -> Data:
        search, present = _Search(bench, base, steps, request, runner), bench.trial(runner, base, "confirm")
        [now] = search.screen([({}, present.strong)])
        singles, best = search.run(now) if now.shortfall else ([], [])
        ideas = _shortlist([idea for idea in best if idea.shortfall < now.shortfall])
        trials = [present, *(bench.trial(runner, idea.trial.rules, "confirm") for idea in ideas)]
        bench.play(runner, trials)
        as_it_is, *confirmed = side_by_side(bench, trials)
        proposals = [
            {"changes": idea.changes, "box": box_size(idea.trial.rules), "met": _met(data), **data}
            for idea, data in zip(ideas, confirmed, strict=True)
        ]
        proposals.sort(key=lambda proposal: (-proposal["met"], len(proposal["changes"])))
        missed = [target for target in bench.targets if as_it_is["strong"]["targets"][target.metric] != HOLDS]
        return {
            **rules_data(base),
            **bench.data(),
            **{name: request[name] for name in ("hold_box", "changes")},
            "allow": list(allowed),
            "tried": len(search.seen),
            "present": {"box": box_size(base), "met": _met(as_it_is), **as_it_is},
            "levers": {target.metric: _levers(target, now, singles) for target in missed},
            "proposals": proposals,
        }

    tried = len(steps) + (request["changes"] - 1) * _BEAM * min(len(steps), _MOST_STEPS) * 3 // 4
    retuned = [base.changed(hand_size=2, free_start=True)] * ((request["changes"] * _BEAM) + _PROPOSALS)
    return Plan(tried * 2 * bench.games // _SCREENING + bench.races(retuned), carry_out)


def _met(trial: Data) -> int:
    return sum(status == HOLDS for status in trial["strong"]["targets"].values())


def _shortlist(ideas: Sequence[Idea]) -> list[Idea]:
    """The two best, and the best that takes fewer changes than either."""
    ranked = sorted(ideas, key=lambda idea: (round(idea.shortfall, 2), len(idea.changes)))
    top = ranked[: _PROPOSALS - 1]
    smaller = [idea for idea in ranked if len(idea.changes) < min(len(each.changes) for each in top)]
    return top + (smaller or ranked[len(top) :])[:1]


def _levers(target: Target, now: Idea, singles: Sequence[Idea]) -> list[Data]:
    """The single changes that bring a metric nearest its band: one for each setting, and none by luck."""
    name = target.metric
    best: dict[frozenset[str], Data] = {}
    before = now.trial.measure(name, "strong", 0.05 / max(len(singles), 1))
    for idea in sorted(singles, key=lambda idea: (idea.misses[name], idea.shortfall)):
        change = effect(name, idea.trial.measure(name, "strong", 0.05 / len(singles)), before)["change"]
        sure = change and change.low is not None and change.low * change.high > 0
        if sure and abs(change.value) >= METRICS[name].matters and idea.misses[name] < now.misses[name]:
            lever = {"changes": idea.changes, "figure": idea.trial.measure(name, "strong"), "change": change}
            best.setdefault(frozenset(idea.changes), lever | {"meets": not idea.misses[name]})
    return list(best.values())[:_LEVERS]
