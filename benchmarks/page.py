"""How long the page takes from a changed rule to a first answer on screen, and to a final one.

Usage: python benchmarks/page.py

It needs the `dev` extra, and Chromium. The first answer is that of the three groups of four players.
"""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from commands import Cost
from playwright.sync_api import Page, sync_playwright
from questions import Question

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


@contextmanager
def opened(address: str, **environment: str) -> Iterator[tuple[Any, Page]]:
    """Yield a server and a page of it, once that has its first final answer."""
    with served(env=os.environ | environment) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(600_000)
        page.goto(server.origin + address)
        page.wait_for_selector(".main[data-stage=final]")
        yield server, page


def cost_on_the_page(question: Question, **environment: str) -> Cost:
    """Time a question from its address to its final answer. The memory is the server's and its worker's."""
    with opened("/?audience=casual&rule.players=2", **environment) as (server, page):
        parent = psutil.Process(server.pid)
        processes = [parent, *parent.children(recursive=True)]

        def processor_seconds() -> float:
            return sum(sum(process.cpu_times()[:2]) for process in processes)

        began, used = time.perf_counter(), processor_seconds()
        page.goto(server.origin + question.address())
        if question.sheet:
            page.locator("input[type=file]").set_input_files(question.sheet)
        if question.study == "kit":
            with page.expect_download():
                page.locator('[name="download.kit"]').click()
        else:
            page.wait_for_selector(f".{'main' if question.study == 'compare' else 'asked'}[data-stage=final]")
        seconds = time.perf_counter() - began
        megabytes = sum(process.memory_info().rss for process in processes) / 2**20
        return Cost(seconds, (processor_seconds() - used) / seconds, megabytes)


def time_first_answers(page: Page) -> None:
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


if __name__ == "__main__":
    with opened("/") as (_, page):
        time_first_answers(page)
