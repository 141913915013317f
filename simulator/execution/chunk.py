"""Hands a batch of seasons to the kernel, and reads back what it counted."""

import time
from bdb import BdbQuit
from typing import Any, NamedTuple

import numpy as np

from simulator.cards import KINDS
from simulator.compiler.cache import Announce
from simulator.compiler.records import address_of, passing_errors_on
from simulator.errors import StrategyError
from simulator.execution import build
from simulator.execution.batch import Batch
from simulator.execution.kernel_state import KernelState
from simulator.execution.measuring import Sheet
from simulator.kernel.counters import CELL, METER, ROW, Ledger, counter_names
from simulator.kernel.log import TURN
from simulator.kernel.state import AGENT
from simulator.stats.tally import Tally, histogram
from simulator.strategy.finished import as_number
from simulator.variants import MOST_POINTS


class Outcome(NamedTuple):
    tally: Tally
    rows: Any  # one ROW for each race, if they were asked for
    seconds: float
    journal: Any  # one TURN for each turn of those races, if they were asked for too


class Chunk:
    """The records and arrays for one call of the kernel."""

    def __init__(self, batch: Batch, *, rows: bool = False, log: bool = False, journal: bool = False) -> None:
        rules = batch.rules
        self.batch = batch
        self._kernel: Any = None
        self._state = KernelState(rules)
        self.race, self.agents = self._state.race, np.zeros(rules.players, AGENT)

        self.season = self._state.season(batch.seed)
        self.season["first_race"], self.season["end_race"] = batch.first, batch.first + batch.games

        sheet = self._sheet = Sheet(rules, batch.metrics) if batch.detailed else None
        self.names = counter_names()
        width = len(self.names)
        most_points = MOST_POINTS * rules.season_length
        self.ledger = Ledger(
            counters=self.season.base.view(np.int64)[:width],  # the counters stand first in the table
            sums=np.zeros(width, np.int64),
            products=np.zeros((width, width), np.int64),
            lengths=np.zeros(rules.max_turns + 1, np.int64),
            totals=np.zeros((rules.players, 2 * most_points + 1), np.int64),
            lowest_total=-most_points,
            titles_after=np.zeros(rules.season_length * batch.detailed, np.int64),
            cells=sheet.cells if sheet else np.zeros(0, CELL),
            meters=sheet.meters if sheet else np.zeros(0, METER),
            log=np.zeros(rules.max_turns * (log or journal or batch.detailed), TURN),
            rows=np.zeros(batch.games * rows, ROW),
            journal=np.empty(batch.games * rules.max_turns * journal, TURN),  # only what is used takes memory
        )
        for card in rules.new_cards():
            self.race["card_names"][card - KINDS] = as_number(rules.card_names()[card])
        if extra := batch.extra:
            self.race["rules"]["in_play"][extra.card] += 1
            for name, value in (*extra._asdict().items(), ("holder", True)):
                self.race["extra"][name] = value
        if sheet and batch.sought:
            self.season["sought"] = sheet.place_of(batch.sought)
        self.race["log"] = address_of(self.ledger.log) if len(self.ledger.log) else 0

    def compile(self, announce: Announce = lambda *_: None) -> None:
        """Have the machine code ready, calling `announce` first if that will take a while."""
        self._kernel = build.kernel((self.race, self.season, self.agents, self.ledger), announce)
        self._state.attach_variants(announce)
        if self._sheet:
            self.season["counts_detail"] = self._sheet.compile(announce)
        for place, entrant in enumerate(self.batch.entrants):
            self.agents[place] = self._state.agent_for(entrant, announce)

    def play(self) -> Outcome:
        if self._kernel is None:
            self.compile()
        began = time.perf_counter()
        try:
            with passing_errors_on():
                self._kernel(self.race, self.season, self.agents, self.ledger)
        except BdbQuit:
            raise KeyboardInterrupt from None
        except Exception as error:
            raise self._fault(error) from None
        seconds = time.perf_counter() - began
        journal = self.ledger.journal[: self.season["journalled"]].copy()
        return Outcome(self._tally(), self.ledger.rows, seconds, journal)

    def stop(self) -> None:
        """Have `play`, in another thread, return at the next turn. Its outcome is then worthless."""
        self.season["stop"] = 1

    def _tally(self) -> Tally:
        ledger, rules = self.ledger, self.batch.rules
        return Tally(
            self.names,
            -(-self.batch.games // rules.season_length),
            ledger.sums.astype(object),
            ledger.products.astype(object),
            histogram(ledger.lengths),
            [histogram(totals, ledger.lowest_total) for totals in ledger.totals],
            histogram(ledger.titles_after, 1),
            self._sheet.sums() if self._sheet else {},
        )

    def _fault(self, error: Exception) -> StrategyError:
        seat, number = int(self.race["seat"]), int(self.season["race_number"])
        if self._sheet and (explained := self._sheet.explain(error)):
            message, asked_about = explained
            where = f"race {number + 1}, for seat {asked_about}" if asked_about else f"race {number + 1}"
            return StrategyError(
                f"{message}\nThat was after {where}. --debug runs a metric as ordinary Python. To see the "
                f"race:\n  {self.batch.replay_command(number)}"
            )
        entrant = self.batch.entrants[self.season["seated"][seat]]
        return StrategyError(
            f"{self._state.explain(error, entrant)}\n"
            f"That was in race {number + 1}, on turn {self.race['turn']}, in seat {seat + 1}. To see it "
            f"(with --debug, as ordinary Python):\n  {self.batch.replay_command(number)}"
        )
