"""The answer of `compare`."""

import re
from collections.abc import Sequence

from reports.findings.compare import Comparison, NamedTrial
from reports.findings.trials import Play, Size
from reports.words import rules
from reports.words.answer import Answer, Paragraph
from reports.words.changes import Change, at_other_sizes, left_elsewhere
from reports.words.phrases import capital, joined, listed, spelt, told_apart
from reports.words.targets import Voice, habit_caveats, whom


def names(found: Comparison) -> list[str]:
    """Each rule set as a sentence calls it. One that was named by its settings is described instead."""
    sizes = {each.trial.setup.players for each in found.rule_sets}
    return told_apart([_name(each, len(sizes) > 1) for each in found.rule_sets])


def headings(found: Comparison) -> list[str]:
    """The same, without the words that a column can do without."""
    return [capital(re.sub(r"^the (game (?=with))?| (game|edition)$", "", name)) for name in names(found)]


def _name(rule_set: NamedTrial, with_size: bool) -> str:
    name, setup = re.sub(r" \(\d\)$", "", rule_set.name), rule_set.trial.setup
    keys = {*setup.rules, *(variant.name for variant in setup.variants)}
    if rules.is_edition(name):
        return f"the {name.title()} edition"
    if name.lower() != "printed" and "=" not in name and not set(re.split(r"[,\s]+", name)) <= keys:
        return name
    changes = listed([*rules.unprinted(setup), *([f"{setup.players} players"] if with_size else [])])
    if setup.rules["edition"] != "spanish":
        return f"the {str(setup.rules['edition']).title()} edition{changes and f' with {changes}'}"
    return f"the game with {changes}" if changes else "the printed game"


def question(found: Comparison) -> str:
    first, *others = names(found)
    if len(others) == 1:
        return f"How does {others[0]} differ from {first}?"
    return f"How do {spelt(len(others))} other rule sets differ from {first}?"


def changes_of(found: Comparison, other: NamedTrial) -> list[Change]:
    """At each table size, the usual one first."""
    first = found.rule_sets[0]
    pairs = zip((first.trial, *first.other_sizes), (other.trial, *other.other_sizes), strict=True)
    return [Change(Voice(found.terms), *pair) for pair in pairs]


def answer(found: Comparison) -> Answer:
    voice, (first, *others) = Voice(found.terms), names(found)
    caveats = [*habit_caveats(found.trials.values()), *voice.season_caveats()]
    if len(others) > 1:
        return _of_many(found, caveats)
    [other], (usual, *elsewhere) = others, changes_of(found, found.rule_sets[1])
    box = rules.box_sentence(usual.before.setup, usual.after.setup)
    resized = rules.box_size(usual.before.setup) != rules.box_size(usual.after.setup)
    at = f"With {usual.after.setup.players} players it" if elsewhere else "It"
    reach = f"{at} meets {voice.of_the_targets(voice.met(usual.after))}."
    why = joined(score(usual, first, bool(elsewhere)), box)
    return Answer(
        f"{capital(other)} {_judged([usual, *elsewhere], first)}.",
        why,
        [*usual.paragraphs(), *at_other_sizes(usual, elsewhere)],
        [*voice.style_caveats(usual.after, f"in {other}, "), *caveats],
        gist=joined(
            reach if usual.shifts.mends else "",
            *_new_rules(usual),
            usual.gist(),
            left_elsewhere(usual, elsewhere),
            box if resized or rules.dropped(usual.before.setup, usual.after.setup) else "",
        )
        or why,
    )


def _new_rules(change: Change) -> list[str]:
    old = {variant.rule for variant in change.before.setup.variants}
    new = [
        f"The new rule: “{it.rule}”" for it in change.after.setup.variants if it.rule and it.rule not in old
    ]
    return [*new[:1], *change.new_cards()[:1]]


def score(change: Change, against: str, with_size: bool) -> str:
    """How many targets it meets, and for whom."""
    voice = change.voice
    now, was, plays = voice.met(change.after), voice.met(change.before), voice.terms.audience.plays
    opening = f"With {change.after.setup.players} players it" if with_size else "It"
    rival = f"as does {against}" if now == was else f"where {against} meets {was or 'none'}"
    audience = f"both {whom(plays)}" if len(plays) > 1 else whom(plays)
    return f"{opening} meets {voice.of_the_targets(now)} for {audience}, {rival}."


def _judged(changes: Sequence[Change], first: str) -> str:
    if any(it.after.under(play).stalls > it.before.under(play).stalls for it in changes for play in Play):
        return "does not work: its races stall"
    gains, costs = (any(getattr(each, kind) for each in changes) for kind in ("gains", "costs"))
    if gains and costs:
        mended, broken = (
            sum(len(getattr(it.shifts, kind)) for it in changes) for kind in ("mends", "breaks")
        )
        if mended > 2 * broken + 1:
            return f"is better than {first}, at a price"
        return "is better in some ways, and worse in others"
    if gains and any(each.slips for each in changes):
        return f"is better than {first}, at a price"
    if gains:
        return f"is better than {first}"
    if costs:
        return f"fixes nothing, and is worse than {first}"
    effects = [it for each in changes for play in Play for it in each.after.under(play).changes if it.change]
    if any(each.size is Size.MATTERS for each in effects):
        return f"plays differently from {first}, but is no better or worse by the targets"
    if any(each.size is Size.UNCLEAR for each in effects):
        return f"shows no sure difference from {first}, though more races might find one"
    return f"plays just like {first}"


def _of_many(found: Comparison, caveats: Sequence[str]) -> Answer:
    voice, called = Voice(found.terms), names(found)
    met = [voice.met(each.trial) for each in found.rule_sets]
    best = [name for name, count in zip(called, met, strict=True) if count == max(met)]
    reach = voice.of_the_targets(max(met))
    if len(best) == len(called):
        headline = f"No rule set comes out ahead: each meets {reach}."
    else:
        verbs = "does best, and meets" if len(best) == 1 else "do best, and meet"
        headline = f"{capital(listed(best))} {verbs} {reach}."
    more, gist = [], ""
    for name, other in zip(called[1:], found.rule_sets[1:], strict=True):
        usual, *elsewhere = changes_of(found, other)
        costs = usual.bad_news
        points = [
            *usual.new_cards(),
            *(f"Better: {it}" for it in usual.told(usual.gains, wants=False)),
            *(f"Worse: {it}" for it in usual.told(costs)),
            *(f"Worse with {it.after.setup.players} players: {told}" for it in elsewhere
              for told in it.told(check for check in it.costs if check not in costs)),
            *([] if usual.gains or costs else usual.told(usual.differences([]), wants=False)),
        ]  # fmt: skip
        box = rules.box_sentence(usual.before.setup, usual.after.setup)
        more.append(Paragraph(f"{capital(name)} {_judged([usual, *elsewhere], called[0])}.", box, points))
        gist = gist or (usual.gist() if name == best[0] else "")
    why = f"The targets are judged for {whom(voice.terms.audience.plays)}."
    return Answer(headline, why, more, caveats, gist=gist or why)
