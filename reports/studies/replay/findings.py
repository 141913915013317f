"""One race, turn by turn. Seats and entrants count from 1, and cards go by name."""

from dataclasses import dataclass, field

from reports.findings.common import IF_SET, INLINE, Findings, Judge, Setup, TurnReview
from reports.tables.tidy import Row, TidyTable
from reports.words.habits import better, mark
from reports.words.turns import action, effects, place
from simulator.turns import Blockage, Fault, Turn

_TURN_COLUMNS = ("turn", "seat", "draws", "action", "track", "refill", "hand")


@dataclass(frozen=True)
class Extreme:
    """What a race was picked for."""

    end: str  # "most" or "least"
    metric: str
    label: str
    unit: str
    value: float  # in that race; for a metric of a player, the mean over the table
    games: int


@dataclass(frozen=True, kw_only=True)
class Race(Findings):
    game: int
    setup: Setup = field(metadata=INLINE)
    # These four, and the points, are by seat.
    entrants: tuple[int, ...]
    strategies: tuple[str, ...]
    standings: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    upcard: str
    turns: tuple[Turn, ...]
    winner: int | None
    dead_heat: bool
    points: tuple[int, ...] | None
    fault: Fault | None
    blockages: tuple[Blockage, ...] = field(default=(), metadata=IF_SET)  # if it is unfinished
    extreme: Extreme | None = field(default=None, metadata=IF_SET)
    judge: Judge | None = field(default=None, metadata=IF_SET)  # if it was reviewed
    judgements: tuple[TurnReview, ...] = field(default=(), metadata=IF_SET)  # one for each turn


def make_tables(found: Race) -> list[TidyTable]:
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
    turns = [_row(number, turn, laps) for number, turn in enumerate(found.turns, 1)]
    if found.setup.variants:
        turns = [row | _varied(turn) for row, turn in zip(turns, found.turns, strict=True)]
    if found.judge:
        turns = [row | _judged(each) for row, each in zip(turns, found.judgements, strict=True)]
    return [TidyTable("seats", seats), TidyTable("turns", turns, dict.fromkeys(_TURN_COLUMNS))]


def _row(number: int, turn: Turn, laps: int) -> Row:
    return {
        "turn": number,
        "seat": turn.seat,
        "draws": f"{turn.drew}*" if turn.source == "discard" else turn.drew or "-",
        "action": action(turn),
        "track": place(turn.track, laps, turn.in_pit),
        "refill": " ".join(turn.refill),
        "hand": " ".join(turn.hand),
        "drew": turn.drew,
        "source": turn.source,
        "cards_laid": len(turn.laid),
        "cards_discarded": len(turn.discarded),
        "rivals_pitted": sum(seat in turn.seats_in_pit or not turn.effects for seat in turn.pitted),
        "progress": turn.track,
        "in_pit": turn.in_pit,
    }


def _varied(turn: Turn) -> Row:
    return {"played": turn.played, "played_on": turn.played_on, "effects": effects(turn.effects)}


def _judged(judgement: TurnReview) -> Row:
    marked = [each for each in judgement.mistakes if mark(each.cost)]
    return {
        "chance": judgement.chance,
        "cost": float(sum(each.cost for each in judgement.mistakes)),
        "mark": mark(max((each.cost for each in marked), default=0)),
        "better": "; ".join(map(better, marked)),
        "habits": " ".join(each.habit for each in judgement.mistakes),
        "holding": " ".join(judgement.hand),
    }
