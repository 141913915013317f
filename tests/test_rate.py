"""`rate`, on cards whose worth is known. benchmarks/ratings.py has the same at full size, on many seeds."""

import functools
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pitstop
from pitstop import FINISH
from pitstop.lab.rating import verdict
from reports.findings.groups import Group, Play
from reports.studies.rate.findings import CardVerdict, Ground
from simulator.stats.estimates import Estimate

CARDS = {
    "BLANK": {"copies": 8},
    "JOKER": {"copies": 4, "play": "on_track", "as": "laps"},
    "CUP": {"copies": 1, "play": "alone", "do": ["rivals: skip 9", "go_again", "go_again"]},
    "PUNCTURE": {"copies": 2, "play": "when_drawn", "do": "pit"},
    "PEBBLE": {"copies": 2, "play": "when_drawn", "do": "all: score 1"},
    "RADIO": {"copies": 4, "play": "in_answer", "to": "PITSTOP", "do": "cancel"},
    "INSURANCE": {"copies": 4, "play": "kept", "do": "free"},
    "TROPHY": {"copies": 2, "play": "kept", "do": "score 3"},
    "SIESTA": {"copies": 2, "play": "alone", "do": "me: skip 1"},
}
BY_RULES_OF_THUMB = {"strong": "blocker", "casual": "sprinter", "retune": False, "players": 4, "seed": 1}
SMALL = {"games": 2000, "most_games": 8000}
BY_LEARNERS = {
    "lessons": 100_000,
    "games": 6000,
    "targets": ["none", "turns_each=4..8"],
    "players": 4,
    "seed": 1,
}


@pitstop.variant
class licence:
    """Once anybody has laid a HELMET and a PERMIT, only those who have may finish."""

    HELMET = pitstop.card(6, play="alone")
    PERMIT = pitstop.card(6, play="alone")

    def is_licensed(self, view, seat):
        return view.in_front(seat, self.HELMET) * view.in_front(seat, self.PERMIT) > 0

    def allows(self, view, play):
        licensed = 0
        for seat in range(1, view.rules.players + 1):
            licensed += self.is_licensed(view, seat)
        return play.count(FINISH) == 0 or licensed == 0 or self.is_licensed(view, view.seat)


@functools.cache
def learnt(card):
    return pitstop.rate(cards={card: CARDS[card]}, **BY_LEARNERS)


def quickly(*cards, **options):
    return pitstop.rate(cards={card: CARDS[card] for card in cards} or None, **BY_RULES_OF_THUMB | options)


def said(result):
    return " ".join(str(result).split())


def test_a_blank_is_a_dud():
    blank = learnt("BLANK").findings.card("BLANK")
    assert (blank.verdict, blank.ground, blank.use) == ("dud", "wins and points", None)
    assert blank.worth.low <= 0 <= blank.worth.high < 0.01


def test_a_renamed_wild_is_worth_what_a_wild_is():
    found = learnt("JOKER").findings
    joker, wild = found.card("JOKER"), found.card("WILD")
    assert joker.worth.low < wild.worth.value < joker.worth.high
    assert joker.use.value == pytest.approx(wild.use.value, abs=0.05)
    assert joker.verdict == wild.verdict == "fair"


def test_a_card_that_all_but_wins_on_the_spot_is_too_strong():
    result = learnt("CUP")
    cup = result.findings.card("CUP")
    assert (cup.verdict, cup.ground) == ("too strong", "decides the race")
    assert "CUP is too strong at tables of four." in said(result)
    assert "Try a lower number than “skip 9”" in said(result)


def test_a_card_that_strikes_its_holder_is_harmful():
    assert learnt("PUNCTURE").findings.card("PUNCTURE").verdict == "harmful"


def test_a_card_that_is_drawn_and_replaced_gets_no_credit_for_that():
    assert quickly("PEBBLE", games=20_000).findings.card("PEBBLE").verdict == "dud"


def test_a_card_that_only_scores_is_judged_by_players_who_play_for_the_title():
    found = learnt("TROPHY").findings
    trophy = found.card("TROPHY")
    assert found.evidence.sample("present", Group(4, Play.SEASON)).player.parameters["titles"]
    assert trophy.worth.value < 0.01 < found.thresholds.least_points < trophy.lead.low
    assert trophy.ground.is_in_points
    assert "dud" not in (trophy.verdict, *trophy.possible)


def test_a_card_for_the_end_of_a_race_is_judged_by_drawing_it_later():
    finish = quickly(strong="expert", games=40_000).findings.card("FINISH")
    assert finish.worth.high < finish.worth_later.low
    assert (finish.verdict, finish.ground) == ("fair", "wins when drawn later")


def test_the_holder_of_an_average_card_wins_a_fair_share():
    # A card that is dealt on purpose leaves its twin in the stock, which matters least in a large box.
    large_box = {"starts": 30, "lap_copies": 24, "finishes": 24, "wilds": 24, "pitstops": 24, "exits": 30}
    cards = quickly(games=40_000, **large_box).cards
    assert (cards.win_rate * cards.copies).sum() / cards.copies.sum() == pytest.approx(0.25, abs=0.005)


