"""The rules of one race. Strategies propose; these functions check and apply.

A race is `deal`, then for each turn `draw`, `play` and `next_turn`, and at last `score`.
"""

from typing import Any

from simulator.cards import EXIT, KINDS, NO_CARD, PITSTOP, ROOM_FOR_NEW_KINDS
from simulator.compiler.jit import inlined, out_of_line, raiser, wide
from simulator.compiler.records import clearer
from simulator.errors import PitstopError
from simulator.kernel import bits, effects, extra_card, hooks, legality, piles, position, reactions, rng, runs
from simulator.kernel.state import (
    ACTED,
    ACTING,
    DRAWING,
    FROM_PILE,
    FROM_STOCK,
    NO_DRAW,
    NOBODY,
    PER_RACE,
    PER_VARIED_RACE,
    RACE,
    SHUFFLED,
    VARIED,
    Action,
    Race,
    specialised,
)
from simulator.variants import LARGEST_HAND, MOST_POINTS


class IllegalMove(PitstopError):
    """The message is the rule that was broken."""


refuse = raiser(IllegalMove, legality.RULES_BROKEN)
_clear, _clear_varied = clearer(RACE, list(PER_RACE)), clearer(RACE, list(PER_VARIED_RACE))


@specialised
def deal(race: Race, box: Any) -> None:
    rules = race.rules
    _clear(race)
    if VARIED:
        _clear_varied(race)
    for place in range(rules.cards):
        race.stock[place] = box[place]
    race.stock_size, race.pile_size = rules.cards, 0
    if race.stacked == SHUFFLED:
        piles.shuffle(race)
    for seat in range(rules.players):
        piles.from_stock(race, seat, rules.dealt[seat])
        race.opening[seat], race.new_opening[seat] = race.hands[seat], piles.new_hand(race, seat)
        race.progress[seat] = rules.free_start
    # The upturned card passes through the first hand.
    stack, marks = piles.from_stock(race, 0, 1)
    race.hands[0], race.new_hands[0] = race.opening[0], race.new_opening[0]
    race.upcard = race.pile[0] = bits.top_of_any(stack, marks)
    race.pile_size = 1
    race.started = bits.seat_set(rules.players) - 1 if rules.free_start else bits.NOTHING
    race.seat, race.turn, race.last_turn, race.winner = 0, 1, rules.max_turns, NOBODY
    _open_turn(race, bits.NOTHING)


@specialised
def _open_turn(race: Race, missed: int) -> None:
    """`missed` is a spread of the turns that were missed since the last."""
    race.phase = DRAWING
    if VARIED:
        if race.latest.effect_count:
            race.strike_count = race.strikes_done = 0
            for kind in range(ROOM_FOR_NEW_KINDS):
                race.latest.unchosen[kind] = bits.NOTHING
        race.latest.effect_count = race.latest.pittings = 0
        if missed:
            _note_missed(race, missed)
        if race.rules.hooked[hooks.BEFORE]:
            hooks.about_seat(race, hooks.BEFORE, race.seat, 0)
            reactions.strike(race)
        race.latest.early_effects = race.latest.effect_count


@specialised
def draw(race: Race, takes_discard: bool) -> None:
    """Draw from the pile if asked to, or if the stock has no card to give."""
    seat, latest = race.seat, race.latest
    stack = marks = bits.NOTHING
    latest.source, race.last_took[seat], race.phase = NO_DRAW, 0, ACTING
    if not takes_discard:
        stack, marks = piles.from_stock(race, seat, 1)
    came_up = stack != 0  # then the pile is not drawn from, even if this card cannot be replaced
    if VARIED and reactions.strikes(race, stack, marks):
        stack, marks = reactions.draw_past_strikes(race, stack, marks)
    if stack:
        latest.source, latest.drew = FROM_STOCK, bits.top_of_any(stack, marks)
        if race.pile_size and not (VARIED and piles.top_discard(race) >= KINDS):
            race.declined[seat] |= bits.one(piles.top_discard(race))
    elif race.pile_size and not came_up:
        card = piles.top_discard(race)
        race.pile_size -= 1
        latest.source, latest.drew, race.last_took[seat] = FROM_PILE, card, card + 1
        piles.give_openly(race, seat, card)
    if VARIED and race.log:  # only now can the variants be asked
        latest.could_start = not race.progress[seat] and runs.can_race(race)


