"""No output, full disk or interruption costs work that could have been kept."""

import errno
import itertools
import os
from pathlib import Path

import pytest
from stored import RESULTS

import pitstop
from pitstop import PitstopError
from pitstop.running import run_study
from reports.sections.document import Front
from simulator.execution.watcher import Watcher
from strategies.learner.weights import Weights, shipped

TRAINING = {"players": 2, "lessons": 16_000, "games": 1000, "seed": 1, "save": "w.npz"}
REVIEW = {"strategy": "blocker", "players": 2, "games": 7000, "checks": 0, "seed": 1}


@pytest.fixture
def spoil_the_store(monkeypatch):
    """Nothing more can be written in `kept`. Permissions would not do, as root has them all."""

    def spoil(code):
        def guarded(method):
            def call(path, *arguments, **keywords):
                if path.parent.name == "kept":
                    raise OSError(code, "Refused")
                return method(path, *arguments, **keywords)

            return call

        for name in ("touch", "write_bytes"):
            monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))

    return spoil


class Counting(Watcher):
    """Presses Ctrl-C at some step, and notes how much was found in the store."""

    def __init__(self, last_step=None):
        self.steps = []
        self.skipped = 0
        self._last = last_step

    def skip(self, races):
        self.skipped += races

    def advance(self, races):
        self.steps.append(races)
        if len(self.steps) == self._last:
            raise KeyboardInterrupt


def figures(result):
    return result.to_dict() | {"timing": None}


@pytest.mark.parametrize(("study", "options"), [("simulate", {"games": 100, "seed": 1}), ("train", TRAINING)])
def test_a_full_store_gives_one_warning_and_then_the_result(
    folder, spoil_the_store, empty_cache, study, options
):
    spoil_the_store(errno.ENOSPC)
    with pytest.warns(UserWarning, match="store does not keep it.*Make room") as caught:
        result = run_study(study, options | {"store": "kept"})
    assert len(caught) == 1
    assert (folder / "w.npz").exists() == (study == "train")
    assert figures(result) == figures(run_study(study, options))


@pytest.mark.filterwarnings("error")
def test_a_read_only_store_is_read(folder, spoil_the_store):
    first = pitstop.simulate(games=100, seed=1, store="kept")
    spoil_the_store(errno.EROFS)
    again = pitstop.simulate(games=100, seed=1, store="kept")
    assert (again.findings.timing.games_per_second, figures(again)) == (None, figures(first))


def test_a_store_where_a_file_stands_is_still_a_mistake(write, command):
    write("kept", "a file")
    assert "a file stands where a folder should be" in command("simulate --store kept", status=2)


@pytest.mark.parametrize(("study", "options"), [("train", TRAINING), ("review", REVIEW)])
def test_an_interrupted_study_goes_on_from_its_store_to_the_same_end(folder, empty_cache, study, options):
    whole, stored = run_study(study, options), options | {"store": "kept"}
    empty_cache()
    with pytest.raises(KeyboardInterrupt):
        run_study(study, stored, interrupted := Counting(last_step=4))
    empty_cache()
    assert figures(run_study(study, stored, again := Counting())) == figures(whole)
    assert again.skipped == sum(interrupted.steps[:3]) > 0


def test_a_damaged_stage_is_trained_again(folder, empty_cache):
    stored = TRAINING | {"store": "kept"}
    with pytest.raises(KeyboardInterrupt):
        run_study("train", stored, Counting(last_step=4))
    empty_cache()
    stage = min(folder.glob("kept/*.stage"))
    stage.write_bytes(stage.read_bytes()[:-9])
    with pytest.warns(UserWarning, match="damaged"):
        again = run_study("train", stored)
    assert figures(again) == figures(run_study("train", TRAINING))


