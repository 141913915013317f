"""The manual's code runs, and its tables match the declarations."""

import re
import runpy
import shlex
import sys
from pathlib import Path

import pandas as pd
import pytest

import pitstop

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )


def test_the_tutorial_leads_from_an_empty_file_to_a_tournament(write, command, folder, monkeypatch, capsys):
    plug_in, script, _ = blocks("plugins.md", "python")
    write("mine.py", plug_in)
    for line in "".join(blocks("plugins.md", "sh")).splitlines():
        assert "careful" in command(shlex.join(shlex.split(line.removeprefix("pitstop "))))
    monkeypatch.syspath_prepend(folder)
    runpy.run_path(write("script.py", script))
    assert "careful(horizon=5)" in capsys.readouterr().out


def test_the_page_on_metrics_runs(write, command, folder, monkeypatch, capsys):
    plug_in, script = blocks("metrics.md", "python")
    write("mine.py", plug_in)
    for line in "".join(blocks("metrics.md", "sh")).splitlines():
        assert "pitted twice" in command(line.removeprefix("pitstop ")).lower()
    monkeypatch.syspath_prepend(folder)
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    runpy.run_path(write("script.py", script))
    del sys.modules["mine"]
    assert "blocker" in capsys.readouterr().out


def test_the_python_example_runs(write, folder):
    runpy.run_path(write("script.py", blocks("reference.md", "python")[0]))
    assert (folder / "sheet.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("page", ["plugins.md", "reference.md"])
@pytest.mark.slow
def test_a_game_is_stepped_to_its_end(write, page):
    assert runpy.run_path(write("script.py", blocks(page, "python")[-1]))["game"].winner


def test_a_new_card_goes_from_an_idea_to_a_verdict(write, command):
    write("cards.py", *blocks("variants.md", "python"))
    quick = " --strong blocker --casual sprinter --no-retune --games 1000 --seed 1"
    lines = [
        line.strip().removeprefix("pitstop ") for line in "".join(blocks("variants.md", "sh")).splitlines()
    ]
    for line in filter(None, lines):
        assert "NITRO" in command(line if line.startswith(("variants", "replay")) else line + quick)
    turns = pitstop.replay("sprinter", variants="cards.py(NITRO=16)", seed=1).findings.turns
    assert {len(turn.hand) for turn in turns[:-1] if turn.played} == {9}


def test_a_data_card_goes_from_an_idea_to_a_verdict_as_shown(write, command):
    [card], (rule, effects, mistake, idle) = blocks("cards.md", "yaml"), blocks("cards.md", "text")
    write("cards.yaml", card)
    quick = " --strong blocker --casual sprinter --no-retune --games 1000 --seed 1"
    lines = [line.strip().removeprefix("pitstop ") for line in "".join(blocks("cards.md", "sh")).splitlines()]
    variants, replay, *studies = filter(None, lines)
    assert rule.strip() in " ".join(command(variants).split())
    command(f"{replay} --csv race")
    actions = " ".join(pd.read_csv("race/turns.csv").action)
    assert all(line.strip() in actions for line in effects.splitlines())
    assert all("YELLOW FLAG" in " ".join(command(line + quick).split()) for line in studies)
    runpy.run_path(write("script.py", *blocks("players.md", "python")))
    write("cards.yaml", card.replace("skip", "skpi"))
    assert mistake.strip() in command(variants, status=2)
    write("cards.yaml", "cards: {COMEBACK: {copies: 4, play: alone, when: [leading, behind], do: go_again}}")
    assert idle.strip() in " ".join(command(replay, status=2).split())


def test_the_readmes_new_card_is_judged(write, command):
    write("cards.yaml", *blocks("../README.md", "yaml"))
    lines = re.findall(r"pitstop (.*cards\.yaml.*?) +#", "".join(blocks("../README.md", "sh")))
    quick = " --strong blocker --casual sprinter --no-retune --games 1000"
    rating, comparison = (command(line + quick) for line in lines)
    assert "How good is PUSH?" in rating
    assert "6 PUSH cards" in comparison


def test_the_example_experiments_file_runs(write, no_charts):
    [example] = blocks("reports.md", "yaml")
    quick = example.replace("games: 20k", "games: 1k\n  strong: expert")
    points = pitstop.report(write("experiments.yaml", quick))["hands"].points
    assert set(zip(points.wilds, points.hand_size, strict=True)) == {(4, 6), (4, 7), (8, 6), (8, 7)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_tables_are_current_and_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert runpy.run_path(ROOT / "docs" / "generate.py")["regenerated"](text) == text, "run: make docs"
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_page_on_reviews_does_what_it_says(command, folder):
    lines = [
        line.partition("#")[0].removeprefix("pitstop ") for line in blocks("players.md", "sh")[0].splitlines()
    ]
    review, replay, find, turns, play = lines
    few = " --games 200 --json"

    habits = command(f"{review} --seed 1 {few}")["habits"]
    assert len(habits) > 5
    assert [habit["gain"] is not None for habit in habits[:6]] == [True] * 5 + [False]

    race = command(f"{replay} --json")
    assert (race["game"], len(race["judgements"])) == (3, len(race["turns"]))
    assert race["judgements"][-1]["chance"] == 1

    longest = command(f"{find} --seed 1 {few}")
    assert (folder / "race.png").read_bytes().startswith(b"\x89PNG")
    command(f"{turns} --seed 1 {few}")
    lengths = pd.read_parquet("turns.parquet").groupby("game").size()
    assert (len(lengths), lengths.idxmax(), lengths.max()) == (200, longest["game"], len(longest["turns"]))

    assert "Your hand: " in command(f"{play} --seed 1")
