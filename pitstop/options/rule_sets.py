"""Rule sets with names, and what a name stands for."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pitstop.options.variants import RULE_OPTIONS, is_built_in, label_of, layered, read_rules, rule_key
from simulator.errors import PitstopError
from simulator.rules import EDITIONS, resolve
from simulator.values import items_of, legible, show, tidy

# The names that are always there, and mean what the box says.
PRINTED: dict[str, dict[str, Any]] = {"printed": {}} | {name: {"edition": name} for name in EDITIONS}
# A variant in a rule set's text. It may hold colons, commas and capitals, so it is cut out first.
_WORD = r"[^\s=,;:()]+"
# The name of a data card may have several words, and ends before one that can only be a setting.
_CARD = rf"{_WORD} (?: [ ]+ (?! (?-i:{'|'.join([*RULE_OPTIONS, *EDITIONS])})\b | {_WORD}\s*[=:] ) {_WORD} )*"
_IN_A_FILE = rf"(?: \.py\b (?::\w+)? | \.ya?ml\b (?::{_CARD})? )"
_WRITTEN_OUT = r"\{ (?: [^{}] | \{ (?: [^{}] | \{[^{}]*\} )* \} )* \}"
_VARIANT = re.compile(
    rf"""(
        \bvariants? \s*=\s* (?: {_WRITTEN_OUT} | [^=,;]*? {_IN_A_FILE} | [\w-]+ ) (?: \s* \([^()]*\) )?
      | (?: \b[a-z]:[\\/] )? [^\s=,;:]+ {_IN_A_FILE} (?: \([^()]*\) )?
      | [\w-]+ \([^()]*\)
    )""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class RuleSet:
    """Settings with a name, as `english`, `wilds=4,finish_round` or `fast: variant=turbo laps=6`."""

    name: str
    settings: Mapping[str, Any]
    is_described: bool = False  # its name is just its settings, as they were typed

    @property
    def is_named(self) -> bool:
        """Whether the user gave it a name, which sentences then use as it is."""
        settings = describe(self.settings).replace(",", " ").split()
        switched_on = (word.removesuffix("=true") for word in settings)
        # A result's command names every rule set, even one that was only described.
        words = set(self.name.replace(",", " ").split())
        repeats_its_rules = words <= {*settings, *switched_on, *PRINTED, "with"}
        return not (self.is_described or tidy(self.name) in PRINTED or repeats_its_rules)

    def __post_init__(self) -> None:
        legible(self.name)

    def on(self, base: Mapping[str, Any]) -> "RuleSet":
        """With `base` for what it leaves open, under a name that says if that makes another game of it."""
        settings = layered(base, self.settings)
        size = {"players": settings["players"]} if "players" in settings else {}
        meant = {**PRINTED.get(tidy(self.name), self.settings), **size}
        played, named = resolve(settings), resolve(meant)
        changes = {name: played[name] for name in settings | meant if played[name] != named.get(name)}
        if added := [each for each in changes.pop("variants", ()) if each not in meant.get("variants", ())]:
            changes["variants"] = added
        name = f"{self.name} with {describe(changes)}" if changes else self.name
        return RuleSet(name, settings, is_described=not self.is_named)

    def __str__(self) -> str:
        words = describe(self.settings, lambda variant: variant.spec)
        return words if self.name == words else f"{self.name.replace(':', ' ')}: {words}".strip()


def describe(settings: Mapping[str, Any], naming: Callable[[Any], str] = label_of) -> str:
    words = []
    for name, value in settings.items():
        if name == "variants":
            words += [f"variant={naming(each)}" for each in value] or ["variant=none"]
        else:
            words.append(f"{name}={show(value) or 'none'}")
    return " ".join(words)


def read_rule_set(raw: Any) -> RuleSet:
    if isinstance(raw, RuleSet):
        return raw
    if isinstance(raw, Mapping):
        settings = read_rules(raw)
        return RuleSet(describe(settings) or "printed", settings, is_described=True)
    text = str(raw)
    colon = _VARIANT.sub(lambda spec: " " * len(spec[0]), text).rfind(":")
    name, words = text[: max(colon, 0)].strip(), text[colon + 1 :].strip()
    given: dict[str, Any] = {}
    for key, value in _assignments(words):
        if key == "variants":
            given.setdefault(key, []).append(value)
        elif key in given:
            raise PitstopError(f"'{raw}' sets {key} twice: keep one.")
        else:
            given[key] = value
    return RuleSet(name or words or "printed", read_rules(given), is_described=not name)


def _assignments(text: str) -> Iterator[tuple[str, Any]]:
    for place, part in enumerate(_VARIANT.split(text)):
        if place % 2:
            yield "variants", re.sub(r"(?i)^variants?\s*=\s*", "", part)
            continue
        # A comma or space begins a new setting only before a letter: opening_hands=5,6,7 is one.
        for word in re.split(r"[,;\s]+(?=[^\W\d_])", re.sub(r"\s*=\s*", "=", tidy(part).strip(",; "))):
            key, equals, value = word.partition("=")
            key = rule_key(key)
            if word in EDITIONS:
                yield "edition", word
            elif equals:
                yield key, value
            elif word not in ("", "printed"):
                is_variant = key not in RULE_OPTIONS and is_built_in(key)
                yield ("variants", key) if is_variant else (key, True)


@dataclass(frozen=True)
class OneRuleSet:
    expects = 'a rule set, such as english or "wilds=4,finish_round"'

    def read(self, raw: Any) -> RuleSet:
        return read_rule_set(raw)


@dataclass(frozen=True)
class RuleSets:
    expects = '2 to 8 rule sets, such as english, "wilds=4,finish_round" or "fair: wilds=4"'
    most = 8

    def read(self, raw: Any) -> tuple[RuleSet, ...]:
        if isinstance(raw, Mapping):
            sets = [RuleSet(str(name), read_rule_set(each).settings) for name, each in raw.items()]
        else:
            sets = [read_rule_set(each) for each in items_of(raw)]
        if not 2 <= len(sets) <= self.most:
            raise PitstopError(f"Give {self.expects}.")
        return tuple(sets)
