"""For each study: the type of its findings, and how they become tables and a section."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from reports.findings.balance import Balance
from reports.findings.common import Findings
from reports.findings.compare import Comparison
from reports.findings.replay import Race
from reports.findings.simulate import Simulation
from reports.findings.strategies import StrategyList
from reports.findings.suggest import Suggestion
from reports.findings.tournament import Tournament
from reports.findings.tune import Tuning
from reports.sections import balance as balance_section
from reports.sections import compare as compare_section
from reports.sections import replay as replay_section
from reports.sections import simulate as simulate_section
from reports.sections import strategies as strategies_section
from reports.sections import suggest as suggest_section
from reports.sections import tournament as tournament_section
from reports.sections import tune as tune_section
from reports.sections.document import Section
from reports.tables import balance, compare, replay, simulate, strategies, suggest, tournament, tune
from reports.tables.table import Table, Tables

Found = TypeVar("Found", bound=Findings)


@dataclass(frozen=True)
class Presentation(Generic[Found]):
    findings: type[Found]
    tables: Callable[[Found], Sequence[Table]]
    section: Callable[[Found, Tables], Section]


PRESENTATIONS: dict[str, Presentation[Any]] = {
    "simulate": Presentation(Simulation, simulate.tables, simulate_section.section),
    "replay": Presentation(Race, replay.tables, replay_section.section),
    "strategies": Presentation(StrategyList, strategies.tables, strategies_section.section),
    "tournament": Presentation(Tournament, tournament.tables, tournament_section.section),
    "tune": Presentation(Tuning, tune.tables, tune_section.section),
    "balance": Presentation(Balance, balance.tables, balance_section.section),
    "compare": Presentation(Comparison, compare.tables, compare_section.section),
    "suggest": Presentation(Suggestion, suggest.tables, suggest_section.section),
}
