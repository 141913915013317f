"""A strategy before and after tuning."""

from dataclasses import replace

from reports.findings.tune import Tuning
from reports.sections.context import INTERVALS, habit_notes, method, scene, setting_lines, stall_warnings
from reports.sections.document import Dots, Exhibit, Figure, Presentation, Section
from reports.tables.table import Tables
from reports.tables.tune import NAMES, make_tables, named_checks
from reports.words import contests
from reports.words.phrases import counted, rivals
from reports.words.players import described
from simulator.values import command_line

_GOALS = {"wins": ("%", "races won"), "titles": ("%", "titles won"), "points": ("", "points a race")}
_SCORES = {"against": "Against", "before": "As it was", "after": "Tuned", "gain": "Change"}
_KNOBS = {"knob": "Knob", "before": "As it was", "after": "Tuned"}


def section(found: Tuning, tables: Tables) -> Section:
    unit, goal = _GOALS[found.by]
    effort = f"Searched on {counted(found.games, 'race')}, checked on {found.check_games:,} fresh ones."
    names, checks = zip(*named_checks(found), strict=True)
    series = {"as it was": [each.before for each in checks], "tuned": [each.after for each in checks]}
    fair = 1 / found.setup.players if unit else None
    answer, use = contests.tuning(found), command_line(["--strategies", found.tuned.spec])
    return Section(
        question=f"Can {found.start.label} be tuned to do better?",
        answer=replace(answer, caveats=habit_notes([found.start])),
        scene=scene(found.setup),
        warnings=_warnings(found),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=[
            Exhibit(f"{goal.capitalize()}, on fresh deals", tables["scores"], _SCORES),
            Exhibit("Knobs", tables["knobs"], _KNOBS, on_page=False),
        ],
        figures=[
            Figure(
                "gain",
                "Scores on deals that the search never saw, with 95% intervals.",
                [Dots(answer.why.rstrip(".") or goal, goal, unit, names, series, fair)],
            )
        ],
        notes=[INTERVALS],
        hints=[use],
        players=described([found.start]),
        method=method(found.origin, {"Rules": found.setup}, effort, [found.start, found.tuned]),
    )


def _warnings(found: Tuning) -> list[str]:
    if not found.by_line_up:
        return stall_warnings(found.overall.unfinished_rate)
    return [
        warning
        for check in found.by_line_up
        for warning in stall_warnings(check.unfinished_rate, f" against {rivals(check.against)}")
    ]


PRESENTATION = Presentation(Tuning, make_tables, NAMES, section)
