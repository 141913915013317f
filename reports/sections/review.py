"""Where a strategy gives races away."""

from collections.abc import Sequence
from dataclasses import replace

from reports.findings.review import Habit, Review
from reports.sections.context import INTERVALS, habit_notes, method, setting_lines, stall_warnings
from reports.sections.document import Dots, Exhibit, Figure, Presentation, Section
from reports.tables.review import NAMES, make_tables
from reports.tables.table import Table, Tables
from reports.words.digits import brief, value_of
from reports.words.habits import HABITS, judge_note
from reports.words.phrases import counted, listed, rivals

_FEWEST_SHOWN, _FEWEST_EXAMPLES = 8, 3
_EXAMPLES = {"habit": "Habit", "game": "Race", "turn": "Turn", "track": "Track", "hand": "Holding"}


def section(found: Review, tables: Tables) -> Section:
    name, against = found.player.label, rivals([[each.label for each in found.against]])
    checked = [habit for habit in found.habits if habit.gain]
    shown = found.habits[: max(len(checked), _FEWEST_SHOWN)]
    effort = f"{counted(found.games, 'race')} against {against}"
    effort += ", and as many fresh ones for each check." if checked else "."
    # A habit that play has cleared is nothing to give advice on.
    advised = _confirmed(found) if checked else shown[:_FEWEST_EXAMPLES]
    headings = {"habit": "Habit", "times": "Times a race", "cost": "Estimated cost", "gain": "Gain in play"}
    return Section(
        question=f"Where does {name} give races away?",
        answer=_answer(found, against),
        warnings=stall_warnings(found.unfinished_rate),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=[
            Exhibit("The costliest habits, in win rate", _only(tables["habits"], shown), headings),
            Exhibit("Tips", _only(tables["habits"], advised), {"habit": "Habit", "tip": "Tip"}),
            Exhibit(
                "A turn that shows each",
                _only(tables["examples"], advised),
                _EXAMPLES | {"did": "It", "better": "Better (points)"},
            ),
        ],
        figures=[_figure(shown)] if shown else [],
        notes=[
            judge_note(found.judge, found.setup),
            *([_CHECKS] if checked else []),
            *habit_notes([found.player, *found.against]),
            INTERVALS,
            *(habit.example.command for habit in advised[:1]),
        ],
        method=method(found.origin, {"Rules": found.setup}, effort, [found.player, *found.against]),
    )


_CHECKS = (
    "A gain is measured: the strategy plays the better move wherever that one habit would show, on the same "
    "deals as without. The gains' intervals hold all at once. Habits overlap, so gains do not add up."
)


def _only(table: Table, habits: Sequence[Habit]) -> Table:
    names = {habit.name for habit in habits}
    return replace(table, rows=[row for row in table.rows if row["habit_id"] in names])


def _confirmed(found: Review) -> list[Habit]:
    return [habit for habit in found.habits if habit.gain and (habit.gain.low or 0) > 0]


def _answer(found: Review, against: str) -> str:
    name, judge, confirmed = found.player.label, found.judge.label, _confirmed(found)
    standing = f"Against {against}, {name} wins {value_of(found.win_rate, '%')} of races."
    if not found.habits:
        return f"{standing} {judge} finds no fault with its moves."
    if confirmed:
        first, *others = confirmed
        assert first.gain
        told = (
            f"{standing} Above all it {HABITS[first.name].does}, {value_of(first.times)} times a race: "
            f"mending just that gains {brief(100 * first.gain.value)} points of win rate in play."
        )
        also = listed(HABITS[habit.name].does for habit in others[:2])
        return f"{told} It also {also}." if also else told
    first = max(found.habits, key=lambda habit: habit.cost.value if habit.cost else 0)
    cost = brief(100 * first.cost.value if first.cost else 0)
    told = f"{standing} By the estimate of {judge}, above all it {HABITS[first.name].does}: {cost} points."
    if any(habit.gain for habit in found.habits):
        return f"{told} But in play, mending no one habit gave a clear gain."
    return f"{told} That was not checked by play."


def _figure(habits: tuple[Habit, ...]) -> Figure:
    series = {"estimated cost": [habit.cost for habit in habits]}
    if any(habit.gain for habit in habits):
        series["gain in play"] = [habit.gain for habit in habits]
    chart = Dots(
        "What each habit costs", "win rate", "%", [HABITS[each.name].does for each in habits], series
    )
    return Figure("habits", "What each habit is thought to cost, and what mending it gained.", [chart])


PRESENTATION = Presentation(Review, make_tables, NAMES, section)
