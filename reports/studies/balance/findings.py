"""A sweep of one or two settings, or of none, and its verdict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from reports.findings.common import IF_SET, INLINE, Axis, Findings, Setup, Values, json_key
from reports.findings.trials import (
    Cause,
    Check,
    Conditions,
    MetricChange,
    PlayFigures,
    PlayLevel,
    Size,
    Status,
    TrialFigures,
)
from reports.tables.remarks import (
    stated,
    wanted,
)
from reports.tables.tidy import Measured, Row, TidyTable, setting_cells
from reports.tables.trials import (
    ALL_FIGURES,
    Tried,
    all_figures,
    band_cells,
    change_cell,
    doubt_cells,
    measured,
    shifts_table,
)

TABLE_NAMES = (
    "targets",
    "verdicts",
    "main_effects",
    "effects",
    "sweep",
    "check_up",
    "deal",
    *ALL_FIGURES,
    "points",
    "scorecard",
    "rulings",
    "questions",
    "shifts",
)
_SHIFTS = ("mends", "breaks", "worsens")
_SIZES = {Size.MATTERS: "matters", Size.SMALL: "too small to matter", Size.UNCLEAR: "unclear"}


class Verdict(StrEnum):
    TOO_MANY = "too many"
    TOO_FEW = "too few"
    CHANGE_IT = "change it"
    TRADE_OFF = "trade-off"
    ABOUT_RIGHT = "about right"
    UNDECIDED = "undecided"
    NOT_THE_LEVER = "not the lever"
    NEEDS_WORK = "needs work"


class Remedy(StrEnum):
    """What a sweep offers for a missed target."""

    MENDED = "mended"
    SLIGHT = "slight"  # it holds at a value that moves it too little to matter
    MAYBE = "maybe"
    DROPPING = "dropping a card"  # it holds only where a kind of card has left the game
    NONE = "none"


@dataclass(frozen=True, kw_only=True)
class Point:
    """One value of the sweep, or one cell of a grid, at one table size."""

    players: int
    label: str = field(metadata=json_key("value"))  # what the rest of the findings call it
    settings: Values
    present: bool
    fault: str | None  # why these rules make no game, and so have no trial
    trial: TrialFigures | None = field(metadata=INLINE)
    drops: tuple[str, ...] = field(default=(), metadata=IF_SET)  # the counts that it takes to 0


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How the present rules stand with one target."""

    metric: str
    status: Status
    miss: float  # as a share of the bound
    remedy: Remedy | None
    holds_at: tuple[str, ...]  # labels of points


@dataclass(frozen=True, kw_only=True)
class Advice:
    """A point, and what moving to it would surely do, at either table."""

    label: str = field(metadata=json_key("value"))
    mends: tuple[Check, ...]
    breaks: tuple[Check, ...]
    worsens: tuple[Check, ...]


@dataclass(frozen=True)
class Question:
    """A figure in doubt, on which the verdict or the advised value hangs."""

    label: str = field(metadata=json_key("value"))
    check: Check = field(metadata=INLINE)
    cause: Cause


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """The verdict for one table size, and for the study's audience or for one kind of play."""

    players: int
    play: PlayLevel | None = field(default=None, metadata=IF_SET)
    verdict: Verdict
    between: tuple[Verdict, ...] = ()  # if it is undecided
    best: Advice | None
    other_way: Advice | None
    questions: tuple[Question, ...] = ()
    by_style: Mapping[str, Verdict] = field(default_factory=dict)  # where casual play's style changes it
    targets: tuple[Standing, ...] = field(default=(), metadata=IF_SET)  # for one kind of play; worst first

    def having(self, state: Status | Remedy) -> list[str]:
        return [each.metric for each in self.targets if state is each.status or state is each.remedy]

    @staticmethod
    def as_written(data: dict[str, Any]) -> dict[str, Any]:
        """Under one kind of play, advice names a target by its metric alone."""
        return data | _reworded(data, lambda check: check["metric"]) if "play" in data else data

    @staticmethod
    def as_read(data: dict[str, Any]) -> dict[str, Any]:
        if "play" not in data:
            return data
        return data | _reworded(data, lambda metric: {"metric": metric, "play": data["play"]})


