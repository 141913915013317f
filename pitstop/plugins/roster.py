"""Turns what a user calls a strategy into an entrant."""

import functools
import inspect
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pitstop.plugins import loading
from simulator.compiler.freeze import Frozen, freeze
from simulator.compiler.functions import Announce
from simulator.errors import PitstopError, blaming, did_you_mean
from simulator.execution import build
from simulator.execution.batch import Entrant
from simulator.rules import Rules
from simulator.strategy.player import Strategy
from simulator.values import key_of, show, split, tidy
from strategies.presets import BUILT_IN, DEFAULT_LINE_UP, Preset

_SPEC = re.compile(
    r"(?:(?P<file>.+\.py)\s*(?::|$))?(?P<name>[^()]*?)\s*(?:\((?P<knobs>[^()]*)\))?", re.I | re.S
)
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

    @property
    def spec(self) -> str:
        knobs = ",".join(f"{name}={show(value)}" for name, value in self.knobs.items())
        return f"{self.name}({knobs})" if knobs else self.name

    def with_knobs(self, **knobs: Any) -> "Contender":
        checked = self.preset.strategy(**knobs).parameters
        return replace(self, knobs={**self.knobs, **{name: checked[name] for name in knobs}})

    def entrant(self, rules: Rules) -> Entrant:
        parameters = self.preset.strategy(**{**self.preset.parameters(rules), **self.knobs}).parameters
        return Entrant(self.label, self.spec, self.code, parameters, self.interpreted)


class Roster:
    """The built-ins, plug-ins relative to a folder, and the user's own names for either."""

    def __init__(self, folder: Path = Path(), debug: bool = False, announce: Announce = lambda: None) -> None:
        self._folder, self._debug, self._announce = folder, debug, announce
        self._files: dict[Path, loading.Loaded] = {}
        self._aliases: dict[str, Contender] = {}

    def name(self, alias: str, spec: str) -> None:
        if tidy(alias) in (*BUILT_IN, "self") or re.search(r"[(),]|\.py", alias):
            raise PitstopError(
                f"'{alias}' cannot name a strategy: avoid built-in names, commas and brackets."
            )
        self._aliases[tidy(alias)] = replace(self.find(spec), label=alias)

    def find(self, spec: Any) -> Contender:
        if not isinstance(spec, str):
            return self._from_object(spec)
        match = _SPEC.fullmatch(spec.strip())
        if not match:
            raise PitstopError(f"'{spec}' is not a strategy: write name, name(knob=value) or file.py:name.")
        name = match["name"].strip()
        found = self._from_file(match["file"].strip(), name) if match["file"] else self._by_name(name)
        knobs = _read_knobs(match["knobs"] or "", found)
        label = replace(found, name=found.label, knobs={}).with_knobs(**knobs).spec
        return replace(found.with_knobs(**knobs), label=label)

    def compile(self, contender: Contender) -> None:
        """Find out now if a plug-in will not compile."""
        if contender.name not in BUILT_IN and not contender.interpreted:
            build.turn_address(contender.code, self._announce)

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
        path = self._folder / Path(file).expanduser()
        if path not in self._files:
            self._files[path] = loading.load(path)
        loaded = self._files[path]
        matches = [each for each in loaded if each == name] or [
            each for each in loaded if tidy(name) in ("", each.lower())
        ]
        if len(matches) != 1:
            problem = f"has no class '{name}' under @pitstop.strategy" if name else "has several strategies"
            raise PitstopError(f"{path} {problem}. {did_you_mean(name, loaded)}")
        strategy = loaded[matches[0]]
        code = freeze(strategy, Strategy)
        return Contender(
            f"{file}:{matches[0]}", f"{path}:{matches[0]}", Preset(strategy), code, {}, self._debug
        )

    def _from_object(self, given: Any) -> Contender:
        player: Any = given() if inspect.isclass(given) else given
        strategy = type(player)
        if "knobs" not in vars(strategy):
            raise PitstopError(f"{strategy.__name__} is not a strategy yet: put @pitstop.strategy above it.")
        knobs = {
            name: value for name, value in player.parameters.items() if value != player.knobs[name].default
        }
        bare = Contender(
            "", strategy.__name__, Preset(strategy), freeze(strategy, Strategy), knobs, self._debug
        )
        file = getattr(sys.modules.get(strategy.__module__), "__file__", None)
        return replace(bare, label=bare.spec, name=f"{file}:{bare.name}" if file else bare.name)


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


def _read_knobs(text: str, contender: Contender) -> dict[str, str]:
    knobs: dict[str, str] = {}
    known = {key_of(name): name for name in contender.code.knobs}
    for pair in filter(None, split(text)):
        key, equals, value = pair.partition("=")
        name = known.get(key_of(key), key.strip())
        if not equals or name in knobs:
            raise PitstopError(f"{contender.label}({text}): write each knob once, as name=value.")
        knobs[name] = value
    return knobs
