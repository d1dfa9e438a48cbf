"""Starts the page and runs its loop: input, new state, one redraw per frame."""

from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from web.browser.boards import Boards
from web.browser.dom import Dom, listen
from web.browser.events import Events
from web.browser.host import BrowserHost
from web.views.app import App
from web.views.host import Cancel

_PAUSE_BEFORE_SAVING = 0.4


class Screen:
    def __init__(self) -> None:
        self._frame_requested = False
        self._on_frame = create_proxy(self._draw)
        self._cancel_save: Cancel | None = None
        self.host = BrowserHost(self.request_frame)
        self.app = App(self.host, _address())
        self.dom = Dom()
        self.boards = Boards(self.host, self.dom)
        Events(self.host, self.dom)
        listen(window, "hashchange", lambda _: self.host.attempt(self.app.go, _address()))
        listen(window, "pagehide", lambda _: self.app.save())
        listen(document, "visibilitychange", lambda _: self.app.save())
        self._draw()

    def request_frame(self) -> None:
        if not self._frame_requested:
            self._frame_requested = True
            window.requestAnimationFrame(self._on_frame)

    def _draw(self, _time: Any = None) -> None:
        self._frame_requested = False
        self.dom.show(self.app.view())
        self.boards.paint()
        self.host.apply_focus()
        document.title = self.app.title
        if self._cancel_save:
            self._cancel_save()
        self._cancel_save = self.host.later(_PAUSE_BEFORE_SAVING, self.app.save)


def _address() -> str:
    return str(window.location.hash).removeprefix("#")
