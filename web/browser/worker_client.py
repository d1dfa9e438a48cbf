"""The page's side of the worker, which starts when the first job needs it."""

import asyncio
import pickle
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from js import URL, document
from pyodide.ffi import create_proxy, to_js
from pyscript import PyWorker, config

from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import language, tr
from web.browser.archives import loaded_archives
from web.browser.dom import listen
from web.browser.transfer import unpacked_array
from web.views.host import Cancel, Listener

_SECONDS_TO_START = 90


class WorkerClient:
    def __init__(self) -> None:
        self._ids = count()
        self._listeners: dict[int, Listener] = {}
        self._port: asyncio.Future[Any] | None = None
        self._arrays: list[Any] = []  # of the answer that is coming in

    def run(self, job: Callable[[], Job[Any]], listener: Listener) -> Cancel:
        job_id = next(self._ids)
        self._send(job_id, pickle.dumps(job), loaded_archives(), language())
        self._listeners[job_id] = listener
        return partial(self._cancel, job_id)

    def _cancel(self, job_id: int) -> None:
        if self._listeners.pop(job_id, None):
            self._send(job_id)

    def _send(self, *message: object) -> None:
        """Messages wait, in their order, until the worker is there."""
        if self._port is None:
            self._port = asyncio.ensure_future(self._connect())
        self._port.add_done_callback(
            lambda port: port.result() and port.result().postMessage(to_js(message))
        )

    def _receive(self, event: Any) -> None:
        job_id, typecode, data = event.data
        if typecode:
            if job_id in self._listeners:
                self._arrays.append(unpacked_array(typecode, data))
            return
        arrays, self._arrays = self._arrays, []
        if listener := self._listeners.get(job_id):
            kind, value = pickle.loads(data.to_bytes(), buffers=arrays)
            if kind != "progressed":
                del self._listeners[job_id]
            getattr(listener, kind)(value)

    async def _connect(self) -> Any:
        try:
            port = await asyncio.wait_for(_start_worker(self._crashed), _SECONDS_TO_START)
        except Exception:
            self._lose(
                tr("The background worker did not start. Check the connection and try again.")
            )
            return None
        port.onmessage = create_proxy(self._receive)
        return port

    def _crashed(self) -> None:
        self._lose(tr("The background worker has stopped, perhaps for lack of memory."))

    def _lose(self, why: str) -> None:
        """All jobs fail, and the next one starts a new worker."""
        waiting, self._listeners, self._port, self._arrays = self._listeners, {}, None, []
        for listener in waiting.values():
            listener.failed(InputError(why))


async def _start_worker(on_crash: Callable[[], None]) -> Any:
    def absolute(path: str) -> str:
        return str(URL.new(path, document.baseURI).href)

    worker = PyWorker(
        absolute("web/worker.py"),
        type="pyodide",
        # A worker ignores the setting `interpreter`, and without `version` it goes to a CDN.
        version=absolute(config["interpreter"]),
        config={
            "files": {absolute(source): to for source, to in config["files"].items()},
            "sync_main_only": True,
        },
    )
    port = asyncio.get_event_loop().create_future()

    def receive(event: Any) -> None:
        if event.ports.length:
            port.set_result(event.ports[0])

    def crashed(event: Any) -> None:
        event.preventDefault()
        worker.terminate()
        on_crash()

    listen(worker, "message", receive)
    listen(worker, "error", crashed)
    await worker.ready
    # `ready` holds even if the script failed; this call does not.
    await worker.sync.connect(document.baseURI)
    return await port
