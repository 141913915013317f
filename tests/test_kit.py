"""The cards, the rule sheet and the score sheet for a playtest."""

import io
import re
import warnings
from functools import reduce
from pathlib import Path

import numpy as np
import pytest
import typst
from matplotlib import font_manager
from PIL import Image
from pypdf import PdfReader
from stored import OF_1_2

import pitstop
from pitstop.lab.playtests.sheet import read_sheet
from pitstop.plugins.resolver import Resolver
from reports.render.drawing.fonts import FAMILY, warn_of_boxes
from reports.studies.kit.applicable import applicable
from reports.studies.kit.rule_sheet import PLACED
from reports.studies.kit.slots import slots_of
from reports.words.language import all_of, speaking
from simulator.errors import PitstopError
from simulator.rules import SETTINGS, Rules
from strategies.variants import BUILT_IN_VARIANTS

TWELVE = Path(__file__).parent.parent / "examples" / "twelve.yaml"
NITRO = f"{TWELVE}:NITRO"
POINTS_A_MM = 72 / 25.4
PIXELS_A_MM = 4


def pages_of(file):
    return [" ".join(page.extract_text().split()) for page in PdfReader(file).pages]


def sentences_of(**settings):
    return [sentence for part in pitstop.kit(**settings)._section.kit.rules for sentence in part.sentences]


def sheet_of(**settings):
    return " ".join(text for text, _ in sentences_of(**settings))


def marked(**settings):
    cells = [cell for row in pitstop.kit(**settings)._section.kit.in_play for cell in row]
    return [text for text, is_new in [*cells, *sentences_of(**settings)] if is_new]


def test_only_what_must_be_added_is_printed(command):
    command(["kit", "--wilds", "4", "--variant", NITRO, "--language", "es", "--pdf", "kit.pdf"])
    rules, *_, scores, cards = pages_of("kit.pdf")
    assert "Añade 4 cartas NITRO. Retira 4 cartas WILD CARD." in rules
    assert "No hay que imprimir" not in rules
    assert "Carrera Banca Minutos" in scores
    assert cards.count("Juega NITRO junto con una serie tuya.") == 4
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
    [penalty] = marked(pit_penalty=3)
    assert penalty.endswith("in the pit, who scores \N{MINUS SIGN}3, and nothing for laps.")
    assert marked(wilds=5) == ["3", "5"]
    assert "The winner scores 8 points." in marked(laps=7)
    assert "New cards and rules" in marked(variants=NITRO)
    assert "You draw 3 cards from the stock." in sheet_of(variants=f"{NITRO}(draw=3)")


@pytest.mark.parametrize(
    ("settings", "headings"),
    [
        ({}, {2: "2 players", 6: "3 to 6 players"}),
        (
            {"wilds": 5, "lap_copies": "7,7,6", "variants": f"{NITRO}(copies=3)"},
            {2: "2 players", 3: "3 to 6 players"},
        ),
        ({"decks": 2}, {2: "2 to 6 players"}),
        ({"decks": 1, "hand_size": 10}, {5: "2 to 5 players"}),  # six players would run out of cards
        ({"players": 2}, {2: "2 players"}),
        ({"players": "3,5"}, {5: "3 and 5 players"}),
    ],
)
def test_the_cards_in_play_are_those_of_each_table_size(settings, headings):
    top, *rows = ([text for text, _ in row] for row in pitstop.kit(**settings)._section.kit.in_play)
    assert top[1:] == list(headings.values())
    for column, players in enumerate(headings, 1):
        counts = {row[0]: int(row[column]) for row in rows}
        played = Rules.of(**Resolver().with_variants(settings | {"players": players})).cards_in_play()
        assert counts.pop("In all") == sum(played.values())
        assert counts["WILD"] == played["WILD"]
        assert set(counts.values()) == set(played.values())


def test_a_size_that_was_asked_for_must_have_a_game():
    with pytest.raises(PitstopError, match="Too few cards"):
        pitstop.kit(decks=1, hand_size=10, players="2..6")


