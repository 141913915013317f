"""What each release wrote still opens whole."""

import functools
import json
import os
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader
from stored import FORMAT_1, OF_1_1, OF_1_2, OF_2_0, RESULTS, assert_holds_all_of, commands_in, read

import pitstop
from pitstop.lab.playtests.sheet import read_sheet
from pitstop.lab.verdicts.verdict import decide
from reports.findings.groups import Group, Play
from simulator.rules import Rules

ROOT = Path(__file__).parent.parent
FOLDERS = (FORMAT_1, OF_1_1, OF_1_2, OF_2_0)
REPORTS = [path for folder in FOLDERS for path in folder.glob("report.json*")]
# By name: the file, the experiment in it if it is a report, and the result as it was written.
STORED = {
    f"{folder.name}/{path.name.partition('.')[0]}": (path, None, read(path))
    for folder in FOLDERS
    for path in sorted(folder.glob("results/*.json*"))
} | {
    f"{path.parent.name}/report/{name}": (path, name, old)
    for path in REPORTS
    for name, old in read(path)["experiments"].items()
}
MIGRATED = [name for name, (*_, old) in STORED.items() if "targets" in old and old["format"] == 1]
BALANCES = [name for name in MIGRATED if STORED[name][-1]["study"] == "balance"]
load = functools.cache(pitstop.load)


def opened(name, language="en"):
    path, experiment, _ = STORED[name]
    return load(path, language)[experiment] if experiment else load(path, language)


def as_written(name):
    return STORED[name][-1]


def mappings_in(data):
    if isinstance(data, dict):
        yield data
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            yield from mappings_in(part)


def figures_in(data):
    """Every estimate and every histogram, wherever it stands."""
    for found in mappings_in(data):
        if {"value", "low", "high"} <= found.keys():
            yield found["value"], found["low"], found["high"]
        if "sure_low" in found or "sure_high" in found:
            yield found["value"], found.get("sure_low"), found.get("sure_high")
        yield from (tuple(found[key].items()) for key in ("lengths", "season_scores") if found.get(key))


@pytest.fixture
def copied(folder):
    shutil.copytree(OF_1_1, folder, dirs_exist_ok=True)
    return folder


@pytest.mark.parametrize("name", STORED)
def test_every_figure_of_a_result_is_kept_and_survives_saving(name, folder):
    result, old = opened(name), as_written(name)
    new = json.loads(result.to_json())
    assert set(figures_in(old)) <= set(figures_in(new))
    assert (new["version"], new["command"], new.get("timing")) == (
        old["version"],
        old["command"],
        old.get("timing"),
    )
    assert new["format"] == (2 if name in MIGRATED else old["format"])
    if name not in MIGRATED:
        assert_holds_all_of(new, old | {"language": "en"})
    (folder / "again.json").write_text(result.to_json())
    assert pitstop.load("again.json").findings == result.findings


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", STORED)
def test_a_result_prints_and_has_its_tables(name, language):
    result = opened(name, language)
    headline = result.to_dict()["headline"]
    assert headline in result.answer
    for text in (result.to_text(), result.to_text(full=True)):
        assert "".join(headline.split()) in "".join(text.split())
    assert any(len(table) for table in result.tables.values())


@pytest.mark.parametrize("name", MIGRATED)
def test_each_group_has_its_own_figures_in_its_rows(name):
    old, evidence = as_written(name), opened(name).findings.evidence
    groups = [found for found in mappings_in(old) if {"seats", "lengths", "metrics"} <= found.keys()]
    samples = [sample for sample in evidence.samples if sample.lengths or sample.season_scores]

    def of_the_file(group):
        figures = [group["metrics"]["turns"], group["seats"][-1]["win_rate"], group["cards"]["lap"]["laid"]]
        values = (figure and figure["value"] for figure in [*figures, group["season_score_p90"]])
        return group["spec"], *values

    def of_the_rows(sample):
        rows = evidence.figures_of(sample.rule_set, Group(sample.players, sample.play))
        keys = [
            ("turns", None),
            ("win_rate", sample.players),
            ("laid", "lap"),
            ("season_score_p90", "seasons"),
        ]
        return sample.player.spec, *(rows[key].value for key in keys)

    assert Counter(map(of_the_rows, samples)) == Counter(map(of_the_file, groups))
    assert not {"metrics", "seats", "lengths"} & {
        key for found in mappings_in(opened(name).findings.earlier) for key in found
    }


