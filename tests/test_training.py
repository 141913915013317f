"""`pitstop train`, its files, and studies whose strong player learns."""

import io
import json
import zipfile
from pathlib import Path

import numba
import numpy as np
import pytest

import pitstop
from pitstop import PitstopError
from pitstop.plugins.resolver import Resolver
from simulator.compiler.cache import silent
from simulator.compiler.records import address_of, aligned
from simulator.rules import Rules
from strategies.learner import layout
from strategies.learner.lessons import LESSON, SCHOOL, learn
from strategies.learner.training import SHARED_ERROR_REMOVED, Stage, Training
from strategies.learner.weights import Weights

QUICK = {"players": 2, "lessons": 20_000, "games": 1000, "seed": 1}


def test_a_player_learns_from_nothing_and_its_file_is_ready_to_play(command, folder):
    line = "train --against sprinter --start none --players 2 --lessons 100k --games 10k --seed 1"
    found = command(f"{line} --save mine.npz --json")
    scores = [point["score"] for point in found["curve"]]
    assert scores[0]["value"] < scores[-1]["value"]
    assert found["checks"][0]["after"]["low"] > 0.6
    [mine, _] = command("simulate --strategies mine.npz,sprinter --games 10k --seed 2 --json")["entrants"]
    assert mine["strategy"] == "mine.npz"
    assert mine["win_rate"]["value"] == pytest.approx(found["checks"][0]["after"]["value"], abs=0.025)
    assert all(name.endswith(".npy") for name in zipfile.ZipFile(folder / "mine.npz").namelist())
    assert all(array.dtype != object for array in np.load(folder / "mine.npz", allow_pickle=False).values())


def test_how_a_training_is_cut_into_stages_changes_nothing():
    rules = Rules.of(players=3)
    master, casual = (Resolver().find(name).entrant(rules) for name in ("master", "casual"))
    training = Training(rules, master, ((None, None), (casual, None)), 9000, 0.5, 1)

    def after(*marks):
        progress = None
        for mark in marks:
            stage = Stage(training, progress, mark)
            stage.compile(silent)
            progress = stage.run()
        return progress

    assert after(9000) == after(1, 4000, 4001, 9000) != after(8000)


def test_a_training_is_kept_in_the_store_and_not_done_twice(folder, empty_cache, monkeypatch):
    first = pitstop.train(**QUICK, store="kept", threads=1)
    assert pitstop.train(**QUICK | {"seed": 2}).findings.digest != first.findings.digest
    empty_cache()
    assert pitstop.train(**QUICK, threads=2).to_dict() == first.to_dict()
    empty_cache()
    monkeypatch.setattr(Stage, "run", None)
    Path(first.findings.file).unlink()
    assert pitstop.train(**QUICK, store="kept").to_dict() == first.to_dict()
    assert Path(first.findings.file).exists()


def test_weights_for_titles_play_for_titles_and_can_be_trained_on(folder):
    pitstop.train(**QUICK, by="titles", save="a.npz")
    [mine, _] = pitstop.simulate("a.npz,expert", games=10, seed=1).findings.entrants
    assert mine.player.parameters == {"titles": True}
    pitstop.train(**QUICK, by="titles", start="a.npz", save="b.npz")
    first, second = (Weights.from_bytes(Path(name).read_bytes(), name).about for name in ("a.npz", "b.npz"))
    assert second["lessons"] >= first["lessons"] + QUICK["lessons"]


def with_note(content, **changes):
    arrays, changed = dict(np.load(io.BytesIO(content))), io.BytesIO()
    about = json.loads(arrays["about"].tobytes()) | changes
    np.savez(changed, **arrays | {"about": np.frombuffer(json.dumps(about).encode(), np.uint8)})
    return changed.getvalue()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: content[:5000], "damaged"),
        (lambda content: b"", "damaged"),
        (lambda content: content[:3000] + bytes(50) + content[3050:], "damaged"),
        (lambda content: with_note(content, format=3), "later version"),
    ],
)
def test_a_bad_file_of_weights_is_named(folder, damage, cause):
    (folder / "w.npz").write_bytes(damage(Resolver().find("master").entrant(Rules.of()).network.to_bytes()))
    with pytest.raises(PitstopError, match=f"w.npz .*{cause}"):
        pitstop.simulate("w.npz")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("train --start expert", "no weights to start from"),
        ("train --save mine.bin", ".npz"),
        ("train --start missing.npz", "Cannot read the weights"),
        ("train --against blocker,casual --players 4", "table of 3"),
    ],
)
def test_a_mistake_is_found_before_any_training(command, line, cause):
    assert cause in command(f"{line} --lessons 1e9", status=2)


