"""Cards without Python, as a designer meets them: written, seen at work, set, stored, and mistyped."""

import json
import re
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from telling import batch_of
from test_variants import QUICK, QUICK_FLAGS, figures

import pitstop
from pitstop import DRAW, PITSTOP, START, Game, Move, PitstopError
from pitstop.options.rule_sets import read_rule_set
from pitstop.playing.parser import MoveParser
from pitstop.plugins.resolver import Resolver
from reports.words.language import can_say
from simulator.compiler import cache
from simulator.data_cards import CONDITIONS, OPERATIONS, WHO
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.variants import WAYS_TO_PLAY
from strategies.learner import layout
from strategies.learner.weights import Weights

TWELVE = Path(__file__).parent.parent / "examples" / "twelve.yaml"
NAMES = [each.name for each in Resolver().variants(TWELVE)]


def of_twelve(*names):
    return [f"{TWELVE}:{name}" for name in names]


def play(game, *cards, on=None, pit=None):
    """Draw from the stock and lay these cards, or else discard the first. Returns the turn."""
    game.play(DRAW)
    move = Move() if cards or pit else Move().discard(game.view.hand[0])
    for card in cards:
        move = move.lay(game.cards[str(card)])
    game.play(move.on(on) if on else move.pit(pit) if pit else move)
    return game.turns[-1]


def done(turn):
    return [(each.operation, each.seat) for each in turn.effects]


# ---- What the cards do


def test_a_missed_turn_is_no_turn_and_a_reverse_turns_play_round():
    hands = [["YELLOW FLAG"], [], ["START", "U-TURN"]]
    game = Game(1, variants=of_twelve("YELLOW FLAG", "U-TURN"), hands=hands)
    play(game, "YELLOW FLAG", on=2)
    assert (game.seat, game.view.turn) == (3, 2)
    assert done(play(game, "START", "U-TURN")) == [("miss", 2), ("reverse", 3)]
    assert (game.view.direction, game.view.rival(1)) == (-1, 1)
    assert [play(game).seat for _ in range(4)] == [2, 1, 4, 3]


def test_an_answer_cancels_a_pitstop_out_of_turn():
    deal = {"hands": [["PITSTOP"], ["TEAM RADIO", "TEAM RADIO"]], "stock": [8, "WILD"], "free_start": True}
    game = Game(1, variants=of_twelve("TEAM RADIO"), **deal)
    turn = play(game, pit=2)
    assert done(turn) == [("answer", 2), ("cancel", 2), ("draw", 2)]
    assert (turn.seats_in_pit, game.view.pile(), turn.effects[-1].card) == ((), PITSTOP, "WILD")
    assert game.view.holds(game.cards["TEAM RADIO"]) == 1


def test_a_card_strikes_when_it_is_drawn_but_not_when_it_is_dealt():
    deal = {"hands": [[], ["PINCHAZO"]], "stock": ["PINCHAZO", 8], "free_start": True}
    game = Game(1, variants=of_twelve("PINCHAZO"), **deal)
    turn = play(game)
    assert (turn.drew, turn.seats_in_pit) == ("8", (1,))
    assert game.view.in_front(1, game.cards["PINCHAZO"]) == game.view.holds(game.cards["PINCHAZO"]) == 1


def test_kept_cards_score_at_the_flag_on_top_of_any_scoring():
    hands = [["START", 1, "FINISH", "TROPHY"], ["TROPHY"]]
    game = Game(1, variants=[*of_twelve("TROPHY"), "podium"], hands=hands, laps=1, players=3)
    play(game, "START", 1, "FINISH")
    assert game.points == [10 + 3, 6 + 3, 6]


def test_whom_a_card_befalls_is_settled_before_its_steps():
    shell = {"SHELL": {"copies": 4, "play": "alone", "do": [{"leader": ["lose_laps 3", "skip 1"]}]}}
    game = Game(1, cards=shell, hands=[["START", 1, 2], ["START", 1], ["SHELL"]])
    play(game, "START", 1, 2)
    play(game, "START", 1)
    assert done(play(game, "SHELL")) == [("lose_lap", 1), ("lose_lap", 1), ("skip", 1)]

    spin = {"SPIN": {"copies": 4, "play": "alone", "do": ["reverse", "next: skip", "previous: draw"]}}
    game = Game(1, cards=spin, hands=[["SPIN"]])
    assert done(play(game, "SPIN")) == [("reverse", 1), ("skip", 2), ("draw", 4)]


