"""The variants that there are, and their knobs."""

from dataclasses import dataclass

from reports.findings.common import Findings, VariantRule, VariantSetting
from reports.tables.tidy import Row, TidyTable
from reports.words.cards import rule_in_full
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
