"""The files that releases stored. They are never edited.

Each folder's were made in it, by `commands.txt` and by `pitstop report experiments.yaml`, which
before 2.0 had `--store store`.
"""

import gzip
import json
from pathlib import Path

import pytest

FORMAT_1 = Path(__file__).parent / "format_1"  # of release 1.0.0
OF_1_1 = FORMAT_1.with_name("release_1_1")
OF_1_2 = FORMAT_1.with_name("release_1_2")
OF_2_0 = FORMAT_1.with_name("release_2_0")
RESULTS = FORMAT_1 / "results"


def commands_in(folder):
    lines = (folder / "commands.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ", 1) for line in lines)


COMMANDS = commands_in(RESULTS)


def read(path):
    content = path.read_bytes()
    return json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)


def assert_holds_all_of(new, old, where=""):
    """The new data may have more keys, and other words."""
    if isinstance(old, dict):
        for key in old.keys() - {"version", "timing", "answer", "headline"}:
            assert_holds_all_of(new[key], old[key], f"{where}/{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for place, pair in enumerate(zip(new, old, strict=True)):
            assert_holds_all_of(*pair, f"{where}/{place}")
    else:
        assert type(new) is type(old), where
        assert new == (pytest.approx(old, rel=1e-9, abs=1e-12) if isinstance(old, float) else old), where