def test_players_who_never_practised_a_card_cannot_call_it_a_dud():
    result = quickly("SIESTA", games=40_000)
    siesta = result.findings.card("SIESTA")
    assert (siesta.verdict, siesta.ground) == ("unsettled", "not practised")
    assert "may miss its use" in said(result)


def test_an_answer_counts_as_a_use():
    result = quickly("RADIO", games=1000)
    assert result.findings.card("RADIO").use.value == 1
    assert "never had a chance" not in result.to_text(full=True)


def test_heuristics_do_not_make_a_kept_card_harmful_by_hoarding_it():
    assert quickly("INSURANCE", strong="expert").findings.card("INSURANCE").verdict == "dud"


def test_no_card_is_rated_where_races_stall():
    result = quickly(games=1000, max_turns=8)
    assert set(zip(result.cards.verdict, result.cards.ground, strict=True)) == {("unsettled", "races stall")}


def test_a_card_with_no_copies_is_said_to_be_left_out():
    assert "No copy of JOKER is in play" in said(quickly("JOKER", joker=0, games=1000))


def test_a_combination_that_was_not_learnt_is_unsettled_and_never_a_dud():
    result = pitstop.rate(variants=licence, **BY_LEARNERS | {"lessons": 1000, "games": 2000})
    assert set(result.cards.verdict) == {"unsettled"}
    assert result.cards.worth_low.isna().all()
    assert "have not finished training for these rules" in said(result)
    assert "a player who collects HELMET and PERMIT before using any still wins" in said(result)


@pytest.mark.slow
def test_a_combination_is_learnt_and_its_cards_pay_only_together():
    result = pitstop.rate(variants=licence, players=4, seed=1)
    assert result.cards.query("new").verdict.tolist() == ["fair", "fair"]
    assert "HELMET and PERMIT pay only together" in said(result)


def test_json_and_the_table_hold_the_same_and_a_stored_rating_opens(command, write, folder):
    write("cards.yaml", "cards:\n  JOKER: {copies: 4, play: on_track, as: laps}\n")
    line = "rate --variant cards.yaml --strong blocker --players 4 --games 2000 --seed 1 --store kept"
    stored = command(f"{line} --json --plot worth.png")
    write("rating.json", json.dumps(stored))
    table = pitstop.load("rating.json").cards
    assert table.card.tolist() == ["START", "lap", "FINISH", "WILD", "PITSTOP", "EXIT", "JOKER"]
    assert [(it["card"], it["verdict"], it["worth"]["value"]) for it in stored["cards"]] == list(
        zip(table.card, table.verdict, table.worth, strict=True)
    )
    assert (folder / "worth.png").read_bytes().startswith(b"\x89PNG")
    assert command(f"{line} --threads 1 --json")["cards"] == stored["cards"]


def test_a_damaged_file_in_the_store_is_played_again(folder):
    first = quickly(games=1000, store="kept")
    next(folder.glob("kept/*.npy")).write_bytes(b"\x93NUMPY")
    with pytest.warns(UserWarning, match="is damaged"):
        assert quickly(games=1000, store="kept").findings.cards == first.findings.cards


def test_it_is_a_study_in_an_experiments_file(write, no_charts):
    file = write(
        "experiments.yaml",
        """
        experiments:
          joker:
            study: rate
            cards: {JOKER: {copies: 4, play: on_track, as: laps}}
            strong: blocker
            retune: no
            players: 4
            games: 1k
        """,
    )
    assert set(pitstop.report(file)["joker"].effects.card) == {"JOKER"}


@functools.cache
def at_three_sizes(*cards):
    options = {name: value for name, value in BY_RULES_OF_THUMB.items() if name != "players"}
    return pitstop.rate(cards={card: CARDS[card] for card in cards} or None, **SMALL | options)


def test_each_card_has_a_verdict_at_each_size_and_one_for_the_box():
    result = at_three_sizes("JOKER")
    assert result.sizes.query("card == 'JOKER'").players.tolist() == [4, 2, 6]
    assert result.cards.card.is_unique
    assert result.findings.card("JOKER").holds_for == (2, 4, 6)
    assert "JOKER is fair at tables of two, four and six." in said(result)
    groups = set(zip(result.effects.players, result.effects.play, strict=True))
    assert groups == {(2, "casual"), (4, "casual"), (6, "casual"), (4, "strong")}


def test_one_size_alone_gets_the_figures_that_it_gets_among_three():
    assert quickly("JOKER", **SMALL).findings.by_size == at_three_sizes("JOKER").findings.by_size[:1]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("cards", [(), ("JOKER",), ("CUP",), tuple(CARDS)[:6]], ids=len)
