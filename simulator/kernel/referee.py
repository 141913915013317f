"""The rules of one race. Strategies propose; these functions check and apply."""

from typing import Any

from simulator.cards import EXIT, PITSTOP
from simulator.compiler.jit import inlined
from simulator.kernel import bits, dice, piles
from simulator.kernel.state import FROM_PILE, FROM_STOCK, NO_DRAW, NOBODY, Move, Race


class IllegalMove(Exception):
    """The message is the rule that was broken."""


@inlined
def deal(race: Race, box: Any) -> None:
    rules = race.rules
    for place in range(rules.cards):
        race.stock[place] = box[place]
    race.stock_size, race.pile_size = rules.cards, 0
    for seat in range(rules.players):
        race.hands[seat] = race.opening[seat] = piles.from_stock(race, rules.dealt[seat])[0]
        race.progress[seat] = rules.free_start
        race.tracks[seat] = race.taken[seat] = bits.NOTHING
    race.upcard = race.pile[0] = bits.top(piles.from_stock(race, 1)[1])
    race.pile_size = 1
    race.started = bits.seat_set(rules.players) - 1 if rules.free_start else bits.NOTHING
    race.pitted = race.finished = bits.NOTHING
    race.pitstops_laid = race.exits_laid = 0
    race.seat, race.turn, race.last_turn = 0, 1, rules.max_turns


@inlined
def draw(race: Race, takes_discard: bool) -> None:
    """Draw from the pile if asked to, or if the stock has no card to give."""
    card = stack = bits.NOTHING
    source = NO_DRAW
    if not takes_discard:
        card, stack = piles.from_stock(race, 1)
    if card:
        source, race.latest.drew = FROM_STOCK, bits.top(stack)
    elif race.pile_size:
        source, race.latest.drew = FROM_PILE, piles.from_pile(race)
        card = bits.one(race.latest.drew)
        race.taken[race.seat] += card
    race.latest.source = source
    race.hands[race.seat] += card


@inlined
def targets(race: Race) -> int:
    """The seats that the player may pit."""
    return bits.other_than(race.started, race.pitted | race.finished | bits.seat_set(race.seat))


@inlined
def furthest_ahead(race: Race, seats: int) -> int:
    """The rival among these seats with the longest track; among equals, the one who plays soonest."""
    best, front, seat = NOBODY, 0, race.seat
    for _ in range(race.rules.players - 1):
        seat = seat + 1 if seat + 1 < race.rules.players else 0
        reach = (race.progress[seat] + 1) * bits.includes(seats, seat)
        best, front = seat if reach > front else best, max(reach, front)
    return best


@inlined
def _pit(race: Race, seats: int) -> int:
    if bits.other_than(seats, targets(race)):
        raise IllegalMove("only a rival who has started, and is neither pitted nor finished, can be pitted")
    race.pitted |= seats
    race.pitstops_laid += bits.headcount(seats)
    return bits.headcount(seats) * bits.one(PITSTOP)


@inlined
def _race(race: Race, laid: int) -> int:
    rules, seat = race.rules, race.seat
    exits = bits.count(laid, EXIT)
    if exits != bits.includes(race.pitted, seat):
        raise IllegalMove("a pitted player must lay one EXIT PIT before racing, and nobody else may lay one")
    run = laid - exits * bits.one(EXIT)
    before = race.progress[seat]
    after = before + bits.size(run)
    if after > rules.laps + 2 or not bits.covers(run, rules.needs[before] - rules.needs[after]):
        raise IllegalMove("a run goes on from the track in order, and a WILD stands only for a numbered lap")
    race.progress[seat] = after
    race.tracks[seat] += run
    race.exits_laid += exits
    race.started |= bits.seat_set(seat)
    race.pitted = bits.other_than(race.pitted, bits.seat_set(seat))
    if after == rules.laps + 2:
        race.finished |= bits.seat_set(seat)
        later_seats = rules.players - 1 - seat if rules.finish_round else 0
        race.last_turn = min(race.last_turn, race.turn + later_seats)
    return laid


@inlined
def _discard(race: Race, stack: int) -> int:
    if bits.height(stack) > race.rules.discard_limit:
        raise IllegalMove("a discard may hold no more cards than discard_limit")
    return piles.onto_pile(race, stack)


@inlined
def play(race: Race, move: Move) -> None:
    """Check and make a move, then refill the hand."""
    seat, latest = race.seat, race.latest
    hand = race.hands[seat]
    latest.laid, latest.pits, latest.discards = move
    spent = bits.NOTHING
    if move.discards:
        if move.laid | move.pits:
            raise IllegalMove("a player who races or pits may not discard in the same turn")
        spent = _discard(race, move.discards)
    elif move.laid | move.pits:
        if move.pits:
            if move.laid and not race.rules.combine_plays:
                raise IllegalMove("racing and pitting may not share a turn without combine_plays")
            spent = _pit(race, move.pits)
        if move.laid:
            spent += _race(race, move.laid)
    elif hand:
        raise IllegalMove("a player who holds a card must race, pit or discard")
    if not bits.contains(hand, spent):
        raise IllegalMove("only cards in the hand can be played")
    hand -= spent
    race.taken[seat] = bits.without(race.taken[seat], spent)
    short = 0 if bits.includes(race.finished, seat) else race.rules.hand_size - bits.size(hand)
    refill, latest.refill = piles.from_stock(race, short)
    race.hands[seat] = hand + refill


@inlined
def pass_left(race: Race) -> bool:
    """Give the turn to the next seat. Returns False, and does not, when the race is over."""
    if race.turn == race.last_turn:
        return False
    race.turn += 1
    race.seat = race.seat + 1 if race.seat + 1 < race.rules.players else 0
    return True


@inlined
def laps_done(race: Race, seat: int) -> int:
    return min(max(race.progress[seat] - 1, 0), race.rules.laps)


@inlined
def on_table(race: Race, card: int) -> int:
    """The copies of a card that have been laid."""
    if card == PITSTOP:
        return race.pitstops_laid
    if card == EXIT:
        return race.exits_laid
    laid = 0
    for seat in range(race.rules.players):
        laid += bits.count(race.tracks[seat], card)
    return laid


@inlined
def score(race: Race) -> None:
    """Name the winner, by lot after a dead heat, and give everyone their points."""
    rules = race.rules
    race.shuffle = dice.advance(race.shuffle)
    lot = dice.below(race.shuffle, bits.headcount(race.finished))
    winner = NOBODY
    for seat in range(rules.players):
        pitted, finished = bits.includes(race.pitted, seat), bits.includes(race.finished, seat)
        laps = laps_done(race, seat) * (rules.pit_keeps_laps | 1 - pitted)
        race.points[seat] = laps - pitted * rules.pit_penalty
        winner = seat if finished & (lot == 0) else winner
        lot -= finished
    race.winner = winner
    if winner != NOBODY:
        race.points[winner] = rules.win_points
