"""The host that the views have in a browser."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from js import URL, Blob, console, document, navigator, window
from pyodide.ffi import JsException, to_js

from pycore.jobs import Job
from pycore.language import language, tr
from pycore.markup import Handler
from web.browser.archives import not_loaded
from web.browser.dom import js_object
from web.browser.file_storage import IndexedFiles
from web.browser.imaging import BrowserImaging
from web.browser.slices import awaited, run_in_slices
from web.browser.storage import Storage
from web.browser.worker_client import WorkerClient
from web.views.host import Cancel, Host, Listener, SandboxListener

T = TypeVar("T")

_SECONDS_TO_FETCH_A_DOWNLOAD = 60


class BrowserHost(Host):
    def __init__(self, request_frame: Callable[[], None], moving: Callable[[], bool]) -> None:
        self.reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)").matches
        self.tab_storage = Storage("sessionStorage")
        self.shared_storage = Storage("localStorage")
        self.imaging = BrowserImaging()
        self.file_storage = IndexedFiles()
        self._request_frame, self._moving = request_frame, moving
        self._worker = WorkerClient()
        self._to_focus: str | None = None
        self._to_show: str | None = None
        self._asked_for_storage = False

    def redraw(self) -> None:
        self._request_frame()

    def now(self) -> float:
        return time.time()

    def later(self, seconds: float, action: Handler) -> Cancel:
        return asyncio.get_event_loop().call_later(seconds, self.attempt, action).cancel

    def run(self, job: Callable[[], Job[Any]], listener: Listener, *, here: bool) -> Cancel:
        guarded = Listener(
            partial(self.attempt, listener.progressed),
            partial(self.attempt, listener.finished),
            partial(self.attempt, listener.failed),
        )
        if here:
            return asyncio.ensure_future(run_in_slices(job, guarded, self._moving)).cancel
        return self._worker.run(job, guarded)

    def run_sandboxed(self, listener: SandboxListener) -> Cancel:
        from web.browser.sandbox.outside import run_sandboxed  # A first view need not wait for it.

        return asyncio.ensure_future(run_sandboxed(listener, self.attempt)).cancel

    def load_editor(self) -> None:
        window.loadEditor().catch(lambda _: self.report(not_loaded()))

    def spawn(self, work: Awaitable[object]) -> None:
        asyncio.ensure_future(work)  # noqa: RUF006 (the browser holds whatever it waits for)

    def awaited(self, work: Awaitable[T]) -> Job[T]:
        return awaited(work)

    def replace_address(self, address: str) -> None:
        window.history.replaceState(None, "", f"#{address}")

    def push_address(self, address: str) -> None:
        window.history.pushState(None, "", f"#{address}")

    def announce_language(self) -> None:
        code = document.documentElement.lang = language()
        # start.js reads both. The address serves where storage is blocked.
        window.history.replaceState(None, "", f"?lang={code}{window.location.hash}")
        with suppress(OSError):
            self.shared_storage["spielraum-language"] = code

    def ask_for_lasting_storage(self) -> None:
        if not self._asked_for_storage:
            self._asked_for_storage = True
            with suppress(JsException, AttributeError):  # absent on a page without HTTPS
                navigator.storage.persist().catch(lambda _: None)

    def focus(self, element_id: str) -> None:
        self._to_focus = element_id

    def bring_into_view(self, element_id: str) -> None:
        self._to_show = element_id

    def apply_focus(self) -> None:
        if self._to_show and (element := document.getElementById(self._to_show)):
            element.scrollIntoView(js_object(block="nearest"))
        if self._to_focus and (element := document.getElementById(self._to_focus)):
            element.focus()
        self._to_focus = self._to_show = None

    def download(self, name: str, data: bytes, media_type: str) -> None:
        link = document.createElement("a")
        link.href = URL.createObjectURL(Blob.new(to_js([data]), js_object(type=media_type)))
        link.download = name
        link.click()
        self.later(_SECONDS_TO_FETCH_A_DOWNLOAD, partial(URL.revokeObjectURL, link.href))

    async def copy_link(self, address: str) -> None:
        link = URL.new(f"./#{address}", window.location.href).href
        await self.copy_text(link, tr("The link is copied."))

    async def copy_text(self, text: str, done: str) -> None:
        try:
            await navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # refused, or absent on a page without HTTPS
            window.prompt(tr("Copy this:"), text)
        else:
            self.notify(done)

    def log(self, error: Exception) -> None:
        console.error("".join(traceback.format_exception(error)))
