"""The variants, and the settings that they add."""

from reports.findings.common import VariantSetting
from reports.findings.variants import VariantList
from reports.tables.table import Row, Table
from simulator.values import show

NAMES = ("variants", "settings")


def make_tables(found: VariantList) -> list[Table]:
    variants: list[Row] = [
        {"variant": each.name, "rule": each.rule, "spec": each.spec} for each in found.variants
    ]
    settings = [_row(each.name, setting) for each in found.variants for setting in each.settings]
    blank = _row("", VariantSetting("", "", 0, 0, 0, 0, ""))
    return [Table("variants", variants), Table("settings", settings, blank)]


def _row(variant: str, setting: VariantSetting) -> Row:
    return {
        "setting": setting.name,
        "typed": f"{variant}({setting.knob}={show(setting.value)})",
        "range": "" if isinstance(setting.default, bool) else f"{setting.low} to {setting.high}",
        "meaning": setting.help,
        "variant": variant,
        "knob": setting.knob,
        "value": float(setting.value),
        "low": float(setting.low),
        "high": float(setting.high),
        "play": setting.play,
    }
