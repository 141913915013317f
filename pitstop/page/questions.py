"""What a page's state asks of the lab. Only names and numbers pass: never a path, nor a spec of code."""

import io
import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from ruamel.yaml import YAML

from pitstop.options.rule_sets import describe
from pitstop.options.studies import SEED
from pitstop.page.choices import Choices
from pitstop.page.mistakes import refusal
from reports.findings.groups import Play
from reports.words.language import say
from simulator.rules import SETTINGS, Rules
from simulator.values import show


@dataclass(frozen=True)
class StudyCall:
    study: str
    rules: dict[str, Any]
    options: dict[str, Any]
    name: str  # of the rules
    sheets: dict[str, str]  # the score sheet that the options name, if any, by its file name

    @property
    def table(self) -> dict[str, Any]:
        """The printed game, at the same table."""
        names = (name for name, setting in SETTINGS.items() if setting.left_to_the_table)
        return {name: self.rules[name] for name in names if name in self.rules}

    @property
    def rule_sets(self) -> dict[str, Any]:
        return {describe(self.table) or "printed": self.table, self.name: self.rules}

    @property
    def file_names(self) -> list[str]:
        """Of the files that ask the same on the command line."""
        return [] if self.study == "replay" else ["experiments.yaml", *self.sheets]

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


def main_question(choices: Choices) -> StudyCall:
    """Set the rules beside the printed game's, or ask for a check-up if they are the same."""
    question = _judging(choices, "compare")
    is_printed = all(
        choices.rules_at(players).as_played() == Rules.of(**question.table, players=players).as_played()
        for players in choices.sizes
    )
    return _judging(choices, "balance") if is_printed else question


def other_question(choices: Choices) -> StudyCall | None:
    state = choices.state
    if state.ask == "balance" and state.about in choices.settings:
        return _judging(choices, "balance", settings=state.about)
    if state.ask in ("rate", "suggest"):
        return _judging(choices, state.ask)
    if state.ask == "replay":
        group = choices.groups[choices.chosen]
        strategy = {Play.STRONG: "master", Play.SEASON: "master(titles=true)"}.get(group.play, state.casual)
        line_up = {"players": group.players, "strategies": strategy, "retune": True}
        return _question(choices, "replay", game=state.about, seed=_seed(choices), **line_up)
    if state.ask == "fit" and state.sheet:
        return _question(choices, "fit", sheet=_sheet_file(choices), seed=_seed(choices))
    return None


def kit_question(choices: Choices) -> StudyCall:
    state = choices.state
    return _question(choices, "kit", paper=state.paper, all=state.whole_box, **_sizes(choices))


def _judging(choices: Choices, study: str, **options: Any) -> StudyCall:
    state = choices.state
    _refuse_mistakes(choices, "targets")
    options |= {"seed": _seed(choices), "audience": state.audience, **_sizes(choices)}
    if choices.played_by:
        options |= {"playtests": _sheet_file(choices), "played_by": _rules(choices.played_by)}
    else:
        options["casual"] = state.casual
    return _question(choices, study, **options, **({"targets": state.target} if state.target else {}))


def _question(choices: Choices, study: str, /, **options: Any) -> StudyCall:
    rules = _rules(choices.played_by if study == "fit" and choices.played_by else choices)
    sheets = {options[key]: choices.state.sheet for key in ("sheet", "playtests") if key in options}
    return StudyCall(study, rules, options | {"language": choices.state.language}, say("web.yours"), sheets)


def _rules(choices: Choices) -> dict[str, Any]:
    _refuse_mistakes(choices, "rules")
    rules = {
        name: show(value) if isinstance(value, tuple) else value for name, value in choices.given.items()
    }
    specs = [choices.offered[name].spec for name in choices.state.variant]
    added = {"variants": specs, "cards": choices.state.card}
    return rules | {key: value for key, value in added.items() if value}


def _sizes(choices: Choices) -> dict[str, Any]:
    return {"players": choices.sizes} if "players" in choices.state.rule else {}


def _seed(choices: Choices) -> int:
    _refuse_mistakes(choices, "ask")
    return SEED.read(choices.state.seed)


def _sheet_file(choices: Choices) -> str:
    """An answer calls the sheet by this name. Its digest keeps the sheets of several pages apart."""
    words = re.findall(r"[^\W_]+", PurePath(choices.state.sheet_name).stem[:40]) or ["scores"]
    return f"{'-'.join(words)}-{sha256(choices.state.sheet.encode()).hexdigest()[:8]}.csv"


def _refuse_mistakes(choices: Choices, tab: str) -> None:
    if choices.has_mistake(tab):
        raise refusal("mend", tab=say(f"web-tab.{tab}"))
