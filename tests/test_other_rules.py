"""A result says who played, when that is not what the name suggests: other weights, or a forbidden card."""

import shutil
from pathlib import Path

import pytest

import pitstop

SHIELD = Path(__file__).parent / "release_1_1" / "shield.npz"  # for 2 players, with the variant shield
FEW = "--games 1000 --seed 1"
TRIALS = f"--players 2 --casual sprinter --no-retune {FEW}"


@pytest.fixture
def weights(folder):
    shutil.copy(SHIELD, "w.npz")


@pytest.mark.parametrize(
    "line",
    [
        f"simulate --strategies w.npz,blocker {FEW}",
        f"tournament --strategies w.npz,blocker --players 2 {FEW}",
        f"balance --strong w.npz {TRIALS}",
        f"compare wilds=8 wilds=6 --strong w.npz {TRIALS}",
        f"train --start w.npz --players 2 --lessons 10k --save w.npz {FEW}",
        "replay --strategies blocker --players 2 --review --judge w.npz --seed 1",
    ],
    ids=lambda line: line.split()[0],
)
def test_weights_from_other_rules_are_named_with_what_differs(weights, command, line):
    result = command(f"{line} --edition english --json")
    [remark] = result["learnt_for"]
    assert (remark["strategy"], remark["extra_variants"]) == ("w.npz", ["shield"])
    assert remark["settings"] == {"edition": "spanish"} | ({"wilds": 8} if "compare" in line else {})
    assert "w.npz was trained for other rules than these" in result["answer"]
    assert "It was trained with edition=spanish" in result["answer"]


def test_weights_get_no_remark_under_their_own_rules_whatever_the_scores(weights):
    table = pitstop.simulate("w.npz,blocker", variants="shield", pit_penalty=3, dealer="rotate", games=10)
    assert table.findings.origin.learnt_for == ()
    [remark] = pitstop.simulate(
        "w.npz,blocker", variants="shield(SHIELD=2)", games=10
    ).findings.origin.learnt_for
    assert remark.settings == {"shield": pitstop.variants("shield").settings.value[0]}


def test_plain_master_says_what_it_has_not_learnt():
    assert "trained for" not in pitstop.simulate("master", games=10, edition="english", players=3).answer
    assert "without the variant turbo" in pitstop.simulate("master", games=10, variants="turbo").answer


def test_a_judge_does_not_estimate_what_is_certain():
    for game in range(1, 9):
        race = pitstop.replay("expert", review=True, judge="master", finish_round=True, seed=1, game=game)
        assert "with finish_round=false" in race.answer
        finishers = 0
        for turn, judged in zip(race.findings.turns, race.findings.judgements, strict=True):
            if turn.track == 10:
                finishers += 1
                assert 1 / (finishers + 4 - turn.seat) <= judged.chance <= 1 / finishers
            elif finishers:
                assert judged.chance == 0
        assert finishers


@pytest.mark.parametrize("is_there", [True, False], ids=["over an old file", "for the first time"])
def test_an_experiment_plays_what_an_earlier_one_trained(folder, write, no_charts, is_there):
    if is_there:
        shutil.copy(SHIELD, "w.npz")
    experiments = """
        defaults: {seed: 1, players: 2, games: 1000}
        strategies: {pupil: w.npz}
        experiments:
          learn: {study: train, lessons: 10k, start: none, save: w.npz}
          by file: {study: simulate, strategies: [w.npz, expert]}
          by name: {study: simulate, strategies: [pupil, expert]}
    """
    report = pitstop.report(write("e.yaml", experiments))
    afterwards = pitstop.simulate("w.npz,expert", seed=1, games=1000).entrants.win_rate.tolist()
    assert report["by file"].entrants.win_rate.tolist() == afterwards
    assert report["by name"].entrants.win_rate.tolist() == afterwards


def test_weights_that_only_a_later_experiment_writes_are_missed_before_any_race(write, command):
    experiments = """
        experiments:
          table: {study: simulate, strategies: [w.npz, expert]}
          learn: {study: train, save: w.npz}
    """
    write("experiments.yaml", experiments)
    assert "line 2: Cannot read the weights" in command("report", status=2)


def test_a_stored_run_says_who_had_practised_and_what_was_forbidden(folder):
    pitstop.balance("wilds", values=[8], players=2, by="wins", lessons=5000, games=1000, seed=1, store="kept")
    runs = [pitstop.load(path) for path in folder.glob("kept/*.json.gz")]
    forbidden = [run for run in runs if run.findings.entrants[0].player.forbidden]
    assert {run.entrants.strategy[0] for run in forbidden} == {
        f"{player} without {card}" for player in ("master", "casual") for card in ("WILD", "PITSTOP", "EXIT")
    }
    for run in forbidden:
        assert "Entrant 1 was forbidden to play" in run.answer
        is_master = run.entrants.strategy[0].startswith("master")
        assert ("had first trained for these rules" in run.answer) == is_master
        assert run.findings.origin.command.startswith("pitstop show ")


def test_weights_know_a_card_by_what_it_does_and_not_by_its_spelling(folder):
    def remarks(name, does):
        cards = {name: {"copies": 4, "play": "on_rival", "do": does}}
        return pitstop.simulate("w.npz,blocker", cards=cards, games=10).findings.origin.learnt_for

    flag = {"YELLOW FLAG": {"copies": 4, "play": "on_rival", "do": "skip 1"}}
    pitstop.train(cards=flag, players=2, lessons=10_000, games=1000, seed=1, save="w.npz")
    assert remarks("Yellow Flag", "skip 1") == ()
    assert remarks("YELLOW FLAG", "skip 2")[0].settings == {"yellow_flag.skip": 1}
    assert remarks("YELLOW FLAG", "me: skip 1")[0].edited_variants == ("YELLOW FLAG",)
    [other] = remarks("RED FLAG", "skip 1")
    assert (other.extra_variants, other.unknown_variants) == (("YELLOW FLAG",), ("RED FLAG",))
