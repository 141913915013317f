"""Nothing that a command reads or writes is overwritten, left stale or left behind."""

import codecs
import json
import ntpath
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import click
import pandas as pd
import pytest
from stored import RESULTS

import pitstop
from pitstop import PitstopError
from pitstop.cli import pitstop as cli
from simulator.files import folder_names, path_of, prepare_folder
from simulator.values import command_line

PITSTOP = [sys.executable, "-m", "pitstop"]
SHOW = ["show", str(RESULTS / "simulate.json")]
ONE = "defaults: {games: 100, strategies: [blocker, sprinter]}\nexperiments:\n  first: {study: simulate}\n"


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*")}


@pytest.mark.parametrize(
    "flags",
    [
        "--csv a.csv/tables --records a.csv",
        "--csv a.csv --records sub/../a.csv",
        "--plot a.pdf --pdf a.pdf",
        "--pdf a.pdf --csv a.pdf/tables",
        "--store a.csv --records a.csv",
    ],
)
def test_outputs_that_clash_are_refused_before_anything_is_made(command, folder, flags):
    assert "overwrite each other" in command(f"simulate --games 1e12 {flags}", status=2)
    assert not list(folder.iterdir())


def test_a_table_that_would_take_the_place_of_the_records_is_refused(write, command, folder, no_charts):
    assert "overwrite each other" in command(
        "simulate --games 10 --csv out --records out/seats.csv", status=2
    )
    write("e.yaml", ONE.replace("100,", "100, records: out/first/seats.csv,"))
    assert "overwrite each other" in command("report e.yaml --out out", status=2)
    assert [path for path in (folder / "out").rglob("*") if path.is_file()] == []


def test_a_mistake_makes_no_folders_and_outputs_may_share_one(command, folder):
    command("simulate --wilds 99 --csv out --plot pictures/a.png", status=2)
    assert not list(folder.iterdir())
    command("simulate --games 10 --csv out --records out/races.csv")
    assert {"out/races.csv", "out/seats.csv"} <= files_in(folder)


@pytest.mark.parametrize(
    ("file", "text", "flags"),
    [
        ("e.yaml", ONE.replace("100,", "100, records: r.csv,") + "  second: {study: simulate}", ""),
        ("j/report.json", ONE, "--out j"),
    ],
)
def test_a_report_overwrites_neither_its_input_nor_itself(write, command, folder, file, text, flags):
    write(file, text)
    assert "overwrite each other" in command(f"report {file} {flags}", status=2)
    assert [path for path in folder.rglob("*") if path.is_file()] == [folder / file]


def test_a_reports_folder_holds_that_report_and_what_the_user_put_there(write, folder):
    out = folder / "e-report"
    pitstop.report(write("e.yaml", ONE + "  second: {study: simulate}\n  gone: {study: simulate}"))
    (out / "first" / "notes.txt").write_text("mine")
    (out / "first" / "rates.csv").write_text("edited")
    write("e.yaml", ONE.replace("first", "renamed") + "  second: {study: tournament, players: 2}")
    pitstop.report("e.yaml", only="second")
    assert {"gone/seats.csv", "report.pdf", "report-second.pdf"} <= files_in(out)
    assert "second/seats.csv" not in files_in(out)
    with pytest.warns(UserWarning, match="rates.csv is from an earlier report"):
        pitstop.report("e.yaml")
    pitstop.report("e.yaml", out="fresh")
    assert files_in(out) == files_in(folder / "fresh") | {"first", "first/notes.txt", "first/rates.csv"}


