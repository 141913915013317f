"""The records that the kernel plays on. Seats count from 0; `bits` explains hands and stacks."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from simulator.cards import FINISH, KINDS, MOST_LAPS, START
from simulator.kernel import bits
from simulator.kernel.records import CARD_ROW, INDEX, PER_SEAT, WORD, record
from simulator.rules import DEALERS, MOST_PLAYERS, SETTINGS, SHORTHANDS, Rules

NOBODY = -1
NO_DRAW, FROM_STOCK, FROM_PILE = range(3)
MOST_KNOBS = 48
MEMORY_SLOTS = 64

# numba gives records attributes, which no type checker can see.
Race: TypeAlias = Any
Agent: TypeAlias = Any
Turn: TypeAlias = Any


PLAIN_SETTINGS = [name for name in SETTINGS if name not in SHORTHANDS]

RULES = record(
    **dict.fromkeys(PLAIN_SETTINGS, WORD),
    dealt=PER_SEAT,
    in_play=(WORD, KINDS),
    cards=WORD,
    needs=(WORD, MOST_LAPS + 3 + bits.MOST_IN_A_WORD),  # by progress: the hand still to be laid
)

# What a player did in one turn.
TURN = record(source=WORD, drew=WORD, laid=WORD, pits=WORD, discards=WORD, refill=WORD)

# What everybody at the table can see or remember.
PUBLIC = {
    "rules": RULES,
    "seat": INDEX,  # whose turn it is
    "turn": WORD,
    "last_turn": WORD,
    "started": WORD,
    "pitted": WORD,
    "finished": WORD,
    "progress": (INDEX, MOST_PLAYERS),  # track cards laid: 1 after START, laps + 2 after FINISH
    "tracks": PER_SEAT,  # those cards, as a hand
    "taken": PER_SEAT,  # cards taken from the discard pile, and not shown since
    "standings": PER_SEAT,
    "races_run": WORD,  # in this season
    "pitstops_laid": WORD,
    "exits_laid": WORD,
    "stock_size": WORD,
    "pile_size": INDEX,
    "pile": CARD_ROW,
}

RACE = record(
    **PUBLIC,
    hands=PER_SEAT,
    shuffle=WORD,  # the state of the cards' random stream
    stock=CARD_ROW,  # unordered: a random card is picked at each draw
    latest=TURN,
    upcard=WORD,
    opening=PER_SEAT,
    winner=WORD,
    points=PER_SEAT,
)

# What is an entrant's own.
AGENT = record(
    takes_turn=WORD,  # the address of its compiled turn
    dice=WORD,
    knobs=(np.float64, MOST_KNOBS),
    whole_knobs=(WORD, MOST_KNOBS),  # the same as integers, which spares converting them
    memory=(np.float64, MEMORY_SLOTS),
)


class Move(NamedTuple):
    """What a player proposes to do after the draw."""

    laid: int  # a hand
    pits: int  # seats
    discards: int  # a stack


def new_race(rules: Rules) -> Race:
    """A record that holds the rules, ready for a deal."""
    race = np.zeros(1, RACE)[0]
    numbers = rules.as_dict() | {"dealer": DEALERS.index(rules.dealer)}
    if rules.discard_limit == "any":
        numbers["discard_limit"] = bits.MOST_IN_A_WORD
    packed = race["rules"]
    for name in PLAIN_SETTINGS:
        packed[name] = numbers[name]
    packed["dealt"][: rules.players] = rules.dealt()
    packed["in_play"] = rules.in_play()
    packed["cards"] = sum(rules.in_play())
    track = [START, *range(1, rules.laps + 1), FINISH]
    for progress in range(len(track)):
        packed["needs"][progress] = sum(bits.one(card) for card in track[progress:])
    return race
