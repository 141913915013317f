"""Files of each released format still open. Those in `format_1/` and `weights_*/` are never edited."""

import gzip
import json
import shlex
from pathlib import Path

from stored import FORMAT_1

import pitstop
from pitstop.cli import pitstop as commands


def meaning(line):
    """A command's options, whatever their order."""
    _, study, *words = shlex.split(line)
    return study, commands.commands[study].make_context(study, words).params


def test_an_experiments_file_asks_what_it_always_asked(folder, no_charts):
    results = pitstop.report(FORMAT_1 / "experiments.yaml", out="out", store="kept")
    asked = [result.to_dict()["command"] for result in results.values()]
    assert list(map(meaning, asked)) == list(
        map(meaning, (FORMAT_1 / "commands.txt").read_text().splitlines())
    )


def test_a_stored_result_is_read_whole(folder):
    options = {"strategies": "blocker,sprinter", "games": 50, "seed": 7, "store": "kept"}
    pitstop.simulate(**options)
    [path] = folder.glob("kept/*")
    stored = json.loads(gzip.decompress((FORMAT_1 / "result.json.gz").read_bytes()))
    stored["key"] = path.name.removesuffix(".json.gz")  # the key names the engine, which may have changed
    path.write_bytes(gzip.compress(json.dumps(stored).encode()))

    data = pitstop.simulate(**options).to_dict()
    assert data["timing"]["games_per_second"] is None  # nothing was played
    assert [entrant["win_rate"]["value"] for entrant in data["entrants"]] == [23 / 50, 27 / 50]
    assert [entrant["champion_rate"]["value"] for entrant in data["entrants"]] == [3 / 5, 2 / 5]
    assert data["lengths"] == {str(turns): races for turns, races in stored["tally"]["lengths"]}


def test_a_file_of_weights_plays_as_it_always_did():
    file = Path(__file__).parent / "weights_1" / "turbo.npz"
    table = pitstop.simulate([file, "blocker"], variants="turbo", games=1000, seed=1)
    assert table.entrants.win_rate.tolist() == [0.858, 0.142]


def test_weights_that_learnt_the_direction_of_play_play_as_they_were_pinned():
    file = Path(__file__).parent / "weights_2" / "u_turn.npz"
    card = {"U-TURN": {"copies": 8, "play": "with_run", "do": ["reverse", "previous: skip 1"]}}
    table = pitstop.simulate([file, "blocker", "blocker"], cards=card, games=1000, seed=1)
    assert table.entrants.win_rate.tolist() == [0.647, 0.173, 0.18]
