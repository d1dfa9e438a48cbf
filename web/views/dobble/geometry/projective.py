"""Two stops on which a projective plane is a deck.

The plane is its own dual, so point n and line n can each be card n or symbol n.
"""

from pycore.dobble.deck import match
from pycore.dobble.plane import projective_plane
from pycore.dobble.printing.pack import Pack
from pycore.drawing import Colour, Drawing, Figure, Group, Point, Shape, Size, Spot, Text, circle
from pycore.language import marked, tr
from pycore.markup import Node, h
from web.views.dobble.cards import draw_card, draw_symbol
from web.views.dobble.geometry.diagram import FINGER, PICK_COLOURS, fano_diagram, grid_diagram
from web.views.dobble.geometry.picks import Kind, Pick, PlanePicks
from web.views.dobble.geometry.stop import Stop, close_up, order_choice
from web.views.dobble.pictures import built_in_pack
from web.views.widgets import spoken, switch


class _DeckPlane(Stop):
    picks: PlanePicks
    cards_are: Kind = "point"

    @property
    def pack(self) -> Pack:
        return built_in_pack(self.order)

    def tap(self, target: Pick) -> None:
        self.picks.add(target)

    def set_dual(self, dual: bool) -> None:
        self.cards_are = "line" if dual else "point"

    def controls(self) -> Node:
        return switch(
            tr("Duality: swap cards and symbols"), self.cards_are == "line", self.set_dual
        )

    def name(self, kind: Kind, number: int) -> str:
        if kind == self.cards_are:
            return tr("card {number}", number=number + 1)
        return self.pack.symbols[number].name

    def lit(self, kind: Kind) -> list[int]:
        """The picks, or where two picked lines meet, or the line that joins two picked points."""
        if kind == self.picks.kind or len(self.picks.numbers) < 2:
            return self.picks.of(kind)
        return [match(*(projective_plane(self.order)[number] for number in self.picks.numbers))]

    def finding(self) -> Node:
        kind, numbers = self.picks.kind, self.picks.numbers
        if len(numbers) < 2:
            return tr("Tap one more line.") if kind == "line" else tr("Tap one more point.")
        other: Kind = "point" if kind == "line" else "line"
        a, b = (self.name(kind, number) for number in numbers)
        names = {"a": a, "b": b, "c": self.name(other, *self.lit(other))}
        sentence = (
            tr("The lines “{a}” and “{b}” meet in one point: {c}.", **names)
            if kind == "line"
            else tr("The points “{a}” and “{b}” are on one line: {c}.", **names)
        )
        symbols = self.lit(other if kind == self.cards_are else kind)
        return close_up(h("p", sentence), self.pack, self.lit(self.cards_are), symbols)

    def stand_in(self) -> Node:
        labels: dict[Kind, list[str]] = {
            "line": [tr("First line"), tr("Second line")],
            "point": [tr("First point"), tr("Second point")],
        }
        everything = range(len(self.pack.cards))
        return spoken(
            self.picks.menus(kind, labels[kind], {n: self.name(kind, n) for n in everything})
            for kind in labels
        )

    def token(self, pick: Pick, place: Point, radius: float) -> list[Shape]:
        """A card or a symbol on a counter, with a ring if it is lit."""
        lit = self.lit(pick.kind)
        shapes: list[Shape] = []
        if pick.number in lit:
            ring: Colour = PICK_COLOURS[lit.index(pick.number)] if pick.kind == "line" else "--gold"
            shapes.append(Figure(circle(*place, radius + max(4, radius / 7)), fill=ring))
        return [*shapes, *self.face(pick, place, radius)]

    def face(self, pick: Pick, place: Point, radius: float) -> list[Shape]:
        counter = Figure(circle(*place, radius), fill="--dobble-card", stroke="--edge")
        if pick.kind != self.cards_are:
            return [counter, draw_symbol(self.pack.symbols[pick.number], *place, 1.4 * radius)]
        number = Text(*place, str(pick.number + 1), size=max(11, 0.8 * radius))
        return [Figure(counter.outline, fill="--surface", stroke="--edge"), number]


