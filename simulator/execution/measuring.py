"""Compiles the counting in detail, lays out its cells, and reads them back.

The kernel calls it through a pointer, so plain runs never compile it. The built-in metrics are one piece
of code, which calls each of a user's through a pointer in turn. All of it serves any rules.
"""

import functools
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

import numpy as np

from simulator.cards import MOST_NEW_KINDS
from simulator.compiler.cache import Announce
from simulator.compiler.failures import what_was_raised
from simulator.compiler.functions import EntryPoint, address_for, compiled
from simulator.compiler.jit import guarded, inlined
from simulator.compiler.records import Callback
from simulator.execution.batch import OwnMetric
from simulator.kernel import detail
from simulator.kernel.counters import CELL, CELLS_FOR_A_CARD, LIMB, METER, PARTS, SEASON, WATCHED, Season
from simulator.kernel.state import VARIED_RACE, Race
from simulator.rules import MOST_PLAYERS, Rules
from simulator.stats.declaring import Declaration, declaration_of
from simulator.stats.race_metrics import RACE_METRICS
from simulator.stats.tally import SEAT_LUCK, Sums, card_keys, entrant_key, watched_cards
from simulator.strategy.finished import as_finished

Count = Callable[[Race, Season, Any], None]  # notes something of a race in the cells

_CARD_CELLS = (len(WATCHED) + MOST_NEW_KINDS) * CELLS_FOR_A_CARD
_COUNTED = (VARIED_RACE, SEASON, np.zeros(0, CELL), np.zeros(0, METER), np.zeros(0, np.int64))
_A_VALUE = "a number, True or False, or None where there is no value"


def _keys(declared: Sequence[Declaration]) -> list[str]:
    """Of the cells that follow the cards'."""
    keys = [SEAT_LUCK]
    for each in declared:
        entrants = range(MOST_PLAYERS if each.per == "player" else 0)
        keys += [each.name, *(entrant_key(each.name, entrant) for entrant in entrants)]
    return keys


class Sheet:
    """The cells of one chunk, and the user's metrics. It must outlive the kernel's call."""

    def __init__(self, rules: Rules, own: Sequence[OwnMetric]) -> None:
        self._own, self._callbacks = own, list[Callback]()
        cards = [key for card in watched_cards(rules) for key in card_keys(card)]
        keys = _keys([*map(declaration_of, RACE_METRICS), *(each.declaration for each in own)])
        self._places = {key: place for place, key in (*enumerate(cards), *enumerate(keys, _CARD_CELLS))}
        self.cells, self.meters = np.zeros(_CARD_CELLS + len(keys), CELL), np.zeros(len(own), METER)

    def compile(self, announce: Announce) -> int:
        """Returns the address of the counting."""
        for meter, metric in zip(self.meters, self._own, strict=True):
            declared = metric.declaration
            meter["first_cell"] = self._places[declared.name]
            meter["per_player"], meter["is_rate"] = declared.per == "player", declared.unit == "%"
            if metric.interpreted:
                self._callbacks.append(_as_python(metric))
                meter["answers"] = self._callbacks[-1].address
            else:
                meter["answers"] = metric_address(metric, announce)
        code = compiled("count_in_detail", _counting(), _COUNTED, announce, what="the metrics", seconds=8)
        return code.address

    def place_of(self, key: str) -> int:
        return self._places[key]

    def sums(self) -> dict[str, Sums]:
        cells = self.cells[list(self._places.values())]
        limbs = np.array([1, LIMB, LIMB**2], object)
        narrow = (cells[name].astype(object) for name in Sums._fields)
        columns = (column @ limbs if column.ndim > 1 else column for column in narrow)
        return {key: Sums(*row) for key, *row in zip(self._places, *columns, strict=True)}

    def explain(self, error: Exception) -> tuple[str, int | None] | None:
        """If a metric raised the error: what to say, and the seat that it was asked about."""
        for meter, metric in zip(self.meters, self._own, strict=True):
            if meter["asked"]:
                seat = int(meter["seat"]) if meter["per_player"] else None
                return f"Metric {metric.declaration.name} {what_was_raised(metric.code, error)}.", seat
        return None


# ---- The built-in metrics


@functools.cache
def _counting() -> Callable[..., None]:
    keys = _keys(list(map(declaration_of, RACE_METRICS)))
    counts = [_count_of(each, _CARD_CELLS + keys.index(declaration_of(each).name)) for each in RACE_METRICS]
    count_built_ins = _all_of(counts)

    @inlined
    def count_in_detail(race: Race, season: Season, cells: Any, meters: Any, titles_after: Any) -> None:
        sought = cells[season.sought]
        total, cases = sought.season_total, sought.season_cases
        detail.count_cards(race, cells)
        count_built_ins(race, season, cells)
        for place in range(len(meters)):
            detail.count_own(race, season, cells, meters[place])
        season.value = (sought.season_total - total) / (PARTS * (sought.season_cases - cases))
        detail.count_title(race, season, titles_after)
        detail.count_seat_luck(race, season, cells[_CARD_CELLS])
        if race.races_run + 1 == race.rules.season_length or season.race_number + 1 == season.end_race:
            detail.close_season(cells)

    return count_in_detail


def _count_of(function: Callable[..., Any], first: int) -> Count:
    measure = inlined(function)

    def of_race(race: Race, season: Season, cells: Any) -> None:
        value = measure(as_finished(race))
        if value is not None:
            detail.note_race(cells, first, value * 1.0)

    def of_players(race: Race, season: Season, cells: Any) -> None:
        for seat in range(race.rules.players):
            value = measure(as_finished(race), seat + 1)
            if value is not None:
                detail.note_player(cells, first, season.seated[seat], value * 1.0)

    return inlined(of_players if declaration_of(function).per == "player" else of_race)


def _all_of(counts: Sequence[Count]) -> Count:
    """Compiled code cannot loop over functions, so they are joined two by two."""
    if len(counts) == 1:
        return counts[0]
    some, the_rest = _all_of(counts[: len(counts) // 2]), _all_of(counts[len(counts) // 2 :])

    def both(race: Race, season: Season, cells: Any) -> None:
        some(race, season, cells)
        the_rest(race, season, cells)

    return inlined(both)


# ---- A user's own


@guarded
def _answer(meter: Any, value: Any) -> None:
    meter.has_value = value is not None
    if value is not None:
        meter.value = value * 1.0


def _asking(metric: OwnMetric, answer: Callable[[Any, Any], None]) -> Callable[[Race, Any], None]:
    measure = metric.code.members[metric.code.name]
    if metric.declaration.per == "player":
        return lambda race, meter: answer(meter, measure(as_finished(race), meter.seat))
    return lambda race, meter: answer(meter, measure(as_finished(race)))


def metric_address(metric: OwnMetric, announce: Announce) -> int:
    results = {metric.code.name: ("answer(meter, measure(", _A_VALUE)}
    entry = EntryPoint(
        "metric", "Metric", METER, (VARIED_RACE, METER), lambda _: _asking(metric, _answer), results
    )
    return address_for(metric.code, entry, announce)


def _as_python(metric: OwnMetric) -> Callback:
    return Callback(_asking(metric, functools.partial(_checked_answer, metric.code.name)), VARIED_RACE, METER)


def _checked_answer(name: str, meter: Any, value: Any) -> None:
    if not (value is None or isinstance(value, Real | np.bool_)):
        raise TypeError(f"{name} must return {_A_VALUE}")
    _answer(meter, value)
