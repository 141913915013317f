"""A rule set that is to be tried with people."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Counts, Findings, Setup, VariantRule
from reports.tables.tidy import Row, TidyTable
from reports.words.rules import box
from simulator.data_cards import OPERATIONS


@dataclass(frozen=True, kw_only=True)
class Kit(Findings):
    setup: Setup = field(metadata=INLINE)  # at the table size that is nearest to four
    printed: Setup  # the same edition and table, as they come
    decks_by_players: Counts  # for each table size that the kit serves
    whole_box: bool  # is printed, and not only what must be added
    paper: str
    operations: tuple[str, ...] = tuple(OPERATIONS)  # the steps that its variants may take; if unknown, all

    @property
    def to_print(self) -> dict[str, int]:
        at_hand = {} if self.whole_box else box(self.printed)
        return {card: max(copies - at_hand.get(card, 0), 0) for card, copies in box(self.setup).items()}

    @property
    def most_players(self) -> int:
        return max(self.decks_by_players)

    @property
    def variants(self) -> list[VariantRule]:
        return list(filter(is_in_play, self.setup.variants))

    def new_cards(self, *ways: str) -> dict[str, int]:
        """Return the copies of each new card in the box that is played in one of these ways."""
        settings = (setting for variant in self.variants for setting in variant.settings)
        return {card.knob: int(card.value) for card in settings if card.play in ways and card.value}


def is_own_python(variant: VariantRule) -> bool:
    """Return whether it is a designer's code, of which only the docstring says what it does."""
    return not variant.card and not variant.is_built_in


def is_in_play(variant: VariantRule) -> bool:
    """Return False for a card that has no copies in the box. A designer's code may act even so."""
    copies = [setting.value for setting in variant.settings if setting.play]
    return not copies or any(copies) or is_own_python(variant)


def make_tables(found: Kit) -> list[TidyTable]:
    old, new = box(found.printed), box(found.setup)
    cards: list[Row] = [
        {
            "card": card,
            "printed": old.get(card, 0),
            "wanted": new.get(card, 0),
            "to_print": found.to_print.get(card, 0),
            "to_take_out": max(old.get(card, 0) - new.get(card, 0), 0),
        }
        for card in old | new
    ]
    players = [f"Player {chair + 1}" for chair in range(found.most_players)]
    blank: Row = dict.fromkeys(["dealer", "minutes", *players])
    races = found.setup.count("season_length")
    sheet: list[Row] = [{"night": 1, "race": race + 1, **blank} for race in range(races)]
    return [TidyTable("cards", cards), TidyTable("score_sheet", sheet)]
