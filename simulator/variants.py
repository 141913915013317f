"""A designer's own rule or card, as plain data: its knobs, its new kinds of card and its counters."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, cast

from simulator.cards import KINDS, PITSTOP
from simulator.errors import PitstopError, did_you_mean
from simulator.knobs import Knob
from simulator.values import Choice, Integer, Option, folded, items_of, key_of, show

HOOKS = {
    "before": "self, table",
    "stands_for": "self, view, card, due",
    "allows": "self, view, play",
    "after": "self, table, play",
    "hand_size": "self, view, usual",
    "points": "self, view, seat, usual",
    "worth_playing": "self, view, play",
    "copies_to_keep": "self, view, card, usual",
}
IN_A_MOVE = ("with_run", "alone", "on_rival")  # a move holds at most one such card
BY_CHOICE = ("on_track", *IN_A_MOVE)
WAYS_TO_PLAY = (*BY_CHOICE, "in_answer", "when_drawn", "kept", "none")
_ADVICE = ("worth_playing", "copies_to_keep")  # the hooks that change no rule
STAND_IN_BLANK = "(blank)"  # which the lab puts in a card's place. No card of a user's can have this name
MOST_VARIANTS = 24
MOST_COUNTERS = 8
MOST_COPIES = 32
LARGEST_HAND = 14  # one less than a word holds, so that there is always room for the draw
LARGEST_COUNT = 30_000
MOST_STRIKES = 32  # by drawn cards, in one turn
MOST_TURNS_OWED = 100  # to a seat, or by it
MOST_POINTS = 200  # for one race, either way
MOST_SCORED = 100  # at once, either way
_BLANK = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")  # {turns}, or {turns:a turn|# turns}


@dataclass(frozen=True)
class NewCard(Knob):
    """A kind of card. As a setting it is the copies in the box; to a hook, the card's number."""

    play: str
    to: tuple[str, ...] = ()  # the names of the cards that it answers
    least_in_play = KINDS  # so `card == self.TURBO` costs nothing for a printed card

    @property
    def way(self) -> str:
        """How it is played, and to what, however those cards are spelt."""
        return " ".join([self.play, *map(folded, self.to)])


@dataclass(frozen=True)
class Counter(Knob):
    """To a hook, the number of a count that each seat has for the length of a race."""


def card(copies: int, play: str = "none", to: Any = ()) -> int:
    """Declare a new kind of card: so many in the box, and how it is played.

    `to` is for a card that is played in_answer: PITSTOP, the name of a new card, or a list of those.
    """
    return cast(int, new_card(copies, play, ["PITSTOP" if it == PITSTOP else str(it) for it in items_of(to)]))


def new_card(copies: int, play: str, to: Sequence[str]) -> NewCard:
    copies = Option("copies", None, Integer(0, MOST_COPIES), "").read(copies)
    play = Option("play", None, Choice(WAYS_TO_PLAY), "").read(play)
    if bool(to) != (play == "in_answer"):
        raise PitstopError(
            "A card that is played in_answer needs `to`, such as PITSTOP, and no other takes it."
        )
    return NewCard(copies, 0, MOST_COPIES, "Copies in the box.", False, play, tuple(to))


def counter() -> int:
    """Declare a count for each seat, 0 when a race begins: see `table.add` and `view.counted`."""
    return cast(int, Counter(0, 0, MOST_COUNTERS, "", False))


@dataclass(frozen=True)
class _Outline:
    """Stands for the code of a variant that is read from a stored result, and is never played."""

    knobs: dict[str, Knob]
    members: tuple[str, ...]


