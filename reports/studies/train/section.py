"""A trained player, and how it got there."""

from reports.sections import context
from reports.sections.document import CommandLine, Figure, Lines, Presentation, Section, TableView, headed
from reports.studies.train.findings import Lessons, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.digits import fair_share, share, sign_of, value_of
from reports.words.language import capital, joined, listed, say
from reports.words.learning import challenge_notes, unsettled_first
from reports.words.phrases import rivals
from simulator.values import command_line


def section(found: Lessons, tables: Tables) -> Section:
    won, start = say(f"axis.{found.by}"), found.start or say("training.nothing")
    effort = say(
        "training.effort", n=found.lessons, start=start, rivals=rivals(found.pool), races=found.games
    )
    first, last = (share(point.score, 1) for point in (found.curve[0], found.curve[-1]))
    curve = Lines(
        say("training.goes", first=first, last=last, by=found.by),
        won,
        "%",
        say("axis.lessons"),
        [round(point.lessons / 1000) for point in found.curve],
        {"": [point.score for point in found.curve]},
        fair=1 / found.setup.players,
    )
    headings = headed("against") | {"before": found.compared_with} | headed(after="trained", gain="change")
    scores = TableView(say("fresh-deals", score=capital(won)), tables["scores"], headings)
    return Section(
        question=say("training", rivals=listed(rivals(check.against) for check in found.checks)),
        answer=unsettled_first(_answer(found), [found.learning]),
        scene=context.scene(found.setup),
        warnings=context.stalls_against(found.checks),
        setting=context.setting_lines(found.setup, effort),
        views=[
            scores,
            TableView(
                say("training.curve"), tables["curve"], headed("lessons") | {"score": capital(won)}, False
            ),
        ],
        brief=[scores],
        figures=[Figure("curve", say("training.caption"), [curve])],
        notes=[*challenge_notes([found.learning]), say("training.floor"), say("intervals")],
        hints=[CommandLine(command_line(["--strategies", found.file]))],
        method=context.method(found.origin, found.setup, effort),
    )


PRESENTATION = Presentation(Lessons, make_tables, section)


def _answer(found: Lessons) -> Answer:
    edges = [sign_of(check.after, 1 / found.setup.players) for check in found.checks]
    best = (check for check, edge in zip(found.checks, edges, strict=True) if edge == max(edges))
    told = [
        say("training.wins", rivals=rivals(check.against), rate=value_of(check.after, "%"), by=found.by)
        for check in found.checks
    ]
    headline = say(
        "training.edge", edge=max(edges), rivals=rivals(each for check in best for each in check.against)
    )
    return Answer(headline, joined(*told, fair_share(found.setup.players)))
