"""One line-up's win rates, race lengths and season scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reports.findings.common import CardUse
from reports.sections import charts
from reports.sections.context import (
    INTERVALS,
    default_play_notes,
    full_hand_warnings,
    method,
    scene,
    setting_lines,
    stall_warnings,
)
from reports.sections.document import Dots, Figure, Presentation, Section, TableView
from reports.studies.simulate.findings import TABLE_NAMES, Simulation, make_tables
from reports.tables.tidy import Measured, Row, Tables, TidyTable
from reports.words.answer import Answer
from reports.words.digits import plain, share, sign_of, value_of
from reports.words.metrics import wording_of
from reports.words.phrases import card_name, counted, joined, listed, ordinal, told_apart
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
    views = [
        TableView("By strategy", tables["entrants"], _ENTRANTS),
        TableView("By seat", tables["seats"], _SEATS, on_page=False),
        TableView("Length of finished races", tables["length"], _LENGTH, on_page=False),
        TableView("Races and seasons", tables["rates"], rates),
    ]
    if found.cards or found.glossary.keys() - set(ALWAYS_COUNTED):
        views.append(TableView("Metrics", tables["metrics"], {"label": "Metric", "value": "Figure"}))
    if "entrant_metrics" in tables:
        views.append(TableView("Metrics by entrant", tables["entrant_metrics"], _BY_ENTRANT))
    if found.cards:
        views.append(TableView("Cards", _card_use(found.cards), _CARD_USE))
    return Section(
        question=f"Who wins at a table of {found.setup.players}, and how fast?",
        answer=replace(
            _answer(found),
            caveats=[*default_play_notes(each.player for each in found.entrants), *_stored_notes(found)],
        ),
        scene=scene(found.setup),
        warnings=stall_warnings(found.metrics["unfinished_rate"])
        + full_hand_warnings(found.metrics, found.setup),
        setting=setting_lines(found.origin, found.setup, effort),
        views=views,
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


def _card_use(cards: Mapping[str, CardUse]) -> TidyTable:
    rows: list[Row] = []
    for card, use in cards.items():
        luck: Row = {str(dealt): Measured(rate, "%") for dealt, rate in enumerate(use.win_rate_by_dealt)}
        rows.append({"card": card, "laid": Measured(use.laid), **luck})
    return TidyTable("card_use", rows)


def _stored_notes(found: Simulation) -> list[str]:
    notes, players = [], [each.player for each in found.entrants]
    if practised := listed(dict.fromkeys(each.spec for each in players if each.practised)):
        notes.append(f"{practised} had first practised these rules, as a part of a study.")
    for place, player in enumerate(players, 1):
        if player.forbidden:
            notes.append(f"Entrant {place} was forbidden to play {card_name(player.forbidden)}.")
    if found.stored and found.stored.games > found.games:
        notes.append(f"The run was interrupted: it was to play {counted(found.stored.games, 'race')}.")
    if found.stored and found.stored.first:
        notes.append(f"These races carry on a run, and begin with its race {found.stored.first + 1:,}.")
    return notes


def _figures(found: Simulation) -> list[Figure]:
    players = found.setup.players
    names = told_apart([each.player.label for each in found.entrants])
    rates = {"": [each.win_rate for each in found.entrants]}
    winners = Dots(_winner(found), "races won", "%", names, rates, 1 / players)
    figures = [Figure("winners", "The share of races that each strategy wins.", [winners])]
    if turns := found.metrics["turns_each"]:
        scores = {name: each.seasons.counts for name, each in zip(names, found.entrants, strict=True)}
        overview = [
            charts.seats(_best_seat(found), {"": found.seats}),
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


PRESENTATION = Presentation(Simulation, make_tables, TABLE_NAMES, section)


def _winner(found: Simulation) -> str:
    best = max(found.entrants, key=lambda each: each.win_rate.value)
    others = [each.win_rate for each in found.entrants if each.player.label != best.player.label]
    if not others:
        return f"Everyone plays as {best.player.label}, so only seats and cards decide"
    if all(rival.high is not None and sign_of(best.win_rate, rival.high) > 0 for rival in others):
        return f"{best.player.label} wins most, {value_of(best.win_rate, '%')} of races"
    return "No strategy clearly wins most"


def _best_seat(found: Simulation) -> str:
    """The best seat and the worst, wherever they are."""
    rates = {place: seat.win_rate for place, seat in enumerate(found.seats, 1) if seat.win_rate}
    best, worst = (end(rates, key=lambda place: rates[place].value) for end in (max, min))
    ratio = found.metrics["seat_ratio"]
    # A seat that never won leaves no ratio.
    if (sign_of(ratio, 1.0) if ratio else sign_of(rates[best], rates[worst].high or 1.0)) <= 0:
        return "No seat clearly wins more than another"
    first, last = (ordinal(place, len(rates)) for place in (best, worst))
    return f"The {first} player wins {share(rates[best])} of races, and the {last} {share(rates[worst])}"


def _answer(found: Simulation) -> Answer:
    if (turns := found.metrics["turns_each"]) is None:
        return Answer("No race was finished.")
    length = f"A race lasts {plain(turns.value)} turns each"
    if minutes := found.metrics.get("minutes"):  # results of 1.0.0 have none
        seconds = found.glossary["minutes"].matters * 60
        length += f": {plain(minutes.value)} minutes, at {seconds:g} seconds a turn"
    lots = found.metrics["dead_heat_rate"]
    by_lot = f"{share(lots)} of races are dead heats, decided by lot." if lots and lots.value else ""
    return Answer(f"{_winner(found)}.", joined(f"{_best_seat(found)}.", f"{length}.", by_lot))
