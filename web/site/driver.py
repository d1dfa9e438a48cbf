"""Drives the built site in a real browser, for tests, benchmarks and screenshots."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, Locator, Playwright, sync_playwright

from pycore.cli.server import LocalServer, PlainFiles
from pycore.drawing import Point
from web.site import webkit
from web.site.build import build
from web.site.dependencies import NODE_MODULES, install_for_page
from web.site.programs import CACHE, Program, SetupError, require

DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}
SUB_PATH = "some/sub-path"

_CHROMIUM = Program(
    "Chromium",
    ("chromium", "chromium-browser", "google-chrome"),
    ("chromium",),
    None,
    f"{sys.executable} -m playwright install chromium",
)
_SHELL = ("chromium-headless-shell",)
_HEADLESS_SHELL = replace(_CHROMIUM, title="Chromium's shell", commands=_SHELL, debian=_SHELL)
_FIREFOX = Program(
    "Firefox",
    ("firefox-esr", "firefox"),
    ("firefox-esr",),
    "firefox",
    "brew install --cask firefox",
)
_MILLISECONDS_TO_START = 120_000

# Playwright's own Chromium goes into the checkout.
os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(CACHE / "playwright"))


def hosted(folder: Path) -> AbstractContextManager[str]:
    """The address of a folder on a plain file server, which sets no special headers."""
    return serving(partial(PlainFiles, directory=str(folder)))


@contextmanager
def serving(handler: Callable[..., PlainFiles]) -> Iterator[str]:
    with LocalServer(0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()


@contextmanager
def hosted_site() -> Iterator[str]:
    """The address of a fresh build, under a sub-path as on GitHub Pages."""
    install_for_page()
    with TemporaryDirectory() as folder, hosted(Path(folder)) as address:
        build(Path(folder, SUB_PATH))
        yield f"{address}{SUB_PATH}/"


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_program(playwright))


def launch_firefox(playwright: Playwright) -> Browser:
    """The system's own Firefox, which Playwright 1.60 drives and 1.66 does not."""
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=require(_FIREFOX),
        firefox_user_prefs={"javascript.options.wasm_optimizingjit": False},
    )


def launch_shell(playwright: Playwright) -> Browser:
    """Chromium for short visits, which spend half their time on a window and on optimising."""
    is_own = isinstance(chromium_program(playwright), Path)
    return playwright.chromium.launch(
        executable_path=None if is_own else require(_HEADLESS_SHELL),
        args=["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"],
    )


def chromium_program(playwright: Playwright) -> Path | str:
    """Playwright's own Chromium or the system's, whichever is there or can be installed first."""
    own = Path(playwright.chromium.executable_path)
    if not own.exists() and not _CHROMIUM.find():
        install = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(install, check=False)
    return own if _starts(own) else require(_CHROMIUM)


def _starts(program: Path) -> bool:
    """On Linux the download may lack system libraries."""
    if not program.exists() or sys.platform != "linux":
        return program.exists()
    return subprocess.run([program, "--version"], capture_output=True, check=False).returncode == 0


