"""The tables and the charts of a sweep."""

from dataclasses import replace

from reports.findings.trials import PlayLevel, Size, Status
from reports.sections import charts, scorecards
from reports.sections.document import Chart, Figure, Grid, Heat, Lines, TableView, View
from reports.studies.balance.findings import Balance, Point
from reports.studies.balance.sweep import (
    at,
    beyond_help,
    called,
    change_to,
    reasons,
    sound_trials,
    topic,
    whatever,
)
from reports.tables.tidy import Tables
from reports.words import rules
from reports.words.language import capital, say
from reports.words.phrases import heading_for
from reports.words.targets import SentenceWriter, by_metric


def _heading(point: Point) -> str:
    values = " / ".join(map(rules.short, point.settings.values()))
    return say("as-now", rules=values) if point.present else values


def in_short(found: Balance) -> Grid:
    """The present rules beside what is advised, or else beside the ends of the sweep."""
    ruling, points = found.rulings[0], found.points_at(found.setup.players)
    offers = [each for each in (ruling.best, ruling.other_way) if each]
    first, *_, last = [each.label for each in points.values() if each.trial] * 2
    labels = [each.label for each in offers] or [first, last]
    columns = [
        (_heading(it), it.trial) for it in points.values() if it.trial and (it.present or it.label in labels)
    ]
    slips = [check for offer in offers for check in change_to(found, offer).slips]
    title = say("scorecard.by", topic=topic(found, form="noun"))
    return scorecards.in_short(SentenceWriter(found.terms), title, columns, slips)


def views(found: Balance, tables: Tables) -> list[View]:
    writer, ruling, shown = SentenceWriter(found.terms), found.rulings[0], list[View]()
    offers = [each.label for each in (ruling.best, ruling.other_way) if each]
    if offers or len(found.settings) > 1:
        columns = [(capital(say("as-now", rules=called(found))), found.trial(ruling.players))]
        columns += [(capital(called(found, label)), found.trial(ruling.players, label)) for label in offers]
        shown.append(scorecards.side_by_side(writer, scorecards.titled(ruling.players), columns))
    for players in (each.players for each in found.rulings):
        points = [(_heading(it), it.trial) for it in found.points_at(players).values() if it.trial]
        title = say("scorecard.every-value", topic=topic(found, form="noun"), n=players)
        on_page = players == ruling.players and not offers and len(found.settings) == 1
        shown.append(scorecards.side_by_side(writer, title, points, on_page))
    if found.effects:
        rows = [
            {**row, "metric": writer.name(str(row["metric_id"]))}
            for row in tables["main_effects"].rows
            if row["size_id"] is Size.MATTERS and row["metric_id"] not in found.terms.bands
        ]
        first, last = (capital(called(found, it)) for it in (found.effects.first, found.effects.last))
        headings = {
            "metric": heading_for(PlayLevel.STRONG),
            "first": first,
            "last": last,
            "change": say("column.change"),
        }
        table = replace(tables["main_effects"], rows=rows)
        shown.append(TableView(say("other-changes"), table, headings, on_page=False))
    return shown


def figures(found: Balance) -> list[Figure]:
    """First what decides the verdict, and its price or the worst fault that is left."""
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
    trials, best = [it.trial for it in found.points_at(ruling.players).values()], ruling.best
    moving = [name for name in found.terms.bands if not charts.is_flat(charts.by_play(writer, name, trials))]
    chief = [
        *(reasons(best)[:1] if best else ()),
        *(ruling.other_way.mends if ruling.other_way else ()),
        *((*best.breaks, *best.worsens, *best.mends) if best else ()),
        *(each.check for each in ruling.questions),
        *writer.having(now, Status.MISSED),
        *found.terms.checks(),
    ]
    first = [metric for metric in by_metric(chief) if metric in moving][:2]
    chart, name = (_lines, "sweep") if len(found.settings) == 1 else (_heat, "grid")
    caption = "" if chart is _lines else say("caption-heat")
    drawn = [Figure("answer", caption, [chart(found, metric) for metric in first])]
    if len(moving) > len(first):
        drawn.append(Figure(name, caption, [chart(found, metric) for metric in moving], on_page=False))
    return drawn if moving else []


def _finding(found: Balance, metric: str) -> tuple[str, PlayLevel]:
    """A chart's title, and whom it is about."""
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
    for offer in filter(None, (ruling.best, ruling.other_way)):
        if plays := by_metric([*offer.mends, *offer.breaks, *offer.worsens]).get(metric):
            then = found.trial(ruling.players, offer.label)
            return writer.moves(metric, now, then, plays[:1], at(found, offer.label)), plays[0]
    if plays := by_metric(beyond_help(found)).get(metric):
        return writer.at_best(metric, sound_trials(found), plays[:1], whatever(found)), plays[0]
    [play, *_] = by_metric(writer.having(now, Status.MISSED)).get(metric, found.terms.audience.plays)
    return writer.states(metric, now, [play], at(found)), play


def _lines(found: Balance, metric: str) -> Chart:
    writer, [name], points = (
        SentenceWriter(found.terms),
        found.settings,
        found.points_at(found.setup.players).values(),
    )
    values = [point.settings[name] for point in points]
    return Lines(
        _finding(found, metric)[0],
        *charts.axis(writer, metric),
        topic(found, form="noun"),
        [value if type(value) is int else rules.short(value) for value in values],
        charts.by_play(writer, metric, [point.trial for point in points]),
        marked=(next(place for place, point in enumerate(points) if point.present), say("legend.now")),
        band=writer.band(metric),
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
        rules.topic(down, found.setup, "noun"),
        rules.topic(across, found.setup, "noun"),
        list(map(rules.short, rows)),
        list(map(rules.short, columns)),
        [[trial.under(play).metrics[metric] if trial else None for trial in row] for row in grid],
        found.terms.bands[metric],
        (rows.index(now[down]), columns.index(now[across])),
    )
