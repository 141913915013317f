"""From the maps of all the rule sets to one verdict. docs/verdicts.md explains the rule."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reports.findings.evidence import Change, Doubt, Effect, Evidence, Outcome
from reports.findings.groups import STYLES, Group, Play
from reports.findings.targets import Status, is_off_the_bound
from reports.findings.verdicts import Question, Reach, Standing, Verdict, VerdictKind
from simulator.stats.estimates import Estimate

MOST_OF_THE_GAIN = 0.6  # the smallest change that gets this much of the best one's gain is advised
NEARLY_ALL_THE_GAIN = 0.9  # the same among the proposals of a search
_WORTH_A_LOOK = 0.035  # a gain for each group, below which a doubt is not worth more races
_EXTRA_WEIGHT_OF_COSTS = 0.5  # a designer who changes a printed game answers for what gets worse
_CHIEF_DOUBTS = 0.4  # of the widest margin: figures with less add little to the doubt about a gain


def decide(evidence: Evidence, enough: float = MOST_OF_THE_GAIN) -> Verdict:
    """`enough` is the share of the greatest gain for which a smaller change is preferred."""
    stalling = [group for group in evidence.groups if _stalls(evidence, group)]
    stalls = 2 * len(stalling) > len(evidence.groups)
    standings = standings_of(evidence)
    if not standings:
        return replace(_check_up(evidence), stalls=stalls)
    advised = advised_among(evidence, standings, enough)
    rivals = _rivals(evidence, standings, enough)
    is_undecided = any(_contradict(evidence, advised, other) for other in rivals.values())
    subject = advised or _most_promising(evidence, standings)
    questions = [question for name in rivals for question in _chief_doubts(evidence, name)]
    if advised or len(standings) == 1 or not any(rule_set.distance for rule_set in evidence.alternatives):
        questions += _open_cells(evidence, subject)
    verdict = Verdict(
        kind=VerdictKind.UNDECIDED,
        advised=None if is_undecided else advised,
        subject=subject,
        as_good=None if is_undecided else next(iter(rivals.values()), None),
        stalls=stalls,
        standings=standings,
        questions=tuple(dict.fromkeys(questions)),
        other_styles=_other_styles(evidence, subject),
    )
    return verdict if is_undecided else replace(verdict, kind=_kind(evidence, verdict, subject))


def standings_of(evidence: Evidence) -> tuple[Standing, ...]:
    maps = {rule_set.name: evidence.map_of(rule_set.name) for rule_set in evidence.alternatives}
    shortfall = sum(figure.miss for figure in evidence.judged(evidence.present.name))
    standings = (_standing(name, changes, shortfall) for name, changes in maps.items() if changes)
    return tuple(sorted(standings, key=lambda standing: -standing.gain.value))


def _standing(rule_set: str, changes: Sequence[Change], shortfall: float) -> Standing:
    effects = [effect for change in changes for effect in change.effects]
    gain = total_gain(effects)
    assert gain.low is not None and gain.high is not None  # misses always have bounds
    has_gains = any(change.gains for change in changes)
    costs = [effect for change in changes for effect in change.costs]
    bar = -_EXTRA_WEIGHT_OF_COSTS * total_gain(costs).value
    is_free = not costs and not any(effect.may_harm for effect in effects)
    helps: bool | None = False
    if has_gains and (is_free or gain.low > bar):
        helps = True
    elif has_gains and not costs:
        helps = None
    elif has_gains or any(effect.may_help for effect in effects):
        helps = None if gain.high > bar + _WORTH_A_LOOK * len(changes) else False
    reach = _reach(changes)
    if reach is Reach.STALLS:
        helps = False
    elif costs and reach is (Reach.WORSE if helps else Reach.MOST):  # a count of cells ignores their sizes
        reach = Reach.TRADE_OFF
    elif helps and reach in (Reach.SOME, Reach.INCONCLUSIVE):
        gaining = sum(bool(change.gains) for change in changes)
        reach = Reach.ON_BALANCE if reach is Reach.INCONCLUSIVE or 2 * gaining > len(changes) else reach
    share = min(gain.value / shortfall, 1.0) if shortfall else 0.0
    return Standing(rule_set=rule_set, reach=reach, gain=gain, share=share, helps=helps)


def total_gain(effects: Sequence[Effect]) -> Estimate:
    gains = [effect.gain for effect in effects if effect.gain]
    value = math.fsum(gain.value for gain in gains)
    down = math.hypot(*(gain.value - (gain.low or 0.0) for gain in gains))
    up = math.hypot(*((gain.high or 0.0) - gain.value for gain in gains))
    return Estimate(value, value - down, value + up)


def _reach(changes: Sequence[Change]) -> Reach:
    cells = Counter(change.outcome for change in changes)
    has_gains = any(change.gains for change in changes)
    has_costs = any(change.costs for change in changes)
    if cells[Outcome.STALLS]:
        return Reach.STALLS
    if cells[Outcome.BETTER] == len(changes):
        return Reach.EVERYBODY
    if 2 * cells[Outcome.BETTER] > len(changes) and not cells[Outcome.WORSE]:
        return Reach.MOST
    if has_costs:
        is_mostly_worse = 2 * cells[Outcome.WORSE] > len(changes) and not cells[Outcome.BETTER]
        return Reach.TRADE_OFF if has_gains and not is_mostly_worse else Reach.WORSE
    if cells[Outcome.BETTER]:
        return Reach.SOME
    return Reach.INCONCLUSIVE if cells[Outcome.INCONCLUSIVE] else Reach.SAME


def advised_among(evidence: Evidence, standings: Sequence[Standing], enough: float) -> str | None:
    """The smallest change that gets enough of what the best one would. Dropping a card is a last resort."""
    helpful = [it for it in standings if it.helps and not evidence.rule_set(it.rule_set).barred]
    helpful = [it for it in helpful if not evidence.rule_set(it.rule_set).drops] or helpful
    if not helpful:
        return None
    best = max(standing.gain.value for standing in helpful)
    return min(
        (standing for standing in helpful if standing.gain.value >= min(enough * best, best)),
        key=lambda standing: (abs(evidence.rule_set(standing.rule_set).distance), -standing.gain.value),
    ).rule_set


def _rivals(evidence: Evidence, standings: Sequence[Standing], enough: float) -> dict[str, str | None]:
    """The rule sets whose doubts could change the advice, each with what might then be advised."""
    advised = advised_among(evidence, standings, enough)
    found = {}
    for standing in standings:
        others = [other for other in standings if other is not standing]
        for end, helps in (
            (standing.gain.low, bool(standing.helps)),
            (standing.gain.high, standing.helps is not False),
        ):
            reading = replace(standing, gain=standing.gain._replace(value=end or 0.0), helps=helps)
            if (instead := advised_among(evidence, [*others, reading], enough)) != advised:
                found[standing.rule_set] = instead
    return found


def _contradict(evidence: Evidence, one: str | None, other: str | None) -> bool:
    """Two values on the same side of the present one differ only in degree."""
    if one is None or other is None:
        return True
    return evidence.rule_set(one).distance * evidence.rule_set(other).distance < 0


def _most_promising(evidence: Evidence, standings: Sequence[Standing]) -> str:
    """Once the players have trained for one of them, the answer keeps to that one."""

    def promise(standing: Standing) -> tuple[bool, ...]:
        return (
            not evidence.rule_set(standing.rule_set).barred,
            standing.helps is None,
            standing.reach is not Reach.STALLS,
            not evidence.is_rough(standing.rule_set),
        )

    return max(standings, key=promise).rule_set


def _kind(evidence: Evidence, verdict: Verdict, subject: str) -> VerdictKind:
    reach = verdict.standing(subject).reach
    is_alone = len(verdict.standings) == 1
    if reach is Reach.TRADE_OFF and (verdict.advised or is_alone):
        return VerdictKind.TRADE_OFF
    if verdict.advised:
        if not _is_along_a_scale(evidence):
            return VerdictKind.CHANGE_IT
        return VerdictKind.TOO_MANY if evidence.rule_set(subject).distance < 0 else VerdictKind.TOO_FEW
    if reach is Reach.INCONCLUSIVE and is_alone:
        return VerdictKind.UNDECIDED
    if not _has_faults(evidence):
        return VerdictKind.ABOUT_RIGHT
    is_sweep = bool(evidence.present.settings)
    return VerdictKind.NOT_THE_LEVER if is_sweep and not verdict.stalls else VerdictKind.NEEDS_WORK


def _is_along_a_scale(evidence: Evidence) -> bool:
    """Whether the rule sets are values of one setting, which run from fewer to more."""
    values = list(evidence.present.settings.values())
    return len(values) == 1 and (type(values[0]) in (int, float) or values[0] == "any")


def _stalls(evidence: Evidence, group: Group) -> bool:
    sample = evidence.sample(evidence.present.name, group)
    return sample is not None and sample.stalls


def _has_faults(evidence: Evidence) -> bool:
    return any(_stalls(evidence, group) for group in evidence.groups) or any(
        figure.status is Status.MISSED and is_off_the_bound(steps.value)
        for figure in evidence.judged(evidence.present.name)
        if (target := evidence.target(figure.metric)) and (steps := target.steps_of(figure.sure))
    )


def _check_up(evidence: Evidence) -> Verdict:
    """A figure is in doubt only while it might miss its target by enough to matter."""
    questions = []
    for figure in evidence.judged(evidence.present.name):
        target = evidence.target(figure.metric)
        steps = target and target.steps_of(figure.sure)
        if steps is None or (figure.status is Status.UNCLEAR and (steps.high or 0) >= 1):
            doubt = figure.doubt if steps else Doubt.UNMEASURED
            questions.append(
                Question(rule_set=figure.rule_set, group=figure.group, metric=figure.metric, doubt=doubt)
            )
    if _has_faults(evidence):
        return Verdict(kind=VerdictKind.NEEDS_WORK, questions=tuple(questions))
    kind = VerdictKind.UNDECIDED if questions else VerdictKind.ABOUT_RIGHT
    return Verdict(kind=kind, questions=tuple(questions))


def _open_cells(evidence: Evidence, rule_set: str) -> Iterator[Question]:
    for change in evidence.map_of(rule_set):
        for effect in change.effects if change.outcome is Outcome.INCONCLUSIVE else ():
            if (effect.may_help and not change.gains) or (effect.may_harm and not change.costs):
                yield from _questions(evidence, change, effect)


def _chief_doubts(evidence: Evidence, rule_set: str) -> Iterator[Question]:
    """The figures that add most to the margin of a rule set's gain."""
    margins = [
        (change, effect, (effect.gain.high or 0.0) - (effect.gain.low or 0.0))
        for change in evidence.map_of(rule_set)
        for effect in change.effects
        if effect.gain
    ]
    widest = max((margin for *_, margin in margins), default=0.0)
    for change, effect, margin in sorted(margins, key=lambda each: -each[-1]):
        if margin and margin >= _CHIEF_DOUBTS * widest:
            yield from _questions(evidence, change, effect)


def _questions(evidence: Evidence, change: Change, effect: Effect) -> Iterator[Question]:
    """Of an effect's two figures, those that are not far surer than the other."""
    figures = [evidence.figure(name, change.group, effect.metric) for name in (change.after, change.before)]
    widths = {
        figure: math.inf if figure.low is None or figure.high is None else figure.high - figure.low
        for figure in figures
        if figure
    }
    for figure, width in widths.items():
        if width >= 0.6 * max(widths.values()):
            yield Question(
                rule_set=figure.rule_set, group=change.group, metric=effect.metric, doubt=figure.doubt
            )


def _other_styles(evidence: Evidence, rule_set: str) -> tuple[Play, ...]:
    """The styles of casual play under which a change that helps would not, or the other way round."""
    changes = evidence.changes_to(rule_set)
    usual = _standing(rule_set, evidence.map_of(rule_set), 0.0)
    found = []
    for style in STYLES:
        groups = [Group(it.players, style) if it.play is Play.CASUAL else it for it in evidence.groups]
        if all(group in changes for group in groups):
            styled = _standing(rule_set, [changes[group] for group in groups], 0.0)
            if {styled.helps, usual.helps} == {True, False}:
                found.append(style)
    return tuple(found)
