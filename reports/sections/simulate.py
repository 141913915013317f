"""One line-up's win rates, race lengths and season scores."""

from collections.abc import Mapping

from reports.findings.common import CardUse
from reports.findings.simulate import Simulation
from reports.sections.context import (
    INTERVALS,
    full_hand_warnings,
    habit_notes,
    method,
    setting_lines,
    stall_warnings,
)
from reports.sections.document import Chart, Dots, Exhibit, Figure, Presentation, Section, Spread
from reports.tables.simulate import NAMES, make_tables
from reports.tables.table import Measured, Row, Table, Tables
from reports.words.digits import value_of
from reports.words.phrases import counted, told_apart
from simulator.stats.metrics import ALWAYS_COUNTED

_ENTRANTS = {  # as many as fit 80 columns
    "strategy": "Strategy",
    "win_rate": "Wins",
    "points": "Points a race",
    "champion_rate": "Champion",
    "season_score": "Season score",
}
_SEATS = {"seat": "Seat", "win_rate": "Wins", "over_fair_share": "Of a fair share"}
_BY_ENTRANT = {"label": "Metric", "entrant": "Entrant", "strategy": "Strategy", "value": "Figure"}
_CARD_USE = {"card": "Card", "laid": "Laid a race", "0": "Wins if dealt 0", "1": "1", "2": "2", "3": "3+"}
_LENGTH = {
    "length": " ",
    "mean": "Mean",
    "p10": "10th percentile",
    "median": "Median",
    "p90": "90th percentile",
}


def section(found: Simulation, tables: Tables) -> Section:
    effort = f"{counted(found.games, 'race')}."
    rates = {name: found.glossary[name].label.capitalize() for name in tables["rates"].columns}
    exhibits = [
        Exhibit("By strategy", tables["entrants"], _ENTRANTS),
        Exhibit("By seat", tables["seats"], _SEATS),
        Exhibit("Length of finished races", tables["length"], _LENGTH),
        Exhibit("Races and seasons", tables["rates"], rates),
    ]
    if found.cards or found.glossary.keys() - set(ALWAYS_COUNTED):
        exhibits.append(Exhibit("Metrics", tables["metrics"], {"label": "Metric", "value": "Figure"}))
    if "entrant_metrics" in tables:
        exhibits.append(Exhibit("Metrics by entrant", tables["entrant_metrics"], _BY_ENTRANT))
    if found.cards:
        exhibits.append(Exhibit("Cards", _card_use(found.cards), _CARD_USE))
    return Section(
        question=f"Who wins at a table of {found.setup.players}, and how fast?",
        answer=_answer(found),
        warnings=stall_warnings(found.metrics["unfinished_rate"]) + full_hand_warnings(found.metrics),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=exhibits,
        figures=[_figure(found)],
        notes=[
            *habit_notes(each.player for each in found.entrants),
            *_minutes(found),
            *_stored_notes(found),
            INTERVALS,
        ],
        method=method(
            found.origin,
            {"Rules": found.setup},
            f"{effort} {counted(found.seasons, 'whole season')}.",
            [each.player for each in found.entrants],
        ),
    )


def _card_use(cards: Mapping[str, CardUse]) -> Table:
    rows: list[Row] = []
    for card, use in cards.items():
        luck: Row = {str(dealt): Measured(rate, "%") for dealt, rate in enumerate(use.win_rate_by_dealt)}
        rows.append({"card": card, "laid": Measured(use.laid), **luck})
    return Table("card_use", rows)


def _stored_notes(found: Simulation) -> list[str]:
    notes = []
    if found.stored and found.stored.games > found.games:
        notes.append(f"The run was interrupted: it was to play {counted(found.stored.games, 'race')}.")
    if found.stored and found.stored.first:
        notes.append(f"These races carry on a run, and begin with its race {found.stored.first + 1:,}.")
    return notes


def _answer(found: Simulation) -> str:
    if found.metrics["turns"] is None:
        return "No race was finished."
    return (
        f"{_lead(found)}Seat 1 wins {value_of(found.seats[0].win_rate, '%')} and seat {len(found.seats)} "
        f"{value_of(found.seats[-1].win_rate, '%')}. "
        f"A race takes {value_of(found.metrics['turns_each'])} turns each."
    )


def _minutes(found: Simulation) -> list[str]:
    if not (minutes := found.metrics.get("minutes")):  # results of 1.0.0 have none
        return []
    return [f"A race lasts {value_of(minutes)} {found.glossary['minutes'].label} (--turn-seconds)."]


def _lead(found: Simulation) -> str:
    best = max(found.entrants, key=lambda each: each.win_rate.value)
    rivals = [each.win_rate for each in found.entrants if each.player.label != best.player.label]
    if not rivals:
        return ""
    floor = best.win_rate.low
    if floor and all(rival.high is not None and floor > rival.high for rival in rivals):
        return f"{best.player.label} wins most, {value_of(best.win_rate, '%')} of races. "
    return "No strategy clearly wins most. "


def _figure(found: Simulation) -> Figure:
    fair = 1 / found.setup.players
    names = told_apart([each.player.label for each in found.entrants])
    seats = [f"seat {seat}" for seat in range(1, len(names) + 1)]
    by_strategy, by_seat = [each.win_rate for each in found.entrants], [each.win_rate for each in found.seats]
    scores = {name: each.seasons.counts for name, each in zip(names, found.entrants, strict=True)}
    charts: list[Chart] = [
        Dots("Win rate by strategy", "races won", "%", names, {"": by_strategy}, fair),
        Dots("Win rate by seat", "races won", "%", seats, {"": by_seat}, fair),
        Spread("How long a race lasts", "turns, everybody's counted", "finished races", {"": found.lengths}),
        Spread("How seasons end", "points in a season", "seasons", scores),
    ]
    return Figure("overview", "Win rates with 95% intervals, race lengths and season scores.", charts)


PRESENTATION = Presentation(Simulation, make_tables, NAMES, section)
