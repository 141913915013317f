"""What each release wrote still opens whole.

The files in `release_1_1/` and `release_1_2/` are never edited. They were made in their folders by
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
from pitstop.lab.playtests.sheet import read_sheet
from simulator.rules import Rules

ROOT = Path(__file__).parent.parent
OF_1_1, OF_1_2 = (ROOT / "tests" / name for name in ("release_1_1", "release_1_2"))
each_release = pytest.mark.parametrize("release", [OF_1_1, OF_1_2], ids=lambda path: path.name)


def commands(release):
    lines = (release / "commands.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ", 1) for line in lines)


def read(release, name):
    return json.loads(gzip.decompress((release / f"{name}.json.gz").read_bytes()))


@pytest.fixture
def release():
    return OF_1_1


@pytest.fixture
def copied(release, folder):
    shutil.copytree(release, folder, dirs_exist_ok=True)
    return folder


def assert_whole(release, name, result, old):
    assert_holds_all_of(json.loads(result.to_json()), old)
    for table, was in read(release, "tables")[name].items():
        assert set(was["columns"]) <= set(result.tables[table].columns)
        assert len(result.tables[table]) == was["rows"]


@pytest.mark.parametrize(
    ("release", "name"), [(it, name) for it in (OF_1_1, OF_1_2) for name in commands(it)]
)
def test_a_result_opens_whole(release, name):
    result = pitstop.load(release / "results" / f"{name}.json.gz")
    assert_whole(release, name, result, read(release, f"results/{name}"))


@each_release
def test_a_report_opens_whole(release):
    report, old = pitstop.load(release / "report.json.gz"), read(release, "report")
    assert (report.title, report.author, report.summary) == (old["title"], old["author"], old["summary"])
    for name, data in old["experiments"].items():
        assert_whole(release, name, report[name], data)


@pytest.mark.parametrize(("release", "tallies"), [(OF_1_1, 51), (OF_1_2, 26)])
def test_every_tally_of_the_store_opens(release, tallies):
    paths = sorted(release.glob("store/*.json.gz"))
    assert len(paths) >= tallies
    for path in paths:
        tally = json.loads(gzip.decompress(path.read_bytes()))["tally"]
        assert pitstop.load(path).findings.games == tally["sums"][tally["names"].index("races")]


def test_advice_for_one_kind_of_play_still_names_its_targets_by_metric(release):
    found = pitstop.load(release / "report.json.gz")["wilds"].findings
    advised = [(it.best.label, list(it.best.mends)) for it in found.judgements if it.best]
    old = read(release, "report")["experiments"]["wilds"]["findings"]
    assert advised == [(it["best"]["value"], it["best"]["mends"]) for it in old if it["best"]] != []


def test_a_store_of_an_earlier_engine_is_not_reused(release, copied, command):
    assert command(f"{commands(release)['own']} --json")["timing"]["games_per_second"] is not None


@pytest.mark.parametrize("name", ["shield", pytest.param("check_up", marks=pytest.mark.slow)])
def test_a_seed_gives_what_it_gave(name, release, copied, command):
    assert_holds_all_of(command(f"{commands(release)[name]} --json"), read(release, f"results/{name}"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["train", "adapted"])
def test_training_under_a_variant_gives_new_figures_under_the_old_names(name, release, copied, command):
    new, old = command(f"{commands(release)[name]} --json"), read(release, f"results/{name}")
    assert old.keys() <= new.keys()
    (copied / "new.json").write_text(json.dumps(new))
    tables = pitstop.load("new.json").tables
    for table, was in read(release, "tables")[name].items():
        assert set(was["columns"]) <= set(tables[table].columns)


@pytest.mark.parametrize("release", [OF_1_2])
@pytest.mark.parametrize("sheet", ["scores.csv", "scores.xlsx"])
def test_a_score_sheet_is_read_as_it_was(release, sheet):
    races = read_sheet(release / sheet, Rules.of()).races
    points = {name: sum(race.scores[name] for race in races) for name in races[0].scores}
    assert points == {it["name"]: it["points"] for it in read(release, "results/fit")["players"]}


def test_a_new_setting_changes_no_key_or_seed_and_spoils_no_file(release, copied, command):
    line = "report --only editions --only training --store store --out out --json"
    command(line)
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
command({shlex.split(line)})
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=os.environ | {"PYTHONPATH": "."}
    )
    assert ran.returncode == 0, ran.stderr
    new = json.loads(ran.stdout)
    assert new["races_played"] == 0
    assert_holds_all_of(new["experiments"]["editions"], read(release, "report")["experiments"]["editions"])
