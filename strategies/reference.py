"""The two reference strategies. They never change, so that other programs can be compared on them."""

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
