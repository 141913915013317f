"""A verdict, with the charts and tables of a sweep or of a check-up."""

from reports.sections import scorecards, trials
from reports.sections.context import setting_lines
from reports.sections.document import Presentation, Section
from reports.studies.balance import check_up, sweep
from reports.studies.balance.findings import TABLE_NAMES, Balance, make_tables
from reports.tables.tidy import Tables
from reports.words import rules
from reports.words.learning import unsettled_first
from reports.words.phrases import table_sizes
from reports.words.targets import SentenceWriter


def section(found: Balance, tables: Tables) -> Section:
    terms, played = found.terms, [point.trial for point in found.points if point.trial]
    effort, now = trials.effort(played), [found.trial(size) for size in found.sizes]
    parts = sweep if found.settings else check_up
    other_goal = found.other_goal.learning if found.other_goal else None
    hints = trials.hints(terms, played)
    if found.settings and sweep.beyond_help(found):
        hints.insert(0, "`pitstop suggest` looks for what would fix the rest.")
    return Section(
        question=parts.question(found),
        answer=unsettled_first(parts.answer(found), [*trials.learnings(played), other_goal]),
        warnings=trials.warnings(terms, {f"at {it.setup.players} players": it for it in now}),
        scene=f"{table_sizes(found.sizes)}, {rules.game(found.setup)}.",
        setting=setting_lines(found.origin, found.setup, effort),
        views=parts.views(found, tables),
        figures=parts.figures(found),
        notes=sweep.notes(found),
        hints=hints,
        scorecard=None
        if check_up.card_on_trial(found)
        else scorecards.by_size(SentenceWriter(terms), "The game", now),
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=trials.method(found.origin, terms, {"Rules": found.setup}, effort, played),
    )


PRESENTATION = Presentation(Balance, make_tables, TABLE_NAMES, section)
