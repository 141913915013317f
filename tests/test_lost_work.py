"""Neither a full disk nor an interruption costs work that could have been kept."""

import errno
from pathlib import Path

import pytest

import pitstop
from pitstop.running import run_study
from simulator.execution.watcher import Watcher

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
    """Presses Ctrl-C at some step, and notes how far the first steps went."""

    def __init__(self, last_step=None):
        self.steps, self._last = [], last_step

    def advance(self, races):
        self.steps.append(races)
        if len(self.steps) == self._last:
            raise KeyboardInterrupt


def figures(result):
    return result.to_dict() | {"timing": None}


@pytest.mark.parametrize(("study", "options"), [("simulate", {"games": 100, "seed": 1}), ("train", TRAINING)])
def test_a_full_store_gives_one_warning_and_then_the_result(folder, spoil_the_store, study, options):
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
def test_an_interrupted_study_goes_on_from_its_store_to_the_same_end(folder, study, options):
    whole, stored = run_study(study, options), options | {"store": "kept"}
    with pytest.raises(KeyboardInterrupt):
        run_study(study, stored, interrupted := Counting(last_step=4))
    assert figures(run_study(study, stored, again := Counting())) == figures(whole)
    assert again.steps[0] == sum(interrupted.steps[:3]) > 0
    assert not list(folder.glob("kept/*.stage"))


def test_a_damaged_stage_is_trained_again(folder):
    stored = TRAINING | {"store": "kept"}
    with pytest.raises(KeyboardInterrupt):
        run_study("train", stored, Counting(last_step=4))
    [stage] = folder.glob("kept/*.stage")
    stage.write_bytes(stage.read_bytes()[:-9])
    with pytest.warns(UserWarning, match="damaged"):
        again = run_study("train", stored)
    assert figures(again) == figures(run_study("train", TRAINING))
