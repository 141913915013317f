"""`Move`: a draw, or all that a player does after it."""

from numbers import Integral
from typing import Any

from numba import typeof, types

from simulator.cards import ALL_KINDS, KINDS, NAMES, NO_CARD, PITSTOP
from simulator.compiler.expose import allocates, allow_constants, compiled_types, expose, unwrap
from simulator.compiler.jit import compiled_as, inlined
from simulator.kernel import actions, bits
from simulator.kernel.state import FROM_PILE, FROM_STOCK, NO_DRAW, PASS, Action, Race
from simulator.rules import MOST_PLAYERS
from simulator.strategy.cards import Cards, as_cards, checked, hand_in, whole

_ANY_NAMES = (*NAMES, *(f"card {card}" for card in range(KINDS, ALL_KINDS)))


class Move:
    """`Move()` is a pass, and others are built on it: `Move().lay(run).pit(3)`. It never changes."""

    _names, _aimed = _ANY_NAMES, bits.NOTHING

    def __init__(self) -> None:
        self._inner = (NO_DRAW, PASS)

    @allocates
    def lay(self, cards: Any) -> "Move":
        """The move with these cards laid as well: `Cards`, or one card of any kind."""
        source, action = unwrap(self)
        hand, new = _hands_in(cards)
        if bits.overflows(action.laid, hand) or bits.overflows(action.new_laid, new):
            raise ValueError("the run is longer than any hand")
        return _changed(source, action, action.laid + hand, action.pits, action.new_laid + new, action.target)

    def pit(self, seat: int) -> "Move":
        """The move with a PITSTOP on this seat as well."""
        source, action = unwrap(self)
        pits = action.pits | bits.seat_set(_place(seat))
        return _changed(source, action, action.laid, pits, action.new_laid, action.target)

    def on(self, seat: int) -> "Move":
        """The move with its new card aimed at this seat: `Move().lay(card).on(2)`."""
        source, action = unwrap(self)
        return _changed(source, action, action.laid, action.pits, action.new_laid, _place(seat))

    @allocates
    def discard(self, cards: Any) -> "Move":
        """The move with more on top of its discard: whatever the decision `discard` may return."""
        source, action = unwrap(self)
        return as_move((source, discarding(action, cards)))

    @property
    def laid(self) -> Cards:
        """The printed cards of its run."""
        return as_cards(unwrap(self)[1].laid)

    @property
    def discarded(self) -> Cards:
        """The printed cards of its discard."""
        return as_cards(unwrap(self)[1].thrown)

    @property
    def top(self) -> int:
        """The card that ends on top of its discard, or -1."""
        action = unwrap(self)[1]
        return bits.top_of_any(action.order, action.marks) if action.order else NO_CARD

    def pits(self, seat: int) -> bool:
        """Whether it pits a seat."""
        return bits.includes(unwrap(self)[1].pits, _place(seat)) != 0

    def plays(self, card: int) -> int:
        """The copies of any card that it lays or plays, PITSTOP and a variant's included."""
        action = unwrap(self)[1]
        pitstops = bits.headcount(action.pits) if card == PITSTOP else 0
        return bits.count_of_any(action.laid, action.new_laid, checked(card)) + pitstops

    def __eq__(self, other: Any) -> bool:
        return _same(unwrap(self), other)

    def __ne__(self, other: Any) -> bool:
        return not _same(unwrap(self), other)

    def __hash__(self) -> int:
        return hash(self._inner)

    def __str__(self) -> str:
        return _describe(self, self._names, self._aimed)

    def _in_race(self, names: tuple[str, ...], aimed: int) -> "Move":
        """The same move, which can name the new cards of some rules."""
        move = as_move(unwrap(self))
        move._names, move._aimed = names, aimed
        return move


as_move = expose(Move, typeof((NO_DRAW, PASS)))
[_COMPILED] = compiled_types(as_move)
allow_constants(Move, _COMPILED)
Move.__repr__ = lambda self: f"<{self}>"  # type: ignore[method-assign]  # after `expose`: it is not compiled
compiled_as(Move)(lambda: lambda: as_move((NO_DRAW, PASS)))
DRAW, TAKE = as_move((FROM_STOCK, PASS)), as_move((FROM_PILE, PASS))


def _describe(move: Move, names: tuple[str, ...], aimed: int) -> str:
    """In table talk. `aimed` is the set of kinds that are played on a rival."""
    source, action = unwrap(move)
    if source:
        return "draw from the stock" if source == FROM_STOCK else "take the top discard"
    cards = bits.cards_of(action.laid, action.new_laid)
    parts = [f"pit seat {seat + 1}" for seat in bits.seats_in(action.pits)]
    parts += [
        f"play {names[card]} on seat {action.target + 1}" for card in cards if bits.includes(aimed, card)
    ]
    for verb, listed in (
        ("lay", [card for card in cards if not bits.includes(aimed, card)]),
        ("discard", bits.cards_in(action.order, action.marks)),
    ):
        if listed:
            parts.append(" ".join([verb, *(names[card] for card in listed)]))
    return ", ".join(parts) or "pass"


@inlined
def acting(action: Action) -> Move:
    return as_move((NO_DRAW, action))


@inlined
def latest_move(race: Race, seat: int) -> Move:
    return acting(actions.latest_of(race, seat))


@inlined
def _place(seat: int) -> int:
    if not 1 <= seat <= MOST_PLAYERS:
        raise IndexError("there is no such seat")
    return whole(seat) - 1


@inlined
def _changed(source: int, old: Action, laid: int, pits: int, new_laid: int, target: int) -> Move:
    return as_move(
        (source, Action(laid, pits, old.thrown, old.order, new_laid, target, old.new_thrown, old.marks))
    )


def _same(words: tuple[int, Action], other: Any) -> bool:
    return isinstance(other, Move) and words == unwrap(other)


@compiled_as(_same)
def _compiled_same(words: Any, other: Any) -> Any:
    return (lambda words, other: words == unwrap(other)) if other == _COMPILED else None


def _hands_in(cards: Any) -> tuple[int, int]:
    """The printed and the new among some cards."""
    return bits.one_of_any(checked(int(cards))) if isinstance(cards, Integral) else (hand_in(cards), 0)


@compiled_as(_hands_in)
def _compiled_hands_in(cards: Any) -> Any:
    if isinstance(cards, types.Integer):
        return lambda cards: bits.one_of_any(checked(cards))
    return lambda cards: (hand_in(cards), bits.NOTHING)


@inlined
def _discarding_at_once(action: Action, cards: Any) -> Action:
    hand, new = _hands_in(cards)
    return actions.and_discarding(action, hand, new)


def discarding(action: Action, cards: Any) -> Action:
    """Add to an action's discard: Cards, a single card, or a list or tuple of those."""
    if not isinstance(cards, list | tuple):
        return _discarding_at_once(action, cards)
    for part in cards:
        action = discarding(action, part)
    return action


@compiled_as(discarding)
def _compiled_discarding(action: Any, cards: Any) -> Any:
    def each(action: Action, cards: Any) -> Action:
        for part in cards:
            action = discarding(action, part)
        return action

    if isinstance(cards, types.List | types.UniTuple):
        return each
    if isinstance(cards, types.Tuple):  # of mixed types, which no compiled loop can go over
        return lambda action, cards: discarding(discarding(action, cards[0]), cards[1:])
    return lambda action, cards: _discarding_at_once(action, cards)
