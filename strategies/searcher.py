"""`searcher`: a Monte Carlo player, which shows how much the heuristics leave on the table."""

from typing import Any

import numpy as np

from simulator.cards import FINISH, WILD
from simulator.kernel.state import Move
from simulator.knobs import knob
from simulator.strategy.cards import Cards
from simulator.strategy.moves import discarding, laying, pitting
from simulator.strategy.player import Strategy, strategy
from simulator.strategy.rollout import roll_out
from simulator.strategy.view import View
from strategies.planner import planner


def _surely_best(won: Any, usual: int, doubt: float) -> int:
    """The choice whose edge over the usual one is largest, less `doubt` standard errors."""
    best, best_edge = usual, 0.0
    for choice in range(won.shape[1]):
        gained = differing = 0
        for guess in range(won.shape[0]):
            gained += won[guess, choice] - won[guess, usual]
            differing += won[guess, choice] != won[guess, usual]
        edge = gained - doubt * differing**0.5
        if edge > best_edge:
            best, best_edge = choice, edge
    return best


def _offer(moves: list[Move], move: Move) -> None:
    if move not in moves:
        moves.append(move)


@strategy
class searcher(planner):
    """Deals the unseen cards at random, and plays each likely move out as planners would."""

    budget = knob(200, 1, 20_000, "Guesses at the unseen cards for each decision.", tune=False)
    doubt = knob(1.0, 0.0, 4.0, "Standard errors by which a move must beat planner's own.", tune=False)

    _quick_take = planner.take
    _quick_move = Strategy._move

    def take(self, view: View) -> bool:
        usual = self._quick_take(view)
        if not usual and view.useful(view.hand + view.pile()) == view.useful(view.hand):
            return False
        won = np.empty((self.budget, 2), np.int8)
        roll_out(self, view, False, [laying(Cards()), laying(Cards())], won)
        return _surely_best(won, int(usual), self.doubt) == 1

    def _move(self, view: View) -> Move:
        moves = [self._quick_move(view)]
        if FINISH in view.run(view.hand):
            return moves[0]
        self._offer_plays(view, moves)
        self._offer_discards(view, moves)
        won = np.empty((self.budget, len(moves)), np.int8)
        roll_out(self, view, True, moves, won)
        return moves[_surely_best(won, 0, self.doubt)]

    def _offer_plays(self, view: View, moves: list[Move]) -> None:
        hand, usual = view.hand, self.race(view)
        for held_back in range(hand.count(WILD) + 1):
            run = view.run(hand - hand.only(WILD, held_back))
            if run:
                _offer(moves, laying(run, moves[0].pits * view.rules.combine_plays))
        for rivals in range(view.rules.players):
            move = laying(usual if view.rules.combine_plays else Cards(), pitting(view, rivals))
            if move.laid | move.pits:
                _offer(moves, move)

    def _offer_discards(self, view: View, moves: list[Move]) -> None:
        hand, limit = view.hand, view.rules.discard_limit
        dead = hand - self.keep(view, hand)
        _offer(moves, discarding(self.discard(view)))
        for card in hand.distinct():
            # One card more or one fewer than usual; under a tight limit, each card in turn.
            cards = dead - card if card in dead else dead + card
            if len(cards) > limit or (len(dead) >= limit and card in dead):
                _offer(moves, discarding(((dead - card).first(limit - 1), card)))
            elif cards and (card not in dead or card in view.useful(hand) - (hand - dead)):
                top = self._safest(view, cards)
                _offer(moves, discarding((cards - top, top)))
