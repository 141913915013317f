"""The deal and the turns of one race."""

from reports.findings.replay import Race
from reports.findings.review import Judgement
from reports.tables.table import Row, Table
from reports.words.habits import better, mark
from reports.words.turns import action, effects, place
from simulator.turns import Turn

NAMES = ("seats", "turns")
_TURN_COLUMNS = ("turn", "seat", "draws", "action", "track", "refill", "hand")


def make_tables(found: Race) -> list[Table]:
    seats: list[Row] = [
        {
            "seat": seat + 1,
            "strategy": strategy,
            "hand": " ".join(found.hands[seat]),
            "before": found.standings[seat],
            "points": found.points[seat] if found.points else None,
            "entrant": found.entrants[seat],
        }
        for seat, strategy in enumerate(found.strategies)
    ]
    laps = found.setup.count("laps")
    turns = [_row(number, turn, place(turn.track, laps)) for number, turn in enumerate(found.turns, 1)]
    if found.setup.variants:
        turns = [row | _varied(turn) for row, turn in zip(turns, found.turns, strict=True)]
    if found.judge:
        turns = [row | _judged(each) for row, each in zip(turns, found.judgements, strict=True)]
    return [Table("seats", seats), Table("turns", turns, dict.fromkeys(_TURN_COLUMNS))]


def _row(number: int, turn: Turn, reached: str) -> Row:
    return {
        "turn": number,
        "seat": turn.seat,
        "draws": f"{turn.drew}*" if turn.source == "discard" else turn.drew or "-",
        "action": action(turn),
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
    return {"played": turn.played, "played_on": turn.played_on, "effects": effects(turn.effects)}


def _judged(judgement: Judgement) -> Row:
    marked = [each for each in judgement.mistakes if mark(each.cost)]
    return {
        "chance": judgement.chance,
        "cost": float(sum(each.cost for each in judgement.mistakes)),
        "mark": mark(max((each.cost for each in marked), default=0)),
        "better": "; ".join(map(better, marked)),
        "habits": " ".join(each.habit for each in judgement.mistakes),
        "holding": " ".join(judgement.hand),
    }
