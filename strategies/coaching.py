"""Has a coach watch a strategy: over many races, over one, or over turns that were stepped by hand."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from simulator.compiler.cache import Announce
from simulator.compiler.functions import compiled
from simulator.compiler.records import Callback, RecordView, address_of, heap_copies, overwrite
from simulator.execution.batch import Batch, Learnt
from simulator.execution.chunk import Chunk
from simulator.execution.replay import Replay, Replaying
from simulator.execution.stepping import SteppedRace, take_turn
from simulator.execution.tasks import BatchTask
from simulator.kernel import bits
from simulator.kernel.state import AGENT, RACE, VARIED_RACE
from simulator.rules import Rules
from simulator.stats.tally import Tally
from strategies.learner.coach import CLEAR_COST, COACH, JUDGEMENT, PAGE, coached_turn
from strategies.learner.flaws import Flaw


def _coached_turn_address(varied: bool, announce: Announce) -> int:
    name, race, seconds = ("varied_coach", VARIED_RACE, 30) if varied else ("coach", RACE, 17)
    code = compiled(name, coached_turn, (race, AGENT), announce, what="the review of moves", seconds=seconds)
    return code.address


class Coaches:
    """Holds all that their records point to, so it must outlive the races."""

    def __init__(self, rules: Rules, judge: Learnt, announce: Announce) -> None:
        self.judgements = np.zeros(rules.max_turns, JUDGEMENT)
        self._network, self._coaches = judge.network(), list[Any]()
        self._turn = _coached_turn_address(bool(rules.variants), announce)

    def watch(self, agent: Any) -> Any:
        """Put a coach in an agent's chair, and return its record."""
        coach = np.zeros(1, COACH)[0]
        coach["pupils_turn"], coach["pupils_network"] = agent["takes_turn"], agent["network"]
        coach["network"], coach["judgements"] = address_of(self._network), address_of(self.judgements)
        agent["takes_turn"], agent["network"] = self._turn, address_of(coach)
        self._coaches.append(coach)
        return coach


@dataclass(frozen=True)
class Notes:
    """What was seen of the first entrant. Like tallies, notes add up in any order."""

    tally: Tally
    examples: dict[str, tuple[int, int, int]]  # by flaw: how unclear it is, the race from 0, and the turn

    def __add__(self, other: "Notes") -> "Notes":
        both = sorted([*self.examples.items(), *other.examples.items()], reverse=True)
        return Notes(self.tally + other.tally, dict(both))


class _NoteTaking:
    """What the tasks that return notes have in common. A store can keep their results."""

    def __init__(self, batch: Batch, judge: Learnt, flaws: Sequence[Flaw] = ()) -> None:
        self._batch = batch
        self._judge = judge
        self._flaws = flaws  # to fix, each in races of its own
        self.races = batch.games * (1 + len(flaws))
        self.interpreted = BatchTask(batch).interpreted

    @property
    def name(self) -> str:
        fixed = [str(flaw.value) for flaw in self._flaws]
        return "-".join([self._batch.key(), self._judge.digest, *fixed]) + ".notes"

    def to_bytes(self, result: Notes) -> bytes:
        return json.dumps({"tally": result.tally.to_json(), "examples": result.examples}).encode()

    def from_bytes(self, content: bytes) -> Notes:
        stored = json.loads(content)
        examples = {flaw: tuple(place) for flaw, place in stored["examples"].items()}
        return Notes(Tally.from_json(stored["tally"]), examples)


