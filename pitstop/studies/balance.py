"""Sweeps one or two settings, or none, and judges the rules against the targets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pitstop.lab.candidates.box import refuse_uneven
from pitstop.lab.candidates.sweeps import SweepPoint, points_of, read_sweeps, settings_named
from pitstop.lab.figures import setup_of
from pitstop.lab.trials.changes import effects
from pitstop.lab.trials.design import TrialDesign, table_sizes
from pitstop.lab.trials.effort import offer_look
from pitstop.lab.trials.new_cards import add_blanks, add_title_play
from pitstop.lab.trials.summing_up import figures_of
from pitstop.lab.trials.trial import Trial
from pitstop.lab.verdicts.sweep import PlayedSweep
from pitstop.options import shared
from pitstop.options.kinds import SettingName, Sweeps
from pitstop.options.request import Plan, Request, study
from reports.findings.declared import axis_of
from reports.findings.trials import Audience, PlayFigures, PlayLevel, TrialFigures
from reports.studies.balance.findings import Advice, Balance, Point, SweepEffects
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules
from simulator.stats.metrics import claims_in
from simulator.values import ListOf, Option

MOST_POINTS = 1000


@study(
    Option("settings", (), ListOf(SettingName(), 2, fewest=0), "The settings to sweep."),
    Option("values", (), Sweeps(), "Values to try, such as 0..16 or 0,4,8. Once for each setting."),
    shared.SIZES,
    shared.HOLD_BOX,
    Option("fill", "lap_copies", SettingName(), "The count that makes up a box that is held."),
    shared.PRECISION,
    *shared.of_trials(50_000, 400_000),
    first="settings",
    is_argument=True,
)
def balance(request: Request) -> Plan:
    """Judge a setting: `balance("wilds", values=[0, 4, 8], targets={"turns_each": (3, 6)})`."""
    bases = {players: Rules.of(**request.settings, players=players) for players in sorted(request["players"])}
    sizes = table_sizes(request)
    usual = sizes[0]
    with for_option("settings"):
        names = tuple(settings_named(bases[usual], request["settings"]))
        if len(names) > 2:
            raise PitstopError(f"Sweep one or two settings: choose from {', '.join(names)}.")
        if len(set(names)) < len(names):
            raise PitstopError(f"{names[0]} is named twice: a grid takes two different settings.")
    with for_option("values"):
        chosen = read_sweeps(bases[usual], names, request["values"])
    fill = _fill(request, bases[usual], names)
    sweeps = {players: points_of(base, names, chosen, fill) for players, base in bases.items()}
    with for_option("values"):
        if (count := sum(map(len, sweeps.values()))) > MOST_POINTS:
            raise PitstopError(
                f"That makes {count} rule sets, and the most is {MOST_POINTS}: give fewer values."
            )
    # The present rules come first, so that points which share their races are played on its deals.
    in_order = sorted(
        (point for points in sweeps.values() for point in points), key=lambda it: it.offset != 0
    )
    games = {point.game: point.rules for point in in_order if point.rules}
    design = TrialDesign(request, list(games.values()), is_sweep=bool(names))
    axes = tuple(axis_of(name, bases[usual]) for name in names)
    ordered = len(axes) == 1 and axes[0].ordered
    shows_both = not names and design.has_both_goals

    def sweeps_of(trials: Sequence[Trial]) -> list[PlayedSweep]:
        by_game = dict(zip(games, trials, strict=True))
        return [PlayedSweep(design, players, sweeps[players], by_game, ordered) for players in sizes]

    def sum_up(trials: Sequence[Trial], precise: bool = True) -> Balance:
        played = sweeps_of(trials)
        rulings, by_game = tuple(sweep.ruling() for sweep in played), played[0].trials
        figures = {game: figures_of(design, trial, len(trials)) for game, trial in by_game.items()}
        return Balance(
            origin=request.origin(list(bases.values()), design.adapting_options),
            verdict=rulings[0].verdict,
            settings=names,
            axes=axes,
            setup=setup_of(bases[usual]),
            terms=design.terms(precise),
            by_play=tuple(
                sweep.rule(Audience(play)).under(sweep.players, play)
                for sweep in played
                for play in PlayLevel
            ),
            rulings=rulings,
            hold_box=fill is not None,
            fill=fill,
            effects=_effects(sweeps[usual], by_game, design.effort.risk, ordered, rulings[0].best),
            points=tuple(
                _point(players, point, figures) for players, points in sweeps.items() for point in points
            ),
        )

    def carry_out(runner: Runner) -> Balance:
        design.fit_casual(runner)
        arms = [(rules, None) for rules in games.values()]
        design.preview(runner, arms, sum_up)
        trials = design.trials(runner, arms)
        headline, *_ = played = sweeps_of(trials)
        precise = design.play(
            runner,
            trials,
            in_doubt=lambda: [each for sweep in played for each in sweep.in_doubt()],
            sum_up=lambda: sum_up(trials),
            to_top_up=lambda: _to_top_up(played),
        )
        offers = headline.offers()
        spoken_of = [headline.trials[it.game] for it in sweeps[usual] if not it.offset or it.label in offers]
        if not names or any(name not in SETTINGS for name in names):
            add_blanks(design, runner, spoken_of)
        if offers:
            add_title_play(design, runner, spoken_of)
        found = sum_up(trials, precise)
        if not shows_both:
            return found
        offer_look(runner, lambda: found)
        return replace(found, other_goal=_for_the_other_goal(design, runner, bases[usual]))

    return Plan(design.races([*games.values(), *([bases[usual]] if shows_both else [])]), carry_out)


def _fill(request: Request, base: Rules, swept: Sequence[str]) -> str | None:
    """The count that makes up for the others, if the box is held."""
    if request["hold_box"] and not {*base.box_counts(), "laps"} & {*swept}:
        request.reject_unused("hold_box", "no count of cards is swept")
    if not request["hold_box"]:
        if "fill" in request.given:
            request.reject_unused("fill", "the box is not held")
        return None
    with for_option("hold_box"):
        refuse_uneven(base)
    with for_option("fill"):
        fill = settings_named(base, [request["fill"]])[0]
        if fill not in (free := [name for name in base.box_counts() if name not in swept]):
            raise PitstopError(f"{fill} cannot make up the box here: set fill to one of {', '.join(free)}.")
    return fill


def _to_top_up(played: Sequence[PlayedSweep]) -> list[tuple[Trial, str]]:
    """One box serves every table, so the headline's advice is told at the others too."""
    offers = [sweep.offers() for sweep in played]
    pairs = zip(played, offers, strict=True)
    return [each for sweep, own in pairs for each in sweep.to_top_up([*own, *offers[0]])]


