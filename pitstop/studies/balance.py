"""Sweeps one or two settings, or none, and judges the rules against the targets."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from pitstop.studies.common.bench import Bench, table_sizes
from pitstop.studies.common.box import box_size, dropped_kinds, filled, refuse_uneven
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.request import Plan, Request
from pitstop.studies.common.summing_up import figures_of
from pitstop.studies.common.sweeps import rank, read_sweeps, settings_named, values_around
from pitstop.studies.common.trial import Trial, effects
from pitstop.studies.common.verdict import Candidate, Case
from reports.findings.balance import Balance, Effects, Offer, Point, Ruling, Verdict
from reports.findings.declared import axis_of
from reports.findings.trials import Audience, Cause, Check, Play, PlayFigures, TrialFigures
from reports.words.phrases import typed
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import Rules, Unplayable
from simulator.stats.metrics import claims_in

MOST_POINTS = 1000


@dataclass(frozen=True)
class _Step:
    """A point of the sweep, before it is played."""

    values: Mapping[str, Any]
    offset: float  # steps from the present value
    rules: Rules | None
    fault: str | None = None  # why there are no rules
    drops: tuple[str, ...] = ()  # the counts that it takes to 0
    barred: bool = False  # the designer did not ask for that

    @property
    def label(self) -> str:
        return " / ".join(typed(value) for value in self.values.values())

    @property
    def game(self) -> str:
        """The same for points that put the same cards in play."""
        return json.dumps(self.rules and self.rules.as_played())


def _steps(
    base: Rules, names: Sequence[str], chosen: Mapping[str, Sequence[Any]], fill: str | None
) -> list[_Step]:
    axes = []
    for name in names:
        now = base.as_dict()[name]
        given = chosen.get(name) or values_around(base, name, coarse=len(names) > 1, in_pairs=bool(fill))
        values = list(dict.fromkeys([*(now if value == "auto" else value for value in given), now]))
        if axis_of(name, base).ordered:
            values.sort(key=rank)
        axes.append([(value, place - values.index(now)) for place, value in enumerate(values)])
    steps = []
    for cell in product(*axes):
        settings = {name: value for name, (value, _) in zip(names, cell, strict=True)}
        offset = cell[0][1] if len(cell) == 1 else sum(abs(away) for _, away in cell)
        try:
            rules = base.changed(**settings)
            rules = filled(rules, box_size(base), fill) if fill else rules
            drops = tuple(dropped_kinds(rules, base))
            steps.append(_Step(settings, offset, rules, None, drops, barred=not {*drops} <= chosen.keys()))
        except Unplayable as error:
            steps.append(_Step(settings, offset, None, str(error)))
    return steps


def prepare(request: Request) -> Plan:
    bases = {players: Rules.of(**request.settings, players=players) for players in sorted(request["players"])}
    sizes = table_sizes(request)
    usual = sizes[0]
    with blaming("settings"):
        names = tuple(settings_named(bases[usual], request["settings"]))
        if len(names) > 2:
            raise PitstopError(f"Sweep one or two settings: choose from {', '.join(names)}.")
        if len(set(names)) < len(names):
            raise PitstopError(f"{names[0]} is named twice: a grid takes two different settings.")
    with blaming("values"):
        chosen = read_sweeps(bases[usual], names, request["values"])
    fill = _fill(request, bases[usual], names)
    sweeps = {players: _steps(base, names, chosen, fill) for players, base in bases.items()}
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
        courts = [_Court(bench, players, sweeps[players], trials, ordered) for players in sizes]
        precise = bench.play(
            runner, list(trials.values()), lambda: [each for court in courts for each in court.in_doubt()]
        )
        rulings = tuple(court.ruling() for court in courts)
        judgements = tuple(
            court.case(Audience(play)).judgement(court.players, play) for court in courts for play in Play
        )
        figures = {game: figures_of(bench, trial, len(trials)) for game, trial in trials.items()}
        terms = bench.terms(precise)
        other_goal = _for_the_other_goal(bench, runner, bases[usual]) if shows_both else None
        return Balance(
            origin=request.origin(),
            verdict=rulings[0].verdict,
            settings=names,
            axes=axes,
            setup=setup_of(bases[usual]),
            terms=terms,
            judgements=judgements,
            other_goal=other_goal,
            rulings=rulings,
            hold_box=fill is not None,
            fill=fill,
            effects=_effects(sweeps[usual], trials, bench.effort.risk, ordered, rulings[0].best),
            points=tuple(
                _point(players, step, figures) for players, steps in sweeps.items() for step in steps
            ),
        )

    return Plan(bench.races([*games.values(), *([bases[usual]] if shows_both else [])]), carry_out)


def _fill(request: Request, base: Rules, swept: Sequence[str]) -> str | None:
    """The count that makes up for the others, if the box is held."""
    if request["hold_box"] and not {*base.box_counts(), "laps"} & {*swept}:
        request.refuse_idle("hold_box", "no count of cards is swept")
    if not request["hold_box"]:
        if "fill" in request.given:
            request.refuse_idle("fill", "the box is not held")
        return None
    with blaming("hold_box"):
        refuse_uneven(base)
    with blaming("fill"):
        fill = settings_named(base, [request["fill"]])[0]
        if fill not in (free := [name for name in base.box_counts() if name not in swept]):
            raise PitstopError(f"{fill} cannot make up the box here: set fill to one of {', '.join(free)}.")
    return fill


def _for_the_other_goal(bench: Bench, runner: Runner, rules: Rules) -> PlayFigures:
    """Strong play for titles if the study's is for wins, and the other way round."""
    [trial] = bench.trials(runner, [(rules, None)], by="wins" if bench.by == "titles" else "titles")
    trial.styles = {}
    bench.play(runner, [trial], lambda: [it for it in bench.unclear([trial], 1) if it[1].play is Play.STRONG])
    return figures_of(bench, trial, 1).strong


