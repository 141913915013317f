"""What a user types is read as meant, or refused with the true cause; and a name means what it says."""

import gzip
import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import pitstop
from pitstop import PitstopError
from pitstop.cli import pitstop as cli
from pitstop.experiments.checking import check
from pitstop.options.kinds import Values
from pitstop.options.targets import read_change
from pitstop.plugins.resolver import Resolver
from simulator.stats.metrics import METRICS
from simulator.values import Integer

QUICK = "--strong blocker --casual sprinter --games 1000 --seed 1"
HEAD = "experiments:\n  a:\n"
SIMULATE = HEAD + "    study: simulate\n"


@pytest.mark.parametrize(
    ("typed", "band"),
    [
        ("turns_each=4...8", (4, 8)),
        ("turns_each=4…8", (4, 8)),
        ("turns_each=4-8", (4, 8)),
        ("turns_each=4.5 \N{EN DASH} 8", (4.5, 8)),
        ("turns_each≤8", (None, 8)),
        ("comebacks=.2...5", (0.2, 0.5)),
        ("comebacks=1..10%", (0.01, 0.1)),
        ("comebacks=0..10%", (0, 0.1)),
        ("comebacks=0.5..10%", (0.005, 0.1)),
        ("comebacks=5%..10", (0.05, 0.1)),
        ("comebacks=0.5..1", (0.5, 1)),
        ("unfinished_rate=..1e-3", (None, 0.001)),
        ("unfinished_rate=1e-4..1e-3", (0.0001, 0.001)),
        ("wild_worth=-1%..1%", (-0.01, 0.01)),
        ("wild_worth=-2%..-1%", (-0.02, -0.01)),
        ("seat_ratio<=125%", (None, 1.25)),
    ],
)
def test_a_target_is_read_as_meant(typed, band):
    _, target = read_change(typed).among(METRICS)
    assert (target.low, target.high) == band


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("turns_each=0...8", "up to 8 or up to 0.8"),
        ("turns_each=...8", "up to 8 or up to 0.8"),
        ("seat_ratio=at most 1,250", "comma"),
        ("seat_ratio=at most 1,25x", "comma"),
        ("comebacks=at most 12,5%", "comma"),
        ("comebacks=0.5..60%", "share or a percentage"),
        ("comebacks=0.5%..1", "share or a percentage"),
        ("never_started<=1", "1% or 100%"),
        ("turns_each<=50%", "not a rate"),
        ("seat_ratio<=25%", "not a rate"),
        ("turns_each=8..4", "backwards"),
        ("turns_each=4", "no band"),
    ],
)
def test_a_target_that_could_mean_two_things_is_refused(typed, cause):
    with pytest.raises(PitstopError, match=cause):
        read_change(typed)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --shields 4", "--shields. --help lists"),
        ("simulate --pit-turns 2", "--pit-turns. --help lists"),
        ("simulate --wild 4", "Did you mean --wilds?"),
        ("balance shields", "Choose from"),
        ("simulate --games 1,5M", "comma"),
        ("balance --precision 0,005", "comma"),
        ("balance wilds --values 8..4,12", "backwards"),
        ("compare spanish english --edition english", "edition can have no effect"),
        ("compare wilds=4 wilds=6 --wilds 12", "wilds can have no effect"),
        ("compare printed 'caf\udce9: wilds=4'", "not UTF-8"),
    ],
)
def test_a_flag_is_refused_with_its_true_cause(command, line, cause):
    assert cause in command(line, status=2)


def test_an_endless_list_is_refused_without_being_built():
    with pytest.raises(PitstopError, match="Give fewer"):
        pitstop.balance("wilds", values=range(10**15))


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("printed wilds=4 --wilds 12", ["printed with wilds=12", "wilds=4"]),
        ("printed 'few: wilds=4' --wilds 8 --players 2", ["printed", "few"]),
        ("spanish english --combine-plays", ["spanish with combine_plays=true", "english"]),
        ("'printed: wilds=2' 'english: laps=8'", ["printed with wilds=2", "english with edition=spanish"]),
    ],
)
def test_a_rule_sets_name_says_if_it_was_changed(command, words, names):
    assert [each["name"] for each in command(f"compare {words} {QUICK} --json")["rule_sets"]] == names


def test_a_named_rule_set_is_that_game_whatever_the_defaults(write, command, no_charts):
    experiments = """
        rules:
          fair: {finish_round: yes, wilds: 2}
          short: {laps: 5}
        defaults: {rules: fair, players: 4, games: 1000, strong: blocker, casual: sprinter, edition: spanish}
        experiments:
          usual: {study: simulate}
          before: {study: simulate, rules: printed}
          short: {study: simulate, rules: short}
          tweak: {study: simulate, rules: {laps: 5}}
          all: {study: compare, rule_sets: [printed, fair, laps=5]}
          editions: {study: compare}
    """
    found = pitstop.report(write("e.yaml", experiments))
    wilds = {name: found[name].to_dict()["rules"]["wilds"] for name in ("usual", "before", "short", "tweak")}
    assert wilds == {"usual": 2, "before": 8, "short": 8, "tweak": 2}
    sets = found["all"].rule_sets
    assert sets.rule_set.tolist() == ["printed", "fair", "laps=5 with finish_round=true wilds=2"]
    assert sets.wilds.tolist() == [8, 2, 2]
    for name in ("all", "editions"):
        data = found[name].to_dict()
        assert command([*shlex.split(data["command"])[1:], "--json"]) == data


