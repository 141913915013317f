"""What the learner sees of variants: new cards, counters, turns won and lost, and who is forbidden what.

It knows no card. It is shown what any card could act through, and learns which of that matters.
"""

from typing import Any

from simulator.cards import EXIT, FINISH, KINDS, MOST_NEW_KINDS, NO_CARD
from simulator.compiler.jit import index, inlined, out_of_line, wide
from simulator.kernel import bits, hooks, position, runs
from simulator.kernel.state import Race
from simulator.rules import MOST_PLAYERS
from strategies.learner import layout
from strategies.learner.layout import MOST_SEEN, PHASES, RIVALS, phase_of, pick, stage_of


@inlined
def _seat_at(race: Race, places: int) -> int:
    return position.seat_after(race, wide(race.seat), places)


@inlined
def _laid_beside_tracks(race: Race, kind: int) -> int:
    """A spread. What lies on a track is seen as progress."""
    return bits.NOTHING if bits.includes(race.rules.on_track, KINDS + kind) else race.new_laid[kind]


@inlined
def _see_laid(rows: Any, count: int, race: Race) -> int:
    for kind in range(MOST_NEW_KINDS):
        laid, most = _laid_beside_tracks(race, kind), 0
        for places in range(race.rules.players if laid else 0):
            copies = bits.count_for(laid, _seat_at(race, places))
            if copies:
                count = pick(rows, count, layout.NEW_LAID + (kind * MOST_PLAYERS + places) * 2 + (copies > 1))
            most = max(most, copies * (places > 0))
        if most:
            count = pick(rows, count, layout.RIVAL_SET + kind * MOST_SEEN + min(most, MOST_SEEN) - 1)
            count = _see_rivals_pairs(rows, count, race, kind)
    return count


@inlined
def _see_rivals_pairs(rows: Any, count: int, race: Race, kind: int) -> int:
    for other in range(MOST_NEW_KINDS):
        laid, together = _laid_beside_tracks(race, other), False
        for places in range(1, race.rules.players if laid and other != kind else 0):
            seat = _seat_at(race, places)
            together |= bits.count_for(laid, seat) * bits.count_for(race.new_laid[kind], seat) > 0
        if together:
            count = pick(rows, count, layout.RIVAL_PAIR + kind * MOST_NEW_KINDS + other)
    return count


@inlined
def _level(counted: int) -> int:
    return min(max(counted, 0), 7)


@inlined
def _see_counters(rows: Any, count: int, race: Race, leader: int) -> int:
    for counter in range(race.rules.counters):
        for whose, seat in enumerate((wide(race.seat), leader)):
            if race.counters[counter, seat]:
                level = _level(race.counters[counter, seat])
                count = pick(rows, count, layout.COUNTER + (counter * 2 + whose) * 8 + level)
        highest = 0
        for rival in range(race.rules.players - 1):
            counted = race.counters[counter, _seat_at(race, rival + 1)]
            if counted:
                count = pick(
                    rows, count, layout.RIVAL_COUNTER + (counter * RIVALS + rival) * 8 + _level(counted)
                )
            highest = max(highest, counted)
        if highest:
            count = pick(rows, count, layout.TOP_COUNTER + counter * 8 + _level(highest))
    return count


@inlined
def _see_turns_and_points(rows: Any, count: int, race: Race) -> int:
    for places in range(race.rules.players):
        seat = index(_seat_at(race, places))
        to_miss, points = bits.count_for(race.to_miss, wide(seat)), wide(race.scored[seat])
        if to_miss:
            count = pick(rows, count, layout.TO_MISS + places * 3 + min(to_miss, 3) - 1)
        if race.extra_turns[seat] > (places == 0):
            count = pick(rows, count, layout.TURNS_OWED + places)
        if points:  # 1, up to 3, up to 7, or more
            size = min(bits.last_of(abs(points)), 3)
            count = pick(rows, count, layout.SCORED + (places * 2 + (points < 0)) * 4 + size)
    return pick(rows, count, layout.BACKWARDS) if race.backwards else count


