"""Sweeps one or two settings, or none, and judges the rules against the targets."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from pitstop.studies.common.request import Data, Plan, Request, rules_data
from pitstop.studies.common.sweeps import rank, read_sweeps, values_around
from pitstop.studies.common.trial import PLAYS, Bench, Trial, effect
from pitstop.studies.common.verdict import Candidate, judge
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules, Unplayable
from simulator.stats.metrics import METRICS
from simulator.values import Whole, show

MOST_POINTS = 1000


@dataclass(frozen=True)
class Point:
    """One value of the sweep, or one cell of a grid."""

    values: Mapping[str, Any]
    offset: float  # steps from the present value
    rules: Rules | None
    fault: str | None = None  # why there are no rules

    @property
    def label(self) -> str:
        return " / ".join(show(value) or "none" for value in self.values.values())

    @property
    def game(self) -> str:
        """The same for points that put the same cards in play."""
        return json.dumps(self.rules and self.rules.as_played())


def _points(base: Rules, names: Sequence[str], chosen: Mapping[str, Sequence[Any]]) -> list[Point]:
    axes = []
    for name in names:
        now = getattr(base, name)
        given = chosen.get(name) or values_around(base, name, coarse=len(names) > 1)
        values = list(dict.fromkeys([*(now if value == "auto" else value for value in given), now]))
        if isinstance(SETTINGS[name].kind, Whole):
            values.sort(key=rank)
        axes.append([(value, place - values.index(now)) for place, value in enumerate(values)])
    points = []
    for cell in product(*axes):
        settings = {name: value for name, (value, _) in zip(names, cell, strict=True)}
        offset = cell[0][1] if len(cell) == 1 else sum(abs(steps) for _, steps in cell)
        try:
            points.append(Point(settings, offset, base.changed(**settings)))
        except Unplayable as error:
            points.append(Point(settings, offset, None, str(error)))
    return points


def prepare(request: Request) -> Plan:
    names, bench = request["settings"], Bench(request)
    with blaming("settings"):
        if len(set(names)) < len(names):
            raise PitstopError(f"{names[0]} is named twice: a grid takes two different settings.")
    with blaming("values"):
        chosen = read_sweeps(names, request["values"])
    bases = {players: Rules.of(**request.settings, players=players) for players in sorted(request["players"])}
    sweeps = {players: _points(base, names, chosen) for players, base in bases.items()}
    with blaming("values"):
        if (count := sum(map(len, sweeps.values()))) > MOST_POINTS:
            raise PitstopError(
                f"That makes {count} rule sets, and the most is {MOST_POINTS}: give fewer values."
            )
    games = {point.game: point.rules for points in sweeps.values() for point in points if point.rules}
    ordered = len(names) == 1 and isinstance(SETTINGS[names[0]].kind, Whole)
    # The headline is for the usual table, or the nearest to it.
    usual = min(bases, key=lambda players: abs(players - SETTINGS["players"].default))

    def carry_out(runner: Runner) -> Data:
        trials = {game: bench.trial(runner, rules) for game, rules in games.items()}
        precise = bench.play(runner, list(trials.values()))
        # One risk for all the claims of the study together, so that none is made by luck.
        risk = bench.risk / (len(trials) * len(bench.targets) * len(PLAYS))
        findings = [
            {"players": players, "play": play, **_finding(bench, points, trials, play, risk, ordered)}
            for players, points in sorted(sweeps.items(), key=lambda sweep: sweep[0] != usual)
            for play in PLAYS
        ]
        measured = {game: trial.data(bench.risk) for game, trial in trials.items()}
        return {
            "verdict": findings[0]["verdict"],
            "settings": names,
            **rules_data(bases[usual]),
            **bench.data(),
            "precision_reached": precise,
            "findings": findings,
            "effects": _effects(sweeps[usual], trials, bench.risk, ordered, findings[0]["best"]),
            "points": [
                {"players": players, "value": point.label, "settings": dict(point.values)}
                | {"present": point.offset == 0, "fault": point.fault}
                | measured.get(point.game, {})
                | (rules_data(point.rules) if point.rules else {})
                for players, points in sweeps.items()
                for point in points
            ],
        }

    return Plan(bench.races(list(games.values())), carry_out)


def _finding(
    bench: Bench, points: Sequence[Point], trials: Mapping[str, Trial], play: str, risk: float, ordered: bool
) -> Data:
    def candidate(point: Point) -> Candidate:
        if (trial := trials.get(point.game)) is None:
            return Candidate(point.label, point.offset, {}, broken=True)
        figures = {target.metric: trial.measure(target.metric, play, risk) for target in bench.targets}
        return Candidate(point.label, point.offset, figures, trial.broken)

    [now] = (candidate(point) for point in points if point.offset == 0)
    return judge(bench.targets, now, [candidate(point) for point in points if point.offset], ordered)


def _effects(
    points: Sequence[Point], trials: Mapping[str, Trial], risk: float, ordered: bool, best: Data | None
) -> Data | None:
    """What changes under strong play: from end to end of a range, or else from now to the best value."""
    sound = [point for point in points if point.rules and not trials[point.game].broken]
    if not ordered:
        others = [point for point in sound if point.offset and (not best or point.label == best["value"])]
        sound = [point for point in points if not point.offset] + others[-1:]
    if not sound or sound[0].game == sound[-1].game:
        return None
    first, last, each = trials[sound[0].game], trials[sound[-1].game], risk / len(METRICS)
    changes = [
        effect(name, last.measure(name, "strong", each), first.measure(name, "strong", each))
        for name in METRICS
    ]
    return {"from": sound[0].label, "to": sound[-1].label, "changes": changes}
