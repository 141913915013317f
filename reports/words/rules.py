"""Cards and rules in the words of a rule sheet."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from reports.findings.common import Setup, Value, Values, VariantSetting
from reports.words.phrases import capital, card_name, counted, joined, listed, ordinal, spelt, typed
from simulator.cards import NAMES
from simulator.rules import EDITIONS, SETTINGS, resolve


class Rule(NamedTuple):
    topic: str  # as in "changing the pit penalty"
    phrase: Callable[[Any], str]  # as in "with a pit penalty of 4 points"
    sheet: Callable[[Any], str]  # as a rule sheet has it


class Row(NamedTuple):
    """One line of a before-and-after."""

    what: str
    before: str
    after: str


def _either(yes: str, no: str) -> Callable[[Any], str]:
    return lambda value: yes if value else no


def _discards(limit: Any) -> str:
    return (
        "any number of cards"
        if limit == "any"
        else "one card"
        if limit == 1
        else f"up to {spelt(limit)} cards"
    )


def _opening_hands(hands: Any) -> str:
    if len(hands) < 2:
        return f"Deal every player {counted(hands[0], 'card')}."
    seats = [f"the {ordinal(seat, 0)} {count}" for seat, count in enumerate(hands[1:-1], 2)]
    dealt = listed([f"the first player {hands[0]} cards", *seats, f"all later players {hands[-1]}"])
    return f"Deal {dealt}."


_DEALERS = {
    "draw": ("a draw for the deal", "Players draw for the deal before each race."),
    "rotate": ("a deal that moves left", "The deal moves one place to the left after each race."),
    "winner": ("the winner dealing", "The winner deals the next race."),
}
_RULES = {
    "players": Rule("the table", "{} players".format, "{} players take part.".format),
    "laps": Rule("the laps", lambda n: counted(n, "lap"), lambda n: f"A race has {spelt(n, 'lap')}."),
    "decks": Rule("the decks", lambda n: spelt(n, "deck"), lambda n: f"Play with {spelt(n, 'deck')}."),
    "hand_size": Rule(
        "the hand size",
        "hands of {} cards".format,
        lambda n: f"Deal {spelt(n)} cards, and refill to {spelt(n)}.",
    ),
    "opening_hands": Rule(
        "the opening hands",
        lambda n: f"opening hands of {listed(map(str, n))} cards" if n else "equal opening hands",
        _opening_hands,
    ),
    "free_start": Rule(
        "the start",
        _either("no START needed", "START needed"),
        _either("Everyone has started: begin with lap 1.", "Lay START before your first lap."),
    ),
    "combine_plays": Rule(
        "the turn",
        _either("racing and pitting in one turn", "one action a turn"),
        _either("You may race and pit in the same turn.", "In a turn you race, pit or discard."),
    ),
    "discard_limit": Rule(
        "the discards",
        lambda n: f"discards of {_discards(n)}",
        lambda n: f"You may discard {_discards(n)} in a turn.",
    ),
    "finish_round": Rule(
        "the end of a race",
        _either("the last round played out", "a race that ends at the first FINISH"),
        _either(
            "After a FINISH, play out the round. If several players finish, draw lots for the win.",
            "The first to lay FINISH wins at once.",
        ),
    ),
    "win_points": Rule(
        "the winner's score",
        lambda n: f"{counted(n, 'point')} for a win",
        lambda n: f"The winner scores {counted(n, 'point')}.",
    ),
    "pit_penalty": Rule(
        "the pit penalty",
        lambda n: f"a pit penalty of {counted(n, 'point')}" if n else "no pit penalty",
        lambda n: f"If you end a race in the pit, you lose {counted(n, 'point') if n else 'no points'}.",
    ),
    "pit_keeps_laps": Rule(
        "the laps of a pitted player",
        _either("laps that still score in the pit", "no score for laps in the pit"),
        _either(
            "Your laps still score if you end in the pit.", "Your laps score nothing if you end in the pit."
        ),
    ),
    "season_length": Rule(
        "the season",
        lambda n: f"seasons of {counted(n, 'race')}",
        lambda n: f"A season is {spelt(n, 'race')}.",
    ),
    "dealer": Rule("the dealer", lambda way: _DEALERS[way][0], lambda way: _DEALERS[way][1]),
    "max_turns": Rule(
        "the turn limit",
        lambda n: f"a limit of {counted(n, 'turn')}",
        lambda n: f"A race is given up after {counted(n, 'turn')}.",
    ),
}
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


def topic(setting: str, setup: Setup) -> str:
    """`the wilds`, `the pit penalty`."""
    if card := card_counted(setting, setup):
        return "the wilds" if card == "WILD" else f"the {card_name(card)} cards"
    if own := _of_variants(setup).get(setting):
        return f"“{own.help.rstrip('.') or own.knob}”"
    return {"lap_copies": "the lap cards", "edition": "the edition"}.get(setting) or _RULES[setting].topic


def phrase(setting: str, value: Any, setup: Setup) -> str:
    """What follows "with": `4 wilds`, `hands of 5 cards`."""
    if card := card_counted(setting, setup):
        noun = "wild" if card == "WILD" else f"{card_name(card)} card"
        return counted(value, noun) if value else f"no {noun}s"
    if setting == "lap_copies" and isinstance(value, tuple):
        return _lap_copies(value, setup.count("laps"))
    if setting == "lap_copies":
        return f"{value} {'copy' if value == 1 else 'copies'} of each lap"
    if setting == "edition":
        return f"the {value.title()} rules"
    if setting in _RULES:
        return _RULES[setting].phrase(value)
    return f"{topic(setting, setup)} set to {short(value)}"


def _lap_copies(counts: tuple[int, ...], laps: int) -> str:
    """`10 copies each of laps 1 to 3 and 8 each of laps 4 to 8`."""
    told: list[str] = []
    for copies, alike in groupby(range(1, laps + 1), lambda lap: counts[min(lap, len(counts)) - 1]):
        first, *rest = alike
        span = f"each of laps {first} to {rest[-1]}" if rest else f"of lap {first}"
        told.append(f"{copies} {span}" if told else f"{copies} {'copy' if copies == 1 else 'copies'} {span}")
    return listed(told)


def phrases(settings: Values, setup: Setup) -> str:
    """Of settings that change together, so that the laps' counts are told for the laps that there will be."""
    setup = replace(setup, rules={**setup.rules, **settings})
    return listed(phrase(name, value, setup) for name, value in settings.items())


