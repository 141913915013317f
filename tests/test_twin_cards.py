"""The kernel against the twin under random data cards. Following a race also counts every card, each turn.

Each race is followed twice: by a twin that knows the cards' lines, and by one that has only their words.
"""

import random
from collections import Counter

import pytest
import twin
from hypothesis import assume, given
from hypothesis import strategies as st
from telling import batch_of, replay
from test_strategies import assert_blind_to_hidden_cards, reshuffle_hidden_cards
from test_twin import HOUSES, SEEDS, TINY, follow, tables
from test_twin_variants import PLAYERS, examples, named
from twin_variants import DataCard, twins_of
from twin_words import WordedCard

import pitstop
from pitstop import DRAW, Game
from pitstop.plugins.idle_cards import idle_cards
from pitstop.plugins.resolver import Resolver
from reports.findings.declared import rule_of
from reports.words.cards import rule
from reports.words.language import speaking
from simulator.data_cards import CONDITIONS, OPERATIONS, WHO
from simulator.kernel.state import EFFECTS
from simulator.rules import Rules
from simulator.variants import WAYS_TO_PLAY

NUMBERS = {name: st.integers(1, 3) for name in ("draw", "discard", "steal", "lose_laps", "skip")}
NUMBERS["score"] = st.integers(-100, 100)


@st.composite
def steps(draw, play):
    what = draw(st.sampled_from([each for each in OPERATIONS if each != "cancel" or play == "in_answer"]))
    whom = [who for who in WHO if who != "target" or play in ("on_rival", "in_answer")]
    if what in ("steal", "swap_hands"):
        whom = [*whom[1:], *[None] * (play == "on_rival")]
    else:
        whom = [None] if what in ("reverse", "cancel") else [*whom, None]
    return draw(st.sampled_from(whom)), what, draw(NUMBERS.get(what, st.none()))


@st.composite
def cards(draw, most=5):
    plays = draw(st.lists(st.sampled_from(WAYS_TO_PLAY), min_size=1, max_size=most))
    found = {f"CARD {letter}": {"play": play} for letter, play in zip("ABCDEFGH", plays, strict=False)}
    answerable = [
        name for name, it in found.items() if it["play"] in ("with_run", "alone", "on_rival", "in_answer")
    ]
    for lines in found.values():
        play, lines["copies"] = lines["play"], draw(st.integers(2, 16))
        if play != "none":
            conditions = CONDITIONS if play in ("on_rival", "in_answer") else CONDITIONS[:-1]
            lines["when"] = draw(st.just([]) | st.lists(st.sampled_from(conditions), max_size=2))
            lines["do"] = draw(st.lists(steps(play), min_size=play != "on_track", max_size=3))
        if play == "on_track":
            lines["as"] = draw(st.lists(st.sampled_from(["START", "1", "3", "laps", "FINISH"]), min_size=1))
        if play == "in_answer":
            lines["to"] = draw(st.lists(st.sampled_from(["PITSTOP", *answerable]), min_size=1, unique=True))
            frees_its_player = any(step[:2] in (("me", "free"), (None, "free")) for step in lines["do"])
            assume(lines["to"] != ["PITSTOP"] or not frees_its_player)  # which a cards file refuses
    return found


def as_written(found):
    def step(who, what, number):
        text = what if number is None else f"{what} {number}"
        return {who: text} if who else text

    return {
        name: {
            key: [step(*it) for it in value] if key == "do" else value
            for key, value in lines.items()
            if value
        }
        for name, lines in found.items()
    }


class UselessCard(DataCard):
    """One that is said never to do anything."""

    def after(self, race, play):
        before = self.all_that_matters(race, play)
        super().after(race, play)
        assert self.all_that_matters(race, play) == before

    def all_that_matters(self, race, play):
        if self.cards[self.name][1] == "kept":
            return race.finishers() and [race.points(player, None) + player.scored for player in race.players]
        about_to_pit = play.answers and play.answers.card == "PITSTOP" and play.player
        return race.direction, [
            (
                race.progress(player),
                player.pitted or player is about_to_pit,
                sorted(player.hand),
                (player.extra_turns, player.to_miss, player.scored),
            )
            for player in race.players
        ]


def twin_rules(found, others, house, useless=()):
    cards = [(UselessCard if name in useless else DataCard)(name, lines) for name, lines in found.items()]
    return twin.rules_of([*cards, *twins_of(others)], **house)


def worded_rules(found, wordings, others, house):
    cards = [WordedCard(name, lines["copies"], wordings[name]) for name, lines in found.items()]
    return twin.rules_of([*cards, *twins_of(others)], **house)


