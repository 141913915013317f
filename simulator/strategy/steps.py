"""The referee's steps, in a form that ordinary Python can take too. Compiled code pays nothing for it."""

from simulator.compiler.functions import natively
from simulator.compiler.jit import inlined
from simulator.kernel import actions, hooks, legality, position, referee, runs
from simulator.kernel.state import DRAWING, FROM_PILE, FROM_STOCK, VARIED, Action, Race, specialised

deal = natively(referee.deal)
draw = natively(referee.draw)
play = natively(referee.play)
next_turn = natively(referee.next_turn)
score = natively(referee.score)
legal_actions = natively(actions.legal, allocates=True)
longest_run = natively(runs.longest)
allowed_targets = natively(legality.allowed_targets)
forget = natively(position.forget)
guess = natively(position.guess)


@natively
@inlined
def broken_rule(race: Race, source: int, action: Action) -> int:
    """A move is a draw from `source`, or else the action."""
    if not source:
        return legality.broken_rule(race, action)
    if race.phase != DRAWING or action.laid | action.pits | action.order | action.new_laid:
        return legality.OUT_OF_ORDER
    return legality.EMPTY_PILE if source == FROM_PILE and not race.pile_size else legality.NONE


@natively
@inlined
def make(race: Race, source: int, action: Action) -> None:
    """Check a move and make it, but for the refill."""
    broken = broken_rule(race, source, action)
    if broken:
        referee.refuse(broken)
    if source:
        referee.draw(race, source == FROM_PILE)
    else:
        referee.apply(race, action)


refill = natively(referee.refill)


@natively
@specialised
def suppose(world: Race, source: int, action: Action) -> None:
    """Make a move in a copy of the race, so that it brings to light nothing that is really hidden."""
    if source == FROM_STOCK or (VARIED and world.rules.hooked[hooks.AFTER] | world.rules.in_answer):
        position.forget(world)
        position.guess(world, world.turn)
    make(world, source, action)
