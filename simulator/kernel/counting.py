"""The counting that every batch does."""

from simulator.compiler.jit import index, inlined
from simulator.compiler.records import copy_over, on_stack
from simulator.kernel import bits
from simulator.kernel.counters import TITLE, Counters, Ledger, Season, counter_names
from simulator.kernel.records import INDEX, record
from simulator.kernel.state import NOBODY, Race

_new_list = on_stack(record(places=(INDEX, len(counter_names()))))


@inlined
def count_race(race: Race, season: Season, ledger: Ledger) -> None:
    counters = season.counters
    counters.races += 1
    counters.full_hands += race.full_hands > 0
    for seat in range(race.rules.players):
        counters.points[season.seated[seat]] += race.points[seat]
    if race.winner != NOBODY:
        counters.finished += 1
        counters.turns += race.turn
        counters.dead_heats += bits.headcount(race.finished) > 1
        counters.seat_wins[race.winner] += 1
        counters.wins[season.seated[race.winner]] += 1
        ledger.lengths[race.turn] += 1


@inlined
def record_race(race: Race, season: Season, ledger: Ledger) -> None:
    row = ledger.rows[season.race_number - season.first_race]
    row.turns, row.winning_seat, row.value = race.turn, race.winner, season.value
    row.dead_heat = bits.headcount(race.finished) > 1
    for seat in range(race.rules.players):
        row.seats[season.seated[seat]] = seat
        row.points[season.seated[seat]] = race.points[seat]
    for turn in range(race.turn if len(ledger.journal) else 0):
        copy_over(ledger.journal[season.journalled], ledger.log[turn])
        season.journalled += 1


@inlined
def champions(counters: Counters, players: int) -> tuple[int, int]:
    """The best total so far, and how many entrants have it."""
    best, sharing = counters.points[0], 0
    for entrant in range(players):
        best = max(best, counters.points[entrant])
    for entrant in range(players):
        sharing += counters.points[entrant] == best
    return best, sharing


@inlined
def count_whole_season(race: Race, counters: Counters, ledger: Ledger) -> None:
    rules = race.rules
    best, sharing = champions(counters, rules.players)
    counters.seasons, counters.ties = 1, sharing > 1
    for entrant in range(rules.players):
        total = counters.points[entrant]
        counters.titles[entrant] = TITLE // sharing * (total == best)
        counters.negative_totals += total < 0
        ledger.totals[entrant, total - ledger.lowest_total] += 1


@inlined
def close_season(ledger: Ledger) -> None:
    """Add the season's counters and their products to the ledger, and clear them."""
    season, counted, many = ledger.counters, _new_list().places, 0
    for place in range(len(season)):
        counted[index(many)] = place
        many += season[place] != 0
    # A plain double loop becomes vector multiplications, and after one of those Intel's servers run all
    # code at a lower clock for a while.
    for first in counted[:many]:
        ledger.sums[first] += season[first]
        for second in counted[:many]:
            ledger.products[first, second] += season[first] * season[second]
    for place in range(len(season)):
        season[place] = 0
