"""Counting in detail: values of a race are noted in cells, and each season's are added to the cells' sums."""

from typing import Any

from simulator.cards import KINDS, MOST_NEW_KINDS
from simulator.compiler.jit import high_product, inlined, low_product, out_of_line
from simulator.compiler.records import call_at
from simulator.kernel import bits, log
from simulator.kernel.counters import (
    CELLS_FOR_A_CARD,
    HOLDINGS,
    LARGEST_VALUE,
    LIMB,
    PARTS,
    TITLE,
    WATCHED,
    Season,
)
from simulator.kernel.seasons import LEADER_DEALS, WINNER_DEALS, champions
from simulator.kernel.state import Race


@inlined
def _note(cell: Any, parts: int) -> None:
    cell.season_total += parts
    cell.season_cases += 1


@inlined
def note_race(cells: Any, first: int, value: float) -> None:
    _note(cells[first], round(value * PARTS))


@inlined
def note_player(cells: Any, first: int, entrant: int, value: float) -> None:
    """The first cell is everybody's, and one for each entrant follows."""
    note_race(cells, first, value)
    note_race(cells, first + 1 + entrant, value)


@inlined
def _count_card(race: Race, cells: Any, first: int, card: int) -> None:
    played = 0
    for kind in range(card, (race.rules.laps if card == 1 else card) + 1):  # lap 1 stands for them all
        played += log.copies_played(race, kind)
    _note(cells[first], PARTS * (played > 0))
    _note(cells[first + 1], PARTS * played)
    for seat in range(race.rules.players):
        dealt = bits.count_of_any(race.opening[seat], race.new_opening[seat], card)
        _note(cells[first + 2 + min(dealt, HOLDINGS - 1)], PARTS * (seat == race.winner))


@inlined
def count_cards(race: Race, cells: Any) -> None:
    """Their cells come first: the printed kinds that are watched, and then the new ones."""
    for place in range(len(WATCHED) + MOST_NEW_KINDS):
        card = WATCHED[place] if place < len(WATCHED) else KINDS + place - len(WATCHED)
        if card < KINDS or race.rules.in_play[card]:
            _count_card(race, cells, place * CELLS_FOR_A_CARD, card)


@inlined
def count_own(race: Race, season: Season, cells: Any, meter: Any) -> None:
    """Ask one of a user's metrics for its values."""
    meter.asked = True
    for seat in range(race.rules.players if meter.per_player else 1):
        meter.seat = seat + 1
        call_at(meter.answers, (race, meter))
        if not meter.has_value:
            continue
        if not abs(meter.value) <= LARGEST_VALUE:
            raise ValueError("a value is a number within a million of 0, or None where there is none")
        if meter.is_rate and not 0 <= meter.value <= 1:
            raise ValueError('with unit="%", a value is True, False or a share from 0 to 1')
        if meter.per_player:
            note_player(cells, meter.first_cell, season.seated[seat], meter.value)
        else:
            note_race(cells, meter.first_cell, meter.value)
    meter.asked = False


@inlined
def count_title(race: Race, season: Season, titles_after: Any) -> None:
    best, sharing = champions(season.counters, race.rules.players)
    in_whole_season = season.race_number - race.races_run + race.rules.season_length <= season.end_race
    if season.counters.points[0] == best and in_whole_season:
        titles_after[race.races_run] += TITLE // sharing


@inlined
def _title_for_seats(season: Season, players: int, seat_sum: int) -> int:
    """Return the mean share of the title, out of TITLE squared, of the entrants with this sum of seats."""
    best, sharing = champions(season.counters, players)
    entrants = 0
    titles = 0
    for entrant in range(players):
        if season.seat_sums[entrant] == seat_sum:
            entrants += 1
            titles += season.counters.points[entrant] == best
    return titles * (TITLE // sharing) * (TITLE // entrants)


@inlined
def count_seat_luck(race: Race, season: Season, cell: Any) -> None:
    """Count the titles of the players who drew the earliest seats, out of theirs and those of the latest.

    A seat that follows from a result is not luck. To count it would mistake the cause for the effect.
    """
    rules = race.rules
    follows_results = rules.dealer == WINNER_DEALS or rules.dealer == LEADER_DEALS
    for seat in range(rules.players):
        if race.races_run == 0:
            season.seat_sums[season.seated[seat]] = seat
        elif not follows_results:
            season.seat_sums[season.seated[seat]] += seat
    if race.races_run + 1 == rules.season_length:
        earliest = latest = season.seat_sums[0]
        for entrant in range(rules.players):
            earliest = min(earliest, season.seat_sums[entrant])
            latest = max(latest, season.seat_sums[entrant])
        lucky = _title_for_seats(season, rules.players, earliest)
        cell.season_total = lucky * PARTS
        cell.season_cases = lucky + _title_for_seats(season, rules.players, latest)


@inlined
def _add_product(limbs: Any, signed: int, factor: int) -> None:
    """Exactly: the product may take 128 bits, so each limb takes a part of it, and has room to carry."""
    sign, low = -1 if signed < 0 else 1, low_product(abs(signed), factor)
    limbs[0] += sign * (low & LIMB - 1)
    limbs[1] += sign * (low >> 32 & LIMB - 1)
    limbs[2] += sign * high_product(abs(signed), factor)


@out_of_line
def close_season(cells: Any) -> None:
    for place in range(len(cells)):
        cell = cells[place]
        total, cases = cell.season_total, cell.season_cases
        if cases:
            cell.seasons += 1
            cell.cases += cases
            cell.cases_squared += cases * cases
            _add_product(cell.total, total, 1)
            _add_product(cell.total_squared, abs(total), abs(total))
            _add_product(cell.total_by_cases, total, cases)
            cell.season_total = cell.season_cases = 0
