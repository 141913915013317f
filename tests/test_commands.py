import io
import os
import re
import shlex
import subprocess
import sys

import pandas as pd
import pytest

import pitstop
from pitstop.cli import pitstop as cli
from pitstop.options.studies import STUDIES
from simulator.rules import SETTINGS


def test_simulate_json_holds_the_promised_fields(command):
    data = command(
        "simulate --games 2k --strategies blocker,sprinter --edition english --wilds 6 --seed 7 --json"
    )
    assert (data["format"], data["seed"], data["games"]) == (1, 7, 2000)
    assert (data["rules"]["wilds"], data["cards_in_play"]["WILD"]) == (6, 3)
    assert [entrant["strategy"] for entrant in data["entrants"]] == ["blocker", "sprinter"]
    estimates = [
        data["entrants"][0][name] for name in ("win_rate", "points", "champion_rate", "season_score")
    ]
    estimates += [data["metrics"][name] for name in ("turns", "unfinished_rate", "tie_rate")]
    assert all(
        each["low"] <= each["value"] < each["high"] for each in [*estimates, data["seats"][1]["win_rate"]]
    )
    assert data["timing"]["games_per_second"] == pytest.approx(2000 / data["timing"]["seconds"])


def test_the_default_table_has_different_players_and_its_seed_repeats_it(command):
    first = command("simulate --games 100 --players 6 --json")
    assert len({entrant["strategy"] for entrant in first["entrants"]}) == 6
    assert (
        command(f"simulate --games 100 --players 6 --seed {first['seed']} --json")["seats"] == first["seats"]
    )


def test_with_no_finished_race_the_output_leads_with_a_warning(command):
    line = "simulate --games 30 --max-turns 1 --plot sheet.png --pdf report.pdf"
    assert command(line).startswith("Warning: The players leave 100% of races unfinished")
    assert command(f"{line} --json")["metrics"]["turns"] is None


def test_csv_and_dataframes_hold_the_same_figures(command, folder):
    result = pitstop.simulate(games=500, seed=1)
    together = pd.read_csv(io.StringIO(command("simulate --games 500 --seed 1 --csv")))
    assert together[together.table == "seats"].win_rate.tolist() == pytest.approx(
        result.seats.win_rate.tolist()
    )
    command("simulate --games 500 --seed 1 --csv tables")
    pd.testing.assert_frame_equal(pd.read_csv(folder / "tables" / "entrants.csv"), result.entrants)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --games 0", "games: '0' will not do"),
        ("simulate --games lots", "a whole number"),
        ("simulate --players 7", "2 to 6"),
        ("simulate --finishes 0", "no FINISH"),
        ("simulate --strategies blokcer", "Did you mean 'blocker'"),
        ("simulate --strategies 'planner(horizn=3)'", "Did you mean 'horizon'"),
        ("simulate --strategies 'planner(horizon=99)'", "1 to 11"),
        ("simulate --strategies 'planner(horizon'", "is not a strategy"),
        ("simulate --strategies blocker,sprinter --players 3", "table of 2"),
        ("simulate --strategies missing.py:mine", "Cannot read the plug-in"),
        ("simulate --games 1e12 --plot sheet.doc", ".png or .svg or .pdf"),
        ("simulate --games 1e12 --records taken/races.csv", "Cannot write"),
        ("simulate --records x.csv --csv x.csv", "overwrite each other"),
        ("replay --game 3", "--seed"),
        ("tune sprinter", "no knobs"),
        ("tournament --strategies blocker,blocker", "twice"),
        ("balance wildz", "Did you mean 'wilds'"),
        ("balance wilds --values 0..99", "0 to 32"),
        ("balance --target never_started=..10", "10% or 0.1"),
        ("balance --target none", "Every target is off"),
        ("compare english", "2 to 8 rule sets"),
        ("suggest --hold-box --allow wilds", "allow more settings"),
        ("report", "pitstop init"),
    ],
)
def test_a_mistake_exits_with_2_and_names_the_cause(command, write, line, cause):
    write("taken", "a file, not a folder")
    assert cause in command(line, status=2)


@pytest.mark.parametrize(
    "line",
    [
        "simulate --games 100 --strategies 'planner(horizon=3),blocker' --opening-hands 5,6 --no-free-start",
        "balance wilds hand_size --values 4 --values 6 --target skill=off --games 1000 --players 4 "
        "--by wins --no-retune",
        "compare 'a: wilds=2 opening_hands=6,7' english --games 1000 --players 4 --by wins --no-retune",
        "compare finish_round wilds=4,laps=6 --games 1000 --players 4 --audience casual",
        "tune 'planner(room=2)' --knobs room --against self --against blocker --games 2000",
    ],
)
def test_the_command_in_a_result_makes_it_again(command, line):
    first = command(f"{line} --json")
    again = command(shlex.join([*shlex.split(first["command"])[1:], "--json"]))
    assert first | {"timing": None} == again | {"timing": None}


@pytest.mark.parametrize("study", STUDIES)
def test_every_setting_is_a_flag_and_every_command_a_function(command, study):
    flags = [setting.flag for setting in SETTINGS.values()] if STUDIES[study].has_rules else []
    assert all(flag in command(f"{study} --help") for flag in [*flags, "--variant"])
    assert study in pitstop.__all__


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("--help", "balance"),
        ("balance --help", "--values"),
        ("play --help", "--against"),
        ("balance --wilds 99", "give a whole number"),
        ("simulate --threads many", "give a whole number"),
        ("compare --wild 4", "Did you mean --wilds"),
    ],
)
def test_help_and_a_mistake_in_a_flag_import_nothing_heavy(line, told):
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "pitstop", *line.split()], capture_output=True, text=True
    )
    imported = {row.rpartition("|")[2].strip() for row in ran.stderr.splitlines()}
    assert told in ran.stdout + ran.stderr
    assert "click" in imported
    assert not imported & {"numba", "pandas", "matplotlib", "rich"}


def test_an_ascii_pipe_gets_plain_results_and_no_progress():
    line = [sys.executable, "-m", "pitstop", "simulate", "--games", "2000", "--strategies", "sprinter"]
    ran = subprocess.run(
        line, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True
    )
    assert b"+/-" in ran.stdout
    assert [line for line in ran.stderr.splitlines() if not line.startswith(b"Compiling ")] == []


def test_replay_reads_turn_by_turn(command):
    text, race = command("replay --seed 7 --game 1234"), command("replay --seed 7 --game 1234 --json")
    assert f"Seat {race['winner']} ({race['strategies'][race['winner'] - 1]}) wins" in text
    assert f"lays {' '.join(race['turns'][-1]['laid'])}" in text


def test_strategies_lists_the_players_and_their_knobs(command):
    listing = command("strategies")
    assert all(word in listing for word in ("expert", "searcher", "hoarder", "horizon", "budget"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("module", ["click", "numba", "numpy"])
def test_ctrl_c_during_an_import_leaves_no_traceback(module):
    script = f"""
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)

def interrupt(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        try:
            os.kill(os.getpid(), signal.SIGINT)
        except KeyboardInterrupt:
            raise ImportError("as a compiled library puts it") from None

sys.addaudithook(interrupt)
from pitstop.__main__ import simulate
simulate()
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stderr) in ((-2, ""), (130, "Stopped.\n"))


def test_no_help_shows_single_quotes_which_windows_would_keep(command):
    for name in cli.commands:
        assert not re.search(r"'[^' ]*[(<=,][^']*'", command(f"{name} --help"))
