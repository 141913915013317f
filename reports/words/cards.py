"""The rule of a variant. A data card's is worded from its data: its play, each condition and each step."""

from reports import ENGLISH
from reports.findings.common import CardRule, VariantRule
from reports.findings.declared import card_rule_of
from reports.words.language import joined, listed, say, sentence, speaking, translated
from reports.words.phrases import card_name, quoted
from simulator.cards import FINISH, MOST_LAPS, NAMES, PITSTOP, START
from simulator.variants import Variant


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


def in_english(data_card: Variant) -> str:
    """For JSON and the store."""
    with speaking(ENGLISH):
        return _wording(card_rule_of(data_card))


def _wording(card: CardRule) -> str:
    cards = listed([*map(card_name, card.to), *_places(card.stands_for)], "or")
    play = "to_a_pitstop" if card.to == (NAMES[PITSTOP],) else card.play
    steps = [_step(*step) for step in card.steps]
    if not steps and card.play not in ("on_track", "none"):
        steps = [say("no-steps")]
    conditions = (say(f"when.{each}") for each in card.when)
    return joined(say(f"card-play.{play}", card=card_name(card.name), cards=cards), *conditions, *steps)


def _places(places: tuple[int, ...]) -> list[str]:
    laps = [say("the-lap", n=each) for each in places if START < each < FINISH]
    start, finish = ([NAMES[end]] * (end in places) for end in (START, FINISH))
    return [*start, *([say("any-lap")] if len(laps) == MOST_LAPS else laps), *finish]


def _step(operation: str, who: str, number: int) -> str:
    if who == "me":
        return say(f"step-{operation}.me", n=number)
    return sentence(f"step-{operation}", who=say(f"who.{who}"), n=number)
