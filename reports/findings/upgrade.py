"""Fills in what the JSON of release 1.0.0 lacks. No figure is touched."""

from collections.abc import Callable, Iterable

from reports.findings.codec import Data, to_data
from reports.findings.declared import axis_of, glossary_of
from simulator.cards import NAMES
from simulator.stats.metrics import METRICS


def upgraded(data: Data) -> Data:
    if data["study"] not in _LACKED:
        return data
    key, additions = _LACKED[data["study"]]
    return data if key in data else data | additions(data)


def _glossary(names: Iterable[str]) -> Data:
    return {"glossary": to_data(glossary_of(METRICS[name] for name in names if name in METRICS))}


def _balance(data: Data) -> Data:
    present = next(point for point in data["points"] if point["present"])
    return _glossary(present["strong"]["metrics"]) | {"axes": [to_data(axis_of(s)) for s in data["settings"]]}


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


# For each study: a key that 1.0.0 never wrote, and what to add to a file without it.
_LACKED: dict[str, tuple[str, Callable[[Data], Data]]] = {
    "simulate": ("glossary", lambda data: _glossary(data["metrics"])),
    "replay": ("dead_heat", _replay),
    "balance": ("glossary", _balance),
    "compare": ("glossary", lambda data: _glossary(data["rule_sets"][0]["strong"]["metrics"])),
    "suggest": ("glossary", lambda data: _glossary(data["present"]["strong"]["metrics"])),
}
