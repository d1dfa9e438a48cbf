"""How soon the page answers, beside a stock PyScript page."""

import gzip
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.frame import table, verdict
from web.site.build import build
from web.site.dependencies import NODE_MODULES, install_for_page
from web.site.driver import Visit, chromium, hosted
from web.views.app import TOOLS

TITLE = "Start"

_ROUNDS = 11
_SHARE_OF_STOCK = 0.7
_MAX_MEGABYTES = 9
_STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello")
document.documentElement.dataset.python = "running"
</script>"""
_NOTE_THE_TIME = """new MutationObserver(() => {
    if (document.documentElement.dataset.python === "running") window.ready ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-python"]})"""


def report() -> Iterator[str]:
    yield (
        "Seconds from opening the address until the tool is drawn and has answered all clicks so "
        "far. The stock page is a plain PyScript page that prints one word. Cold is a new "
        f"Chromium, and warm is a reload. Each figure is the median of {_ROUNDS} rounds on a "
        "local server. The download is that of the first view, gzipped."
    )
    install_for_page()
    pages = {"stock": "stock/"} | {name: f"site/#{name}" for name in TOOLS}
    with TemporaryDirectory() as name, hosted(folder := Path(name)) as server:
        build(folder / "site")
        _write_stock_page(folder / "stock")
        rounds = [
            {name: _visit(server, page, folder) for name, page in pages.items()}
            for _ in range(_ROUNDS)
        ]
        whole = _megabytes({file for file in (folder / "site").rglob("*") if file.is_file()})
    figures = {
        name: [median(column) for column in zip(*(each[name] for each in rounds), strict=True)]
        for name in pages
    }
    stock_cold, stock_warm, _ = figures["stock"]
    yield table(
        ["Page", "Cold", "Of stock", "Warm", "Of stock", "Download, MB"],
        [
            [name, *(f"{x:.2f}" for x in (cold, cold / stock_cold, warm, warm / stock_warm, size))]
            for name, (cold, warm, size) in figures.items()
        ],
    )
    share = max(max(figures[t][0] / stock_cold, figures[t][1] / stock_warm) for t in TOOLS)
    yield table(
        ["Target", "Figure", "Verdict"],
        [
            [
                f"At most {_SHARE_OF_STOCK} of the stock page's time",
                f"{share:.2f}",
                verdict(share <= _SHARE_OF_STOCK),
            ],
            [
                f"At most {_MAX_MEGABYTES} MB, with all that is kept for offline use",
                f"{whole:.2f}",
                verdict(whole <= _MAX_MEGABYTES),
            ],
        ],
    )


def _write_stock_page(folder: Path) -> None:
    shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide")
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "pyscript")
    (folder / "index.html").write_text(_STOCK_PAGE)


def _visit(server: str, page: str, folder: Path) -> tuple[float, float, float]:
    with chromium() as browser:
        visit = Visit(browser, server + page)
        visit.page.add_init_script(_NOTE_THE_TIME)
        cold = visit.open().page.evaluate("ready") / 1000
        visit.page.wait_for_load_state("networkidle")
        asked = {folder / url.removeprefix(server) for url in visit.requests}
        warm = visit.reload().page.evaluate("ready") / 1000
    return cold, warm, _megabytes({f / "index.html" if f.is_dir() else f for f in asked})


def _megabytes(files: set[Path]) -> float:
    return sum(len(gzip.compress(f.read_bytes(), 6)) for f in files if f.is_file()) / 1e6
