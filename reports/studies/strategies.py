"""The strategies and their knobs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby, starmap

from reports.findings.common import INLINE, Findings, Player, Setup, json_key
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

    @property
    def families(self) -> dict[tuple[str, KnobRange], str]:
        """The first family that has each knob. So one that planner and searcher share is listed once."""
        owners: dict[tuple[str, KnobRange], str] = {}
        for strategy in self.strategies:
            for named_knob in strategy.knobs.items():
                owners.setdefault(named_knob, strategy.family)
        return owners


def make_tables(found: StrategyList) -> list[TidyTable]:
    strategies: list[Row] = [
        {
            "strategy": entry.player.label,
            "about": entry.about,
            "knobs": _set_knobs(entry),
            "family": entry.family,
        }
        for entry in found.strategies
    ]
    knobs: list[Row] = [
        {"family": family, "knob": name, **vars(knob)} for (name, knob), family in found.families.items()
    ]
    blank: Row = dict.fromkeys(["family", "knob", *KnobRange.__annotations__])
    return [TidyTable("strategies", strategies), TidyTable("knobs", knobs, blank)]


def _set_knobs(strategy: Description) -> str:
    parameters = strategy.player.parameters.items()
    return assignments({name: value for name, value in parameters if value != strategy.knobs[name].default})


def section(found: StrategyList) -> Section:
    entries = [
        Paragraph(f"{entry.player.label}:", entry.about, list(filter(None, [_set_knobs(entry)])))
        for entry in found.strategies
    ]
    for family, knobs in groupby(found.families, found.families.get):
        entries.append(Paragraph(f"{say('column.knobs')}: {family}", points=list(starmap(_knob, knobs))))
    answer = Answer("", say("strategies.how"), entries)
    return Section(say("strategies"), answer, setting=[say("strategies.for"), rules_line(found.setup)])


def _knob(name: str, knob: KnobRange) -> str:
    span = "" if isinstance(knob.default, bool) else f" ({knob.low} to {knob.high})"
    return f"{name}={show(knob.default)}{span}. {knob.help}"


PRESENTATION = Presentation(StrategyList, make_tables, section)
