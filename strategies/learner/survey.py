"""What the learner sees of the table. Nothing here reads a hidden card.

Track cards are handled by **place**: 0 for START, then the laps, then FINISH, however long the track.
A seat's progress is the place that it must fill next, and a set of places has a bit for each.
"""

from itertools import product
from typing import Any, TypeAlias

import numpy as np

from simulator.cards import (
    EXIT,
    FINISH,
    KINDS,
    MOST_LAPS,
    PITSTOP,
    START,
    WILD,
)
from simulator.compiler.jit import index, inlined, wide
from simulator.compiler.records import on_stack
from simulator.compiler.vectors import set_row
from simulator.kernel import bits, hooks, piles, position, runs
from simulator.kernel.records import WORD, record
from simulator.kernel.state import VARIED, Race, specialised, specialised_out_of_line
from strategies.learner import layout, new_cards, rewards
from strategies.learner.layout import (
    CLASSES,
    GRID,
    MOST_ROWS,
    PHASES,
    STAGES,
    WIDTH,
    Network,
    phase_of,
    pick,
    stage_of,
)
from strategies.learner.network import exp, sum_rows

# What the mover knows of the cards. It holds for a whole decision.
SUPPLY = record(
    by_place=(np.int8, 16),  # 0 to 5: how likely an unseen card is to be this one. 3 is as printed
    pitstops=WORD,
    exits=WORD,
    gone=WORD,  # the places with a supply of 0
    scarce=WORD,  # and of at most 2
    # The kinds that variants let stand for a lap, for START and for FINISH.
    as_lap=WORD,
    as_start=WORD,
    as_finish=WORD,
)
SURVEY = record(sums=(np.float32, (1, WIDTH)), rows=(np.uint16, MOST_ROWS), count=WORD, pitted=WORD)
Supply: TypeAlias = Any
Survey: TypeAlias = Any
new_survey = on_stack(SURVEY)

UNSEEN = KINDS  # in place of a card: an empty pile, or a new kind that is like no printed one
_USUAL_SHARE = 42  # makes 3 of a kind that is a thirteenth of the unseen cards


@inlined
def places_in(race: Race, hand: int) -> int:
    kinds, last = bits.kinds_in(hand), race.rules.laps + 1
    return bits.other_than(kinds, bits.kinds_from(last)) | bits.includes(kinds, FINISH) * bits.kind_set(last)


@inlined
def places_ahead(race: Race, progress: int) -> int:
    return bits.other_than(bits.kinds_from(progress), bits.kinds_from(race.rules.laps + 2))


def _class(laps: int, progress: int, card: int) -> int:
    place, stage = min(card, laps + 1), min(laps + 2 - progress, GRID - 1) if progress else GRID
    if card >= WILD:
        return card - WILD + 1 if card < KINDS else 0
    if place < progress:
        return 0
    if card == START:
        return 5
    return 6 + stage // 3 if card == FINISH else 10 + min(place - progress, 4) + 5 * (stage < 7)


_PLACES, _SLOTS = MOST_LAPS + 3, KINDS + 1
_CLASSES = np.array(
    [_class(*each) for each in product(range(MOST_LAPS + 1), range(_PLACES), range(_SLOTS))], np.uint8
)


@inlined
def class_of(race: Race, card: int, progress: int, held: int, pitted: int) -> int:
    """What a printed card is to a player who is known to hold this hand. 0 is nothing, and so is UNSEEN."""
    kind = _CLASSES[index((race.rules.laps * _PLACES + progress) * _SLOTS + card)]
    return kind * ((card >= WILD) | (bits.count(held, card) == 0)) + ((card == EXIT) & pitted)


@inlined
def _seen(race: Race) -> tuple[int, int, int]:
    """The printed cards whose place the mover knows, widened, and the number of unseen cards."""
    even = odd = hidden = 0
    for seat in range(race.rules.players):
        shown = race.hands[seat] if seat == race.seat else race.taken[seat]
        hidden += (piles.cards_held(race, seat) - bits.size(shown)) * (seat != race.seat)
        for cards in (shown, race.tracks[seat]):
            even, odd = even + bits.widened(cards)[0], odd + bits.widened(cards)[1]
    for bottom in range(0, race.pile_size, bits.MOST_IN_A_WORD):
        cards = bits.NOTHING
        for depth in range(bottom, min(bottom + bits.MOST_IN_A_WORD, race.pile_size)):
            cards += bits.one_of_any(wide(race.pile[index(depth)]))[0]
        even, odd = even + bits.widened(cards)[0], odd + bits.widened(cards)[1]
    return even, odd, hidden + race.stock_size


