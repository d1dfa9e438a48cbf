"""Makes a double click on a button one action, where the second would do something else.

That is so if something else has taken the button's place, if it is a main button, which confirms
whatever is there, or if it switches something on and off. Other buttons, such as a zoom, count
every click. So does one marked `data-steps`, such as “Next”, even if its label changes.
"""

from typing import Any

from js import document

from web.browser.dom import listen
from web.views.inputs import Press

_ACTS_ONCE = ":is(.is-primary, [aria-pressed]):not([data-steps])"


def guard_against_second_taps() -> None:
    last, last_name, ignoring = Press(), "", False

    def is_unwanted(event: Any) -> bool:
        return _press(event).repeats(last) and (
            _button_name(event) != last_name or bool(event.target.closest(_ACTS_ONCE))
        )

    def pressed(event: Any) -> None:
        nonlocal ignoring
        ignoring = _stop_if(is_unwanted(event), event)

    def clicked(event: Any) -> None:
        nonlocal last, last_name
        # The button may also have changed while the finger was down.
        if event.detail and not _stop_if(ignoring or is_unwanted(event), event):
            last_name = _button_name(event)
            last = _press(event) if last_name else Press()

    def typed(_event: Any) -> None:
        nonlocal last
        last = Press()

    listen(document, "pointerdown", pressed, capture=True)
    listen(document, "click", clicked, capture=True)
    for kind in ("keydown", "input"):
        listen(document, kind, typed, capture=True)


def _press(event: Any) -> Press:
    return Press(event.timeStamp / 1000, (event.clientX, event.clientY))


def _button_name(event: Any) -> str:
    if not (button := event.target.closest("button")):
        return ""
    label = button.getAttribute("data-steps") or button.getAttribute("aria-label")
    return str(label or button.title or button.textContent)


def _stop_if(unwanted: bool, event: Any) -> bool:
    if unwanted:
        event.preventDefault()
        event.stopImmediatePropagation()
    return unwanted
