# Written by `make docs` from the declarations. Do not edit.
# ruff: noqa: I001, RUF022
# fmt: off
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from threading import Event
from typing import Any, Literal, TypedDict, Unpack

from pitstop.version import __version__ as __version__
from pitstop.api import init as init
from pitstop.api import load as load
from pitstop.api import report as report
from pitstop.game import Game as Game
from pitstop.result import Report as Report
from pitstop.result import Result as Result
from simulator.cards import EXIT as EXIT
from simulator.cards import FINISH as FINISH
from simulator.cards import PITSTOP as PITSTOP
from simulator.cards import START as START
from simulator.cards import WILD as WILD
from simulator.errors import PitstopError as PitstopError
from simulator.kernel.referee import IllegalMove as IllegalMove
from simulator.knobs import knob as knob
from simulator.stats.declaring import metric as metric
from simulator.strategy.cards import Cards as Cards
from simulator.strategy.hooks import variant as variant
from simulator.strategy.moves import DRAW as DRAW
from simulator.strategy.moves import TAKE as TAKE
from simulator.strategy.moves import Move as Move
from simulator.strategy.player import strategy as strategy
from simulator.variants import card as card
from simulator.variants import counter as counter
from reports.studies.simulate.findings import Simulation
from reports.studies.replay.findings import Race
from reports.studies.strategies import StrategyList
from reports.studies.variants import VariantList
from reports.studies.tournament import Tournament
from reports.studies.improvement import Tuning
from reports.studies.improvement import Lessons
from reports.studies.review import Review
from reports.studies.rate.findings import Ratings
from reports.findings.verdicts import Assessment
from reports.studies.kit.findings import Kit
from reports.studies.fit import Fit
from simulator.strategy.player import Strategy

__all__ = [
    "Cards",
    "DRAW",
    "EXIT",
    "FINISH",
    "Game",
    "IllegalMove",
    "Move",
    "PITSTOP",
    "PitstopError",
    "Report",
    "Result",
    "START",
    "TAKE",
    "WILD",
    "__version__",
    "balance",
    "blocker",
    "bully",
    "card",
    "casual",
    "compare",
    "counter",
    "expert",
    "fit",
    "hoarder",
    "init",
    "kit",
    "knob",
    "load",
    "master",
    "metric",
    "planner",
    "play",
    "rate",
    "replay",
    "report",
    "review",
    "searcher",
    "simulate",
    "sprinter",
    "strategies",
    "strategy",
    "suggest",
    "tournament",
    "train",
    "tune",
    "variant",
    "variants",
]

blocker: type[Strategy]
bully: type[Strategy]
casual: type[Strategy]
expert: type[Strategy]
hoarder: type[Strategy]
master: type[Strategy]
planner: type[Strategy]
searcher: type[Strategy]
sprinter: type[Strategy]
random: type[Strategy]

class _Rules(TypedDict, total=False):
    rules: str | Mapping[str, Any] | None
    edition: Literal['spanish', 'english'] | str | None
    starts: float | str | None
    laps: float | str | None
    lap_copies: Iterable[int] | float | str | None
    finishes: float | str | None
    wilds: float | str | None
    pitstops: float | str | None
    exits: float | str | None
    decks: float | str | None
    hand_size: float | str | None
    combine_plays: bool | str | None
    discard_limit: float | str | None
    pit_keeps_laps: bool | str | None
    win_points: float | str | None
    pit_penalty: float | str | None
    season_length: float | str | None
    dealer: Literal['draw', 'rotate', 'winner', 'leader'] | str | None
    max_turns: float | str | None
    finish_round: bool | str | None
    opening_hands: Iterable[int] | float | str | None
    free_start: bool | str | None
    variants: Any
    debug: bool | str | None

class _RulesAndWork(_Rules, total=False):
    threads: float | str | None
    scheduler: Any
    store: str | PathLike[str] | None
    on_look: Callable[[Result[Any]], object] | None
    cancel: Event | None

def simulate(
    strategies: Any = None,
    *,
    games: float | str | None = None,
    seed: float | str | None = None,
    records: str | PathLike[str] | bool | None = None,
    turns: str | PathLike[str] | bool | None = None,
    detail: bool | str | None = None,
    metrics: Any = None,
    turn_seconds: float | str | None = None,
    players: Iterable[int] | float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Simulation]:
    """Play many races: `simulate(["expert", "blocker"], games=1e6, wilds=6, seed=7)`."""

def replay(
    strategies: Any = None,
    *,
    game: float | str | None = None,
    seed: float | str | None = None,
    games: float | str | None = None,
    find: Any = None,
    metrics: Any = None,
    turn_seconds: float | str | None = None,
    retune: bool | str | None = None,
    review: bool | str | None = None,
    judge: Any = None,
    hands: Any = None,
    stock: Any = None,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Race]:
    """One race of a run, turn by turn: `replay(seed=7, game=1234)`, `replay(find="longest")`."""