@pytest.mark.parametrize(("run", "in_pit"), [([1], (1,)), ([1, "FINISH"], ())])
def test_a_run_stands_though_an_answer_pits_its_player(run, in_pit):
    cards = {"ENGINEER": {"copies": 4, "play": "in_answer", "to": "PITSTOP", "do": ["cancel", "target: pit"]}}
    rules = {"cards": cards, "edition": "english", "free_start": True, "laps": 1}
    turn = play(Game(1, hands=[["PITSTOP", *run], ["ENGINEER"]], **rules), *run, pit=2)
    assert (turn.track, turn.seats_in_pit) == (1 + len(run), in_pit)
    sheet = " ".join(text for part in pitstop.kit(**rules)._section.kit.rules for text, _ in part.sentences)
    assert "Your run stands, FINISH included, even if an answer sends you to the pit" in sheet
    assert "pitting first" not in sheet


@pitstop.variant
class in_python:
    RADIO = pitstop.card(8, play="in_answer", to=PITSTOP)
    BUMP = pitstop.card(6, play="when_drawn")
    CUP = pitstop.card(4, play="kept")

    def after(self, table, play):
        if play.card == self.RADIO and play.answers == PITSTOP:
            table.cancel()
            table.swap_hands(play.seat, play.player)
        elif play.card == self.BUMP:
            table.skip(play.player, 2)
            table.reverse()
            table.lose_card(table.next_seat(play.player))
        elif play.card == self.CUP:
            table.score(play.player, -3)

    def copies_to_keep(self, view, card, usual):
        return int(card == self.RADIO)


def test_python_has_the_same_powers():
    as_data = {
        "RADIO": {"copies": 8, "play": "in_answer", "to": "PITSTOP", "do": ["cancel", "target: swap_hands"]},
        "BUMP": {"copies": 6, "play": "when_drawn", "do": ["skip 2", "reverse", {"previous": "discard"}]},
        "CUP": {"copies": 4, "play": "kept", "do": "score -3"},
    }
    ours, theirs = (
        pitstop.simulate("blocker", variants=each, games=2000, seed=1, detail=True).findings.metrics
        for each in (as_data, in_python)
    )
    assert ours == theirs
    assert all(0 < ours[f"{card}_played"].value < 1 for card in ("radio", "bump", "cup"))


def test_a_drawn_card_that_comes_round_for_ever_ends_all_the_same():
    @pitstop.variant
    class boomerang:
        BACK = pitstop.card(32, play="when_drawn")

        def after(self, table, play):
            table.discard(play.player, self.BACK)

    tiny = {"laps": 1, "starts": 2, "lap_copies": 1, "finishes": 1, "wilds": 0, "pitstops": 0, "exits": 0}
    game = Game(1, variants=boomerang, debug=True, players=2, hand_size=12, max_turns=6, decks=2, **tiny)
    while not game.over:
        game.let("sprinter")
    assert any(each.operation == "more" for turn in game.turns for each in turn.effects)


# ---- Players


def turns_of(strategy, cards, races=30):
    replays = (pitstop.replay(strategy, variants=cards, seed=1, game=game + 1) for game in range(races))
    return [turn for each in replays for turn in each.findings.turns]


def test_casual_players_go_by_what_the_steps_do():
    cards = {
        "OWN GOAL": {"copies": 6, "play": "with_run", "do": ["draw 3", "pit"]},
        "BAD START": {"copies": 4, "play": "on_track", "as": "START", "do": "pit"},
        "GIFT": {"copies": 4, "play": "on_rival", "do": "draw 2"},
        "DEBT": {"copies": 4, "play": "kept", "do": "score -3"},
        "TROPHY": {"copies": 8, "play": "kept", "do": "score 3"},
        "TOW": {"copies": 8, "play": "alone", "do": "free"},
        "TRADE": {"copies": 4, "play": "on_rival", "do": "swap_hands"},
    }
    turns = turns_of("casual", cards)
    assert {turn.played for turn in turns} == {None, "TOW", "TRADE"}
    assert all(("free", turn.seat) in done(turn) for turn in turns if turn.played == "TOW")
    thrown = {card for turn in turns for card in turn.discarded}
    assert thrown >= {"OWN GOAL", "BAD START", "GIFT", "DEBT"}
    assert "TROPHY" not in thrown and not any("BAD START" in turn.laid for turn in turns)


