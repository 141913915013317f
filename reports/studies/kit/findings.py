"""A rule set that is to be tried with people."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Setup
from reports.tables.tidy import Row, TidyTable
from reports.words.rules import box
from simulator.data_cards import OPERATIONS

_MOST_RACES = 24  # that fit on a page


@dataclass(frozen=True, kw_only=True)
class Kit(Findings):
    setup: Setup = field(metadata=INLINE)
    printed: Setup  # the same edition and table, as they come
    whole_box: bool  # is printed, and not only what must be added
    paper: str
    operations: tuple[str, ...] = tuple(OPERATIONS)  # the steps that its variants may take; if unknown, all

    @property
    def to_print(self) -> dict[str, int]:
        at_hand = {} if self.whole_box else box(self.printed)
        return {card: max(copies - at_hand.get(card, 0), 0) for card, copies in box(self.setup).items()}

    @property
    def races(self) -> int:
        """On the score sheet."""
        return min(max(self.setup.count("season_length"), 10), _MOST_RACES)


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
    blank: Row = dict.fromkeys(
        ["dealer", "minutes", *(f"Player {it + 1}" for it in range(found.setup.players))]
    )
    sheet: list[Row] = [{"night": 1, "race": race + 1, **blank} for race in range(found.races)]
    return [TidyTable("cards", cards), TidyTable("score_sheet", sheet)]
