"""`Strategy`: the five decisions, their plain defaults, and the decorator that overrides them."""

import inspect
from typing import Any, ClassVar

from simulator.cards import EXIT, FINISH, PITSTOP, START, WILD
from simulator.compiler.expose import unwrap
from simulator.compiler.freeze import members_of, names_in
from simulator.compiler.jit import inlined
from simulator.errors import PitstopError, did_you_mean
from simulator.kernel import bits, dice, referee
from simulator.kernel.state import MOST_KNOBS, Move
from simulator.knobs import Knob
from simulator.strategy.cards import Cards, as_cards, hand_in, stacked
from simulator.strategy.view import View

DECISIONS = {
    "keep": "self, view, hand",
    "take": "self, view",
    "race": "self, view",
    "pit": "self, view, seat",
    "discard": "self, view",
}
_SUPPLIED = ("roll", "chance", "memory", "knobs", "parameters", "pits")


@inlined
def _most_expendable(hand: Cards) -> int:
    if hand.between(1, FINISH):
        return hand.between(1, FINISH)[-1]
    return PITSTOP if PITSTOP in hand else EXIT if EXIT in hand else WILD if WILD in hand else START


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

    def keep(self, view: View, hand: Cards) -> Cards:
        """Which of these cards are worth holding. The plain `take` and `discard` go by this."""
        # Two parts of one hand cannot overflow, so their sum needs none of the checks of `+`.
        return as_cards(
            unwrap(view.useful(hand)) + (unwrap(hand.only(PITSTOP)) if self.pits else bits.NOTHING)
        )

    def take(self, view: View) -> bool:
        """Whether to take the top discard rather than draw from the stock."""
        hand = view.hand
        kept, with_it = self.keep(view, hand), hand + view.pile()
        if len(self.keep(view, with_it)) <= len(kept):
            return False
        # With no room and no run, the card would only be dropped again, round after round.
        return kept != hand or bool(view.run(with_it))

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

    def roll(self, sides: int) -> int:
        """A whole number from 0 to `sides` - 1, from your own seeded dice."""
        if sides < 1:
            raise ValueError("a die needs at least one side")
        agent = unwrap(self)
        agent.dice = dice.advance(agent.dice)
        return dice.below(agent.dice, sides)

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self.roll(2**53) < probability * 2**53

    @property
    def memory(self) -> Any:
        """64 numbers of your own, all 0 when a season begins."""
        return unwrap(self).memory

    def _pits(self, view: View) -> int:
        race, pits = unwrap(view), bits.NOTHING
        left, targets = view.hand.count(PITSTOP), referee.targets(race)
        while left * targets:
            seat = referee.furthest_ahead(race, targets)
            targets = bits.other_than(targets, bits.seat_set(seat))
            if self.pit(view, seat + 1):
                pits |= bits.seat_set(seat)
                left -= 1
        return pits

    def _move(self, view: View) -> Move:
        """Where a turn has room for only one: a winning run, else pits, else a run, else a discard."""
        laid, pits = hand_in(self.race(view)), bits.NOTHING
        if self.pits and (view.rules.combine_plays or not bits.count(laid, FINISH)):
            pits = self._pits(view)
        if laid | pits:
            return Move(laid * (view.rules.combine_plays | (pits == bits.NOTHING)), pits, bits.NOTHING)
        return Move(bits.NOTHING, bits.NOTHING, stacked(bits.NOTHING, self.discard(view)))


def strategy(cls: type) -> type[Strategy]:
    """Make a strategy of a class that overrides any of keep, take, race, pit and discard."""
    if not inspect.isclass(cls):
        raise PitstopError(f"@strategy goes on a class, whose methods are among: {', '.join(DECISIONS)}.")
    bases = (cls,) if issubclass(cls, Strategy) else (cls, Strategy)
    made: Any = type(cls.__name__, bases, {"__module__": cls.__module__, "__doc__": cls.__doc__})
    members = members_of(made)
    _check_members(cls, members)
    made.knobs = {name: member for name, member in members.items() if isinstance(member, Knob)}
    if not isinstance(made.pits, property):
        made.pits = made.pit is not Strategy.pit
    if len(made.knobs) > MOST_KNOBS:
        raise PitstopError(f"{cls.__name__} has {len(made.knobs)} knobs; the most is {MOST_KNOBS}.")
    return made


def _check_members(cls: type, members: dict[str, Any]) -> None:
    methods = [getattr(member, "fget", member) for member in members.values()]
    called = set().union(*(names_in(each.__code__) for each in methods if inspect.isfunction(each)))
    for name, member in vars(cls).items():
        where = f"{cls.__name__}.{name}"
        if name == "__init__":
            raise PitstopError(f"{where}: use pitstop.knob for parameters, and self.memory for notes.")
        if name in _SUPPLIED and not (name == "pits" and isinstance(member, property)):
            raise PitstopError(f"{where}: every strategy is given '{name}'. Use a knob, or another name.")
        if name in DECISIONS:
            wanted = DECISIONS[name].count(",") + 1
            if not inspect.isfunction(member) or member.__code__.co_argcount != wanted:
                raise PitstopError(f"{where} is a decision: write it as def {name}({DECISIONS[name]}).")
        elif inspect.isfunction(member) and name not in called and not name.startswith("_"):
            hint = did_you_mean(name, DECISIONS)
            raise PitstopError(f"{where} is no decision, and nothing calls it. {hint}")
