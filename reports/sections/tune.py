"""A strategy before and after tuning."""

from reports.findings.tune import Tuning
from reports.sections.context import INTERVALS, habit_notes, method, setting_lines, stall_warnings
from reports.sections.document import Dots, Exhibit, Figure, Presentation, Section
from reports.tables.table import Tables
from reports.tables.tune import NAMES, make_tables, named_checks
from reports.words.digits import value_of, with_interval
from reports.words.phrases import counted, rivals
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
    return Section(
        question=f"Can {found.start.label} be tuned to do better?",
        answer=_answer(found),
        warnings=_warnings(found),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=[
            Exhibit(f"{goal.capitalize()}, on fresh deals", tables["scores"], _SCORES),
            Exhibit("Knobs", tables["knobs"], _KNOBS),
        ],
        figures=[
            Figure(
                "gain",
                "Scores on deals that the search never saw, with 95% intervals.",
                [Dots("Before and after tuning, by rivals", goal, unit, names, series, fair)],
            )
        ],
        notes=[*habit_notes([found.start]), INTERVALS, command_line(["--strategies", found.tuned.spec])],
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


def _answer(found: Tuning) -> str:
    (unit, goal), check = _GOALS[found.by], found.overall
    if check.unfinished_rate and check.unfinished_rate.value == 1:
        return "No race was finished, so there was nothing to tune by."
    if found.tuned.parameters == found.start.parameters:
        return (
            f"No better knobs were found. On fresh deals against {rivals(check.against)}, "
            f"the old ones give {value_of(check.before, unit)} {goal}."
        )
    if check.gain.low is not None and check.gain.low > 0:
        opening = "Yes"
    elif check.gain.high is not None and check.gain.high < 0:
        opening = "No"
    else:
        opening = "Not clearly"
    return (
        f"{opening}: on fresh deals against {rivals(check.against)}, "
        f"the tuned knobs give {value_of(check.after, unit)} {goal} and the old ones "
        f"{value_of(check.before, unit)}, a change of {with_interval(check.gain, unit, signed=True)}."
    )


PRESENTATION = Presentation(Tuning, make_tables, NAMES, section)
