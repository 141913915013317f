"""What anybody at the table can work out from a position."""

from simulator.cards import ALL_KINDS, EXIT, KINDS, PITSTOP
from simulator.compiler.jit import inlined, wide
from simulator.kernel import bits, piles, rng
from simulator.kernel.state import NOBODY, VARIED, Race, specialised, specialised_out_of_line


@specialised
def seat_after(race: Race, seat: int, places: int) -> int:
    """So many places on, in the direction of play."""
    if VARIED and race.backwards:
        places = race.rules.players - places
    return seat + places if seat + places < race.rules.players else seat + places - race.rules.players


@specialised
def next_seat(race: Race, seat: int) -> int:
    """`seat_after` by one place, in the form that is quickest."""
    if VARIED and race.backwards:
        return seat - 1 if seat else race.rules.players - 1
    return seat + 1 if seat + 1 < race.rules.players else 0


@specialised
def later_seats(race: Race) -> int:
    """How many seats follow the mover's before play comes round to the first again."""
    if VARIED and race.backwards and race.seat:
        return wide(race.seat) - 1
    return race.rules.players - 1 - wide(race.seat)


@inlined
def furthest_ahead(race: Race, seats: int) -> int:
    """The rival among these seats with the longest track; among equals, the one who plays soonest."""
    best, front, seat = NOBODY, 0, wide(race.seat)
    for _ in range(race.rules.players - 1):
        seat = next_seat(race, seat)
        reach = (race.progress[seat] + 1) * bits.includes(seats, seat)
        best, front = seat if reach > front else best, max(reach, front)
    return best


@inlined
def in_front(race: Race, seat: int, card: int) -> int:
    """The copies of a card that lie before a seat, on its track or beside it."""
    if card >= KINDS:
        return bits.count_for(race.new_laid[card - KINDS], seat)
    beside = race.pitstops_laid if card == PITSTOP else race.exits_laid if card == EXIT else bits.NOTHING
    return bits.count(race.tracks[seat], card) + bits.count_for(beside, seat)


@inlined
def on_table(race: Race, card: int) -> int:
    """The copies of a card that have been laid."""
    laid = 0
    for seat in range(race.rules.players):
        laid += in_front(race, seat, card)
    return laid


@inlined
def unseen(race: Race, card: int) -> int:
    """The copies of a card that are in the stock, or hidden from the mover in rivals' hands."""
    seen = on_table(race, card)
    for depth in range(race.pile_size):
        seen += race.pile[depth] == card
    for seat in range(race.rules.players):
        if seat == race.seat:
            seen += bits.count_of_any(race.hands[seat], race.new_hands[seat], card)
        else:
            seen += bits.count_of_any(race.taken[seat], race.new_taken[seat], card)
    return race.rules.in_play[card] - seen


@specialised_out_of_line
def forget(world: Race) -> None:
    """Leave no trace of what the mover may not know: the unseen cards go to the stock, in card order.

    Rivals' hands keep their size, and are not fit for play until `guess` has filled them.
    """
    place = 0
    for card in range(ALL_KINDS if VARIED else KINDS):
        for _ in range(unseen(world, card)):
            world.stock[place] = card
            place += 1
    world.stock_size, world.stacked, world.shuffle, world.extra.due = place, False, 0, 0
    for rest in range(place, world.rules.cards):
        world.stock[rest] = 0
    for seat in range(world.rules.players):
        world.opening[seat] = world.new_opening[seat] = bits.NOTHING
        if seat != world.seat:
            world.hands[seat], world.new_hands[seat] = piles.cards_held(world, seat), bits.NOTHING
    latest = world.latest
    world.log = latest.drew = latest.could_start = latest.refill = latest.refill_marks = 0
    for effect in range(len(latest.effects) if VARIED else 0):
        latest.effects[effect, 2] = 0


@specialised_out_of_line
def guess(world: Race, luck: int) -> None:
    """After `forget`: give each rival the cards that they are known to hold, and random ones for the rest."""
    world.shuffle = rng.advance(luck)
    for seat in range(world.rules.players):
        if seat != world.seat:
            held = piles.cards_held(world, seat)
            world.hands[seat], world.new_hands[seat] = world.taken[seat], world.new_taken[seat]
            piles.from_stock(world, seat, held - piles.cards_held(world, seat))