@pytest.mark.parametrize(
    ("lines", "in_pit", "held"),
    [
        ({"do": "free"}, False, 0),
        ({"do": "free"}, True, 1),
        ({"do": "score 3", "when": "pitted"}, False, 0),
        ({"do": "score 3", "when": "pitted"}, True, 3),
        ({"do": ["draw 9", "score -1"]}, False, 0),
    ],
)
def test_a_kept_card_is_held_only_while_it_would_pay(lines, in_pit, held):
    cards = {"X": {"copies": 3, "play": "kept", **lines}}
    hands = [["PITSTOP"], ["X", "X", "X", 5, 6, 7, 8]]
    game = Game(1, cards=cards, hands=hands, stock=[4] * 2 + [8] * 3, free_start=True)
    play(game, pit=2 if in_pit else 3)
    game.play(DRAW)
    game.let("sprinter")
    assert game.turns[-1].hand.count("X") == held


def test_a_strategy_plays_them_alike_as_ordinary_python():
    @pitstop.strategy
    class keen:
        def pit(self, view, seat):
            return view.direction > 0 or view.turns_to_miss(seat) == 0

    run = {"variants": of_twelve(*NAMES[1:8], "BLANK"), "seed": 1, "game": 3}
    debugged = pitstop.replay(keen, debug=True, **run).findings.turns
    assert debugged == pitstop.replay(keen, **run).findings.turns
    assert any(turn.effects for turn in debugged)


@pytest.mark.parametrize("feature", ["BACKWARDS", "TO_MISS", "SCORED"])
def test_master_sees_the_direction_missed_turns_and_points(feature, folder):
    """Weights that hate a feature change its play, and take a new format of file."""
    plain = Resolver().find("master").entrant(Game(1)._race.rules).network
    network = plain.network()
    [rows] = (each for each in layout.FEATURES.values() if each.start == getattr(layout, feature))
    network["rows"][rows.start : rows.stop] = np.linspace(-2, 2, layout.WIDTH)
    (folder / "w.npz").write_bytes(Weights.of(network, plain.about).to_bytes())
    assert [
        Weights.from_bytes(it, "").about["format"] for it in (plain.to_bytes(), Path("w.npz").read_bytes())
    ] == [1, 2]

    def lengths(strategy, step):
        card = {"X": {"copies": 8, "play": "when_drawn", "do": step}}
        return pitstop.simulate(strategy, variants=card, games=200, seed=1).to_dict()["lengths"]

    step = {"BACKWARDS": "reverse", "TO_MISS": "skip 2", "SCORED": "score 2"}[feature]
    assert lengths("w.npz", step) != lengths("master", step)
    assert lengths("w.npz", "discard 1") == lengths("master", "discard 1")


# ---- Wherever a variant goes


@pytest.mark.parametrize("names", [*([name] for name in NAMES), NAMES[:8], NAMES[4:]], ids="+".join)
def test_the_twelve_run_alone_and_eight_together(names):
    found = pitstop.simulate(
        "casual,blocker,sprinter", variants=of_twelve(*names), games=500, seed=1, detail=True
    )
    metrics = found.findings.metrics
    assert metrics["unfinished_rate"].value < 0.02
    for name in names:
        played = metrics[f"{re.sub('[ -]', '_', name.lower())}_played"]
        assert (found.findings.cards[name].laid.value > 0) == (name != "BLANK")
        assert played is None if name == "BLANK" else played.value > 0


def test_a_new_card_needs_no_compiling():
    def lacking(card):
        resolver, missing = Resolver(), cache.Missing()
        chunk = Chunk(Batch(*resolver.line_up(["blocker"], {"variants": resolver.variants(card)}), 1, 10))
        chunk.compile(missing)
        return list(missing)

    pitstop.simulate("blocker", variants=of_twelve("BLANK"), games=1)
    assert (
        lacking({"NEW": {"copies": 3, "play": "in_answer", "to": "PITSTOP", "do": "all: lose_laps 7"}}) == []
    )


