"""The build finds much by pattern. A pattern that finds nothing must stop it, not the page."""

from collections.abc import Iterable
from typing import TypeVar

from web.site.programs import SetupError

T = TypeVar("T")


def some(found: Iterable[T], what: str) -> list[T]:
    if not (items := list(found)):
        raise SetupError(f"The build found no {what}.")
    return items


def replaced(text: str, old: str, new: str, where: str) -> str:
    if old not in text:
        raise SetupError(f"The build found no {old} in {where}.")
    return text.replace(old, new)
