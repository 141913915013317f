"""Turns what a user calls a strategy, a variant or a metric into one.

That is an object, or text: `name`, `name(knob=value)` or `file.py:name`.
"""

import functools
import inspect
import re
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from pitstop.plugins.cards_file import cards_in_file, cards_written_out
from pitstop.plugins.loading import Loaded, load
from pitstop.plugins.strategies import NamedStrategy, rules_for
from pitstop.plugins.variants import built_in_variant, check_answers, implied_by, variant_of
from simulator.compiler.cache import Announce
from simulator.compiler.freeze import freeze
from simulator.errors import PitstopError, did_you_mean, for_option
from simulator.execution import build
from simulator.execution.batch import Entrant, OwnMetric
from simulator.execution.kernel_state import hooks_address
from simulator.execution.measuring import metric_address
from simulator.files import path_of, real
from simulator.rules import SETTINGS, Rules, split_off_variants
from simulator.stats.declaring import Declared, class_of
from simulator.strategy.hooks import Hooks
from simulator.strategy.player import Strategy
from simulator.values import folded, key_of, split, tidy
from simulator.variants import Variant
from strategies.learner.weights import SUFFIX, Weights
from strategies.presets import BUILT_IN, DEFAULT_LINE_UP, Preset, as_class

_freeze_built_in: Any = functools.cache(freeze)
_SPEC = re.compile(
    r"(?:(?P<file>(?!\{).+\.(?:py|ya?ml))\s*(?::|$|(?=\()))?(?P<name>\{.*\}|[^()]*?)\s*(?:\((?P<knobs>[^()]*)\))?",
    re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True)
class _Spec:
    file: str | None
    name: str
    knobs: str

    @classmethod
    def read(cls, text: str, noun: str) -> "_Spec":
        if not (match := _SPEC.fullmatch(text.strip())):
            raise PitstopError(f"'{text}' is not a {noun}: write name, name(knob=value) or file.py:name.")
        return cls(match["file"] and match["file"].strip(), match["name"].strip(), match["knobs"] or "")

    def knobs_among(self, names: Collection[str], label: str) -> dict[str, str]:
        knobs: dict[str, str] = {}
        known = {key_of(name): name for name in names}
        for pair in filter(None, split(self.knobs)):
            key, equals, value = pair.partition("=")
            name = key.strip() if key.strip() in names else known.get(key_of(key), key.strip())
            if not equals or name in knobs:
                raise PitstopError(f"{label}({self.knobs}): write each knob once, as name=value.")
            knobs[name] = value
        return knobs


