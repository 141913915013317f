"""The deal and the turns of one race."""

from collections.abc import Iterable

from reports.findings.replay import Race
from reports.tables.table import Row, Table
from reports.words.phrases import listed
from simulator.turns import Effect, Turn

NAMES = ("seats", "turns")
_TURN_COLUMNS = ("turn", "seat", "draws", "action", "track", "refill", "hand")
_EFFECTS = {
    "go_again": "goes again",
    "pit": "seat {seat} goes to the pit",
    "free": "seat {seat} leaves the pit",
    "lose_lap": "seat {seat} loses a lap ({card})",
    "steal": "steals {card} from seat {seat}",
    "draw": "seat {seat} draws {card}",
    "discard": "seat {seat}'s {card} is discarded",
}


def make_tables(found: Race) -> list[Table]:
    seats: list[Row] = [
        {
            "seat": place + 1,
            "strategy": strategy,
            "hand": " ".join(found.hands[place]),
            "before": found.standings[place],
            "points": found.points[place] if found.points else None,
            "entrant": found.entrants[place],
        }
        for place, strategy in enumerate(found.strategies)
    ]
    track = ["-", "START", *(f"lap {lap + 1}" for lap in range(found.setup.count("laps"))), "FINISH"]
    turns = [_row(number, turn, track[turn.track]) for number, turn in enumerate(found.turns, 1)]
    if found.setup.variants:
        turns = [row | _varied(turn) for row, turn in zip(turns, found.turns, strict=True)]
    return [Table("seats", seats), Table("turns", turns, dict.fromkeys(_TURN_COLUMNS))]


def _row(number: int, turn: Turn, reached: str) -> Row:
    return {
        "turn": number,
        "seat": turn.seat,
        "draws": f"{turn.drew}*" if turn.source == "discard" else turn.drew or "-",
        "action": _action(turn),
        "track": f"{reached}, in pit" if turn.in_pit else reached,
        "refill": " ".join(turn.refill),
        "hand": " ".join(turn.hand),
        "drew": turn.drew,
        "source": turn.source,
        "cards_laid": len(turn.laid),
        "cards_discarded": len(turn.discarded),
        "rivals_pitted": len(turn.pitted),
        "progress": turn.track,
        "in_pit": turn.in_pit,
    }


def _varied(turn: Turn) -> Row:
    return {"played": turn.played, "played_on": turn.played_on, "effects": _told(turn.effects)}


def _action(turn: Turn) -> str:
    target = f" on seat {turn.played_on}" if turn.played_on != turn.seat else ""
    parts = {
        "pits seat": listed(map(str, turn.pitted)),
        "lays": " ".join(turn.laid),
        "plays": turn.played and turn.played + target,
        "discards": " ".join(turn.discarded),
    }
    action = ", ".join(f"{verb} {what}" for verb, what in parts.items() if what) or "passes"
    early = _told(each for each in turn.effects if each.before_draw)
    late = _told(each for each in turn.effects if not each.before_draw)
    return (f"first {early}; " if early else "") + action + (f": {late}" if late else "")


def _told(effects: Iterable[Effect]) -> str:
    return ", ".join(_EFFECTS[each.operation].format(seat=each.seat, card=each.card) for each in effects)
