"""How many races a study plays: a first look at everything, then more wherever there is doubt."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from pitstop.lab.trials.trial import Trial, play_trials
from pitstop.options.request import Request
from reports.findings.trials import Check, PlayLevel
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.stats.estimates import RISK

LOOKS = 12  # at most, under `precision`

InDoubt = Callable[[], Iterable[tuple[Trial, Check]]]


@dataclass(frozen=True)
class Effort:
    games: int  # of every line-up
    most_games: int  # of one that is in doubt
    precision: float | None = None  # if that decides when to stop

    @classmethod
    def asked_in(cls, request: Request) -> "Effort":
        given = request.given
        if "precision" in given and "most_games" in given:
            yields = "precision" if "precision" in request.inherited else "most_games"
            request.refuse_idle(yields, "precision says when to stop")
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
        return RISK / (LOOKS if self.precision else 1 + math.ceil(math.log2(self.most_games / self.games)))

    def play(self, runner: Runner, trials: Sequence[Trial], in_doubt: InDoubt) -> bool:
        """Returns False if the precision asked for was not reached."""
        if self.precision:
            return self._play_precisely(runner, trials)
        play_trials(runner, trials)
        while self.most_games > self.games and self._grow(in_doubt()):
            play_trials(runner, trials)
        return True

    def _grow(self, doubts: Iterable[tuple[Trial, Check]]) -> bool:
        """Doubles the line-ups that are in doubt. False if none of them may grow."""
        most, grown = self.most_games / self.games, set()
        for trial, check in doubts:
            line_up = trial.measures.line_up_for(check.metric, check.play)
            growth = trial.growth.get(line_up, 1)
            is_worth_it = not (trial.broken or trial.is_unsettled(check.metric, check.play))
            if growth < most and is_worth_it and (trial.seed, line_up) not in grown:
                trial.growth[line_up] = min(2 * growth, most)
                grown.add((trial.seed, line_up))  # trials that share their deals share their growth
        return bool(grown)

    def _play_precisely(self, runner: Runner, trials: Sequence[Trial]) -> bool:
        playing = [*trials]
        for look in range(LOOKS):
            for trial in playing if look else ():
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
