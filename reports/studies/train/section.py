"""A trained player, and how it got there."""

from reports.findings.common import Evaluation
from reports.sections.context import INTERVALS, method, scene, setting_lines, stall_warnings
from reports.sections.document import Figure, Lines, Presentation, Section, TableView
from reports.studies.train.findings import TABLE_NAMES, Lessons, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.digits import fair_share, share, sign_of, value_of
from reports.words.learning import challenge_notes, unsettled_first
from reports.words.phrases import WON, counted, joined, listed, rivals
from simulator.values import command_line


def section(found: Lessons, tables: Tables) -> Section:
    goal, fair = WON[found.by], 1 / found.setup.players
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
        answer=unsettled_first(_answer(found), [found.learning]),
        scene=scene(found.setup),
        warnings=[
            warning
            for check in found.checks
            for warning in stall_warnings(check.unfinished_rate, f" against {rivals(check.against)}")
        ],
        setting=setting_lines(found.origin, found.setup, effort),
        views=[
            TableView(f"Share of {goal} won, on fresh deals", tables["scores"], headings),
            TableView(
                "Learning curve",
                tables["curve"],
                {"lessons": "Lessons", "score": f"{goal.capitalize()} won"},
                False,
            ),
        ],
        figures=[Figure("curve", "The learning curve, on deals that training never saw.", [curve])],
        notes=[
            *challenge_notes([found.learning]),
            "An edge that training finds is a floor: a stronger player might find more.",
            INTERVALS,
        ],
        hints=[command_line(["--strategies", found.file])],
        method=method(found.origin, {"Rules": found.setup}, effort, []),
    )


PRESENTATION = Presentation(Lessons, make_tables, TABLE_NAMES, section)


def _answer(found: Lessons) -> Answer:
    fair = 1 / found.setup.players
    edges = [sign_of(check.after, fair) for check in found.checks]

    def beaten(edge: int) -> str:
        checks = (check for check, each in zip(found.checks, edges, strict=True) if each == edge)
        return rivals(line_up for check in checks for line_up in check.against)

    if 1 in edges:
        headline = f"The trained player beats {beaten(1)}."
    elif 0 in edges:
        headline = f"The trained player has no clear edge over {beaten(0)}."
    else:
        headline = f"The trained player has found no way to beat {beaten(-1)}."

    def told(check: Evaluation) -> str:
        score = f"Against {rivals(check.against)} it wins {value_of(check.after, '%')} of {WON[found.by]}"
        return f"{score}, where {fair_share(found.setup.players)}."

    return Answer(headline, joined(*map(told, found.checks)))
