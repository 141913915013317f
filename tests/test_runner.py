import json
import threading
import time
from contextlib import closing
from dataclasses import replace

import pandas as pd
import pytest

import pitstop
from pitstop.plugins.resolver import Resolver
from simulator.compiler.cache import silent
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.execution.runner import Runner
from simulator.execution.watcher import Watcher
from simulator.execution.workers import Threads
from simulator.stats import metrics


def run_of(names, games, seed=1, **settings):
    return Batch(*Resolver().line_up(names, settings), seed, games)


def figures(**options):
    data = pitstop.simulate(**options).to_dict()
    del data["timing"]
    return data


def test_threads_change_nothing():
    options = {"games": 30_007, "seed": 5, "dealer": "winner"}
    assert figures(**options, threads=1) == figures(**options, threads=2) == figures(**options, threads=7)


def test_tallies_add_up_however_the_work_is_cut():
    whole = replace(run_of(["casual", "blocker", "random"], 305), detailed=True)
    parts = [replace(whole, first=first, games=games) for first, games in ((200, 105), (0, 10), (10, 190))]
    first, second, third = (Chunk(part).play().tally for part in parts)
    assert (first + second + third).to_json() == Chunk(whole).play().tally.to_json()


def test_small_batches_travel_together_and_keep_their_own_tallies():
    class Counting(Threads):
        chunk_seconds = 1000
        tasks = 0

        def submit(self, task):
            self.tasks += 1
            return super().submit(task)

    batches = [run_of(["blocker"], 50, seed) for seed in range(60)]
    with closing(Counting(2, silent)) as workers:
        runner = Runner(workers, Watcher())
        runner.play([run_of(["blocker"], 1000)])  # to learn the pace
        workers.tasks = 0
        tallies = runner.play(batches)
    assert 2 <= workers.tasks <= 10
    assert [tally.to_json() for tally in tallies] == [Chunk(each).play().tally.to_json() for each in batches]


def test_neighbouring_seeds_share_no_races():
    deals = [
        str(pitstop.replay("sprinter", seed=seed, game=game).to_dict()["hands"])
        for seed in range(6)
        for game in range(1, 13)
    ]
    assert len(set(deals)) == len(deals)


def test_a_strategys_random_numbers_never_move_a_deal():
    dealt = [pitstop.replay(name, seed=3, game=7).to_dict()["hands"] for name in ("random", "sprinter")]
    assert dealt[0] == dealt[1]


def test_equal_strategies_do_equally_well_wherever_they_stand():
    wins = pitstop.simulate("sprinter,blocker,sprinter,sprinter", games=200_000, seed=2).entrants.win_rate
    assert wins[[0, 2, 3]].max() - wins[[0, 2, 3]].min() < 0.005


def test_nothing_overflows_at_a_trillion_races():
    longest = run_of(["sprinter"], 2000, season_length=1000, win_points=100, players=2)
    tally = small = Chunk(longest).play().tally
    for _ in range(32):
        tally += tally
    assert tally["races"] == 2000 * 2**32 > 1e12
    assert tally.products.max() > 2**64
    huge, plain = (metrics.entrant_score(each, 0, "points") for each in (tally, small))
    assert huge.value == plain.value
    assert 0 < huge.high - huge.low < 1e-3
    assert sum(tally.lengths.values()) == tally["finished"]


def test_races_far_into_a_run_are_their_own():
    hands = [pitstop.replay(seed=1, game=game).to_dict()["hands"] for game in (1, 1 + 2**32, 10**12 + 1)]
    assert hands[0] != hands[1] != hands[2]


def test_a_stalled_chunk_can_be_stopped():
    chunk = Chunk(run_of(["blocker"], 10**9, exits=0, pitstops=32, max_turns=10_000))
    chunk.compile()
    playing = threading.Thread(target=chunk.play, daemon=True)
    playing.start()
    time.sleep(0.05)
    chunk.stop()
    playing.join(30)
    assert not playing.is_alive()


