"""Score sheets as people keep them, and the casual player that is fitted to one."""

import datetime
import time
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from test_languages import english_in

import pitstop
from pitstop.lab.playtests import fitting, luck, styles
from pitstop.lab.playtests.sheet import ScoredRace, ScoreSheet, read_sheet
from pitstop.plugins.loading import load
from pitstop.plugins.resolver import Resolver
from pitstop.yaml_file import read_tree
from reports.findings.sheets import SheetReading
from reports.words.sheets import what_was_read
from simulator.rules import Rules

pytestmark = pytest.mark.usefixtures("folder")

CLEAN = """\
night,race,dealer,Ana,Íñigo,=Cy,minutes
1,1,Íñigo,9,0,-10,14.5
1,2,Ana,-10,9,,10.5
2,1,=Cy,0,2,9,8
"""
RACES = [
    ({"Ana": 9, "Íñigo": 0, "=Cy": -10}, "Íñigo", 14.5),
    ({"Ana": -10, "Íñigo": 9}, "Ana", 10.5),
    ({"Ana": 0, "Íñigo": 2, "=Cy": 9}, "=Cy", 8),
]
KEPT = """\N{BYTE ORDER MARK}Liga de invierno, 2026
;;;;;;;
Noche;Carrera;Reparte;Ana;Íñigo;=Cy;Tiempo (min);Notas
1;1;inigo;9;0;\N{MINUS SIGN}10;14,5;total de risas
;2;an; - 10;9,0;n/a;10:30;"dos
líneas"
;;;-1;9;-10;;
;;;;;;;
Noche;Carrera;Reparte;Ana;Íñigo;=Cy;Tiempo (min);Notas
2;1;=cy;0;+2;9;8 min;"otra vez" dijo Ana
;2;;;;;;
Total:;;;-1;11;-1;33;
""".replace("\n", "\r\n")

NAMES = ["Red", "Blue", "Green", "Gold"]
SCORES = [
    [9, 0, 3, -10],
    [2, 9, 0, 5],
    [0, 4, 9, -10],
    [6, 0, 1, 9],
    [9, -10, 2, 0],
    [3, 9, 7, 0],
    [0, 0, 9, 4],
    [-10, 5, 2, 9],
]
EIGHT = pd.DataFrame(SCORES, columns=NAMES)
NUMBERED = EIGHT.assign(race=range(1, 9))
TOTALS = EIGHT.sum().to_dict()
# Under this variant any score is possible, so that only the sheet itself shows what a row is.
ANY_POINTS = {"variants": Resolver().variants("podium")}
under_any_scoring = pytest.mark.parametrize("settings", [{}, ANY_POINTS], ids=["printed", "any_points"])


def read(content, name="sheet.csv", **settings):
    if isinstance(content, openpyxl.Workbook):
        content.save(name)
    elif isinstance(content, pd.DataFrame):
        content.to_csv(name, index=False)
    else:
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_sheet(Path(name), Rules.of(**settings))


def details(content, **settings):
    return [race[1:] for race in read(content, **settings).races]


def scores(content, **settings):
    return [list(race.scores.values()) for race in read(content, **settings).races]


def refusal(content, **settings):
    with pytest.raises(pitstop.PitstopError) as raised:
        read(content, **settings)
    return str(raised.value)


def with_row(table, row, at=8):
    return pd.concat(
        [table[:at].astype(object), pd.DataFrame([row], dtype=object), table[at:].astype(object)]
    )


def workbook(table=NUMBERED, **cells):
    book = openpyxl.Workbook()
    for row in [list(table.columns), *table.to_numpy().tolist()]:
        book.active.append(row)
    for place, value in cells.items():
        book.active[place] = value
    return book


@pytest.mark.parametrize(
    "text", [CLEAN, KEPT, CLEAN.replace(",", "\t"), "sep=,\n" + CLEAN.replace(",", ", ")]
)
def test_a_sheet_as_it_is_kept_reads_like_a_clean_one(text):
    assert details(text) == RACES


