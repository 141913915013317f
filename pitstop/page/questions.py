"""What a page's state asks of the lab. Only names and numbers pass: never a path, nor a spec of code."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from ruamel.yaml import YAML

from pitstop.options.rule_sets import describe
from pitstop.options.studies import SEED
from pitstop.options.targets import change_of, targets_after
from pitstop.page.address import PageState
from pitstop.plugins.cards_file import cards_written_out
from reports.findings.common import Setup
from reports.findings.declared import rule_of
from reports.findings.targets import Target
from reports.words.language import say
from simulator.errors import PitstopError
from simulator.rules import SETTINGS, Rules, Setting, resolve, setting_named, settings_of
from simulator.variants import Variant

_FITTED = re.compile(r"casual(\([\w=.,-]*\))?")


@dataclass(frozen=True)
class StudyCall:
    study: str
    rules: dict[str, Any]
    options: dict[str, Any]
    name: str  # of the rules
    scores: str = ""  # what the file in options["sheet"] holds

    @property
    def table(self) -> dict[str, Any]:
        """The printed game, at the same table."""
        names = (name for name, each in SETTINGS.items() if each.left_to_the_table)
        return {name: self.rules[name] for name in names if name in self.rules}

    @property
    def rule_sets(self) -> dict[str, Any]:
        return {describe(self.table) or "printed": self.table, self.name: self.rules}

    def keywords(self) -> dict[str, Any]:
        """For the study's function."""
        rules = {"rule_sets": self.rule_sets} if self.study == "compare" else {"rules": self.rules}
        return self.options | rules

    def experiments_file(self) -> bytes:
        """With this study alone: two that shared their races would each have other figures."""
        options = dict(self.options)
        rules = {"rule_sets": list(self.rule_sets)} if self.study == "compare" else {"rules": self.name}
        content = {
            "format": 1,
            "language": options.pop("language"),
            "rules": {self.name: self.rules},
            "experiments": {self.study: {"study": self.study, **rules, **options}},
        }
        YAML().dump(content, file := io.BytesIO())
        return file.getvalue()


class Choices:
    """A state, read. A mistake in a setting or a target is raised only when that is asked for."""

    def __init__(self, state: PageState, offered: Mapping[str, Variant]) -> None:
        if unknown := [name for name in state.variant if name not in offered]:
            raise PitstopError(
                f"There is no variant '{unknown[0]}' here. Give it to pitstop serve, as a --variant."
            )
        self._state, self.cards = state, cards_written_out(state.card) if state.card else []
        self._offered = [offered[name] for name in state.variant]
        self.variants = [*self._offered, *self.cards]
        self.settings = SETTINGS | settings_of(self.variants)
        self.setup = Setup(resolve({}), {}, tuple(map(rule_of, self.variants)))  # enough to name a setting by

    @cached_property
    def given(self) -> dict[str, Any]:
        named = ((setting_named(name, self.variants), text) for name, text in self._state.rule.items())
        return {setting.name: setting.read(text) for setting, text in named}

    @cached_property
    def rules(self) -> Rules:
        return Rules.of(**self.given, variants=self.variants)

    def printed(self, setting: Setting) -> Any:
        """Its value if it is left alone, which may follow the edition or the laps."""
        if setting.default is not None:
            return setting.default
        try:
            return resolve(self.given | {setting.name: None})[setting.name]
        except PitstopError:
            return resolve({})[setting.name]

    @cached_property
    def targets(self) -> list[Target]:
        return targets_after([change_of(*each) for each in self._state.target.items()])

    def main(self) -> StudyCall:
        """The rules beside the printed game's; or a check-up, if they are the same."""
        question = self._question("compare", **self._judged_by())
        is_printed = self.rules.as_played() == Rules.of(**question.table).as_played()
        return self._question("balance", **self._judged_by()) if is_printed else question

    def asked(self) -> StudyCall | None:
        state, seed = self._state, SEED.read(self._state.seed)
        match state.ask:
            case "balance":
                count = setting_named(state.about, self.variants).name
                return self._question("balance", settings=count, **self._judged_by())
            case "rate":
                return self._question("rate", **self._judged_by())
            case "replay":
                line_up = ["master", self._casual()] * self.rules.players
                return self._question(
                    "replay", game=state.about, seed=seed, strategies=line_up[: self.rules.players]
                )
            case "fit":
                name = f"scores-{sha256(state.sheet.encode()).hexdigest()[:8]}.csv"
                question = self._question("fit", sheet=name, seed=seed)
                question.rules.pop("players", None)  # the sheet says how many played
                return question
        return None

    def kit(self, **options: Any) -> StudyCall:
        return self._question("kit", **options)

    def _question(self, study: str, **options: Any) -> StudyCall:
        state = self._state
        rules = {name: list(it) if isinstance(it, tuple) else it for name, it in self.given.items()}
        specs = [each.spec for each in self._offered]
        rules |= {name: it for name, it in (("variants", specs), ("cards", state.card)) if it}
        options["language"] = state.language
        return StudyCall(study, rules, options, say("web.yours"), state.sheet if study == "fit" else "")

    def _judged_by(self) -> dict[str, Any]:
        state = self._state
        options = {"seed": SEED.read(state.seed), "audience": state.audience, "casual": self._casual()}
        return options | {"targets": state.target} if state.target and self.targets else options

    def _casual(self) -> str:
        if not _FITTED.fullmatch(self._state.casual):
            raise PitstopError("The page takes only a casual player that it has fitted to a score sheet.")
        return self._state.casual
