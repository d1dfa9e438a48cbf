"""The deck maker in a real browser."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator

from bench.dobble_print import write_photos
from bench.frame import table, verdict
from pycore.files import MEGABYTE
from web.site.driver import Visit, chromium, hosted_site

TITLE = "Dobble: the maker in the browser"

_PATIENCE = 300_000  # milliseconds
_CLICK_TO_PAINT = """(button) => new Promise((done) => {
    const start = performance.now();
    button.click();
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - start) / 1000)));
})"""
_WATCH_PAUSES = """() => {
    let last = performance.now();
    window.longestPause = 0;
    setInterval(() => {
        longestPause = Math.max(longestPause, (performance.now() - last) / 1000);
        last = performance.now();
    }, 10);
}"""


def report() -> Iterator[str]:
    yield (
        "Elapsed time in headless Chromium, after Python has started. The deck uses 57 of 60 "
        "photos like those above. A pause is a time in which the page's thread runs no timer."
    )
    with TemporaryDirectory() as folder, hosted_site() as site, chromium() as browser:
        visit = Visit(browser, site).open("dobble/make")
        first = _button(visit, "Fill up").evaluate(_CLICK_TO_PAINT)
        visit.page.get_by_text("57 cards, 8 symbols each").wait_for()
        visit.close()
        rows = [
            (
                "From “Fill up” to the first eight cards",
                f"{first:.2f} s",
                "0.5 s",
                verdict(first <= 0.5),
            )
        ]
        rows += _photos(Visit(browser, site).open("dobble/make"), write_photos(Path(folder), 60))
    yield table(["Step", "Measured", "Target", "Verdict"], rows)


def _photos(visit: Visit, files: list[Path]) -> Iterator[tuple[str, str, str, str]]:
    page = visit.page
    page.set_default_timeout(_PATIENCE)
    page.evaluate(_WATCH_PAUSES)
    start = time.perf_counter()
    page.get_by_label("Add pictures").set_input_files(files)
    page.get_by_text("7 cards, 3 symbols each").wait_for()
    yield "From adding the photos to cards of the first seven", _since(start), "", ""
    page.get_by_text("57 cards, 8 symbols each").wait_for()
    met = time.perf_counter() - start <= 8
    yield "From adding the photos to the whole deck", _since(start), "8 s", verdict(met)
    start = time.perf_counter()
    with page.expect_download() as download:
        _button(visit, "Download PDF").click()
    size = download.value.path().stat().st_size / MEGABYTE
    met = time.perf_counter() - start <= 15
    yield "From “Download PDF” to the file", _since(start), "15 s", verdict(met)
    yield "Size of the PDF", f"{size:.1f} MB", "25 MB", verdict(size < 25)
    yield "Longest pause in all that", f"{page.evaluate('longestPause'):.2f} s", "", ""


def _button(visit: Visit, name: str) -> Locator:
    return visit.page.get_by_role("button", name=name)


def _since(start: float) -> str:
    return f"{time.perf_counter() - start:.1f} s"
