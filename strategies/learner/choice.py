"""The moves that the learner weighs in one decision, each with its rows and its worth."""

from typing import Any, TypeAlias

import numpy as np

from simulator.cards import NO_CARD
from simulator.compiler.jit import index, inlined, wide
from simulator.compiler.records import copy_over, on_stack, room_like
from simulator.compiler.vectors import row
from simulator.kernel import bits, legality, piles, position, referee
from simulator.kernel.records import WORD, record
from simulator.kernel.state import VARIED, Action, Race, specialised, specialised_out_of_line
from strategies.learner import rewards
from strategies.learner.holding import Holding, see_holding
from strategies.learner.layout import ACTION, MOST_ROWS
from strategies.learner.network import add_rows, log_odds, logit, network_at, sigmoid
from strategies.learner.survey import SUPPLY, SURVEY, Survey, count_supply, new_survey, take_survey

MOST_MOVES = 64  # that are kept; more may be weighed

CHOICE = record(
    survey=SURVEY,
    supply=SUPPLY,
    network=WORD,  # its address
    titles=WORD,
    head=WORD,
    hand_size=WORD,
    count=WORD,
    best=WORD,
    logits=(np.float64, MOST_MOVES),
    rewards=(np.float64, MOST_MOVES),  # of a move that ends the race, which has no rows
    actions=(WORD, (MOST_MOVES, len(Action._fields))),
    # A move's rows. The first few of them are left out if they are the survey's.
    first=(WORD, MOST_MOVES),
    end=(WORD, MOST_MOVES),
    rows=(np.uint16, (MOST_MOVES, MOST_ROWS)),
)
Choice: TypeAlias = Any
new_choice = on_stack(CHOICE)


@inlined
def clear(choice: Choice, network: int, titles: bool, head: int) -> None:
    choice.network, choice.titles, choice.head, choice.count, choice.best = network, titles, head, 0, 0


@specialised_out_of_line
def look(choice: Choice, race: Race) -> None:
    """Work out what the moves have in common."""
    count_supply(choice.supply, race)
    take_survey(
        choice.survey, network_at(choice.network, 0), race, choice.supply, wide(0), choice.titles != 0
    )
    choice.hand_size = referee.hand_size(race)


@inlined
def action_of(choice: Choice, move: int) -> Action:
    words = choice.actions[move]
    return Action(words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7])


@inlined
def worth_of(choice: Choice, move: int) -> float:
    """The chance of winning after a move, or its worth for the title."""
    return sigmoid(choice.logits[move]) if choice.end[move] else choice.rewards[move]


@inlined
def _next_slot(choice: Choice, action: Action) -> int:
    move = choice.count
    if move == MOST_MOVES:
        move = MOST_MOVES - 1 - (choice.best == MOST_MOVES - 1)
    choice.count = max(choice.count, move + 1)
    words = choice.actions[move]
    words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7] = action
    return move


@inlined
def _rank(choice: Choice, move: int, value: float) -> None:
    choice.logits[move] = value
    choice.best = move if value > choice.logits[choice.best] else choice.best


@inlined
def settle(choice: Choice, action: Action, reward: float) -> None:
    """Offer a move whose reward is certain."""
    move = _next_slot(choice, action)
    choice.first[move], choice.end[move], choice.rewards[move] = 0, 0, reward
    _rank(choice, move, log_odds(reward))


@specialised_out_of_line
def weigh(choice: Choice, move: int, race: Race, survey: Survey, holding: Holding, start: int) -> None:
    """Value a holding at a table. The move's rows before `start` are in place."""
    network, rows = network_at(choice.network, 0), choice.rows[index(move)]
    end = choice.end[move] = see_holding(rows, start, race, choice.supply, holding)
    sums = add_rows(network, row(survey.sums, 0), rows, survey.count, end)
    _rank(choice, move, logit(network, choice.head, sums))


@inlined
def offer_holding(choice: Choice, race: Race, action: Action, holding: Holding, extra_row: int) -> int:
    """Offer a move that leaves the table as it is."""
    move, start = _next_slot(choice, action), choice.survey.count
    choice.first[move], choice.rows[move, start] = start, extra_row
    weigh(choice, move, race, choice.survey, holding, start + (choice.head != ACTION))
    return move


