"""A verdict, with the charts and tables of a sweep or of a check-up."""

from reports.findings.balance import Balance
from reports.sections import check_up, scorecards, sweep, trials
from reports.sections.context import setting_lines
from reports.sections.document import Presentation, Section
from reports.tables.balance import NAMES, make_tables
from reports.tables.table import Tables
from reports.words import check_up as check_up_words
from reports.words import rules
from reports.words import sweep as sweep_words
from reports.words.phrases import table_sizes
from reports.words.targets import Voice


def section(found: Balance, tables: Tables) -> Section:
    terms, played = found.terms, [point.trial for point in found.points if point.trial]
    effort, now = trials.effort(played), [found.trial(size) for size in found.sizes]
    words, parts = (sweep_words, sweep) if found.settings else (check_up_words, check_up)
    hints = trials.hints(terms, played)
    if found.settings and sweep_words.beyond_help(found):
        hints.insert(0, "`pitstop suggest` looks for what would fix the rest.")
    return Section(
        question=words.question(found),
        answer=words.answer(found),
        warnings=trials.warnings(terms, {f"at {it.setup.players} players": it for it in now}),
        scene=f"{table_sizes(found.sizes)}, {rules.game(found.setup)}.",
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=parts.exhibits(found, tables),
        figures=parts.figures(found),
        notes=sweep.notes(found),
        hints=hints,
        scorecard=None
        if check_up_words.card_on_trial(found)
        else scorecards.by_size(Voice(terms), "The game", now),
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=trials.method(found.origin, terms, {"Rules": found.setup}, effort, played),
    )


PRESENTATION = Presentation(Balance, make_tables, NAMES, section)
