"""A casual player who plays like the table that kept a score sheet."""

import numpy as np

from pitstop.lab.figures import setup_of
from pitstop.lab.playtests import luck, styles
from pitstop.lab.playtests.fitting import RACES, RISK, STYLES, Fitting, Style, Z, simulate_styles
from pitstop.lab.playtests.sheet import read_sheet
from pitstop.options.request import Plan, Request
from pitstop.options.targets import DEFAULTS
from pitstop.plugins.strategies import rules_for
from reports.studies.fit import Fit, FittedHabit, Sign
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import Estimate

[_BOUND] = (each.high for each in DEFAULTS if each.metric == "negative_seasons" and each.high)


def fit(request: Request) -> Plan:
    """Read a real table's scores, and find a casual player who plays like it: `fit("scores.csv")`."""
    with for_option("sheet"):
        if request["sheet"] is None:
            raise PitstopError("Name a score sheet, as in: pitstop fit scores.csv")
        request.paths.reads("the score sheet", request["sheet"])
        sheet = read_sheet(request["sheet"], Rules.of(**request.settings))
    with for_option("players"):
        if request.given.get("players", sheet.sizes[0]) not in sheet.sizes:
            request.reject_unused("players", "the sheet says how many played")
    rules = rules_for(None, request.settings | {"players": sheet.sizes[0]})

    def carry_out(runner: Runner) -> Fit:
        tables = simulate_styles(runner, request.resolver, rules, sheet, request["seed"])
        fitting, players = Fitting(sheet, rules, tables), luck.players_on(sheet, rules.win_points)
        negative = fitting.range_of_negative_seasons() if fitting.fits else None
        return Fit(
            origin=request.origin([rules]),
            setup=setup_of(rules),
            playtests=fitting.as_playtests(str(request["sheet"])),
            sizes=tuple(sheet.sizes),
            signs=(*_signs(fitting), *_seats(fitting, rules)),
            default_fits=fitting.fits and fitting.allows(styles.DEFAULT),
            habits=_habits(fitting) if fitting.fits else (),
            negative_seasons=negative,
            default_negative_seasons=fitting.negative_seasons(styles.DEFAULT).value,
            bound=_BOUND,
            more_races=negative and luck.more_races_to_settle(len(sheet.races), negative, _BOUND),
            turn_seconds=fitting.turn_seconds(),
            players=players,
            skill=luck.skill_or_luck(sheet, players, request["seed"]),
            reading=sheet.reading,
        )

    return Plan(len(STYLES) * RACES, carry_out)


def _signs(fitting: Fitting) -> list[Sign]:
    def ranges(style: Style) -> list[Estimate]:
        means, spread = fitting.expected(style)
        pairs = zip(means.tolist(), (Z * np.sqrt(np.diag(spread))).tolist(), strict=True)
        return [Estimate(mean, max(mean - margin, 0.0), mean + margin) for mean, margin in pairs]

    fitted = ranges(fitting.best) if fitting.fits else [None] * len(styles.SIGNS)
    races, usual = len(fitting.sheet.races), ranges(styles.DEFAULT)
    return [
        Sign(name, None, races, float(fitting.seen[it]), usual[it], fitted[it])
        for it, name in enumerate(styles.SIGNS)
    ]


def _seats(fitting: Fitting, rules: Rules) -> list[Sign]:
    """At the usual table size, in the races whose dealer was noted."""
    from scipy.stats import binom

    wins = fitting.wins_by_seat(rules.players)
    races = int(wins.sum())

    def expected(style: Style, seat: int) -> Estimate:
        rate = float(fitting.at_the_usual_table(style).seats[seat])
        return Estimate(rate, *(float(end) / races for end in binom.interval(1 - RISK, races, rate)))

    return [
        Sign(
            "seat_wins",
            seat + 1,
            races,
            float(wins[seat] / races),
            expected(styles.DEFAULT, seat),
            expected(fitting.best, seat) if fitting.fits else None,
        )
        for seat in range(rules.players if races else 0)
    ]


def _habits(fitting: Fitting) -> tuple[FittedHabit, ...]:
    allowed = [style for style in STYLES if fitting.allows(style)]
    return tuple(
        FittedHabit(
            name,
            fitting.best[axis],
            styles.DEFAULT[axis],
            min(it[axis] for it in allowed),
            max(it[axis] for it in allowed),
        )
        for axis, name in enumerate(("pitting", "discarding"))
    )
