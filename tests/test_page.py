"""The page, in a real browser: Chromium from the PATH, or else Playwright's own."""

import os
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import Error, expect, sync_playwright
from pypdf import PdfReader
from serving import served

import pitstop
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
expect.set_options(timeout=60_000)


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


@pytest.fixture
def open_page(server, browser):
    """No page may raise an error, or ask anything of another server."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 800}), []
    context.on("weberror", lambda it: faults.append(it.error))
    context.on("request", lambda it: it.url.startswith((server.origin, "blob:")) or faults.append(it.url))

    def open_page(query=""):
        page = context.new_page()
        page.goto(f"{server.origin}/?{query}")
        page.wait_for_selector(".main:not([data-stage=none])")
        return page

    yield open_page
    context.close()
    assert faults == []


def answer(page, which="main"):
    page.wait_for_selector(f".{which}[data-stage=final]", timeout=PATIENCE)
    return page.locator(f".{which}")


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def type_in(page, name, text):
    field(page, name).fill(text)
    field(page, name).press("Enter")


def choose(page, name, option):
    page.get_by_role("combobox", name=name).click()
    page.get_by_role("option", name=option, exact=True).click()


def download(page, holder, name):
    with page.expect_download(timeout=PATIENCE) as coming:
        holder.get_by_role("button", name=name).click()
    coming.value.save_as(path := Path(coming.value.suggested_filename))
    return path


def text_of(pdf):
    return " ".join(" ".join(each.extract_text() for each in PdfReader(pdf).pages).split())


def test_a_rule_is_changed_and_the_answer_is_that_of_the_command(open_page, folder):
    page = open_page("rule.players=2&rule.finishes=0")
    expect(page.locator(".setting .fault:visible")).to_contain_text("no FINISH is in play")
    expect(page.locator(".main")).to_have_attribute("data-stage", "error")
    page.evaluate("""() => {
        window.stages = []
        const main = document.querySelector('.main')
        new MutationObserver(() => stages.push(main.dataset.stage)).observe(main, {attributes: true})
    }""")
    type_in(page, "FINISH cards", "12")
    shown = answer(page)
    assert page.evaluate("[...new Set(stages)]")[-2:] == ["provisional", "final"]
    assert page.url.endswith("/?rule.players=2&rule.finishes=12")
    expect(shown.locator(".charts[data-stage=final] img")).to_have_count(4)
    result = pitstop.compare({"printed": {}, "your version": {"finishes": 12}}, players=2, seed=2026)
    said = " ".join(
        f"{shown.locator('.headline').inner_text()} {shown.locator('.more').inner_text()}".split()
    )
    assert said.startswith(result.answer)
    assert "finishes: 12" in download(page, shown, "experiments.yaml").read_text()
    page.go_back()
    expect(field(page, "FINISH cards")).to_have_value("0")


@pytest.mark.slow
def test_every_setting_has_a_control_and_a_change_is_marked_and_reset(open_page):
    page = open_page("variant.big_hands=on")
    expect(page.locator(".setting:not(.target)")).to_have_count(len(SETTINGS) + 1)
    expect(page.locator(".panel:visible")).to_contain_text("Hands hold 1 more.")
    page.get_by_role("slider", name="Wilds").press("ArrowLeft")
    expect(field(page, "Wilds")).to_have_value("7")
    expect(page.locator(".changed:visible")).to_have_count(1)
    page.get_by_role("button", name="Reset: Wilds").press("Enter")
    expect(page.locator(".changed:visible")).to_have_count(0)
    choose(page, "Edition", "The English rules")
    expect(page.get_by_role("switch", name="Racing and pitting in one turn")).to_be_checked()
    expect(page.locator(".changed:visible")).to_have_count(1)
    type_in(page, "Laps", "many")
    expect(page.locator(".setting .fault:visible")).to_contain_text("give a whole number from 1 to 10")
    page.get_by_role("button", name="Back to the printed game").click()
    expect(page).to_have_url(re.compile(r"/$"))


@pytest.mark.slow
def test_an_old_answer_is_never_shown_as_the_new_rules(open_page):
    page = open_page("rule.wilds=4")
    expect(answer(page)).to_contain_text("104 cards")
    page.evaluate("""() => {
        window.seen = new Set()
        const main = document.querySelector('.main')
        new MutationObserver(() => {
            const isShown = ['provisional', 'final'].includes(main.dataset.stage)
            if (isShown) seen.add(`${location.search} ${main.innerText.match(/hold (\\d+) cards/)[1]}`)
        }).observe(main, {attributes: true, childList: true, subtree: true})
    }""")
    for wilds in (3, 2, 1, 0):
        type_in(page, "Wilds", str(wilds))
        page.wait_for_timeout(150 * wilds)
    expect(answer(page)).to_contain_text("100 cards")
    assert set(page.evaluate("[...seen]")) <= {f"?rule.wilds={it} {100 + it}" for it in range(5)}


@pytest.mark.slow
def test_two_tabs_keep_their_own_rules_and_language(open_page):
    english, spanish = open_page("rule.wilds=4"), open_page("rule.wilds=12&language=es")
    type_in(english, "Wilds", "6")
    expect(answer(english)).to_contain_text("106 cards")
    expect(answer(spanish)).to_contain_text("112 cartas")
    spanish.set_viewport_size({"width": 400, "height": 700})
    expect(spanish.locator(".main .headline")).to_be_in_viewport()
    assert spanish.evaluate("document.documentElement.scrollWidth") <= 400
    spanish.get_by_role("link", name="English").click()
    expect(field(spanish, "Wilds")).to_have_value("12")


@pytest.mark.slow
def test_a_card_is_built_rated_and_printed_and_its_text_stays_text(open_page, folder):
    name, text = "<b>`$&'", "<img src=x onerror=alert(1)> ${1+1} </script>"
    page = open_page("tab=card")
    field(page, "Name").fill("WILD")
    expect(page.locator(".panel:visible .fault")).to_contain_text("cannot be called WILD")
    field(page, "Name").fill(name)
    field(page, "Your own words").fill(text)
    choose(page, "How it is played", "When drawn")
    choose(page, "What it does 1", "Go to the pit")
    expect(page.locator(".face")).to_contain_text("You go to the pit")
    page.get_by_role("button", name="Add it to the box").click()
    expect(answer(page, "asked")).to_contain_text(f"{name} harms its holder")
    page.reload()
    expect(page.locator(".face")).to_contain_text(text)
    expect(answer(page)).to_contain_text(f"{name} strikes in")
    assert page.locator(".columns b, .columns img:not(.charts img)").count() == 0
    page.get_by_role("tab", name="Playtest").click()
    assert "onerror=alert(1)" in text_of(download(page, page, "Download the kit"))
    page.get_by_role("tab", name="Rules").click()
    page.get_by_role("button", name=f"Take {name} out").click()
    expect(page).not_to_have_url(re.compile(r"card\."))


@pytest.mark.slow
def test_how_many_follows_the_targets_and_can_be_taken_away(open_page, folder):
    page = open_page("tab=targets")
    least = page.get_by_role("spinbutton", name="Turns each: At least")
    least.fill("9")
    least.press("Enter")
    expect(page.locator(".target .fault:visible")).to_contain_text("runs backwards")
    least.fill("3")
    least.press("Enter")
    page.get_by_role("radio", name="Casual players", exact=True).click()
    page.get_by_role("tab", name="Rules").click()
    page.get_by_role("button", name="How many? Wilds").click()
    shown = answer(page, "asked")
    headline = shown.locator(".headline strong").inner_text()
    result = pitstop.balance("wilds", targets={"turns_each": (3, 8)}, audience="casual", seed=2026)
    assert result.answer.startswith(" ".join(shown.locator(".headline").inner_text().split()))
    assert headline in text_of(download(page, shown, "Download the PDF"))
    [again] = pitstop.report(download(page, shown, "experiments.yaml")).values()
    assert again.tables["points"].equals(result.tables["points"])


@pytest.mark.slow
def test_a_race_is_stepped_through_to_its_flag(open_page):
    page = open_page("tab=ask")
    page.get_by_role("button", name="Deal a race").click()
    race = pitstop.replay(["master", "casual"] * 2, seed=2026)
    expect(answer(page, "asked")).to_contain_text(race.answer)
    page.get_by_role("button", name="The next turn").click()
    expect(page.locator(".told")).to_contain_text(f"Turn 2, seat 2: {race.turns.action[1]}")
    page.get_by_role("slider", name="Turn", exact=True).press("End")
    expect(page.locator(".lane.moving .laid")).to_have_count(10)


@pytest.mark.slow
def test_a_score_sheet_is_uploaded_and_its_players_are_used(open_page, folder):
    page = open_page("tab=table")

    def upload(name, text):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose a score sheet").press("Enter")
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})

    upload("night.csv", "Title\n\nAna,Luis,Eva,Pau\n9,9,0,1\n")
    expect(page.locator(".panel:visible .fault")).to_contain_text("night.csv, row 4")
    upload("huge.csv", "0" * 1_000_001)
    expect(page.locator(".panel:visible .fault")).to_contain_text("1 MB at most")
    pitstop.simulate("casual_mean", games=200, seed=3, records="races.csv")
    races = pd.read_csv("races.csv").filter(regex=r"_points$").set_axis(["Ana", "Luis", "Eva", "Pau"], axis=1)
    upload("night.csv", races.to_csv(index=False))
    expect(answer(page, "asked")).to_contain_text("200 races")
    page.reload()
    answer(page, "asked").get_by_role("button", name="Use these casual players").click()
    expect(page).to_have_url(re.compile("casual=casual%28"))
    expect(answer(page)).to_contain_text("targets")
