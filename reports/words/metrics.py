"""Each metric's name and sentences, about people at a table. A label is never bent into a clause."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reports.findings.common import About, Seat
from reports.findings.trials import PlayFigures
from reports.words.digits import exact
from reports.words.language import can_say, capital, say, translated
from reports.words.phrases import card_name
from simulator.values import key_of

Slots = Mapping[str, str | int]
OF_LENGTH = ("turns_each", "minutes", "turns", "short_races", "long_races")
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
    return translated(f"{message}.meaning", about.meaning, **slots)


def least_played(figures: PlayFigures) -> str | None:
    rates = {
        card: rate.value for card in figures.cards if (rate := figures.metrics[f"{key_of(card)}_played"])
    }
    return min(rates, key=rates.__getitem__, default=None)


def slots_of(metric: str, figures: PlayFigures) -> Slots:
    """The seats or the card that a figure is about."""
    if metric == "seat_ratio":
        return _seat_slots(figures.seats)
    return {"card": card_name(card)} if metric == "least_played" and (card := least_played(figures)) else {}


def _seat_slots(seats: Sequence[Seat]) -> Slots:
    """The best and the worst are named only if luck alone could not have put them there."""
    rates = {place: seat.win_rate for place, seat in enumerate(seats, 1) if seat.win_rate}
    order = sorted(rates, key=lambda place: -rates[place].value)

    def apart(above: int, below: int) -> bool:
        low, high = rates[above].low, rates[below].high
        return low is not None and high is not None and low > high

    if len(order) < 2 or not (apart(*order[:2]) and apart(*order[-2:])):
        return {}
    ends = (order[0], order[-1]) == (1, len(seats))
    return {"best": order[0], "worst": order[-1], "first_and_last": ends}
