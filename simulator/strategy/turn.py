"""One turn: what the strategy is asked, and when."""

from simulator.compiler.jit import guarded
from simulator.kernel import bits, referee
from simulator.kernel.state import Move, Race
from simulator.strategy.player import Strategy
from simulator.strategy.view import as_view


@guarded
def take_turn(player: Strategy, race: Race) -> None:
    view = as_view(race)
    referee.draw(race, race.pile_size > 0 and bool(player.take(view)))
    passing = Move(bits.NOTHING, bits.NOTHING, bits.NOTHING)
    referee.play(race, player._move(view) if view.hand else passing)
