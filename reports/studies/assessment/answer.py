"""The answer of `balance`, `compare` and `suggest`. The short one is the chief sentences of the long one."""

from collections.abc import Sequence
from dataclasses import dataclass

from reports.findings.evidence import Outcome
from reports.findings.groups import STYLES, Group, Play
from reports.findings.targets import Status
from reports.findings.verdicts import Assessment, VerdictKind
from reports.sections.evidence import score_sheet
from reports.studies.assessment.headline import changed_to, headline, names_of, standing_of
from reports.words import cards, groups, rules
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.changes import (
    Point,
    beside_blanks,
    costs_of,
    faults_of,
    gains_of,
    names_in,
    other_effects_of,
)
from reports.words.digits import plain
from reports.words.figures import FigureWords
from reports.words.language import joined, listed, say, sentence
from reports.words.phrases import quoted
from simulator.values import key_of

_MOST_POINTS = 3  # of a kind, that are told with their figures
_MOST_DOUBTS = 3
_MOST_OTHER_EFFECTS = 2


@dataclass(frozen=True)
class Points:
    """What there is to say of one rule set, each kind ranked."""

    gains: list[Point]
    costs: list[Point]
    faults: list[Point]  # but for those among the costs
    are_of_the_subject: bool  # the faults; a sweep or a search that advises nothing tells the present rules'

    @classmethod
    def of(cls, found: Assessment, subject: str | None) -> "Points":
        evidence = found.evidence
        changes = evidence.map_of(subject) if subject else []
        costs = costs_of(evidence, changes)
        faulty = subject if found.verdict.advised or found.origin.study == "compare" else None
        faults = faults_of(evidence, faulty or evidence.present.name)
        faults = [fault for fault in faults if fault.figure not in (cost.figure for cost in costs)]
        return cls(gains_of(evidence, changes), costs, faults, bool(faulty))


def answer(found: Assessment) -> Answer:
    """The lead, with the main gain, cost and fault, is the short answer. The paragraphs go on from it."""
    evidence, verdict = found.evidence, found.verdict
    subject = verdict.subject
    points = Points.of(found, subject)
    is_undecided = verdict.kind is VerdictKind.UNDECIDED
    doubts = _doubts(found)
    blanks = _blanks(found, points)
    is_alone = found.origin.study == "compare" and len(verdict.standings) == 1
    is_in_the_headline = verdict.advised or is_undecided or is_alone or found.origin.provisional
    changed = [*points.gains[:1], *points.costs[:1]]
    in_the_lead = changed or points.faults[:1]  # with their figures
    lead = joined(
        score_sheet(evidence),
        *(doubts[:1] if is_undecided else []),
        standing_of(found, subject) if subject and not is_in_the_headline else "",
        *(main_point("better", gain) for gain in points.gains[:1]),
        *(main_point("worse", cost) for cost in points.costs[:1]),
        _what_is_left(found, subject) if subject and points.are_of_the_subject else "",
        *(_main_fault(fault, points) for fault in points.faults[:1]),
        *blanks[:1],
        _box(found, subject) if subject and points.are_of_the_subject else "",
        _hinge(found),
    )
    others = other_effects_of(evidence, evidence.map_of(subject)) if subject else []
    wrong = "lead-still-missed" if points.are_of_the_subject else "lead-wrong"
    more: dict[str, Sequence[Point | str]] = {
        "lead-better": _ranked(found, "better", points.gains, in_the_lead),
        "lead-worse": _ranked(found, "worse", points.costs, in_the_lead),
        wrong: _ranked(found, "missed", points.faults, in_the_lead),
        "lead-else": others[:_MOST_OTHER_EFFECTS],
        "lead-new-cards": _new_cards(found, subject) if subject else [],
        "lead-blanks": blanks[1:],
        "lead-in-doubt": doubts[is_undecided:],
    }
    is_open = is_undecided or verdict.kind is VerdictKind.TRADE_OFF or verdict.by_earlier_rule
    is_open = is_open or found.origin.provisional
    is_yes_or_no = found.origin.study == "balance" and not is_open
    return Answer(
        headline(found),
        lead,
        [
            *(part for name, told in more.items() for part in paragraph(say(name), [*map(str, told)])),
            *_alternatives(found),
        ],
        caveats(found, subject),
        is_yes_or_no=is_yes_or_no,
        proviso=_proviso(found) if is_yes_or_no else "",
    )


def main_point(way: str, point: Point) -> str:
    return joined(say(f"main.{way}", what=point.gist), point.chief, point.target)


