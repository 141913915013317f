"""The log of a race: each turn, and the position that it led to. Whoever reads it need not know the rules."""

from typing import Any

import numpy as np

from simulator.cards import EXIT, FINISH, KINDS, PITSTOP, START, WILD
from simulator.compiler.jit import compiled_as, inlined
from simulator.compiler.records import RecordView, at_address, copy_over
from simulator.kernel import bits, hooks, piles, position, referee, runs
from simulator.kernel.records import WORD, record
from simulator.kernel.state import LATEST, NOBODY, VARIED, Race, Turn, specialised
from simulator.rules import MOST_PLAYERS

TURN = record(
    told=record(**LATEST),
    seat=WORD,
    # The action.
    laid=WORD,
    pits=WORD,
    order=WORD,
    new_laid=WORD,
    target=WORD,
    marks=WORD,
    # The position after it.
    hand=WORD,
    new_hand=WORD,
    pitted=WORD,
    progress=(np.int8, MOST_PLAYERS),
    players=np.int8,
)
_entry_at = at_address(TURN)


@specialised
def write(turn: Turn, race: Race) -> None:
    """Enter the turn that has just been played."""
    seat = turn.seat = race.seat
    if VARIED:
        copy_over(turn.told, race.latest)
    else:
        turn.told.source, turn.told.drew = race.latest.source, race.latest.drew
        turn.told.refill = race.latest.refill
    turn.laid, turn.pits, turn.order = race.last_laid[seat], race.last_pits[seat], race.last_order[seat]
    turn.new_laid, turn.target = race.last_new_laid[seat], race.last_target[seat]
    turn.marks = race.last_marks[seat]
    turn.hand, turn.new_hand, turn.pitted = race.hands[seat], piles.new_hand(race, seat), race.pitted
    turn.players = race.rules.players
    for each in range(MOST_PLAYERS):
        turn.progress[each] = race.progress[each]
    if not VARIED:
        turn.told.pittings = bits.one_each(turn.pits)
        cards = turn.laid - bits.count(turn.laid, EXIT) * bits.one(EXIT)
        turn.told.run = runs.printed_order(race, cards, race.progress[seat] - bits.size(cards))
        turn.told.could_start = bits.count(cards, START) if race.progress[seat] else _had_start(turn)


@inlined
def _had_start(turn: Turn) -> bool:
    """Whether the mover kept a START, or threw one away."""
    kept = bits.count(turn.hand, START) - copies_in(turn.told.refill, bits.NOTHING, START)
    return kept + copies_in(turn.order, bits.NOTHING, START) > 0


def entry(log: int, place: int) -> Turn:
    """The turn at a place of the log that is at this address."""
    return RecordView.at(log + place * TURN.itemsize, TURN)


@compiled_as(entry)
def _compiled_entry(log: Any, place: Any) -> Any:
    return lambda log, place: _entry_at(log, place)


@inlined
def copies_in(stack: int, marks: int, card: int) -> int:
    copies = 0
    while stack:
        copies += bits.top_of_any(stack, marks) == card
        stack, marks = bits.below_top_of_any(stack, marks)
    return copies


@inlined
def played_in(turn: Turn, card: int) -> int:
    """A spread of the copies that each seat played, in its move or with no choosing."""
    moved = bits.count_of_any(turn.laid, turn.new_laid, card) + (card == PITSTOP) * bits.headcount(turn.pits)
    return moved * bits.one_for(turn.seat) + (turn.told.unchosen[card - KINDS] if card >= KINDS else 0)


@inlined
def sole_leader(turn: Turn) -> int:
    leader, front = NOBODY, -1
    for seat in range(turn.players):
        reach = turn.progress[seat]
        leader = seat if reach > front else NOBODY if reach == front else leader
        front = max(front, reach)
    return leader


@inlined
def copies_played(race: Race, card: int) -> int:
    """In the whole race, by anybody."""
    if not race.rules.hooked[hooks.BEFORE] | race.rules.hooked[hooks.AFTER] | race.rules.kept:
        return position.on_table(race, card)  # as nothing else takes a card off it
    copies = 0
    for place in range(race.turn):
        copies += bits.total(played_in(entry(race.log, place), card))
    return copies


@inlined
def laps_on(race: Race, seat: int, card: int) -> int:
    """The laps of a track that a card covers. Under variants, a WILD may also stand for START or FINISH."""
    if not race.rules.hooked[hooks.STANDS_FOR]:
        return bits.count(race.tracks[seat], card) if START < card < FINISH or card == WILD else 0
    laps = 0
    for lap in range(1, referee.laps_done(race, seat) + 1):
        laps += race.track_order[seat][lap] == card
    return laps
