"""The page, in a real browser: Chromium from the PATH, or else Playwright's own."""

import json
import os
import random
import re
import shutil
from pathlib import Path
from urllib.parse import urlencode

import pandas as pd
import pytest
from playwright.sync_api import Error, expect, sync_playwright
from pypdf import PdfReader
from serving import random_card, served
from test_languages import english_in

import pitstop
from pitstop.page.address import state_in
from pitstop.plugins.cards_file import cards_written_out
from simulator.rules import SETTINGS

PATIENCE = 300_000  # milliseconds, for a study that must compile on a busy machine
QUIET = "gpu quic background-networking component-update sync"
NO_BROWSER = (
    "The page's tests need Chromium: put `chromium` on the PATH, or run `.venv/bin/playwright install "
    "chromium`, and then `make test` again. ({cause})"
)
OWN = '''
import pitstop

@pitstop.variant
class big_hands:
    """Hands hold {more} more."""

    more: int = pitstop.knob(1, 0, 3, "More cards in a hand.")

    def hand_size(self, view, usual):
        return usual + self.more
'''
CHEAP = "audience=casual&rule.players=4"  # one group, whose players need no training
IDLE = "seed=x"  # with a mistake in the seed, the page plays nothing
PHONE = {"width": 400, "height": 700}
NITRO = {"copies": "6", "play": "with_run", "do": "me: draw 2"}
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    (file := tmp_path_factory.mktemp("page") / "mine.py").write_text(OWN)
    with served("--variant", str(file)) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        flags = [f"--disable-{feature}" for feature in QUIET.split()]
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        except Error as error:
            if os.environ.get("PITSTOP_REQUIRE_BROWSER"):
                raise
            pytest.skip(NO_BROWSER.format(cause=error.message.splitlines()[0]))
        yield browser


