"""Lets the same kernel call a strategy or a variant as ordinary Python, with print and breakpoint."""

from collections.abc import Mapping
from typing import Any

from simulator.compiler.expose import rewrap
from simulator.compiler.freeze import Frozen
from simulator.compiler.records import Callback
from simulator.execution import build
from simulator.execution.batch import Entrant
from simulator.kernel.hooks import QUESTION, VARIANT
from simulator.kernel.state import AGENT, RACE, VARIED_RACE
from simulator.strategy import hooks


def _instance(code: Frozen, knobs: Mapping[str, Any]) -> Any:
    return type(code.name, (), {**code.all_members(), **knobs, "__slots__": ("_inner",)})()


def python_turn(entrant: Entrant, varied: bool) -> Callback:
    player, take_turn = _instance(entrant.strategy, entrant.parameters), build.turn_of(entrant.strategy)
    return Callback(
        lambda race, agent: take_turn(rewrap(player, agent), race), VARIED_RACE if varied else RACE, AGENT
    )


def python_hooks(code: Frozen, knobs: Mapping[str, Any]) -> Callback:
    rule = _instance(code, knobs)
    return Callback(
        lambda race, _, question: hooks.answer(rule, race, question), VARIED_RACE, VARIANT, QUESTION
    )
