"""One module for each study, with its options. It is imported when it is needed, as it brings in numba."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pitstop.options.request import Plan, Study

SUMMARIES = {
    "simulate": "Play many races: win rates, race lengths and season scores.",
    "replay": "Show one race of a run, turn by turn.",
    "strategies": "List the built-in strategies, or the named ones, with their knobs.",
    "variants": "List the built-in variants, or the named ones, with their rules and knobs.",
    "tournament": "Rank strategies, and set each against a field of each other.",
    "tune": "Find better knobs for a strategy.",
    "train": "Learn a player for any rules, by self-play or against any strategies, and save its weights.",
    "review": "Name a strategy's costliest habits, by master's estimate and by play.",
    "rate": "Rate each card in play against a blank: dud, fair, too strong or harmful.",
    "balance": "Judge one or two settings against targets; with none, check up on the rules as they stand.",
    "compare": "Set rule sets side by side, each against the first: by default, the two editions.",
    "suggest": "Search for the fewest rule changes that meet the targets.",
    "kit": "Make cards to cut out, a rule sheet and a score sheet, as one PDF.",
    "fit": "Read a real table's score sheet, and find a casual player who plays like that table.",
}


def study_named(name: str) -> "Study[Plan]":
    return resolve_name(f"pitstop.studies.{name}:{name}")
