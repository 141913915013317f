"""`searcher`: a Monte Carlo player, which shows how much the heuristics leave on the table."""

from typing import Any

from simulator.cards import FINISH, WILD
from simulator.knobs import knob
from simulator.strategy.cards import Cards
from simulator.strategy.moves import DRAW, TAKE, Move
from simulator.strategy.player import strategy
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


def _offer(view: View, moves: list[Move], move: Move) -> None:
    if move not in moves and view.is_legal(move):
        moves.append(move)


@strategy
class searcher(planner):
    """Deals the unseen cards at random, and plays each likely move out as planners would."""

    budget = knob(200, 1, 20_000, "Guesses at the unseen cards for each decision.", tune=False)
    doubt = knob(1.0, 0.0, 4.0, "Standard errors by which a move must beat planner's own.", tune=False)

    quick_take = planner.take

    def take(self, view: View) -> bool:
        usual = planner.take(self, view)
        if not usual and view.useful(view.hand + view.pile()) == view.useful(view.hand):
            return False
        return _surely_best(self.play_out(view, [DRAW, TAKE], self.budget), int(usual), self.doubt) == 1

    def move(self, view: View) -> Move:
        moves = [self.usual_move(view)]
        if FINISH in view.run(view.hand) or not view.hand:
            return moves[0]
        self._offer_plays(view, moves)
        self._offer_discards(view, moves)
        return moves[_surely_best(self.play_out(view, moves, self.budget), 0, self.doubt)]

    def _offer_plays(self, view: View, moves: list[Move]) -> None:
        hand, combines = view.hand, view.rules.combine_plays
        usual_pits = Move()
        for seat in range(1, view.rules.players + 1):
            if combines and moves[0].pits(seat):
                usual_pits = usual_pits.pit(seat)
        for held_back in range(hand.count(WILD) + 1):
            run = view.run(hand - hand.only(WILD, held_back))
            if run:
                _offer(view, moves, usual_pits.lay(run))

        move = Move().lay(self.race(view) if combines else Cards())
        _offer(view, moves, move)
        for cards_to_go in range(1, view.rules.laps + 2):  # the furthest ahead first
            for places in range(1, view.rules.players):
                seat = view.rival(places)
                if len(view.needs(seat)) == cards_to_go and view.is_legal(move.pit(seat)):
                    move = move.pit(seat)
                    _offer(view, moves, move)

    def _offer_discards(self, view: View, moves: list[Move]) -> None:
        hand, limit = view.hand, view.rules.discard_limit
        dead = hand - self.keep(view, hand)
        _offer(view, moves, Move().discard(self.discard(view)))
        for card in hand.distinct():
            # One card more or one fewer than usual; under a tight limit, each card in turn.
            cards = dead - card if card in dead else dead + card
            if len(cards) > limit or (len(dead) >= limit and card in dead):
                _offer(view, moves, Move().discard(((dead - card).first(limit - 1), card)))
            elif cards and (card not in dead or card in view.useful(hand) - (hand - dead)):
                top = self._safest(view, cards)
                _offer(view, moves, Move().discard((cards - top, top)))
