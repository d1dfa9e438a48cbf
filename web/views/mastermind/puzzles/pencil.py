"""The player's pencil marks: which colours are out, in, or crossed out in a place."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from pycore.language import tr
from pycore.markup import Element, h
from pycore.mastermind import Code, Rules
from pycore.mastermind.deduction.facts import Fact
from web.views.mastermind.board.palette import Look
from web.views.mastermind.board.pegs import chips
from web.views.validate import items, whole

_WIDTHS = {7: "mm-many", 8: "mm-many", 9: "mm-many mm-most", 10: "mm-many mm-most"}


@dataclass(frozen=True)
class PencilMarks:
    """`crossed` holds places with a colour."""

    rules: Rules
    crossed: frozenset[tuple[int, int]] = frozenset()
    absent: frozenset[int] = frozenset()
    present: frozenset[int] = frozenset()

    def left_in(self, place: int) -> list[int]:
        colours = (colour for colour in range(self.rules.colours) if colour not in self.absent)
        return [colour for colour in colours if (place, colour) not in self.crossed]

    def toggled(self, place: int, colour: int) -> "PencilMarks":
        column = {(each, colour) for each in range(self.rules.pegs) if colour in self.absent}
        crossed = (self.crossed | column) ^ {(place, colour)}
        return PencilMarks(self.rules, crossed, self.absent - {colour}, self.present)

    def cycled(self, colour: int) -> "PencilMarks":
        """From open to out, to in, to open."""
        one = {colour}
        if colour in self.present:
            return PencilMarks(self.rules, self.crossed, self.absent, self.present - one)
        return PencilMarks(
            self.rules, self.crossed, self.absent ^ one, self.present | self.absent & one
        )

    def with_facts(self, facts: Iterable[Fact]) -> "PencilMarks":
        crossed, absent, present = set(self.crossed), set(self.absent), set(self.present)
        for kind, colour, place, _ in facts:
            if place is not None:
                others = set(range(self.rules.colours)) - {colour}
                crossed |= {(place, each) for each in (others if kind == "at" else {colour})}
            if kind != "not-at" and kind != "at-most":
                (absent if kind == "absent" else present).add(colour)
        return PencilMarks(self.rules, frozenset(crossed), frozenset(absent), frozenset(present))

    def facts(self) -> Iterator[Fact]:
        yield from (Fact("not-at", colour, place) for place, colour in self.crossed)
        yield from (Fact("absent", colour) for colour in self.absent)
        yield from (Fact("at-least", colour, pegs=1) for colour in self.present)
        for place in range(self.rules.pegs):
            if len(left := self.left_in(place)) == 1:
                yield Fact("at", left[0], place)

    def mistaken_colour(self, solution: Code) -> int | None:
        lost = (peg for place, peg in enumerate(solution) if peg not in self.left_in(place))
        return min((*lost, *self.present - set(solution)), default=None)

    def snapshot(self) -> list[Any]:
        return [sorted(self.crossed), sorted(self.absent), sorted(self.present)]

    @classmethod
    def restored(cls, rules: Rules, state: Any) -> "PencilMarks":
        crossed, absent, present = (
            items(each, rules.pegs * rules.colours) for each in items(state, 3)
        )
        colour = partial(whole, allowed=range(rules.colours))
        pairs = (items(pair, 2) for pair in crossed)
        return cls(
            rules,
            frozenset((whole(place, range(rules.pegs)), colour(peg)) for place, peg in pairs),
            frozenset(map(colour, absent)),
            frozenset(map(colour, present)) - frozenset(absent),
        )


def pencil_grid(
    marks: PencilMarks, look: Look, change: Callable[[Callable[[PencilMarks], PencilMarks]], None]
) -> Element:
    """A column for each colour, and a line for each place."""
    colours = range(marks.rules.colours)

    def foot(colour: int) -> Element:
        sign, state = "?", tr("not known")
        if colour in marks.absent | marks.present:
            sign, state = ("✕", tr("out")) if colour in marks.absent else ("✓", tr("in the code"))
        toggle = h(
            "button",
            sign,
            type="button",
            class_=colour in marks.present and "mm-sure",
            aria_label=f"{look.name(colour)}: {state}",
            data_steps=True,
            on_click=partial(change, lambda it: it.cycled(colour)),
        )
        return h("td", toggle)

    def cell(place: int, colour: int) -> Element:
        left = marks.left_in(place)
        toggle = h(
            "button",
            chips(look, (colour,)),
            type="button",
            class_=left == [colour] and "mm-sure",
            aria_label=tr("Cross out {colour} in place {n}", colour=look.name(colour), n=place + 1),
            aria_pressed=colour not in left,
            on_click=partial(change, lambda it: it.toggled(place, colour)),
        )
        return h("td", toggle)

    def name(place: int) -> Element:
        return h("th", h("span", tr("Place"), " "), place + 1, scope="row")

    lines = (
        h("tr", name(place), (cell(place, colour) for colour in colours))
        for place in range(marks.rules.pegs)
    )
    return h(
        "table.mm-pencil",
        h("caption", tr("Your notes: tap to cross out")),
        h("tbody", lines),
        h("tfoot", h("tr", h("td"), map(foot, colours))),
        class_=_WIDTHS.get(len(colours)),
    )