def contents(folder):
    """Every file but the store's, hidden ones included."""
    files = (path for path in folder.rglob("*") if path.is_file() and ".pitstop-results" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


# ---- Score sheets that we hand out

CHANGES = {
    "scores": lambda text: text.replace("1,2,,,,,,", "1,2,,,9,0,1,2"),
    "names": lambda text: text.replace("Player 1", "Begoña"),
    "nights": lambda text: text.replace("1,3,,", "2,3,,"),
    "a line": lambda text: text + "9,0,1,2\n",
    "semicolons": lambda text: text.replace("1,2,,,,,,", "1,2,,,9,0,1,2").replace(",", ";"),
}
KIT = "experiments:\n  box: {study: kit, wilds: 4}\n"


def fill_in(path, change="scores"):
    blank = path.read_text("utf-8-sig")
    assert CHANGES[change](blank) != blank
    path.write_text(CHANGES[change](blank), "cp1252")
    return path.read_bytes()


@pytest.mark.parametrize("change", CHANGES)
def test_a_score_sheet_that_was_changed_is_never_replaced(command, folder, change):
    command("kit --csv tables")
    command("kit --csv kit.csv")
    filled = {name: fill_in(folder / name, change) for name in ("tables/score_sheet.csv", "kit.csv")}
    cards = (folder / "tables/cards.csv").read_bytes()
    with pytest.warns(UserWarning, match="score_sheet.csv was filled in, so it stays"):
        pitstop.kit(wilds=4).to_csv("tables")
    for name in filled:
        for line in ("kit --csv", "simulate --games 1e12 --records"):
            assert "was filled in" in command(f"{line} {name}", status=2)
    assert filled.items() <= contents(folder).items()
    assert (folder / "tables/cards.csv").read_bytes() != cards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("place", "sheet"), [("tables", "tables/score_sheet.csv"), ("kit.csv", "kit.csv")])
def test_a_blank_score_sheet_is_replaced(folder, place, sheet):
    for players in (2, 6, 3):
        pitstop.kit(players=players, wilds=players).to_csv(place)
        assert (folder / sheet).read_text("utf-8").count("Player") == players


def test_a_report_neither_replaces_nor_removes_a_filled_score_sheet(write, folder):
    sheet = folder / "e-report/box/score_sheet.csv"
    pitstop.report(write("e.yaml", KIT))
    filled = fill_in(sheet)
    with pytest.warns(UserWarning, match="was filled in, so it stays"):
        pitstop.report("e.yaml")
    with pytest.warns(UserWarning, match="It was changed, so it stays"):
        pitstop.report(write("e.yaml", KIT.replace("box", "renamed")))
    assert contents(sheet.parent) == {"score_sheet.csv": filled}


# ---- Files whose names the user did not choose


@pytest.mark.filterwarnings("error")
def test_a_users_file_with_the_name_of_a_table_is_kept(write, folder):
    write("cards.csv", "idea,cost\nturbo,3\n")
    with pytest.warns(UserWarning, match="cards.csv held before is now in"):
        pitstop.kit().to_csv(".")
    [kept] = folder.glob("cards-old-*.csv")
    assert kept.read_text() == "idea,cost\nturbo,3\n"
    kept.unlink()
    pitstop.kit(wilds=4).to_csv(".")
    assert contents(folder).keys() == {"cards.csv", "score_sheet.csv"}


def test_a_report_keeps_what_it_did_not_write(write, folder):
    write("out/report.pdf", "my own")
    with pytest.warns(UserWarning, match="report.pdf held before"):
        pitstop.report(write("e.yaml", KIT), out="out")
    write("out/box/cards.csv", "card,edited")
    with pytest.warns(UserWarning, match="cards.csv held before"):
        pitstop.report(write("e.yaml", KIT.replace("4", "5")), out="out")
    assert sorted(path.read_text() for path in folder.rglob("*-old-*")) == ["card,edited", "my own"]


# ---- Inputs

SCORES = "Ana,Bo\n" + "9,3\n2,9\n" * 3
CARDS = "cards:\n  BOOST: {copies: 2, play: with_run, do: draw 1}"
PLUG_IN = Path(__file__).parent.parent / "examples" / "careful.py"


def test_a_result_is_never_written_over_what_it_was_made_from(write, folder, monkeypatch):
    sheet = write("players.csv", SCORES)
    stored = write("stored.pdf", (RESULTS / "simulate.json").read_text())
    fitted = pitstop.fit("players.csv", seed=1)
    recorded = pitstop.simulate(games=10, records="races.csv")
    opened = pitstop.load("stored.pdf")
    together = pitstop.Report({"fitted": fitted, "opened": opened}, Front("Title", "command", "0"))
    before = contents(folder)
    monkeypatch.chdir(folder.parent)
    for save, path in (
        (fitted.to_csv, sheet),
        (fitted.to_csv, folder),  # it has a table called players
        (recorded.to_csv, folder / "races.csv"),
        (opened.to_pdf, stored),
        (opened.plot, stored),
        (together.to_csv, sheet),
        (together.to_pdf, stored),
    ):
        with pytest.raises(PitstopError, match="overwrite each other"):
            save(path)
    assert contents(folder) == before


