"""Typed findings, tidy tables and the Python functions."""

import base64
import inspect
import json
import math
import re
import runpy
import shlex
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import numpy as np
import pytest
from stored import RESULTS, read

import pitstop
from pitstop.options.studies import STUDIES, WORK
from pitstop.watching import KEYWORDS
from reports.findings.verdicts import VerdictKind
from reports.studies import presentation_of

QUICK = {"strong": "blocker", "casual": "sprinter", "games": 1000, "seed": 1}


def stored(name):
    return pitstop.load(RESULTS / f"{name}.json")


def test_every_study_has_its_module_its_presentation_and_its_line():
    root = Path(__file__).parent.parent
    modules = {path.stem for path in root.glob("pitstop/studies/[a-z]*.py")}
    assert modules == STUDIES.keys()
    assert all(map(presentation_of, modules))


def test_editors_are_told_of_every_function_and_option():
    written = runpy.run_path(Path(__file__).parent.parent / "docs" / "stub.py")
    assert written["PATH"].read_text(encoding="utf-8") == written["stub"](), "run: make docs"


@pytest.mark.parametrize("study", [*STUDIES.values()], ids=STUDIES)
def test_a_functions_signature_names_every_option(study):
    named = inspect.signature(getattr(pitstop, study.name)).parameters.keys()
    assert named - {"options"} == (
        {*study.options, *WORK, *KEYWORDS, "rules"} if study.has_rules else {study.argument}
    )


def test_findings_are_frozen_and_the_verdict_is_an_enum():
    result = stored("grid")
    assert result.verdict is VerdictKind.NOT_THE_LEVER
    assert result.verdict == "not the lever"
    assert stored("simulate").verdict is None
    with pytest.raises(FrozenInstanceError):
        result.findings.verdict = VerdictKind.TOO_FEW


def test_a_sweep_sorts_by_its_setting_and_has_both_plays():
    result = stored("sweep")
    assert result.points.wilds.tolist() == [0, 8, 16]
    margins = result.metrics.query("metric_id == 'margin'").set_index(["wilds", "play"])
    for point in read(RESULTS / "sweep.json")["points"]:
        for play in ("strong", "casual"):
            figure = point[play]["metrics"]["margin"]
            row = margins.loc[point["settings"]["wilds"], play]
            assert (row.value, row.value_low, row.value_high) == tuple(figure.values())
    assert stored("limit").points.discard_limit.tolist() == [1, math.inf]
    assert [stored("grid").points[name].dtype.kind for name in ("finishes", "finish_round")] == ["i", "b"]


def test_tables_join_on_identifiers():
    sweep = stored("sweep")
    at_16 = sweep.metrics.query("wilds == 16 and play == 'strong'")
    joined = sweep.changes.merge(at_16, on=["rule_set", "players", "play", "metric_id"], validate="1:1")
    assert len(joined) == len(sweep.glossary)
    assert set(sweep.scorecard.query("metric_id == 'never_started'").wanted_high) == {0.1}
    for result in (sweep, stored("compare"), stored("suggest")):
        key = ["rule_set", "players", "play", "metric_id"]
        joined = result.scorecard.merge(result.metrics, on=key).merge(result.rule_sets, on=key[:2])
        assert len(joined) == len(result.scorecard)
        assert joined.value_x.equals(joined.value_y)
        holding = joined[joined.status == "holds"]
        assert holding.value_x.between(holding.wanted_low, holding.wanted_high).all()


def test_a_metric_that_this_release_never_heard_of_is_shown(write):
    text = (
        stored("sweep")
        .to_json()
        .replace("never_started", "my_own")
        .replace("players who never start", "mine")
    )
    result = pitstop.load(write("own.json", text))
    assert "mine" in result.answer.lower()
    assert "Mine" in result.to_text(full=True)
    assert "my_own" in result.points


@pytest.mark.parametrize(
    "rules", ["edition=english wilds=2 laps=5", {"edition": "english", "wilds": 2, "laps": 5}]
)
def test_rules_is_a_rule_set_and_keywords_win_over_it(rules):
    found = pitstop.strategies("blocker", rules=rules, laps=6).to_dict()["rules"]
    assert (found["edition"], found["wilds"], found["laps"]) == ("english", 2, 6)
    assert pitstop.strategies("blocker", rules=found).to_dict()["rules"] == found
    assert pitstop.strategies(["blocker"], rules="english").to_dict()["rules"]["combine_plays"]


@pytest.mark.parametrize(
    ("setting", "values", "tried"),
    [
        ("dealer", ("draw", "rotate"), ["draw", "rotate"]),
        ("dealer", ["rotate"], ["rotate", "draw"]),
        ("wilds", np.arange(0, 9, 8), [0, 8]),
        ("wilds", ("0", "4"), [0, 4, 8]),
        ("wilds", ["0..2/2", 4.0], [0, 2, 4, 8]),
        ("opening_hands", [5, 6], [[5, 6], []]),
        ("opening_hands", [(5, 6), [7]], [[5, 6], [7], []]),
        ("opening_hands", ["5,6", "6,7"], [[5, 6], [6, 7], []]),
        ("opening_hands", "none; 5,6", [[], [5, 6]]),
    ],
)
def test_values_from_python_and_the_command_that_repeats_them(command, setting, values, tried):
    data = pitstop.balance(setting, values=values, **QUICK).to_dict()
    present, *others = (rule_set["settings"][setting] for rule_set in data["rule_sets"])
    assert present in tried
    assert others == [value for value in tried if value != present]
    assert command([*shlex.split(data["command"])[1:], "--json"])["metrics"] == data["metrics"]


def test_a_band_from_python_is_kept_to_the_last_bit(command):
    targets = {"turns_each": (1 / 3, None), "never_started": [1e-7, 0.2], "comebacks": (0, 1), "skill": False}
    data = pitstop.balance(targets=targets, **QUICK).to_dict()
    bands = {each["metric"]: (each["low"], each["high"]) for each in data["targets"]}
    assert (bands["turns_each"], bands["never_started"], "skill" in bands) == (
        (1 / 3, None),
        (1e-7, 0.2),
        False,
    )
    assert command([*shlex.split(data["command"])[1:], "--json"])["targets"] == data["targets"]


def test_a_notebook_shows_the_answer_tables_and_charts_and_users_text_stays_text():
    found = stored("simulate").findings
    result = pitstop.Result(replace(found, origin=replace(found.origin, title="<b>mine</b>")))
    page = result._repr_html_()
    assert "&lt;b&gt;mine" in page
    assert "expert wins most, with 55.4% of races." in page
    assert page.count("<table") == 4
    picture, _ = re.findall(r"base64,([^\"]+)", page)
    assert base64.b64decode(picture).startswith(b"\x89PNG")
    assert result.plot()._repr_png_().startswith(b"\x89PNG")
    assert "entrants" in dir(result)


def test_a_point_that_makes_no_game_has_no_figures_in_json():
    data = json.loads(stored("grid").to_json())
    faulty = {rule_set["name"] for rule_set in data["rule_sets"] if "fault" in rule_set}
    assert faulty == {"finishes=0 finish_round=false", "finishes=0 finish_round=true"}
    assert not faulty & {row["rule_set"] for row in data["metrics"] + data["samples"]}
