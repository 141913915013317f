"""A card that the first entrant is given on purpose, to learn what it is worth.

It comes from beyond the box and uses none of the shuffle's luck. So the races of a seed differ in that
card alone, whichever it is.
"""

from simulator.cards import EXIT, PITSTOP
from simulator.compiler.jit import inlined, out_of_line, wide
from simulator.kernel import bits, hooks, legality, rng, runs
from simulator.kernel.state import Action, Race


@inlined
def promise(race: Race, seat: int) -> None:
    """Before the deal."""
    extra = race.extra
    extra.holder, extra.due, extra.could_play, extra.played = bits.seat_set(seat), 1, False, False
    if extra.within:
        upcard = seat == 0  # which passes through the first hand
        extra.due += race.rules.dealt[seat] + upcard + rng.below(rng.stream(race.shuffle, 0), extra.within)


@inlined
def _fits_a_run(race: Race, card: int) -> bool:
    """After the start of the longest run that the rest of the hand makes."""
    seat, (printed_card, new_card) = race.seat, bits.one_of_any(card)
    hand, new = race.hands[seat] - printed_card, race.new_hands[seat] - new_card
    before = progress = wide(race.progress[seat])
    run, new_run = bits.includes(race.pitted, seat) * bits.one(EXIT), bits.NOTHING
    if card == EXIT and run:
        return hooks.about_run(race, hooks.ALLOWS, run, new_run, before, before) != 0
    while bits.contains(hand, run) and progress < race.rules.laps + 2:
        if runs.fitting(race, bits.kind_set(card), progress) and hooks.about_run(
            race, hooks.ALLOWS, run + printed_card, new_run + new_card, before, progress + 1
        ):
            return True
        following = runs.next_card(race, hand - run, new - new_run, progress)
        if following < 0:
            break
        printed_next, new_next = bits.one_of_any(following)
        run, new_run, progress = run + printed_next, new_run + new_next, progress + 1
    return False


@out_of_line
def can_be_played(race: Race) -> bool:
    """Whether the mover holds a card of its kind, and has a legal move that plays it."""
    card, seat = race.extra.card, wide(race.seat)
    if not bits.count_of_any(race.hands[seat], race.new_hands[seat], card):
        return False
    if bits.includes(race.rules.on_rival, card):
        rivals = legality.rivals_racing(race)
        while rivals and not legality.allows_card(race, card, bits.first_of(rivals)):
            rivals = bits.but_first(rivals)
        return rivals != 0
    if bits.includes(legality.in_a_move(race), card):
        has_its_run = runs.can_race(race) or not bits.includes(race.rules.with_run, card)
        return has_its_run and legality.allows_card(race, card, seat)
    return (card == PITSTOP and legality.allowed_targets(race) != 0) or _fits_a_run(race, card)


@inlined
def note_use(race: Race, action: Action) -> None:
    """Before the holder's move."""
    extra = race.extra
    extra.played |= bits.includes(legality.kinds_played(action), extra.card)
    extra.could_play = extra.could_play or extra.played or can_be_played(race)
