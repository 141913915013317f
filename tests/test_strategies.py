"""What every built-in player must keep to, and how strong the expert is."""

import ctypes
import random
from dataclasses import replace

import pytest

import pitstop
from pitstop.plugins.roster import Roster
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.execution.replay import replay
from simulator.kernel import bits
from strategies.presets import BUILT_IN

NAMES = [name if name != "searcher" else "searcher(budget=20)" for name in BUILT_IN]
Turn = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * 4)


def mid_race(name, edition, seed):
    """A table that has been stopped after a few turns, with the next seat to move."""
    rules, entrants = Roster().line_up([name], {"edition": edition, "max_turns": 3 + seed % 8})
    chunk = Chunk(Batch(rules, entrants, seed, 1))
    chunk.play()
    race = chunk.race
    race["seat"], race["turn"], race["last_turn"] = (race["seat"] + 1) % 4, race["turn"] + 1, 1000
    return chunk


def reshuffle_hidden_cards(race, shuffler):
    """Swap cards between the rivals' hands, and change the unseen part of the stock's future."""
    rivals = [seat for seat in range(4) if seat != race["seat"]]
    hidden = {seat: bits.cards_of(int(race["hands"][seat] - race["taken"][seat])) for seat in rivals}
    stock = race["stock"][: race["stock_size"]]
    pool = [*stock.tolist(), *(card for cards in hidden.values() for card in cards)]
    shuffler.shuffle(pool)
    for seat, cards in hidden.items():
        race["hands"][seat] = race["taken"][seat] + sum(bits.one(pool.pop()) for _ in cards)
    stock[:] = pool
    race["shuffle"] = shuffler.getrandbits(62)


def choice(chunk):
    """Take one turn on copies of the records."""
    race, agents = chunk.race.base.copy(), chunk.agents.copy()
    room = (ctypes.c_int64 * 4)()
    status = Turn(int(agents[0]["takes_turn"]))(room, room, race.ctypes.data, agents.ctypes.data)
    assert status in (0, -2)  # numba's two ways to say that nothing was raised
    return {part: int(race[0]["latest"][part]) for part in ("source", "drew", "laid", "pits", "discards")}


@pytest.mark.parametrize("edition", ["spanish", "english"])
@pytest.mark.parametrize("name", NAMES)
def test_no_choice_moves_when_hidden_cards_are_reshuffled(name, edition):
    shuffler, compared = random.Random(1), 0
    for seed in range(25):
        chunk = mid_race(name, edition, seed)
        if chunk.race["finished"]:
            continue
        before = choice(chunk)
        for _ in range(40):
            reshuffle_hidden_cards(chunk.race, shuffler)
            after = choice(chunk)
            assert after["source"] == before["source"]
            if after["drew"] == before["drew"]:
                assert after == before
                compared += 1
    assert compared > 50


@pytest.mark.parametrize("name", ["blocker", "expert", "casual", "random"])
def test_a_built_in_plays_the_same_as_ordinary_python(name):
    rules, entrants = Roster().line_up([name], {"edition": "english", "players": 3})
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
