"""A question for one study, checked; and the plan for answering it."""

import secrets
import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pitstop.options.catalog import WORK, Study
from pitstop.options.kinds import Each, Sweeps, Targets, read_rule_set
from pitstop.version import __version__
from reports.findings.common import Findings, Origin
from simulator.errors import PitstopError, did_you_mean
from simulator.values import Option, key_of, show

if TYPE_CHECKING:
    from pitstop.plugins.roster import Roster
    from simulator.execution.runner import Runner

PLAYER_OPTIONS = ("strategies", "strategy", "against", "strong", "casual", "names")


@dataclass(frozen=True)
class Plan:
    """All is checked and nothing is played yet."""

    races: int  # roughly, for progress and for limits
    carry_out: Callable[["Runner"], Findings]


def option_named(study: Study, name: str) -> Option:
    if (key := key_of(name)) not in study.options:
        hint = did_you_mean(key, [*study.options, *WORK])
        raise PitstopError(f"{study.name} has no option or setting '{name}'. {hint}")
    return study.options[key]


def read_options(study: Study, raw: Mapping[str, Any]) -> dict[str, Any]:
    """A setting that is given on its own wins over the rule set in `rules`."""
    given = {name: value for name, value in raw.items() if value is not None}
    rule_set = read_rule_set(given.pop("rules", {}))
    named = (
        (option_named(study, name), value) for name, value in [*rule_set.settings.items(), *given.items()]
    )
    return {option.name: option.read(value) for option, value in named}


class Request:
    def __init__(
        self, study: Study, given: Mapping[str, Any], roster: "Roster", title: str | None = None
    ) -> None:
        """`given` holds options and rule settings that have been read."""
        self.study, self.roster, self.given, self.title = study, roster, dict(given), title
        own = {option.name for option in study.own}
        self.settings = {name: value for name, value in given.items() if name not in own}
        if study.plays:
            self.given.setdefault("seed", secrets.randbelow(10**9))

    def __getitem__(self, option: str) -> Any:
        return self.given.get(option, self.study.options[option].default)

    def origin(self) -> Origin:
        seed = self.given.get("seed")
        return Origin(
            version=__version__, study=self.study.name, command=self.command(), seed=seed, title=self.title
        )

    def command(self) -> str:
        """The command line that asks the same."""
        words = ["pitstop", self.study.name]
        for name, option in self.study.options.items():
            if name not in self.given or name == "records":
                continue
            value = self._specs(self[name]) if name in PLAYER_OPTIONS else self[name]
            if name == self.study.argument:
                words[2:2] = [str(item) for item in value] if isinstance(value, tuple) else [value]
            elif isinstance(option.kind, Each | Sweeps | Targets):
                words += [word for item in value for word in (option.flag, show(item))]
            else:
                words += option.as_flag(value)
        return shlex.join(words)

    def _specs(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(self._specs(item) for item in value)
        return value if is_self(value) else self.roster.find(value).spec


def is_self(spec: Any) -> bool:
    return isinstance(spec, str) and key_of(spec) == "self"
