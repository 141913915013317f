"""A strategy as the user named it, and the table that several of them make."""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pitstop.plugins.idle_cards import refuse_idle_cards
from reports.findings.common import OtherRules
from reports.words.rules import changes_from_print
from simulator.compiler.freeze import Frozen
from simulator.compiler.sources import names_in
from simulator.data_cards import DataCard
from simulator.errors import PitstopError
from simulator.execution.batch import Entrant
from simulator.rules import SETTINGS, Rules, Scope, resolve
from simulator.strategy.player import CHOOSES_MOVES
from simulator.values import folded, show
from simulator.variants import Variant
from strategies.learner.boxes import nearest_weights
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
    file: str | None = None  # that they are from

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
    def uses_default_play(self) -> bool:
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
        practised = self.weights is not None and self.file is None
        return replace(entrant, network=self._weights_for(rules).suited_to(rules), practised=practised)

    def _weights_for(self, rules: Rules) -> Weights:
        return self.weights or nearest_weights(rules, self.untrained(rules).parameters.get("titles", False))

    def other_rules(self, rule_sets: Sequence[Rules]) -> OtherRules | None:
        """What it was trained for, wherever any of these rule sets differs in what bears on its play."""
        settings: dict[str, Any] = {}
        extra, unknown, edited = set[str](), set[str](), set[str]()
        for rules in rule_sets if self.learns else ():
            weights = self._weights_for(rules)
            settings |= _settings_that_differ(weights, rules)
            learnt = {folded(name): name for name in _variants_learnt(weights)}
            here = {folded(each.name): each for each in rules.variants}
            extra |= {learnt[key] for key in learnt.keys() - here.keys()}
            unknown |= {here[key].name for key in here.keys() - learnt.keys()}
            edited |= {
                here[key].name
                for key in here.keys() & learnt.keys()
                if _is_edited(here[key], learnt[key], weights)
            }
        if not (settings or extra or unknown or edited):
            return None
        return OtherRules(self.label, settings, *(tuple(sorted(each)) for each in (extra, unknown, edited)))

    def untrained(self, rules: Rules) -> Entrant:
        trained_for = {"titles": self.weights.titles} if self.weights and "titles" in self.code.knobs else {}
        parameters = self.preset.strategy(
            **{**self.preset.parameters(rules), **trained_for, **self.knobs}
        ).parameters
        entrant = Entrant(self.label, self.spec, self.code, parameters, self.interpreted, self.built_in)
        return replace(entrant, by_habit=self.uses_default_play) if rules.variants else entrant


def _settings_that_differ(weights: Weights, rules: Rules) -> dict[str, Any]:
    """As they were in training. One that only follows the edition, the table or the laps is left out."""
    stored, here = weights.about.get("rules") or rules.as_dict(), rules.as_dict()
    learnt = resolve({name: tuple(it) if isinstance(it, list) else it for name, it in stored.items()})
    chosen = {"edition", "players", *changes_from_print(learnt), *changes_from_print(here)}
    ignored = (Scope.RUNNING,) if weights.titles else (Scope.RUNNING, Scope.SCORES)
    return {
        name: learnt[name]
        for name, setting in rules.settings.items()
        if (name in chosen or name not in SETTINGS)
        and setting.scope not in ignored
        and learnt.get(name, here[name]) != here[name]
    }


def _variants_learnt(weights: Weights) -> list[str]:
    """Weights that have no `behaviours` name each variant by its spec, perhaps with a file and knobs."""
    specs = weights.about.get("variants", ())
    return list(weights.about.get("behaviours") or (re.sub(r"^.*:|\([^()]*\)$", "", it) for it in specs))


def _is_edited(variant: Variant, name: str, weights: Weights) -> bool:
    """As far as can be told: another Python makes other bytecode of the same source."""
    can_tell = (
        isinstance(variant.code, DataCard) or weights.about.get("python") == sys.implementation.cache_tag
    )
    return can_tell and weights.about.get("behaviours", {}).get(name, variant.behaviour) != variant.behaviour


def rules_for(players: int | None, settings: Mapping[str, Any]) -> Rules:
    """Return the rules that a user asked for, at a table whose size a list of strategies may have fixed."""
    if players is not None and settings.get("players", players) != players:
        raise PitstopError(
            f"The strategies make a table of {players}, but players is {settings['players']}. "
            "Name one strategy to fill the table, or one for each chair."
        )
    rules = Rules.of(**settings) if players is None else Rules.of(**{**settings, "players": players})
    refuse_idle_cards([rules])
    return rules