def test_what_was_read_and_passed_over_is_said():
    assert what_was_read(read(KEPT).reading) == (
        "We read 3 races, played by Ana, Íñigo and =Cy. We passed over the totals in rows 6 and 11; "
        "rows 1, 8 and 10, which hold no races; the columns “Noche”, “Carrera” and “Notas”."
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_sheets_yaml_and_plugins_are_read_in_any_usual_encoding(encoding):
    assert details(CLEAN.encode(encoding)) == RACES
    Path("short.yaml").write_text("Año de carreras\n", encoding)
    assert read_tree(Path("short.yaml")).text == "Año de carreras"
    Path("plugin.py").write_text("class Piña:\n    knobs = ()\n", encoding)
    assert list(load(Path("plugin.py"))) == ["Piña"]


def test_names_alone_will_do_and_the_kits_sheet_is_read_back():
    assert details("Our season\nA,B\n9,3\n") == [({"A": 9, "B": 3}, None, None)]
    assert read("race,1,2\n1,9,3\n").reading.names == ("1", "2")
    pitstop.kit(players=2).to_csv("kit")
    filled = Path("kit/score_sheet.csv").read_bytes().replace(b"1,2,,,,", b"1,2,Player 2,6,4,9")
    assert details(filled) == [({"Player 1": 4, "Player 2": 9}, "Player 2", 6)]


def test_numbers_and_repeated_names_are_read_in_their_usual_forms():
    text = "Night 1,A,B,minutes\n1,9,(10),1.45E+01\nNight 2,a,b,minutes\n1,10-,9,8\n"
    assert details(text) == [({"A": 9, "B": -10}, None, 14.5), ({"A": -10, "B": 9}, None, 8)]


def test_a_column_between_two_players_is_a_players_however_dull():
    assert scores("A,B,C\n" + "9,1,-10\n" * 6) == [[9, 1, -10]] * 6


def test_the_names_are_found_among_titles_and_units():
    text = "Players,4,Season,2026\nrace,dealer,Points,,minutes\n,,Ana,Bo\n,,pts,pts\n1,Bo,9,3,12\n"
    assert details(text) == [({"Ana": 9, "Bo": 3}, "Bo", 12)]


# Rows


@under_any_scoring
@pytest.mark.parametrize("night", ["Total Chaos Cup", "Suma y sigue", "Total"])
def test_a_night_may_have_any_name(night, settings):
    assert scores(NUMBERED.assign(night=["Friday"] * 4 + [night] * 4), **settings) == SCORES


def test_a_slip_on_such_a_night_is_not_taken_for_a_total():
    table = EIGHT.assign(night="Total Chaos Cup")
    assert scores(table) == SCORES
    assert "row 10: Blue scores 30" in refusal(
        with_row(table, {"night": "Total Chaos Cup", "Red": 9, "Blue": 30})
    )


@under_any_scoring
@pytest.mark.parametrize(
    "table",
    [
        with_row(EIGHT, TOTALS),
        with_row(EIGHT, TOTALS | {"Red": 20}),
        with_row(NUMBERED, TOTALS),
        with_row(NUMBERED, TOTALS | {"race": 36}),
        with_row(NUMBERED, EIGHT[:2].sum().to_dict(), at=2),
        with_row(NUMBERED, EIGHT[5:].sum().to_dict()),
        with_row(NUMBERED, dict.fromkeys(NAMES, 40) | {"race": "Grand total"}),
        with_row(NUMBERED, EIGHT.mean().to_dict() | {"race": "Average"}),
        with_row(NUMBERED, {"race": "Wins", "Red": 9, "Blue": 2, "Green": 2, "Gold": 2}),
        with_row(
            with_row(with_row(EIGHT, TOTALS), EIGHT[4:].sum().to_dict()), EIGHT[:4].sum().to_dict(), at=4
        ),
    ],
)
def test_rows_of_totals_are_passed_over(table, settings):
    assert scores(table, **settings) == SCORES


@pytest.mark.parametrize(
    ("table", "settings"),
    [
        (NUMBERED.cumsum(), {}),
        (NUMBERED.cumsum(), ANY_POINTS),
        (pd.concat([EIGHT[:4].cumsum(), EIGHT[4:].cumsum()]), ANY_POINTS),
        ((EIGHT.abs() + 3).cumsum(), ANY_POINTS),
    ],
)
def test_running_totals_are_refused(table, settings):
    assert "row 3: These are running totals" in refusal(table, **settings)


# Columns


@under_any_scoring
@pytest.mark.parametrize(
    "columns",
    [
        {"table": 1},
        {"mesa": [2, 1, 3, 1, 2, 2, 1, 3]},
        {"round": range(1, 9), "game": range(8, 0, -1)},
        {"age": 34},
        {"date": "2026-05-01", "venue": "Ana's"},
        {"pits": [0, 2, 1, 0, 0, 3, 1, 1]},
        {"Total": EIGHT.sum(axis="columns")},
        {"all": EIGHT.sum(axis="columns")},
        {"": EIGHT.sum(axis="columns")},
        {"Red so far": EIGHT.Red.cumsum(), "Blue so far": EIGHT.Blue.cumsum()},
        {"time": [f"{20 + race // 4}:{race % 4 * 15:02}" for race in range(8)]},
        {"time": ["8 pm"] * 8},
        {"time (seconds)": 540},
        {"Absent Bo": ""},
    ],
    ids=lambda columns: next(iter(columns)),
)
def test_other_columns_are_passed_over_and_named(columns, settings):
    sheet = read(EIGHT.assign(**columns), **settings)
    assert [(list(race.scores.values()), race.minutes) for race in sheet.races] == [
        (row, None) for row in SCORES
    ]
    assert sheet.reading.other_columns == tuple(name or "E" for name in columns)


@under_any_scoring
@pytest.mark.parametrize("values", [[1] * 8, [1, 1, 1, 1, 2, 2, 2, 2], range(1, 9), [4, 3, 4, 4, 3, 4, 3, 3]])
def test_a_column_that_may_or_may_not_be_a_players_is_asked_about(values, settings):
    assert "The column 'board' could be a player's" in refusal(EIGHT.assign(board=values), **settings)
    assert scores(EIGHT.assign(**{"board (notes)": values}), **settings) == SCORES
    assert read(EIGHT.assign(**{"board (player)": values}), **settings).reading.names == (*NAMES, "board")


@pytest.mark.parametrize("name", ["Total", "Race", "Min", "Dealer", "Nota", "Mesa"])
def test_a_player_may_be_called_like_a_column(name):
    sheet = read(with_row(NUMBERED, TOTALS | {"race": "Total"}).rename(columns={"Blue": name}))
    assert (sheet.reading.names, sheet.reading.races) == (("Red", name, "Green", "Gold"), 8)


@pytest.mark.parametrize(
    ("heading", "cells", "minutes"),
    [
        ("minutes", ["12:30", "9:15:00", "-"], [12.5, 9.25, None]),
        ("duration", ["0:12", "0:45", "1:05"], [12, 45, 65]),
        ("time", ["00:12:30", "00:09:00", "1:00:30"], [12.5, 9, 60.5]),
        ("time", ["12", "7,5", "9 min"], [12, 7.5, 9]),
    ],
)
def test_lengths_are_read_as_people_write_them(heading, cells, minutes):
    assert [race.minutes for race in read(EIGHT[:3].assign(**{heading: cells})).races] == minutes


@pytest.mark.parametrize(
    "column",
    [
        {"time": ["20:00", "19:30", "21:00", "18:00"] * 2},
        {"time": [20.0, 20.15, 20.3, 20.45, 21.0, 21.15, 21.3, 21.45]},
        {"minutes": [f"{20 + race // 4}:{race % 4 * 15:02}" for race in range(8)]},
        {"minutes": [12, 21, 35, 43, 55, 62, 77, 90]},
    ],
)
def test_times_that_may_be_those_of_a_clock_are_asked_about(column):
    assert "could hold the times on a clock" in refusal(EIGHT.assign(**column))


# Faults


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "A,B\n9,1\n\n9,-7\n",
            "row 4: B scores -7, and these rules give only -10, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9.",
        ),
        ("A,B,C\n" + "9,-7,1\n" * 9, "row 2: B scores -7"),
        ("A,B\n8,1\n", "row 2: There is no winner"),
        ("A,B,C\n9,1,9\n", "row 2: A and C have 9 points, but a race has one winner"),
        ("A,B\n9,1\n12,10\n21,0\n", "row 3: These are running totals"),
        ("A,B,C\n9,0,1\n-10,9,2\n0,0,0\n", "row 4: There is no winner"),
        ("A,B,C\n9,0,1\n0,9,2\n-10,0,9\n1,-10,9\nB,C,A\n9,0,1\n", "row 6: This row has words"),
        ("A,B\n9,-10\n0,9\n0,9\n9,8\n", "row 5: This row could be a race, or a total"),
        ("A,B\n9,1\n9,l\n", "row 3: B has 'l', which is no score"),
        ("A,B,C\n9,1,\n9,1,30\n", "row 3: C scores 30"),
        ("A,B,C\n9,1,#N/A\n9,1,#¡REF!\n", "row 2: C has '#N/A', which is an error"),
        ("A,B,C\n9,1,-\n9,0,2\n", "row 2: C has '-', which could mean no points, or that they sat out"),
        ("A,B,C\n9,1,\N{EM DASH}\n9,0,x\n", "which could mean no points, or that they sat out"),
        (EIGHT.replace(0, "").to_csv(index=False), "its empty cells could mean no points"),
        ("A,B\n9,1\n9,\n", "row 3: A race has 2 to 6 players, and this has 1"),
        ("dealer,A,B,C\nC,9,1,\n", "row 2: The dealer, 'C', is not one player of that race"),
        ("A,B,minutes\n9,1,soon\n", "row 2: 'soon' is no length for a race"),
        ("race,A,a\n1,9,1\n", "row 1: Two columns are called 'A'"),
        ("A,B,Total\n9,1,0\n1,9,4\n", "row 1: The column 'Total' could be a player's"),
        ("A,B,\n9,1,3\n", "row 1: Column C has numbers but no name"),
        ('A,B,notes\n9,1,"close\n1,9,\n9,2,"again" said B\n', "row 2: A quotation mark opens here"),
        ('notes,A,B\n,9,1\n"close,1,9', "row 3: A quotation mark opens here"),
        ("player,R1,R2\nAna,9,2\nBo,0,9\n", "row 1: The players seem to be in rows"),
        ("race,1,2\nAna,9,2\nBo,0,9\n", "row 1: The players seem to be in rows"),
        ("race,A,B,C\n1,9,0,1\n2;9;0;3\n3,0,9,1\n", "row 3: These scores are all in one cell"),
        ("race,A,B,C\n1,9,0,1\n9,0,3\n3,9,0,1\n", "The column 'race' could be a player's"),
        ("heat no,A,B\n1,9,0\n2,0,9\n3,9,4\n", "The column 'heat no' could be a player's"),
        ("A,Race,B\n9,3,1\n0,5,9\n", "The column 'Race' could be a player's"),
        ("A,B,Nota\n9,1,-10\n0,9,3\n", "The column 'Nota' could be a player's"),
        ("A,B,C\n9,1,5 pts\n0,9,-10*\n", "row 2: C has '5 pts', which is no score"),
        ("9,1\n9,2\n", "has no row of names"),
        ("Friday,Blue,9,1\nFriday,Red,9,2\n", "has no row of names"),
        ("night,race,A,B\n1,1,,\n", "There are no scores under these names"),
        ("", "sheet.csv"),
    ],
)
def test_a_fault_is_told_with_its_row_and_its_cause(text, message):
    assert message in refusal(text)


