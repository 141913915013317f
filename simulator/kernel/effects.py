"""What a variant may do to the table. Each conserves the cards, and does nothing where it cannot apply."""

from simulator.cards import EXIT, KINDS, NO_CARD, PITSTOP
from simulator.compiler.jit import inlined, wide
from simulator.kernel import bits, piles, rng
from simulator.kernel.state import EFFECTS, MOST_EFFECTS, Race
from simulator.variants import LARGEST_COUNT, LARGEST_HAND, MOST_TURNS_OWED

GO_AGAIN, PIT, FREE, LOSE_LAP, STEAL, DRAW, DISCARD = range(len(EFFECTS))


@inlined
def _note(race: Race, effect: int, seat: int, card: int) -> None:
    latest, place = race.latest, race.latest.effect_count
    if place < MOST_EFFECTS:
        latest.effects[place, 0], latest.effects[place, 1], latest.effects[place, 2] = effect, seat, card
        latest.effect_count += 1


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
def go_again(race: Race) -> None:
    if race.extra_turns[race.seat] < MOST_TURNS_OWED and not bits.includes(race.finished, race.seat):
        race.extra_turns[race.seat] += 1
        _note(race, GO_AGAIN, race.seat, NO_CARD)


@inlined
def pit(race: Race, seat: int) -> None:
    if bits.includes(bits.other_than(race.started, race.pitted | race.finished), seat):
        race.pitted |= bits.seat_set(seat)
        race.latest.pittings += bits.one_for(seat)
        _note(race, PIT, seat, NO_CARD)


@inlined
def free(race: Race, seat: int) -> None:
    if bits.includes(race.pitted, seat):
        race.pitted, race.turns_in_pit[seat] = bits.other_than(race.pitted, bits.seat_set(seat)), 0
        if bits.count_for(race.latest.pittings, seat):
            race.latest.pittings -= bits.one_for(seat)
        _note(race, FREE, seat, NO_CARD)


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
        _note(race, LOSE_LAP, seat, card)


@inlined
def steal(race: Race, seat: int) -> None:
    held = piles.cards_held(race, seat)
    if seat != race.seat and held and _has_room(race, race.seat):
        race.shuffle = rng.advance(race.shuffle)
        card = bits.card_at(race.hands[seat], race.new_hands[seat], rng.below(race.shuffle, held))
        printed_card, new_card = bits.one_of_any(card)
        piles.take_openly(race, seat, printed_card, new_card)
        piles.give_openly(race, wide(race.seat), card)
        _note(race, STEAL, seat, card)


@inlined
def draw(race: Race, seat: int) -> None:
    if _has_room(race, seat):
        stack, marks = piles.from_stock(race, seat, 1)
        if stack:
            _note(race, DRAW, seat, bits.top_of_any(stack, marks))


@inlined
def discard(race: Race, seat: int, card: int) -> None:
    """Move a card that lies beside a seat's track to the discard pile."""
    off_track = card >= KINDS and not bits.includes(race.rules.on_track, card)
    if off_track and bits.count_for(race.new_laid[card - KINDS], seat):
        race.new_laid[card - KINDS] -= bits.one_for(seat)
    elif card == PITSTOP and bits.count_for(race.pitstops_laid, seat):
        race.pitstops_laid -= bits.one_for(seat)
    elif card == EXIT and bits.count_for(race.exits_laid, seat):
        race.exits_laid -= bits.one_for(seat)
    else:
        return
    _to_pile(race, card)
    _note(race, DISCARD, seat, card)


@inlined
def add(race: Race, counter: int, seat: int, amount: int) -> None:
    amount = min(max(amount, -2 * LARGEST_COUNT), 2 * LARGEST_COUNT)
    race.counters[counter, seat] = min(
        max(race.counters[counter, seat] + amount, -LARGEST_COUNT), LARGEST_COUNT
    )