def test_a_default_setting_leaves_the_printed_game_alone(write, no_charts):
    text = "defaults: {wilds: 2, players: 3, games: 10}\n" + SIMULATE + "    rules: printed"
    rules = pitstop.report(write("e.yaml", text))["a"].to_dict()["rules"]
    assert (rules["wilds"], rules["players"]) == (8, 3)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("title:\ndefaults:\n\n" + SIMULATE, "line 1: A value is missing"),
        (HEAD + "    study:simulate", "line 3: Write 'study: simulate'"),
        (HEAD + "    study = simulate", "line 3: Write 'study: simulate'"),
        (HEAD + "    study:simulate\n\n    games: 20", "line 3: Write 'study: simulate'"),
        (SIMULATE + "    games:20\n    wilds: 4", "line 4: Write 'games: 20'"),
        (SIMULATE + "    games:20", "line 4: Write 'games: 20'"),
        ("defaults: {games:20}\n" + SIMULATE, "line 1: Write 'games: 20'"),
        ("rules:\n  few:\n    wilds:4\n" + SIMULATE, "line 3: Write 'wilds: 4'"),
        ("targets: {seat_ratio: at most 1,25}\n" + SIMULATE, "line 1: '25' has no colon"),
        ("defaults: {strategies: blocker, sprinter}\n" + SIMULATE, "line 1: .*Put a list in"),
        (SIMULATE + '    records: "C:\\Users\\me\\r.csv"', "line 4: .*backslash"),
        (SIMULATE + '    records: "C:\\new\\races.csv"', "line 4: .*backslash"),
        (SIMULATE + '    title: "\\U00110000"', "line 4: .*no letter"),
        (SIMULATE + '    title: "\\UFFFFFFFF"', "line 4: .*no letter"),
        (SIMULATE + '    title: "\\ud83c"', "line 4: .*half of a letter"),
        ("```yaml\n" + SIMULATE + "```", "line 1: .*copied from"),
        ('title: "Mine\n' + SIMULATE, "line 1: .*never closed"),
        (SIMULATE + "    strategies: [blocker, sprinter\n    games: 20", "line 4: The bracket"),
        (HEAD + "    study: compare\n    edition: english", "line 4: edition can have no effect"),
    ],
)
def test_a_slip_in_a_file_is_one_fault_at_its_own_line(write, folder, text, fault):
    with pytest.raises(PitstopError, match=rf"^1 fault.*\n.*{fault}"):
        check(write("e.yaml", text), Resolver(folder))


def test_knobs_in_a_list_and_an_emoji_from_json_are_read_as_meant(write):
    experiments = r"""
        defaults: {games: 1000, strong: planner(horizon=3, slips=0.1), casual: blocker}
        experiments:
          a: {study: simulate, strategies: [planner(horizon=3, slips=0.1), blocker]}
          b: {study: compare, players: 4, rule_sets: {printed: {}, "flag \ud83c\udfc1": {wilds: 4}}}
    """
    found = pitstop.report(write("e.yaml", experiments))
    assert found["a"].entrants.strategy.tolist() == ["planner(horizon=3,slips=0.1)", "blocker"]
    strong = {sample.player.label for sample in found["b"].findings.evidence.samples if sample.play.is_strong}
    assert strong == {"planner(horizon=3,slips=0.1)"}
    assert found["b"].rule_sets.rule_set[1] == "flag \N{CHEQUERED FLAG}"


def test_of_a_list_that_is_given_twice_the_last_counts_with_a_warning():
    line = "simulate --games 10 --strategies blocker --strategies sprinter --json"
    ran = CliRunner().invoke(cli, line)
    assert {each["strategy"] for each in json.loads(ran.stdout)["entrants"]} == {"sprinter"}
    assert "Warning: --strategies is given more than once, and only the last counts" in ran.stderr


def test_a_function_takes_several_arguments_where_its_command_does():
    quick = {"players": 4, "strong": "blocker", "casual": "sprinter", "games": 1000, "seed": 1}
    apart, listed = (
        pitstop.compare("printed", "wilds=4", **quick),
        pitstop.compare(["printed", "wilds=4"], **quick),
    )
    assert apart.findings == listed.findings
    assert pitstop.simulate("blocker", "sprinter", games=10).entrants.strategy.tolist() == [
        "blocker",
        "sprinter",
    ]
    with pytest.raises(PitstopError, match="keywords only"):
        pitstop.suggest("wilds")
    with pytest.raises(PitstopError, match="strategy is given twice"):
        pitstop.tune("planner", strategy="expert")


def test_a_vast_range_is_refused_before_it_is_counted_out():
    with pytest.raises(PitstopError, match="1 to 60 values"):
        Values(Integer(0, 10**15)).read("0..1000000000000000")


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless file")
@pytest.mark.parametrize(
    "line",
    ["show {}.json", "show bomb.json.gz", "simulate --strategies {}.py", "simulate --strategies {}.npz"],
)
def test_a_huge_file_is_refused_before_it_fills_the_memory(folder, command, monkeypatch, line):
    monkeypatch.setattr("pitstop.opening._MOST_BYTES", 10**6)
    (folder / "bomb.json.gz").write_bytes(gzip.compress(b" " * 2_000_000))
    for suffix in (".json", ".py", ".npz"):
        (folder / f"endless{suffix}").symlink_to("/dev/zero")
    assert "too large" in command(line.format("endless"), status=2)


def test_a_plot_warns_of_a_letter_that_no_font_has(folder):
    result = pitstop.simulate(games=10)
    titled = replace(
        result.findings, origin=replace(result.findings.origin, title="\U0001fbf9\U00013440\U00016b00")
    )
    with pytest.warns(UserWarning, match="the plot shows boxes"):
        pitstop.Result(titled).plot("sheet.png")
