"""`Strategy`: the decisions, their plain defaults, and the decorator that overrides them."""

import inspect
from collections.abc import Mapping
from typing import Any, ClassVar

from simulator.cards import EXIT, FINISH, PITSTOP, START, WILD
from simulator.compiler.expose import unwrap
from simulator.compiler.freeze import members_of
from simulator.compiler.jit import guarded, inlined
from simulator.compiler.sources import names_in
from simulator.errors import PitstopError, did_you_mean
from simulator.kernel import bits, rng
from simulator.kernel.state import MOST_KNOBS
from simulator.knobs import Knob
from simulator.strategy import turn
from simulator.strategy.cards import Cards, as_cards, whole
from simulator.strategy.moves import Move, acting
from simulator.strategy.view import View

DECISIONS = {
    "keep": "self, view, hand",
    "take": "self, view",
    "race": "self, view",
    "pit": "self, view, seat",
    "discard": "self, view",
    "move": "self, view",
    "quick_take": "self, view",
}
CHOOSES_MOVES = "_chooses_whole_moves"  # a member of the strategies that override `move`
_SUPPLIED = ("roll", "chance", "memory", "knobs", "parameters", "pits")


@inlined
def _most_expendable(hand: Cards) -> int:
    if hand.between(1, FINISH):
        return hand.between(1, FINISH)[-1]
    return PITSTOP if PITSTOP in hand else EXIT if EXIT in hand else WILD if WILD in hand else START


@guarded
def _plain_take(player: Any, view: View) -> bool:
    hand = view.hand
    kept, with_it = player.keep(view, hand), hand + view.pile()
    if len(player.keep(view, with_it)) <= len(kept):
        return False
    # With no room and no run, the card would only be dropped again, round after round.
    return kept != hand or bool(view.run(with_it))


class Strategy:
    """A way to play. An instance is a strategy with its knobs set: `careful(patience=3)`."""

    knobs: ClassVar[dict[str, Knob]] = {}
    pits: Any = False  # whether to ask `pit` at all: true if it is overridden, unless a property says

    def __init__(self, **parameters: Any) -> None:
        name = type(self).__name__
        self.parameters = {key: knob.default for key, knob in self.knobs.items()}
        for key, raw in parameters.items():
            if key not in self.knobs:
                raise PitstopError(f"{name} has no knob '{key}'. {did_you_mean(key, self.knobs)}")
            self.parameters[key] = self.knobs[key].read(key, raw)
        self._given = {key: self.parameters[key] for key in parameters}

    def keep(self, view: View, hand: Cards) -> Cards:
        """Which of these cards are worth holding. The plain `take` and `discard` go by this."""
        # Two parts of one hand cannot overflow, so their sum needs none of the checks of `+`.
        return as_cards(
            unwrap(view.useful(hand)) + (unwrap(hand.only(PITSTOP)) if self.pits else bits.NOTHING)
        )

    def take(self, view: View) -> bool:
        """Whether to take the top discard rather than draw from the stock."""
        return _plain_take(self, view)

    def race(self, view: View) -> Cards:
        """The cards to lay on your track; `Cards()` for none."""
        return view.run(view.hand)

    def pit(self, view: View, seat: int) -> bool:
        """Whether to pit a rival. Asked for each legal target, furthest ahead first, while PITSTOPs last."""
        return False

    def discard(self, view: View) -> Any:
        """What to discard, in a turn with no race and no pit."""
        hand = view.hand
        dead = hand - self.keep(view, hand)
        return dead.first(view.rules.discard_limit) if dead else Cards(_most_expendable(hand))

    def move(self, view: View) -> Move:
        """All that you do after the draw. Override it, and `race`, `pit` and `discard` are not asked."""
        return acting(turn.usual_action(self, view))

    def quick_take(self, view: View) -> bool:
        """Stands for `take` in the races that `play_out` imagines."""
        return _plain_take(self, view)

    def roll(self, sides: int) -> int:
        """A whole number from 0 to `sides` - 1, from your own seeded random numbers."""
        if sides < 1:
            raise ValueError("a die needs at least one side")
        agent = unwrap(self)
        agent.random_state = rng.advance(agent.random_state)
        return rng.below(agent.random_state, whole(sides))

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self.roll(2**53) < probability * 2**53

    @property
    def memory(self) -> Any:
        """64 numbers of your own, all 0 when a season begins."""
        return unwrap(self).memory

    def usual_move(self, view: View) -> Move:
        """The move that your `race`, `pit` and `discard` make between them."""
        return acting(turn.usual_action(self, view))

    def play_out(self, view: View, moves: list[Move], guesses: int) -> Any:
        """An array `won[guess, choice]`: whether each move wins, under each guess at the unseen cards."""
        return turn.play_out(self, view, moves, guesses)


def strategy(cls: type) -> type[Strategy]:
    """Make a strategy of a class that overrides any of keep, take, race, pit and discard, or move."""
    if not inspect.isclass(cls):
        raise PitstopError(f"@strategy goes on a class, whose methods are among: {', '.join(DECISIONS)}.")
    made = built_on(Strategy, cls)
    for name, member in vars(cls).items():
        if name in _SUPPLIED and not (name == "pits" and isinstance(member, property)):
            raise PitstopError(
                f"{cls.__name__}.{name}: every strategy is given '{name}'. Use a knob, or another name."
            )
    check_methods(
        cls, made, DECISIONS, "decision", "use pitstop.knob for parameters, and self.memory for notes"
    )
    if not isinstance(made.pits, property):
        made.pits = made.pit is not Strategy.pit
    if "move" in vars(cls):
        setattr(made, CHOOSES_MOVES, True)
    return made


# ---- Shared with `@variant`


def built_on(base: type, cls: type) -> Any:
    """A user's class with all that the base gives, and with its knobs listed."""
    bases = (cls,) if issubclass(cls, base) else (cls, base)
    made: Any = type(cls.__name__, bases, {"__module__": cls.__module__, "__doc__": cls.__doc__})
    made.knobs = {name: member for name, member in members_of(made).items() if isinstance(member, Knob)}
    if len(made.knobs) > MOST_KNOBS:
        raise PitstopError(f"{cls.__name__} has {len(made.knobs)} knobs; the most is {MOST_KNOBS}.")
    return made


def check_methods(cls: type, made: type, known: Mapping[str, str], noun: str, instead_of_init: str) -> None:
    """`known` holds the arguments of each method that the engine calls."""
    for name, member in vars(cls).items():
        where = f"{cls.__name__}.{name}"
        if name == "__init__":
            raise PitstopError(f"{where}: {instead_of_init}.")
        if name in known:
            if not inspect.isfunction(member) or member.__code__.co_argcount != known[name].count(",") + 1:
                raise PitstopError(f"{where} is a {noun}: write it as def {name}({known[name]}).")
        elif inspect.isfunction(member) and not name.startswith("_") and not _is_used(name, made):
            raise PitstopError(f"{where} is no {noun}, and nothing calls it. {did_you_mean(name, known)}")


def _is_used(name: str, cls: type) -> bool:
    """Return whether any method of a class uses this name."""
    methods = [getattr(member, "fget", member) for member in members_of(cls).values()]
    return any(name in names_in(method.__code__) for method in methods if inspect.isfunction(method))