@pytest.mark.parametrize("name", MIGRATED)
def test_no_group_is_given_figures_or_targets_that_are_not_its_own(name):
    for figure in opened(name).findings.evidence.figures:
        if not figure.play.is_strong:
            assert figure.metric not in ("skill", "races_to_tell")
            assert not figure.metric.endswith("_worth")
        elif figure.play is Play.STRONG and figure.metric == "negative_seasons":
            assert figure.status is None
        elif figure.play is Play.SEASON and figure.metric == "skill":
            assert figure.of  # it was counted in races, and today it is in titles


@pytest.mark.parametrize("name", [name for name in MIGRATED if as_written(name)["version"] != "1.0.0"])
def test_every_status_is_as_it_was_stored(name):
    def statuses_in(data):
        by_metric = (found.get("targets") for found in mappings_in(data))
        return Counter(pair for found in by_metric if isinstance(found, dict) for pair in found.items())

    findings = opened(name).findings
    in_rows = Counter((figure.metric, figure.status) for figure in findings.evidence.figures if figure.status)
    assert in_rows + statuses_in(findings.earlier) == statuses_in(as_written(name))
    assert {metric for metric, _ in statuses_in(findings.earlier)} <= {"skill", "negative_seasons"}


@pytest.mark.parametrize("name", BALANCES)
def test_a_balance_keeps_its_verdict_and_says_so_where_todays_would_differ(name):
    result, old = opened(name), as_written(name)
    verdict, evidence = result.findings.verdict, result.findings.evidence
    assert result.verdict == old["verdict"]
    best = old.get("rulings", old["findings"])[0]["best"]
    if best and old["verdict"] != "undecided":
        point = next(point for point in old["points"] if point["value"] == best["value"])
        assert evidence.rule_set(verdict.advised).settings == point["settings"]
    else:
        assert verdict.advised is None
    today = decide(evidence)
    differs = (today.kind, today.advised) != (verdict.kind, verdict.advised)
    assert result.to_dict()["headline"].startswith(f"Version {old['version']} gave the verdict") == differs


def test_advice_that_todays_rule_would_not_give_is_told_as_the_old_versions(write):
    old = read(RESULTS / "sweep.json") | {"verdict": "too few"}
    old["findings"][0]["best"]["value"] = "16"
    result = pitstop.load(write("old.json", json.dumps(old)))
    assert (result.verdict, result.findings.verdict.advised) == ("too few", "wilds=16")
    assert "Version 1.0.0 gave the verdict “too few”, and advised 16 wilds." in result.answer
    assert "Print 16" not in result.answer


def test_a_comparison_keeps_its_own_changes():
    old = as_written("release_1_2/sizes")["rule_sets"][1]["other_sizes"][0]["strong"]["changes"]
    change = opened("release_1_2/sizes").findings.evidence.changes_to("fair")[Group(2, Play.STRONG)]
    assert [(new.metric, new.change and new.change._asdict(), new.size) for new in change.effects] == [
        (effect["metric"], effect["change"], effect["size"]) for effect in old
    ]


@pytest.mark.parametrize(
    ("name", "judged", "others"),
    [
        ("format_1/sweep", ["strong"], ["casual"]),
        ("release_1_2/grid", ["casual"], ["strong", "gentler", "meaner"]),
        ("release_1_2/titles", ["casual", "season"], ["gentler", "meaner"]),
        ("release_1_2/other_goal", ["casual", "strong"], ["season", "gentler", "meaner"]),
        ("release_1_2/scores", ["casual", "strong"], ["season", "gentler", "meaner"]),
    ],
)
def test_the_audience_is_judged_and_the_other_players_are_kept(name, judged, others):
    assert opened(name).findings.evidence.plays == judged
    assert set(opened(name).metrics.play) == {*judged, *others}


