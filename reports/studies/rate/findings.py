"""A verdict on each card in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from reports.findings.trials import Blanks, Conditions, TrialFigures
from reports.tables.trials import NOT_AGAINST_BLANKS, against_blanks

from reports.findings.common import IF_SET, INLINE, Findings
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
    WINS_AND_POINTS = "wins and points"  # of a dud
    STALLS = "races stall"
    NOT_LEARNT = "not learnt"
    NOT_PRACTISED = "not practised"  # so its players may only have missed what it is good for

    @property
    def is_in_points(self) -> bool:
        return self in (Ground.POINTS, Ground.POINTS_LATER)


@dataclass(frozen=True, kw_only=True)
class Thresholds:
    least_wins: float  # that count as more than a blank, or less
    least_points: float
    far_more: float  # times the best printed card's worth
    decisive: float  # the holder's win rate


@dataclass(frozen=True, kw_only=True)
class CardRating:
    """Of one copy in the opening hand. A gain is over a blank in its place."""

    card: str
    verdict: CardVerdict
    worth: Estimate  # the gain in the share of races won
    ground: Ground
    possible: tuple[CardVerdict, ...]  # where a figure is too near a threshold
    play: str | None  # None for a printed card
    copies: int  # in play
    games: int
    win_rate: Estimate | None  # of its holder
    points: Estimate  # the gain in its holder's points for a race
    lead: Estimate  # the same, less the gain of the average rival
    use: Estimate | None  # of the races in which its holder could have played it
    choice: Estimate | None  # the share of races lost by playing it at the first chance
    worth_later: Estimate  # as one of the first draws
    lead_later: Estimate | None  # the same, where a variant changes points
    worth_at_once: Estimate | None  # to a holder who plays it at the first chance
    worth_alone: Estimate | None  # with blanks for the other new cards
    numbers: Mapping[str, int]  # on a data card, which make it stronger as they rise
    blanks: Blanks | None = field(default=None, metadata=IF_SET)  # for all its copies

    def judged_by(self, ground: Ground) -> Estimate:
        figures = {
            Ground.LATER: self.worth_later,
            Ground.AT_ONCE: self.worth_at_once,
            Ground.POINTS: self.lead,
            Ground.POINTS_LATER: self.lead_later,
        }
        return figures.get(ground) or self.worth


@dataclass(frozen=True, kw_only=True)
class Ratings(Findings):
    cards: tuple[CardRating, ...]
    best_printed: Mapping[str, str]  # by ground
    thresholds: Thresholds
    early_draws: int  # among which a card comes that is drawn later
    terms: Conditions = field(metadata=INLINE)
    trial: TrialFigures

    @property
    def new_cards(self) -> list[CardRating]:
        return [each for each in self.cards if each.play]

    def card(self, name: str) -> CardRating:
        return next(each for each in self.cards if each.card == name)

    def pays_only_together(self, rating: CardRating) -> bool:
        """Its worth in wins is sure, and surely goes with the other new cards."""
        alone, least = rating.worth_alone, self.thresholds.least_wins
        return bool(alone and alone.high is not None and alone.high <= least < (rating.worth.low or 0))


def make_tables(found: Ratings) -> list[TidyTable]:
    cards: list[Row] = [
        {
            "card": each.card,
            "verdict": each.verdict,
            "worth": Measured(each.worth, "%", signed=True),
            "points": Measured(each.points, signed=True),
            "lead": Measured(each.lead, signed=True),
            "use": Measured(each.use, "%"),
            "choice": Measured(each.choice, "%", signed=True),
            "win_rate": Measured(each.win_rate, "%"),
            "worth_later": Measured(each.worth_later, "%", signed=True),
            "lead_later": Measured(each.lead_later, signed=True),
            "worth_at_once": Measured(each.worth_at_once, "%", signed=True),
            "worth_alone": Measured(each.worth_alone, "%", signed=True),
            "only_together": found.pays_only_together(each),
            "ground": each.ground,
            "new": bool(each.play),
            "copies": each.copies,
            "games": each.games,
        }
        for each in found.cards
    ]
    effects = [
        {"card": each.card} | row
        for each in found.cards
        for row in against_blanks(found.terms, found.trial, each.blanks)
    ]
    return [
        TidyTable("cards", cards),
        TidyTable("effects", effects, {"card": None} | NOT_AGAINST_BLANKS),
        glossary_table(found.terms.glossary),
    ]
