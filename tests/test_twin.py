"""The kernel against the twin, move by move, over the whole range of every setting."""

from collections import Counter

import pytest
import twin
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from telling import replay

from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.rules import SETTINGS, Rules, Unplayable

REFERENCE = ["sprinter", "blocker"]
OTHERS = ["random", "planner", "expert", "casual", "bully", "hoarder"]
SEEDS = st.integers(0, 2**32)


def examples(many):
    return settings(
        max_examples=many, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )


def copies(most):
    """Small counts come up often, since it takes a small box to run the piles dry."""
    return st.integers(1, 6) | st.integers(0, most)


BOX = {
    "starts": copies(40),
    "lap_copies": copies(32),
    "finishes": copies(32),
    "wilds": copies(32),
    "pitstops": copies(32),
    "exits": copies(40),
}
RANGES = BOX | {
    "edition": st.sampled_from(["spanish", "english"]),
    "laps": st.integers(1, 10),
    "decks": st.sampled_from(["auto", 1, 2]),
    "hand_size": st.integers(2, 12),
    "combine_plays": st.booleans(),
    "discard_limit": st.just("any") | st.integers(1, 4) | st.integers(1, 99),
    "pit_keeps_laps": st.booleans(),
    "win_points": st.integers(0, 100),
    "pit_penalty": st.integers(0, 100),
    "season_length": st.integers(1, 1000),
    "dealer": st.sampled_from(["draw", "rotate", "winner", "leader"]),
    "max_turns": st.integers(1, 30) | st.integers(100, 300),  # a deadlock is no news after that
    "finish_round": st.booleans(),
    "opening_hands": st.lists(st.integers(2, 12), max_size=6),
    "free_start": st.booleans(),
}
HOUSES = st.one_of(
    st.fixed_dictionaries(RANGES),
    st.fixed_dictionaries(
        BOX | {"max_turns": st.just(300)},
        optional={name: values for name, values in RANGES.items() if name not in (*BOX, "max_turns")},
    ),
    st.fixed_dictionaries({}, optional=RANGES).map(lambda house: {"max_turns": 300} | house),
)


def tables(names):
    return st.lists(st.sampled_from(names), min_size=2, max_size=6)


def follow(told, rules, forbidden=False):
    """Play a replay again on the twin's table. Returns the rare things that happened on the way."""
    luck = twin.Recorded(told)
    race, happened = twin.Race(rules, luck), Counter()
    assert [player.hand for player in race.players] == told["hands"]
    assert race.pile == [told["upcard"]]
    for number, turn in enumerate(told["turns"], 1):
        assert not race.over(), f"turn {number} comes after the flag"
        known = (
            None if rules.variants or forbidden else twin.STRATEGIES.get(told["strategies"][turn["seat"] - 1])
        )
        played = race.take_turn(known or twin.Copycat(turn)) | race.position(race.players[turn["seat"] - 1])
        assert played | {"effects": race.effects} == turn, f"on turn {number}"
        happened.update(effect["operation"] for effect in turn["effects"])
        assert race.every_card() == Counter(rules.cards), f"on turn {number}"
        player = race.players[turn["seat"] - 1]
        happened["nothing to draw"] += turn["drew"] is None
        happened["short hand"] += bool(player.needs) and len(player.hand) < rules.hand_size
        happened["long hand"] += len(player.hand) > rules.hand_size
        happened["pass"] += not (turn["laid"] or turn["pitted"] or turn["discarded"])
        happened["race and pit"] += bool(turn["laid"] and turn["pitted"])
    assert race.over(), "the kernel stopped early"
    assert race.result() == (told["winner"], told["points"])
    happened["reshuffle"] = race.reshuffles
    happened["dead heat"] = len(race.finishers()) > 1
    happened["unfinished"] = told["winner"] is None
    return happened


def follow_races(lineup, house, seed, races):
    run = Batch(*Resolver().line_up(lineup, house), seed, races)
    rules = twin.rules_of(players=len(lineup), **house)
    happened = Counter()
    for number in range(races):
        told = replay(run, number)
        assert told["fault"] is None
        happened += follow(told, rules)
    return happened


