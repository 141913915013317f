"""A strategy before and after tuning."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Evaluation, Findings, Player, Setup, json_key


@dataclass(frozen=True, kw_only=True)
class Tuning(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins", "titles" or "points"
    games: int
    check_games: int
    rounds: int
    knobs: tuple[str, ...]
    start: Player
    tuned: Player
    overall: Evaluation = field(metadata=INLINE)
    by_line_up: tuple[Evaluation, ...] = field(metadata=json_key("tables"))  # empty if there is just one

    @property
    def checks(self) -> tuple[Evaluation, ...]:
        return self.by_line_up or (self.overall,)
