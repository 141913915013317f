"""The rules that turn a card's figures into a verdict. It is decided only if it holds for whole intervals."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from reports.studies.rate.findings import CardRating, CardVerdict, Ground, RatingsAtSize, Thresholds
from simulator.rules import Rules
from simulator.stats.estimates import Estimate, difference

_LEAST = 0.01  # of the races, or of the points between winning and ending in the pit
_LEAST_TITLES = 0.025  # about what that many wins bring in a season of ten races
_FAR_MORE = 1.5
_DECISIVE = 2 / 3  # of the way from a fair share to every race
# Where the rules disagree, the highest counts: a card that is good in any way is worth having.
_RANK = (CardVerdict.DUD, CardVerdict.HARMFUL, CardVerdict.FAIR, CardVerdict.TOO_STRONG)

Allowed = Mapping[Ground, set[CardVerdict]]  # the verdicts that each rule leaves open


class Ruling(NamedTuple):
    verdict: CardVerdict
    ground: Ground  # the rule that decided it, or that leaves it open
    possible: tuple[CardVerdict, ...] = ()  # if it is unsettled, and anything is known

    def or_better(self, ground: Ground) -> "Ruling":
        """Leave it open, since other players might find a use for the card."""
        verdicts = possible([self.possible or [self.verdict], [_RANK[0], CardVerdict.FAIR]])
        return Ruling(CardVerdict.UNSETTLED, ground, verdicts)


def thresholds_for(rules: Rules) -> Thresholds:
    fair = 1 / rules.players
    return Thresholds(
        least_wins=_LEAST,
        least_points=_LEAST * max(rules.win_points + rules.pit_penalty, 1),
        least_titles=_LEAST_TITLES,
        far_more=_FAR_MORE,
        decisive=fair + _DECISIVE * (1 - fair),
    )


def _ends(figure: Estimate | None) -> tuple[float, float]:
    if figure is None or figure.low is None or figure.high is None:
        return -math.inf, math.inf
    return figure.low, figure.high


def by_worth(worth: Estimate, least: float, best: Estimate | None) -> set[CardVerdict]:
    """`best` is the best printed card's worth. None for a printed card, which sets the scale."""
    low, high = _ends(worth)
    least_over, most_over = _ends(difference(worth, best.times(_FAR_MORE))) if best else (0, 0)
    is_open = {
        CardVerdict.HARMFUL: low < -least,
        CardVerdict.DUD: low <= least and high >= -least,
        CardVerdict.FAIR: high > least and least_over <= 0,
        CardVerdict.TOO_STRONG: high > least and most_over > 0,
    }
    return {verdict for verdict in _RANK if is_open[verdict]}


def by_win_rate(win_rate: Estimate | None, decisive: float) -> set[CardVerdict]:
    """Below the threshold this rule has no say, which the lowest rank stands for."""
    low, high = _ends(win_rate)
    return {_RANK[-1] if end >= decisive else _RANK[0] for end in (low, high)}


def by_loss(lost: Estimate | None, least: float) -> set[CardVerdict]:
    """A card that one cannot do without is at least fair. Of any other this rule has no say."""
    return {CardVerdict.FAIR if end > least else _RANK[0] for end in _ends(lost)}


def possible(allowed: Iterable[Collection[CardVerdict]]) -> tuple[CardVerdict, ...]:
    """Return the verdicts that could be the highest of one from each collection."""
    found = {max(verdicts, key=_RANK.index) for verdicts in product(*allowed)}
    return tuple(verdict for verdict in CardVerdict if verdict in found)


def verdict_on(allowed: Allowed) -> Ruling:
    verdicts = possible(allowed.values())
    highest = max(verdicts, key=_RANK.index)
    if len(verdicts) > 1:
        return Ruling(
            CardVerdict.UNSETTLED, next(rule for rule in allowed if highest in allowed[rule]), verdicts
        )
    if highest is CardVerdict.DUD:
        return Ruling(highest, Ground.WINS_AND_POINTS)
    return Ruling(highest, next(rule for rule in allowed if allowed[rule] == {highest}))


def in_doubt(allowed: Allowed) -> list[Ground]:
    """Return the rules for which more races could change the verdict."""
    lowest = min(map(_RANK.index, possible(allowed.values())))
    return [ground for ground, verdicts in allowed.items() if max(map(_RANK.index, verdicts)) > lowest]


def for_the_box(by_size: Sequence[RatingsAtSize]) -> tuple[CardRating, ...]:
    """Give each card the highest of its verdicts. Its figures are those of the first size."""
    return tuple(
        _for_the_box({size.players: size.card(rating.card) for size in by_size})
        for rating in by_size[0].cards
    )


def _for_the_box(ratings: Mapping[int, CardRating]) -> CardRating:
    allowed = {
        players: rating.possible or _RANK if rating.verdict is CardVerdict.UNSETTLED else (rating.verdict,)
        for players, rating in ratings.items()
    }
    verdicts = possible(allowed.values())
    lowest = min(map(_RANK.index, verdicts))
    if len(verdicts) == 1:
        sizes = [players for players in ratings if allowed[players] == verdicts]
    else:
        sizes = [players for players in ratings if max(map(_RANK.index, allowed[players])) > lowest]
    decisive = ratings[sizes[0]]
    return replace(
        next(iter(ratings.values())),
        verdict=decisive.verdict,
        ground=decisive.ground,
        possible=verdicts if decisive.possible else (),
        holds_for=tuple(
            sorted(players for players in ratings if ratings[players].verdict is decisive.verdict)
        ),
    )