@pytest.fixture(scope="module")
def window(browser):
    """The browser's own language is Spanish. The tests share its cache."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, locale="es-ES")
    context.set_default_timeout(PATIENCE)
    return context


@pytest.fixture
def open_page(server, window):
    """No page may raise an error, or ask anything of another server."""
    faults = []

    def note_if_foreign(request):
        if not request.url.startswith((server.origin, "blob:")):
            faults.append(request.url)

    def open_page(query, with_charts=False, **cards):
        page = window.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", note_if_foreign)
        if not with_charts:  # which take longer to draw than most studies here take to play
            network = window.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.setBlockedURLs", {"urls": ["*/charts/*"]})
        box = urlencode({f"card.{name}": json.dumps(card) for name, card in cards.items()})
        page.goto(f"{server.origin}/?{query}&{box}")
        page.wait_for_selector(".main")
        return page

    yield open_page
    for page in window.pages:
        page.close()
    assert faults == []


def answer(page, which="main"):
    page.wait_for_selector(f".{which}[data-stage=final]")
    return page.locator(f".{which}")


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def type_in(page, name, text):
    field(page, name).fill(text)
    field(page, name).press("Enter")


def choice(page, name):
    return page.get_by_role("combobox", name=name, exact=True)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def faults_in(page):
    return page.locator(".panel .fault:visible")


def state_of(page, holding):
    """Wait until the address holds some text, and read it."""
    expect(page).to_have_url(re.compile(holding))
    return state_in(page.url)


def download(page, holder, name):
    with page.expect_download() as coming:
        holder.get_by_role("button", name=name).click()
    coming.value.save_as(path := Path(coming.value.suggested_filename))
    return path


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def watch_the_answer(page):
    """Note each stage of the main answer in `seen`, with its wilds and what the page is doing."""
    page.evaluate("""() => {
        window.seen = []
        const main = document.querySelector('.main')
        new MutationObserver(() => seen.push({
            stage: main.dataset.stage,
            wilds: document.querySelector('[name="rule.wilds"]').dataset.value,
            box: main.textContent.match(/hold (\\d+) cards/)?.[1],
            status: main.querySelector('.status').textContent,
            headline: main.querySelector('.headline')?.textContent,
            cells: [...main.querySelectorAll('.map button')].map(cell => cell.className),
        })).observe(main, {attributes: true, childList: true, subtree: true})
    }""")


# ---- The answer


def test_the_map_fills_in_and_ends_as_the_answer_of_the_command(open_page, folder):
    page = open_page("audience=casual&rule.finishes=0", with_charts=True)
    expect(faults_in(page)).to_have_text("Nobody can win without a FINISH. Put at least one in the box.")
    expect(page.locator(".main")).to_have_attribute("data-stage", "error")
    watch_the_answer(page)
    type_in(page, "FINISH cards", "16")
    shown = answer(page)
    first = next(look for look in page.evaluate("seen") if look["stage"] == "provisional")
    assert [cell == "waiting" for cell in first["cells"]] == [True, False, True]
    assert first["status"].startswith("Provisional. Racing")
    assert first["headline"].startswith(("So far", "It is too early"))
    result = pitstop.compare({"printed": {}, "your version": {"finishes": 16}}, audience="casual", seed=2026)
    said = f"{shown.locator('.headline').inner_text()} {shown.locator('.words').inner_text()}"
    assert " ".join(said.split()).startswith(result.answer)
    outcomes = [change.outcome.name.lower() for change in result.findings.evidence.map_of("your version")]
    assert page.evaluate("seen.at(-1).cells") == outcomes

    shown.locator(".map button").last.press("Enter")
    expect(shown.locator(".tables h4")).to_have_text("Casual, 6 players: every target")
    expect(shown.locator(".map button").last).to_be_focused()
    expect(shown.get_by_alt_text("At a table of six, casual players").first).to_be_visible()
    page.wait_for_function("[...document.images].filter(image => image.naturalWidth).length == 4")
    assert "finishes: 16" in download(page, shown, "experiments.yaml").read_text()
    pdf = download(page, shown, "Download the PDF")
    assert pdf.name == "your-version.pdf"
    assert shown.locator(".headline").inner_text() in text_of(pdf)


def test_an_old_answer_is_never_shown_as_that_of_the_new_rules(open_page):
    page = open_page(f"{CHEAP}&rule.wilds=4")
    expect(answer(page)).to_contain_text("104 cards")
    watch_the_answer(page)
    for wilds in "3210":
        type_in(page, "Wilds", wilds)
    expect(page.locator(".main[data-stage=final]")).to_contain_text("100 cards")
    shown = [look for look in page.evaluate("seen") if look["stage"] in ("provisional", "final")]
    assert {int(look["box"]) - int(look["wilds"]) for look in shown} == {100}


def test_it_says_that_strong_players_are_training_and_marks_their_cells(open_page):
    page = open_page("rule.players=2&rule.hand_size=3&rule.laps=9&rule.pit_penalty=77")
    expect(page.locator(".main .status")).to_contain_text("Provisional. Training the strong players")
    expect(page.locator(".map small")).to_have_text(["", "not yet trained", "not yet trained"])
    expect(page.locator(".main .warnings")).to_contain_text("have not yet trained for these rules")


def test_a_study_outlives_an_old_socket_and_starts_again_after_a_lost_one(open_page):
    page = open_page(f"{CHEAP}&rule.wilds=5&language=es")
    page.evaluate("""async () => {
        const second = io(location.origin, {...socket.io.opts, forceNew: true, query: socket.io.opts.query})
        await new Promise(connected => second.on('connect', connected))
        second.close()
    }""")
    answer(page)
    page.evaluate("socket.io.engine.close()")
    expect(page.locator("#popup")).to_contain_text("Conexión perdida")
    page.wait_for_function("socket.connected")
    type_in(page, "Cartas WILD", "6")
    expect(page.locator(".main[data-stage=final]")).to_contain_text("106 cartas")


def test_a_better_box_is_found_and_taken_with_one_click(open_page):
    off = "&".join(
        f"target.{name}=off" for name in ("seat_ratio", "negative_seasons", "least_played", "turns_each")
    )
    page = open_page(f"audience=casual&rule.players=2&{off}")
    page.locator(".main").get_by_role("button", name="Find me a better box").click()
    expect(answer(page, "asked").locator(".headline")).to_contain_text("Play with")
    advice = json.loads(page.locator("[name=advice]").get_attribute("value"))
    click(page, "Make these my rules")
    expect(page.locator(".setting.changed")).to_have_count(len(advice) + 1)
    assert state_of(page, f"rule.{next(iter(advice))}=").rule.keys() == {"players", *advice}
    expect(page.locator(".main[data-stage=final] .headline")).to_contain_text("Your version is better")


# ---- One state


@pytest.mark.parametrize(
    ("language", "name", "shown"),
    [("en", "Seat advantage: At most", "1.5"), ("es", "Máximo", "1,5")],
)
def test_numbers_are_read_in_either_form_and_back_brings_each_field_back(open_page, language, name, shown):
    page = open_page(f"{IDLE}&tab=targets&language={language}")
    most = page.get_by_role("textbox", name=name).first
    printed = most.input_value()
    for typed in ("1,5", "1e", "-5"):
        most.fill(typed)
        most.press("Enter")
        expect(faults_in(page)).to_have_count(int(typed != "1,5"))
    assert state_of(page, "-5").target == {"seat_ratio": "..-5"}
    page.go_back()
    expect(most).to_have_value("1e")
    expect(most).to_have_attribute("aria-invalid", "true")
    page.go_back()
    expect(most).to_have_value(shown)
    expect(faults_in(page)).to_have_count(0)
    assert state_in(page.url).target == {"seat_ratio": "..1.5"}
    page.go_back()
    expect(most).to_have_value(printed)


def test_a_mistake_in_one_target_leaves_the_others_alone(open_page):
    page = open_page(f"{IDLE}&tab=targets")
    type_in(page, "Turns per player: At least", "10")
    state_of(page, "turns_each=10..8")
    page.reload()
    expect(faults_in(page)).to_have_text("“At least” is more than “At most”. Change one of them.")
    expect(field(page, "Turns per player: At least")).to_have_value("10")
    expect(field(page, "Players who cannot start: At most")).to_have_value("10")
    click(page, "Reset: Turns per player")
    page.locator("[name='high.minutes']").fill("12")
    page.locator("[name='high.minutes']").press("Enter")
    expect(page.locator(".note:visible")).to_contain_text(
        ["has taken this one's place", "“Turns per player”"]
    )


def test_every_setting_has_a_control_and_a_mistake_stays_in_its_own(open_page):
    page = open_page(f"{IDLE}&variant.big_hands=on&target.skill=off&audience=casual")
    expect(page.locator(".setting")).to_have_count(len(SETTINGS) + 1)
    type_in(page, "More cards in a hand", "3")
    expect(page.locator(".variant.changed")).to_contain_text("Hands hold 3 more.")
    choice(page, "Edition").select_option("english")
    type_in(page, "Wilds", "40")
    type_in(page, "Laps", "7")
    expect(field(page, "Winner's score")).to_have_value("8")
    expect(faults_in(page)).to_have_text("Give a whole number from 0 to 32.")
    expect(page.locator("[aria-invalid=true]")).to_have_attribute("name", "rule.wilds")
    expect(page.get_by_role("checkbox", name="Racing and PITSTOP in one turn")).to_be_checked()
    expect(choice(page, "Discards")).to_have_value("1")
    click(page, "Reset: Wilds")
    expect(faults_in(page)).to_have_count(0)
    click(page, "Back to the printed game")
    expect(page).to_have_url(re.compile(r"/\?target.skill=off&audience=casual&seed=x$"))


def test_quick_keys_on_a_slider_all_count_and_are_one_step_back(open_page):
    page = open_page(IDLE)
    page.evaluate("""() => {
        const step = history.replaceState.bind(history)
        window.written = 0
        history.replaceState = (...state) => { written++; step(...state) }
    }""")
    steps = page.evaluate("history.length")
    page.get_by_role("slider", name="Wilds").focus()
    for _ in range(10):
        page.keyboard.press("ArrowRight")
    expect(field(page, "Wilds")).to_have_value("18")
    state_of(page, "wilds=18")
    assert page.evaluate("history.length") == steps + 1
    page.evaluate("written = 0; for (let step = 0; step < 200; step++) remember(`/?seed=${step}`, false)")
    state_of(page, "seed=199")
    assert page.evaluate("written") == 1
    page.go_back()
    expect(field(page, "Wilds")).to_have_value("8")


def test_the_kit_follows_the_address(open_page, folder):
    page = open_page(f"{IDLE}&tab=table")
    choice(page, "Paper").select_option("letter")
    page.get_by_role("checkbox", name="Print the whole box").check()
    state_of(page, "whole_box")
    page.get_by_role("link", name="Español").click()
    expect(page.get_by_role("checkbox", name="Imprimir toda la caja")).to_be_checked()
    page.evaluate("""() => new MutationObserver(([{target}]) => window.wasBusy ||= target.ariaBusy == 'true')
        .observe(document.querySelector('[name="download.kit"]'), {attributes: true})""")
    pages = PdfReader(download(page, page, "Descargar el kit")).pages
    assert page.evaluate("wasBusy")
    assert (pages[0].mediabox.width, len(pages) > 12) == (612, True)


# ---- Cards


def test_a_card_is_one_card_however_it_is_edited(open_page):
    words = "<img src=x onerror=alert(1)> ${1+1} {{ 7 * 7 }} </script>"
    page = open_page(
        IDLE, NITRO=NITRO, NO={"copies": "2", "play": "in_answer", "to": "NITRO", "do": "cancel"}
    )
    type_in(page, "NITRO cards", "10")
    type_in(page, "Cards that NITRO gives", "3")
    expect(page.locator(".variant.changed").first).to_contain_text("You draw 3 cards")
    click(page, "Cards")
    expect(page.get_by_role("button", name="Remove NITRO")).to_be_disabled()
    expect(page.locator(".note:visible")).to_contain_text("the cards that answer it: NO.")
    click(page, "Edit NITRO")
    expect(choice(page, "Copies")).to_have_value("10")
    field(page, "Your own words").fill(words)
    field(page, "Name").fill("WILD")
    expect(faults_in(page)).to_have_text("The name WILD is taken by another card or rule.")
    field(page, "Name").fill("<b>`$&'")
    click(page, "Save it, and rate it")
    cards = state_of(page, "ask=rate").card
    assert list(cards) == ["<b>`$&'", "NO"]
    assert cards["<b>`$&'"] == NITRO | {"copies": "10", "do": "me: draw 3", "text": words}
    assert cards["NO"]["to"] == "<b>`$&'"
    page.reload()
    expect(page.locator(".face")).to_contain_text(words)
    assert page.locator("#page b, #page img").count() == 0
    click(page, "Remove NO")
    click(page, "Remove <b>`$&'")
    expect(page).not_to_have_url(re.compile(r"card\."))


def test_random_cards_come_back_from_the_form_as_they_went_in(open_page):
    chance = random.Random(5)
    cards = {f"C{number}": random_card(chance) for number in range(7)}
    cards["PUSH"] = {"copies": "4", "play": "on_track", "as": "START"}
    page = open_page(f"{IDLE}&tab=card", **cards)
    for name in cards:
        click(page, f"Edit {name}")
        expect(field(page, "Name")).to_have_value(name)
        field(page, "Your own words").fill(f"seen-{name}")
        click(page, "Save it, and rate it")
    saved = cards_written_out(state_of(page, r"card.PUSH=[^&]*seen-PUSH").card)
    assert [card.text for card in saved] == [f"seen-{name}" for name in cards]
    assert [card.code for card in saved] == [card.code for card in cards_written_out(cards)]


def test_the_form_offers_only_what_suits_the_sort_of_card(open_page):
    page = open_page(f"{IDLE}&tab=card")
    steps = choice(page, "What it does 1").locator("option")
    rival_ahead = page.get_by_role("checkbox", name="that rival is ahead")
    expect(steps.filter(has_text="Cancel")).to_have_count(0)
    expect(rival_ahead).to_be_hidden()
    choice(page, "How it is played").select_option("on_rival")
    rival_ahead.check()
    expect(page.get_by_role("checkbox", name="you are in the lead")).to_be_hidden()
    choice(page, "What it does 1").select_option("steal")
    expect(choice(page, "To whom 1")).to_have_value("target")
    choice(page, "How it is played").select_option("alone")
    expect(choice(page, "To whom 1")).to_have_value("next")
    choice(page, "How it is played").select_option("kept")
    expect(faults_in(page)).to_contain_text("NITRO does nothing under these rules")
    click(page, "Add a step")
    expect(steps).to_have_text(["Go to the pit", "Leave the pit", "Lose laps", "Score points"])
    field(page, "Name").fill("")
    expect(faults_in(page)).to_have_text("Give the card a name.")
    field(page, "Name").fill("TRAP")
    click(page, "Add it to the box, and rate it")
    assert state_of(page, "card.TRAP").card == {"TRAP": {"copies": "4", "play": "kept", "do": "me: pit"}}


@pytest.mark.slow
def test_a_card_is_rated_and_then_raced_by_strong_players_who_know_it(open_page):
    page = open_page("tab=card&rule.players=2&audience=casual")
    click(page, "Add it to the box, and rate it")
    expect(answer(page, "asked").locator(".headline")).to_contain_text("NITRO")
    page = open_page(
        "tab=ask&rule.players=2&audience=strong&ask=replay&about=1", NITRO=NITRO | {"copies": "4"}
    )
    expect(answer(page, "asked")).to_contain_text("2 strong, single races")
    expect(page.locator(".asked")).not_to_contain_text("trained")


def test_a_race_shows_its_deal_each_draw_and_each_missed_turn(open_page):
    trap = {"copies": "16", "play": "on_rival", "do": "target: skip 1, me: go_again"}
    page = open_page(f"{CHEAP}&tab=ask&rule.laps=4", TRAP=trap)
    click(page, "Deal a race to watch")
    race = pitstop.replay("casual", cards={"TRAP": trap}, laps=4, seed=2026).findings
    told = answer(page, "asked").locator(".told")
    expect(told).to_contain_text(f"Seat 4 is dealt {' '.join(race.hands[3])}.")
    titles = []
    while page.locator("#forward").is_enabled():
        click(page, "The next turn")
        expect(page.get_by_role("slider", name="Turn")).to_have_attribute("data-value", str(len(titles) + 1))
        titles.append(told.locator("h3").inner_text())
        if "on seat" in (text := told.inner_text()):
            assert f"seat {titles[-1][-1]} goes again" in text
        assert "misses" in titles[-1] or re.search("Draws .* from the stock|Takes .* pile", text)
    missed = sum(effect.operation == "miss" for turn in race.turns for effect in turn.effects)
    assert sum("misses a turn" in title for title in titles) == missed == len(titles) - len(race.turns) > 0
    expect(page.locator(".lane.moving .laid")).to_have_count(6)


# ---- Score sheets


def upload(page, name, text):
    with page.expect_file_chooser() as chooser:
        page.locator("[data-chooser]").press("Enter")
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})


def test_a_sheet_is_named_read_again_under_other_rules_seated_and_replaced(open_page, folder):
    pitstop.simulate("casual_mean", edition="english", games=100, seed=3, records="races.csv")
    races = pd.read_csv("races.csv").filter(regex=r"_points$").set_axis(["Ana", "Luis", "Eva", "Pau"], axis=1)
    page = open_page(f"{CHEAP}&tab=table")
    upload(page, "friday.csv", races.to_csv(index=False))
    expect(page.locator(".asked .fault")).to_contain_text("has a score that these rules cannot give")
    expect(page.locator(".panel h3")).to_have_text("friday.csv")
    click(page, "Rules")
    choice(page, "Edition").select_option("english")
    click(page, "Playtest")
    expect(answer(page, "asked")).to_contain_text("100 races")
    click(page, "Seat these players in every answer")
    click(page, "Rules")
    type_in(page, "Laps", "6")  # by which no race of the sheet has a winner
    shown = page.locator(".main[data-stage=final]")
    expect(shown.locator(".question")).to_contain_text("your version")
    expect(shown).to_contain_text("fitted to friday.csv, which was played by the English edition as printed")
    expect(shown.locator(".words")).to_contain_text("fitted to 100 races of friday-")
    click(page, "Playtest")
    upload(page, "night.csv", "Ana,Luis\n7,0\n0,7\n7,abc\n")
    expect(faults_in(page)).to_contain_text("night.csv, row 4")
    expect(shown).not_to_contain_text("friday")
    upload(page, "huge.csv", "0" * 1_000_001)
    expect(faults_in(page)).to_contain_text("1 MB at most")


# ---- Spanish, the keyboard and a phone


def test_a_spanish_page_has_no_english_even_in_its_mistakes(open_page):
    wrong = "rule.wilds=40&rule.opening_hands=1&target.turns_each=9..2&variant.short_stops=on&draft.name=1"
    page = open_page(f"{IDLE}&language=es&{wrong}")
    for tab in ("Reglas", "Cartas", "Objetivos", "Preguntar", "Probar"):
        click(page, tab)
        expect(page.locator("[aria-current=true]")).to_have_text(tab)
        if tab == "Probar":
            upload(page, "noche.csv", "Ana,Luis\n9,0\n0,9\n9,abc\n")
        expect(faults_in(page).first).to_be_visible()
        names = page.evaluate("[...document.querySelectorAll('[aria-label]')].map(part => part.ariaLabel)")
        text = " ".join([page.locator("#page").text_content(), *names])
        assert english_in(re.sub(r"(?i)big hands|Hands hold 1 more", "", text)) == []
        assert "short stops" not in text.lower()


def test_the_keyboard_reaches_the_answer_at_once_and_never_loses_sight_of_a_control(open_page):
    page = open_page(IDLE)
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Go to the answer")).to_be_in_viewport(ratio=1)
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.keyboard.press("Enter")
    expect(page.locator(".main")).to_be_focused()
    page.get_by_role("checkbox", name="Podium").focus()
    for _ in range(25):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("""() => {
            const {x, y, width} = document.activeElement.getBoundingClientRect()
            return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + 3))
        }""")
    page.get_by_role("checkbox", name="Podium").focus()
    click(page, "Targets")
    expect(page.get_by_role("heading", name="Whom is the game for?")).to_be_in_viewport()


def test_on_a_phone_nothing_moves_under_a_finger_and_the_answer_is_one_tap_away(open_page):
    page = open_page(f"{CHEAP}&language=es")
    page.set_viewport_size(PHONE)
    slider = page.get_by_role("slider", name="Cartas WILD")
    before = slider.bounding_box()
    slider.click(position={"x": 25, "y": 16})
    state_of(page, "rule.wilds")
    expect(page.locator(".main[data-stage=final] .question")).to_contain_text("tu versión")
    assert slider.bounding_box() == before
    expect(page.locator(".skip .peek")).to_have_text(page.locator(".headline").inner_text())
    page.locator(".skip").click()
    expect(page.locator(".map")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
