"""Puts stored changes and misses into ranked sentences. It decides nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reports.findings.evidence import Change, Effect, Evidence, Figure, RuleSet, Shift, Size
from reports.findings.targets import Status
from reports.words.figures import FigureWords
from reports.words.groups import groups_named
from reports.words.language import as_sentence, joined, listed, say
from reports.words.phrases import card_name, quoted

# Each of these says much the same as a default target does.
_ECHOES = {
    "turns_each": ("turns", "minutes", "short_races", "long_races"),
    "minutes": ("turns", "turns_each", "short_races", "long_races"),
    "never_could_start": ("never_started", "somebody_cannot_start"),
    "skill": ("races_to_tell",),
}


class Point(NamedTuple):
    """What there is to say of one metric, by way of the group in which it stands out most."""

    figure: Figure
    before: Figure | None
    gist: str  # a clause with no figure: `races last longer`. Only a metric with a target has one
    chief: str  # the figure
    target: str = ""
    groups: str = ""  # all that it holds for, if there are more

    def __str__(self) -> str:
        return joined(as_sentence(self.gist), self.chief, self.target, self.groups)


def gains_of(evidence: Evidence, changes: Sequence[Change]) -> list[Point]:
    """The metric with the greatest gain comes first."""
    return _points(evidence, [(change, it) for change in changes for it in change.gains], _weight, "better")


def costs_of(evidence: Evidence, changes: Sequence[Change]) -> list[Point]:
    return _points(evidence, [(change, it) for change in changes for it in change.costs], _weight, "worse")


def other_effects_of(evidence: Evidence, changes: Sequence[Change]) -> list[Point]:
    """What players would notice, though no target minds it. The user's own metrics come first."""
    told = {it.metric for change in changes for it in change.effects if it.shift}
    echoes = {echo for target in evidence.targets for echo in _ECHOES.get(target.metric, ())}

    def steps(effect: Effect) -> float:
        return abs(effect.change.value) / evidence.glossary[effect.metric].matters if effect.change else 0.0

    noticed = [
        (change, effect)
        for change in changes
        for effect in change.effects
        if effect.size is Size.MATTERS and effect.metric not in told | echoes
        if not evidence.glossary[effect.metric].card
    ]
    points = _points(evidence, noticed, steps, "")
    return sorted(points, key=lambda point: not evidence.glossary[point.figure.metric].own)


def _weight(effect: Effect) -> float:
    return abs(effect.gain.value) if effect.gain else 0.0


def _points(
    evidence: Evidence, effects: Sequence[tuple[Change, Effect]], weight: Callable[[Effect], float], way: str
) -> list[Point]:
    words = FigureWords(evidence)
    by_metric: dict[str, list[tuple[Change, Effect]]] = {}
    # A target that is newly met, or broken, is the best example of its kind.
    for pair in sorted(
        effects, key=lambda it: (it[1].shift not in (Shift.MENDS, Shift.BREAKS), -weight(it[1]))
    ):
        by_metric.setdefault(pair[1].metric, []).append(pair)
    points = []
    for (change, effect), *others in sorted(
        by_metric.values(), key=lambda it: -sum(weight(e) for _, e in it)
    ):
        before = evidence.figure(change.before, change.group, effect.metric)
        after = evidence.figure(change.after, change.group, effect.metric)
        assert before and after
        point = Point(after, before, "", words.moved(before, after))
        if way:
            named = groups_named([change.group, *(other.group for other, _ in others)], evidence.groups)
            point = point._replace(
                gist=words.gist(after, before),
                target=words.against_target(after, before),
                groups=say(f"in-all.{way}", groups=named) if others else "",
            )
        points.append(point)
    return points


def faults_of(evidence: Evidence, rule_set: str) -> list[Point]:
    """The targets that it misses, the worst first."""
    words = FigureWords(evidence)
    by_metric: dict[str, list[Figure]] = {}
    for figure in evidence.judged(rule_set):
        if figure.status is Status.MISSED:
            by_metric.setdefault(figure.metric, []).append(figure)
    points = []
    for worst, *others in sorted(by_metric.values(), key=lambda figures: -sum(it.miss for it in figures)):
        named = groups_named((figure.group for figure in (worst, *others)), evidence.groups)
        in_all = say("in-all.missed", groups=named) if others else ""
        told = words.gist(worst), words.stated(worst), words.against_target(worst)
        points.append(Point(worst, None, *told, in_all))
    return points


def names_in(evidence: Evidence, points: Sequence[Point]) -> str:
    """`“Turns per player” and “Seat advantage”`."""
    return listed(dict.fromkeys(quoted(FigureWords(evidence).name(it.figure.metric)) for it in points))


def beside_blanks(evidence: Evidence, blanks: RuleSet, told: Sequence[Point]) -> list[str]:
    """Which of the changes that were `told` are the doing of the cards themselves, and which are not."""
    assert blanks.blanks_in
    changes = evidence.map_of(blanks.blanks_in, before=blanks.name)
    slots = {"cards": listed(map(card_name, blanks.blanks_for)), "n": len(blanks.blanks_for)}
    if any(sample.stalls for sample in evidence.samples if sample.rule_set == blanks.name):
        return [say("blanks.stall", **slots)]
    own = [*gains_of(evidence, changes), *costs_of(evidence, changes)]
    if not own:
        return [say("blanks.alike", **slots)]

    def direction(point: Point) -> tuple[str, bool]:
        return point.figure.metric, point.before is not None and point.figure.miss < point.before.miss

    theirs = [point for point in told if direction(point) in map(direction, own)]
    not_theirs = [point for point in told if point not in theirs]
    sentences = [say("blanks.own-doing", names=names_in(evidence, theirs), **slots)] if theirs else []
    sentences += (
        [say("blanks.not-own-doing", names=names_in(evidence, not_theirs), **slots)] if not_theirs else []
    )
    return [*sentences, joined(say("blanks.against", **slots), *(point.chief for point in own[:3]))]
