"""A card that is data: when it may be played, and its steps. `strategy/data_card.py` plays them all."""

import functools
import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

from simulator.knobs import Knob
from simulator.variants import IN_A_MOVE, LARGEST_HAND, MOST_SCORED, Variant, new_card

MOST_STEPS = 12
CONDITIONS = ("behind", "last", "leading", "pitted", "started", "not_started", "target_ahead")
WHO = ("me", "target", "next", "previous", "leader", "rivals", "all")


class Operation(NamedTuple):
    """What a step may do."""

    worth: int  # roughly, in cards, to the seat that it befalls; for each of its number
    numbers: range = range(0)  # that it takes, if it takes one
    help: str = ""
    befalls_a_seat: bool = True
    changes_points: bool = False  # so it still matters when the race is over


_CARDS = range(1, LARGEST_HAND + 1)
OPERATIONS = {
    "draw": Operation(1, _CARDS, "Cards that {card} gives."),
    "discard": Operation(-1, _CARDS, "Cards that {card} sends to the pile."),
    "steal": Operation(-2, _CARDS, "Cards that {card} steals."),
    "pit": Operation(-6, changes_points=True),
    "free": Operation(6, changes_points=True),
    "lose_laps": Operation(-2, range(1, 11), "Laps that {card} costs.", changes_points=True),
    "go_again": Operation(3),
    "skip": Operation(-3, range(1, 10), "Turns that {card} costs."),
    "reverse": Operation(1, befalls_a_seat=False),
    "swap_hands": Operation(-1),
    "score": Operation(
        1, range(-MOST_SCORED, MOST_SCORED + 1), "Points that {card} scores.", changes_points=True
    ),
    "cancel": Operation(6, befalls_a_seat=False),
}
_NEVER = -10_000  # the worth of pitting oneself, which no heuristic player will do
_AS_A_STAND_IN = 3  # the worth of a card that fills a gap in the track


class Step(NamedTuple):
    operation: str
    who: str
    number: int = 1

    def __str__(self) -> str:
        """As a cards file has it: `next: draw 2`."""
        operation = OPERATIONS[self.operation]
        who = f"{self.who}: " if operation.befalls_a_seat else ""
        return f"{who}{self.operation} {self.number}" if operation.numbers else who + self.operation

    @property
    def worth(self) -> int:
        """To the card's player, as heuristic players reckon it."""
        if self.operation == "pit" and self.who in ("me", "all"):
            return _NEVER
        worth = OPERATIONS[self.operation].worth * self.number
        if self.who == "all":
            return -worth if self.operation in ("steal", "swap_hands") else 0
        return worth if self.who == "me" else -worth


@dataclass(frozen=True)
class DataCard:
    """It stands as the `code` of a variant."""

    name: str
    copies: int
    play: str = "none"
    when: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    stands_for: tuple[int, ...] = ()  # START, laps and FINISH
    to: tuple[str, ...] = ()  # the cards that it answers

    helpers = opaque = ()  # it has no Python of its own

    @functools.cached_property
    def knob_names(self) -> dict[int, str]:
        """By the place of each step that has a number: `draw`, and for a second such step `draw_2`."""
        names: dict[int, str] = {}
        for place, step in enumerate(self.steps):
            if OPERATIONS[step.operation].numbers:
                later = (f"{step.operation}_{count}" for count in itertools.count(2))
                taken = {self.name, *names.values()}
                names[place] = next(it for it in itertools.chain([step.operation], later) if it not in taken)
        return names

    @functools.cached_property
    def knobs(self) -> dict[str, Knob]:
        knobs: dict[str, Knob] = {self.name: new_card(self.copies, self.play, self.to)}
        for place, name in self.knob_names.items():
            operation = OPERATIONS[self.steps[place].operation]
            low, high = operation.numbers[0], operation.numbers[-1]
            knobs[name] = Knob(
                self.steps[place].number, low, high, operation.help.format(card=self.name), True
            )
        return knobs

    @property
    def members(self) -> tuple[str, ...]:
        """The hooks that it needs. The referee asks no other."""
        needed = {
            "stands_for": self.stands_for,
            "allows": self.when and not self.stands_for,
            "after": self.steps,
            "worth_playing": True,
            "copies_to_keep": True,
        }
        return tuple(hook for hook, is_needed in needed.items() if is_needed)

    def steps_with(self, parameters: Mapping[str, Any]) -> list[Step]:
        """With the numbers that the settings give them."""
        numbers = {place: parameters[name] for place, name in self.knob_names.items()}
        return [step._replace(number=numbers.get(place, 1)) for place, step in enumerate(self.steps)]

    def worth_of(self, step: Step) -> int:
        """Return what one of its steps is worth. When the race is over, turns and cards are worth nothing."""
        return step.worth if self.play != "kept" or OPERATIONS[step.operation].changes_points else 0

    def is_worth_keeping(self, parameters: Mapping[str, Any]) -> bool:
        """A card whose moment can be chosen needs one step that is no harm. Any other must pay in all."""
        worths = [self.worth_of(step) for step in self.steps_with(parameters)]
        if self.play in IN_A_MOVE:
            return _NEVER not in worths and any(worth >= 0 for worth in worths)
        return self.play != "when_drawn" and sum(worths) + _AS_A_STAND_IN * bool(self.stands_for) > 0

    def variant(self, source: str, wording: str | Callable[[Variant], str], text: str = "") -> Variant:
        facts = self.when, [step[:2] for step in self.steps], self.stands_for  # the rest are its knobs
        identity = sha256(repr(facts).encode()).hexdigest()[:24]
        return Variant(self.name, source, wording, self, identity, text=text)
