"""The rule of a variant. A data card's is worded from its data: its play, each condition and each step."""

from reports import ENGLISH
from reports.findings.common import CardRule, VariantRule
from reports.findings.declared import card_rule_of
from reports.words.language import joined, listed, say, sentence, speaking, translated
from reports.words.phrases import card_name, quoted
from simulator.cards import FINISH, MOST_LAPS, NAMES, PITSTOP, START, WILD
from simulator.variants import BY_CHOICE, Variant

_CHANGED_BY = {"leader": "lose_laps", "next": "reverse", "previous": "reverse"}


def rule(variant: VariantRule) -> str:
    """A designer's Python has only the words that it came with."""
    if variant.card:
        return _wording(variant.card)
    knobs = {each.knob: each.value for each in variant.settings}
    return (
        translated(f"variant-{variant.name}", variant.rule, **knobs) if variant.is_built_in else variant.rule
    )


def rule_in_full(variant: VariantRule) -> str:
    """With the designer's own words."""
    return joined(rule(variant), variant.text and quoted(variant.text))


def printed_name(card: str) -> str:
    """Return a card's name as the game's own rule sheet has it, which in Spanish is WILD CARD."""
    return say("wild-card") if card == NAMES[WILD] else card_name(card)


def in_english(data_card: Variant) -> str:
    """For JSON and the store."""
    with speaking(ENGLISH):
        return _wording(card_rule_of(data_card))


def _wording(card: CardRule) -> str:
    """Word a card in the order in which things happen."""
    cards = listed([*map(card_name, card.to), *_places(card.stands_for)], "or")
    play = "to_a_pitstop" if _answers_only_a_pitstop(card) else card.play
    sentences = [say(f"card-play.{play}", card=card_name(card.name), cards=cards)]
    if card.when:
        conditions = listed(say(f"when.{condition}") for condition in card.when)
        sentences.append(say("only-if", play=card.play, conditions=conditions))
    sentences += [_step(card, place) for place in range(len(card.steps))]
    if not card.steps and card.play not in ("on_track", "none"):
        sentences.append(say("no-steps"))
    if card.play == "when_drawn":
        sentences.append(say("then-replace", conditional=bool(card.when)))
    return joined(*sentences)


def _answers_only_a_pitstop(card: CardRule) -> bool:
    return card.to == (NAMES[PITSTOP],)


def _places(places: tuple[int, ...]) -> list[str]:
    laps = [say("the-lap", n=each) for each in places if START < each < FINISH]
    start, finish = ([NAMES[end]] * (end in places) for end in (START, FINISH))
    return [*start, *([say("any-lap")] if len(laps) == MOST_LAPS else laps), *finish]


def _step(card: CardRule, place: int) -> str:
    operation, who, number = card.steps[place]
    if who == "all" and operation in ("steal", "swap_hands"):  # nobody takes from their own hand
        who = "rivals"
    slots = {"n": abs(number), "loses": number < 0, "mover": _is_the_mover(card, who)}
    if who == "me":
        return say(f"step-{operation}.me", **slots)
    if who == "all" and operation == "go_again" and card.play in BY_CHOICE:
        return say("step-go_again.all")
    # Whom a card befalls is settled before its steps, so the words look back if one may have changed that.
    may_have_changed = any(_CHANGED_BY.get(who) == earlier for earlier, *_ in card.steps[:place])
    whom = say(f"who-before.{who}" if may_have_changed else f"who.{who}")
    return sentence(f"step-{operation}", who=whom, **slots)


def _is_the_mover(card: CardRule, who: str) -> str:
    """Return "yes", "no" or "maybe": whether a step befalls the player whose turn it is."""
    if card.play in BY_CHOICE:
        return "yes" if who == "me" else "no"
    if _answers_only_a_pitstop(card) and who in ("me", "target"):
        return "no" if who == "me" else "yes"
    return "maybe"
