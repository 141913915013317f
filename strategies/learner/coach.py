"""What another player's turn cost, by the learner's values. Nothing here depends on a hidden card.

A coach sits in a pupil's chair, so the usual kernel plays the races. It lets the pupil take each turn,
judges that turn, and plays it again in the learner's way if it shows a flaw that is to be fixed.
"""

from typing import Any, TypeAlias

import numpy as np

from simulator.cards import ALL_KINDS, KINDS
from simulator.compiler.jit import inlined, wide
from simulator.compiler.records import at_address, call_at, copy_over, room_like
from simulator.kernel import actions, bits, piles, position, referee
from simulator.kernel.counters import SEASON
from simulator.kernel.records import WORD, record
from simulator.kernel.state import FROM_PILE, VARIED, Action, Agent, Race, specialised_out_of_line
from strategies.learner import flaws
from strategies.learner.choice import Choice, look, new_choice, offer_discard, offer_play, worth_of
from strategies.learner.flaws import FLAWS, OF_THE_DRAW
from strategies.learner.search import is_stalled, playable, weigh_actions, weigh_draws

WIN = 10_000  # costs are counted in these parts of a win, so that they add up exactly
_LEAST_COST = 10  # a move that is closer than this to the best is as good
CLEAR_COST = 500  # the first example that costs this much is clear enough
_BY_TITLES = False

JUDGEMENT = record(
    chance=np.float64,  # of winning, once the action is made
    draw_flaw=WORD,
    draw_cost=WORD,
    flaw=WORD,
    cost=WORD,
    offered=WORD,  # the top discard before the draw
    hand=WORD,  # after the draw
    new_hand=WORD,
    better=(WORD, len(Action._fields)),
)
# One season's flaws.
PAGE = record(turns=WORD, times=(WORD, FLAWS), costs=(WORD, FLAWS))
COACH = record(
    pupils_turn=WORD,  # all these are addresses
    pupils_network=WORD,
    network=WORD,
    judgements=WORD,  # one for each turn of the latest race
    season=WORD,  # with the pages, or 0 if nothing is counted
    pages=WORD,
    fixes=WORD,  # a set of flaws
    examples=(WORD, (FLAWS, 3)),  # how clear, the race and the turn
)
Judgement: TypeAlias = Any
Coach: TypeAlias = Any
_coach_at, _judgement_at, _page_at, _season_at = map(at_address, (COACH, JUDGEMENT, PAGE, SEASON))


@specialised_out_of_line
def _draw(race: Race, takes_discard: bool) -> None:
    referee.draw(race, takes_discard)


@inlined
def _chance(choice: Choice, race: Race, move: int) -> float:
    """What the rules make certain is not left to the estimate, which may never have met them."""
    if not flaws.finishes(race, playable(choice, move)):
        return 0.0 if race.finished else worth_of(choice, move)
    # A FINISH is in the draw for the win, with those laid so far and at most one from each turn to come.
    finishers = bits.headcount(race.finished) + 1
    to_come = race.last_turn - race.turn if race.finished else race.rules.players - 1 - race.seat
    most = min(finishers + to_come * race.rules.finish_round, race.rules.players)
    return min(max(worth_of(choice, move), 1 / most), 1 / finishers)


@specialised_out_of_line
def _best_chance(choice: Choice, race: Race, network: int) -> float:
    weigh_actions(choice, race, network, _BY_TITLES)
    return _chance(choice, race, choice.best)


@specialised_out_of_line
def _hold(race: Race, card: int, copies: int) -> None:
    printed_card, new_card = bits.one_of_any(card)
    race.hands[race.seat] += copies * printed_card
    if VARIED:
        race.new_hands[race.seat] += copies * new_card


@specialised_out_of_line
def _edge_of_pile(choice: Choice, race: Race, network: int) -> float:
    """The chance after taking the top discard, less the mean chance over all that the stock might give."""
    world, total, cards = room_like(race), 0.0, 0
    copy_over(world, race)
    _draw(world, True)
    from_pile = _best_chance(choice, world, network)
    copy_over(world, race)
    world.rules.when_drawn = bits.NOTHING  # the real card must not strike, and such cards are replaced anyway
    _draw(world, False)
    world.rules.when_drawn = race.rules.when_drawn
    _hold(world, wide(world.latest.drew), wide(-1))
    for card in range(ALL_KINDS if VARIED else KINDS):
        copies = position.unseen(world, card)
        if copies and not bits.includes(race.rules.when_drawn, card):
            _hold(world, card, wide(1))
            total, cards = total + copies * _best_chance(choice, world, network), cards + copies
            _hold(world, card, wide(-1))
    return from_pile - total / cards if cards else 0.0


