"""How long the page takes from a changed rule to a first answer on screen.

Usage: python benchmarks/page.py

It needs the `dev` extra, and Chromium.
"""

import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from serving import served

CHANGES = [("Wilds", count) for count in (7, 6, 5, 4, 3, 2, 1, 0, 10, 12)]
# Timed in the browser, from the key to the frame that shows the answer.
WATCH = """() => {
    const main = document.querySelector('.main')
    addEventListener('keydown', () => { window.began = performance.now(); window.took = null }, true)
    new MutationObserver(() => {
        if (main.dataset.stage != 'provisional') return
        requestAnimationFrame(() => took ??= performance.now() - began)
    }).observe(main, {attributes: true})
}"""

with served() as server, sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.set_default_timeout(300_000)
    page.goto(f"{server.origin}/?rule.wilds=9")
    page.wait_for_selector(".main[data-stage=final]")
    page.evaluate(WATCH)
    for label, is_patient in (("After a final answer", True), ("While the last one still plays", False)):
        waits = []
        for name, count in CHANGES[is_patient::2]:
            (field := page.get_by_role("textbox", name=name, exact=True)).fill(str(count))
            field.press("Enter")
            waits.append(page.wait_for_function("window.took").json_value() / 1000)
            if is_patient:
                page.wait_for_selector(".main[data-stage=final] .charts[data-stage=final]:not(.stale)")
        print(f"{label}: {median(waits):.2f} s, and {max(waits):.2f} s at most")
