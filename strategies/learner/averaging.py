"""Training at a steady pace, whose result is the average of the weights on the way.

A bold pace soon finds a new way to play, but keeps the weights jumping about. Their average holds still.
"""

from typing import NamedTuple

from simulator.compiler.cache import Announce
from strategies.learner.training import Stage, Training
from strategies.learner.weights import Weights

_SAMPLES = 12  # of the weights, in one leg
# Of the error that moves share, at most. The rest soon teaches what positions are worth under new rules, but
# a player that kept it for good would settle on other figures than a long training gives.
_REMOVED_AT_FIRST = 0.6
_ENDLESS = 2**60  # planned lessons, so that the pace does not fall
_HEAD = 4  # bytes of a file, which give the size of its first weights


class Learnt(NamedTuple):
    latest: Weights  # to go on from. Its note holds `turns_a_race`
    average: Weights  # to play with


class Leg:
    """A task: all the lessons of a short training, which a store can keep."""

    def __init__(self, training: Training, is_first: bool) -> None:
        self._training = training
        self._is_first = is_first
        self._stage = Stage(training, None, training.lessons)
        self.races = self._stage.races
        self.interpreted = self._stage.interpreted
        self.name = f"{training.key()}-{'first' if is_first else 'later'}.leg"
        self.cost = training.lessons * (training.rules.players + training.titles)  # roughly, in proportion

    def compile(self, announce: Announce) -> None:
        self._stage.compile(announce)
        school = self._stage.school
        school["planned"] = _ENDLESS
        if self._is_first:
            school["shared_error_removed"] = min(school["shared_error_removed"], _REMOVED_AT_FIRST)

    def run(self) -> Learnt:
        samples = []
        for sample in range(1, _SAMPLES + 1):
            self._stage.study(self._training.lessons * sample // _SAMPLES)
            progress = self._stage.progress()
            samples.append(self._training.weights(progress))
        turns_a_race = int(self._stage.school["done"]) // max(progress.races, 1)
        return Learnt(samples[-1].noting(turns_a_race=turns_a_race), Weights.mean_of(samples))

    def stop(self) -> None:
        self._stage.stop()

    def to_bytes(self, result: Learnt) -> bytes:
        latest = result.latest.to_bytes()
        return len(latest).to_bytes(_HEAD) + latest + result.average.to_bytes()

    def from_bytes(self, content: bytes) -> Learnt:
        end = _HEAD + int.from_bytes(content[:_HEAD])
        latest = Weights.from_bytes(content[_HEAD:end], self.name)
        return Learnt(latest, Weights.from_bytes(content[end:], self.name))
