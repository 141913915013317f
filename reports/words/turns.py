"""A turn in table talk."""

from collections.abc import Iterable

from reports.words.phrases import listed
from simulator.turns import Effect, Turn

_EFFECTS = {
    "go_again": "goes again",
    "pit": "seat {seat} goes to the pit",
    "free": "seat {seat} leaves the pit",
    "lose_lap": "seat {seat} loses a lap ({card})",
    "steal": "steals {card} from seat {seat}",
    "draw": "seat {seat} draws {card}",
    "discard": "seat {seat}'s {card} is discarded",
    "steal out of turn": "seat {other_seat} steals {card} from seat {seat}",
    "lose_card": "seat {seat} loses {card} to the pile",
    "extra_turn": "seat {seat} is owed an extra turn",
    "skip": "seat {seat} must miss a turn",
    "skip several": "seat {seat} must miss {amount} turns",
    "miss": "seat {seat} misses a turn",
    "reverse": "play goes the other way",
    "swap_hands": "seats {other_seat} and {seat} change hands",
    "score": "seat {seat} scores {amount}",
    "answer": "seat {seat} answers with {card}",
    "cancel": "{card} is cancelled",
    "strike": "{card} strikes seat {seat}",
    "hold": "seat {seat} holds {card} at the flag",
    "more": "and more that is not shown",
}


def track_cards(laps: int) -> list[str]:
    return ["START", *(str(lap + 1) for lap in range(laps)), "FINISH"]


def place(track: int, laps: int) -> str:
    """Where a player stands who has laid so many track cards."""
    return ["-", "START", *(f"lap {lap + 1}" for lap in range(laps)), "FINISH"][track]


def action(turn: Turn) -> str:
    target = f" on seat {turn.played_on}" if turn.played_on != turn.seat else ""
    parts = {
        "pits seat": listed(map(str, turn.pitted)),
        "lays": " ".join(turn.laid),
        "plays": turn.played and turn.played + target,
        "discards": " ".join(turn.discarded),
    }
    done = ", ".join(f"{verb} {what}" for verb, what in parts.items() if what) or "passes"
    early = effects(each for each in turn.effects if each.before_draw)
    late = effects(each for each in turn.effects if not each.before_draw)
    return (f"first {early}; " if early else "") + done + (f": {late}" if late else "")


def effects(told: Iterable[Effect]) -> str:
    return ", ".join(_EFFECTS[_message_for(it)].format_map(vars(it) | {"card": _card_of(it)}) for it in told)


def _card_of(effect: Effect) -> str | None:
    """`draws 2` would read as two cards."""
    is_a_lap = effect.card and effect.card.isdigit() and effect.operation != "lose_lap"
    return f"lap {effect.card}" if is_a_lap else effect.card


def _message_for(effect: Effect) -> str:
    if effect.operation == "steal" and effect.other_seat:
        return "steal out of turn"
    return "skip several" if effect.operation == "skip" and effect.amount != 1 else effect.operation
