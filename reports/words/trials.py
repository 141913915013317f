"""Phrases about rule sets on trial."""

from collections.abc import Sequence

from reports.findings.balance import Balance, Point
from reports.findings.trials import PlayFigures, Size, Status, Terms
from reports.words.digits import band_text, brief
from reports.words.phrases import listed, typed

_STARTING = {"never_started", "never_could_start"}  # a target on either watches both


def wanted(terms: Terms, metric: str) -> str:
    return band_text(terms.bands[metric], terms.glossary[metric].unit)


def why_missing(figures: PlayFigures, metric: str) -> str:
    return "not reached" if metric == "races_to_tell" and figures.metrics[metric] is None else ""


def stated(terms: Terms, figures: PlayFigures, metric: str) -> str:
    if (figure := figures.metrics[metric]) is None:
        return why_missing(figures, metric) or "n/a"
    return brief(figure.value, terms.glossary[metric].unit, terms.bands.get(metric, (None, None)))


def shift(terms: Terms, before: PlayFigures, after: PlayFigures, metric: str) -> str:
    """`turns each from 3.6 to 4.2`."""
    first, last = stated(terms, before, metric), stated(terms, after, metric)
    return f"{terms.glossary[metric].label} from {first} to {last}"


def label(terms: Terms, figures: PlayFigures, metric: str) -> str:
    """A metric's name in a sentence, where the rarest card is named."""
    if metric != "least_played":
        return terms.glossary[metric].label
    rates = {
        card: rate.value for card in figures.cards if (rate := figures.metrics[f"{card.lower()}_played"])
    }
    return f"races with {min(rates, key=rates.__getitem__)} laid"


def unmet(terms: Terms, figures: PlayFigures) -> str:
    told = []
    for metric, status in figures.targets.items():
        if status is not Status.HOLDS:
            doubt = ", too close to call" if status is Status.UNCLEAR else ""
            told.append(f"{label(terms, figures, metric)} ({stated(terms, figures, metric)}{doubt})")
    return listed(told)


def biggest_changes(terms: Terms, figures: PlayFigures) -> list[str]:
    """The metrics whose change matters, the largest for its size first."""
    repeats = {"turns", "minutes"} - ({"minutes"} & terms.bands.keys())  # turns_each says the same
    sizes = {
        each.metric: abs(each.change.value) / terms.glossary[each.metric].matters
        for each in figures.changes
        if each.change and each.size is Size.MATTERS and each.metric not in repeats
    }
    return sorted(sizes, key=lambda metric: -sizes[metric])


def side_effects(terms: Terms, before: PlayFigures, after: PlayFigures) -> str:
    """The largest changes in what no target watches."""
    watched = set(terms.bands)
    if watched & _STARTING:
        watched |= _STARTING
    unwatched = [
        metric
        for metric in biggest_changes(terms, after)
        if metric not in watched and not metric.endswith("_played")
    ]
    return listed(shift(terms, before, after, metric) for metric in unwatched[:3])


def named(found: Balance, point: Point) -> str:
    """`4 wilds`, or `finish_round=true`."""
    values = ((axis, typed(point.settings[axis.setting])) for axis in found.axes)
    return listed(
        f"{value} {(axis.noun or axis.setting).replace('_', ' ')}"
        if axis.countable
        else f"{axis.setting}={value}"
        for axis, value in values
    )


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
