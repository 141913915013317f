"""The strategies and their knobs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter

from reports.findings.common import INLINE, Findings, Player, Setup, Values, json_key
from reports.sections.context import rules_line
from reports.sections.document import Presentation, Section
from reports.tables.tidy import Row, TidyTable
from reports.words.answer import Answer, Paragraph
from reports.words.language import say
from reports.words.phrases import assignments
from simulator.values import show


@dataclass(frozen=True)
class KnobRange:
    default: bool | int | float
    low: float
    high: float
    tunable: bool = field(metadata=json_key("tuned"))
    help: str


@dataclass(frozen=True, kw_only=True)
class Description:
    player: Player = field(metadata=INLINE)
    about: str
    family: str
    knobs: Mapping[str, KnobRange]


@dataclass(frozen=True, kw_only=True)
class StrategyList(Findings):
    setup: Setup = field(metadata=INLINE)
    strategies: tuple[Description, ...]


def make_tables(found: StrategyList) -> list[TidyTable]:
    strategies: list[Row] = [
        {
            "strategy": strategy.player.label,
            "about": strategy.about,
            "knobs": assignments(_set_knobs(strategy)),
            "family": strategy.family,
        }
        for strategy in found.strategies
    ]
    # A knob that several families share, as planner and searcher do, is listed once.
    owners: dict[tuple[str, KnobRange], str] = {}
    for strategy in found.strategies:
        for named_knob in strategy.knobs.items():
            owners.setdefault(named_knob, strategy.family)
    knobs = [_knob_row(family, name, knob) for (name, knob), family in owners.items()]
    blank = _knob_row("", "", KnobRange(0, 0, 0, False, ""))
    return [TidyTable("strategies", strategies), TidyTable("knobs", knobs, blank)]


def _set_knobs(strategy: Description) -> Values:
    parameters = strategy.player.parameters
    return {name: value for name, value in parameters.items() if value != strategy.knobs[name].default}


def _knob_row(family: str, name: str, knob: KnobRange) -> Row:
    return {
        "strategy": family,
        "knob": name,
        "default": show(knob.default),
        "range": "" if isinstance(knob.default, bool) else f"{knob.low} to {knob.high}",
        "meaning": knob.help,
        "family": family,
        "default_value": float(knob.default),
        "low": float(knob.low),
        "high": float(knob.high),
    }


def section(found: StrategyList) -> Section:
    strategies, knobs = make_tables(found)
    entries = [
        Paragraph(f"{row['strategy']}:", str(row["about"]), [str(row["knobs"])] if row["knobs"] else [])
        for row in strategies.rows
    ]
    for family, rows in groupby(knobs.rows, itemgetter("family")):
        entries.append(Paragraph(f"{say('column.knobs')}: {family}", points=list(map(_knob, rows))))
    answer = Answer("", say("strategies.how"), entries)
    return Section(say("strategies"), answer, setting=[say("strategies.for"), rules_line(found.setup)])


def _knob(row: Row) -> str:
    span = f" ({row['range']})" if row["range"] else ""
    return f"{row['knob']}={row['default']}{span}. {row['meaning']}"


PRESENTATION = Presentation(StrategyList, make_tables, section)
