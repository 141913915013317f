"""The verdict rule, on figures made up so that the answer is known."""

import pytest
from pitstop.lab.trials.changes import effect, shifts
from pitstop.lab.verdicts.rule import MeasuredPoint, VerdictRule
from reports.findings.trials import Cause, Check, PlayLevel, Shifts
from reports.studies.balance.findings import Question

from pitstop.options.kinds import Targets
from pitstop.options.targets import DEFAULTS, Target, read_change, targets_after
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS

TURNS, SEATS = Check("turns_each", PlayLevel.STRONG), Check("seat_ratio", PlayLevel.STRONG)
CASUAL_TURNS = Check("turns_each", PlayLevel.CASUAL)
STRONG = {TURNS: Target("turns_each", 4, 8), SEATS: Target("seat_ratio", high=1.25)}
BOTH = STRONG | {CASUAL_TURNS: STRONG[TURNS]}


def value(offset, turns, seats, casual_turns=6, margin=0.01, **more):
    figures = {TURNS: turns, SEATS: seats, CASUAL_TURNS: casual_turns}
    estimates = {check: Estimate(each, each - margin, each + margin) for check, each in figures.items()}
    return MeasuredPoint(str(8 + offset), offset, estimates, **more)


def ruling(now, *others, goals=STRONG):
    return VerdictRule(goals, now, others, ordered=True).ruling(4, BOTH)


def standings(now, *others):
    return VerdictRule(STRONG, now, others, ordered=True).under(4, PlayLevel.STRONG).targets


@pytest.mark.parametrize(
    ("now", "others", "verdict", "best"),
    [
        (value(0, 5, 1.1), [value(-1, 9, 1.1)], "about right", None),
        (value(0, 3, 1.1), [value(-2, 6, 1.1), value(-1, 5, 1.1), value(1, 2, 1.1)], "too many", "7"),
        (value(0, 9, 1.1), [value(-1, 10, 1.1), value(1, 7, 1.1)], "too few", "9"),
        (value(0, 3, 2.0), [value(-1, 5, 1.9)], "too many", "7"),
        (value(0, 3, 1.1), [value(-1, 5, 1.5)], "trade-off", "7"),
        (value(0, 3, 1.5), [value(-1, 5, 1.6), value(1, 2, 1.1)], "trade-off", "7"),
        (value(0, 5, 2.0), [value(-1, 6, 1.6)], "not the lever", None),
        (value(0, 3, 1.1), [value(-1, 5, 1.1, broken=True)], "not the lever", None),
        (value(0, 3.95, 1.1), [value(-1, 4.05, 1.1)], "about right", None),  # sure, but too small to matter
        (value(0, 4, 1.1), [value(-1, 5, 1.1)], "undecided", None),
        (value(0, 3, 1.1), [value(-1, 4.1, 1.1, margin=0.5)], "undecided", None),
        (value(0, 3, 1.1), [], "needs work", None),
        (value(0, 5, 1.1, broken=True), [value(1, 6, 1.1)], "needs work", None),
    ],
)
def test_the_verdict(now, others, verdict, best):
    found = ruling(now, *others)
    assert (found.verdict, found.best and found.best.label) == (verdict, best)


def test_a_doubt_that_could_turn_the_verdict_leaves_it_undecided_between_what_and_why():
    found = ruling(value(0, 3, 1.1), value(-1, 5, 1.25))
    assert (found.verdict, found.between) == ("undecided", ("too many", "trade-off"))
    assert found.questions == (Question("7", SEATS, Cause.FEW_RACES),)
    assert (found.best.mends, found.best.breaks) == ((TURNS,), ())
    disputed = ruling(value(0, 3, 1.1), value(-1, 5, 1.25, causes={SEATS: Cause.PLAYERS_DIFFER}))
    assert [each.cause for each in disputed.questions] == [Cause.PLAYERS_DIFFER]


def test_a_doubt_that_could_turn_nothing_asks_for_no_races():
    found = ruling(value(0, 3, 1.1), value(-1, 5, 1.1), value(-2, 6, 1.25), value(1, 2, 1.25))
    assert (found.verdict, found.best.label, found.questions) == ("too many", "7", ())


def test_a_settled_verdict_may_still_doubt_which_value_to_advise():
    found = ruling(value(0, 3, 1.1), value(-1, 4, 1.1), value(-2, 5, 1.1))
    assert (found.verdict, found.best.label) == ("too many", "6")
    assert found.questions == (Question("7", TURNS, Cause.FEW_RACES),)


