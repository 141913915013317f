"""The variants that there are, as a list with each one's settings under its rule."""

from reports.findings.common import VariantRule
from reports.sections.document import Presentation, Section
from reports.studies.variants.findings import VariantList, make_tables, setting_row
from reports.tables.tidy import Tables
from reports.words.answer import Answer, Paragraph
from reports.words.cards import rule_in_full
from reports.words.language import say


def section(found: VariantList, tables: Tables) -> Section:
    return Section(say("variants"), Answer("", say("variants.how"), list(map(_entry, found.variants))))


def _entry(variant: VariantRule) -> Paragraph:
    points = []
    for setting in variant.settings:
        row = setting_row(variant, setting)
        span = f", {row['range']}" if row["range"] else ""
        points.append(f"{setting.name}: {row['typed']}{span}. {setting.help}")
    return Paragraph(f"{variant.name}:", rule_in_full(variant), points)


PRESENTATION = Presentation(VariantList, make_tables, section)
