"""What the user may decide about how a deck is read."""

from dataclasses import dataclass
from typing import Any

from pycore.arguments import integer
from pycore.dobble.arguments import members_of
from pycore.errors import InputError

LAYOUTS = ("rows", "columns")
BY_LINE = ("keep", "skip", "whole")
ALL_AS_ONE = 0  # A choice of `deck`.


@dataclass(frozen=True)
class DeckChoices:
    """The arguments of `check_deck`. Whatever is left empty, the reader decides."""

    keep: frozenset[int] = frozenset()
    skip: frozenset[int] = frozenset()
    whole: frozenset[int] = frozenset()
    columns: frozenset[int] = frozenset()
    layout: str | None = None
    deck: int | None = None
    exact: bool = False

    @classmethod
    def of(
        cls, *, layout: Any = None, deck: Any = None, exact: Any = False, **lists: Any
    ) -> "DeckChoices":
        if not (layout is None or (isinstance(layout, str) and layout in LAYOUTS)):
            raise InputError(f"layout must be {' or '.join(LAYOUTS)}.")
        if not isinstance(exact, bool):
            raise InputError("exact must be True or False.")
        if unknown := lists.keys() - {*BY_LINE, "columns"}:
            raise InputError(f"There is no choice called {min(unknown)}.")
        numbers = {name: _counted_from_1(values, name) for name, values in lists.items()}
        deck = None if deck is None else integer("deck", deck)
        return cls(layout=layout, deck=deck, exact=exact, **numbers)


def _counted_from_1(values: Any, name: str) -> frozenset[int]:
    numbers = frozenset(integer(f"Each of {name}", value) for value in members_of(values, name))
    if min(numbers, default=1) < 1:
        raise InputError(f"{name} counts from 1.")
    return numbers
