"""`View`: all that a player may know, and nothing else."""

from simulator.compiler.expose import allocates, expose, unwrap
from simulator.compiler.records import heap_copies, record_type
from simulator.kernel import bits, position, runs
from simulator.kernel.state import DRAWING, RACE, VARIED_RACE
from simulator.strategy import steps
from simulator.strategy.cards import Cards, as_cards, checked, hand_in
from simulator.strategy.moves import DRAW, TAKE, Move, acting
from simulator.strategy.public import PublicView, needs_of


class View(PublicView):
    """The table as the player to move sees it."""

    __slots__ = ()

    @property
    def hand(self) -> Cards:
        """Your cards of the printed kinds."""
        race = unwrap(self)
        return as_cards(runs.playable(race, race.hands[race.seat]))

    def holds(self, card: int) -> int:
        """The copies of any card in your hand, a variant's included."""
        race = unwrap(self)
        return bits.count_of_any(race.hands[race.seat], race.new_hands[race.seat], checked(card))

    def unseen(self, card: int) -> int:
        """The copies of a card that are in the stock or hidden in rivals' hands."""
        return position.unseen(unwrap(self), checked(card))

    def useful(self, hand: Cards) -> Cards:
        """Of these cards: one of each that you still need, one EXIT, and the WILDs while a lap is left."""
        return as_cards(bits.useful(hand_in(hand), needs_of(unwrap(self), unwrap(self).seat)))

    def run(self, hand: Cards) -> Cards:
        """The longest run that you could lay from these cards, EXIT included, real cards before WILDs."""
        return as_cards(steps.longest_run(unwrap(self), hand_in(hand)))

    @allocates
    def moves(self) -> list[Move]:
        """Your legal moves: the draws, or after one every play and every discard with each card on top."""
        race = unwrap(self)
        if race.phase == DRAWING:
            return [DRAW, TAKE] if race.pile_size else [DRAW]
        return [acting(action) for action in steps.legal_actions(race)]

    def is_legal(self, move: Move) -> bool:
        """Whether you may make this move now."""
        source, action = unwrap(move)
        return not steps.broken_rule(unwrap(self), source, action)

    @allocates
    def after(self, move: Move) -> "View":
        """The view after a move, before any refill. A card from the stock or a rival's hand is a guess."""
        later = as_view(heap_copies(unwrap(self), 1))
        source, action = unwrap(move)
        steps.suppose(unwrap(later), source, action)
        return later


_RACES = [record_type(RACE), record_type(VARIED_RACE)]
as_view = expose(View, *_RACES, *(race[::1] for race in _RACES))
