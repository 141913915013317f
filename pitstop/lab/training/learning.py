"""Has trainings done on the workers, from as far as the store has them."""

import functools
import struct
import zlib
from collections.abc import Sequence

from simulator.compiler.sources import source_digest
from simulator.execution.runner import Runner
from strategies.learner.training import LESSONS_A_RACE, Progress, Stage, Training
from strategies.learner.weights import SUFFIX, Weights

_LESSONS_A_STAGE = 100_000  # about a second, for the progress bar
_LESSONS_SIDE_BY_SIDE = 1_000_000  # longer, as the workers wait for each other between stages
_STAGE_HEAD = struct.Struct("<3q")  # lessons, races, and the bytes of the network


class _Course:
    """One training on its way, from as far as the store has it."""

    def __init__(self, runner: Runner, training: Training, snapshots: int) -> None:
        self._store, self._training, key = runner.store, training, training.key()
        marks = [training.lessons * place // snapshots for place in range(1, snapshots)]
        self._names = {mark: f"{key}-{mark}{SUFFIX}" for mark in marks} | {training.lessons: key + SUFFIX}
        # A stage's records are as this engine lays them out.
        self._stage_name = f"{key}-{source_digest()[:8]}.stage"
        self.weights: dict[int, Weights] = {}  # by lessons
        self.done, self._progress = 0, None
        if store := self._store:
            for mark, name in self._names.items():
                if weights := store.read(name, functools.partial(Weights.from_bytes, name=name)):
                    self.weights[mark] = weights
            stage = store.read(self._stage_name, _unpacked)
            if stage and all(mark in self.weights for mark in self._names if mark <= stage[0]):
                self.done, self._progress = stage
        runner.watcher.skip((training.lessons if self.is_over else self.done) // LESSONS_A_RACE)

    @property
    def is_over(self) -> bool:
        return len(self.weights) == len(self._names)

    def next_stage(self, most: int) -> Stage:
        self._until = min(self.done + most, *(mark for mark in self._names if mark > self.done))
        return Stage(self._training, self._progress, self._until, self.done)

    def finish_stage(self, progress: Progress) -> None:
        self.done = self._until
        if name := self._names.get(self.done):
            self.weights[self.done] = self._training.weights(progress)
        self._progress = None if self.is_over else progress
        if not self._store:
            return
        if name:
            self._store.write(name, self.weights[self.done].to_bytes())
        if self.is_over:
            self._store.remove(self._stage_name)
        else:
            self._store.write(self._stage_name, _packed(self.done, progress))


def _packed(done: int, progress: Progress) -> bytes:
    head = _STAGE_HEAD.pack(done, progress.races, len(progress.network))
    return zlib.compress(head + progress.network + progress.school, 1)  # whose checksum finds damage


def _unpacked(content: bytes) -> tuple[int, Progress]:
    content = zlib.decompress(content)
    (done, races, size), records = _STAGE_HEAD.unpack_from(content), content[_STAGE_HEAD.size :]
    return done, Progress(records[:size], records[size:], races)


def train_all(runner: Runner, trainings: Sequence[Training], snapshots: int = 1) -> list[list[Weights]]:
    """Each one's weights at so many even points, the last at its end. One that comes twice is done once."""
    wanted = {training.key(): training for training in trainings}
    courses = {key: _Course(runner, training, snapshots) for key, training in wanted.items()}
    lessons = _LESSONS_A_STAGE if len(courses) == 1 else _LESSONS_SIDE_BY_SIDE
    while going := [course for course in courses.values() if not course.is_over]:
        stages = (course.next_stage(lessons) for course in going)
        with runner.watcher.training():
            for course, progress in zip(going, runner.results(stages), strict=True):
                course.finish_stage(progress)
    return [[weights for _, weights in sorted(courses[each.key()].weights.items())] for each in trainings]
