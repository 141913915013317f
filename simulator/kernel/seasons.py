"""The kernel's way in: seat the entrants, and play and count season after season."""

from typing import Any

from simulator.compiler.jit import index, inlined
from simulator.compiler.records import call_at, copy_over, on_stack
from simulator.kernel import bits, extra_card, log, referee, rng
from simulator.kernel.counters import TITLE, Counters, Ledger, Season, counter_names
from simulator.kernel.records import INDEX, record
from simulator.kernel.state import MEMORY_SLOTS, NOBODY, VARIED, Race, specialised
from simulator.rules import DEALERS, MOST_PLAYERS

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
    row.could_play, row.played = race.extra.could_play != 0, race.extra.played != 0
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
        if abs(total) > -ledger.lowest_total:
            raise ValueError("the rules give more points for a race than MOST_POINTS")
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


ROTATE = DEALERS.index("rotate")
WINNER_DEALS = DEALERS.index("winner")
LEADER_DEALS = DEALERS.index("leader")


@inlined
def open_season(season: Season, agents: Any) -> int:
    """Shuffle the chairs and wipe the memories. Returns the season's random stream."""
    luck = rng.stream(season.chairs_key, season.race_number)
    for entrant in range(len(agents)):
        luck = rng.advance(luck)
        chair = rng.below(luck, entrant + 1)
        season.chairs[entrant] = season.chairs[chair]
        season.chairs[chair] = entrant
        for slot in range(MEMORY_SLOTS):
            agents[entrant].memory[slot] = 0
    return luck


@inlined
def take_seats(race: Race, season: Season, agents: Any, luck: int, dealer: int) -> tuple[int, int]:
    """Draw for the deal if nobody has it. Returns the season's stream as that leaves it, and the dealer."""
    if dealer == NOBODY:
        luck = rng.advance(luck)
        dealer = rng.below(luck, len(agents))
    chair = dealer
    for seat in range(len(agents)):
        chair = chair + 1 if chair + 1 < len(agents) else 0
        entrant = season.seated[seat] = season.chairs[chair]
        race.standings[seat], race.forbidden[seat] = (
            season.counters.points[entrant],
            agents[entrant].forbidden,
        )
        agents[entrant].random_state = rng.stream(
            season.strategies_key, season.race_number * MOST_PLAYERS + seat
        )
    return luck, dealer


@specialised
def deal(race: Race, season: Season) -> None:
    race.shuffle = rng.stream(season.cards_key, season.race_number)
    if VARIED and race.extra.holder:
        for seat in range(race.rules.players):
            if season.seated[seat] == 0:
                extra_card.promise(race, seat)
    referee.deal(race, season.box)


@specialised
def _play_race(race: Race, season: Season, agents: Any, turns: Any) -> None:
    deal(race, season)
    while not season.stop:
        agent = agents[season.seated[race.seat]]
        call_at(agent.takes_turn, (race, agent))
        if len(turns):
            log.write(turns[race.turn - 1], race)
        if not referee.next_turn(race):
            break
    referee.score(race)
    if VARIED and len(turns):  # again, with what happened at the flag
        log.write(turns[race.turn - 1], race)


@inlined
def _leading_seat(race: Race) -> int:
    """Return the seat that leads the standings after this race. Of several, it is the earliest."""
    leader = 0
    for seat in range(1, race.rules.players):
        if race.standings[seat] + race.points[seat] > race.standings[leader] + race.points[leader]:
            leader = seat
    return leader


@inlined
def next_dealer(race: Race, dealer: int) -> int:
    """The chair that deals next, or NOBODY if the players draw for it."""
    if race.rules.dealer == ROTATE:
        return (dealer + 1) % race.rules.players
    if race.rules.dealer == WINNER_DEALS and race.winner != NOBODY:
        return (dealer + 1 + race.winner) % race.rules.players
    if race.rules.dealer == LEADER_DEALS:
        return (dealer + 1 + _leading_seat(race)) % race.rules.players
    return NOBODY


@inlined
def play_seasons(race: Race, season: Season, agents: Any, ledger: Ledger) -> None:
    """Play the table's races. If a strategy raises, the records still say where."""
    season.race_number = season.first_race
    while season.race_number < season.end_race:
        luck, dealer = open_season(season, agents), NOBODY
        races = min(race.rules.season_length, season.end_race - season.race_number)
        for races_run in range(races):
            race.races_run = races_run
            luck, dealer = take_seats(race, season, agents, luck, dealer)
            _play_race(race, season, agents, ledger.log)
            if season.stop:
                return
            count_race(race, season, ledger)
            if season.counts_detail:
                call_at(
                    season.counts_detail, (race, season, ledger.cells, ledger.meters, ledger.titles_after)
                )
            if len(ledger.rows):
                record_race(race, season, ledger)
            dealer = next_dealer(race, dealer)
            season.race_number += 1
        if races == race.rules.season_length:
            count_whole_season(race, season.counters, ledger)
        close_season(ledger)