def test_an_old_skill_for_titles_is_not_called_meaningless():
    result = opened("release_1_2/titles")
    assert [target["metric"] for target in result.findings.earlier["targets"]] == ["skill"]
    assert "means nothing" not in result.answer


@pytest.mark.parametrize("name", [name for name in MIGRATED if as_written(name)["study"] == "rate"])
def test_a_rating_keeps_its_verdicts_and_its_blanks(name):
    result, old = opened(name), as_written(name)
    without_blanks = [{key: card[key] for key in card.keys() - {"blanks"}} for card in old["cards"]]
    assert_holds_all_of(json.loads(result.to_json())["cards"], without_blanks)
    assert set(result.effects.card) == {card["card"] for card in old["cards"] if "blanks" in card}


def test_blanks_become_a_rule_set():
    old = as_written("release_1_2/scores")["rule_sets"][1]["blanks"]["casual"]["metrics"]["turns_each"]
    blanks = opened("release_1_2/scores").blanks.set_index(["rule_set", "play", "metric_id"])
    assert blanks.with_blanks["tow", "casual", "turns_each"] == old["value"]
    setup = opened("release_1_2/scores").findings.evidence.setup("tow, with blanks for GRÚA")
    assert (setup.rules["grúa"], setup.cards_in_play["GRÚA"]) == (0, 0)


@pytest.mark.parametrize("path", REPORTS, ids=lambda path: path.parent.name)
def test_a_report_opens_whole(path):
    report, old = load(path, None), read(path)
    new = report.to_dict()
    assert (list(report), new["format"]) == (list(old["experiments"]), 2)
    assert all(
        new[key] == old[key]
        for key in old.keys() & {"version", "title", "author", "summary", "date", "recommend", "command"}
    )


def test_an_old_report_is_set_as_a_pdf(folder):
    report = load(OF_1_2 / "report.json.gz", None)
    report.to_pdf("again.pdf")
    assert report.front.title in " ".join(PdfReader("again.pdf").pages[0].extract_text().split())


@pytest.mark.parametrize(("release", "tallies"), [(OF_1_1, 51), (OF_1_2, 26), (OF_2_0, 2)])
def test_every_tally_of_the_store_opens(release, tallies):
    paths = sorted(release.glob("store/*.json.gz"))
    assert len(paths) >= tallies
    for path in paths:
        tally = read(path)["tally"]
        assert pitstop.load(path).findings.games == tally["sums"][tally["names"].index("races")]


def test_a_store_of_an_earlier_engine_is_not_reused(copied, command):
    assert command(f"{commands_in(OF_1_1)['own']} --json")["timing"]["games_per_second"] is not None


def test_weights_and_a_seed_give_what_they_gave(copied, command):
    assert_holds_all_of(command(f"{commands_in(OF_1_1)['shield']} --json"), as_written("release_1_1/shield"))


@pytest.mark.slow
@pytest.mark.parametrize("release", [OF_1_1, OF_1_2, OF_2_0], ids=lambda path: path.name)
def test_an_experiments_file_still_runs(release, folder, no_charts):
    shutil.copytree(release, folder, dirs_exist_ok=True)
    old = read(release / "report.json.gz")["experiments"]
    report = pitstop.report("experiments.yaml", out="out")
    assert {name: result.findings.origin.study for name, result in report.items()} == {
        name: result["study"] for name, result in old.items()
    }


@pytest.mark.parametrize("sheet", ["scores.csv", "scores.xlsx"])
def test_a_score_sheet_is_read_as_it_was(sheet):
    races = read_sheet(OF_1_2 / sheet, Rules.of()).races
    points = {name: sum(race.scores[name] for race in races) for name in races[0].scores}
    assert points == {player["name"]: player["points"] for player in as_written("release_1_2/fit")["players"]}


def test_a_new_setting_changes_no_key_or_seed_and_spoils_no_file(copied, command):
    line = "report --only editions --only training --store store --out out --json"
    before = command(line)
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
    assert_holds_all_of(new["experiments"]["editions"], before["experiments"]["editions"])
