"""A strategy's habits, as master sees them. Costs and gains are shares of a win."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Judge, Mistake, Player, Setup
from reports.tables.tidy import Measured, Row, TidyTable
from reports.words.habits import better, does, tip
from reports.words.language import say
from reports.words.turns import action, place
from simulator.stats.estimates import Estimate
from simulator.turns import Turn

_EXAMPLE_COLUMNS = ("habit_id", "habit", "game", "turn", "track", "hand", "did", "better", "cost", "command")


@dataclass(frozen=True)
class Example:
    game: int
    number: int  # of the turn
    track: int  # the mover's cards laid before it
    in_pit: bool
    turn: Turn
    mistake: Mistake
    command: str  # that shows the race


@dataclass(frozen=True)
class Habit:
    name: str
    times: Estimate | None  # in a race
    cost: Estimate | None  # in a race, by the judge's estimate
    gain: Estimate | None  # of win rate from fixing it, if that was checked by play
    example: Example


@dataclass(frozen=True, kw_only=True)
class Review(Findings):
    setup: Setup = field(metadata=INLINE)
    player: Player
    against: tuple[Player, ...]
    judge: Judge
    games: int
    win_rate: Estimate | None
    turns: Estimate | None  # its own, in a race
    unfinished_rate: Estimate | None
    habits: tuple[Habit, ...]  # those that were checked first, by their gain; and then by their cost


def make_tables(found: Review) -> list[TidyTable]:
    blank: Row = dict.fromkeys(("habit_id", "habit", "tip"))
    blank |= dict.fromkeys(("times", "cost", "gain"), Measured(None))
    examples = [_example_row(habit, found.setup.count("laps")) for habit in found.habits]
    return [
        TidyTable("habits", list(map(_habit_row, found.habits)), blank),
        TidyTable("examples", examples, dict.fromkeys(_EXAMPLE_COLUMNS)),
    ]


def _habit_row(habit: Habit) -> Row:
    return {
        "habit_id": habit.name,
        "habit": does(habit.name),
        "tip": tip(habit.name),
        "times": Measured(habit.times),
        "cost": Measured(habit.cost, "%"),
        "gain": Measured(
            habit.gain, "%", signed=True, remark="" if habit.gain else say("review.not-checked")
        ),
    }


def _example_row(habit: Habit, laps: int) -> Row:
    example = habit.example
    return {
        "habit_id": habit.name,
        "habit": does(habit.name),
        "game": example.game,
        "turn": example.number,
        "track": place(example.track, laps, example.in_pit),
        "hand": " ".join(example.mistake.hand),
        "did": _did(example),
        "better": better(example.mistake),
        "cost": example.mistake.cost,
        "command": example.command,
    }


def _did(example: Example) -> str:
    if not (offered := example.mistake.offered):
        return action(example.turn)
    return say("did.take" if example.turn.source == "discard" else "did.leave", card=offered)
