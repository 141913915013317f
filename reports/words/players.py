"""Who the computer players are, for a reader who has never met them."""

from collections.abc import Iterable, Mapping

from reports.findings.common import Player
from reports.findings.trials import Conditions

_BUILT_IN = {
    "master": "A program that taught itself the game by playing it, and the strongest that the lab has.",
    "expert": "A program that follows well-tuned rules of thumb, and plans its hand some laps ahead.",
    "planner": "The rules of thumb of the expert, before tuning.",
    "casual": (
        "A program that plays as a family might. It keeps what it needs, lays what it can, pits a front "
        "runner when it has little to lay, and now and then blunders."
    ),
    "sprinter": "A simple program that races whenever it can, and never pits.",
    "blocker": "A simple program that races, and pits its rivals too.",
    "random": "A program that makes any legal move.",
}


def _who(label: str) -> str:
    return _BUILT_IN.get(label, f"The strategy {label}.")


def described(players: Iterable[Player]) -> Mapping[str, str]:
    return {each.label: _BUILT_IN[each.label] for each in players if each.label in _BUILT_IN}


def of_trials(terms: Conditions, styled: bool) -> Mapping[str, str]:
    strong = f"{_who(terms.strong)} It sits in every seat."
    if terms.lessons is not None:
        strong += (
            " Two copies have learnt each set of rules apart, and a verdict must hold for both. Unless a page "
            "says that they play for the title, they try to win each race."
        )
    casual = f"{_who(terms.casual)} It sits in every seat."
    if styled:
        casual += " A gentler and a meaner style, which pit less and more, are tried beside it."
    return {
        "Strong players" + ("" if terms.strong == "master" else f" ({terms.strong})"): strong,
        "Casual players" + ("" if terms.casual == "casual" else f" ({terms.casual})"): casual,
    }
