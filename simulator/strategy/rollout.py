"""Plays a race on in the imagination, from what one player may know. For search players."""

from typing import Any

import numpy as np

from simulator.compiler.expose import rewrap, unwrap
from simulator.compiler.jit import guarded
from simulator.compiler.records import heap_copies, overwrite
from simulator.kernel import rng
from simulator.kernel.state import ACTED, Race
from simulator.strategy import steps
from simulator.strategy.moves import Move
from simulator.strategy.turn import knows_top_discard, turn_by, usual_action
from simulator.strategy.view import View

_ROUNDS_AHEAD = 40  # a race that lasts longer is stalled, and counts as lost


@guarded
def _takes_quickly(player: Any, view: View) -> bool:
    return knows_top_discard(view) and bool(player.quick_take(view))


_take_turn = turn_by(_takes_quickly, usual_action)


@guarded
def _wins(player: Any, agents: Any, world: Race, move: Move) -> bool:
    seat, (source, action) = world.seat, unwrap(move)
    steps.make(world, source, action)
    if world.phase == ACTED:
        steps.refill(world)
    while world.phase != ACTED or steps.next_turn(world):
        _take_turn(rewrap(player, agents[world.seat]), world)
    steps.score(world)
    return world.winner == seat


@guarded
def play_out(player: Any, view: View, moves: Any, guesses: int) -> Any:
    race, key, players = unwrap(view), player.roll(2**62), view.rules.players
    worlds = heap_copies(race, 3)  # as it is known, as it is guessed, as it is played
    steps.forget(worlds[0])
    worlds[0].last_turn = min(race.last_turn, race.turn + _ROUNDS_AHEAD * players)
    # Each seat has a memory of its own, and only the mover's holds anything yet.
    fresh, agents = heap_copies(unwrap(player), players), heap_copies(unwrap(player), players)
    for seat in range(players):
        if seat != race.seat:
            fresh[seat].memory[:] = 0
    won = np.empty((guesses, len(moves)), np.int8)
    for guess in range(guesses):
        overwrite(worlds[1], worlds[0])
        steps.guess(worlds[1], rng.stream(key, guess))
        for choice in range(len(moves)):
            overwrite(worlds[2], worlds[1])
            for seat in range(players):
                overwrite(agents[seat], fresh[seat])
                agents[seat].random_state = rng.stream(~key, guess * players + seat)
            won[guess, choice] = _wins(player, agents, worlds[2], moves[choice])
    return won
