"""Puts the trials of a sweep to the verdict rule, and says where more races are needed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pitstop.lab.candidates.sweeps import SweepPoint
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.trial import Trial
from pitstop.lab.verdicts.rule import MeasuredPoint, VerdictRule
from reports.findings.trials import Audience, Cause, Check, PlayLevel
from reports.studies.balance.findings import Ruling, Verdict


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

    def rule(self, audience: Audience, style: str | None = None) -> VerdictRule:
        [now] = (self._measured(point, style) for point in self.points if not point.offset)
        others = [self._measured(point, style) for point in self.points if point.offset]
        return VerdictRule(self.design.goals(audience), now, others, self.ordered)

    def ruling(self) -> Ruling:
        audience = self.design.audience
        ruling = self.rule(audience).ruling(self.players, self.design.goals(Audience.BOTH))
        styled = {
            style: self.rule(audience, style).ruling(self.players).verdict for style in self.design.styles
        }
        agreeing = (ruling.verdict, Verdict.UNDECIDED)
        return replace(
            ruling, by_style={style: each for style, each in styled.items() if each not in agreeing}
        )

    def in_doubt(self) -> Iterator[tuple[Trial, Check]]:
        """What more races might settle. In a check-up every target is a finding of its own."""
        by_label = {point.label: self.trials[point.game] for point in self.points if point.rules}
        now = self._now
        if len(self.points) == 1:
            yield from self.design.unclear([now], len(self.trials))
        for question in self.rule(self.design.audience).ruling(self.players).questions:
            if question.cause in (Cause.FEW_RACES, Cause.SMALL_CHANGE):
                yield by_label[question.label], question.check
            if question.cause is Cause.SMALL_CHANGE:
                yield now, question.check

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
