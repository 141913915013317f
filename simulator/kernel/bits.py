"""All the shifts and masks: cards and seats packed into 64-bit words.

A **hand** is any set of up to 15 cards. It has one hex digit for each kind of card, which counts
the copies. From the right: START, laps 1 to 10, FINISH, WILD, PITSTOP, EXIT.

    0x1_0_2_0_0000000201_1    START, 1, 3, 3, WILD, WILD, EXIT

So adding and subtracting hands is adding and subtracting numbers.

A **stack** is up to 15 cards in order. Each hex digit is a card plus one, the top card rightmost.

    0x4_1_D    3, then START, then WILD on top

A set of **seats** has one bit for each, counted from 0.
"""

from simulator.cards import EXIT, FINISH, KINDS, MOST_LAPS, PITSTOP, START, WILD
from simulator.compiler.jit import inlined, leading_zeros, low_product, trailing_zeros

MOST_IN_A_WORD = 15
NOTHING = 0

_ONE_OF_EACH = 0x0111_1111_1111_1111
_CARRIES = _ONE_OF_EACH << 4
_SIGN = -(1 << 63)  # flipped, it makes words compare as if unsigned
_EVEN_KINDS = 0x0F0F_0F0F_0F0F_0F0F
_GUARDS = 0x1010_1010_1010_1010
_LAPS = sum(1 << 4 * lap for lap in range(1, MOST_LAPS + 1))
_ENDS = 1 << 4 * START | 1 << 4 * FINISH
_TRACK = 15 * (_LAPS | _ENDS)


@inlined
def one(card: int) -> int:
    return 1 << (card << 2)


@inlined
def count(hand: int, card: int) -> int:
    return hand >> (card << 2) & 15


@inlined
def _running_counts(hand: int) -> int:
    """Each digit counts the cards up to its kind, so the top one counts them all."""
    return low_product(hand, _CARRIES | 1)


@inlined
def size(hand: int) -> int:
    return _running_counts(hand) >> 60 & 15


@inlined
def overflows(hand: int, cards: int) -> bool:
    """Whether there are more than 15 cards together: then the counts wrap round, and fall."""
    return _running_counts(hand + cards) ^ _SIGN < _running_counts(hand) ^ _SIGN


@inlined
def distinct(hand: int) -> int:
    """One of each kind in the hand."""
    pairs = hand | hand >> 1
    return (pairs | pairs >> 2) & _ONE_OF_EACH


@inlined
def between(hand: int, first: int, last: int) -> int:
    """The cards from kind `first` to kind `last`."""
    return hand & -(1 << (first << 2)) & (1 << (last + 1 << 2)) - 1


@inlined
def copies(card: int, many: int) -> int:
    return many << (card << 2)


@inlined
def lowest(hand: int) -> int:
    return trailing_zeros(hand) >> 2


@inlined
def highest(hand: int) -> int:
    return 63 - leading_zeros(hand) >> 2


@inlined
def first(hand: int, many: int) -> int:
    """The first 0 to 15 cards, in card order."""
    running = _running_counts(hand) & (1 << 4 * KINDS) - 1
    to_spill = (15 - many) * _ONE_OF_EACH
    spills = (running ^ to_spill ^ running + to_spill) & _CARRIES
    cut = (spills & -spills) >> 4  # one of the kind that takes the count past `many`, if any does
    whole = hand & cut - 1
    return whole + (many - size(whole)) * cut


@inlined
def contains(hand: int, cards: int) -> bool:
    """Whether every one of `cards` is in the hand: no digit borrows when they are taken out."""
    return (hand ^ cards ^ hand - cards) & _CARRIES == 0


@inlined
def _even_kinds_without(hand: int, cards: int) -> int:
    left = (hand & _EVEN_KINDS | _GUARDS) - (cards & _EVEN_KINDS)
    enough = left & _GUARDS
    return left & enough - (enough >> 4)


@inlined
def without(hand: int, cards: int) -> int:
    """The hand less those of `cards` that it holds."""
    return _even_kinds_without(hand, cards) | _even_kinds_without(hand >> 4, cards >> 4) << 4


@inlined
def useful(hand: int, needs: int) -> int:
    """One of each needed card, one EXIT, and every WILD while a lap is needed."""
    wilds = 15 << 4 * WILD if needs & _LAPS else NOTHING
    return distinct(hand) & (needs | 1 << 4 * EXIT) | hand & wilds


@inlined
def openers(needs: int, pitted: int) -> int:
    """A mask of the kinds that a run could begin with."""
    due = needs & -needs
    return 15 * (1 << 4 * EXIT if pitted else due | (due & _LAPS != 0) << 4 * WILD)


@inlined
def longest_run(hand: int, needs: int, wilds: int) -> int:
    """The cards that cover the most of `needs` in order, with up to `wilds` WILDs in the gaps."""
    gaps = needs & ~distinct(hand)
    open_laps = gaps & _LAPS
    # The number of WILDs is too random for a branch, so the first three are spent without one.
    open_laps &= open_laps - (wilds > 0)
    open_laps &= open_laps - (wilds > 1)
    open_laps &= open_laps - (wilds > 2)
    while wilds > 3:
        open_laps &= open_laps - 1
        wilds -= 1
    stops = open_laps | gaps & _ENDS | 1 << 4 * WILD
    covered = needs & (stops & -stops) - 1
    return covered & ~gaps | size(covered & gaps) << 4 * WILD


@inlined
def covers(run: int, stretch: int) -> bool:
    """Whether a run of as many cards as a stretch of track lays it, with WILDs for laps only."""
    strays = run & (_TRACK | 15 << 4 * PITSTOP) & ~stretch
    return strays | stretch & _ENDS & ~run == 0


@inlined
def push(stack: int, card: int) -> int:
    return stack << 4 | card + 1


@inlined
def top(stack: int) -> int:
    return (stack & 15) - 1


@inlined
def below_top(stack: int) -> int:
    return stack >> 4


@inlined
def height(stack: int) -> int:
    return 67 - leading_zeros(stack) >> 2


@inlined
def seat_set(seat: int) -> int:
    return 1 << seat


@inlined
def includes(seats: int, seat: int) -> int:
    """1 if the seat is one of the seats, else 0."""
    return seats >> seat & 1


@inlined
def other_than(seats: int, left_out: int) -> int:
    return seats & ~left_out


@inlined
def headcount(seats: int) -> int:
    pairs = seats - (seats >> 1 & 0b010101)
    return (pairs & 3) + (pairs >> 2 & 3) + (pairs >> 4)


def cards_of(hand: int) -> list[int]:
    """A hand spelt out, in card order."""
    return [card for card in range(KINDS) for _ in range(count(hand, card))]


def cards_in(stack: int) -> list[int]:
    """A stack spelt out, from the bottom."""
    return [*cards_in(below_top(stack)), top(stack)] if stack else []
