"""Every study still gives the figures, JSON and tables that release 1.0.0 gave. It may give more."""

import gzip
import json
from pathlib import Path

import pandas as pd
import pytest

from pitstop.cli import terminal

RESULTS = Path(__file__).parent / "format_1" / "results"
COMMANDS = dict(line.split(": ", 1) for line in (RESULTS / "commands.txt").read_text().splitlines())
TABLES = json.loads(gzip.decompress((RESULTS / "tables.json.gz").read_bytes()))
FREE_TO_DIFFER = {"version", "timing"}


def assert_holds_all_of(new, old, where=""):
    if isinstance(old, dict):
        for key in old.keys() - FREE_TO_DIFFER:
            assert_holds_all_of(new[key], old[key], f"{where}/{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for place, pair in enumerate(zip(new, old, strict=True)):
            assert_holds_all_of(*pair, f"{where}/{place}")
    else:
        assert type(new) is type(old), where
        assert new == (pytest.approx(old, rel=1e-9) if isinstance(old, float) else old), where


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
    assert_holds_all_of(json.loads(result.to_json()), json.loads((RESULTS / f"{name}.json").read_text()))
    assert_holds_all_of({table: cells_of(frame) for table, frame in result.tables.items()}, TABLES[name])
