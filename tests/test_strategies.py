"""What every built-in player must keep to, and how strong the expert is."""

import random
from dataclasses import replace

import pytest
from telling import replay

import pitstop
from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.kernel import bits
from strategies.presets import BUILT_IN

NAMES = [name if name != "searcher" else "searcher(budget=20)" for name in BUILT_IN] + ["master(titles=true)"]


def reshuffle_hidden_cards(game, shuffler):
    """Deal the rivals' hidden cards and the stock afresh, and change the stock's future."""
    race = game._race.race.record
    rivals = [seat for seat in range(game.view.rules.players) if seat != race["seat"]]
    hidden = {
        seat: bits.cards_of(
            *(int(race[f"{new}hands"][seat] - race[f"{new}taken"][seat]) for new in ("", "new_"))
        )
        for seat in rivals
    }
    stock = race["stock"][: race["stock_size"]]
    pool = [*stock.tolist(), *(card for cards in hidden.values() for card in cards)]
    shuffler.shuffle(pool)
    for seat, cards in hidden.items():
        dealt = [bits.one_of_any(pool.pop()) for _ in cards]
        race["hands"][seat] = race["taken"][seat] + sum(card for card, _ in dealt)
        race["new_hands"][seat] = race["new_taken"][seat] + sum(card for _, card in dealt)
    stock[:] = pool
    race["shuffle"] = shuffler.getrandbits(62)


def assert_blind_to_hidden_cards(name, **settings):
    """Before the draw and after it, at many points of many races."""
    shuffler, compared = random.Random(1), 0
    for seed in range(25):
        game = pitstop.Game(seed, **settings)
        for _ in range(3 + seed % 8):
            if not game.over:
                game.let(name)
        for _ in ("the draw", "the action") if not game.over else ():
            choice = game.hint(name)
            for _ in range(12):
                reshuffle_hidden_cards(game, shuffler)
                assert game.hint(name) == choice
                compared += 1
            game.play(choice)
    assert compared > 300


@pytest.mark.parametrize("edition", ["spanish", "english"])
@pytest.mark.parametrize("name", NAMES)
def test_no_choice_moves_when_hidden_cards_are_reshuffled(name, edition):
    assert_blind_to_hidden_cards(name, edition=edition)


@pytest.mark.parametrize("name", ["blocker", "expert", "casual", "random"])
def test_a_built_in_plays_the_same_as_ordinary_python(name):
    rules, entrants = Resolver().line_up([name], {"edition": "english", "players": 3})
    interpreted = tuple(replace(entrant, interpreted=True) for entrant in entrants)
    assert replay(Batch(rules, interpreted, 2, 4), 3) == replay(Batch(rules, entrants, 2, 4), 3)


@pytest.mark.parametrize(("edition", "to_beat"), [("spanish", 0.43), ("english", 0.32)])
def test_the_expert_beats_three_sprinters(edition, to_beat):
    table = pitstop.simulate("expert,sprinter,sprinter,sprinter", edition=edition, games=100_000, seed=11)
    assert table.entrants.win_rate_low[0] > to_beat


@pytest.mark.parametrize("edition", ["spanish", "english"])
@pytest.mark.parametrize("players", range(2, 7))
def test_experts_finish_their_races(edition, players):
    table = pitstop.simulate("expert", edition=edition, players=players, games=50_000, seed=12)
    assert table.rates.unfinished_rate[0] < 0.0001


def turns_of(name, **settings):
    races = (pitstop.replay(name, seed=1, game=game, **settings).to_dict() for game in range(1, 21))
    return [turn for race in races for turn in race["turns"]]


def test_the_characters_play_in_character():
    spent = [turn["laid"] for turn in turns_of("hoarder") if "WILD" in turn["laid"]]
    assert spent
    assert all("FINISH" in laid for laid in spent)
    pits = {name: sum(len(turn["pitted"]) for turn in turns_of(name)) for name in ("bully", "expert")}
    assert pits["bully"] > 20 + pits["expert"]
    assert not any("WILD" in turn["laid"] for turn in turns_of("expert(wilds_within=0)"))


def test_search_mends_a_poor_heuristic():
    poor = "(eagerness=-6,horizon=1,home_straight=1"
    table = f"searcher{poor},budget=30),planner{poor})"
    assert pitstop.simulate(table, games=300, seed=1).entrants.win_rate_low[0] > 0.55