def _reworded(ruling: Mapping[str, Any], reword: Callable[[Any], Any]) -> dict[str, Any]:
    """A ruling's advice, with each of the targets in it put another way."""
    return {
        side: advice | {part: list(map(reword, advice[part])) for part in _SHIFTS}
        for side in ("best", "other_way")
        if (advice := ruling[side])
    }


@dataclass(frozen=True, kw_only=True)
class SweepEffects:
    """What changes from one point to another, under strong play."""

    first: str = field(metadata=json_key("from"))
    last: str = field(metadata=json_key("to"))
    changes: tuple[MetricChange, ...]


@dataclass(frozen=True, kw_only=True)
class Balance(Findings):
    verdict: Verdict
    settings: tuple[str, ...]
    axes: tuple[Axis, ...]  # one for each of the settings
    setup: Setup = field(metadata=INLINE)  # the present rules, at the headline's table size
    terms: Conditions = field(metadata=INLINE)
    by_play: tuple[Ruling, ...] = field(metadata=json_key("findings"))  # the headline's first
    effects: SweepEffects | None
    points: tuple[Point, ...]
    # In a check-up: strong play for titles if the terms are for wins, and the other way round.
    other_goal: PlayFigures | None = None
    rulings: tuple[Ruling, ...]  # the headline's first
    hold_box: bool = False
    fill: str | None = None  # the count that makes up a box that is held

    @property
    def judgements(self) -> tuple[Ruling, ...]:
        """`by_play` as its JSON has it, for programs written against release 1.1.0."""

        def by_metric(advice: Advice | None) -> Any:
            names: Any = advice and {
                it: tuple(check.metric for check in getattr(advice, it)) for it in _SHIFTS
            }
            return advice and replace(advice, **names)

        return tuple(
            replace(it, best=by_metric(it.best), other_way=by_metric(it.other_way)) for it in self.by_play
        )

    @property
    def sizes(self) -> list[int]:
        return sorted({point.players for point in self.points})

    def points_at(self, players: int) -> dict[str, Point]:
        return {point.label: point for point in self.points if point.players == players}

    def present(self, players: int) -> Point:
        return next(point for point in self.points if point.players == players and point.present)

    def trial(self, players: int, label: str | None = None) -> TrialFigures:
        """The figures of a point that was played: by default, of the present rules."""
        point = self.present(players) if label is None else self.points_at(players)[label]
        assert point.trial
        return point.trial


def make_tables(found: Balance) -> list[TidyTable]:
    made = [_targets(found), _verdicts(found)]
    if found.effects:
        made += _effects(found, found.effects)
    made += [_sweep(found)] if found.settings else [_check_up(found), _deal(found)]
    tried = [Tried(point.label, point.trial, point.settings) for point in found.points if point.trial]
    made += [*all_figures(found.terms, tried), _points(found), _scorecard(found)]
    return [*made, _rulings(found), _questions(found), _shifts(found)]


def _rulings(found: Balance) -> TidyTable:
    """The verdict for the study's audience, at each table size. `verdicts` has each kind of play alone."""
    rows: list[Row] = [
        {
            "players": each.players,
            "audience": found.terms.audience,
            "verdict_id": each.verdict,
            "between": ", ".join(each.between),
            "best_rule_set": each.best.label if each.best else None,
            "other_way_rule_set": each.other_way.label if each.other_way else None,
            "other_styles": ", ".join(f"{style}: {verdict}" for style, verdict in each.by_style.items()),
        }
        for each in sorted(found.rulings, key=lambda each: each.players)
    ]
    return TidyTable("rulings", rows)


