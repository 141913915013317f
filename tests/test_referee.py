"""The rules of a race, a sentence at a time."""

from collections import Counter

import pytest
from position import Position, up_to
from telling import replay

from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.kernel.referee import IllegalMove
from simulator.rules import Rules, Unplayable

ALL_STARTED = dict.fromkeys([1, 2, 3, 4], "START")


def refused(because):
    return pytest.raises(IllegalMove, match=because)


def first_race(**settings):
    return replay(Batch(*Resolver().line_up(["sprinter"], settings), 1, 1), 0)


# The box and the deal


def test_three_or_more_players_use_the_whole_box():
    printed = {"START": 10, **dict.fromkeys("12345678", 8), "FINISH": 8, "WILD": 8, "PITSTOP": 8, "EXIT": 10}
    assert Rules.of(players=3).cards_in_play() == printed
    assert Rules.of(players=2, decks=2).cards_in_play() == printed


@pytest.mark.parametrize(("in_the_box", "in_play"), [(8, 4), (5, 3), (1, 1), (0, 0)])
def test_two_players_use_half_of_each_count_rounded_up(in_the_box, in_play):
    assert Rules.of(players=2, wilds=in_the_box).cards_in_play()["WILD"] == in_play


@pytest.mark.parametrize(
    "box", [{"finishes": 0}, {"starts": 0}, {"lap_copies": 0, "wilds": 7}, {"lap_copies": 0, "players": 2}]
)
def test_rules_under_which_nobody_can_win_are_refused(box):
    with pytest.raises(Unplayable, match="Nobody can win"):
        Rules.of(**box)


def test_the_box_must_cover_the_deal_and_the_upturned_card():
    four_cards = {"players": 2, "decks": 2, "hand_size": 2, "laps": 1, "starts": 1, "lap_copies": 2}
    four_cards |= {"finishes": 1, "wilds": 0, "pitstops": 0, "exits": 0}
    with pytest.raises(Unplayable, match="Too few cards"):
        Rules.of(**four_cards)
    race = first_race(**four_cards | {"exits": 1})
    dealt = [*race["hands"][0], *race["hands"][1], race["upcard"]]
    assert sorted(dealt) == ["1", "1", "EXIT", "FINISH", "START"]


def test_everybody_is_dealt_seven_cards():
    assert [len(hand) for hand in first_race()["hands"]] == [7, 7, 7, 7]


def test_the_last_number_of_opening_hands_repeats():
    assert [len(hand) for hand in first_race(opening_hands="5,6,8", players=5)["hands"]] == [5, 6, 8, 8, 8]


def test_seat_1_goes_first_and_play_passes_to_the_left():
    assert [turn["seat"] for turn in first_race(players=3, max_turns=5)["turns"]] == [1, 2, 3, 1, 2]


def test_with_free_start_the_first_card_laid_is_a_lap():
    laid = [card for turn in first_race(free_start=True)["turns"] for card in turn["laid"]]
    assert laid[0] in ("1", "WILD")
    assert "START" not in laid


# Drawing


def test_a_draw_from_the_stock_leaves_the_pile_alone():
    table = Position("1", stock="5 5", pile="2 3").draw("stock")
    assert (table.hand, table.stock, table.pile) == ("1 5", "5", "2 3")


def test_a_draw_from_the_pile_takes_its_top_card():
    table = Position("1", stock="5 5", pile="2 3").draw("pile")
    assert (table.hand, table.stock, table.pile) == ("1 3", "5 5", "2")


def test_the_card_just_drawn_may_be_laid():
    assert Position(pile="START").draw("pile").play("START").track(1) == "START"


# Racing


def test_a_track_begins_with_start():
    assert Position("START 1 2").play("START 1 2").track(1) == "START 1 2"
    with refused("in order"):
        Position("START 1 2").play("1 2")


def test_3_wild_5_is_a_run():
    assert Position("3 WILD 5", tracks={1: up_to(2)}).play("3 WILD 5").laps(1) == 5


@pytest.mark.parametrize(
    "cards", ["4", "3 5", "2", "2 3", "3 3", "START", "START 3", "3 FINISH", "WILD 3 6", "3 PITSTOP"]
)
def test_a_run_neither_skips_nor_repeats(cards):
    with refused("in order"):
        Position(cards, tracks={1: up_to(2)}).play(cards)


