"""The stock and the discard pile."""

from numba import uintp

from simulator.cards import KINDS
from simulator.compiler.jit import inlined, out_of_line, wide
from simulator.compiler.records import shift
from simulator.kernel import bits, rng
from simulator.kernel.state import VARIED, Race, specialised


@inlined
def shuffle(race: Race) -> None:
    """Only a stacked stock needs this."""
    luck = race.shuffle
    for place in range(1, race.stock_size):
        luck = rng.advance(luck)
        here, there = uintp(place), uintp(rng.below(luck, place + 1))
        race.stock[here], race.stock[there] = race.stock[there], race.stock[here]
    race.shuffle = luck


@inlined
def cut(race: Race, cards: int) -> None:
    """Move so many cards from the top of a stacked stock to its bottom."""
    if 0 < cards < race.stock_size and race.stock_size + cards <= len(race.stock):
        shift(race.stock, 0, cards, race.stock_size)
        shift(race.stock, race.stock_size, 0, cards)


@out_of_line
def reshuffle(race: Race) -> None:
    """Make a new stock of every discard but the top one."""
    under = race.pile_size - 1
    if under > 0:
        for place in range(under):
            race.stock[place] = race.pile[place]
        race.pile[0] = race.pile[under]
        race.stock_size, race.pile_size = under, 1
        if race.stacked:
            shuffle(race)


@inlined
def _extra_card_comes(race: Race, seat: int) -> bool:
    race.extra.due -= bits.includes(race.extra.holder, seat)
    return race.extra.due == 0


@specialised
def from_stock(race: Race, seat: int, wanted: int) -> tuple[int, int]:
    """Give a seat up to `wanted` cards. Returns them as a stack in the order they came, and its marks."""
    hand = new = stack = marks = bits.NOTHING
    luck, left = race.shuffle, race.stock_size
    while wanted > 0:
        if VARIED and race.extra.due and _extra_card_comes(race, seat):
            card = race.extra.card
        else:
            if left == 0:
                race.shuffle, race.stock_size = luck, 0
                reshuffle(race)
                luck, left = race.shuffle, race.stock_size
                if left == 0:
                    break
            # Picking at random as cards are needed is a shuffle that skips the cards nobody sees.
            luck = rng.advance(luck)
            place = uintp(left - 1 if race.stacked else rng.below(luck, left))
            card = wide(race.stock[place])
            left -= 1
            race.stock[place] = race.stock[uintp(left)]
        if VARIED:
            printed_card, new_card = bits.one_of_any(card)
            hand, new = hand + printed_card, new + new_card
            stack, marks = bits.push_any(stack, marks, card)
        else:
            hand, stack = hand + bits.one(card), bits.push(stack, card)
        wanted -= 1
    race.shuffle, race.stock_size = luck, left
    race.hands[seat] += hand
    if VARIED:
        race.new_hands[seat] += new
    return stack, marks


@specialised
def give_openly(race: Race, seat: int, card: int) -> None:
    """Add a card to a hand, in sight of all."""
    if VARIED and card >= KINDS:
        race.new_hands[seat] += bits.one(card - KINDS)
        race.new_taken[seat] += bits.one(card - KINDS)
    else:
        race.hands[seat] += bits.one(card)
        race.taken[seat] += bits.one(card)


@specialised
def take_openly(race: Race, seat: int, cards: int, new: int) -> None:
    """Take cards out of a hand that holds them, in sight of all."""
    race.hands[seat] -= cards
    race.taken[seat] = bits.without(race.taken[seat], cards)
    if VARIED:
        race.new_hands[seat] -= new
        race.new_taken[seat] = bits.without(race.new_taken[seat], new)


@specialised
def new_hand(race: Race, seat: int) -> int:
    return race.new_hands[seat] if VARIED else bits.NOTHING


@inlined
def cards_held(race: Race, seat: int) -> int:
    return bits.size(race.hands[seat]) + bits.size(new_hand(race, seat))


@inlined
def top_discard(race: Race) -> int:
    return wide(race.pile[uintp(race.pile_size - 1)])


@inlined
def onto_pile(race: Race, stack: int, marks: int) -> None:
    place = race.pile_size = race.pile_size + bits.height(stack)
    while stack:
        place -= 1
        race.pile[uintp(place)] = bits.top_of_any(stack, marks)
        stack, marks = bits.below_top_of_any(stack, marks)
