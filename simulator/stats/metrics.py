"""Every metric, once: its name, unit and meaning, and how it comes from a tally."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from simulator.cards import NAMES, PITSTOP, WILD
from simulator.kernel.counters import HOLDINGS, LONG_RACE, SHORT_RACE, TITLE, WATCHED
from simulator.rules import Rules
from simulator.stats import estimates
from simulator.stats.estimates import RISK, Estimate, Ratio, ratio
from simulator.stats.tally import Tally

Formula = Callable[[Tally, Rules, float], Estimate | None]
CLEAR_CHAMPION = 0.75

# What an entrant is judged by: its counter, and what that is counted against.
SCORES = {
    "wins": ("wins", {"races": 1}),
    "titles": ("titles", {"seasons": TITLE}),
    "points": ("points", {"races": 1}),
}


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    unit: str  # "%" for a rate, "x" for a multiple, or else a plural noun
    matters: float  # the smallest change that players might notice
    meaning: str
    formula: Formula
    line_up: str = "equals"  # which line-up of a balance trial it is measured on


def _rate(counter: str, of: str, each_player: bool = False) -> Formula:
    def formula(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
        chances = rules.players if each_player else 1
        return estimates.rate(ratio(tally, {counter: 1}, {of: chances}), risk, chances)

    return formula


def _mean(counter: str, of: str, each_player: bool = False) -> Formula:
    return lambda tally, rules, risk: estimates.mean(
        ratio(tally, {counter: 1}, {of: rules.players if each_player else 1}), risk
    )


def _unfinished(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    return estimates.rate(ratio(tally, {"races": 1, "finished": -1}, {"races": 1}), risk)


def _seat_ratio(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    return estimates.best_over_worst(tally, [f"seat_wins.{seat}" for seat in range(rules.players)], risk)


def _skill(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    wins = entrant_score(tally, 0, "wins", risk)
    return wins and wins.times(rules.players)


def _wild_laps(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    return estimates.rate(ratio(tally, {"winners_wilds": 1}, {"finished": rules.laps}), risk, rules.laps)


def _played(card: int) -> Formula:
    rate = _rate(f"races_with.{WATCHED.index(card)}", "races")
    return lambda tally, rules, risk: rate(tally, rules, risk) if rules.in_play()[card] else None


def _least_played(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    """Bounds on every kind at once, since any of them could be the least."""
    kinds = [rate for card in WATCHED if (rate := _played(card)(tally, rules, risk / len(WATCHED)))]
    value, low, high = (None if None in column else min(column) for column in zip(*kinds, strict=True))
    return Estimate(value or 0.0, low, high)


def _handicap(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    rivals = rules.players - 1
    lead = {"wins.0": -rivals} | {f"wins.{rival}": 1 for rival in range(1, rules.players)}
    # Against equals a player would win the table's average, so this is that less what it did win.
    return estimates.mean(ratio(tally, lead, {"races": rules.players}), risk)


def _races_to_tell(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    seasons = tally["seasons"]
    shares = [
        tally.titles_after[races] / TITLE / max(seasons, 1) for races in range(1, rules.season_length + 1)
    ]
    rates = [estimates.rate(Ratio(share, 0.0, seasons, seasons), risk) for share in shares]

    def first_to_reach(bound: int) -> int | None:
        bounds = (rate and rate[bound] for rate in rates)
        return next((races for races, at in enumerate(bounds, 1) if at and at >= CLEAR_CHAMPION), None)

    value = first_to_reach(0)
    return None if value is None else Estimate(value, first_to_reach(2), first_to_reach(1))


def _card_name(card: int) -> str:
    return "lap" if card == 1 else NAMES[card]


# fmt: off
_ALL = [
    Metric("turns", "turns a race", "turns", 1.0,
           "Turns in a finished race, everybody's counted.", _mean("turns", "finished")),
    Metric("turns_each", "turns each", "turns", 0.2,
           "Turns in a finished race, divided by the players.", _mean("turns", "finished", True)),
    Metric("short_races", "very short races", "%", 0.02,
           f"Finished races of at most {SHORT_RACE} turns each.", _rate("short_races", "finished")),
    Metric("long_races", "very long races", "%", 0.02,
           f"Finished races of more than {LONG_RACE} turns each.", _rate("long_races", "finished")),
    Metric("unfinished_rate", "unfinished races", "%", 0.001,
           "Races with no winner after max_turns.", _unfinished),
    Metric("seat_ratio", "best seat over worst", "x", 0.05,
           "The wins of the seat that wins most, over those of the seat that wins least.", _seat_ratio),
    Metric("dead_heat_rate", "dead heats", "%", 0.02,
           "Races in which several players finish, under finish_round.", _rate("dead_heats", "races")),
    Metric("skill", "reward for skill", "x", 0.05,
           "The win rate of one strong player among casual ones, over a fair share.", _skill, "skill"),
    Metric("wild_laps", "winner's laps on WILDs", "%", 0.02,
           "The share of the winner's laps that were WILDs.", _wild_laps),
    Metric("least_played", "use of the rarest card", "%", 0.05,
           "Of the kinds of card in play, the lowest share of races in which one is laid.", _least_played),
    *(
        Metric(f"{_card_name(card).lower()}_played", f"races with {_card_name(card)} laid", "%", 0.05,
               f"Races in which somebody lays at least one {_card_name(card)} card.", _played(card))
        for card in WATCHED
    ),
    *(
        Metric(f"{NAMES[card].lower()}_worth", f"cost of shunning {NAMES[card]}", "%", 0.01,
               f"The win rate that a strong player loses among its equals by never playing {NAMES[card]}.",
               _handicap, f"no_{NAMES[card].lower()}")
        for card in (WILD, PITSTOP)
    ),
    Metric("lead_changes", "lead changes", "changes", 0.1,
           "Times in a finished race that a player passes the leader.", _mean("lead_changes", "finished")),
    Metric("comebacks", "comebacks", "%", 0.02,
           "Finished races whose winner trailed after half of the turns.", _rate("comebacks", "finished")),
    Metric("margin", "winning margin", "cards", 0.25,
           "Track cards that the runner-up still had to lay.", _mean("margin", "finished")),
    Metric("last_burst", "winner's last burst", "cards", 0.25,
           "Track cards laid in the winning turn.", _mean("last_burst", "finished")),
    Metric("never_started", "players who never start", "%", 0.01,
           "Players who have not laid START when the race ends.", _rate("never_started", "races", True)),
    Metric("turns_in_pit", "turns stuck in the pit", "turns", 0.1,
           "Turns that a player ends still pitted, in one race.", _mean("turns_in_pit", "races", True)),
    Metric("pitted_at_flag", "players pitted at the flag", "%", 0.01,
           "Players in the pit when the race ends.", _rate("pitted_at_flag", "races", True)),
    Metric("negative_seasons", "negative seasons", "%", 0.01,
           "Players whose season total is below zero.", _rate("negative_totals", "seasons", True)),
    Metric("tie_rate", "tied titles", "%", 0.01,
           "Seasons in which several players share the title.", _rate("ties", "seasons")),
    Metric("races_to_tell", "races to find the best player", "races", 1.0,
           "The shortest season in which one strong player among casual ones is champion three times in "
           "four; not reached if 100 races are too few.", _races_to_tell, "long_season"),
]
# fmt: on
METRICS = {metric.name: metric for metric in _ALL}
ALWAYS_COUNTED = (
    "turns",
    "turns_each",
    "unfinished_rate",
    "seat_ratio",
    "dead_heat_rate",
    "negative_seasons",
    "tie_rate",
)
STALLING = 0.01  # of races unfinished: above this, outputs lead with a warning


def score_interval(figure: Ratio | None, by: str, risk: float = RISK) -> Estimate | None:
    if by == "points":
        return estimates.mean(figure, risk)
    return estimates.rate(figure, risk, TITLE if by == "titles" else 1)


def entrant_score(tally: Tally, entrant: int, by: str, risk: float = RISK) -> Estimate | None:
    counter, under = SCORES[by]
    return score_interval(ratio(tally, {f"{counter}.{entrant}": 1}, under), by, risk)


def season_score(tally: Tally, entrant: int) -> Estimate | None:
    return estimates.mean(estimates.average(tally.totals[entrant]))


def seat_figures(tally: Tally, rules: Rules, risk: float = RISK) -> list[dict[str, Any]]:
    """Each seat's win rate, and its share of the finished races over a fair one."""
    seats = []
    for seat in range(rules.players):
        share = _rate(f"seat_wins.{seat}", "finished")(tally, rules, risk)
        win_rate = _rate(f"seat_wins.{seat}", "races")(tally, rules, risk)
        seats.append({"win_rate": win_rate, "over_fair_share": share and share.times(rules.players)})
    return seats


def card_figures(tally: Tally, rules: Rules, risk: float = RISK) -> dict[str, Any]:
    """For each kind in play: copies laid in a race, and the win rate by the copies that were dealt.

    "lap" counts every lap card that is laid, and the copies of lap 1 that are dealt.
    """
    figures = {}
    for place, card in enumerate(WATCHED):
        if rules.in_play()[card]:
            holdings = range(place * HOLDINGS, (place + 1) * HOLDINGS)
            luck = [_rate(f"wins_holding.{n}", f"hands_holding.{n}")(tally, rules, risk) for n in holdings]
            laid = _mean(f"cards_played.{place}", "races")(tally, rules, risk)
            figures[_card_name(card)] = {"laid": laid, "win_rate_by_dealt": luck}
    return figures
