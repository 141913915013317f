"""The report, and the results stored on the way to it."""

import gzip
import json
import re
import subprocess
import sys
import textwrap
import time
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import second_printing, too_many_wilds
from pypdf import PdfReader
from rich.cells import cell_len

import pitstop
from reports.render.text import as_text
from reports.sections.document import Front, Grid, Section
from reports.words.answer import Answer
from reports.words.digits import brief, with_interval
from simulator.stats.estimates import Estimate

TWO = """
title: Two tables
defaults: {games: 3000, strategies: blocker}
experiments:
  first: {study: simulate, wilds: 4}
  second: {study: simulate, wilds: 6}
"""


def text_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


def figures(report):
    return {name: data | {"timing": None} for name, data in report["experiments"].items()}


def test_every_study_makes_its_part_of_the_report(write, command, folder):
    write(
        "experiments.yaml",
        """
        defaults: {games: 2000, strong: expert}
        targets: {skill: off}
        experiments:
          a: {study: simulate}
          b: {study: balance, players: 4, settings: wilds, values: [0, 16]}
          c: {study: balance, players: 2..3}
          d: {study: compare, players: 4}
          e: {study: tournament, strategies: "blocker, sprinter, random"}
          f: {study: tune, knobs: horizon}
          g: {study: suggest, players: 4, allow: free_start}
        """,
    )
    report = command("report --json")
    pages, pdf = text_of(report["pdf"]), PdfReader(report["pdf"])
    for name, data in report["experiments"].items():
        headline = data["answer"].partition(". ")[0]
        assert ("If no other rule changed" if headline == "Yes" else headline) in pages[0]
        assert list(folder.glob(f"experiments-report/{name}/*.csv"))
        assert list(folder.glob(f"experiments-report/{name}/*.png"))
    assert "round in which the race ends" in pages[1]  # a figure's text can be searched
    assert not any(page.images for page in pdf.pages)  # so the figures are vectors
    assert "pitstop report experiments.yaml" in " ".join(pages)
    assert len(pdf.outline) == 8


def test_users_text_stays_text(write, command, folder):
    title, name = r"#panic[x] $a^$ *b* [red]c[/red] \n <d>", "=HYPERLINK $x^$"
    write(
        "experiments.yaml",
        f"""
        strategies: {{'{name}': blocker, _quiet: sprinter}}
        experiments:
          ../../up: {{study: simulate, title: '{title}', games: 500, strategies: ['{name}', _quiet]}}
        """,
    )
    assert title in command("report")
    page = text_of(folder / "experiments-report" / "report.pdf")[0]
    assert title in page
    assert page.count("_quiet") >= 2  # the table, and a chart's axis
    assert f"1,'{name}," in (folder / "experiments-report" / "up" / "entrants.csv").read_text()


def test_the_author_has_a_name_a_summary_and_a_note_for_each_study(write, command, folder, no_charts):
    words = """
    author: A. Designer
    summary: |
      Print *four* wilds.
      #Then $stop.
    """
    write(
        "experiments.yaml", textwrap.dedent(words) + TWO.replace("wilds: 6", "wilds: 6, note: My _own_ view.")
    )
    command("report")
    command("show experiments-report/report.json --pdf again.pdf")
    for pdf in ("experiments-report/report.pdf", "again.pdf"):
        front, studies, _ = text_of(pdf)
        assert re.search(r"Two tables A\. Designer · \d+ \w+ \d{4} Print", front)
        assert "Print *four* wilds. #Then $stop." in front
        first, _, second = studies.rpartition("Who wins")
        assert ("My _own_ view." in first, "My _own_ view." in second) == (False, True)
    write("experiments.yaml", f"summary: {'x' * 3001}\nauthor: [a, b]{TWO}")
    faults = command("report", status=2)
    assert "line 1: The summary takes at most 3,000" in faults
    assert "line 2: " in faults


