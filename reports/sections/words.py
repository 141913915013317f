"""Wording that the studies share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from reports.sections.digits import brief
from simulator.rules import SETTINGS, resolve
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import STALLING
from simulator.values import show

Data = Mapping[str, Any]
INTERVALS = "A margin (±) or a range in brackets is a 95% interval; n/a cannot be estimated."


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def assignments(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={show(value) or 'none'}" for name, value in values.items())


def changes_from_print(rules: Data) -> dict[str, Any]:
    printed = resolve({name: rules[name] for name in ("edition", "players", "laps")})
    return {name: value for name, value in rules.items() if value != printed[name]} | (
        {"laps": rules["laps"]} if rules["laps"] != SETTINGS["laps"].default else {}
    )


def rules_line(rules: Data) -> str:
    changes = changes_from_print(rules)
    return (
        f"{rules['edition'].title()} edition {'with ' + assignments(changes) if changes else 'as printed'}: "
        f"{rules['players']} players, hands of {rules['hand_size']}, seasons of {rules['season_length']}."
    )


def cards_line(data: Data) -> str:
    cards, rules = data["cards_in_play"], data["rules"]
    counts = [f"{cards['START']} START", f"{cards['1']} of each of {counted(rules['laps'], 'lap')}"]
    counts += [f"{cards[name]} {name}" for name in ("FINISH", "WILD", "PITSTOP", "EXIT")]
    return (
        f"In play, from {counted(rules['decks'], 'deck')}: {', '.join(counts)} ({sum(cards.values())} cards)."
    )


def setting_lines(data: Data, effort: str) -> list[str]:
    return [f"{rules_line(data['rules'])} {effort} Seed {data['seed']}.", cards_line(data)]


def stall_warnings(unfinished: Estimate | None, where: str = "") -> list[str]:
    if unfinished is None or unfinished.value <= STALLING:
        return []
    return [f"{brief(unfinished.value, '%')} of races{where} never finished: these rules or players stall."]


def method(
    data: Data, sample: str, entrants: Sequence[Data], rules: Mapping[str, Data] | None = None
) -> dict[str, str]:
    """What a reader needs to check a study, for the end of a report."""
    rule_sets = {
        label: f"{assignments(each['rules'])}. {cards_line(each)}"
        for label, each in (rules or {"Rules": data}).items()
    }
    players = {each["strategy"]: assignments(each["parameters"]) or "no knobs" for each in entrants}
    return {
        **rule_sets,
        **{f"Strategy {name}": knobs for name, knobs in players.items()},
        "Sample": f"{sample} Seed {data['seed']}.",
        "Command": data["command"],
    }


def value_of(estimate: Estimate | None, unit: str = "") -> str:
    return brief(estimate.value, unit) if estimate else "n/a"
