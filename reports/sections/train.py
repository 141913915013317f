"""A trained player, and how it got there."""

from reports.findings.train import Lessons
from reports.findings.tune import Check
from reports.sections.context import INTERVALS, method, setting_lines, stall_warnings
from reports.sections.document import Exhibit, Figure, Lines, Presentation, Section
from reports.tables.table import Tables
from reports.tables.train import NAMES, make_tables
from reports.words.digits import brief, value_of
from reports.words.phrases import counted, listed, rivals
from simulator.values import command_line

_GOALS = {"wins": "races", "titles": "titles"}


def section(found: Lessons, tables: Tables) -> Section:
    goal, fair = _GOALS[found.by], 1 / found.setup.players
    against = listed(rivals(check.against) for check in found.checks)
    origin = f"from {found.start}" if found.start else "from nothing"
    effort = (
        f"{counted(found.lessons, 'lesson')} {origin}, against {rivals(found.pool)}; "
        f"checked on {found.games:,} fresh races."
    )
    curve = Lines(
        f"Share of {goal} won against {against}",
        f"{goal} won",
        "%",
        "thousands of lessons",
        [round(point.lessons / 1000) for point in found.curve],
        {"": [point.score for point in found.curve]},
        fair=fair,
    )
    headings = {"against": "Against", "before": found.compared_with, "after": "Trained", "gain": "Change"}
    return Section(
        question=f"How well can a trained player do against {against}?",
        answer=" ".join(_answer(found, check) for check in found.checks),
        warnings=[
            warning
            for check in found.checks
            for warning in stall_warnings(check.unfinished_rate, f" against {rivals(check.against)}")
        ],
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=[
            Exhibit(f"Share of {goal} won, on fresh deals", tables["scores"], headings),
            Exhibit(
                "Learning curve", tables["curve"], {"lessons": "Lessons", "score": f"{goal.capitalize()} won"}
            ),
        ],
        figures=[Figure("curve", "The learning curve, on deals that training never saw.", [curve])],
        notes=[
            "An edge that training finds is a floor: a stronger player might find more.",
            INTERVALS,
            command_line(["--strategies", found.file]),
        ],
        method=method(found.origin, {"Rules": found.setup}, effort, []),
    )


def _answer(found: Lessons, check: Check) -> str:
    fair, score = 1 / found.setup.players, check.after
    told = (
        f"Against {rivals(check.against)} it wins {value_of(score, '%')} of {_GOALS[found.by]}, "
        f"where a fair share is {brief(fair, '%')}"
    )
    if score.low is not None and score.low > fair:
        return f"{told}: an edge of {100 * (score.value - fair):.1f} points."
    if score.high is not None and score.high < fair:
        return f"{told}: it has found no way to beat them."
    return f"{told}: no clear edge."


PRESENTATION = Presentation(Lessons, make_tables, NAMES, section)
