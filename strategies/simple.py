"""The two reference strategies, and `random`, the floor against which skill is measured.

The first two never change, so that other programs can be compared on them.
"""

from simulator.strategy.cards import Cards
from simulator.strategy.player import Strategy, strategy
from simulator.strategy.view import View


@strategy
class sprinter(Strategy):
    """Races as far as it can, as soon as it can, and never pits."""


@strategy
class blocker(Strategy):
    """Races like sprinter, and pits every rival it can, the leader first."""

    def pit(self, view: View, seat: int) -> bool:
        return True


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
