"""Score sheets as people keep them, and the casual player that is fitted to one."""

import datetime

import pandas as pd
import pytest
from test_languages import english_in

import pitstop
from pitstop.lab.playtests import fitting, luck, styles
from pitstop.lab.playtests.sheet import ScoredRace, ScoreSheet, read_sheet
from pitstop.plugins.resolver import Resolver
from simulator.rules import Rules

CLEAN = """\
night,race,dealer,Ana,Íñigo,=Cy,minutes
1,1,Íñigo,9,0,-10,14.5
1,2,Ana,-10,9,,10.5
2,1,=Cy,0,2,9,8
"""
RACES = [
    ("1", {"Ana": 9, "Íñigo": 0, "=Cy": -10}, "Íñigo", 14.5),
    ("1", {"Ana": -10, "Íñigo": 9}, "Ana", 10.5),
    ("2", {"Ana": 0, "Íñigo": 2, "=Cy": 9}, "=Cy", 8),
]
KEPT = """\N{BYTE ORDER MARK}Liga de invierno, 2026
;;;;;;;
Noche;Carrera;Reparte;Ana;Íñigo;=Cy;Tiempo (min);Notas
1;1;inigo;9;0;\N{MINUS SIGN}10;14,5;total de risas
;2;an; - 10;9,0;-;10:30;
;;;-1;9;-10;;
;;;;;;;
Noche;Carrera;Reparte;Ana;Íñigo;=Cy;Tiempo (min);Notas
2;1;=cy;0;+2;9;8 min;
;2;;;;;;
Total:;;;-1;11;-1;33;
""".replace("\n", "\r\n")


def read(folder, text, **settings):
    (folder / "sheet.csv").write_bytes(text.encode())
    return [race[1:] for race in read_sheet(folder / "sheet.csv", Rules.of(**settings)).races]


@pytest.mark.parametrize(
    "text", [CLEAN, KEPT, CLEAN.replace(",", "\t"), "sep=,\n" + CLEAN.replace(",", ", ")]
)
def test_a_sheet_as_it_is_kept_reads_like_a_clean_one(text, folder):
    assert read(folder, text) == RACES


def test_so_does_one_from_excel(folder):
    rows = [
        ["A title", *[None] * 6],
        [None] * 7,
        *(line.replace("=", "").split(",") for line in CLEAN.splitlines()),
    ]
    rows[3][3:] = 9, 0.0, -10, datetime.time(14, 30)
    pd.DataFrame(rows).to_excel("sheet.xlsx", header=False, index=False)
    first, *rest = read_sheet(folder / "sheet.xlsx", Rules.of()).races
    assert (first.row, first.scores, first.minutes, len(rest)) == (
        4,
        {"Ana": 9, "Íñigo": 0, "Cy": -10},
        14.5,
        2,
    )


def test_names_alone_will_do_and_the_kits_sheet_is_read_back(folder):
    assert read(folder, "Our season\nA,B\n9,3\n") == [("", {"A": 9, "B": 3}, None, None)]
    pitstop.kit(players=2).to_csv("kit")
    filled = (folder / "kit/score_sheet.csv").read_text().replace("1,2,,,,", "1,2,Player 2,6,4,9")
    assert read(folder, filled) == [("1", {"Player 1": 4, "Player 2": 9}, "Player 2", 6)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "A,B\n9,1\n\n9,-7\n",
            "row 4: B scores -7, and these rules give only -10, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9.",
        ),
        ("A,B\n8,1\n", "row 2: There is no winner"),
        ("A,B,C\n9,1,9\n", "row 2: A and C have 9 points, but a race has one winner"),
        ("A,B\n9,1\n12,10\n21,0\n", "row 3: These are running totals"),
        ("A,B\n9,1\n9,l\n", "row 3: B has 'l', which is no score"),
        ("A,B\n9,1\n9,\n", "row 3: A race has 2 to 6 players, and this has 1"),
        ("dealer,A,B,C\nC,9,1,\n", "row 2: The dealer, 'C', is not one player of that race"),
        ("A,B,minutes\n9,1,soon\n", "row 2: 'soon' is no length for a race"),
        ("race,A,a\n1,9,1\n", "row 1: Two columns are called 'a'"),
        ("A,B,\n9,1,3\n", "row 1: Column 3 has numbers but no name"),
        ("9,1\n9,2\n", "has no row of names"),
        ("race,A,B\n1,,\n", "has no scores"),
        ("", "sheet.csv"),
    ],
)
def test_a_fault_is_told_with_its_row_and_its_cause(text, message, folder):
    with pytest.raises(pitstop.PitstopError) as raised:
        read(folder, text)
    assert message in str(raised.value)


def test_scores_are_judged_by_the_rules_that_are_given(folder):
    assert read(folder, "A,B\n9,-7\n", edition="english")
    assert read(folder, "A,B\n5,5\n", win_points=5)
    assert read(folder, "A,B\n10,6\n", variants=Resolver().variants("podium"))


