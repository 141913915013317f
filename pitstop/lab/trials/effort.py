"""How many races a study plays: a first look at everything, then more wherever there is doubt."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from pitstop.lab.trials.trial import Trial, play_together, play_trials
from pitstop.options.request import Request
from reports.findings.common import Findings
from reports.findings.trials import Check, PlayLevel
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.stats.estimates import RISK

LOOKS = 12  # at most, under `precision`
_FIRST_LOOK = 1 / 16  # of a sweep's races

InDoubt = Callable[[], Iterable[tuple[Trial, Check]]]
ToTopUp = Callable[[], Iterable[tuple[Trial, str]]]  # line-ups, by name
SumUp = Callable[[], Findings]


def offer_look(runner: Runner, sum_up: SumUp | None) -> None:
    """Hand what has been found so far to whoever waits for it."""
    if sum_up and runner.watcher.wants_look():
        found = sum_up()
        runner.watcher.look(replace(found, origin=replace(found.origin, provisional=True)))


@dataclass(frozen=True)
class Effort:
    games: int  # of a line-up that the answer speaks of
    most_games: int  # of one that is in doubt
    precision: float | None = None  # if that decides when to stop
    least: float = 1.0  # the share of `games` that every line-up plays

    @classmethod
    def asked_in(cls, request: Request, is_sweep: bool = False) -> "Effort":
        """An answer speaks of only a few of a sweep's rule sets, so those start with a small look."""
        effort = cls._as_given(request)
        starts_small = is_sweep and "games" not in request.given and effort.most_games > effort.games
        return replace(effort, least=_FIRST_LOOK) if starts_small else effort

    @classmethod
    def _as_given(cls, request: Request) -> "Effort":
        given = request.given
        if "precision" in given and "most_games" in given:
            yields = "precision" if "precision" in request.inherited else "most_games"
            request.reject_unused(yields, "precision says when to stop")
        games, most = request["games"], request["most_games"]
        if "most_games" not in given:
            return cls(
                games, games if given.keys() & {"games", "precision"} else most, given.get("precision")
            )
        if most >= games:
            return cls(games, most)
        if "most_games" in request.inherited and "games" in given:
            return cls(games, games)
        if "games" in given and "games" not in request.inherited:
            with for_option("most_games"):
                raise PitstopError(
                    f"most_games is {most:,}, which is fewer than games. Raise it, or leave it out."
                )
        return cls(most, most)

    @property
    def risk(self) -> float:
        """Looking again and again gives chance more tries, so each look gets a share of the risk.

        The races double from one look to the next, so a figure has only so many sizes to be seen at.
        """
        doublings = math.ceil(math.log2(self.most_games / self.games / self.least))
        return RISK / (LOOKS if self.precision else 1 + doublings)

    def play(
        self,
        runner: Runner,
        trials: Sequence[Trial],
        in_doubt: InDoubt,
        to_top_up: ToTopUp,
        sum_up: SumUp | None,
    ) -> bool:
        """What is `to_top_up` grows to `games`, and what is `in_doubt` to `most_games`.

        Returns False if the precision asked for was not reached.
        """
        if self.precision:
            return self._play_precisely(runner, trials, sum_up)
        for trial in trials if self.least < 1 else ():
            trial.growth.update(dict.fromkeys(trial.shares(), self.least))
        # A number of races that was asked for is kept to.
        play = play_together if self.most_games > self.games else play_trials
        play(runner, trials)
        while self.most_games > self.games and self._grow(in_doubt(), to_top_up() if self.least < 1 else ()):
            offer_look(runner, sum_up)
            play(runner, trials)
        return True

    def _grow(self, doubts: Iterable[tuple[Trial, Check]], to_top_up: Iterable[tuple[Trial, str]]) -> bool:
        """Doubles these line-ups. False if none of them may grow."""
        limits = [
            (trial, trial.measures.line_up_for(check.metric, check.play), self.most_games / self.games)
            for trial, check in doubts
            if not (trial.broken or trial.is_unsettled(check.metric, check.play))
        ]
        grown = set()
        for trial, line_up, most in [*limits, *((*each, 1.0) for each in to_top_up)]:
            growth = trial.growth.get(line_up, 1)
            if growth < most and (trial.seed, line_up) not in grown:
                trial.growth[line_up] = min(2 * growth, most)
                grown.add((trial.seed, line_up))  # trials that share their deals share their growth
        return bool(grown)

    def _play_precisely(self, runner: Runner, trials: Sequence[Trial], sum_up: SumUp | None) -> bool:
        playing = [*trials]
        for look in range(LOOKS):
            if look and playing:
                offer_look(runner, sum_up)
                for trial in playing:
                    trial.games *= 2
            play_trials(runner, playing)
            # Races do not close the strong players' gap, so there is a point at which to give up on it.
            wide = {it.seed for it in playing if any(cards > 0.5 for cards in self._too_wide(it))}
            playing = [it for it in playing if it.seed in wide]
        return not any(map(self._too_wide, trials))

    def _too_wide(self, trial: Trial) -> list[float]:
        """For each margin that is wider than was asked, the cards' part of it, in multiples of that."""
        wide = []
        for name, play in product(trial.measures.targeted, () if trial.broken else PlayLevel):
            figure, unit = trial.measure(name, play, self.risk), trial.measures.metrics[name].unit
            if self.precision and figure and figure.low is not None and figure.high is not None:
                most = self.precision * (1 if unit == "%" else abs(figure.value))
                if (margin := (figure.high - figure.low) / 2) > most:
                    wide.append((margin - trial.gap(name, play)) / most if most else math.inf)
        return wide
