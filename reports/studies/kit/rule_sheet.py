"""Lays out the rule sheet. Each rule stands once, where it is played."""

from dataclasses import replace

from reports.findings.common import Setup, VariantRule
from reports.sections.document import Marked, SheetParagraph
from reports.studies.kit.applicable import applicable
from reports.studies.kit.findings import Kit
from reports.studies.kit.slots import slots_of
from reports.words import cards, rules
from reports.words.language import can_say, capital, say
from reports.words.phrases import card_name, table_sizes
from reports.words.printable import printable
from simulator.rules import SETTINGS, resolve

# Each heading's paragraphs, and each paragraph's sentences. A sentence is a message under `sheet`, or a
# setting, or a built-in rule.
_SHEET = {
    "aim": {"aim": ["track", "started"]},
    "setup": {
        "cards": ["decks", "decks-by-size"],
        "spare": ["spare-starts", "spare-exits"],
        "dealer": ["dealer", "draw-for-deal", "first-player"],
        "deal": ["shuffle", "hands", "hidden-hands", "piles", "upcard"],
    },
    "turn": {
        "draw": ["last_draws_two", "draw"],
        "act": ["one-action", "combined-actions", "only-two-actions", "hold-back"],
        "race": [
            *("race", "two_laps", "stop-early", "wild", "wild_start", "only-laps", "spend-wild", "one_wild"),
            *("on-track", "with-run"),
        ],
        "pitstop": [
            "pitstop",
            "must-have-started",
            "pit_the_leader",
            "not-twice",
            "from-anywhere",
            "pitstop-with-finish",
        ],
        "new-action": ["new-action"],
        "discard": ["discard", "discard-order"],
        "refill": ["refill", "leaders_burden", "refill-waits"],
        "pass": ["pass-left", "pass-on", "cards-stay"],
        "example": ["example-run", "example-refill", "example-pitstop", "example-discard"],
        "empty-stock": ["empty-stock"],
    },
    "pit": {"pit": ["in-the-pit", "exit", "short_stops", "who-can-be-pitted", "show-the-pit"]},
    "end": {
        "end": ["first-finish", "last-round", "last-round-turns", "finisher-is-safe", "dead-heat"],
        "stuck": ["stuck", "max_turns"],
    },
    "points": {
        "points": ["win_points", "laps-score", "pit-score", "podium", "card-points", "most-points"],
        "season": ["season_length", "title"],
    },
    "new-cards": {},  # which has a paragraph for each
    "new-rulings": {
        "contradiction": ["contradiction"],
        "playing": ["one-new-card", "beside-the-track", "on-a-finisher", "judged-before"],
        "order": ["order", "with-finish", "run-stands"],
        "ahead": ["ahead", "leader"],
        "whom": ["neighbours", "steps", "several-players"],
        "answers": ["must-answer", "who-answers", "which-answer", "answer-to-answer", "no-refill"],
        "when-drawn": ["when-drawn", "not-drawn", "most-strikes"],
        "kept": ["kept", "kept-condition"],
        "lost-laps": ["lost-laps", "start-is-safe"],
        "largest-hand": ["largest-hand"],
        "missed-turns": ["missed-turns", "most-missed"],
        "extra-turns": ["extra-turns", "extra-not-missed", "most-extra"],
        "reverse": ["reverse", "reverse-for-two"],
    },
}
_STYLES = {
    **dict.fromkeys(("draw", "act", "refill"), "step"),
    **dict.fromkeys(("race", "pitstop", "new-action", "discard"), "action"),
    "example": "example",
    "cards": "cards",
}
PLACED = {name for part in _SHEET.values() for names in part.values() for name in names}


def rule_sheet(found: Kit) -> list[SheetParagraph]:
    """Return the sheet, with a mark on each sentence that the printed game's sheet does not have."""
    decks = {players: resolve({"players": players})["decks"] for players in found.decks_by_players}
    as_printed = replace(found, setup=found.printed, decks_by_players=decks, operations=())
    printed = _sentences(as_printed)
    sentences = _sentences(found)
    sheet = []
    for heading, part in _SHEET.items():
        # A part that is all new has one mark, on its heading.
        is_all_new = heading in ("new-cards", "new-rulings")
        paragraphs = _new_cards(found) if heading == "new-cards" else []
        for paragraph, names in part.items():
            can_be_marked = not is_all_new and paragraph != "example"
            told = [
                Marked(sentences[name], can_be_marked and sentences[name] != printed.get(name))
                for name in names
                if name in sentences
            ]
            lead = say(f"sheet-lead.{paragraph}") if can_say(f"sheet-lead.{paragraph}") else ""
            if told:
                paragraphs.append(SheetParagraph(_STYLES.get(paragraph, "plain"), lead, told))
        if paragraphs:
            title = Marked(say(f"sheet-heading.{heading}"), is_all_new)
            sheet += [SheetParagraph("heading", "", [title]), *paragraphs]
    return sheet


def _sentences(found: Kit) -> dict[str, str]:
    """Return each sentence that can apply, by its name."""
    applies = applicable(found)
    slots = slots_of(found)
    sentences = {variant.name: cards.rule(variant) for variant in found.variants if _is_placed(variant)}
    for name in filter(lambda name: applies.get(name, True), PLACED):
        if can_say(f"sheet.{name}"):
            sentences[name] = printable(say(f"sheet.{name}", **slots))
        elif name in SETTINGS:
            sentences[name] = rules.sheet(name, found.setup)
    return sentences | {"hands": rules.sheet("opening_hands", _without_empty_seats(found))}


def _without_empty_seats(found: Kit) -> Setup:
    hands = found.setup.rules["opening_hands"]
    assert isinstance(hands, tuple)
    return replace(found.setup, rules={**found.setup.rules, "opening_hands": hands[: found.most_players]})


def _is_placed(variant: VariantRule) -> bool:
    return variant.is_built_in and variant.name in PLACED


def _new_cards(found: Kit) -> list[SheetParagraph]:
    paragraphs = []
    for variant in found.variants:
        if not _is_placed(variant):
            names = [card.knob for card in variant.settings if card.play] or [variant.name]
            lead = printable(capital(", ".join(map(card_name, names))))
            rule = printable(cards.rule_in_full(variant) or say("in-play"))
            paragraphs.append(SheetParagraph("plain", f"{lead}.", [Marked(rule, False)]))
    return paragraphs


def cards_in_play(found: Kit) -> list[list[Marked]]:
    """Return a table of the cards to play with, which has a column for each number of decks."""
    sizes: dict[int, list[int]] = {}
    for players, decks in found.decks_by_players.items():
        sizes.setdefault(decks, []).append(players)

    def in_play(copies: int, decks: int) -> int:
        return copies if decks == 2 else (copies + 1) // 2

    headings = [say("rule-players.with", n=table_sizes(players)) for players in sizes.values()]
    table = [[Marked(heading, False) for heading in (say("column.cards"), *headings)]]
    for card, was, now in rules.box_changes(found.printed, found.setup):
        if now:
            counts = [Marked(str(in_play(now, decks)), now != was) for decks in sizes]
            table.append([Marked(printable(cards.printed_name(card)), False), *counts])
    box = rules.box(found.setup).values()
    totals = [sum(in_play(copies, decks) for copies in box) for decks in sizes]
    return [*table, [Marked(str(cell), False) for cell in (say("column.in-all"), *totals)]]