@specialised
def _lay_run(race: Race, laid: int, new: int) -> None:
    rules, seat = race.rules, race.seat
    exits = bits.includes(race.pitted, seat)
    cards, before = laid - exits * bits.one(EXIT), wide(race.progress[seat])
    after = before + bits.size(cards) + bits.size(new)
    if VARIED:
        _note_order(race, cards, new, before, after)
    race.progress[seat] = after
    race.tracks[seat] += cards
    race.exits_laid += exits * bits.one_for(seat)
    race.started |= bits.seat_set(seat)
    race.pitted = bits.other_than(race.pitted, bits.seat_set(seat))
    if after == rules.laps + 2:
        race.finished |= bits.seat_set(seat)
        later_seats = position.later_seats(race) if rules.finish_round else 0
        race.last_turn = min(race.last_turn, race.turn + later_seats)


@inlined
def _note_order(race: Race, cards: int, new: int, before: int, after: int) -> None:
    """A lap that is lost again may have been a stand-in, so the track keeps its order."""
    if not new and not bits.count(cards, EXIT) and runs.follows_print(race, cards, before):
        stack, marks = runs.printed_order(race, cards, before), bits.NOTHING
    else:
        stack, marks = runs.arrange(race, cards, new, before)
        if not stack:  # under --debug, a hook may answer one way and then another
            refuse(legality.BAD_RUN)
    race.latest.run, race.latest.run_marks = stack, marks
    for place in range(after - 1, before - 1, -1):
        card = race.track_order[race.seat, place] = bits.top_of_any(stack, marks)
        if card >= KINDS:
            race.new_laid[card - KINDS] += bits.one_for(race.seat)
        stack, marks = bits.below_top_of_any(stack, marks)


@inlined
def _take_effect(race: Race, action: Action, before: int) -> None:
    """Under variants: first any answers, and then each play in turn: the PITSTOPs, the new card, the run."""
    mover, after, pits = wide(race.seat), wide(race.progress[race.seat]), action.pits
    card, seat = legality.card_played(race, action)
    if card != NO_CARD:
        race.new_laid[card - KINDS] += bits.one_for(seat)
    if race.rules.in_answer:
        pits, card = reactions.left_standing(race, pits, card, seat)
    race.latest.pittings += bits.one_each(bits.other_than(pits, race.pitted))
    race.pitted |= pits
    if race.rules.hooked[hooks.AFTER]:
        while pits:
            hooks.about_card(race, hooks.AFTER, mover, PITSTOP, bits.first_of(pits))
            pits = bits.but_first(pits)
        if card != NO_CARD:
            hooks.about_card(race, hooks.AFTER, mover, card, seat)
        new = legality.new_on_track(race, action)
        if action.laid | new:
            hooks.about_run(race, hooks.AFTER, action.laid, new, before, after)
        reactions.strike(race)


@specialised
def apply(race: Race, action: Action) -> None:
    """Put down the cards of a legal action, and let them take effect."""
    seat, before = race.seat, wide(race.progress[race.seat])
    if VARIED:
        race.latest.run = bits.NOTHING
    if action.order:
        piles.onto_pile(race, action.order, action.marks)
        race.declined[seat] |= action.thrown
    else:
        new = legality.new_on_track(race, action)
        if action.laid | new:  # first, as a variant's say on its order is of the position before the move
            _lay_run(race, action.laid, new)
        if not VARIED:  # or else rivals may first answer
            race.pitted |= action.pits
        race.pitstops_laid += bits.one_each(action.pits)
    race.last_laid[seat], race.last_pits[seat], race.last_order[seat] = action.laid, action.pits, action.order
    if VARIED:
        race.last_new_laid[seat], race.last_marks[seat] = action.new_laid, action.marks
        race.last_target[seat] = action.target
        if action.new_laid and not bits.overflows(race.new_played[seat], action.new_laid):
            race.new_played[seat] += action.new_laid
    piles.take_openly(race, seat, legality.spent(action), action.new_laid + action.new_thrown)
    race.turns_in_pit[seat] = (race.turns_in_pit[seat] + 1) * bits.includes(race.pitted, seat)
    race.phase = ACTED
    if VARIED and not action.order:
        _take_effect(race, action, before)


