"""One group of a check-up or a comparison: its cell of the map, and its scorecard."""

from dataclasses import replace
from typing import NamedTuple

from reports.findings.groups import Group
from reports.findings.targets import Status
from reports.findings.verdicts import Assessment
from reports.sections import scorecards
from reports.sections.document import Grid
from reports.studies.assessment.headline import names_of
from reports.words import groups
from reports.words.figures import FigureWords
from reports.words.language import say


class Cell(NamedTuple):
    """By default, it is of a group that has yet to play."""

    text: str = "…"
    kind: str = "waiting"  # or an outcome, or for a check-up "missed" or "met"
    note: str = ""


def cell_of(found: Assessment, group: Group) -> Cell:
    evidence = found.evidence
    name = found.verdict.subject or evidence.present.name
    if group not in evidence.groups or not (sample := evidence.sample(name, group)):
        return Cell()
    present = evidence.sample(evidence.present.name, group)
    note = say("not-yet-trained.cell") if sample.rough or (present and present.rough) else ""
    if found.verdict.subject:
        outcome = evidence.changes_to(name)[group].outcome.name.lower()
        return Cell(say(f"outcome.{outcome}"), outcome, note)
    judged = [figure for figure in evidence.judged(name) if figure.group == group]
    if missed := [figure.metric for figure in judged if figure.status is Status.MISSED]:
        return Cell(", ".join(map(FigureWords(evidence).short_name, missed)), "missed", note)
    if found.origin.provisional and any(figure.status is not Status.HOLDS for figure in judged):
        return Cell(say("outcome.inconclusive"), "inconclusive", note)
    return Cell(say("outcome.no-miss"), "met", note)


def scorecard_of(found: Assessment, group: Group) -> Grid:
    title = say("scorecard.of-group", who=groups.heading(group.play), n=group.players)
    alone = replace(found.evidence, groups=(group,))
    return replace(scorecards.scorecard(alone, group.players, names_of(found, short=True), title), groups=())
