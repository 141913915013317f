"""Sweeps one or two settings, or none, and judges the rules against the targets."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from pitstop.studies.common.bench import Bench
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.request import Plan, Request
from pitstop.studies.common.sweeps import rank, read_sweeps, settings_named, values_around
from pitstop.studies.common.trial import Trial, effects
from pitstop.studies.common.verdict import Candidate, judge
from reports.findings.balance import Advice, Balance, Effects, Judgement, Point
from reports.findings.declared import axis_of
from reports.findings.trials import Play, PlayFigures, TrialFigures
from reports.words.phrases import typed
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules, Unplayable
from simulator.stats.metrics import claims_in

MOST_POINTS = 1000


@dataclass(frozen=True)
class _Step:
    """A point of the sweep, before it is played."""

    values: Mapping[str, Any]
    offset: float  # steps from the present value
    rules: Rules | None
    fault: str | None = None  # why there are no rules

    @property
    def label(self) -> str:
        return " / ".join(typed(value) for value in self.values.values())

    @property
    def game(self) -> str:
        """The same for points that put the same cards in play."""
        return json.dumps(self.rules and self.rules.as_played())


def _steps(base: Rules, names: Sequence[str], chosen: Mapping[str, Sequence[Any]]) -> list[_Step]:
    axes = []
    for name in names:
        now = base.as_dict()[name]
        given = chosen.get(name) or values_around(base, name, coarse=len(names) > 1)
        values = list(dict.fromkeys([*(now if value == "auto" else value for value in given), now]))
        if axis_of(name, base).ordered:
            values.sort(key=rank)
        axes.append([(value, place - values.index(now)) for place, value in enumerate(values)])
    steps = []
    for cell in product(*axes):
        settings = {name: value for name, (value, _) in zip(names, cell, strict=True)}
        offset = cell[0][1] if len(cell) == 1 else sum(abs(away) for _, away in cell)
        try:
            steps.append(_Step(settings, offset, base.changed(**settings)))
        except Unplayable as error:
            steps.append(_Step(settings, offset, None, str(error)))
    return steps


def prepare(request: Request) -> Plan:
    bases = {players: Rules.of(**request.settings, players=players) for players in sorted(request["players"])}
    # The headline is for the usual table, or the nearest to it.
    usual = min(bases, key=lambda players: abs(players - SETTINGS["players"].default))
    with blaming("settings"):
        names = tuple(settings_named(bases[usual], request["settings"]))
        if len(names) > 2:
            raise PitstopError(f"Sweep one or two settings: choose from {', '.join(names)}.")
        if len(set(names)) < len(names):
            raise PitstopError(f"{names[0]} is named twice: a grid takes two different settings.")
    with blaming("values"):
        chosen = read_sweeps(bases[usual], names, request["values"])
    sweeps = {players: _steps(base, names, chosen) for players, base in bases.items()}
    with blaming("values"):
        if (count := sum(map(len, sweeps.values()))) > MOST_POINTS:
            raise PitstopError(
                f"That makes {count} rule sets, and the most is {MOST_POINTS}: give fewer values."
            )
    games = {step.game: step.rules for steps in sweeps.values() for step in steps if step.rules}
    bench = Bench(request, list(games.values()))
    axes = tuple(axis_of(name, bases[usual]) for name in names)
    ordered = len(axes) == 1 and axes[0].ordered
    shows_both = not names and bench.strong.built_in and bench.strong.learns and not bench.strong.weights

    def carry_out(runner: Runner) -> Balance:
        trials = dict(
            zip(games, bench.trials(runner, [(rules, None) for rules in games.values()]), strict=True)
        )
        precise = bench.play(runner, list(trials.values()))
        judgements = tuple(
            _judgement(bench, sweeps[players], trials, ordered, players, play)
            for players in sorted(sweeps, key=lambda players: players != usual)
            for play in Play
        )
        figures = {game: bench.figures(trial, len(trials)) for game, trial in trials.items()}
        other_goal = _for_the_other_goal(bench, runner, bases[usual]) if shows_both else None
        return Balance(
            origin=request.origin(),
            verdict=judgements[0].verdict,
            settings=names,
            axes=axes,
            setup=setup_of(bases[usual]),
            terms=bench.terms(precise),
            judgements=judgements,
            other_goal=other_goal,
            effects=_effects(sweeps[usual], trials, bench.risk, ordered, judgements[0].best),
            points=tuple(
                _point(players, step, figures) for players, steps in sweeps.items() for step in steps
            ),
        )

    return Plan(bench.races([*games.values(), *([bases[usual]] if shows_both else [])]), carry_out)


def _for_the_other_goal(bench: Bench, runner: Runner, rules: Rules) -> PlayFigures:
    """Strong play for titles if the study's is for wins, and the other way round."""
    [trial] = bench.trials(runner, [(rules, None)], by="wins" if bench.by == "titles" else "titles")
    bench.play(runner, [trial])
    return bench.figures(trial, 1).strong


def _point(players: int, step: _Step, figures: Mapping[str, TrialFigures]) -> Point:
    return Point(
        players=players,
        label=step.label,
        settings=step.values,
        present=step.offset == 0,
        fault=step.fault,
        trial=replace(figures[step.game], setup=setup_of(step.rules)) if step.rules else None,
    )


def _judgement(
    bench: Bench, steps: Sequence[_Step], trials: Mapping[str, Trial], ordered: bool, players: int, play: Play
) -> Judgement:
    risk = bench.status_risk(len(trials))

    def candidate(step: _Step) -> Candidate:
        if (trial := trials.get(step.game)) is None:
            return Candidate(step.label, step.offset, {}, broken=True)
        figures = {target.metric: trial.measure(target.metric, play, risk) for target in bench.targets}
        return Candidate(step.label, step.offset, figures, trial.broken)

    [now] = (candidate(step) for step in steps if step.offset == 0)
    return judge(
        bench.targets, now, [candidate(step) for step in steps if step.offset], ordered, players, play
    )


def _effects(
    steps: Sequence[_Step], trials: Mapping[str, Trial], risk: float, ordered: bool, best: Advice | None
) -> Effects | None:
    """What changes under strong play: from end to end of a range, or else from now to the best value."""
    sound = [step for step in steps if step.rules and not trials[step.game].broken]
    if not ordered:
        others = [step for step in sound if step.offset and (not best or step.label == best.label)]
        sound = [step for step in steps if not step.offset] + others[-1:]
    if not sound or sound[0].game == sound[-1].game:
        return None
    first, last = sound[0], sound[-1]
    after, before = trials[last.game], trials[first.game]
    changes = effects(after, before, Play.STRONG, risk / claims_in(after.measures.metrics))
    return Effects(first=first.label, last=last.label, changes=changes)
