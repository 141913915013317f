"""The cards, the rule sheet and the score sheet for a playtest."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import pitstop
from simulator.rules import SETTINGS

NITRO = f"{Path(__file__).parent.parent / 'examples' / 'twelve.yaml'}:NITRO"
POINTS_A_MM = 72 / 25.4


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
        .read_text()
        .startswith("night,race,dealer,minutes,Player 1")
    )
