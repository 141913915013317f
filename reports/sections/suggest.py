"""Proposed rule changes, and what they cost."""

from reports.findings.suggest import PRESENT, Suggestion
from reports.findings.trials import Status
from reports.sections import trials
from reports.sections.context import INTERVALS, method, setting_lines
from reports.sections.document import Exhibit, Figure, Presentation, Section
from reports.tables.suggest import NAMES, make_tables
from reports.tables.table import Tables
from reports.words.phrases import assignments, counted
from reports.words.trials import side_effects, unmet

_PROPOSALS = {
    "proposal": " ",
    "changes": "Changes",
    "targets_met": "Met",
    "box": "Box",
    "missed": "Still missed",
    "costs": "Side effects",
}
_LEVERS = {
    "target": "Missed target",
    "changes": "One change",
    "figure": "Gives",
    "change": "Change",
    "meets": "Meets it",
}


def section(found: Suggestion, tables: Tables) -> Section:
    terms, sets = found.terms, found.trials
    effort = f"{counted(found.tried, 'rule set')} screened; proposals confirmed on fresh deals."
    limits = f"At most {counted(found.most_changes, 'change')} among: {', '.join(found.allow)}."
    if found.hold_box:
        limits += f" The box is held at {found.present.box} cards."
    seats = trials.seats_chart({name: each.strong for name, each in sets.items()})
    places = {"as the rules stand" if name == PRESENT else f"of {name}": each for name, each in sets.items()}
    return Section(
        question="Which rule changes would meet the targets?",
        answer=trials.with_season_caveat(_answer(found), found.terms),
        warnings=trials.warnings(terms, places),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=[
            Exhibit("Proposals, under strong play", tables["proposals"], _PROPOSALS),
            *trials.targets_exhibits(tables, sets),
            Exhibit(
                "What moves each missed target most (short runs, no retuning)", tables["levers"], _LEVERS
            ),
        ],
        figures=[
            trials.targets_figure(terms, sets),
            Figure("seats", "The seats under strong play.", [seats]),
        ],
        notes=[
            f"{limits} The search is broad but not exhaustive.",
            *trials.habits(sets.values()),
            trials.OPINIONS,
            trials.players_note(terms, sets.values()),
            INTERVALS,
        ],
        method=method(
            found.origin,
            {"Rules": found.setup},
            f"{effort} {trials.effort(sets.values())}",
            trials.players(sets),
        ),
    )


def _answer(found: Suggestion) -> str:
    terms, total, now = found.terms, len(found.terms.targets), found.present
    if now.met == total:
        return "Nothing needs to change: under strong play the rules already meet every target."
    missed = unmet(terms, now.trial.strong)
    if not now.trial.strong.having(Status.MISSED):
        return f"No target is clearly missed. More races (--games) may settle {missed}."
    if not found.proposals or found.proposals[0].met <= now.met:
        return f"Nothing that was tried meets the targets, or more of them than now. Not met: {missed}."
    best = found.proposals[0]
    changes = assignments(best.changes)
    if best.met == total:
        text = f"The fewest changes found that meet every target under strong play: {changes}."
    else:
        text = (
            f"Nothing that was tried meets all the targets. The best, {changes}, meets {best.met} of {total} "
            f"under strong play (now {now.met}), and leaves {unmet(terms, best.trial.strong)}."
        )
    if costs := side_effects(terms, now.trial.strong, best.trial.strong):
        text += f" It also takes {costs}."
    if casual := unmet(terms, best.trial.casual):
        text += f" Casual play would not meet {casual}."
    return text


PRESENTATION = Presentation(Suggestion, make_tables, NAMES, section)
