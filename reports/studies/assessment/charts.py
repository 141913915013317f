"""The charts of `balance`, `compare` and `suggest`. Each is titled with a sentence of the answer."""

from collections.abc import Mapping
from typing import TypeVar

from reports.findings.common import Seat
from reports.findings.evidence import Evidence, RuleSet
from reports.findings.groups import Group
from reports.findings.verdicts import Assessment
from reports.sections import charts
from reports.sections.document import Bars, Chart, Dots, Figure, Heat, Lines
from reports.studies.assessment.answer import Points
from reports.studies.assessment.headline import names_of, topic
from reports.words import groups, rules
from reports.words.changes import Point
from reports.words.digits import share
from reports.words.figures import FigureWords
from reports.words.language import capital, say, sentence
from reports.words.phrases import card_name
from simulator.stats.estimates import Estimate
from simulator.values import rank

Values = TypeVar("Values")


def figures(found: Assessment, points: Points) -> list[Figure]:
    """First what explains the answer, and then the rest, which a report only saves beside its PDF."""
    ranked = [*points.gains[:1], *points.costs[:1], *points.gains, *points.faults]
    chief = list({point.figure.metric: point for point in reversed(ranked)}.values())
    chief.sort(key=ranked.index)
    chief = chief or _a_target_met(found)
    if not found.swept:
        drawn = [Figure("answer", "", [_by_group(found, point) for point in chief[:2]])] if chief else []
        return [*drawn, portrait(found)]
    if len(found.swept) > 1:
        return [Figure("answer", say("caption-heat"), [_heat(found, point) for point in chief[:2]])]
    evidence, words = found.evidence, FigureWords(found.evidence)
    caption = say("caption-rough") if any(sample.rough for sample in evidence.samples) else ""
    answer = [_along(found, point.figure.metric, point.figure.players, point.chief) for point in chief[:2]]
    every = [
        _along(found, target.metric, players, say("chart-title", name=words.name(target.metric), n=players))
        for target in evidence.targets
        if any(figure.value for figure in evidence.figures if figure.metric == target.metric)
        for players in evidence.sizes
    ]
    return [Figure("answer", caption, answer), Figure("sweep", caption, every, on_page=False)]


def largest_effects(found: Assessment, points: Points) -> Figure | None:
    """Before and after, for page one of a report. The main cost is always among them."""
    words, headings = FigureWords(found.evidence), names_of(found, short=True)
    shown = list(dict.fromkeys([*points.gains[:2], *points.costs[:1], *points.gains, *points.costs]))[:3]
    drawn = [
        Bars(
            capital(point.gist),
            *words.axis(point.figure.metric),
            [groups.label(point.figure.group)],
            {headings[it.rule_set]: [it.estimate] for it in (point.before, point.figure) if it},
            band=words.band(point.figure.metric),
            against_first=True,
        )
        for point in shown
    ]
    return Figure("effects", say("caption-effects"), drawn) if drawn else None


def _a_target_met(found: Assessment) -> list[Point]:
    """Where nothing is wrong and nothing changes, there is still something to show."""
    words = FigureWords(found.evidence)
    judged = found.evidence.judged(found.evidence.present.name)
    return [Point(figure, None, "", words.stated(figure)) for figure in judged if figure.value][:1]


def _estimate(
    evidence: Evidence, rule_set: str, group: Group, metric: str, of: int | str | None = None
) -> Estimate | None:
    figure = evidence.figures_of(rule_set, group).get((metric, of))
    return figure.estimate if figure else None


def _by_group(found: Assessment, point: Point) -> Chart:
    evidence, words, metric = found.evidence, FigureWords(found.evidence), point.figure.metric
    shown = [
        it
        for it in evidence.groups
        if (figure := evidence.figure(point.figure.rule_set, it, metric)) and figure.status
    ]
    series = {
        heading: [_estimate(evidence, name, group, metric) for group in shown]
        for name, heading in names_of(found, short=True).items()
    }
    labels = list(map(groups.label, shown))
    return Dots(point.chief, *words.axis(metric), labels, series, band=words.band(metric), against_first=True)


def _in_order(found: Assessment) -> list[RuleSet]:
    evidence = found.evidence
    return sorted([evidence.present, *evidence.alternatives], key=lambda rule_set: rule_set.distance)


