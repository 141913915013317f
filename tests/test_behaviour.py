"""Stored results are keyed on `BEHAVIOUR`, so nothing built in may play or count otherwise under it.

If this fails and the change is meant, raise BEHAVIOUR and run this file to pin the new tallies:
python tests/test_behaviour.py
"""

import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from pitstop.plugins.resolver import Resolver
from simulator.compiler.cache import silent
from simulator.execution.batch import BEHAVIOUR, Batch
from simulator.execution.chunk import Chunk
from strategies.learner import layout
from strategies.learner.training import Stage, Training
from strategies.learner.weights import printed_weights
from strategies.presets import BUILT_IN
from strategies.variants import BUILT_IN_VARIANTS

PINNED = Path(__file__).parent / "behaviour" / f"{BEHAVIOUR}.json"
HEURISTICS = "expert,casual,bully,hoarder,blocker,random"
HOUSE = {"finish_round": True, "opening_hands": "5,9", "discard_limit": 2, "dealer": "winner", "laps": 10}
CARDS = {
    "SHELL": {"copies": 4, "play": "alone", "do": [{"leader": ["lose_laps 3", "skip 1"]}]},
    "SPIN": {
        "copies": 4,
        "play": "with_run",
        "do": ["reverse", "next: discard 1", "previous: skip 1", "all: go_again"],
    },
    "ENGINEER": {"copies": 4, "play": "in_answer", "to": "PITSTOP", "do": ["cancel", "target: pit"]},
    "TRADE": {"copies": 2, "play": "on_rival", "when": "target_ahead", "do": ["steal 1", "swap_hands"]},
    "PUSH": {"copies": 4, "play": "on_track", "as": ["START", 1], "do": "draw 1"},
    "STORM": {"copies": 2, "play": "when_drawn", "do": "discard 3"},
    "INSURANCE": {"copies": 4, "play": "kept", "do": "free"},
    "TROPHY": {"copies": 4, "play": "kept", "when": "leading", "do": "score 3"},
}
TABLES = {
    "spanish": (HEURISTICS, {}),
    "english": ("planner,sprinter,master,master(titles=true)", {"edition": "english"}),
    "house rules": ("master,expert,casual", HOUSE),
    "a small box": (HEURISTICS, {"decks": 1, "free_start": True, "max_turns": 90, "dealer": "rotate"}),
    "casual styles": ("casual_gentle,casual,casual_mean", {}),
    "search": ("searcher(budget=5),master(titles=true)", {}),
    "variants": ("master,expert,casual,blocker", {"variants": list(BUILT_IN_VARIANTS), "finish_round": True}),
    "data cards": ("master,expert,casual,blocker", {"variants": CARDS, "edition": "english"}),
}


def table(name):
    names, settings = TABLES[name]
    resolver = Resolver()
    # A key holds the digest of the weights, so which ones ship is no part of BEHAVIOUR.
    with patch("pitstop.plugins.strategies.nearest_weights", printed_weights):
        return resolver.line_up(
            names.split(","), settings | {"variants": resolver.variants(settings.get("variants"))}
        )


def digest_of_tally(name):
    rules, entrants = table(name)
    tally = Chunk(Batch(rules, entrants, 1, 205, detailed=True)).play().tally
    return sha256(json.dumps(tally.to_json()).encode()).hexdigest()[:16]


def digest_of_training(name):
    """The same digest on every processor shows that floats repeat."""
    rules, (_, *rivals) = table(name)
    master = Resolver().find("master").untrained(rules)
    training = Training(rules, master, (tuple(rivals), (None,) * len(rivals)), 5000, 1.0, 1)
    stage = Stage(
        replace(training, learner=replace(master, parameters={"titles": name == "english"})), None, 5000
    )
    stage.compile(silent)
    network = np.frombuffer(stage.run().network, layout.NETWORK)[0]
    layers = {name: network[name] for name in layout.LAYERS}
    layers["rows"] = layers["rows"][: layout.ROWS_OF_FORMAT_1]  # later rows are for later kinds of card
    return sha256(b"".join(each.tobytes() for each in layers.values())).hexdigest()[:16]


MEASURES = {name: lambda name=name: digest_of_tally(name) for name in TABLES} | {
    f"training, {name}": lambda name=name: digest_of_training(name)
    for name in ("spanish", "english", "variants")
}


@pytest.mark.parametrize(
    "name",
    [pytest.param(it, marks=pytest.mark.slow) if it == "training, variants" else it for it in MEASURES],
)
def test_play_is_as_it_was_pinned(name):
    assert MEASURES[name]() == json.loads(PINNED.read_text())[name]


def test_every_built_in_is_pinned():
    named = {name.partition("(")[0] for names, _ in TABLES.values() for name in names.split(",")}
    assert named == set(BUILT_IN)


def test_a_training_under_variants_is_keyed_on_the_facts_that_it_sees(monkeypatch):
    """So new facts need no new BEHAVIOUR, which would have every stored run played again."""

    def key(name):
        rules, _ = table(name)
        return Training(rules, Resolver().find("master").untrained(rules), (), 5000, 1.0, 1).key()

    printed, varied = key("spanish"), key("variants")
    monkeypatch.setattr(layout, "ROWS", layout.ROWS + 1)
    assert key("spanish") == printed
    assert key("variants") != varied


def test_a_key_follows_behaviour_and_not_the_sources(monkeypatch):
    rules, entrants = table("spanish")
    key = Batch(rules, entrants, 1, 10).key()
    reworded = tuple(replace(each, strategy=replace(each.strategy, digest="other")) for each in entrants)
    assert Batch(rules, reworded, 1, 10).key() == key
    monkeypatch.setattr("simulator.execution.batch.BEHAVIOUR", BEHAVIOUR + 1)
    assert Batch(rules, entrants, 1, 10).key() != key


if __name__ == "__main__":
    PINNED.parent.mkdir(exist_ok=True)
    with PINNED.open("x") as file:  # never over the tallies of a number that is in use
        json.dump({name: measure() for name, measure in MEASURES.items()}, file, indent=1)
