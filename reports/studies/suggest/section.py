"""Proposed rule changes, and what they cost."""

from reports.findings.trials import Status
from reports.sections import context, scorecards, trials
from reports.sections.document import CommandLine, Figure, Grid, Presentation, Score, Section
from reports.studies.suggest.findings import PRESENT, Proposal, Suggestion, make_tables
from reports.tables.tidy import Tables
from reports.words import rules
from reports.words.answer import Answer, paragraph
from reports.words.changes import at_other_sizes, changes_between, left_elsewhere, score
from reports.words.language import capital, joined, say, sentence
from reports.words.learning import unsettled_first
from reports.words.phrases import assignments, table_sizes, where, whom
from reports.words.targets import SentenceWriter


def section(found: Suggestion, tables: Tables) -> Section:
    terms, now, best = found.terms, found.at_every_size[PRESENT], advised(found)
    played = [trial for each in found.at_every_size.values() for trial in each]
    effort = say("search.effort", n=found.tried)
    limits = say("search.allowed", n=found.most_changes, keys=", ".join(found.allow))
    named = {letter: say("proposal", letter=letter) for letter in found.lettered}
    at_every_size = [
        (named.get(name, say("present-game")), each) for name, each in found.at_every_size.items()
    ]
    proposals = {capital(named[letter]): assignments(each.changes) for letter, each in found.lettered.items()}
    sample = joined(effort, limits, trials.effort(played))
    return Section(
        question=say("search"),
        answer=unsettled_first(answer(found), trials.learnings(played)),
        warnings=trials.warnings(terms, trials.located(at_every_size)),
        scene=context.scene(found.setup, (trial.setup.players for trial in now), "scene.from"),
        setting=context.setting_lines(found.setup, effort),
        changes=scorecards.before_and_after(found.setup, best.trial.setup, _headings()) if best else (),
        views=[*_grids(found), _levers(found)],
        brief=[_in_short(found)],
        figures=[_figure(found)],
        hints=[
            *(
                (CommandLine if best and not place else str)(": ".join(each))
                for place, each in enumerate(proposals.items())
            ),
            limits,
            *trials.hints(terms, played),
        ],
        scorecard=scorecards.by_size(SentenceWriter(terms), say("the-game"), now),
        only_for=found.setup,
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=proposals | trials.method(found.origin, terms, found.setup, sample, played),
    )


def _headings() -> list[str]:
    return [say("column.now"), say("column.proposed")]


def _in_short(found: Suggestion) -> Grid:
    writer, title = SentenceWriter(found.terms), scorecards.titled(found.setup.players)
    if (best := advised(found)) is None:
        return scorecards.of_one(writer, title, found.present.trial)
    change = changes_between(found.terms, found.present, best)[0]
    columns = list(zip(_headings(), (change.before, change.after), strict=True))
    return scorecards.in_short(writer, title, columns, change.slips)


def _grids(found: Suggestion) -> list[Grid]:
    writer, best, now = SentenceWriter(found.terms), advised(found), found.present
    everyone = [(say("column.now") if name == PRESENT else name, it) for name, it in found.trials.items()]
    all_tried = scorecards.side_by_side(
        writer, say("scorecard.proposals", n=found.setup.players), everyone, False
    )
    if best is None:
        grids = [scorecards.by_size(writer, say("the-game"), found.at_every_size[PRESENT])]
        return [*grids, all_tried] if found.proposals else grids
    columns = list(zip(_headings(), (now.trial, best.trial), strict=True))
    grids = [scorecards.side_by_side(writer, scorecards.titled(found.setup.players), columns)]
    if best.other_sizes:
        grids.append(scorecards.by_size(writer, say("proposal", letter="A"), best.trials))
    return [*grids, all_tried] if len(found.proposals) > 1 else grids