def test_page_one_has_the_scorecard_and_the_studies_follow_without_keys(folder):
    found = {"wilds": too_many_wilds(), "second": second_printing()}
    pitstop.Report({name: pitstop.Result(it) for name, it in found.items()}, Front("T", "c", "0")).to_pdf(
        "r.pdf"
    )
    pages = text_of("r.pdf")
    studies, appendix = " ".join(pages).split("Appendix Every figure")
    assert "Casual starting starting seats, starting Strong, single races seats" in pages[0]
    assert "If no other rule changed, the game would be better with 4 wilds" in pages[0]
    assert "Print 4" not in pages[0]  # the second printing keeps 8
    assert pages[1].startswith("1 Are 8 wilds too many?")
    assert "2 How does the second printing differ" in studies.removeprefix(pages[0])
    assert "After a FINISH, those who have not played in that round still take their turn." in pages[2]
    assert not re.findall(r"\w+[_=]\w+|--\w+", studies)
    assert "Command pitstop compare" in appendix


def test_only_what_changed_is_played_again(write, command, no_charts):
    write("experiments.yaml", TWO)
    first = command("report --json")
    assert first["races_played"] == 6000
    write("experiments.yaml", TWO.replace("Two tables", "Retitled"))
    again = command("report --json")
    assert (again["races_played"], figures(again)) == (0, figures(first))
    write("experiments.yaml", TWO.replace("wilds: 6", "wilds: 7"))
    assert command("report --only first --json")["races_played"] == 0
    assert command("report --json")["races_played"] == 3000


@pytest.mark.parametrize(
    "damage", [lambda data: data[:40], lambda data: b"", lambda data: gzip.compress(b"[]")]
)
def test_a_damaged_result_is_named_and_played_again(write, folder, damage):
    options = {"games": 2000, "seed": 1, "store": "kept"}
    first = pitstop.simulate(**options)
    [stored] = folder.glob("kept/*")
    stored.write_bytes(damage(stored.read_bytes()))
    with pytest.warns(UserWarning, match=f"{stored.name} is damaged"):
        assert pitstop.simulate(**options).entrants.equals(first.entrants)


def test_an_unwritable_output_is_found_before_the_work(write, command, folder):
    write("experiments.yaml", TWO)
    assert "Cannot write" in command("report --out experiments.yaml/out", status=2)
    assert not list(folder.glob(".pitstop-results/*"))


def report_process():
    saving_often = "import simulator.execution.runner as it; it._SAVE_EVERY_SECONDS = 0"
    program = f"{saving_often}; from pitstop.__main__ import pitstop; pitstop()"
    return subprocess.Popen(
        [sys.executable, "-c", program, "report", "--json", "--threads", "1"], stdout=subprocess.PIPE
    )


def test_a_killed_run_goes_on_from_where_it_was(write, command, folder, no_charts):
    write("experiments.yaml", "experiments:\n  long: {study: simulate, games: 1e6, strategies: blocker}")
    with report_process() as process:
        while not list(folder.glob(".pitstop-results/*.gz")) and process.poll() is None:
            time.sleep(0.02)
        process.kill()
    resumed = command("report --json")
    assert 0 < resumed["races_played"] < 1e6
    straight = pitstop.simulate("blocker", games=1e6, seed=1).to_dict()
    assert resumed["experiments"]["long"]["entrants"] == straight["entrants"]


@pytest.mark.slow
def test_two_runs_in_one_folder_agree(write, command, folder):
    write("experiments.yaml", TWO.replace("3000", "300k"))
    with report_process() as one, report_process() as other:
        reports = [json.loads(process.communicate()[0]) for process in (one, other)]
    third = command("report --json")
    assert figures(reports[0]) == figures(reports[1]) == figures(third)
    assert third["races_played"] == 0
    assert not list(folder.rglob("*.partial"))


@pytest.mark.parametrize(
    ("estimate", "unit", "text"),
    [
        (Estimate(0.253117, 0.25227, 0.25397), "%", "25.31% ±0.08"),
        (Estimate(0.2531, 0.19, 0.32), "%", "25% ±6"),
        (Estimate(0, 0, 0.0000384), "%", "0% (0 to 0.004)"),
        (Estimate(14, 14, 15), "", "14 (14 to 15)"),
        (Estimate(3.14159, None, None), "", "3.1 ±?"),
        (None, "", "n/a"),
    ],
)
def test_no_more_digits_than_a_figure_deserves(estimate, unit, text):
    assert with_interval(estimate, unit) == text


