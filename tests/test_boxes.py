"""The players that come knowing other boxes."""

import pytest

import pitstop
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
    assert len({boxes.nearest_weights(Rules.of(players=2, wilds=n), False).digest for n in (3, 4)}) == 1


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("titles", [False, True])
def test_the_printed_box_keeps_its_own_player_and_another_box_has_another(edition, players, titles):
    printed = Rules.of(edition=edition, players=players)
    assert boxes.nearest_weights(printed, titles) is printed_weights(printed, titles)
    other = boxes.nearest_weights(printed.changed(wilds=0), titles)
    assert other.digest != printed_weights(printed, titles).digest


def test_at_another_box_it_beats_the_player_for_the_printed_one(folder):
    (folder / "printed.npz").write_bytes(printed_weights(Rules.of(), False).to_bytes())
    result = pitstop.simulate(["master", *["printed.npz"] * 3], laps=4, games=10_000, seed=1)
    assert result.entrants.win_rate_low[0] > 0.26
    assert [each.label for each in result.findings.origin.learnt_for] == ["printed.npz"]
