"""A strategy's habits, and a turn that shows each."""

from reports.findings.review import Example, Habit, Review
from reports.tables.table import Measured, Row, Table
from reports.words.habits import HABITS, better
from reports.words.turns import action, place

NAMES = ("habits", "examples")
_EXAMPLE_COLUMNS = ("habit_id", "habit", "game", "turn", "track", "hand", "did", "better", "cost", "command")


def make_tables(found: Review) -> list[Table]:
    blank: Row = dict.fromkeys(("habit_id", "habit", "tip"))
    blank |= dict.fromkeys(("times", "cost", "gain"), Measured(None))
    examples = [_example_row(habit, found.setup.count("laps")) for habit in found.habits]
    return [
        Table("habits", list(map(_habit_row, found.habits)), blank),
        Table("examples", examples, dict.fromkeys(_EXAMPLE_COLUMNS)),
    ]


def _habit_row(habit: Habit) -> Row:
    return {
        "habit_id": habit.name,
        "habit": HABITS[habit.name].does,
        "tip": HABITS[habit.name].tip,
        "times": Measured(habit.times),
        "cost": Measured(habit.cost, "%"),
        "gain": Measured(habit.gain, "%", signed=True, remark="" if habit.gain else "not checked"),
    }


def _example_row(habit: Habit, laps: int) -> Row:
    example, reached = habit.example, place(habit.example.track, laps)
    return {
        "habit_id": habit.name,
        "habit": HABITS[habit.name].does,
        "game": example.game,
        "turn": example.number,
        "track": f"{reached}, in pit" if example.in_pit else reached,
        "hand": " ".join(example.mistake.hand),
        "did": _did(example),
        "better": better(example.mistake),
        "cost": example.mistake.cost,
        "command": example.command,
    }


def _did(example: Example) -> str:
    if not (offered := example.mistake.offered):
        return action(example.turn)
    return f"takes {offered}" if example.turn.source == "discard" else f"leaves {offered}"
