"""A race or a season, stepped from Python by the same referee that plays a batch."""

import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

import cloudpickle
import numpy as np

from simulator.compiler.cache import Announce
from simulator.compiler.expose import unwrap
from simulator.compiler.functions import natively
from simulator.compiler.jit import inlined
from simulator.compiler.records import RecordView, call_at, fill, heap_copies
from simulator.errors import StrategyError
from simulator.execution.batch import Entrant
from simulator.execution.kernel_state import KernelState
from simulator.execution.replay import effects_in, told
from simulator.kernel import legality, log, rng, seasons
from simulator.kernel.referee import IllegalMove
from simulator.kernel.state import AGENT, ARRANGED, DRAWING, FROM_PILE, NOBODY, Agent, Race
from simulator.rules import MOST_PLAYERS, Rules
from simulator.strategy import steps
from simulator.strategy.moves import DRAW, TAKE, Move, latest_move
from simulator.strategy.turn import look
from simulator.strategy.view import View
from simulator.turns import Effect, Turn

_write = natively(log.write)
_open_season, _take_seats = natively(seasons.open_season), natively(seasons.take_seats)
_next_dealer = natively(seasons.next_dealer)


@natively
@inlined
def take_turn(race: Race, agent: Agent) -> None:
    call_at(agent.takes_turn, (race, agent))


