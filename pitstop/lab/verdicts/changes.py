"""What a change of rules does in one group. It is decided here and nowhere else."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import NormalDist

from reports.findings.evidence import Change, Effect, Evidence, Figure, Outcome, Shift, Size
from reports.findings.groups import STYLES, Group
from reports.findings.targets import (
    RISK_OF_A_CLAIM,
    Status,
    Target,
    is_off_the_bound,
    least_that_matters,
    miss_at,
)
from simulator.stats.estimates import RISK, Estimate, difference

_LARGE = 3  # times the least that matters: an effect is in doubt until it is known not to be as large
# A study has hundreds of changes, so one of them matters only if its 99.9% interval says so, as for a tick.
_WIDER = NormalDist().inv_cdf(RISK_OF_A_CLAIM / 2) / NormalDist().inv_cdf(RISK / 2)  # than the 95% one
_NO_CHANGE = Estimate(0.0, 0.0, 0.0)


def with_changes(evidence: Evidence) -> Evidence:
    """Add the changes from the present rules to every other rule set, and from blanks to their cards."""
    pairs = [(evidence.present.name, rule_set.name) for rule_set in evidence.alternatives]
    pairs += [(blanks.name, blanks.blanks_in) for blanks in evidence.rule_sets if blanks.blanks_in]
    groups = [*evidence.groups, *(Group(players, style) for style in STYLES for players in evidence.sizes)]
    changes = (change_between(evidence, before, after, group) for before, after in pairs for group in groups)
    return replace(evidence, changes=tuple(filter(None, changes)))


def change_between(evidence: Evidence, before: str, after: str, group: Group) -> Change | None:
    """None unless the group has played both rule sets."""
    old = evidence.sample(before, group)
    new = evidence.sample(after, group)
    if old is None or new is None:
        return None
    effects = tuple(_effects(evidence, before, after, group, same_races=old.seed == new.seed))
    if old.stalls == new.stalls:
        return Change(before=before, after=after, group=group, outcome=_outcome(effects), effects=effects)
    # The figures of races that stall say nothing of the game, so only the stalling counts.
    gain = -1.0 if new.stalls else 1.0
    effects = tuple(
        replace(effect, gain=Estimate(gain, gain, gain), shift=Shift.BREAKS if new.stalls else Shift.MENDS)
        if effect.metric == "unfinished_rate"
        else Effect(metric=effect.metric, change=effect.change, size=effect.size)
        for effect in effects
    )
    outcome = Outcome.STALLS if new.stalls else Outcome.BETTER
    return Change(before=before, after=after, group=group, outcome=outcome, effects=effects)


def _effects(evidence: Evidence, before: str, after: str, group: Group, same_races: bool) -> Iterator[Effect]:
    old_figures = evidence.figures_of(before, group)
    new_figures = evidence.figures_of(after, group)
    for metric, about in evidence.glossary.items():
        old = old_figures.get((metric, None))
        new = new_figures.get((metric, None))
        if old is None or new is None:
            continue
        # A figure that the same races give twice has not changed at all, however unsure it is itself.
        is_same = same_races and old.estimate is not None and old.estimate == new.estimate
        change = _NO_CHANGE if is_same else difference(new.estimate, old.estimate)
        effect = Effect(metric=metric, change=change, size=size_of(change, about.matters))
        target = evidence.target(metric)
        yield _with_shift(effect, target, old, new) if target and new.status and not is_same else effect


def size_of(change: Estimate | None, matters: float) -> Size:
    """Say whether players would notice a change. That is for the answer to mention, and decides no advice."""
    if change is None or change.low is None or change.high is None:
        return Size.UNCLEAR
    towards_zero = change.value - change.low if change.value > 0 else change.high - change.value
    if abs(change.value) - _WIDER * towards_zero >= matters:
        return Size.MATTERS
    return Size.SMALL if -matters < change.low and change.high < matters else Size.UNCLEAR


def _with_shift(effect: Effect, target: Target, before: Figure, after: Figure) -> Effect:
    """Add what an effect does to its target. A shift must be more than luck, and large enough."""
    old = target.steps_of(before.sure)
    new = target.steps_of(after.sure)
    if not (old and new and (steps_gained := difference(old, new))):
        return effect
    assert steps_gained.low is not None and steps_gained.high is not None  # steps always have bounds
    effect = replace(effect, gain=difference(_miss(target, before), _miss(target, after)))
    least = least_that_matters(min(old.value, new.value))
    crosses_the_bound = min(old.value, new.value) == 0 and is_off_the_bound(max(old.value, new.value))
    moves = effect.change is None or abs(effect.change.value) >= target.matters
    matters = abs(steps_gained.value) >= least or (crosses_the_bound and moves)
    if steps_gained.low <= 0 <= steps_gained.high:
        return replace(
            effect,
            may_help=(matters and steps_gained.value > 0) or steps_gained.high >= _LARGE * least,
            may_harm=(matters and steps_gained.value < 0) or steps_gained.low <= -_LARGE * least,
        )
    if not matters:
        return effect
    if steps_gained.value > 0:
        return replace(
            effect, shift=Shift.MENDS if target.status(after.sure) is Status.HOLDS else Shift.EASES
        )
    return replace(
        effect, shift=Shift.BREAKS if target.status(before.sure) is Status.HOLDS else Shift.WORSENS
    )


def _miss(target: Target, figure: Figure) -> Estimate | None:
    steps = target.steps_of(figure.estimate)
    return steps and Estimate(*(miss_at(end or 0.0) for end in steps))


def _outcome(effects: Sequence[Effect]) -> Outcome:
    """Decide one cell of the map. A doubt counts only if it could outweigh what is sure."""
    helps = any(effect.shift and effect.shift.is_good for effect in effects)
    harms = any(effect.shift and not effect.shift.is_good for effect in effects)
    may_help = any(effect.may_help for effect in effects)
    may_harm = any(effect.may_harm for effect in effects)
    _, low, high = total_gain(effects)
    if helps and harms:
        return Outcome.MIXED
    if helps:
        return Outcome.INCONCLUSIVE if may_harm and (low or 0.0) <= 0 else Outcome.BETTER
    if harms:
        return Outcome.INCONCLUSIVE if may_help and (high or 0.0) >= 0 else Outcome.WORSE
    return Outcome.INCONCLUSIVE if may_help or may_harm else Outcome.SAME


def total_gain(effects: Sequence[Effect]) -> Estimate:
    """Add up by how much these effects reduce the misses. Their errors are taken as independent."""
    gains = [effect.gain for effect in effects if effect.gain]
    value = math.fsum(gain.value for gain in gains)
    down = math.hypot(*(gain.value - (gain.low or 0.0) for gain in gains))
    up = math.hypot(*((gain.high or 0.0) - gain.value for gain in gains))
    return Estimate(value, value - down, value + up)
