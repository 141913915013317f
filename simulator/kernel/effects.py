"""What a variant may do to the table. Each conserves the cards, and does nothing where it cannot apply."""

from simulator.cards import EXIT, KINDS, NO_CARD, PITSTOP
from simulator.compiler.jit import index, inlined, wide
from simulator.kernel import bits, piles, rng
from simulator.kernel.state import EFFECTS, MOST_EFFECTS, Race
from simulator.variants import LARGEST_COUNT, LARGEST_HAND, MOST_STRIKES, MOST_TURNS_OWED

(
    GO_AGAIN, PIT, FREE, LOSE_LAP, STEAL, DRAW, DISCARD, LOSE_CARD, EXTRA_TURN, SKIP,
    MISS, REVERSE, SWAP_HANDS, SCORE, CANCEL, ANSWER, STRIKE, HOLD, MORE,
) = range(len(EFFECTS))  # fmt: skip


@inlined
def note(race: Race, effect: int, seat: int, card: int, number: int) -> None:
    """If the log is full, its last entry says that there was more."""
    latest = race.latest
    if latest.effect_count == MOST_EFFECTS:
        effect, card, number = MORE, NO_CARD, 0
    latest.effect_count = min(latest.effect_count + 1, MOST_EFFECTS)
    entry = latest.effects[index(latest.effect_count - 1)]
    entry[0], entry[1], entry[2], entry[3] = effect, seat, card, number


@inlined
def _has_room(race: Race, seat: int) -> bool:
    full = piles.cards_held(race, seat) >= LARGEST_HAND
    race.full_hands += full
    return not full


@inlined
def _to_pile(race: Race, card: int) -> None:
    race.pile[race.pile_size] = card
    race.pile_size += 1


@inlined
def go_again(race: Race, seat: int) -> None:
    if race.extra_turns[seat] < MOST_TURNS_OWED and not bits.includes(race.finished, seat):
        race.extra_turns[seat] += 1
        note(race, GO_AGAIN if seat == race.seat else EXTRA_TURN, seat, NO_CARD, 0)


@inlined
def skip(race: Race, seat: int, turns: int) -> None:
    turns = min(turns, MOST_TURNS_OWED - bits.count_for(race.to_miss, seat))
    if turns > 0 and not bits.includes(race.finished, seat):
        race.to_miss += turns * bits.one_for(seat)
        note(race, SKIP, seat, NO_CARD, turns)


@inlined
def reverse(race: Race) -> None:
    if race.rules.players > 2:
        race.backwards = not race.backwards
        if race.finished and race.rules.finish_round:  # the last round now ends wherever it meets seat 1
            race.last_turn = race.rules.max_turns
        note(race, REVERSE, wide(race.seat), NO_CARD, 0)


@inlined
def score(race: Race, seat: int, points: int) -> None:
    if points:
        race.scored[seat] = min(max(race.scored[seat] + points, -LARGEST_COUNT), LARGEST_COUNT)
        note(race, SCORE, seat, NO_CARD, points)


@inlined
def pit(race: Race, seat: int) -> None:
    if bits.includes(bits.other_than(race.started, race.pitted | race.finished), seat):
        race.pitted |= bits.seat_set(seat)
        race.latest.pittings += bits.one_for(seat)
        note(race, PIT, seat, NO_CARD, 0)


@inlined
def free(race: Race, seat: int) -> None:
    if bits.includes(race.pitted, seat):
        race.pitted, race.turns_in_pit[seat] = bits.other_than(race.pitted, bits.seat_set(seat)), 0
        if bits.count_for(race.latest.pittings, seat):
            race.latest.pittings -= bits.one_for(seat)
        note(race, FREE, seat, NO_CARD, 0)


@inlined
def lose_lap(race: Race, seat: int) -> None:
    if race.progress[seat] > 1 and not bits.includes(race.finished, seat):
        race.progress[seat] -= 1
        card = wide(race.track_order[seat, race.progress[seat]])
        if card >= KINDS:
            race.new_laid[card - KINDS] -= bits.one_for(seat)
        else:
            race.tracks[seat] -= bits.one(card)
        _to_pile(race, card)
        note(race, LOSE_LAP, seat, card, 0)