def test_a_rule_is_worded_from_its_data_with_the_designers_text_beside_it(command, write):
    write(
        "cards.yaml",
        "cards:\n  Bache: {copies: 2, play: when_drawn, when: leading, do: [skip, rivals: draw 2], "
        "text: '{skip} $'}",
    )
    [card] = command("variants 'cards.yaml(skip=3,draw=1)' --json")["variants"]
    assert card["rule"] == (
        "When you draw Bache from the stock, lay it in front of you. It takes effect only if you are in the "
        "lead (ties count). You miss your next 3 turns. Each rival draws a card from the stock. Then, "
        "whether or not it took effect, draw another card in its place."
    )
    assert "“{skip} $”" in command("simulate --strategies blocker --games 10 --variant cards.yaml --full")
    for message, names in (("card-play", WAYS_TO_PLAY), ("when", CONDITIONS), ("who", WHO[1:])):
        assert all(can_say(f"{message}.{name}") for name in names)
    assert all(can_say(f"step-{name}") or can_say(f"step-{name}.me") for name in OPERATIONS)


def test_every_way_of_asking_plays_the_same_races_and_prints_a_command_that_does(command, write):
    options = {"strategies": "blocker", "games": 300, "seed": 1}
    data = pitstop.simulate(variants=of_twelve("GRÚA(score=2)", "YELLOW FLAG(copies=6)"), **options).to_dict()
    assert {"grúa": 4, "grúa.score": 2, "yellow_flag": 6, "yellow_flag.skip": 1}.items() <= data[
        "rules"
    ].items()
    assert (data["cards_in_play"]["GRÚA"], data["cards_in_play"]["YELLOW FLAG"]) == (4, 6)
    write("t.yaml", TWELVE.read_text(encoding="utf-8"))
    cards = {
        "GRÚA": {
            "copies": 4,
            "play": "with_run",
            "do": ["next: free", "score 2"],
            "text": "a, (b} 'c' \"d\"",
        },
        "YELLOW FLAG": {"copies": 6, "play": "on_rival", "do": "skip"},
    }
    for same in (
        {"rules": data["rules"]},
        {"rules": "t.yaml:grua variant=t.yaml:Yellow Flag yellow_flag=6 GRUA.score=2"},
        {"variants": ["t.yaml:grua", "t.yaml:yellow_flag"], "grua.score": 2, "yellow_flag": 6},
        {"variants": cards},
        {"rules": {"cards": cards}},
    ):
        found = pitstop.simulate(**options, **same).to_dict()
        assert (found["lengths"], found["entrants"]) == (data["lengths"], data["entrants"])
        assert figures(command([*shlex.split(found["command"])[1:], "--json"])) == figures(found)


def test_a_name_of_several_words_ends_before_a_setting():
    settings = read_rule_set("a: variant=c.yaml:YELLOW FLAG finish_round c.yml:RED CAR wilds=4").settings
    assert settings == {"variants": ("c.yaml:YELLOW FLAG", "c.yml:RED CAR"), "finish_round": True, "wilds": 4}


def test_a_card_may_be_named_as_its_step_is():
    card = "{SKIP: {copies: 2, play: on_rival, do: [skip 1, me: skip 1]}}(SKIP=6,skip=2,skip_2=3)"
    rules = pitstop.simulate("blocker", variants=card, games=1).to_dict()["rules"]
    assert (rules["skip"], rules["skip.skip"], rules["skip.skip_2"]) == (6, 2, 3)


def test_a_stored_result_follows_the_card_and_opens_without_it(write, command, folder):
    def key(lines):
        settings = Resolver().with_variants({"variants": f"{{X: {{copies: 4, play: in_answer, {lines}}}}}"})
        return batch_of(["blocker"] * 4, settings, 1, 9).key()

    ways = ["to: PITSTOP, do: draw 1", "to: X, do: draw 1", "to: X, do: draw 2", "to: X, do: [next: draw 2]"]
    ways += ["to: X, do: skip 2", "to: X, do: skip 2, when: last"]
    assert len(set(map(key, ways))) == len(ways)
    assert key(f"{ways[0]}, text: Words") == key(ways[0])

    cards = write(
        "cards.yaml", "cards: {RADIO: {copies: 4, play: in_answer, to: PITSTOP, do: cancel, text: Box}}"
    )
    played = command("simulate --strategies blocker --games 200 --variant cards.yaml --store s --json")
    cards.unlink()
    [stored] = (folder / "s").glob("*.json.gz")
    opened = pitstop.load(stored).to_dict()
    assert all(opened[part] == played[part] for part in ("rules", "variants", "cards_in_play", "entrants"))
    assert "“Box”" in command(["show", write("run.json", json.dumps(played)).name, "--full"])


