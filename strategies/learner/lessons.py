"""Learning by play.

At each decision the best move is played, and up to three others are tried for one round in copies of
the race, on the same cards. Each is moved towards the mover's best worth on its next turn (TD(0)),
once much of the error that they share has been taken out: that part is mostly luck, and only the
differences between moves decide anything. The two draws are compared in the same way.

One round shows nothing of a card that pays on its second play. So a seat may follow a routine in place
of its best move, and the learner then meets the positions that the routine leads to.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from simulator.compiler.jit import inlined, out_of_line, wide
from simulator.compiler.records import call_at, copy_over, on_stack, room_like
from simulator.compiler.vectors import row, set_row
from simulator.kernel import piles, referee, rng, seasons
from simulator.kernel.counters import Season
from simulator.kernel.records import WORD, record
from simulator.kernel.state import NOBODY, Action, Agent, Race, specialised_out_of_line
from strategies.learner import rewards
from strategies.learner.choice import MOST_MOVES, Choice, new_choice, worth_of
from strategies.learner.layout import DRAW, MOST_ROWS, ROWS, WIDTH
from strategies.learner.network import backpropagate, exp, logit, network_at, sigmoid, sum_rows
from strategies.learner.search import (
    PILE,
    STOCK,
    is_collecting,
    move_to_make,
    playable,
    weigh_actions,
    weigh_draws,
)

MOST_TRIED = 4
RATE = 0.5
DRAW_RATE = 1.0
UPPER_RATE = 0.003  # as a share of those
TEMPERATURE = 0.25  # of the softmax over logits that picks the moves to try
DRAWS_STUDIED = 2  # one in so many
WARM_UP = 2000  # lessons, while it is not yet known which rows are rare
_LEAST_SLOPE = 1e-9  # so that there is always something to divide by
_CARDS_A_TURN = 8  # of the stock that each turn has to itself

# All that a training carries from one season to the next, beside the network.
SCHOOL = record(
    network=WORD,  # its address
    titles=WORD,
    pace=np.float64,  # scales the rate at first; it falls in a line to 0
    shared_error_removed=np.float64,
    planned=WORD,  # lessons in all
    done=WORD,
    luck=WORD,
    uses=(WORD, ROWS),  # the times that each row has been moved
)
# The moves tried in one position.
LESSON = record(
    head=WORD,
    count=WORD,
    ends=(WORD, MOST_TRIED),
    targets=(np.float64, MOST_TRIED),
    rows=(np.uint16, (MOST_TRIED, MOST_ROWS)),
)
School: TypeAlias = Any
Lesson: TypeAlias = Any
_new_lesson = on_stack(LESSON)
_new_work = on_stack(
    record(
        sums=(np.float32, (MOST_TRIED, WIDTH)),
        errors=(np.float64, MOST_TRIED),
        slopes=(np.float64, MOST_TRIED),
        odds=(np.float64, MOST_MOVES),
    )
)


@out_of_line
def learn(school: School, lesson: Lesson) -> None:
    """One step of gradient descent on the cross-entropy. Rows that are rarely used take longer steps."""
    network, work = network_at(school.network, 0), _new_work()
    errors, slopes, all_errors, all_slopes = work.errors, work.slopes, 0.0, 0.0
    for tried in range(lesson.count):
        sums = sum_rows(network, lesson.rows[tried], lesson.ends[tried])
        set_row(work.sums, tried, sums)
        worth = sigmoid(logit(network, lesson.head, sums))
        errors[tried], slopes[tried] = lesson.targets[tried] - worth, worth * (1 - worth) + _LEAST_SLOPE
        all_errors, all_slopes = all_errors + errors[tried], all_slopes + slopes[tried]
    # Shared as a shift in log-odds. In equal parts, it would push a hopeless move's further down for ever.
    shared = school.shared_error_removed * all_errors / all_slopes
    rate = (
        (DRAW_RATE if lesson.head == DRAW else RATE)
        * school.pace
        * max(min(1 - school.done / school.planned, school.done / WARM_UP), 0)
    )
    per_lesson = np.float32(10 / (school.done + 100))
    for tried in range(lesson.count):
        step = rate * (errors[tried] - shared * slopes[tried])
        change = backpropagate(network, lesson.head, row(work.sums, tried), step, UPPER_RATE)
        for place in range(lesson.ends[tried]):
            picked = lesson.rows[tried, place]
            school.uses[picked] += 1
            rarity = np.float32(1) / math.sqrt(
                np.float32(0.01) + per_lesson * np.float32(school.uses[picked])
            )
            set_row(network.rows, picked, row(network.rows, picked) + change * rarity)
    lesson.count = 0


@inlined
def _enter(lesson: Lesson, choice: Choice, move: int, target: float) -> None:
    tried, first, end = lesson.count, choice.first[move], choice.end[move]
    rows = lesson.rows[tried]
    for place in range(first):
        rows[place] = choice.survey.rows[place]
    for place in range(first, end):
        rows[place] = choice.rows[move, place]
    lesson.head, lesson.count, lesson.ends[tried], lesson.targets[tried] = choice.head, tried + 1, end, target


@specialised_out_of_line
def _draw(race: Race, takes_discard: bool) -> None:
    referee.draw(race, takes_discard)


@specialised_out_of_line
def _play(race: Race, action: Action) -> None:
    referee.play(race, action)


@specialised_out_of_line
def _goes_on(race: Race, stock_before: int) -> bool:
    """Cut the stock so that every turn uses as much of it: another move then leaves later luck alone."""
    drawn = stock_before - race.stock_size
    if drawn >= 0:
        piles.cut(race, min(_CARDS_A_TURN, stock_before // race.rules.players) - drawn)
    if referee.next_turn(race):
        return True
    referee.score(race)
    return False


@inlined
def _worth_after_draw(school: School, world: Race, choice: Choice, takes_discard: bool) -> float:
    _draw(world, takes_discard)
    weigh_actions(choice, world, school.network, school.titles != 0)
    return worth_of(choice, choice.best)


@specialised_out_of_line
def _try_out(school: School, race: Race, season: Season, agents: Any, action: Action, stock: int) -> float:
    """The mover's worth a round after this action, in a copy of the race."""
    world, stand_in, seat = room_like(race), room_like(agents[0]), wide(race.seat)
    copy_over(world, race)
    _play(world, action)
    while _goes_on(world, stock):
        stock = world.stock_size
        if world.seat == seat:
            choice = new_choice()
            takes = world.pile_size > 0 and weigh_draws(choice, world, school.network, school.titles != 0)
            return _worth_after_draw(school, world, choice, takes)
        agent = agents[season.seated[world.seat]]
        if agent.network != school.network:  # what is only tried is not remembered
            copy_over(stand_in, agent)
            agent = stand_in
        call_at(agent.takes_turn, (world, agent))
    return rewards.reward(world, seat, school.titles != 0)