class Watching(_NoteTaking):
    """A task: count the first entrant's flaws, and what they cost."""

    def compile(self, announce: Announce) -> None:
        self._chunk = Chunk(self._batch, rows=True)
        self._chunk.compile(announce)
        self._coaches = Coaches(self._batch.rules, self._judge, announce)

    def run(self) -> Notes:
        pages = np.zeros(-(-self._batch.games // self._batch.rules.season_length), PAGE)
        coach = self._coaches.watch(self._chunk.agents[0])
        coach["season"], coach["pages"] = address_of(self._chunk.season), address_of(pages)
        counts = _results(self._batch, self._chunk.play().rows) | {"turns": pages["turns"]}
        examples = {}
        for flaw in Flaw:
            counts[f"times.{flaw.name}"] = pages["times"][:, flaw]
            counts[f"cost.{flaw.name}"] = pages["costs"][:, flaw]
            clarity, race, turn = coach["examples"][flaw].tolist()
            if clarity:
                examples[flaw.name] = CLEAR_COST - clarity, race, turn
        return Notes(_tally_of(counts), examples)

    def stop(self) -> None:
        self._chunk.stop()


class Fixing(_NoteTaking):
    """A task: play the same deals as they are, and with the judge's move wherever one flaw would show."""

    def compile(self, announce: Announce) -> None:
        self._chunks = [Chunk(self._batch, rows=True) for _ in range(1 + len(self._flaws))]
        for chunk in self._chunks:
            chunk.compile(announce)
        self._coaches = Coaches(self._batch.rules, self._judge, announce)

    def run(self) -> Notes:
        counts = _results(self._batch, self._chunks[0].play().rows)
        for flaw, chunk in zip(self._flaws, self._chunks[1:], strict=True):
            self._coaches.watch(chunk.agents[0])["fixes"] = bits.kind_set(flaw)
            counts[f"wins.{flaw.name}"] = _results(self._batch, chunk.play().rows)["wins"]
        return Notes(_tally_of(counts), {})

    def stop(self) -> None:
        for chunk in self._chunks:
            chunk.stop()


def _results(batch: Batch, rows: Any) -> dict[str, Any]:
    """Season by season."""
    by_race = {
        "races": np.ones(len(rows), bool),
        "finished": rows["winning_seat"] >= 0,
        "wins": rows["winning_seat"] == rows["seats"][:, 0],
    }
    starts = np.arange(0, len(rows), batch.rules.season_length)
    return {name: np.add.reduceat(flags, starts, dtype=np.int64) for name, flags in by_race.items()}


def _tally_of(counts: dict[str, Any]) -> Tally:
    seasons = np.column_stack(list(counts.values()))
    sums, products = seasons.sum(axis=0).astype(object), (seasons.T @ seasons).astype(object)
    return Tally(list(counts), len(seasons), sums, products, Counter(), [], Counter())


class Judging:
    """A task: replay a race, with a JUDGEMENT of each turn."""

    def __init__(
        self, batch: Batch, race_number: int, judge: Learnt, box: Sequence[int] | None = None
    ) -> None:
        self._batch, self._number, self._judge, self._box = batch, race_number, judge, box
        self.races, self.interpreted = 0, BatchTask(batch).interpreted

    def compile(self, announce: Announce) -> None:
        self._replaying = Replaying(self._batch, self._number, self._box)
        self._replaying.compile(announce)
        self._coaches = Coaches(self._batch.rules, self._judge, announce)

    def run(self) -> tuple[Replay, Any]:
        for agent in self._replaying.chunk.agents:
            self._coaches.watch(agent)
        replay = self._replaying.run()
        return replay, self._coaches.judgements[: len(replay.turns)]

    def stop(self) -> None:
        self._replaying.stop()


def judge_steps(stepped: SteppedRace, turns: Iterable[int], judge: Learnt, announce: Announce) -> Any:
    """A JUDGEMENT of each of these turns, from 0. The pupil is one who repeats what was played."""

    def repeat(race: RecordView, _: RecordView) -> None:
        overwrite(race, stepped.positions[race.turn - 1][1])

    coaches, pupil = (
        Coaches(stepped.rules, judge, announce),
        Callback(repeat, stepped.race.record.dtype, AGENT),
    )
    agent, places = np.zeros(1, AGENT)[0], list(turns)
    agent["takes_turn"] = pupil.address
    coaches.watch(agent)
    for place in places:
        with stepped.explaining():
            take_turn(heap_copies(stepped.positions[place][0], 1)[0], agent)
    return coaches.judgements[places]
