"""Each metric's name and sentences, about people at a table. A label is never bent into a clause."""

from collections.abc import Mapping
from typing import NamedTuple

from reports.findings.common import About
from reports.words.digits import exact
from reports.words.language import can_say, capital, joined, say, translated
from reports.words.phrases import card_name

Slots = Mapping[str, str | int]
GAINS = {"worth": "wins", "title_worth": "titles"}  # aspects of a card that are told as so many of these


class Wording(NamedTuple):
    message: str  # whose value is the metric's name, and whose attributes are its sentences
    slots: Slots


def wording_of(metric: str, about: About) -> Wording:
    if about.card and about.aspect:
        return Wording(f"metric-{about.aspect}", {"card": card_name(about.card)})
    if can_say(f"metric-{metric}") and not about.own:
        return Wording(f"metric-{metric}", {"seconds": exact(about.matters * 60)})  # one turn matters
    return Wording(
        "metric-own", {"label": about.label, "unit": "" if about.unit in "%x" else f" {about.unit}"}
    )


def name_of(metric: str, about: About) -> str:
    message, slots = wording_of(metric, about)
    return capital(say(message, **slots))


def meaning_of(metric: str, about: About) -> str:
    message, slots = wording_of(metric, about)
    return joined(translated(f"{message}.meaning", about.meaning, **slots), translated(f"{message}.why", ""))
