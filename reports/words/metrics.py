"""Each metric's name and sentences, about people at a table. A label is never bent into a clause."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from reports.findings.common import About, Seat
from reports.findings.trials import PlayFigures
from reports.words.phrases import capital, card_name, ordinal, spelt
from simulator.values import key_of

Slots = Mapping[str, str]
OF_LENGTH = ("turns_each", "minutes", "turns", "short_races", "long_races")


@dataclass(frozen=True)
class Wording:
    """In the templates, {n} is the figure, and {who} is "strong players" or the like."""

    name: str  # in tables and charts
    says: str
    also: str = "{who} {n}"  # for a second table, after `says`
    then: str = "it is {n}"  # of the same table under other rules, after `says`
    wants: str = "{n}"  # after "you want"
    was: str | None = None  # after "up from", if the other slots were not as they are now
    missing: str = "there is no figure for “{name}” among {who}"
    unnamed: str | None = None  # in place of `says`, where the seats or the card are not known
    negative: str | None = None  # in place of `says`, with the figure's size
    in_hundred: bool = False  # a rate that is told without its % sign
    slots: Slots = field(default_factory=dict)  # users' text goes in here, and never into a template


def _of_players(name: str, what: str) -> Wording:
    return Wording(name, f"{{n}} of {{who}} {what}", "{n} of {who}")


def _among(name: str, what: str) -> Wording:
    return Wording(name, f"among {{who}}, {what}", "among {who} {n}")


_BUILT_IN = {
    "turns": _among("Turns in a race", "a race lasts {n} turns in all"),
    "turns_each": Wording(
        "Turns each", "{who} finish in {n} turns each", "{who} in {n}", "they finish in {n}"
    ),
    "minutes": Wording(
        "Minutes, at {seconds} seconds a turn",
        "at {seconds} seconds a turn, {who} finish in {n} minutes",
        "{who} in {n}",
        "they finish in {n}",
    ),
    "short_races": _among("Races over in two rounds", "{n} of races are over within two rounds"),
    "long_races": _among("Races of over 12 rounds", "{n} of races drag on past 12 rounds"),
    "unfinished_rate": _among("Races that never finish", "{n} of races never finish"),
    "seat_ratio": Wording(
        "Best seat's edge over the worst",
        "the {best} of {count} {who} wins {n} as often as the {worst}",
        "among {who} {n} as often",
        "the best seat wins {n} as often as the worst",
        unnamed="among {who}, the best seat wins {n} as often as the worst",
        missing="among {who}, some seat never wins",
    ),
    "dead_heat_rate": _among("Races decided by lot", "{n} of races are decided by lot"),
    "skill": Wording(
        "Strong player's edge over casual ones",
        "a strong player at a casual table wins {n} as often as the average player",
    ),
    "wild_laps": _among("Winner's laps that are wilds", "wilds make up {n} of the winner's laps"),
    "least_played": Wording(
        "Races in which the least used card is played",
        "{who} play {card}, their least used card, in {n} of races",
        "{who} in {n}",
        "they play their least used card in {n}",
        wants="every card played in {n}",
        was="{n} for {card}",
        unnamed="{who} play their least used card in {n} of races",
    ),
    "lead_changes": _among("Changes of lead", "the lead changes {n} times a race"),
    "comebacks": _among("Races won from behind", "{n} of races go to a player who trailed at half way"),
    "margin": _among("Winning margin, in cards", "the runner-up still has {n} cards to lay"),
    "last_burst": _among("Cards in the winning turn", "the winner lays {n} cards in the last turn"),
    "never_started": _of_players("Players who never start", "never start"),
    "never_could_start": _of_players("Players with no chance to start", "get no chance to start"),
    "turns_in_pit": Wording("Turns stuck in the pit", "{who} spend {n} turns a race stuck in the pit"),
    "pitted_at_flag": _of_players("Players who end a race in the pit", "end a race in the pit"),
    "negative_seasons": _of_players("Players who end a season below zero", "end a season below zero"),
    "tie_rate": _among("Seasons with a tied title", "{n} of seasons end in a tie for the title"),
    "races_to_tell": Wording(
        "Races to find the best player",
        "it takes {n} races for a strong player to come out on top of casual ones",
        missing="100 races are too few for a strong player to come out on top of casual ones",
    ),
    "full_hands": _among("Races with a full hand", "a hand meets its limit in {n} of races"),
}
# By the aspect of a card, whether the card is printed or a variant's.
_OF_CARDS = {
    "played": Wording(
        "Races with {card} played",
        "{who} play {card} in {n} of races",
        "{who} in {n}",
        "they play it in {n}",
        missing="{card} is not in play",
    ),
    "worth": Wording(
        "Wins in 100 races that {card} is worth",
        "playing {card} gains a strong player {n} wins in 100 races",
        missing="{card} is not in play",
        negative="playing {card} costs a strong player {n} wins in 100 races",
        in_hundred=True,
    ),
    "title_worth": Wording(
        "Titles in 100 seasons that {card} is worth",
        "playing {card} gains a strong player {n} titles in 100 seasons",
        missing="{card} is not in play",
        negative="playing {card} costs a strong player {n} titles in 100 seasons",
        in_hundred=True,
    ),
}
# A user's rate whose docstring has one of these forms is a sentence already.
_OF_USERS = {
    r"Players who ([^.]+)\.?": _of_players("{label}", "{what}"),
    r"Races in which ([^.]+)\.?": _among("{label}", "{what} in {n} of races"),
}
_OTHER = _among("{label}", "“{label}” comes to {n}{unit}")


def meaning_of(metric: str, about: About) -> str:
    """Without the keys of settings, which two of the lab's own meanings have."""
    return {
        "unfinished_rate": "Races that are given up, with no winner.",
        "dead_heat_rate": "Races in which several players finish in the last round, and draw lots.",
    }.get(metric, about.meaning)


