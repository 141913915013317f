"""The cards, the rule sheet and the score sheet for a playtest."""

import io
import warnings
from pathlib import Path

import numpy as np
import pytest
import typst
from matplotlib import font_manager
from PIL import Image
from pypdf import PdfReader

import pitstop
from reports.render.drawing.fonts import FAMILY, warn_of_boxes
from simulator.rules import SETTINGS

NITRO = f"{Path(__file__).parent.parent / 'examples' / 'twelve.yaml'}:NITRO"
POINTS_A_MM = 72 / 25.4
PIXELS_A_MM = 4


def pages_of(file):
    return [" ".join(page.extract_text().split()) for page in PdfReader(file).pages]


def marked(**settings):
    sheet = pitstop.kit(**settings)._section.kit.rules
    return [text for _, paragraphs in sheet for text, is_new in paragraphs if is_new]


def test_only_what_must_be_added_is_printed(command):
    command(["kit", "--wilds", "4", "--variant", NITRO, "--language", "es", "--pdf", "kit.pdf"])
    rules, scores, cards = pages_of("kit.pdf")
    assert "Añade 4 cartas NITRO. Retira 4 cartas WILD." in rules
    assert "Carrera Banca Minutos" in scores
    assert cards.count("Baja NITRO junto a una serie.") == 4
    assert "WILD" not in cards


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
def test_the_whole_box_is_nine_cards_to_a_sheet(paper, width, folder):
    pitstop.kit(all=True, paper=paper).to_pdf("box.pdf")
    pdf, sheets = PdfReader("box.pdf"), pages_of("box.pdf")[2:]
    assert len(sheets) == 108 / 9
    assert [" ".join(sheets).count(it) for it in ("Lap 6", "START", "EXIT PIT")] == [8, 10, 10]
    assert float(pdf.pages[-1].mediabox.width) / POINTS_A_MM == pytest.approx(width, abs=0.1)

    places = []
    pdf.pages[4].extract_text(
        visitor_text=lambda text, at, *_: places.append(at[4:]) if "Lap" in text else None
    )
    across, down = (
        [it / POINTS_A_MM for it in sorted({round(it, 2) for it in side})]
        for side in zip(*places, strict=True)
    )
    assert (across[2] - across[1], down[2] - down[1]) == pytest.approx((63, 88), abs=0.05)


OTHERWISE = {
    "edition": None,  # each is printed
    "players": None,
    "decks": 1,
    "dealer": "rotate",
    "opening_hands": "5,6",
    "discard_limit": 2,
    "win_points": 12,
    **dict.fromkeys(("combine_plays", "pit_keeps_laps", "finish_round", "free_start"), True),
}


@pytest.mark.parametrize("setting", [name for name in SETTINGS if OTHERWISE.get(name, True)])
def test_every_setting_shows_on_the_rule_sheet(setting):
    assert marked(**{setting: OTHERWISE.get(setting) or SETTINGS[setting].default - 1})


def test_what_is_marked_is_what_differs():
    assert marked() == marked(edition="english", players=2) == []
    assert marked(pit_penalty=3) == ["If you end a race in the pit, you lose 3 points."]
    assert "The winner scores 8 points." in marked(laps=7)
    assert marked(variants=f"{NITRO}(draw=3)")[-1].endswith("You draw 3 cards from the stock.")


def test_a_designers_text_stays_text_and_all_of_it_fits(folder):
    text = "#strong[x] $a$ *b* " + "lorem ipsum " * 80 + "the end"
    pitstop.kit(cards={"A VERY LONG NAME INDEED": {"copies": 1, "text": text}}).to_pdf("kit.pdf")
    heights = []
    card = PdfReader("kit.pdf").pages[-1]
    said = card.extract_text(
        visitor_text=lambda text, at, *_: heights.append(at[5]) if text.strip() else None
    )
    assert "#strong[x] $a$ *b*" in said
    assert "the end" in " ".join(said.split())
    assert (max(heights) - min(heights)) / POINTS_A_MM < 80


def sheet_of(**settings):
    return " ".join(text for _, part in pitstop.kit(**settings)._section.kit.rules for text, _ in part)


@pytest.mark.parametrize(
    ("variant", "limit"),
    [
        ("{X: {copies: 4, play: alone, do: draw 14}}", "at most 14 cards"),
        ("{X: {copies: 4, play: on_rival, do: steal 1}}", "at most 14 cards"),
        ("last_draws_two", "at most 14 cards"),
        ("swap", "at most 14 cards"),
        ("{X: {copies: 12, play: on_rival, do: skip 9}}", "more than 100 turns to miss"),
        ("{X: {copies: 3, play: kept, do: score -100}}", "more than 200 points"),
        ([f"{{{name}: {{copies: 17, play: when_drawn, do: pit}}}}" for name in "XY"], "At most 32 cards"),
        ("{X: {copies: 4, play: on_rival, do: skip 1}}", "only one new card in a turn"),
        ("{X: {copies: 4, play: alone, do: [leader: lose_laps 9]}}", "START is never lost"),
    ],
)
def test_a_limit_is_on_the_sheet_where_a_card_can_reach_it(variant, limit):
    assert limit in sheet_of(variants=variant)
    assert limit not in sheet_of(variants="{X: {copies: 2, play: when_drawn, do: [skip 1, score 3]}}")


