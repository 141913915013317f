"""A training: a pure function of its rules, rivals, first weights and seed, done in stages on any worker."""

import struct
import sys
import zlib
from dataclasses import dataclass, replace
from hashlib import shake_256
from itertools import chain
from typing import Any

import numpy as np

from simulator.cards import KINDS
from simulator.compiler.cache import Announce
from simulator.compiler.functions import compiled
from simulator.compiler.records import address_of, aligned, fill, passing_errors_on
from simulator.compiler.sources import source_digest
from simulator.errors import StrategyError
from simulator.execution.batch import BEHAVIOUR, Entrant, Routine, key_for
from simulator.execution.kernel_state import KernelState
from simulator.kernel import rng
from simulator.kernel.state import AGENT, SHUFFLED
from simulator.rules import MOST_PLAYERS, Rules
from strategies.learner import layout, lessons
from strategies.learner.weights import Weights

Rivals = tuple[Entrant | None, ...]  # the other chairs of a table; None is one more of the learner
LESSONS_A_RACE = 2  # take about as long as one race of masters, for progress bars
_LESSONS_A_CALL = 10_000  # about a tenth of a second
# Under variants it must also learn what new positions are worth, and that is in the error that moves share.
SHARED_ERROR_REMOVED = 0.9
_SHARED_ERROR_REMOVED_IF_VARIED = 0.5
_HEAD = struct.Struct("<2q")  # of a stage's file: the races, and the bytes of the network


@dataclass(frozen=True)
class Progress:
    """All that one stage of a training hands to the next."""

    network: bytes
    school: bytes
    races: int


@dataclass(frozen=True)
class Training:
    rules: Rules
    learner: Entrant  # master, with the weights to start from if any
    pool: tuple[Rivals, ...]  # each has a season in turn
    lessons: int
    pace: float
    seed: int
    routines: tuple[Routine, ...] = ()  # in the first half, one seat follows one in every other season

    @property
    def titles(self) -> bool:
        return self.learner.parameters.get("titles", False)

    def key(self) -> str:
        """A digest of all that decides the weights."""
        pool = [[rival and rival.identity() for rival in rivals] for rivals in self.pool]
        facts = [BEHAVIOUR, self.rules.as_played(), self.learner.identity(), pool, self.lessons, self.pace]
        facts += [layout.ROWS, self.routines] if self.rules.variants else []
        return key_for([*facts, self.seed], self.rules, filter(None, chain(*self.pool)))

    def weights(self, progress: Progress) -> Weights:
        """The weights as they stand. A row that no race has picked holds only noise, and is cleared."""
        network = np.frombuffer(progress.network, layout.NETWORK).copy()[0]
        school = np.frombuffer(progress.school, lessons.SCHOOL)[0]
        start = self.learner.network
        if start is None:
            network["rows"][school["uses"] == 0] = 0
        about = {
            "by": "titles" if self.titles else "wins",
            "rules": self.rules.as_dict(),
            "variants": [variant.spec for variant in self.rules.variants],
            "behaviours": {variant.name: variant.behaviour for variant in self.rules.variants},
            "python": sys.implementation.cache_tag,  # whose bytecode is in those of Python variants
            "new_cards": list(self.rules.card_names()[KINDS:]),
            "lessons": int(school["done"]) + (start.about["lessons"] if isinstance(start, Weights) else 0),
        }
        return Weights.of(network, about)


def _untrained(seed: int) -> Any:
    """From a hash, since numpy does not promise its generators' numbers from version to version."""
    network = aligned(layout.NETWORK)
    spreads = {"rows": 0.1, "second": 0.25, "direct": 0.2, "biases": 0.0, "outputs": 0.4}
    for name, spread in spreads.items():
        noise = np.frombuffer(shake_256(f"{seed}/{name}".encode()).digest(network[name].size), np.int8)
        network[name] = noise.reshape(network[name].shape) * np.float32(spread / 128)
    return network


