"""Which steps and conditions suit each sort of card, so that the form offers no others."""

import functools
from collections.abc import Iterable, Mapping

from pitstop.plugins.cards_file import AIMED
from pitstop.plugins.idle_cards import idle_cards
from simulator.data_cards import CONDITIONS, OPERATIONS, WHO, DataCard, Step
from simulator.rules import Rules

Fields = Mapping[str, str]


def whom_for(fields: Fields, operation: str) -> list[str]:
    """List those whom a step may befall. There are none if the step does not suit this sort of card."""
    play = fields["play"]
    comes_too_late = play == "kept" and not OPERATIONS[operation].changes_points
    if comes_too_late or (operation == "cancel" and play != "in_answer"):
        return []
    if not OPERATIONS[operation].befalls_a_seat:
        return ["me"]
    is_unsuited = {
        "me": operation in ("steal", "swap_hands")
        or (operation == "free" and play in ("with_run", "on_track"))
        or (operation in ("pit", "free") and _answers_only_a_pitstop(fields)),
        "target": play not in AIMED,
        "leader": play == "kept" and operation != "score",  # since the leader has finished
    }
    return [who for who in WHO if not is_unsuited.get(who)]


def suited(fields: Fields, step: Step) -> list[Step]:
    """Return the nearest step that suits the card, if there is one."""
    whom = whom_for(fields, step.operation)
    number = step.number if step.number in OPERATIONS[step.operation].numbers else 1
    return [Step(step.operation, step.who if step.who in whom else whom[0], number)] if whom else []


def can_hold(fields: Fields, conditions: Iterable[str]) -> bool:
    """Whether these conditions can all hold at a moment when this sort of card takes effect."""
    # An answer to a new card may come at any moment, and so may a card that is laid on the track.
    play = {"in_answer": "on_rival", "on_track": "alone"}.get(fields["play"], fields["play"])
    return _can_hold("in_answer" if _answers_only_a_pitstop(fields) else play, frozenset(conditions))


@functools.cache
def _can_hold(play: str, conditions: frozenset[str]) -> bool:
    if conditions.difference(CONDITIONS) or ("target_ahead" in conditions and play not in AIMED):
        return False
    to = ("PITSTOP",) if play == "in_answer" else ()
    card = DataCard("X", 4, play, tuple(conditions), (Step("score", "me"),), to=to)
    return not idle_cards(Rules.of(variants=[card.variant("X", "")]))


def _answers_only_a_pitstop(fields: Fields) -> bool:
    return fields["play"] == "in_answer" and fields["to"] == "PITSTOP"
