"""A sweep's targets, points and effects."""

from collections.abc import Sequence

from reports.findings.balance import Balance, Effects, Point
from reports.findings.trials import Effect, Play, Size, Status
from reports.tables.table import Measured, Row, Table, setting_cells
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
from reports.words.trials import stated, stretches, wanted

NAMES = (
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
_SIZES = {Size.MATTERS: "matters", Size.SMALL: "too small to matter", Size.UNCLEAR: "unclear"}


def make_tables(found: Balance) -> list[Table]:
    made = [_targets(found), _verdicts(found)]
    if found.effects:
        made += _effects(found, found.effects)
    made += [_sweep(found)] if found.settings else [_check_up(found), _deal(found)]
    tried = [Tried(point.label, point.trial, point.settings) for point in found.points if point.trial]
    made += [*all_figures(found.terms, tried), _points(found), _scorecard(found)]
    return [*made, _rulings(found), _questions(found), _shifts(found)]


def _rulings(found: Balance) -> Table:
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
    return Table("rulings", rows)


def _questions(found: Balance) -> Table:
    """The figures in doubt on which a verdict, or the value that it advises, still hangs."""
    columns = ("rule_set", "players", "play", "metric_id", "doubt")
    rows: list[Row] = [
        dict(zip(columns, (it.label, ruling.players, it.check.play, it.check.metric, it.cause), strict=True))
        for ruling in found.rulings
        for it in ruling.questions
    ]
    return Table("questions", rows, dict.fromkeys(columns))


def _shifts(found: Balance) -> Table:
    """What the advised values would do."""
    return shifts_table(
        (
            offer.label,
            found.trial(ruling.players),
            found.trial(ruling.players, offer.label),
            {"mends": offer.mends, "breaks": offer.breaks, "worsens": offer.worsens},
        )
        for ruling in found.rulings
        for offer in (ruling.best, ruling.other_way)
        if offer
    )


def _targets(found: Balance) -> Table:
    terms, players = found.terms, found.setup.players
    judgements = [each for each in found.judgements if each.players == players]
    rows = []
    for metric in (each.metric for each in judgements[0].targets):
        row: Row = {"target": terms.glossary[metric].label, "wanted": wanted(terms, metric)}
        for judgement in judgements:
            play = judgement.play
            [standing] = (each for each in judgement.targets if each.metric == metric)
            row[play.value] = measured(terms, found.trial(players).under(play), metric, standing.status)
            row[f"{play}_status"] = standing.status
            if found.settings:
                row[f"{play}_holds_at"] = stretches(found, players, standing.holds_at)
        row |= band_cells(terms, metric)
        if other := found.other_goal:
            row["other_goal"] = measured(terms, other, metric, other.targets[metric])
            row["other_goal_status"] = other.targets[metric]
        rows.append(row)
    return Table("targets", rows)


def _scorecard(found: Balance) -> Table:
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
        for each in found.judgements
        for standing in each.targets
    ]
    return Table("scorecard", rows)


def _verdicts(found: Balance) -> Table:
    terms = found.terms
    rows: list[Row] = []
    for each in sorted(found.judgements, key=lambda each: each.players):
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
    return Table("verdicts", rows)


def _effects(found: Balance, effects: Effects) -> list[Table]:
    terms = found.terms
    first, last = (found.trial(found.setup.players, label).strong for label in (effects.first, effects.last))

    def row(effect: Effect) -> Row:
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
    return [Table("main_effects", list(map(row, main))), Table("effects", list(map(row, effects.changes)))]


def _note(point: Point, earlier: Sequence[Point]) -> str:
    if point.trial is None:
        return (point.fault or "").partition(". ")[0].rstrip(".")
    notes = ["now"] if point.present else []
    # Such points are played once, and share their figures.
    if twin := next(
        (each for each in earlier if each.trial and each.trial.strong == point.trial.strong), None
    ):
        notes.append(f"same cards in play as {twin.label}")
    if stalling := [play for play in Play if point.trial.under(play).stalls]:
        notes.append(f"stalls under {' and '.join(stalling)} play")
    if point.trial.retuned:
        notes.append("retuned")
    return "; ".join(notes)


def _sweep(found: Balance) -> Table:
    """The targets' figures under strong play. `points` has every metric, and casual play too."""
    rows = []
    for players in found.sizes:
        points = list(found.points_at(players).values())
        for place, point in enumerate(points):
            row: Row = {"players": players, "value": point.label}
            for metric in found.terms.bands:
                row[metric] = measured(found.terms, point.trial.strong, metric) if point.trial else None
            row |= {"note": _note(point, points[:place]), "rule_set": point.label, "play": Play.STRONG}
            rows.append(row | setting_cells(point.settings))
    return Table("sweep", rows)


def _points(found: Balance) -> Table:
    rows = []
    for point in found.points:
        for play in Play:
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
    return Table("points", rows)


def _check_up(found: Balance) -> Table:
    now = found.trial(found.setup.players)
    rows: list[Row] = [
        {
            "metric": about.label,
            **{play.value: measured(found.terms, now.under(play), name) for play in Play},
            "meaning": about.meaning,
            "metric_id": name,
        }
        for name, about in found.terms.glossary.items()
    ]
    if found.other_goal:
        for row, name in zip(rows, found.terms.glossary, strict=True):
            row["other_goal"] = measured(found.terms, found.other_goal, name)
    return Table("check_up", rows)


def _deal(found: Balance) -> Table:
    rows: list[Row] = [
        {
            "card": "lap 1" if card == "lap" else card,
            **{f"dealt_{copies}": Measured(rate, "%") for copies, rate in enumerate(use.win_rate_by_dealt)},
            "card_id": card,
        }
        for card, use in found.trial(found.setup.players).strong.cards.items()
    ]
    return Table("deal", rows)
