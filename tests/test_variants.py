"""Variants as a designer meets them: named, set, swept, stored, and gone wrong."""

import json
import re
import shlex
from pathlib import Path

import pytest

import pitstop
from pitstop import DRAW, Game, PitstopError
from pitstop.experiments.checking import check
from pitstop.lab.candidates.steps import single_steps
from pitstop.lab.candidates.sweeps import values_around
from pitstop.options.rule_sets import read_rule_set
from pitstop.plugins.resolver import Resolver
from pitstop.running import open_runner
from pitstop.studies import planner_of
from simulator.execution.batch import Batch
from simulator.execution.watcher import Watcher
from simulator.rules import Rules
from strategies import variants as built_ins

MINE = '''
import pitstop

@pitstop.variant
class boost:
    """A BOOST draws {cards:a card|# cards}."""

    BOOST = pitstop.card(4, play="alone")
    cards = pitstop.knob(1, 1, 3)

    def after(self, table, play):
        for _ in range(self.cards if play.card == self.BOOST else 0):
            table.draw(table.seat)
'''
QUICK = {"games": 1000, "seed": 1, "strong": "blocker", "casual": "sprinter", "players": 4}
QUICK_FLAGS = "--games 1000 --seed 1 --strong blocker --casual sprinter --players 4"


@pytest.fixture
def mine(write):
    return write("mine.py", MINE)


def figures(data):
    return {key: value for key, value in data.items() if key not in ("timing", "command")}


def rules_of(**settings):
    return Rules.of(**Resolver().with_variants(settings))


def as_a_designer_writes_them():
    """The fourteen in plain classes, with nothing but what `pitstop` offers."""
    source = Path(built_ins.__file__).read_text(encoding="utf-8")
    classes = source[source.index("_COPIES =") : source.index("_ALL =")].replace("(Hooks)", "")
    plain = re.sub(r": (Table|Play|PublicView)\b", "", classes)
    return f"from pitstop import FINISH, PITSTOP, START, WILD, card, knob, variant\n{plain}"


def test_the_fourteen_play_alike_built_in_and_debugged_from_a_file(write):
    write("fourteen.py", as_a_designer_writes_them())
    options = {"strategies": "blocker,sprinter,blocker", "seed": 3, "game": 4}
    ours = pitstop.replay(variants=list(built_ins.BUILT_IN_VARIANTS), **options).findings
    theirs = pitstop.replay(variants="fourteen.py", debug=True, **options).findings
    assert len(theirs.setup.variants) == 14
    assert any(turn.effects for turn in ours.turns)
    assert (theirs.turns, theirs.points) == (ours.turns, ours.points)


def test_the_list_words_each_rule_with_its_knobs(command, mine):
    rules = {each["name"]: each["rule"] for each in command("variants --json")["variants"]}
    assert len(rules) == 14
    assert [rule for rule in rules.values() if not rule or re.search(r"[{}#|]|\(s\)", rule)] == []
    listed = pitstop.variants("mine.py", "mine.py:boost(cards=3)")
    assert listed.variants.rule.tolist() == ["A BOOST draws a card.", "A BOOST draws 3 cards."]
    assert listed.settings.setting.tolist()[:2] == ["boost", "boost.cards"]


@pytest.mark.parametrize(
    ("text", "name", "settings"),
    [
        ("turbo: variant=turbo", "turbo", {"variants": ("turbo",)}),
        ("Short-Stops", "Short-Stops", {"variants": ("short_stops",)}),
        ("a: variant=turbo,shield wilds=4", "a", {"variants": ("turbo", "shield"), "wilds": 4}),
        ("Mine.py:Boost", "Mine.py:Boost", {"variants": ("Mine.py:Boost",)}),
        (r"b: variant = C:\My cards\x.py:y(a=1, b=2), laps=5", "b", {"variants": (r"C:\My cards\x.py:y(a=1, b=2)",), "laps": 5}),  # noqa: E501
        ("c: lap_copies=8,6,4 podium(first=9,second=5)", "c", {"lap_copies": (8, 6, 4), "variants": ("podium(first=9,second=5)",)}),  # noqa: E501
        ("d: short_stops.turns=3 variant=none", "d", {"short_stops.turns": "3", "variants": ()}),
    ],
)  # fmt: skip
def test_a_rule_set_names_its_variants(text, name, settings):
    assert (read_rule_set(text).name, read_rule_set(text).settings) == (name, settings)