class SteppedRace:
    """Race `number` of a seed, from 0. Each step is made on a copy, which is kept only if all goes well."""

    def __init__(
        self,
        rules: Rules,
        seed: int,
        number: int,
        standings: Sequence[int],
        announce: Announce,
        box: Sequence[int] | None = None,
    ) -> None:
        self.rules, self._seed, self._number, self._announce = rules, seed, number, announce
        self._set_up()
        self.race = RecordView(self._state.race)
        self.race.record["standings"][: len(standings)] = standings
        self.race.races_run = number % rules.season_length
        self.race.shuffle = rng.stream(rng.key_for(seed, "cards"), number)
        self.turns: tuple[Turn, ...] = ()
        self.positions: tuple[tuple[RecordView, RecordView], ...] = ()  # before and after each turn
        self.over = False
        self.memories: dict[int, Any] = {}  # by seat: what its strategy brings from earlier races
        self.notes: dict[tuple[int, str], tuple[int, Any]] = {}  # by seat and strategy: random state, memory
        with self._on_a_copy() as race:
            race.stacked = ARRANGED if box else 0
            steps.deal(race, np.array(box, np.int8) if box else self._state.box)
        self._opening = self.race  # of the turn in progress

    def _set_up(self) -> None:
        """Make all that holds an address, and so is good in this process only."""
        self._state = KernelState(self.rules)
        self._state.attach_variants(self._announce)
        self._agents: dict[str, RecordView] = {}  # by strategy, before it has played

    def copy(self) -> "SteppedRace":
        """Steps replace what they change, so the two may share all that they have."""
        other = object.__new__(SteppedRace)
        other.restore(self)
        return other

    def restore(self, earlier: "SteppedRace") -> None:
        vars(self).update(vars(earlier))

    def __deepcopy__(self, memo: Any) -> "SteppedRace":
        return self.copy()

    def __getstate__(self) -> bytes:
        races = [self.race, self._opening, *chain.from_iterable(self.positions)]
        local = ("_state", "_agents", "race", "_opening", "positions")
        plain = {name: value for name, value in vars(self).items() if name not in local}
        return cloudpickle.dumps((plain, [race.record.tobytes() for race in races]))  # variants go by value

    def __setstate__(self, state: bytes) -> None:
        plain, contents = pickle.loads(state)
        vars(self).update(plain)
        self._set_up()
        races = heap_copies(RecordView(self._state.race), len(contents))
        for race, content in zip(races, contents, strict=True):
            fill(race.record, content)
            race.rules = self._state.race["rules"]
        self.race, self._opening, *others = races
        self.positions = tuple(zip(others[::2], others[1::2], strict=True))

    def view(self) -> View:
        return look(self.race)

    def effects_so_far(self) -> tuple[Effect, ...]:
        """What variants have done in this turn, hidden cards and all."""
        return effects_in(self.race.latest, self.rules)

    def make(self, move: Move) -> None:
        source, action = unwrap(move)
        with self._on_a_copy() as race:
            if broken := steps.broken_rule(race, source, action):
                raise IllegalMove(f"You cannot {move}: {legality.RULES_BROKEN[broken]}.")
            steps.make(race, source, action)
            if not source:
                steps.refill(race)
                self._close_turn(race)

    def let(self, entrant: Entrant) -> None:
        """Have a strategy play the rest of the turn."""
        key, agent = self._agent_for(entrant)
        with self._on_a_copy(entrant) as race:
            take_turn(race, agent)
            self._close_turn(race)
        self.notes = self.notes | {key: (agent.random_state, agent.memory)}

    def choice_of(self, entrant: Entrant) -> Move:
        """The one move that a strategy would make next."""
        other = self.copy()
        with other._on_a_copy(entrant) as race:
            take_turn(race, other._agent_for(entrant)[1])
        if self.race.phase != DRAWING:
            return latest_move(race, race.seat)
        return TAKE if race.latest.source == FROM_PILE else DRAW

    def _agent_for(self, entrant: Entrant) -> tuple[tuple[int, str], RecordView]:
        seat, strategy = key = self.race.seat, repr(entrant.identity())
        if strategy not in self._agents:
            self._agents[strategy] = RecordView(self._state.agent_for(entrant, self._announce))
        [agent] = heap_copies(self._agents[strategy], 1)
        first = rng.stream(rng.key_for(self._seed, "dice"), self._number * MOST_PLAYERS + seat)
        agent.random_state, agent.memory = self.notes.get(key, (first, self.memories.get(seat, 0)))
        return key, agent

    def _close_turn(self, race: RecordView) -> None:
        entry = np.zeros(1, log.TURN)[0]
        _write(entry, race)
        [after] = heap_copies(race, 1)
        over = not steps.next_turn(race)
        if over:
            steps.score(race)
            _write(entry, race)  # again, with what happened at the flag
        self.turns, self.over = (*self.turns, told(entry, self.rules)), over
        self.positions, self._opening = (*self.positions, (self._opening, after)), race

    @contextmanager
    def _on_a_copy(self, mover: Entrant | None = None) -> Iterator[Any]:
        if self.over:
            raise IllegalMove("The race is over.")
        [race] = heap_copies(self.race, 1)
        with self.explaining(mover):
            yield race
        self.race = race

    @contextmanager
    def explaining(self, mover: Entrant | None = None) -> Iterator[None]:
        """Lay an error at the door of the variant that raised it, or else of the mover."""
        try:
            yield
        except Exception as error:
            if fault := self._state.explain(error, mover):
                raise StrategyError(fault) from error
            raise


def stepped_season(
    rules: Rules, seed: int, announce: Announce, box: Sequence[int] | None = None
) -> Iterator[tuple[list[int], SteppedRace]]:
    """A seed's first season: each race, with the entrant in each seat. Play one out to get the next.

    A box is for the first race, which the first entrant then opens.
    """
    setup, agents = KernelState(rules), np.zeros(rules.players, AGENT)
    season = setup.season(seed)
    luck, dealer = _open_season(season, agents), NOBODY
    if box:
        dealer = (season["chairs"].tolist().index(0) - 1) % rules.players
    for number in range(rules.season_length):
        season["race_number"] = number
        luck, dealer = _take_seats(setup.race, season, agents, luck, dealer)
        seated = season["seated"][: rules.players].tolist()
        stepped = SteppedRace(rules, seed, number, setup.race["standings"], announce, None if number else box)
        stepped.memories = dict(enumerate(agents["memory"][seated]))
        yield seated, stepped
        season["counters"]["points"][seated] += stepped.race.points[: rules.players]
        for (seat, _), (_, memory) in stepped.notes.items():
            agents["memory"][seated[seat]] = memory
        dealer = _next_dealer(stepped.race, dealer)