def test_the_short_answer_fits_a_screen(cards, language, write):
    lines = str(pitstop.load(write("rating.json", at_three_sizes(*cards).to_json()), language)).splitlines()
    assert len(lines) <= 30
    assert max(map(len, lines)) <= 80


def test_a_card_that_one_cannot_do_without_is_no_dud():
    found = pitstop.rate(
        players=2, seed=1, games=5000, most_games=20_000, audience="strong", retune=False
    ).findings
    card = found.card("PITSTOP")
    assert card.worth.value < 0.02
    assert (card.verdict, card.ground) == ("fair", "titles lost by never playing it")
    metric = found.evidence.figure("present", Group(2, Play.SEASON), "pitstop_title_worth")
    assert card.titles_lost == metric.estimate


def test_strong_players_hold_the_cards_even_for_a_casual_audience():
    result = quickly("JOKER", games=2000, audience="casual")
    assert result.findings.cards == quickly("JOKER", games=2000).findings.cards
    assert set(result.effects.play) == {"casual"}


@pytest.mark.parametrize(
    ("at_4_2_6", "expected"),
    [
        (["dud", "dud", "dud"], ("dud", (2, 4, 6))),
        (["dud", "fair", "dud"], ("fair", (2,))),
        (["fair", "too strong", "fair"], ("too strong", (2,))),
        (["dud", "harmful", "harmful"], ("harmful", (2, 6))),
        (["dud/fair", "dud", "fair"], ("fair", (6,))),
        (["dud", "dud/fair", "dud"], ("unsettled", (2,))),
        (["fair", "fair/too strong", "fair"], ("unsettled", (2,))),
        (["fair", "fair", ""], ("unsettled", (6,))),
    ],
)
def test_the_box_gets_the_highest_verdict_if_no_doubt_could_change_it(at_4_2_6, expected):
    def with_verdict(size, text):
        open_to = tuple(CardVerdict(word) for word in text.split("/") if word)
        ruling = {"verdict": open_to[0], "possible": ()} if len(open_to) == 1 else {}
        ruling = ruling or {"verdict": CardVerdict.UNSETTLED, "possible": open_to}
        return replace(size, cards=(replace(size.card("WILD"), **ruling),))

    by_size = at_three_sizes().findings.by_size
    [card] = verdict.for_the_box(list(map(with_verdict, by_size, at_4_2_6)))
    assert (card.verdict, card.holds_for) == expected
    assert card.worth == by_size[0].card("WILD").worth


def between(low, high):
    return Estimate((low + high) / 2, low, high)


def judged(wins, points=(0, 0), win_rate=(0.3, 0.3), titles_lost=(0, 0)):
    return verdict.verdict_on(
        {
            Ground.DECIDES: verdict.by_win_rate(between(*win_rate), 0.75),
            Ground.WINS: verdict.by_worth(between(*wins), 0.01, between(0.1, 0.1)),
            Ground.POINTS: verdict.by_worth(between(*points), 0.2, between(1, 1)),
            Ground.TITLES_LOST: verdict.by_loss(between(*titles_lost), 0.05),
        }
    )[:2]


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ([(-0.005, 0.005)], ("dud", "wins and points")),
        ([(0.005, 0.02)], ("unsettled", "wins")),
        ([(0.02, 0.14)], ("fair", "wins")),
        ([(0.14, 0.16)], ("unsettled", "wins")),
        ([(0.16, 0.2)], ("too strong", "wins")),
        ([(-0.05, -0.02)], ("harmful", "wins")),
        ([(-0.05, -0.02), (0.5, 0.7)], ("fair", "points")),
        ([(0.02, 0.05), (-0.1, 0.3)], ("fair", "wins")),
        ([(0, 0), (0.1, 0.3)], ("unsettled", "points")),
        ([(0.1, 0.12), (0, 0), (0.8, 0.9)], ("too strong", "decides the race")),
        ([(0, 0), (0, 0), (0.3, 0.3), (0.07, 0.2)], ("fair", "titles lost by never playing it")),
        ([(0, 0), (0, 0), (0.3, 0.3), (0.02, 0.2)], ("unsettled", "titles lost by never playing it")),
        ([(0, 0), (0, 0), (0.3, 0.3), (-0.2, -0.1)], ("dud", "wins and points")),
    ],
)
def test_the_rule(figures, expected):
    assert judged(*figures) == expected


@given(
    st.lists(st.floats(-0.3, 0.3), min_size=3, max_size=3), st.lists(st.floats(-3, 3), min_size=3, max_size=3)
)
def test_a_decided_verdict_holds_wherever_in_its_intervals_the_truth_is(wins, points):
    (low, truth, high), (fewest, true_points, most) = sorted(wins), sorted(points)
    exact = judged((truth, truth), (true_points, true_points))[0]
    assert exact != CardVerdict.UNSETTLED
    assert judged((low, high), (fewest, most))[0] in (exact, CardVerdict.UNSETTLED)
