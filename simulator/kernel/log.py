"""The log of a race: each turn, and the position that it led to. Whoever reads it need not know the rules."""

import numpy as np

from simulator.cards import EXIT
from simulator.compiler.records import copy_over
from simulator.kernel import bits, piles, runs
from simulator.kernel.records import WORD, record
from simulator.kernel.state import LATEST, VARIED, Race, Turn, specialised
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
)


@specialised
def write(turn: Turn, race: Race) -> None:
    """Enter the turn that has just been played."""
    seat = turn.seat = race.seat
    copy_over(turn.told, race.latest)
    turn.laid, turn.pits, turn.order = race.last_laid[seat], race.last_pits[seat], race.last_order[seat]
    turn.new_laid, turn.target = race.last_new_laid[seat], race.last_target[seat]
    turn.marks = race.last_marks[seat]
    turn.hand, turn.new_hand, turn.pitted = race.hands[seat], piles.new_hand(race, seat), race.pitted
    for each in range(MOST_PLAYERS):
        turn.progress[each] = race.progress[each]
    if not VARIED:
        cards = turn.laid - bits.count(turn.laid, EXIT) * bits.one(EXIT)
        turn.told.run = runs.printed_order(race, cards, race.progress[seat] - bits.size(cards))
