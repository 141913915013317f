"""Which styles of casual play could have made a score sheet: by the likelihood of its kinds of race."""

from collections.abc import Mapping
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
from scipy import special

from pitstop.lab.playtests import styles
from pitstop.lab.playtests.sheet import ScoreSheet
from pitstop.lab.playtests.styles import DEFAULT, DISCARDING, PITTING, SIGNS, Simulated
from pitstop.plugins.resolver import Resolver
from reports.findings.evidence import Playtests
from simulator.errors import PitstopError
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import Estimate

RACES = 16_000  # of each style, shared among the table sizes
STYLES = list(product(range(len(PITTING)), range(len(DISCARDING))))
RISK = 0.1  # ranges are 90% ones
Z = float(special.ndtri(1 - RISK / 2))
_MISFIT_RISK = 0.02
_SEAT_MISFIT_RISK = 0.002
_FEWEST_FINISHED = 100
_STEPS = 4  # a table may lie between two styles, and is tried at so many points on the way
_STEPS_FROM_DEFAULT = 2.0, 1.0  # of each habit, that we expect before seeing a sheet
_FEWEST_RACES = 3000
_RACES_DEALT = 40_000

Style = tuple[int, int]
Tables = Mapping[Style, Mapping[int, Simulated]]  # by table size


