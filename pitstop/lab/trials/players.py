"""Who plays in a study that judges rules: its table sizes, and a strategy for each way of playing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from pitstop.lab.playtests.fitting import Fitting, simulate_styles
from pitstop.lab.playtests.sheet import ScoreSheet, read_sheet
from pitstop.options.request import Request
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.evidence import Playtests
from reports.findings.groups import STYLES, USUAL_SIZE, Play
from simulator.errors import for_option
from simulator.execution.runner import Runner
from simulator.rules import Rules, Unplayable
from strategies.presets import CASUAL_STYLES

AtASize = TypeVar("AtASize")
_PLAY_FOR = {"wins": Play.STRONG, "titles": Play.SEASON}


def table_sizes(request: Request, rules_at: Callable[[int], AtASize]) -> dict[int, AtASize]:
    """The rules at each table size, the usual one first. A default size that has no game is left out."""
    found = {}
    errors = []
    for players in sorted(request["players"], key=lambda players: (abs(players - USUAL_SIZE), players)):
        try:
            found[players] = rules_at(players)
        except Unplayable as error:
            errors.append(error)
    if errors and ("players" in request.given or not found):
        raise errors[0]
    return found


@dataclass(frozen=True)
class Players:
    strategies: Mapping[Play, NamedStrategy]  # the casual player is among them, even if it is not judged
    judged: tuple[Play, ...]
    train: bool  # whether the strong players learn each rule set
    lessons: int | None  # if their number is fixed
    sheet: ScoreSheet | None  # to which the casual player is to be fitted
    played_by: Rules  # the rules of that sheet's races
    playtests: Playtests | None = None  # once it has been

    @classmethod
    def read(cls, request: Request, present: Rules) -> "Players":
        played_by = present
        if rule_set := request["played_by"]:
            with for_option("played_by"):
                played_by = Rules.of(**request.resolver.with_variants(rule_set.settings))
        sheet = _score_sheet(request, played_by)
        casual = request.strategy("casual")
        strategies = {Play.CASUAL: casual}
        if request["audience"] != "strong" and casual.built_in and casual.spec == "casual":
            strategies |= {style: request.resolver.find(CASUAL_STYLES[style]) for style in STYLES}
        strong = {} if request["audience"] == "casual" else _strong_players(request)
        train = request["retune"] and any(player.learns for player in strong.values())
        if "lessons" in request.given and not train:
            request.reject_unused("lessons", "no strong player learns here")
        judged = (*strong,) if request["audience"] == "strong" else (Play.CASUAL, *strong)
        return cls(strategies | strong, judged, train, request["lessons"], sheet, played_by)

    @property
    def has_strong(self) -> bool:
        return any(play.is_strong for play in self.judged)

    def fitted(self, request: Request, runner: Runner) -> "Players":
        """With casual players who play as the score sheet's did, if there is one."""
        if self.sheet is None:
            return self
        styles = simulate_styles(runner, request.resolver, self.played_by, self.sheet, request["seed"])
        found = Fitting(self.sheet, self.played_by, styles).as_playtests(str(request["playtests"]))
        specs = {Play.CASUAL: found.casual, Play.GENTLER: found.gentler, Play.MEANER: found.meaner}
        fitted = {play: request.resolver.find(spec) for play, spec in specs.items() if spec}
        return replace(self, strategies={**self.strategies, **fitted}, playtests=found)


def _strong_players(request: Request) -> dict[Play, NamedStrategy]:
    """Only plain master has both goals. A heuristic races to win, unless it is said to play for titles."""
    strong = request.strategy("strong")
    goals = list(_PLAY_FOR) if request["by"] == "both" else [request["by"]]
    if not strong.learns:
        return {_PLAY_FOR[goal]: strong for goal in (goals if "by" in request.given else ["wins"])}
    titles = strong.weights.titles if strong.weights else strong.knobs.get("titles")
    if titles is None:
        for_titles = replace(strong.with_knobs(titles=True), label=f"{strong.label}(titles=true)")
        return {_PLAY_FOR[goal]: for_titles if goal == "titles" else strong for goal in goals}
    own = "titles" if titles else "wins"
    if "by" in request.given and goals != [own]:
        request.reject_unused("by", f"{strong.label} plays for {own}")
    return {_PLAY_FOR[own]: strong}


def _score_sheet(request: Request, rules: Rules) -> ScoreSheet | None:
    if {"playtests", "casual"} <= request.given.keys():
        is_overruled = "playtests" in request.inherited and "casual" not in request.inherited
        request.reject_unused(
            "playtests" if is_overruled else "casual", "playtests decides the casual player"
        )
    if "playtests" not in request.given:
        if "played_by" in request.given:
            request.reject_unused("played_by", "no score sheet is given")
        return None
    with for_option("playtests"):
        request.paths.reads("the score sheet", request["playtests"])
        return read_sheet(request["playtests"], rules)
