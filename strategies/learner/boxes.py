"""Players that have learnt many boxes at once, so that other boxes need little or no adapting.

Such a player is a network for the printed box, and a change to its first layer for each of a few other
values of each setting. A value between two of those gets some of both changes, and the changes of
different settings add up. `benchmarks/train_boxes.py` makes them.
"""

import functools
import io
import math
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np

from simulator.rules import SETTINGS, Rules, Scope
from strategies.learner.weights import SUFFIX, Weights, nearest_edition, printed_weights, shipped

PLAYERS = 2  # for each edition and table size, since training has luck of its own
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
# By table size, in the Spanish edition: where `benchmarks/specialists.py` finds no need of more practice.
KNOWN = {
    "starts": {2: (10, 18), 4: (6, 18), 6: (10, 18)},
    "lap_copies": {2: (8, 8), 4: (4, 16), 6: (8, 8)},
    "finishes": {2: (8, 16), 4: (4, 16), 6: (8, 16)},
    "wilds": {2: (8, 16), 4: (2, 16), 6: (2, 8)},
    "pitstops": {2: (0, 16), 4: (0, 16), 6: (0, 8)},
    "exits": {2: (10, 18), 4: (6, 18), 6: (10, 18)},
}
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


def is_known(rules: Rules) -> bool:
    """Whether these players race under these rules as well as those who have practised nothing else."""
    usual = Rules.of(players=rules.players, edition=nearest_edition(rules))
    here, printed = _values_of(rules), _values_of(usual)
    changed = {name: value for name, value in here.items() if value != printed[name]}
    if math.fsum(_way_to_the_end(name, printed[name], here[name], usual) for name in changed) > 1:
        return False
    if here["pitstops"] > usual.pitstops and len(changed) > 1:  # then a little more tips players into pitting
        return False
    counts: dict[str, Any] = {name: round(value) for name, value in changed.items()}
    like = replace(usual, **counts)
    return rules.as_played(Scope.SCORES, Scope.RUNNING) == like.as_played(Scope.SCORES, Scope.RUNNING)


def _way_to_the_end(name: str, printed: float, value: float, usual: Rules) -> float:
    """From 0 at the printed count to 1 at the last that is known. Three or five players go by both sides."""
    if usual.edition != "spanish" or name not in KNOWN:
        return math.inf
    ends = [ends for size, ends in KNOWN[name].items() if abs(size - usual.players) < 2]
    room = min(high - printed if value > printed else printed - low for low, high in ends)
    return abs(value - printed) / room if room else math.inf


def lacks_only_wilds(rules: Rules) -> bool:
    """There they win their share, and only how often they pit is a little out. That is soon learnt."""
    return rules.wilds < 2 and is_known(replace(rules, wilds=2))


def _learnt(rules: Rules) -> dict[str, Any]:
    """The settings whose values are among those that they were trained on."""
    here = _values_of(rules)
    return {name: getattr(rules, name) for name, it in VALUES.items() if it[0] <= here[name] <= it[-1]}


def weights_for(rules: Rules, number: int = 0) -> Weights:
    """Those of one of the players. They race to win."""
    name = file_name(nearest_edition(rules), rules.players, number)
    weights = _changed(_read(name)[0], name, _whole_shares(rules))
    return weights.noting(rules=weights.about["rules"] | _learnt(rules))


def nearest_weights(rules: Rules, titles: bool) -> Weights:
    """What master plays these rules with, unless it is given others."""
    printed = printed_weights(rules, titles)
    if not shares_of(rules).any():
        return printed
    if not titles:
        return weights_for(rules)
    # Both goals' networks grew from one, so the same changes take a player for titles much of the way.
    return _changed(printed, file_name(nearest_edition(rules), rules.players, 0), _whole_shares(rules))


def file_name(edition: str, players: int, number: int) -> str:
    return f"{edition}-{players}-boxes-{number + 1}{SUFFIX}"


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