class Visit:
    """One tab with its own empty storage. `options` are those of a Playwright context."""

    def __init__(self, browser: Browser, site: str, **options: Any) -> None:
        self.site = site
        defaults: dict[str, Any] = {"locale": "en-GB", "service_workers": "block"}
        self.page = browser.new_context(**DESKTOP | defaults | options).new_page()
        self.errors: list[str] = []
        self.requests: list[str] = []
        self.page.on("console", self._note)
        self.page.on("pageerror", self._note_error)
        self.page.context.on("request", lambda request: self.requests.append(request.url))

    def _note(self, line: ConsoleMessage) -> None:
        if line.type == "error":
            self.errors.append(line.text)

    def _note_error(self, error: Exception) -> None:
        # Playwright's own script that blocks service workers fails in the sandbox's frame.
        if "Service worker is disabled because the context is sandboxed" not in str(error):
            self.errors.append(str(error))

    def open(self, address: str = "") -> "Visit":
        self.page.goto(self.site + (address and f"#{address}"))
        return self.wait_for_python()

    def reload(self) -> "Visit":
        self.page.reload()
        return self.wait_for_python()

    def wait_for_python(self) -> "Visit":
        outcome = "html:is([data-python=running], [data-python=failed])"
        root = self.page.locator(outcome)
        root.wait_for(timeout=_MILLISECONDS_TO_START)
        if root.get_attribute("data-python") == "failed":
            raise RuntimeError("\n".join(["Python did not start.", *self.errors]))
        return self.next_frame()

    def next_frame(self) -> "Visit":
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return self

    def close(self) -> None:
        self.page.context.close()

    @property
    def foreign_requests(self) -> list[str]:
        return [url for url in self.requests if not url.startswith((self.site, "blob:", "data:"))]

    def python(self, expression: str) -> Any:
        """The JSON value of an expression in the page's own Python, where `screen` is the page."""
        source = f"import json, js\njs.answer(json.dumps({expression}))"
        answer = self.page.evaluate(
            """(source) => new Promise((resolve, reject) => {
                window.answer = resolve;
                const script = Object.assign(document.createElement("script"), {type: "py"});
                script.textContent = source;
                document.head.append(script);
                setTimeout(() => reject(new Error("Python gave no answer")), 20000);
            })""",
            source,
        )
        return json.loads(answer)

    def canvas(self, canvas_id: str) -> Locator:
        return self.page.locator(f"canvas#{canvas_id}")

    def at(self, canvas_id: str, x: float, y: float) -> Point:
        """Where a point of a drawing is in the window, for `page.mouse` and `page.touchscreen`."""
        left, top = self.canvas(canvas_id).evaluate(
            """(canvas, y) => {
                const down = canvas.getBoundingClientRect().top + y;
                if (down < 0 || down >= innerHeight) scrollBy(0, down - innerHeight / 2);
                const box = canvas.getBoundingClientRect();
                return [box.left, box.top];
            }""",
            y,
        )
        return left + x, top + y

    def spot(self, canvas_id: str, target: object) -> Point:
        """Where the middle of the spot with this target is in the window."""
        self.canvas(canvas_id).wait_for()
        middles = self.next_frame().python(
            "{repr(s.target): (s.x + s.width / 2, s.y + s.height / 2)"
            f" for s in screen.canvases.by_id[{canvas_id!r}].drawing.spots}}"
        )
        return self.at(canvas_id, *middles[repr(target)])

    def click(self, canvas_id: str, target: object) -> None:
        self.page.mouse.click(*self.spot(canvas_id, target))

    def drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def double_tap(self, element: Locator, *, touch: bool = False, seconds: float = 0.2) -> None:
        """In Chromium. The taps carry their own times, so a busy machine cannot part them."""
        element.scroll_into_view_if_needed()
        box, devtools = element.bounding_box(), self.page.context.new_cdp_session(self.page)
        assert box
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        mouse = place | {"button": "left", "clickCount": 1}
        events: list[dict[str, Any]] = (
            [
                {"type": "touchStart", "touchPoints": [place]},
                {"type": "touchEnd", "touchPoints": []},
            ]
            if touch
            else [mouse | {"type": "mousePressed"}, mouse | {"type": "mouseReleased"}]
        )
        method, now = f"Input.dispatch{'Touch' if touch else 'Mouse'}Event", time.time()
        for when in (now - seconds, now):
            for event in events:
                devtools.send(method, event | {"timestamp": when})
            self.next_frame()

    def accessibility_faults(self) -> list[str]:
        """What axe-core finds on the page as it is now."""
        self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
        report = self.page.evaluate("axe.run({preload: false})")
        return [
            f"{rule['id']}: {node['html'][:120]} {node['failureSummary']}"
            for rule in report["violations"]
            for node in rule["nodes"]
        ]


if __name__ == "__main__":
    try:
        with sync_playwright() as started, launch_shell(started) as launched:
            print(f"Testing with Chromium {launched.version} and {require(_FIREFOX)}")
        if webkit.AVAILABLE:
            print(f"Testing WebKit with {' and '.join(webkit.programs())}")
    except SetupError as error:
        sys.exit(str(error))
