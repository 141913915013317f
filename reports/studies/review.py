"""Where a strategy gives races away, as master sees it. Costs and gains are shares of a win."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Judge, Mistake, Player, Setup
from reports.sections import context
from reports.sections.document import CommandLine, Dots, Figure, Grid, Presentation, Section, headed
from reports.tables.tidy import Measured, Row, TidyTable
from reports.words.answer import Answer
from reports.words.digits import fixed, gain, value_of
from reports.words.habits import better, does, judge_note, tip
from reports.words.language import joined, say
from reports.words.learning import unsettled_first
from reports.words.phrases import rivals
from reports.words.turns import action, place
from simulator.stats.estimates import Estimate
from simulator.turns import Turn

_EXAMPLE_COLUMNS = ("habit_id", "habit", "game", "turn", "track", "hand", "did", "better", "cost", "command")
_FEWEST_SHOWN = 8
_FEWEST_EXAMPLES = 3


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
    examples = [_example_row(habit, found) for habit in found.habits]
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
        "gain": Measured(habit.gain, "%", signed=True),
    }


def _example_row(habit: Habit, found: Review) -> Row:
    example = habit.example
    return {
        "habit_id": habit.name,
        "habit": does(habit.name),
        "game": example.game,
        "turn": example.number,
        "track": place(example.track, found.setup.count("laps"), example.in_pit),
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


def section(found: Review) -> Section:
    players = [found.player, *found.against]
    against = rivals([[rival.label for rival in found.against]])
    checked = [habit for habit in found.habits if habit.gain]
    shown = found.habits[: max(len(checked), _FEWEST_SHOWN)]
    effort = joined(say("review.effort", n=found.games, rivals=against), say("review.checks") * bool(checked))
    # A habit that play has cleared is nothing to give advice on.
    advised = _confirmed(found) if checked else shown[:_FEWEST_EXAMPLES]
    rows = (
        _habit_row(habit) | ({} if habit.gain else {"gain": say("review.not-checked")}) for habit in shown
    )
    habits = Grid.of(say("review.habits"), rows, headed("habit", "times", "cost", "gain"))
    examples = headed("habit", "game", "turn", "track", hand="holding", did="did", better="better")
    return Section(
        question=say("review", name=found.player.label),
        answer=unsettled_first(Answer("", _answer(found)), [found.judge.learning]),
        scene=context.scene(found.setup),
        warnings=context.stall_warnings(found.unfinished_rate),
        setting=context.setting_lines(found.setup, effort),
        views=[
            habits,
            Grid.of(say("review.tips"), map(_habit_row, advised), headed("habit", "tip")),
            Grid.of(say("review.examples"), (_example_row(habit, found) for habit in advised), examples),
        ],
        brief=[habits],
        figures=[_figure(found, shown)] if shown else [],
        notes=[
            judge_note(found.judge),
            *[say("review.gains")] * bool(checked),
            *context.default_play_notes(players),
            say("intervals"),
        ],
        hints=[
            *(CommandLine(joined(say("hint.example"), habit.example.command)) for habit in advised[:1]),
            *context.stall_hints([found.unfinished_rate]),
        ],
        method=context.method(found.origin, found.setup, effort, players),
    )


def _confirmed(found: Review) -> list[Habit]:
    return [habit for habit in found.habits if habit.gain and (habit.gain.low or 0) > 0]


def _has_clear_first(found: Review) -> bool:
    first, *others = (habit.gain for habit in _confirmed(found) if habit.gain)
    return all(other.value < (first.low or 0) for other in others)


def _answer(found: Review) -> str:
    name, judge, confirmed = found.player.label, found.judge.label, _confirmed(found)
    if not found.habits:
        return say("review.faultless", judge=judge, name=name)
    if confirmed:
        first, *others = confirmed
        return joined(
            say(
                "review.worst",
                name=name,
                habit=does(first.name),
                often=_how_often(first),
                clear=_has_clear_first(found),
            ),
            say("review.fixed", rate=value_of(found.win_rate, "%"), n=_wins(first.gain)),
            tip(first.name),
            *(say("review.also", habit=does(habit.name), n=_wins(habit.gain)) for habit in others[:2]),
        )
    first = max(found.habits, key=lambda habit: habit.cost.value if habit.cost else 0)
    slots = {"name": name, "habit": does(first.name), "often": _how_often(first), "n": _wins(first.cost)}
    told = say("review.estimate", judge=judge, **slots)
    if any(habit.gain for habit in found.habits):
        return joined(say("review.undecided"), told, say("review.luck", n=found.games))
    return joined(told, say("review.unchecked"))


def _wins(share: Estimate | None) -> str:
    return gain(share.value) if share else say("no-figure")


def _how_often(habit: Habit) -> str:
    times = habit.times.value if habit.times else 0
    return (
        say("often.once-in", n=round(1 / times)) if 0 < times < 0.6 else say("often", times=fixed(times, 1))
    )


def _figure(found: Review, habits: Sequence[Habit]) -> Figure:
    series = {say("column.cost"): [habit.cost for habit in habits]}
    title, caption = say("review.chart"), say("review.caption", judge=found.judge.label)
    if any(habit.gain for habit in habits):
        series[say("column.gain")] = [habit.gain for habit in habits]
        caption = joined(caption, say("review.measured"))
    if confirmed := _confirmed(found):
        title = say("review.costliest", habit=does(confirmed[0].name), clear=_has_clear_first(found))
    labels = [does(habit.name) for habit in habits]
    return Figure("habits", caption, [Dots(title, say("axis.races"), "%", labels, series)])


PRESENTATION = Presentation(Review, make_tables, section)