def wording_of(metric: str, about: About) -> Wording:
    if metric in _BUILT_IN and not about.own:
        seconds = {"seconds": f"{about.matters * 60:g}"} if metric == "minutes" else {}  # one turn matters
        return _filled(_BUILT_IN[metric], seconds)
    if about.card and about.aspect:
        return _filled(_OF_CARDS[about.aspect], {"card": card_name(about.card)})
    for form, wording in _OF_USERS.items():
        if about.unit == "%" and (found := re.fullmatch(form, about.meaning)):
            return _filled(wording, {"label": about.label, "what": found[1]})
    return _filled(_OTHER, {"label": about.label, "unit": "" if about.unit in "%x" else f" {about.unit}"})


def _filled(wording: Wording, slots: Slots) -> Wording:
    name = capital(wording.name.format_map(slots))
    return replace(wording, name=name, slots={**slots, "name": name})


def slots_of(metric: str, figures: PlayFigures) -> Slots:
    """The seats or the card that a figure is about."""
    if metric == "seat_ratio":
        return _seat_slots(figures.seats)
    rates = {
        card: rate.value for card in figures.cards if (rate := figures.metrics[f"{key_of(card)}_played"])
    }
    if metric != "least_played" or not rates:
        return {}
    return {"card": card_name(min(rates, key=rates.__getitem__))}


def _seat_slots(seats: Sequence[Seat]) -> Slots:
    """The best and the worst are named only if luck alone could not have put them there."""
    rates = {place: seat.win_rate for place, seat in enumerate(seats, 1) if seat.win_rate}
    order = sorted(rates, key=lambda place: -rates[place].value)

    def apart(above: int, below: int) -> bool:
        low, high = rates[above].low, rates[below].high
        return low is not None and high is not None and low > high

    if len(order) < 2 or not (apart(*order[:2]) and apart(*order[-2:])):
        return {}
    best, worst = (ordinal(place, len(seats)) for place in (order[0], order[-1]))
    return {"best": best, "worst": worst, "count": spelt(len(seats))}
