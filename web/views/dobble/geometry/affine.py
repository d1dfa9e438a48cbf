"""The first two stops: an affine plane, and the points at infinity that make it projective."""

from dataclasses import replace

from pycore.dobble.axioms import joining, parallels
from pycore.dobble.plane import Plane, projective_plane
from pycore.drawing import Drawing, Figure, Shape, Size, Text, circle
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from web.views.dobble.geometry.diagram import Diagram, finite_part, grid_diagram
from web.views.dobble.geometry.picks import Pick, PlanePicks
from web.views.dobble.geometry.stop import Stop, order_choice
from web.views.widgets import choice, spoken, switch, symbol

_DIRECTION_COLOURS = ("--blue", "--teal", "--accent", "--plum")
_DOT = 20


class _SmallPlane(Stop):
    """A plane with a letter on each point and a colour for each direction."""

    order = 2
    picks: PlanePicks

    @property
    def plane(self) -> Plane:
        return finite_part(self.order)

    def tap(self, target: Pick) -> None:
        self.picks.add(target)

    def point_name(self, point: int) -> str:
        if point <= self.order:
            return f"∞{point + 1}"
        x, y = divmod(point - self.order - 1, self.order)
        return "ABCDEFGHI"[(self.order - 1 - y) * self.order + x]

    def line_name(self, number: int) -> str:
        finite = finite_part(self.order)[number]
        return "".join(sorted(map(self.point_name, finite))) or "∞"

    def family(self, direction: int) -> range:
        return range(1 + direction * self.order, 1 + (direction + 1) * self.order)

    def faint_lines(self, diagram: Diagram) -> list[Shape]:
        return [
            replace(diagram.stroke(self.family(direction), colour, 3), opacity=0.4)
            for direction, colour in enumerate(_DIRECTION_COLOURS[: self.order + 1])
        ]

    def bold_line(self, diagram: Diagram, number: int, dashed: bool = False) -> Figure:
        colour = _DIRECTION_COLOURS[(number - 1) // self.order] if number else "--ink"
        return diagram.stroke([number], colour, 7, dashed)

    def dots(self, diagram: Diagram, lit: list[int]) -> list[Shape]:
        shapes: list[Shape] = [diagram.halo(point, _DOT + 8) for point in lit]
        for point, place in diagram.points.items():
            fill, ink = ("--ink", "--surface") if point in lit else ("--surface", "--ink")
            shapes += [
                Figure(circle(*place, _DOT), fill=fill, stroke="--edge", width=1.5, lift=5),
                Text(*place, self.point_name(point), size=17, fill=ink, weight=800),
            ]
        return shapes


class Parallels(_SmallPlane):
    title = marked("A tiny plane")
    task = marked("Tap three points, and see the three rules of a plane hold.")
    story = marked(
        "This affine plane has only a few points, and a line is just a set of them. It may bend, "
        "and lines meet only in points. Its order is the number of points on a line."
    )

    def choose_order(self, order: int) -> None:
        super().choose_order(order)
        self.picks = PlanePicks(3, "point", order + 1, 2 * order + 2, order + 2)
        self.direction: int | None = None

    def tap(self, target: Pick) -> None:
        self.direction = None
        super().tap(target)

    def show_family(self, direction: int | None) -> None:
        self.direction, self.picks.numbers = direction, []

    def controls(self) -> Node:
        arrows = dict(enumerate("↕↔⤢⤡"[: self.order + 1]))
        families: dict[int | None, str] = {
            direction: f"{arrow} {self.line_name(self.family(direction)[0])}"
            for direction, arrow in arrows.items()
        }
        shown = None if self.picks.numbers else self.direction
        return [
            order_choice((2, 3), self.order, self.choose_order),
            h("p.hint", tr("Show a family of parallels:")),
            choice(tr("Families of parallels"), families, shown, self.show_family),
        ]

    def _lines(self) -> list[int]:
        """The line through the first two points, then its parallel through the third."""
        first_two, third = self.picks.numbers[:2], self.picks.numbers[2:]
        lines = joining(self.plane, *first_two) if len(first_two) == 2 else ()
        return [*lines, *(n for point in third for n in parallels(self.plane, lines[0], point))]

    def draw(self, room: Size) -> Drawing:
        diagram = grid_diagram(self.order, room, horizon=False, infinity=False)
        bold = [self.bold_line(diagram, n, bool(place)) for place, n in enumerate(self._lines())]
        if self.direction is not None and not self.picks.numbers:
            bold = [self.bold_line(diagram, number) for number in self.family(self.direction)]
        shapes = [*self.faint_lines(diagram), *bold, *self.dots(diagram, self.picks.numbers)]
        return Drawing(diagram.size, shapes, diagram.point_spots(2 * _DOT))

    def finding(self) -> Node:
        if self.direction is not None and not self.picks.numbers:
            lines = ", ".join(map(self.line_name, self.family(self.direction)))
            return tr(
                "The lines {lines} never meet, and together hold each point once.", lines=lines
            )
        names = dict(zip("abc", map(self.point_name, self.picks.numbers), strict=False))
        names |= zip(("line", "parallel"), map(self.line_name, self._lines()), strict=False)
        joined = "line" in names and tr("{a} and {b} are on {line} only.", **names)
        apart = "parallel" in names and tr("{c} is not on {line}.", **names)
        parallel = apart and tr("Through {c}, only {parallel} misses {line}.", **names)
        in_line = "c" in names and not apart
        return h(
            "ul.axioms",
            _axiom(tr("Two points are on exactly one line."), joined),
            _axiom(tr("Some three points are not in line."), apart),
            _axiom(tr("A line has exactly one parallel through a point beside it."), parallel),
        ), in_line and h("p.hint", tr("{c} is on {line} too. Try a point beside it.", **names))

    def stand_in(self) -> Node:
        points = sorted({point for line in self.plane for point in line}, key=self.point_name)
        labels = [tr("First point"), tr("Second point"), tr("Third point")]
        return spoken(self.picks.menus("point", labels, {p: self.point_name(p) for p in points}))


def _axiom(rule: str, evidence: str | bool) -> Element:
    mark = symbol("circle-check") if evidence else symbol("circle-dashed")
    return h("li", mark, h("span", rule, " ", h("strong", evidence)), class_=evidence and "holds")


class Infinity(_SmallPlane):
    title = marked("Points at infinity")
    task = marked("Tap two lines to see where they meet, then add the points at infinity.")
    story = marked(
        "Parallels would be cards with no match. So give each family one new point to meet in, as "
        "rails do on the horizon, and join the new points by one more line. Now any two lines "
        "meet exactly once: a projective plane."
    )
    infinity = False

    def choose_order(self, order: int) -> None:
        super().choose_order(order)
        self.picks = PlanePicks(2, "line", order + 1, order + 2)

    def set_infinity(self, on: bool) -> None:
        self.infinity = on
        self.picks.numbers = [number for number in self.picks.numbers if self.plane[number]]

    @property
    def plane(self) -> Plane:
        return projective_plane(self.order) if self.infinity else finite_part(self.order)

    def controls(self) -> Node:
        return [
            order_choice((2, 3), self.order, self.choose_order),
            switch(tr("Add the points at infinity"), self.infinity, self.set_infinity),
        ]

    def _meeting(self) -> list[int]:
        lines = [self.plane[number] for number in self.picks.numbers]
        return [point for point in lines[0] if point in lines[1]] if len(lines) == 2 else []

    def draw(self, room: Size) -> Drawing:
        diagram = grid_diagram(self.order, room, horizon=True, infinity=self.infinity)
        horizon = [diagram.stroke([0], "--edge", 3, dashed=True)] if self.infinity else []
        bold = [self.bold_line(diagram, n, bool(i)) for i, n in enumerate(self.picks.numbers)]
        shapes = [*self.faint_lines(diagram), *horizon, *bold, *self.dots(diagram, self._meeting())]
        return Drawing(diagram.size, shapes, diagram.line_spots())

    def finding(self) -> Node:
        names = dict(zip("ab", map(self.line_name, self.picks.numbers), strict=False))
        if len(names) < 2:
            return tr("Tap one more line.")
        if meeting := self._meeting():
            point = self.point_name(meeting[0])
            return tr(
                "The lines {a} and {b} meet in {point}, and only there.", point=point, **names
            )
        return tr("The lines {a} and {b} are parallel: they share no point.", **names)

    def stand_in(self) -> Node:
        names = {number: self.line_name(number) for number, line in enumerate(self.plane) if line}
        return spoken(self.picks.menus("line", [tr("First line"), tr("Second line")], names))
