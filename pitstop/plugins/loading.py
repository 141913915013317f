"""Loads the strategies in a user's file."""

import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from pitstop.plugins.neighbours import beside
from simulator.errors import PitstopError
from simulator.strategy.player import Strategy

Loaded = dict[str, type[Strategy]]


def load(path: Path) -> Loaded:
    """Run the file afresh, and return its strategies by name."""
    try:
        source = path.read_bytes()
    except OSError as error:
        raise PitstopError(f"Cannot read the plug-in {path}: {error.strerror}. Check the path.") from None
    if source[:2] in (b"\xff\xfe", b"\xfe\xff"):
        source = source.decode("utf-16", errors="replace").encode()
    module = ModuleType("pitstop_plugin")
    module.__file__ = str(path)
    with beside(path.resolve().parent), _imported(module):
        try:
            exec(compile(source, str(path), "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise _cannot_load(path, error) from None
        found = {
            name: member
            for name, member in vars(module).items()
            if inspect.isclass(member) and issubclass(member, Strategy) and "knobs" in vars(member)
        }
    if not found:
        raise PitstopError(f"{path} holds no strategy. Put @pitstop.strategy above its class.")
    return found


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
