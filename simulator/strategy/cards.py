"""`Cards`: a handful of cards, as a strategy handles them. A variant's new kinds are never among them."""

from collections.abc import Iterator
from numbers import Integral
from typing import Any

from numba import int64, types

from simulator.cards import ALL_KINDS, KINDS, NAMES
from simulator.compiler.expose import (
    IterableWord,
    allow_constants,
    compiled_types,
    expose,
    iterate_by,
    unwrap,
)
from simulator.compiler.jit import allocating, compiled_as, inlined
from simulator.kernel import bits


class Cards:
    """Up to 15 cards, in card order: `Cards(3, WILD, 5)`, or from a list. Like a tuple, it never changes."""

    __slots__ = ("_inner",)

    def __init__(self, *cards: Any) -> None:
        self._inner = hand_in(cards[0]) if len(cards) == 1 else hand_of(cards)

    def count(self, card: int) -> int:
        """How many copies of a card there are."""
        return _copies(unwrap(self), card)

    def between(self, first: int, last: int) -> "Cards":
        """The cards from `first` to `last` in card order, such as `between(3, FINISH)`."""
        return as_cards(bits.between(unwrap(self), min(max(first, 0), KINDS), min(max(last, -1), KINDS - 1)))

    def only(self, card: int, most: int = 15) -> "Cards":
        """The copies of one card, or at most so many of them."""
        return as_cards(bits.copies(min(card, KINDS), min(_copies(unwrap(self), card), max(most, 0))))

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
        return _copies(unwrap(self), card) > 0

    def __getitem__(self, place: int) -> int:
        hand = unwrap(self)
        if hand and -1 <= place <= 0:
            return bits.highest(hand) if place else bits.lowest(hand)
        if not -bits.size(hand) <= place < bits.size(hand):
            raise IndexError("there is no card at that index")
        return bits.lowest(hand - bits.first(hand, place if place >= 0 else place + bits.size(hand)))

    def __add__(self, other: "Cards | int") -> "Cards":
        hand, cards = unwrap(self), _operand(other)
        if bits.overflows(hand, cards):
            raise ValueError("Cards holds at most 15 cards")
        return as_cards(hand + cards)

    def __sub__(self, other: "Cards | int") -> "Cards":
        hand, cards = unwrap(self), _operand(other)
        return as_cards(hand - cards if bits.contains(hand, cards) else bits.without(hand, cards))

    def __and__(self, other: "Cards") -> "Cards":
        return as_cards(unwrap(self) - bits.without(unwrap(self), _operand(other)))

    def __eq__(self, other: Any) -> bool:
        return _equals(unwrap(self), other)

    def __ne__(self, other: Any) -> bool:
        return not _equals(unwrap(self), other)

    def __iter__(self) -> Iterator[int]:
        return iter(bits.cards_of(unwrap(self)))

    def __repr__(self) -> str:
        return "Cards(" + ", ".join([NAMES[card] for card in self]) + ")"

    def __hash__(self) -> int:
        cards = tuple(self)
        return hash(cards[0] if len(cards) == 1 else cards)  # as what it equals does


as_cards = expose(Cards, int64, bases=(IterableWord,))
[_COMPILED] = compiled_types(as_cards)
allow_constants(Cards, _COMPILED)


@iterate_by
def _first_and_rest(hand: int) -> tuple[int, int]:
    return bits.lowest(hand), hand - bits.one(bits.lowest(hand))


@inlined
def whole(number: Any) -> int:
    """For every number that a user's code hands over. It costs nothing where the type is whole."""
    if number != int(number):
        raise ValueError("a seat, a card or an amount must be a whole number: use // or round()")
    return int(number)


@inlined
def checked(card: int) -> int:
    if not 0 <= card < ALL_KINDS:
        raise IndexError("there is no such card")
    return whole(card)


@inlined
def _printed(card: int) -> int:
    if not 0 <= card < KINDS:
        raise IndexError("there is no such card among the printed kinds, which are all that Cards can hold")
    return whole(card)


@inlined
def _copies(hand: int, card: int) -> int:
    return bits.count(hand, min(checked(card), KINDS))


@allocating
def hand_of(cards: Any) -> int:
    if len(cards) > bits.MOST_IN_A_WORD:
        raise ValueError("Cards holds at most 15 cards")
    hand = bits.NOTHING
    for card in cards:
        hand += bits.one(_printed(card))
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
    return unwrap(cards) if isinstance(cards, Cards) else bits.one(_printed(int(cards)))


@compiled_as(hand_in)
def _compiled_hand_in(cards: Any) -> Any:
    if cards == _COMPILED:
        return lambda cards: unwrap(cards)
    if isinstance(cards, types.List | types.UniTuple):
        return lambda cards: hand_of(cards)
    return (lambda cards: bits.one(_printed(cards))) if isinstance(cards, types.Integer) else None


def _operand(cards: Any) -> int:
    """The same as `hand_in`, but that a new kind of card is nothing."""
    return _one_if_printed(int(cards)) if isinstance(cards, Integral) else hand_in(cards)


@compiled_as(_operand)
def _compiled_operand(cards: Any) -> Any:
    if isinstance(cards, types.Integer):
        return lambda cards: _one_if_printed(cards)
    return lambda cards: hand_in(cards)


@inlined
def _one_if_printed(card: int) -> int:
    return bits.one_of_any(checked(card))[0]


def _equals(hand: int, other: Any) -> bool:
    try:
        return hand == hand_in(other)
    except (TypeError, ValueError, IndexError):
        return False


@compiled_as(_equals)
def _compiled_equals(hand: Any, other: Any) -> Any:
    if isinstance(other, types.Integer):
        return lambda hand, other: 0 <= other < KINDS and hand == bits.one(other)
    return lambda hand, other: hand == hand_in(other)
