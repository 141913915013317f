"""A game that is stepped from Python, and plug-ins that choose whole moves."""

import copy
import pickle
import random
from collections import Counter
from itertools import combinations

import pytest
import twin
from hypothesis import given, settings
from hypothesis import strategies as st

import pitstop
from pitstop import DRAW, FINISH, PITSTOP, TAKE, WILD, Cards, Game, IllegalMove, Move
from simulator.cards import NAMES

HOUSES = st.fixed_dictionaries(
    {"players": st.integers(2, 4), "edition": st.sampled_from(["spanish", "english"])},
    optional={"discard_limit": st.just(2), "wilds": st.just(24), "pitstops": st.just(24), "laps": st.just(3)},
)


def record_of(game):
    return game._race.race.record.tobytes()


def wins(strategies, **options):
    return pitstop.simulate(strategies, **{"games": 300, "seed": 1, **options}).entrants.win_rate.tolist()


def test_strategies_play_a_game_as_they_play_the_same_race_of_a_simulation():
    race = pitstop.replay("casual,blocker,random", seed=7, wilds=6).findings
    game = Game(seed=7, players=3, wilds=6)
    while not game.over:
        game.let(race.strategies[game.seat - 1])
    assert (game.turns, game.winner, game.points) == (race.turns, race.winner, list(race.points))


def test_a_hint_is_the_move_that_the_strategy_makes():
    asked, left = Game(seed=3, edition="english"), Game(seed=3, edition="english")
    while not asked.over:
        before = record_of(asked)
        hint = asked.hint("blocker")
        assert record_of(asked) == before
        asked.play(hint)
    while not left.over:
        left.let("blocker")
    assert asked.turns == left.turns


def twin_at(game, house):
    """The twin's table, as far as the mover can see it."""
    view, race = game.view, twin.Race(twin.rules_of(**house), twin.Shuffled(random.Random(0)))
    for player in race.players:
        player.needs, player.pitted = (
            [NAMES[card] for card in view.needs(player.seat)],
            view.pitted(player.seat),
        )
    race.players[game.seat - 1].hand = [NAMES[card] for card in view.hand]
    return race, race.players[game.seat - 1]


def subsets(items):
    return {chosen for size in range(len(items) + 1) for chosen in combinations(items, size)}


def plays_by_brute_force(game, house):
    race, player = twin_at(game, house)
    found = set()
    for cards in subsets(player.hand):
        dues = player.needs[: len(cards) - cards.count("EXIT")]
        laid = ["EXIT"] * cards.count("EXIT") + [due if due in cards else "WILD" for due in dues]
        for pits in subsets(range(1, house["players"] + 1)) if Counter(laid) == Counter(cards) else ():
            try:
                race.judge(player, twin.Move(laid, list(pits)))
                found.add((cards, pits))
            except twin.BrokenRule:
                pass
    return found


@settings(max_examples=12)
@given(HOUSES, st.integers(0, 1000))
def test_the_moves_listed_are_all_that_the_twin_allows_and_no_more(house, seed):
    game, seats = Game(seed, **house), range(1, house["players"] + 1)
    while not game.over and game.view.turn < 25:
        game.play(DRAW)
        moves, hand, limit = game.moves(), list(game.view.hand), game.view.rules.discard_limit
        assert len(set(moves)) == len(moves)
        plays = {
            (tuple(NAMES[card] for card in move.laid), tuple(filter(move.pits, seats)))
            for move in moves
            if not move.discarded
        }
        assert plays == plays_by_brute_force(game, house)
        assert {(tuple(move.discarded), move.top) for move in moves if move.discarded} == {
            (cards, top) for cards in subsets(hand) for top in cards if len(cards) <= limit
        }
        game.let("casual")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Move().lay(FINISH), "You cannot lay FINISH: a run goes on from the track"),
        (Move().pit(2), "only a rival who has started"),
        (Move().discard(Cards([WILD] * 8)), "only cards in the hand"),
        (Move(), "must race, pit or discard"),
        (TAKE, "one draw, and then one action"),
    ],
)
def test_an_illegal_move_raises_and_leaves_the_game_as_it_was(move, cause):
    game = Game(seed=1)
    game.play(DRAW)
    before = record_of(game)
    assert not game.view.is_legal(move)
    with pytest.raises(IllegalMove, match=cause):
        game.play(move)
    assert (record_of(game), game.turns) == (before, ())


def test_a_copy_goes_its_own_way_and_a_finished_game_takes_no_move():
    game = Game(seed=2, players=2)
    game.let("random")
    other, before = game.copy(), record_of(game)
    while not other.over:
        other.let("random")
    assert (record_of(game), len(game.turns), game.points) == (before, 1, None)
    assert other.moves() == []
    with pytest.raises(IllegalMove, match="over"):
        other.play(DRAW)
    while not game.over:
        game.let("random")
    assert game.turns == other.turns


