"""Compiles the kernel once, each strategy with the referee of its turn, and each variant on its own.

The kernel calls turns and hooks through pointers, so any line-up and any rules run without compiling,
while inside a turn the strategy and the referee's checks are optimised as one. Races under variants
have a second build of the same source, so that the printed game pays nothing for them.
"""

from collections.abc import Callable, Mapping
from typing import Any

from simulator.compiler.cache import Announce
from simulator.compiler.expose import rewrap
from simulator.compiler.failures import explain_absence
from simulator.compiler.freeze import Frozen
from simulator.compiler.functions import EntryPoint, address_for, compiled
from simulator.compiler.records import Callback
from simulator.execution.batch import Entrant
from simulator.kernel.hooks import QUESTION, VARIANT
from simulator.kernel.seasons import play_seasons
from simulator.kernel.state import AGENT, RACE, VARIED_RACE, Agent, Race
from simulator.strategy import hooks, turn
from simulator.strategy.player import CHOOSES_MOVES
from simulator.strategy.view import PublicView, View

# Where the engine cannot use what a method gave back, its own line says which method it was.
_DECIDED = {
    "keep": ("player.keep(", "Cards"),
    "take": ("player.take(", "True or False"),
    "race": ("player.race(", "Cards, such as view.run(view.hand), or Cards() for none"),
    "pit": ("player.pit(", "True or False"),
    "discard": ("player.discard(", "Cards, a card, or a list or tuple of those"),
    "move": ("player.move(", "a Move, such as one of view.moves()"),
    "quick_take": ("player.quick_take(", "True or False"),
}
_ANSWERED = {
    "stands_for": ("rule.stands_for(", "True or False"),
    "allows": ("rule.allows(", "True or False"),
    "hand_size": ("rule.hand_size(", "a whole number, such as usual"),
    "points": ("rule.points(", "a whole number, such as usual"),
}

explain_absence(
    [PublicView, hooks.Table],
    vars(View),
    "A hook sees no hand, only what is public: use known_cards(seat) or cards_held(seat)",
)
explain_absence([PublicView, View], vars(hooks.Table), "Only a variant's before and after act on the table")


def kernel(arguments: tuple[Any, ...], announce: Announce) -> Callable[..., None]:
    """`play_seasons`, for arguments like these. It lets other threads run."""
    name = "varied_kernel" if arguments[0].dtype == VARIED_RACE else "kernel"
    return compiled(name, play_seasons, arguments, announce).call


def turn_of(strategy: Frozen) -> turn.TakeTurn:
    return turn.by_whole_moves if CHOOSES_MOVES in strategy.members else turn.by_decisions


def turn_address(strategy: Frozen, varied: bool, announce: Announce) -> int:
    take_turn = turn_of(strategy)

    def around(as_player: Callable[[Agent], Any]) -> Callable[[Race, Agent], None]:
        return lambda race, agent: take_turn(as_player(agent), race)

    name, race = ("varied_turn", VARIED_RACE) if varied else ("turn", RACE)
    seconds = (16 if CHOOSES_MOVES in strategy.members else 5) * (2 if varied else 1)
    entry = EntryPoint(name, "Strategy", AGENT, (race, AGENT), around, _DECIDED, seconds)
    return address_for(strategy, entry, announce)


def hooks_address(variant: Frozen, announce: Announce) -> int:
    def around(as_rule: Callable[[Any], Any]) -> Callable[..., None]:
        return lambda race, own, question: hooks.answer(as_rule(own), race, question)

    entry = EntryPoint("hooks", "Variant", VARIANT, (VARIED_RACE, VARIANT, QUESTION), around, _ANSWERED)
    return address_for(variant, entry, announce)


# ---- For --debug: the same kernel calls them as ordinary Python, with print and breakpoint


def _instance(code: Frozen, knobs: Mapping[str, Any]) -> Any:
    return type(code.name, (), {**code.all_members(), **knobs, "__slots__": ("_inner",)})()


def python_turn(entrant: Entrant, varied: bool) -> Callback:
    player, take_turn = _instance(entrant.strategy, entrant.parameters), turn_of(entrant.strategy)
    return Callback(
        lambda race, agent: take_turn(rewrap(player, agent), race), VARIED_RACE if varied else RACE, AGENT
    )


def python_hooks(code: Frozen, knobs: Mapping[str, Any]) -> Callback:
    rule = _instance(code, knobs)
    return Callback(
        lambda race, _, question: hooks.answer(rule, race, question), VARIED_RACE, VARIANT, QUESTION
    )
