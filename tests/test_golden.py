"""Every study still gives the figures, JSON and tables that release 1.0.0 gave. It may give more."""

import copy
import gzip
import json
import re
from pathlib import Path

import pandas as pd
import pytest

from pitstop.cli import terminal
from simulator.stats.metrics import METRICS

RESULTS = Path(__file__).parent / "format_1" / "results"
COMMANDS = dict(line.split(": ", 1) for line in (RESULTS / "commands.txt").read_text().splitlines())
TABLES = json.loads(gzip.decompress((RESULTS / "tables.json.gz").read_bytes()))
# What 1.0.0 did by default, and must now be asked for.
AS_THEN = dict.fromkeys(("balance", "compare"), " --audience strong")
AS_THEN["suggest"] = " --audience strong --may-drop wilds"
FREE_TO_DIFFER = {"version", "timing", "answer"}  # the wording is pinned in test_answers.py
# Figures that 1.0.0 got wrong or came by otherwise, by the place of each, and how far off today's may be.
CORRECTED = {
    # A lead's interval was Student's, which has no width when one strategy wins everything.
    r"/ranking/\d+/lead/(low|high)|/ranking/lead_(low|high)/cells/\d+": 0.05,
    # The search of `suggest` has other deals.
    r"/levers/.*(figure|change).*": 0.02,
}
UNDECIDED_NOW = {"sweep", "limit", "hands", "grid"}  # on so few races
# Metrics that 1.0.0 lacked, whose rows now stand among the others.
ADDED = {"minutes", "never_could_start", "exit_worth", "pitstop_title_worth"}
# Metrics whose figures differ. Their rows must still be there.
REMEASURED = {
    # The card is now forbidden, where planner's knobs were set against it: so any strategy has a figure.
    "wild_worth",
    "pitstop_worth",
    # No target of these commands needs its line-up, which therefore plays a quarter of the races.
    "races_to_tell",
}


def is_about(row, metrics):
    names = [*metrics, *(METRICS[name].label for name in metrics)]
    return isinstance(row, dict) and row.get("metric") in names


def comparable(data):
    """Without the rows of the added metrics, and without the figures of the remeasured."""
    if isinstance(data, list):
        return [comparable(each) for each in data if not is_about(each, ADDED)]
    if not isinstance(data, dict):
        return data
    if is_about(data, REMEASURED):
        return data["metric"]
    return {
        key: "remeasured" if re.sub("_(low|high)$", "", key) in REMEASURED else comparable(value)
        for key, value in data.items()
    }


def comparable_table(name, columns):
    """The same, by columns. A `main` table has a metric's row only if its figure changes enough."""
    metrics = columns.get("metric", columns.get("metric_id", {"cells": []}))["cells"]
    left_out = ADDED | REMEASURED if name.startswith("main_") else ADDED
    kept = [(place, {"metric": each}) for place, each in enumerate(metrics)]
    kept = [(place, row) for place, row in kept if not is_about(row, left_out)]
    for column in columns.values() if metrics else ():
        cells = column["cells"]
        column["cells"] = [
            row["metric"] if is_about(row, REMEASURED) else cells[place] for place, row in kept
        ]
    return comparable(columns)


def assert_holds_all_of(new, old, where="", corrected=()):
    if isinstance(old, dict):
        for key in old.keys() - FREE_TO_DIFFER:
            assert_holds_all_of(new[key], old[key], f"{where}/{key}", corrected)
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for place, pair in enumerate(zip(new, old, strict=True)):
            assert_holds_all_of(*pair, f"{where}/{place}", corrected)
    else:
        assert type(new) is type(old), where
        leeway = next((corrected[place] for place in corrected if re.fullmatch(place, where)), 1e-12)
        assert new == (pytest.approx(old, rel=1e-9, abs=leeway) if isinstance(old, float) else old), where


def undo_what_was_meant(name, new, old):
    """A verdict that 1.0.0 gave too soon is now undecided, and must be one of those that it lies between."""
    if name in UNDECIDED_NOW:
        headline = {"verdict": old["verdict"]}
        for ours, theirs in zip(
            [new["rulings"][0], *new["findings"]], [headline, *old["findings"]], strict=True
        ):
            assert ours["verdict"] == new["verdict"] == "undecided"
            assert theirs["verdict"] in ours["between"]
            assert {each["cause"] for each in ours["questions"]} & {"too few races", "small change"}
        for ours, theirs in zip([new, *new["findings"]], [old, *old["findings"]], strict=True):
            ours["verdict"] = theirs["verdict"]
    if name == "suggest":  # a rule set that is tried again now counts once
        assert (old["tried"], new["tried"]) == (16, 12)
        new["tried"] = old["tried"]


def cells_of(frame):
    return {
        name: {"kind": column.dtype.kind, "cells": [None if pd.isna(cell) else cell for cell in column]}
        for name, column in frame.items()
    }


@pytest.mark.parametrize("name", COMMANDS)
def test_a_study_gives_what_it_gave(name, command, monkeypatch):
    shown = []
    monkeypatch.setattr(terminal, "show", lambda result, form: shown.append(result))
    for module in (
        "studies.balance",
        "lab.trials.summing_up",
    ):  # more metrics would share the risk of a change
        monkeypatch.setattr(f"pitstop.{module}.claims_in", lambda _: len(METRICS.keys() - ADDED))
    command((COMMANDS[name] + AS_THEN.get(COMMANDS[name].split()[0], "")).split())
    [result] = shown
    old = json.loads((RESULTS / f"{name}.json").read_text())
    new = json.loads(result.to_json())
    new["command"] = re.sub(" --audience strong| --may-drop wilds", "", new["command"])
    undo_what_was_meant(name, new, old)
    assert_holds_all_of(comparable(new), comparable(old), corrected=CORRECTED)
    tables = {table: comparable_table(table, cells_of(frame)) for table, frame in result.tables.items()}
    old_tables = {
        table: comparable_table(table, columns) for table, columns in copy.deepcopy(TABLES[name]).items()
    }
    assert_holds_all_of(tables, old_tables, corrected=CORRECTED)
