"""A strategy as the user named it, and the table that several of them make."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from simulator.compiler.freeze import Frozen
from simulator.compiler.sources import names_in
from simulator.errors import PitstopError
from simulator.execution.batch import Entrant
from simulator.rules import Rules
from simulator.strategy.player import CHOOSES_MOVES
from simulator.values import show
from strategies.learner.shipped import nearest_weights
from strategies.learner.weights import Weights
from strategies.master import master
from strategies.presets import BUILT_IN, Preset


@dataclass(frozen=True)
class NamedStrategy:
    """A strategy as the user named it. It becomes an entrant once the rules are known."""

    label: str
    name: str  # without knobs, as `--strategies` takes it
    preset: Preset
    code: Frozen
    knobs: Mapping[str, Any] = field(default_factory=dict)
    interpreted: bool = False
    weights: Weights | None = None  # in place of the shipped ones

    @property
    def learns(self) -> bool:
        return issubclass(self.preset.strategy, master)

    @property
    def built_in(self) -> bool:
        return self.preset in BUILT_IN.values()

    @property
    def spec(self) -> str:
        knobs = ",".join(f"{name}={show(value)}" for name, value in self.knobs.items())
        return f"{self.name}({knobs})" if knobs else self.name

    @property
    def leans_on_habit(self) -> bool:
        """Whether its moves are, or start from, those that `race`, `pit` and `discard` make."""
        uses_usual = any("usual_move" in names_in(helper.__code__) for helper in self.code.helpers)
        return uses_usual or CHOOSES_MOVES not in self.code.members

    def with_knobs(self, **knobs: Any) -> "NamedStrategy":
        checked = self.preset.strategy(**knobs).parameters
        return replace(self, knobs={**self.knobs, **{name: checked[name] for name in knobs}})

    def entrant(self, rules: Rules) -> Entrant:
        entrant = self.untrained(rules)
        if not self.learns:
            return entrant
        weights = self.weights or nearest_weights(rules, entrant.parameters.get("titles", False))
        return replace(entrant, network=weights.suited_to(rules))

    def untrained(self, rules: Rules) -> Entrant:
        trained_for = {"titles": self.weights.titles} if self.weights and "titles" in self.code.knobs else {}
        parameters = self.preset.strategy(
            **{**self.preset.parameters(rules), **trained_for, **self.knobs}
        ).parameters
        entrant = Entrant(self.label, self.spec, self.code, parameters, self.interpreted, self.built_in)
        return replace(entrant, by_habit=self.leans_on_habit) if rules.variants else entrant


def rules_for(players: int | None, settings: Mapping[str, Any]) -> Rules:
    """Rules for a table whose size a list of strategies may have fixed."""
    if players is None:
        return Rules.of(**settings)
    if settings.get("players", players) != players:
        raise PitstopError(
            f"The strategies make a table of {players}, but players is {settings['players']}. "
            "Name one strategy to fill the table, or one for each chair."
        )
    return Rules.of(**{**settings, "players": players})
