"""What the learner sees of its own cards, and of the top discard, once a move is made."""

from typing import Any, NamedTuple

from simulator.cards import EXIT, FINISH, KINDS, NO_CARD, PITSTOP, START, WILD
from simulator.compiler.jit import index, inlined, wide
from simulator.kernel import bits, position, runs
from simulator.kernel.state import VARIED, Race, specialised
from strategies.learner import layout, new_cards
from strategies.learner.layout import CLASSES, PHASES, phase_of, pick, stage_of
from strategies.learner.survey import (
    UNSEEN,
    Supply,
    class_of,
    places_ahead,
    places_in,
)


class Holding(NamedTuple):
    hand: int
    new: int
    progress: int
    pitted: int  # everybody's seats
    top: int
    to_draw: int  # unknown cards that will join the hand


@inlined
def as_printed(supply: Supply, card: int) -> int:
    """The printed card that a new one is most like, if any."""
    if bits.includes(supply.as_lap, card):
        return WILD
    return (
        START
        if bits.includes(supply.as_start, card)
        else FINISH
        if bits.includes(supply.as_finish, card)
        else UNSEEN
    )


@inlined
def _with_stand_ins(supply: Supply, hand: int, new: int, progress: int) -> int:
    """The hand as if each stand-in were the printed card that it is most needed as."""
    for kinds, card, wanted in ((supply.as_start, START, progress == 0), (supply.as_finish, FINISH, True)):
        held = kinds & bits.all_kinds_in(hand, new) if kinds and wanted and not bits.count(hand, card) else 0
        if held:
            printed_card, new_card = bits.one_of_any(bits.last_of(held))
            hand, new = hand - printed_card + bits.one(card), new - new_card
    if supply.as_lap:
        wilds = bits.size(bits.of_kinds(hand, supply.as_lap)) + bits.size(
            bits.new_of_kinds(new, supply.as_lap)
        )
        hand = bits.of_kinds(hand, ~supply.as_lap) + wilds * bits.one(WILD)
    return hand


@inlined
def top_for_rival(race: Race, top: int, places: int, pitted: int) -> int:
    seat = index(position.seat_after(race, wide(race.seat), places))
    kind = class_of(race, top, wide(race.progress[seat]), race.taken[seat], bits.includes(pitted, wide(seat)))
    return 2 * kind + ((kind > 0) & (bits.count(race.declined[seat], top) > 0))


@specialised
def see_holding(rows: Any, count: int, race: Race, supply: Supply, holding: Holding) -> int:
    """Add the holding's rows. Gaps are the track cards still to be found, once WILDs have stood in."""
    hand, progress, top = runs.playable(race, holding.hand), holding.progress, holding.top
    new = blanks = bits.NOTHING
    if VARIED:
        if holding.new:  # a blank has no rows of its own: it is one more useless card
            blanks = bits.new_of_kinds(holding.new, race.rules.blanks)
            new = bits.new_of_kinds(holding.new - blanks, ~race.forbidden[race.seat])
        hand = _with_stand_ins(supply, hand, new, progress)
        if top >= KINDS:
            if not bits.includes(race.rules.blanks, top):
                count = pick(rows, count, layout.NEW_TOP + top - KINDS)
            top = as_printed(supply, top)
    top = UNSEEN if top == NO_CARD else top
    last, ahead, stage = race.rules.laps + 1, places_ahead(race, progress), stage_of(race, progress)
    held = places_in(race, hand) & ahead
    missing = ahead - held
    missing_laps = bits.other_than(missing, bits.kind_set(START) | bits.kind_set(last))
    wilds = bits.count(hand, WILD) * (progress < last)
    gaps = min(bits.headcount(missing) - min(wilds, bits.headcount(missing_laps)), 10)
    stops = missing - missing_laps + bits.without_first(missing_laps, wilds) + bits.kind_set(last + 1)
    run, needs = min(bits.first_of(stops) - progress, 10), race.rules.needs[index(progress)]
    exits, in_pit = bits.count(hand, EXIT), bits.includes(holding.pitted, race.seat)

    count = pick(rows, count, layout.NEAR + stage * 32 + bits.five_from(held, progress))
    count = pick(rows, count, layout.FAR + stage * 32 + bits.five_up_to(held, last))
    count = pick(
        rows, count, layout.WILDS + (stage * 5 + min(wilds, 4)) * 3 + in_pit + (in_pit & (exits == 0))
    )
    count = pick(rows, count, layout.REFILL + min(holding.to_draw, 7) * 11 + gaps)
    count = pick(rows, count, layout.RUN + run * 11 + gaps)
    tools = min(exits, 3) * 4 + min(bits.count(hand, PITSTOP), 3)
    count = pick(rows, count, layout.TOOLS + tools * PHASES + phase_of(stage))

    junk = bits.between(hand, START, FINISH) - (bits.distinct(hand) & needs)
    wanted = race.rules.needs[race.progress[index(position.seat_after(race, wide(race.seat), 1))]]
    denied = bits.size(bits.distinct(junk) & wanted)
    count = pick(rows, count, layout.JUNK + min(bits.size(junk) + bits.size(blanks), 7) * 4 + min(denied, 3))
    first_lap = supply.by_place[index(bits.first_of(missing_laps | bits.kind_set(last + 1)))]
    scarce, gone = bits.headcount(missing_laps & supply.scarce), bits.headcount(missing_laps & supply.gone)
    count = pick(rows, count, layout.SCARCE + (first_lap * 4 + min(scarce, 3)) * 3 + min(gone, 2))
    start = supply.by_place[START] if bits.includes(missing, START) else 6
    count = pick(
        rows, count, layout.ENDS + start * 7 + (supply.by_place[last] if bits.includes(missing, last) else 6)
    )

    count = pick(rows, count, layout.TOP + top_for_rival(race, top, 1, holding.pitted))
    if race.rules.players > 2:
        count = pick(rows, count, layout.TOP + 2 * CLASSES + top_for_rival(race, top, 2, holding.pitted))
    count = pick(rows, count, layout.MY_TOP + class_of(race, top, progress, hand, in_pit))
    if VARIED:
        count = new_cards.see_own(rows, count, race, new, phase_of(stage), run)
    return count
