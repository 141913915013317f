"""The question and the headline. Only here do `balance`, `compare` and `suggest` differ in words."""

from string import ascii_uppercase

from reports.findings.evidence import Outcome, RuleSet
from reports.findings.targets import Status
from reports.findings.verdicts import Assessment, Reach, VerdictKind
from reports.words import rules
from reports.words.groups import groups_named
from reports.words.language import capital, joined, listed, say
from reports.words.phrases import told_apart

# Where a rule is off, its question can ask for it by name. "Yes" always means that something should change.
_OFF = {
    "discard_limit": "any",
    "opening_hands": (),
    **dict.fromkeys(("finish_round", "free_start", "combine_plays", "pit_keeps_laps"), False),
}


def names_of(found: Assessment, short: bool = False) -> dict[str, str]:
    """What a sentence calls each rule set, or with `short` a column. A user's name stays as it was typed."""
    rule_sets = [found.evidence.present, *found.evidence.alternatives]
    names = told_apart([_name(found, rule_set, short) for rule_set in rule_sets])
    return {rule_set.name: name for rule_set, name in zip(rule_sets, names, strict=True)}


def _name(found: Assessment, rule_set: RuleSet, short: bool) -> str:
    evidence = found.evidence
    is_present = rule_set is evidence.present
    if rule_set.is_named:
        return _capital_if_a_phrase(rule_set.name) if short else rule_set.name
    if found.swept and short:
        values = " / ".join(map(rules.short, rule_set.settings.values()))
        return say("as-now", rules=values) if is_present else values
    if found.origin.study != "compare" and is_present:
        return say("column.now" if short else "present-game")
    if found.swept:
        return say("game-with", changes=changed_to(found, rule_set.name), short=False)
    if found.search:
        proposals = sorted(evidence.alternatives, key=lambda proposal: proposal.name != found.verdict.subject)
        name = say("proposal", letter=ascii_uppercase[proposals.index(rule_set)])
        return capital(name) if short else name
    setup = evidence.setup(rule_set.name)
    has_own_size = len({evidence.setup(other.name).players for other in evidence.rule_sets}) > 1
    size = [rules.phrase("players", setup.players, setup)] if has_own_size else []
    changes = listed([*rules.unprinted(setup), *size])
    if setup.rules["edition"] == "spanish" and not rule_set.name.lower().startswith("spanish"):
        name = say("game-with", changes=changes, short=short) if changes else say("printed-game", short=short)
    else:
        edition = say("edition.short" if short else "edition", n=setup.rules["edition"])
        name = say("game", edition=edition, changes=changes, changed=True) if changes else edition
    return capital(name) if short else name


def changed_to(found: Assessment, rule_set: str) -> str:
    """What follows "with": `4 wilds`. Of the present rules, it is all the swept settings."""
    now = found.evidence.present.settings
    settings = found.evidence.rule_set(rule_set).settings
    changed = {name: value for name, value in settings.items() if name not in now or value != now[name]}
    return rules.phrases(changed or now, found.evidence.setup(found.evidence.present.name))


def topic(found: Assessment, last: str = "and", form: str = "topic") -> str:
    setup = found.evidence.setup(found.evidence.present.name)
    return listed((rules.topic(axis.setting, setup, form) for axis in found.swept), last)


def question(found: Assessment) -> str:
    present = found.evidence.present
    if found.search:
        return say("search")
    if found.origin.study == "compare":
        first, *others = names_of(found).values()
        return say("compare-question", first=first, other=others[0], n=len(others))
    if not found.swept:
        return say("check-up", printed=not rules.unprinted(found.evidence.setup(present.name)))
    if _can_be_too_many(found):
        return say("sweep-question.too-many", rules=changed_to(found, present.name))
    if _is_off(found):
        return say(f"rule-{found.swept[0].setting}.question")
    return say("sweep-question", topic=topic(found, "or"))


def _can_be_too_many(found: Assessment) -> bool:
    now, *others = found.evidence.present.settings.values()
    return not others and found.swept[0].countable and isinstance(now, int) and now > 1


def _is_off(found: Assessment) -> bool:
    now, *others = found.evidence.present.settings.items()
    return not others and now in _OFF.items()


def headline(found: Assessment) -> str:
    verdict = found.verdict
    if verdict.by_earlier_rule:
        return _of_an_earlier_rule(found)
    if found.origin.provisional:
        return _so_far(found)
    if not verdict.standings:
        return _of_a_check_up(found)
    names = names_of(found)
    present = names[found.evidence.present.name]
    stalls = (
        say("headline.stalls", name=opening(found, found.evidence.present.name)) if verdict.stalls else ""
    )
    if verdict.kind is VerdictKind.UNDECIDED:
        doubted = verdict.subject or verdict.standings[0].rule_set
        return joined(stalls, say("headline.inconclusive", name=names[doubted], first=present))
    if found.origin.study == "compare":
        assert verdict.subject
        if len(verdict.standings) == 1:
            return joined(stalls, standing_of(found, verdict.subject))
        if not verdict.advised:
            return joined(stalls, say("headline.none-better", first=present))
        best = say("headline.best", name=opening(found, verdict.advised))
        return joined(stalls, best, _reach(found, verdict.advised, say("it"), present))
    if not verdict.advised:
        return _keep(found)
    return joined(_advice(found, verdict.advised), _reach(found, verdict.advised, say("that")))


