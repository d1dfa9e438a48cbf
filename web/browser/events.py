"""Hands clicks, typing, keys and files to the handlers that the view named."""

from collections.abc import Awaitable, Iterator, Sequence
from typing import Any

from js import document

from pycore.markup import Handler
from web.browser import uploads
from web.browser.dom import Dom, listen
from web.views.host import Host
from web.views.inputs import Key, Upload

_FIELDS = "input:not([type=checkbox], [type=file]), textarea, select"
_PRESSABLE = "a, button, input, summary"
# Outside a canvas these keys move about the page, and must go on doing so.
_NAVIGATION = {"Tab", " ", "Home", "End", "PageUp", "PageDown"}


class Events:
    def __init__(self, host: Host, dom: Dom) -> None:
        self._host = host
        self._dom = dom
        listeners = {
            "click": lambda event: self._call(event, "click"),
            "pointerover": lambda event: self._call(event, "hover"),
            "focusin": lambda event: self._call(event, "hover"),
            "input": lambda event: self._call(event, "input", _value(event.target)),
            "change": self._changed,
            "submit": self._submitted,
            "keydown": self._key_pressed,
            "dragover": self._dragged,
            "dragleave": lambda _: document.body.classList.remove("dropping"),
            "drop": self._dropped,
            "paste": self._pasted,
        }
        for kind, listener in listeners.items():
            listen(document, kind, listener)

    def _call(self, event: Any, kind: str, *arguments: object) -> None:
        if handler := self._dom.handler(event.target.closest(f"[data-{kind}]"), kind):
            self._host.attempt(handler, *arguments)

    def _changed(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            chosen = uploads.chosen(field.files)
            field.value = ""  # so that the same file can be opened again
            if chosen:
                self._call(event, "files", chosen)
        elif field.hasAttribute("data-change"):
            self._call(event, "change", _value(field))
            self._dom.changed.append(field)
            self._host.redraw()

    def _submitted(self, event: Any) -> None:
        event.preventDefault()
        self._call(event, "submit")

    def _key_pressed(self, event: Any) -> None:
        # Autofill sends key events that have no key.
        key = Key(getattr(event, "key", ""), event.shiftKey, event.ctrlKey or event.metaKey)
        if key.name and not event.altKey:
            for element in _key_takers(event.target, key):
                handler = self._dom.handler(element, "key")
                if handler and self._host.attempt(handler, key):
                    event.preventDefault()
                    return

    def _file_taker(self) -> Handler | None:
        return self._dom.handler(document.querySelector("[data-files]"), "files")

    def _dragged(self, event: Any) -> None:
        # Left to itself, the browser would leave the page to show the file.
        if "Files" in event.dataTransfer.types:
            event.preventDefault()
            document.body.classList.toggle("dropping", bool(self._file_taker()))

    def _dropped(self, event: Any) -> None:
        document.body.classList.remove("dropping")
        if "Files" in event.dataTransfer.types:
            event.preventDefault()
            if handler := self._file_taker():
                self._host.attempt(self._deliver, handler, uploads.dropped(event.dataTransfer))

    async def _deliver(self, handler: Handler, files: Awaitable[Sequence[Upload]]) -> None:
        if found := await files:
            self._host.attempt(handler, found)

    def _pasted(self, event: Any) -> None:
        handler = self._file_taker()
        if handler and not event.target.matches(_FIELDS):
            event.preventDefault()
            if pasted := uploads.pasted(event.clipboardData):
                self._host.attempt(handler, pasted)


def _value(field: Any) -> str | bool:
    return bool(field.checked) if field.type == "checkbox" else str(field.value)


def _key_takers(target: Any, key: Key) -> Iterator[Any]:
    """The focused element, then the page's other takers, so that typing works without aiming."""
    yield target
    is_for_target = (
        target.matches(_FIELDS)
        or (key.name == "Enter" and target.matches(_PRESSABLE))
        or key.name in _NAVIGATION
        or key.direction
    )
    if not is_for_target:
        yield from (other for other in document.querySelectorAll("[data-key]") if other != target)
