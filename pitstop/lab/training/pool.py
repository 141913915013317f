"""The line-ups of rivals that a player is tuned or trained against."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pitstop.options.request import Request, is_self
from pitstop.plugins.strategies import NamedStrategy, rules_for
from simulator.errors import PitstopError, for_option
from simulator.rules import Rules

Myself = TypeVar("Myself", NamedStrategy, None)


@dataclass(frozen=True)
class Pool:
    rules: Rules
    named: Sequence[Sequence[NamedStrategy | None]]  # None for "self"; one name fills a table

    @classmethod
    def read(cls, request: Request, against: Sequence[Sequence[Any]]) -> "Pool":
        with for_option("against"):
            sizes = {len(rivals) + 1 for rivals in against if len(rivals) > 1}
            if len(sizes) > 1:
                raise PitstopError(
                    "The tables differ in size: give each the same number of rivals, or one name."
                )
            rules = rules_for(sizes.pop() if sizes else None, request.settings)
            find = request.resolver.find
            return cls(
                rules, [[None if is_self(spec) else find(spec) for spec in rivals] for rivals in against]
            )

    @property
    def has_self_play(self) -> bool:
        return any(None in rivals for rivals in self.named)

    def line_ups(self, myself: Myself) -> list[tuple[NamedStrategy | Myself, ...]]:
        chairs = self.rules.players - 1
        return [tuple(rival or myself for rival in rivals) * (chairs // len(rivals)) for rivals in self.named]