def test_the_pit_is_on_the_sheet_only_if_it_can_be_reached():
    assert "While you are in the pit" in sheet_of(pitstops=0, variants="red_flag")
    assert "While you are in the pit" not in sheet_of(pitstops=0, variants="turbo")


@pytest.mark.parametrize("name", ["HOECHSTGESCHWINDIGKEITSWARNUNG", "W" * 30, "WWWWWW WWWWWW W"])
def test_a_long_name_stays_within_its_card(name, folder, monkeypatch):
    """The card is drawn as a picture, and its margins must be blank."""
    compile_typst = typst.compile
    pages = []

    def and_as_pictures(*arguments, **options):
        pages.extend(compile_typst(*arguments, **options, format="png", ppi=PIXELS_A_MM * 25.4))
        return compile_typst(*arguments, **options)

    monkeypatch.setattr(typst, "compile", and_as_pictures)
    card = {"copies": 1, "play": "on_rival", "do": "skip 1", "text": "W" * 32}
    pitstop.kit(cards={name: card}).to_pdf("kit.pdf")
    sheet = np.asarray(Image.open(io.BytesIO(pages[-1])).convert("L"))
    left, top = (210 - 3 * 63) / 2, (297 - 3 * 88) / 2

    def is_blank(start, end):
        rows = slice(int((top + 12) * PIXELS_A_MM), int((top + 76) * PIXELS_A_MM))
        return sheet[rows, int((left + start) * PIXELS_A_MM) : int((left + end) * PIXELS_A_MM)].min() == 255

    assert [is_blank(1, 4), is_blank(5, 58), is_blank(59, 62)] == [True, False, True]
    assert "".join(pages_of("kit.pdf")[-1].split()).count(name.replace(" ", "")) >= 2


def test_a_rule_that_no_card_could_hold_is_left_to_the_sheet(folder):
    card = {"copies": 1, "play": "when_drawn", "do": ["rivals: go_again"] * 12, "text": "word " * 199}
    pitstop.kit(cards={"X": card}).to_pdf("kit.pdf")
    *sheet, face = pages_of("kit.pdf")
    assert "Then draw another card in its place." in face or "Its rule is on the rule sheet." in face
    assert "word" not in face
    assert " ".join(sheet).count("word") == 199


def test_a_font_that_only_the_pdf_can_use_brings_no_warning(folder, monkeypatch):
    """matplotlib refuses a font of bitmaps, as those of emoji are. Another font stands in for one here."""

    def refuse(file):
        raise NotImplementedError("Non-scalable fonts are not supported")

    letter = "\N{MATHEMATICAL BOLD SCRIPT CAPITAL A}"
    kit = pitstop.kit(cards={"X": {"copies": 1, "text": letter}})
    listed = font_manager.fontManager.ttflist
    installed = [font.fname for font in listed if font.name == "STIXGeneral"]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", [font for font in listed if font.name == FAMILY])
    monkeypatch.setattr(font_manager.fontManager, "addfont", refuse)
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: installed)
    with warnings.catch_warnings(action="error"):
        kit.to_pdf("kit.pdf")
    with pytest.warns(UserWarning, match="the plot shows boxes"):
        warn_of_boxes(letter, "the plot")
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    with pytest.warns(UserWarning, match="the PDF shows boxes"):
        kit.to_pdf("kit.pdf")


def test_it_takes_no_file_that_was_not_named(command, folder):
    command("kit")
    first = (folder / "kit.pdf").read_bytes()
    assert "already there" in command("kit --wilds 12", status=2)
    assert (folder / "kit.pdf").read_bytes() == first


def test_it_is_a_study_that_plays_nothing_and_opens_again(write, command, folder):
    write("experiments.yaml", "experiments: {ours: {study: kit, starts: 12}}")
    assert command("report --json")["races_played"] == 0
    assert "Add 2 START cards." in pages_of("experiments-report/ours/kit.pdf")[0]
    pitstop.load("experiments-report/report.json", "es")["ours"].to_pdf("again.pdf")
    assert "Añade 2 cartas START." in pages_of("again.pdf")[0]
    assert (
        (folder / "experiments-report/ours/score_sheet.csv")
        .read_text("utf-8-sig")
        .startswith("night,race,dealer,minutes,Player 1")
    )
