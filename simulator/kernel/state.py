"""The records that the kernel plays on. Seats count from 0; `bits` explains hands and stacks."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from simulator.cards import ALL_KINDS, FINISH, MOST_LAPS, ROOM_FOR_NEW_KINDS, START
from simulator.compiler.jit import GUARDED, WITH_LISTS, specialiser
from simulator.kernel import bits
from simulator.kernel.records import CARD_ROW, INDEX, PER_SEAT, WORD, record
from simulator.rules import MOST_PLAYERS, SETTINGS, Rules
from simulator.values import Choice, folded
from simulator.variants import HOOKS, MOST_COUNTERS, MOST_STRIKES, WAYS_TO_PLAY

NOBODY = -1
NO_DRAW, FROM_STOCK, FROM_PILE = range(3)
DRAWING, ACTING, ACTED = range(3)  # the phases of a turn
MOST_KNOBS = 48
MEMORY_SLOTS = 64
MOST_EFFECTS = 64  # logged in one turn
SHUFFLED, ARRANGED = 1, 2  # how a stacked stock begins

# numba gives records attributes, which no type checker can see.
Race: TypeAlias = Any
Agent: TypeAlias = Any
Turn: TypeAlias = Any

PLAIN_SETTINGS = [name for name, each in SETTINGS.items() if each.is_seen_in_a_race]

RULES = record(
    **dict.fromkeys(PLAIN_SETTINGS, WORD),
    dealt=PER_SEAT,
    in_play=(np.int16, ALL_KINDS),
    cards=WORD,
    needs=(WORD, MOST_LAPS + 3 + bits.MOST_IN_A_WORD),  # by progress: the hand still to be laid
    variants=WORD,  # the address of their records
    hooked=(WORD, len(HOOKS)),  # for each hook, the set of variants that have it
    heeded=(WORD, 1 + ALL_KINDS),  # for no card and then for each, the set of variants that may care
    counters=WORD,  # how many the variants have
    blanks=WORD,  # the set of kinds whose data says that they do nothing
    stand_ins=WORD,  # the set of kinds that a variant might let stand for others
    answers=(WORD, ALL_KINDS),  # for each kind, the set of kinds that answer it
    **dict.fromkeys(WAYS_TO_PLAY, WORD),  # the set of new kinds that are played each way
)

# What a deal wipes. Everybody at the table can see or remember all of it but the hands.
PER_RACE = {
    "hands": PER_SEAT,
    "pitted": WORD,
    "finished": WORD,
    "tracks": PER_SEAT,  # the cards laid, as a hand
    "taken": PER_SEAT,  # cards that all saw a seat get, and that it has not shown since
    "declined": PER_SEAT,  # not 0 for each kind that a seat has discarded or left on the pile
    "pitstops_laid": WORD,  # a spread, by the seat that they lie in front of
    "exits_laid": WORD,
    "turns_in_pit": (np.int16, MOST_PLAYERS),
    # Each seat's latest turn.
    "last_took": (np.int8, MOST_PLAYERS),  # the card from the pile plus one, or 0
    "last_pits": (np.int8, MOST_PLAYERS),
    "last_laid": PER_SEAT,
    "last_order": PER_SEAT,
}
# The same, for what only variants use.
PER_VARIED_RACE = {
    "new_hands": PER_SEAT,
    "new_taken": PER_SEAT,
    "new_laid": (WORD, ROOM_FOR_NEW_KINDS),  # a spread for each kind
    "new_played": PER_SEAT,  # a hand of the first fifteen, wherever they now are
    "track_order": (np.int8, (MOST_PLAYERS, MOST_LAPS + 2)),
    "counters": (np.int16, (MOST_COUNTERS, MOST_PLAYERS)),
    "last_new_laid": PER_SEAT,
    "last_marks": (np.int16, MOST_PLAYERS),
    "last_target": (np.int8, MOST_PLAYERS),
    "extra_turns": (np.int8, MOST_PLAYERS),  # that each seat has coming
    "to_miss": WORD,  # a spread of turns
    "backwards": WORD,
    "scored": (np.int16, MOST_PLAYERS),
    "answered": WORD,  # the card that is being answered plus one; 0 if there is none, or it is cancelled
    "answered_before": WORD,  # the seat that it lies in front of
    "strikes": (np.int8, (MOST_STRIKES, 2)),  # the seat and the card, of each that was drawn in this turn
    "strike_count": WORD,
    "strikes_done": WORD,
    "peeked": WORD,  # set when an effect depends on a hidden card, for a player who is only imagining it
    "full_hands": WORD,  # times that a hand had no room for a card
}

# What a variant did to the table: which of EFFECTS, to which seat, with which card, and a number.
EFFECTS = (
    "go_again", "pit", "free", "lose_lap", "steal", "draw", "discard", "lose_card", "extra_turn", "skip",
    "miss", "reverse", "swap_hands", "score", "cancel", "answer", "strike", "hold", "more",
)  # fmt: skip
WITH_AN_AMOUNT = ("skip", "score")  # the number of any other is a second seat from 1, or 0

# What happened in the turn in progress, for the log.
LATEST = {
    "source": WORD,
    "drew": WORD,
    "could_start": WORD,
    "refill": WORD,
    "refill_marks": WORD,
    "run": WORD,  # the track cards as a stack
    "run_marks": WORD,
    "pittings": WORD,  # a spread: the stays in the pit that began, less those that a variant undid
    "early_effects": WORD,  # how many of the effects came before the draw
    "effect_count": WORD,
    "effects": (np.int8, (MOST_EFFECTS, 4)),
    # A spread for each kind: its answers, strikes, or copies at the flag.
    "unchosen": (WORD, ROOM_FOR_NEW_KINDS),
}

# A card beyond the box, which one seat is given on purpose.
EXTRA_CARD = record(
    card=WORD,
    within=WORD,  # it is one of the holder's first so many draws; 0 for the opening hand
    holder=WORD,  # a set of one seat, or none if there is no such card
    due=WORD,  # the holder's cards from the stock until it comes, itself included
    could_play=WORD,
    played=WORD,
)

_RACE = {
    "rules": RULES,
    "seat": INDEX,  # whose turn it is
    "phase": INDEX,
    "turn": WORD,
    "last_turn": WORD,
    "started": WORD,
    "progress": (INDEX, MOST_PLAYERS),  # track cards laid: 1 after START, laps + 2 after FINISH
    **PER_RACE,
    "standings": PER_SEAT,
    "forbidden": PER_SEAT,  # the set of kinds that each seat may not play
    "races_run": WORD,  # in this season
    "stock_size": WORD,
    "pile_size": INDEX,
    "pile": CARD_ROW,
    "shuffle": WORD,  # the state of the cards' random stream
    "stock": CARD_ROW,  # unordered: a random card is picked at each draw
    "stacked": WORD,  # unless this is SHUFFLED or ARRANGED: then the last card is picked
    "latest": record(**LATEST),
    "log": WORD,  # the address of its turns, if they are logged
    "card_names": (WORD, ROOM_FOR_NEW_KINDS),  # as numbers, by which a metric finds a new kind
    "upcard": WORD,
    "opening": PER_SEAT,
    "new_opening": PER_SEAT,
    "winner": WORD,
    "points": PER_SEAT,
    "extra": EXTRA_CARD,
    **PER_VARIED_RACE,
}
# Laid out alike, but two types to the compiler: code for the first leaves out all under `if VARIED`.
RACE = record(**_RACE, printed=WORD)
VARIED_RACE = record(**_RACE, varied=WORD)
VARIED: bool = False
specialised = specialiser("VARIED", "varied")
specialised_out_of_line = specialiser("VARIED", "varied", forceinline=False)
specialised_with_lists = specialiser("VARIED", "varied", **WITH_LISTS)
specialised_guarded = specialiser("VARIED", "varied", **GUARDED)

KNOBS = {
    "knobs": (np.float64, MOST_KNOBS),
    "whole_knobs": (WORD, MOST_KNOBS),  # the same as integers, which spares converting them
}

# What is an entrant's own.
AGENT = record(
    takes_turn=WORD,  # the address of its compiled turn
    random_state=WORD,
    forbidden=WORD,
    network=WORD,  # the address of its weights, if it has learnt to play
    routine_cards=WORD,  # the set of kinds that it then treats in a fixed way
    routine_copies=WORD,
    **KNOBS,
    memory=(np.float64, MEMORY_SLOTS),
)


class Action(NamedTuple):
    """What a player proposes to do after the draw."""

    laid: int = 0  # a hand
    pits: int = 0  # seats
    thrown: int = 0  # the hand that is discarded
    order: int = 0  # the whole discard, as a stack
    new_laid: int = 0
    target: int = 0  # the seat that a new card is played on
    new_thrown: int = 0
    marks: int = 0  # of `order`


PASS = Action()


def new_race(rules: Rules) -> Race:
    """A record that holds the rules, ready for a deal. Any variants have yet to be attached."""
    race = np.zeros(1, VARIED_RACE if rules.variants else RACE)[0]
    numbers = rules.as_dict()
    if rules.discard_limit == "any":
        numbers["discard_limit"] = bits.MOST_IN_A_WORD
    packed, in_play = race["rules"], rules.in_play()
    for name in PLAIN_SETTINGS:
        kind = SETTINGS[name].kind
        packed[name] = kind.words.index(numbers[name]) if isinstance(kind, Choice) else numbers[name]
    packed["dealt"][: rules.players] = rules.dealt()
    packed["in_play"][: len(in_play)] = in_play
    packed["cards"], packed["counters"] = sum(in_play), sum(each.counters for each in rules.variants)
    track = [START, *range(1, rules.laps + 1), FINISH]
    for progress in range(len(track)):
        packed["needs"][progress] = sum(bits.one(card) for card in track[progress:])
    for number, card in rules.new_cards().items():
        packed[card.play] |= bits.kind_set(number)
        for answered, name in enumerate(rules.card_names()):
            packed["answers"][answered] |= bits.kind_set(number) * (folded(name) in map(folded, card.to))
    return race
