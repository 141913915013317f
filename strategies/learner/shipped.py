"""The weights that come with the product: for each edition and table size, for wins and for titles."""

import functools
from importlib.resources import files

from simulator.rules import Rules
from strategies.learner.weights import SUFFIX, Weights


def nearest_edition(rules: Rules) -> str:
    """Of the editions' differences, the discard limit is the one that changes how to play."""
    return "english" if rules.discard_limit in (1, 2) else "spanish"


def file_name(edition: str, players: int, titles: bool) -> str:
    return f"{edition}-{players}-{'titles' if titles else 'wins'}{SUFFIX}"


def nearest_weights(rules: Rules, titles: bool) -> Weights:
    return _read(file_name(nearest_edition(rules), rules.players, titles))


@functools.cache
def _read(name: str) -> Weights:
    return Weights.from_bytes(files("strategies").joinpath("weights", name).read_bytes(), name)
