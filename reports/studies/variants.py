"""The variants that there are, each with its settings under its rule."""

from dataclasses import dataclass

from reports.findings.common import Findings, VariantRule
from reports.sections.document import Presentation, Section
from reports.tables.tidy import Row, TidyTable
from reports.words.answer import Answer, Paragraph
from reports.words.cards import rule_in_full
from reports.words.language import say
from simulator.values import show

_PARTS = ("knob", "value", "low", "high", "help", "play")  # of a setting


@dataclass(frozen=True, kw_only=True)
class VariantList(Findings):
    variants: tuple[VariantRule, ...]


def make_tables(found: VariantList) -> list[TidyTable]:
    variants: list[Row] = [
        {"variant": variant.name, "rule": rule_in_full(variant), "spec": variant.spec}
        for variant in found.variants
    ]
    settings: list[Row] = [
        {"setting": setting.name, "variant": variant.name} | {part: getattr(setting, part) for part in _PARTS}
        for variant in found.variants
        for setting in variant.settings
    ]
    blank: Row = dict.fromkeys(["setting", "variant", *_PARTS])
    return [TidyTable("variants", variants), TidyTable("settings", settings, blank)]


def section(found: VariantList) -> Section:
    return Section(say("variants"), Answer("", say("variants.how"), list(map(_entry, found.variants))))


def _entry(variant: VariantRule) -> Paragraph:
    points = []
    for setting in variant.settings:
        span = "" if isinstance(setting.default, bool) else f", {setting.low} to {setting.high}"
        points.append(
            f"{setting.name}: {variant.name}({setting.knob}={show(setting.value)}){span}. {setting.help}"
        )
    return Paragraph(f"{variant.name}:", rule_in_full(variant), points)


PRESENTATION = Presentation(VariantList, make_tables, section)