def playable(lineup, house):
    return twin.playable(twin.rules_of(players=len(lineup), **house))


def test_every_setting_is_drawn():
    assert {"players", *RANGES} == set(SETTINGS)


@examples(400)
@given(tables(REFERENCE), HOUSES, SEEDS)
def test_sprinter_and_blocker_play_as_the_twin_does(lineup, house, seed):
    assume(playable(lineup, house))
    follow_races(lineup, house, seed, races=3)


@pytest.mark.parametrize("name", OTHERS)
@examples(40)
@given(st.lists(st.sampled_from(REFERENCE + OTHERS), min_size=1, max_size=5), HOUSES, SEEDS)
def test_every_move_of_the_other_built_ins_is_legal(name, rivals, house, seed):
    assume(playable([name, *rivals], house))
    follow_races([name, *rivals], house, seed, races=2)


@examples(200)
@given(st.integers(2, 6), HOUSES, st.lists(st.sampled_from(list(BOX)), max_size=2))
def test_the_same_boxes_make_a_game(players, house, left_out):
    house = house | dict.fromkeys(left_out, 0) | {"players": players}
    rules = twin.rules_of(**house)
    if twin.playable(rules):
        assert Counter(Rules.of(**house).cards_in_play()) == Counter(rules.cards)
    else:
        with pytest.raises(Unplayable):
            Rules.of(**house)


TINY = {"laps": 3, "starts": 4, "lap_copies": 3, "finishes": 1, "wilds": 1, "pitstops": 3, "exits": 2}
HUGE = {"laps": 10, "starts": 40, "exits": 40} | dict.fromkeys(
    ["lap_copies", "finishes", "wilds", "pitstops"], 32
)
CORNERS = {
    "tiny box": (TINY | {"hand_size": 3, "max_turns": 80}, {"reshuffle", "short hand", "nothing to draw"}),
    "tiny hands": (TINY | {"hand_size": 2, "lap_copies": 2, "max_turns": 80}, {"pass", "unfinished"}),
    "one deck": ({"decks": 1, "max_turns": 120}, {"reshuffle", "short hand"}),
    "english": ({"edition": "english", "max_turns": 120}, {"race and pit"}),
    "photo finish": ({"finish_round": True, "laps": 2, "wilds": 20}, {"dead heat"}),
    "cut short": ({"finish_round": True, "laps": 1, "free_start": True, "max_turns": 3}, {"dead heat"}),
    "uneven deal": ({"opening_hands": [2, 12], "hand_size": 4}, {"long hand"}),
    "biggest box": (HUGE | {"hand_size": 12, "edition": "english"}, {"race and pit"}),
}


@pytest.mark.parametrize("lineup", [REFERENCE * 2, OTHERS[:4], OTHERS[2:]], ids="-".join)
@pytest.mark.parametrize("corner", CORNERS)
def test_the_rare_corners_are_reached_and_agree(corner, lineup):
    house, expected = CORNERS[corner]
    assert expected <= set(follow_races(lineup, house, seed=1, races=30))


def test_a_deadlock_runs_to_the_highest_max_turns():
    house = {"exits": 0, "pitstops": 32, "edition": "english", "max_turns": 10_000}
    assert follow_races(["blocker"] * 2, house, seed=1, races=1)["unfinished"]


def test_the_twin_notices_a_card_that_is_not_in_the_stock():
    told = replay(Batch(*Resolver().line_up(REFERENCE, {"wilds": 0}), 1, 1), 0)
    told["turns"][0]["refill"][0] = "WILD"
    with pytest.raises(twin.BrokenRule, match="no WILD in the stock"):
        follow(told, twin.rules_of(players=2, wilds=0))


def test_the_twin_on_its_own_shuffles_runs_races_of_the_reference_length():
    # reference.csv has 12.598 turns with a deviation of 5.47, so this is four standard errors.
    assert twin.play_races(["blocker", "sprinter"], 2000, seed=1) / 2000 == pytest.approx(12.598, abs=0.49)
