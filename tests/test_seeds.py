"""A seed gives the same figures on any Python and in any folder, while stored results follow the code."""

import pytest

import pitstop
from pitstop.plugins.resolver import Resolver
from simulator.compiler import freeze, sources
from simulator.execution.batch import Batch

PLUG_INS = """
import pitstop

@pitstop.variant
class big_hands:
    def hand_size(self, view, usual):
        return usual + 1

@pitstop.strategy
class mine:
    def pit(self, view, seat):
        return view.laps_done(seat) > 3
"""


@pytest.fixture
def another_python(monkeypatch):
    """From when it is called, the same source has other bytecode."""
    return lambda: monkeypatch.setattr(freeze, "effect_of", lambda code: ("other", sources.effect_of(code)))


def batch_under(variant):
    resolver = Resolver()
    return Batch(*resolver.line_up(["blocker"], resolver.with_variants({"variants": variant})), 1, 100)


def test_bytecode_is_in_a_stored_results_key_and_not_in_a_seed(write, another_python):
    write("mine.py", PLUG_INS)
    here = batch_under("mine.py")
    another_python()
    there = batch_under("mine.py")
    assert here.rules.for_seeds() == there.rules.for_seeds()
    assert here.key() != there.key()


@pytest.mark.parametrize("variant", ["turbo(copies=3)", "{NAP: {copies: 2, play: alone, do: skip 1}}"])
def test_a_built_in_variant_or_a_data_card_is_in_a_seed_as_it_is_played(variant):
    rules = batch_under(variant).rules
    assert rules.for_seeds() == rules.as_played()


def test_a_tournament_does_not_depend_on_where_a_strategy_is_kept(write):
    def win_rates(file):
        write(file, PLUG_INS)
        return list(pitstop.tournament([file, "blocker"], games=2000, seed=1).tables["ranking"].win_rate)

    assert win_rates("mine.py") == win_rates("drafts/other.py")


def test_a_study_under_a_python_variant_gives_the_same_figures_on_another_python(write, another_python):
    def figures():
        options = {"strong": "blocker", "casual": "sprinter", "players": 4, "games": 1000, "seed": 1}
        return pitstop.compare("printed", "variant=mine.py", **options).tables["metrics"]

    write("mine.py", PLUG_INS)
    here = figures()
    another_python()
    assert figures().equals(here)
