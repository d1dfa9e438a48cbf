"""Hands clicks, typing, keys and files to the handlers that the view named."""

from collections.abc import Awaitable, Iterator, Sequence
from typing import Any

from js import document

from pycore.markup import Handler
from web.browser import uploads
from web.browser.dom import Dom, listen
from web.browser.second_taps import guard_against_second_taps
from web.views.host import Host
from web.views.inputs import Key, Upload

_FIELDS = "input:not([type=checkbox], [type=file]), textarea, select, code-editor"
_MILLISECONDS_OF_A_PAUSE = 1000
_PRESSABLE = "a, button, input, summary"
# Outside a canvas these keys move about the page, and must go on doing so.
_NAVIGATION = {"Tab", " ", "Home", "End", "PageUp", "PageDown"}


class Events:
    def __init__(self, host: Host, dom: Dom) -> None:
        self._host = host
        self._dom = dom
        self._typing: tuple[object, float] = None, 0
        guard_against_second_taps()
        listen(document, "pointerdown", lambda _: host.begin_input(), capture=True)
        listeners = {
            "click": self._clicked,
            "pointerover": self._hovered,
            "focusin": self._hovered,
            "input": self._typed,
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

    def _handler(self, event: Any, kind: str) -> Handler | None:
        return self._dom.handler(event.target.closest(f"[data-{kind}]"), kind)

    def _call(self, handler: Handler | None, *arguments: object, begins: bool = True) -> bool:
        if handler and begins:
            self._host.begin_input()
        return handler is not None and self._host.handle(handler, *arguments)

    def _clicked(self, event: Any) -> None:
        # A pointer's click began with its press. One by keyboard or screen reader counts no clicks.
        self._call(self._handler(event, "click"), begins=not event.detail)

    def _hovered(self, event: Any) -> None:
        if handler := self._handler(event, "hover"):
            self._host.attempt(handler)

    def _typed(self, event: Any) -> None:
        """Typing on, or sliding on, is one step for undo."""
        field, (last, when) = event.target, self._typing
        doing = field, getattr(event, "inputType", "")
        goes_on = doing == last and event.timeStamp - when < _MILLISECONDS_OF_A_PAUSE
        self._typing = doing, event.timeStamp
        self._call(self._handler(event, "input"), _value(field), begins=not goes_on)

    def _changed(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            chosen = uploads.chosen(field.files)
            field.value = ""  # so that the same file can be opened again
            if chosen:
                self._call(self._handler(event, "files"), chosen)
        elif field.hasAttribute("data-change"):
            self._call(self._handler(event, "change"), _value(field))
            self._dom.changed.append(field)
            self._host.redraw()

    def _submitted(self, event: Any) -> None:
        event.preventDefault()
        self._call(self._handler(event, "submit"))

    def _key_pressed(self, event: Any) -> None:
        # Autofill sends key events that have no key.
        key = Key(getattr(event, "key", ""), event.shiftKey, event.ctrlKey or event.metaKey)
        if not key.name or event.altKey:
            return
        if key.name == "Enter" and event.repeat and not event.target.matches("textarea"):
            event.preventDefault()  # It would go on to confirm whatever comes next.
        elif key.travel and not _has_own_undo(event.target):
            event.preventDefault()
            self._call(self._dom.handler(self._dom.root, "travel"), key)
        elif any(
            self._call(self._dom.handler(element, "key"), key)
            for element in _key_takers(event.target, key)
        ):
            event.preventDefault()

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
            self._call(handler, found)

    def _pasted(self, event: Any) -> None:
        handler = self._file_taker()
        if handler and not event.target.matches(_FIELDS):
            event.preventDefault()
            if pasted := uploads.pasted(event.clipboardData):
                self._call(handler, pasted)


def _value(field: Any) -> str | bool:
    return bool(field.checked) if field.type == "checkbox" else str(field.value)


def _has_own_undo(field: Any) -> bool:
    """Whether a field holds typing that is not part of the work yet."""
    if not field.matches("input:is([type=text], [type=number])"):
        return False
    return bool(field.form) or field.value != field.defaultValue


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
