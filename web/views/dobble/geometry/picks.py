"""The points or lines that the reader has picked."""

from collections.abc import Mapping
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from pycore.markup import Element
from web.views.widgets import menu

Kind: TypeAlias = Literal["point", "line"]


class Pick(NamedTuple):
    kind: Kind
    number: int


class PlanePicks:
    """Up to `most` of one kind. One more, or one of the other kind, starts afresh."""

    def __init__(self, most: int, kind: Kind, *numbers: int) -> None:
        self._most, self.kind, self.numbers = most, kind, list(numbers)

    def of(self, kind: Kind) -> list[int]:
        return self.numbers if kind == self.kind else []

    def add(self, pick: Pick) -> None:
        if pick.kind != self.kind or len(self.numbers) == self._most:
            self.kind, self.numbers = pick.kind, [pick.number]
        elif pick.number in self.numbers:
            self.numbers.remove(pick.number)
        else:
            self.numbers.append(pick.number)

    def menus(self, kind: Kind, labels: list[str], names: Mapping[int, str]) -> list[Element]:
        """A menu for each pick, for keyboards and screen readers."""
        picked = self.of(kind)
        return [
            menu(
                label,
                {None: "–", **{n: name for n, name in names.items() if n not in picked[:slot]}},
                picked[slot] if slot < len(picked) else None,
                partial(self._set, kind, slot),
            )
            for slot, label in enumerate(labels[: len(picked) + 1])
        ]

    def _set(self, kind: Kind, slot: int, number: int | None) -> None:
        self.numbers = [*self.of(kind)[:slot], *([] if number is None else [number])]
        self.kind = kind