class Stage:
    """A task: go on with a training until so many of its lessons are done. How it is cut changes nothing."""

    def __init__(self, training: Training, progress: Progress | None, until: int, since: int = 0) -> None:
        self._training, self._progress, self._until = training, progress, until
        self.races = (until - since) // LESSONS_A_RACE
        rivals = [rival for rivals in training.pool for rival in rivals if rival]
        self.interpreted = any(each.interpreted for each in rivals) or any(
            each.interpreted for each in training.rules.variants
        )

    def compile(self, announce: Announce) -> None:
        training, progress = self._training, self._progress
        self._state = setup = KernelState(training.rules)
        setup.attach_variants(announce)
        setup.race["stacked"] = SHUFFLED
        self._season = season = setup.season(training.seed)
        self.school = school = np.zeros(1, lessons.SCHOOL)[0]
        start = training.learner.network
        self.network = start.network() if start else _untrained(training.seed)
        if progress:
            fill(self.network, progress.network)
            fill(school, progress.school)
            season["race_number"] = progress.races
        else:
            school["titles"], school["pace"], school["planned"] = (
                training.titles,
                training.pace,
                training.lessons,
            )
            school["luck"] = rng.key_for(training.seed, "lessons")
            school["shared_error_removed"] = (
                _SHARED_ERROR_REMOVED_IF_VARIED if training.rules.has_new_play else SHARED_ERROR_REMOVED
            )
        school["network"] = address_of(self.network)

        def table(routine: Routine | None, rivals: Rivals) -> Any:
            agents = np.zeros(training.rules.players, AGENT)
            for chair, entrant in enumerate((None, *rivals)):
                myself = replace(training.learner, network=None, routine=None if chair else routine)
                agents[chair] = setup.agent_for(entrant or myself, announce)
                if not entrant:
                    agents[chair]["network"] = school["network"]
            return agents

        self._pool = np.stack([table(None, rivals) for rivals in training.pool])
        exploring = [
            table(each, rivals)
            for routine in training.routines
            for each in (routine, None)
            for rivals in training.pool
        ]
        self._exploring_pool = np.stack(exploring) if exploring else self._pool
        self._lessons = np.zeros(MOST_PLAYERS, lessons.LESSON)
        records = (school, setup.race, season, self._pool, self._lessons)
        self._study = _compiled_study(records, bool(training.rules.variants), announce)

    def run(self) -> Progress:
        self.study(self._until)
        return self.progress()

    def progress(self) -> Progress:
        school = self.school.copy()
        school["network"] = 0  # an address means nothing in another process
        return Progress(self.network.tobytes(), school.tobytes(), int(self._season["race_number"]))

    def study(self, lessons: int) -> None:
        school, season = self.school, self._season
        try:
            with passing_errors_on():
                while school["done"] < lessons and not season["stop"]:
                    pool, until = self._pool, min(lessons, int(school["done"]) + _LESSONS_A_CALL)
                    if school["done"] < (explores := self._training.lessons // 2):
                        pool, until = self._exploring_pool, min(until, explores)
                    self._study(school, self._state.race, season, pool, self._lessons, until)
        except Exception as error:
            raise self._fault(error) from None

    def stop(self) -> None:
        self._season["stop"] = True

    @property
    def name(self) -> str:
        """Its records are kept as this engine lays them out."""
        return f"{self._training.key()}-{self._until}-{source_digest()[:8]}.stage"

    def to_bytes(self, result: Progress) -> bytes:
        head = _HEAD.pack(result.races, len(result.network))
        return zlib.compress(head + result.network + result.school, 1)  # whose checksum finds damage

    def from_bytes(self, content: bytes) -> Progress:
        content = zlib.decompress(content)
        races, size = _HEAD.unpack_from(content)
        records = content[_HEAD.size :]
        return Progress(records[:size], records[size:], races)

    def _fault(self, error: Exception) -> StrategyError:
        """It may have arisen in a move that was only tried, so any rival at the table could be at fault."""
        pool, rules = self._training.pool, self._training.rules
        rivals = pool[int(self._season["race_number"]) // rules.season_length % len(pool)]
        suspect = next((rival for rival in rivals if rival and not rival.built_in), self._training.learner)
        return StrategyError(
            f"{self._state.explain(error, suspect)}\n"
            "That was in training. To find a race that shows it, simulate the same table."
        )


def _compiled_study(records: tuple[Any, ...], varied: bool, announce: Announce) -> Any:
    name, seconds = ("varied_study", 30) if varied else ("study", 17)
    return compiled(name, lessons.study, (*records, 0), announce, what="the trainer", seconds=seconds).call
