"""Mistakes that a user can fix."""

import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, Self

_OUR_PACKAGES = ("pitstop", "reports", "simulator", "strategies", "__main__")


class PitstopError(ValueError):
    """A mistake in the input. The message names the cause and the fix."""

    option: str | None = None  # the option at fault, so that a file can point at its line
    kind: str | None = None  # with `facts`, it lets the page tell the mistake in words of its own
    facts: Mapping[str, Any] = {}

    def of_kind(self, kind: str | None, /, **facts: Any) -> Self:
        self.kind = kind
        self.facts = facts
        return self


class StrategyError(PitstopError):
    """A strategy could not be compiled, broke a rule or raised an exception."""


@contextmanager
def for_option(option: str) -> Iterator[None]:
    """Mark any mistake made inside as one in `option`."""
    try:
        yield
    except PitstopError as error:
        error.option = error.option or option
        raise


@contextmanager
def loading_libraries() -> Iterator[None]:
    """Meanwhile, a library that is installed and fails to load is named, with what usually fixes that."""
    try:
        yield
    except (ImportError, OSError) as error:
        frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
        modules = (
            str(each.f_globals.get("__name__")) for each in frames if each.f_code.co_name == "<module>"
        )
        library = next((name for name in modules if name.partition(".")[0] not in _OUR_PACKAGES), None)
        if library is None:
            raise
        cause = str(error.__context__ or error).strip().partition("\n")[0].rstrip(".")
        fix = "Install Pitstop again, in a new environment."
        if sys.platform == "win32" or "dll" in cause.lower():
            fix = "Install the Microsoft Visual C++ Redistributable, which it needs on Windows."
        raise PitstopError(f"Cannot load {library.partition('.')[0]}: {cause}. {fix}") from None


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this may be a slip for, or else the only one that it is a part of."""
    choices, word = list(known), word.lower()
    by_lower_case = {choice.lower(): choice for choice in choices}
    if slips := get_close_matches(word, by_lower_case, n=1, cutoff=0.75):
        return by_lower_case[slips[0]]
    longer = [choice for choice in choices if len(word) > 2 and word in choice.lower()]
    return longer[0] if len(longer) == 1 else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    choices = list(known)
    if guess := nearest(word, choices):
        return f"Did you mean '{guess}'?"
    return f"Choose from: {', '.join(choices)}." if choices else "There are none to choose from."
