"""Turns what a user calls a strategy into an entrant."""

import functools
import inspect
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

from pitstop.plugins.metrics import find_metrics
from pitstop.plugins.specs import Files, Spec, source_of
from pitstop.plugins.variants import find_variants, implied_by
from simulator.compiler.freeze import Frozen, freeze, names_in
from simulator.compiler.functions import Announce
from simulator.errors import PitstopError, blaming, did_you_mean
from simulator.execution import build
from simulator.execution.batch import Entrant, OwnMetric
from simulator.execution.measuring import metric_address
from simulator.rules import SETTINGS, Rules, split_off_variants
from simulator.strategy.player import CHOOSES_MOVES, Strategy
from simulator.values import show, split, tidy
from simulator.variants import Variant
from strategies.learner.shipped import nearest_weights
from strategies.learner.weights import SUFFIX, Weights
from strategies.master import master
from strategies.presets import BUILT_IN, DEFAULT_LINE_UP, Preset, as_class

_freeze_built_in: Any = functools.cache(freeze)


@dataclass(frozen=True)
class Contender:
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

    def with_knobs(self, **knobs: Any) -> "Contender":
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


class Roster:
    """The built-ins, plug-ins relative to a folder, and the user's own names for either."""

    def __init__(
        self, folder: Path = Path(), debug: bool = False, announce: Announce = lambda *_: None
    ) -> None:
        self._files, self._debug, self._announce = Files(folder), debug, announce
        self.folder = folder
        self._aliases: dict[str, Contender] = {}

    def name(self, alias: str, spec: str) -> None:
        if tidy(alias) in (*BUILT_IN, "self") or re.search(r"[(),]|\.py", alias):
            raise PitstopError(
                f"'{alias}' cannot name a strategy: avoid built-in names, commas and brackets."
            )
        self._aliases[tidy(alias)] = replace(self.find(spec), label=alias)

    def find(self, spec: Any) -> Contender:
        if isinstance(spec, PathLike):
            spec = str(spec)
        if not isinstance(spec, str):
            return self._from_object(spec)
        if spec.strip().lower().endswith(SUFFIX):
            return self._from_weights(spec.strip())
        named = Spec.read(spec, "strategy")
        found = self._from_file(named.file, named.name) if named.file else self._by_name(named.name)
        knobs = named.knobs_among(found.code.knobs, found.label)
        label = replace(found, name=found.label, knobs={}).with_knobs(**knobs).spec
        return replace(found.with_knobs(**knobs), label=label)

    def variants(self, given: Any) -> tuple[Variant, ...]:
        """One or several, as text or as objects."""
        listed = (
            split(given) if isinstance(given, str) else given if isinstance(given, list | tuple) else [given]
        )
        with blaming("variants"):
            found = [find_variants(each, self._files, self._debug) for each in listed if each is not None]
        return tuple(variant for variants in found for variant in variants)

    def with_variants(self, settings: Mapping[str, Any], studied: Iterable[str] = ()) -> dict[str, Any]:
        """The settings with their variants found, and each variant's own settings moved into it."""
        given = self.variants(settings.get("variants"))
        implied = implied_by((name for name in (*settings, *studied) if name not in SETTINGS), given)
        variants, rest = split_off_variants({**settings, "variants": given + implied})
        return rest | {"variants": variants} if variants or "variants" in settings else rest

    def compile_variant(self, variant: Variant) -> None:
        if not variant.interpreted:
            build.hooks_address(variant.code, self._announce)

    def metrics(self, given: Sequence[Any]) -> tuple[OwnMetric, ...]:
        with blaming("metrics"):
            return find_metrics(given, self._files, self._debug)

    def compile_metrics(self, metrics: Sequence[OwnMetric]) -> None:
        """Find out now if one will not compile."""
        with blaming("metrics"):
            for each in metrics:
                if not each.interpreted:
                    metric_address(each, self._announce)

    def compile(self, contender: Contender) -> None:
        """Find out now if a plug-in will not compile."""
        if not contender.built_in and not contender.interpreted:
            build.turn_address(contender.code, False, self._announce)

    def line_up(
        self, specs: Sequence[Any] | None, settings: Mapping[str, Any]
    ) -> tuple[Rules, tuple[Entrant, ...]]:
        """The rules and entrants of one table. Several names set its size; one name fills it."""
        with blaming("strategies"):
            rules = rules_for(len(specs) if specs and len(specs) > 1 else None, settings)
            found = [self.find(spec) for spec in specs or DEFAULT_LINE_UP[: rules.players]]
        return rules, tuple(each.entrant(rules) for each in found) * (rules.players // len(found))

    def _by_name(self, name: str) -> Contender:
        key = tidy(name)
        if key in self._aliases:
            return self._aliases[key]
        if key not in BUILT_IN:
            hint = did_you_mean(key, [*BUILT_IN, *self._aliases])
            raise PitstopError(f"There is no strategy '{name}'. {hint} Your own is named as file.py:name.")
        return Contender(key, key, BUILT_IN[key], _freeze_built_in(BUILT_IN[key].strategy, Strategy))

    def _from_file(self, file: str, name: str) -> Contender:
        found, path = self._files.find(file, name, Strategy, "strategy"), self._files.path(file)
        if len(found) > 1:
            raise PitstopError(f"{path} has several strategies. {did_you_mean(name, found)}")
        [(name, strategy)] = found.items()
        code = freeze(strategy, Strategy)
        return Contender(f"{file}:{name}", f"{path}:{name}", Preset.of(strategy), code, {}, self._debug)

    def _from_weights(self, file: str) -> Contender:
        path = self._files.path(file)
        try:
            weights = Weights.from_bytes(path.read_bytes(), str(path))
        except OSError as error:
            raise PitstopError(f"Cannot read the weights {path}: {error.strerror}. Check the path.") from None
        return replace(self._by_name("master"), label=file, name=str(path), weights=weights)

    def _from_object(self, given: Any) -> Contender:
        player: Any = given() if inspect.isclass(given) else given
        strategy = type(player)
        if "knobs" not in vars(strategy):
            raise PitstopError(f"{strategy.__name__} is not a strategy yet: put @pitstop.strategy above it.")
        knobs = {
            name: value
            for name, value in player.parameters.items()
            if name in player._given or value != player.knobs[name].default
        }
        if strategy.__name__ in BUILT_IN and strategy is as_class(strategy.__name__):
            found = self._by_name(strategy.__name__).with_knobs(**knobs)
            return replace(found, label=found.spec)
        bare = Contender(
            "", strategy.__name__, Preset.of(strategy), freeze(strategy, Strategy), knobs, self._debug
        )
        return replace(bare, label=bare.spec, name=source_of(strategy))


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