def test_a_wild_stands_for_any_numbered_lap():
    assert Position("WILD " * 8, tracks={1: "START"}).play("WILD " * 8).laps(1) == 8


@pytest.mark.parametrize("cards", ["WILD", "WILD 1"])
def test_a_wild_is_never_start(cards):
    with refused("only for a numbered lap"):
        Position(cards).play(cards)


@pytest.mark.parametrize(("lap", "cards"), [(8, "WILD"), (7, "8 WILD"), (7, "WILD WILD"), (8, "WILD FINISH")])
def test_a_wild_is_never_finish(lap, cards):
    with refused("only for a numbered lap"):
        Position(cards, tracks={1: up_to(lap)}).play(cards)


def test_a_wild_is_never_a_pitstop():
    with refused("only cards in the hand"):
        Position("WILD", tracks=ALL_STARTED).play(pit=[2])


def test_a_wild_is_never_an_exit():
    with refused("must lay one EXIT PIT"):
        Position("WILD 1", tracks=ALL_STARTED, pitted=[1]).play("WILD 1")


def test_you_may_stop_early():
    table = Position("START 1 2", stock="", pile="").play("START 1")
    assert (table.track(1), table.hand) == ("START 1", "2")


def test_you_may_spend_a_wild_while_holding_the_real_card():
    table = Position("1 WILD", tracks={1: "START"}, stock="", pile="").play("WILD")
    assert (table.laps(1), table.hand) == (1, "1")


@pytest.mark.parametrize("move", [{"lay": "START 1"}, {"discard": "3"}, {"discard": "2 2"}, {"pit": [2, 3]}])
def test_you_play_only_cards_that_you_hold(move):
    with refused("only cards in the hand"):
        Position("START 2 PITSTOP", tracks={2: "START", 3: "START"}).play(**move)


def test_finish_follows_the_last_lap_however_long_the_track():
    assert Position("START 1 2 FINISH", laps=2).play("START 1 2 FINISH").result()[0] == 1
    assert Position("9 10 FINISH", tracks={1: up_to(8)}, laps=10).play("9 10 FINISH").result()[0] == 1
    with refused("in order"):
        Position("FINISH", tracks={1: up_to(8)}, laps=10).play("FINISH")


# The pit


@pytest.mark.parametrize(("lap", "cards"), [(2, "3"), (8, "FINISH"), (2, "EXIT EXIT 3")])
def test_a_pitted_player_lays_one_exit_first(lap, cards):
    with refused("must lay one EXIT PIT"):
        Position(cards, tracks={1: up_to(lap)}, pitted=[1]).play(cards)


@pytest.mark.parametrize(("cards", "lap"), [("EXIT", 2), ("EXIT 3 4", 4)])
def test_exit_is_a_race_action_alone_or_with_a_run(cards, lap):
    table = Position(cards, tracks={1: up_to(2), 2: "START"}, pitted=[1, 2]).play(cards)
    assert (table.pitted, table.laps(1)) == ([2], lap)


def test_only_a_pitted_player_lays_exit():
    with refused("nobody else may lay one"):
        Position("EXIT", tracks=ALL_STARTED, pitted=[2]).play("EXIT")


def test_several_rivals_may_be_pitted_for_a_card_each():
    table = Position("PITSTOP PITSTOP PITSTOP", tracks=ALL_STARTED, stock="", pile="").play(pit=[2, 4])
    assert (table.pitted, table.hand) == ([2, 4], "PITSTOP")


@pytest.mark.parametrize("seat", [1, 2, 3, 5], ids=["yourself", "not started", "pitted", "empty chair"])
def test_a_target_is_a_rival_who_has_started_and_is_not_pitted(seat):
    table = Position("PITSTOP PITSTOP", tracks={1: "START", 3: "START", 4: "START"}, pitted=[3])
    with refused("only a rival who has started"):
        table.play(pit=[4, seat])


def test_you_may_pit_while_pitted():
    assert Position("PITSTOP", tracks=ALL_STARTED, pitted=[1]).play(pit=[3]).pitted == [1, 3]


def test_you_may_pit_before_your_own_start():
    assert Position("PITSTOP", tracks={3: "START"}).play(pit=[3]).pitted == [3]


