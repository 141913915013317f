"""A card that can never be played, or never do anything, is named before any race."""

import pytest
from test_variants import QUICK

import pitstop
from pitstop import PitstopError
from pitstop.plugins.idle_cards import idle_cards, refuse_idle_cards
from pitstop.plugins.resolver import Resolver
from simulator.rules import Rules

NO_PITS = {"pitstops": 0}
TWO = {"players": 2}
FREE = {"free_start": True}


def rules_with(lines, others=(), **settings):
    variants = Resolver().variants([f"{{X: {{copies: 4, {lines}}}}}", *others])
    return Rules.of(variants=variants, **settings)


@pytest.mark.parametrize(
    ("lines", "settings", "cause"),
    [
        (
            "play: alone, when: [leading, behind], do: go_again",
            {},
            "'leading' and 'behind' never hold together.",
        ),
        (
            "play: alone, when: [last, started, not_started], do: draw",
            {},
            "'started' and 'not_started' never",
        ),
        ("play: alone, when: [pitted, not_started], do: draw", {}, "never hold together."),
        ("play: on_rival, when: [target_ahead, leading], do: skip", {}, "never hold together."),
        ("play: alone, when: pitted, do: draw", NO_PITS, "nothing sends anybody there"),
        ("play: alone, when: pitted, do: [rivals: pit]", NO_PITS, "nothing sends anybody there"),
        ("play: when_drawn, when: not_started, do: draw", FREE, "never take effect: it needs its player not"),
        ("play: on_track, as: 9", {}, "a track of 8 laps"),
        ("play: on_track, as: START", FREE, "nobody lays under free_start"),
        ("play: on_track, as: START, when: started", {}, "whose run can reach its place"),
        ("play: on_track, as: START, when: pitted", {}, "whose run can reach its place"),
        ("play: on_track, as: 8, when: not_started", {}, "whose run can reach its place"),
        ("play: in_answer, to: PITSTOP, do: cancel", NO_PITS, "it answers only PITSTOP"),
        ("play: in_answer, to: TURBO, do: cancel", {}, "it answers only TURBO"),
        ("play: in_answer, to: X, do: cancel", {}, "it answers only X"),
        ("play: in_answer, to: PITSTOP, when: pitted, do: cancel", {}, "on whom a PITSTOP is played"),
        ("play: in_answer, to: PITSTOP, when: not_started, do: cancel", {}, "on whom a PITSTOP is played"),
        ("play: in_answer, to: PITSTOP, do: pit", {}, "its steps change nothing"),
        ("play: kept, when: [leading, pitted], do: score 3", {}, "once somebody has won"),
        ("play: kept, do: [go_again, draw 2, rivals: skip 1]", {}, "change nobody's points"),
        ("play: kept, do: [leader: lose_laps 2]", {}, "change nobody's points"),
        ("play: kept, when: leading, do: pit", {}, "change nobody's points"),
        ("play: kept, do: free", {"pit_penalty": 0, "pit_keeps_laps": True}, "change nobody's points"),
        ("play: alone", {}, "it has no steps"),
        ("play: alone, do: score 0", {}, "its steps change nothing"),
        ("play: alone, do: [reverse, reverse]", {}, "its steps change nothing"),
        ("play: on_rival, do: [swap_hands, swap_hands]", {}, "its steps change nothing"),
        ("play: with_run, do: reverse", TWO, "for two players"),
        ("play: with_run, do: free", {}, "a run has already taken its player out"),
        ("play: alone, do: [all: free]", NO_PITS, "nothing sends anybody there"),
        ("play: alone, when: not_started, do: lose_laps", {}, "its steps change nothing"),
        ("play: alone, when: [leading, not_started], do: [rivals: pit]", {}, "its steps change nothing"),
    ],
)
def test_the_cause_is_named(lines, settings, cause):
    assert cause in idle_cards(rules_with(lines, **settings))["X"].message


