"""Sweeps one or two settings, or none, and judges the rules against the targets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pitstop.studies.common.bench import Bench, table_sizes
from pitstop.studies.common.box import box_size, refuse_uneven
from pitstop.studies.common.court import Court
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.request import Plan, Request
from pitstop.studies.common.stops import Stop, stops_of
from pitstop.studies.common.summing_up import figures_of
from pitstop.studies.common.sweeps import read_sweeps, settings_named
from pitstop.studies.common.trial import Trial, effects
from reports.findings.balance import Balance, Effects, Offer, Point
from reports.findings.declared import axis_of
from reports.findings.trials import Audience, Play, PlayFigures, TrialFigures
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.metrics import claims_in

MOST_POINTS = 1000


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
    sweeps = {players: stops_of(base, names, chosen, fill) for players, base in bases.items()}
    with blaming("values"):
        if (count := sum(map(len, sweeps.values()))) > MOST_POINTS:
            raise PitstopError(
                f"That makes {count} rule sets, and the most is {MOST_POINTS}: give fewer values."
            )
    games = {stop.game: stop.rules for stops in sweeps.values() for stop in stops if stop.rules}
    bench = Bench(request, list(games.values()))
    axes = tuple(axis_of(name, bases[usual]) for name in names)
    ordered = len(axes) == 1 and axes[0].ordered
    shows_both = not names and bench.strong.built_in and bench.strong.learns and not bench.strong.weights

    def carry_out(runner: Runner) -> Balance:
        trials = dict(
            zip(games, bench.trials(runner, [(rules, None) for rules in games.values()]), strict=True)
        )
        courts = [Court(bench, players, sweeps[players], trials, ordered) for players in sizes]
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
                _point(players, stop, figures) for players, stops in sweeps.items() for stop in stops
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


def _point(players: int, stop: Stop, figures: Mapping[str, TrialFigures]) -> Point:
    return Point(
        players=players,
        label=stop.label,
        settings=stop.values,
        present=stop.offset == 0,
        fault=stop.fault,
        drops=stop.drops,
        trial=replace(figures[stop.game], setup=setup_of(stop.rules), box=box_size(stop.rules))
        if stop.rules
        else None,
    )


def _effects(
    stops: Sequence[Stop], trials: Mapping[str, Trial], risk: float, ordered: bool, best: Offer | None
) -> Effects | None:
    """What changes under strong play: from end to end of a range, or else from now to the best value."""
    sound = [stop for stop in stops if stop.rules and not trials[stop.game].broken]
    if not ordered:
        others = [stop for stop in sound if stop.offset and (not best or stop.label == best.label)]
        sound = [stop for stop in stops if not stop.offset] + others[-1:]
    if not sound or sound[0].game == sound[-1].game:
        return None
    first, last = sound[0], sound[-1]
    after, before = trials[last.game], trials[first.game]
    changes = effects(after, before, Play.STRONG, risk / claims_in(after.measures.metrics))
    return Effects(first=first.label, last=last.label, changes=changes)
