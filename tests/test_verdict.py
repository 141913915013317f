"""The verdict rule, on figures made up so that the answer is known."""

import pytest

from pitstop.options.kinds import Targets
from pitstop.options.targets import Target, read_change, targets_after
from pitstop.studies.common.trial import effect
from pitstop.studies.common.verdict import Candidate, judge
from reports.findings.trials import Play
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS

TARGETS = [Target("turns_each", 4, 8), Target("seat_ratio", high=1.25)]


def value(offset, turns, seats, margin=0.01, broken=False):
    figures = {"turns_each": turns, "seat_ratio": seats}
    estimates = {name: Estimate(each, each - margin, each + margin) for name, each in figures.items()}
    return Candidate(str(8 + offset), offset, estimates, broken)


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
    found = judge(TARGETS, now, others, True, 4, Play.STRONG)
    assert (found.verdict, found.best and found.best.label) == (verdict, best)


def test_the_worst_miss_comes_first_with_the_values_at_which_it_holds():
    found = judge(TARGETS, value(0, 3.5, 2.0), [value(-1, 5, 1.9), value(-2, 6, 1.8)], True, 4, Play.STRONG)
    assert [(each.metric, list(each.holds_at)) for each in found.targets] == [
        ("seat_ratio", []),
        ("turns_each", ["6", "7"]),
    ]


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


def test_each_miss_says_what_the_sweep_offers_for_it():
    found = judge(TARGETS, value(0, 3, 2.0), [value(-1, 4.1, 1.9, margin=0.3)], True, 4, Play.STRONG)
    assert {each.metric: each.remedy for each in found.targets} == {
        "seat_ratio": "none",
        "turns_each": "maybe",
    }


def test_a_figure_that_does_not_exist_is_not_a_close_call():
    assert Target("races_to_tell", high=10).status(None) == "missed"
    assert Target("wild_played", low=0.5).status(None) == "unmeasured"


def test_a_target_can_be_typed_as_it_is_printed():
    assert read_change("skill=1.2x to 1.8x").target == Target("skill", 1.2, 1.8)


def test_targets_can_be_replaced_altogether():
    assert targets_after(Targets().read(["none", "comebacks>=40%"])) == [Target("comebacks", low=0.4)]