def test_every_way_of_asking_plays_the_same_races_and_prints_a_command_that_does(command, mine):
    options = {"strategies": "blocker", "games": 300, "seed": 1}
    data = pitstop.simulate(variants=["turbo(TURBO=6)", "mine.py:boost(cards=2)"], **options).to_dict()
    assert {"turbo": 6, "boost": 4, "boost.cards": 2}.items() <= data["rules"].items()
    assert (data["cards_in_play"]["TURBO"], data["cards_in_play"]["BOOST"]) == (6, 4)
    assert figures(command(data["command"].removeprefix("pitstop ") + " --json")) == figures(data)
    for same in (
        {"rules": "variant=turbo turbo=6 boost.cards=2", "variants": "mine.py"},
        {"rules": data["rules"]},
        {"variants": [built_ins.turbo(TURBO=6), "mine.py:boost(cards=2)"], "threads": 2},
    ):
        assert pitstop.simulate(**options, **same).to_dict()["lengths"] == data["lengths"]
    assert pitstop.simulate(**options, turbo=6).to_dict()["lengths"] != data["lengths"]


def test_outputs_name_the_variant_its_cards_and_the_habit(command):
    text = " ".join(
        command("simulate --strategies blocker --games 100 --variant 'turbo(TURBO=6)' --full").split()
    )
    for words in (
        "with 6 TURBO cards",
        "6 TURBO (114 cards)",
        "Lay a TURBO",
        "blocker come from rules of thumb",
    ):
        assert words in text
    assert "habit" not in command("simulate --strategies blocker --games 100")


def test_a_player_of_whole_moves_does_not_rest_on_the_habit_unless_it_starts_from_it():
    @pitstop.strategy
    class first:
        def move(self, view):
            return view.moves()[0]

    resolver, rules = Resolver(), rules_of(variants="turbo")
    leans = [resolver.find(each).entrant(rules).by_habit for each in (first, "searcher", "expert", "master")]
    assert leans == [False, True, True, False]


def test_a_replay_shows_new_cards_and_what_they_did():
    options = {"variants": "oil_slick(OIL_SLICK=16),turbo(TURBO=16),last_draws_two", "seed": 2}
    actions = "\n".join(pitstop.replay("sprinter", **options).turns.action)
    assert re.search(r"plays OIL_SLICK on seat (\d): seat \1 loses a lap \(\w+\)", actions)
    assert re.search(r"lays .*, plays TURBO: seat \d goes again", actions)
    assert re.search(r"first seat \d draws \w+; ", actions)


def test_a_hand_at_its_limit_is_reported():
    awkward = Path(__file__).with_name("awkward.py")
    answers = [
        pitstop.simulate("sprinter", variants=f"{awkward}:refills(size={size})", games=50, seed=1).answer
        for size in (14, 15)
    ]
    assert ["limit of 14 cards" in answer for answer in answers] == [False, True]


def test_a_stored_result_follows_the_variant_and_opens_without_it(mine, command, folder):
    def key(source=MINE, knobs=""):
        mine.write_text(source)
        settings = Resolver().with_variants({"variants": f"mine.py{knobs}"})
        return Batch(*Resolver().line_up(["blocker"], settings), 1, 9).key()

    edits = [("table.draw", "table.free"), ("alone", "with_run"), ("card(4", "card(6")]
    keys = [key(), key(knobs="(cards=2)"), *(key(MINE.replace(*edit)) for edit in edits)]
    assert len(set(keys)) == len(keys)
    assert key(MINE.replace("A BOOST draws", "It draws")) == key()

    played = command(
        "simulate --strategies blocker --games 200 --variant 'mine.py(cards=2)' --store s --json"
    )
    mine.write_text("raise SystemExit")
    [stored] = (folder / "s").glob("*.json.gz")
    opened = pitstop.load(stored).to_dict()
    assert all(opened[part] == played[part] for part in ("rules", "variants", "cards_in_play", "entrants"))
    assert "--variant 'mine.py:boost(cards=2)'" in opened["command"]
    (folder / "run.json").write_text(json.dumps(played))
    assert "A BOOST draws 2 cards." in command("show run.json --full")


