"""Tables for readers: the map of the groups, figures with their ticks, and what changes in box and rules."""

from collections.abc import Mapping, Sequence

from reports.findings.common import Setup
from reports.findings.evidence import Evidence, Figure
from reports.findings.groups import Group
from reports.findings.targets import Status
from reports.sections.document import Grid, Score
from reports.words import groups, rules
from reports.words.changes import Point
from reports.words.digits import with_interval
from reports.words.figures import FigureWords
from reports.words.language import listed, say


def map_of_changes(evidence: Evidence, rule_set: str, title: str) -> Grid:
    outcomes = {change.group: change.outcome.name.lower() for change in evidence.map_of(rule_set)}
    return _map(
        evidence, title, {it: Score(say(f"outcome.{kind}"), kind=kind) for it, kind in outcomes.items()}
    )


def map_of_misses(evidence: Evidence, rule_set: str, title: str) -> Grid:
    words = FigureWords(evidence)
    missed = {(it.group, it.metric) for it in evidence.judged(rule_set) if it.status is Status.MISSED}

    def cell(group: Group) -> Score:
        names = [words.short_name(it.metric) for it in evidence.targets if (group, it.metric) in missed]
        return Score(", ".join(names), kind="missed") if names else Score(say("outcome.no-miss"), kind="met")

    return _map(evidence, title, {group: cell(group) for group in evidence.groups})


def _map(evidence: Evidence, title: str, cells: Mapping[Group, Score]) -> Grid:
    tables = map(evidence.sizes_played, evidence.sizes)
    headings = ["", *(" / ".join(say("rule-players.with", n=size) for size in sizes) for sizes in tables)]
    rows = [
        [groups.heading(play), *(cells.get(Group(players, play), "") for players in evidence.sizes)]
        for play in evidence.plays
    ]
    return Grid(title, headings, rows)


def score(words: FigureWords, figure: Figure | None, more_digits: int = 0) -> Score | str:
    if figure is None:
        return ""
    status = None if figure.status is Status.UNMEASURED else figure.status
    if (estimate := figure.estimate) is None:
        return Score(say("no-figure"), status)
    unit = words.evidence.glossary[figure.metric].unit
    in_full = (
        with_interval(estimate.times(100)) if words.gain_in(figure.metric) else with_interval(estimate, unit)
    )
    return Score(words.number(figure.metric, estimate.value, more_digits), status, in_full)


def chief_figures(
    evidence: Evidence, points: Sequence[Point], columns: Mapping[str, str], title: str
) -> Grid:
    """A row for each point, in the group that it speaks of. `columns` are headings, by rule set."""
    words = FigureWords(evidence)
    rows = []
    for metric, group in dict.fromkeys((point.figure.metric, point.figure.group) for point in points):
        figures = [evidence.figure(rule_set, group, metric) for rule_set in columns]
        target = words.target(metric) if evidence.target(metric) else ""
        rows.append(
            [
                _row_name(words, metric, figures),
                groups.label(group),
                target,
                *(score(words, it) for it in figures),
            ]
        )
    return Grid(title, ["", say("column.group"), say("column.target"), *columns.values()], rows, labels=3)


def scorecard(
    evidence: Evidence, players: int, columns: Mapping[str, str], title: str, with_targets: bool = True
) -> Grid:
    """Every target at one table size, or else every other metric. Each way of playing has the `columns`."""
    words = FigureWords(evidence)
    targeted = [target.metric for target in evidence.targets]
    others = [name for name in evidence.glossary if name not in targeted]
    shown = [*targeted, *(name for name in others if evidence.glossary[name].own)] if with_targets else others
    rows = []
    for metric in shown:
        figures = [
            evidence.figure(name, Group(players, play), metric) for play in evidence.plays for name in columns
        ]
        target = words.target(metric) if metric in targeted else ""
        if any(figure and (figure.value or figure.status not in (None, Status.HOLDS)) for figure in figures):
            rows.append([_row_name(words, metric, figures), target, *(score(words, it) for it in figures)])
    plays = [groups.heading(play) for play in evidence.plays]
    foot = say("rest-is-met") if with_targets and len(rows) < len(shown) else ""
    if len(columns) == 1:
        return Grid(title, ["", say("column.target") * with_targets, *plays], rows, 2, foot=foot)
    headings = ["", say("column.target") * with_targets, *[*columns.values()] * len(plays)]
    return Grid(title, headings, rows, 2, [(play, len(columns)) for play in plays], foot=foot)


def _row_name(words: FigureWords, metric: str, figures: Sequence[Figure | None]) -> str:
    """The least played card is named."""
    cards = (words.seats_or_card(figure).get("card") for figure in figures if figure)
    names = listed(map(str, dict.fromkeys(filter(None, cards))), "or")
    return f"{words.name(metric)} ({names})" if names else words.name(metric)


def before_and_after(before: Setup, after: Setup, headings: Sequence[str], name: str = "") -> list[Grid]:
    """The box is shown whole, if anything in it changes."""
    whose, grids = f": {name}" if name else "", []
    if rules.box(before) != rules.box(after):
        whole = (say("column.in-all"), rules.box_size(before), rules.box_size(after))
        # A card to a column makes a table three lines high.
        cards, old, new = zip(*rules.box_changes(before, after), whole, strict=True)
        changes = [f"{now - was:+}" if now != was else "" for was, now in zip(old, new, strict=True)]
        lines = [
            [headings[0], *map(str, old)],
            [headings[1], *map(str, new)],
            [say("column.change"), *changes],
        ]
        grids.append(Grid(say("box-changes") + whose, [say("column.cards"), *cards], lines))
    if changed := rules.rule_changes(before, after):
        grids.append(Grid(say("rule-changes") + whose, [say("column.rule"), *headings], changed))
    return grids