def follow_races(lineup, found, house, seed, races, others=()):
    house = house | {"players": len(lineup), "max_turns": min(house.get("max_turns", 80), 80)}
    variants = Resolver().variants([as_written(found), *others])
    batch = batch_of(lineup, house | {"variants": variants}, seed, races)
    wordings = {variant.name: variant.rule for variant in variants}
    idle = idle_cards(batch.rules)
    unplayable = {name for name, why in idle.items() if "can never be played" in why}
    happened = Counter()
    for number in range(races):
        told = replay(batch, number)
        assert told["fault"] is None
        assert not unplayable & cards_played(told)
        if any(each["operation"] == "more" for turn in told["turns"] for each in turn["effects"]):
            happened["more"] += 1  # the twin cannot follow what the log had no room for
        else:
            happened += follow(told, twin_rules(found, others, house, idle))
            follow(told, worded_rules(found, wordings, others, house))
    return happened


def cards_played(told):
    effects = [effect for turn in told["turns"] for effect in turn["effects"]]
    answers = {effect["card"] for effect in effects if effect["operation"] == "answer"}
    return answers | {card for turn in told["turns"] for card in (turn["played"], *turn["laid"])}


@examples(500)
@given(
    tables([*PLAYERS, "master"]),
    cards(),
    st.sampled_from(["", "turbo shield", "short_stops podium"]),
    HOUSES,
    SEEDS,
)
def test_any_data_cards_play_as_their_lines_and_their_words_say(lineup, found, others, house, seed):
    rules = twin_rules(found, named(others), house | {"players": len(lineup)})
    assume(twin.playable(rules) and len(rules.cards) <= 512)
    follow_races(lineup, found, house, seed, 2, named(others))


def card(play, *do, copies=12, **lines):
    return {"copies": copies, "play": play, "do": list(do), **lines}


CANCEL, REVERSE = (None, "cancel", None), (None, "reverse", None)
CORNERS = {
    "answers to answers": (
        {
            "NO": card("in_answer", CANCEL, ("target", "steal", 1), to=["PITSTOP", "NO", "RAIN"], copies=32),
            "RAIN": card("alone", ("rivals", "discard", 1)),
        },
        {"edition": "english", "pitstops": 24},
        {"answer", "cancel", "steal", "lose_card"},
    ),
    "strikes that draw strikes": (
        {"BOOM": card("when_drawn", ("next", "draw", 1), ("next", "swap_hands", None), copies=6)},
        TINY | {"hand_size": 3},
        {"strike", "draw", "swap_hands", "nothing to draw", "reshuffle"},
    ),
    "a last round that turns and skips": (
        {
            "U": card("when_drawn", REVERSE, ("next", "go_again", None)),
            "FLAG": card("with_run", ("rivals", "skip", 1), REVERSE, copies=24),
        },
        {"finish_round": True, "laps": 2, "wilds": 20},
        {"reverse", "skip", "miss", "extra_turn", "dead heat"},
    ),
    "steps that change whom they befall": (
        {
            "SHELL": card("alone", ("leader", "lose_laps", 3), ("leader", "skip", 1)),
            "SPIN": card(
                "with_run", ("next", "skip", 1), REVERSE, ("next", "draw", 1), ("previous", "pit", None)
            ),
        },
        {},
        {"lose_lap", "skip", "reverse", "draw"},
    ),
    "extra turns, in turn and out of it": (
        {
            "GREEN": card("with_run", ("all", "go_again", None), copies=4),
            "OK": card("in_answer", ("me", "go_again", None), ("target", "go_again", None), to=["PITSTOP"]),
            "ECHO": card("in_answer", ("rivals", "go_again", None), to=["OK", "GREEN"], copies=4),
        },
        {"edition": "english"},
        {"go_again", "extra_turn", "answer"},
    ),
    "everybody skips": ({"NAP": card("when_drawn", ("all", "skip", 3))}, {}, {"miss"}),
    "much happens at the flag": (
        {
            "POTATO": card("kept", (None, "pit", None), ("all", "score", 100), ("next", "lose_laps", 1)),
            "TOW": card("kept", (None, "free", None), (None, "draw", 1)),
        },
        {},
        {"hold", "pit", "free", "score", "lose_lap"},
    ),
    "more than the log holds": (
        {"STORM": card("when_drawn", *[("all", "draw", 9), ("all", "discard", 9)])},
        {},
        {"more"},
    ),
}


@pytest.mark.parametrize("corner", CORNERS)
def test_the_awkward_corners_are_reached_and_agree(corner):
    found, house, expected = CORNERS[corner]
    assert expected <= set(follow_races(["blocker", "random", "master", "casual"], found, house, 1, races=30))


def test_the_corners_reach_every_new_effect():
    assert {each for *_, expected in CORNERS.values() for each in expected} >= set(EFFECTS) - {"discard"}


# ---- The reader of words can fail

SHELL = {"SHELL": card("alone", ("leader", "lose_laps", 3), ("leader", "skip", 1))}


