"""From rules, entrants and tallies to the parts that findings share. None of it needs numba."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from reports.findings.common import CardUse, Origin, Player, SeasonScores, Seat, Setup
from reports.findings.declared import glossary_of, rule_of
from reports.studies.simulate.findings import EntrantScores, Simulation
from simulator.execution.batch import Entrant
from simulator.rules import Rules
from simulator.stats import metrics
from simulator.stats.estimates import (
    RISK,
    Estimate,
    detail_mean,
    detail_rate,
    quantiles,
    rate,
    ratio,
)
from simulator.stats.metrics import Metric
from simulator.stats.tally import Tally, card_keys, entrant_key


def setup_of(rules: Rules) -> Setup:
    variants = tuple(map(rule_of, rules.variants))
    specs = {"variants": tuple(variant.spec for variant in variants)} if variants else {}
    return Setup(rules.as_dict() | specs, rules.cards_in_play(), variants)


def player_of(entrant: Entrant) -> Player:
    return Player(entrant.label, entrant.spec, entrant.parameters, entrant.by_habit)


def seats_of(tally: Tally, rules: Rules) -> tuple[Seat, ...]:
    """Give each seat's win rate, and its share of the finished races over a fair one."""
    seats = []
    for seat in range(rules.players):
        win_rate, share = (
            rate(ratio(tally, {f"seat_wins.{seat}": 1}, {of: 1})) for of in ("races", "finished")
        )
        seats.append(Seat(win_rate, share and share.times(rules.players)))
    return tuple(seats)


def cards_of(tally: Tally, rules: Rules) -> dict[str, CardUse]:
    """Among the kinds in play, "lap" counts every lap card that is laid, but only lap 1 where it is dealt."""
    cards = {}
    for card in metrics.cards_in_play(rules):
        _, laid, *by_dealt = card_keys(card)
        cards[card] = CardUse(detail_mean(tally, laid), tuple(detail_rate(tally, key) for key in by_dealt))
    return cards


def figures_by_seat_and_card(tally: Tally, rules: Rules) -> Iterator[tuple[str, int | str, Estimate | None]]:
    """Each with the name of its metric, and the seat or the card that it is of."""
    for place, seat in enumerate(seats_of(tally, rules), 1):
        yield "win_rate", place, seat.win_rate
        yield "over_fair_share", place, seat.over_fair_share
    for card, use in cards_of(tally, rules).items():
        yield "laid", card, use.laid
        for copies, win_rate in enumerate(use.win_rate_by_dealt):
            yield f"win_rate_dealt_{copies}", card, win_rate
    for name, score in quantiles("season_score", tally.totals[0]).items():
        yield name, "seasons", score


def in_order(counts: Counter[int]) -> dict[int, int]:
    return dict(sorted(counts.items()))


def simulation(
    origin: Origin,
    rules: Rules,
    players: Sequence[Player],
    tally: Tally,
    shown: Sequence[Metric],
    with_cards: bool = False,
) -> Simulation:
    """What a tally of one line-up shows, with these metrics."""
    figures = {metric.name: metric.formula(tally, rules, RISK) for metric in shown}
    figures |= quantiles("turns", tally.lengths)
    for name, turns in quantiles("turns_each", tally.lengths).items():
        figures[name] = turns.times(1 / rules.players) if turns else None
    return Simulation(
        origin=origin,
        games=tally["races"],
        seasons=tally["seasons"],
        setup=setup_of(rules),
        entrants=tuple(_scores(player, tally, place, shown) for place, player in enumerate(players)),
        seats=seats_of(tally, rules),
        metrics=figures,
        lengths=in_order(tally.lengths),
        cards=cards_of(tally, rules) if with_cards else None,
        glossary=glossary_of(shown),
    )


def _scores(player: Player, tally: Tally, place: int, shown: Iterable[Metric]) -> EntrantScores:
    wins, points = metrics.entrant_score(tally, place, "wins"), metrics.entrant_score(tally, place, "points")
    assert wins and points  # there is always one race
    p10, median, p90 = quantiles("season_score", tally.totals[place]).values()
    return EntrantScores(
        player=player,
        win_rate=wins,
        points=points,
        champion_rate=metrics.entrant_score(tally, place, "titles"),
        season_score=metrics.season_score(tally, place),
        seasons=SeasonScores(p10, median, p90, in_order(tally.totals[place])),
        metrics={
            metric.name: metric.by_entrant(tally, place)
            for metric in shown
            if metric.by_entrant
            and entrant_key(metric.name, place) in tally.detail  # an older tally may lack it
        },
    )
