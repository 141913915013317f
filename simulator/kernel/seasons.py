"""The kernel's way in: seat the entrants, and play and count season after season."""

from typing import Any

from simulator.compiler.jit import call_at, copy_over, inlined
from simulator.kernel import counting, detail, dice, referee
from simulator.kernel.counters import Ledger, Table
from simulator.kernel.state import MEMORY_SLOTS, NOBODY, Race
from simulator.rules import DEALERS, MOST_PLAYERS

ROTATE, WINNER_DEALS = DEALERS.index("rotate"), DEALERS.index("winner")


@inlined
def _open_season(table: Table, minds: Any) -> int:
    """Shuffle the chairs and wipe the memories. Returns the season's random stream."""
    luck = dice.stream(table.chairs_key, table.race_number)
    for entrant in range(len(minds)):
        luck = dice.advance(luck)
        chair = dice.below(luck, entrant + 1)
        table.chairs[entrant] = table.chairs[chair]
        table.chairs[chair] = entrant
        for slot in range(MEMORY_SLOTS):
            minds[entrant].memory[slot] = 0
    return luck


@inlined
def _take_seats(race: Race, table: Table, minds: Any, dealer: int) -> None:
    chair = dealer
    for seat in range(len(minds)):
        chair = chair + 1 if chair + 1 < len(minds) else 0
        entrant = table.seated[seat] = table.chairs[chair]
        race.standings[seat] = table.counters.points[entrant]
        minds[entrant].dice = dice.stream(table.dice_key, table.race_number * MOST_PLAYERS + seat)


@inlined
def _play_race(race: Race, table: Table, minds: Any, log: Any) -> None:
    race.shuffle = dice.stream(table.cards_key, table.race_number)
    referee.deal(race, table.box)
    while not table.stop:
        mind = minds[table.seated[race.seat]]
        call_at(mind.takes_turn, race, mind)
        if len(log):
            copy_over(log[race.turn - 1], race.latest)
        if not referee.pass_left(race):
            break
    referee.score(race)


@inlined
def _next_dealer(race: Race, dealer: int) -> int:
    """The chair that deals next, or NOBODY if the players draw for it."""
    if race.rules.dealer == ROTATE:
        return (dealer + 1) % race.rules.players
    if race.rules.dealer == WINNER_DEALS and race.winner != NOBODY:
        return (dealer + 1 + race.winner) % race.rules.players
    return NOBODY


def play_seasons(race: Race, table: Table, minds: Any, ledger: Ledger) -> None:
    """Play the table's races. If a strategy raises, the records still say where."""
    table.race_number = table.first_race
    while table.race_number < table.end_race:
        luck, dealer = _open_season(table, minds), NOBODY
        races = min(race.rules.season_length, table.end_race - table.race_number)
        for races_run in range(races):
            race.races_run = races_run
            if dealer == NOBODY:
                luck = dice.advance(luck)
                dealer = dice.below(luck, len(minds))
            _take_seats(race, table, minds, dealer)
            _play_race(race, table, minds, ledger.log)
            if table.stop:
                return
            counting.count_race(race, table, ledger)
            if len(ledger.titles_after):
                detail.count_in_detail(race, table, ledger)
            if len(ledger.rows):
                counting.record_race(race, table, ledger)
            dealer = _next_dealer(race, dealer)
            table.race_number += 1
        if races == race.rules.season_length:
            counting.count_whole_season(race, table.counters, ledger)
        counting.close_season(ledger)