class Fano(_DeckPlane):
    title = marked("The smallest deck")
    task = marked("Tap two cards. Exactly one symbol joins them: their match.")
    story = marked(
        "This is the Fano plane, the seven points and seven lines that you have just built. Put a "
        "symbol on each line, and on each point a card with the symbols that pass through it. "
        "It works just as well the other way round: that is duality."
    )
    order = 2

    def choose_order(self, order: int) -> None:
        self.picks = PlanePicks(2, "point", 0, 1)

    def face(self, pick: Pick, place: Point, radius: float) -> list[Shape]:
        if pick.kind == self.cards_are:
            return [draw_card(self.pack, pick.number, *place, radius)]
        return super().face(pick, place, radius)

    def draw(self, room: Size) -> Drawing:
        diagram, badges = fano_diagram(room, large_badges=self.cards_are == "line")
        shares = (0.33, 0.16) if self.cards_are == "point" else (0.18, 0.26)
        point_radius, badge_radius = (share * diagram.step for share in shares)
        shapes: list[Shape] = [diagram.stroke(diagram.curves, "--edge", 2)]
        shapes += diagram.picked(self.lit("line"))
        spots = [*diagram.line_spots(), *diagram.point_spots(max(point_radius, FINGER / 2))]
        for number, place in diagram.points.items():
            shapes += self.token(Pick("point", number), place, point_radius)
        for number, place in badges.items():
            shapes += self.token(Pick("line", number), place, badge_radius)
            spots.append(Spot.around(Pick("line", number), *place, max(badge_radius, FINGER / 2)))
        return Drawing(diagram.size, shapes, spots)


class LargerPlanes(_DeckPlane):
    title = marked("Larger planes")
    task = marked("Tap two lines in the tray, or two points in the plane.")
    story = marked(
        "Each row of the tray is one family of parallels. A line climbs by the same step in each "
        "column and wraps round at the top. Order 4 needs the arithmetic of a finite field "
        "instead. Order 7 is the deck that you can buy."
    )
    order = 5

    def choose_order(self, order: int) -> None:
        self.order, self.picks = order, PlanePicks(2, "line", order + 2, 3 * order)

    def controls(self) -> Node:
        return order_choice((3, 4, 5, 7), self.order, self.choose_order), super().controls()

    def draw(self, room: Size) -> Drawing:
        beside = room.width >= 720
        cell = min(FINGER + (4 if beside else -4), room.width / (self.order + 1))
        tray = Size(cell * (self.order + 1), cell * (self.order + 1) + 30)
        height = max(room.height, (self.order + 1) * FINGER)
        plane_room = Size(room.width - beside * (tray.width + 16), height)
        diagram = grid_diagram(self.order, plane_room, horizon=True, infinity=True)
        radius = min(17, 0.33 * diagram.step)
        shapes: list[Shape] = [
            diagram.stroke([0], "--line", 3),
            *diagram.picked(self.lit("line"), 5),
        ]
        on_lit = {p for number in self.lit("line") for p in projective_plane(self.order)[number]}
        for point, place in diagram.points.items():
            token = self.token(Pick("point", point), place, radius)
            shapes.append(Group(token, opacity=0.45 if on_lit and point not in on_lit else 1))
        plane = diagram.size
        if beside:
            size = Size(room.width, max(plane.height, tray.height))
            corner = plane.width + 16, (size.height - tray.height) / 2
        else:
            size = Size(max(plane.width, tray.width), plane.height + tray.height)
            corner = (size.width - tray.width) / 2, plane.height
        tray_shapes, tray_spots = self._tray(*corner, cell)
        spots = [*diagram.point_spots(min(26, 0.55 * diagram.step)), *tray_spots]
        return Drawing(size, [*shapes, *tray_shapes], spots)

    def _tray(self, left: float, top: float, cell: float) -> tuple[list[Shape], list[Spot]]:
        """A row for each direction. The line at infinity has a column to itself."""
        shapes: list[Shape] = [
            Text(left + 4, top + 12, tr("Lines"), fill="--muted", anchor="start")
        ]
        spots = []
        for number in range(len(self.pack.cards)):
            row, column = divmod(number - 1, self.order) if number else (0, self.order)
            place = left + (column + 0.5) * cell, top + 30 + (row + 0.5) * cell
            shapes += self.token(Pick("line", number), place, 0.4 * cell)
            spots.append(Spot.around(Pick("line", number), *place, cell / 2))
        return shapes, spots
