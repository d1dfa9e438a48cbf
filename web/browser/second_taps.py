"""Makes a double click on a button one action, where the second would do something else.

That is so if something else has taken the button's place, if it is a main button, which confirms
whatever is there, or if it switches something on and off. Other buttons, such as a zoom, count
every click. So does one marked `data-steps`, such as “Next”, even if its label changes.
"""

import math
from typing import Any, NamedTuple

from js import document

from pycore.drawing import Point
from web.browser.dom import listen

_MILLISECONDS = 450
_PIXELS = 16
_ACTS_ONCE = ":is(.is-primary, [aria-pressed]):not([data-steps])"


class _Click(NamedTuple):
    name: str | None
    place: Point
    time: float


def guard_against_second_taps() -> None:
    last: _Click | None = None
    ignoring = False

    def is_unwanted(event: Any) -> bool:
        now = _click(event)
        return (
            last is not None
            and now.time - last.time < _MILLISECONDS
            and math.dist(now.place, last.place) < _PIXELS
            and (now.name != last.name or bool(event.target.closest(_ACTS_ONCE)))
        )

    def pressed(event: Any) -> None:
        nonlocal ignoring
        ignoring = _stop_if(is_unwanted(event), event)

    def clicked(event: Any) -> None:
        nonlocal last
        # The button may also have changed while the finger was down.
        if event.detail and not _stop_if(ignoring or is_unwanted(event), event):
            last = click if (click := _click(event)).name else None

    def typed(_event: Any) -> None:
        nonlocal last
        last = None

    listen(document, "pointerdown", pressed, capture=True)
    listen(document, "click", clicked, capture=True)
    for kind in ("keydown", "input"):
        listen(document, kind, typed, capture=True)


def _click(event: Any) -> _Click:
    button = event.target.closest("button")
    name = button and str(
        button.getAttribute("data-steps")
        or button.getAttribute("aria-label")
        or button.title
        or button.textContent
    )
    return _Click(name or None, (event.clientX, event.clientY), event.timeStamp)


def _stop_if(unwanted: bool, event: Any) -> bool:
    if unwanted:
        event.preventDefault()
        event.stopImmediatePropagation()
    return unwanted
