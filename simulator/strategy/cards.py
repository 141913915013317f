"""`Cards`: a handful of cards, as a strategy handles them."""

from collections.abc import Iterator
from numbers import Integral
from typing import Any

from numba import int64, types

from simulator.cards import KINDS, NAMES
from simulator.compiler.expose import IterableWord, allow_constants, expose, iterate_by, unwrap
from simulator.compiler.jit import allocating, compiled_as, inlined
from simulator.kernel import bits


class Cards:
    """Up to 15 cards, in card order: `Cards(3, WILD, 5)`, or from a list. Like a tuple, it never changes."""

    __slots__ = ("_inner",)

    def __init__(self, *cards: Any) -> None:
        self._inner = hand_in(cards[0]) if len(cards) == 1 else hand_of(cards)

    def count(self, card: int) -> int:
        """How many copies of a card there are."""
        return bits.count(unwrap(self), checked(card))

    def between(self, first: int, last: int) -> "Cards":
        """The cards from `first` to `last` in card order, such as `between(3, FINISH)`."""
        return as_cards(bits.between(unwrap(self), min(max(first, 0), KINDS), min(max(last, -1), KINDS - 1)))

    def only(self, card: int, most: int = 15) -> "Cards":
        """The copies of one card, or at most so many of them."""
        return as_cards(bits.copies(card, min(bits.count(unwrap(self), checked(card)), max(most, 0))))

    def distinct(self) -> "Cards":
        """One of each."""
        return as_cards(bits.distinct(unwrap(self)))

    def first(self, many: int) -> "Cards":
        """The first so many cards, or all if there are no more."""
        return self if many >= bits.MOST_IN_A_WORD else as_cards(bits.first(unwrap(self), max(many, 0)))

    def __len__(self) -> int:
        return bits.size(unwrap(self))

    def __bool__(self) -> bool:
        return unwrap(self) != bits.NOTHING

    def __contains__(self, card: int) -> bool:
        return bits.count(unwrap(self), checked(card)) > 0

    def __getitem__(self, place: int) -> int:
        hand = unwrap(self)
        if hand and -1 <= place <= 0:
            return bits.highest(hand) if place else bits.lowest(hand)
        if not -bits.size(hand) <= place < bits.size(hand):
            raise IndexError("there is no card at that index")
        return bits.lowest(hand - bits.first(hand, place if place >= 0 else place + bits.size(hand)))

    def __add__(self, other: "Cards | int") -> "Cards":
        hand, cards = unwrap(self), hand_in(other)
        if bits.overflows(hand, cards):
            raise ValueError("Cards holds at most 15 cards")
        return as_cards(hand + cards)

    def __sub__(self, other: "Cards | int") -> "Cards":
        hand, cards = unwrap(self), hand_in(other)
        return as_cards(hand - cards if bits.contains(hand, cards) else bits.without(hand, cards))

    def __and__(self, other: "Cards") -> "Cards":
        return as_cards(unwrap(self) - bits.without(unwrap(self), hand_in(other)))

    def __eq__(self, other: Any) -> bool:
        return unwrap(self) == hand_in(other)

    def __ne__(self, other: Any) -> bool:
        return unwrap(self) != hand_in(other)

    def __iter__(self) -> Iterator[int]:
        return iter(bits.cards_of(unwrap(self)))

    def __repr__(self) -> str:
        return "Cards(" + ", ".join([NAMES[card] for card in self]) + ")"

    def __hash__(self) -> int:
        return hash(self._inner)


as_cards = expose(Cards, int64, bases=(IterableWord,))
_COMPILED = as_cards.compiled_type  # type: ignore[attr-defined]
allow_constants(Cards, _COMPILED)


@iterate_by
def _first_and_rest(hand: int) -> tuple[int, int]:
    return bits.lowest(hand), hand - bits.one(bits.lowest(hand))


@inlined
def checked(card: int) -> int:
    if not 0 <= card < KINDS:
        raise IndexError("there is no such card")
    return card


@allocating
def hand_of(cards: Any) -> int:
    if len(cards) > bits.MOST_IN_A_WORD:
        raise ValueError("Cards holds at most 15 cards")
    hand = bits.NOTHING
    for card in cards:
        hand += bits.one(checked(int(card)))
    return hand


@compiled_as(Cards)
def _compiled_constructor(*cards: Any) -> Any:
    if len(cards) == 1:
        return lambda *cards: as_cards(hand_in(cards[0]))
    return (lambda *cards: as_cards(hand_of(cards))) if cards else (lambda *cards: as_cards(bits.NOTHING))


def hand_in(cards: Any) -> int:
    """The hand that Cards, a single card or a list of cards stands for."""
    if isinstance(cards, list | tuple):
        return hand_of(cards)
    if not isinstance(cards, Cards | Integral):
        raise TypeError(f"expected Cards or a card, got {cards!r}")
    return unwrap(cards) if isinstance(cards, Cards) else bits.one(checked(int(cards)))


@compiled_as(hand_in)
def _compiled_hand_in(cards: Any) -> Any:
    if cards == _COMPILED:
        return lambda cards: unwrap(cards)
    if isinstance(cards, types.List | types.UniTuple):
        return lambda cards: hand_of(cards)
    return (lambda cards: bits.one(checked(cards))) if isinstance(cards, types.Integer) else None


@inlined
def _hand_onto(stack: int, hand: int) -> int:
    if bits.height(stack) + bits.size(hand) > bits.MOST_IN_A_WORD:
        raise ValueError("the discard is larger than any hand")
    while hand:
        stack = bits.push(stack, bits.lowest(hand))
        hand -= bits.one(bits.lowest(hand))
    return stack


def stacked(stack: int, cards: Any) -> int:
    """Add a discard to a stack: Cards, a single card, or a list or tuple of those."""
    if not isinstance(cards, list | tuple):
        return _hand_onto(stack, hand_in(cards))
    for part in cards:
        stack = stacked(stack, part)
    return stack


@compiled_as(stacked)
def _compiled_stacked(stack: Any, cards: Any) -> Any:
    def each(stack: int, cards: Any) -> int:
        for part in cards:
            stack = stacked(stack, part)
        return stack

    if isinstance(cards, types.List | types.UniTuple):
        return each
    if isinstance(cards, types.Tuple):  # of mixed types, which no compiled loop can go over
        return lambda stack, cards: stacked(stacked(stack, cards[0]), cards[1:])
    return lambda stack, cards: _hand_onto(stack, hand_in(cards))
