"""The counting that only balance studies switch on: drama, frustration, luck and card use."""

from typing import Any

from simulator.cards import WILD
from simulator.compiler.jit import inlined, out_of_line
from simulator.kernel import bits, position
from simulator.kernel.counters import (
    HOLDINGS,
    LONG_RACE,
    SHORT_RACE,
    TITLE,
    WATCHED,
    Counters,
    Ledger,
    Season,
)
from simulator.kernel.counting import champions
from simulator.kernel.state import NOBODY, Race


@inlined
def _played(race: Race, card: int) -> int:
    played = 0
    for kind in range(card, (race.rules.laps if card == 1 else card) + 1):  # lap 1 stands for them all
        played += position.on_table(race, kind)
    return played


@inlined
def _count_cards(race: Race, counters: Counters) -> None:
    for place in range(len(WATCHED)):
        card = WATCHED[place]
        played = _played(race, card)
        counters.cards_played[place] += played
        counters.races_with[place] += played > 0
        for seat in range(race.rules.players):
            holding = place * HOLDINGS + min(bits.count(race.opening[seat], card), HOLDINGS - 1)
            counters.hands_holding[holding] += 1
            counters.wins_holding[holding] += seat == race.winner


@inlined
def _count_frustration(race: Race, counters: Counters, log: Any) -> None:
    counters.never_started += race.rules.players - bits.headcount(race.started)
    counters.pitted_at_flag += bits.headcount(race.pitted)
    for turn in range(race.turn):
        counters.turns_in_pit += bits.includes(log[turn].pitted, log[turn].seat)


@inlined
def _count_drama(race: Race, counters: Counters, log: Any) -> None:
    leader, front = NOBODY, race.rules.free_start
    for turn in range(race.turn):
        seat, progress = log[turn].seat, log[turn].progress
        if progress[seat] > front:
            counters.lead_changes += leader != NOBODY and leader != seat
            leader, front = seat, progress[seat]
        if turn + 1 == race.turn // 2:
            counters.comebacks += progress[race.winner] < front
        if seat == race.winner and progress[seat] == race.rules.laps + 2:
            counters.last_burst += bits.height(log[turn].told.run)
    runner_up = 0
    for seat in range(race.rules.players):
        if seat != race.winner:
            runner_up = max(runner_up, race.progress[seat])
    counters.margin += front - runner_up


@out_of_line
def count_in_detail(race: Race, season: Season, ledger: Ledger) -> None:
    counters, players = season.counters, race.rules.players
    _count_cards(race, counters)
    _count_frustration(race, counters, ledger.log)
    if race.winner != NOBODY:
        counters.short_races += race.turn <= SHORT_RACE * players
        counters.long_races += race.turn > LONG_RACE * players
        counters.winners_wilds += bits.count(race.tracks[race.winner], WILD)
        _count_drama(race, counters, ledger.log)
    best, sharing = champions(counters, players)
    in_whole_season = season.race_number - race.races_run + race.rules.season_length <= season.end_race
    if counters.points[0] == best and in_whole_season:
        ledger.titles_after[race.races_run] += TITLE // sharing
