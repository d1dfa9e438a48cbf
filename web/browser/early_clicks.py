"""Repeats on the live page the clicks that went to its still picture."""

from typing import Any

from js import document

from pycore.drawing import Size
from web.browser.gestures import Gestures


def repeat(clicked: Any, across: float, down: float, gestures: Gestures) -> None:
    """Click what now stands for an element of the still picture, at fractions of its size."""
    for element in document.querySelectorAll("[data-click], canvas[data-draw]"):
        if _name(element) == _name(clicked):
            if element.tagName == "CANVAS":
                room = Size(*map(int, clicked.dataset.room.split()))
                gestures.click(element.id, room, across, down)
            else:
                element.click()
            return


def _name(element: Any) -> str:
    return str(
        element.getAttribute("data-picture-of")
        or element.id
        or element.getAttribute("aria-label")
        or element.textContent
    )
