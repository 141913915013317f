"""The kinds of value that studies take, beyond plain numbers and words."""

import inspect
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from simulator.errors import PitstopError
from simulator.files import path_of
from simulator.values import Integer, Kind, ListOf, items_of, key_of, legible, refusal, show, split, tidy

if TYPE_CHECKING:
    from pitstop.options.targets import TargetChange


@dataclass(frozen=True)
class Text:
    expects: str = "some text"

    def read(self, raw: Any) -> str:
        if not isinstance(raw, str) or not raw.strip():
            raise refusal(raw, self)
        return legible(raw.strip())


@dataclass(frozen=True)
class Place:
    """A path to write to. It decides no result, and so is left out of the command that asks the same."""

    expects = "a path"

    def read(self, raw: Any) -> Path:
        return path_of(raw)


@dataclass(frozen=True)
class PlaceForRows(Place):
    """A path to write rows to. In Python it may be True, which keeps them as a DataFrame."""

    def read(self, raw: Any) -> Any:
        return raw if isinstance(raw, bool) else super().read(raw)


@dataclass(frozen=True)
class InputFile:
    """A path to read from. It decides the result, and so is a part of the command that asks the same."""

    expects = "the path of a file"

    def read(self, raw: Any) -> Path:
        return path_of(raw)


@dataclass(frozen=True)
class StrategyName:
    """A strategy, as text or as an object. The resolver makes sense of it."""

    expects = "a strategy, such as expert, planner(horizon=4) or mine.py:careful"

    def read(self, raw: Any) -> Any:
        if hasattr(raw, "knobs"):
            return raw
        if isinstance(raw, PathLike):
            return str(raw)
        if inspect.isclass(raw):
            raise PitstopError(f"{raw.__name__} is not a strategy yet: put @pitstop.strategy above it.")
        return Text(self.expects).read(raw)


def takes_strategies(kind: Kind) -> bool:
    return takes_strategies(kind.item) if hasattr(kind, "item") else isinstance(kind, StrategyName)


@dataclass(frozen=True)
class OwnMetrics:
    """A user's metrics, as text or as functions. The resolver makes sense of them."""

    expects = "metrics of your own, such as mine.py or mine.py:pitted_twice"

    def read(self, raw: Any) -> tuple[Any, ...]:
        metrics: list[Any] = []
        for item in [raw] if callable(raw) else items_of(raw):
            if callable(item):
                metrics.append(item)
            else:  # a comma that follows no file is a part of a path
                metrics += re.findall(
                    r"(?is)[\s,]*(.+?\.py(?:\s*:[^,]*)?(?=\s*(?:,|$))|[^\s,].*)", self._text(item)
                )
        return tuple(metrics)

    def _text(self, raw: Any) -> str:
        return Text(self.expects).read(str(raw) if isinstance(raw, Path) else raw)


@dataclass(frozen=True)
class SettingName:
    """It may be a variant's, so the study sees whether there is such a setting."""

    expects = "the name of a rule setting"

    def read(self, raw: Any) -> str:
        name = key_of(raw)
        if name == "players":
            raise PitstopError("The table size is not swept as a setting: give --players 2..6 to balance.")
        return name


@dataclass(frozen=True)
class Repeated:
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
        parts = self._lists(raw) if isinstance(self.item, ListOf) else self._singles(raw)
        values = [value for part in parts for value in islice(self._values(part), self.most + 1)]
        if not 1 <= len(values) <= self.most:
            raise PitstopError(f"Give 1 to {self.most} values, low to high, such as 0,4,8 or 0..16/2.")
        return tuple(dict.fromkeys(values))

    @staticmethod
    def _singles(raw: Any) -> list[Any]:
        parts: list[Any] = []
        for item in items_of(raw):
            parts += split(item, ",;") if isinstance(item, str) else [item]
        return parts

    @staticmethod
    def _lists(raw: Any) -> list[Any]:
        """The values of a setting that is a list itself, so that 5,6,7,8 is one value."""
        items = items_of(raw)
        if all(tidy(item).isdigit() for item in items):
            return [items]
        parts = []
        for item in items:
            if not isinstance(item, str):
                parts.append(item)
            elif ";" in item or not re.search(r"[\[(]", item):
                parts += split(item, ";")
            else:
                parts += split(item)
        return parts

    def _values(self, part: Any) -> Sequence[Any]:
        if not isinstance(part, str):
            return [self.item.read(part)]
        if re.fullmatch(r"0\d\d", tidy(part)):
            raise PitstopError("Commas part the values here, so write a thousand as 1000.")
        span = re.fullmatch(r"(-?\d+) ?\.{2,} ?(-?\d+)(?: ?/ ?(\d+))?", tidy(part))
        if span and isinstance(self.item, Integer):
            first, last = self.item.read(span[1]), self.item.read(span[2])
            if first > last:
                raise PitstopError(f"'{part}' runs backwards: write it from low to high.")
            return range(first, last + 1, Integer(1, 10_000).read(span[3] or 1))
        return [self.item.read(part.strip("[]()") or ())]


@dataclass(frozen=True)
class SweepValues:
    """The values to try of one setting, as they were given. Which setting may go by its place."""

    setting: str | None
    values: tuple[Any, ...]

    def __str__(self) -> str:
        # Semicolons keep apart values that hold commas.
        texts = [
            f"[{show(value)}]" if isinstance(value, list | tuple) else show(value) for value in self.values
        ]
        has_commas = any(isinstance(value, str) and "," in value for value in self.values)
        text = (";" if has_commas else ",").join(texts)
        return f"{self.setting}={text}" if self.setting else text


@dataclass(frozen=True)
class Sweeps:
    """The values for each swept setting. They are read once the settings are known."""

    expects = Values.expects

    def read(self, raw: Any) -> tuple[SweepValues, ...]:
        if isinstance(raw, Mapping):
            return tuple(SweepValues(str(name), tuple(items_of(values))) for name, values in raw.items())
        items = items_of(raw)
        are_texts = items and all(isinstance(item, str) for item in items)
        is_a_repeated_flag = isinstance(raw, tuple)
        if are_texts and (is_a_repeated_flag or any("=" in item for item in items)):
            parts = (item.rpartition("=") for item in items)
            return tuple(SweepValues(name.strip() or None, (values,)) for name, _, values in parts)
        return (SweepValues(None, tuple(items)),)


@dataclass(frozen=True)
class Targets:
    """Changes to the default targets: `turns_each=3..6`, `seat_ratio<=1.5`, `skill=off`, `none`."""

    expects = 'targets such as turns_each=3..6, "never_started<=20%" or skill=off'

    def read(self, raw: Any) -> tuple["TargetChange", ...]:
        from pitstop.options.targets import change_of, read_change

        if isinstance(raw, Mapping):
            return tuple(change_of(name, band) for name, band in raw.items())
        return tuple(map(read_change, ListOf(Text(self.expects), 60, fewest=0).read(items_of(raw))))
