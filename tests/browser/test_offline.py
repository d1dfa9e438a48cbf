"""The service worker, on this machine and on a host that has a name."""

import threading
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pycore.cli.server import PlainFiles
from web.site.driver import SUB_PATH, Visit, serving

# Chromium takes every name under .localhost for this machine. The service worker does not.
NAMED, LOOPBACK = "spielraum.localhost", "127.0.0.1"
INSTALL = """async () => {
    await navigator.serviceWorker.register("service-worker.js");
    await new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
}"""
KEPT = """async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({url}) => url).sort() : [];
}"""
LOSE_ALL = "async () => caches.delete((await caches.keys())[0])"
LOSE_SOME = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys())
        if (/wasm$|dobble/.test(request.url)) await cache.delete(request);
}"""


class Host:
    """What the server does with a request. A stalled one waits until the test is over."""

    status = 200
    stalled = False

    def __init__(self):
        self.asked, self.over = [], threading.Event()


class Files(PlainFiles):
    def __init__(self, *arguments, host, directory):
        self.host = host
        super().__init__(*arguments, directory=directory)

    def send_head(self):
        self.host.asked.append(self.path)
        if self.host.stalled:
            self.host.over.wait()
        if self.host.status != 200:
            return self.send_error(self.host.status, "The host has trouble")
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the worker's copy can answer
        super().end_headers()


@pytest.fixture
def host():
    host = Host()
    yield host
    host.over.set()


@pytest.fixture
def tab(browser, built, host, name):
    """A tab that has the offline copy. A text file needs no Python to start."""
    with serving(partial(Files, host=host, directory=built)) as address:
        site = f"http://{name}:{urlsplit(address).port}/{SUB_PATH}/"
        visit = Visit(browser, site, service_workers="allow")
        visit.page.goto(f"{site}credits.txt")
        visit.page.evaluate(INSTALL)
        yield visit
        visit.close()


@pytest.mark.parametrize("name", [NAMED])
def test_a_lost_or_partial_copy_is_rebuilt_at_the_next_visit(tab, host):
    whole = tab.page.evaluate(KEPT)
    for lose in LOSE_ALL, LOSE_SOME:
        tab.page.evaluate(lose)
        lost = set(whole) - set(tab.page.evaluate(KEPT))
        assert lost
        host.asked.clear()
        tab.page.reload()
        for _ in range(300):
            if tab.page.evaluate(KEPT) == whole:
                break
            tab.page.wait_for_timeout(100)
        assert tab.page.evaluate(KEPT) == whole
    assert not [path for path in host.asked if path.endswith("frame.zip")]

    host.status = 503
    expect(tab.open("dobble").page).to_have_title("Dobble: Cards · Spielraum")


@pytest.mark.parametrize(
    ("name", "status", "stalled", "title"),
    [
        (NAMED, 500, False, "Spielraum"),
        (NAMED, 200, True, "Spielraum"),
        (LOOPBACK, 503, False, "Spielraum"),
        (LOOPBACK, 500, False, "Error response"),  # how serve.py explains a failed build
    ],
)
def test_the_copy_stands_in_for_a_host_in_trouble(tab, host, status, stalled, title):
    host.status, host.stalled = status, stalled
    tab.page.goto(tab.site, wait_until="domcontentloaded")
    assert tab.page.title().endswith(title)
