"""The kernel against the twin under variants: every move, the list of moves, and the default play."""

import functools
from collections import Counter
from dataclasses import asdict, replace
from itertools import combinations, product
from pathlib import Path

import pytest
import twin
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st
from telling import batch_of, replay
from test_twin import HOUSES, REFERENCE, SEEDS, TINY, follow, tables
from twin_variants import twins_of

import pitstop
from pitstop import DRAW, EXIT, FINISH, PITSTOP, START, WILD, Game
from pitstop.plugins.idle_cards import idle_cards
from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.kernel.bits import cards_of
from simulator.rules import Rules, Unplayable
from strategies.variants import BUILT_IN_VARIANTS

AWKWARD = Path(__file__).with_name("awkward.py")
# Each strategy is compiled once more for variants, so these are few.
PLAYERS = [*REFERENCE, "random", "expert", "casual"]


def examples(many):
    """Shrinking a failure among so many choices takes many minutes."""
    return settings(max_examples=many, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


@functools.cache
def all_variants():
    return {each.name: each for each in Resolver().variants([*BUILT_IN_VARIANTS, str(AWKWARD)])}


def named(text):
    """`joker refills:size=99`"""
    parts = (word.partition(":") for word in text.split())
    return [
        all_variants()[name].with_knobs(dict([knob.split("=")] if knob else [])) for name, _, knob in parts
    ]


@st.composite
def variants(draw, most=6):
    names = draw(st.lists(st.sampled_from(list(all_variants())), min_size=1, max_size=most, unique=True))
    chosen = []
    for variant in (all_variants()[name] for name in names):
        knobs = {name: st.integers(knob.low, knob.high) for name, knob in variant.knobs.items()}
        chosen.append(variant.with_knobs(draw(st.fixed_dictionaries({}, optional=knobs))))
    return chosen


def twin_rules(chosen, house):
    return twin.rules_of(twins_of(chosen), **house)


def follow_races(lineup, chosen, house, seed, races, forbidden_card=None):
    house = {"max_turns": 150, "players": len(lineup)} | house
    batch = batch_of(lineup, house | {"variants": chosen}, seed, races)
    first, *rest = batch.entrants
    batch = replace(batch, entrants=(replace(first, forbidden_card=forbidden_card), *rest))
    happened, told = Counter(), [replay(batch, number) for number in range(races)]
    for race in told:
        assert race["fault"] is None
        happened += follow(race, twin_rules(chosen, house), forbidden=forbidden_card is not None)
    return happened, told


def is_playable(chosen, house):
    rules = twin_rules(chosen, house)
    return twin.playable(rules) and len(rules.cards) <= 512


@examples(400)
@given(tables(PLAYERS), variants(), HOUSES, SEEDS)
def test_any_variants_play_as_the_twins_do(lineup, chosen, house, seed):
    assume(is_playable(chosen, house | {"players": len(lineup)}))
    follow_races(lineup, chosen, house, seed, races=2)


@examples(60)
@given(variants(), st.lists(st.integers(0, 9), min_size=2, max_size=8), st.integers(2, 6), st.integers(0, 3))
def test_a_count_for_each_lap_makes_the_same_box(chosen, counts, players, wilds):
    house = {"lap_copies": counts, "players": players, "wilds": wilds}
    if is_playable(chosen, house):
        in_play = Rules.of(**house, variants=chosen).cards_in_play()
        assert Counter(in_play) == Counter(twin_rules(chosen, house).cards)
    else:
        with pytest.raises(Unplayable):
            Rules.of(**house, variants=chosen)


CORNERS = {
    "all fourteen": (
        " ".join(BUILT_IN_VARIANTS),
        {},
        {"go_again", "pit", "free", "lose_lap", "steal", "discard"},
    ),
    "stand-ins are lost again": (
        "odd_stand_ins joker second_wind fatigue oil_slick",
        {},
        {"lose_lap", "discard"},
    ),
    "hands at their limit": ("greedy swap:SWAP=16 joker", {"edition": "english"}, {"long hand", "steal"}),
    "greed in a tiny box": ("greedy shield", TINY | {"hand_size": 3}, {"nothing to draw", "reshuffle"}),
    "no end to a turn": ("endless refills:size=0", {}, {"unfinished", "go_again"}),
    "a long last round": ("turbo:TURBO=32 endless:seat=4", {"finish_round": True, "laps": 2}, {"dead heat"}),
    "extra turns add up": ("double_turbo endless:seat=3", {"finish_round": True, "laps": 3}, {"go_again"}),
    "no refills": ("refills:size=-5 stakes", {}, {"short hand"}),
    "full refills": ("refills:size=99 no_singles stakes podium", {}, {"long hand"}),
}


@pytest.mark.parametrize("corner", CORNERS)
def test_the_awkward_corners_are_reached_and_agree(corner):
    text, house, expected = CORNERS[corner]
    happened, _ = follow_races(["blocker", "random", "expert", "sprinter"], named(text), house, 1, races=25)
    assert expected <= set(happened)


def test_scores_at_their_limits_fit_the_tally():
    rules, entrants = Resolver().line_up(REFERENCE, {"variants": named("stakes"), "season_length": 3})
    tally = Chunk(Batch(rules, entrants, 1, 600)).play().tally
    assert [set(totals) for totals in tally.totals] == [{-600, -200, 200, 600}] * 2
    assert [totals.total() for totals in tally.totals] == [200, 200]


# The list of moves.


def twin_after(game, chosen, house):
    """The twin's table once it has followed a game up to the mover's action."""
    race, names = game._race.race, game._race.rules.card_names()
    ended = game.copy()
    ended.let("sprinter")
    *turns, last = [asdict(turn) | {"refill": list(turn.refill)} for turn in ended.turns]
    dealt = (cards_of(race.opening[seat], race.new_opening[seat]) for seat in range(house["players"]))
    hands = [[names[card] for card in hand] for hand in dealt]
    record = {"winner": None, "hands": hands, "upcard": names[race.upcard], "turns": [*turns, last]}
    table = twin.Race(twin_rules(chosen, house), twin.Recorded(record))
    for turn in turns:
        table.take_turn(
            twin.Copycat({key: list(v) if isinstance(v, tuple) else v for key, v in turn.items()})
        )
    table.begin_turn()
    table.draw(table.mover, wants_discard=False)
    return table


def subsets(items):
    return {chosen for size in range(len(items) + 1) for chosen in combinations(items, size)}


def runs_of(race, hand, needs):
    """Every order of cards in which each fits its place."""
    yield []
    for card in set(hand) if needs else ():
        if race.fits(card, needs[0]):
            rest = list(hand)
            rest.remove(card)
            yield from ([card, *run] for run in runs_of(race, rest, needs[1:]))


def plays_by_brute_force(race):
    player, seats, found = race.mover, range(1, race.rules.players + 1), set()
    opening = [twin.EXIT] if player.pitted else []
    runs = {tuple(sorted(run)): opening + run for run in runs_of(race, player.hand, player.needs)}
    cards = [(None, None), *product(set(player.hand) & set(race.rules.ways), seats)]
    for laid, pits, (card, seat) in product([[], *runs.values()], subsets(seats), cards):
        try:
            race.judge(player, twin.Move(laid, list(pits), [], card, seat))
        except twin.BrokenRule:
            continue
        aimed = seat if race.rules.ways.get(card) == "on_rival" else None
        found.add((tuple(sorted([*laid, card] if card else laid)), pits, aimed))
    return found


def as_told(game, move, ways):
    seats = range(1, game.view.rules.players + 1)
    pits = tuple(filter(move.pits, seats))
    cards = Counter({name: move.plays(card) for name, card in game.cards.items()}) - Counter(
        PITSTOP=len(pits)
    )
    is_aimed = any(ways.get(name) == "on_rival" for name in cards)
    aimed = next(seat for seat in seats if move.on(seat) == move) if is_aimed else None
    return tuple(sorted(cards.elements())), pits, aimed


@examples(30)
@given(variants(most=5), st.integers(2, 3), st.sampled_from(["spanish", "english"]), SEEDS)
def test_the_moves_listed_are_all_that_the_twin_allows_and_no_more(chosen, players, edition, seed):
    assume(not {"greedy", "refills"} & {each.name for each in chosen})  # their hands have too many subsets
    house = {"players": players, "edition": edition, "hand_size": 5, "pitstops": 16, "max_turns": 14}
    assume(not idle_cards(Rules.of(variants=chosen, **house)))  # which a Game refuses
    game = Game(seed, variants=chosen, **house)
    while not game.over:
        game.play(DRAW)
        race, moves = twin_after(game, chosen, house), game.moves()
        assert len(set(moves)) == len(moves)
        plays = [as_told(game, move, race.rules.ways) for move in moves if move.top < 0]
        assert sorted(plays, key=str) == sorted(plays_by_brute_force(race), key=str)
        limit = race.rules.discard_limit or 15
        discards = {(cards, top) for cards in subsets(sorted(race.mover.hand)) for top in cards}
        listed = [str(move).split()[1:] for move in moves if move.top >= 0]
        assert {(tuple(sorted(cards)), cards[-1]) for cards in listed} == {
            (cards, top) for cards, top in discards if len(cards) <= limit
        }
        # Any of them may be made, and the twin then has to follow it.
        chosen_from = [move for move in moves if move.top < 0] or moves
        game.play(chosen_from[(seed + game.view.turn) % len(chosen_from)])


# The default play.


class DefaultPlay(twin.Blocker):
    """`blocker`, with the default play as the manual has it."""

    def known(self, race, player):
        return replace(player, hand=[card for card in player.hand if card not in race.rules.ways])

    def takes(self, race, player):
        me, top = self.known(race, player), race.pile[-1]
        if top in race.rules.ways or len(self.live(me, [*me.hand, top])) <= len(self.live(me, me.hand)):
            return False
        return bool(self.dead(me) or self.run(race, player, [*me.hand, top]))

    def run(self, race, player, hand):
        hand, run, ways = list(hand), [], race.rules.ways
        for due in [twin.EXIT] * player.pitted + player.needs:
            fit = [card for card in hand if card == due or (due != twin.EXIT and race.fits(card, due))]
            if not fit:
                break
            run.append(max(fit, key=lambda card: (card == due, card in ways)))
            hand.remove(run[-1])
        while run:
            laps = sum(due in twin.LAPS for due in player.needs[: len(run) - player.pitted])
            if race.allowed(twin.Play(None, player.seat, run, laps)):
                break
            run.pop()
        return run

    def new_card(self, race, player, wanted):
        for card, way in race.rules.ways.items():
            rivals = sorted((each for each in race.rivals(player) if each.needs), key=lambda e: len(e.needs))
            for seat in [each.seat for each in rivals] if way == "on_rival" else [player.seat]:
                if way in wanted and card in player.hand and race.allowed(twin.Play(card, seat, [card])):
                    return {"played": card, "played_on": seat}
        return {}

    def move(self, race, player):
        run, pits = self.run(race, player, player.hand), self.pits(race, player)
        if run and pits and not race.rules.combine_plays:
            run, pits = (run, []) if len(run) - player.pitted == len(player.needs) else ([], pits)
        if run or pits:
            return twin.Move(run, pits, **self.new_card(race, player, ["with_run"] if run else []))
        if card := self.new_card(race, player, ["alone", "on_rival"]):
            return twin.Move(**card)
        me, new = self.known(race, player), [card for card in race.rules.ways if card in player.hand]
        spares = [card for card in new for _ in range(player.hand.count(card) - 1)]
        thrown = spares + self.dead(me) or sorted(me.hand, key=twin.FIRST_TO_GO.index)[:1] or new[:1]
        return twin.Move(discarded=thrown[: race.rules.discard_limit])


@examples(150)
@given(variants(), st.integers(2, 6), st.sampled_from(["spanish", "english"]), SEEDS)
def test_the_default_play_is_as_the_manual_has_it(chosen, players, edition, seed):
    assume(not {"odd_stand_ins", "second_wind"} & {each.name for each in chosen})
    assume(sum(each.name in ("joker", "slipstream") for each in chosen) < 2)  # the manual leaves ties open
    house = {"players": players, "edition": edition, "max_turns": 100}
    assume(is_playable(chosen, house))
    _, [told] = follow_races(["blocker"] * players, chosen, house, seed, races=1)
    race = twin.Race(twin_rules(chosen, house), twin.Recorded(told))
    for turn in told["turns"]:
        played = race.take_turn(DefaultPlay())
        assert played == {key: turn[key] for key in played}


@pytest.mark.parametrize("text", ["", "turbo shield slipstream oil_slick wild_start two_laps"])
@pytest.mark.parametrize("strategy", ["blocker", "random", "casual"])
def test_a_player_never_plays_the_card_that_it_is_forbidden(strategy, text):
    chosen = named(text)
    names = Rules.of(variants=chosen).card_names()
    for card in (START, 3, FINISH, WILD, PITSTOP, EXIT, *range(15, len(names))):
        _, races = follow_races([strategy, "random", "casual"], chosen, {"max_turns": 60}, 1, 12, card)
        plays = Counter()
        for entrants, turn in ((race["entrants"], turn) for race in races for turn in race["turns"]):
            cards = [*turn["laid"], turn["played"], *["PITSTOP"] * len(turn["pitted"])]
            plays[entrants[turn["seat"] - 1] == 1] += cards.count(names[card])
        assert plays[True] == 0 < plays[False], names[card]


def test_the_examples_do_what_they_say():
    examples_file = Path(__file__).parent.parent / "examples" / "cards.py"
    turns = [
        turn
        for game in range(1, 9)
        for turn in pitstop.replay(
            "sprinter", variants=str(examples_file), seed=1, game=game, debug=True
        ).findings.turns
    ]
    assert any("TOW" in turn.laid for turn in turns)
    assert {turn.track >= 7 for turn in turns if turn.effects} == {True}
