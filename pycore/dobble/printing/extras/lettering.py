"""Lines of text whose width is estimated, so that they can be drawn at once, without a font."""

import re
from functools import lru_cache

# In ems, for the bundled font. Any other character counts as `_WIDEST`.
_WIDTHS = (
    (re.compile("[ .,:!'’Iijlft]"), 0.31),
    (re.compile("[a-ln-vx-zß-åç-ÿ0-9()?-]"), 0.58),
    (re.compile("[A-LN-VX-ZÀ-ÅÇ-Ýа-я]"), 0.78),
)
_WIDEST = 1.15


@lru_cache(512)
def text_width(text: str) -> float:
    return sum(next((ems for kind, ems in _WIDTHS if kind.match(c)), _WIDEST) for c in text)


def wrapped(text: str, ems: float) -> list[str]:
    """
    >>> wrapped("Grandma is eighty", 7)
    ['Grandma is', 'eighty']
    """
    lines: list[str] = []
    used = ems
    for word in text.split():
        used += text_width(f" {word}")
        if used > ems:
            lines.append(word)
            used = text_width(word)
        else:
            lines[-1] += f" {word}"
    return lines
