"""The line-ups of rivals that a player is tuned or trained against."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pitstop.plugins.roster import Contender, rules_for
from pitstop.studies.common.request import Request, is_self
from simulator.errors import PitstopError, blaming
from simulator.rules import Rules

Myself = TypeVar("Myself", Contender, None)


@dataclass(frozen=True)
class Pool:
    rules: Rules
    named: Sequence[Sequence[Contender | None]]  # None for "self"; one name fills a table

    @classmethod
    def read(cls, request: Request, against: Sequence[Sequence[Any]]) -> "Pool":
        with blaming("against"):
            sizes = {len(rivals) + 1 for rivals in against if len(rivals) > 1}
            if len(sizes) > 1:
                raise PitstopError(
                    "The tables differ in size: give each the same number of rivals, or one name."
                )
            rules = rules_for(sizes.pop() if sizes else None, request.settings)
            find = request.roster.find
            return cls(
                rules, [[None if is_self(spec) else find(spec) for spec in rivals] for rivals in against]
            )

    @property
    def has_self_play(self) -> bool:
        return any(None in rivals for rivals in self.named)

    def line_ups(self, myself: Myself) -> list[tuple[Contender | Myself, ...]]:
        chairs = self.rules.players - 1
        return [tuple(rival or myself for rival in rivals) * (chairs // len(rivals)) for rivals in self.named]
