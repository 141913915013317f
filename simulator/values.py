"""Kinds of value, each read as people type it: on a command line, in a file or from Python."""

import math
import numbers
import re
import shlex
import sys
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any, Protocol

from simulator.errors import PitstopError, did_you_mean

_NUMBER = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?) ?([kmb%]?)", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([,_' ]\d{3})+")
_DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d+ ?[kmb%]?")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+")
_SCALES: dict[str, int | Decimal] = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "%": Decimal("0.01")}
_MOST_ITEMS = 1000
_YES, _NO = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")


class Kind(Protocol):
    """Reads a value, and says what it expects."""

    @property
    def expects(self) -> str: ...

    def read(self, raw: Any) -> Any: ...


def tidy(raw: object) -> str:
    """Text without regard to letter case or stray spaces."""
    return " ".join(unicodedata.normalize("NFKC", str(raw)).split()).lower()


def folded(raw: object) -> str:
    """A name as it is matched: like `key_of`, and without its accents."""
    letters = unicodedata.normalize("NFD", key_of(raw).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def spelt_as(key: str, known: Collection[str]) -> str:
    """The known name that differs from this one only in its accents, or else this one."""
    return key if key in known else next((each for each in known if folded(each) == folded(key)), key)


def legible(text: str) -> str:
    """Python keeps bytes that are no text as halves of letters, which nothing can write again."""
    if re.search("[\ud800-\udfff]", text):
        raise PitstopError(
            f"{text!a} holds bytes that are not UTF-8 text. Type it again, or rename the file."
        )
    return text


def key_of(raw: object) -> str:
    """The name of a setting or option, however it was spelt: `Hand-Size` is `hand_size`."""
    return re.sub(r"[- ]", "_", tidy(raw))


def show(value: object) -> str:
    """A value as it would be typed."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple | list):
        return ",".join(show(item) for item in value)
    return "none" if value is None else str(value)


def command_line(words: Iterable[str]) -> str:
    """Words as one line for this system's shell. Windows' cmd.exe knows only double quotes."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w.:/\\=+-]+", word) else _double_quoted(word) for word in words)


def _double_quoted(word: str) -> str:
    """Backslashes are doubled only before a quote."""
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'


def refusal(raw: object, kind: Kind) -> PitstopError:
    return PitstopError(f"'{show(raw)[:60]}' will not do: give {kind.expects}.")


def items_of(raw: Any) -> list[Any]:
    """The items of a list or the like, or else the one thing."""
    if not isinstance(raw, Iterable) or isinstance(raw, str | Mapping) or getattr(raw, "ndim", 1) == 0:
        return [raw]
    items = list(islice(raw, _MOST_ITEMS + 1))
    if len(items) > _MOST_ITEMS:
        raise PitstopError(f"That is a list of more than {_MOST_ITEMS:,} items. Give fewer.")
    return items


def split(text: str, separators: str = ",") -> list[str]:
    """Cut text at the separators that stand outside brackets."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "([{") - (letter in ")]}")
        if letter in separators and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts]


def _number(raw: object, kind: Kind) -> Decimal:
    if isinstance(raw, numbers.Real) and not isinstance(raw, bool):
        if isinstance(raw, numbers.Integral):
            return Decimal(int(raw))
        if math.isfinite(raw):
            return Decimal(float(raw))
    text = tidy(raw)
    if _DECIMAL_COMMA.fullmatch(text) and (isinstance(kind, Real) or text[-1] in "kmb"):
        raise PitstopError(
            f"The comma in '{text}' could part decimals or thousands: write decimals with a dot, "
            "and thousands with nothing between them."
        )
    if _THOUSANDS.fullmatch(text):
        text = re.sub(r"[,_' ]", "", text)
    match = _NUMBER.fullmatch(text)
    if not match or len(text) > 40:
        raise refusal(raw, kind)
    return Decimal(match[1]) * _SCALES[match[2]]


@dataclass(frozen=True)
class Integer:
    """A whole number (1e6, 1_000_000, 1,000,000, 1M, 250k), or one of a few words."""

    low: int
    high: int
    words: tuple[str, ...] = ()

    @property
    def expects(self) -> str:
        high = f"{self.high:,}" if self.high < 10**9 else f"{self.high:.2g}".replace("+", "")
        return " or ".join([f"a whole number from {self.low} to {high}", *self.words])

    def read(self, raw: Any) -> Any:
        text = tidy(raw) if isinstance(raw, str) else ""
        if text in self.words:
            return text
        if _DOTTED_THOUSANDS.fullmatch(text):
            raise PitstopError(f"'{text}' could hold thousands or decimals: write it without the dot.")
        number = _number(raw, self)
        if not self.low <= number <= self.high or number != int(number) or text.endswith("%"):
            raise refusal(raw, self)
        return int(number)


@dataclass(frozen=True)
class Real:
    """Any number in a range; 5% is 0.05."""

    low: float
    high: float

    @property
    def expects(self) -> str:
        return f"a number from {self.low:g} to {self.high:g}"

    def read(self, raw: Any) -> float:
        number = float(_number(raw, self))
        if not self.low <= number <= self.high:
            raise refusal(raw, self)
        return number


@dataclass(frozen=True)
class Switch:
    expects = "true or false"

    def read(self, raw: Any) -> bool:
        if isinstance(raw, bool):
            return raw
        if tidy(raw) not in _YES + _NO:
            raise refusal(raw, self)
        return tidy(raw) in _YES


@dataclass(frozen=True)
class Choice:
    words: tuple[str, ...]

    @property
    def expects(self) -> str:
        return " or ".join(self.words)

    def read(self, raw: Any) -> str:
        if (word := key_of(raw)) not in self.words:
            raise PitstopError(f"'{show(raw)[:60]}' is unknown. {did_you_mean(word, self.words)}")
        return word


@dataclass(frozen=True)
class ListOf:
    """A list, or text with commas between the items."""

    item: Kind
    most: int
    fewest: int = 1

    @property
    def expects(self) -> str:
        return f"{self.fewest} to {self.most} items with commas between them, each {self.item.expects}"

    def read(self, raw: Any) -> tuple[Any, ...]:
        if isinstance(raw, str):
            items: list[Any] = [] if tidy(raw) == "none" else split(raw)
        else:
            items = items_of(raw)
        if not self.fewest <= len(items) <= self.most:
            raise refusal(raw, self)
        return tuple(self.item.read(item) for item in items)


@dataclass(frozen=True)
class Option:
    """Something a user may set. Its flag, file key, help, check and manual row all come from here."""

    name: str
    default: Any
    kind: Kind
    help: str
    metavar: str | None = None  # what `--help` calls its value, where its name does not say
    singular: str | None = None  # a flag for one item of a list, which may be repeated

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def item_flag(self) -> str:
        return f"--{self.singular}" if self.singular else self.flag

    def read(self, raw: Any) -> Any:
        try:
            return self.kind.read(raw)
        except PitstopError as error:
            named = PitstopError(f"{self.name}: {error}")
            named.option = self.name
            raise named from None

    def as_flag(self, value: Any) -> list[str]:
        """The words of a command line that give this option that value."""
        if isinstance(self.kind, Switch):
            return [self.flag if value else self.flag.replace("--", "--no-")]
        return [self.flag, show(value) or "none"]


def rank(value: Any) -> Any:
    """Puts a setting's values in order: no limit last, and lists by their mean."""
    if isinstance(value, tuple):
        return sum(value) / max(len(value), 1)
    return {"any": 100, "auto": 1.5}.get(value, value)
