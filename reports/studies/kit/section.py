"""What a kit says of itself, and the faces of the cards to cut out."""

from reports.sections import context, scorecards
from reports.sections.document import CardFace, KitPages, Presentation, Section
from reports.studies.kit.findings import Kit, make_tables
from reports.studies.kit.rule_sheet import cards_in_play, rule_sheet
from reports.words import cards, rules
from reports.words.answer import Answer
from reports.words.language import capital, joined, say, sentence
from reports.words.phrases import table_sizes
from reports.words.printable import printable
from simulator.cards import NAMES


def section(found: Kit) -> Section:
    count = sum(found.to_print.values())
    steps = _steps(found)
    sizes = table_sizes(found.decks_by_players)
    headings = [say("printed-game", short=True), say("column.kit")]
    pages = KitPages(
        paper=found.paper,
        game=say("kit.based-on", sizes=sizes, edition=rules.edition(found.setup)),
        steps=steps if count else [*steps, say("kit.no-cards")],
        in_play=cards_in_play(found),
        rules=rule_sheet(found),
        cards=_faces(found),
        players=found.most_players,
        races=found.setup.count("season_length"),
    )
    return Section(
        question=say("kit"),
        answer=Answer(say("kit.holds", n=count), joined(*steps)),
        scene=sentence("kit.game", game=rules.game(found.setup), sizes=sizes),
        changes=scorecards.before_and_after(found.printed, found.setup, headings),
        method=context.method(found.origin, found.setup, say("kit.no-races")),
        kit=pages,
    )


PRESENTATION = Presentation(Kit, make_tables, section)


def _steps(found: Kit) -> list[str]:
    if found.whole_box:
        return [say("kit.whole-box", n=rules.box_size(found.setup))]
    steps = rules.add_and_take_out(found.printed, found.setup, cards.printed_name) or [say("kit.same-box")]
    if any(found.to_print.values()):
        steps.append(say("kit.sleeves"))
    return list(map(printable, steps))


def _faces(found: Kit) -> list[CardFace]:
    owners = {card.knob: variant for variant in found.variants for card in variant.settings if card.play}
    faces: list[CardFace] = []
    for card, copies in found.to_print.items():
        name = printable(cards.printed_name(card))
        if card.isdigit():
            faces.append(CardFace(card, card, capital(say("lap", n=card)), copies, "lap"))
        elif card in NAMES:
            faces.append(CardFace(name, card[0], say(f"face.{card.lower()}"), copies, card.lower()))
        elif variant := owners.get(card):
            index = _index(name, [face.index for face in faces])
            rule = printable(cards.rule(variant))
            faces.append(CardFace(name, index, rule, copies, "new", printable(variant.text)))
    return faces


def _index(name: str, taken: list[str]) -> str:
    """Return two or three letters that no other card has in its corners."""
    initials = "".join(word[0] for word in name.replace("-", " ").split())[:3]
    numbered = [f"{name[0]}{number}" for number in range(2, 10)]
    choices = [initials] * (len(initials) > 1) + [name[:2], name[:3], *numbered]
    return next(choice for choice in choices if choice not in taken)
