"""What release 1.1.0 wrote still opens whole, and its store is still found.

The files in `release_1_1/` are never edited. They were made in that folder by
`pitstop report experiments.yaml --store store`, and by the lines of `commands.txt`.
"""

import gzip
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from test_golden import RESULTS, assert_holds_all_of

import pitstop

ROOT = Path(__file__).parent.parent
STORED = ROOT / "tests" / "release_1_1"
COMMANDS = dict(line.split(": ", 1) for line in (STORED / "commands.txt").read_text().splitlines())
# The digest of a plug-in is one of its bytecode.
same_python = pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="the store was made on Python 3.11")


def read(name):
    return json.loads(gzip.decompress((STORED / f"{name}.json.gz").read_bytes()))


TABLES = read("tables")


@pytest.fixture
def copied(folder):
    shutil.copytree(STORED, folder, dirs_exist_ok=True)
    return folder


def assert_whole(name, result, old):
    assert_holds_all_of(json.loads(result.to_json()), old)
    for table, was in TABLES[name].items():
        assert set(was["columns"]) <= set(result.tables[table].columns)
        assert len(result.tables[table]) == was["rows"]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_result_opens_whole(name):
    assert_whole(name, pitstop.load(STORED / "results" / f"{name}.json.gz"), read(f"results/{name}"))


def test_a_report_opens_whole():
    report, old = pitstop.load(STORED / "report.json.gz"), read("report")
    assert (report.title, report.author, report.summary) == (old["title"], old["author"], old["summary"])
    for name, data in old["experiments"].items():
        assert_whole(name, report[name], data)


def test_every_tally_of_the_store_opens():
    paths = sorted(STORED.glob("store/*.json.gz"))
    assert len(paths) > 50
    for path in paths:
        tally = json.loads(gzip.decompress(path.read_bytes()))["tally"]
        assert pitstop.load(path).findings.games == tally["sums"][tally["names"].index("races")]


def test_advice_for_one_kind_of_play_still_names_its_targets_by_metric():
    found = pitstop.load(STORED / "report.json.gz")["wilds"].findings
    advised = [(it.best.label, list(it.best.mends)) for it in found.judgements if it.best]
    old = read("report")["experiments"]["wilds"]["findings"]
    assert advised == [(it["best"]["value"], it["best"]["mends"]) for it in old if it["best"]] != []


def test_the_report_is_made_again_from_its_store_without_a_race(copied, command, no_charts):
    new = command("report --store store --out out --json")
    assert new["races_played"] == 0
    assert {path.name for path in copied.glob("store/*")} == {path.name for path in STORED.glob("store/*")}
    assert_holds_all_of(new, read("report") | {"command": new["command"]})


@same_python
def test_a_run_of_plug_ins_is_found_in_the_store(copied, command):
    new = command(f"{COMMANDS['own']} --json")
    assert new["timing"]["games_per_second"] is None
    assert_holds_all_of(new, read("results/own"))


@pytest.mark.parametrize(
    "name", ["shield", *(pytest.param(it, marks=pytest.mark.slow) for it in ("train", "adapted", "check_up"))]
)
def test_a_seed_gives_what_it_gave(name, copied, command):
    assert_holds_all_of(command(f"{COMMANDS[name]} --json"), read(f"results/{name}"))


def test_a_new_setting_changes_no_key_or_seed_and_spoils_no_file(copied):
    for package in ("pitstop", "reports", "simulator", "strategies"):
        shutil.copytree(ROOT / package, copied / package, ignore=shutil.ignore_patterns("__pycache__"))
    rules, last = copied / "simulator" / "rules.py", "    variants: tuple[Variant, ...] = ()\n"
    setting = '    lap_points: int = _setting(1, Integer(0, 5), "Points a lap.", scope=Scope.SCORES)\n'
    rules.write_text(rules.read_text(encoding="utf-8").replace(last, setting + last), encoding="utf-8")
    script = f"""
import json, pitstop
from pitstop.cli import pitstop as command
from simulator.rules import Rules

assert "lap_points" in Rules.of(lap_points=2).as_played()
for path in ({str(RESULTS / "compare.json")!r}, "results/check_up.json.gz"):
    assert set(pitstop.load(path).rule_sets.lap_points) == {{1}}
command({shlex.split("report --only editions --only training --store store --out out --json")})
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=os.environ | {"PYTHONPATH": "."}
    )
    assert ran.returncode == 0, ran.stderr
    new = json.loads(ran.stdout)
    assert new["races_played"] == 0
    assert_holds_all_of(new["experiments"]["editions"], read("report")["experiments"]["editions"])
