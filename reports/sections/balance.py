"""A verdict, its targets, and what the setting moves."""

from collections.abc import Sequence

from reports.findings.balance import Balance, Point
from reports.findings.common import Value
from reports.findings.trials import Play, Terms, TrialFigures
from reports.sections import trials, verdict
from reports.sections.context import INTERVALS, changes_from_print, method, setting_lines
from reports.sections.document import Chart, Exhibit, Figure, Heat, Lines, Presentation, Section
from reports.tables.balance import NAMES, make_tables
from reports.tables.table import Tables
from reports.words.phrases import listed, typed
from reports.words.trials import named

_TARGETS_ACROSS = 8  # as many as fit a page; the DataFrame has them all
_PLAYS = {play.value: f"{play.title()} play" for play in Play}
_VERDICTS = {
    "players": "Players",
    "play": "Play",
    "verdict": "Verdict",
    "missed": "Targets missed as it stands",
}
_DEAL = {"card": "Card", "dealt_0": "None", "dealt_1": "One", "dealt_2": "Two", "dealt_3": "Three or more"}


def section(found: Balance, tables: Tables) -> Section:
    terms, played = found.terms, [point.trial for point in found.points if point.trial]
    effort = trials.effort(played)
    points = [found.present(found.setup.players), *found.points]
    by_name = {_place(found, point): point.trial for point in points if point.trial}
    return Section(
        question=verdict.question(found),
        answer=trials.with_season_caveat(verdict.answer(found), terms, found.other_goal),
        warnings=trials.warnings(terms, {f"at {size} players": found.trial(size) for size in found.sizes}),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=_exhibits(found, tables),
        figures=_figures(found),
        notes=[*trials.habits(played), trials.OPINIONS, trials.players_note(terms, played), INTERVALS],
        method=method(found.origin, {"Rules": found.setup}, effort, trials.players(by_name)),
    )


def _place(found: Balance, point: Point) -> str:
    size = f"{point.players} players"
    return f"{named(found, point)} for {size}" if found.settings else size


def _exhibits(found: Balance, tables: Tables) -> list[Exhibit]:
    players = found.setup.players
    headings = {"target": "Target", "wanted": "Wanted"}
    for play, heading in _PLAYS.items():
        headings[play] = heading
        if found.settings:
            headings[f"{play}_holds_at"] = "Holds at"
    goal = "races" if found.terms.by == "titles" else "titles"
    other = {"other_goal": f"Strong, for {goal}"} if found.other_goal else {}
    headings |= other
    exhibits = [Exhibit(f"The targets at {players} players, worst miss first", tables["targets"], headings)]
    if len(found.sizes) > 1:
        exhibits.append(Exhibit("By table size", tables["verdicts"], _VERDICTS))
    if found.effects:
        title = f"Effects of {listed(found.settings)} under strong play (those left out are small or unclear)"
        headings = {
            "metric": "Metric",
            "first": f"At {found.effects.first}",
            "last": f"At {found.effects.last}",
        }
        exhibits.append(
            Exhibit(title, tables["main_effects"], headings | {"change": "Change", "size": "Size"})
        )
    if found.settings:
        return [*exhibits, _sweep_exhibit(found, tables)]
    headings = {"metric": "Metric", **_PLAYS, **other, "meaning": "Meaning"}
    return [
        *exhibits,
        Exhibit(f"All the metrics at {players} players", tables["check_up"], headings),
        Exhibit("Win rate by the copies in the opening hand, under strong play", tables["deal"], _DEAL),
    ]


def _sweep_exhibit(found: Balance, tables: Tables) -> Exhibit:
    title, headings = "Value by value, under strong play", {}
    if len(found.sizes) > 1:
        headings["players"] = "Players"
    else:
        title += f" at {found.setup.players} players"
    headings["value"] = " / ".join(found.settings)
    for metric in list(found.terms.bands)[:_TARGETS_ACROSS]:
        headings[metric] = found.terms.glossary[metric].label.capitalize()
    return Exhibit(title, tables["sweep"], headings | {"note": "Note"})


def _figures(found: Balance) -> list[Figure]:
    if found.settings:
        return [_sweep_figure(found) if len(found.settings) == 1 else _grid_figure(found)]
    players = found.setup.players
    now = found.trial(players)
    caption = f"The game at {players} players, under strong and casual play. Whiskers are 95% intervals."
    return [
        _sizes_figure(found) if len(found.sizes) > 1 else trials.targets_figure(found.terms, {"now": now}),
        trials.portrait({play.value: now.under(play) for play in Play}, caption),
    ]


def _lines(
    terms: Terms,
    metric: str,
    along: str,
    steps: Sequence[tuple[Value, TrialFigures | None]],
    marked: tuple[int, str] | None = None,
) -> Chart:
    about, series = terms.glossary[metric], trials.series(terms, metric, [trial for _, trial in steps])
    labels = [value if type(value) is int else typed(value) for value, _ in steps]
    title = about.label.capitalize()
    return Lines(title, trials.axis(about), about.unit, along, labels, series, marked, terms.bands[metric])


def _sweep_figure(found: Balance) -> Figure:
    [name], players = found.settings, found.setup.players
    points = list(found.points_at(players).values())
    place = next(place for place, point in enumerate(points) if point.present)
    changed = found.setup.variants or name in changes_from_print(found.setup.rules)
    marked = place, "present" if changed else "printed"
    steps = [(point.settings[name], point.trial) for point in points]
    charts = [_lines(found.terms, each.metric, name, steps, marked) for each in found.judgements[0].targets]
    return Figure(
        "sweep", f"Each target as {name} changes, at {players} players, with 95% intervals.", charts
    )


def _sizes_figure(found: Balance) -> Figure:
    steps = [(players, found.trial(players)) for players in found.sizes]
    charts = [_lines(found.terms, metric, "players", steps) for metric in found.terms.bands]
    return Figure("table_sizes", "Each target at each table size, with 95% intervals.", charts)


def _grid_figure(found: Balance) -> Figure:
    (down, across), players = found.settings, found.setup.players
    cells = {
        (point.settings[down], point.settings[across]): point.trial
        for point in found.points_at(players).values()
    }
    rows, columns = (list(dict.fromkeys(side)) for side in zip(*cells, strict=True))
    now = found.present(players).settings
    marked = rows.index(now[down]), columns.index(now[across])
    grid = [[cells[row, column] for column in columns] for row in rows]
    row_labels, column_labels = list(map(typed, rows)), list(map(typed, columns))
    charts = []
    for metric, band in found.terms.bands.items():
        about = found.terms.glossary[metric]
        values = [[trial.strong.metrics[metric] if trial else None for trial in row] for row in grid]
        title = about.label.capitalize()
        charts.append(Heat(title, about.unit, down, across, row_labels, column_labels, values, band, marked))
    caption = "Under strong play. A * is inside the target band; the framed cell is the present rule."
    return Figure("grid", caption, charts)


PRESENTATION = Presentation(Balance, make_tables, NAMES, section)
