"""`master` learns a designer's cards unaided. `benchmarks/new_cards.py` shows the same at full size."""

import pytest
from test_strategies import assert_blind_to_hidden_cards

import pitstop
from pitstop import FINISH, START
from strategies.variants import BUILT_IN_VARIANTS

TWO = {"players": 2, "seed": 1}


@pitstop.variant
class extras:
    JOKER = pitstop.card(0, play="on_track")
    SPANNER = pitstop.card(0, play="on_rival")
    SIESTA = pitstop.card(0, play="alone")

    def stands_for(self, view, card, due):
        return card == self.JOKER and START < due < FINISH

    def after(self, table, play):
        if play.card == self.SPANNER:  # plainly good: the rival is set back, and it costs no turn
            for _ in range(3):
                table.lose_lap(play.seat)
            table.go_again()
        if play.card == self.SIESTA:  # plainly useless
            table.pit(table.seat)


def trained(variants, **settings):
    """The path of weights that have adapted by self-play."""
    return pitstop.train(variants=variants, lessons=200_000, games=1000, **TWO, **settings).findings.file


def figures(strategy, **settings):
    return pitstop.simulate(strategy, detail=True, games=20_000, **TWO, **settings).findings


@pytest.mark.slow
def test_a_wild_in_all_but_name_gives_wilds_figures(folder):
    jokers = {"variants": extras(JOKER=8), "wilds": 0}
    ours, printed = figures(trained(**jokers), **jokers).metrics, figures(trained(None)).metrics
    assert ours["turns_each"].value == pytest.approx(printed["turns_each"].value, abs=0.1)
    assert ours["joker_played"].value == pytest.approx(printed["wild_played"].value, abs=0.02)


@pytest.mark.slow
def test_a_good_card_gets_played_and_a_useless_one_thrown(folder):
    cards = extras(SPANNER=6, SIESTA=6)
    found = figures(trained(cards), variants=cards).metrics
    assert found["spanner_played"].low > 0.6
    assert found["siesta_played"].high < 0.1


@pytest.mark.slow
def test_it_makes_more_of_new_cards_than_the_default_play_does(folder):
    cards = "turbo,shield,oil_slick"
    with_them, without = (
        pitstop.simulate([player, "expert"], variants=variants, games=30_000, seed=1).entrants.iloc[0]
        for player, variants in ((trained(cards), cards), ("master", None))
    )
    assert with_them.win_rate_low > without.win_rate_high


def test_it_is_blind_to_hidden_cards_under_every_variant():
    assert_blind_to_hidden_cards("master", variants=[*BUILT_IN_VARIANTS], swap=24, players=3)
