"""Proposed rule changes, and what they cost."""

from reports.findings.suggest import PRESENT, Suggestion
from reports.findings.trials import Status
from reports.sections import scorecards, trials
from reports.sections.check_up import faults_figure
from reports.sections.context import setting_lines
from reports.sections.document import Figure, Grid, Presentation, Score, Section
from reports.tables.suggest import NAMES, make_tables
from reports.tables.table import Tables
from reports.words import rules, suggest
from reports.words.phrases import assignments, capital, counted, table_sizes
from reports.words.targets import Voice

_HEADINGS = ("Now", "Proposed")


def section(found: Suggestion, tables: Tables) -> Section:
    terms, now, best = found.terms, found.at_every_size[PRESENT], suggest.advised(found)
    sizes = table_sizes(trial.setup.players for trial in now)
    played = [trial for each in found.at_every_size.values() for trial in each]
    effort = f"{counted(found.tried, 'rule set')} screened; proposals confirmed on fresh deals."
    limits = f"At most {counted(found.most_changes, 'change')} among: {', '.join(found.allow)}."
    places = {
        ("as the rules stand" if name == PRESENT else f"of proposal {name}")
        + (f" at {trial.setup.players} players" if len(now) > 1 else ""): trial
        for name, each in found.at_every_size.items()
        for trial in each
    }
    proposals = {f"Proposal {letter}": assignments(each.changes) for letter, each in found.lettered.items()}
    sample = f"{effort} {limits} {trials.effort(played)}"
    return Section(
        question=suggest.QUESTION,
        answer=suggest.answer(found),
        warnings=trials.warnings(terms, places),
        scene=f"{sizes}. Each change is from {rules.game(found.setup)}.",
        setting=setting_lines(found.origin, found.setup, effort),
        changes=scorecards.before_and_after(found.setup, best.trial.setup, _HEADINGS) if best else (),
        exhibits=[*_grids(found), _levers(found)],
        figures=[_figure(found)],
        hints=[
            *(f"{name}: {each}" for name, each in proposals.items()),
            limits,
            *trials.hints(terms, played),
        ],
        scorecard=scorecards.by_size(Voice(terms), "The game", now),
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=proposals | trials.method(found.origin, terms, {"Rules": found.setup}, sample, played),
    )


def _grids(found: Suggestion) -> list[Grid]:
    voice, best, now = Voice(found.terms), suggest.advised(found), found.present
    everyone = [("Now" if name == PRESENT else name, trial) for name, trial in found.trials.items()]
    size = f", with {found.setup.players} players" if now.other_sizes else ""
    all_tried = scorecards.side_by_side(
        voice, f"Every proposal{size} (A is the best)", everyone, on_page=False
    )
    if best is None:
        grids = [scorecards.by_size(voice, "The game", found.at_every_size[PRESENT])]
        return [*grids, all_tried] if found.proposals else grids
    columns = list(zip(_HEADINGS, (now.trial, best.trial), strict=True))
    grids = [scorecards.side_by_side(voice, f"Scorecard{size}", columns)]
    if best.other_sizes:
        grids.append(scorecards.by_size(voice, "The proposal", (best.trial, *best.other_sizes)))
    return [*grids, all_tried] if len(found.proposals) > 1 else grids


def _levers(found: Suggestion) -> Grid:
    voice, rows = Voice(found.terms), list[list[str | Score]]()
    for metric, levers in found.levers.items():
        if not levers:
            rows.append([voice.name(metric), "No single change helps", "", ""])
        for place, lever in enumerate(levers):
            figure = voice.number(metric, lever.figure.value) if lever.figure else "n/a"
            gives = Score(figure, Status.HOLDS if lever.meets else Status.MISSED)
            change = capital(rules.phrases(lever.changes, found.setup))
            rows.append(["" if place else voice.name(metric), change, str(lever.play), gives])
    title = f"What moves each missed target most, in short runs of {found.screened_by or found.terms.strong}"
    return Grid(title, ["Target", "One change", "Players", "Gives"], rows, 2, on_page=False)


def _figure(found: Suggestion) -> Figure:
    if (best := suggest.advised(found)) is None:
        return faults_figure(Voice(found.terms), found.present.trial, found.present.other_sizes)
    change = suggest.changes_of(found, best)[0]
    return trials.change_figure(change, _HEADINGS, [change.before, change.after], _HEADINGS[1])


PRESENTATION = Presentation(Suggestion, make_tables, NAMES, section)
