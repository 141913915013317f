"""Cards and rules in the words of a rule sheet."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from reports.findings.common import Setup, Value, Values, VariantRule, VariantSetting
from reports.words.cards import rule
from reports.words.digits import exact
from reports.words.language import can_say, capital, joined, listed, say, translated
from reports.words.phrases import card_name, quoted, typed
from simulator.cards import NAMES
from simulator.rules import SETTINGS, resolve


class Row(NamedTuple):
    """One line of a before-and-after."""

    what: str
    before: str
    after: str


_CARDS = {name: NAMES[each.card] for name, each in SETTINGS.items() if each.card is not None}


def changes_from_print(rules: Values) -> Values:
    """The winner's points follow the laps, so they are no change of their own."""
    table = {name: rules[name] for name in ("edition", "players")}
    printed = resolve(table | {"laps": rules["laps"]}) | {"laps": resolve(table)["laps"]}
    return {name: value for name, value in rules.items() if name in printed and value != printed[name]}


def _of_variants(setup: Setup) -> dict[str, VariantSetting]:
    return {setting.name: setting for variant in setup.variants for setting in variant.settings}


def card_counted(setting: str, setup: Setup) -> str | None:
    """The card whose copies a setting counts."""
    own = _of_variants(setup).get(setting)
    return own.knob if own and own.play else _CARDS.get(setting)


def topic(setting: str, setup: Setup, form: str = "topic") -> str:
    """`the wilds`, `the pit penalty`; or as a `noun`, with no article."""
    if card := card_counted(setting, setup):
        return say(f"rule-card.{form}", card=card_name(card))
    if not (own := _of_variants(setup).get(setting)):
        return say(f"rule-{setting}.{form}")
    [variant] = (each for each in setup.variants if own in each.settings)
    words = own.help.rstrip(".") or own.knob
    if variant.card:  # a second step of one kind is `draw_2`
        words = translated(f"step-{own.knob.rstrip('_0123456789')}.knob", words, card=card_name(variant.name))
    elif variant.is_built_in:
        words = translated(f"variant-{variant.name}.{own.knob}", words)
    return quoted(words)


def phrase(setting: str, value: Any, setup: Setup) -> str:
    """What follows "with": `4 wilds`, `hands of 5 cards`."""
    if card := card_counted(setting, setup):
        return say("rule-card.with", card=card_name(card), n=value)
    if setting not in SETTINGS:
        return say("knob-set-to", knob=topic(setting, setup), value=short(value))
    if setting == "lap_copies" and isinstance(value, tuple):
        return _lap_copies(value, setup.count("laps"))
    if setting == "opening_hands":
        return say("rule-opening_hands.with", equal=not value, hands=listed(map(str, value)))
    return say(f"rule-{setting}.with", n=value)


def _lap_copies(counts: tuple[int, ...], laps: int) -> str:
    """`10 copies each of laps 1 to 3 and 8 copies each of laps 4 to 8`."""
    groups = groupby(range(1, laps + 1), lambda lap: counts[min(lap, len(counts)) - 1])
    return listed(_of_laps(copies, *alike) for copies, alike in groups)


def _of_laps(copies: int, first: int, *rest: int) -> str:
    if rest:
        return say("copies-of-laps", n=copies, first=first, last=rest[-1])
    return say("copies-of-lap", n=copies, lap=first)


def sheet(setting: str, setup: Setup) -> str:
    """As a rule sheet has it."""
    value, hand = setup.rules[setting], setup.count("hand_size")
    if not isinstance(value, tuple):
        return say(f"rule-{setting}.sheet", n=value)
    *first, later = value or (hand,)
    seats = [say("dealt-to", n=count, seat=seat) for seat, count in enumerate(first, 1)]
    dealt = say("rule-opening_hands.sheet", hands=listed([*seats, say("dealt-to.later", n=later)]))
    return joined(dealt if first else say("deal-all", n=later), say("refill-when", n=hand) if value else "")


def phrases(settings: Values, setup: Setup) -> str:
    """Of settings that change together, so that the laps' counts are told for the laps that there will be."""
    setup = replace(setup, rules={**setup.rules, **settings})
    return listed(phrase(name, value, setup) for name, value in settings.items())


def short(value: Value) -> str:
    """For a column's heading, or an axis."""
    if value in ((), "any") or isinstance(value, bool):  # () is of the opening hands
        return say("value", n="equal" if value == () else value)
    return exact(value) if isinstance(value, float) else typed(value)


def variant_name(variant: VariantRule) -> str:
    name = variant.name.replace("_", " ")
    return translated(f"variant-{variant.name}.name", name) if variant.is_built_in else name


