"""A study's declaration, a question for it that has been checked, and the plan for answering that."""

import secrets
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pitstop.options.kinds import Each, Place, Sweeps, Targets, takes_strategies
from pitstop.options.paths import Paths
from pitstop.options.rule_sets import RuleSet, read_rule_set
from pitstop.options.shared import LANGUAGE, WORK
from pitstop.options.variants import (
    RULE_OPTIONS,
    VARIANTS,
    Variants,
    cards_among_variants,
    is_built_in,
    rule_key,
)
from pitstop.version import __version__
from reports.findings.common import Findings, Origin
from simulator.errors import PitstopError, did_you_mean, for_option
from simulator.rules import Rules, setting_named
from simulator.values import Option, command_line, key_of, show

if TYPE_CHECKING:
    from pitstop.plugins.resolver import Resolver
    from pitstop.plugins.strategies import NamedStrategy
    from simulator.execution.runner import Runner

Prepared = TypeVar("Prepared", covariant=True)


@dataclass(frozen=True)
class Study(Generic[Prepared]):
    """Its command, its Python function and its keys in an experiments file are all made from this."""

    own: tuple[Option, ...]
    prepare: Callable[["Request"], Prepared]  # its name is the study's, and its docstring the function's
    first: str | None = None  # the option that Python gives without a keyword
    is_argument: bool = False  # whether a command line gives that one without a flag too
    plays: bool = True  # it runs on workers, and has charts
    has_pdf: bool = False  # though it has no charts
    is_experiment: bool = True  # it may stand in an experiments file
    has_rules: bool = True

    @property
    def name(self) -> str:
        return self.prepare.__name__

    @property
    def argument(self) -> str | None:
        return self.first if self.is_argument else None

    @property
    def options(self) -> dict[str, Option]:
        """Its own options, then the rule settings that they leave."""
        own = {option.name: option for option in self.own}
        rules = RULE_OPTIONS if self.has_rules else {VARIANTS.name: VARIANTS}
        return own | {name: setting for name, setting in rules.items() if name not in own}


def study(*options: Option, **traits: Any) -> Callable[[Callable[["Request"], Prepared]], Study[Prepared]]:
    """Declare a study, above the function that checks a request for it. `traits` are those of `Study`."""
    return lambda prepare: Study((*options, LANGUAGE), prepare, **traits)


@dataclass(frozen=True)
class Plan:
    """All is checked and nothing is played yet."""

    races: int  # roughly, for progress and for limits
    carry_out: Callable[["Runner"], Findings]


def option_named(study: Study[Any], name: str) -> Option:
    if (key := rule_key(name)) not in study.options:
        hint = did_you_mean(key, [*study.options, *WORK])
        raise PitstopError(f"{study.name} has no option or setting '{name}'. {hint}")
    return study.options[key]


def read_options(study: Study[Any], raw: Mapping[str, Any]) -> dict[str, Any]:
    """A setting that is given on its own wins over the rule set in `rules`, and variants add up."""
    given = {name: value for name, value in cards_among_variants(raw).items() if value is not None}
    settings = read_rule_set(given.pop("rules", {})).settings
    for name in settings.keys() & study.options.keys() - RULE_OPTIONS.keys():
        setting_named(name)  # which refuses it, as a rule set holds no option of a study
    named = [*settings.items(), *given.items()]
    varied = any(rule_key(name) == "variants" for name, _ in named)
    read: dict[str, Any] = {}
    for name, value in named:
        key = rule_key(name)
        if key not in study.options and (varied or is_built_in(key)):
            read[key] = value  # a variant's setting, if it is anything
        elif key == "variants":
            read[key] = read.get(key, ()) + study.options[key].read(value)
        else:
            read[key] = option_named(study, name).read(value)
    return read