def test_compare_adds_a_rule_sets_variants_to_the_commands(command):
    data = command(f"compare printed 'fast: variant=turbo turbo=8' --variant shield {QUICK_FLAGS} --json")
    rule_sets = [each for each in data["rule_sets"] if "blanks_in" not in each]
    assert {each["name"]: each["setups"][0]["rules"]["variants"] for each in rule_sets} == {
        "printed with variant=shield": ["shield"],
        "fast with variant=shield": ["shield", "turbo(TURBO=8)"],
    }
    assert command(data["command"].removeprefix("pitstop ") + " --json") == data


def test_balance_sweeps_a_card_or_a_knob_and_brings_in_a_built_in():
    result = pitstop.balance("turbo", values=[0, 12], **QUICK)
    assert "Are 4 TURBO cards too many" in repr(result)
    evidence = result.findings.evidence
    assert [evidence.setup(name).cards_in_play["TURBO"] for name in result.points.rule_set.unique()] == [
        0,
        4,
        12,
    ]
    assert "--variant turbo" in result.findings.origin.command
    points = pitstop.balance("two_laps", values="1", **QUICK).points.query("play == 'strong'")
    assert points["two_laps.most"].tolist() == [1, 2]
    assert points.turns_low.iloc[0] > points.turns_high.iloc[1]


def test_a_count_for_each_lap_is_swept_and_kept_in_the_box():
    rules = rules_of(lap_copies=[10, 8, 4], laps=4, variants="turbo")
    assert rules.box_size() == 10 + 26 + 8 + 8 + 8 + 10 + 4
    assert values_around(rules, "lap_copies", coarse=True) == [
        (10 + n, 8 + n, 4 + n) for n in (-4, -2, 0, 2, 4)
    ]
    assert rules.changed(laps=2).in_box()[1:4] == [10, 8, 0]
    result = pitstop.balance("lap_copies", values="[8,6,4],12", lap_copies=[10, 8], **QUICK)
    assert result.points.lap_copies.astype(str).unique().tolist() == ["8,6,4", "10,8", "12"]
    assert "10 of lap 1, 8 of each of laps 2 to 8" in " ".join(result.to_text(full=True).split())


def test_holding_the_box_counts_new_cards():
    rules = rules_of(variants="turbo", lap_copies=[10, 8], laps=2)
    steps = list(single_steps(rules, ["turbo", "wilds", "lap_copies"], hold_box=True))
    assert {"turbo": 8, "wilds": 4} in steps
    assert {"turbo": 8, "lap_copies": (8, 6)} in steps
    assert {rules.changed(**step).box_size() for step in steps} == {rules.box_size()}


def test_suggest_searches_a_variants_knobs_when_allowed():
    options = QUICK | {"targets": ["none", "turns_each=9..20"], "changes": 1}
    found = pitstop.suggest(variants="two_laps(most=4)", allow="two_laps", **options).findings
    assert found.evidence.rule_set(found.verdict.advised).settings == {"two_laps.most": 1}


