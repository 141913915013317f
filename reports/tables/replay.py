"""The deal and the turns of one race."""

from reports.findings.replay import Race
from reports.tables.table import Row, Table
from reports.words.phrases import listed
from simulator.turns import Turn

NAMES = ("seats", "turns")
_TURN_COLUMNS = ("turn", "seat", "draws", "action", "track", "refill", "hand")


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


def _action(turn: Turn) -> str:
    parts = {
        "pits seat": listed(map(str, turn.pitted)),
        "lays": " ".join(turn.laid),
        "discards": " ".join(turn.discarded),
    }
    return ", ".join(f"{verb} {what}" for verb, what in parts.items() if what) or "passes"
