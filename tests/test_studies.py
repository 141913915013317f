import shlex
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import pitstop
from pitstop.plugins.resolver import Resolver
from pitstop.studies.tournament import MOST_LINE_UPS, mixed_line_ups
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk


@pytest.mark.parametrize(("strategies", "players"), [(2, 6), (3, 4), (4, 4), (8, 3), (20, 6)])
def test_every_strategy_sits_equally_often(strategies, players):
    groups = mixed_line_ups(strategies, players, seed=1)
    for line_ups in groups:
        sittings = Counter(strategy for line_up in line_ups for strategy in line_up)
        assert len(sittings) == strategies
        assert len(set(sittings.values())) == 1
        assert {len(line_up) for line_up in line_ups} == {players}
    assert sum(map(len, groups)) <= MOST_LINE_UPS


def test_a_tournament_agrees_with_the_reference_figures():
    options = {"edition": "english", "games": 40_000, "seed": 1}
    by_wins = pitstop.tournament("random,sprinter,blocker", **options)
    assert by_wins.ranking.strategy.tolist() == ["blocker", "sprinter", "random"]
    assert by_wins.ranking.win_rate.mean() == pytest.approx(0.25, abs=0.001)
    assert by_wins.ranking.lead[0] == pytest.approx(-by_wins.ranking.win_rate.diff()[1])
    assert by_wins.matrix.against_2[0] == pytest.approx(0.2783, abs=0.008)
    by_titles = pitstop.tournament("sprinter,blocker", by="titles", **options)
    assert by_titles.matrix.against_2[0] == pytest.approx(0.5005, abs=0.025)


def test_equal_strategies_are_seldom_told_apart():
    twins = ["planner", "planner(patience=900)"]
    leads = [
        pitstop.tournament(twins, players=3, games=400, seed=seed).ranking.lead_low[0] for seed in range(150)
    ]
    assert 1 <= sum(low > 0 for low in leads) <= 14


def test_tune_finds_a_known_best_and_prints_it_ready_for_use(write, command):
    write(
        "mine.py",
        """
        import pitstop

        @pitstop.strategy
        class lazy:
            rests = pitstop.knob(0.8, 0.0, 1.0)

            def race(self, view):
                return pitstop.Cards() if self.chance(self.rests) else view.run(view.hand)
        """,
    )
    line = "tune mine.py:lazy --against sprinter --edition english --games 1e6 --seed 1"
    tuned = command(f"{line} --json")
    assert tuned["tuned"]["parameters"]["rests"] < 0.15
    assert tuned["gain"]["low"] > 0.1
    flag, spec = shlex.split(command(line).splitlines()[-1])
    again = command(
        shlex.join(
            [
                "simulate",
                flag,
                f"{spec},sprinter,sprinter,sprinter",
                "--edition",
                "english",
                "--seed",
                "9",
                "--json",
            ]
        )
    )
    assert again["entrants"][0]["win_rate"]["value"] == pytest.approx(tuned["after"]["value"], abs=0.012)


def test_a_seed_tunes_alike_whichever_eigenvectors_the_processor_finds(monkeypatch):
    def tuned():
        options = {"against": "sprinter", "knobs": "eagerness,run_worth,thrift", "games": 3e5, "seed": 1}
        return pitstop.tune("planner(eagerness=5)", **options).to_dict()["tuned"]

    first, eigh = tuned(), np.linalg.eigh
    monkeypatch.setattr(np.linalg, "eigh", lambda matrix: (eigh(matrix)[0], -eigh(matrix)[1]))
    assert first["parameters"]["eagerness"] != 5
    assert tuned() == first


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("to: PITSOTP, do: cancel", "Did you mean 'PITSTOP'"),
        ("to: PITSTOP, do: free", "cancel in place of free"),
    ],
)
def test_an_answer_that_could_never_work_is_refused(lines, cause):
    with pytest.raises(pitstop.PitstopError, match=cause):
        pitstop.simulate(variants=f"{{X: {{copies: 4, play: in_answer, {lines}}}}}")


def test_a_metric_cannot_ask_for_half_a_turn():
    @pitstop.metric(unit="seats")
    def half_way(race):
        return race.turn(1.5).seat

    with pytest.raises(pitstop.PitstopError, match="whole"):
        pitstop.simulate("blocker", metrics=half_way, games=10)


@pytest.mark.parametrize("edition", ["spanish", "english"])
@pytest.mark.parametrize("card", [pitstop.WILD, pitstop.PITSTOP, pitstop.EXIT])
def test_master_shuns_a_card_in_the_printed_build_just_as_in_the_build_for_variants(card, edition):
    rules, (master, *rivals) = Resolver().line_up(["master"], {"edition": edition})
    shunning = replace(master, forbidden_card=card)
    chunks = [
        Chunk(Batch(rules, (first, *rivals), 1, 500))
        for first in (shunning, replace(shunning, built_in=False), master)
    ]
    printed, varied, free = (chunk.play().tally.to_json() for chunk in chunks)
    assert printed == varied != free
    assert [len(set(chunk.agents["takes_turn"])) for chunk in chunks] == [1, 2, 1]
