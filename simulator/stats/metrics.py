"""The metrics that a study has: each one's name, unit and meaning, and how it comes from a tally.

Those that are one value a race or a player are declared in `race_metrics`, or by a user.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from simulator.cards import EXIT, KINDS, PITSTOP, WILD
from simulator.errors import PitstopError
from simulator.kernel.counters import TITLE
from simulator.rules import Rules
from simulator.stats import estimates
from simulator.stats.declaring import Declaration, declaration_of
from simulator.stats.estimates import RISK, Estimate, Ratio, detail_mean, detail_rate, ratio
from simulator.stats.race_metrics import RACE_METRICS
from simulator.stats.tally import SEAT_LUCK, Tally, card_keys, entrant_key, watched_cards
from simulator.turns import TURN_SECONDS
from simulator.values import key_of
from simulator.variants import LARGEST_HAND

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
    card: str | None = None  # that it is about
    aspect: str | None = None  # of that card: "played", "worth" or "title_worth"
    is_of_seasons: bool = False  # it means nothing for players who ignore the standings
    by_entrant: Callable[[Tally, int], Estimate | None] | None = None
    own: bool = False  # it is the user's

    @property
    def forbidden_card(self) -> str | None:
        """To the first entrant of its line-up."""
        return None if self.aspect == "played" else self.card

    @property
    def is_of_skill(self) -> bool:
        """Whether it is measured on one strong player among casual ones."""
        return self.line_up in ("skill", "long_season")

    @property
    def for_titles(self) -> "Metric":
        """As it is measured for those who play for the title: their skill is in titles, not in races."""
        return replace(self, formula=_skill("titles")) if self.line_up == "skill" else self


Metrics = Mapping[str, Metric]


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


def _seat_luck(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    """The kernel counts the luckiest player's share of the two players' titles. Its odds are their ratio."""
    share = detail_rate(tally, SEAT_LUCK, risk, TITLE**2)
    if share is None or share.value == 1:
        return None
    low, high = (None if bound is None or bound == 1 else bound / (1 - bound) for bound in share[1:])
    return Estimate(share.value / (1 - share.value), low, high)


def _skill(by: str) -> Formula:
    def formula(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
        share = entrant_score(tally, 0, by, risk)
        return share and share.times(rules.players)

    return formula


def _minutes(turn_seconds: float) -> Metric:
    def formula(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
        turns = _mean("turns", "finished")(tally, rules, risk)
        return turns and turns.times(turn_seconds / 60)

    label = f"minutes at {turn_seconds:g} s a turn"
    meaning = f"The length of a finished race, if a turn takes {turn_seconds:g} seconds (turn_seconds)."
    return Metric("minutes", label, "minutes", turn_seconds / 60, meaning, formula)


def _declared(it: Declaration) -> Metric:
    def estimate(tally: Tally, key: str, risk: float, cases_a_race: int) -> Estimate | None:
        return (
            detail_rate(tally, key, risk, cases_a_race) if it.unit == "%" else detail_mean(tally, key, risk)
        )

    def formula(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
        return estimate(tally, it.name, risk, rules.players if it.per == "player" else 1)

    def of_entrant(tally: Tally, entrant: int) -> Estimate | None:
        return estimate(tally, entrant_key(it.name, entrant), RISK, 1)

    by_entrant = of_entrant if it.per == "player" else None
    return Metric(it.name, it.label, it.unit, it.matters, it.meaning, formula, by_entrant=by_entrant)


def cards_in_play(rules: Rules) -> dict[str, int]:
    """Those of the watched kinds that there are copies of. Lap 1 stands for all the laps."""
    copies = rules.in_play()
    copies[1] = sum(copies[1 : rules.laps + 1])
    return {name: card for name, card in watched_cards(rules).items() if copies[card]}


def _played(card: str) -> Formula:
    def formula(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
        blanks = [rules.card_names()[number] for number, it in rules.new_cards().items() if it.play == "none"]
        if card not in cards_in_play(rules) or card in blanks:
            return None
        return detail_rate(tally, card_keys(card)[0], risk)

    return formula


def _least_played(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    """Bounds on every kind at once, since any of them could be the least."""
    cards = watched_cards(rules)
    kinds = [rate for card in cards if (rate := _played(card)(tally, rules, risk / len(cards)))]
    value, low, high = (None if None in column else min(column) for column in zip(*kinds, strict=True))
    return Estimate(value or 0.0, low, high)


def _handicap(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    rivals = rules.players - 1
    lead = {"wins.0": -rivals} | {f"wins.{rival}": 1 for rival in range(1, rules.players)}
    # Against equals a player would win the table's average, so this is that less what it did win.
    return estimates.mean(ratio(tally, lead, {"races": rules.players}), risk)


def _title_handicap(tally: Tally, rules: Rules, risk: float) -> Estimate | None:
    if not (titles := entrant_score(tally, 0, "titles", risk)):
        return None
    return estimates.difference(Estimate(*[1 / rules.players] * 3), titles)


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


def _card_metrics(card: str, number: int) -> Iterable[Metric]:
    key = key_of(card)
    meaning = f"Races in which somebody lays at least one {card} card."
    label = f"races with {card} laid"
    yield Metric(f"{key}_played", label, "%", 0.05, meaning, _played(card), card=card, aspect="played")
    if number not in (WILD, PITSTOP, EXIT) and number < KINDS:  # nobody can win without the others
        return
    meaning = f"The win rate that a player loses among equals by never playing {card}."
    label = f"wins lost by never playing {card}"
    yield Metric(f"{key}_worth", label, "%", 0.01, meaning, _handicap, f"no_{key}", card, "worth")
    meaning = f"The share of titles that a player loses among equals by never playing {card}."
    label = f"titles lost by never playing {card}"
    facts = label, "%", 0.02, meaning, _title_handicap, f"no_{key}", card, "title_worth"
    yield Metric(f"{key}_title_worth", *facts, is_of_seasons=True)


# fmt: off
_OF_SEASONS_AND_TABLES = [
    Metric("turns", "turns a race", "turns", 1.0,
           "Turns in a finished race, everybody's counted.", _mean("turns", "finished")),
    Metric("turns_each", "turns each", "turns", 0.2,
           "Turns in a finished race, divided by the players.", _mean("turns", "finished", True)),
    Metric("unfinished_rate", "unfinished races", "%", 0.001,
           "Races with no winner after max_turns.", _unfinished),
    Metric("seat_ratio", "best seat over worst", "x", 0.05,
           "The wins of the seat that wins most, over those of the seat that wins least.", _seat_ratio),
    Metric("dead_heat_rate", "dead heats", "%", 0.02,
           "Races in which several players finish, under finish_round.", _rate("dead_heats", "races")),
    Metric("skill", "reward for skill", "x", 0.05,
           "The wins of one strong player among casual ones, over a fair share. For a player who plays for "
           "the season, it is the titles.", _skill("wins"), "skill"),
    Metric("least_played", "use of the rarest card", "%", 0.05,
           "Of the kinds of card in play, the lowest share of races in which one is laid.", _least_played),
    Metric("negative_seasons", "negative seasons", "%", 0.01,
           "Players whose season total is below zero.", _rate("negative_totals", "seasons", True),
           is_of_seasons=True),
    Metric("tie_rate", "tied titles", "%", 0.01,
           "Seasons in which several players share the title.", _rate("ties", "seasons"),
           is_of_seasons=True),
    Metric(SEAT_LUCK, "luck of the seats in titles", "x", 0.05,
           "The titles of the player who draws the earliest seats of a season, over those of the player who "
           "draws the latest. It is 1 where seats do not matter.", _seat_luck, is_of_seasons=True),
    Metric("races_to_tell", "races to find the best player", "races", 1.0,
           "The shortest season in which one strong player among casual ones is champion three times in "
           "four; not reached if 100 races are too few.", _races_to_tell, "long_season"),
]
_FULL_HANDS = Metric("full_hands", "races with a full hand", "%", 0.01,
                     f"Races in which a hand met its cap of {LARGEST_HAND} cards, and missed a card that a "
                     "variant would have given.", _rate("full_hands", "races"))
# fmt: on


def metrics_for(
    rule_sets: Sequence[Rules], own: Iterable[Declaration] = (), turn_seconds: float = TURN_SECONDS
) -> dict[str, Metric]:
    """All that any of these rule sets has. Under rules that lack a card, its metrics have no figure."""
    varied = any(rules.variants for rules in rule_sets)
    cards = {name: card for rules in rule_sets for name, card in watched_cards(rules).items()}
    found: dict[str, Metric] = {}
    for each in (
        *_OF_SEASONS_AND_TABLES,
        _minutes(turn_seconds),
        *map(_declared, map(declaration_of, RACE_METRICS)),
        *([_FULL_HANDS] if varied else []),
        *(metric for card, number in cards.items() for metric in _card_metrics(card, number)),
        *(replace(_declared(each), own=True) for each in own),
    ):
        if each.name in found:
            yours = f"the card {each.card}" if each.card else "yours"
            raise PitstopError(f"There is already a metric called {each.name}: give {yours} another name.")
        found[each.name] = each
    return found


METRICS = metrics_for([Rules.of()])  # of the printed game
ALWAYS_COUNTED = (
    "turns",
    "turns_each",
    "unfinished_rate",
    "seat_ratio",
    "dead_heat_rate",
    "negative_seasons",
    "tie_rate",
    "minutes",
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
