"""One turn: what a strategy is asked, and when. Real, debugged and imagined races all come here."""

from collections.abc import Callable
from typing import Any

import numpy as np

from simulator.cards import FINISH, PITSTOP
from simulator.compiler.expose import rewrap, unwrap
from simulator.compiler.jit import compiled_as, guarded
from simulator.compiler.records import heap_copies, overwrite
from simulator.kernel import actions, bits, legality, piles, position, referee, rng
from simulator.kernel.state import ACTED, DRAWING, PASS, VARIED, Action, Race, specialised_guarded
from simulator.strategy import fallback, steps
from simulator.strategy.cards import hand_in
from simulator.strategy.moves import Move, discarding
from simulator.strategy.view import View, as_view

TakeTurn = Callable[[Any, Race], None]


def look(race: Race) -> View:
    """The mover's view. Python can look inside anything, so it gets a copy that holds no secret."""
    [world] = heap_copies(race, 1)
    steps.forget(world)
    world.stock_size = race.stock_size  # which all can see, though the unseen cards are now all in the stock
    return as_view(world)


compiled_as(look)(lambda race: lambda race: as_view(race))


def turn_by(takes: Callable[[Any, View], bool], acts: Callable[[Any, View], Action]) -> TakeTurn:
    """The rest of the mover's turn, with these two ways of asking a player."""

    @guarded
    def take_turn(player: Any, race: Race) -> None:
        if race.phase == DRAWING:
            steps.draw(race, race.pile_size > 0 and takes(player, look(race)))
        holds_a_card = race.hands[race.seat] | piles.new_hand(race, race.seat) != 0
        steps.play(race, acts(player, look(race)) if holds_a_card else PASS)

    return take_turn


@specialised_guarded
def knows_top_discard(view: View) -> bool:
    return not (VARIED and fallback.is_unknown(unwrap(view), view.pile()))


@guarded
def _takes(player: Any, view: View) -> bool:
    return bool(player.take(view))


@guarded
def _takes_if_known(player: Any, view: View) -> bool:
    return knows_top_discard(view) and _takes(player, view)


@specialised_guarded
def _pits(player: Any, view: View, spent: int) -> int:
    race, pits, left = unwrap(view), bits.NOTHING, view.hand.count(PITSTOP) - spent
    # Variants are slow to ask. Without them, a branch on the luck of the cards would cost more than it saved.
    targets = bits.NOTHING if VARIED and left <= 0 else steps.allowed_targets(race)
    while left * targets:
        seat = position.furthest_ahead(race, targets)
        targets = bits.other_than(targets, bits.seat_set(seat))
        if player.pit(view, seat + 1):
            pits |= bits.seat_set(seat)
            left -= 1
    return pits


@specialised_guarded
def _discard(player: Any, view: View) -> Action:
    if not VARIED:
        return discarding(PASS, player.discard(view))
    discard = discarding(PASS, player.discard(view)) if view.hand else PASS
    spare, new_spare = fallback.spares(unwrap(view))
    if spare | new_spare and hand_in(player.keep(view, view.hand)) == hand_in(view.hand):
        discard = PASS  # it threw a card only because it thought that it had to
    return fallback.with_spares(unwrap(view), discard)


@specialised_guarded
def usual_action(player: Any, view: View) -> Action:
    """Where a turn has room for only one: a winning run, else pits, else a run, else a discard."""
    race, combines = unwrap(view), view.rules.combine_plays
    new = pits = bits.NOTHING
    if VARIED:
        laid, new = fallback.run_for(race, hand_in(player.race(view)) if view.hand else bits.NOTHING)
        wins = bits.size(laid) + bits.size(new) - view.pitted(view.seat) == len(view.needs(view.seat))
    else:
        laid = hand_in(player.race(view))
        wins = bits.count(laid, FINISH) != 0
    if player.pits and (combines or not wins):
        pits = _pits(player, view, bits.count(laid, PITSTOP) * combines if VARIED else 0)  # as stand-ins
    races = combines | (pits == bits.NOTHING)
    action = actions.playing(laid * races, pits, new * races, 0)
    if VARIED:
        action = fallback.with_new_card(race, action)
    return action if action.laid | action.pits | action.new_laid else _discard(player, view)


@specialised_guarded
def _chosen_action(player: Any, view: View) -> Action:
    source, action = unwrap(player.move(view))
    if source:
        raise ValueError("move returned a draw, but the draw is over: `take` decides that")
    if VARIED and steps.broken_rule(unwrap(view), source, action) == legality.FORBIDDEN:
        return usual_action(player, view)
    if not VARIED and unwrap(view).forbidden[unwrap(view).seat] & legality.kinds_played(action):
        referee.refuse(legality.FORBIDDEN)  # which the printed game's referee spares all other players
    return action


by_decisions = turn_by(_takes_if_known, usual_action)
by_whole_moves = turn_by(_takes, _chosen_action)


# ---- Races that a search player imagines, from what it may know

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