@dataclass
class Request:
    study: Study[Any]
    given: dict[str, Any]  # options and rule settings that have been read
    resolver: "Resolver"
    paths: Paths = field(default_factory=Paths)  # of the whole command
    # In an experiments file:
    experiment: str | None = None
    title: str | None = None
    inherited: Collection[str] = ()  # what was given only by the file's defaults
    note: str | None = None

    def __post_init__(self) -> None:
        if self.study.is_experiment and self.study.plays:
            self.given.setdefault("seed", secrets.randbelow(10**9))
        settings = self.settings
        own = {name: value for name, value in self.given.items() if name not in settings}
        self.given = own | self.resolver.with_variants(settings, own.get("settings", ()))
        if "rule_sets" in own:
            with for_option("rule_sets"):
                self.given["rule_sets"] = tuple(map(self._with_variants_found, own["rule_sets"]))

    def _with_variants_found(self, rule_set: RuleSet) -> RuleSet:
        if "variants" not in rule_set.settings:
            return rule_set
        variants = self.resolver.variants(rule_set.settings["variants"])
        return RuleSet(rule_set.name, {**rule_set.settings, "variants": variants})

    @property
    def settings(self) -> dict[str, Any]:
        own = {option.name for option in self.study.own}
        return {name: value for name, value in self.given.items() if name not in own}

    def naming(self, option: str) -> str:
        """An option in a message, as the user knows it."""
        return f"the {option} of '{self.experiment}'" if self.experiment else self.study.options[option].flag

    def refuse_idle(self, option: str, reason: str) -> None:
        """An option that can have no effect is a mistake, unless it is a default for many experiments."""
        if option not in self.inherited:
            with for_option(option):
                raise PitstopError(f"{option} can have no effect: {reason}. Leave it out.")
        del self.given[option]

    def strategy(self, option: str) -> "NamedStrategy":
        with for_option(option):
            return self.resolver.find(self[option])

    def __getitem__(self, option: str) -> Any:
        return self.given.get(option, self.study.options[option].default)

    def origin(self, rule_sets: Sequence[Rules] = (), adapting: Collection[str] = ()) -> Origin:
        """`adapting` names the options whose players first practise, so that plain master needs no remark."""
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
            title=self.title,
            note=self.note,
            language=self["language"],
            learnt_for=tuple(remarks.values()),
        )

    def _players(self) -> Iterator[tuple[str, "NamedStrategy"]]:
        for option in (each for each in self.study.own if takes_strategies(each.kind)):
            for spec in specs_in(self[option.name] or ()):
                yield option.name, self.resolver.find(spec)

    def command(self) -> str:
        """The command line that asks the same."""
        words = ["pitstop", self.study.name]
        for name, option in self.study.options.items():
            if name not in self.given or isinstance(option.kind, Place):
                continue
            value = self._specs(self[name]) if takes_strategies(option.kind) else self[name]
            if isinstance(option.kind, Variants):
                value = tuple(each.spec for each in self.resolver.variants(value))
            if name == "variants":
                words += [word for spec in value for word in (option.item_flag, spec)]
            elif name == self.study.argument:
                words[2:2] = [str(item) for item in value] if isinstance(value, tuple) else [str(value)]
            elif name == "metrics":
                words += [
                    word for each in self.resolver.metrics(value) for word in (option.item_flag, each.spec)
                ]
            elif isinstance(option.kind, Each | Sweeps | Targets):
                words += [word for item in value for word in (option.flag, show(item))]
            else:
                words += option.as_flag(value)
        return command_line(words)

    def _specs(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(self._specs(item) for item in value)
        return self.resolver.find(value).spec if names_a_strategy(value) else value


def specs_in(value: Any) -> list[Any]:
    """All the strategies in an option's value, however it nests them."""
    if isinstance(value, tuple):
        return [spec for item in value for spec in specs_in(item)]
    return [value] if names_a_strategy(value) else []


def is_self(spec: Any) -> bool:
    return isinstance(spec, str) and key_of(spec) == "self"


def names_a_strategy(spec: Any) -> bool:
    """Or else it is one of the words that stand in for one."""
    return not (isinstance(spec, str) and key_of(spec) in ("self", "none"))
