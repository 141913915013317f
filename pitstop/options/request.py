"""From options, however they were given, to the request that a study is called with.

`read_options` reads flags or keywords into a `Layer`, and an experiments file makes several layers.
A `Request` stacks them. The study's function checks that request, and returns a `Plan`.
"""

import secrets
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pitstop.options.kinds import Place, Repeated, Sweeps, Targets, takes_strategies
from pitstop.options.paths import Paths
from pitstop.options.rule_sets import RuleSet, read_rule_set
from pitstop.options.studies import WORK, Study
from pitstop.options.variants import (
    RULE_OPTIONS,
    VARIANTS,
    Variants,
    cards_among_variants,
    is_built_in,
    layered,
    rule_key,
)
from pitstop.version import __version__
from simulator.errors import PitstopError, did_you_mean, for_option
from simulator.rules import Rules, setting_named
from simulator.values import Option, command_line, key_of, show

if TYPE_CHECKING:
    from pitstop.plugins.resolver import Resolver
    from pitstop.plugins.strategies import NamedStrategy
    from reports.findings.common import Findings, Origin
    from simulator.execution.runner import Runner


@dataclass(frozen=True)
class Plan:
    """A study that has been checked, and is ready to play."""

    races: int  # roughly, for progress and for limits
    carry_out: Callable[["Runner"], "Findings"]


@dataclass(frozen=True)
class Layer:
    """Options that were given in one place, and have been read. They win over its rule set."""

    values: Mapping[str, Any] = field(default_factory=dict)
    rules: Mapping[str, Any] = field(default_factory=dict)

    @property
    def names(self) -> set[str]:
        return {*self.values, *self.rules}


@dataclass(frozen=True)
class InFile:
    """What an experiments file adds to an experiment's own options."""

    experiment: str | None = None
    title: str | None = None
    note: str | None = None
    defaults: Sequence[Layer] = ()  # beneath the experiment's own, with the lowest first
    overrides: Layer = Layer()  # above them, from the flags of `pitstop report`


def read_work(options: Mapping[str, Any]) -> dict[str, Any]:
    """Read those of the options that say where to play. A Dask Client passes as it is."""
    given = {name: options[name] for name in WORK if options.get(name) is not None}
    work = {name: raw if hasattr(raw, "submit") else WORK[name].read(raw) for name, raw in given.items()}
    # No error, since --debug is added to a command that is otherwise to stay as it is.
    if work.get("debug") and (idle := [WORK[name].flag for name in ("threads", "store") if name in work]):
        warnings.warn(
            f"--debug plays on one thread and keeps nothing, so it overrides {' and '.join(idle)}.",
            stacklevel=2,
        )
    return work


def read_options(study: Study, raw: Mapping[str, Any]) -> Layer:
    """Read a command's other flags or a function's other keywords. One that is None counts as left out."""
    given = cards_among_variants(
        {name: raw[name] for name in raw if raw[name] is not None and name not in WORK}
    )
    rules = read_rule_set(given.pop("rules", {})).settings if study.has_rules else {}
    has_variants = "variants" in map(rule_key, [*rules, *given])

    def may_set_a_variant(name: str) -> bool:
        """What variants there are, and so what can be set, is known only once the request has found them."""
        return name not in study.options and (has_variants or is_built_in(name))

    for name in rules:
        if name not in RULE_OPTIONS and not may_set_a_variant(name):
            setting_named(name)  # which refuses it
    values: dict[str, Any] = {}
    for typed, value in given.items():
        name = rule_key(typed)
        if name == "variants":
            values[name] = values.get(name, ()) + VARIANTS.read(value)
        elif name in study.options:
            values[name] = study.options[name].read(value)
        elif may_set_a_variant(name):
            values[name] = value
        else:
            hint = did_you_mean(name, [*study.options, *WORK])
            raise PitstopError(f"{study.name} has no option or setting '{typed}'. {hint}")
    return Layer(values, rules)