@inlined
def _offer_elsewhere(choice: Choice, race: Race, action: Action, holding: Holding, pits: int) -> None:
    """Offer a move that changes the table."""
    move, survey = _next_slot(choice, action), new_survey()
    take_survey(survey, network_at(choice.network, 0), race, choice.supply, pits, choice.titles != 0)
    choice.first[move] = 0
    for place in range(survey.count):
        choice.rows[move, place] = survey.rows[place]
    weigh(choice, move, race, survey, holding, survey.count)


@inlined
def top_of(race: Race) -> int:
    return piles.top_discard(race) if race.pile_size else NO_CARD


@inlined
def left_by(race: Race, action: Action) -> tuple[int, int]:
    """The cards that an action leaves in the hand."""
    new = piles.new_hand(race, race.seat) - action.new_laid - action.new_thrown
    return race.hands[race.seat] - legality.spent(action), new


@inlined
def _to_draw(size: int, hand: int, new: int) -> int:
    return max(size - bits.size(hand) - bits.size(new), 0)


@inlined
def offer_discard(choice: Choice, race: Race, action: Action) -> int:
    (hand, new), top = left_by(race, action), bits.top_of_any(action.order, action.marks)
    to_draw = _to_draw(choice.hand_size, hand, new)
    return offer_holding(
        choice, race, action, Holding(hand, new, wide(race.progress[race.seat]), race.pitted, top, to_draw), 0
    )


@inlined
def _is_over(world: Race) -> bool:
    return world.finished != 0 and world.turn == world.last_turn and not world.extra_turns[world.seat]


@specialised
def _still_held(world: Race, hand: int, new: int) -> tuple[int, int]:
    """What the mover is sure to hold, of these cards or else of those that it got in their place."""
    if VARIED:
        known, new_known = world.taken[world.seat], world.new_taken[world.seat]
        if not (bits.contains(known, hand) and bits.contains(new_known, new)):
            return known, new_known
    return hand, new


@specialised_out_of_line
def _offer_imagined(choice: Choice, race: Race, action: Action) -> None:
    """Have the referee make a move in a copy of the race. What it draws there stays unknown."""
    world, seat, (hand, new) = room_like(race), wide(race.seat), left_by(race, action)
    for blind in (False, True):
        copy_over(world, race)
        if blind:  # what came of the move hung on hidden cards, so they must be imagined ones
            position.forget(world)
            position.guess(world, race.turn)
        if VARIED:  # the cards that it knows can then be followed through any effect
            world.peeked, world.taken[seat], world.new_taken[seat] = (
                False,
                race.hands[seat],
                race.new_hands[seat],
            )
        referee.apply(world, action)
        is_over = _is_over(world)
        if is_over:
            world.shuffle = race.turn  # the lot of a dead heat is not known either
            referee.score(world)
        if not (VARIED and world.peeked):
            break
    if is_over:
        settle(choice, action, rewards.reward(world, seat, choice.titles != 0))
    else:
        hand, new = _still_held(world, hand, new)
        size = max(referee.hand_size(world), piles.cards_held(world, world.seat))
        to_draw = _to_draw(size, hand, new)
        holding = Holding(hand, new, wide(world.progress[world.seat]), world.pitted, top_of(world), to_draw)
        _offer_elsewhere(choice, world, action, holding, bits.NOTHING)


@inlined
def _concerns_a_variant(race: Race, action: Action) -> bool:
    """Code may care for any play. A data card is asked about few."""
    is_answerable = action.pits != 0 and race.rules.in_answer != 0
    return action.new_laid != 0 or is_answerable or race.rules.heeded[NO_CARD + 1] != 0


@specialised_out_of_line
def offer_play(choice: Choice, race: Race, action: Action) -> None:
    seat = wide(race.seat)
    exits = bits.includes(race.pitted, seat) * (action.laid != 0)
    progress = race.progress[seat] + bits.size(action.laid) - exits
    if VARIED and legality.broken_rule(race, action):
        return
    if (VARIED and _concerns_a_variant(race, action)) or progress == race.rules.laps + 2:
        _offer_imagined(choice, race, action)
        return
    (hand, new), pitted = left_by(race, action), race.pitted - exits * bits.seat_set(seat) | action.pits
    holding = Holding(hand, new, progress, pitted, top_of(race), _to_draw(choice.hand_size, hand, new))
    if action.pits:
        _offer_elsewhere(choice, race, action, holding, action.pits)
    else:
        offer_holding(choice, race, action, holding, 0)