def test_studies_sweep_a_cards_numbers_and_speak_of_it_by_its_name(command):
    points = pitstop.balance("grua.score", values=[5], variants=of_twelve("GRÚA"), **QUICK).points
    assert points["grúa.score"].unique().tolist() == [1, 5]
    line = (
        f"compare printed 'variant={TWELVE}:YELLOW FLAG' {QUICK_FLAGS} --target yellow_flag_played=10%..100%"
    )
    assert "play YELLOW FLAG in" in " ".join(command(f"{line} --full").split())


def test_an_experiments_file_holds_cards_of_its_own(write, command, no_charts):
    write("cards.yaml", TWELVE.read_text(encoding="utf-8"))
    file = write(
        "experiments.yaml",
        """
        defaults: {games: 1000, strong: blocker, casual: sprinter, retune: no, strategies: blocker}
        rules:
          loud:
            variants: cards.yaml:YELLOW FLAG
            cards:
              ÑO: {copies: 4, play: in_answer, to: [PITSTOP, SÍ], do: [cancel, draw 1]}
              SÍ: {copies: 4, play: in_answer, to: ÑO, do: cancel}
            no.draw: 2
            yellow_flag: 6
        experiments:
          table: {study: simulate, rules: loud}
          cards: {study: compare, players: 4, rule_sets: [printed, loud]}
        """,
    )
    results = pitstop.report(file)
    assert {"ño": 4, "ño.draw": 2, "sí": 4, "yellow_flag": 6}.items() <= results["table"].to_dict()[
        "rules"
    ].items()
    found = results["cards"].to_dict()
    assert command([*shlex.split(found["command"])[1:], "--json"])["rule_sets"] == found["rule_sets"]

    write("experiments.yaml", file.read_text(encoding="utf-8").replace("do: cancel", "do: cancle"))
    assert "experiments.yaml, line 7: There is no step 'cancle'" in command("report", status=2)


def test_init_writes_cards_that_run_and_leaves_others_alone(command, folder):
    command("init")
    for line in re.findall(r"(?m)^#   pitstop (.*)", (folder / "cards.yaml").read_text(encoding="utf-8")):
        assert "NITRO" in command(line if line.startswith("replay") else f"{line} {QUICK_FLAGS}")
    (folder / "cards.yaml").write_text("mine")
    command("init more.yaml")
    assert (folder / "cards.yaml").read_text() == "mine"


def test_the_table_of_turns_shows_effects_out_of_turn(folder):
    run = {"variants": of_twelve("TEAM RADIO(copies=16)", "TROPHY(copies=8)", "TRADE"), "seed": 1}
    pitstop.simulate("blocker", games=20, turns="turns.csv", **run)
    turns = pd.read_csv("turns.csv", dtype={"pitted": str})
    for effect in (
        r"answer (\d) TEAM RADIO, cancel \1 PITSTOP",
        r"hold (\d) TROPHY, score \1 3",
        r"swap_hands \d \d",
    ):
        assert any(re.search(effect, each) for each in turns.effects.dropna())
    targets, cancelled = turns.pitted.str.count(r"\d").sum(), turns.effects.str.count("cancel").sum()
    assert turns.rivals_pitted.sum() == targets - cancelled > 0


def test_a_run_is_spelt_and_typed_with_a_name_of_several_words():
    card = {"FLYING START": {"copies": 8, "play": "on_track", "as": ["START", "laps"]}}
    game = Game(1, cards=card, hands=[["FLYING START", 1, "FLYING START"]])
    game.play(DRAW)
    parser = MoveParser(game.view, game._race.rules)
    assert (
        parser.in_words(parser.action("l 1 flying start flying_start")) == "lay FLYING START 1 FLYING START"
    )


# ---- A chosen deal


