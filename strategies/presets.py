"""The built-in players by name. The expert and the characters are settings of `planner`'s knobs."""

import functools
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib.resources import files
from typing import Any

from simulator.rules import Rules
from simulator.strategy.player import Strategy
from strategies.learner.weights import nearest_edition
from strategies.master import master
from strategies.planner import planner
from strategies.searcher import searcher
from strategies.simple import blocker, random, sprinter


@dataclass(frozen=True)
class Preset:
    strategy: type[Strategy]
    about: str | None = None  # the strategy's own description, if None
    tuned: bool = False  # starts from the expert's knobs for the rules at hand
    knobs: Mapping[str, Any] = field(default_factory=dict)

    @property
    def description(self) -> str:
        return " ".join((self.about or self.strategy.__doc__ or "").split())

    def parameters(self, rules: Rules) -> dict[str, Any]:
        """The knobs that it sets. A subclass that declares one afresh has the last word on it."""
        knobs = {**(expert_knobs(rules) if self.tuned else {}), **self.knobs}
        return {
            name: value
            for name, value in knobs.items()
            if self.strategy.knobs.get(name) is planner.knobs[name]
        }

    @classmethod
    def of(cls, strategy: type[Strategy]) -> "Preset":
        """For a user's class, which may be built on a preset."""
        return replace(getattr(strategy, "__preset__", cls(strategy)), strategy=strategy, about=None)


@functools.cache
def _tuned() -> dict[str, Any]:
    return json.loads(files("strategies").joinpath("expert.json").read_text(encoding="utf-8"))


def expert_knobs(rules: Rules) -> dict[str, Any]:
    return _tuned().get(nearest_edition(rules), {}).get(str(rules.players), {}).get("knobs", {})


_KEEPS_ALL = {"horizon": 11, "finish_gaps": 12, "room": 1, "start_room": 1}
_RACES_AT_ONCE = {"eagerness": 6.0, "run_worth": 3.0, "wild_price": 0.0, "last_wild_price": 0.0}
_PITS = {"pitstops": 2, "pit_within": 11, "pit_over": 8, "pit_runs": 8, "exits": 1, "wary_exits": 1}
_CASUAL = {**_KEEPS_ALL, **_RACES_AT_ONCE, **_PITS, "guards": False, "slips": 0.05}

BUILT_IN = {
    "master": Preset(master),
    "expert": Preset(planner, "planner, tuned for the edition and table size.", tuned=True),
    "planner": Preset(planner),
    "searcher": Preset(searcher, tuned=True),
    "hoarder": Preset(
        planner,
        "An expert who spends WILDs only to win.",
        tuned=True,
        knobs={"wilds_within": 1, "cash_in": 0},
    ),
    "bully": Preset(
        planner,
        "An expert who always pits the leader.",
        tuned=True,
        knobs={**_PITS, "pit_behind": 0},
    ),
    "casual": Preset(
        planner,
        "Keeps all that it needs, lays what it can, and blunders one time in twenty. Pits a front runner "
        "who has done three laps, unless it could lay two cards.",
        knobs={**_CASUAL, "pitstops": 1, "pit_within": 6, "pit_behind": 1, "pit_runs": 1},
    ),
    "casual_gentle": Preset(
        planner,
        "casual, but pits only a leader within three cards of winning, and only with nothing to lay.",
        knobs={**_CASUAL, "pitstops": 1, "pit_within": 3, "pit_behind": 0, "pit_runs": 0},
    ),
    "casual_mean": Preset(
        planner,
        "casual, but pits any front runner who has started, unless it could lay four cards.",
        knobs={**_CASUAL, "pitstops": 2, "pit_within": 11, "pit_behind": 2, "pit_runs": 3},
    ),
    "blocker": Preset(blocker),
    "sprinter": Preset(sprinter),
    "random": Preset(random),
}
CASUAL_STYLES = {"gentler": "casual_gentle", "meaner": "casual_mean"}
DEFAULT_LINE_UP = ("expert", "blocker", "sprinter", "casual", "bully", "hoarder")


@functools.cache
def as_class(name: str) -> type[Strategy]:
    """A built-in, to build on or to pass as an object."""
    preset = BUILT_IN[name]
    members = {"__doc__": preset.description, "__module__": "pitstop", "__preset__": preset}
    return type(name, (preset.strategy,), members | {"knobs": preset.strategy.knobs})
