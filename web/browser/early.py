"""Repeats on the live page the clicks that went to its still picture."""

from typing import Any

from js import document, window

from web.browser.gestures import Gestures


def early_clicks() -> list[tuple[str, float, float]]:
    """Read before the page is drawn: what was clicked, and where in it as fractions."""
    return [(_name(element), across, down) for element, across, down in window.earlyClicks]


def repeat(name: str, across: float, down: float, gestures: Gestures) -> None:
    for element in document.querySelectorAll("[data-click], canvas[data-draw]"):
        if _name(element) == name:
            if element.tagName == "CANVAS":
                gestures.click(element.id, across, down)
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