SMALL = {"strategies": "blocker", "games": 300, "seed": 4}


@pytest.mark.parametrize("option", ["records", "turns"])
def test_rows_come_as_a_dataframe_with_no_file(folder, option):
    result = pitstop.simulate(**SMALL, **{option: True})
    assert list(folder.iterdir()) == []
    written = pitstop.simulate(**SMALL, **{option: "rows.parquet"})
    pd.testing.assert_frame_equal(getattr(result, option), pd.read_parquet("rows.parquet"))
    assert result.to_dict() | {"timing": None} == written.to_dict() | {"timing": None}
    with pytest.raises(pitstop.PitstopError, match=f"give a file, as in {option}="):
        pitstop.simulate(games=1e8, **{option: True})


def test_each_of_several_table_sizes_has_the_figures_and_rows_that_it_has_alone(folder):
    options = SMALL | {"detail": True, "records": True}
    together = pitstop.simulate(**options, players=[2, 6, 4], turns="turns.csv")
    turns = pd.read_csv("turns.csv")
    assert list(together.findings.by_size) == [2, 6, 4]
    for players in (2, 4, 6):
        alone = pitstop.simulate(**options, players=players)
        assert "other_sizes" not in alone.to_dict()
        assert together.tables.keys() == alone.tables.keys()
        for name, table in together.tables.items():
            own = table[table.players == players].reset_index(drop=True)
            assert table.columns[0] == "players"
            pd.testing.assert_frame_equal(
                own[alone.tables[name].columns], alone.tables[name], check_dtype=False
            )
        assert (turns.players == players).sum() == alone.records.turns.sum()
        assert turns[turns.players == players].seat_6_progress.isna().all() == (players < 6)
        assert f"{players} players: {alone.answer}" in together.answer


@pytest.mark.parametrize("language", ["en", "es"])
def test_several_table_sizes_have_a_short_answer_and_open_again(command, write, language):
    line = f"simulate --strategies blocker --players 2..6 --games 300 --seed 4 --language {language}"
    lines = command(line).splitlines()
    assert len(lines) <= 30
    assert max(map(len, lines)) <= 80
    assert [row[0] for row in lines if row[:1].isdigit()] == list("23456")
    stored = write("sizes.json", json.dumps(command(f"{line} --json")))
    assert pitstop.load(stored).to_dict() == json.loads(stored.read_text())


def test_an_experiment_may_have_several_table_sizes(write, no_charts):
    file = write(
        "e.yaml", "experiments: {a: {study: simulate, strategies: blocker, games: 50, players: [2, 4]}}"
    )
    assert pitstop.report(file)["a"].seats.players.tolist() == [2, 2, 4, 4, 4, 4]


def test_a_line_up_that_fills_one_table_size_cannot_have_another():
    with pytest.raises(pitstop.PitstopError, match="Name one strategy to fill the table"):
        pitstop.simulate("blocker,sprinter", players=[2, 4])


@pytest.mark.parametrize(("name", "read"), [("races.parquet", pd.read_parquet), ("races.csv", pd.read_csv)])
def test_records_hold_every_race_in_order(folder, name, read):
    options = {"strategies": "blocker,sprinter,casual", "seed": 4, "max_turns": 22}
    result = pitstop.simulate(**options, games=20_003, records=name)
    rows = read(folder / name)
    assert rows.game.tolist() == list(range(1, 20_004))
    assert (rows.winning_entrant == 2).sum() / len(rows) == result.entrants.win_rate[1]
    assert rows.winning_seat.isna().mean() == result.rates.unfinished_rate[0] > 0
    race, row = pitstop.replay(**options, game=12_345).to_dict(), rows.iloc[12_344]
    assert row.turns == len(race["turns"])
    assert row.entrant_3_points == race["points"][race["entrants"].index(3)]
