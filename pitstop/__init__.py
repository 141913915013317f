"""A balance lab for the racing card game Pitstop. The names in `__all__` are the public ones."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pitstop.version import __version__ as __version__


def _refuse_if_hidden() -> None:
    """A user's own `strategies.py`, or the like, may hide one of our top-level packages."""
    ours = Path(__file__).resolve().parent.parent
    for name in ("simulator", "strategies", "reports"):
        spec = sys.modules[name].__spec__ if name in sys.modules else find_spec(name)
        if spec and spec.origin and Path(spec.origin).resolve() != ours / name / "__init__.py":
            found = Path(spec.origin)
            theirs = found.parent if found.name == "__init__.py" else found
            raise ImportError(
                f"{theirs} hides pitstop's own '{name}' package. Rename it, for example to my_{theirs.name}. "
                "(The pitstop and simulate commands do not mind the name.)"
            )


_refuse_if_hidden()

from pitstop.options.studies import STUDIES as _STUDIES  # noqa: E402 - it imports those packages

# Imported on first use: numba and pandas take a second, and `--help` needs neither.
_NAMES_IN = {
    "pitstop.api": ("init", "load", "report"),
    "pitstop.game": ("Game",),
    "pitstop.result": ("Report", "Result"),
    "simulator.cards": ("EXIT", "FINISH", "PITSTOP", "START", "WILD"),
    "simulator.errors": ("PitstopError",),
    "simulator.kernel.referee": ("IllegalMove",),
    "simulator.knobs": ("knob",),
    "simulator.stats.declaring": ("metric",),
    "simulator.strategy.cards": ("Cards",),
    "simulator.strategy.hooks": ("variant",),
    "simulator.strategy.moves": ("DRAW", "TAKE", "Move"),
    "simulator.strategy.player": ("strategy",),
    "simulator.variants": ("card", "counter"),
}
_HOMES = {name: module for module, names in _NAMES_IN.items() for name in names}
_FUNCTIONS = (*_STUDIES, "play")
_PLAYERS = ("blocker", "bully", "casual", "expert", "hoarder", "master", "planner", "searcher", "sprinter")

# The player `random` is left out, since `import *` would let it hide Python's own.
__all__ = sorted(["__version__", *_HOMES, *_FUNCTIONS, *_PLAYERS])


def __getattr__(name: str) -> Any:
    with import_module("simulator.errors").loading_libraries():
        if name in _HOMES:
            return getattr(import_module(_HOMES[name]), name)
        if name in _FUNCTIONS:
            return import_module("pitstop.api").function_for(name)
        if name in (*_PLAYERS, "random"):
            return import_module("strategies.presets").as_class(name)
    raise AttributeError(f"module 'pitstop' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
