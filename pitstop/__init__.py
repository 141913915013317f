"""A balance lab for the racing card game Pitstop. The names in `__all__` are the public ones."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pitstop.shadows import refuse_if_hidden
from pitstop.version import __version__

refuse_if_hidden()

if TYPE_CHECKING:
    from pitstop.api import (
        balance,
        compare,
        init,
        load,
        replay,
        report,
        simulate,
        strategies,
        suggest,
        tournament,
        tune,
    )
    from pitstop.result import Report, Result
    from simulator.cards import EXIT, FINISH, PITSTOP, START, WILD
    from simulator.errors import PitstopError
    from simulator.knobs import knob
    from simulator.strategy.cards import Cards
    from simulator.strategy.player import strategy

__all__ = [
    "EXIT", "FINISH", "PITSTOP", "START", "WILD", "Cards", "PitstopError", "Report", "Result", "__version__",
    "balance", "compare", "init", "knob", "load", "replay", "report", "simulate", "strategies", "strategy",
    "suggest", "tournament", "tune",
]  # fmt: skip

# Imported on first use: numba and pandas take a second, and `--help` needs neither.
_HOMES = {
    **dict.fromkeys(("EXIT", "FINISH", "PITSTOP", "START", "WILD"), "simulator.cards"),
    "Cards": "simulator.strategy.cards",
    "PitstopError": "simulator.errors",
    "Report": "pitstop.result",
    "Result": "pitstop.result",
    "knob": "simulator.knobs",
    "strategy": "simulator.strategy.player",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'pitstop' has no attribute '{name}'")
    return getattr(import_module(_HOMES.get(name, "pitstop.api")), name)


def __dir__() -> list[str]:
    return __all__
