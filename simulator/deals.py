"""A deal that is chosen, to see a card at work."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from numbers import Integral
from typing import Any

from simulator.cards import ALL_KINDS, KINDS, NAMES
from simulator.errors import PitstopError, did_you_mean, for_option
from simulator.rules import Rules
from simulator.values import Option, folded, items_of, legible, refusal

_NO_CARD = "-"  # for a hand that is all left to chance


@dataclass(frozen=True)
class CardList:
    """Read as text, since only the rules know which names are cards."""

    expects = "cards by name, such as START,1,WILD"

    def read(self, raw: Any) -> str:
        names = []
        for card in items_of(raw):
            if not isinstance(card, str) and not (isinstance(card, Integral) and 0 <= int(card) < ALL_KINDS):
                raise refusal(card, self)
            # Only the rules know the name of a new card, so it goes by its number until then.
            names.append(
                legible(card) if isinstance(card, str) else NAMES[card] if card < KINDS else f"#{card}"
            )
        return ",".join(names).strip() or _NO_CARD


@dataclass(frozen=True)
class Hands:
    expects = 'a hand for each seat, such as "START,1,WILD; PITSTOP"'

    def read(self, raw: Any) -> str:
        return ";".join(map(CardList().read, items_of(raw)))


HANDS = Option(
    "hands",
    None,
    Hands(),
    'Cards to deal, seat by seat, such as "START,1,WILD; PITSTOP". The rest is dealt at random.',
    "CARDS",
)
STOCK = Option("stock", None, CardList(), "The top cards of the stock, from the first turn's draw.", "CARDS")


def arranged_box(
    rules: Rules, hands: str | None, stock: str | None, seed: int, race: int
) -> list[int] | None:
    """Every card in play, the one that is dealt first coming last. None if nothing is chosen."""
    if hands is None and stock is None:
        return None
    with for_option("hands"):
        chosen = [_cards_in(hand, rules) for hand in (hands or "").rstrip("; ").split(";")]
        if len(chosen) > rules.players:
            raise PitstopError(f"hands: {len(chosen)} are given, for {rules.players} players. Give fewer.")
    sizes, top = rules.dealt(), _cards_in(stock or "", rules)
    places: list[int | None] = []
    for seat, (size, hand) in enumerate(zip(sizes, [*chosen, *[[]] * rules.players], strict=False), 1):
        if len(hand) > size:
            raise PitstopError(
                f"hands: seat {seat} is dealt {size} cards, and {len(hand)} are named. Name fewer, or raise "
                "hand_size or opening_hands."
            )
        places += [*hand, *[None] * (size - len(hand))]
    places += [None, *top]  # the upturned card comes between
    left = Counter(dict(enumerate(rules.in_play())))
    left.subtract(card for card in places if card is not None)
    for card in -left:
        copies, name = rules.in_play()[card], rules.card_names()[card]
        raise PitstopError(f"The deal names {copies - left[card]} of {name}, and {copies} are in play.")
    if len(places) > sum(rules.in_play()):
        raise PitstopError("stock: it names so many cards that too few are left for the deal. Name fewer.")
    rest = list(left.elements())
    order = sorted(range(len(rest)), key=lambda place: sha256(f"{seed}/{race}/{place}".encode()).digest())
    shuffled = (rest[place] for place in order)
    return [*(next(shuffled) if card is None else card for card in places), *shuffled][::-1]


def _cards_in(text: str, rules: Rules) -> list[int]:
    """Commas or spaces part the names, so of those that have a space in them, the longest is taken."""
    known = {folded(name): card for card, name in enumerate(rules.card_names())}
    known |= {f"#{card}": card for card in rules.new_cards()}
    known["exit_pit"] = known["exit"]
    cards = []
    for part in re.split(",", text):
        words: Sequence[str] = [word for word in part.split() if word != _NO_CARD]
        while words:
            ends = [end for end in range(len(words), 0, -1) if folded(" ".join(words[:end])) in known]
            if not ends:
                hint = did_you_mean(words[0], rules.cards_in_play())
                raise PitstopError(f"There is no card '{words[0][:30]}' to deal. {hint}")
            cards.append(known[folded(" ".join(words[: ends[0]]))])
            words = words[ends[0] :]
    return cards
