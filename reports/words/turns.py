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
    return ", ".join(_EFFECTS[each.operation].format(seat=each.seat, card=each.card) for each in told)
