"""What the other studies do about a new card: blanks in its place, play for the title, and challengers."""

import pytest
from test_rate import BY_RULES_OF_THUMB, CARDS, licence, said

import pitstop

BRIEF = {"lessons": 1000, "games": 2000, "targets": ["none", "turns_each=4..8"], "seed": 1}
# No heuristic player pits itself, so all that this card does is to thin the deck.
IDLE = {"IDLE": {"copies": 32, "play": "alone", "do": "pit"}}


def against_printed(cards, **options):
    return pitstop.compare({"printed": {}, "new": {"cards": cards}}, **options)


def test_what_blanks_would_do_is_not_to_a_cards_credit():
    result = against_printed(IDLE, games=10_000, **BY_RULES_OF_THUMB)
    turns = result.blanks.query("metric_id == 'turns_each' and play == 'strong'").iloc[0]
    printed = result.findings.rule_sets[0].trial.strong.metrics["turns_each"]
    assert turns.value_low > printed.high + 0.5
    assert "With 32 blanks in the place of IDLE" in said(result)
    assert "blanks would make" in said(result)


def test_what_blanks_would_not_do_is():
    result = against_printed({"JOKER": CARDS["JOKER"]}, games=10_000, **BY_RULES_OF_THUMB)
    assert (result.blanks.query("metric_id == 'turns_each'").effect_high < 0).all()
    assert "With JOKER and not blanks" in result.answer


def test_a_sweep_of_a_new_card_speaks_of_blanks():
    result = pitstop.balance("idle", values=[0, 32], cards=IDLE, games=2000, **BY_RULES_OF_THUMB)
    assert "blanks in the place of IDLE" in said(result)


def test_a_card_that_changes_points_is_also_played_for_the_title():
    printed, new = against_printed({"TROPHY": CARDS["TROPHY"]}, **BRIEF).findings.rule_sets
    assert printed.trial.for_titles.player.parameters["titles"]
    assert new.trial.for_titles.learning.by == "titles"


@pytest.mark.parametrize(
    "study",
    [
        lambda: pitstop.compare({"printed": {}, "new": {"variants": licence}}, **BRIEF),
        lambda: pitstop.balance(variants=licence, **BRIEF),
        lambda: pitstop.train(variants=licence, lessons=1000, games=2000, seed=1),
    ],
    ids=["compare", "balance", "train"],
)
def test_an_answer_opens_by_saying_what_was_not_learnt(study, folder):
    assert study().answer.startswith("Unsettled: the strong players have not learnt licence.")