def test_what_is_not_named_is_dealt_at_random(command):
    races = [
        command(
            f"replay --strategies blocker --hands 'start 1 exit pit;;wild,WILD' --stock 8,7 "
            f"--seed {seed} --json"
        )
        for seed in (1, 2)
    ]
    for race in races:
        assert {"START", "1", "EXIT"} <= set(race["hands"][0]) and race["hands"][2].count("WILD") >= 2
        assert [len(hand) for hand in race["hands"]] == [7] * 4
    assert races[0]["hands"] != races[1]["hands"]
    assert command([*shlex.split(races[0]["command"])[1:], "--json"]) == races[0]
    game = Game(1, hands=[[START, 1, "EXIT"], [], ["WILD", pitstop.WILD]], stock=[8, "7"])
    assert [str(card) for card in (play(game, "START", 1).drew, game.turns[0].refill[0])] == ["8", "7"]


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ({"hands": [["WIDL"]]}, "Did you mean 'WILD'"),
        ({"hands": [[1] * 8]}, "seat 1 is dealt 7 cards, and 8 are named"),
        ({"hands": [[1]] * 5}, "5 are given, for 4 players"),
        ({"hands": [["WILD"] * 7], "stock": ["WILD"] * 2}, "names 9 of WILD, and 8 are in play"),
        ({"stock": [9]}, "names 1 of 9, and 0 are in play"),
        ({"stock": [*range(1, 9)] * 8 + ["START", "EXIT"] * 10}, "too few are left"),
        ({"hands": [[1.5]]}, "give cards by name"),
        ({"hands": [[1]], "game": 2}, "leave out --game"),
    ],
)
def test_a_deal_that_cannot_be_says_why(deal, cause):
    with pytest.raises(PitstopError, match=cause):
        pitstop.replay(**deal)


# ---- Mistakes


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("play: alone|do: drwa 2", 5, "Did you mean 'draw'"),
        ("play: alone|do: lose lap 2", 5, "Did you mean 'lose_laps'"),
        ("play: alone|do:|  - draw 1|  - rival: draw 1", 7, "Did you mean 'rivals'"),
        ("play: alone|do: cancel", 5, "only with a play of in_answer"),
        ("play: alone|do: draw 99", 5, "from 1 to 14"),
        ("play: alone|do: draw 1.5", 5, "from 1 to 14"),
        ("play: alone|do: pit 2", 5, "takes no number"),
        ("play: alone|do: [target: pit]", 5, "has no target"),
        ("play: alone|do: steal 1", 5, "needs another player"),
        ("play: alone|do: [all: reverse]", 5, "befalls nobody"),
        ("play: alone|do: [" + "pit, " * 13 + "]", 5, "the most is 12"),
        ("play: alone|do:", 5, "value is missing"),
        ("play: alone|when: behnd", 5, "Did you mean 'behind'"),
        ("play: alone|when: target_ahead", 5, "needs a target"),
        ("play: alone|play: kept", 5, "already given on line 4"),
        ("play: on_rivals", 4, "Did you mean 'on_rival'"),
        ("paly: alone", 4, "Did you mean 'play'"),
        ("do: pit", 4, "'do' goes only with a play of"),
        ("play: alone|as: START", 5, "only with a play of on_track"),
        ("play: on_track", 2, "needs a line 'as:'"),
        ("play: on_track|as: [STRAT]", 5, "Did you mean 'start'"),
        ("play: on_track|as: 11", 5, "is unknown"),
        ("play: in_answer|to: PITSTPO", 5, "Did you mean 'PITSTOP'"),
        ("play: in_answer|to: WILD", 5, "none can answer it"),
        ("\n  Wild: {copies: 1}", 5, "cannot be called Wild"),
        ("\n  EXIT PIT: {copies: 1}", 5, "cannot be called EXIT PIT"),
        ("\n  A=B: {copies: 1}", 5, "cannot name a card"),
        ("\n  grua: {copies: 1}", 5, "already given on line 2"),
        ("\n  B: {copies: 33}", 5, "from 0 to 32"),
        ("\n  B:", 5, "needs a line 'copies:'"),
        ("\nformat: 2", 5, "later version"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_line(write, lines, line, cause):
    write("cards.yaml", "cards:\n  GRÚA:\n    copies: 4\n    " + lines.replace("|", "\n    "))
    with pytest.raises(PitstopError, match=rf"cards.yaml, line {line}: .*{re.escape(cause)}"):
        Resolver().variants("cards.yaml")


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        (str(TWELVE), "12 new kinds of card, and the most is 8. Choose some"),
        (f"{TWELVE}:NITOR", "Did you mean 'NITRO'"),
        (f"{TWELVE}:NITRO(draw=0)", "from 1 to 14"),
        ("missing.yaml", "Cannot read the file missing.yaml"),
    ],
)
def test_a_slip_in_naming_a_card_says_how_to_mend_it(command, variant, cause):
    assert cause in " ".join(command(["simulate", "--variant", variant], status=2).split())
