"""The stock and the discard pile."""

from numba import int64, uintp

from simulator.compiler.jit import inlined, out_of_line
from simulator.kernel import bits, dice
from simulator.kernel.state import Race


@out_of_line
def reshuffle(race: Race) -> None:
    """Make a new stock of every discard but the top one."""
    under = race.pile_size - 1
    if under > 0:
        for place in range(under):
            race.stock[place] = race.pile[place]
        race.pile[0] = race.pile[under]
        race.stock_size, race.pile_size = under, 1


@inlined
def from_stock(race: Race, wanted: int) -> tuple[int, int]:
    """Take up to `wanted` cards. Returns them as a hand, and as a stack in the order they came."""
    hand = stack = bits.NOTHING
    shuffle, left = race.shuffle, race.stock_size
    while wanted > 0:
        if left == 0:
            race.stock_size = 0
            reshuffle(race)
            left = race.stock_size
            if left == 0:
                break
        # Picking at random as cards are needed is a shuffle that skips the cards nobody sees.
        shuffle = dice.advance(shuffle)
        place = uintp(dice.below(shuffle, left))
        card = int64(race.stock[place])
        left -= 1
        race.stock[place] = race.stock[uintp(left)]
        hand += bits.one(card)
        stack = bits.push(stack, card)
        wanted -= 1
    race.shuffle, race.stock_size = shuffle, left
    return hand, stack


@inlined
def from_pile(race: Race) -> int:
    race.pile_size -= 1
    return int64(race.pile[race.pile_size])


@inlined
def onto_pile(race: Race, stack: int) -> int:
    """Put a stack on the discard pile. Returns its cards as a hand."""
    hand = bits.NOTHING
    place = race.pile_size = race.pile_size + bits.height(stack)
    while stack:
        place -= 1
        race.pile[uintp(place)] = bits.top(stack)
        hand += bits.one(bits.top(stack))
        stack = bits.below_top(stack)
    return hand
