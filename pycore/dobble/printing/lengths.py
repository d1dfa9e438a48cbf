"""Lengths, which are in mm, as people type them and as printers count them."""

import math
import re

from pycore.errors import bad_input

INCH = 25.4
DPI = 300
CARD_SIZES = range(40, 181)

_LENGTH = re.compile(r'(\d{1,4}(?:[.,]\d{0,4})?|[.,]\d{1,4})\s*(mm|cm|in|inch|inches|zoll|"|″|)')


def pixels(length: float) -> int:
    """At `DPI` or a little more."""
    return math.ceil(round(length / INCH * DPI, 3))


def card_size(text: str) -> float:
    """
    >>> card_size("85"), card_size("3,5 in"), card_size("9cm")
    (85.0, 88.9, 90.0)
    """
    size = _millimetres(text)
    if size is not None and CARD_SIZES[0] <= size <= CARD_SIZES[-1]:
        return round(size, 2)
    raise bad_input(
        "A card is {least} to {most} mm across. Write its size like 85 mm or 3.5 in.",
        least=CARD_SIZES[0],
        most=CARD_SIZES[-1],
    )


def card_margin(text: str) -> float:
    if (margin := _millimetres(text)) is None:
        raise bad_input("Write the margin like 5 mm or 0.2 in.")
    return round(margin, 3)


def _millimetres(text: str) -> float | None:
    if not (found := _LENGTH.fullmatch(text.strip().lower())):
        return None
    return float(found[1].replace(",", ".")) * {"": 1, "mm": 1, "cm": 10}.get(found[2], INCH)