def test_a_card_that_is_idle_for_two_players_only_is_printed():
    u_turn = {"U-TURN": {"copies": 4, "play": "alone", "do": "reverse"}}
    assert "With two players, it changes nothing." in sheet_of(cards=u_turn)
    assert "With two players" not in sheet_of(cards=u_turn, players=4)
    with pytest.raises(PitstopError, match="reverse changes nothing for two players"):
        pitstop.kit(cards=u_turn, players=2)


def test_the_turn_is_three_steps_and_names_every_new_card_that_can_be_played_in_it():
    names = ("NITRO", "YELLOW FLAG", "PUSH", "RAIN", "TROPHY")
    sheet = pitstop.kit(variants=[f"{TWELVE}:{name}" for name in names])._section.kit.rules
    assert [part.lead for part in sheet if part.style == "step"] == ["Draw.", "Act.", "Refill."]
    actions = {part.lead: str(part.sentences) for part in sheet if part.style == "action"}
    assert {lead: [name for name in names if name in text] for lead, text in actions.items()} == {
        "Race.": ["NITRO", "PUSH"],
        "Play PITSTOP.": [],
        "Play a new card.": ["YELLOW FLAG", "RAIN"],
        "Discard.": [],
    }


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"free_start": True, "opening_hands": "5,6"},
        {"opening_hands": "12,6", "wilds": 0},
        {"hand_size": 2, "laps": 1, "lap_copies": 20},
        {"free_start": True, "variants": "two_laps(most=1)"},
        {"variants": "leaders_burden"},
    ],
)
def test_the_example_is_what_the_engine_plays(settings):
    example = (
        r"with (\d+) cards\. .* she lays (.*?)\. That leaves her with (\d+), so she (?:refills with (\d+))?"
    )
    dealt, words, left, refill = re.search(example, sheet_of(**settings)).groups(default="0")
    run = [card or int(lap) for card, lap in re.findall(r"(START|WILD)|(?<!as )lap (\d+)", words)]
    game = pitstop.Game(1, hands=[run[:-1]], stock=run[-1:], debug=True, **settings)
    assert len(game.view.hand) == int(dealt)
    game.play(pitstop.DRAW)
    game.play(reduce(pitstop.Move.lay, [game.cards[str(card)] for card in run], pitstop.Move()))
    [turn] = game.turns
    assert (len(turn.hand), len(turn.refill)) == (int(left) + int(refill), int(refill))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"free_start": True, "starts": 0}, "START"),
        ({"wilds": 0}, "WILD"),
        ({"pitstops": 0, "exits": 0}, "PITSTOP|EXIT PIT|the pit"),
        ({"max_turns": 5000}, "turns is scored"),
        ({"season_length": 1}, "champion|before every race"),
        ({"opening_hands": "5,6,7,8", "players": 2}, "third"),
        ({"variants": f"{NITRO}(copies=0)"}, "NITRO|New cards"),
        ({"variants": "podium"}, "The winner scores|last lap on their track"),
        ({"variants": "wild_start"}, "cannot stand for any other"),
        ({"finish_round": True}, "The first player to lay FINISH wins"),
        ({"variants": f"{TWELVE}:U-TURN"}, "passes to the left"),
    ],
)
def test_what_cannot_apply_or_is_overruled_is_not_on_the_sheet(settings, words):
    assert not re.search(words, sheet_of(**settings))
    assert re.search(words, sheet_of(max_turns=50, opening_hands="5,6,7,8", variants=NITRO))


def test_nothing_is_said_of_the_turn_limit_that_only_the_lab_needs():
    assert "1,000" not in sheet_of()
    assert "after 50 turns" in sheet_of(max_turns=50)


@pytest.mark.parametrize("name", BUILT_IN_VARIANTS)
def test_a_built_in_variant_has_its_rule_once(name):
    [variant] = Resolver().variants(name)
    assert sheet_of(variants=name).count(variant.rule) == 1


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_sentence_of_the_catalog_has_a_place_on_the_sheet(language):
    with speaking(language):
        catalog = all_of("sheet", **slots_of(pitstop.kit().findings))
    assert PLACED - catalog.keys() <= {*SETTINGS, *BUILT_IN_VARIANTS, "hands"}
    assert catalog.keys() | applicable(pitstop.kit().findings).keys() <= PLACED


