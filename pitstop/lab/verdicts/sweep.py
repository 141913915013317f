"""Puts the trials of a sweep to the verdict rule, and says where more races are needed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from pitstop.lab.candidates.sweeps import SweepPoint
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.trial import Trial
from pitstop.lab.verdicts.rule import MeasuredPoint, VerdictRule
from reports.findings.trials import Audience, Cause, Check, PlayLevel
from reports.studies.balance.findings import Ruling, Verdict
from simulator.stats.metrics import STALLING

# Of the most races, once the verdict stands and only the value is in doubt.
_FOR_THE_VALUE = 1 / 4


@dataclass(frozen=True)
class PlayedSweep:
    """Judges the sweep at one table size, on the races that have been played so far."""

    design: TrialDesign
    players: int
    points: Sequence[SweepPoint]
    trials: Mapping[str, Trial]  # of all the table sizes, by game
    ordered: bool

    @property
    def _now(self) -> Trial:
        return next(self.trials[point.game] for point in self.points if not point.offset)

    @property
    def _by_label(self) -> dict[str, Trial]:
        return {point.label: self.trials[point.game] for point in self.points if point.rules}

    def rule(self, audience: Audience, style: str | None = None) -> VerdictRule:
        [now] = (self._measured(point, style) for point in self.points if not point.offset)
        others = [self._measured(point, style) for point in self.points if point.offset]
        return VerdictRule(self.design.goals(audience), now, others, self.ordered)

    def ruling(self) -> Ruling:
        audience = self.design.audience
        ruling = self.rule(audience).ruling(self.players, self.design.goals(Audience.BOTH))
        styled = {
            style: self.rule(audience, style).ruling(self.players).verdict for style in self._now.styles
        }
        agreeing = (ruling.verdict, Verdict.UNDECIDED)
        return replace(
            ruling, by_style={style: each for style, each in styled.items() if each not in agreeing}
        )

    def in_doubt(self) -> Iterator[tuple[Trial, Check]]:
        """What more races might settle. In a check-up every target is a finding of its own."""
        if len(self.points) == 1:
            yield from self.design.unclear([self._now], len(self.trials))
        ruling = self.rule(self.design.audience).ruling(self.players)
        most = self.design.effort.most_games / self.design.effort.games
        for trial, check in self._asked_about(ruling):
            growth = trial.growth.get(self.design.measures.line_up_for(check.metric, check.play), 1)
            if ruling.verdict is Verdict.UNDECIDED or growth < most * _FOR_THE_VALUE:
                yield trial, check

    def _asked_about(self, ruling: Ruling) -> Iterator[tuple[Trial, Check]]:
        for question in ruling.questions:
            if question.cause in (Cause.FEW_RACES, Cause.SMALL_CHANGE):
                yield self._by_label[question.label], question.check
            if question.cause is Cause.SMALL_CHANGE:
                yield self._now, question.check

    def offers(self) -> list[str]:
        """The labels of the values that it advises."""
        ruling = self.rule(self.design.audience).ruling(self.players)
        return [each.label for each in (ruling.best, ruling.other_way) if each]

    def to_top_up(self, offers: Collection[str]) -> Iterator[tuple[Trial, str]]:
        """The line-ups that the answer and its offers speak of, or that leave a target or a caveat open."""
        design, trials = self.design, self._by_label
        yield from product(
            [self._now, *(trials[it] for it in offers if it in trials)], design.measures.needed
        )
        yield from product([self._now], design.styles)
        for trial, check in design.unclear(list(trials.values()), len(self.trials), Audience.BOTH):
            yield trial, design.measures.line_up_for(check.metric, check.play)
        yield from (each for each in product(trials.values(), PlayLevel) if _may_stall(*each))
        if self._now.growth[PlayLevel.CASUAL] >= 1:  # until then, most doubts are of the present value
            yield from self._for_side_verdicts()

    def _for_side_verdicts(self) -> Iterator[tuple[Trial, str]]:
        """Those of each kind of play apart, and of the other casual styles."""
        design, apart = self.design, [(Audience(play), None) for play in PlayLevel]
        for audience, style in (*apart, *product([design.audience], design.styles)):
            if (ruling := self.rule(audience, style).ruling(self.players)).verdict is Verdict.UNDECIDED:
                for trial, check in self._asked_about(ruling):
                    line_up = design.measures.line_up_for(check.metric, check.play)
                    yield trial, style if style and line_up == PlayLevel.CASUAL else line_up

    def _measured(self, point: SweepPoint, style: str | None) -> MeasuredPoint:
        if (trial := self.trials.get(point.game)) is None:
            return MeasuredPoint(point.label, point.offset, {}, broken=True)
        risk = self.design.status_risk(len(self.trials))
        goals = {Check(target.metric, play): target for target in self.design.targets for play in PlayLevel}
        figures = {
            check: trial.in_style(check.metric, style, risk)
            if style and check.play is PlayLevel.CASUAL
            else trial.measure(check.metric, check.play, risk)
            for check in goals
        }
        causes = {check: trial.cause_of_doubt(target, check.play) for check, target in goals.items()}
        return MeasuredPoint(
            point.label,
            point.offset,
            figures,
            trial.broken,
            causes,
            bool(point.drops),
            point.barred,
            trial.seed == self._now.seed,
        )


def _may_stall(trial: Trial, play: PlayLevel) -> bool:
    """Whether that is too close to call."""
    _, low, high = trial.measure("unfinished_rate", play) or (None, None, None)
    return low is not None and high is not None and low <= STALLING <= high