def strategies(
    *names: Any,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[StrategyList]:
    """The built-in strategies, or the named ones, with their knobs."""

def variants(
    *specs: Any,
) -> Result[VariantList]:
    """The built-in variants, or the named ones, with their rules and knobs."""

def tournament(
    strategies: Any = None,
    *,
    by: Literal['wins', 'titles'] | str | None = None,
    games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Tournament]:
    """Rank strategies: `tournament([careful, "expert", "sprinter"], by="titles")`."""

def tune(
    strategy: Any = None,
    *,
    against: Any = None,
    rounds: float | str | None = None,
    knobs: Any = None,
    by: Literal['wins', 'titles', 'points'] | str | None = None,
    games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Tuning]:
    """Find better knobs: `tune(careful, against=["expert", "self"])`. Each item of `against` is a line-up."""

def train(
    against: Any = None,
    *,
    by: Literal['wins', 'titles'] | str | None = None,
    lessons: float | str | None = None,
    start: Any = None,
    save: str | PathLike[str] | None = None,
    games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Lessons]:
    """Learn a player: `train(careful, save="answer.npz")` shows how far `careful` can be exploited."""

def review(
    strategy: Any = None,
    *,
    against: Any = None,
    checks: float | str | None = None,
    judge: Any = None,
    games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Review]:
    """Name a strategy's costliest habits: `review(careful, players=2).habits`."""

def rate(
    *,
    players: Iterable[int] | float | str | None = None,
    strong: Any = None,
    casual: Any = None,
    playtests: Any = None,
    played_by: Any = None,
    audience: Literal['casual', 'strong', 'both'] | str | None = None,
    by: Literal['wins', 'titles', 'both'] | str | None = None,
    retune: bool | str | None = None,
    lessons: float | str | None = None,
    targets: Any = None,
    metrics: Any = None,
    turn_seconds: float | str | None = None,
    games: float | str | None = None,
    most_games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Ratings]:
    """Rate each card against a blank: `rate(variants="cards.yaml:NITRO")`."""

def balance(
    *settings: Any,
    values: Any = None,
    hold_box: bool | str | None = None,
    fill: Any = None,
    precision: float | str | None = None,
    players: Iterable[int] | float | str | None = None,
    strong: Any = None,
    casual: Any = None,
    playtests: Any = None,
    played_by: Any = None,
    audience: Literal['casual', 'strong', 'both'] | str | None = None,
    by: Literal['wins', 'titles', 'both'] | str | None = None,
    retune: bool | str | None = None,
    lessons: float | str | None = None,
    targets: Any = None,
    metrics: Any = None,
    turn_seconds: float | str | None = None,
    games: float | str | None = None,
    most_games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Assessment]:
    """Judge a setting: `balance("wilds", values=[0, 4, 8], targets={"turns_each": (3, 6)})`."""

def compare(
    rule_sets: Any = None,
    *more: Any,
    precision: float | str | None = None,
    players: Iterable[int] | float | str | None = None,
    strong: Any = None,
    casual: Any = None,
    playtests: Any = None,
    played_by: Any = None,
    audience: Literal['casual', 'strong', 'both'] | str | None = None,
    by: Literal['wins', 'titles', 'both'] | str | None = None,
    retune: bool | str | None = None,
    lessons: float | str | None = None,
    targets: Any = None,
    metrics: Any = None,
    turn_seconds: float | str | None = None,
    games: float | str | None = None,
    most_games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Assessment]:
    """Set rule sets side by side: `compare({"printed": {}, "fair": {"finish_round": True}})`."""

def suggest(
    *,
    allow: Any = None,
    hold_box: bool | str | None = None,
    changes: float | str | None = None,
    may_drop: Any = None,
    players: Iterable[int] | float | str | None = None,
    strong: Any = None,
    casual: Any = None,
    playtests: Any = None,
    played_by: Any = None,
    audience: Literal['casual', 'strong', 'both'] | str | None = None,
    by: Literal['wins', 'titles', 'both'] | str | None = None,
    retune: bool | str | None = None,
    lessons: float | str | None = None,
    targets: Any = None,
    metrics: Any = None,
    turn_seconds: float | str | None = None,
    games: float | str | None = None,
    most_games: float | str | None = None,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Assessment]:
    """Search for the fewest changes that meet the targets: `suggest(hold_box=True)`."""

def kit(
    *,
    players: Iterable[int] | float | str | None = None,
    all: bool | str | None = None,
    paper: Literal['a4', 'letter'] | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Kit]:
    """What to take to the table: `kit(wilds=4, variants="cards.yaml").to_pdf("kit.pdf")`."""

def fit(
    sheet: Any = None,
    *,
    seed: float | str | None = None,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_RulesAndWork],
) -> Result[Fit]:
    """Read a real table's scores, and find a casual player who plays like it: `fit("scores.csv")`."""

def play(
    against: Any = None,
    *,
    season: bool | str | None = None,
    review: bool | str | None = None,
    judge: Any = None,
    seed: float | str | None = None,
    hands: Any = None,
    stock: Any = None,
    language: Literal['en', 'es'] | str | None = None,
    players: float | str | None = None,
    **options: Unpack[_Rules],
) -> None:
    """Play at the prompt, in a terminal or a notebook: `play("master", players=2, variants="turbo")`."""
