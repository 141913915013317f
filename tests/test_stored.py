"""What users stored opens, with every figure as it was and no race played."""

import gzip
import json
import subprocess
import sys

import pandas as pd
import pytest
from pypdf import PdfReader
from stored import FORMAT_1, OF_1_2, RESULTS

import pitstop
from pitstop import PitstopError

REPORT = FORMAT_1 / "report.json"


def test_load_gives_what_report_gave(write, no_charts):
    experiments = """
        defaults: {games: 1000, strong: blocker, casual: sprinter, opening_hands: [6, 7]}
        experiments:
          one: {study: simulate, strategies: blocker, title: Who wins?}
          two: {study: balance, settings: finishes, values: 0}
    """
    made = pitstop.report(write("e.yaml", experiments))
    opened = pitstop.load("e-report/report.json")
    assert opened.to_dict() == made.to_dict()
    for name, result in made.items():
        assert (opened[name].findings, repr(opened[name])) == (result.findings, repr(result))


def test_a_file_of_the_store_gives_what_its_study_gave(folder):
    made = pitstop.simulate("blocker,sprinter", games=505, seed=3, laps=5, store="kept").to_dict()
    [path] = folder.glob("kept/*")
    opened = pitstop.load(path).to_dict()
    for key in made.keys() - {"timing", "command"}:
        assert opened[key] == made[key]


def test_files_of_the_first_releases_store_open(command):
    plain = pitstop.load(FORMAT_1 / "result.json.gz")
    assert plain.entrants.win_rate.tolist() == [23 / 50, 27 / 50]
    assert (
        command(plain.to_dict()["command"].removeprefix("pitstop ") + " --json")["seats"]
        == (plain.to_dict()["seats"])
    )
    tally = json.loads(gzip.decompress((FORMAT_1 / "detailed.json.gz").read_bytes()))["tally"]
    counted = dict(zip(tally["names"], tally["sums"], strict=True))
    detailed = pitstop.load(FORMAT_1 / "detailed.json.gz")
    metrics = detailed.metrics.set_index("metric_id").value
    assert metrics["never_started"] == counted["never_started"] / 4000
    assert metrics["comebacks"] == counted["comebacks"] / counted["finished"]
    assert detailed.cards.laid[0] == counted["cards_played.0"] / 1000


def test_an_interrupted_run_says_so(folder):
    stored = json.loads(gzip.decompress((FORMAT_1 / "result.json.gz").read_bytes())) | {"games": 9000}
    (folder / "part.json.gz").write_bytes(gzip.compress(json.dumps(stored).encode()))
    shown = pitstop.load("part.json.gz").to_text(full=True)
    assert "50 races" in shown
    assert "interrupted: it was to play 9,000 races" in shown


@pytest.mark.parametrize("options", [{"edition": "english"}, {"finish_round": True, "free_start": True}])
def test_positions_filled_into_an_old_replay_are_those_of_the_referee(folder, options):
    for game in range(1, 25):
        race = pitstop.replay("blocker,random,blocker", seed=1, game=game, **options)
        old = race.to_dict()
        del old["dead_heat"]
        for turn in old["turns"]:
            del turn["hand"], turn["track"], turn["in_pit"]
        (folder / "old.json").write_text(json.dumps(old))
        assert pitstop.load("old.json").findings == race.findings


@pytest.mark.parametrize("file", ["report.json", "results/tournament.json", "detailed.json.gz"])
def test_show_gives_every_output(command, folder, file):
    show, opened = f"show {FORMAT_1 / file}", pitstop.load(FORMAT_1 / file)
    assert command(f"{show} --json --csv all.csv --plot sheet.svg --pdf r.pdf") == opened.to_dict()
    assert "win_rate" in pd.read_csv("all.csv", low_memory=False)
    assert "fair share" in (folder / "sheet.svg").read_text()
    assert "balance lab 1.0.0" in PdfReader("r.pdf").pages[0].extract_text()
    assert "Seed" in command(show)


def test_json_saved_by_powershell_opens(folder):
    (folder / "wide.json").write_text((RESULTS / "tune.json").read_text(), encoding="utf-16")
    assert pitstop.load("wide.json").findings == pitstop.load(RESULTS / "tune.json").findings


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:300], "not JSON"),
        (lambda text: text.replace('"wilds": 8', '"wilds": NaN'), "NaN is no figure"),
        (lambda text: "[1, 2]", "holds no result"),
        (lambda text: text.replace('"format": 1', '"format": 3'), "later version"),
        (lambda text: text.replace('"study": "simulate"', '"study": "foretell"'), "later version"),
        (lambda text: text.replace('"games": 2000', '"games": "many"'), r"damaged.*\$\.games"),
        (lambda text: text.replace('"seats"', '"chairs"'), "damaged.*seats"),
        (lambda text: text.replace('"hand_size"', '"hand"'), "damaged.*hand_size"),
    ],
)
def test_a_file_that_will_not_open_says_why(write, change, cause):
    with pytest.raises(PitstopError, match=cause):
        pitstop.load(write("x.json", change((RESULTS / "simulate.json").read_text())))


@pytest.mark.parametrize("key", ["points", "seats", "metrics", "games", "verdict"])
def test_an_old_sweep_that_was_edited_is_refused(write, key):
    with pytest.raises(PitstopError, match=f"damaged.*{key}"):
        pitstop.load(write("x.json", (RESULTS / "sweep.json").read_text().replace(f'"{key}"', '"other"')))


def test_opening_needs_no_numba():
    files = [str(REPORT), str(OF_1_2 / "report.json.gz"), str(FORMAT_1 / "detailed.json.gz")]
    script = f"import sys, pitstop; [repr(pitstop.load(f)) for f in {files}]; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
