"""Fills in what the JSON of release 1.0.0 lacks. No figure is touched."""

from collections.abc import Callable, Iterable

from reports.findings.codec import Data, to_data
from reports.findings.declared import axis_of, glossary_of
from simulator.cards import NAMES
from simulator.stats.metrics import METRICS


def upgraded(data: Data) -> Data:
    for study, key, additions in _LACKED:
        if data["study"] == study and key not in data:
            data = data | additions(data)
    return data


def _glossary(names: Iterable[str]) -> Data:
    return {"glossary": to_data(glossary_of(METRICS[name] for name in names if name in METRICS))}


def _balance(data: Data) -> Data:
    present = next(point for point in data["points"] if point["present"])
    return _glossary(present["strong"]["metrics"]) | {"axes": [to_data(axis_of(s)) for s in data["settings"]]}


def _statuses(data: Data) -> Data:
    """1.0.0 kept only where each target holds, and how the present rules stand with it."""

    def status(point: Data, play: str, standing: Data) -> str:
        [wanted] = (each for each in data["targets"] if each["metric"] == standing["metric"])
        figure = point[play]["metrics"][standing["metric"]]
        if point["present"] or point["value"] in standing["holds_at"]:
            return standing["status"] if point["present"] else "holds"
        if figure is None:
            return "unmeasured"
        gaps = ((figure["high"], wanted["low"]), (wanted["high"], figure["low"]))
        return "missed" if any(None not in gap and gap[0] < gap[1] for gap in gaps) else "unclear"

    points = [dict(point) for point in data["points"]]
    for judged in data["findings"]:
        play = judged["play"]
        for point in (each for each in points if each["players"] == judged["players"] and play in each):
            statuses = {each["metric"]: status(point, play, each) for each in judged["targets"]}
            point[play] = {"targets": statuses} | point[play]
    return {"points": points}


def _rulings(data: Data) -> Data:
    """The verdicts of 1.0.0 were for strong play."""
    strong = [each for each in data["findings"] if each["play"] == "strong"]

    def advice(of: Data | None) -> Data | None:
        parts = ("mends", "breaks", "worsens")
        return of and of | {part: [{"metric": it, "play": "strong"} for it in of[part]] for part in parts}

    return {
        "rulings": [
            {key: each[key] for key in ("players", "verdict")}
            | {it: advice(each[it]) for it in ("best", "other_way")}
            for each in strong
        ]
    }


def _replay(data: Data) -> Data:
    """The position after each turn, by the rules that 1.0.0 knew."""
    hands = [list(hand) for hand in data["hands"]]
    tracks = [int(data["rules"]["free_start"])] * len(hands)
    in_pit: set[int] = set()
    turns = []
    for turn in data["turns"]:
        seat = turn["seat"]
        hand = hands[seat - 1]
        if turn["drew"]:
            hand.append(turn["drew"])
        for card in [*turn["laid"], *turn["discarded"], *("PITSTOP" for _ in turn["pitted"])]:
            hand.remove(card)
        hand += turn["refill"]
        tracks[seat - 1] += sum(card != "EXIT" for card in turn["laid"])
        in_pit.update(turn["pitted"])
        if turn["laid"]:
            in_pit.discard(seat)
        position = {
            "hand": sorted(hand, key=NAMES.index),
            "track": tracks[seat - 1],
            "in_pit": seat in in_pit,
        }
        turns.append(turn | position)
    return {"turns": turns, "dead_heat": sum("FINISH" in turn["laid"] for turn in turns) > 1}


# A study, a key that 1.0.0 never wrote for it, and what to add to a file without that key.
_LACKED: tuple[tuple[str, str, Callable[[Data], Data]], ...] = (
    ("simulate", "glossary", lambda data: _glossary(data["metrics"])),
    ("replay", "dead_heat", _replay),
    ("balance", "glossary", _statuses),
    ("balance", "glossary", _balance),
    ("balance", "rulings", _rulings),
    ("compare", "glossary", lambda data: _glossary(data["rule_sets"][0]["strong"]["metrics"])),
    ("suggest", "glossary", lambda data: _glossary(data["present"]["strong"]["metrics"])),
)