@pytest.mark.parametrize(
    ("lines", "others", "settings"),
    [
        ("play: none", [], {}),
        ("play: alone, when: [leading, last], do: draw", [], {}),
        ("play: alone, when: pitted, do: free", ["red_flag"], NO_PITS),
        ("play: alone, when: pitted, do: free", ["{Y: {copies: 1, play: when_drawn, do: pit}}"], NO_PITS),
        ("play: on_track, as: 9", [], {"laps": 9}),
        ("play: on_track, as: [1, 9]", [], {}),
        ("play: on_track, as: 7, when: not_started", [], {}),
        ("play: on_track, as: 8, when: not_started", ["last_draws_two"], {}),
        ("play: in_answer, to: TURBO, do: cancel", ["turbo"], {}),
        ("play: alone", ["{Y: {copies: 1, play: in_answer, to: X, do: draw}}"], {}),
        ("play: with_run, do: [reverse, draw 2]", [], TWO),
        ("play: with_run, when: not_started, do: lose_laps", [], {}),
        ("play: kept, do: free", [], {}),
        ("play: kept, do: draw", ["{Y: {copies: 1, play: when_drawn, do: score 1}}"], {}),
        ("play: alone, when: [leading, behind], do: draw", [], {"x": 0}),
    ],
)
def test_a_card_with_any_use_is_let_through(lines, others, settings):
    assert idle_cards(rules_with(lines, others, **settings)) == {}


def test_an_answer_to_an_idle_card_is_idle():
    answer = "{Y: {copies: 1, play: in_answer, to: X, do: cancel}}"
    assert set(idle_cards(rules_with("play: alone, when: [leading, behind], do: draw", [answer]))) == {
        "X",
        "Y",
    }


@pitstop.variant
class no_place:
    SPARE = pitstop.card(4, play="on_track")


@pytest.mark.parametrize(
    ("variant", "settings", "cause"),
    [
        ("shield", NO_PITS, "SHIELD can never do anything"),
        ("slipstream(rivals=4)", {"players": 4}, "SLIPSTREAM can never be played"),
        (no_place, {}, "Add a stands_for hook"),
    ],
)
def test_cards_in_python_are_named_too(variant, settings, cause):
    with pytest.raises(PitstopError, match=cause):
        pitstop.kit(variants=variant, **settings)


ODD = """
cards:
  COMEBACK: {copies: 4, play: alone, when: [leading, behind], do: go_again}
  LAST LAP: {copies: 4, play: on_track, as: 8}
"""


@pytest.mark.parametrize(
    "study",
    [
        "simulate",
        "replay --seed 1",
        "rate",
        "tournament",
        "train",
        "tune",
        "review blocker",
        "play",
        "kit",
        "balance",
        "compare printed english",
        "suggest",
    ],
)
def test_a_study_refuses_it(study, command, write):
    write("odd.yaml", ODD)
    assert "COMEBACK can never be played" in command(f"{study} --variant odd.yaml", status=2)


def test_its_file_still_opens_and_the_other_cards_play(command, write):
    write("odd.yaml", ODD)
    assert "COMEBACK" in command("variants odd.yaml")
    assert (
        command("simulate --strategies blocker --games 10 --variant 'odd.yaml:LAST LAP' --json")["games"]
        == 10
    )


def test_a_card_is_a_mistake_only_if_it_is_idle_in_every_rule_set():
    seven, eight = (rules_with("play: on_track, as: 8", laps=laps) for laps in (7, 8))
    refuse_idle_cards([seven, eight, Rules.of()])
    with pytest.raises(PitstopError, match="X can never be played"):
        refuse_idle_cards([Rules.of(), seven, seven.changed(x=0)])


def test_a_study_may_change_the_rules_so_that_a_card_is_idle(write):
    card = f"{write('odd.yaml', ODD)}:LAST LAP"
    sweep = pitstop.balance("laps", values=[7, 8], variants=card, **QUICK)
    assert set(sweep.metrics.laps) == {7, 8}
    assert pitstop.suggest(variants=card, allow="laps", **QUICK).answer