def _along(found: Assessment, metric: str, players: int, title: str) -> Chart:
    """A line for each way of playing that is held to the target."""
    evidence, words = found.evidence, FigureWords(found.evidence)
    rule_sets = _in_order(found)
    names = [rule_set.name for rule_set in rule_sets]
    values = [rule_set.settings[found.swept[0].setting] for rule_set in rule_sets]
    judged = {it.play for it in evidence.judged(evidence.present.name) if it.metric == metric}
    shown = {groups.heading(play): Group(players, play) for play in evidence.plays}
    marks = {evidence.present.name: say("legend.now"), found.verdict.advised: say("legend.advised")}
    return Lines(
        title,
        *words.axis(metric),
        topic(found, form="noun"),
        [value if type(value) is int else rules.short(value) for value in values],
        {  # one that is not judged has no points, but keeps its colour from the others
            heading: [_estimate(evidence, name, group, metric) for name in names if group.play in judged]
            for heading, group in shown.items()
        },
        marks={names.index(name): label for name, label in marks.items() if name},
        band=words.band(metric),
        rough={
            heading: [bool((sample := evidence.sample(name, group)) and sample.rough) for name in names]
            for heading, group in shown.items()
        },
    )


def _heat(found: Assessment, point: Point) -> Chart:
    evidence, metric = found.evidence, point.figure.metric
    setup = evidence.setup(evidence.present.name)
    cells = {
        tuple(rule_set.settings.values()): rule_set.name
        for rule_set in (evidence.present, *evidence.alternatives)
    }
    rows, columns = (sorted(set(values), key=rank) for values in zip(*cells, strict=True))
    marked = [evidence.present, *(it for it in evidence.alternatives if it.name == found.verdict.advised)]
    return Heat(
        point.chief,
        evidence.glossary[metric].unit,
        rules.topic(found.swept[0].setting, setup, "noun"),
        rules.topic(found.swept[1].setting, setup, "noun"),
        list(map(rules.short, rows)),
        list(map(rules.short, columns)),
        [[_estimate(evidence, cells[a, b], point.figure.group, metric) for b in columns] for a in rows],
        FigureWords(evidence).band(metric),
        [(rows.index(row), columns.index(column)) for row, column in (it.settings.values() for it in marked)],
    )


def portrait(found: Assessment, group: Group | None = None) -> Figure:
    """What the game feels like to one group: the seats, the length, the luck of the deal and the season."""
    evidence, words = found.evidence, FigureWords(found.evidence)
    group = group or Group(evidence.usual_size, evidence.plays[0])
    subject = found.verdict.subject or evidence.present.name
    headings = names_of(found, short=True)
    samples = {name: sample for name in headings if (sample := evidence.sample(name, group))}

    def title(metric: str) -> str:
        figure = evidence.figure(subject, group, metric)
        told = words.stated(figure) if figure else words.name(metric)
        return f"{headings[subject]}: {told}" if len(headings) > 1 else told

    def series(of: Mapping[str, Values]) -> dict[str, Values]:
        return {headings[name] if len(headings) > 1 else "": values for name, values in of.items()}

    seats = {
        name: [
            Seat(_estimate(evidence, name, group, "win_rate", seat + 1), None)
            for seat in range(sample.players)
        ]
        for name, sample in samples.items()
    }
    card = next(of for metric, of in evidence.figures_of(subject, group) if metric == "laid")
    luck = {
        name: [_estimate(evidence, name, group, f"win_rate_dealt_{copies}", card) for copies in range(4)]
        for name in samples
    }
    without, with_one = map(share, luck[subject][:2])
    dealt = sentence(
        "luck-of-the-deal",
        card=card_name(str(card)),
        who=groups.who(group.play),
        rate=with_one,
        without=without,
    )
    drawn = [
        charts.seats(title("seat_ratio"), series(seats), against_first=len(headings) > 1),
        charts.rounds(
            title("turns_each"),
            series({n: (it.lengths, it.players) for n, it in samples.items()}),
            len(headings) > 1,
        ),
        Lines(
            capital(dealt),
            say("axis.wins"),
            "%",
            say("axis.dealt"),
            [0, 1, 2, "3+"],
            series(luck),
            against_first=len(headings) > 1,
        ),
        charts.seasons(
            title("negative_seasons"),
            series({n: it.season_scores for n, it in samples.items()}),
            len(headings) > 1,
        ),
    ]
    return Figure("portrait", "", drawn, on_page=False)