def _questions(found: Balance) -> TidyTable:
    """The figures in doubt on which a verdict, or the value that it advises, still hangs."""
    columns = ("rule_set", "players", "play", "metric_id", "doubt")
    rows: list[Row] = [
        dict(zip(columns, (it.label, ruling.players, it.check.play, it.check.metric, it.cause), strict=True))
        for ruling in found.rulings
        for it in ruling.questions
    ]
    return TidyTable("questions", rows, dict.fromkeys(columns))


def _shifts(found: Balance) -> TidyTable:
    """What the advised values would do."""
    return shifts_table(
        (
            offer.label,
            found.trial(ruling.players),
            found.trial(ruling.players, offer.label),
            {shift: getattr(offer, shift) for shift in _SHIFTS},
        )
        for ruling in found.rulings
        for offer in (ruling.best, ruling.other_way)
        if offer
    )


def _targets(found: Balance) -> TidyTable:
    terms, players = found.terms, found.setup.players
    rulings = {each.play: each for each in found.by_play if each.play and each.players == players}
    rows = []
    for metric in (each.metric for each in rulings[PlayLevel.STRONG].targets):
        row: Row = {"target": terms.glossary[metric].label, "wanted": wanted(terms, metric)}
        for play, ruling in rulings.items():
            [standing] = (each for each in ruling.targets if each.metric == metric)
            row[play.value] = measured(terms, found.trial(players).under(play), metric, standing.status)
            row[f"{play}_status"] = standing.status
            if found.settings:
                row[f"{play}_holds_at"] = stretches(found, players, standing.holds_at)
        row |= band_cells(terms, metric)
        if other := found.other_goal:
            row["other_goal"] = measured(terms, other, metric, other.targets[metric])
            row["other_goal_status"] = other.targets[metric]
        rows.append(row)
    return TidyTable("targets", rows)


def _scorecard(found: Balance) -> TidyTable:
    """How the present rules stand, at every table size."""
    rows: list[Row] = [
        {
            "rule_set": found.present(each.players).label,
            "players": each.players,
            "play": each.play,
            **band_cells(found.terms, standing.metric),
            "value": measured(found.terms, found.trial(each.players).under(each.play), standing.metric),
            "status": standing.status,
            "miss": standing.miss,
            "remedy": standing.remedy,
            **doubt_cells(found.trial(each.players).under(each.play), standing.metric),
        }
        for each in found.by_play
        if each.play
        for standing in each.targets
    ]
    return TidyTable("scorecard", rows)


def _verdicts(found: Balance) -> TidyTable:
    terms = found.terms
    rows: list[Row] = []
    for each in sorted(found.by_play, key=lambda each: each.players):
        assert each.play
        now = found.trial(each.players).under(each.play)
        missed = [
            f"{terms.glossary[name].label} {stated(terms, now, name)}" for name in each.having(Status.MISSED)
        ]
        rows.append(
            {
                "players": each.players,
                "play": each.play,
                "verdict": f"{each.verdict}: try {each.best.label}" if each.best else each.verdict,
                "missed": ", ".join(missed),
                "verdict_id": each.verdict,
                "best_rule_set": each.best.label if each.best else None,
                "targets_missed": len(missed),
            }
        )
    return TidyTable("verdicts", rows)


def _effects(found: Balance, effects: SweepEffects) -> list[TidyTable]:
    terms = found.terms
    first, last = (found.trial(found.setup.players, label).strong for label in (effects.first, effects.last))

    def row(effect: MetricChange) -> Row:
        return {
            "metric": terms.glossary[effect.metric].label,
            "first": measured(terms, first, effect.metric),
            "last": measured(terms, last, effect.metric),
            "change": change_cell(terms, effect),
            "size": _SIZES[effect.size],
            "metric_id": effect.metric,
            "size_id": effect.size,
        }

    main = [each for each in effects.changes if each.size is Size.MATTERS or each.metric in terms.bands]
    main.sort(key=lambda each: each.size is not Size.MATTERS)
    return [
        TidyTable("main_effects", list(map(row, main))),
        TidyTable("effects", list(map(row, effects.changes))),
    ]


