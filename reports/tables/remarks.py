"""The cells of tidy tables that sum figures up in words. Like all of those tables, they are in English."""

from reports.findings.trials import Conditions, PlayFigures, Size, Status
from reports.words.digits import band_text, brief
from reports.words.language import listed
from reports.words.metrics import least_played

_STARTING = {"never_started", "never_could_start"}  # a target on either watches both


def wanted(terms: Conditions, metric: str) -> str:
    return band_text(terms.bands[metric], terms.glossary[metric].unit)


def why_missing(figures: PlayFigures, metric: str) -> str:
    return "not reached" if metric == "races_to_tell" and figures.metrics[metric] is None else ""


def stated(terms: Conditions, figures: PlayFigures, metric: str) -> str:
    if (figure := figures.metrics[metric]) is None:
        return why_missing(figures, metric) or "n/a"
    return brief(figure.value, terms.glossary[metric].unit, terms.bands.get(metric, (None, None)))


def shift(terms: Conditions, before: PlayFigures, after: PlayFigures, metric: str) -> str:
    """`turns each from 3.6 to 4.2`."""
    first, last = stated(terms, before, metric), stated(terms, after, metric)
    return f"{terms.glossary[metric].label} from {first} to {last}"


def label(terms: Conditions, figures: PlayFigures, metric: str) -> str:
    """A metric's name in a sentence, where the rarest card is named."""
    return (
        f"races with {least_played(figures)} laid"
        if metric == "least_played"
        else terms.glossary[metric].label
    )


def unmet(terms: Conditions, figures: PlayFigures) -> str:
    told = []
    for metric, status in figures.targets.items():
        if status is not Status.HOLDS:
            doubt = ", too close to call" if status is Status.UNCLEAR else ""
            told.append(f"{label(terms, figures, metric)} ({stated(terms, figures, metric)}{doubt})")
    return listed(told)


def biggest_changes(terms: Conditions, figures: PlayFigures) -> list[str]:
    """The metrics whose change matters, the largest for its size first."""
    repeats = {"turns", "minutes"} - ({"minutes"} & terms.bands.keys())  # turns_each says the same
    sizes = {
        each.metric: abs(each.change.value) / terms.glossary[each.metric].matters
        for each in figures.changes
        if each.change and each.size is Size.MATTERS and each.metric not in repeats
    }
    return sorted(sizes, key=lambda metric: -sizes[metric])


def side_effects(terms: Conditions, before: PlayFigures, after: PlayFigures) -> str:
    """The largest changes in what no target watches."""
    watched = set(terms.bands)
    if watched & _STARTING:
        watched |= _STARTING
    unwatched = [
        metric
        for metric in biggest_changes(terms, after)
        if metric not in watched and terms.glossary[metric].aspect != "played"
    ]
    return listed(shift(terms, before, after, metric) for metric in unwatched[:3])
