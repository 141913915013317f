"""The charts and tables of a sweep."""

from dataclasses import replace

from reports.findings.balance import Balance, Point
from reports.findings.trials import Play, Size, Status
from reports.sections import charts, scorecards
from reports.sections.document import Chart, Exhibit, Figure, Grid, Heat, Lines
from reports.tables.table import Tables
from reports.words import rules
from reports.words.phrases import capital, listed, sentence
from reports.words.sweep import beyond_help, called, reasons, sound_trials, topic, whatever
from reports.words.targets import Voice, by_metric, whom


def _heading(point: Point) -> str:
    return " / ".join(map(rules.short, point.settings.values())) + (" (now)" if point.present else "")


def exhibits(found: Balance, tables: Tables) -> list[Exhibit | Grid]:
    voice, ruling, shown = Voice(found.terms), found.rulings[0], list[Exhibit | Grid]()
    offers = [each.label for each in (ruling.best, ruling.other_way) if each]
    if offers:
        columns = [(f"{capital(called(found))} (now)", found.trial(ruling.players))]
        columns += [(capital(called(found, label)), found.trial(ruling.players, label)) for label in offers]
        shown.append(scorecards.side_by_side(voice, "Scorecard", columns))
    elif len(found.settings) > 1:
        shown.append(
            scorecards.of_one(voice, f"Scorecard, with {called(found)}", found.trial(ruling.players))
        )
    for players in (each.players for each in found.rulings):
        points = [(_heading(it), it.trial) for it in found.points_at(players).values() if it.trial]
        title = f"Every value of {topic(found)}, with {players} players"
        on_page = players == ruling.players and not offers and len(found.settings) == 1
        shown.append(scorecards.side_by_side(voice, title, points, on_page))
    if found.effects:
        rows = [
            {**row, "metric": voice.name(str(row["metric_id"]))}
            for row in tables["main_effects"].rows
            if row["size_id"] is Size.MATTERS and row["metric_id"] not in found.terms.bands
        ]
        first, last = (capital(called(found, it)) for it in (found.effects.first, found.effects.last))
        headings = {"metric": "Strong players", "first": first, "last": last, "change": "Change"}
        table = replace(tables["main_effects"], rows=rows)
        shown.append(Exhibit("Other changes that players would notice", table, headings, on_page=False))
    return shown


def notes(found: Balance) -> list[str]:
    """The values that could never be advised."""
    points, told = [it for it in found.points_at(found.setup.players).values() if not it.present], []
    faults: dict[str, list[str]] = {}
    for point in points:
        if point.trial is None:
            cause = (point.fault or "").partition(". ")[0].rstrip(".")
            faults.setdefault(f"there is no game ({cause[:1].lower()}{cause[1:]})", []).append(point.label)
        elif stalling := [play for play in Play if point.trial.under(play).stalls]:
            faults.setdefault(f"races stall among {whom(stalling)}", []).append(point.label)
    for fault, labels in faults.items():
        told.append(
            sentence(f"with {listed((called(found, label) for label in labels), 'or with')}, {fault}")
        )
    return told


def figures(found: Balance) -> list[Figure]:
    """First what decides the verdict, and its price or the worst fault that is left."""
    voice, ruling, now = Voice(found.terms), found.rulings[0], found.trial(found.setup.players)
    trials, best = [it.trial for it in found.points_at(ruling.players).values()], ruling.best
    moving = [name for name in found.terms.bands if not charts.is_flat(charts.by_play(voice, name, trials))]
    chief = [
        *(reasons(best)[:1] if best else ()),
        *(ruling.other_way.mends if ruling.other_way else ()),
        *((*best.breaks, *best.worsens, *best.mends) if best else ()),
        *(each.check for each in ruling.questions),
        *voice.having(now, Status.MISSED),
        *found.terms.checks(),
    ]
    first = [metric for metric in by_metric(chief) if metric in moving][:2]
    chart, name = (_lines, "sweep") if len(found.settings) == 1 else (_heat, "grid")
    caption = "" if chart is _lines else "A * meets the target, and the framed cell is the present rule."
    drawn = [Figure("answer", caption, [chart(found, metric) for metric in first])]
    if len(moving) > len(first):
        drawn.append(Figure(name, caption, [chart(found, metric) for metric in moving], on_page=False))
    return drawn if moving else []


def _finding(found: Balance, metric: str) -> tuple[str, Play]:
    """A chart's title, and whom it is about."""
    voice, ruling, now = Voice(found.terms), found.rulings[0], found.trial(found.setup.players)
    for offer in filter(None, (ruling.best, ruling.other_way)):
        if plays := by_metric([*offer.mends, *offer.breaks, *offer.worsens]).get(metric):
            move = voice.moves(metric, now, found.trial(ruling.players, offer.label), plays[:1])
            return f"With {called(found, offer.label)}, {move}", plays[0]
    if plays := by_metric(beyond_help(found)).get(metric):
        return capital(f"{whatever(found)}, {voice.at_best(metric, sound_trials(found), plays[:1])}"), plays[
            0
        ]
    [play, *_] = by_metric(voice.having(now, Status.MISSED)).get(metric, found.terms.audience.plays)
    return f"With {called(found)}, {voice.states(metric, now, [play])}", play


def _lines(found: Balance, metric: str) -> Chart:
    voice, [name], points = Voice(found.terms), found.settings, found.points_at(found.setup.players).values()
    values = [point.settings[name] for point in points]
    return Lines(
        _finding(found, metric)[0],
        *charts.axis(voice, metric),
        topic(found).removeprefix("the "),
        [value if type(value) is int else rules.short(value) for value in values],
        charts.by_play(voice, metric, [point.trial for point in points]),
        marked=(next(place for place, point in enumerate(points) if point.present), "now"),
        band=voice.band(metric),
    )


def _heat(found: Balance, metric: str) -> Chart:
    (down, across), players, (title, play) = found.settings, found.setup.players, _finding(found, metric)
    cells = {(it.settings[down], it.settings[across]): it.trial for it in found.points_at(players).values()}
    rows, columns = (list(dict.fromkeys(side)) for side in zip(*cells, strict=True))
    now = found.present(players).settings
    grid = [[cells[row, column] for column in columns] for row in rows]
    return Heat(
        title,
        found.terms.glossary[metric].unit,
        rules.topic(down, found.setup).removeprefix("the "),
        rules.topic(across, found.setup).removeprefix("the "),
        list(map(rules.short, rows)),
        list(map(rules.short, columns)),
        [[trial.under(play).metrics[metric] if trial else None for trial in row] for row in grid],
        found.terms.bands[metric],
        (rows.index(now[down]), columns.index(now[across])),
    )
