"""Every command as a function.

Each takes its command's flags as keywords (`hand_size=5`), as Python values or as the same text. One
that is left out, or None, has the command's default. `rules` takes a whole rule set, as in an
experiments file, and the other keywords win over it.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, Unpack

from pitstop.options.keywords import Flag, Keywords, Number, RuleKeywords, WorkKeywords, spelt_out
from pitstop.result import AnyPath, Report, Result
from pitstop.running import run_study
from reports.findings.balance import Balance
from reports.findings.compare import Comparison
from reports.findings.replay import Race
from reports.findings.review import Review
from reports.findings.simulate import Simulation
from reports.findings.strategies import StrategyList
from reports.findings.suggest import Suggestion
from reports.findings.tournament import Tournament
from reports.findings.train import Lessons
from reports.findings.tune import Tuning
from reports.findings.variants import VariantList
from simulator.files import path_of

Strategy = Any  # a name such as "planner(horizon=4)", a class under @pitstop.strategy, or an instance of one
Metrics = Any  # "mine.py:pitted_twice", a function under @pitstop.metric, or a list of those
Names = str | Iterable[str] | None
Targets = Mapping[str, Any] | Names


def _run(study: str, arguments: Mapping[str, Any]) -> Result[Any]:
    """`arguments` are those of the study's function, as `locals()` gives them."""
    named = {name: value for name, value in arguments.items() if name != "options"}
    return run_study(study, named | arguments["options"])


@spelt_out
def simulate(
    strategies: Strategy | Iterable[Strategy] = None,
    *,
    games: Number = None,
    seed: Number = None,
    records: AnyPath | None = None,
    turns: AnyPath | None = None,
    detail: Flag = None,
    metrics: Metrics = None,
    turn_seconds: Number = None,
    players: Number = None,
    **options: Unpack[Keywords],
) -> Result[Simulation]:
    """Play many races: `simulate(["expert", "blocker"], games=1e6, wilds=6, seed=7)`."""
    return _run("simulate", locals())


@spelt_out
def replay(
    strategies: Strategy | Iterable[Strategy] = None,
    *,
    seed: Number = None,
    game: Number = None,
    games: Number = None,
    find: str | None = None,
    metrics: Metrics = None,
    turn_seconds: Number = None,
    review: Flag = None,
    judge: Strategy = None,
    players: Number = None,
    **options: Unpack[Keywords],
) -> Result[Race]:
    """One race of a run, turn by turn: `replay(seed=7, game=1234)`, `replay(find="longest")`."""
    return _run("replay", locals())


@spelt_out
def strategies(*names: Strategy, players: Number = None, **options: Unpack[Keywords]) -> Result[StrategyList]:
    """The built-in strategies, or the named ones, with their knobs."""
    return run_study("strategies", {"names": _flat(names) or None, "players": players, **options})


def variants(*specs: Any) -> Result[VariantList]:
    """The built-in variants, or the named ones, with their rules and knobs."""
    return run_study("variants", {"specs": _flat(specs) or None})


@spelt_out
def tournament(
    strategies: Strategy | Iterable[Strategy] = None,
    *,
    by: Literal["wins", "titles"] | None = None,
    games: Number = None,
    seed: Number = None,
    players: Number = None,
    **options: Unpack[Keywords],
) -> Result[Tournament]:
    """Rank strategies: `tournament([careful, "expert", "sprinter"], by="titles")`."""
    return _run("tournament", locals())


@spelt_out
def tune(
    strategy: Strategy = None,
    *,
    against: Strategy | Iterable[Strategy] = None,
    rounds: Number = None,
    knobs: Names = None,
    by: Literal["wins", "titles", "points"] | None = None,
    games: Number = None,
    seed: Number = None,
    players: Number = None,
    **options: Unpack[Keywords],
) -> Result[Tuning]:
    """Find better knobs: `tune(careful, against=["expert", "self"])`. Each item of `against` is a line-up."""
    return _run("tune", locals())


@spelt_out
def train(
    against: Strategy | Iterable[Strategy] = None,
    *,
    by: Literal["wins", "titles"] | None = None,
    lessons: Number = None,
    start: Strategy = None,
    save: AnyPath | None = None,
    games: Number = None,
    seed: Number = None,
    players: Number = None,
    **options: Unpack[Keywords],
) -> Result[Lessons]:
    """Learn a player: `train(careful, save="answer.npz")` shows how far `careful` can be exploited."""
    return _run("train", locals())