def test_scores_are_judged_by_the_rules_that_are_given():
    assert scores("A,B\n9,-7\n", edition="english") == [[9, -7]]
    assert scores("A,B\n5,5\n", win_points=5) == [[5, 5]]
    assert scores("A,B\n10,6\n", **ANY_POINTS) == [[10, 6]]


def test_a_long_sheet_from_other_rules_is_refused_at_once_and_in_one_line():
    began = time.process_time()
    [line] = refusal("A,B,C\n" + "9,-7,1\n-4,9,0\n" * 9999).splitlines()
    assert time.process_time() - began < 10
    assert "--edition english" in line
    assert line.endswith("and 19,987 more.")


def test_a_file_that_cannot_be_read_says_what_to_do(command):
    assert "save old.ods as .xlsx or .csv" in refusal("", name="old.ods")
    assert "has a password" in refusal(b"\xd0\xcf\x11\xe0", name="locked.xlsx")
    assert "cannot be read as an Excel workbook" in refusal(b"PK\x03\x04", name="cut.xlsx")
    assert "is not a text file" in refusal(b"%PDF-1.4\n\xff")
    assert "Check the path" in command("fit absent.csv", status=2)


# Workbooks


@pytest.mark.parametrize("name", ["sheet.xlsx", "sheet.xlsm", "sheet.csv"])
def test_a_workbook_is_read_whatever_it_is_called(name):
    lengths = [datetime.time(14, 30), datetime.timedelta(hours=25.5), datetime.datetime(1900, 1, 1, 2, 15)]
    book = workbook(F1="minutes", F2=lengths[0], F3=lengths[1], F4=lengths[2], E10="Total", A10="=SUM(A2:A9)")
    sheet = read(book, name)
    assert [list(race.scores.values()) for race in sheet.races] == SCORES
    assert [race.minutes for race in sheet.races[:3]] == [14.5, 25.5, 26.25]