def _so_far(found: Assessment) -> str:
    """A study that has not finished advises nothing, and speaks only of the cells that are already clear."""
    evidence, subject = found.evidence, found.verdict.subject
    groups = evidence.groups_planned
    if subject is None:
        judged = evidence.judged(evidence.present.name)
        missing = [figure.group for figure in judged if figure.status is Status.MISSED]
        return say("so-far.missed" if missing else "so-far.none-missed", groups=groups_named(missing, groups))
    changes = evidence.map_of(subject)
    better = [change.group for change in changes if change.outcome is Outcome.BETTER]
    worse = [change.group for change in changes if change.outcome in (Outcome.WORSE, Outcome.STALLS)]
    if any(change.gains for change in changes) and any(change.costs for change in changes):
        kind = "mixed"
    else:
        kind = "better" if better else "worse" if worse else "open"
    names = names_of(found)
    named = groups_named(better or worse, groups)
    return say(f"so-far.{kind}", name=names[subject], first=names[evidence.present.name], groups=named)


def standing_of(found: Assessment, rule_set: str) -> str:
    """`The fair game is better than the printed game for all 9 groups.`"""
    return _reach(found, rule_set, opening(found, rule_set), names_of(found)[found.evidence.present.name])


def opening(found: Assessment, rule_set: str) -> str:
    """What a sentence calls a rule set in its first words."""
    name = names_of(found)[rule_set]
    return _capital_if_a_phrase(name) if found.evidence.rule_set(rule_set).is_named else capital(name)


def _capital_if_a_phrase(name: str) -> str:
    """`The second printing`, but `wilds`, `draft (2)` and `iPhone edition` as the user typed them."""
    first, _, rest = name.partition(" ")
    return capital(name) if first.isalpha() and first.islower() and rest[:1].isalpha() else name


def _reach(found: Assessment, rule_set: str, name: str, first: str = "") -> str:
    evidence = found.evidence
    changes = evidence.map_of(rule_set)
    reach = found.verdict.standing(rule_set).reach
    meant = {
        Reach.TRADE_OFF: [change for change in changes if change.costs],
        Reach.WORSE: [change for change in changes if change.outcome is Outcome.WORSE],
        Reach.STALLS: [change for change in changes if change.outcome is Outcome.STALLS],
    }.get(reach, [change for change in changes if change.outcome is Outcome.BETTER])
    return say(
        f"reach.{reach.name.lower()}",
        name=name,
        than=f" {say('than', name=first)}" if first else "",
        groups=groups_named((change.group for change in meant), evidence.groups),
        n=len(meant),
        total=len(changes),
    )


def _advice(found: Assessment, advised: str) -> str:
    settings = found.evidence.rule_set(advised).settings
    changes = changed_to(found, advised)
    if found.verdict.kind is VerdictKind.TRADE_OFF:
        return say("headline.on-balance", rules=changes)
    if found.search:
        return say("headline.proposal", rules=changes)
    setting, value = next(iter(settings.items()))
    if _can_be_too_many(found):
        is_fewer = found.verdict.kind is VerdictKind.TOO_MANY
        return say("headline.laps" if setting == "laps" else "headline.print", n=value, fewer=is_fewer)
    if _is_off(found) and setting == "discard_limit":
        return say("headline.limit", n=value)
    return say("headline.play-with", rules=changes)


def _of_an_earlier_rule(found: Assessment) -> str:
    advised = found.verdict.advised
    kind = say(f"verdict-name.{found.verdict.kind.name.lower()}")
    rules = changed_to(found, advised) if advised else ""
    ruled = say("earlier-rule", version=found.origin.version, kind=kind, advises=bool(advised), rules=rules)
    return joined(ruled, standing_of(found, advised) if advised else "")


def _keep(found: Assessment) -> str:
    if found.search:
        return say("headline.nothing-found")
    if found.verdict.kind is VerdictKind.TRADE_OFF:
        return say("headline.even-trade", topic=topic(found, "or"))
    if found.verdict.kind is VerdictKind.ABOUT_RIGHT:
        return say("headline.keep", rules=changed_to(found, found.evidence.present.name))
    return say("headline.no-help", topic=topic(found, "or"), stalls=found.verdict.stalls)


def _of_a_check_up(found: Assessment) -> str:
    """Also of a sweep or a search that had nothing to set beside the present rules."""
    evidence, kind = found.evidence, found.verdict.kind
    if kind is VerdictKind.UNDECIDED:
        return say("check-up.inconclusive")
    if found.search:
        return say("headline.needless" if kind is VerdictKind.ABOUT_RIGHT else "headline.nothing-found")
    if found.swept:
        return _keep(found)
    if kind is VerdictKind.ABOUT_RIGHT:
        return say("check-up.yes", groups=groups_named(evidence.groups, evidence.groups))
    missing = {it.group for it in evidence.judged(evidence.present.name) if it.status is Status.MISSED}
    if found.verdict.stalls or not missing:
        return say("check-up.stalls")
    return say("check-up.no", groups=groups_named(missing, evidence.groups))
