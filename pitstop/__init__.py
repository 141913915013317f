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
        play,
        replay,
        report,
        review,
        simulate,
        strategies,
        suggest,
        tournament,
        train,
        tune,
        variants,
    )
    from pitstop.game import Game
    from pitstop.players import blocker, bully, casual, expert, hoarder, master, planner, searcher, sprinter
    from pitstop.result import Report, Result
    from simulator.cards import EXIT, FINISH, PITSTOP, START, WILD
    from simulator.errors import PitstopError
    from simulator.kernel.referee import IllegalMove
    from simulator.knobs import knob
    from simulator.stats.declaring import metric
    from simulator.strategy.cards import Cards
    from simulator.strategy.hooks import variant
    from simulator.strategy.moves import DRAW, TAKE, Move
    from simulator.strategy.player import strategy
    from simulator.variants import card, counter

__all__ = [
    "DRAW",
    "EXIT",
    "FINISH",
    "PITSTOP",
    "START",
    "TAKE",
    "WILD",
    "Cards",
    "Game",
    "IllegalMove",
    "Move",
    "PitstopError",
    "Report",
    "Result",
    "__version__",
    "balance",
    "blocker",
    "bully",
    "card",
    "casual",
    "compare",
    "counter",
    "expert",
    "hoarder",
    "init",
    "knob",
    "load",
    "master",
    "metric",
    "planner",
    "play",
    "replay",
    "report",
    "review",
    "searcher",
    "simulate",
    "sprinter",
    "strategies",
    "strategy",
    "suggest",
    "tournament",
    "train",
    "tune",
    "variant",
    "variants",
]  # fmt: skip

# Imported on first use: numba and pandas take a second, and `--help` needs neither.
_HOMES = {
    **dict.fromkeys(("EXIT", "FINISH", "PITSTOP", "START", "WILD"), "simulator.cards"),
    **dict.fromkeys(("DRAW", "TAKE", "Move"), "simulator.strategy.moves"),
    **dict.fromkeys(("card", "counter"), "simulator.variants"),
    # `random` is left out of `__all__`, where `import *` would let it hide Python's own.
    **dict.fromkeys(
        (
            "blocker",
            "bully",
            "casual",
            "expert",
            "hoarder",
            "master",
            "planner",
            "random",
            "searcher",
            "sprinter",
        ),
        "pitstop.players",
    ),
    "Game": "pitstop.game",
    "IllegalMove": "simulator.kernel.referee",
    "variant": "simulator.strategy.hooks",
    "Cards": "simulator.strategy.cards",
    "PitstopError": "simulator.errors",
    "Report": "pitstop.result",
    "Result": "pitstop.result",
    "knob": "simulator.knobs",
    "metric": "simulator.stats.declaring",
    "strategy": "simulator.strategy.player",
}


def __getattr__(name: str) -> Any:
    if name not in (*__all__, *_HOMES):
        raise AttributeError(f"module 'pitstop' has no attribute '{name}'")
    return getattr(import_module(_HOMES.get(name, "pitstop.api")), name)


def __dir__() -> list[str]:
    return __all__
