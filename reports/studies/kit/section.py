"""The cards to cut out and the rule sheet, both made from the rule set's own settings."""

from reports.findings.common import Setup
from reports.sections import context, scorecards
from reports.sections.document import CardFace, KitPages, Presentation, Section
from reports.studies.kit.findings import Kit, make_tables
from reports.studies.kit.rulings import rulings
from reports.words import cards, rules
from reports.words.answer import Answer
from reports.words.digits import printable
from reports.words.language import can_say, capital, joined, say, sentence
from reports.words.phrases import card_name
from simulator.cards import NAMES

# Each heading's paragraphs. One that is a setting's name is that setting's own sentence.
_SHEET = {
    "aim": ["track", "free_start"],
    "deal": ["players", "cards", "dealer", "hands", "piles"],
    "turn": ["draw", "combine_plays", "race", "pit", "discard", "discard_limit", "refill"],
    "pit": ["exit"],
    "end": ["finish_round", "empty-stock", "max_turns"],
    "points": ["win_points", "laps", "pit_penalty", "pit_keeps_laps", "season_length", "title"],
}
_ABOUT_THE_PIT = ("exit", "pit_penalty", "pit_keeps_laps")


def section(found: Kit) -> Section:
    count, steps = sum(found.to_print.values()), _steps(found)
    headings = [say("printed-game", short=True), say("column.kit")]
    game = sentence("method.game", game=rules.game(found.setup))
    pages = KitPages(
        found.paper,
        printable(game),
        steps,
        _rule_sheet(found),
        _faces(found),
        found.setup.players,
        found.races,
    )
    return Section(
        question=say("kit"),
        answer=Answer(say("kit.holds", n=count), joined(*steps)),
        scene=game,
        changes=scorecards.before_and_after(found.printed, found.setup, headings),
        method=context.method(found.origin, found.setup, say("kit.no-races")),
        kit=pages,
    )


PRESENTATION = Presentation(Kit, make_tables, section)


def _steps(found: Kit) -> list[str]:
    if found.whole_box:
        return [say("kit.whole-box", n=rules.box_size(found.setup))]
    steps = rules.box_steps(found.printed, found.setup) or [say("kit.same-box")]
    return [*map(printable, steps), *[say("kit.sleeves")] * any(found.to_print.values())]


def _paragraph(name: str, setup: Setup) -> str:
    if name == "cards":
        return context.cards_line(setup)
    if name == "hands":
        return rules.sheet("opening_hands", setup)
    if not can_say(f"sheet.{name}"):
        return rules.sheet(name, setup)
    slots = {"laps": setup.count("laps"), "hand": setup.count("hand_size"), "free": setup.rules["free_start"]}
    return say(f"sheet.{name}", **slots)


def _rule_sheet(found: Kit) -> list[tuple[str, list[tuple[str, bool]]]]:
    """A paragraph is marked as new wherever the printed game's would read otherwise."""
    setup = found.setup
    left_out: list[str] = []
    if not setup.rules["pitstops"]:
        is_pit_reached = setup.variants and "pit" in found.operations
        left_out = ["pit"] if is_pit_reached else ["pit", *_ABOUT_THE_PIT]
    sheet = []
    for heading, names in _SHEET.items():
        wanted = [name for name in names if name not in left_out]
        pairs = ((_paragraph(name, setup), _paragraph(name, found.printed)) for name in wanted)
        sheet.append((say(f"sheet-heading.{heading}"), [(printable(new), new != old) for new, old in pairs]))
    new = [
        f"{capital(card_name(each.name))}: {cards.rule_in_full(each) or say('in-play')}"
        for each in setup.variants
    ]
    paragraphs = [(printable(rule), True) for rule in new] + [(ruling, False) for ruling in rulings(found)]
    sheet.append((say("sheet-heading.new"), paragraphs))
    return [(heading, paragraphs) for heading, paragraphs in sheet if paragraphs]


def _faces(found: Kit) -> list[CardFace]:
    owners = {it.knob: each for each in found.setup.variants for it in each.settings if it.play}
    faces: list[CardFace] = []
    for card, copies in found.to_print.items():
        name = printable(card_name(card))
        if card.isdigit():
            faces.append(CardFace(card, card, capital(say("lap", n=card)), copies, "lap"))
        elif card in NAMES:
            faces.append(CardFace(name, card[0], say(f"face.{card.lower()}"), copies, card.lower()))
        else:
            index, variant = _index(name, [each.index for each in faces]), owners[card]
            faces.append(
                CardFace(name, index, printable(cards.rule(variant)), copies, "new", printable(variant.text))
            )
    return faces


def _index(name: str, taken: list[str]) -> str:
    """Two or three letters that no other card has in its corners."""
    initials = "".join(word[0] for word in name.split())[:3]
    choices = [initials] * (len(initials) > 1) + [
        name[:2],
        name[:3],
        *(f"{name[0]}{it}" for it in range(2, 10)),
    ]
    return next(each for each in choices if each not in taken)