def test_an_experiments_file_takes_variants_at_every_level(write, mine):
    write("cards/mine.py", MINE)
    file = write(
        "cards/experiments.yaml",
        """
        defaults: {variants: shield, shield: 6, games: 1000, strategies: blocker}
        rules:
          mine: {variant: "mine.py:boost", boost.cards: 2}
        experiments:
          default: {study: simulate}
          added: {study: simulate, rules: mine, variants: [turbo, shield], turbo: 2}
          cleared: {study: simulate, variants: none}
          printed: {study: simulate, rules: printed}
          both:
            study: compare
            rule_sets: [mine, variant=turbo]
            players: 4
            strong: blocker
            casual: blocker
        """,
    )

    with open_runner(Watcher()) as runner:
        found = {
            name: planner_of(request.study.name)(request).carry_out(runner)
            for name, request in check(file, Resolver(file.parent))[1].items()
        }
    setups = [
        *(found[name].setup for name in list(found)[:4]),
        *(rule_set.at(4) for rule_set in found["both"].evidence.rule_sets if not rule_set.blanks_in),
    ]
    boost, shield = f"{file.parent / 'mine.py'}:boost(cards=2)", "shield(SHIELD=6)"
    assert [setup.rules.get("variants") for setup in setups] == [
        (shield,),
        (boost, "turbo(TURBO=2)", shield),
        None,
        None,
        (shield, boost),
        (shield, "turbo"),
    ]


def test_a_files_faults_in_variants_are_told_by_line(write, command):
    write(
        "experiments.yaml",
        """
        rules:
          a: {variants: trubo}
          b: {turbo: 99}
        experiments:
          one:
            study: balance
            settings: boost
        """,
    )
    faults = command("report", status=2)
    assert re.search(r"line 2: .*Did you mean 'turbo'.*line 3: .*0 to 32.*line 7: .*'boost'", faults, re.S)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --variant trubo", "Did you mean 'turbo'"),
        ("simulate --variant turbo --variant turbo", "given twice"),
        ("simulate --variant 'short_stops(turn=3)'", "Did you mean 'turns'"),
        ("simulate --variant 'turbo(TURBO=33)'", "0 to 32"),
        ("simulate --variant turbo --turbo 6", "go in brackets"),
        ("simulate --variant mine.py:bost", "Did you mean 'boost'"),
        ("simulate --strategies mine.py:boost", "holds no strategy"),
        ("compare printed 'variant=mine.py boost.card=2'", "Did you mean 'boost.cards'"),
        ("balance wild", "Did you mean 'wilds'"),
        ("balance podium", "choose from podium.first"),
        ("balance wild_start", "no card or knob"),
        ("suggest --allow turbo", "add --variant turbo"),
    ],
)
def test_a_slip_names_its_cause(command, mine, line, cause):
    assert cause in " ".join(command(line, status=2).split())


def broken(write, hook):
    write(
        "bad.py", f"import pitstop\n\n@pitstop.variant\nclass bad:\n    seconds_allowed = 0.2\n    {hook}\n"
    )


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        ("def alows(self, view, play): return True", "Did you mean 'allows'"),
        ("def after(self, table): pass", "def after(self, table, play)"),
        ("WILD = pitstop.card(2, play='alone')", "that name is taken"),
        ("X = pitstop.card(2, play='on_rivals')", "Did you mean 'on_rival'"),
        ("def before(self, table): table.pit(0)", "line 6: there is no such seat"),
        ("def before(self, table): table.discard(1, 99)", "no such card"),
        ("def before(self, table): table.add(8, 1)", "no such counter"),
        ("def before(self, table): table.add(0, 1, 0.5)", "must be a whole number"),
        ("def before(self, table): table.add(0.5, 1)", "must be a whole number"),
        ("def before(self, table): table.pit(1.5)", "must be a whole number"),
        ("def before(self, table): table.discard(1, 13.5)", "must be a whole number"),
        ("def before(self, table): table.rival(1.5)", "must be a whole number"),
        ("def before(self, table): pitstop.Cards(1, 2.5)", "must be a whole number"),
        ("def before(self, table): table.hand", "no attribute 'hand'"),
        ("def allows(self, view, play): view.draw(1)", "no attribute 'draw'"),
        ("def allows(self, view, play): pass", "must return True or False"),
        ("def hand_size(self, view, usual): return 2.5", "whole number"),
        ("def points(self, view, seat, usual): return -2**63", "from -200 to 200"),
    ],
)
def test_a_variant_that_goes_wrong_is_named_with_the_cause(write, hook, cause):
    broken(write, hook)
    with pytest.raises(PitstopError, match=re.escape(cause)):
        pitstop.simulate("blocker", variants="bad.py", games=10, seed=1, debug=True)


