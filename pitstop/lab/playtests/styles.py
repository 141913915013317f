"""The styles of casual play that scores can tell apart, and what each one's score sheets look like."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pitstop.plugins.resolver import Resolver
from reports.words.phrases import assignments
from simulator.execution.batch import Batch, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import RISK, Estimate
from simulator.stats.metrics import METRICS


def _pits(pitstops: int, within: int, behind: int, runs: int) -> dict[str, Any]:
    return {"pitstops": pitstops, "pit_within": within, "pit_behind": behind, "pit_runs": runs}


_LOOKS_AHEAD = {"start_room": 3, "horizon": 5, "finish_gaps": 5}
# Knobs of `casual`. From never pitting, by way of casual_gentle, casual and casual_mean, to always.
PITTING: tuple[dict[str, Any], ...] = (
    _pits(0, 0, 0, 0), _pits(1, 2, 0, 0), _pits(1, 3, 0, 0), _pits(1, 4, 0, 1), _pits(1, 5, 1, 1), {},
    _pits(1, 8, 1, 2), _pits(2, 11, 2, 3), _pits(3, 11, 11, 8),
    _pits(3, 11, 11, 8) | {"exits": 0, "wary_exits": 0},
)  # fmt: skip
# From keeping all that it needs, to throwing cards to find a START, to holding a short run back.
DISCARDING: tuple[dict[str, Any], ...] = (
    {},
    {"start_room": 3},
    _LOOKS_AHEAD,
    _LOOKS_AHEAD | {"run_worth": 1.5, "eagerness": -4},
    _LOOKS_AHEAD | {"run_worth": 1.5, "eagerness": -6},
)
DEFAULT = PITTING.index({}), DISCARDING.index({})
SIGNS = ("below_zero", "zero", "losers_points")  # of a style, in the losers' scores
_THIRDS = 3  # of the track, in which the losers' laps are told apart


def spec_of(pitting: int, discarding: int) -> str:
    knobs = assignments(PITTING[pitting] | DISCARDING[discarding]).replace(" ", "")
    return f"casual({knobs})" if knobs else "casual"


def winners_of(scores: Any, rules: Rules) -> Any:
    """Find the place of each race's winner. A sheet tells that only by its points, so nothing else may."""
    return np.argmax(np.where(scores == rules.win_points, np.inf, scores), axis=1)


def _losers(scores: Any, rules: Rules) -> Any:
    winner = winners_of(scores, rules)
    return scores[np.arange(scores.shape[1]) != winner[:, None]].reshape(len(scores), -1)


def signs_of(scores: Any, rules: Rules) -> Any:
    """For each race, the shares of its players below zero and on it, and the losers' mean points above."""
    losers, players = _losers(scores, rules), scores.shape[1]
    return np.stack(
        [(losers < 0).sum(1) / players, (losers == 0).sum(1) / players, losers.clip(0).mean(1)], 1
    )


def kinds_of(scores: Any, rules: Rules) -> Any:
    """A number for each race, by the losers who are below zero and on it, and how far the rest came."""
    losers, players = _losers(scores, rules), scores.shape[1]
    laps = losers.clip(0).sum(1) / np.maximum((losers > 0).sum(1), 1)
    third = np.minimum(_THIRDS * laps // (rules.laps + 1), _THIRDS - 1).astype(int)
    return ((losers < 0).sum(1) * players + (losers == 0).sum(1)) * _THIRDS + third


@dataclass(frozen=True)
class Simulated:
    """One style at one table size."""

    races: int  # that were finished, as all on a sheet are
    kinds: Any  # how many there were of each
    turns: Any  # in all those of each kind
    signs: Any  # their mean
    spread: Any  # and covariance
    seats: Any  # the share of the races that each wins
    negative_seasons: Estimate


def simulated(
    runner: Runner, resolver: Resolver, spec: str, rules: Rules, races: int, seed: int
) -> Simulated:
    """All styles get the same deals, so luck hardly sets them apart."""
    seasons, chunks = max(races // rules.season_length, 20), list[Any]()
    line_up = (resolver.find(spec).entrant(rules),) * rules.players
    batch = Batch(rules, line_up, seed_for(seed, "fit", rules.players), seasons * rules.season_length)
    [tally] = runner.play([batch], rows=lambda _, rows: chunks.append(rows[rows["winning_seat"] >= 0]))
    rows = np.concatenate(chunks)
    scores, room = rows["points"][:, : rules.players].astype(int), rules.players**2 * _THIRDS
    if len(rows) < 2:  # it never finishes a race, so no sheet is its
        scores, rows = np.zeros((2, rules.players), int), np.zeros(2, rows.dtype)
        rows["turns"] = rules.max_turns
    kinds, signs = kinds_of(scores, rules), signs_of(scores, rules)
    negative = METRICS["negative_seasons"].formula(tally, rules, RISK)
    assert negative  # whole seasons were played
    return Simulated(
        len(rows),
        np.bincount(kinds, minlength=room),
        np.bincount(kinds, rows["turns"], room),
        signs.mean(0),
        np.cov(signs.T),
        np.bincount(rows["winning_seat"], minlength=rules.players) / len(rows),
        negative,
    )
