"""The floor against which skill is measured."""

from simulator.strategy.cards import Cards
from simulator.strategy.player import Strategy, strategy
from simulator.strategy.view import View


@strategy
class random(Strategy):
    """Tosses a coin to draw, to race and to pit, and discards cards at random."""

    def take(self, view: View) -> bool:
        return self.chance(0.5)

    def race(self, view: View) -> Cards:
        return view.run(view.hand) if self.chance(0.5) else Cards()

    def pit(self, view: View, seat: int) -> bool:
        return self.chance(0.5)

    def discard(self, view: View) -> Cards:
        hand = view.hand
        for _ in range(1 + self.roll(min(len(hand), view.rules.discard_limit))):
            hand -= hand[self.roll(len(hand))]
        return view.hand - hand