@specialised
def count_supply(supply: Supply, race: Race) -> None:
    (even, odd, hidden), in_play = _seen(race), race.rules.in_play
    scale, gone, scarce = _USUAL_SHARE * 1024 // max(hidden, 1), bits.NOTHING, bits.NOTHING
    for place in range(race.rules.laps + 2):
        card = runs.due_at(race, place)
        level = supply.by_place[place] = _level(
            in_play[index(card)] - bits.count_widened(even, odd, card), scale
        )
        gone |= (level == 0) * bits.kind_set(place)
        scarce |= (level <= 2) * bits.kind_set(place)
    pitstops = in_play[PITSTOP] - bits.count_widened(even, odd, PITSTOP) - bits.total(race.pitstops_laid)
    exits = in_play[EXIT] - bits.count_widened(even, odd, EXIT) - bits.total(race.exits_laid)
    supply.by_place[race.rules.laps + 2] = 0
    supply.gone, supply.scarce = gone, scarce
    supply.pitstops, supply.exits = _level(pitstops, scale), _level(exits, scale)
    if VARIED:
        _find_stand_ins(supply, race)


@inlined
def _level(copies: int, scale: int) -> int:
    return min((copies * scale + 768) // 1024, 5)


@inlined
def _find_stand_ins(supply: Supply, race: Race) -> None:
    """A card that could stand for the last lap is seen as a WILD, and likewise for START and FINISH."""
    supply.as_lap = supply.as_start = supply.as_finish = bits.NOTHING
    if race.rules.hooked[hooks.STANDS_FOR]:
        spare = race.rules.on_track | bits.kind_set(PITSTOP) | bits.kind_set(EXIT)
        spare, wild = bits.other_than(spare, race.forbidden[race.seat]), bits.kind_set(WILD)
        supply.as_lap = runs.fitting(race, spare, race.rules.laps)
        supply.as_start = runs.fitting(race, spare | wild, START)
        supply.as_finish = runs.fitting(race, spare | wild, race.rules.laps + 1)


@inlined
def _pick_if(wanted: bool, rows: Any, count: int, row: int) -> int:
    """Without a branch, which the processor would often guess wrongly."""
    return pick(rows, count, row) - 1 + wanted


@inlined
def _see_rival(rows: Any, count: int, race: Race, places: int, pitted: int) -> int:
    seat, rival = index(position.seat_after(race, wide(race.seat), places)), places - 1
    progress, in_pit = wide(race.progress[seat]), bits.includes(pitted, seat)
    stage = stage_of(race, progress)
    state = in_pit + (in_pit & (race.turns_in_pit[seat] > 0))
    count = pick(rows, count, layout.RIVAL + (rival * STAGES + stage) * 3 + state)

    order, marks = race.last_order[seat], wide(race.last_marks[seat])
    move = min(bits.height(order), 7) if order else 8 + min(bits.size(race.last_laid[seat]), 7)
    count = pick(rows, count, layout.LAST_MOVE + (rival * 16 + move) * PHASES + phase_of(stage))
    thrown = class_of(race, min(bits.top_of_any(order | (order == 0), marks), UNSEEN), progress, 0, in_pit)
    count = _pick_if(move <= 2, rows, count, layout.LAST_THROWN + rival * CLASSES + thrown)

    taken, needs = race.taken[seat], race.rules.needs[index(progress)]
    due = needs - bits.but_first(needs)
    shown = bits.distinct(taken) & needs
    useful = min(bits.size(shown) + bits.count(taken, WILD), 4)
    flags = (shown & due != 0) + 2 * (bits.count(taken, PITSTOP) > 0) + 4 * (bits.count(taken, EXIT) > 0)
    count = _pick_if(taken != 0, rows, count, layout.SHOWN + (rival * 5 + useful) * 8 + flags)
    declined = bits.distinct(race.declined[seat]) & needs
    flags = (declined & due != 0) + 2 * bits.count(declined, FINISH)
    cell = (rival * 5 + min(bits.size(declined) - 1, 4)) * 4 + flags
    count = _pick_if(declined != 0, rows, count, layout.DECLINED + cell * PHASES + phase_of(stage))
    over = piles.cards_held(race, seat) - race.rules.hand_size
    if over:
        count = pick(rows, count, layout.RIVAL_HAND + rival * 5 + min(max(over, -2), 2) + 2)
    return count


@inlined
def _see_season(rows: Any, count: int, race: Race, pitted: int) -> int:
    me, softness, to_come = wide(race.seat), rewards.doubt(race), rewards.races_to_come(race)
    lead = rewards.lead(race, me, race.standings, 0, softness)
    outlook = int(min(max(2 * lead / (softness + 4 * rewards.stakes(race)) + 6.5, 0), 12))
    count = pick(rows, count, layout.OUTLOOK + min(to_come, 3 + (to_come > 5)) * 13 + outlook)
    if not to_come:
        count = pick(rows, count, layout.LAST_RACE + int(min(max(lead / rewards.stakes(race) + 20.5, 0), 40)))
    exits = pitstops = 0
    for places in range(1, race.rules.players):
        seat = position.seat_after(race, me, places)
        # The race itself may yet reorder the standings, so a rival's weight falls off more slowly here.
        behind = race.standings[me] - lead - race.standings[seat]
        weight = min(int(4.5 * exp(-behind / (softness + 3 * rewards.stakes(race)))), 3)
        stage, in_pit = stage_of(race, wide(race.progress[seat])), bits.includes(pitted, seat)
        count = pick(rows, count, layout.THREAT + (weight * STAGES + stage) * 2 + in_pit)
        declined = bits.distinct(race.declined[seat])
        no_exit, no_pitstop = bits.count(declined, EXIT), bits.count(declined, PITSTOP)
        cell = (weight * 4 + 2 * no_exit + no_pitstop) * 2 + in_pit
        count = pick(rows, count, layout.SPURNED + cell * PHASES + phase_of(stage))
        exits, pitstops = exits + no_exit, pitstops + no_pitstop
    rounds = min((race.turn - 1) // race.rules.players, 4)
    count = pick(rows, count, layout.CARELESS + (rounds * 4 + min(exits, 3)) * 4 + min(pitstops, 3))
    return pick(rows, count, layout.SCORING + _scoring(race)) if race.races_run else count


@inlined
def _scoring(race: Race) -> int:
    """Where players pit each other, everybody's points a race are low."""
    total, races = 0, race.races_run * rewards.stakes(race)
    for seat in range(race.rules.players):
        total += race.standings[seat]
    mine = race.standings[race.seat]
    own = int(min(max(mine / races, 0), 5))
    theirs = int(min(max((total - mine) / (race.rules.players - 1) / races + 1, 0), 5))
    return (min((race.races_run - 1) // 2, 2) * 6 + own) * 6 + theirs


@specialised_out_of_line
def take_survey(
    survey: Survey, network: Network, race: Race, supply: Supply, pits: int, titles: bool
) -> None:
    """The table's rows and their sum, as if these seats had just been pitted."""
    rows, pitted, turn, front = survey.rows, race.pitted | pits, race.turn, 0
    count = pick(rows, 0, layout.TURN + (turn - 1 if turn <= 20 else min(15 + turn // 4, 47)))
    count = pick(rows, count, layout.STOCK + min(race.stock_size // 3, 15))
    count = pick(rows, count, layout.TOOL_SUPPLY + supply.pitstops * 6 + supply.exits)
    for places in range(1, race.rules.players):
        count = _see_rival(rows, count, race, places, pitted)
        seat = position.seat_after(race, wide(race.seat), places)
        front = max(front, race.progress[seat] * (1 - bits.includes(pitted, seat)))
    count = pick(rows, count, layout.LEAD + stage_of(race, front))
    count = pick(
        rows, count, layout.LEAD_SUPPLY + supply.by_place[front] * 6 + supply.by_place[race.rules.laps + 1]
    )
    if race.rules.finish_round:
        count = pick(rows, count, layout.LATER_SEATS + position.later_seats(race))
    if titles:
        count = _see_season(rows, count, race, pitted)
    if VARIED:
        count = new_cards.see_table(rows, count, race)
    survey.count, survey.pitted = count, pitted
    set_row(survey.sums, 0, sum_rows(network, rows, count))
