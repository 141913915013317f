"""Builds whole moves, for a search player that weighs them side by side."""

from typing import Any

from simulator.cards import PITSTOP
from simulator.compiler.expose import unwrap
from simulator.compiler.jit import guarded, inlined
from simulator.kernel import bits, referee
from simulator.kernel.state import Move
from simulator.strategy.cards import Cards, hand_in, stacked
from simulator.strategy.view import View


@inlined
def laying(run: Cards, pits: int = bits.NOTHING) -> Move:
    return Move(hand_in(run), pits, bits.NOTHING)


@guarded
def discarding(cards: Any) -> Move:
    return Move(bits.NOTHING, bits.NOTHING, stacked(bits.NOTHING, cards))


@inlined
def pitting(view: View, rivals: int) -> int:
    """The seats of so many legal targets, furthest ahead first, while PITSTOPs last."""
    race, pits = unwrap(view), bits.NOTHING
    for _ in range(min(rivals, view.hand.count(PITSTOP), bits.headcount(referee.targets(race)))):
        pits |= bits.seat_set(referee.furthest_ahead(race, bits.other_than(referee.targets(race), pits)))
    return pits
