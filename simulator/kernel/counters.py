"""What the kernel counts. A season's counters are summed, and so are their products two by two.

Races of one season share their chairs, so the season is the unit of chance, and those products are
what an honest interval needs.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from simulator.cards import EXIT, FINISH, PITSTOP, START, WILD
from simulator.kernel.records import CARD_ROW, INDEX, PER_SEAT, WORD, record
from simulator.rules import MOST_PLAYERS

TITLE = 60  # a title in sixtieths, which any number of champions can share
WATCHED = (WILD, START, 1, FINISH, PITSTOP, EXIT)  # lap 1 stands for the lap cards
HOLDINGS = 4  # an opening hand holds 0, 1, 2, or 3 and more of a card
CELLS_FOR_A_CARD = 2 + HOLDINGS  # whether it is played, how many are, and wins by each holding
# A metric's value is counted in these parts of 1: hundredths are exact, and so are halves to sixteenths.
PARTS = 3_603_600
LARGEST_VALUE = 1_000_000  # either way. A season's total then fits a word
LIMB = 2**32

Counters: TypeAlias = Any
Season: TypeAlias = Any

_COUNTERS = {
    "races": WORD,
    "finished": WORD,
    "turns": WORD,  # of finished races
    "dead_heats": WORD,
    "seasons": WORD,  # 0 for a partial season, as are the next three
    "ties": WORD,
    "negative_totals": WORD,
    "titles": PER_SEAT,  # by entrant, as are wins and points
    "wins": PER_SEAT,
    "points": PER_SEAT,
    "seat_wins": PER_SEAT,
    "full_hands": WORD,  # races in which a hand had no room for a card that a variant gave
}
COUNTERS = record(**_COUNTERS)

# The values of one thing that is counted in detail. Only its own products are needed for its interval.
_WIDE = (WORD, 3)  # a sum too large for a word: so many ones, LIMBs and LIMBs squared
CELL = record(
    season_total=WORD,
    season_cases=WORD,
    total=_WIDE,
    cases=WORD,
    total_squared=_WIDE,
    total_by_cases=_WIDE,
    cases_squared=WORD,
    seasons=WORD,
)

# How a user's metric is asked, and its answer.
METER = record(
    answers=WORD,  # the address of its compiled function
    asked=WORD,  # set while it runs, so that a fault can be laid at its door
    first_cell=WORD,
    per_player=WORD,
    is_rate=WORD,
    seat=WORD,  # from 1
    has_value=WORD,
    value=np.float64,
)

# What outlasts a race: who sits where, the random keys, the season's counters.
SEASON = record(
    counters=COUNTERS,
    first_race=WORD,  # races count from 0, and this one begins a season
    end_race=WORD,
    race_number=WORD,
    cards_key=WORD,
    chairs_key=WORD,
    strategies_key=WORD,
    chairs=PER_SEAT,  # the entrant in each chair
    seated=(INDEX, MOST_PLAYERS),  # the entrant in each seat
    box=CARD_ROW,
    seat_sums=PER_SEAT,  # each entrant's seats this season, added up over the races that luck seated
    counts_detail=WORD,  # the address of the counting in detail, if there is any
    sought=WORD,  # the cell of a metric whose value is wanted race by race
    value=np.float64,  # that value in the latest race, or NaN
    journalled=WORD,  # turns so far
    stop=WORD,  # set from another thread, to leave at the next turn
)

# One race, by entrant.
ROW = record(
    turns=np.int16,
    winning_seat=np.int8,
    dead_heat=np.bool_,
    seats=(np.int8, MOST_PLAYERS),
    points=(np.int16, MOST_PLAYERS),
    value=np.float64,  # of the metric that is sought
    could_play=np.bool_,  # an extra card
    played=np.bool_,
)


def counter_names() -> list[str]:
    """The counters in their order, with a row's members numbered from 0: `wins.0`, `wins.1`."""
    names: list[str] = []
    for name, kind in _COUNTERS.items():
        names += [f"{name}.{place}" for place in range(kind[1])] if isinstance(kind, tuple) else [name]
    return names


class Ledger(NamedTuple):
    """The arrays that a run of seasons fills. From `titles_after` on, they are empty unless wanted."""

    counters: Any  # the current season's counters, as a flat row
    sums: Any
    products: Any
    lengths: Any  # finished races by their turns
    totals: Any  # seasons by entrant and total
    lowest_total: int  # the one that comes first there
    titles_after: Any  # the first entrant's titles, had the seasons ended after 1, 2 … races
    cells: Any  # for the counting in detail
    meters: Any  # one for each of a user's metrics
    log: Any  # the turns of the latest race
    rows: Any  # one for each race
    journal: Any  # the turns of every race, end to end
