"""Tells pasted text from files, and a new text from an edited one."""

from collections.abc import Sequence
from itertools import takewhile

from pycore.language import tr

_MAX_TYPO = 10  # characters


def is_pasted(name: str) -> bool:
    """Whether a file of this name is text that was pasted beside the page's fields."""
    return name == tr("pasted text")


def replaces(old: str, new: str) -> bool:
    """Whether one edit has taken most of a text away."""
    return len(old) - sum(alike_at_ends(old, new)) > max(_MAX_TYPO, len(old) / 2)


def alike_at_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many characters or lines an edit has left alone at the start, and at the end."""
    head = _alike(old, new)
    return head, _alike(old[head:][::-1], new[head:][::-1])


def _alike(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))
