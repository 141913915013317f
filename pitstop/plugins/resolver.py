"""Turns what a user calls a strategy, a variant or a metric into one."""

import functools
import inspect
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from pitstop.plugins.specs import Files, Spec, source_of
from pitstop.plugins.strategies import NamedStrategy, rules_for
from pitstop.plugins.variants import check_answers, find_variants, implied_by
from simulator.compiler.cache import Announce
from simulator.compiler.freeze import freeze
from simulator.errors import PitstopError, did_you_mean, for_option
from simulator.execution import build
from simulator.execution.batch import Entrant, OwnMetric
from simulator.execution.kernel_state import hooks_address
from simulator.execution.measuring import metric_address
from simulator.files import real
from simulator.rules import SETTINGS, Rules, split_off_variants
from simulator.stats.declaring import Declared, class_of
from simulator.strategy.player import Strategy
from simulator.values import split, tidy
from simulator.variants import Variant
from strategies.learner.weights import SUFFIX, Weights
from strategies.presets import BUILT_IN, DEFAULT_LINE_UP, Preset, as_class

_freeze_built_in: Any = functools.cache(freeze)


class Resolver:
    """The built-ins, plug-ins relative to a folder, and the user's own names for either."""

    def __init__(
        self, folder: Path = Path(), debug: bool = False, announce: Announce = lambda *_: None
    ) -> None:
        self._files, self._debug, self._announce = Files(folder), debug, announce
        self.folder = folder
        self._aliases: dict[str, NamedStrategy] = {}
        self.awaited: set[Path] = set()  # files of weights yet to be written: plain master stands in for them

    @property
    def files_read(self) -> set[Path]:
        """The plug-ins, cards files and weights that have been read so far."""
        return self._files.read

    def name(self, alias: str, spec: str) -> None:
        if tidy(alias) in (*BUILT_IN, "self") or re.search(r"[(),]|\.py", alias):
            raise PitstopError(
                f"'{alias}' cannot name a strategy: avoid built-in names, commas and brackets."
            )
        self._aliases[tidy(alias)] = replace(self.find(spec), label=alias)

    def find(self, spec: Any) -> NamedStrategy:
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
        with for_option("variants"):
            found = [find_variants(each, self._files, self._debug) for each in listed if each is not None]
        return tuple(variant for variants in found for variant in variants)

    def with_variants(self, settings: Mapping[str, Any], studied: Iterable[str] = ()) -> dict[str, Any]:
        """The settings with their variants found, and each variant's own settings moved into it."""
        given = self.variants(settings.get("variants"))
        implied = implied_by((name for name in (*settings, *studied) if name not in SETTINGS), given)
        check_answers(given + implied)
        variants, rest = split_off_variants({**settings, "variants": given + implied})
        return rest | {"variants": variants} if variants or "variants" in settings else rest

    def compile_variant(self, variant: Variant) -> None:
        if not variant.interpreted:
            hooks_address(variant, self._announce)

    def metrics(self, given: Sequence[Any]) -> tuple[OwnMetric, ...]:
        with for_option("metrics"):
            return find_metrics(given, self._files, self._debug)

    def compile_metrics(self, metrics: Sequence[OwnMetric]) -> None:
        """Find out now if one will not compile."""
        with for_option("metrics"):
            for each in metrics:
                if not each.interpreted:
                    metric_address(each, self._announce)

    def compile(self, player: NamedStrategy) -> None:
        """Find out now if a plug-in will not compile."""
        if not player.built_in and not player.interpreted:
            build.turn_address(player.code, False, self._announce)

    def line_up(
        self, specs: Sequence[Any] | None, settings: Mapping[str, Any]
    ) -> tuple[Rules, tuple[Entrant, ...]]:
        """The rules and entrants of one table. Several names set its size; one name fills it."""
        with for_option("strategies"):
            rules = rules_for(len(specs) if specs and len(specs) > 1 else None, settings)
            found = [self.find(spec) for spec in specs or DEFAULT_LINE_UP[: rules.players]]
        return rules, tuple(each.entrant(rules) for each in found) * (rules.players // len(found))

    def _by_name(self, name: str) -> NamedStrategy:
        key = tidy(name)
        if key in self._aliases:
            found = self._aliases[key]
            return replace(found, weights=self._from_weights(found.file).weights) if found.file else found
        if key not in BUILT_IN:
            hint = did_you_mean(key, [*BUILT_IN, *self._aliases])
            raise PitstopError(f"There is no strategy '{name}'. {hint} Your own is named as file.py:name.")
        return NamedStrategy(key, key, BUILT_IN[key], _freeze_built_in(BUILT_IN[key].strategy, Strategy))

    def _from_file(self, file: str, name: str) -> NamedStrategy:
        found, path = self._files.find(file, name, Strategy, "strategy"), self._files.path(file)
        if len(found) > 1:
            raise PitstopError(f"{path} has several strategies. {did_you_mean(name, found)}")
        [(name, strategy)] = found.items()
        code = freeze(strategy, Strategy)
        return NamedStrategy(f"{file}:{name}", f"{path}:{name}", Preset.of(strategy), code, {}, self._debug)

    def _from_weights(self, file: str) -> NamedStrategy:
        path = self._files.path(file)
        weights = None if real(path) in self.awaited else Weights.read(self._files.to_read(file))
        return replace(self._by_name("master"), label=file, name=str(path), weights=weights, file=file)

    def _from_object(self, given: Any) -> NamedStrategy:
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
        bare = NamedStrategy(
            "", strategy.__name__, Preset.of(strategy), freeze(strategy, Strategy), knobs, self._debug
        )
        return replace(bare, label=bare.spec, name=source_of(strategy))


def find_metrics(given: Sequence[Any], files: Files, debug: bool) -> tuple[OwnMetric, ...]:
    """A file with no name after it gives all that it holds. One that is given twice counts once."""
    found = (metric for each in given for metric in _find(each, files, debug))
    return tuple({(each.declaration, each.code.digest): each for each in found}.values())


def _find(given: Any, files: Files, debug: bool) -> list[OwnMetric]:
    if not isinstance(given, str):
        if not (declared := class_of(given)):
            name = getattr(given, "__name__", repr(given))
            raise PitstopError(f"{name} is not a metric: put @pitstop.metric above a function.")
        return [_metric(declared, source_of(declared), debug)]
    spec = Spec.read(given, "metric") if ".py" in given.lower() else None
    if spec is None or spec.file is None or spec.knobs:
        raise PitstopError(
            f"'{given}' is not a metric of your own: write file.py or file.py:name. The built-in ones need "
            "no naming: simulate --detail, balance, compare and suggest give them all."
        )
    classes = files.find(spec.file, spec.name, Declared, "metric")
    return [_metric(cls, f"{files.path(spec.file)}:{name}", debug) for name, cls in classes.items()]


def _metric(declared: type[Declared], spec: str, debug: bool) -> OwnMetric:
    return OwnMetric(declared.__declaration__, spec, freeze(declared, Declared), debug)
