"""`tune` and `train`: a player on fresh deals, before and after it was improved."""

from dataclasses import dataclass, field, replace
from typing import cast

from reports.findings.common import IF_SET, INLINE, Evaluation, Findings, Player, Setup, json_key
from reports.findings.learning import Learning
from reports.sections import context
from reports.sections.document import CommandLine, Dots, Figure, Grid, Lines, Presentation, Section, headed
from reports.tables.tidy import Measured, Row, TidyTable
from reports.words.answer import Answer
from reports.words.digits import fair_share, share, sign_of, value_of
from reports.words.language import capital, joined, listed, say
from reports.words.learning import challenge_notes, unsettled_first
from reports.words.phrases import rivals
from simulator.stats.estimates import Estimate
from simulator.values import command_line


@dataclass(frozen=True, kw_only=True)
class Tuning(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins", "titles" or "points"
    games: int
    check_games: int
    rounds: int
    knobs: tuple[str, ...]
    start: Player
    tuned: Player
    overall: Evaluation = field(metadata=INLINE)
    by_line_up: tuple[Evaluation, ...] = field(metadata=json_key("tables"))  # empty if there is just one

    @property
    def checks(self) -> tuple[Evaluation, ...]:
        return self.by_line_up or (self.overall,)


@dataclass(frozen=True)
class CurvePoint:
    lessons: int
    score: Estimate  # over all the line-ups that are checked


@dataclass(frozen=True, kw_only=True)
class Lessons(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins" or "titles"
    lessons: int
    games: int  # for each check
    file: str
    digest: str  # of the weights
    start: str | None  # None if it began knowing nothing
    compared_with: str  # who `before` is in the checks, and who stands for "self" there
    pool: tuple[tuple[str, ...], ...]
    curve: tuple[CurvePoint, ...]
    checks: tuple[Evaluation, ...]
    learning: Learning | None = field(default=None, metadata=IF_SET)  # of variants, by self-play


def _unit(found: Tuning | Lessons) -> str:
    return "" if found.by == "points" else "%"


def _named_checks(found: Tuning | Lessons) -> list[tuple[str, Evaluation]]:
    named = [(rivals(check.against), check) for check in found.checks]
    return (
        [(say("tuning.pool"), found.overall), *named]
        if isinstance(found, Tuning) and found.by_line_up
        else named
    )


def make_tables(found: Tuning | Lessons) -> list[TidyTable]:
    scores: list[Row] = [
        {
            "against": name,
            "before": Measured(check.before, _unit(found)),
            "after": Measured(check.after, _unit(found)),
            "gain": Measured(check.gain, _unit(found), signed=True),
            "unfinished_rate": Measured(check.unfinished_rate, "%"),
        }
        for name, check in _named_checks(found)
    ]
    if isinstance(found, Tuning):
        before, after = (cast(Row, player.parameters) for player in (found.start, found.tuned))
        knobs: list[Row] = [
            {"knob": name, "before": before[name], "after": after[name]} for name in found.knobs
        ]
        return [TidyTable("scores", scores), TidyTable("knobs", knobs)]
    curve: list[Row] = [
        {"lessons": point.lessons, "score": Measured(point.score, "%")} for point in found.curve
    ]
    return [TidyTable("scores", scores), TidyTable("curve", curve)]


def section(found: Tuning | Lessons) -> Section:
    checks, details = make_tables(found)
    goal = say(f"axis.{found.by}")
    if isinstance(found, Tuning):
        question = say("tuning", name=found.start.label)
        answer = replace(_tuning_answer(found), caveats=context.default_play_notes([found.start]))
        effort = say("tuning.effort", n=found.games, races=found.check_games)
        both = headed(before="untuned", after="tuned")
        detail = Grid.of(say("column.knobs"), details.rows, headed("knob") | both, on_page=False)
        figure = _gain_figure(found, answer.why or goal, goal)
        notes = []
        players = [found.start, found.tuned]
        spec = found.tuned.spec
    else:
        question = say("training", rivals=listed(rivals(check.against) for check in found.checks))
        answer = unsettled_first(_training_answer(found), [found.learning])
        start = found.start or say("training.nothing")
        effort = say(
            "training.effort", n=found.lessons, start=start, rivals=rivals(found.pool), races=found.games
        )
        both = {"before": found.compared_with} | headed(after="trained")
        columns = headed("lessons") | {"score": capital(goal)}
        detail = Grid.of(say("training.curve"), details.rows, columns, on_page=False)
        figure = _curve_figure(found, goal)
        notes = [*challenge_notes([found.learning]), say("training.floor")]
        players = []
        spec = found.file
    headings = (
        headed("against") | both | headed(gain="percentage-points" if _unit(found) == "%" else "change")
    )
    scores = Grid.of(say("fresh-deals", score=capital(goal)), checks.rows, headings)
    return Section(
        question=question,
        answer=answer,
        scene=context.scene(found.setup),
        warnings=context.stalls_against(found.checks),
        setting=context.setting_lines(found.setup, effort),
        views=[scores, detail],
        brief=[scores],
        figures=[figure],
        notes=[*notes, say("intervals")],
        hints=[CommandLine(command_line(["--strategies", spec]))],
        players=context.described(players[:1]),
        method=context.method(found.origin, found.setup, effort, players),
    )


def _gain_figure(found: Tuning, title: str, goal: str) -> Figure:
    names, checks = zip(*_named_checks(found), strict=True)
    series = {
        say("column.untuned"): [check.before for check in checks],
        say("column.tuned"): [check.after for check in checks],
    }
    fair = 1 / found.setup.players if _unit(found) else None
    return Figure("gain", say("tuning.caption"), [Dots(title, goal, _unit(found), names, series, fair)])


def _curve_figure(found: Lessons, goal: str) -> Figure:
    scores = [point.score for point in found.curve]
    title = say("training.goes", first=share(scores[0], 1), last=share(scores[-1], 1), by=found.by)
    thousands = [round(point.lessons / 1000) for point in found.curve]
    curve = Lines(
        title, goal, "%", say("axis.lessons"), thousands, {"": scores}, fair=1 / found.setup.players
    )
    return Figure("curve", say("training.caption"), [curve])


def _tuning_answer(found: Tuning) -> Answer:
    check = found.overall
    unit = _unit(found)
    if check.unfinished_rate and check.unfinished_rate.value == 1:
        return Answer(say("tuning.none-finished"))
    before, after = (value_of(score, unit) for score in (check.before, check.after))
    slots = {"rivals": rivals(check.against), "by": found.by}
    if found.tuned.parameters == found.start.parameters:
        return Answer(
            say("tuning.no-better"), say("tuning.gets", name=found.start.label, n=before, was="", **slots)
        )
    edge = sign_of(check.gain)
    was = say("was", n=say("rate", n=before) if unit else before, up=check.after.value > check.before.value)
    told = say("tuning.gets", name=say("tuning.player"), n=after, was=f" {was}", **slots)
    return Answer(
        say("tuning.edge", edge=edge),
        joined(told, "" if edge else say("tuning.luck")),
        is_yes_or_no=edge != 0,
    )


def _training_answer(found: Lessons) -> Answer:
    edges = [sign_of(check.after, 1 / found.setup.players) for check in found.checks]
    best = (check for check, edge in zip(found.checks, edges, strict=True) if edge == max(edges))
    told = [
        say("training.wins", rivals=rivals(check.against), rate=value_of(check.after, "%"), by=found.by)
        for check in found.checks
    ]
    headline = say(
        "training.edge",
        edge=max(edges),
        rivals=rivals(line_up for check in best for line_up in check.against),
    )
    return Answer(headline, joined(*told, fair_share(found.setup.players)))


TUNING = Presentation(Tuning, make_tables, section)
TRAINING = Presentation(Lessons, make_tables, section)
