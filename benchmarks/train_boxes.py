"""Remakes the players in strategies/weights/ that know other boxes, from those for the printed box.

Usage: python benchmarks/train_boxes.py [spanish:4 english:2 ...]

Each takes some minutes on one core. It trains on many boxes in turn, a season or two at a time. What it
learns on one goes to the changes that make up that box, and in part to the network that all boxes share.
"""

import random
import sys
from itertools import product
from pathlib import Path

import numpy as np

from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import seed_for
from simulator.rules import EDITIONS, Rules
from strategies.learner import boxes
from strategies.learner.layout import LAYERS, ROWS_OF_FORMAT_1, WIDTH
from strategies.learner.training import Stage, Training
from strategies.learner.weights import STEPS, Weights

FOLDER = Path(__file__).parent.parent / "strategies" / "weights"
LESSONS, LESSONS_A_VISIT, BOXES = 16_000_000, 400, 100
# Each change alone has two of the boxes. These have more, as play takes longest to settle there.
HARDEST = {("wilds", 0): 10, ("wilds", 4): 4, ("exits", 2): 8, ("pitstops", 16): 6, ("lap_copies", 2): 5}
PACE = 0.9
TO_THE_CHANGES, TO_ALL = 1.0, 0.15  # of what is learnt on a box
DIRECTIONS = 3
COARSE = 4  # an amount is spread over a whole row, so it can be so many times coarser than a weight


def boxes_to_learn(printed: Rules, luck: random.Random) -> list[Rules]:
    """Each change alone, and the rest with up to three settings at random."""
    found = [printed] * 3
    for name, value in boxes.CHANGES:
        found += [printed.changed(**{name: value})] * HARDEST.get((name, value), 2)
    while len(found) < BOXES:
        names = luck.sample(list(boxes.VALUES), luck.choice([1, 2, 2, 3]))
        settings = {it: luck.randint(boxes.VALUES[it][0] + 1, boxes.VALUES[it][-1]) for it in names}
        found.append(printed.changed(**settings))
    return found


def train(printed: Rules) -> tuple[Weights, np.ndarray, np.ndarray]:
    """The network, its changes, and how often each change's rows were used."""
    start, luck = Resolver().find("master").entrant(printed), random.Random(0)
    self_play, lessons, visits = ((None,) * (printed.players - 1),), LESSONS // BOXES, []
    for place, rules in enumerate(boxes_to_learn(printed, luck)):
        stage = Stage(Training(rules, start, self_play, lessons, PACE, seed_for(0, place)), None, 0)
        stage.compile(lambda *_: None)
        shares = boxes.shares_of(rules).astype(np.float32)
        visits.append((stage, {it: shares[it] for it in shares.nonzero()[0]}))

    network = start.network.network()
    changes = np.zeros((len(boxes.CHANGES), ROWS_OF_FORMAT_1, WIDTH), np.float32)
    for until in range(LESSONS_A_VISIT, lessons + 1, LESSONS_A_VISIT):
        luck.shuffle(visits)
        for stage, shares in visits:
            shared, rows = network["rows"][:ROWS_OF_FORMAT_1], stage.network["rows"][:ROWS_OF_FORMAT_1]
            before = rows[:] = sum((share * changes[it] for it, share in shares.items()), shared)
            for layer in LAYERS.keys() - {"rows"}:
                stage.network[layer] = network[layer]
            stage.study(until)
            for layer in LAYERS.keys() - {"rows"}:
                network[layer] = stage.network[layer]
            learnt, spread = rows - before, max(sum(share * share for share in shares.values()), 1)
            shared += learnt * (TO_ALL if shares else 1)
            for it, share in shares.items():
                changes[it] += learnt * (TO_THE_CHANGES * share / spread)

    uses = sum(
        np.outer([shares.get(it, 0) for it in range(len(changes))], stage.school["uses"][:ROWS_OF_FORMAT_1])
        for stage, shares in visits
    )
    about = start.network.about | {"lessons": start.network.about["lessons"] + LESSONS}
    about["command"] = f"python benchmarks/train_boxes.py {printed.edition}:{printed.players}"
    return Weights.of(network, about), changes, uses


def packed(weights: Weights, changes: np.ndarray, uses: np.ndarray) -> bytes:
    """Keeps the directions in which the rows that are most used moved most."""
    weighted = changes * np.sqrt(uses)[..., None]
    directions = np.linalg.svd(weighted, full_matrices=False).Vh[:, :DIRECTIONS]
    amounts = changes @ directions.swapaxes(1, 2) / STEPS["rows"] / COARSE
    whole = {"amounts": amounts, "directions": directions * COARSE * boxes.WHOLE}
    return weights.to_bytes(**{name: np.rint(each).astype("<i2") for name, each in whole.items()})


if __name__ == "__main__":
    tables = [table.split(":") for table in sys.argv[1:]] or product(EDITIONS, range(2, 7))
    for edition, players in tables:
        trained = train(Rules.of(edition=edition, players=int(players)))
        (FOLDER / boxes.file_name(edition, int(players))).write_bytes(packed(*trained))
