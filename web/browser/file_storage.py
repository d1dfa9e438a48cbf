"""The file storage in a browser: one store in IndexedDB, of records with `data`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import Promise, window
from pyodide.ffi import JsException, create_once_callable

from pycore.jobs import Job
from web.browser.dom import js_object
from web.browser.slices import awaited

_DATABASE = "spielraum"
_STORE = "pictures"


class IndexedFiles:
    def __init__(self) -> None:
        self._database: Any = None

    def keep(self, key: str, data: bytes) -> Job[None]:
        record = js_object(data=data)
        yield from self._ask("readwrite", lambda store: store.put(record, key))

    def fetch(self, key: str) -> Job[bytes | None]:
        record = yield from self._ask("readonly", lambda store: store.get(key))
        return bytes(record.data.to_bytes()) if record else None

    def keys(self) -> Job[list[str]]:
        return list((yield from self._ask("readonly", lambda store: store.getAllKeys())))

    def discard(self, key: str) -> Job[None]:
        yield from self._ask("readwrite", lambda store: store.delete(key))

    def _ask(self, mode: str, question: Callable[[Any], Any]) -> Job[Any]:
        # iOS closes the connections of a tab in the background, so a failure gets a new one.
        if self._database:
            with suppress(OSError):
                return (yield from self._transact(mode, question))
            self._database = None
        return (yield from self._transact(mode, question))

    def _transact(self, mode: str, question: Callable[[Any], Any]) -> Job[Any]:
        try:
            self._database = self._database or (yield from _opened())
            transaction = self._database.transaction(_STORE, mode)
            request = question(transaction.objectStore(_STORE))
            # Full storage shows only when the transaction ends.
            yield from _outcome(transaction, "complete", "abort")
        except (JsException, AttributeError) as error:  # blocked, or not there at all
            raise OSError(str(error)) from error
        return request.result


def _opened() -> Job[Any]:
    request = window.indexedDB.open(_DATABASE, 1)
    request.onupgradeneeded = create_once_callable(
        lambda _: request.result.createObjectStore(_STORE)
    )
    yield from _outcome(request, "success", "error")
    return request.result


def _outcome(target: Any, good: str, bad: str) -> Job[None]:
    def listen(done: Any, _fail: Any) -> None:
        target.addEventListener(good, done)
        target.addEventListener(bad, done)

    if (yield from awaited(Promise.new(listen))).type != good:
        raise OSError(str(target.error))