@pytest.mark.parametrize("cell", ["#REF!", "#DIV/0!", "#NAME?", "#N/A", "=1+1"])
def test_an_error_or_a_formula_with_no_value_is_refused_by_row(cell):
    assert f"row 3: Gold has '{cell}', which is an error" in refusal(workbook(D3=cell))
    assert "row 3: Red has" in refusal(workbook(A3=cell, B3=cell, C3=cell, D3=cell))


def edited(book, old, new):
    """Save a workbook with something in its XML that openpyxl would not write, or only slowly."""
    book.save("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("edited.xlsx", "w") as copy:
        assert old in plain.read("xl/worksheets/sheet1.xml")
        for name in plain.namelist():
            copy.writestr(name, plain.read(name).replace(old, new))
    return Path("edited.xlsx").read_bytes()


def test_a_formula_counts_as_its_value():
    book = workbook(D3="=2+3")
    assert scores(edited(book, b"<f>2+3</f>", b"<f>2+3</f><v>5</v>")) == SCORES
    assert scores(edited(book, b'r="D3"', b'r="D3" t="str"'))[1] == [2, 9, 0]


def test_the_first_visible_worksheet_with_a_race_is_read():
    book = workbook()
    for title, rows in {
        "Standings": [["name", "points", "won"], ["Red", 19, 2], ["Blue", 17, 2]],
        "Old": [["A", "B"], [9, 0]],
        "About": [["Our league"]],
    }.items():
        other = book.create_sheet(title, 0)
        for row in rows:
            other.append(row)
    book["Old"].sheet_state = "hidden"
    assert scores(book) == SCORES
    said = what_was_read(read(book).reading)
    assert "from the worksheet “Sheet”" in said
    assert "the worksheets “About”, “Old” and “Standings”" in said


def test_scores_that_are_hidden_or_merged_are_asked_about():
    book = workbook()
    book.active.column_dimensions["E"].hidden = True
    assert scores(book) == SCORES
    book.active.row_dimensions[3].hidden = True
    book.active.merge_cells("A8:B8")
    assert "row 3: This row is hidden" in refusal(book)
    assert "row 8: A merged cell" in refusal(book)
    book.active.column_dimensions["B"].hidden = True
    assert "The column 'Blue' is hidden" in refusal(book)


def test_memory_follows_the_cells_that_are_filled():
    merged = b'</sheetData><mergeCells><mergeCell ref="A20:XFD1000"/></mergeCells>'
    content = edited(workbook(XFD2000=" ", XFD1048576="end"), b"</sheetData>", merged)
    assert scores(content) == SCORES
    tracemalloc.start()
    read(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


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
    assert data["answer"].startswith(
        "Not with our default casual player, but it does with one that is fitted"
    )
    assert not data["skill"]["differ"]
    assert pitstop.simulate(data["casual"], games=10)


def test_a_few_races_leave_it_near_the_default_and_it_says_so(sheet_of, folder):
    result = pitstop.fit(sheet_of("casual_mean", 4), seed=1, language="es")
    assert abs(result.findings.habits[0].step - styles.DEFAULT[0]) <= 1
    assert "Leímos 4 carreras de A, B, C y D. No omitimos nada." in result.to_text().replace("\n", " ")
    assert "4 carreras dicen poco" in result.answer
    assert english_in(result.to_text(full=True)) == []
    assert len(result.to_text().splitlines()) <= 30
    (folder / "fit.json").write_text(result.to_json())
    assert pitstop.load("fit.json").findings == result.findings


def test_a_table_that_no_style_fits_gets_no_player(sheet_of):
    sheet = sheet_of("master(titles=true)", 100)
    assert pitstop.fit(sheet, seed=1).to_dict()["casual"] is None
    result = pitstop.compare(
        "printed", "wilds=4", playtests=sheet, strong="expert", players=4, games=1000, seed=1
    )
    samples = result.findings.evidence.samples
    assert {sample.player.label for sample in samples if sample.play == "casual"} == {"casual"}
    assert result.answer.startswith("No style of casual play fits sheet.csv")


def test_seats_that_no_style_would_give_are_a_misfit(sheet_of):
    sheet = pd.read_csv(sheet_of("casual", 40))
    sheet.assign(dealer=list("ABCD") * 10).to_csv("fair.csv", index=False)
    sheet.assign(dealer=sheet[list("ABCD")].idxmax(axis="columns")).to_csv("odd.csv", index=False)
    fair = pitstop.fit("fair.csv", seed=1).findings
    assert fair.playtests.casual
    assert fair.signs[-4].default.value > fair.signs[-1].default.value + 0.03  # Seat 1 has its advantage.
    answer = pitstop.fit("odd.csv", seed=1).answer
    assert answer.startswith(
        "No, and no style of casual play fits it. We read 40 races, played by A, B, C and D."
    )
    assert "seat 4 wins 100% of races" in answer


def test_rules_under_which_no_race_ends_are_named(sheet_of, command):
    assert "hardly ever finish a race" in command(f"fit {sheet_of('casual', 4)} --max-turns 1", status=2)


def test_a_study_takes_its_casual_players_from_the_sheet(sheet_of, write, no_charts):
    sheet_of("casual_gentle", 100)
    report = pitstop.report(
        write(
            "experiments.yaml",
            """
            defaults: {strong: expert, games: 4000}
            experiments:
              table: {study: fit, sheet: sheet.csv}
              game: {study: balance, players: 4, playtests: sheet.csv}
            """,
        )
    )
    found = report["game"].findings
    assert found.evidence.playtests == report["table"].findings.playtests
    figures = report["game"].metrics.query("metric_id == 'negative_seasons'")
    rates = figures.set_index("play").value[["gentler", "casual", "meaner"]]
    assert rates["gentler"] < rates["meaner"]
    assert rates.max() < 0.09  # which casual and casual_mean are above
    assert "--playtests" in found.origin.command


def test_a_casual_player_and_a_sheet_cannot_both_be_given(command):
    assert "playtests decides" in command("balance --casual blocker --playtests sheet.csv", status=2)


def test_skill_is_told_from_luck():
    def judged(rows):
        races = tuple(ScoredRace(0, dict(zip("AB", row, strict=True))) for row in rows)
        sheet = ScoreSheet(SheetReading(("A", "B"), len(races)), races)
        return luck.skill_or_luck(sheet, luck.players_on(sheet, 9), seed=1)

    # Of 2**10 ways for ten such races to fall, 2 * (1 + 10 + 45 + 120) are as lopsided as seven to three.
    open_ = judged([(9, 0)] * 7 + [(0, 9)] * 3)
    assert open_.chance == pytest.approx(352 / 1024, abs=0.03)
    assert (open_.differ, open_.first, open_.more_races) == (False, "A", 40)
    assert judged([(9, 0)] * 35 + [(0, 9)] * 15).differ


def test_a_sheet_from_other_rules_is_read_and_fitted_by_those(write):
    write("short.csv", "Ana,Luis,Eva\n" + "5,0,-10\n0,5,2\n-10,1,5\n3,5,0\n" * 3)
    quick = {"playtests": "short.csv", "audience": "casual", "players": 4, "games": 1000, "seed": 1}
    with pytest.raises(pitstop.PitstopError, match="no winner"):
        pitstop.compare("printed", "laps=4", **quick)
    found = pitstop.compare("printed", "laps=4", played_by="laps=4", **quick).findings
    assert found.evidence.playtests == pitstop.fit("short.csv", laps=4, seed=1).findings.playtests
    assert "--played-by laps=4" in found.origin.command
    with pytest.raises(pitstop.PitstopError, match="no score sheet is given"):
        pitstop.balance(played_by="laps=4")