def _main_fault(fault: Point, points: Points) -> str:
    """Beside a gain or a cost, there is no room for its figure."""
    if not (points.gains or points.costs):
        return main_point("missed", fault)
    return say("main.remains" if points.are_of_the_subject else "main.missed", what=fault.gist)


def _ranked(found: Assessment, way: str, points: Sequence[Point], in_the_lead: Sequence[Point]) -> list[str]:
    """Tell the first few, but for what the lead has said of them, and only name the rest."""
    told = [
        str(point._replace(chief="", target="") if point in in_the_lead else point)
        for point in points[:_MOST_POINTS]
        if point.groups or point not in in_the_lead or points[1:]
    ]
    rest = names_in(found.evidence, points[_MOST_POINTS:])
    return [*told, say(f"smaller.{way}", names=rest)] if rest else told


def _proviso(found: Assessment) -> str:
    if not (advised := found.verdict.advised):
        return ""
    now = changed_to(found, found.evidence.present.name)
    return say("headline.proviso", better=changed_to(found, advised), now=now)


def _what_is_left(found: Assessment, subject: str) -> str:
    """How large the gain is beside the faults that remain."""
    if found.origin.provisional:
        return ""
    standing = found.verdict.standing(subject)
    statuses = {figure.status for figure in found.evidence.judged(subject)}
    if Status.MISSED not in statuses:
        return say("left.nothing" if statuses == {Status.HOLDS} else "left.nothing-sure")
    share = min(round(standing.share * 20) / 20, 0.95)
    return say("left.share", rate=plain(share, "%")) if standing.helps and share > 0 else ""


def _box(found: Assessment, subject: str) -> str:
    """Of a box that is held at its size, it says which other count makes it up."""
    evidence = found.evidence
    before, after = evidence.setup(evidence.present.name), evidence.setup(subject)
    counts = (name for name in after.rules if name == "lap_copies" or rules.card_counted(name, after))
    swept = evidence.rule_set(subject).settings
    filled = {name: after.rules[name] for name in counts if after.rules[name] != before.rules.get(name)}
    filled = {name: count for name, count in filled.items() if name not in swept}
    if found.swept and filled:
        return say("box-held", n=rules.box_size(after), rules=rules.phrases(filled, after))
    return rules.box_sentence(before, after)


def _hinge(found: Assessment) -> str:
    if not (hinge := found.verdict.hinge):
        return ""
    words = FigureWords(found.evidence)
    name = words.name(hinge.owes_most_to)
    if hinge.metric is None or hinge.side is None or hinge.bound is None:
        return say("hinge.none", name=name)
    bound = words.limit(hinge.metric, hinge.side, hinge.bound)
    message = "hinge" if hinge.metric == hinge.owes_most_to else "hinge.another"
    return say(message, name=name, other=words.name(hinge.metric), bound=bound)


def _new_cards(found: Assessment, subject: str) -> list[str]:
    """The rule of each new variant, and how much each new card is used at the usual table."""
    evidence, words = found.evidence, FigureWords(found.evidence)
    old = evidence.setup(evidence.present.name).variants
    told = []
    for variant in evidence.setup(subject).variants:
        if variant.rule and variant.rule not in (known.rule for known in old):
            told.append(say("new-rule", rule=cards.rule(variant)))
            chosen = (
                it.knob for it in variant.settings if it.play not in (None, "none", "kept", "when_drawn")
            )
            usual = [Group(evidence.usual_size, play) for play in evidence.plays[:2]]
            uses = (evidence.figure(subject, it, f"{key_of(card)}_played") for card in chosen for it in usual)
            told += [words.stated(use) for use in uses if use]
    return told


def _blanks(found: Assessment, points: Points) -> list[str]:
    """Set the new cards of the rule set that the answer is about beside blanks, or else the present ones."""
    evidence = found.evidence
    blanks = {rule_set.blanks_in: rule_set for rule_set in evidence.rule_sets if rule_set.blanks_in}
    if found.verdict.subject in blanks:
        return beside_blanks(evidence, blanks[found.verdict.subject], [*points.gains[:1], *points.costs[:1]])
    return (
        beside_blanks(evidence, blanks[evidence.present.name], []) if evidence.present.name in blanks else []
    )


