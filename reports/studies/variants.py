"""The variants that there are, each with its settings under its rule."""

from dataclasses import dataclass

from reports.findings.common import Findings, VariantRule, VariantSetting
from reports.sections.document import Presentation, Section
from reports.tables.tidy import Row, TidyTable
from reports.words.answer import Answer, Paragraph
from reports.words.cards import rule_in_full
from reports.words.language import say
from simulator.values import show


@dataclass(frozen=True, kw_only=True)
class VariantList(Findings):
    variants: tuple[VariantRule, ...]


def make_tables(found: VariantList) -> list[TidyTable]:
    variants: list[Row] = [
        {"variant": variant.name, "rule": rule_in_full(variant), "spec": variant.spec}
        for variant in found.variants
    ]
    settings = [setting_row(variant, setting) for variant in found.variants for setting in variant.settings]
    blank = setting_row(VariantRule("", "", "", ()), VariantSetting("", "", 0, 0, 0, 0, ""))
    return [TidyTable("variants", variants), TidyTable("settings", settings, blank)]


def setting_row(variant: VariantRule, setting: VariantSetting) -> Row:
    return {
        "setting": setting.name,
        "typed": f"{variant.name}({setting.knob}={show(setting.value)})",
        "range": "" if isinstance(setting.default, bool) else f"{setting.low} to {setting.high}",
        "meaning": setting.help,
        "variant": variant.name,
        "knob": setting.knob,
        "value": float(setting.value),
        "low": float(setting.low),
        "high": float(setting.high),
        "play": setting.play,
    }


def section(found: VariantList) -> Section:
    return Section(say("variants"), Answer("", say("variants.how"), list(map(_entry, found.variants))))


def _entry(variant: VariantRule) -> Paragraph:
    points = []
    for setting in variant.settings:
        row = setting_row(variant, setting)
        span = f", {row['range']}" if row["range"] else ""
        points.append(f"{setting.name}: {row['typed']}{span}. {setting.help}")
    return Paragraph(f"{variant.name}:", rule_in_full(variant), points)


PRESENTATION = Presentation(VariantList, make_tables, section)
