"""A strategy before and after tuning."""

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
from reports.studies.tune.findings import TABLE_NAMES, Tuning, make_tables, named_checks
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.digits import sign_of, value_of
from reports.words.phrases import WON, counted, rivals
from reports.words.players import described
from simulator.stats.estimates import Estimate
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
    answer, use = _answer(found), command_line(["--strategies", found.tuned.spec])
    return Section(
        question=f"Can {found.start.label} be tuned to do better?",
        answer=replace(answer, caveats=default_play_notes([found.start])),
        scene=scene(found.setup),
        warnings=_warnings(found),
        setting=setting_lines(found.origin, found.setup, effort),
        views=[
            TableView(f"{goal.capitalize()}, on fresh deals", tables["scores"], _SCORES),
            TableView("Knobs", tables["knobs"], _KNOBS, on_page=False),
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


PRESENTATION = Presentation(Tuning, make_tables, TABLE_NAMES, section)


def _answer(found: Tuning) -> Answer:
    check, unit = found.overall, "" if found.by == "points" else "%"
    if check.unfinished_rate and check.unfinished_rate.value == 1:
        return Answer("No race was finished, so there was nothing to tune by.")

    def gets(score: Estimate) -> str:
        return (
            f"wins {value_of(score, unit)} of {WON[found.by]}"
            if unit
            else f"scores {value_of(score)} points a race"
        )

    where, before = f"On fresh deals against {rivals(check.against)}", value_of(check.before, unit)
    if found.tuned.parameters == found.start.parameters:
        return Answer("No better knobs were found.", f"{where}, {found.start.label} {gets(check.before)}.")
    headline, was = {
        1: ("Yes. The tuned knobs do better.", f", up from {before}."),
        0: ("Tuning made no clear difference.", f", against {before} before. Luck could explain the gap."),
        -1: ("No. The tuned knobs do worse, so keep the old ones.", f", down from {before}."),
    }[sign_of(check.gain)]
    return Answer(headline, f"{where}, the tuned player {gets(check.after)}{was}")
