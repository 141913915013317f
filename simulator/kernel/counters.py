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
SHORT_RACE, LONG_RACE = 2, 12  # turns each: at most, and more than
WATCHED = (WILD, START, 1, FINISH, PITSTOP, EXIT)  # lap 1 stands for the lap cards
HOLDINGS = 4  # an opening hand holds 0, 1, 2, or 3 and more of a card

Counters: TypeAlias = Any
Season: TypeAlias = Any

_ALWAYS = {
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
}
_IN_DETAIL = {
    "short_races": WORD,
    "long_races": WORD,
    "lead_changes": WORD,
    "comebacks": WORD,
    "margin": WORD,
    "last_burst": WORD,
    "winners_wilds": WORD,
    "never_started": WORD,
    "turns_in_pit": WORD,
    "pitted_at_flag": WORD,
    "races_with": (WORD, len(WATCHED)),
    "cards_played": (WORD, len(WATCHED)),
    "hands_holding": (WORD, len(WATCHED) * HOLDINGS),
    "wins_holding": (WORD, len(WATCHED) * HOLDINGS),
}
COUNTERS = record(**_ALWAYS, **_IN_DETAIL)

# What outlasts a race: who sits where, the random keys, the season's counters.
SEASON = record(
    counters=COUNTERS,
    first_race=WORD,  # races count from 0, and this one begins a season
    end_race=WORD,
    race_number=WORD,
    cards_key=WORD,
    chairs_key=WORD,
    dice_key=WORD,
    chairs=PER_SEAT,  # the entrant in each chair
    seated=(INDEX, MOST_PLAYERS),  # the entrant in each seat
    box=CARD_ROW,
    stop=WORD,  # set from another thread, to leave at the next turn
)

# One race, by entrant.
ROW = record(
    turns=np.int16,
    winning_seat=np.int8,
    dead_heat=np.bool_,
    seats=(np.int8, MOST_PLAYERS),
    points=(np.int16, MOST_PLAYERS),
)


def counter_names(detailed: bool) -> list[str]:
    """The counters in their order, with a row's members numbered from 0: `wins.0`, `wins.1`."""
    names: list[str] = []
    for name, kind in (_ALWAYS | _IN_DETAIL if detailed else _ALWAYS).items():
        names += [f"{name}.{place}" for place in range(kind[1])] if isinstance(kind, tuple) else [name]
    return names


class Ledger(NamedTuple):
    """The arrays that a run of seasons fills. The last three are empty unless they are wanted."""

    counters: Any  # the current season's counters, as a flat row
    sums: Any
    products: Any
    lengths: Any  # finished races by their turns
    totals: Any  # seasons by entrant and total
    lowest_total: int  # the one that comes first there
    titles_after: Any  # the first entrant's titles, had the seasons ended after 1, 2 … races
    log: Any  # the turns of the latest race
    rows: Any  # one for each race
