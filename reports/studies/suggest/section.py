"""Proposed rule changes, and what they cost."""

from reports.findings.trials import Status
from reports.sections import scorecards, trials
from reports.sections.context import setting_lines
from reports.sections.document import Figure, Grid, Presentation, Score, Section
from reports.sections.trials import faults_figure
from reports.studies.suggest.findings import PRESENT, TABLE_NAMES, Proposal, Suggestion, make_tables
from reports.tables.tidy import Tables
from reports.words import rules
from reports.words.answer import Answer, paragraph
from reports.words.changes import at_other_sizes, changes_between, left_elsewhere, score
from reports.words.learning import unsettled_first
from reports.words.phrases import assignments, capital, counted, joined, spelt, table_sizes
from reports.words.targets import SentenceWriter, default_play_caveats, whom

_HEADINGS = ("Now", "Proposed")

QUESTION = "Which changes would meet the targets?"


def section(found: Suggestion, tables: Tables) -> Section:
    terms, now, best = found.terms, found.at_every_size[PRESENT], advised(found)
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
        question=QUESTION,
        answer=unsettled_first(answer(found), trials.learnings(played)),
        warnings=trials.warnings(terms, places),
        scene=f"{sizes}. Each change is from {rules.game(found.setup)}.",
        setting=setting_lines(found.origin, found.setup, effort),
        changes=scorecards.before_and_after(found.setup, best.trial.setup, _HEADINGS) if best else (),
        views=[*_grids(found), _levers(found)],
        figures=[_figure(found)],
        hints=[
            *(f"{name}: {each}" for name, each in proposals.items()),
            limits,
            *trials.hints(terms, played),
        ],
        scorecard=scorecards.by_size(SentenceWriter(terms), "The game", now),
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=proposals | trials.method(found.origin, terms, {"Rules": found.setup}, sample, played),
    )


def _grids(found: Suggestion) -> list[Grid]:
    writer, best, now = SentenceWriter(found.terms), advised(found), found.present
    everyone = [("Now" if name == PRESENT else name, trial) for name, trial in found.trials.items()]
    size = f", with {found.setup.players} players" if now.other_sizes else ""
    all_tried = scorecards.side_by_side(
        writer, f"Every proposal{size} (A is the best)", everyone, on_page=False
    )
    if best is None:
        grids = [scorecards.by_size(writer, "The game", found.at_every_size[PRESENT])]
        return [*grids, all_tried] if found.proposals else grids
    columns = list(zip(_HEADINGS, (now.trial, best.trial), strict=True))
    grids = [scorecards.side_by_side(writer, f"Scorecard{size}", columns)]
    if best.other_sizes:
        grids.append(scorecards.by_size(writer, "The proposal", best.trials))
    return [*grids, all_tried] if len(found.proposals) > 1 else grids


def _levers(found: Suggestion) -> Grid:
    writer, rows = SentenceWriter(found.terms), list[list[str | Score]]()
    for metric, levers in found.levers.items():
        if not levers:
            rows.append([writer.name(metric), "No single change helps", "", ""])
        for place, lever in enumerate(levers):
            figure = writer.number(metric, lever.figure.value) if lever.figure else "n/a"
            gives = Score(figure, Status.HOLDS if lever.meets else Status.MISSED)
            change = capital(rules.phrases(lever.changes, found.setup))
            rows.append(["" if place else writer.name(metric), change, str(lever.play), gives])
    title = f"What moves each missed target most, in short runs of {found.screened_by or found.terms.strong}"
    return Grid(title, ["Target", "One change", "Players", "Gives"], rows, 2, on_page=False)


def _figure(found: Suggestion) -> Figure:
    if (best := advised(found)) is None:
        return faults_figure(SentenceWriter(found.terms), found.present.trial, found.present.other_sizes)
    change = changes_between(found.terms, found.present, best)[0]
    return trials.change_figure(change, _HEADINGS, [change.before, change.after], _HEADINGS[1])


PRESENTATION = Presentation(Suggestion, make_tables, TABLE_NAMES, section)


