"""The players that come knowing other boxes."""

import pytest

import pitstop
from pitstop.lab.training.adapting import lessons_to_adapt
from simulator.rules import EDITIONS, Rules
from strategies.learner import boxes
from strategies.learner.weights import printed_weights


def test_a_value_between_two_that_were_learnt_gets_some_of_both_changes():
    shares = dict(zip(boxes.CHANGES, boxes.shares_of(Rules.of(wilds=1, laps=7)), strict=True))
    assert {change: share for change, share in shares.items() if share} == {
        ("wilds", 0): 0.75,
        ("wilds", 4): 0.25,
        ("laps", 6): 0.5,
    }


def test_the_same_cards_in_play_get_the_same_player():
    assert len({boxes.weights_for(Rules.of(players=2, wilds=it)).digest for it in (3, 4)}) == 1


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("players", range(2, 7))
def test_each_table_has_two_players_that_differ_and_the_printed_box_keeps_its_own(edition, players):
    printed = Rules.of(edition=edition, players=players)
    assert boxes.nearest_weights(printed, False) is printed_weights(printed, False)
    digests = {
        boxes.weights_for(it, n).digest for it in (printed, printed.changed(wilds=0)) for n in range(2)
    }
    assert len(digests) == 4


@pytest.mark.parametrize(
    ("settings", "is_known"),
    [
        ({}, True),
        ({"wilds": 2, "pit_penalty": 3}, True),
        ({"wilds": 4, "starts": 12}, True),
        ({"wilds": 12, "starts": 14}, True),
        ({"wilds": 12, "starts": 15}, False),
        ({"lap_copies": 4, "finishes": 4}, False),
        ({"pitstops": 12}, True),
        ({"pitstops": 12, "wilds": 6}, False),
        ({"edition": "english", "players": 2}, True),
        ({"edition": "english", "starts": 12}, False),
        ({"players": 5, "wilds": 4}, True),
        ({"players": 3, "wilds": 4}, False),
        ({"laps": 7}, False),
        ({"wilds": 30}, False),
        ({"wilds": 0}, False),
        ({"hand_size": 3}, False),
        ({"wilds": 2, "starts": 6, "finishes": 4}, False),
        ({"lap_copies": "10,6,10,6,8"}, False),
        ({"decks": 1}, False),
        ({"opening_hands": "6,7"}, False),
        ({"discard_limit": 3}, False),
    ],
)
def test_which_rules_need_no_adapting(settings, is_known):
    assert boxes.is_known(Rules.of(**settings)) is is_known


@pytest.mark.parametrize(
    ("settings", "lessons"),
    [({"wilds": 0}, 120_000), ({"wilds": 0, "discard_limit": 3}, 500_000), ({"starts": 2}, 500_000)],
)
def test_only_a_lack_of_wilds_is_learnt_briefly(settings, lessons):
    assert lessons_to_adapt([Rules.of(**settings)], titles=False) == lessons


def test_at_another_box_it_beats_the_player_for_the_printed_one(folder):
    (folder / "printed.npz").write_bytes(printed_weights(Rules.of(), False).to_bytes())
    result = pitstop.simulate(["master", *["printed.npz"] * 3], laps=4, games=10_000, seed=1)
    assert result.entrants.win_rate_low[0] > 0.26
    assert [each.label for each in result.findings.origin.learnt_for] == ["printed.npz"]


def test_a_sweep_of_a_count_trains_nobody_and_still_has_two_players(monkeypatch):
    monkeypatch.setattr("strategies.learner.training.Stage.compile", lambda *_: pytest.fail("it trains"))
    found = pitstop.balance("wilds", values=[4], games=1000, seed=1).findings
    first, second = found.trial(4, "4").strong.by_player["turns_each"]
    assert first != second
    assert found.terms.lessons == 0


def test_only_the_rule_sets_that_are_new_to_it_are_practised(folder, monkeypatch):
    monkeypatch.setattr("pitstop.lab.training.adapting._LONG_LESSONS", 2000)
    found = pitstop.balance("wilds", values=[4, 30], games=1000, seed=1, store="store").findings
    assert found.terms.lessons == 2000
    assert len(list(folder.glob("store/*.npz"))) == 2
