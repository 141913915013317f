"""How master adapts to other rules: by self-play, and under variants until challengers give up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitstop.lab.training.challenge import MOST_RACES, Challenge, routines_for, seated
from pitstop.lab.training.learning import train_all
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.learning import Challenger, Learning
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules, Scope
from simulator.variants import STAND_IN_BLANK
from strategies.learner.boxes import lacks_only_wilds
from strategies.learner.training import Training

BRIEF_LESSONS, _LONG_LESSONS = 120_000, 500_000  # for rules that it nearly knows, and for any others
BUDGET = 4  # times its lessons, for a player whose learning is not settled
_PACE, NEW_PLAY_PACE = 0.25, 1.0  # at the lower one, exploring teaches it next to nothing
_MOST_RIVALS = 3


def lessons_to_adapt(rule_sets: Sequence[Rules], titles: bool) -> int:
    """One number for all the arms of a study that adapt, so that none gains by more practice."""
    # Blanks are soon learnt, and scores are nothing to one who races to win.
    ignored = (Scope.RUNNING,) if titles else (Scope.RUNNING, Scope.SCORES)
    has_new_play = any(it.has_new_play and STAND_IN_BLANK not in it.card_names() for it in rule_sets)
    is_printed = all(replace(it, variants=()).is_printed(*ignored) for it in rule_sets)
    is_nearly_known = not titles and all(map(lacks_only_wilds, rule_sets))
    return BRIEF_LESSONS if (is_printed or is_nearly_known) and not has_new_play else _LONG_LESSONS


def adapting(learner: NamedStrategy, rules: Rules, lessons: int, seed: int) -> Training:
    self_play, pace = ((None,) * (rules.players - 1),), NEW_PLAY_PACE if rules.has_new_play else _PACE
    return Training(rules, learner.entrant(rules), self_play, lessons, pace, seed, routines_for(rules))


@dataclass
class Practice:
    """Some players at one rule set, each of which learns on luck of its own."""

    rules: Rules
    players: tuple[NamedStrategy, ...]
    seed: int
    races: int = MOST_RACES  # for each challenger
    lessons: int = 0  # that each has had
    earlier: tuple[NamedStrategy, ...] = ()  # the same, a stage ago
    winners: tuple[Challenger, ...] = ()  # that beat them at the last check
    learning: Learning | None = None  # as of that check

    def trainings(self, lessons: int) -> list[Training]:
        found, rules, stage = [], self.rules, [self.lessons] if self.lessons else []
        for number, player in enumerate(self.players):
            seed = seed_for(self.seed, "adapt", rules.for_seeds(), number, *stage)
            training, others = adapting(player, rules, lessons, seed), (None,) * (rules.players - 2)
            with_winners = [(seated(each, player, rules), *others) for each in self.winners]
            found.append(replace(training, pool=(*training.pool, *with_winners)))
        return found

    def check(self, runner: Runner) -> Learning:
        rules, by = (
            self.rules,
            "titles" if self.players[0].entrant(self.rules).parameters["titles"] else "wins",
        )
        seed = seed_for(self.seed, "challenge", rules.for_seeds(), self.lessons)
        challenge = Challenge(runner, rules, by, min(self.races, MOST_RACES), seed)
        shares, moving = challenge.shares(self.players), challenge.movement(self.earlier, self.players)
        self.winners = tuple(each for each in shares if challenge.is_beaten_by(shares[each]))[:_MOST_RIVALS]
        best = next(iter(shares))
        self.learning = Learning(
            variants=tuple(each.label for each in rules.variants),
            players=rules.players,
            by=by,
            lessons=self.lessons,
            settled=not self.winners and not moving,
            challenger=best,
            share=shares[best],
            beaten=bool(self.winners),
            moving=moving,
        )
        return self.learning


def practise(runner: Runner, stages: Sequence[tuple[Practice, int]]) -> None:
    """So many more lessons for each, side by side."""
    trainings = [each for practice, lessons in stages for each in practice.trainings(lessons)]
    weights = iter(train_all(runner, trainings))
    for practice, lessons in stages:
        practice.earlier, practice.lessons = practice.players, practice.lessons + lessons
        practice.players = tuple(replace(it, weights=next(weights)[-1], file=None) for it in practice.players)


def settle(runner: Runner, practices: Sequence[Practice], most_lessons: int) -> None:
    """Check each, and double the lessons of those that fail, for as long as the budget lasts."""
    while practices:
        failed = [each for each in practices if not each.check(runner).settled]
        practices = [each for each in failed if 2 * each.lessons <= most_lessons]
        practise(runner, [(each, each.lessons) for each in practices])


def adapt(runner: Runner, practices: Sequence[Practice], lessons: int) -> None:
    """Under variants the lessons come in two stages, to show whether the second changed anything."""
    checked = [each for each in practices if each.rules.has_new_play]
    practise(runner, [(each, lessons // 2 if each.rules.has_new_play else lessons) for each in practices])
    practise(runner, [(each, lessons - each.lessons) for each in checked])
    settle(runner, checked, BUDGET * lessons)
