"""The kinds of value that studies take, beyond plain numbers and words."""

import inspect
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from simulator.errors import PitstopError
from simulator.rules import EDITIONS, read_settings, setting_named
from simulator.values import Kind, Several, Whole, refusal, show, split, tidy


def items_of(raw: Any) -> list[Any]:
    return list(raw) if isinstance(raw, Iterable) and not isinstance(raw, str | Mapping) else [raw]


@dataclass(frozen=True)
class Text:
    expects: str = "some text"

    def read(self, raw: Any) -> str:
        if not isinstance(raw, str) or not raw.strip():
            raise refusal(raw, self)
        return raw.strip()


@dataclass(frozen=True)
class Place:
    expects = "a path"

    def read(self, raw: Any) -> Path:
        if not isinstance(raw, str | PathLike) or not str(raw).strip() or "\0" in str(raw):
            raise refusal(raw, self)
        return Path(str(raw).strip()).expanduser()


@dataclass(frozen=True)
class Player:
    """A strategy, as text or as an object. The roster makes sense of it."""

    expects = "a strategy, such as expert, planner(horizon=4) or mine.py:careful"

    def read(self, raw: Any) -> Any:
        if hasattr(raw, "knobs"):
            return raw
        if inspect.isclass(raw):
            raise PitstopError(f"{raw.__name__} is not a strategy yet: put @pitstop.strategy above it.")
        return Text(self.expects).read(raw)


@dataclass(frozen=True)
class SettingName:
    expects = "the name of a rule setting"

    def read(self, raw: Any) -> str:
        name = setting_named(str(raw)).name
        if name == "players":
            raise PitstopError("The table size is not swept as a setting: give --players 2..6 to balance.")
        return name


@dataclass(frozen=True)
class Each:
    """An option that may be given several times; in a file or from Python, a list."""

    item: Kind

    @property
    def expects(self) -> str:
        return self.item.expects

    def read(self, raw: Any) -> tuple[Any, ...]:
        return tuple(self.item.read(item) for item in items_of(raw))


@dataclass(frozen=True)
class Values:
    """Values of one setting: `0,4,8`, `0..16`, `0..16/4` or, for lists, `[5,6,7,8],[6,7]`."""

    item: Kind
    expects = "values such as 0,4,8 or 0..16 or 0..16/4"
    most = 60

    def read(self, raw: Any) -> tuple[Any, ...]:
        values: list[Any] = []
        if isinstance(self.item, Several) and isinstance(raw, str) and not re.search(r"[\[(;]", raw):
            raw = [raw]  # 5,6,7,8 is one value of a list setting
        elif isinstance(self.item, Several) and isinstance(raw, str) and ";" in raw:
            raw = split(raw, ";")
        for part in split(raw, ",;") if isinstance(raw, str) else items_of(raw):
            if re.fullmatch(r"0\d\d", tidy(part)):
                raise PitstopError("Commas part the values here, so write a thousand as 1000.")
            span = re.fullmatch(r"(\d+) ?\.\. ?(\d+)(?: ?/ ?(\d+))?", tidy(part))
            if span and isinstance(self.item, Whole):
                first, last = self.item.read(span[1]), self.item.read(span[2])
                step = Whole(1, 10_000).read(span[3] or 1)
                values += range(first, last + 1, step)[: self.most + 1]
            else:
                values.append(self.item.read(part.strip("[]()") if isinstance(part, str) else part))
        if not 1 <= len(values) <= self.most:
            raise PitstopError(f"Give 1 to {self.most} values, low to high, such as 0,4,8 or 0..16/2.")
        return tuple(dict.fromkeys(values))


@dataclass(frozen=True)
class Sweeps:
    """The values for each swept setting, kept as text until the settings are known."""

    expects = Values.expects

    def read(self, raw: Any) -> tuple[str, ...]:
        if isinstance(raw, Mapping):
            return tuple(f"{name}={self._text(values)}" for name, values in raw.items())
        if isinstance(raw, tuple) and all(isinstance(text, str) for text in raw):  # a repeated flag
            return raw
        return (self._text(raw),)

    @staticmethod
    def _text(values: Any) -> str:
        return ",".join(f"[{show(v)}]" if isinstance(v, list | tuple) else show(v) for v in items_of(values))


@dataclass(frozen=True)
class RuleSet:
    """Settings with a name, as `english`, `wilds=4,finish_round` or `fair: wilds=4 finish_round`."""

    name: str
    settings: Mapping[str, Any]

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

    def read(self, raw: Any) -> tuple[RuleSet, ...]:
        if isinstance(raw, Mapping):
            sets = [RuleSet(str(name), read_rule_set(each).settings) for name, each in raw.items()]
        else:
            sets = [read_rule_set(each) for each in items_of(raw)]
        if not 2 <= len(sets) <= 8:
            raise PitstopError(f"Give {self.expects}.")
        return tuple(sets)


@dataclass(frozen=True)
class Targets:
    """Changes to the default targets: `turns_each=3..6`, `seat_ratio<=1.5`, `skill=off`, `none`."""

    expects = "targets such as turns_each=3..6, 'never_started<=20%' or skill=off"

    def read(self, raw: Any) -> tuple[str, ...]:
        from pitstop.options.targets import read_target  # knows the metrics, so is slow to import

        if isinstance(raw, Mapping):
            raw = [f"{name}={self._band(band)}" for name, band in raw.items()]
        texts = Several(Text(self.expects), 60, fewest=0).read(items_of(raw))
        for text in texts:
            read_target(text)
        return texts

    @staticmethod
    def _band(band: Any) -> str:
        if isinstance(band, list | tuple):
            return "..".join("" if end is None else str(end) for end in band)
        return show(band)