def test_a_table_left_from_an_earlier_run_is_named(folder):
    pitstop.simulate(games=10, detail=True).to_csv("out")
    with pytest.warns(UserWarning, match="also holds .*luck.csv"):
        pitstop.simulate(games=10).to_csv("out")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_half_written_file_goes_with_the_signal_or_a_day_later(folder, name, monkeypatch):
    line = [*PITSTOP, "simulate", "--games", "5e6", "--threads", "1", "--records", "races.csv"]
    with subprocess.Popen(line) as process:
        try:
            while process.poll() is None and not any(path.stat().st_size for path in folder.iterdir()):
                time.sleep(0.02)
            prepare_folder(folder)
            assert len(list(folder.iterdir())) == 1  # a live run's file is left alone
        finally:
            process.send_signal(getattr(signal, name))
    if name == "SIGKILL":
        tomorrow = time.time() + 25 * 3600
        monkeypatch.setattr(time, "time", lambda: tomorrow)
        prepare_folder(folder)
    else:
        assert process.returncode == 128 + getattr(signal, name)
    assert not list(folder.iterdir())


def test_paths_as_people_write_them(command, folder, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder / "home"))
    command("simulate --games 10 --csv=~/t.csv --records ~races.csv --store ~results")
    command("init ~/e.yaml")
    result = pitstop.simulate(games=10)
    result.to_csv("~/u.csv")
    (folder / "home" / "r.json").write_text(result.to_json())
    assert pitstop.load("~/r.json").findings == result.findings
    assert {"home/t.csv", "home/u.csv", "home/e.yaml", "~races.csv", "~results"} <= files_in(folder)


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no colons, and seldom links")
def test_a_colon_is_no_address_and_a_link_is_written_through(command, folder):
    (folder / "link.csv").symlink_to("real.csv")
    command("simulate --games 10 --records run-10:30/races.parquet --csv link.csv")
    assert len(pd.read_parquet(folder / "run-10:30" / "races.parquet")) == 10
    assert (folder / "real.csv").read_text("utf-8-sig").startswith("table,")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("balance --csv wilds", "Put it before --csv"),
        ("balance --csv wilds laps", "Put it before --csv"),
        ("compare --csv spanish english", "Put it before --csv"),
        ("tune --csv 'planner(horizon=2)'", "Put it before --csv"),
        ("strategies --csv mine.py:careful", "Put it before --csv"),
        ("simulate --csv tables.xlsx", "end its name in .csv"),
        ("simulate --store --json", "A path is missing"),
        ("simulate --csv ''", "give a path"),
    ],
)
def test_what_may_not_be_meant_as_a_folder_does_not_become_one(command, folder, line, cause):
    assert cause in command(line, status=2)
    assert not list(folder.iterdir())


def test_a_folder_may_be_named_after_what_is_studied(command, folder):
    command("strategies planner --csv planner")
    command("strategies --csv=blocker")
    assert {"planner/knobs.csv", "blocker/knobs.csv"} <= files_in(folder)


def test_folder_names_keep_their_letters():
    names = ["¿Cuántos comodines?", "हिन्दी", "../..", "CON", "a b", "A_B"]
    assert list(folder_names(names).values()) == [
        "cuántos-comodines",
        "हिन्दी",
        "study",
        "con-4",
        "a-b",
        "a-b-6",
    ]


def test_a_report_is_written_where_file_names_are_ascii(write, folder):
    write("experiments.yaml", ONE.replace("first", "Año"))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.check_output([*PITSTOP, "report"], env=os.environ | ascii_only)
    assert list(folder.glob("experiments-report/a?o/seats.csv"))


def test_numbers_stay_numbers_in_csv(command):
    assert (
        ",1.0," not in command("simulate --games 100 --seed 1 --csv").partition("\nseats,")[2].split("\n")[0]
    )
    knobs = command("strategies planner --csv")
    assert ",-2.5," in knobs
    assert ",'-2.5," not in knobs


def test_files_for_excel_have_a_byte_order_mark_and_printed_csv_has_none(write, command, folder):
    write("cards.yaml", "cards:\n  CAÑÓN: {copies: 8, play: with_run, do: draw 1}")
    command("kit --csv kit")
    command(
        "simulate --strategies random --games 9 --seed 1 --variant cards.yaml --turns turns.csv --csv all.csv"
    )
    for name, first_column in (("kit/score_sheet.csv", "night"), ("all.csv", "table"), ("turns.csv", "game")):
        assert (folder / name).read_bytes().startswith(codecs.BOM_UTF8)
        assert pd.read_csv(name).columns[0] == first_column
    assert "CAÑÓN" in set(pd.read_csv("turns.csv").drew)
    assert command("kit --csv").startswith("table,")


