"""The kernel's way in: seat the entrants, and play and count season after season."""

from typing import Any

from simulator.compiler.jit import inlined
from simulator.compiler.records import call_at
from simulator.kernel import counting, log, referee, rng
from simulator.kernel.counters import Ledger, Season
from simulator.kernel.state import MEMORY_SLOTS, NOBODY, Race
from simulator.rules import DEALERS, MOST_PLAYERS

ROTATE, WINNER_DEALS = DEALERS.index("rotate"), DEALERS.index("winner")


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
        agents[entrant].random_state = rng.stream(season.dice_key, season.race_number * MOST_PLAYERS + seat)
    return luck, dealer


@inlined
def deal(race: Race, season: Season) -> None:
    race.shuffle = rng.stream(season.cards_key, season.race_number)
    referee.deal(race, season.box)


@inlined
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


@inlined
def next_dealer(race: Race, dealer: int) -> int:
    """The chair that deals next, or NOBODY if the players draw for it."""
    if race.rules.dealer == ROTATE:
        return (dealer + 1) % race.rules.players
    if race.rules.dealer == WINNER_DEALS and race.winner != NOBODY:
        return (dealer + 1 + race.winner) % race.rules.players
    return NOBODY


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
            counting.count_race(race, season, ledger)
            if season.counts_detail:
                call_at(
                    season.counts_detail, (race, season, ledger.cells, ledger.meters, ledger.titles_after)
                )
            if len(ledger.rows):
                counting.record_race(race, season, ledger)
            dealer = next_dealer(race, dealer)
            season.race_number += 1
        if races == race.rules.season_length:
            counting.count_whole_season(race, season.counters, ledger)
        counting.close_season(ledger)
