"""What every section says around its answer: the rules, the effort, warnings and the method."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from reports.findings.common import Evaluation, Origin, OtherRules, Player, Setup, VariantRule
from reports.sections.document import Section
from reports.words.cards import rule_in_full
from reports.words.digits import brief
from reports.words.language import can_say, joined, listed, say, sentence
from reports.words.phrases import assignments, card_name, rivals, table_sizes
from reports.words.rules import changes_from_print, edition, game, unprinted
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import STALLING
from simulator.variants import LARGEST_HAND


def _variants_as_set(variants: Sequence[VariantRule]) -> str:
    names = []
    for variant in variants:
        knobs = {each.knob: each.value for each in variant.settings if each.value != each.default}
        names.append(f"{variant.name}({assignments(knobs)})" if knobs else variant.name)
    return say("variants-named", names=listed(names), n=len(names)) if names else ""


def wordings(setups: Iterable[Setup]) -> list[str]:
    """The rule of each variant, once."""
    variants = (variant for setup in setups for variant in setup.variants if variant.rule)
    return list(dict.fromkeys(say("variant-rule", name=it.name, rule=rule_in_full(it)) for it in variants))


def rules_line(setup: Setup) -> str:
    """With the settings as they are typed."""
    changes = listed(
        filter(None, [_variants_as_set(setup.variants), assignments(changes_from_print(setup.rules))])
    )
    named = say("game", edition=edition(setup), changes=changes, changed=bool(changes))
    hand, races = setup.count("hand_size"), setup.count("season_length")
    return sentence("rules-line", game=named, players=setup.players, hand=hand, races=races)


def cards_line(setup: Setup) -> str:
    cards, laps = setup.cards_in_play, [str(lap + 1) for lap in range(setup.count("laps"))]
    counts = [f"{cards['START']} START"]
    for copies, (first, *rest) in groupby(laps, key=cards.__getitem__):
        counts.append(say("in-play-laps", n=copies, first=first, last=rest[-1] if rest else 0))
    counts += [
        f"{copies} {card_name(name)}" for name, copies in cards.items() if name not in ("START", *laps)
    ]
    return say("cards-line", decks=setup.count("decks"), cards=", ".join(counts), n=sum(cards.values()))


def scene(setup: Setup, sizes: Iterable[int] = (), message: str = "scene") -> str:
    return say(message, sizes=table_sizes(set(sizes) or [setup.players]), game=game(setup))


def seed_line(origin: Origin) -> str:
    return "" if origin.seed is None else say("seed", seed=str(origin.seed))


def setting_lines(setup: Setup, effort: str) -> list[str]:
    return [joined(rules_line(setup), effort), cards_line(setup), *wordings([setup])]


def stall_warnings(unfinished: Estimate | None, where: str = "", who: str = "") -> list[str]:
    if unfinished is None or unfinished.value <= STALLING:
        return []
    return [sentence("stalls", rate=brief(unfinished.value, "%"), where=where, who=who or say("the-players"))]


def stalls_against(checks: Iterable[Evaluation]) -> list[str]:
    places = ((it.unfinished_rate, say("where.against", rivals=rivals(it.against))) for it in checks)
    return [warning for place in places for warning in stall_warnings(*place)]


def stall_hints(unfinished: Iterable[Estimate | None]) -> list[str]:
    return [say("stalls.hint")] if any(map(stall_warnings, unfinished)) else []


def full_hand_warnings(full: Estimate | None, where: str = "", who: str = "") -> list[str]:
    if full is None or not full.value:
        return []
    slots = {"rate": brief(full.value, "%"), "where": where, "who": who or say("the-players")}
    return [sentence("full-hands", n=LARGEST_HAND, **slots)]


def default_play_notes(players: Iterable[Player]) -> list[str]:
    names = list(dict.fromkeys(each.label for each in players if each.by_habit))
    return [say("rules-of-thumb", names=listed(names))] if names else []


def who_is(label: str) -> str:
    return say(f"strategy-{label}") if can_say(f"strategy-{label}") else ""


def described(players: Iterable[Player]) -> Mapping[str, str]:
    return {each.label: who_is(each.label) for each in players if who_is(each.label)}


def as_asked(section: Section, origin: Origin) -> Section:
    """With what any study may have: the user's own title and note, and players out of their depth."""
    answer = replace(section.answer, caveats=[*other_rules_notes(origin), *section.answer.caveats])
    if origin.title and origin.title != section.question and answer.is_yes_or_no:
        # A yes or no keeps its question, which the title may not be.
        answer = replace(answer, headline=joined(section.question, answer.headline))
    return replace(
        section,
        question=origin.title or section.question,
        answer=answer,
        warnings=[say("provisional"), *section.warnings] if origin.provisional else section.warnings,
        authors_note=origin.note or "",
        seed=seed_line(origin),
        command=origin.command,
    )


def beside_others(section: Section, recommended: Setup | None) -> Section:
    """In a report of several studies, where no headline may be taken for advice that it does not give."""
    headline = section.answer.proviso or section.answer.headline
    if recommended and section.only_for and game(recommended) != game(section.only_for):
        headline = joined(say("only-for", printed=not unprinted(section.only_for)), headline)
    return replace(section, answer=replace(section.answer, headline=headline))


def other_rules_notes(origin: Origin) -> list[str]:
    return list(map(_other_rules, origin.learnt_for))


def _other_rules(learnt: OtherRules) -> str:
    had = [
        assignments(learnt.settings),
        *(say("variants-named", names=it, n=1) for it in learnt.extra_variants),
    ]
    had += [say("other-rules.version", name=name) for name in learnt.edited_variants]
    lacked = [say("variants-named", names=name, n=1) for name in learnt.unknown_variants]
    return joined(
        say("other-rules", name=learnt.label),
        say("other-rules.with", rules=listed(filter(None, had))) if any(had) else "",
        say("other-rules.without", rules=listed(lacked, "or")) if lacked else "",
    )


def method(
    origin: Origin, setups: Setup | Mapping[str, Setup], sample: str, players: Sequence[Player] = ()
) -> dict[str, str]:
    """Enough to make a study again. Every setting and knob is in its JSON."""
    named = {say("method.rules"): setups} if isinstance(setups, Setup) else setups
    specs = "; ".join(dict.fromkeys(each.spec for each in players))
    return {
        **{
            label: joined(sentence("method.game", game=game(it)), cards_line(it))
            for label, it in named.items()
        },
        **({say("method.strategies"): specs} if specs else {}),
        say("method.sample"): joined(sample, seed_line(origin)),
    }
