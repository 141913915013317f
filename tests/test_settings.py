import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitstop.options.kinds import Values
from pitstop.options.rule_sets import read_rule_set
from simulator.errors import PitstopError
from simulator.rules import SETTINGS, Rules
from simulator.values import Integer

COUNT = Integer(1, 10**13)


@pytest.mark.parametrize("typed", ["1e6", "1000000", "1_000_000", "1,000,000", "1M", "1000k", " 1E6 ", 1e6])
def test_a_million_as_people_type_it(typed):
    assert COUNT.read(typed) == 1_000_000


@pytest.mark.parametrize("typed", ["1.5", "1,5", "1.000", "0", "-3", "nan", "inf", "1e999", "", "100%", True])
def test_what_is_no_count_is_refused(typed):
    with pytest.raises(PitstopError):
        COUNT.read(typed)


@given(st.sampled_from(list(SETTINGS.values())), st.text())
def test_any_text_is_read_or_refused_by_name(setting, text):
    try:
        value = setting.read(text)
    except PitstopError as error:
        assert setting.name in str(error)
    else:
        assert setting.read(value) == value


def test_one_deck_holds_half_of_each_count_rounded_up():
    cards = Rules.of(players=2, wilds=7).cards_in_play()
    assert (cards["WILD"], cards["START"], cards["8"]) == (4, 5, 4)
    assert sum(Rules.of(players=3).in_play()) == 108


def test_what_follows_from_a_setting_follows_when_it_changes():
    rules = Rules.of(discard_limit=3).changed(edition="english", laps=5)
    assert (rules.combine_plays, rules.discard_limit, rules.win_points) == (True, 3, 6)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"finishes": 0}, "no FINISH"),
        ({"starts": 0}, "no START"),
        ({"lap_copies": 0, "wilds": 7}, "7 WILDs cannot cover 8 laps"),
        ({"players": 6, "decks": 1, "hand_size": 9}, "take 55, and 54"),
        ({"hand_size": 13}, "2 to 12"),
        ({"wildz": 3}, "Did you mean 'wilds'"),
    ],
)
def test_rules_that_make_no_game_are_refused(settings, cause):
    with pytest.raises(PitstopError, match=cause):
        Rules.of(**settings)


def test_values_of_a_sweep():
    assert Values(SETTINGS["wilds"].kind).read("0..8/4, 10") == (0, 4, 8, 10)
    assert Values(SETTINGS["discard_limit"].kind).read("1..2,any") == (1, 2, "any")
    assert Values(SETTINGS["opening_hands"].kind).read("[5,6],[7]") == ((5, 6), (7,))
    assert Values(SETTINGS["opening_hands"].kind).read("5,6; 7") == ((5, 6), (7,))
    assert Values(SETTINGS["opening_hands"].kind).read("5,6,7") == ((5, 6, 7),)


def test_a_rule_set_in_a_few_words_survives_being_written_out():
    fair = read_rule_set("Fair: english, opening_hands=5,6,7 finish-round wilds = 4")
    assert fair.settings == {
        "edition": "english",
        "opening_hands": (5, 6, 7),
        "finish_round": True,
        "wilds": 4,
    }
    assert read_rule_set(str(fair)) == fair