@inlined
def _take_at_random(race: Race, seat: int) -> int:
    race.peeked, race.shuffle = True, rng.advance(race.shuffle)
    place = rng.below(race.shuffle, piles.cards_held(race, seat))
    card = bits.card_at(race.hands[seat], race.new_hands[seat], place)
    printed_card, new_card = bits.one_of_any(card)
    piles.take_openly(race, seat, printed_card, new_card)
    return card


@inlined
def steal(race: Race, seat: int, thief: int) -> None:
    if seat != thief and piles.cards_held(race, seat) and _has_room(race, thief):
        card = _take_at_random(race, seat)
        piles.give_openly(race, thief, card)
        note(race, STEAL, seat, card, 0 if thief == race.seat else thief + 1)


@inlined
def lose_card(race: Race, seat: int) -> None:
    if piles.cards_held(race, seat):
        card = _take_at_random(race, seat)
        _to_pile(race, card)
        note(race, LOSE_CARD, seat, card, 0)


@inlined
def swap_hands(race: Race, seat: int, other: int) -> None:
    if seat != other:
        race.peeked = True
        for cards in (race.hands, race.new_hands, race.taken, race.new_taken):
            cards[seat], cards[other] = cards[other], cards[seat]
        note(race, SWAP_HANDS, seat, NO_CARD, other + 1)


@inlined
def set_aside(race: Race, seat: int, stack: int, marks: int) -> None:
    """Of the cards that a seat has just drawn, lay those that strike in front of it, to wait their turn."""
    for depth in range(bits.height(stack) - 1 if marks else -1, -1, -1):
        card = bits.at_depth(stack, marks, depth)
        if bits.includes(race.rules.when_drawn, card) and race.strike_count < MOST_STRIKES:
            race.new_hands[seat] -= bits.one(card - KINDS)
            race.new_laid[card - KINDS] += bits.one_for(seat)
            race.strikes[race.strike_count, 0], race.strikes[race.strike_count, 1] = seat, card
            race.strike_count += 1


@inlined
def draw(race: Race, seat: int) -> None:
    if _has_room(race, seat):
        stack, marks = piles.from_stock(race, seat, 1)
        if stack:
            note(race, DRAW, seat, bits.top_of_any(stack, marks), 0)
        if race.rules.when_drawn:
            race.peeked = True
            set_aside(race, seat, stack, marks)


@inlined
def _clear_away(race: Race, seat: int, card: int) -> bool:
    """Move a card that lies beside a seat's track to the discard pile, if one does."""
    off_track = card >= KINDS and not bits.includes(race.rules.on_track, card)
    if off_track and bits.count_for(race.new_laid[card - KINDS], seat):
        race.new_laid[card - KINDS] -= bits.one_for(seat)
    elif card == PITSTOP and bits.count_for(race.pitstops_laid, seat):
        race.pitstops_laid -= bits.one_for(seat)
    elif card == EXIT and bits.count_for(race.exits_laid, seat):
        race.exits_laid -= bits.one_for(seat)
    else:
        return False
    _to_pile(race, card)
    return True


@inlined
def discard(race: Race, seat: int, card: int) -> None:
    if _clear_away(race, seat, card):
        note(race, DISCARD, seat, card, 0)


@inlined
def cancel(race: Race) -> None:
    if race.answered:
        card, race.answered = race.answered - 1, 0
        _clear_away(race, race.answered_before, card)
        note(race, CANCEL, race.answered_before, card, 0)


@inlined
def add(race: Race, counter: int, seat: int, amount: int) -> None:
    amount = min(max(amount, -2 * LARGEST_COUNT), 2 * LARGEST_COUNT)
    race.counters[counter, seat] = min(
        max(race.counters[counter, seat] + amount, -LARGEST_COUNT), LARGEST_COUNT
    )
