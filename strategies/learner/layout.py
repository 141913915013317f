"""The shape of the network, and which of its rows stands for what.

Each feature is a small grid, and a position picks one cell of it: one row of the first layer. Weights
on file depend on every line here, so features are only ever added at the end, where a file that lacks
them has zeros.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from simulator.cards import MOST_NEW_KINDS
from simulator.compiler.jit import index, inlined
from simulator.kernel.records import record
from simulator.kernel.state import Race
from simulator.rules import MOST_PLAYERS
from simulator.variants import MOST_COUNTERS

WIDTH = 32  # of the first layer
UNITS = 8  # of the second
ACTION, DRAW = HEADS = range(2)  # the two decisions share the first layer, and have the rest to themselves

STAGES = 11  # cards to go from 0 to 9 or more, and then the grid
GRID = STAGES - 1
PHASES = 3  # on the grid, early, late
CLASSES = 20  # of what a card is to a player
RIVALS = MOST_PLAYERS - 1

MOST_SEEN = 4  # copies of a new card that are told apart, before a seat

FEATURES: dict[str, range] = {}
BY_NEW_KIND: dict[range, int] = {}  # the features whose grids begin with new kinds, and with how many


def _feature(name: str, *shape: int, new_kinds: int = 0) -> int:
    first = sum(map(len, FEATURES.values()))
    FEATURES[name] = range(first, first + MOST_NEW_KINDS**new_kinds * math.prod(shape))
    if new_kinds:
        BY_NEW_KIND[FEATURES[name]] = new_kinds
    return first


# The table, which most of a turn's moves share.
TURN = _feature("turn", 48)
STOCK = _feature("stock", 16)
LEAD = _feature("the stage of the leading free rival", STAGES)
TOOL_SUPPLY = _feature("supply of PITSTOP, of EXIT", 6, 6)
LEAD_SUPPLY = _feature("supply of the leader's next card, of FINISH", 6, 6)
LATER_SEATS = _feature("seats that could still force a dead heat", MOST_PLAYERS)
RIVAL = _feature("rival, stage, free or just pitted or stuck", RIVALS, STAGES, 3)
LAST_MOVE = _feature("rival, cards last thrown or laid, phase", RIVALS, 16, PHASES)
LAST_THROWN = _feature("rival, what a small discard was to them", RIVALS, CLASSES)
SHOWN = _feature("rival, useful cards shown, their next card and tools among them", RIVALS, 5, 8)
DECLINED = _feature(
    "rival, needed kinds declined, next card and FINISH among them, phase", RIVALS, 5, 4, PHASES
)
RIVAL_HAND = _feature("rival, cards over or under the usual hand", RIVALS, 5)
# What a move leaves in the hand and on the pile.
NEAR = _feature("stage, which of the next five cards are held", STAGES, 32)
FAR = _feature("stage, which of the last five are held", STAGES, 32)
WILDS = _feature("stage, WILDs, free or pitted or without an EXIT", STAGES, 5, 3)
REFILL = _feature("cards to be drawn, gaps", 8, 11)
RUN = _feature("the run in hand, gaps", 11, 11)
TOOLS = _feature("EXITs, PITSTOPs, phase", 4, 4, PHASES)
JUNK = _feature("useless track cards, those that the next player needs", 8, 4)
SCARCE = _feature("supply of the first missing lap, missing laps that are scarce, and gone", 6, 4, 3)
ENDS = _feature("supply of START, of FINISH, if missing", 7, 7)
TOP = _feature("the top discard to the next two players, declined before or not", 2, CLASSES, 2)
MY_TOP = _feature("the top discard to the mover", CLASSES)
SOURCE = _feature("stock or pile, the top discard to the mover, pitted", 2, CLASSES, 2)
# The season.
OUTLOOK = _feature("races to come, the lead in the standings", 5, 13)
LAST_RACE = _feature("points ahead or behind in the last race", 41)
THREAT = _feature("a rival's weight in the standings, their stage, pitted", 4, STAGES, 2)
# Variants.
NEW_HELD = _feature("new kind, copies held, phase", 3, PHASES, new_kinds=1)
NEW_READY = _feature("new kind held, the run in hand", 4, new_kinds=1)
NEW_TOP = _feature("new kind on top of the pile", new_kinds=1)
NEW_LAID = _feature("new kind, before the mover or a rival, copies", MOST_PLAYERS, 2, new_kinds=1)
COUNTER = _feature("counter, of the mover or the leader, count", MOST_COUNTERS, 2, 8)
PIT_TURNS = _feature("the mover or a rival, turns in the pit", 2, 6)
AGAIN = _feature("an extra turn", 1)
# How rough this table is, by which a player for titles judges whether a PITSTOP would stick or come back.
SPURNED = _feature("a rival's weight, whether they declined EXIT and PITSTOP, pitted, phase", 4, 4, 2, PHASES)
CARELESS = _feature("rounds played, rivals who have declined an EXIT, a PITSTOP", 5, 4, 4)
SCORING = _feature("races run, points a race of the mover, of the rivals", 3, 6, 6)
ROWS_OF_FORMAT_1 = sum(map(len, FEATURES.values()))
# What new cards do to the order of play and to the score.
BACKWARDS = _feature("play goes the other way", 1)
TO_MISS = _feature("the mover or a rival, turns to miss", MOST_PLAYERS, 3)
TURNS_OWED = _feature("the mover or a rival, an extra turn beyond the mover's next", MOST_PLAYERS)
SCORED = _feature("the mover or a rival, points won or lost so far, how many", MOST_PLAYERS, 2, 4)
# Sets of new cards, and what they do to others.
MY_SET = _feature("new kind, copies before the mover, copies held", MOST_SEEN + 1, 4, new_kinds=1)
MY_PAIR = _feature("two new kinds, each held or before the mover", 2, 2, new_kinds=2)
RIVAL_SET = _feature("new kind, the most copies before one rival", MOST_SEEN, new_kinds=1)
RIVAL_PAIR = _feature("two new kinds before one rival", new_kinds=2)
RIVAL_COUNTER = _feature("counter, rival, count", MOST_COUNTERS, RIVALS, 8)
TOP_COUNTER = _feature("counter, the highest count among the rivals", MOST_COUNTERS, 8)
BARRED = _feature("the mover or a rival, forbidden to race or to finish, phase", MOST_PLAYERS, 2, PHASES)
BARRED_RIVALS = _feature("the mover is forbidden to finish, rivals who are", 2, MOST_PLAYERS)

ROWS = sum(map(len, FEATURES.values()))
MOST_ROWS = 368  # that one position picks, with every new kind and counter in use

LAYERS = {
    "rows": (ROWS, WIDTH),
    "second": (len(HEADS) * UNITS, WIDTH),
    "direct": (len(HEADS), WIDTH),  # from the first layer straight to the output
    "biases": (len(HEADS) * UNITS,),
    "outputs": (len(HEADS) * UNITS,),
}
NETWORK = record(**{name: (np.float32, shape) for name, shape in LAYERS.items()})
Network: TypeAlias = Any


@inlined
def stage_of(race: Race, progress: int) -> int:
    return min(race.rules.laps + 2 - progress, GRID - 1) if progress else GRID


@inlined
def phase_of(stage: int) -> int:
    return (stage < GRID) + (stage < 5)


@inlined
def pick(rows: Any, count: int, row: int) -> int:
    rows[index(count)] = row
    return count + 1
