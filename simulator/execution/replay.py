"""One race of a batch, turn by turn, as the kernel logged it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from simulator.cards import EXIT, FINISH, NO_CARD
from simulator.compiler.cache import Announce
from simulator.compiler.functions import natively
from simulator.compiler.records import RecordView, heap_copies, snapshot
from simulator.errors import StrategyError
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.execution.tasks import BatchTask
from simulator.kernel import bits, runs
from simulator.kernel.state import ARRANGED, EFFECTS, FROM_PILE, FROM_STOCK, NOBODY, WITH_AN_AMOUNT
from simulator.rules import Rules
from simulator.turns import Blockage, Effect, Fault, Names, Turn

_SOURCES = {FROM_STOCK: "stock", FROM_PILE: "discard"}


@dataclass(frozen=True)
class Replay:
    """All by seat."""

    entrants: tuple[int, ...]
    strategies: tuple[str, ...]
    standings: tuple[int, ...]
    hands: tuple[Names, ...]
    upcard: str
    turns: tuple[Turn, ...]
    winner: int | None
    dead_heat: bool
    points: tuple[int, ...] | None
    fault: Fault | None
    blockages: tuple[Blockage, ...]  # of an unfinished race


class Replaying:
    """A task: tell race `race_number`, from 0. If a plug-in stops it, it is told that far, with a `fault`."""

    def __init__(self, batch: Batch, race_number: int, box: Sequence[int] | None = None) -> None:
        self._box = box  # of a chosen deal, which only a season's first race can have
        # The season so far decides the dealer, the standings and what strategies remember.
        first = race_number - race_number % batch.rules.season_length
        self._batch, self._number = replace(batch, first=first, games=race_number - first + 1), race_number
        self.races, self.interpreted = 0, BatchTask(batch).interpreted

    def compile(self, announce: Announce) -> None:
        self.chunk = Chunk(self._batch, log=True)
        if self._box:
            self.chunk.season["box"][: len(self._box)], self.chunk.race["stacked"] = self._box, ARRANGED
        self.chunk.compile(announce)

    def stop(self) -> None:
        self.chunk.stop()

    def run(self) -> Replay:
        chunk, race, rules, fault = self.chunk, RecordView(self.chunk.race), self._batch.rules, None
        try:
            chunk.play()
        except StrategyError as error:
            if chunk.season["race_number"] != self._number:
                raise
            hand = bits.cards_of(race.hands[race.seat], race.new_hands[race.seat])
            fault = Fault(str(error), race.seat + 1, _names(rules, hand))

        seats, is_whole = range(rules.players), not (fault or chunk.season["stop"])
        seated = chunk.season["seated"][: rules.players].tolist()
        return Replay(
            entrants=tuple(entrant + 1 for entrant in seated),
            strategies=tuple(self._batch.entrants[entrant].label for entrant in seated),
            standings=tuple(race.standings[: rules.players]),
            hands=tuple(
                _names(rules, bits.cards_of(race.opening[seat], race.new_opening[seat])) for seat in seats
            ),
            upcard=rules.card_names()[race.upcard],
            turns=tuple(told(turn, rules) for turn in chunk.ledger.log[: race.turn - (not is_whole)]),
            winner=None if fault or race.winner == NOBODY else race.winner + 1,
            dead_heat=bits.headcount(race.finished) > 1,
            points=None if fault else tuple(race.points[: rules.players]),
            fault=fault,
            blockages=blockages(race, rules) if is_whole and race.winner == NOBODY else (),
        )


def replay(batch: Batch, race_number: int, announce: Announce = lambda *_: None) -> Replay:
    """The same on this thread, where Ctrl-C must wait for it."""
    task = Replaying(batch, race_number)
    task.compile(announce)
    return task.run()


def _names(rules: Rules, cards: Sequence[int]) -> Names:
    names = rules.card_names()
    return tuple(names[card] for card in cards)


def _seats(seats: int) -> tuple[int, ...]:
    return tuple(seat + 1 for seat in bits.seats_in(seats))


def effects_in(latest: RecordView, rules: Rules) -> tuple[Effect, ...]:
    return tuple(
        effect_of(entry, rules, place < latest.early_effects)
        for place, entry in enumerate(latest.effects[: latest.effect_count])
    )


def effect_of(entry: Sequence[int], rules: Rules, before_draw: bool) -> Effect:
    effect, seat, card, number = entry
    operation, name = EFFECTS[effect], None if card == NO_CARD else rules.card_names()[card]
    if operation in WITH_AN_AMOUNT:
        return Effect(operation, seat + 1, name, before_draw, amount=number)
    return Effect(operation, seat + 1, name, before_draw, other_seat=number or None)


def told(entry: Any, rules: Rules) -> Turn:
    """An entry of the log, in card names."""
    turn, names, kinds = snapshot(entry), rules.card_names(), rules.new_cards()
    latest, source = turn.told, _SOURCES.get(turn.told.source)
    cards = bits.cards_of(turn.laid, turn.new_laid)
    played = next((card for card in cards if card in kinds and kinds[card].play != "on_track"), None)
    on_track = bits.cards_in(latest.run, latest.run_marks) if cards else []
    exits = [EXIT] * (cards.count(EXIT) - on_track.count(EXIT))
    return Turn(
        seat=turn.seat + 1,
        drew=names[latest.drew] if source else None,
        source=source,
        laid=_names(rules, exits + on_track),
        pitted=_seats(turn.pits),
        discarded=_names(rules, bits.cards_in(turn.order, turn.marks)),
        refill=_names(rules, bits.cards_in(latest.refill, latest.refill_marks)),
        played=None if played is None else names[played],
        played_on=None
        if played is None
        else 1 + (turn.target if kinds[played].play == "on_rival" else turn.seat),
        effects=effects_in(latest, rules),
        hand=_names(rules, bits.cards_of(turn.hand, turn.new_hand)),
        track=turn.progress[turn.seat],
        in_pit=bool(bits.includes(turn.pitted, turn.seat)),
        tracks=tuple(turn.progress[: rules.players]),
        seats_in_pit=_seats(turn.pitted),
    )


# ---- Why nobody has won: for each seat, where the cards that it needs have got to

_fitting = natively(runs.fitting)
_STUCK = 10  # turns in the pit, after which no variant is likely to end the stay


def blockages(race: Any, rules: Rules) -> tuple[Blockage, ...]:
    return tuple(_blockage(race, rules, seat) for seat in range(rules.players))


def _blockage(race: Any, rules: Rules, seat: int) -> Blockage:
    names, needs = rules.card_names(), _needs(race, rules, seat)
    hands = [bits.cards_of(race.hands[each], race.new_hands[each]) for each in range(rules.players)]
    within_reach = Counter([*hands[seat], *race.stock[: race.stock_size], *race.pile[: race.pile_size]])
    for fitting in needs:
        usable = next((card for card in fitting if within_reach[card]), None)
        if usable is None:
            due = fitting[0]
            holders = tuple(each + 1 for each, hand in enumerate(hands) if due in hand)
            cause = "held" if holders else "laid" if rules.in_play()[due] else "absent"
            return Blockage(seat + 1, names[due], cause, holders)
        within_reach[usable] -= 1
    held = next((card for card in needs[0] if card in hands[seat]), None)
    if held is None:
        return Blockage(seat + 1, names[needs[0][0]], "undrawn")
    return Blockage(seat + 1, names[held], "unplayed")


def _needs(race: Any, rules: Rules, seat: int) -> list[list[int]]:
    """For each card that a seat has yet to lay: that kind, and then those that may stand for it."""
    [world], kinds = heap_copies(race, 1), range(len(rules.card_names()))
    world.seat, every_kind = seat, sum(map(bits.kind_set, kinds))
    stuck = bits.includes(race.pitted, seat) and (not rules.variants or race.turns_in_pit[seat] >= _STUCK)
    needs = [[EXIT]] if stuck else []
    for progress in range(race.progress[seat], rules.laps + 2):
        due, fit = progress if progress <= rules.laps else FINISH, _fitting(world, every_kind, progress)
        needs.append([due, *(card for card in kinds if card != due and bits.includes(fit, card))])
    return needs