def test_our_rulings_are_marked_alike_in_both_languages():
    english, spanish = (sentences_of(language=language) for language in ("en", "es"))
    assert [text.count("†") for text, _ in english] == [text.count("†") for text, _ in spanish]
    assert "You may stop though you could go on.†" in sheet_of()
    assert "A WILD stands for any numbered lap. " in sheet_of()


def test_the_spanish_sheet_has_the_words_of_the_games_own():
    cards = [f"{TWELVE}:{name}" for name in ("NITRO", "TEAM RADIO", "PINCHAZO", "SPIN", "PUSH", "TROPHY")]
    sheet = sheet_of(language="es", edition="english", variants=[*cards, "one_wild", "last_draws_two"])
    for words in ("montón JUGAR", "montón DESCARTAR", "oponente", "WILD CARD", "Solo puedes descartar una"):
        assert words in sheet
    assert re.findall(r"(?i)\b(?:mazo|rob[aeo]|baj[ae]|rival|WILD(?! CARD))", sheet) == []


def test_a_long_season_has_a_row_for_each_race_and_nothing_needs_printing(folder):
    pitstop.kit(season_length=60, wilds=4).to_pdf("kit.pdf")
    rules, *scores = pages_of("kit.pdf")
    assert "Take out 4 wilds. No card needs printing." in rules
    assert all("Race Dealer Minutes" + " Name" * 6 in page for page in scores)
    numbers = [number for page in scores for number in re.findall(r"\d+", page.partition("Minutes")[2])]
    assert numbers == [str(race + 1) for race in range(60)]


def test_three_players_can_keep_a_season_on_the_sheet_for_six(folder):
    pitstop.kit(season_length=30).to_csv("kit")
    sheet = Path("kit/score_sheet.csv")
    header, *rows = sheet.read_text("utf-8-sig").splitlines()
    scores = ["9,0,5", "7,2,9", "4,9,-10"] * 10
    filled = [
        row.replace(",,,,,", f",Player 2,6,{points}", 1) for row, points in zip(rows, scores, strict=True)
    ]
    sheet.write_text("\n".join([header, *filled]))
    races = read_sheet(sheet, Rules.of()).races
    assert len(races) == 30
    assert races[-1].scores == {"Player 1": 4, "Player 2": 9, "Player 3": -10}


def test_a_kit_of_an_earlier_release_is_still_for_its_one_size(folder):
    pitstop.load(OF_1_2 / "report.json.gz", "en")["kit"].to_pdf("kit.pdf")
    assert "for 4 players" in pages_of("kit.pdf")[0]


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


@pytest.mark.parametrize(
    ("variant", "limit"),
    [
        ("{X: {copies: 4, play: alone, do: draw 14}}", "at most 14 cards"),
        ("{X: {copies: 4, play: on_rival, do: steal 2}}", "at most 14 cards"),
        ("{X: {copies: 2, play: alone, do: [rivals: steal 1]}}", "at most 14 cards"),
        ("last_draws_two", "at most 14 cards"),
        ("swap", "at most 14 cards"),
        ("{X: {copies: 12, play: on_rival, do: skip 9}}", "more than 100 turns to miss"),
        ("{X: {copies: 3, play: kept, do: score -100}}", "more than 200 points"),
        ([f"{{{name}: {{copies: 17, play: when_drawn, do: pit}}}}" for name in "XY"], "At most 32 cards"),
        ("{X: {copies: 4, play: on_rival, do: skip 1}}", "no more than one X card in a turn"),
        ("{X: {copies: 4, play: alone, do: [leader: lose_laps 9]}}", "START is never lost"),
    ],
)
def test_a_limit_is_on_the_sheet_where_a_card_can_reach_it(variant, limit):
    assert limit in sheet_of(variants=variant)
    assert limit not in sheet_of(variants="{X: {copies: 2, play: when_drawn, do: [skip 1, score 3]}}")


def test_a_hand_that_cannot_reach_its_limit_has_none():
    assert "at most 14 cards" not in sheet_of(variants="{X: {copies: 7, play: on_rival, do: steal 1}}")


def test_a_missed_turn_can_be_kept_track_of():
    assert "Put a coin in front of you" in sheet_of(variants=f"{TWELVE}:YELLOW FLAG")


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