def _point(players: int, step: _Step, figures: Mapping[str, TrialFigures]) -> Point:
    return Point(
        players=players,
        label=step.label,
        settings=step.values,
        present=step.offset == 0,
        fault=step.fault,
        drops=step.drops,
        trial=replace(figures[step.game], setup=setup_of(step.rules), box=box_size(step.rules))
        if step.rules
        else None,
    )


@dataclass(frozen=True)
class _Court:
    """Judges the sweep at one table size, on the races that have been played so far."""

    bench: Bench
    players: int
    steps: Sequence[_Step]
    trials: Mapping[str, Trial]  # of all the table sizes, by game
    ordered: bool

    def case(self, audience: Audience, style: str | None = None) -> Case:
        [now] = (self._candidate(step, style) for step in self.steps if not step.offset)
        others = [self._candidate(step, style) for step in self.steps if step.offset]
        return Case(self.bench.goals(audience), now, others, self.ordered)

    def ruling(self) -> Ruling:
        audience = self.bench.audience
        ruling = self.case(audience).ruling(self.players, self.bench.goals(Audience.BOTH))
        styled = {
            style: self.case(audience, style).ruling(self.players).verdict for style in self.bench.styles
        }
        agreeing = (ruling.verdict, Verdict.UNDECIDED)
        return replace(
            ruling, by_style={style: each for style, each in styled.items() if each not in agreeing}
        )

    def in_doubt(self) -> Iterator[tuple[Trial, Check]]:
        """What more races might settle. In a check-up every target is a finding of its own."""
        by_label = {step.label: self.trials[step.game] for step in self.steps if step.rules}
        [now] = (by_label[step.label] for step in self.steps if not step.offset)
        if len(self.steps) == 1:
            yield from self.bench.unclear([now], len(self.trials))
        for question in self.case(self.bench.audience).ruling(self.players).questions:
            if question.cause in (Cause.FEW_RACES, Cause.SMALL_CHANGE):
                yield by_label[question.label], question.check
            if question.cause is Cause.SMALL_CHANGE:
                yield now, question.check

    def _candidate(self, step: _Step, style: str | None) -> Candidate:
        if (trial := self.trials.get(step.game)) is None:
            return Candidate(step.label, step.offset, {}, broken=True)
        risk = self.bench.status_risk(len(self.trials))
        goals = {Check(target.metric, play): target for target in self.bench.targets for play in Play}
        figures = {
            check: trial.in_style(check.metric, style, risk)
            if style and check.play is Play.CASUAL
            else trial.measure(check.metric, check.play, risk)
            for check in goals
        }
        disputed = frozenset(check for check, target in goals.items() if trial.disputes(target, check.play))
        return Candidate(
            step.label, step.offset, figures, trial.broken, disputed, bool(step.drops), step.barred
        )


def _effects(
    steps: Sequence[_Step], trials: Mapping[str, Trial], risk: float, ordered: bool, best: Offer | None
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