def advised(found: Suggestion) -> Proposal | None:
    """The best proposal, if it meets more than the rules do now."""
    best = found.proposals[0] if found.proposals and not _hangs_on_learning(found) else None
    checks = found.terms.checks()
    return best if best and best.holding(checks) > found.present.holding(checks) else None


def _hangs_on_learning(found: Suggestion) -> bool:
    """Whether the targets that the present game or the best proposal meets cannot be counted yet."""
    trials = [trial for each in (found.present, *found.proposals[:1]) for trial in each.trials]
    return any(trial.under(play).is_unsettled for trial in trials for play in found.terms.audience.plays)


def answer(found: Suggestion) -> Answer:
    writer, best = SentenceWriter(found.terms), advised(found)
    caveats = [*default_play_caveats(found.trials.values()), *writer.season_caveats()]
    if best is None:
        return _no_advice(found, caveats)
    usual, *elsewhere = changes = changes_between(found.terms, found.present, best)
    count, total = len(best.changes), len(found.terms.targets)
    if all(writer.met(each.after) == total for each in changes):
        headline = f"{capital(spelt(count, 'change'))} {'meets' if count == 1 else 'meet'} every target."
    elif not any(writer.having(each.after, Status.MISSED) for each in changes):
        headline = f"With {spelt(count, 'change')} no target is missed, though not all are surely met."
    else:
        headline = f"Nothing that was tried meets every target. The best takes {spelt(count, 'change')}."
    advice = joined(
        f"Play with {rules.phrases(best.changes, found.setup)}.",
        rules.box_sentence(usual.before.setup, usual.after.setup),
    )
    others = [_in_short(found, letter, each) for letter, each in list(found.lettered.items())[1:]]
    return Answer(
        headline,
        joined(advice, score(usual, "the present game", bool(elsewhere))),
        [*usual.paragraphs(), *at_other_sizes(usual, elsewhere), *paragraph("Other proposals.", others)],
        [*writer.style_caveats(best.trial, "with these changes, "), *caveats, _limits(found)],
        gist=joined(advice, usual.gist(), left_elsewhere(usual, elsewhere)),
    )


def _in_short(found: Suggestion, letter: str, proposal: Proposal) -> str:
    writer = SentenceWriter(found.terms)
    return joined(
        f"{letter}: {rules.phrases(proposal.changes, found.setup)}.",
        f"It meets {writer.of_the_targets(writer.met(proposal.trial))}."
        if not proposal.other_sizes
        else writer.by_size(proposal.trials),
        f"Its box holds {proposal.box} cards." if proposal.box != found.present.box else "",
    )


def _no_advice(found: Suggestion, caveats: list[str]) -> Answer:
    writer, trials = SentenceWriter(found.terms), found.present.trials
    if _hangs_on_learning(found):
        return Answer("No change can be advised yet.", caveats=caveats)
    missing = [trial for trial in trials if writer.having(trial, Status.MISSED)]
    unsure = [trial for trial in trials if writer.doubts(trial)]
    if not missing and not unsure:
        sizes = table_sizes(trial.setup.players for trial in trials)
        why = f"With {sizes}, the rules already meet every target for {whom(found.terms.audience.plays)}."
        return Answer("Nothing needs to change.", why, caveats=caveats)
    trial = (missing or unsure)[0]
    lead = f"With {trial.setup.players} players." if len(trials) > 1 else ""
    if not missing:
        doubts = writer.doubts(trial)
        headline = "Undecided: no target is surely missed, but not all are surely met."
        return Answer(headline, "", paragraph(lead or "Too close to call.", doubts), caveats, gist=doubts[0])
    faults = writer.faults(trial, writer.having(trial, Status.MISSED))
    return Answer(
        "Nothing that was tried meets more of the targets than the present game does.",
        more=paragraph(lead or "What is wrong.", faults),
        caveats=[*caveats, _limits(found)],
        gist=faults[0],
    )


def _limits(found: Suggestion) -> str:
    box = f", all in a box of {found.present.box} cards" if found.hold_box else ""
    return (
        f"The search tried {counted(found.tried, 'rule set')} of at most "
        f"{spelt(found.most_changes, 'change')}{box}, and there may be a better one."
    )