@inlined
def _try_others(
    school: School,
    race: Race,
    season: Season,
    agents: Any,
    choice: Choice,
    lesson: Lesson,
    made: int,
    stock: int,
) -> None:
    odds = _new_work().odds
    for move in range(choice.count):
        odds[move] = exp((choice.logits[move] - choice.logits[choice.best]) / TEMPERATURE) * (
            choice.end[move] > 0
        )
    odds[made] = 0
    while lesson.count < MOST_TRIED:
        total, picked = 0.0, NOBODY
        for move in range(choice.count):
            total += odds[move]
        school.luck = rng.advance(school.luck)
        total *= rng.below(school.luck, 2**30) / 2**30
        for move in range(choice.count):
            picked = move if odds[move] > 0 and total >= 0 else picked
            total -= odds[move]
        if picked == NOBODY:
            break
        odds[picked] = 0
        _enter(
            lesson, choice, picked, _try_out(school, race, season, agents, playable(choice, picked), stock)
        )


@inlined
def _draw_and_weigh(school: School, race: Race, agent: Agent, choice: Choice) -> float:
    """Draw, and fill the choice with actions. Where the draw took thought, learn from trying the other."""
    choice.count, lesson = 0, _new_lesson()
    takes = race.pile_size > 0 and weigh_draws(choice, race, school.network, school.titles != 0)
    takes = takes or (race.pile_size > 0 and is_collecting(race, agent.routine_cards, agent.routine_copies))
    lesson.count = 0
    school.luck = rng.advance(school.luck)
    if choice.count and rng.below(school.luck, DRAWS_STUDIED) == 0:
        world = room_like(race)
        copy_over(world, race)
        _enter(lesson, choice, PILE if takes else STOCK, 0.0)
        _enter(lesson, choice, STOCK if takes else PILE, 0.0)
        lesson.targets[1] = _worth_after_draw(school, world, choice, not takes)
    worth = lesson.targets[0] = _worth_after_draw(school, race, choice, takes)
    if lesson.count:
        learn(school, lesson)
    return worth


@inlined
def _learning_turn(school: School, race: Race, season: Season, agents: Any, lesson: Lesson) -> None:
    """`lesson` is the seat's last, whose move was really played, and has waited until now for its target."""
    choice, stock, agent = new_choice(), race.stock_size, agents[season.seated[race.seat]]
    lesson.targets[0] = _draw_and_weigh(school, race, agent, choice)
    if lesson.count:
        learn(school, lesson)
    school.done += 1
    made = move_to_make(choice, race, agent.routine_cards, agent.routine_copies)
    if choice.end[made]:
        _enter(lesson, choice, made, 0.0)
    _try_others(school, race, season, agents, choice, lesson, made, stock)
    if lesson.count and not choice.end[made]:
        learn(school, lesson)
    _play(race, playable(choice, made))


@inlined
def _learn_from_race(school: School, race: Race, season: Season, agents: Any, lessons: Any) -> None:
    seasons.deal(race, season)
    goes_on = True
    while goes_on and not season.stop:
        agent, stock = agents[season.seated[race.seat]], race.stock_size
        if agent.network == school.network:
            _learning_turn(school, race, season, agents, lessons[race.seat])
        else:
            call_at(agent.takes_turn, (race, agent))
        goes_on = _goes_on(race, stock)
    for seat in range(race.rules.players):
        season.counters.points[season.seated[seat]] += race.points[seat]
        if lessons[seat].count:
            lessons[seat].targets[0] = rewards.reward(race, seat, school.titles != 0)
            learn(school, lessons[seat])


@inlined
def study(school: School, race: Race, season: Season, pool: Any, lessons: Any, until: int) -> None:
    """Play whole seasons, each with the next line-up of the pool, until so many lessons are done."""
    while school.done < until and not season.stop:
        agents = pool[season.race_number // race.rules.season_length % len(pool)]
        luck, dealer = seasons.open_season(season, agents), NOBODY
        for entrant in range(len(agents)):
            season.counters.points[entrant] = 0
        for races_run in range(race.rules.season_length):
            race.races_run = races_run
            luck, dealer = seasons.take_seats(race, season, agents, luck, dealer)
            _learn_from_race(school, race, season, agents, lessons)
            dealer = seasons.next_dealer(race, dealer)
            season.race_number += 1