def short(value: Value) -> str:
    """For a column's heading, or an axis."""
    if value == ():
        return "equal"  # of the opening hands
    return ("yes" if value else "no") if isinstance(value, bool) else typed(value)


def unprinted(setup: Setup) -> list[str]:
    """All in which a rule set is not its edition as printed, as phrases."""
    told = []
    for variant in setup.variants:
        cards = [phrase(each.name, each.value, setup) for each in variant.settings if each.play]
        told += cards or [f"the rule “{variant.name.replace('_', ' ')}”"]
        knobs = (each for each in variant.settings if not each.play and each.value != each.default)
        told += [phrase(each.name, each.value, setup) for each in knobs]
    return told + [phrase(name, value, setup) for name, value in changes_from_print(setup.rules).items()]


def game(setup: Setup) -> str:
    """`the Spanish edition as printed`."""
    changes = listed(unprinted(setup))
    return (
        f"the {str(setup.rules['edition']).title()} edition {f'with {changes}' if changes else 'as printed'}"
    )


def box(setup: Setup) -> dict[str, int]:
    """The copies of each card, and of each lap by its number."""
    copies = setup.rules["lap_copies"]
    each = copies if isinstance(copies, tuple) else (copies,)
    laps = {str(lap + 1): each[min(lap, len(each) - 1)] for lap in range(setup.count("laps"))}
    others = {card: setup.count(name) for name in setup.rules if (card := card_counted(name, setup))}
    return {"START": others["START"]} | laps | others


def box_size(setup: Setup) -> int:
    return sum(box(setup).values())


def box_changes(before: Setup, after: Setup, unchanged: bool = False) -> list[Row]:
    """Laps that change alike share a row."""
    old, new, rows = box(before), box(after), []
    cards = sorted(old | new, key=lambda card: (card != "START", int(card) if card.isdigit() else 99))
    for (was, now, _), alike in groupby(cards, lambda c: (old.get(c, 0), new.get(c, 0), c.isdigit() or c)):
        first, *rest = alike
        what = f"Lap {first}" if first.isdigit() else card_name(first)
        if rest:
            what = f"Laps {first} {'to' if len(rest) > 1 else 'and'} {rest[-1]}, each"
        if unchanged or was != now:
            rows.append(Row(what, str(was), str(now)))
    return rows


def rule_changes(before: Setup, after: Setup) -> list[Row]:
    def sheet(name: str, setup: Setup) -> str:
        value = setup.rules[name]
        hand = setup.count("hand_size")
        refill = f" Hands refill to {hand}." if name == "opening_hands" and value else ""
        return _RULES[name].sheet((hand,) if value == () else value) + refill

    rows = [
        Row(capital(rule.topic), sheet(name, before), sheet(name, after))
        for name, rule in _RULES.items()
        if before.rules[name] != after.rules[name]
    ]
    old, new = ({each.name: each.rule or "In play." for each in it.variants} for it in (before, after))
    return rows + [
        Row(capital(name.replace("_", " ")), old.get(name, "No such rule."), new.get(name, "No such rule."))
        for name in old | new
        if old.get(name) != new.get(name)
    ]


def box_sentence(before: Setup, after: Setup) -> str:
    """Nothing, if the cards are the same."""
    old, new = box_size(before), box_size(after)
    size = f"The box would still hold {new} cards."
    if old != new:
        size = f"The box would hold {new} cards, {'up' if new > old else 'down'} from {old}."
    gone = listed(map(card_name, dropped(before, after)))
    return joined(size, gone and f"{gone} would leave the game.") if box(before) != box(after) else ""


def dropped(before: Setup, after: Setup) -> list[str]:
    """The kinds of card that leave the box."""
    return [
        card
        for card, copies in box(before).items()
        if copies and not card.isdigit() and not box(after).get(card)
    ]


def is_edition(name: str) -> bool:
    return name.lower() in EDITIONS