def test_laid_cards_never_reach_the_piles():
    table = Position("EXIT 1 PITSTOP", tracks=ALL_STARTED, pitted=[1], stock="", pile="7", edition="english")
    table.play("EXIT 1", pit=[2])
    assert (table.hand, table.stock, table.pile) == ("", "", "7")


# One action, or two


@pytest.mark.parametrize("settings", [{}, {"edition": "english", "combine_plays": False}])
def test_the_spanish_sheet_allows_one_action_a_turn(settings):
    with refused("may not share a turn"):
        Position("1 PITSTOP", tracks=ALL_STARTED, **settings).play("1", pit=[2])


@pytest.mark.parametrize("settings", [{"edition": "english"}, {"combine_plays": True}])
def test_the_english_sheet_lets_you_race_and_pit(settings):
    table = Position("1 PITSTOP", tracks=ALL_STARTED, **settings).play("1", pit=[2])
    assert (table.laps(1), table.pitted) == (1, [2])


def test_pits_go_down_before_finish():
    table = Position("FINISH PITSTOP", tracks={1: up_to(8), 2: up_to(7)}, edition="english", players=2)
    assert table.play("FINISH", pit=[2]).result() == (1, [9, -3])


@pytest.mark.parametrize("edition", ["spanish", "english"])
@pytest.mark.parametrize("move", [{"lay": "1"}, {"pit": [2]}])
def test_nobody_discards_after_laying_a_card(edition, move):
    with refused("may not discard"):
        Position("1 5 PITSTOP", tracks=ALL_STARTED, edition=edition).play(**move, discard="5")


# Discarding and passing


def test_discards_land_in_the_order_that_you_choose():
    assert Position("START 2 5 WILD", pile="7").play(discard="5 WILD START 2").pile == "7 5 WILD START 2"


def test_the_spanish_sheet_lets_the_largest_hand_go_at_once():
    table = Position("EXIT " * 13, pile="", hand_size=12).play(discard="EXIT " * 13)
    assert (table.pile.split(), table.hand.split()) == (["EXIT"] * 13, ["8"] * 12)


@pytest.mark.parametrize(("settings", "most"), [({"edition": "english"}, 1), ({"discard_limit": 3}, 3)])
def test_a_discard_stops_at_the_limit(settings, most):
    assert Position("2 2 2 2", pile="", **settings).play(discard="2 " * most).pile.split() == ["2"] * most
    with refused("discard_limit"):
        Position("2 2 2 2", **settings).play(discard="2 " * (most + 1))


@pytest.mark.parametrize("edition", ["spanish", "english"])
def test_nobody_has_to_play_a_playable_card(edition):
    assert Position("FINISH", tracks={1: up_to(8)}, edition=edition).play(discard="FINISH").pile == "7 FINISH"


def test_a_player_who_holds_a_card_must_act():
    with refused("must race, pit or discard"):
        Position("5").play()


def test_a_player_who_holds_none_passes():
    table = Position("", stock="", pile="").draw("stock").play()
    assert table.hand == ""
    assert table.goes_on()


# Refilling, and the empty stock


def test_the_hand_is_refilled_from_the_stock_and_never_the_pile():
    table = Position("START 1 5", stock="6 6 6 6", pile="2 3", hand_size=4).play("START 1")
    assert (table.hand, table.stock, table.pile) == ("5 6 6 6", "6", "2 3")


@pytest.mark.parametrize(("cards", "left"), [("2", "3 4 5"), ("2 3", "4 5"), ("2 3 4", "5 8")])
def test_a_hand_above_hand_size_gets_no_refill_until_it_falls_below(cards, left):
    assert Position("2 3 4 5", hand_size=2).play(discard=cards).hand == left


def test_an_empty_stock_is_remade_from_every_discard_but_the_top_one():
    table = Position("", stock="", pile="2 2 2 WILD").draw("stock")
    assert (table.hand, table.stock, table.pile) == ("2", "2 2", "WILD")


def test_the_new_stock_is_shuffled():
    drawn = Counter(
        Position(stock="", pile="1 2 3 WILD", luck=luck).draw("stock").hand for luck in range(300)
    )
    assert set(drawn) == {"1", "2", "3"}
    assert min(drawn.values()) > 70


def test_the_stock_is_not_remade_until_a_card_must_come_from_it():
    table = Position("", stock="5", pile="2 3 4").draw("stock")
    assert (table.stock, table.pile) == ("", "2 3 4")
    assert (table.draw("pile").stock, table.pile) == ("", "2 3")


