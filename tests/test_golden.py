"""Every study still gives the figures, JSON and tables that release 1.0.0 gave. It may give more."""

import gzip
import json
import re
from pathlib import Path

import pandas as pd
import pytest

from pitstop.cli import terminal

RESULTS = Path(__file__).parent / "format_1" / "results"
COMMANDS = dict(line.split(": ", 1) for line in (RESULTS / "commands.txt").read_text().splitlines())
TABLES = json.loads(gzip.decompress((RESULTS / "tables.json.gz").read_bytes()))
FREE_TO_DIFFER = {"version", "timing"}
# Figures that 1.0.0 got wrong, by the place of each, and how far the right one may be from it.
CORRECTED = {
    # A lead's interval was Student's, which has no width when one strategy wins everything.
    r"/ranking/\d+/lead/(low|high)|/ranking/lead_(low|high)/cells/\d+": 0.05,
}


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


def cells_of(frame):
    return {
        name: {"kind": column.dtype.kind, "cells": [None if pd.isna(cell) else cell for cell in column]}
        for name, column in frame.items()
    }


@pytest.mark.parametrize("name", COMMANDS)
def test_a_study_gives_what_it_gave(name, command, monkeypatch):
    shown = []
    monkeypatch.setattr(terminal, "show", lambda result, form: shown.append(result))
    command(COMMANDS[name].split())
    [result] = shown
    old = json.loads((RESULTS / f"{name}.json").read_text())
    assert_holds_all_of(json.loads(result.to_json()), old, corrected=CORRECTED)
    tables = {table: cells_of(frame) for table, frame in result.tables.items()}
    assert_holds_all_of(tables, TABLES[name], corrected=CORRECTED)