class Resolver:
    """The built-ins, plug-ins relative to a folder, and the user's own names for either."""

    def __init__(
        self, folder: Path = Path(), debug: bool = False, announce: Announce = lambda *_: None
    ) -> None:
        self.folder = folder
        self._debug = debug
        self._announce = announce
        self._aliases: dict[str, NamedStrategy] = {}
        self._loaded: dict[Path, Loaded] = {}  # so that each file is run once
        self.files_read: set[Path] = set()  # so that no output replaces one
        self.awaited: set[Path] = set()  # files of weights yet to be written: plain master stands in for them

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
        named = _Spec.read(spec, "strategy")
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
            found = [self._variants(item) for item in listed if item is not None]
        return tuple(variant for variants in found for variant in variants)

    def with_variants(self, settings: Mapping[str, Any], studied: Iterable[str] = ()) -> dict[str, Any]:
        """The settings with their variants found, and each variant's own settings moved into it."""
        given = self.variants(settings.get("variants"))
        implied = implied_by((name for name in (*settings, *studied) if name not in SETTINGS), given)
        check_answers(given + implied)
        variants, rest = split_off_variants({**settings, "variants": given + implied})
        return rest | {"variants": variants} if variants or "variants" in settings else rest

    def metrics(self, given: Sequence[Any]) -> tuple[OwnMetric, ...]:
        """A file with no name after it gives all that it holds. One that is given twice counts once."""
        with for_option("metrics"):
            found = [metric for item in given for metric in self._metrics(item)]
        return tuple({(metric.declaration, metric.code.digest): metric for metric in found}.values())

    def compile(self, *plug_ins: NamedStrategy | Variant | OwnMetric) -> None:
        """Find out now if one will not compile."""
        for plug_in in plug_ins:
            if plug_in.interpreted:
                continue
            if isinstance(plug_in, Variant):
                hooks_address(plug_in, self._announce)
            elif isinstance(plug_in, OwnMetric):
                with for_option("metrics"):
                    metric_address(plug_in, self._announce)
            elif not plug_in.built_in:
                build.turn_address(plug_in.code, False, self._announce)

    def line_up(
        self, specs: Sequence[Any] | None, settings: Mapping[str, Any]
    ) -> tuple[Rules, tuple[Entrant, ...]]:
        """The rules and entrants of one table. Several names set its size; one name fills it."""
        with for_option("strategies"):
            rules = rules_for(len(specs) if specs and len(specs) > 1 else None, settings)
            found = [self.find(spec) for spec in specs or DEFAULT_LINE_UP[: rules.players]]
        return rules, tuple(player.entrant(rules) for player in found) * (rules.players // len(found))

    def _input(self, file: str) -> Path:
        self.files_read.add(path := self.folder / path_of(file))
        return path

    def _classes(self, file: str, name: str, base: type, noun: str) -> dict[str, Any]:
        """Return a file's classes on this base that go by this name, or with no name all of them."""
        path = self._input(file)
        if path not in self._loaded:
            self._loaded[path] = load(path)
        held = {key: cls for key, cls in self._loaded[path].items() if issubclass(cls, base)}
        if not held:
            raise PitstopError(f"{path} holds no {noun}. Put @pitstop.{noun} above it.")
        names = [name] if name in held else [key for key in held if tidy(name) in ("", key.lower())]
        if not names:
            raise PitstopError(f"{path} has no '{name}' under @pitstop.{noun}. {did_you_mean(name, held)}")
        return {key: held[key] for key in names}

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
        found = self._classes(file, name, Strategy, "strategy")
        path = self._input(file)
        if len(found) > 1:
            raise PitstopError(f"{path} has several strategies. {did_you_mean(name, found)}")
        [(name, strategy)] = found.items()
        code = freeze(strategy, Strategy)
        return NamedStrategy(f"{file}:{name}", f"{path}:{name}", Preset.of(strategy), code, {}, self._debug)

    def _from_weights(self, file: str) -> NamedStrategy:
        path = self.folder / path_of(file)
        weights = None if real(path) in self.awaited else Weights.read(self._input(file))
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
        return replace(bare, label=bare.spec, name=_source_of(strategy))

    def _variants(self, given: Any) -> list[Variant]:
        """Find one variant, as a rule. A file with no name after it gives all that it holds."""
        if isinstance(given, Variant):
            return [given]
        if isinstance(given, Mapping):
            return cards_written_out(given.get("cards", given))
        if not isinstance(given, str | PathLike):
            cls = given if inspect.isclass(given) else type(given)
            if not issubclass(cls, Hooks) or "knobs" not in vars(cls):
                raise PitstopError(f"{cls.__name__} is not a variant: put @pitstop.variant above its class.")
            return [
                variant_of(cls, _source_of(cls), self._debug).with_knobs({} if given is cls else given.given)
            ]
        spec = _Spec.read(str(given), "variant")
        if spec.file is None:
            found = (
                cards_written_out(spec.name) if spec.name.startswith("{") else [built_in_variant(spec.name)]
            )
        elif spec.file.lower().endswith(".py"):
            classes = self._classes(spec.file, spec.name, Hooks, "variant")
            path = self._input(spec.file)
            found = [variant_of(cls, f"{path}:{name}", self._debug) for name, cls in classes.items()]
        else:
            cards = cards_in_file(self._input(spec.file))
            if not (found := [card for card in cards if folded(spec.name) in ("", folded(card.name))]):
                hint = did_you_mean(spec.name, (card.name for card in cards))
                raise PitstopError(f"{spec.file} has no card '{spec.name}'. {hint}")
        if spec.knobs and len(found) > 1:
            raise PitstopError(f"{spec.file} has several variants: name the one that the knobs are for.")
        return [variant.with_knobs(spec.knobs_among(variant.knobs, variant.name)) for variant in found]

    def _metrics(self, given: Any) -> list[OwnMetric]:
        if isinstance(given, str):
            spec = _Spec.read(given, "metric") if ".py" in given.lower() else None
            if spec is None or spec.file is None or spec.knobs:
                raise PitstopError(
                    f"'{given}' is not a metric of your own: write file.py or file.py:name. The built-in "
                    "ones need no naming: simulate --detail, balance, compare and suggest give them all."
                )
            named = self._classes(spec.file, spec.name, Declared, "metric")
            classes = {f"{self._input(spec.file)}:{name}": cls for name, cls in named.items()}
        elif declared := class_of(given):
            classes = {_source_of(declared): declared}
        else:
            name = getattr(given, "__name__", repr(given))
            raise PitstopError(f"{name} is not a metric: put @pitstop.metric above a function.")
        return [
            OwnMetric(cls.__declaration__, source, freeze(cls, Declared), self._debug)
            for source, cls in classes.items()
        ]


def _source_of(cls: type) -> str:
    """What a command line would call a class that was passed as an object."""
    file = getattr(sys.modules.get(cls.__module__), "__file__", None)
    return f"{file}:{cls.__name__}" if file else cls.__name__
