"""The one rule that turns a sweep's figures and the targets into a verdict. See docs/balance.md.

The rule is for exact figures. It is applied to the most and the least favourable readings of the
intervals, and a verdict is given only if they all agree.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import product
from typing import Any, NamedTuple

from pitstop.lab.trials.changes import Goals, change_of, miss_of, shifts
from reports.findings.trials import Cause, Check, PlayLevel, Status
from reports.studies.balance.findings import (
    Advice,
    Question,
    Remedy,
    Ruling,
    Standing,
    Verdict,
)
from simulator.stats.estimates import Estimate

Checks = frozenset[Check]


@dataclass(frozen=True)
class MeasuredPoint:
    """One value of the sweep."""

    label: str
    offset: float  # from the present value: negative for fewer, positive for more
    figures: Mapping[Check, Estimate | None]  # with intervals that hold for the whole sweep at once
    broken: bool = False
    causes: Mapping[Check, Cause] = field(default_factory=dict)  # of any doubt; by default, too few races
    drops: bool = False  # it takes a kind of card out of the game, so it is advised only as a last resort
    barred: bool = False  # and the designer has not allowed even that
    same_races: bool = False  # as the present value: only its scores differ


class _Gain(Enum):
    """How a doubt is read, where a value might fix a miss."""

    NONE = auto()
    SLIGHT = auto()  # the target holds there, but the figure moves too little to matter
    FULL = auto()


class _Reading(NamedTuple):
    """What a value does, once every doubt about it is taken one way or the other."""

    label: str
    offset: float
    meets: Checks  # of the misses
    mends: Checks
    breaks: Checks


class _Outcome(NamedTuple):
    verdict: Verdict
    best: str | None = None
    other_way: str | None = None


_WAYS = tuple(product(_Gain, (True, False)))  # the gain, and whether it does harm; the worst first


class VerdictRule:
    """The present value, and what each other one would do. `ordered` says they run from fewer to more."""

    def __init__(
        self, goals: Goals, now: MeasuredPoint, others: Sequence[MeasuredPoint], ordered: bool
    ) -> None:
        self._goals, self._now, self._ordered, self._swept = goals, now, ordered, bool(others)
        self._usable = {other.label: other for other in others if not (other.broken or other.barred)}
        self._barred = [other for other in others if other.barred and not other.broken]
        self._statuses = {  # asked for thousands of times
            (point.label, status): frozenset(check for check in goals if self._status(point, check) is status)
            for point in (now, *self._usable.values())
            for status in Status
        }
        self._missed, self._unclear = (self._having(now, each) for each in (Status.MISSED, Status.UNCLEAR))
        self._moved = {
            (label, check): self._moves(other, check)
            for label, other in self._usable.items()
            for check in goals
        }

    def ruling(self, players: int, watched: Goals | None = None) -> Ruling:
        """An advised value's costs are told for all that is `watched`, whoever the verdict is for."""
        outcomes, questions = self._possible()
        verdicts = tuple(each for each in Verdict if each in {outcome.verdict for outcome in outcomes})
        unmeasured = self._having(self._now, Status.UNMEASURED)
        decided = len(verdicts) == 1 and not (unmeasured and verdicts[0] is Verdict.ABOUT_RIGHT)
        if not decided and len(verdicts) == 1:
            questions = [
                Question(self._now.label, each, Cause.UNMEASURED) for each in self._sorted(unmeasured)
            ]
        sure = self._outcome(self._worst_readings(self._missed), self._missed)
        return Ruling(
            players=players,
            verdict=verdicts[0] if decided else Verdict.UNDECIDED,
            between=verdicts if len(verdicts) > 1 else (),
            best=self._advice(sure.best, watched or self._goals),
            other_way=self._advice(sure.other_way, watched or self._goals),
            questions=tuple(questions),
        )

    def under(self, players: int, play: PlayLevel) -> Ruling:
        """Where the goals are those of one kind of play: with how each of them stands."""
        standings = tuple(map(self._standing, self._sorted(frozenset(self._goals))))
        return replace(self.ruling(players), play=play, targets=standings)

    def _status(self, point: MeasuredPoint, check: Check) -> Status:
        return self._goals[check].status(point.figures.get(check))

    def _having(self, point: MeasuredPoint, status: Status) -> Checks:
        return self._statuses[point.label, status]

    def _miss(self, point: MeasuredPoint, check: Check) -> float:
        return miss_of(self._goals[check], point.figures.get(check))

    def _sorted(self, checks: Checks) -> tuple[Check, ...]:
        """The worst miss first."""

        def badness(check: Check) -> tuple[bool, float]:
            return self._status(self._now, check) is Status.HOLDS, -self._miss(self._now, check)

        return tuple(sorted((check for check in self._goals if check in checks), key=badness))

    def _change(self, other: MeasuredPoint, check: Check) -> Estimate | None:
        return change_of(other.figures.get(check), self._now.figures.get(check), other.same_races)

    def _moves(self, other: MeasuredPoint, check: Check) -> bool | None:
        """Whether the metric changes by enough to matter. None if the interval does not say."""
        change, matters = self._change(other, check), self._goals[check].matters
        if change is None:
            return other.figures.get(check) is not self._now.figures.get(check)
        if change.low is None or change.high is None:
            return None
        if change.low >= matters or change.high <= -matters:
            return True
        return False if -matters < change.low and change.high < matters else None

    def _seems_to_move(self, other: MeasuredPoint, check: Check) -> bool:
        if (change := self._change(other, check)) is None:
            return bool(self._moved[other.label, check])
        return abs(change.value) >= self._goals[check].matters

    def _read(self, other: MeasuredPoint, missed: Checks, gain: _Gain, harms: bool) -> _Reading:
        unclear, none = self._having(other, Status.UNCLEAR), frozenset[Check]()

        def moving(checks: Checks, if_in_doubt: bool) -> Checks:
            moved = ((check, self._moved[other.label, check]) for check in checks)
            return frozenset(check for check, moves in moved if moves or (moves is None and if_in_doubt))

        meets = missed & (self._having(other, Status.HOLDS) | (none if gain is _Gain.NONE else unclear))
        fails = (self._having(other, Status.MISSED) | (unclear if harms else none)) - missed
        return _Reading(
            other.label, other.offset, meets, moving(meets, gain is _Gain.FULL), moving(fails, harms)
        )

    def _worst_readings(self, missed: Checks) -> dict[str, _Reading]:
        return {label: self._read(other, missed, *_WAYS[0]) for label, other in self._usable.items()}

    def _outcome(self, readings: Mapping[str, _Reading], missed: Checks) -> _Outcome:
        """The rule itself."""

        def merit(it: _Reading) -> tuple[Any, ...]:
            fixed = sum(sorted(self._miss(self._now, check) for check in it.mends))
            return bool(it.breaks), self._usable[it.label].drops, -len(it.mends), -fixed, abs(it.offset)

        helpful = sorted((each for each in readings.values() if each.mends), key=merit)
        if not helpful:
            if missed.difference(*(each.meets for each in readings.values())):
                return _Outcome(Verdict.NOT_THE_LEVER if self._swept else Verdict.NEEDS_WORK)
            return _Outcome(Verdict.NEEDS_WORK if self._now.broken else Verdict.ABOUT_RIGHT)
        best = helpful[0]
        # A value on the other side that fixes something else: the targets pull both ways.
        opposed = (each for each in helpful if self._ordered and each.offset * best.offset < 0)
        other_way = next((each.label for each in opposed if each.mends - best.mends), None)
        if best.breaks or other_way:
            return _Outcome(Verdict.TRADE_OFF, best.label, other_way)
        if not self._ordered:
            return _Outcome(Verdict.CHANGE_IT, best.label)
        return _Outcome(Verdict.TOO_MANY if best.offset < 0 else Verdict.TOO_FEW, best.label)

    def _given(self, missed: Checks) -> tuple[set[_Outcome], list[Question]]:
        """All that could come out if just these targets are missed now, and the figures that decide."""
        ways = {
            label: [self._read(other, missed, *way) for way in _WAYS] for label, other in self._usable.items()
        }
        alike = [{label: each[way] for label, each in ways.items()} for way in range(len(_WAYS))]
        outcomes = {self._outcome(readings, missed) for readings in alike}
        worst, questions = self._outcome(alike[0], missed), list[Question]()
        for label, readings in ways.items():
            alone = {self._outcome(alike[0] | {label: each}, missed) for each in set(readings[1:])}
            outcomes |= alone
            if any(each[:2] != worst[:2] for each in alone):
                questions += self._open_questions(readings)
        if not questions and len({each.verdict for each in outcomes}) > 1:  # it takes two values together
            questions = [each for readings in ways.values() for each in self._open_questions(readings)]
        return outcomes, questions

    def _open_questions(self, readings: Sequence[_Reading]) -> Iterator[Question]:
        worst, best = readings[0], readings[-1]
        other = self._usable[worst.label]
        for check in self._sorted(
            best.meets - worst.meets | best.mends - worst.mends | worst.breaks - best.breaks
        ):
            if self._status(other, check) is Status.UNCLEAR:
                yield _question(other, check)
            else:
                yield Question(other.label, check, Cause.SMALL_CHANGE)

    def _possible(self) -> tuple[set[_Outcome], list[Question]]:
        kindest, harshest = self._missed, self._missed | self._unclear
        pairs = {
            check: [(kindest, kindest | {check}), (harshest - {check}, harshest)] for check in self._unclear
        }
        doubted = [
            missed for check in self._sorted(self._unclear) for pair in pairs[check] for missed in pair
        ]
        given = {missed: self._given(missed) for missed in dict.fromkeys([kindest, *doubted])}
        questions = [
            _question(self._now, check)
            for check in self._sorted(self._unclear)
            if any(given[held][0] != given[missed][0] for held, missed in pairs[check])
        ]
        questions += [question for _, each in given.values() for question in each]
        return {outcome for each, _ in given.values() for outcome in each}, list(dict.fromkeys(questions))

    def _advice(self, label: str | None, watched: Goals) -> Advice | None:
        if label is None:
            return None
        sure = shifts(watched, self._now.figures, self._usable[label].figures)
        return Advice(label=label, mends=sure.mends, breaks=sure.breaks, worsens=sure.worsens)

    def _remedy(self, check: Check) -> Remedy | None:
        """What the sweep offers for a missed target."""
        if check not in self._missed:
            return None
        offers = {
            (self._status(each, check), self._seems_to_move(each, check)) for each in self._usable.values()
        }
        if (Status.HOLDS, True) in offers:
            return Remedy.MENDED
        if (Status.HOLDS, False) in offers:
            return Remedy.SLIGHT
        if (Status.UNCLEAR, True) in offers:
            return Remedy.MAYBE
        holds_without = any(self._status(each, check) is Status.HOLDS for each in self._barred)
        return Remedy.DROPPING if holds_without else Remedy.NONE

    def _standing(self, check: Check) -> Standing:
        sound = [*([] if self._now.broken else [self._now]), *self._usable.values(), *self._barred]
        holding = (each for each in sound if self._status(each, check) is Status.HOLDS)
        return Standing(
            metric=check.metric,
            status=self._status(self._now, check),
            miss=self._miss(self._now, check),
            remedy=self._remedy(check),
            holds_at=tuple(each.label for each in sorted(holding, key=lambda each: each.offset)),
        )


def _question(point: MeasuredPoint, check: Check) -> Question:
    return Question(point.label, check, point.causes.get(check, Cause.FEW_RACES))
