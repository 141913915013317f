"""What a race is worth to a seat, from 0 to 1: the win, or else what it does for the title."""

import math
from typing import Any

from simulator.compiler.jit import inlined, out_of_line
from simulator.kernel import bits
from simulator.kernel.state import Race
from strategies.learner.network import exp, log, sigmoid

_PRINTED_SWING = 19.0  # points between winning and being pitted
_DOUBT = 4.1  # a lead of this times the root of the races to come is worth odds of e to 1, at that swing
_FINAL_DOUBT = 1.5  # after the last race: not 0, so that the reward has a slope to learn from
_WITHIN_REACH = 12.0  # a title that is further off than this, won or lost, is played for as if it were not
_PLAIN_SHARE = 0.15  # of the reward is for points alone, so that no race is ever played idly


@inlined
def races_to_come(race: Race) -> int:
    return race.rules.season_length - 1 - race.races_run


@inlined
def stakes(race: Race) -> float:
    """How much a race can move the standings, as a share of what a printed one can."""
    return max(max(race.rules.win_points, race.rules.laps) + race.rules.pit_penalty, 4) / _PRINTED_SWING


@inlined
def doubt(race: Race) -> float:
    """The lead that is worth odds of e to 1 once this race is over."""
    return max(_DOUBT * math.sqrt(races_to_come(race)), _FINAL_DOUBT) * stakes(race)


@inlined
def lead(race: Race, seat: int, gains: Any, share: int, softness: float) -> float:
    """A seat's total less a soft maximum of its rivals', with `gains` counted (`share` 1) or not (0)."""
    best, spread = -1e9, 0.0
    for rival in range(race.rules.players):
        if rival != seat:
            best = max(best, race.standings[rival] + gains[rival] * share)
    for rival in range(race.rules.players):
        if rival != seat:
            spread += exp((race.standings[rival] + gains[rival] * share - best) / softness)
    return race.standings[seat] + gains[seat] * share - best - softness * log(spread)


@out_of_line
def _for_the_title(race: Race, seat: int) -> float:
    """The chance of the title, on a scale from the worst that this race could have done to the best."""
    softness, swing = doubt(race), _PRINTED_SWING * stakes(race)
    before = lead(race, seat, race.points, 0, softness)
    gain = min(max(lead(race, seat, race.points, 1, softness) - before, -swing), swing)
    reach = softness + _WITHIN_REACH * stakes(race)
    before = min(max(before, -reach), reach)
    worst, best = sigmoid((before - swing) / softness), sigmoid((before + swing) / softness)
    chance = (sigmoid((before + gain) / softness) - worst) / (best - worst)
    return (1 - _PLAIN_SHARE) * chance + _PLAIN_SHARE * (1 + gain / swing) / 2


@inlined
def reward(race: Race, seat: int, titles: bool) -> float:
    """For a race that has been scored. A dead heat counts as a share of the win, which spares its luck."""
    if titles:
        return _for_the_title(race, seat)
    return bits.includes(race.finished, seat) / max(bits.headcount(race.finished), 1)
