"""Why nobody has won: for each seat, where the cards that it needs have got to."""

from collections import Counter
from typing import Any

from simulator.cards import EXIT, FINISH
from simulator.compiler.native import natively
from simulator.compiler.records import heap_copies
from simulator.kernel import bits, runs
from simulator.rules import Rules
from simulator.turns import Blockage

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