def simulate_styles(runner: Runner, resolver: Resolver, rules: Rules, sheet: ScoreSheet, seed: int) -> Tables:
    races = {
        size: max(RACES * len(sheet.at(size)) // len(sheet.races), _FEWEST_RACES) for size in sheet.sizes
    }
    sized = {size: rules.changed(players=size) for size in sheet.sizes}
    tables = {
        style: {
            it: styles.simulated(runner, resolver, styles.spec_of(*style), sized[it], races[it], seed)
            for it in sized
        }
        for style in STYLES
    }
    for size in sheet.sizes:
        if max(tables[style][size].races for style in STYLES) < _FEWEST_FINISHED:
            raise PitstopError(
                f"Under these rules, {size} casual players hardly ever finish a race. "
                f"Give the rules that were played, or raise max_turns, which is {rules.max_turns:,}."
            )
    return tables


def _between(values: Any) -> Any:
    """From a value for each style, one for each point on the way between neighbours."""
    grid = np.reshape(values, (len(PITTING), len(DISCARDING), -1))
    across, down = (
        np.array(
            [np.interp(np.arange(0, count - 1 + 1e-9, 1 / _STEPS), range(count), it) for it in np.eye(count)]
        )
        for count in grid.shape[:2]
    )
    return np.einsum("pa,db,pdv->abv", across, down, grid)


def _negative_seasons_in(scores: Any, length: int) -> list[float]:
    """The ends of a range that assumes no style: the races are dealt into seasons again and again.

    Its margin is that of a U-statistic, from how much each race sways the seasons that it falls in.
    """
    races, used = len(scores), len(scores) // length * length
    if races < 2 * length:
        return []
    deals = max(_RACES_DEALT // races, 50)
    orders = np.random.default_rng(0).permuted(np.tile(np.arange(races), (deals, 1)), axis=1)[:, :used]
    below = (scores[orders].reshape(-1, length, scores.shape[1]).sum(1) < 0).mean(1)
    times = np.bincount(orders.ravel(), minlength=races)
    sway = np.bincount(orders.ravel(), below.repeat(length), races) / np.maximum(times, 1)
    margin = Z * length * np.sqrt(max(sway.var(ddof=1) - below.var() / times.mean(), 0) / races)
    return np.clip([below.mean() - margin, below.mean() + margin], 0, 1).tolist()


class Fitting:
    def __init__(self, sheet: ScoreSheet, rules: Rules, tables: Tables) -> None:
        self.sheet, self._rules, self._tables = sheet, rules, tables
        self._scores = {
            it: np.array([list(race.scores.values()) for race in sheet.at(it)]) for it in sheet.sizes
        }
        self.seen = np.concatenate([styles.signs_of(each, rules) for each in self._scores.values()]).mean(0)
        self._likelihoods = np.sum([self._log_likelihoods(size) for size in sheet.sizes], axis=0)
        # The usual bound for a 90% range of one figure.
        self._allowed = self._likelihoods >= self._likelihoods.max() - Z**2 / 2

    def _log_likelihoods(self, size: int) -> Any:
        counts = (
            np.array([self._tables[style][size].kinds for style in STYLES]) + 0.5
        )  # nothing is impossible
        seen = np.bincount(styles.kinds_of(self._scores[size], self._rules), minlength=counts.shape[1])
        return np.log(_between(counts / counts.sum(1, keepdims=True))) @ seen

    @cached_property
    def best(self) -> Style:
        """The likeliest, with a pull towards the default that a long sheet outweighs."""
        away = (((np.array(STYLES) - DEFAULT) / _STEPS_FROM_DEFAULT) ** 2).sum(1) / 2
        return STYLES[np.argmax(self._likelihoods[::_STEPS, ::_STEPS].ravel() - away)]

    def allows(self, style: Style) -> bool:
        return bool(self._allowed[style[0] * _STEPS, style[1] * _STEPS]) or style == self.best

    @property
    def ends(self) -> tuple[Style, Style]:
        """The styles nearest to the gentlest and to the meanest table that the sheet allows."""
        points = np.argwhere(self._allowed)
        rates = _between([self.negative_seasons(it).value for it in STYLES])[self._allowed][:, 0]
        order = np.lexsort((points[:, 0], rates))  # where no season is negative, by pitting
        gentlest, meanest = (
            tuple(np.rint(points[order[end]] / _STEPS).astype(int).tolist()) for end in (0, -1)
        )
        return min(gentlest, self.best), max(meanest, self.best)

    def expected(self, style: Style) -> tuple[Any, Any]:
        """The mean of each sign on such a sheet as this, and their covariance from sheet to sheet."""
        total, tables = len(self.sheet.races), self._tables[style]
        shares = {size: len(scores) / total for size, scores in self._scores.items()}
        mean = sum(share * tables[size].signs for size, share in shares.items())
        luck = sum(
            share * (1 / total + share / tables[it].races) * tables[it].spread for it, share in shares.items()
        )
        # What a style never does may still happen by a slip of the pen: half a case.
        return mean, luck + np.eye(len(SIGNS)) * (0.5 / total / self.sheet.sizes[0]) ** 2

    @cached_property
    def fits(self) -> bool:
        """Whether any style, or any between two, would give signs as far out as these."""
        means, spreads = zip(*map(self.expected, STYLES), strict=True)
        gaps = (self.seen - _between(means)).reshape(-1, len(SIGNS), 1)
        distances = gaps * np.linalg.solve(_between(spreads).reshape(-1, len(SIGNS), len(SIGNS)), gaps)
        # Fitting takes up one degree of freedom at the least.
        signs_fit = distances.sum((1, 2)).min() <= special.chdtri(len(SIGNS) - 1, _MISFIT_RISK)
        return bool(signs_fit) and all(map(self._seats_fit, self.sheet.sizes))

    def wins_by_seat(self, size: int) -> Any:
        """Count each seat's wins at a table of this size, in the races whose dealer was noted."""
        scores = np.reshape([race.by_seat() for race in self.sheet.at(size) if race.dealer], (-1, size))
        return np.bincount(styles.winners_of(scores, self._rules), minlength=size)

    def _seats_fit(self, size: int) -> bool:
        """Whether each seat wins about as often as under the fitted style, by a binomial test."""
        wins = self.wins_by_seat(size)
        races = int(wins.sum())
        rates = self._tables[self.best][size].seats
        chances = np.minimum(special.bdtr(wins, races, rates), special.bdtr(races - wins, races, 1 - rates))
        return bool(chances.min() >= _SEAT_MISFIT_RISK / (2 * size))

    def at_the_usual_table(self, style: Style) -> Simulated:
        return self._tables[style][self.sheet.sizes[0]]

    def negative_seasons(self, style: Style) -> Estimate:
        return self.at_the_usual_table(style).negative_seasons

    def range_of_negative_seasons(self) -> Estimate:
        """Over the styles that the sheet allows, and over what its own races give, whoever played them."""
        best = self.negative_seasons(self.best)
        allowed = _between([self.negative_seasons(it) for it in STYLES])[self._allowed]
        own = _negative_seasons_in(self._scores[self.sheet.sizes[0]], self._rules.season_length)
        ends = [*allowed[:, 1:].ravel().tolist(), *np.array(best).tolist(), *own]
        return Estimate(best.value, min(ends), max(ends))

    def turn_seconds(self) -> Estimate | None:
        """Each timed race is taken to have had as many turns as races that end like it."""
        timed = [race for race in self.sheet.races if race.minutes]
        if not timed:
            return None
        seconds = np.array([60 * (race.minutes or 0) for race in timed])
        kinds = [styles.kinds_of(np.array([list(race.scores.values())]), self._rules)[0] for race in timed]

        def turns_under(style: Style) -> Any:
            tables = [self._tables[style][len(race.scores)] for race in timed]
            # A kind that the style seldom has leans on its races at large.
            usual = {id(each): each.turns.sum() / each.races for each in tables}
            return np.array(
                [
                    (it.turns[kind] + usual[id(it)]) / (it.kinds[kind] + 1)
                    for it, kind in zip(tables, kinds, strict=True)
                ]
            )

        turns = turns_under(self.best)
        value = float(seconds.sum() / turns.sum())
        if len(timed) < 2:
            return Estimate(value, None, None)
        # The simulated races have luck of their own.
        error = (seconds - value * turns).std(ddof=1) / turns.mean() * np.sqrt(1 / len(timed) + 1 / RACES)
        luck = special.stdtrit(len(timed) - 1, 1 - RISK / 2) * error
        others = [seconds.sum() / turns_under(it).sum() for it in STYLES if self.allows(it)]
        margin = float(np.hypot(luck, max(abs(each - value) for each in others)))
        return Estimate(value, max(value - margin, 0.0), value + margin)

    def as_playtests(self, file: str) -> Playtests:
        specs = [styles.spec_of(*style) if self.fits else None for style in (self.best, *self.ends)]
        return Playtests(file, len(self.sheet.races), *specs)
