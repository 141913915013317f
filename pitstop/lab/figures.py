"""From rules, entrants and tallies to the parts that findings share. None of it needs numba."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from reports.findings.common import CardUse, Origin, Player, SeasonScores, Seat, Setup
from reports.findings.declared import glossary_of, rule_of
from reports.studies.simulate.findings import EntrantScores, Simulation
from simulator.rules import Rules
from simulator.stats import metrics
from simulator.stats.estimates import RISK, Estimate, quantile, quantiles
from simulator.stats.metrics import Metric
from simulator.stats.tally import Tally, entrant_key

if TYPE_CHECKING:
    from simulator.execution.batch import Entrant


def setup_of(rules: Rules) -> Setup:
    variants = tuple(map(rule_of, rules.variants))
    specs = {"variants": tuple(each.spec for each in variants)} if variants else {}
    return Setup(rules.as_dict() | specs, rules.cards_in_play(), variants)


def player_of(entrant: "Entrant") -> Player:
    return Player(entrant.label, entrant.spec, entrant.parameters, entrant.by_habit)


def seats_of(tally: Tally, rules: Rules, risk: float = RISK) -> tuple[Seat, ...]:
    return tuple(Seat(**seat) for seat in metrics.seat_figures(tally, rules, risk))


def cards_of(tally: Tally, rules: Rules, risk: float = RISK) -> dict[str, CardUse]:
    cards = metrics.card_figures(tally, rules, risk)
    return {name: CardUse(card["laid"], tuple(card["win_rate_by_dealt"])) for name, card in cards.items()}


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


def season_scores(totals: Sequence[Counter[int]]) -> SeasonScores:
    """Of one entrant, or of several equals. Intervals need independent seasons, so go by the first one's."""
    p10, median, p90 = (quantile(totals[0], share) for share in (0.1, 0.5, 0.9))
    return SeasonScores(p10, median, p90, in_order(sum(totals, Counter())))


def simulation(
    origin: Origin,
    rules: Rules,
    players: Sequence[Player],
    tally: Tally,
    shown: Sequence[Metric],
    with_cards: bool = False,
) -> Simulation:
    """What a tally of one line-up shows, with these metrics."""
    figures = {each.name: each.formula(tally, rules, RISK) for each in shown}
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
    return EntrantScores(
        player=player,
        win_rate=wins,
        points=points,
        champion_rate=metrics.entrant_score(tally, place, "titles"),
        season_score=metrics.season_score(tally, place),
        seasons=season_scores([tally.totals[place]]),
        metrics={
            each.name: each.by_entrant(tally, place)
            for each in shown
            if each.by_entrant and entrant_key(each.name, place) in tally.detail  # an older tally may lack it
        },
    )
