"""Rule sets with names, and what a name stands for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from simulator.errors import PitstopError
from simulator.rules import EDITIONS, read_settings, resolve, setting_named
from simulator.values import items_of, legible, show, tidy

# The names that are always there, and mean what the box says.
PRINTED: dict[str, dict[str, Any]] = {"printed": {}} | {name: {"edition": name} for name in EDITIONS}
# A printed game is still that game whatever these are.
LEFT_TO_THE_TABLE = ("players", "edition", "season_length", "max_turns")


@dataclass(frozen=True)
class RuleSet:
    """Settings with a name, as `english`, `wilds=4,finish_round` or `fair: wilds=4 finish_round`."""

    name: str
    settings: Mapping[str, Any]

    def __post_init__(self) -> None:
        legible(self.name)

    def on(self, base: Mapping[str, Any]) -> "RuleSet":
        """With `base` for what it leaves open, under a name that says if that makes another game of it."""
        settings = {**base, **self.settings}
        size = {"players": settings["players"]} if "players" in settings else {}
        meant = {**PRINTED.get(tidy(self.name), self.settings), **size}
        played, named = resolve(settings), resolve(meant)
        changes = {name: played[name] for name in settings | meant if played[name] != named[name]}
        return RuleSet(f"{self.name} with {describe(changes)}" if changes else self.name, settings)

    def __str__(self) -> str:
        words = describe(self.settings)
        return words if self.name == words else f"{self.name.replace(':', ' ')}: {words}".strip()


def describe(settings: Mapping[str, Any]) -> str:
    return " ".join(f"{name}={show(value) or 'none'}" for name, value in settings.items())


def read_rule_set(raw: Any) -> RuleSet:
    if isinstance(raw, RuleSet):
        return raw
    if isinstance(raw, Mapping):
        settings = read_settings(raw)
        return RuleSet(describe(settings) or "printed", settings)
    name, _, words = (part.strip() for part in str(raw).rpartition(":"))
    given: dict[str, Any] = {}
    # A comma or space begins a new setting only before a letter: opening_hands=5,6,7 is one.
    for word in re.split(r"[,;\s]+(?=[a-z])", re.sub(r"\s*=\s*", "=", tidy(words))):
        key, equals, value = word.partition("=")
        if word in EDITIONS:
            key, equals, value = "edition", "=", word
        if word not in ("", "printed"):
            if setting_named(key).name in given:
                raise PitstopError(f"'{raw}' sets {key} twice: keep one.")
            given[setting_named(key).name] = value if equals else True
    return RuleSet(name or words or "printed", read_settings(given))


@dataclass(frozen=True)
class RuleSets:
    expects = "2 to 8 rule sets, such as english, 'wilds=4,finish_round' or 'fair: wilds=4'"
    most = 8

    def read(self, raw: Any) -> tuple[RuleSet, ...]:
        if isinstance(raw, Mapping):
            sets = [RuleSet(str(name), read_rule_set(each).settings) for name, each in raw.items()]
        else:
            sets = [read_rule_set(each) for each in items_of(raw)]
        if not 2 <= len(sets) <= self.most:
            raise PitstopError(f"Give {self.expects}.")
        return tuple(sets)