@pytest.mark.filterwarnings("error:.*has run for over")
def test_compiled_code_fails_as_helpfully(write, command):
    line = "simulate --strategies blocker --variant bad.py --games 50 --seed 1"
    broken(write, "def before(self, table): table.lose_laps(1)")
    assert re.search(r"Variant bad .*lose_lap\b.*line 6", command(line, status=2), re.S)

    broken(write, "def after(self, table, play): table.add(0, table.seat, play.laps / 2)")
    assert re.search(r"Variant bad raised .*must be a whole number", command(line, status=2), re.S)

    broken(write, "def before(self, table):\n        while table.turn == 5: pass")
    message = command(line, status=2)
    assert re.search(r"Variant bad has run for over 0.2 s.*on turn 5", message, re.S)
    replay = shlex.split(message.splitlines()[-1])[1:]
    assert replay[-2:] == ["--variant", "bad.py:bad"]


def test_a_hook_that_changes_its_mind_loses_no_card():
    asked = []

    @pitstop.variant
    class fickle:
        def stands_for(self, view, card, due):
            return card == pitstop.EXIT and len(asked) < 1 and not asked.append(card)

    game = Game(seed=1, variants=fickle, debug=True, exits=40, starts=1, players=3)
    game.play(DRAW)
    hand = game.view.hand
    assert pitstop.EXIT in hand
    with pytest.raises(PitstopError):
        game.play(pitstop.Move().lay(pitstop.EXIT))
    assert game.view.hand == hand


def test_what_a_player_sees_is_the_same_whoever_holds_the_hidden_cards():
    game = Game(seed=1, variants="swap(SWAP=32),last_draws_two", players=3, free_start=True)
    game.play(DRAW)
    other, swap = game.copy(), game.cards["SWAP"]
    other._race.race = type(game._race.race)(game._race.race.record.copy())
    for member in ("hands", "new_hands"):
        row = other._race.race.record[member]
        row[1], row[2] = row[2], row[1]
    assert game._race.race.new_hands[1] != game._race.race.new_hands[2]

    def seen(view):
        later = view.after(pitstop.Move().lay(swap).on(2))
        return [
            (each.hand, each.holds(swap), each.unseen(swap), each.cards_held(2), each.stock_size)
            for each in (view, later)
        ]

    assert seen(game.view) == seen(other.view)
    assert game.view.stock_size == 108 + 32 - 3 * 7 - 2


def test_two_extra_turns_are_two():
    doubles = f"{Path(__file__).with_name('awkward.py')}:double_turbo"
    turns = pitstop.replay("blocker", variants=doubles, seed=1).findings.turns
    first = next(place for place, turn in enumerate(turns) if turn.played)
    assert [turn.seat for turn in turns[first : first + 3]] == [turns[first].seat] * 3


@pitstop.metric(per="player", unit="times")
def pits_suffered(race, seat):
    return race.times_pitted(seat)


@pytest.mark.parametrize("variants", ["none", "shield(SHIELD=16),red_flag"])
def test_a_time_in_the_pit_counts_only_if_the_seat_stays_there(variants):
    run, stays, undone = {"variants": variants, "seed": 1}, 0, 0
    for game in range(1, 21):
        in_pit = set()
        for turn in pitstop.replay("blocker", game=game, **run).findings.turns:
            stays += len(set(turn.seats_in_pit) - in_pit)
            undone += len(set(turn.pitted) - set(turn.seats_in_pit))
            in_pit = set(turn.seats_in_pit)
    found = pitstop.simulate("blocker", games=20, metrics=pits_suffered, **run).findings
    assert found.metrics["pits_suffered"].value == pytest.approx(stays / 20 / 4)
    assert (undone > 0) == (variants != "none")