def _for_the_other_goal(design: TrialDesign, runner: Runner, rules: Rules) -> PlayFigures:
    """Strong play for titles if the study's is for wins, and the other way round."""
    [trial] = design.trials(runner, [(rules, None)], by="wins" if design.by == "titles" else "titles")
    trial.styles = {}
    design.play(
        runner, [trial], lambda: [it for it in design.unclear([trial], 1) if it[1].play is PlayLevel.STRONG]
    )
    return figures_of(design, trial, 1).strong


def _point(players: int, point: SweepPoint, figures: Mapping[str, TrialFigures]) -> Point:
    return Point(
        players=players,
        label=point.label,
        settings=point.values,
        present=point.offset == 0,
        fault=point.fault,
        drops=point.drops,
        trial=replace(figures[point.game], setup=setup_of(point.rules), box=point.rules.box_size())
        if point.rules
        else None,
    )


def _effects(
    points: Sequence[SweepPoint], trials: Mapping[str, Trial], risk: float, ordered: bool, best: Advice | None
) -> SweepEffects | None:
    """What changes under strong play: from end to end of a range, or else from now to the best value."""
    sound = [point for point in points if point.rules and not trials[point.game].broken]
    if not ordered:
        others = [point for point in sound if point.offset and (not best or point.label == best.label)]
        sound = [point for point in points if not point.offset] + others[-1:]
    if not sound or sound[0].game == sound[-1].game:
        return None
    first, last = sound[0], sound[-1]
    after, before = trials[last.game], trials[first.game]
    changes = effects(after, before, PlayLevel.STRONG, risk / claims_in(after.measures.metrics))
    return SweepEffects(first=first.label, last=last.label, changes=changes)
