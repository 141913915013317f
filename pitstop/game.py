"""`Game`: one race, a move at a time."""

import functools
import secrets
from collections.abc import Sequence
from typing import Any

from pitstop.options.variants import cards_among_variants
from pitstop.plugins.resolver import Resolver
from pitstop.plugins.strategies import rules_for
from simulator.deals import HANDS, STOCK, arranged_box
from simulator.errors import PitstopError
from simulator.execution.batch import Entrant
from simulator.execution.stepping import SteppedRace
from simulator.kernel import bits
from simulator.kernel.state import DRAWING
from simulator.strategy.moves import Move
from simulator.strategy.view import View
from simulator.turns import Turn
from simulator.values import Integer, ListOf, Option

_SEED = Option("seed", None, Integer(0, 2**64 - 1), "")
_GAME = Option("game", 1, Integer(1, 10**13), "")


class Game:
    """A race under any settings: `Game(seed=7, players=3, wilds=6)`. Seats count from 1.

    It is dealt as race `game` of a simulation with that seed. `standings` are the season's points so far,
    by seat. A turn is two moves: a draw, then an action.

    `hands=[["START", 1], ["PITSTOP"]]` chooses cards to deal, seat by seat, and `stock=["WILD", 2]` the top
    of the stock, from the first turn's draw. What is not named is dealt at random.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        game: int = 1,
        standings: Sequence[int] | None = None,
        hands: Any = None,
        stock: Any = None,
        variants: Any = None,
        debug: bool = False,
        **settings: Any,
    ) -> None:
        self.seed: int = secrets.randbelow(10**9) if seed is None else _SEED.read(seed)
        self._debug = debug
        rules = rules_for(
            None, self._resolver.with_variants(cards_among_variants(settings | {"variants": variants}))
        )
        by_seat = Option(
            "standings", None, ListOf(Integer(-200_000, 200_000), rules.players, rules.players), ""
        )
        points = () if standings is None else by_seat.read(standings)
        number = _GAME.read(game) - 1
        hands, stock = (None if raw is None else it.read(raw) for it, raw in ((HANDS, hands), (STOCK, stock)))
        box = arranged_box(rules, hands, stock, self.seed, number)
        self._race = SteppedRace(rules, self.seed, number, points, lambda *_: None, box)

    @property
    def view(self) -> View:
        """All that the player to move may know, as a strategy sees it."""
        return self._race.view()

    @property
    def seat(self) -> int:
        """The seat to move."""
        return self._race.race.seat + 1

    @property
    def cards(self) -> dict[str, int]:
        """The number of each kind of card by its name, a variant's included."""
        return {name: card for card, name in enumerate(self._race.rules.card_names())}

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns so far as a replay tells them, hidden cards and all."""
        return self._race.turns

    @property
    def over(self) -> bool:
        """Whether the race has ended."""
        return self._race.over

    @property
    def winner(self) -> int | None:
        """The winning seat, if there is one."""
        return self._race.race.winner + 1 or None

    @property
    def points(self) -> list[int] | None:
        """Each seat's score, once the race is over."""
        return self._race.race.points[: self._race.rules.players] if self.over else None

    def moves(self) -> list[Move]:
        """The legal moves, as `view.moves()` lists them. `print(move)` puts one in words."""
        return [] if self.over else [self._named(move) for move in self.view.moves()]

    def play(self, move: Move) -> None:
        """Make a move. An illegal one raises `IllegalMove`, and leaves the game as it was."""
        if not isinstance(move, Move):
            raise PitstopError(f"{move!r} is not a move: give one of game.moves(), or build one on Move().")
        self._race.make(self._named(move))

    def let(self, strategy: Any) -> None:
        """Have a strategy, by name or as an object, play the rest of this turn."""
        self._race.let(self._entrant(strategy))

    def hint(self, strategy: Any = "expert") -> Move:
        """The move that a strategy would make now. It changes nothing."""
        return self._named(self._race.choice_of(self._entrant(strategy)))

    def copy(self) -> "Game":
        """A game of its own, in the same position and with the same cards to come."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _race=self._race.copy())
        return other

    def __copy__(self) -> "Game":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_resolver", "_entrants")}

    @functools.cached_property
    def _resolver(self) -> Resolver:
        return Resolver(debug=self._debug)

    @functools.cached_property
    def _entrants(self) -> dict[str, Entrant]:
        return {}

    def _entrant(self, strategy: Any) -> Entrant:
        if not isinstance(strategy, str):
            return self._resolver.find(strategy).entrant(self._race.rules)
        if strategy not in self._entrants:
            self._entrants[strategy] = self._resolver.find(strategy).entrant(self._race.rules)
        return self._entrants[strategy]

    def _named(self, move: Move) -> Move:
        return move._in_race(self._race.rules.card_names(), self._race.race.rules.on_rival)

    def __repr__(self) -> str:
        view, race, names = self.view, self._race.race, self._race.rules.card_names()
        lines = []
        for seat in range(1, view.rules.players + 1):
            place = f"lap {view.laps_done(seat)}" if view.laps_done(seat) else "START"
            place = "FINISH" if view.finished(seat) else place if view.started(seat) else "on the grid"
            lines.append(f"Seat {seat}: {place}{', in the pit' if view.pitted(seat) else ''}")
        if self.over:
            result = f"Seat {self.winner} has won." if self.winner else "Nobody has won."
            return "\n".join([*lines, result])
        hand = " ".join(
            names[card] for card in bits.cards_of(race.hands[race.seat], race.new_hands[race.seat])
        )
        top = f"{names[view.pile()]} is on top of the pile" if view.pile_size else "The pile is empty"
        verb = "draw" if race.phase == DRAWING else "act"
        return "\n".join([*lines, f"{top}. Turn {view.turn}: seat {self.seat} is to {verb}, holding {hand}."])