@dataclass(frozen=True)
class Variant:
    """A variant with every knob and count set."""

    name: str
    source: str  # what `--variant` calls it, without knobs
    # Its rule, as a rule sheet would have it: with {knobs} to fill in, or as a function that words it.
    wording: str | Callable[["Variant"], str]
    code: Any = field(compare=False, repr=False)  # a class, frozen for compiling; or a DataCard
    identity: str  # of its behaviour
    given: tuple[tuple[str, Any], ...] = ()
    interpreted: bool = field(default=False, compare=False)
    text: str = ""  # the designer's own words, beside the rule of a data card
    is_class: bool = field(default=False, compare=False)  # so its identity may be a digest of bytecode

    @property
    def knobs(self) -> dict[str, Knob]:
        """All that can be set, the counts of its cards included."""
        return {name: knob for name, knob in self.code.knobs.items() if not isinstance(knob, Counter)}

    @property
    def cards(self) -> dict[str, NewCard]:
        return {name: knob for name, knob in self.code.knobs.items() if isinstance(knob, NewCard)}

    @property
    def counters(self) -> int:
        return len(self.code.knobs) - len(self.knobs)

    @property
    def is_blank(self) -> bool:
        """Whether it adds nothing but cards that do nothing."""
        has_a_rule = any(hook in self.code.members for hook in HOOKS if hook not in _ADVICE)
        return not has_a_rule and all(card.play == "none" for card in self.cards.values())

    @property
    def parameters(self) -> dict[str, Any]:
        return {name: knob.default for name, knob in self.knobs.items()} | dict(self.given)

    @property
    def spec(self) -> str:
        return self.source + self._brackets

    @property
    def label(self) -> str:
        return self.name + self._brackets

    @property
    def _brackets(self) -> str:
        knobs = ",".join(f"{name}={show(value)}" for name, value in self.given)
        return f"({knobs})" if knobs else ""

    @property
    def rule(self) -> str:
        """Its wording, with the knobs filled in."""

        def filled(blank: re.Match[str]) -> str:
            name, one, several = blank.groups()
            if name not in self.parameters:
                return blank[0]
            value = self.parameters[name]
            return ("#" if one is None else one if value == 1 else several).replace("#", show(value))

        return self.wording(self) if callable(self.wording) else _BLANK.sub(filled, self.wording)

    def as_played(self) -> tuple[str, dict[str, Any]]:
        """All that decides what it does. The copies of its cards are counted with the rest of the box."""
        ways = {name: card.way for name, card in self.cards.items()}
        return self.identity, self.parameters | ways

    def for_seeds(self) -> "Variant":
        """The same variant, with an identity that every Python gives it: a class goes by its name."""
        return replace(self, identity=self.name) if self.is_class else self

    @property
    def behaviour(self) -> list[str]:
        """What it does, whatever its knobs and however it is spelt."""
        return [self.identity, *(card.way for card in self.cards.values())]

    def to_json(self) -> dict[str, Any]:
        """Enough to describe it and to count its cards, with none of its code."""
        words = {name: getattr(self, name) for name in ("name", "source", "wording", "identity", "text")}
        words["wording"] = self.rule if callable(self.wording) else self.wording
        knobs = {name: asdict(knob) for name, knob in self.knobs.items()}
        hooks = [name for name in HOOKS if name in self.code.members]
        return words | {"knobs": knobs, "hooks": hooks, "given": dict(self.given)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Variant":
        knobs = {name: (NewCard if "play" in knob else Knob)(**knob) for name, knob in data["knobs"].items()}
        code, given = _Outline(knobs, tuple(data["hooks"])), tuple(data["given"].items())
        words = {name: data[name] for name in ("name", "source", "wording", "identity")}
        return cls(**words, code=code, given=given, text=data.get("text", ""))

    def with_knobs(self, knobs: Mapping[str, Any]) -> "Variant":
        copies = {"copies": next(iter(self.cards))} if len(self.cards) == 1 else {}
        known, given = copies | {folded(name): name for name in self.knobs}, dict(self.given)
        for key, raw in knobs.items():
            if (name := key if key in self.knobs else known.get(folded(key))) is None:
                raise PitstopError(f"{self.name} has no knob or card '{key}'. {did_you_mean(key, known)}")
            given[name] = self.knobs[name].read(name, raw)
        return replace(self, given=tuple(given.items()))

    def settings(self) -> dict[str, str]:
        """The knob behind each setting that it adds: `turbo` counts TURBOs, `short_stops.turns` is a knob."""
        return {key_of(name if name in self.cards else f"{self.name}.{name}"): name for name in self.knobs}
