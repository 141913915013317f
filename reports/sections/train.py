"""A trained player, and how it got there."""

from reports.findings.train import Lessons
from reports.sections.context import INTERVALS, method, scene, setting_lines, stall_warnings
from reports.sections.document import Exhibit, Figure, Lines, Presentation, Section
from reports.tables.table import Tables
from reports.tables.train import NAMES, make_tables
from reports.words import contests
from reports.words.digits import share
from reports.words.phrases import counted, listed, rivals
from simulator.values import command_line


def section(found: Lessons, tables: Tables) -> Section:
    goal, fair = contests.WON[found.by], 1 / found.setup.players
    against = listed(rivals(check.against) for check in found.checks)
    origin = f"from {found.start}" if found.start else "from nothing"
    effort = (
        f"{counted(found.lessons, 'lesson')} {origin}, against {rivals(found.pool)}; "
        f"checked on {found.games:,} fresh races."
    )
    first, last = (share(point.score, 1) for point in (found.curve[0], found.curve[-1]))
    curve = Lines(
        f"In training it goes from {first} of {goal} to {last}",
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
        answer=contests.training(found),
        scene=scene(found.setup),
        warnings=[
            warning
            for check in found.checks
            for warning in stall_warnings(check.unfinished_rate, f" against {rivals(check.against)}")
        ],
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=[
            Exhibit(f"Share of {goal} won, on fresh deals", tables["scores"], headings),
            Exhibit(
                "Learning curve",
                tables["curve"],
                {"lessons": "Lessons", "score": f"{goal.capitalize()} won"},
                False,
            ),
        ],
        figures=[Figure("curve", "The learning curve, on deals that training never saw.", [curve])],
        notes=[
            "An edge that training finds is a floor: a stronger player might find more.",
            INTERVALS,
        ],
        hints=[command_line(["--strategies", found.file])],
        method=method(found.origin, {"Rules": found.setup}, effort, []),
    )


PRESENTATION = Presentation(Lessons, make_tables, NAMES, section)
