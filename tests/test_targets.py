"""Targets, as users type them."""

import pytest

from pitstop.options.kinds import Targets
from pitstop.options.targets import DEFAULTS, targets_after
from reports.findings.targets import Target


def own_target(typed):
    [target] = targets_after(Targets().read(["none", typed]))
    return target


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
    assert own_target(f"Never-Started{typed}") == Target("never_started", *band, 0.01)


def test_a_figure_that_does_not_exist_is_not_a_close_call():
    assert Target("races_to_tell", None, 10, 1).status(None) == "missed"
    assert Target("wild_played", 0.5, None, 0.05).status(None) == "unmeasured"


def test_a_target_can_be_typed_as_it_is_printed():
    assert own_target("skill=1.2x to 1.8x") == Target("skill", 1.2, 1.8, 0.05)


def test_targets_can_be_replaced_altogether():
    assert targets_after(Targets().read(["none", "comebacks>=40%"])) == [Target("comebacks", 0.4, None, 0.02)]


@pytest.mark.parametrize(
    ("typed", "gone"),
    [
        (["never_started=..20%"], {"never_could_start"}),
        (["never_started=off"], set()),
        (["never_started=..20%", "never_started=off"], set()),
        (["minutes=10..15"], {"turns_each"}),
        (["minutes=10..15", "minutes=off"], set()),
        (["turns_each=4..8", "minutes=10..15", "never_could_start=..5%", "never_started=..20%"], set()),
    ],
)
def test_a_default_gives_way_to_ones_own_target_on_the_same_thing(typed, gone):
    kept = {each.metric for each in targets_after(Targets().read(typed))}
    assert {each.metric for each in DEFAULTS} - kept == gone
