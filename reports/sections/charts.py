"""The charts that several studies draw. Each is given a title that states its finding."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from reports.findings.common import Counts, Seat
from reports.findings.trials import PlayFigures, PlayLevel, TrialFigures
from reports.sections.document import Bars, Chart, Figure, Lines, Spread
from reports.words.digits import share
from reports.words.language import can_say, say, sentence
from reports.words.metrics import OF_LENGTH, wording_of
from reports.words.phrases import card_name, heading_for
from reports.words.targets import SentenceWriter, reading
from simulator.stats.estimates import Estimate
from simulator.values import key_of

Tables = Mapping[str, PlayFigures]  # by what the legend calls each


def seats(title: str, series: Mapping[str, Sequence[Seat]], against_first: bool = False) -> Chart:
    sizes = {len(each) for each in series.values()}
    most = max(sizes)
    rates = {
        name: [*(it.win_rate for it in each), *[None] * (most - len(each))] for name, each in series.items()
    }
    labels = [str(seat + 1) for seat in range(most)]
    fair = 1 / most if len(sizes) == 1 else None
    return Bars(title, say("axis.wins"), "%", labels, rates, fair, None, against_first, say("axis.seat"))


def rounds(title: str, series: Mapping[str, tuple[Counts, int]], against_first: bool = False) -> Chart:
    """From each table's lengths in turns, and its players. Turns would make a comb, with a tooth a round."""
    counts = {name: Counter[int]() for name in series}
    for name, (lengths, players) in series.items():
        for turns, races in lengths.items():
            counts[name][math.ceil(turns / players)] += races
    return Spread(title, say("axis.last-round"), say("axis.finished-races"), counts, against_first)


def seasons(title: str, series: Mapping[str, Counts], against_first: bool = False) -> Chart:
    return Spread(title, say("axis.season-points"), say("axis.seasons"), series, against_first)


def cards(title: str, tables: Tables, against_first: bool = False) -> Chart:
    names = dict.fromkeys(card for each in tables.values() for card in each.cards)
    # Every race that is finished has the cards of the track in it.
    shown = [card for card in names if card not in ("START", "lap", "FINISH")] or list(names)
    rates = {name: [it.metrics[f"{key_of(card)}_played"] for card in shown] for name, it in tables.items()}
    labels = list(map(card_name, shown))
    return Bars(title, say("axis.played"), "%", labels, rates, against_first=against_first)


def has_its_own(metric: str) -> str | None:
    """Which of the charts above shows a metric better than its figure would."""
    return "rounds" if metric in OF_LENGTH else {"seat_ratio": "seats", "least_played": "cards"}.get(metric)


def own(metric: str, title: str, tables: Tables, against_first: bool = False) -> Chart:
    match has_its_own(metric):
        case "seats":
            return seats(title, {name: each.seats for name, each in tables.items()}, against_first)
        case "cards":
            return cards(title, tables, against_first)
    return rounds(title, {name: (it.lengths, len(it.seats)) for name, it in tables.items()}, against_first)


def axis(writer: SentenceWriter, metric: str) -> tuple[str, str]:
    """Its label, and its unit."""
    about = writer.terms.glossary[metric]
    shorter = f"{wording_of(metric, about).message}.axis"  # than its name, which the title has
    return say(shorter) if can_say(shorter) else writer.name(metric), "in 100" if writer.gain_in(
        metric
    ) else about.unit


def plays_of(writer: SentenceWriter, metric: str) -> list[PlayLevel]:
    return list(PlayLevel) if writer.terms.glossary[metric].by_play else [PlayLevel.STRONG]


def by_play(
    writer: SentenceWriter, metric: str, trials: Sequence[TrialFigures | None]
) -> dict[str, list[Estimate | None]]:
    return {
        heading_for(play): [trial.under(play).metrics[metric] if trial else None for trial in trials]
        for play in plays_of(writer, metric)
    }


def is_flat(series: Mapping[str, Sequence[Estimate | None]]) -> bool:
    """A chart of nothing but zeros, or of nothing, shows nothing."""
    return not any(figure and figure.value for each in series.values() for figure in each)


def distinct(metrics: Sequence[str]) -> list[str]:
    """Two that make different charts: the first, and then the seats, or else the next."""
    kinds: dict[str, str] = {}
    for metric in (*metrics[:1], *({"seat_ratio"} & {*metrics}), *metrics, "seat_ratio", "turns_each"):
        kinds.setdefault(has_its_own(metric) or metric, metric)
    return list(kinds.values())[:2]


def portrait(writer: SentenceWriter, tables: Tables, who: str, against_first: bool = False) -> Figure:
    """What the game feels like. The titles are about the first table, or the one that is set against it."""
    name, figures = list(tables.items())[against_first]

    def title(metric: str) -> str:
        told = writer.says(metric, reading(metric, figures, who))
        return f"{name}: {told}" if against_first else told

    card = next(iter(figures.cards))
    luck = {name: each.cards[card].win_rate_by_dealt for name, each in tables.items() if card in each.cards}
    none, one = map(share, figures.cards[card].win_rate_by_dealt[:2])
    dealt = sentence("luck-of-the-deal", card=card_name(card), who=who, rate=one, without=none)
    scores = {name: each.seasons.counts for name, each in tables.items()}
    drawn = [
        *(own(metric, title(metric), tables, against_first) for metric in ("seat_ratio", "turns_each")),
        Lines(dealt, say("axis.wins"), "%", say("axis.dealt"), [0, 1, 2, "3+"], luck),
        seasons(title("negative_seasons"), scores, against_first),
    ]
    return Figure("portrait", "", drawn, on_page=False)
