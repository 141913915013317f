"""A heuristic's knobs, briefly tuned again for changed rules."""

from typing import Any

from pitstop.plugins.roster import Contender
from pitstop.studies.common.optimise import Arena, prune, search, tunable
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.rules import EDITIONS, Rules

_WORTH_RETUNING = 0.005  # of win rate
# These decide scores, seasons or when to give up, and not who wins a race.
_NOT_IN_PLAY = ("win_points", "pit_penalty", "pit_keeps_laps", "season_length", "dealer", "max_turns")


def _what_counts(rules: Rules, by: str) -> dict[str, Any]:
    ignored = _NOT_IN_PLAY if by == "wins" else ()
    return {name: value for name, value in rules.as_played().items() if name not in ignored}


def is_tuned_for(strong: Contender, rules: Rules, by: str) -> bool:
    printed = (_what_counts(Rules.of(players=rules.players, edition=each), by) for each in EDITIONS)
    return by == "wins" and strong.preset.tuned and _what_counts(rules, by) in printed


def retuned(
    runner: Runner, rules: Rules, strong: Contender, by: str, games: int, study_seed: int
) -> Contender:
    """A better answer to a table of `strong`, if a brief search finds one that fresh deals confirm."""
    # The seed depends on the rules alone: the same rules always get the same player.
    seed = seed_for(study_seed, "retune", _what_counts(rules, by))
    arena = Arena(runner, rules, [(strong,) * (rules.players - 1)], by)
    tuned = search(arena, strong, tunable(strong), games, seed)
    if tuned is strong:
        return strong
    gain = arena.check(tuned, strong, games // 15, seed_for(seed, "confirm")).gain
    if gain.value < _WORTH_RETUNING or not gain.low or gain.low <= 0:
        return strong
    return prune(arena, tuned, strong, games // 30, seed_for(seed, "pare"), _WORTH_RETUNING / 2)