@pitstop.variant
class shell_that_looks_again:
    SHELL = pitstop.card(12, play="alone")

    def after(self, table, play):
        for step in range(2 * (play.card == self.SHELL)):
            rivals = [table.rival(places) for places in range(1, table.rules.players)]
            for seat in [seat for seat in rivals if not table.ahead(seat)]:
                for _ in range(0 if step else 3):
                    table.lose_lap(seat)
                table.skip(seat, step)


def read_races(found, variants, wordings):
    batch = batch_of(["sprinter"] * 4, {"variants": variants, "max_turns": 80}, 1, 10)
    for number in range(batch.games):
        follow(replay(batch, number), worded_rules(found, wordings, (), {"max_turns": 80}))


def test_the_reader_notices_a_leader_who_is_chosen_again_at_each_step():
    [shell] = Resolver().variants(as_written(SHELL))
    read_races(SHELL, [shell], {"SHELL": shell.rule})
    with pytest.raises(AssertionError, match="on turn"):
        read_races(SHELL, Resolver(debug=True).variants(shell_that_looks_again), {"SHELL": shell.rule})


@pytest.mark.parametrize(
    ("lines", "wrong_words", "complaint"),
    [
        (
            card("with_run", ("all", "go_again", None)),
            "Play X together with a run of yours. Each player takes an extra turn after their next.",
            "the extra turn comes at another time",
        ),
        (
            SHELL["SHELL"],
            "Play X as an action of its own. Each rival in the lead discards their last 3 laps. "
            "Each rival in the lead misses their next turn.",
            "is no longer who it was",
        ),
        (
            card("when_drawn", (None, "discard", 14)),
            "When you draw X from the stock, lay it in front of you. Then draw another card in its place. "
            "You discard 14 cards at random.",
            "no last draw",
        ),
    ],
)
def test_the_reader_notices_words_that_are_not_what_is_played(lines, wrong_words, complaint):
    [variant] = Resolver().variants(as_written({"X": lines}))
    read_races({"X": lines}, [variant], {"X": variant.rule})
    with pytest.raises(twin.BrokenRule, match=complaint):
        read_races({"X": lines}, [variant], {"X": wrong_words})


@examples(100)
@given(cards())
def test_spanish_tells_apart_the_sentences_that_english_does(found):
    sentences = {}
    for language in ("en", "es"):
        with speaking(language):
            rules = [rule(rule_of(variant)) for variant in Resolver().variants(as_written(found))]
        sentences[language] = [sentence for text in rules for sentence in text.rstrip(".").split(". ")]
    pairs = set(zip(sentences["en"], sentences["es"], strict=True))
    assert len(pairs) == len(set(sentences["en"])) == len(set(sentences["es"]))


@examples(60)
@given(cards(), st.sampled_from(["master", "master(titles=true)", "casual"]), st.integers(2, 4), SEEDS)
def test_nothing_that_a_player_sees_or_does_hangs_on_a_hidden_card(found, strategy, players, seed):
    def seen(game):
        views = [game.view.after(move) for move in game.moves() if move.top < 0][:6]
        kinds, seats = game.cards.values(), range(1, players + 1)
        return game.hint(strategy), [
            (
                [(view.holds(kind), view.unseen(kind), view.laid(kind)) for kind in kinds],
                [(view.cards_held(seat), view.pitted(seat), view.scored(seat)) for seat in seats],
            )
            for view in views
        ]

    house = {"players": players, "laps": 4, "pitstops": 20, "max_turns": 12}
    variants = Resolver().variants(as_written(found))
    idle = idle_cards(Rules.of(variants=variants, **house))
    game = Game(
        seed,
        variants=[
            variant.with_knobs({"copies": 0}) if variant.name in idle else variant for variant in variants
        ],
        **house,
    )
    shuffler = random.Random(seed)
    while not game.over:
        game.play(DRAW)
        before = seen(game)
        reshuffle_hidden_cards(game, shuffler)
        assert seen(game) == before
        game.let(strategy)


HARM = ("all", "lose_laps", 3)
# Random cards seldom matter enough to change a choice. With these, a look at a hidden card would.
TELLING = {
    "an answer": {
        "HIT": card("with_run", ("rivals", "pit", None), copies=24),
        "NO": card("in_answer", CANCEL, ("target", "pit", None), to=["HIT"], copies=10),
    },
    "a strike": {
        "DIG": card("with_run", (None, "draw", 2), copies=24),
        "BOOM": card("when_drawn", (None, "pit", None), HARM, copies=16),
    },
    "a loss": {"DROP": card("with_run", ("all", "discard", 1), copies=24)},
}


@pytest.mark.parametrize("hidden", TELLING)
def test_master_does_not_peek_at_what_would_come_of_a_move(hidden):
    assert_blind_to_hidden_cards("master", variants=as_written(TELLING[hidden]), free_start=True)
