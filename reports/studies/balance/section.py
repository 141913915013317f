"""A verdict, with the charts and tables of a sweep or of a check-up."""

from reports.sections import context, scorecards, trials
from reports.sections.document import Presentation, Section
from reports.studies.balance import check_up, sweep, sweep_views
from reports.studies.balance.findings import Balance, make_tables
from reports.tables.tidy import Tables
from reports.words.language import say
from reports.words.learning import unsettled_first
from reports.words.phrases import where
from reports.words.rules import unprinted
from reports.words.targets import SentenceWriter


def section(found: Balance, tables: Tables) -> Section:
    terms, played = found.terms, [point.trial for point in found.points if point.trial]
    effort, now = trials.effort(played), [found.trial(size) for size in found.sizes]
    words, shown = (sweep, sweep_views) if found.settings else (check_up, check_up)
    other_goal = found.other_goal.learning if found.other_goal else None
    scorecard = scorecards.by_size(SentenceWriter(terms), say("the-game"), now)
    is_of_the_printed_game = not (found.settings or check_up.card_on_trial(found) or unprinted(found.setup))
    return Section(
        question=words.question(found),
        answer=unsettled_first(words.answer(found), [*trials.learnings(played), other_goal]),
        warnings=trials.warnings(terms, ((where(players=it.setup.players), it) for it in now)),
        scene=context.scene(found.setup, found.sizes),
        setting=context.setting_lines(found.setup, effort),
        views=shown.views(found, tables),
        brief=[shown.in_short(found)],
        figures=shown.figures(found),
        notes=sweep.notes(found),
        hints=[*sweep.hints(found), *trials.hints(terms, played)],
        scorecard=None if check_up.card_on_trial(found) else scorecard,
        only_for=None if is_of_the_printed_game else found.setup,
        rests_on=check_up.rests_on(found),
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=trials.method(found.origin, terms, found.setup, effort, played),
    )


PRESENTATION = Presentation(Balance, make_tables, section)
