"""The experiments file: how it is read and checked."""

import codecs
import json
from dataclasses import replace
from pathlib import Path

import pytest

import pitstop
from pitstop import PitstopError
from pitstop.experiments.checking import check
from pitstop.options.request import Request, read_options
from pitstop.options.studies import STUDIES
from pitstop.plugins.resolver import Resolver
from pitstop.running import open_runner
from pitstop.studies.simulate import simulate
from simulator.execution.watcher import Watcher

CLEAN = """\
title: Año
defaults:
  games: 2000
rules:
  small:
    hand_size: 5
    finish_round: true
strategies:
  near: planner(horizon=2)
experiments:
  one:
    study: simulate
    rules: small
    strategies: [near, blocker]
"""


def outcome(folder, content):
    (folder / "e.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    title, experiments = check(folder / "e.yaml", Resolver(folder))
    with open_runner(Watcher()) as runner:
        return title, [
            replace(simulate(request).carry_out(runner), timing=None) for request in experiments.values()
        ]


def test_a_file_gives_what_its_command_gives(folder):
    _, [found] = outcome(folder, CLEAN)
    direct = pitstop.simulate(
        "planner(horizon=2),blocker", games=2000, seed=1, hand_size=5, finish_round=True
    )
    assert found.metrics == direct.findings.metrics
    assert found.entrants[0].player.label == "near"


@pytest.mark.parametrize(
    "variant",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        codecs.BOM_UTF32_BE + CLEAN.encode("utf-32-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace(": ", " :\xa0 "),
        CLEAN.replace("hand_size", "Hand-Size")
        .replace("simulate", "SIMULATE")
        .replace("s: small", "s: Small"),
        CLEAN.replace("2000", "2e3"),
        CLEAN.replace("2000", "2,000"),
        CLEAN.replace("2000", "'2k'").replace("true", "Yes"),
        CLEAN.replace("[near, blocker]", "Near, Blocker"),
        "---\n" + CLEAN.replace("small:", "small: &s").replace("rules: small", "<<: *s"),
    ],
)
def test_a_file_as_people_save_and_type_it(folder, variant):
    assert outcome(folder, variant) == outcome(folder, CLEAN)


def test_all_faults_come_at_once_each_with_its_line(folder):
    text = (
        CLEAN.replace("hand_size", "hand_sise").replace("2000", "lots").replace("blocker]", "blokcer, oops]")
    )
    text += "    Rules: small\n  two:\n    study: balanse\n  three:\n    study: simulate\n    finishes: 0\n"
    with pytest.raises(PitstopError) as raised:
        outcome(folder, text)
    faults = [line.split(", ", 1)[1] for line in str(raised.value).splitlines()[1:]]
    expected = [
        ("line 3:", "'lots'"),
        ("line 6:", "Did you mean 'hand_size'"),
        ("line 14:", "Did you mean 'blocker'"),
        ("line 14:", "'oops'"),
        ("line 15:", "already given on line 13"),
        ("line 17:", "Did you mean 'balance'"),
        ("line 20:", "no FINISH"),
    ]
    assert len(faults) == len(expected), faults
    assert all(
        fault.startswith(line) and cause in fault
        for fault, (line, cause) in zip(faults, expected, strict=True)
    )


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 9)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.replace("  games", "\tgames"), "line 3: .*tab"),
        (CLEAN.replace("  games: 2000", "  {games: 1,000,000}"), "commas cut a number"),
        (CLEAN.replace("2000", "2.000"), "thousands or decimals"),
        (CLEAN.replace("2000", ""), "line 3: A value is missing"),
        (CLEAN.replace("2000", "1e12"), "limit is 1e11"),
        (CLEAN.replace("Año", "!!python/object/apply:print [hello]"), "Tags"),
        (CLEAN.replace("Año", "What: now"), "line 1: This is not valid YAML"),
        (CLEAN.replace("Año", "[" * 500 + "]" * 500), "nested"),
        (CLEAN + "---\n" + CLEAN, "second document"),
        ("format: 2\n" + CLEAN, "later version"),
        (CLEAN + "#" * 300_000, "limit is 200,000 bytes"),
        (BOMB, "more than 20,000 values"),
        ("", "experiments"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 40 else "",
)
def test_what_is_ambiguous_or_too_much_is_refused_by_name(folder, content, cause):
    with pytest.raises(PitstopError, match=cause):
        outcome(folder, content)


def test_plug_ins_are_found_beside_the_file_and_compiled_before_any_race(write):
    head = "import pitstop\n@pitstop.strategy\nclass mine:\n"
    write("sub/mine.py", head + "    def take(self, view):\n        return view.oops\n")
    with pytest.raises(PitstopError, match=r"line 9: .*View has no 'oops'"):
        pitstop.report(write("sub/e.yaml", CLEAN.replace("planner(horizon=2)", "mine.py:mine")))


def commands_of(write, text):
    file = write("e.yaml", text)
    return {name: request.command() for name, request in check(file, Resolver(file.parent))[1].items()}


@pytest.mark.parametrize(
    "options",
    [
        {"rules": {"wilds": 2, "laps": 5}, "wilds": 4},
        {"rules": "variant=turbo(TURBO=2)", "variants": "turbo(TURBO=5)"},
        {"rules": "variant=turbo", "variants": "none"},
        {"rules": "variant=turbo", "variants": "short_stops", "short_stops.turns": 1},
        {"rules": "players=3", "targets": {"skill": "off"}},
        {"rule_sets": ["printed", "fast: laps=5"]},
    ],
    ids=str,
)
def test_a_file_and_python_read_the_same_options_alike(write, options):
    study, options = STUDIES["compare"], {"rule_sets": ["printed", "laps=6"], "seed": 1} | options
    file = json.dumps({"experiments": {"a": {"study": "compare", **options}}})
    assert commands_of(write, file)["a"] == Request(study, read_options(study, options), Resolver()).command()


@pytest.mark.parametrize("name", ["draft", "wilds=16", "save", "cards", "variant=turbo", "a: b"])
def test_a_name_decides_nothing(write, name):
    text = f"""
        rules:
          '{name}': {{laps: 5}}
        defaults: {{rules: {{wilds: 2}}}}
        experiments:
          '{name}': {{study: compare, rule_sets: [printed, '{name}']}}
          written: {{study: compare, rule_sets: {{printed: {{}}, '{name}': {{laps: 5}}}}}}
    """
    file = write("e.yaml", text)
    for request in check(file, Resolver(file.parent))[1].values():
        compared = request["rule_sets"][1]
        assert (compared.name, compared.settings) == (name, {"laps": 5})


def test_a_program_that_a_note_or_a_title_mentions_is_not_run(write, folder):
    write("old.py", "open('ran', 'w')")
    commands_of(write, "title: old.py\nexperiments: {a: {study: simulate, note: variant=old.py}}")
    assert not (folder / "ran").exists()


def test_a_variants_setting_may_come_before_the_variant(write):
    text = """
        rules:
          more: {nap: 6}
        experiments:
          a: {study: simulate, rules: more, cards: {NAP: {copies: 2, play: alone, do: reverse}}}
    """
    assert "(NAP=6)" in commands_of(write, text)["a"]


def test_the_starter_and_the_showcase_are_sound(command, folder):
    command("init")
    assert "left alone" in command("init", status=2)
    for file, studies in (
        (folder / "experiments.yaml", 3),
        (Path(__file__).parent.parent / "experiments.yaml", 8),
    ):
        assert len(check(file, Resolver(file.parent))[1]) == studies
