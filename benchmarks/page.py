"""How long the page takes from a changed rule to a first answer on screen.

Usage: python benchmarks/page.py

It needs the `dev` extra, and Chromium. The first answer is that of the three groups of four players.
"""

import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from serving import served

WILDS = (7, 6, 5, 3, 2, 1, 10, 12, 14, 16)
# Timed in the browser, from the key to the frame that shows the answer.
WATCH = """() => {
    const main = document.querySelector('.main')
    addEventListener('keydown', () => { window.began = performance.now(); window.took = null }, true)
    new MutationObserver(() => {
        if (main.dataset.stage != 'provisional') return
        requestAnimationFrame(() => took ??= performance.now() - began)
    }).observe(main, {attributeFilter: ['data-stage']})
}"""

with served() as server, sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.set_default_timeout(300_000)
    page.goto(server.origin)
    page.wait_for_selector(".main[data-stage=final]")
    page.evaluate(WATCH)
    field = page.get_by_role("textbox", name="Wilds", exact=True)
    for label, is_patient in (("After a final answer", True), ("While the last one still plays", False)):
        waits = []
        for wilds in WILDS[is_patient::2]:
            field.fill(str(wilds))
            field.press("Enter")
            waits.append(page.wait_for_function("window.took").json_value() / 1000)
            if is_patient:  # the printed game's answer is stored, and needs no training
                page.get_by_role("button", name="Reset: Wilds").click()
                page.wait_for_selector(".main[data-stage=final]")
                page.wait_for_function("[...document.images].every(image => image.complete)")
        print(f"{label}: {median(waits):.2f} s, and {max(waits):.2f} s at most")