def test_a_refill_can_bring_back_your_own_discards():
    table = Position("2 3", stock="5", pile="", hand_size=2).play(discard="2 3")
    assert (table.hand, table.stock, table.pile) == ("2 5", "", "3")


def test_with_no_stock_to_be_had_you_draw_the_top_discard():
    table = Position("1", stock="", pile="WILD").draw("stock")
    assert (table.hand, table.pile) == ("1 WILD", "")


def test_with_no_stock_to_be_had_the_hand_stays_short():
    table = Position("START 5", stock="6", pile="WILD").play("START")
    assert (table.hand, table.pile) == ("5 6", "WILD")


# The flag


def test_finish_wins_at_once_with_no_refill():
    table = Position("8 FINISH", seat=2, tracks={2: up_to(7)}).play("8 FINISH")
    assert table.hand == ""
    assert not table.goes_on()
    assert table.result()[0] == 2


def test_the_others_score_their_last_lap_and_start_is_worth_nothing():
    table = Position("FINISH", tracks={1: up_to(8), 2: "START 1 WILD 3 WILD", 3: "START"})
    assert table.play("FINISH").result() == (1, [9, 4, 0, 0])


@pytest.mark.parametrize(("settings", "points"), [({}, 4), ({"win_points": 25}, 25), ({"win_points": 0}, 0)])
def test_the_winner_scores_one_more_than_the_laps_unless_told_otherwise(settings, points):
    table = Position("FINISH", tracks={1: up_to(3)}, laps=3, **settings)
    assert table.play("FINISH").result() == (1, [points, 0, 0, 0])


@pytest.mark.parametrize(
    ("settings", "points"),
    [
        ({}, -10),
        ({"edition": "english"}, -6),
        ({"pit_keeps_laps": True}, -6),
        ({"edition": "english", "pit_keeps_laps": False}, -10),
        ({"pit_penalty": 0}, 0),
        ({"edition": "english", "pit_penalty": 3}, 1),
    ],
)
def test_pitted_on_lap_4(settings, points):
    table = Position("FINISH", tracks={1: up_to(8), 2: up_to(4)}, pitted=[2], players=2, **settings)
    assert table.play("FINISH").result() == (1, [9, points])


def test_at_max_turns_the_race_is_scored_as_it_stands_with_no_winner():
    table = Position(tracks={1: up_to(8), 2: up_to(4), 3: up_to(2)}, pitted=[3], max_turns=3)
    assert [table.goes_on() for _ in range(3)] == [True, True, False]
    assert table.result() == (None, [8, 4, -10, 0])


def test_finish_on_the_very_last_turn_still_wins():
    assert Position("FINISH", tracks={1: up_to(8)}, max_turns=1).play("FINISH").result()[0] == 1


# finish_round


def just_finished(seat, **settings):
    tracks = dict.fromkeys([1, 2, 3, 4], up_to(8))
    return Position("FINISH", seat=seat, tracks=tracks, finish_round=True, **settings).play("FINISH")


@pytest.mark.parametrize(("seat", "later"), [(1, [2, 3, 4]), (3, [4]), (4, [])])
def test_the_later_seats_of_the_round_still_take_their_turn(seat, later):
    table = just_finished(seat)
    assert [table.seat for _ in range(8) if table.goes_on()] == later


def test_max_turns_cuts_the_last_round_short_and_the_finish_stands():
    table = just_finished(1, max_turns=2)
    assert [table.seat for _ in range(8) if table.goes_on()] == [2]
    assert table.result()[0] == 1


def test_a_finished_player_cannot_be_pitted():
    table = just_finished(2)
    table.goes_on()
    with refused("neither pitted nor finished"):
        table.holding("PITSTOP").play(pit=[2])


def test_a_dead_heat_is_drawn_by_lot_and_the_others_score_their_laps():
    winners = Counter()
    for luck in range(300):
        table = just_finished(2, luck=luck)
        for _ in (3, 4):
            table.goes_on()
            table.holding("FINISH").play("FINISH")
        winner, points = table.result()
        assert points == [9 if seat == winner else 8 for seat in (1, 2, 3, 4)]
        winners[winner] += 1
    assert set(winners) == {2, 3, 4}
    assert min(winners.values()) > 70
