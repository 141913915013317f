"""Whether the players on a score sheet differ by more than the cards would make them."""

import math

import numpy as np
from scipy import special

from pitstop.lab.playtests.sheet import ScoreSheet
from reports.studies.fit import SheetPlayer, SkillOrLuck
from simulator.stats.estimates import Estimate

RISK, POWER = 0.05, 0.8
_SHUFFLES, _MOST_CELLS = 4000, 2_000_000  # a long sheet gets fewer shuffles, down to a quarter


def players_on(sheet: ScoreSheet, win_points: int) -> tuple[SheetPlayer, ...]:
    found = []
    for name in sheet.reading.names:
        races = [race.scores for race in sheet.races if name in race.scores]
        wins = sum(
            it[name] == (win_points if win_points in it.values() else max(it.values())) for it in races
        )
        lead = sum(it[name] - sum(it.values()) / len(it) for it in races)
        found.append(SheetPlayer(name, len(races), wins, sum(it[name] for it in races), lead / len(races)))
    return tuple(found)


def skill_or_luck(sheet: ScoreSheet, players: tuple[SheetPlayer, ...], seed: int) -> SkillOrLuck:
    """Among equals, any player of a race might have had any of its scores. So those are shuffled."""
    played = np.array([each.races for each in players])
    shuffles = max(min(_SHUFFLES, _MOST_CELLS // len(sheet.races)), _SHUFFLES // 4)
    totals, luck, squares = np.zeros((shuffles, len(players))), np.random.default_rng(seed), 0.0
    for race in sheet.races:
        scores = np.array(list(race.scores.values()), float)
        squares += scores.var(ddof=1)
        seats = [sheet.reading.names.index(name) for name in race.scores]
        totals[:, seats] += luck.permuted(np.tile(scores - scores.mean(), (shuffles, 1)), axis=1)
    spread = sum(each.lead**2 * each.races for each in players)
    as_wide = int(((totals**2 / played).sum(1) >= spread - 1e-9).sum())
    chance = (as_wide + 1) / (shuffles + 1)

    # One who sat in for a race or two would be first or last by luck alone.
    regulars = sorted((it for it in players if 2 * it.races >= played.max()), key=lambda it: -it.lead)
    first, last = regulars[0], regulars[-1]
    gap, pairs, more = first.lead - last.lead, math.comb(len(players), 2), None
    if chance > RISK and gap:
        sure = special.ndtri(1 - RISK / 2 / pairs) + special.ndtri(POWER)
        needed = 2 * squares / len(sheet.races) * (sure / gap) ** 2
        more = _roughly(max(needed - min(first.races, last.races), 10))
    return SkillOrLuck(chance <= RISK, chance, first.name, last.name, gap, more)


def more_races_to_settle(races: int, figure: Estimate, bound: float) -> int | None:
    """Until a range would leave a bound out, if the figure stayed as it is. None if it does so already."""
    value, low, high = figure
    if low is None or high is None or not low < bound < high:
        return None
    reach = value - low if value > bound else high - value
    # A figure that is all but on its bound is as good as settled, once it is known to a point.
    return _roughly(max(races * ((reach / max(abs(value - bound), 0.01)) ** 2 - 1), 10))


def _roughly(races: float) -> int:
    return int(float(f"{races:.1g}"))