@spelt_out
def review(
    strategy: Strategy = None,
    *,
    against: Strategy | Iterable[Strategy] = None,
    checks: Number = None,
    judge: Strategy = None,
    games: Number = None,
    seed: Number = None,
    players: Number = None,
    **options: Unpack[Keywords],
) -> Result[Review]:
    """Name a strategy's costliest habits: `review(careful, players=2).habits`."""
    return _run("review", locals())


@spelt_out
def play(
    against: Strategy | Iterable[Strategy] = None,
    *,
    season: Flag = None,
    review: Flag = None,
    judge: Strategy = None,
    seed: Number = None,
    players: Number = None,
    debug: Flag = None,
    **options: Unpack[RuleKeywords],
) -> None:
    """Play at the prompt, in a terminal or a notebook: `play("master", players=2, variants="turbo")`."""
    given = {name: value for name, value in locals().items() if name != "options"}
    from pitstop.playing.loop import sit_down

    sit_down(given | options)


@spelt_out
def balance(
    *settings: Names,
    values: Iterable[Any] | Number = None,
    players: Iterable[int] | Number = None,
    hold_box: Flag = None,
    fill: str | None = None,
    precision: Number = None,
    strong: Strategy = None,
    casual: Strategy = None,
    audience: Literal["casual", "strong", "both"] | None = None,
    by: Literal["wins", "titles"] | None = None,
    retune: Flag = None,
    lessons: Number = None,
    targets: Targets = None,
    metrics: Metrics = None,
    turn_seconds: Number = None,
    games: Number = None,
    most_games: Number = None,
    seed: Number = None,
    **options: Unpack[Keywords],
) -> Result[Balance]:
    """Judge a setting: `balance("wilds", values=[0, 4, 8], targets={"turns_each": (3, 6)})`."""
    return _run("balance", locals() | {"settings": _flat(settings)})


@spelt_out
def compare(
    rule_sets: Mapping[str, Any] | Iterable[str | Mapping[str, Any]] | None = None,
    *,
    precision: Number = None,
    strong: Strategy = None,
    casual: Strategy = None,
    audience: Literal["casual", "strong", "both"] | None = None,
    by: Literal["wins", "titles"] | None = None,
    retune: Flag = None,
    lessons: Number = None,
    targets: Targets = None,
    metrics: Metrics = None,
    turn_seconds: Number = None,
    games: Number = None,
    most_games: Number = None,
    seed: Number = None,
    players: Iterable[int] | Number = None,
    **options: Unpack[Keywords],
) -> Result[Comparison]:
    """Set rule sets side by side: `compare({"printed": {}, "fair": {"finish_round": True}})`."""
    return _run("compare", locals())


@spelt_out
def suggest(
    *,
    allow: Names = None,
    hold_box: Flag = None,
    changes: Number = None,
    may_drop: Names = None,
    strong: Strategy = None,
    casual: Strategy = None,
    audience: Literal["casual", "strong", "both"] | None = None,
    by: Literal["wins", "titles"] | None = None,
    retune: Flag = None,
    lessons: Number = None,
    targets: Targets = None,
    metrics: Metrics = None,
    turn_seconds: Number = None,
    games: Number = None,
    most_games: Number = None,
    seed: Number = None,
    players: Iterable[int] | Number = None,
    **options: Unpack[Keywords],
) -> Result[Suggestion]:
    """Search for the fewest changes that meet the targets: `suggest(hold_box=True)`."""
    return _run("suggest", locals())


@spelt_out
def report(
    file: AnyPath = "experiments.yaml",
    *,
    only: Names = None,
    out: AnyPath | None = None,
    variants: Any = None,
    **work: Unpack[WorkKeywords],
) -> Report:
    """Run an experiments file and write its report. Returns a dict of the results, by experiment name."""
    from pitstop.experiments.report import make_report

    return make_report(file, only, out, work, variants=variants).report


def load(path: AnyPath) -> Result[Any] | Report:
    """Open a study's JSON, a report.json or a stored .json.gz. No race is played."""
    from pitstop import opening

    return opening.load(path_of(path))


def init(file: AnyPath = "experiments.yaml") -> Path:
    """Write a commented starter experiments file."""
    from pitstop.experiments.starter import write_starter

    return write_starter(path_of(file))


def _flat(arguments: Iterable[Any]) -> list[Any]:
    """So that `f("a", "b")` and `f(["a", "b"])` ask the same."""
    return [item for each in arguments for item in (each if isinstance(each, list | tuple) else [each])]
