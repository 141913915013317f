"""Where a strategy gives races away."""

from collections.abc import Sequence
from dataclasses import replace

from reports.sections.context import (
    INTERVALS,
    default_play_notes,
    method,
    scene,
    setting_lines,
    stall_warnings,
)
from reports.sections.document import Dots, Figure, Presentation, Section, TableView
from reports.studies.review.findings import TABLE_NAMES, Habit, Review, make_tables
from reports.tables.tidy import Tables, TidyTable
from reports.words.answer import Answer
from reports.words.digits import brief, value_of
from reports.words.habits import BETTER, HABITS, judge_note
from reports.words.learning import unsettled_first
from reports.words.phrases import counted, listed, rivals
from simulator.stats.estimates import Estimate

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
        answer=unsettled_first(Answer("", _answer(found)), [found.judge.learning]),
        scene=scene(found.setup),
        warnings=stall_warnings(found.unfinished_rate),
        setting=setting_lines(found.origin, found.setup, effort),
        views=[
            TableView(
                "The costliest habits, and the share of races that each gives away",
                _only(tables["habits"], shown),
                headings,
            ),
            TableView("Tips", _only(tables["habits"], advised), {"habit": "Habit", "tip": "Tip"}),
            TableView(
                "A turn that shows each",
                _only(tables["examples"], advised),
                _EXAMPLES | {"did": "Move", "better": BETTER},
            ),
        ],
        figures=[_figure(found, shown)] if shown else [],
        notes=[
            judge_note(found.judge),
            *([_CHECKS] if checked else []),
            *default_play_notes([found.player, *found.against]),
            INTERVALS,
        ],
        hints=[f"To see the first of those turns: {habit.example.command}" for habit in advised[:1]],
        method=method(found.origin, {"Rules": found.setup}, effort, [found.player, *found.against]),
    )


_CHECKS = (
    "A gain is measured: the strategy plays the same deals twice, the second time with the better move "
    "wherever that one habit would show. Habits overlap, so gains do not add up."
)


def _only(table: TidyTable, habits: Sequence[Habit]) -> TidyTable:
    names = {habit.name for habit in habits}
    return replace(table, rows=[row for row in table.rows if row["habit_id"] in names])


def _confirmed(found: Review) -> list[Habit]:
    return [habit for habit in found.habits if habit.gain and (habit.gain.low or 0) > 0]


def _has_clear_first(found: Review) -> bool:
    first, *others = (habit.gain for habit in _confirmed(found) if habit.gain)
    return all(each.value < (first.low or 0) for each in others)


def _answer(found: Review) -> str:
    name, judge, confirmed = found.player.label, found.judge.label, _confirmed(found)
    if not found.habits:
        return f"Nowhere that {judge} can see: it finds no fault with the moves of {name}."
    if confirmed:
        first, *others = confirmed
        opening = "Above all, " if _has_clear_first(found) else "In several ways that cost about the same. "
        told = (
            f"{opening}{name} {HABITS[first.name].does}, {_how_often(first)}. It wins "
            f"{value_of(found.win_rate, '%')} of its races, and fixing that one habit won it "
            f"{_in_100(first.gain)} more in every 100."
        )
        also = listed(f"{HABITS[each.name].does} ({_in_100(each.gain)} in 100)" for each in others[:2])
        return f"{told} It also {also}." if also else told
    first = max(found.habits, key=lambda habit: habit.cost.value if habit.cost else 0)
    told = (
        f"By the estimate of {judge}, {name} above all {HABITS[first.name].does}, {_how_often(first)}, "
        f"which costs it {_in_100(first.cost)} races in every 100."
    )
    if any(habit.gain for habit in found.habits):
        races = counted(found.games, "race")
        return f"Undecided. {told} But in {races}, no gain from fixing a habit stood clear of luck."
    return f"{told} That was not checked by play."


def _in_100(share: Estimate | None) -> str:
    return brief(100 * share.value) if share else "n/a"


def _how_often(habit: Habit) -> str:
    times = habit.times.value if habit.times else 0
    return f"about once in {1 / times:,.0f} races" if 0 < times < 0.6 else f"{times:.1f} times a race"


def _figure(found: Review, habits: Sequence[Habit]) -> Figure:
    series = {"estimated cost": [habit.cost for habit in habits]}
    title, caption = "What each habit is thought to cost", f"The costs are estimates by {found.judge.label}."
    if any(habit.gain for habit in habits):
        series["gain in play"] = [habit.gain for habit in habits]
        caption += " The gains were measured, by fixing one habit at a time."
    if confirmed := _confirmed(found):
        rank = "The costliest habit" if _has_clear_first(found) else "Among the costliest habits"
        title = f"{rank}: it {HABITS[confirmed[0].name].does}"
    labels = [HABITS[each.name].does for each in habits]
    return Figure("habits", caption, [Dots(title, "share of races", "%", labels, series)])


PRESENTATION = Presentation(Review, make_tables, TABLE_NAMES, section)
