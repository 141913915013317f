"""Mistakes that a user can mend."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class PitstopError(ValueError):
    """A mistake in the input. The message names the cause and the fix."""

    option: str | None = None  # the option at fault, so that a file can point at its line


class StrategyError(PitstopError):
    """A strategy could not be compiled, broke a rule or raised an exception."""


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Lay any mistake made inside at the door of `option`."""
    try:
        yield
    except PitstopError as error:
        error.option = error.option or option
        raise


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    choices = list(known)
    if nearest := get_close_matches(word.lower(), choices, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Choose from: {', '.join(choices)}." if choices else "There are none to choose from."