def _levers(found: Suggestion) -> Grid:
    writer, rows = SentenceWriter(found.terms), list[list[str | Score]]()
    for metric, levers in found.levers.items():
        if not levers:
            rows.append([writer.name(metric), say("levers.none"), "", ""])
        for place, lever in enumerate(levers):
            figure = writer.number(metric, lever.figure.value) if lever.figure else say("no-figure")
            gives = Score(figure, Status.HOLDS if lever.meets else Status.MISSED)
            change = capital(rules.phrases(lever.changes, found.setup))
            rows.append(
                ["" if place else writer.name(metric), change, say(f"players-{lever.play}.cell"), gives]
            )
    headings = [say(f"column.{each}") for each in ("target", "one-change", "players", "gives")]
    return Grid(say("levers", name=found.screened_by or found.terms.strong), headings, rows, 2, on_page=False)


def _figure(found: Suggestion) -> Figure:
    if (best := advised(found)) is None:
        return trials.faults_figure(
            SentenceWriter(found.terms), found.present.trial, found.present.other_sizes
        )
    change = changes_between(found.terms, found.present, best)[0]
    return trials.change_figure(change, _headings(), [change.before, change.after], _headings()[1])


PRESENTATION = Presentation(Suggestion, make_tables, section)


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
    caveats = writer.caveats(found.trials.values())
    if best is None:
        return _no_advice(found, caveats)
    usual, *elsewhere = changes = changes_between(found.terms, found.present, best)
    count, total = len(best.changes), len(found.terms.targets)
    reach = "best" if any(writer.having(each.after, Status.MISSED) for each in changes) else "none-missed"
    reach = "all" if all(writer.met(each.after) == total for each in changes) else reach
    changed = rules.phrases(best.changes, found.setup)
    advice = joined(
        say("search.play-with", rules=changed), rules.box_sentence(usual.before.setup, usual.after.setup)
    )
    others = [_another(found, letter, each) for letter, each in list(found.lettered.items())[1:]]
    return Answer(
        say(f"search.{reach}", n=count),
        joined(advice, score(usual, say("present-game"), bool(elsewhere))),
        [*usual.paragraphs(), *at_other_sizes(usual, elsewhere), *paragraph(say("lead-proposals"), others)],
        [*writer.style_caveats(best.trial, where(say("these-changes"))), *caveats, _limits(found)],
        gist=joined(advice, usual.gist(), usual.thinning_gist(), left_elsewhere(usual, elsewhere)),
    )


def _another(found: Suggestion, letter: str, proposal: Proposal) -> str:
    writer = SentenceWriter(found.terms)
    meets = sentence("meets", where="", targets=writer.targets_met(proposal.trial))
    return joined(
        say("proposal.is", letter=letter, rules=rules.phrases(proposal.changes, found.setup)),
        writer.by_size(proposal.trials) if proposal.other_sizes else meets,
        say("proposal.box", n=proposal.box) if proposal.box != found.present.box else "",
    )


def _no_advice(found: Suggestion, caveats: list[str]) -> Answer:
    writer, trials = SentenceWriter(found.terms), found.present.trials
    if _hangs_on_learning(found):
        return Answer(say("search.not-yet"), caveats=caveats)
    missing = [trial for trial in trials if writer.having(trial, Status.MISSED)]
    unsure = [trial for trial in trials if writer.doubts(trial)]
    if not missing and not unsure:
        sizes, who = table_sizes(trial.setup.players for trial in trials), whom(*found.terms.audience.plays)
        return Answer(say("search.needless"), say("search.already", sizes=sizes, who=who), caveats=caveats)
    trial = (missing or unsure)[0]
    size = say("this-is-for", n=trial.setup.players) if len(trials) > 1 else ""
    if not missing:
        doubts = writer.doubts(trial)
        return Answer(
            say("check-up.undecided"), size, paragraph(say("lead-close-call"), doubts), caveats, doubts[0]
        )
    faults = writer.faults(trial, writer.having(trial, Status.MISSED))
    return Answer(
        say("search.nothing"),
        size,
        paragraph(say("lead-wrong"), faults),
        [*caveats, _limits(found)],
        faults[0],
    )


def _limits(found: Suggestion) -> str:
    return joined(
        say("search.limits", tried=found.tried, n=found.most_changes),
        say("search.box", n=found.present.box) if found.hold_box else "",
    )
