"""What the other studies do about a new card: blanks in its place, play for the title, and challengers."""

import pytest
from test_rate import BY_RULES_OF_THUMB, CARDS, licence, said

import pitstop

BRIEF = {"players": 4, "lessons": 1000, "games": 2000, "targets": ["none", "turns_each=4..8"], "seed": 1}
# No heuristic player pits itself, so all that this card does is to thin the deck.
IDLE = {"IDLE": {"copies": 32, "play": "alone", "do": "pit"}}


def against_printed(cards, **options):
    return pitstop.compare({"printed": {}, "new": {"cards": cards}}, **options)


def test_what_blanks_would_do_is_not_to_a_cards_credit():
    result = against_printed(IDLE, games=10_000, **BY_RULES_OF_THUMB)
    strong_turns = "metric_id == 'turns_each' and play == 'strong'"
    [with_the_card] = result.blanks.query(strong_turns).itertuples()
    [printed] = result.metrics.query(f"{strong_turns} and rule_set == 'printed'").itertuples()
    assert with_the_card.value_low > printed.value_high + 0.5
    assert with_the_card.with_blanks_low > printed.value_high + 0.5
    assert "Blank cards in place of IDLE would do about as much to" in result.answer


def test_what_blanks_would_not_do_is():
    result = against_printed({"JOKER": CARDS["JOKER"]}, games=10_000, **BY_RULES_OF_THUMB)
    assert (result.blanks.query("metric_id == 'turns_each'").effect_high < 0).all()
    assert "It is JOKER itself, and not the larger deck" in said(result)


def test_a_sweep_of_a_new_card_speaks_of_blanks():
    result = pitstop.balance("idle", values=[0, 32], cards=IDLE, games=2000, **BY_RULES_OF_THUMB)
    assert "as many blank cards" in said(result)


def test_a_card_that_changes_points_is_also_played_for_the_title():
    samples = against_printed({"TROPHY": CARDS["TROPHY"]}, **BRIEF).findings.evidence.samples
    season = {sample.rule_set: sample for sample in samples if sample.play == "season"}
    assert season["printed"].player.parameters["titles"]
    assert season["new"].learning.by == "titles"


@pytest.mark.parametrize(
    "study",
    [
        lambda: pitstop.compare({"printed": {}, "new": {"variants": licence}}, by="wins", **BRIEF),
        lambda: pitstop.balance(variants=licence, by="wins", **BRIEF),
    ],
    ids=["compare", "balance"],
)
def test_a_study_says_first_what_was_not_learnt_and_holds_those_players_to_no_target(study):
    result = study()
    text = " ".join(result.to_text().split())
    assert text.index("have not finished training for these rules") < text.index(result.to_dict()["headline"])
    evidence = result.findings.evidence
    [rule_set] = {rule_set.blanks_in for rule_set in evidence.rule_sets} - {None}
    [turns] = result.scorecard.query(f"play == 'strong' and rule_set == {rule_set!r}").itertuples()
    assert (turns.status, turns.doubt) == ("unclear", "not learnt")


def test_a_training_opens_by_saying_what_was_not_learnt(folder):
    answer = pitstop.train(variants=licence, lessons=1000, games=2000, seed=1).answer
    assert answer.startswith(
        "This is inconclusive, because the strong players have not finished training for licence."
    )
