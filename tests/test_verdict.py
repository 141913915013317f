"""The rule that turns figures into changes and a verdict, on figures that are made up."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import NINE, TARGETS, Lab, too_many_wilds, wilds_game

from pitstop.lab.verdicts.changes import size_of
from pitstop.lab.verdicts.verdict import rests_on
from reports.findings.groups import Group, Play
from simulator.stats.estimates import Estimate

ONE = [Group(4, Play.STRONG)]
SHORT = {"turns_each": 3.2}


def turns(each, **others):
    return {"turns_each": each, **others}


def change(before, after, lab=None):
    [only] = (
        (lab or Lab(groups=ONE)).compare({"a": ({}, before), "b": ({"wilds": 4}, after)}).evidence.changes
    )
    return only


def shifts(before, after):
    return {effect.metric: effect.shift for effect in change(before, after).effects if effect.shift}


@pytest.mark.parametrize(
    ("before", "after", "shift"),
    [
        (3.6, 4.3, "mends"),
        (3.2, 3.7, "eases"),
        (3.7, 3.2, "worsens"),
        (4.3, 3.6, "breaks"),
        (7, 9, "breaks"),
        (3.2, 3.3, None),  # too little to notice
        (3.93, 4.05, None),  # so is this, though it crosses the bound
        (3.98, 5, None),  # it was on its bound
        (5, 7, None),
        (3, 9, None),  # as far off as it was
    ],
)
def test_coming_nearer_counts_if_players_would_notice(before, after, shift):
    assert shifts(turns(before), turns(after)).get("turns_each") == shift


def test_a_figure_far_from_its_band_must_move_further_to_matter():
    assert shifts({"seat_ratio": 1.37}, {"seat_ratio": 1.3}) == {"seat_ratio": "eases"}
    assert shifts({"seat_ratio": 2.57}, {"seat_ratio": 2.5}) == {}


@pytest.mark.parametrize(
    ("after", "outcome"),
    [
        (turns(5), "better"),
        (turns(2.5), "worse"),
        (turns(5, seat_ratio=1.6), "mixed"),
        (turns(3.25), "same"),
        (turns((3.5, 3.0, 4.0)), "inconclusive"),
        (turns(5, seat_ratio=(1.35, 1.1, 1.6)), "inconclusive"),  # noise is no cost, but may hide one
        (turns(5, seat_ratio=(1.25, 1.22, 1.28)), "better"),
        (turns(5, seat_ratio=(1.1, None, None)), "inconclusive"),  # of players who are still learning
        (turns(5, unfinished_rate=0.2), "stalls"),
    ],
)
def test_a_cell_of_the_map(after, outcome):
    assert change(SHORT, after).outcome == outcome


def test_races_that_finish_are_better_than_races_that_stall_whatever_their_figures():
    mended = change(turns(5, unfinished_rate=0.9), turns(3, seat_ratio=2))
    assert (mended.outcome, mended.costs) == ("better", [])


def test_season_scores_are_not_judged_for_players_who_ignore_them():
    found = Lab().compare({"a": ({}, {"negative_seasons": 0.2}), "b": ({"pit_penalty": 0}, {})})
    outcomes = {(it.group.play, it.outcome) for it in found.evidence.changes}
    assert outcomes == {("casual", "better"), ("season", "better"), ("strong", "same")}


@pytest.mark.parametrize(
    ("after", "reach", "kind"),
    [
        (turns(5), "everybody", "change it"),
        (turns(5) | {2: SHORT}, "most", "change it"),
        (turns(5) | {(2, "casual"): {"seat_ratio": 1.4}}, "most", "change it"),
        (SHORT | {6: turns(5)}, "some", "change it"),
        (turns(5) | {(2, "casual"): turns(2.5)}, "trade-off", "trade-off"),
        (turns(5, seat_ratio=3), "trade-off", "trade-off"),
        (turns(5, seat_ratio=(1.2, 1.1, 1.45)), "on balance", "change it"),
        (SHORT, "same", "needs work"),
        (SHORT | {6: turns(2)}, "worse", "needs work"),
        (turns(5) | {(6, "season"): {"unfinished_rate": 0.1}}, "stalls", "needs work"),
        (turns((3.6, 2.8, 4.4)), "inconclusive", "undecided"),
    ],
)
def test_the_headline_follows_from_the_map(after, reach, kind):
    verdict = Lab().compare({"a": ({}, SHORT), "b": ({"wilds": 4}, after)}).verdict
    assert (verdict.standing("b").reach, verdict.kind) == (reach, kind)


def test_a_trade_off_is_advised_only_if_its_gains_well_outweigh_its_costs():
    def advised(seat_ratio):
        return (
            Lab()
            .compare({"a": ({}, SHORT), "b": ({"wilds": 4}, turns(5, seat_ratio=seat_ratio))})
            .verdict.advised
        )

    assert (advised(1.32), advised(1.42), advised(3)) == ("b", None, None)


@pytest.mark.parametrize(
    ("games", "kind", "advised"),
    [
        ({2: turns(5), 4: turns(4.5), 6: turns(3.4), 8: SHORT, 10: turns(3)}, "too many", "wilds=4"),
        ({2: turns(5), 4: turns(3.5), 6: turns(3.4), 8: SHORT}, "too many", "wilds=2"),
        ({4: turns(2), 8: SHORT, 12: turns(3.9), 16: turns(5)}, "too few", "wilds=12"),
        ({4: turns(6), 8: turns(5), 12: turns(3)}, "about right", None),
        ({4: {"seat_ratio": 2}, 8: {"seat_ratio": 2}}, "not the lever", None),
        ({4: turns(5, unfinished_rate=0.3), 8: SHORT}, "not the lever", None),
        ({4: {"unfinished_rate": 0.3}, 8: {"unfinished_rate": 0.3}}, "needs work", None),
    ],
)
def test_the_advice_is_the_smallest_change_that_gets_most_of_the_gain(games, kind, advised):
    verdict = Lab().sweep("wilds", games).verdict
    assert (verdict.kind, verdict.advised) == (kind, advised)


def test_gains_and_costs_that_are_sure_and_about_even_are_a_trade_off_and_not_inconclusive():
    even = turns(5, seat_ratio=(1.38, 1.33, 1.43))
    verdict = Lab(groups=ONE).sweep("wilds", {4: even, 8: SHORT, 12: turns(2)}).verdict
    assert verdict.standing("wilds=4").helps is None
    assert (verdict.kind, verdict.advised, verdict.as_good) == ("trade-off", None, None)


@pytest.mark.parametrize(("at_risk", "advised"), [(1, "b"), (3, None)])
def test_a_doubtful_cost_to_a_few_groups_does_not_hold_up_a_sure_gain_to_many(at_risk, advised):
    doubtful = {(it.players, it.play): {"seat_ratio": (1.2, 1.0, 9)} for it in NINE[:at_risk]}
    after = turns(3.6) | {6: SHORT} | doubtful
    assert Lab().compare({"a": ({}, SHORT), "b": ({"wilds": 4}, after)}).verdict.advised == advised


@pytest.mark.parametrize(("for_the_rest", "advised"), [((3.2, 3.1, 3.3), "b"), ((3.05, 2.95, 3.15), None)])
def test_a_gain_for_a_few_is_not_advised_if_small_losses_for_the_rest_undo_it(for_the_rest, advised):
    after = turns(for_the_rest) | {6: turns(3.5)}
    verdict = Lab().compare({"a": ({}, SHORT), "b": ({"wilds": 4}, after)}).verdict
    assert (verdict.standing("b").reach, verdict.advised) == ("some", advised)


@pytest.mark.parametrize(
    ("with_two", "trained"),
    [
        (turns(3.6), ["wilds=4", "wilds=2"]),
        (turns(5, seat_ratio=1.4), ["wilds=4", "wilds=2"]),  # no help as it stands, but it gains a little
        (turns(2.5), ["wilds=4"]),
    ],
)
def test_players_train_for_the_value_beyond_the_best_unless_it_surely_gains_nothing(with_two, trained):
    found = Lab().sweep("wilds", {1: turns(3.6), 2: with_two, 4: turns(5), 8: SHORT, 12: turns(3.6)})
    assert rests_on(found.evidence, found.verdict) == trained


def test_taking_a_card_out_is_a_last_resort_and_needs_leave():
    def advised(with_four, listed):
        return Lab().sweep("wilds", {0: turns(5), 4: with_four, 8: SHORT}, listed).verdict.advised

    assert advised(turns(3.5), listed=True) == "wilds=4"
    assert advised(SHORT, listed=True) == "wilds=0"
    assert advised(SHORT, listed=False) is None


def test_a_doubt_between_two_values_that_both_help_leaves_the_verdict_clear():
    verdict = Lab(groups=ONE).sweep("wilds", {4: turns(5), 6: turns((3.75, 3.6, 3.9)), 8: SHORT}).verdict
    assert (verdict.kind, verdict.advised, verdict.as_good) == ("too many", "wilds=6", "wilds=4")
    assert {(it.rule_set, it.metric) for it in verdict.questions} == {("wilds=6", "turns_each")}


def test_a_doubt_that_could_change_nothing_asks_for_no_races():
    verdict = Lab().sweep("wilds", {4: turns(5), 8: SHORT, 12: turns((2, 1.5, 2.5))}).verdict
    assert (verdict.kind, verdict.questions) == ("too many", ())


def test_an_answer_is_inconclusive_if_the_doubt_could_change_the_advice():
    verdict = Lab(groups=ONE).sweep("wilds", {4: turns((3.6, 2.9, 4.3)), 8: SHORT}).verdict
    assert (verdict.kind, verdict.advised) == ("undecided", None)
    assert [(it.rule_set, it.metric, it.doubt) for it in verdict.questions] == [
        ("wilds=4", "turns_each", "too few races")
    ]


@pytest.mark.parametrize("on_its_bound", [(1.25, 1.235, 1.265), (1.254, 1.253, 1.255), (1.246, 1.23, 1.262)])
@pytest.mark.parametrize("wilds", [2, 4, 8, 10])
def test_a_figure_that_sits_on_its_bound_leaves_a_clear_verdict_clear(on_its_bound, wilds):
    games = {n: wilds_game(n) for n in (2, 4, 6, 8, 10)}
    games[wilds][4, "casual"]["seat_ratio"] = on_its_bound
    clear, verdict = too_many_wilds().verdict, Lab().sweep("wilds", games).verdict
    assert (verdict.kind, verdict.advised) == (clear.kind, clear.advised) == ("too many", "wilds=4")
    assert verdict.standing("wilds=4").reach == clear.standing("wilds=4").reach
    assert Lab().check_up({"seat_ratio": on_its_bound}).verdict.kind == "about right"


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        ({}, "about right"),
        ({(6, "season"): SHORT}, "needs work"),
        (turns((4.1, 3.6, 4.6)), "undecided"),
        (turns(None), "undecided"),
        ({"unfinished_rate": 0.5}, "needs work"),
    ],
)
def test_a_check_up(game, kind):
    assert Lab().check_up(game).verdict.kind == kind


FIGURES = st.fixed_dictionaries(
    {
        "turns_each": st.floats(2.5, 9),
        "seat_ratio": st.floats(1, 2.5),
        "never_could_start": st.floats(0.01, 0.3),
    }
)
GAMES = st.fixed_dictionaries({(group.players, group.play): FIGURES for group in NINE})


@settings(max_examples=25)
@given(
    GAMES,
    GAMES,
    st.sets(st.sampled_from([2, 4, 6]), min_size=1),
    st.sets(st.sampled_from(NINE).map(lambda it: it.play), min_size=1),
)
def test_an_answer_for_fewer_groups_never_contradicts_the_full_map(now, other, sizes, plays):
    some = [group for group in NINE if group.players in sizes and group.play in plays]
    whole, part = (Lab(groups=it, luck=1).sweep("wilds", {4: other, 8: now}) for it in (NINE, some))
    cells = whole.evidence.changes_to("wilds=4")
    assert part.evidence.map_of("wilds=4") == [cells[group] for group in some]
    outcomes = {cells[group].outcome for group in some}
    if part.verdict.advised:
        assert any(cells[group].gains for group in some)
    if part.verdict.standing("wilds=4").reach in ("everybody", "most", "some"):
        assert "better" in outcomes and "worse" not in outcomes
    if outcomes == {"better"}:
        assert part.verdict.advised == "wilds=4"


@settings(max_examples=15)
@given(st.floats(0.12, 0.3), st.floats(2.8, 5), st.floats(0.6, 0.95), st.floats(0, 0.3))
def test_moving_the_named_bound_past_the_named_value_changes_the_advice(cannot_start, length, ratio, longer):
    def verdict(targets):
        games = {
            8 - 2 * step: {
                "never_could_start": cannot_start * ratio**step,
                "turns_each": length + longer * step,
            }
            for step in (3, 2, 1, 0, -1)
        }
        return Lab(targets, groups=NINE[:3]).sweep("wilds", games).verdict

    first = verdict(TARGETS)
    if not first.advised:
        return
    hinge = first.hinge
    if hinge.metric is None:
        for dropped in TARGETS:
            assert (
                verdict({name: band for name, band in TARGETS.items() if name != dropped}).advised
                == first.advised
            )
        return
    low, high = TARGETS[hinge.metric]
    looser = (hinge.bound, high) if hinge.side == "low" else (low, hinge.bound)
    assert verdict(TARGETS | {hinge.metric: looser}).advised != first.advised


def test_the_hinge_is_the_target_that_the_advice_owes_most_to():
    games = {4: {"never_could_start": 0.09}, 8: {"never_could_start": 0.16}}
    hinge = Lab().sweep("wilds", games).verdict.hinge
    assert (hinge.owes_most_to, hinge.metric, hinge.side) == (
        "never_could_start",
        "never_could_start",
        "high",
    )
    assert 0.15 <= hinge.bound <= 0.16
    both = {4: games[4] | turns(5), 8: games[8] | SHORT}
    assert Lab().sweep("wilds", both).verdict.hinge.metric is None


def test_other_styles_of_casual_play_are_named_only_where_they_would_change_the_answer():
    def styles(gentler):
        now = {"casual": {"negative_seasons": 0.12}, "gentler": {"negative_seasons": gentler}}
        return Lab().sweep("pit_penalty", {5: {"gentler": {}}, 10: now}).verdict.other_styles

    assert (styles(0.02), styles(0.08)) == (("gentler",), ())


def test_luck_alone_seldom_gives_advice_and_never_hides_a_clear_gain():
    """A setting that does nothing is a control: any advice on it is a false alarm."""
    idle = dict.fromkeys((4, 6, 8, 10, 12), wilds_game(8))
    real = {wilds: wilds_game(wilds) for wilds in (4, 8, 12)}
    false_alarms, found = 0, Counter()
    for seed in range(25):
        lab = Lab(luck=0.7, seed=seed)
        false_alarms += bool(lab.sweep("wilds", idle).verdict.advised)
        found[lab.sweep("wilds", real).verdict.advised] += 1
    assert false_alarms <= 2
    assert found == {"wilds=4": 25}


@pytest.mark.parametrize(
    ("value", "margin", "size"), [(0.3, 0.05, "matters"), (0.05, 0.01, "small"), (0.25, 0.1, "unclear")]
)
def test_significant_is_not_the_same_as_large(value, margin, size):
    assert size_of(Estimate(value, value - margin, value + margin), matters=0.2) == size
