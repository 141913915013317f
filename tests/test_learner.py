"""The learner's parts against plain numpy, and `master` as a player."""

import io
import math

import numba
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from test_twin import HOUSES, REFERENCE, SEEDS, examples, follow_races, playable

import pitstop
from simulator.compiler.records import aligned
from simulator.compiler.vectors import row, set_row
from simulator.rules import Rules
from strategies.learner import layout, network
from strategies.learner.boxes import nearest_weights
from strategies.learner.weights import Weights

CELLS = [(edition, players) for edition in ("spanish", "english") for players in range(2, 7)]


def plain_logit(net, head, rows):
    units = slice(head * layout.UNITS, (head + 1) * layout.UNITS)
    active = np.maximum(net["rows"][rows].sum(axis=0), 0)
    second = np.maximum(net["second"][units] @ active + net["biases"][units], 0)
    return active @ net["direct"][head] + second @ net["outputs"][units]


@numba.njit
def logit_and_step(net, head, rows, step):
    sums = network.sum_rows(net, rows, len(rows))
    logit = network.logit(net, head, sums)
    change = network.backpropagate(net, head, sums, step, 1.0)
    for picked in rows:
        set_row(net.rows, picked, row(net.rows, picked) + change)
    return logit


@pytest.mark.parametrize("head", layout.HEADS)
def test_the_network_gives_what_numpy_gives_and_steps_along_its_gradient(head):
    rng, net = np.random.default_rng(head), aligned(layout.NETWORK)
    for name, shape in layout.LAYERS.items():
        net[name] = rng.normal(0, 0.2, shape)
    rows = rng.choice(layout.ROWS, 25, replace=False)
    before = {name: net[name].astype(float) for name in layout.LAYERS}
    assert logit_and_step(net, head, rows, 0.01) == pytest.approx(plain_logit(before, head, rows), abs=1e-4)

    for name, shape in layout.LAYERS.items():
        direction = rng.normal(0, 1, shape)
        nudged = before | {name: before[name] + 1e-7 * direction}
        slope = (plain_logit(nudged, head, rows) - plain_logit(before, head, rows)) / 1e-7
        assert ((net[name] - before[name]) * direction).sum() / 0.01 == pytest.approx(slope, rel=0.01), name


@given(st.floats(-8, 8))
def test_our_own_exp_and_log_are_close_to_the_real_ones(x):
    assert network.exp(x) == pytest.approx(math.exp(x), rel=1e-4)
    assert network.log(math.exp(x)) == pytest.approx(x, abs=1e-6)


@pytest.mark.parametrize("name", ["master", "master(titles=true)"])
@examples(60)
@given(st.lists(st.sampled_from([*REFERENCE, "master"]), min_size=1, max_size=5), HOUSES, SEEDS)
def test_master_plays_every_legal_rule_set(name, rivals, house, seed):
    assume(playable([name, *rivals], house))
    follow_races([name, *rivals], house, seed, races=2)


@pytest.mark.parametrize(
    ("edition", "players", "at_least"),
    [("spanish", 4, 0.263), ("spanish", 2, 0.565), ("english", 4, 0.295), ("english", 2, 0.61)],
)
def test_master_beats_the_experts(edition, players, at_least):
    table = pitstop.simulate(["master", *["expert"] * (players - 1)], edition=edition, games=200_000, seed=5)
    assert table.entrants.win_rate[0] > at_least


def test_a_master_who_plays_for_the_season_takes_most_titles():
    table = pitstop.simulate("master(titles=true),expert,expert,expert", games=20_000, seed=5)
    assert table.entrants.champion_rate_low[0] > 0.5


@pytest.mark.parametrize(("edition", "players"), CELLS)
@pytest.mark.parametrize("titles", [False, True])
def test_each_shipped_player_is_for_its_table_and_finishes_its_races(edition, players, titles):
    about = nearest_weights(Rules.of(edition=edition, players=players), titles).about
    assert about["rules"] == Rules.of(edition=edition, players=players).as_dict() | {"opening_hands": []}
    assert (about["by"] == "titles") is titles
    table = pitstop.simulate(
        pitstop.master(titles=titles), edition=edition, players=players, games=3000, seed=6
    )
    assert table.rates.unfinished_rate[0] == 0


@pytest.mark.slow
def test_master_can_be_subclassed_and_debugged():
    @pitstop.strategy
    class same(pitstop.master):
        def take(self, view):
            return pitstop.master.take(self, view)

    mine, theirs = (
        pitstop.replay([each, "casual"], seed=3, debug=True).findings for each in (same, "master")
    )
    assert mine.turns == theirs.turns


def test_no_flipped_bit_gives_other_weights_or_a_traceback():
    weights = nearest_weights(Rules.of(), False)
    content, refused = weights.to_bytes(), 0
    for place in range(content.index(b"PK\x01\x02"), len(content)):  # the zip's directory
        flipped = bytearray(content)
        flipped[place] ^= 1 << place % 8
        try:
            assert Weights.from_bytes(bytes(flipped), "w.npz").digest == weights.digest
        except pitstop.PitstopError:
            refused += 1
    assert refused > 100


def test_a_huge_file_is_refused_unread_and_unpacked(tmp_path):
    with (tmp_path / "w.npz").open("wb") as file:
        file.truncate(10**8)
    with pytest.raises(pitstop.PitstopError, match="far too large"):
        Weights.read(tmp_path / "w.npz")
    arrays = dict(np.load(io.BytesIO(nearest_weights(Rules.of(), False).to_bytes())))
    np.savez_compressed(tmp_path / "w.npz", **arrays, padding=np.zeros(10**7))
    with pytest.raises(pitstop.PitstopError, match="damaged"):
        Weights.read(tmp_path / "w.npz")