class Request:
    """One call of a study. `request[name]` is an option's value, or else its default."""

    def __init__(
        self,
        study: Study,
        options: Layer,
        resolver: "Resolver",
        paths: Paths | None = None,
        in_file: InFile | None = None,
    ) -> None:
        self.study = study
        self.resolver = resolver
        self.paths = paths or Paths()  # of the whole command
        self.in_file = in_file or InFile()
        # The options that only a file's defaults gave.
        self.inherited = {name for layer in self.in_file.defaults for name in layer.names} - options.names
        self.given: dict[str, Any] = {}
        for layer in (*self.in_file.defaults, options, self.in_file.overrides):
            self._add(layer)
        self._move_settings_into_variants(studied=self.given.get("settings", ()))
        self.has_drawn_seed = "seed" not in self.given
        if study.is_experiment and study.plays:
            self.given.setdefault("seed", secrets.randbelow(10**9))

    def _add(self, layer: Layer) -> None:
        """Put a layer on what is given so far. Variants and targets add up, and all else is replaced."""
        options = self.study.options
        # A study may read a setting in a way of its own, as `balance` reads a list of table sizes.
        rules = {
            name: options[name].read(value) if name in options else value
            for name, value in layer.rules.items()
        }
        for values in (rules, layer.values):
            found = {name: self._found(name, value) for name, value in values.items()}
            if "targets" in found:
                found["targets"] = self.given.get("targets", ()) + found["targets"]
            self.given = layered(self.given, found)
        with suppress(PitstopError):  # a higher layer may yet bring the variant that a setting is for
            self._move_settings_into_variants()

    def _found(self, name: str, value: Any) -> Any:
        """Return a value with the variants and the paths in it looked up from the resolver's folder."""
        if name == "variants":
            return self.resolver.variants(value)
        if name == "rule_sets":
            with for_option(name):
                return tuple(map(self._with_variants_found, value))
        if isinstance(value, RuleSet):
            return self._with_variants_found(value)
        return self.resolver.folder / value if isinstance(value, Path) else value

    def _with_variants_found(self, rule_set: RuleSet) -> RuleSet:
        if "variants" not in rule_set.settings:
            return rule_set
        variants = self.resolver.variants(rule_set.settings["variants"])
        return replace(rule_set, settings={**rule_set.settings, "variants": variants})

    def _move_settings_into_variants(self, studied: Collection[str] = ()) -> None:
        """A variant's settings then go wherever it goes, as when a higher layer replaces or clears it."""
        settings = self.settings
        own = {name: value for name, value in self.given.items() if name not in settings}
        self.given = own | self.resolver.with_variants(settings, studied)

    def __getitem__(self, option: str) -> Any:
        return self.given.get(option, self.study.options[option].default)

    @property
    def settings(self) -> dict[str, Any]:
        """The rule settings and variants that were given."""
        own = {option.name for option in self.study.own}
        return {name: value for name, value in self.given.items() if name not in own}

    def strategy(self, option: str) -> "NamedStrategy":
        with for_option(option):
            return self.resolver.find(self[option])

    def naming(self, option: str) -> str:
        """Return what a message should call an option: its flag, or its key and its experiment."""
        experiment = self.in_file.experiment
        return f"the {option} of '{experiment}'" if experiment else self.study.options[option].flag

    def reject_unused(self, option: str, reason: str) -> None:
        """Raise an error for an option that can have no effect. If it is a file's default, just drop it."""
        if option not in self.inherited:
            with for_option(option):
                raise PitstopError(f"{option} can have no effect: {reason}. Leave it out.")
        del self.given[option]

    def origin(self, rule_sets: Sequence[Rules] = (), adapting: Collection[str] = ()) -> "Origin":
        """Describe what was asked, with a remark on each player who was trained for other rules.

        `adapting` names the options whose players first train, so that plain master needs no remark.
        """
        from reports.findings.common import Origin  # which brings in numpy

        remarks = {
            player.label: remark
            for option, player in self._players()
            if (player.file or option not in adapting) and (remark := player.other_rules(rule_sets))
        }
        return Origin(
            version=__version__,
            study=self.study.name,
            command=self.command(),
            seed=self.given.get("seed"),
            title=self.in_file.title,
            note=self.in_file.note,
            language=self["language"],
            learnt_for=tuple(remarks.values()),
        )

    def _players(self) -> Iterator[tuple[str, "NamedStrategy"]]:
        for option in self.study.own:
            if takes_strategies(option.kind):
                for spec in strategies_in(self[option.name] or ()):
                    yield option.name, self.resolver.find(spec)

    def command(self) -> str:
        """Return the command line that asks the same."""
        words = ["pitstop", self.study.name]
        for name, option in self.study.options.items():
            if name not in self.given or isinstance(option.kind, Place):
                continue
            value = self._as_typed(option, self[name])
            if name == self.study.argument:
                words[2:2] = map(str, value if isinstance(value, tuple) else [value])
            elif name in ("variants", "metrics"):
                words += [word for spec in value for word in (option.item_flag, spec)]
            elif isinstance(option.kind, Repeated | Sweeps | Targets):
                words += [word for item in value for word in (option.flag, show(item))]
            else:
                words += option.as_flag(value)
        return command_line(words)

    def _as_typed(self, option: Option, value: Any) -> Any:
        """Return a value with each strategy, variant or metric in it as a command line would name it."""
        if isinstance(option.kind, Variants):
            return tuple(variant.spec for variant in self.resolver.variants(value))
        if option.name == "metrics":
            return tuple(metric.spec for metric in self.resolver.metrics(value))
        if not takes_strategies(option.kind):
            return value
        if isinstance(value, tuple):
            return tuple(self._as_typed(option, item) for item in value)
        return self.resolver.find(value).spec if strategies_in(value) else value


def strategies_in(value: Any) -> list[Any]:
    """List the strategies in an option's value, however it nests them. `self` and `none` name none."""
    if isinstance(value, tuple):
        return [spec for item in value for spec in strategies_in(item)]
    return [] if isinstance(value, str) and key_of(value) in ("self", "none") else [value]


def is_self(spec: Any) -> bool:
    return isinstance(spec, str) and key_of(spec) == "self"
