"""One line-up's win rates, race lengths and season scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reports.findings.common import CardUse
from reports.findings.simulate import Simulation
from reports.sections import charts
from reports.sections.context import (
    INTERVALS,
    full_hand_warnings,
    habit_notes,
    method,
    scene,
    setting_lines,
    stall_warnings,
)
from reports.sections.document import Dots, Exhibit, Figure, Presentation, Section
from reports.tables.simulate import NAMES, make_tables
from reports.tables.table import Measured, Row, Table, Tables
from reports.words import contests
from reports.words.digits import plain
from reports.words.metrics import wording_of
from reports.words.phrases import counted, told_apart
from reports.words.players import described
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
    rates = {name: wording_of(name, found.glossary[name]).name for name in tables["rates"].columns}
    exhibits = [
        Exhibit("By strategy", tables["entrants"], _ENTRANTS),
        Exhibit("By seat", tables["seats"], _SEATS, on_page=False),
        Exhibit("Length of finished races", tables["length"], _LENGTH, on_page=False),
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
        answer=replace(
            contests.simulation(found),
            caveats=[*habit_notes(each.player for each in found.entrants), *_stored_notes(found)],
        ),
        scene=scene(found.setup),
        warnings=stall_warnings(found.metrics["unfinished_rate"]) + full_hand_warnings(found.metrics),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=exhibits,
        figures=_figures(found),
        notes=[INTERVALS],
        players=described(each.player for each in found.entrants),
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


def _figures(found: Simulation) -> list[Figure]:
    players = found.setup.players
    names = told_apart([each.player.label for each in found.entrants])
    rates = {"": [each.win_rate for each in found.entrants]}
    winners = Dots(contests.winner(found), "races won", "%", names, rates, 1 / players)
    figures = [Figure("winners", "The share of races that each strategy wins.", [winners])]
    if turns := found.metrics["turns_each"]:
        scores = {name: each.seasons.counts for name, each in zip(names, found.entrants, strict=True)}
        overview = [
            charts.seats(contests.seats(found), {"": found.seats}),
            charts.rounds(f"A race lasts {plain(turns.value)} turns each", {"": (found.lengths, players)}),
        ]
        figures += [
            Figure("overview", "", overview),
            Figure("seasons", "", [charts.seasons(_best_season(found, names), scores)], on_page=False),
        ]
    return figures


def _best_season(found: Simulation, names: Sequence[str]) -> str:
    means = {
        name: it.season_score.value for name, it in zip(names, found.entrants, strict=True) if it.season_score
    }
    if not means:
        return "No season was completed"
    best = max(means, key=means.__getitem__)
    return f"{best} scores most, {plain(means[best])} points a season"


PRESENTATION = Presentation(Simulation, make_tables, NAMES, section)