def test_csv_is_utf_8_on_any_console(write):
    write("x.json", (RESULTS / "simulate.json").read_text().replace("blocker", "Łukasz"))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Łukasz".encode() in subprocess.check_output(
        [*PITSTOP, "show", "x.json", "--csv"], env=environment
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
@pytest.mark.parametrize("words", [SHOW, [*SHOW, "--json"], ["--help"]], ids=["text", "json", "help"])
def test_output_to_a_full_disk_is_an_error_like_any_other(words):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(
            [*PITSTOP, *words], stdout=full, stderr=subprocess.PIPE, text=True, env=environment
        )
    assert ran.returncode == 2
    [message] = ran.stderr.splitlines()
    assert "No space left on device" in message


def test_a_file_that_is_open_on_windows_is_named_but_does_not_stop_the_store(folder, monkeypatch):
    pitstop.simulate(games=10)  # compiled, and cached

    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    result = pitstop.simulate(games=10, store="kept")
    with pytest.raises(PitstopError, match="open in another program"):
        result.to_csv("t.csv")
    assert files_in(folder) == {"kept"}


def test_commands_are_quoted_for_cmd_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    words = ["tune", "planner(horizon=2)", "skill>=1", r"C:\a.py:b", "my folder\\"]
    assert command_line(words) == r'tune "planner(horizon=2)" "skill>=1" C:\a.py:b "my folder\\"'


def test_charts_need_no_back_end_and_ignore_the_users_style(write, command, folder):
    command([*SHOW, "--plot", "plain.png"])
    write(
        "matplotlibrc", "figure.facecolor: black\ntext.color: white\nfont.weight: bold\nsavefig.bbox: tight"
    )
    subprocess.check_output(
        [*PITSTOP, *SHOW, "--plot", "styled.png"], env=os.environ | {"MPLBACKEND": "absent"}
    )
    assert (folder / "styled.png").read_bytes() == (folder / "plain.png").read_bytes()


def test_a_font_that_was_installed_later_is_found(monkeypatch):
    from matplotlib import font_manager

    from reports.render.drawing.fonts import FAMILY, fonts_for

    letter, listed = "\N{MATHEMATICAL BOLD SCRIPT CAPITAL A}", font_manager.fontManager.ttflist
    installed = [font.fname for font in listed if font.name == "STIXGeneral"]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", [font for font in listed if font.name == FAMILY])
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    assert fonts_for(letter) == ([FAMILY], letter)
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: installed)
    assert fonts_for(letter) == ([FAMILY, "STIXGeneral"], "")


def test_a_manifest_cannot_lead_out_of_its_folder(write, folder):
    mine = write("mine.txt", "")
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    write("e-report/.pitstop-written.json", json.dumps({"files": {"../mine.txt": empty}}))
    pitstop.report(write("e.yaml", ONE))
    assert mine.exists()


def test_on_windows_a_name_may_begin_with_a_tilde(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os.path, "expanduser", ntpath.expanduser)
    monkeypatch.setenv("USERPROFILE", "C:/Users/ana")
    monkeypatch.setenv("USERNAME", "ana")
    assert (path_of("~races.csv"), path_of("~/races.csv")) == (
        Path("~races.csv"),
        Path("C:/Users/ana/races.csv"),
    )


def test_on_windows_no_word_is_expanded_as_a_pattern(monkeypatch):
    told = {}
    monkeypatch.setattr(click.Command, "main", lambda self, **settings: told.update(settings))
    cli(prog_name="pitstop")
    assert told["windows_expand_args"] is False
