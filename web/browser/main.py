"""Starts the page and runs its loop: input, new state, one redraw per frame."""

from contextlib import suppress
from typing import Any

from js import document, navigator, window
from pyodide.ffi import JsException, create_proxy

from pycore.language import use_language
from web.browser import early_clicks
from web.browser.archives import load_archive
from web.browser.canvases import Canvases
from web.browser.dom import Dom, field_held_in_place, listen
from web.browser.events import Events
from web.browser.gestures import Gestures
from web.browser.host import BrowserHost
from web.views.app import App, tool_at
from web.views.host import Cancel

_PAUSE_BEFORE_SAVING = 0.25
_PAUSE_BEFORE_GOING_OFFLINE = 2


class Screen:
    def __init__(self) -> None:
        use_language(document.documentElement.lang)
        self._frame_requested = True  # `open` draws the first one
        self._view_is_stale = True
        self._on_frame = create_proxy(self._draw)
        self._cancel_save: Cancel = lambda: None
        self._title = ""
        self._moving = False
        self.host = BrowserHost(self._redraw, lambda: self._moving)
        self.dom = Dom()
        self.canvases = Canvases(self.host, self.dom)

    async def open(self) -> None:
        self.app = App(self.host, await _loaded_address())
        self._draw()
        Events(self.host, self.dom)
        gestures = Gestures(self.host, self.dom, self.canvases.by_id)
        # A copy, because a repeated click is an early one too.
        for clicked, across, down in list(window.earlyClicks):
            early_clicks.repeat(clicked, across, down, gestures)
            self._draw()
        # Going back to an address with another `?lang` is no "hashchange".
        listen(window, "popstate", lambda _: self.host.attempt(self._follow_address))
        listen(window, "pagehide", lambda _: self.app.save())
        listen(document, "visibilitychange", lambda _: self.host.attempt(self._follow_visibility))
        self.host.later(_PAUSE_BEFORE_GOING_OFFLINE, _keep_for_offline_use)

    async def _follow_address(self) -> None:
        self.app.go(await _loaded_address())
        if window.location.search:
            self.host.announce_language()

    def _follow_visibility(self) -> None:
        if document.hidden:
            self.app.page.tab_hidden()
        self.app.save()

    def _redraw(self) -> None:
        self._view_is_stale = True
        self._request_frame()

    def _request_frame(self) -> None:
        if not self._frame_requested:
            self._frame_requested = True
            window.requestAnimationFrame(self._on_frame)

    def _draw(self, _time: Any = None) -> None:
        self._moving = False
        try:
            self._moving = self.app.page.advance()
        except Exception as error:
            self.host.report(error)
        self._frame_requested = False
        if self._moving:
            self._request_frame()
        # Motion alone needs no new HTML, and does not put off the saving.
        if self._view_is_stale:
            self._show_view()
        else:
            self.canvases.paint()

    def _show_view(self) -> None:
        self._view_is_stale = False
        with field_held_in_place():
            self.dom.show(self.app.view())
            self.canvases.paint()
        self.host.apply_focus()
        if (title := self.app.title) != self._title:
            document.title = self._title = title
        self._cancel_save()
        self._cancel_save = self.host.later(_PAUSE_BEFORE_SAVING, self.app.save)


async def _loaded_address() -> str:
    """The address, once its tool is there. It may change again while that loads."""
    loaded = None
    while (address := str(window.location.hash).removeprefix("#")) != loaded:
        await load_archive(tool_at(address), document.baseURI)
        loaded = address
    return address


async def _keep_for_offline_use() -> None:
    # Private windows, and pages without HTTPS, have no service workers.
    with suppress(JsException, AttributeError):
        await navigator.serviceWorker.register("service-worker.js")
