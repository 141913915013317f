"""Deals one player a card on purpose, and a blank in its place in the very same races."""

import io
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from pitstop.plugins.strategies import NamedStrategy
from simulator.cards import NO_CARD
from simulator.compiler.cache import Announce
from simulator.execution.batch import Batch, ExtraCard, Routine
from simulator.execution.runner import Runner
from simulator.execution.tasks import BatchTask
from simulator.rules import Rules
from simulator.stats import estimates
from simulator.stats.estimates import RISK, Estimate, Ratio
from simulator.variants import STAND_IN_BLANK

_GROUPS = 200  # of seasons. How the groups differ gives the intervals, so no race need be kept
_MOST_RACES_IN_A_TASK = 20_000
_SUMS = np.dtype([(name, float) for name in ("races", "wins", "points", "lead", "could_play", "played")])


class ExtraDeal(NamedTuple):
    cards: tuple[int, ...]  # each in as many races: the laps are rated together
    within: int = 0  # see ExtraCard
    at_once: tuple[int, ...] = ()  # kinds that the holder plays at the first chance


@dataclass(eq=False)
class Dealing:
    """Its races come in looks, each of which doubles them. Only the deals that are in doubt go on."""

    runner: Runner
    rules: Rules  # with the stand-in blank
    player: NamedStrategy  # in every seat
    seed: int
    races: Sequence[int]  # in all, after each look
    is_learnt: bool  # or else its figures could be anything, and have no intervals
    _looks: dict[ExtraDeal, list[Any]] = field(default_factory=dict)  # sums, by group of seasons

    def blank_for(self, deal: ExtraDeal) -> ExtraDeal:
        """A card that acts when drawn is replaced at once. A blank that was so would be no card at all."""
        if (kind := self.rules.new_cards().get(deal.cards[0])) and kind.play == "when_drawn":
            return ExtraDeal((NO_CARD,))
        return deal._replace(cards=(self.rules.card_names().index(STAND_IN_BLANK),))

    def looks(self, deal: ExtraDeal) -> int:
        return len(self._looks.get(deal, ()))

    def races_of(self, deal: ExtraDeal) -> int:
        return int(self._sums(deal)["races"].sum())

    def may_go_on(self, deal: ExtraDeal) -> bool:
        return self.looks(deal) < len(self.races)

    def look_again(self, deals: Iterable[ExtraDeal]) -> None:
        """Play the next look of each deal, and as many of its blank."""
        looks = {deal: self.looks(deal) + 1 for deal in deals}
        missing = dict.fromkeys(
            (dealt, look)
            for deal, count in looks.items()
            for dealt in (deal, self.blank_for(deal))
            for look in range(self.looks(dealt), count)
        )
        parts = [(key, batch) for key in missing for batch in self.batches(*key)]
        results = self.runner.kept_results([_SumsTask(batch) for _, batch in parts])
        sums = {key: np.zeros(_GROUPS, _SUMS) for key in missing}
        for (key, _), part in zip(parts, results, strict=True):
            sums[key] = _total([sums[key], part])
        for (deal, _), look in sums.items():
            self._looks.setdefault(deal, []).append(look)

    def batches(self, deal: ExtraDeal, look: int) -> Iterator[Batch]:
        rules = self.rules
        season = rules.season_length
        ends = [0, *(max(math.ceil(races / season), 2) for races in self.races)]
        first = ends[look]
        seasons = ends[look + 1] - first
        parts = len(deal.cards) * math.ceil(seasons * season / len(deal.cards) / _MOST_RACES_IN_A_TASK)
        cuts = [season * (first + seasons * part // max(parts, 1)) for part in range(parts + 1)]
        entrant = self.player.entrant(rules)
        holder = replace(entrant, routine=Routine(deal.at_once)) if deal.at_once else entrant
        line_up = (holder, *[entrant] * (rules.players - 1))
        for (start, end), card in zip(itertools.pairwise(cuts), itertools.cycle(deal.cards)):
            extra = None if card == NO_CARD else ExtraCard(card, deal.within)
            if end > start:
                yield Batch(rules, line_up, self.seed, end - start, start, extra=extra)

    def gain(self, deal: ExtraDeal, figure: str, over: ExtraDeal | None = None) -> Estimate:
        """What it adds to the holder's "wins", "points" or "lead" in a race: by default, over a blank."""
        over = over or self.blank_for(deal)
        looks = min(self.looks(deal), self.looks(over))
        with_it = self._sums(deal, looks)
        without = self._sums(over, looks)
        gain = self._estimate(with_it[figure] - without[figure], with_it["races"], estimates.mean)
        assert gain is not None  # races were played
        return gain

    def share(self, deal: ExtraDeal, figure: str, of: str = "races") -> Estimate | None:
        sums = self._sums(deal)
        if not (share := self._estimate(sums[figure], sums[of], estimates.rate)):
            return None
        return Estimate(share.value, share.low and max(share.low, 0.0), share.high and min(share.high, 1.0))

    def _sums(self, deal: ExtraDeal, looks: int | None = None) -> Any:
        return _total(self._looks[deal][:looks])

    def _estimate(self, over: Any, under: Any, interval: Any) -> Estimate | None:
        if not (trials := under.sum()):
            return None
        value = float(over.sum() / trials)
        groups = int(np.count_nonzero(under))
        if not self.is_learnt:
            return Estimate(value, None, None)
        variance = ((over - value * under) ** 2).sum() * groups / max(groups - 1, 1) / trials**2
        risk = RISK / len(self.races)  # each look gives chance another try
        return interval(Ratio(value, float(variance), int(trials), groups), risk)


def _total(parts: Sequence[Any]) -> Any:
    return np.sum([part.view(float) for part in parts], axis=0).view(_SUMS)


class _SumsTask:
    """Plays a batch, and sums the holder's figures by group."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._task = BatchTask(batch, rows=True)
        self.name = f"{batch.key()}.npy"
        self.races = batch.games
        self.interpreted = self._task.interpreted

    def compile(self, announce: Announce) -> None:
        self._task.compile(announce)

    def run(self) -> Any:
        return _of_rows(self._batch, self._task.run().rows)

    def stop(self) -> None:
        self._task.stop()

    def to_bytes(self, result: Any) -> bytes:
        content = io.BytesIO()
        np.save(content, result)
        return content.getvalue()

    def from_bytes(self, content: bytes) -> Any:
        return np.load(io.BytesIO(content)).view(_SUMS).reshape(_GROUPS)


def _of_rows(batch: Batch, rows: Any) -> Any:
    points = rows["points"][:, : batch.rules.players]
    figures = {
        "races": None,
        "wins": rows["winning_seat"] == rows["seats"][:, 0],
        "points": points[:, 0],
        "lead": points[:, 0] - points[:, 1:].mean(axis=1),
        "could_play": rows["could_play"],
        "played": rows["played"],
    }
    groups = (batch.first + np.arange(batch.games)) // batch.rules.season_length % _GROUPS
    sums = np.zeros(_GROUPS, _SUMS)
    for name, values in figures.items():
        sums[name] = np.bincount(groups, values, _GROUPS)
    return sums
