"""Puts the trials of a sweep to the verdict rule, and says where more races are needed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pitstop.studies.common.bench import Bench
from pitstop.studies.common.stops import Stop
from pitstop.studies.common.trial import Trial
from pitstop.studies.common.verdict import Candidate, Case
from reports.findings.balance import Ruling, Verdict
from reports.findings.trials import Audience, Cause, Check, Play


@dataclass(frozen=True)
class Court:
    """Judges the sweep at one table size, on the races that have been played so far."""

    bench: Bench
    players: int
    stops: Sequence[Stop]
    trials: Mapping[str, Trial]  # of all the table sizes, by game
    ordered: bool

    def case(self, audience: Audience, style: str | None = None) -> Case:
        [now] = (self._candidate(stop, style) for stop in self.stops if not stop.offset)
        others = [self._candidate(stop, style) for stop in self.stops if stop.offset]
        return Case(self.bench.goals(audience), now, others, self.ordered)

    def ruling(self) -> Ruling:
        audience = self.bench.audience
        ruling = self.case(audience).ruling(self.players, self.bench.goals(Audience.BOTH))
        styled = {
            style: self.case(audience, style).ruling(self.players).verdict for style in self.bench.styles
        }
        agreeing = (ruling.verdict, Verdict.UNDECIDED)
        return replace(
            ruling, by_style={style: each for style, each in styled.items() if each not in agreeing}
        )

    def in_doubt(self) -> Iterator[tuple[Trial, Check]]:
        """What more races might settle. In a check-up every target is a finding of its own."""
        by_label = {stop.label: self.trials[stop.game] for stop in self.stops if stop.rules}
        [now] = (by_label[stop.label] for stop in self.stops if not stop.offset)
        if len(self.stops) == 1:
            yield from self.bench.unclear([now], len(self.trials))
        for question in self.case(self.bench.audience).ruling(self.players).questions:
            if question.cause in (Cause.FEW_RACES, Cause.SMALL_CHANGE):
                yield by_label[question.label], question.check
            if question.cause is Cause.SMALL_CHANGE:
                yield now, question.check

    def _candidate(self, stop: Stop, style: str | None) -> Candidate:
        if (trial := self.trials.get(stop.game)) is None:
            return Candidate(stop.label, stop.offset, {}, broken=True)
        risk = self.bench.status_risk(len(self.trials))
        goals = {Check(target.metric, play): target for target in self.bench.targets for play in Play}
        figures = {
            check: trial.in_style(check.metric, style, risk)
            if style and check.play is Play.CASUAL
            else trial.measure(check.metric, check.play, risk)
            for check in goals
        }
        disputed = frozenset(check for check, target in goals.items() if trial.disputes(target, check.play))
        return Candidate(
            stop.label, stop.offset, figures, trial.broken, disputed, bool(stop.drops), stop.barred
        )