@pytest.mark.parametrize(
    ("number", "unit", "band", "text"),
    [
        (3.6, "", (4, 8), "3.6"),
        (3.984, "", (4, 8), "3.98"),
        (4.02, "", (4, 8), "4.0"),
        (0.10004, "%", (None, 0.1), "10.004%"),
        (0.07, "%", (None, 0.07), "7.0%"),
        (0.00104, "%", (None, 0.001), "0.104%"),
        (1.2531, "x", (None, 1.25), "1.253x"),
    ],
)
def test_rounding_never_makes_a_miss_look_like_a_hit(number, unit, band, text):
    assert brief(number, unit, band) == text


WORDS = st.sampled_from(
    ["a", "[red]", "seat", "5,8\N{NO-BREAK SPACE}%", "順位", "ocasionales", "never_could_start"]
)
PHRASES = st.lists(WORDS, min_size=1, max_size=8).map(" ".join)


@settings(max_examples=60)
@given(
    st.integers(2, 7).flatmap(lambda n: st.lists(st.tuples(*[PHRASES] * n), min_size=2, max_size=4)),
    st.integers(40, 120),
)
def test_a_text_table_fits_its_width_and_breaks_no_word(lines, width):
    headings, *rows = lines
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COLUMNS", str(width))
        text = as_text(Section("Q", Answer("A"), views=[Grid("T", headings, rows)]), None)
    assert all(cell_len(line) <= width and line == line.rstrip() for line in text.splitlines())
    printed = Counter(re.findall(r"[^ \n-]+", text))
    asked = Counter(word for line in lines for cell in line for word in cell.split(" "))
    assert printed >= asked
    assert printed.keys() - asked.keys() <= {"Q", "A", "T", "T,", "continued", "(continued)"}


RECOMMENDING = """
date: 2026-03-31
recommend: the short game
defaults: {strong: expert, players: 4, most_games: 16k}
rules:
  the short game: {laps: 7, starts: 18}
targets: [none, turns_each >= 3.9]
experiments:
  wilds: {study: balance, settings: wilds, values: [4], games: 2000}
  ours: {study: compare, rule_sets: [printed, the short game], games: 4000}
"""


def test_page_one_has_one_recommendation_made_from_the_rules(write, no_charts):
    pitstop.report(write("experiments.yaml", RECOMMENDING)).to_pdf("ours.pdf")
    first, second, *_ = text_of("ours.pdf")
    for expected in (
        "31 March 2026",
        "We recommend the short game.",
        "Add 8 START cards.",
        "Take out 8 copies of lap 8.",
        "The winner scores 8 points.",
        "computer players",
        "This holds for the printed rules only. If no other rule changed, the game would be better with 4",
    ):
        assert expected in first
    assert "Print 4" not in " ".join(text_of("ours.pdf"))
    assert second.startswith("1 How does the short game differ")
    pitstop.load("experiments-report/report.json").to_pdf("again.pdf")
    assert text_of("again.pdf")[0] == first


def test_one_game_has_one_figure_in_a_report(write, no_charts):
    report = pitstop.report(write("experiments.yaml", RECOMMENDING))
    swept = report["wilds"].metrics.query("wilds == 8").set_index(["play", "metric_id"]).sort_index()
    compared = (
        report["ours"].metrics.query("rule_set == 'printed'").set_index(["play", "metric_id"]).sort_index()
    )
    assert swept.races["strong", "turns"] >= 4000
    assert swept.value.equals(compared.value)


def test_a_study_that_only_borrows_races_follows_when_a_later_one_plays_on(write, no_charts):
    text = """
defaults: {audience: casual, players: 4, games: 1000, most_games: 8000}
targets: [none, turns_each >= 1]
experiments:
  first: {study: balance}
  borrower: {study: balance, targets: [turns_each >= 2]}
  longer: {study: balance, games: 3000}
"""
    report = pitstop.report(write("experiments.yaml", text))
    races = [
        result.metrics.query("metric_id == 'turns' and play == 'casual'").races for result in report.values()
    ]
    assert [each.item() for each in races] == [3000] * 3


def test_a_recommendation_needs_a_study_to_rest_on(write, command):
    write("experiments.yaml", RECOMMENDING.replace("recommend: the short", "recommend: the long"))
    assert "line 2: To recommend 'the long game', add a compare study" in command("report", status=2)
    write("experiments.yaml", RECOMMENDING.replace("2026-03-31", "31/3/26"))
    assert "line 1: Write the date as year, month and day" in command("report", status=2)