def test_what_was_learnt_of_a_new_card_follows_its_name():
    net = np.zeros(1, layout.NETWORK)[0]
    net["rows"][layout.NEW_TOP], net["rows"][layout.NEW_TOP + 1] = 1, 2
    weights = Weights.of(net, {"new_cards": ["TURBO", "SHIELD"]})
    moved = weights.suited_to(Rules.of(variants=Resolver().variants("shield,swap,turbo"))).network()
    assert moved["rows"][layout.NEW_TOP : layout.NEW_TOP + 3, 0].tolist() == [2, 0, 1]


BRIEF = {"players": 2, "games": 2000, "lessons": 10_000, "seed": 1}


def test_a_number_of_lessons_trains_every_value_for_just_so_long_and_the_printed_rules_too():
    samples = pitstop.balance("wilds", values=[0, 16], audience="strong", **BRIEF).findings.evidence.samples
    assert len(samples) == 6
    assert {(sample.rough, sample.learning.lessons) for sample in samples} == {(False, 10_000)}


def test_a_sweep_trains_only_the_values_that_it_speaks_of():
    found = pitstop.balance("wilds", values=[4, 12, 16], players=2, by="wins", games=4000, seed=1).findings
    trained = {sample.rule_set for sample in found.evidence.samples if sample.learning}
    rough = {sample.rule_set for sample in found.evidence.samples if sample.rough}
    assert trained == {found.verdict.subject}
    assert rough == {"wilds=4", "wilds=12", "wilds=16"} - trained


def test_what_training_leaves_open_is_in_the_interval():
    result = pitstop.balance(players=2, by="wins", audience="strong", games=20_000, seed=1)
    turns = result.metrics.set_index("metric_id").loc["turns_each"]
    by_the_cards = pitstop.simulate("master", players=2, games=20_000, seed=1).findings.metrics["turns_each"]
    assert turns.value == pytest.approx(by_the_cards.value, abs=0.08)
    assert turns.value_high - turns.value_low > by_the_cards.high - by_the_cards.low + 0.2


def test_a_check_up_plays_for_races_and_for_titles_as_simulate_does():
    metrics = pitstop.balance(players=4, audience="strong", games=5000, seed=1).metrics
    pitted = metrics.query("metric_id == 'pitstop_played'").set_index("play")
    assert pitted.value_low["season"] > pitted.value_high["strong"]
    simulated = pitstop.simulate("master(titles=true)", detail=True, games=5000, seed=2).findings.metrics
    assert pitted.value["season"] == pytest.approx(simulated["pitstop_played"].value, abs=0.03)


@pytest.mark.parametrize(
    "line",
    [
        "--strong expert --lessons 50k",
        "--strong master(titles=true) --by wins",
    ],
)
def test_an_option_that_the_strong_player_cannot_heed_is_refused(command, line):
    assert "can have no effect" in command(["balance", *line.split()], status=2)


def test_a_hopeless_move_is_not_pushed_down_for_ever():
    """Its error is nil, so taking a shared error from it in equal part would only ever lower it."""
    net, school, lesson = aligned(layout.NETWORK), *(np.zeros(1, each)[0] for each in (SCHOOL, LESSON))
    net["rows"][0, 0], net["rows"][1, 1], net["direct"][layout.ACTION, :2] = 0.1, 20, (1, -1)
    school["network"], school["pace"], school["done"], school["planned"] = address_of(net), 1, 5000, 10**9
    school["shared_error_removed"] = SHARED_ERROR_REMOVED
    lesson["count"], lesson["ends"], lesson["rows"][1, 0], lesson["targets"][0] = 2, 1, 1, 1.0
    numba.njit(lambda school, lesson: learn(school, lesson))(school, lesson)
    assert net["rows"][0, 0] > 0.11
    assert net["rows"][1, 1] == pytest.approx(20, abs=1e-4)