def test_a_provisional_result_knows_its_inputs_too(write, folder):
    sheet = write("scores.csv", SCORES)
    with pytest.raises(PitstopError, match="overwrite each other"):
        pitstop.balance(playtests=sheet, strong="expert", seed=1, on_look=lambda result: result.to_csv(sheet))


@pytest.mark.skipif(os.name == "nt", reason="Windows seldom allows links")
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to], ids=["symbolic", "hard"])
@pytest.mark.parametrize(
    ("source", "output", "line"),
    [
        ("scores.csv", "out.csv", "fit scores.csv --csv out.csv"),
        ("cards.yaml", "out.pdf", "kit --variant cards.yaml --pdf out.pdf"),
        ("cards.yaml", "cards.csv", "kit --variant cards.yaml --csv ."),
        ("cards.yaml", "report.json", "report e.yaml --variant cards.yaml --out ."),
        ("mine.py", "out.csv", "simulate --strategies mine.py --turns out.csv"),
        ("w.npz", "out.npz", "train --against w.npz --players 2 --save out.npz"),
        ("e.yaml", "report.pdf", "report e.yaml --out ."),
    ],
)
def test_no_output_replaces_an_input_under_another_name(write, command, folder, link, source, output, line):
    for name, text in (("scores.csv", SCORES), ("cards.yaml", CARDS), ("e.yaml", KIT)):
        write(name, text)
    write("mine.py", PLUG_IN.read_text())
    (folder / "w.npz").write_bytes(shipped("spanish-2-wins.npz"))
    link(folder / output, folder / source)
    before = contents(folder)
    assert "overwrite each other" in command(line, status=2)
    assert contents(folder) == before


# ---- Weights


@pytest.mark.parametrize(
    "experiments",
    [
        "  learn: {study: train, against: w.npz, save: w.npz}",
        "  play: {study: simulate, strategies: w.npz}\n  learn: {study: train, save: w.npz}",
    ],
)
def test_a_report_does_not_train_over_weights_that_it_has_read(write, command, folder, experiments):
    (folder / "w.npz").write_bytes(shipped("spanish-2-wins.npz"))
    write("e.yaml", "defaults: {players: 2}\nexperiments:\n" + experiments)
    assert "overwrite each other" in command("report e.yaml", status=2)


@pytest.mark.filterwarnings("error")
def test_other_weights_are_kept_unless_they_are_trained_further(folder):
    first = pitstop.train(**TRAINING).findings.digest
    pitstop.train(**TRAINING | {"games": 1100})  # the same weights
    assert contents(folder).keys() == {"w.npz"}
    with pytest.warns(UserWarning, match=r"held before is now in .*w-old-\w{8}.npz"):
        second = pitstop.train(**TRAINING | {"seed": 2}).findings.digest
    third = pitstop.train(**TRAINING, start="./w.npz").findings.digest
    [kept] = folder.glob("w-old-*.npz")
    assert len({first, second, third}) == 3
    assert [Weights.read(path).digest for path in (kept, folder / "w.npz")] == [first, third]


# ---- All old, or all new


def fill_the_disk(patch, method, step):
    """That call of a method of Path fails, outside the store."""
    real, calls = getattr(Path, method), itertools.count()

    def fail(path, *arguments):
        if ".pitstop-results" not in path.parts and next(calls) == step:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, *arguments)

    patch.setattr(Path, method, fail)


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize(
    "line", ["report e.yaml", "simulate --games 10 --csv out --records r.csv --pdf r.pdf --seed {}"]
)
def test_a_disk_that_fills_at_any_step_leaves_all_the_old_files(
    write, command, folder, monkeypatch, line, method
):
    monkeypatch.setattr("pitstop.Result._pdf", lambda self: self.to_json().encode())
    monkeypatch.setattr("pitstop.Report._pdf", lambda self, pngs: self.to_json().encode())
    experiments = "experiments:\n  study {0}: {{study: simulate, games: 10, seed: {0}, records: r.csv}}"
    write("e.yaml", experiments.format(1))
    command(line.format(1))
    write("e.yaml", experiments.format(2))
    before = contents(folder)
    for step in range(5):
        with monkeypatch.context() as patch:
            fill_the_disk(patch, method, step if method == "write_bytes" else 3 * step)
            assert "No space left on device" in command(line.format(2), status=2)
        assert contents(folder) == before
    command(line.format(2))
    assert contents(folder)["r.csv"] != before["r.csv"]