@specialised
def hand_size(race: Race) -> int:
    """What the mover's hand is refilled to."""
    if VARIED:
        return hooks.about_seat(race, hooks.HAND_SIZE, race.seat, race.rules.hand_size)
    return race.rules.hand_size


@specialised
def refill(race: Race) -> None:
    size = 0 if bits.includes(race.finished, race.seat) else hand_size(race)
    if VARIED and size > LARGEST_HAND:
        size, race.full_hands = LARGEST_HAND, race.full_hands + 1
    stack, marks = piles.from_stock(race, race.seat, size - piles.cards_held(race, race.seat))
    race.latest.refill = stack
    if VARIED:
        race.latest.refill_marks = marks
        if marks and race.rules.when_drawn:
            effects.set_aside(race, wide(race.seat), stack, marks)
            reactions.strike(race)


@specialised
def play(race: Race, action: Action) -> None:
    """Check and make a move, then refill the hand."""
    broken = legality.broken_rule(race, action)
    if broken:
        refuse(broken)
    if VARIED and bits.includes(race.extra.holder, race.seat):
        extra_card.note_use(race, action)
    apply(race, action)
    refill(race)


@specialised
def next_turn(race: Race) -> bool:
    """Give the turn to the next seat. Returns False, and does not, when the race is over."""
    again = False
    if VARIED:
        again = race.extra_turns[race.seat] > 0 and not bits.includes(race.finished, race.seat)
        race.extra_turns[race.seat] -= again
        if again and race.finished:  # the last round grows by this turn
            race.last_turn = min(race.last_turn + 1, race.rules.max_turns)
    if race.turn == race.last_turn:
        return False
    seat, missed = wide(race.seat) if again else position.next_seat(race, wide(race.seat)), bits.NOTHING
    if VARIED and race.to_miss | race.finished and not again:
        seat, missed = _first_to_play(race, seat)
        if seat == NOBODY:
            _note_missed(race, missed)
            return False
    race.turn, race.seat = race.turn + 1, seat
    _open_turn(race, missed)
    return True


@out_of_line
def _first_to_play(race: Race, seat: int) -> tuple[int, int]:
    """From this seat on, and a spread of the turns missed on the way. NOBODY if the last round ends first."""
    missed = bits.NOTHING
    while seat or not race.finished:
        if not bits.includes(race.finished, seat):
            if not bits.count_for(race.to_miss, seat):
                return seat, missed
            race.to_miss, missed = race.to_miss - bits.one_for(seat), missed + bits.one_for(seat)
        seat = position.next_seat(race, seat)
    return NOBODY, missed


@out_of_line
def _note_missed(race: Race, missed: int) -> None:
    for seat in range(race.rules.players):
        for _ in range(bits.count_for(missed, seat)):
            effects.note(race, effects.MISS, seat, NO_CARD, 0)


@inlined
def laps_done(race: Race, seat: int) -> int:
    return min(max(race.progress[seat] - 1, 0), race.rules.laps)


@specialised
def score(race: Race) -> None:
    """Name the winner, by lot after a dead heat, and give everyone their points."""
    rules = race.rules
    if VARIED and rules.kept:
        reactions.at_the_flag(race)
    race.shuffle = rng.advance(race.shuffle)
    lot = rng.below(race.shuffle, bits.headcount(race.finished))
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
    if VARIED:
        for seat in range(rules.players):
            points = hooks.about_seat(race, hooks.POINTS, seat, race.points[seat]) + race.scored[seat]
            race.points[seat] = min(max(points, -MOST_POINTS), MOST_POINTS)
