"""One player on its way through the doubling stages of training, and the check after each stage."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pitstop.lab.training.challenge import MOST_RACES, Challenge, routines_for, seated
from pitstop.lab.training.essentials import goal_of, rules_to_learn
from pitstop.lab.training.movement import RECENT_STAGES, trends_of
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.codec import to_data
from reports.findings.learning import Challenger, Learning
from simulator.execution.batch import OwnMetric, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.metrics import Metric, metrics_for
from simulator.values import key_of
from strategies.learner.averaging import Learnt, Leg
from strategies.learner.training import Training
from strategies.learner.weights import Weights

FIRST_STAGE = 31_250  # lessons
MOST_LESSONS = 4_000_000
_LONGEST_LEG = 125_000  # a few seconds, which is all that an interruption can cost
_FIRST_PACE = 1.5  # it falls with the root of the lessons
_PACE_WHEN_BEATEN = 0.7  # at least, since the player has something new to find
_MOST_RIVALS = 3  # of the challengers that beat it, in its next stage
_RACES_AT_FIRST = 3000  # that measure a stage. They grow with the root of the lessons
_CHALLENGE_SHARE = 6  # times those races, at most, for each challenger
_USUAL_TURNS = 40  # of a race, at most. Longer races are fewer


def stage_ends(lessons: int) -> list[int]:
    """List the lessons in all after each stage, where the last stage ends at this many."""
    ends = [lessons]
    while ends[0] >= 2 * FIRST_STAGE or len(ends) < RECENT_STAGES:
        ends.insert(0, ends[0] // 2)
    return ends


class Trainee:
    """Its stages depend only on the first player and the rules. The metrics decide where it stops."""

    def __init__(
        self,
        player: NamedStrategy,
        rules: Rules,
        metrics: Sequence[Metric] = (),
        own: tuple[OwnMetric, ...] = (),
        lessons: int | None = None,
    ) -> None:
        self._by = goal_of(player, rules)
        self._rules_asked = rules
        self._rules = rules_to_learn(rules, self._by)
        signs = {name: metrics_for([self._rules])[name] for name in _signs_of_play(self._rules)}
        self._metrics = [*(signs | {metric.name: metric for metric in metrics}).values()]
        self._own = own
        self._may_stop_early = lessons is None
        self._ends = stage_ends(lessons or MOST_LESSONS)  # of the stages to come
        self._lessons = 0
        self._learner = player  # who has the next lessons
        self._averages: list[Weights] = []  # of each leg of the stage in hand
        self._last_average: Weights | None = None  # of the stage before
        self._stages: dict[int, NamedStrategy] = {}  # the player after each stage, by its lessons
        self._turns_a_race = 0
        self._winners: list[Challenger] = []  # that beat it after the last stage
        self.outcome: Weights | None = None  # its note holds `learning` and `movement`

    def go_on_from(self, runner: Runner, stages: Mapping[int, NamedStrategy]) -> None:
        """Take some players, by their lessons, as the stages so far, and check the last."""
        self._stages = dict(stages)
        self._lessons = max(stages)
        self._learner = stages[self._lessons]
        self._ends = [2 * self._lessons, 4 * self._lessons] if self._may_stop_early else []
        self._check(runner)

    def next_leg(self) -> Leg:
        rules = self._rules
        self_play = (None,) * (rules.players - 1)
        with_winners = [(seated(winner, self._player, rules), *self_play[1:]) for winner in self._winners]
        pace = _FIRST_PACE * min(math.sqrt(FIRST_STAGE / self._ends[0]), 1)
        training = Training(
            rules=rules,
            learner=self._learner.entrant(rules),
            pool=(self_play, *with_winners),
            lessons=self._lessons_of_leg(),
            pace=max(pace, _PACE_WHEN_BEATEN) if self._winners else pace,
            seed=seed_for(self._lessons, "practice"),
            routines=routines_for(rules),
        )
        return Leg(training, is_first=not self._lessons)

    def finish_leg(self, runner: Runner, learnt: Learnt) -> None:
        self._lessons += self._lessons_of_leg()
        self._learner = replace(self._learner, weights=learnt.latest, file=None)
        self._turns_a_race = learnt.latest.about["turns_a_race"]
        self._averages.append(learnt.average)
        if self._lessons < self._ends[0]:
            return
        # The player is the average over this stage and the one before, which was half as long.
        average = Weights.mean_of(self._averages)
        weights = Weights.mean_of([self._last_average or average, average, average])
        self._stages[self._ends.pop(0)] = replace(self._learner, weights=weights)
        self._last_average = average
        self._averages = []
        if len(self._stages) >= RECENT_STAGES:
            self._check(runner)

    @property
    def _player(self) -> NamedStrategy:
        return self._stages[max(self._stages)]

    def _lessons_of_leg(self) -> int:
        left = self._ends[0] - self._lessons
        return left // math.ceil(left / _LONGEST_LEG)

    def _races_at(self, lessons: int) -> int:
        share = _USUAL_TURNS / max(self._turns_a_race, _USUAL_TURNS)
        return int(_RACES_AT_FIRST * math.sqrt(lessons / FIRST_STAGE) * share)

    def _check(self, runner: Runner) -> None:
        """Set the outcome if the player is settled, or if no stage is to come."""
        races = min(_CHALLENGE_SHARE * self._races_at(self._lessons), MOST_RACES)
        challenge = Challenge(runner, self._rules, self._by, races, seed_for(0, "challenge"))
        shares = challenge.shares(self._player)
        self._winners = [rival for rival in shares if challenge.is_beaten_by(shares[rival])][:_MOST_RIVALS]
        if self._ends and (self._winners or not self._may_stop_early):
            return
        stages = [(player, self._races_at(lessons)) for lessons, player in self._stages.items()]
        trends = trends_of(runner, stages, self._rules, self._metrics, self._own)
        if self._ends and not all(trend.holds_still for trend in trends):
            return
        moving = [trend for trend in trends if trend.is_unknown]
        if self._rules.as_played() != self._rules_asked.as_played():  # a figure may go by the scores
            trends = trends_of(runner, stages, self._rules_asked, self._metrics, self._own)
        unknown = [trend.metric for trend in moving]
        if self._winners or any(metric.name in _signs_of_play(self._rules) for metric in unknown):
            unknown = self._metrics
        movement = {trend.metric.name: trend.movement_left for trend in trends}
        movement |= {metric.name: math.inf for metric in unknown}
        best = next(iter(shares))
        learning = Learning(
            variants=tuple(variant.label for variant in self._rules_asked.variants),
            players=self._rules.players,
            by=self._by,
            lessons=self._lessons,
            settled=not unknown,
            challenger=best,
            share=shares[best],
            beaten=bool(self._winners),
            moving=moving[0].as_finding() if moving else None,
        )
        assert self._player.weights
        self.outcome = self._player.weights.noting(learning=to_data(learning), movement=movement)


def _signs_of_play(rules: Rules) -> list[str]:
    """Name the metrics that show how the game is played. While one of them moves, no figure is known."""
    played = [f"{key_of(rules.card_names()[card])}_played" for card in rules.acting_cards()]
    return ["turns_each", *played]
