"""Plays a race on in the imagination, from what one player may know. For search players."""

from typing import Any

from simulator.cards import KINDS
from simulator.compiler.expose import unwrap
from simulator.compiler.jit import copy_over, guarded, out_of_line, stack_copy
from simulator.kernel import bits, dice, piles, referee
from simulator.kernel.state import Move, Race
from simulator.strategy.view import View, as_view

_ROUNDS_AHEAD = 40  # a race that lasts longer is stalled, and counts as lost


@out_of_line
def _forget(world: Race) -> None:
    """Put every unseen card in the stock, in card order, so that no trace of the truth is left."""
    view, place = as_view(world), 0
    for card in range(KINDS):
        for _ in range(view.unseen(card)):
            world.stock[place] = card
            place += 1
    world.stock_size = place


@out_of_line
def _guess(world: Race, luck: int) -> None:
    """Give each rival the cards that they are known to hold, and random ones for the rest."""
    world.shuffle = luck
    for seat in range(world.rules.players):
        if seat != world.seat:
            hidden = bits.size(world.hands[seat]) - bits.size(world.taken[seat])
            world.hands[seat] = world.taken[seat] + piles.from_stock(world, hidden)[0]
    world.last_turn = min(world.last_turn, world.turn + _ROUNDS_AHEAD * world.rules.players)


@guarded
def _wins(player: Any, world: Race, drawn: bool, takes_discard: bool, move: Move) -> bool:
    view, seat, first = as_view(world), world.seat, True
    while True:
        if not (first and drawn):
            referee.draw(world, takes_discard if first else world.pile_size > 0 and player._quick_take(view))
            move = player._quick_move(view) if view.hand else Move(bits.NOTHING, bits.NOTHING, bits.NOTHING)
        referee.play(world, move)
        first = False
        if not referee.pass_left(world):
            referee.score(world)
            return world.winner == seat


@guarded
def roll_out(player: Any, view: View, drawn: bool, moves: Any, won: Any) -> None:
    """Set `won[guess, choice]` to whether each choice wins under each guess at the unseen cards.

    After the draw the choices are `moves`; before it they are the stock, then the discard. From there
    on every seat plays by the player's `_quick_take` and `_quick_move`.
    """
    key = player.roll(2**62)
    agent, unknown, guessed, world = (
        stack_copy(unwrap(player)),
        stack_copy(unwrap(view)),
        stack_copy(unwrap(view)),
        stack_copy(unwrap(view)),
    )
    _forget(unknown)
    for guess in range(won.shape[0]):
        copy_over(guessed, unknown)
        _guess(guessed, dice.stream(key, guess))
        for choice in range(won.shape[1]):
            copy_over(world, guessed)
            unwrap(player).dice = dice.stream(~key, guess)
            won[guess, choice] = _wins(player, world, drawn, choice == 1, moves[choice])
            copy_over(unwrap(player), agent)  # what was imagined is not remembered