def _note(point: Point, earlier: Sequence[Point]) -> str:
    if point.trial is None:
        return (point.fault or "").partition(". ")[0].rstrip(".")
    notes = ["now"] if point.present else []
    # Such points are played once, and share their figures.
    if twin := next(
        (each for each in earlier if each.trial and each.trial.strong == point.trial.strong), None
    ):
        notes.append(f"same cards in play as {twin.label}")
    if stalling := [play for play in PlayLevel if point.trial.under(play).stalls]:
        notes.append(f"stalls under {' and '.join(stalling)} play")
    if point.trial.retuned:
        notes.append("retuned")
    return "; ".join(notes)


def _sweep(found: Balance) -> TidyTable:
    """The targets' figures under strong play. `points` has every metric, and casual play too."""
    rows = []
    for players in found.sizes:
        points = list(found.points_at(players).values())
        for place, point in enumerate(points):
            row: Row = {"players": players, "value": point.label}
            for metric in found.terms.bands:
                row[metric] = measured(found.terms, point.trial.strong, metric) if point.trial else None
            row |= {"note": _note(point, points[:place]), "rule_set": point.label, "play": PlayLevel.STRONG}
            row |= setting_cells(point.settings)
            if "never_could_start" in found.terms.bands:  # the target that it took the place of
                figure = point.trial.strong.metrics["never_started"] if point.trial else None
                row.setdefault("never_started", Measured(figure, "%"))
            rows.append(row)
    return TidyTable("sweep", rows)


def _points(found: Balance) -> TidyTable:
    rows = []
    for point in found.points:
        for play in PlayLevel:
            figures = point.trial.under(play) if point.trial else None
            row: Row = {"rule_set": point.label, "players": point.players, "play": play}
            row |= setting_cells(point.settings)
            row |= {
                "present": point.present,
                "playable": figures is not None,
                "stalls": figures is not None and figures.stalls,
            }
            for metric in found.terms.glossary:
                row[metric] = Measured(figures.metrics[metric] if figures else None)
            rows.append(row)
    return TidyTable("points", rows)


def _check_up(found: Balance) -> TidyTable:
    now = found.trial(found.setup.players)
    rows: list[Row] = [
        {
            "metric": about.label,
            **{play.value: measured(found.terms, now.under(play), name) for play in PlayLevel},
            "meaning": about.meaning,
            "metric_id": name,
        }
        for name, about in found.terms.glossary.items()
    ]
    if found.other_goal:
        for row, name in zip(rows, found.terms.glossary, strict=True):
            row["other_goal"] = measured(found.terms, found.other_goal, name)
    return TidyTable("check_up", rows)


def _deal(found: Balance) -> TidyTable:
    rows: list[Row] = [
        {
            "card": "lap 1" if card == "lap" else card,
            **{f"dealt_{copies}": Measured(rate, "%") for copies, rate in enumerate(use.win_rate_by_dealt)},
            "card_id": card,
        }
        for card, use in found.trial(found.setup.players).strong.cards.items()
    ]
    return TidyTable("deal", rows)


def stretches(found: Balance, players: int, labels: Sequence[str]) -> str:
    """Points of the sweep, with neighbours run together: `0 to 4, 12`."""
    everything = list(found.points_at(players))
    if len(labels) in (0, len(everything)):
        return "all" if labels else "none"
    if len(found.axes) > 1 or not found.axes[0].ordered:
        return "; ".join(labels) if len(labels) <= 4 else f"{len(labels)} of {len(everything)}"
    groups: list[list[str]] = []
    for place, each in enumerate(everything):
        if each in labels:
            if not place or everything[place - 1] not in labels:
                groups.append([])
            groups[-1].append(each)
    return ", ".join(f"{group[0]} to {group[-1]}" if len(group) > 2 else ", ".join(group) for group in groups)