def _doubts(found: Assessment) -> list[str]:
    """Only what leaves the verdict, or a cell of the map, open."""
    evidence, verdict = found.evidence, found.verdict
    names = names_of(found)
    changes = evidence.map_of(verdict.subject) if verdict.subject else []
    open_cells = [change.group for change in changes if change.outcome is Outcome.INCONCLUSIVE]
    told: dict[tuple[Group, str], str] = {}
    for it in verdict.questions:
        is_of_the_map = it.group in open_cells and it.rule_set in (verdict.subject, evidence.present.name)
        figure = evidence.figure(it.rule_set, it.group, it.metric)
        if figure and (verdict.kind is VerdictKind.UNDECIDED or not changes or is_of_the_map):
            name = names[it.rule_set] if changes else ""
            told.setdefault((it.group, it.metric), FigureWords(evidence).in_doubt(figure, it.doubt, name))
    sentences = list(told.values())
    if len(sentences) > _MOST_DOUBTS:
        return [*sentences[: _MOST_DOUBTS - 1], say("doubt.more", n=len(sentences) - _MOST_DOUBTS + 1)]
    return sentences


def _alternatives(found: Assessment) -> list[Paragraph]:
    """A sweep's other values are in its charts. No sentence rests on a rough one."""
    evidence, verdict = found.evidence, found.verdict
    if found.swept:
        if not verdict.advised or len(verdict.standings) == 1 or verdict.by_earlier_rule:
            return []
        as_good = (
            verdict.as_good and not evidence.is_rough(verdict.as_good) and changed_to(found, verdict.as_good)
        )
        why = joined(say("smallest-change"), say("as-good", rules=as_good) if as_good else "")
        return [Paragraph(say("lead-why", rules=changed_to(found, verdict.advised)), why)]
    told = []
    for name in (it.rule_set for it in verdict.standings if it.rule_set != verdict.subject):
        points = Points.of(found, name)
        proposal = (
            sentence("proposal.is", name=names_of(found)[name], rules=changed_to(found, name))
            if found.search
            else ""
        )
        chief = (point.chief for point in (*points.gains[:1], *points.costs[:1]))
        told.append(joined(proposal, standing_of(found, name), *chief))
    return paragraph(say("lead-alternatives"), told)


def caveats(found: Assessment, subject: str | None) -> list[str]:
    """Only what could change this answer."""
    evidence, words = found.evidence, FigureWords(found.evidence)
    judged = {figure.metric for figure in evidence.judged(evidence.present.name)}
    unjudged = [
        quoted(words.name(target.metric)) for target in evidence.targets if target.metric not in judged
    ]
    told = [say("unjudged", names=listed(unjudged, "or"))] if unjudged else []
    if subject is None:
        told += _targets_by_style(found)
    elif subject == found.verdict.subject:
        would_help = not found.verdict.standing(subject).helps
        told += [
            say("by-style", who=groups.who(style), helps=would_help) for style in found.verdict.other_styles
        ]
    told += _rules_of_thumb(found, subject)
    if search := found.search:
        told.append(say("search.limits", tried=search.tried, n=search.most_changes))
    return told


def _targets_by_style(found: Assessment) -> list[str]:
    """In a check-up, the targets that another casual style would meet, or miss, at the usual table."""
    evidence, words = found.evidence, FigureWords(found.evidence)
    told = []
    for target in evidence.targets:
        usual, *styled = (
            evidence.figure(evidence.present.name, Group(evidence.usual_size, play), target.metric)
            for play in (Play.CASUAL, *STYLES)
        )
        for figure in filter(None, styled):
            if usual and {usual.status, figure.status} == {Status.HOLDS, Status.MISSED}:
                lead = say("by-style.target", name=words.name(target.metric))
                told.append(joined(lead, words.stated(figure), words.against_target(figure)))
    return told


def _rules_of_thumb(found: Assessment, subject: str | None) -> list[str]:
    """It matters that players have not learnt a variant if none has, or if those who have fare otherwise."""
    evidence = found.evidence
    name = subject or evidence.present.name
    untaught = [
        it for it in evidence.groups if (sample := evidence.sample(name, it)) and sample.player.by_habit
    ]
    outcomes = {change.group: change.outcome for change in evidence.map_of(name)}
    if not untaught or not (any(it.play.is_strong for it in untaught) or _are_opposed(outcomes, untaught)):
        return []
    who = groups.groups_named(untaught, evidence.groups)
    return [say("by-habit", groups=who)]


def _are_opposed(outcomes: dict[Group, Outcome], some: Sequence[Group]) -> bool:
    """Whether all of these groups fare one way, and all the others the opposite way."""
    theirs = {outcome for group, outcome in outcomes.items() if group in some}
    others = {outcome for group, outcome in outcomes.items() if group not in some}
    return {frozenset(theirs), frozenset(others)} == {frozenset([Outcome.BETTER]), frozenset([Outcome.WORSE])}