@out_of_line
def _is_allowed(race: Race, seat: int) -> tuple[bool, bool]:
    """Whether the variants would let a seat lay its next card; and FINISH, once it had laid every lap.

    Hooks speak of the mover, and may count on a position that can arise. So the seat is put there a moment.
    """
    mover, started, pitted, track = race.seat, race.started, race.pitted, race.tracks[seat]
    progress, last, in_pit = wide(race.progress[seat]), race.rules.laps + 1, bits.includes(race.pitted, seat)
    race.seat = seat
    run = bits.one(runs.due_at(race, progress)) + in_pit * bits.one(EXIT)
    may_race = hooks.about_run(race, hooks.ALLOWS, run, bits.NOTHING, progress, progress + 1) != 0
    race.started, race.pitted = started | bits.seat_set(seat), bits.other_than(pitted, bits.seat_set(seat))
    race.progress[seat], race.tracks[seat] = last, track + race.rules.needs[progress] - bits.one(FINISH)
    may_finish = hooks.about_run(race, hooks.ALLOWS, bits.one(FINISH), bits.NOTHING, last, last + 1) != 0
    race.seat, race.started, race.pitted = mover, started, pitted
    race.progress[seat], race.tracks[seat] = progress, track
    return may_race, may_finish


@inlined
def _see_barred(rows: Any, count: int, race: Race) -> int:
    mover = rivals = 0
    for places in range(race.rules.players):
        seat = _seat_at(race, places)
        if not bits.includes(race.finished, seat):
            may_race, may_finish = _is_allowed(race, seat)
            row = layout.BARRED + places * 2 * PHASES + phase_of(stage_of(race, wide(race.progress[seat])))
            if not may_race:
                count = pick(rows, count, row)
            if not may_finish:
                count = pick(rows, count, row + PHASES)
                mover, rivals = mover + (places == 0), rivals + (places > 0)
    return (
        pick(rows, count, layout.BARRED_RIVALS + mover * MOST_PLAYERS + rivals) if mover | rivals else count
    )


@inlined
def see_table(rows: Any, count: int, race: Race) -> int:
    me, leader = wide(race.seat), wide(position.furthest_ahead(race, bits.seat_set(race.rules.players) - 1))
    count = _see_counters(rows, _see_laid(rows, count, race), race, leader)
    for whose, seat in enumerate((me, leader)):
        if race.turns_in_pit[seat] > 1:
            count = pick(rows, count, layout.PIT_TURNS + whose * 6 + min(race.turns_in_pit[seat] - 2, 5))
    count = _see_turns_and_points(rows, count, race)
    if hooks.anyone_heeds(race, hooks.ALLOWS, NO_CARD):
        count = _see_barred(rows, count, race)
    return pick(rows, count, layout.AGAIN) if race.extra_turns[me] else count


@inlined
def see_own(rows: Any, count: int, race: Race, new: int, phase: int, run: int) -> int:
    """The new cards in the mover's hand, and the sets that they make with those before the mover."""
    laid = bits.NOTHING
    for kind in range(MOST_NEW_KINDS):
        laid += bits.copies(
            kind, min(bits.count_for(_laid_beside_tracks(race, kind), wide(race.seat)), MOST_SEEN)
        )
    kinds = left = bits.kinds_in(new | laid)
    while left:
        kind, left = bits.first_of(left), bits.but_first(left)
        held, before = min(bits.count(new, kind), 3), bits.count(laid, kind)
        if held:
            count = pick(rows, count, layout.NEW_HELD + (kind * 3 + held - 1) * PHASES + phase)
            count = pick(rows, count, layout.NEW_READY + kind * 4 + min(run, 3))
        count = pick(rows, count, layout.MY_SET + (kind * (MOST_SEEN + 1) + before) * 4 + held)
        others = bits.other_than(kinds, bits.kind_set(kind))
        while others:
            other, others = bits.first_of(others), bits.but_first(others)
            cell = (kind * MOST_NEW_KINDS + other) * 4 + 2 * (before > 0) + (bits.count(laid, other) > 0)
            count = pick(rows, count, layout.MY_PAIR + cell)
    return count
