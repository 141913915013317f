"""The strategies and their knobs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Player, Setup, json_key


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
