"""A verdict on each card in play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from reports.findings.common import IF_SET, INLINE, Findings
from reports.findings.evidence import Change, Evidence
from reports.tables.tidy import Measured, Row, TidyTable, glossary_table
from simulator.stats.estimates import Estimate


class CardVerdict(StrEnum):
    HARMFUL = "harmful"
    DUD = "dud"
    FAIR = "fair"
    TOO_STRONG = "too strong"
    UNSETTLED = "unsettled"


class Ground(StrEnum):
    """The rule that decided a verdict, or that left it open."""

    DECIDES = "decides the race"
    WINS = "wins"
    LATER = "wins when drawn later"
    AT_ONCE = "wins when played at once"
    POINTS = "points"
    POINTS_LATER = "points when drawn later"
    WINS_LOST = "wins lost by never playing it"
    TITLES_LOST = "titles lost by never playing it"
    WINS_AND_POINTS = "wins and points"  # of a dud
    STALLS = "races stall"
    NOT_LEARNT = "not learnt"
    NOT_TRAINED = "not practised"  # so its players may only have missed what it is good for
    NO_SEASON = "no season players"  # have tried it, and they might have a use for it

    @property
    def is_in_points(self) -> bool:
        return self in (Ground.POINTS, Ground.POINTS_LATER)

    @property
    def unit(self) -> str:
        return "points" if self.is_in_points else "titles" if self is Ground.TITLES_LOST else "wins"

    @property
    def is_a_loss(self) -> bool:
        return self in (Ground.WINS_LOST, Ground.TITLES_LOST)


@dataclass(frozen=True, kw_only=True)
class Thresholds:
    least_wins: float  # that count as more than a blank, or less
    least_points: float
    least_titles: float | None = None  # None if titles were not judged
    far_more: float  # times the best printed card's worth
    decisive: float  # the holder's win rate

    def least(self, ground: Ground) -> float:
        if ground is Ground.TITLES_LOST:
            assert self.least_titles is not None
            return self.least_titles
        return self.least_points if ground.is_in_points else self.least_wins


@dataclass(frozen=True, kw_only=True)
class CardRating:
    """Of one copy in the opening hand. A gain is over a blank in its place."""

    card: str
    verdict: CardVerdict
    worth: Estimate  # the gain in the share of races won
    ground: Ground
    possible: tuple[CardVerdict, ...]  # of an unsettled card, if anything is known
    holds_for: tuple[int, ...] = field(default=(), metadata=IF_SET)  # the sizes that have the box's verdict
    play: str | None  # None for a printed card
    copies: int  # in play
    games: int
    win_rate: Estimate | None  # of its holder
    points: Estimate  # the gain in its holder's points for a race
    lead: Estimate  # the same, less the gain of the average rival
    use: Estimate | None  # of the races in which its holder could have played it
    choice: Estimate | None = None  # the share of races lost by playing it at the first chance
    worth_later: Estimate  # as one of the first draws
    lead_later: Estimate | None  # the same, where a variant changes points
    worth_at_once: Estimate | None = None  # to a holder who plays it at the first chance
    worth_alone: Estimate | None  # with blanks for the other new cards
    wins_lost: Estimate | None = None  # by never playing any copy: the card's `*_worth` metric
    titles_lost: Estimate | None = None  # the same for a season player: its `*_title_worth`
    numbers: Mapping[str, int]  # on a data card, which make it stronger as they rise

    @property
    def is_a_close_call(self) -> bool:
        """Say whether more races could settle it."""
        return bool(self.possible) and self.ground not in (Ground.NOT_TRAINED, Ground.NO_SEASON)

    def judged_by(self, ground: Ground) -> Estimate:
        figures = {
            Ground.LATER: self.worth_later,
            Ground.AT_ONCE: self.worth_at_once,
            Ground.POINTS: self.lead,
            Ground.POINTS_LATER: self.lead_later,
            Ground.WINS_LOST: self.wins_lost,
            Ground.TITLES_LOST: self.titles_lost,
        }
        return figures.get(ground) or self.worth


@dataclass(frozen=True, kw_only=True)
class RatingsAtSize:
    players: int
    thresholds: Thresholds
    best_printed: Mapping[str, str]  # by ground
    cards: tuple[CardRating, ...]

    def card(self, name: str) -> CardRating:
        return next(rating for rating in self.cards if rating.card == name)

    def pays_only_together(self, name: str) -> bool:
        """Say whether its worth in wins is sure, and surely goes with the other new cards."""
        rating = self.card(name)
        alone = rating.worth_alone and rating.worth_alone.high
        return alone is not None and alone <= self.thresholds.least_wins < (rating.worth.low or 0)


@dataclass(frozen=True, kw_only=True)
class Ratings(Findings):
    cards: tuple[CardRating, ...]  # with the verdict for the box, and the figures of the usual size
    thresholds: Thresholds  # at that size
    early_draws: int  # among which a card comes that is drawn later
    by_size: tuple[RatingsAtSize, ...]  # the usual one first
    evidence: Evidence = field(metadata=INLINE)
    # What a result of an earlier format held and this one has no place for, as it was written.
    earlier: Mapping[str, Any] = field(default_factory=dict, metadata=IF_SET)

    @property
    def new_cards(self) -> list[CardRating]:
        return [rating for rating in self.cards if rating.play]

    def card(self, name: str) -> CardRating:
        return next(rating for rating in self.cards if rating.card == name)

    def deciding_size(self, name: str) -> RatingsAtSize:
        """Find the size nearest to the usual one that gave a card its verdict for the box."""
        box = self.card(name)
        return next(
            size
            for size in self.by_size
            if (size.card(name).verdict, size.card(name).ground) == (box.verdict, box.ground)
        )

    def changes_from_blanks(self, name: str) -> list[Change]:
        blanks = [rule_set.name for rule_set in self.evidence.rule_sets if rule_set.blanks_for == (name,)]
        return [change for change in self.evidence.changes if change.before in blanks]


def make_tables(found: Ratings) -> list[TidyTable]:
    usual = found.by_size[0]
    cards = [
        _row(usual, rating) | {"holds_for": ",".join(map(str, rating.holds_for))} for rating in found.cards
    ]
    no_effect: Row = dict.fromkeys(("card", "players", "play", "metric_id"))
    no_effect |= dict.fromkeys(("value", "with_blanks", "effect"), Measured(None))
    return [
        TidyTable("cards", cards),
        TidyTable("sizes", [_row(size, rating) for size in found.by_size for rating in size.cards]),
        TidyTable(
            "effects", [row for rating in found.cards for row in _effects(found, rating.card)], no_effect
        ),
        glossary_table(found.evidence.glossary),
    ]


def _row(size: RatingsAtSize, rating: CardRating) -> Row:
    return {
        "card": rating.card,
        "verdict": rating.verdict,
        "players": size.players,
        "worth": Measured(rating.worth, "%", signed=True),
        "points": Measured(rating.points, signed=True),
        "lead": Measured(rating.lead, signed=True),
        "use": Measured(rating.use, "%"),
        "choice": Measured(rating.choice, "%", signed=True),
        "win_rate": Measured(rating.win_rate, "%"),
        "worth_later": Measured(rating.worth_later, "%", signed=True),
        "lead_later": Measured(rating.lead_later, signed=True),
        "worth_at_once": Measured(rating.worth_at_once, "%", signed=True),
        "worth_alone": Measured(rating.worth_alone, "%", signed=True),
        "wins_lost": Measured(rating.wins_lost, "%", signed=True),
        "titles_lost": Measured(rating.titles_lost, "%", signed=True),
        "only_together": size.pays_only_together(rating.card),
        "ground": rating.ground,
        "new": bool(rating.play),
        "copies": rating.copies,
        "games": rating.games,
    }


def _effects(found: Ratings, card: str) -> Iterator[Row]:
    """Yield each target with the card, with blanks in its place, and the difference."""
    evidence = found.evidence
    for change in found.changes_from_blanks(card):
        for effect in change.effects:
            value = evidence.figure(change.after, change.group, effect.metric)
            with_blanks = evidence.figure(change.before, change.group, effect.metric)
            if value and value.status and with_blanks:
                yield {
                    "card": card,
                    "players": change.group.players,
                    "play": change.group.play,
                    "metric_id": effect.metric,
                    "value": Measured(value.estimate),
                    "with_blanks": Measured(with_blanks.estimate),
                    "effect": Measured(effect.change),
                }
