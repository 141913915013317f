"""All the shifts and masks: cards and seats packed into 64-bit words.

A **hand** is any set of up to 15 cards. It has one hex digit for each kind of card, which counts
the copies. From the right: START, laps 1 to 10, FINISH, WILD, PITSTOP, EXIT.

    0x1_0_2_0_0000000201_1    START, 1, 3, 3, WILD, WILD, EXIT

So adding and subtracting hands is adding and subtracting numbers.

A **stack** is up to 15 cards in order. Each hex digit is a card plus one, the top card rightmost.

    0x4_1_D    3, then START, then WILD on top

The **new** kinds that variants add have a hand of their own, in which the first of them is kind 0. In
a stack they count from 0 too, and a word of **marks** has a bit set for each of their places.

A set of **seats** has one bit for each, counted from 0, and so has a set of **kinds**. A **spread** is
a count for each seat, one byte each.
"""

from simulator.cards import EXIT, FINISH, KINDS, MOST_LAPS, PITSTOP, START, WILD
from simulator.compiler.jit import inlined, leading_zeros, low_product, ones_in, trailing_zeros

MOST_IN_A_WORD = 15
NOTHING = 0

_ONE_OF_EACH = 0x0111_1111_1111_1111
_CARRIES = _ONE_OF_EACH << 4
_EIGHTS = 8 * _ONE_OF_EACH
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
    if not (hand | cards) & _EIGHTS:  # then each digit has a bit to spare, for its own guard
        left = (hand | _EIGHTS) - cards
        enough = left & _EIGHTS
        return left & enough - (enough >> 3)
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
    on_track = due | (due & _LAPS != 0) << 4 * WILD
    return 15 * (pitted << 4 * EXIT | on_track & pitted - 1)  # one or the other, without a branch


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
    return ones_in(seats)


@inlined
def first_of(members: int) -> int:
    """The lowest in a set of seats or kinds."""
    return trailing_zeros(members)


@inlined
def last_of(members: int) -> int:
    return 63 - leading_zeros(members)


@inlined
def but_first(members: int) -> int:
    return members & members - 1


@inlined
def next_subset(subset: int, members: int) -> int:
    """Counts down through the subsets of a set, from the whole of it to none."""
    return subset - 1 & members


@inlined
def one_each(seats: int) -> int:
    """A spread with 1 for each of the seats."""
    return low_product(seats, 0x0002_0408_1020_4081) & 0x0101_0101_0101


@inlined
def one_for(seat: int) -> int:
    return 1 << (seat << 3)


@inlined
def count_for(spread: int, seat: int) -> int:
    return spread >> (seat << 3) & 255


@inlined
def total(spread: int) -> int:
    return low_product(spread, 0x0101_0101_0101) >> 40 & 255


@inlined
def kind_set(card: int) -> int:
    return 1 << card


@inlined
def kinds_from(card: int) -> int:
    """This kind and all after it."""
    return -(1 << card)


@inlined
def five_from(members: int, first: int) -> int:
    """Which of five members in a row are in a set, as a number below 32."""
    return members >> first & 31


@inlined
def five_up_to(members: int, last: int) -> int:
    return members << 4 >> last & 31


@inlined
def without_first(members: int, many: int) -> int:
    """A set less its lowest few members, four at the most."""
    for step in range(4):
        members &= members - (many > step)
    return members


@inlined
def widened(hand: int) -> tuple[int, int]:
    """A hand with a byte for each kind, so that many can be added up: the even kinds, and the odd."""
    return hand & _EVEN_KINDS, hand >> 4 & _EVEN_KINDS


@inlined
def count_widened(even: int, odd: int, card: int) -> int:
    return (odd if card & 1 else even) >> (card >> 1 << 3) & 255


@inlined
def kinds_in(hand: int) -> int:
    pairs = distinct(hand)
    pairs = (pairs | pairs >> 3) & 0x0303_0303_0303_0303
    return low_product((pairs | pairs >> 6) & 0x000F_000F_000F_000F, 0x0001_0010_0100_1000) >> 48 & 0x7FFF


@inlined
def all_kinds_in(hand: int, new: int) -> int:
    return kinds_in(hand) | kinds_in(new) << KINDS


@inlined
def one_of_each(kinds: int) -> int:
    """A hand with one of each of the printed kinds in a set."""
    hand = kinds & 0x7FFF
    hand = (hand | hand << 24) & 0x0000_00FF_0000_00FF
    hand = (hand | hand << 12) & 0x000F_000F_000F_000F
    hand = (hand | hand << 6) & 0x0303_0303_0303_0303
    return (hand | hand << 3) & _ONE_OF_EACH


@inlined
def of_kinds(hand: int, kinds: int) -> int:
    """The cards of a hand that are of these kinds."""
    return hand & 15 * one_of_each(kinds)


@inlined
def new_of_kinds(new: int, kinds: int) -> int:
    return of_kinds(new, kinds >> KINDS)


@inlined
def one_of_any(card: int) -> tuple[int, int]:
    """A printed or new card, as a hand of each."""
    return (one(card), NOTHING) if card < KINDS else (NOTHING, one(card - KINDS))


@inlined
def count_of_any(hand: int, new: int, card: int) -> int:
    return count(hand, card) if card < KINDS else count(new, card - KINDS)


@inlined
def card_at(hand: int, new: int, place: int) -> int:
    """The card at a place of a whole hand, counting from 0 in card order."""
    if place < size(hand):
        return lowest(hand - first(hand, place))
    return KINDS + lowest(new - first(new, place - size(hand)))


@inlined
def push_any(stack: int, marks: int, card: int) -> tuple[int, int]:
    is_new = card >= KINDS
    return push(stack, card - KINDS * is_new), marks << 1 | is_new


@inlined
def top_of_any(stack: int, marks: int) -> int:
    return top(stack) + KINDS * (marks & 1)


@inlined
def at_depth(stack: int, marks: int, depth: int) -> int:
    return top_of_any(stack >> (depth << 2), marks >> depth)


@inlined
def below_top_of_any(stack: int, marks: int) -> tuple[int, int]:
    return stack >> 4, marks >> 1


@inlined
def unmarked(marks: int) -> int:
    """A stack's marks, once a printed card is on top of it."""
    return marks << 1


def cards_of(hand: int, new: int = NOTHING) -> list[int]:
    """A hand spelt out, in card order."""
    cards, left = [], int(hand) | int(new) << 4 * KINDS
    while left:
        cards.append(lowest(left))
        left -= one(cards[-1])
    return cards


def seats_in(seats: int) -> list[int]:
    return [seat for seat in range(seats.bit_length()) if includes(seats, seat)]


def cards_in(stack: int, marks: int = NOTHING) -> list[int]:
    """A stack spelt out, from the bottom."""
    return [*cards_in(*below_top_of_any(stack, marks)), top_of_any(stack, marks)] if stack else []