def test_the_view_shows_a_move_before_it_is_made_and_each_seats_last():
    game = Game(seed=5, players=3, edition="english")
    while not game.over:
        seat, took = game.seat, game.hint("blocker") == TAKE and game.view.pile()
        game.play(game.hint("blocker"))
        move, view = game.hint("blocker"), game.view
        later = view.after(move)
        assert later.hand == view.hand - move.laid - move.discarded - view.hand.only(
            PITSTOP, move.plays(PITSTOP)
        )
        assert later.stock_size == view.stock_size
        game.play(move)
        assert [(later.needs(each), later.pitted(each)) for each in (1, 2, 3)] == [
            (game.view.needs(each), game.view.pitted(each)) for each in (1, 2, 3)
        ]
        assert (game.view.last_move(seat), game.view.last_took(seat)) == (move, -1 if took is False else took)


@pitstop.strategy
class looks_ahead:
    def take(self, view):
        return len(view.after(TAKE).run(view.after(TAKE).hand)) > len(view.after(DRAW).run(view.hand))

    def move(self, view):
        moves = view.moves()
        positions = [view.after(move) for move in moves]
        best, best_worth = Move(), -100.0
        for move, later in zip(moves, positions):  # noqa: B905
            worth = len(later.useful(later.hand)) - 0.3 * len(later.hand) - 1.5 * len(later.needs(later.seat))
            worth -= later.rules.pit_penalty * later.pitted(later.seat) + (move == view.last_move(view.seat))
            if worth > best_worth:
                best, best_worth = move, worth
        return best


def test_a_plug_in_can_weigh_whole_moves_compiled_or_not():
    options = {"strategies": [looks_ahead, "random"], "seed": 4, "hand_size": 5}
    assert pitstop.replay(**options).findings.turns == pitstop.replay(**options, debug=True).findings.turns
    assert wins([looks_ahead, "random"])[0] > 0.7


@pytest.mark.parametrize("name", ["expert", "casual"])
def test_a_subclass_of_a_built_in_starts_from_its_knobs(name):
    @pitstop.strategy
    class same(getattr(pitstop, name)):
        pass

    for house in ({}, {"edition": "english"}):
        assert wins([same, "blocker"], **house) == wins([name, "blocker"], **house)
    assert wins([same(eagerness=-2.5), "blocker"]) == wins([f"{name}(eagerness=-2.5)", "blocker"])
    assert wins([same, "blocker"]) != wins("planner,blocker")


def test_a_subclass_can_override_a_decision_and_declare_a_knob_afresh():
    @pitstop.strategy
    class gentle(pitstop.casual):
        slips = pitstop.knob(0.0, 0.0, 1.0)

        def pit(self, view, seat):
            return False

    options = {"games": 30, "seed": 1}
    [mine, _] = pitstop.simulate([gentle, "blocker"], debug=True, **options).to_dict()["entrants"]
    assert (mine["parameters"]["slips"], mine["parameters"]["horizon"]) == (0.0, 11)
    assert (
        pitstop.simulate([pitstop.casual(slips=0.5), "blocker"], **options).entrants.strategy[0]
        == "casual(slips=0.5)"
    )


def test_in_an_imagined_race_each_seat_has_a_memory_of_its_own():
    seen = set()

    @pitstop.strategy
    class dreamer:
        def take(self, view):
            self.memory[0] = view.seat
            self.play_out(view, [DRAW], 1)
            assert self.memory[0] == view.seat
            return False

        def quick_take(self, view):
            seen.add(self.memory[0] in (0, view.seat))
            self.memory[0] = view.seat
            return False

    game = Game(seed=1, debug=True)
    game.let(dreamer)
    assert seen == {True}


def test_a_subclass_can_call_a_built_ins_decisions_by_name():
    from pitstop import blocker

    @pitstop.strategy
    class same(blocker):
        def race(self, view):
            return pitstop.blocker.race(self, view) - pitstop.Cards(pitstop.PITSTOP)

        def pit(self, view, seat):
            return blocker.pit(self, view, seat)

    mine, theirs = (
        pitstop.simulate([each, "sprinter"], games=500, seed=1).entrants.points.tolist()
        for each in (same, "blocker")
    )
    assert mine == theirs


@pytest.mark.parametrize("variants", [None, "turbo(TURBO=16),two_laps"])
@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_any_copy_is_a_game_of_its_own_that_goes_on_alike(clone, variants):
    def played_out(game):
        while not game.over:
            game.let("random")
        return game.turns, game.points

    game = Game(seed=7, variants=variants)
    for _ in range(5):
        game.let("random")
    game.play(DRAW)
    other, before = clone(game), record_of(game)
    ending = played_out(other)
    assert (record_of(game), len(game.turns)) == (before, 5)
    late = clone(game)
    assert played_out(game) == ending
    del game, other  # a copy must not lean on their memory
    assert played_out(late) == ending


def test_a_view_is_its_own_copy_and_says_why_it_does_not_pickle():
    view = Game(seed=7).view
    assert copy.deepcopy(view).hand == view.hand
    with pytest.raises(TypeError, match="Pickle the Game"):
        pickle.dumps(view)