def test_a_file_that_cannot_be_read_says_what_to_do(folder, command):
    (folder / "old.csv").write_bytes(CLEAN.encode("cp1252"))
    assert "Save it as .xlsx or as 'CSV UTF-8'" in command("fit old.csv", status=2)
    (folder / "text.xlsx").write_text("A,B")
    assert "cannot be read as a spreadsheet" in command("fit text.xlsx", status=2)
    assert "Check the path" in command("fit absent.csv", status=2)


# The fit, on sheets from players whom we know.


@pytest.fixture
def sheet_of(folder, monkeypatch):
    monkeypatch.setattr(fitting, "RACES", 3000)

    def sheet_of(table, races, seconds=25):
        pitstop.simulate(table, games=races, seed=5, records="races.csv")
        played = pd.read_csv("races.csv")
        sheet = played.filter(like="_points").set_axis(list("ABCD"), axis="columns")
        sheet.assign(minutes=played.turns * seconds / 60).to_csv("sheet.csv", index=False)
        return "sheet.csv"

    return sheet_of


def test_the_named_styles_are_among_those_tried():
    def knobs(spec):
        return Resolver().find(spec).entrant(Rules.of()).parameters

    tried = [knobs(styles.spec_of(*style)) for style in fitting.STYLES]
    assert all(knobs(name) in tried for name in ("casual", "casual_gentle", "casual_mean"))


@pytest.mark.parametrize(
    ("hidden", "truth", "steps"), [("casual_gentle", 0.02, (1, 2, 3)), ("casual_mean", 0.22, (6, 7, 8))]
)
def test_a_hidden_style_and_its_pace_are_found(hidden, truth, steps, sheet_of, command):
    data = command(["fit", sheet_of(hidden, 600), "--seed", "1", "--json"])
    assert data["habits"][0]["step"] in steps
    assert list(data["negative_seasons"].values()) == pytest.approx([truth] * 3, abs=0.02 + truth / 4)
    assert list(data["turn_seconds"].values()) == pytest.approx([25] * 3, rel=0.1)
    assert data["answer"].startswith("Not as it comes, but a fitted casual player does.")
    assert not data["skill"]["differ"]
    assert pitstop.simulate(data["casual"], games=10)


def test_a_few_races_leave_it_near_the_default_and_it_says_so(sheet_of, folder):
    result = pitstop.fit(sheet_of("casual_mean", 4), seed=1, language="es")
    assert abs(result.findings.habits[0].step - styles.DEFAULT[0]) <= 1
    assert "4 carreras dicen poco" in result.answer
    assert english_in(result.to_text(full=True)) == []
    assert len(result.to_text().splitlines()) <= 30
    (folder / "fit.json").write_text(result.to_json())
    assert pitstop.load("fit.json").findings == result.findings


def test_a_table_that_no_style_fits_gets_no_player(sheet_of):
    sheet = sheet_of("master(titles=true)", 100)
    assert pitstop.fit(sheet, seed=1).to_dict()["casual"] is None
    result = pitstop.compare(
        "printed", "wilds=4", playtests=sheet, strong="expert", retune=False, games=1000, seed=1
    )
    assert result.findings.terms.casual == "casual"
    assert result.answer.startswith("No style of casual play fits sheet.csv")


def test_a_study_takes_its_casual_players_from_the_sheet(sheet_of, write, no_charts):
    sheet_of("casual_gentle", 100)
    report = pitstop.report(
        write(
            "experiments.yaml",
            """
            defaults: {strong: expert, retune: no, games: 4000}
            experiments:
              table: {study: fit, sheet: sheet.csv}
              game: {study: balance, playtests: sheet.csv}
            """,
        )
    )
    found = report["game"].findings
    assert found.terms.playtests == report["table"].findings.playtests
    casual = found.trial(4).casual
    rates = [
        it.metrics["negative_seasons"].value
        for it in (casual.styles["gentler"], casual, casual.styles["meaner"])
    ]
    assert rates[0] < rates[2]
    assert max(rates) < 0.09  # which casual and casual_mean are above
    assert "--playtests" in found.origin.command


def test_a_casual_player_and_a_sheet_cannot_both_be_given(command):
    assert "playtests decides" in command("balance --casual blocker --playtests sheet.csv", status=2)


def test_skill_is_told_from_luck():
    def judged(rows):
        sheet = ScoreSheet(
            ("A", "B"), tuple(ScoredRace(0, "", dict(zip("AB", it, strict=True)), None, None) for it in rows)
        )
        return luck.skill_or_luck(sheet, luck.players_on(sheet, 9), seed=1)

    # Of 2**10 ways for ten such races to fall, 2 * (1 + 10 + 45 + 120) are as lopsided as seven to three.
    open_ = judged([(9, 0)] * 7 + [(0, 9)] * 3)
    assert open_.chance == pytest.approx(352 / 1024, abs=0.03)
    assert (open_.differ, open_.first, open_.more_races) == (False, "A", 40)
    assert judged([(9, 0)] * 35 + [(0, 9)] * 15).differ