def unprinted(setup: Setup) -> list[str]:
    """All in which a rule set is not its edition as printed, as phrases."""
    told = []
    for variant in setup.variants:
        cards = [phrase(each.name, each.value, setup) for each in variant.settings if each.play]
        told += cards or [say("the-rule", name=variant_name(variant))]
        knobs = (each for each in variant.settings if not each.play and each.value != each.default)
        told += [phrase(each.name, each.value, setup) for each in knobs]
    return told + [phrase(name, value, setup) for name, value in changes_from_print(setup.rules).items()]


def game(setup: Setup) -> str:
    """`the Spanish edition as printed`."""
    changes = listed(unprinted(setup))
    return say("game", edition=edition(setup), changes=changes, changed=bool(changes))


def edition(setup: Setup) -> str:
    return say("edition", n=setup.rules["edition"])


def box(setup: Setup) -> dict[str, int]:
    """The copies of each card, and of each lap by its number."""
    copies = setup.rules["lap_copies"]
    each = copies if isinstance(copies, tuple) else (copies,)
    laps = {str(lap + 1): each[min(lap, len(each) - 1)] for lap in range(setup.count("laps"))}
    others = {card: setup.count(name) for name in setup.rules if (card := card_counted(name, setup))}
    return {"START": others["START"]} | laps | others


def box_size(setup: Setup) -> int:
    return sum(box(setup).values())


def _changing_alike(before: Setup, after: Setup) -> list[tuple[list[str], int, int]]:
    """Each card with its copies before and after. Laps in a row that change alike come together."""
    old, new = box(before), box(after)
    cards = sorted(old | new, key=lambda card: (card != "START", int(card) if card.isdigit() else 99))
    groups = groupby(cards, lambda card: (old.get(card, 0), new.get(card, 0), card.isdigit() or card))
    return [(list(alike), was, now) for (was, now, _), alike in groups]


def box_changes(before: Setup, after: Setup) -> list[tuple[str, int, int]]:
    """For a table of the whole box."""
    rows = []
    for (first, *rest), was, now in _changing_alike(before, after):
        what = capital(say("lap", n=first)) if first.isdigit() else card_name(first)
        rows.append((say("laps-each", first=first, last=rest[-1]) if rest else what, was, now))
    return rows


def _cards_added(before: Setup, after: Setup, name_of: Callable[[str], str]) -> list[str]:
    """`8 START cards`, `2 copies each of laps 1 to 3`. With the two swapped, those that are taken out."""
    return [
        _of_laps(now - was, *map(int, cards))
        if cards[0].isdigit()
        else say("rule-card.with", card=name_of(cards[0]), n=now - was)
        for cards, was, now in _changing_alike(before, after)
        if now > was
    ]


def add_and_take_out(before: Setup, after: Setup, name_of: Callable[[str], str] = card_name) -> list[str]:
    added = _cards_added(before, after, name_of)
    taken_out = _cards_added(after, before, name_of)
    steps = {"box-add": added, "box-take-out": taken_out}
    return [say(step, cards=listed(cards)) for step, cards in steps.items() if cards]


def box_steps(before: Setup, after: Setup) -> list[str]:
    """What to do to the box."""
    told = add_and_take_out(before, after)
    is_even = all(now % 2 == was % 2 == 0 for _, was, now in _changing_alike(before, after))
    return told and [*told, joined(say("box-size.then", n=box_size(after)), say("box-halves", even=is_even))]


def rule_changes(before: Setup, after: Setup) -> list[Row]:
    rows = [
        Row(capital(topic(name, after, "noun")), sheet(name, before), sheet(name, after))
        for name in SETTINGS
        if can_say(f"rule-{name}.sheet") and before.rules[name] != after.rules[name]
    ]
    old, new = (
        {variant_name(variant): rule(variant) or say("in-play") for variant in setup.variants}
        for setup in (before, after)
    )
    return rows + [
        Row(capital(name), *(each.get(name, say("no-such-rule")) for each in (old, new)))
        for name in old | new
        if old.get(name) != new.get(name)
    ]


def box_sentence(before: Setup, after: Setup) -> str:
    """Nothing, if the cards are the same."""
    old, new, gone = box_size(before), box_size(after), dropped(before, after)
    size = say("box-size.same", n=new) if old == new else say("box-size", n=new, was=old)
    leave = say("cards-leave", cards=listed(map(card_name, gone))) if gone else ""
    return joined(size, leave) if box(before) != box(after) else ""


def dropped(before: Setup, after: Setup) -> list[str]:
    """The kinds of card that leave the box."""
    return [
        card
        for card, copies in box(before).items()
        if copies and not card.isdigit() and not box(after).get(card)
    ]
