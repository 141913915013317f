"""Players that have learnt many boxes at once, so that other boxes need few lessons.

Such a player is a network for the printed box, and a change to its first layer for each of a few other
values of each setting. A value between two of those gets some of both changes, and the changes of
different settings add up. `benchmarks/train_boxes.py` makes them.
"""

import functools
import io
from statistics import fmean
from typing import Any

import numpy as np

from simulator.rules import SETTINGS, Rules
from strategies.learner.weights import SUFFIX, Weights, nearest_edition, printed_weights, shipped

VALUES = {
    "starts": (2, 5, 10, 18),
    "lap_copies": (2, 4, 8, 16),
    "finishes": (2, 4, 8, 16),
    "wilds": (0, 4, 8, 16),
    "pitstops": (0, 2, 8, 16),
    "exits": (2, 5, 10, 18),
    "laps": (4, 6, 8, 10),
    "hand_size": (3, 4, 5, 7, 11),
}
CHANGES = [(name, it) for name, values in VALUES.items() for it in values if it != SETTINGS[name].default]
WHOLE = 256  # shares and directions are whole numbers of such parts, so that every processor agrees


def _values_of(rules: Rules) -> dict[str, float]:
    """As the box would have them if the usual decks gave the cards that are in play."""
    copies = [count * (2 if rules.players == 2 else 1) for count in rules.in_play()]
    counts = {name: copies[it.card] for name, it in SETTINGS.items() if it.card is not None}
    laps = {"laps": rules.laps, "lap_copies": fmean(copies[1 : rules.laps + 1])}
    return {**counts, **laps, "hand_size": rules.hand_size}


def shares_of(rules: Rules) -> Any:
    """How much of each change these rules get."""
    here = _values_of(rules)
    return np.array([_share(name, value, here[name]) for name, value in CHANGES])


@functools.lru_cache(1024)
def _share(name: str, value: int, here: float) -> float:
    return np.interp(here, VALUES[name], np.equal(VALUES[name], value))


def _learnt(rules: Rules) -> dict[str, Any]:
    """The settings whose values are among those that they were trained on."""
    here = _values_of(rules)
    return {name: getattr(rules, name) for name, it in VALUES.items() if it[0] <= here[name] <= it[-1]}


def nearest_weights(rules: Rules, titles: bool) -> Weights:
    """Return what master plays these rules with, unless it is given other weights."""
    printed = printed_weights(rules, titles)
    if not shares_of(rules).any():
        return printed
    name = file_name(nearest_edition(rules), rules.players)
    if titles:  # both goals' networks grew from one, so the same changes take this one much of the way
        return _changed(printed, name, _whole_shares(rules))
    weights = _changed(_read(name)[0], name, _whole_shares(rules))
    return weights.noting(rules=weights.about["rules"] | _learnt(rules))


def file_name(edition: str, players: int) -> str:
    return f"{edition}-{players}-boxes{SUFFIX}"


def _whole_shares(rules: Rules) -> tuple[int, ...]:
    return tuple(np.rint(shares_of(rules) * WHOLE).astype(int).tolist())


@functools.lru_cache(16)
def _changed(weights: Weights, name: str, shares: tuple[int, ...]) -> Weights:
    """To keep files small, each change moves every row by some amounts along the same few directions."""
    _, amounts, directions = _read(name)
    moves = [
        share * amounts[change].astype(np.int64) @ directions[change]
        for change, share in enumerate(shares)
        if share
    ]
    return weights.moved(np.rint(sum(moves) / WHOLE**2)) if moves else weights


@functools.lru_cache(10)
def _read(name: str) -> tuple[Weights, Any, Any]:
    with np.load(io.BytesIO(content := shipped(name))) as file:
        return Weights.from_bytes(content, name), file["amounts"], file["directions"]