@inlined
def _as_cost(chance: float) -> int:
    cost = int(chance * WIN + 0.5)
    return cost if cost >= _LEAST_COST else 0


@inlined
def _judge_draw(judgement: Judgement, choice: Choice, race: Race, network: int, took: bool) -> None:
    """A draw is faulted only if the learner would draw otherwise, and looking ahead bears it out."""
    has_choice = race.pile_size > 0 and race.stock_size + race.pile_size > 1
    if has_choice and weigh_draws(choice, race, network, _BY_TITLES) != took:
        edge = _edge_of_pile(choice, race, network)
        judgement.draw_cost, judgement.offered = _as_cost(-edge if took else edge), piles.top_discard(race)
        if judgement.draw_cost:
            judgement.draw_flaw = flaws.in_draw(race, took).value


@inlined
def _judge_action(judgement: Judgement, choice: Choice, race: Race, network: int, made: Action) -> Action:
    """Returns the learner's own."""
    best = judgement.chance = _best_chance(choice, race, network)
    better, words = playable(choice, choice.best), judgement.better
    words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7] = better
    judgement.hand, judgement.new_hand = race.hands[race.seat], piles.new_hand(race, race.seat)
    if made != better:
        choice.count = choice.best = 0
        look(choice, race)
        if made.order:
            offer_discard(choice, race, made)
        else:
            offer_play(choice, race, made)
        judgement.chance = _chance(choice, race, 0)
        # In a stalled race the learner moves for the sake of moving, and is no model.
        judgement.cost = 0 if is_stalled(race) else _as_cost(best - judgement.chance)
        if judgement.cost:
            judgement.flaw = flaws.in_action(race, made, better).value
    return better


@inlined
def _count(coach: Coach, race: Race, judgement: Judgement) -> None:
    season = _season_at(coach.season, 0)
    page = _page_at(coach.pages, (season.race_number - season.first_race) // race.rules.season_length)
    page.turns += 1
    for flaw, cost in ((judgement.draw_flaw, judgement.draw_cost), (judgement.flaw, judgement.cost)):
        page.times[flaw] += cost > 0
        page.costs[flaw] += cost
        example = coach.examples[flaw]
        if min(cost, CLEAR_COST) > example[0]:
            example[0], example[1], example[2] = min(cost, CLEAR_COST), season.race_number, race.turn


@inlined
def _let_play(coach: Coach, race: Race, agent: Agent) -> None:
    address, agent.network = agent.network, coach.pupils_network
    call_at(coach.pupils_turn, (race, agent))
    agent.network = address


@inlined
def coached_turn(race: Race, agent: Agent) -> None:
    """The agent is the pupil's, with the address of its coach where that of a network would be."""
    coach, choice = _coach_at(agent.network, 0), new_choice()
    judgement, network = _judgement_at(coach.judgements, race.turn - 1), coach.network
    before, agent_before = room_like(race), room_like(agent)
    copy_over(before, race)
    copy_over(agent_before, agent)
    _let_play(coach, race, agent)

    judgement.draw_flaw = judgement.draw_cost = judgement.flaw = judgement.cost = 0
    took = race.latest.source == FROM_PILE
    if not is_stalled(race) and (not coach.fixes or coach.fixes & OF_THE_DRAW):
        _judge_draw(judgement, choice, before, network, took)
    fixes_draw = bits.includes(coach.fixes, judgement.draw_flaw) != 0
    _draw(before, took != fixes_draw)
    if fixes_draw:
        copy_over(race, before)
        copy_over(agent, agent_before)
        _let_play(coach, race, agent)

    better = _judge_action(judgement, choice, before, network, actions.latest_of(race, wide(race.seat)))
    if bits.includes(coach.fixes, judgement.flaw):
        copy_over(race, before)
        referee.play(race, better)
    if coach.season:
        _count(coach, race, judgement)
