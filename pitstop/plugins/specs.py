"""How a user names a strategy, a variant or a metric: `name`, `name(knob=value)` or `file.py:name`."""

import re
import sys
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pitstop.plugins import loading
from simulator.errors import PitstopError, did_you_mean
from simulator.files import path_of
from simulator.values import key_of, split, tidy

_SPEC = re.compile(
    r"(?:(?P<file>(?!\{).+\.(?:py|ya?ml))\s*(?::|$|(?=\()))?(?P<name>\{.*\}|[^()]*?)\s*(?:\((?P<knobs>[^()]*)\))?",
    re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True)
class Spec:
    file: str | None
    name: str
    knobs: str

    @classmethod
    def read(cls, text: str, noun: str) -> "Spec":
        if not (match := _SPEC.fullmatch(text.strip())):
            raise PitstopError(f"'{text}' is not a {noun}: write name, name(knob=value) or file.py:name.")
        return cls(match["file"] and match["file"].strip(), match["name"].strip(), match["knobs"] or "")

    def knobs_among(self, names: Collection[str], label: str) -> dict[str, str]:
        knobs: dict[str, str] = {}
        known = {key_of(name): name for name in names}
        for pair in filter(None, split(self.knobs)):
            key, equals, value = pair.partition("=")
            name = key.strip() if key.strip() in names else known.get(key_of(key), key.strip())
            if not equals or name in knobs:
                raise PitstopError(f"{label}({self.knobs}): write each knob once, as name=value.")
            knobs[name] = value
        return knobs


class Files:
    """Users' files, relative to a folder. Each is run once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[Path, Mapping[str, Any]] = {}
        self.read: set[Path] = set()  # so that no output replaces one

    def path(self, file: str) -> Path:
        return self._folder / path_of(file)

    def to_read(self, file: str) -> Path:
        """Return the path of a file, and note that it is an input."""
        self.read.add(path := self.path(file))
        return path

    def find(self, file: str, name: str, base: type, noun: str) -> dict[str, Any]:
        """The classes on this base that go by this name; with no name, all of them."""
        path = self.to_read(file)
        if path not in self._loaded:
            self._loaded[path] = loading.load(path)
        held = {each: cls for each, cls in self._loaded[path].items() if issubclass(cls, base)}
        if not held:
            raise PitstopError(f"{path} holds no {noun}. Put @pitstop.{noun} above it.")
        names = [each for each in held if each == name] or [
            each for each in held if not name or tidy(name) == each.lower()
        ]
        if not names:
            raise PitstopError(f"{path} has no '{name}' under @pitstop.{noun}. {did_you_mean(name, held)}")
        return {each: held[each] for each in names}


def source_of(cls: type) -> str:
    """What a command line would call a class that was passed as an object."""
    file = getattr(sys.modules.get(cls.__module__), "__file__", None)
    return f"{file}:{cls.__name__}" if file else cls.__name__
