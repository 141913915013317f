"""`master`: the player that has learnt by play."""

from simulator.compiler.expose import unwrap
from simulator.knobs import knob
from simulator.strategy.moves import Move, acting
from simulator.strategy.player import Strategy, strategy
from simulator.strategy.view import View
from strategies.learner import search


@strategy
class master(Strategy):
    """Values the position after each move with a small network that it has learnt by play."""

    titles = knob(False, help="Plays for the season's title, not for the race.", tune=False)

    def take(self, view: View) -> bool:
        me = unwrap(self)
        return search.takes_discard(
            unwrap(view), me.network, self.titles, me.routine_cards, me.routine_copies
        )

    def move(self, view: View) -> Move:
        me = unwrap(self)
        return acting(
            search.best_action(unwrap(view), me.network, self.titles, me.routine_cards, me.routine_copies)
        )