def test_what_would_hurt_the_other_table_is_a_trade_off_for_both_and_is_told_to_either():
    now, fewer = value(0, 3, 1.1, casual_turns=7), value(-1, 5, 1.1, casual_turns=9)
    for goals, verdict in ((STRONG, "too many"), (BOTH, "trade-off")):
        found = ruling(now, fewer, goals=goals)
        assert (found.verdict, found.best.mends, found.best.breaks) == (verdict, (TURNS,), (CASUAL_TURNS,))


@pytest.mark.parametrize(
    ("seats", "margin", "worsens"), [(2.2, 0.2, ()), (2.03, 0.01, ()), (2.2, 0.1, (SEATS,))]
)
def test_a_cost_is_more_than_noise_and_large_enough_to_matter(seats, margin, worsens):
    found = ruling(value(0, 3, 2.0, margin=margin), value(-1, 5, seats, margin=margin))
    assert (found.verdict, found.best.worsens) == ("too many", worsens)


def test_shifts_sort_every_sure_change():
    before, after = value(0, 3, 2.0, 7).figures, value(1, 5, 1.5, 9).figures
    assert shifts(BOTH, before, after) == Shifts(mends=(TURNS,), breaks=(CASUAL_TURNS,), eases=(SEATS,))
    assert shifts(BOTH, after, before) == Shifts(mends=(CASUAL_TURNS,), breaks=(TURNS,), worsens=(SEATS,))


def test_taking_a_card_out_is_a_last_resort_and_needs_leave():
    now, none = value(0, 3, 2.0), value(-8, 6, 1.1, drops=True)
    assert ruling(now, value(-4, 5, 1.9), none).best.label == "4"
    assert ruling(now, none).best.label == "0"
    barred = value(-8, 6, 1.1, drops=True, barred=True)
    assert ruling(now, barred).verdict == "not the lever"
    assert {(each.remedy, each.holds_at) for each in standings(now, barred)} == {("dropping a card", ("0",))}


def test_the_worst_miss_comes_first_with_the_values_at_which_it_holds():
    found = standings(value(0, 3.5, 2.0), value(-1, 5, 1.9), value(-2, 6, 1.8))
    assert [(each.metric, list(each.holds_at)) for each in found] == [
        ("seat_ratio", []),
        ("turns_each", ["6", "7"]),
    ]


def test_each_miss_says_what_the_sweep_offers_for_it():
    found = standings(value(0, 3, 2.0), value(-1, 4.1, 1.9, margin=0.3))
    assert {each.metric: each.remedy for each in found} == {"seat_ratio": "none", "turns_each": "maybe"}


@pytest.mark.parametrize(
    ("change", "margin", "size"), [(0.05, 0.001, "small"), (0.5, 0.1, "matters"), (0.5, 0.4, "unclear")]
)
def test_significant_is_not_the_same_as_large(change, margin, size):
    after = Estimate(4 + change, 4 + change - margin, 4 + change + margin)
    assert effect(METRICS["turns_each"], after, Estimate(4, 4, 4)).size == size


@pytest.mark.parametrize(
    ("typed", "band"),
    [
        ("=5%..10%", (0.05, 0.1)),
        (": 5 to 10%", (0.05, 0.1)),
        ("<=0.1", (None, 0.1)),
        ("=at least 5%", (0.05, None)),
    ],
)
def test_targets_as_people_type_them(typed, band):
    assert read_change(f"Never-Started{typed}").target == Target("never_started", *band)


def test_a_figure_that_does_not_exist_is_not_a_close_call():
    assert Target("races_to_tell", high=10).status(None) == "missed"
    assert Target("wild_played", low=0.5).status(None) == "unmeasured"


def test_a_target_can_be_typed_as_it_is_printed():
    assert read_change("skill=1.2x to 1.8x").target == Target("skill", 1.2, 1.8)


def test_targets_can_be_replaced_altogether():
    assert targets_after(Targets().read(["none", "comebacks>=40%"])) == [Target("comebacks", low=0.4)]


@pytest.mark.parametrize(
    ("typed", "gone"),
    [
        (["never_started=..20%"], {"never_could_start"}),
        (["never_started=off"], {"never_could_start"}),
        (["minutes=10..15"], {"turns_each"}),
        (["minutes=10..15", "minutes=off"], set()),
        (["turns_each=4..8", "minutes=10..15", "never_could_start=..5%", "never_started=..20%"], set()),
    ],
)
def test_a_default_gives_way_to_ones_own_target_on_the_same_thing(typed, gone):
    kept = {each.metric for each in targets_after(Targets().read(typed))}
    assert {each.metric for each in DEFAULTS} - kept == gone
