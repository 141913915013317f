"""How each rule set stands to the first."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from reports.findings.trials import PlayLevel, Size
from reports.studies.compare.findings import Comparison, NamedTrial
from reports.words import cards, rules
from reports.words.answer import Answer, Paragraph
from reports.words.changes import Change, at_other_sizes, changes_between, left_elsewhere, score
from reports.words.language import capital, joined, listed, say, sentence
from reports.words.phrases import told_apart, where, whom
from reports.words.targets import SentenceWriter
from reports.words.thinning import parts_of_changes, with_blanks
from simulator.rules import EDITIONS


def names(found: Comparison, as_headings: bool = False) -> list[str]:
    """Each rule set as a sentence calls it, or a column. One that was named by its settings is described."""
    sizes = {each.trial.setup.players for each in found.rule_sets}
    told = told_apart([_name(each, len(sizes) > 1, as_headings) for each in found.rule_sets])
    return list(map(capital, told)) if as_headings else told


def _name(rule_set: NamedTrial, with_size: bool, short: bool) -> str:
    name, setup = re.sub(r" \(\d\)$", "", rule_set.name), rule_set.trial.setup
    keys = {*setup.rules, *(variant.name for variant in setup.variants)}
    if name.lower() in EDITIONS:
        return say("edition.short" if short else "edition", n=name.lower())
    if name.lower() != "printed" and "=" not in name and not set(re.split(r"[,\s]+", name)) <= keys:
        return name
    changes = listed([*rules.unprinted(setup), *[rules.phrase("players", setup.players, setup)] * with_size])
    if setup.rules["edition"] != "spanish":
        edition = say("edition.short" if short else "edition", n=setup.rules["edition"])
        return say("game", edition=edition, changes=changes, changed=True) if changes else edition
    return say("game-with", changes=changes, short=short) if changes else say("printed-game", short=short)


def question(found: Comparison) -> str:
    first, *others = names(found)
    return say("compare-question", first=first, other=others[0], n=len(others))


def answer(found: Comparison) -> Answer:
    writer, (first, *others) = SentenceWriter(found.terms), names(found)
    caveats = writer.caveats(found.trials.values())
    if len(others) > 1:
        return _of_many(found, caveats)
    [other], (usual, *elsewhere) = others, changes_between(found.terms, *found.rule_sets)
    box = rules.box_sentence(usual.before.setup, usual.after.setup)
    resized = rules.box_size(usual.before.setup) != rules.box_size(usual.after.setup)
    at = where(players=usual.after.setup.players) if elsewhere else ""
    why = joined(score(usual, first, bool(elsewhere)), box)
    gist = joined(
        sentence("meets", where=at, targets=writer.targets_met(usual.after)) if usual.shifts.mends else "",
        *_new_rules(usual),
        usual.gist(),
        usual.thinning_gist(),
        left_elsewhere(usual, elsewhere),
        box if resized or rules.dropped(usual.before.setup, usual.after.setup) else "",
    )
    return Answer(
        judged([usual, *elsewhere], other, first),
        why,
        [*usual.paragraphs(), *at_other_sizes(usual, elsewhere)],
        [*writer.style_caveats(usual.after, say("where.under", name=other)), *caveats],
        gist or why,
    )


def _new_rules(change: Change) -> list[str]:
    old = {variant.rule for variant in change.before.setup.variants}
    new = [cards.rule(it) for it in change.after.setup.variants if it.rule and it.rule not in old]
    return [*(say("new-rule", rule=rule) for rule in new[:1]), *change.uses()[:1]]


class _Standing(Enum):
    """Of a rule set against the first."""

    BETTER = auto()
    AT_A_PRICE = auto()
    MIXED = auto()
    WORSE = auto()
    STALLS = auto()
    UNSETTLED = auto()
    DIFFERENT = auto()
    UNSURE = auto()
    ALIKE = auto()


def _standing(changes: Sequence[Change]) -> _Standing:
    if any(
        it.after.under(play).stalls > it.before.under(play).stalls for it in changes for play in PlayLevel
    ):
        return _Standing.STALLS
    if any(not it.settled for each in changes for it in (*each.before.learnings, *each.after.learnings)):
        return _Standing.UNSETTLED
    changes = [*changes, *(each.for_titles for each in changes if each.for_titles)]
    gains, costs = (any(getattr(each, kind) for each in changes) for kind in ("gains", "costs"))
    if gains and costs:
        fixed, broken = (sum(len(getattr(it.shifts, kind)) for it in changes) for kind in ("mends", "breaks"))
        return _Standing.AT_A_PRICE if fixed > 2 * broken + 1 else _Standing.MIXED
    if gains:
        return _Standing.AT_A_PRICE if any(each.slips for each in changes) else _Standing.BETTER
    if costs:
        return _Standing.WORSE
    sizes = {
        it.size
        for each in changes
        for play in PlayLevel
        for it in each.after.under(play).changes
        if it.change
    }
    if Size.MATTERS in sizes:
        return _Standing.DIFFERENT
    return _Standing.UNSURE if Size.UNCLEAR in sizes else _Standing.ALIKE


def judged(changes: Sequence[Change], name: str, first: str) -> str:
    """Where there is a price, it is named."""
    bad = [it for each in changes for change in (each, each.for_titles) if change for it in change.bad_news]
    price = {"metric": bad[0].metric, "target": changes[0].writer.name(bad[0].metric)} if bad else {}
    return sentence(f"standing.{_standing(changes).name.lower()}", name=name, first=first, **price)


def ahead_of_the_rest(found: Comparison) -> list[int]:
    """The places of the rule sets that do best: of those judged better than the first, or else it alone."""
    writer = SentenceWriter(found.terms)
    standings = {
        place: _standing(changes_between(found.terms, found.rule_sets[0], each))
        for place, each in enumerate(found.rule_sets[1:], 1)
    }
    met = {
        place: writer.met(found.rule_sets[place].trial)
        for place, standing in standings.items()
        if standing in (_Standing.BETTER, _Standing.AT_A_PRICE)
    }
    if met:
        return [place for place in met if met[place] == max(met.values())]
    return [0] if {*standings.values()} <= {_Standing.WORSE, _Standing.STALLS} else []


def _of_many(found: Comparison, caveats: Sequence[str]) -> Answer:
    writer, called, ahead = SentenceWriter(found.terms), names(found), ahead_of_the_rest(found)
    headline = say("standing.none-better", first=called[0])
    if best := [called[place] for place in ahead]:
        targets = writer.targets_met(found.rule_sets[ahead[0]].trial)
        headline = sentence("standing.best", names=listed(best), n=len(best), targets=targets)
    more, gist = [], ""
    for name, other in zip(called[1:], found.rule_sets[1:], strict=True):
        usual, *elsewhere = changes_between(found.terms, found.rule_sets[0], other)
        costs = usual.bad_news
        worse = usual.told(costs)
        for each in elsewhere:
            worse += each.told(
                (it for it in each.costs if it not in costs), where(players=each.after.setup.players)
            )
        points = [
            *usual.new_cards(),
            *(joined(say("mark.better"), it) for it in usual.told(usual.gains, wants=False)),
            *(joined(say("mark.worse"), it) for it in worse),
            *([] if usual.gains or costs else usual.told(usual.differences([]), wants=False)),
            *filter(None, [with_blanks(writer, usual.after)]),
            *parts_of_changes(writer, usual.before, usual.after, [*usual.gains, *costs]),
            *(joined(say("mark.titles"), told) for each in usual.title_play() for told in each.points),
        ]
        box = rules.box_sentence(usual.before.setup, usual.after.setup)
        more.append(Paragraph(judged([usual, *elsewhere], name, called[0]), box, points))
        gist = gist or (joined(usual.gist(), usual.thinning_gist()) if name in best[:1] else "")
    why = say("judged-for", who=whom(*writer.terms.audience.plays))
    return Answer(headline, why, more, caveats, gist=gist or why)
