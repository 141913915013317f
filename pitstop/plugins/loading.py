"""Loads the strategies, variants and metrics in a user's file."""

import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from pitstop.plugins.neighbours import beside
from simulator.errors import PitstopError
from simulator.files import read_input, text_of
from simulator.stats.declaring import class_of

Loaded = dict[str, type]
_MOST_BYTES = 10**8


def load(path: Path) -> Loaded:
    """Run the file afresh, and return by name the classes that our decorators made."""
    text = text_of(read_input(path, "the plug-in", _MOST_BYTES), path)
    module = ModuleType("pitstop_plugin")
    module.__file__ = str(path)
    with beside(path.resolve().parent), _imported(module):
        try:
            exec(compile(text, str(path), "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise _cannot_load(path, error) from None
        members = {name: class_of(member) or member for name, member in vars(module).items()}
        return {
            name: member
            for name, member in members.items()
            if inspect.isclass(member) and "knobs" in vars(member) and member.__module__ != "pitstop"
        }


@contextmanager
def _imported(module: ModuleType) -> Iterator[None]:
    """A dataclass or a NamedTuple looks for its module while it is made."""
    sys.modules[module.__name__] = module
    try:
        yield
    finally:
        sys.modules.pop(module.__name__, None)


def _cannot_load(path: Path, error: BaseException) -> PitstopError:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    what = (
        error
        if isinstance(error, PitstopError)
        else f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    )
    return PitstopError(f"Cannot load the plug-in {path}{f', line {line}' if line else ''}: {what}")
