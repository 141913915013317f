"""What findings carry of the metrics and settings, taken from where those are declared."""

from collections.abc import Iterable

from reports.findings.common import About, Axis, CardRule, Glossary, VariantRule, VariantSetting
from simulator.data_cards import DataCard
from simulator.rules import Rules
from simulator.stats.metrics import Metric
from simulator.values import Integer, Real
from simulator.variants import Variant


def glossary_of(metrics: Iterable[Metric]) -> Glossary:
    return {
        each.name: About(
            each.label,
            each.unit,
            each.matters,
            each.meaning,
            not each.is_of_skill,
            each.card,
            each.aspect,
            each.own,
        )
        for each in metrics
    }


def axis_of(setting: str, rules: Rules | None = None) -> Axis:
    rules = rules or Rules.of()
    ordered = isinstance(rules.settings[setting].kind, Integer | Real)
    if setting not in (*rules.box_counts(), "laps") or isinstance(rules.as_dict()[setting], tuple):
        return Axis(setting, ordered, False)
    cards = {name: knob for each in rules.variants for name, knob in each.settings().items()}
    return Axis(setting, ordered, True, f"{cards[setting]} cards" if setting in cards else None)


def rule_of(variant: Variant) -> VariantRule:
    settings = []
    for setting, name in variant.settings().items():
        knob, card = variant.knobs[name], variant.cards.get(name)
        facts = variant.parameters[name], knob.default, knob.low, knob.high, knob.help
        settings.append(VariantSetting(setting, name, *facts, card.play if card else None))
    data = card_rule_of(variant) if isinstance(variant.code, DataCard) else None
    from_class = not data and variant.source == variant.name != variant.identity
    words = variant.name, variant.spec, variant.rule
    return VariantRule(*words, tuple(settings), variant.text, data, from_class)


def card_rule_of(variant: Variant) -> CardRule:
    card: DataCard = variant.code
    steps = tuple((it.operation, it.who, it.number) for it in card.steps_with(variant.parameters))
    return CardRule(card.name, card.play, card.when, steps, card.stands_for, card.to)
