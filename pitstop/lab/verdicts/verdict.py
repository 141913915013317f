"""From the maps of all the rule sets to one verdict. docs/method.md explains the rule."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pitstop.lab.verdicts.changes import total_gain
from reports.findings.evidence import Change, Doubt, Effect, Evidence, Outcome, Shift
from reports.findings.groups import STYLES, Group, Play
from reports.findings.targets import Status, is_off_the_bound
from reports.findings.verdicts import Question, Reach, Standing, Verdict, VerdictKind
from simulator.stats.estimates import Estimate

MOST_OF_THE_GAIN = 0.6  # the smallest change that gets this much of the best one's gain is advised
NEARLY_ALL_THE_GAIN = 0.9  # the same among the proposals of a search
_WORTH_A_LOOK = 0.035  # a gain for each group, below which a doubt is not worth more races
_EXTRA_WEIGHT_OF_COSTS = 0.5  # a designer who changes a printed game answers for what gets worse
_CHIEF_DOUBTS = 0.4  # of the widest margin: figures with less add little to the doubt about a gain
_NOT_FAR_SURER = 0.6  # of the wider of two intervals
# Much of a gain's margin is left by training, and more races cannot narrow that. So where only the degree of
# a change is in doubt, races are spent on it only if this share of the margin could alter the advice.
_MARGIN_WORTH_RACES = 0.6


def decide(evidence: Evidence, enough: float = MOST_OF_THE_GAIN) -> Verdict:
    """Reach the verdict. A smaller change is preferred if it gets `enough` of the greatest gain."""
    stalling = [group for group in evidence.groups if _stalls(evidence, group)]
    stalls = 2 * len(stalling) > len(evidence.groups)
    standings = standings_of(evidence)
    if not standings:
        return replace(_check_up(evidence), stalls=stalls)
    advised = advised_among(evidence, standings, enough)
    subject = advised or _most_promising(evidence, standings)
    standing = next(it for it in standings if it.rule_set == subject)
    other_advice = _advice_within_doubt(evidence, standings, enough)
    # Where both gains and costs are sure and only their balance is in doubt, the answer is the trade-off.
    is_even = standing.reach is Reach.TRADE_OFF and standing.helps is None
    is_undecided = not is_even and any(_contradict(evidence, advised, it) for it in other_advice.values())
    in_doubt = _advice_within_doubt(evidence, standings, enough, 1 if is_undecided else _MARGIN_WORTH_RACES)
    questions = [question for rule_set in in_doubt for question in _chief_doubts(evidence, rule_set)]
    if advised or len(standings) == 1 or not any(rule_set.distance for rule_set in evidence.alternatives):
        questions += _open_cells(evidence, subject)
    if is_undecided:
        kind = VerdictKind.UNDECIDED
    elif is_even:
        kind = VerdictKind.TRADE_OFF
    else:
        kind = _kind(evidence, standing.reach, advised, is_alone=len(standings) == 1, stalls=stalls)
    return Verdict(
        kind=kind,
        advised=None if is_undecided else advised,
        subject=subject,
        as_good=None if is_undecided or is_even else next(iter(other_advice.values()), None),
        stalls=stalls,
        standings=standings,
        questions=tuple(dict.fromkeys(questions)),
        other_styles=_other_styles(evidence, subject),
    )


def standings_of(evidence: Evidence) -> tuple[Standing, ...]:
    """Sum up the map of each rule set, the one with the greatest gain first."""
    maps = {rule_set.name: evidence.map_of(rule_set.name) for rule_set in evidence.alternatives}
    shortfall = sum(figure.miss for figure in evidence.judged(evidence.present.name))
    standings = (_standing(name, changes, shortfall) for name, changes in maps.items() if changes)
    return tuple(sorted(standings, key=lambda standing: -standing.gain.value))


def _standing(rule_set: str, changes: Sequence[Change], shortfall: float) -> Standing:
    gain = total_gain([effect for change in changes for effect in change.effects])
    helps = _helps(changes, gain)
    share = min(gain.value / shortfall, 1.0) if shortfall else 0.0
    return Standing(
        rule_set=rule_set, reach=_reach(changes, gain, helps), gain=gain, share=share, helps=helps
    )


def _helps(changes: Sequence[Change], gain: Estimate) -> bool | None:
    """Say whether a rule set is good enough to be advised. None means that the races do not yet tell."""
    assert gain.low is not None and gain.high is not None  # misses always have bounds
    if any(change.outcome is Outcome.STALLS for change in changes):
        return False
    effects = [effect for change in changes for effect in change.effects]
    costs = [effect for change in changes for effect in change.costs]
    gaining = sum(bool(change.gains) for change in changes)
    at_risk = sum(any(effect.may_harm for effect in change.effects) for change in changes)
    least_gain = -_EXTRA_WEIGHT_OF_COSTS * total_gain(costs).value
    worthwhile = _WORTH_A_LOOK * len(changes)
    # What a few groups gain can be undone by many losses, each too small to count as a cost.
    is_slight = gaining <= len(changes) / 2 and gain.value <= worthwhile
    is_free = not costs and at_risk < gaining / 2 and not is_slight
    if gaining and (is_free or gain.low > least_gain):
        return True
    if is_slight and gain.high <= 2 * worthwhile:
        return False
    if gaining and not costs:
        return None
    may_improve = gaining or any(effect.may_help for effect in effects)
    return None if may_improve and gain.high > least_gain + worthwhile else False


def _reach(changes: Sequence[Change], gain: Estimate, helps: bool | None) -> Reach:
    """Say for whom a rule set is better. A count of cells ignores their sizes, so `helps` has a say."""
    cells = Counter(change.outcome for change in changes)
    better = cells[Outcome.BETTER]
    worse = cells[Outcome.WORSE]
    gaining = sum(bool(change.gains) for change in changes)
    paying = sum(bool(change.costs) for change in changes)
    half = len(changes) / 2
    if cells[Outcome.STALLS]:
        return Reach.STALLS
    if better == len(changes):
        return Reach.EVERYBODY
    if better > half and not worse and (helps or not paying):
        return Reach.MOST
    breaks = any(cost.shift is Shift.BREAKS for change in changes for cost in change.costs)
    if helps and gaining > half and not (worse or breaks):
        return Reach.ON_BALANCE
    if gaining and paying and (helps or better or worse <= half):
        return Reach.TRADE_OFF
    if worse:
        return Reach.WORSE
    if paying and (gain.high or 0.0) < 0:
        return Reach.WORSE_ON_BALANCE
    if helps and not better:
        return Reach.ON_BALANCE
    if better:
        return Reach.SOME
    return Reach.INCONCLUSIVE if cells[Outcome.INCONCLUSIVE] else Reach.SAME


def advisable(evidence: Evidence, standings: Sequence[Standing]) -> list[Standing]:
    """Pick those that help and may be advised, the best first. Dropping a card is a last resort."""
    helpful = [standing for standing in standings if standing.helps]
    allowed = [standing for standing in helpful if not evidence.rule_set(standing.rule_set).barred]
    whole = [standing for standing in allowed if not evidence.rule_set(standing.rule_set).drops]
    return sorted(whole or allowed, key=lambda standing: -standing.gain.value)


def advised_among(evidence: Evidence, standings: Sequence[Standing], enough: float) -> str | None:
    """Name the smallest change that gets enough of what the best one would."""
    if not (choices := advisable(evidence, standings)):
        return None
    best = choices[0].gain.value
    good_enough = (choice.rule_set for choice in choices if choice.gain.value >= min(enough * best, best))
    return min(good_enough, key=lambda rule_set: abs(evidence.rule_set(rule_set).distance))


def rests_on(evidence: Evidence, verdict: Verdict) -> list[str]:
    """Name the rule set that the answer is about, and the best one, by which its gain is measured.

    Untrained players can miss much of a large change's gain. So the value next beyond the best one counts
    too, unless it surely gains nothing.
    """
    if not verdict.subject:
        return []
    best = next((it.rule_set for it in advisable(evidence, verdict.standings)), verdict.subject)
    distance = evidence.rule_set(best).distance
    scale = evidence.alternatives if _is_along_a_scale(evidence) else ()
    further = [it for it in scale if it.distance * distance > distance**2 and not it.barred]
    hopeful = [it.rule_set for it in verdict.standings if it.helps is not False or (it.gain.high or 0.0) > 0]
    beyond = [it.name for it in sorted(further, key=lambda it: abs(it.distance))[:1] if it.name in hopeful]
    return list(dict.fromkeys([verdict.subject, best, *beyond]))


def _advice_within_doubt(
    evidence: Evidence, standings: Sequence[Standing], enough: float, share_of_margin: float = 1
) -> dict[str, str | None]:
    """Find each rule set whose doubt could change the advice, and what would then be advised."""
    advised = advised_among(evidence, standings, enough)
    found = {}
    for standing in standings:
        others = [other for other in standings if other is not standing]
        value, low, high = standing.gain
        for end, helps in ((low, bool(standing.helps)), (high, standing.helps is not False)):
            gain = Estimate(value + share_of_margin * ((end or 0.0) - value), low, high)
            instead = advised_among(evidence, [*others, replace(standing, gain=gain, helps=helps)], enough)
            if instead != advised:
                found[standing.rule_set] = instead
    return found


def _contradict(evidence: Evidence, one: str | None, other: str | None) -> bool:
    """Say whether two pieces of advice differ in kind: a change or none, or fewer or more."""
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


def _kind(evidence: Evidence, reach: Reach, advised: str | None, is_alone: bool, stalls: bool) -> VerdictKind:
    if reach is Reach.TRADE_OFF and (advised or is_alone):
        return VerdictKind.TRADE_OFF
    if advised and _is_along_a_scale(evidence):
        return VerdictKind.TOO_MANY if evidence.rule_set(advised).distance < 0 else VerdictKind.TOO_FEW
    if advised:
        return VerdictKind.CHANGE_IT
    if reach is Reach.INCONCLUSIVE and is_alone:
        return VerdictKind.UNDECIDED
    if not _has_faults(evidence):
        return VerdictKind.ABOUT_RIGHT
    is_sweep = bool(evidence.present.settings)
    return VerdictKind.NOT_THE_LEVER if is_sweep and not stalls else VerdictKind.NEEDS_WORK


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
    """The figures that could still give a cell its first gain, or its first cost."""
    for change in evidence.map_of(rule_set):
        for effect in change.effects:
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
        if width >= _NOT_FAR_SURER * max(widths.values()):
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
