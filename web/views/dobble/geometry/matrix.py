"""The incidence matrix, of a graph and of a plane, with rows and columns to swap."""

from dataclasses import replace
from math import ceil, sqrt

from pycore.dobble.deck import is_deck
from pycore.dobble.plane import incidence_matrix, projective_plane
from pycore.dobble.printing.pack import Pack
from pycore.drawing import Drawing, Figure, Group, Shape, Size, Spot, Text, circle, line, rectangle
from pycore.language import marked, tr
from pycore.markup import Node
from web.views.dobble.card_grid import CardGrid, number_tag
from web.views.dobble.cards import draw_card, draw_symbol
from web.views.dobble.geometry.diagram import FINGER
from web.views.dobble.geometry.picks import Kind, Pick, PlanePicks
from web.views.dobble.geometry.stop import Stop
from web.views.dobble.pictures import built_in_pack
from web.views.widgets import button, choice, spoken, table

GRAPH = 0  # in place of an order
_EDGES = ((0, 1), (1, 2), (0, 2), (2, 3), (3, 4))
_CORNERS = ((0.12, 0.2), (0.12, 0.8), (0.5, 0.5), (0.88, 0.25), (0.88, 0.8))
_LETTERS = "ABCDE"


class IncidenceMatrix(Stop):
    title = marked("The incidence matrix")
    task = marked("Tap the heads of two rows, or of two columns, to swap them.")
    story = marked(
        "A table with a row for each line and a column for each point holds the whole picture. "
        "For a deck, rows are cards and columns are symbols, and any two rows have a dot in "
        "exactly one common column. Swapping only renames things."
    )
    order = GRAPH

    def choose_order(self, order: int) -> None:
        self.order = order
        self.rows = list(projective_plane(order) if order else _EDGES)
        self.pack = built_in_pack(order) if order else None
        self.picks = PlanePicks(2, "line")

    def tap(self, target: Pick) -> None:
        self.picks.add(target)
        if len(self.picks.numbers) == 2:
            self._swap(target.kind, *self.picks.numbers)

    def _swap(self, kind: Kind, a: int, b: int) -> None:
        if kind == "line":
            self.rows[a], self.rows[b] = self.rows[b], self.rows[a]
        else:
            self.rows = [
                tuple({a: b, b: a}.get(point, point) for point in row) for row in self.rows
            ]
        self.pack = self.pack and Pack(tuple(self.rows), self.pack.symbols)

    def name(self, kind: Kind, number: int) -> str:
        if kind == "line":
            return str(number + 1)
        return self.pack.symbols[number].name if self.pack else _LETTERS[number]

    def controls(self) -> Node:
        options = {GRAPH: tr("A graph"), **{n: tr("Order {order}", order=n) for n in (2, 3)}}
        return choice(tr("Matrix of"), options, self.order, self.choose_order)

    def finding(self) -> Node:
        kind, numbers = self.picks.kind, self.picks.numbers
        if len(numbers) == 1:
            return tr("Now tap another row.") if kind == "line" else tr("Now tap another column.")
        if not numbers:
            return (
                tr("A dot says that the card in this row has the symbol in this column.")
                if self.pack
                else tr("A dot says that the edge in this row ends at the corner in this column.")
            )
        names = dict(zip("ab", (self.name(kind, number) for number in numbers), strict=True))
        if not self.pack:
            if kind == "line":
                return tr("Edges {a} and {b} have swapped numbers. It is the same graph.", **names)
            return tr("Corners {a} and {b} have swapped edges. The graph is only redrawn.", **names)
        changed = (
            tr("Cards {a} and {b} have changed places.", **names)
            if kind == "line"
            else tr("“{a}” and “{b}” have changed places on every card.", **names)
        )
        return changed, " ", is_deck(self.rows) and tr("Any two cards still have one match.")

    def stand_in(self) -> Node:
        def head(kind: Kind, number: int) -> Node:
            pressed = number in self.picks.of(kind)
            name = self.name(kind, number)
            return button(name, lambda: self.tap(Pick(kind, number)), aria_pressed=pressed)

        rows = [[head("line", n), *row] for n, row in enumerate(incidence_matrix(self.rows))]
        header = [None, *(head("point", number) for number in range(len(rows)))]
        return spoken(table(tr(self.title), header, rows))

    def draw(self, room: Size) -> Drawing:
        beside = room.width >= 640
        side = min(room.width / 2 - 12, room.height) if beside else room.width
        # Below the matrix, the picture has to be flat for both to be in sight.
        picture = Size(side, side if beside else side / 2)
        if not (beside or self.pack):
            side = min(side, (len(self.rows) + 1) * FINGER)
        cell = side / (len(self.rows) + 1)
        # Heads that are too narrow for a finger take turns in two rows.
        top = 2 * FINGER if 1.5 * cell < FINGER else cell
        height = top + side - cell
        x, y = (side + 24, 0.0) if beside else (0.0, height + 12)
        matrix, heads = self._matrix(cell, top)
        left = (picture.width - side) / 2
        shapes: list[Shape] = [Group(matrix, x=left)]
        spots = [replace(spot, x=spot.x + left) for spot in heads]
        if self.pack:
            cards, on_cards = self._cards(self.pack, x, y, picture)
            shapes, spots = shapes + cards, spots + on_cards
        else:
            shapes.append(Group(self._graph(picture), x=x, y=y))
        return Drawing(Size(x + picture.width, max(height, y + picture.height)), shapes, spots)

    def _matrix(self, cell: float, top: float) -> tuple[list[Shape], list[Spot]]:
        count = len(self.rows)
        right, bottom = cell * (count + 1), top + cell * count
        xs = [(number + 1.5) * cell for number in range(count)]
        ys = [top + (number + 0.5) * cell for number in range(count)]
        bands = [rectangle(0, ys[n] - cell / 2, right, cell, 8) for n in self.picks.of("line")]
        bands += [rectangle(xs[n] - cell / 2, 0, cell, bottom, 8) for n in self.picks.of("point")]
        dots = (circle(xs[p], ys[n], cell / 4) for n, row in enumerate(self.rows) for p in row)
        head = min(top, max(cell, FINGER))
        heads: list[Shape] = []
        rules, spots = "", []
        for number, (x, y) in enumerate(zip(xs, ys, strict=True)):
            level = head / 2 + (top - head) * (1 - number % 2)
            rules += line([(cell, y), (right, y)]) + line([(x, level), (x, bottom)])
            heads += self._head(Pick("line", number), cell / 2, y, cell)
            heads += self._head(Pick("point", number), x, level, cell)
            spots += [
                Spot(Pick("line", number), 0, y - cell / 2, right, cell),
                Spot.around(Pick("point", number), x, level, head / 2),
            ]
        return [
            Figure(rectangle(cell, top, right - cell, bottom - top, 8), fill="--surface"),
            Figure("".join(bands), fill="--gold", opacity=0.35),
            Figure(rules, stroke="--line"),
            Figure("".join(dots), fill="--ink"),
            *heads,
        ], spots

    def _head(self, pick: Pick, x: float, y: float, cell: float) -> list[Shape]:
        radius = min(0.44 * cell, 22)
        if self.pack and pick.kind == "point":
            counter = Figure(circle(x, y, radius), fill="--dobble-card", stroke="--edge")
            return [counter, draw_symbol(self.pack.symbols[pick.number], x, y, 1.4 * radius)]
        counter = Figure(circle(x, y, radius), fill="--surface", stroke="--edge")
        return [counter, Text(x, y, self.name(*pick), size=max(12, 0.8 * radius))]

    def _graph(self, size: Size) -> list[Shape]:
        corners = [(x * size.width, y * size.height) for x, y in _CORNERS]
        edges: list[Shape] = []
        labels: list[Shape] = []
        for number, (a, b) in enumerate(self.rows):
            lit = number in self.picks.of("line")
            edge = line([corners[a], corners[b]])
            edges.append(Figure(edge, stroke="--gold" if lit else "--edge", width=8 if lit else 3))
            x, y = (
                0.6 * start + 0.4 * end for start, end in zip(corners[a], corners[b], strict=True)
            )
            labels.append(Text(x, y, str(number + 1), size=22, halo="--paper", weight=800))
        for number, corner in enumerate(corners):
            if number in self.picks.of("point"):
                labels.append(Figure(circle(*corner, 29), fill="--gold"))
            labels += self._head(Pick("point", number), *corner, 50)
        return edges + labels

    def _cards(
        self, pack: Pack, left: float, top: float, size: Size
    ) -> tuple[list[Shape], list[Spot]]:
        """A card is a larger handle for its row."""
        columns = ceil(sqrt(len(pack.cards) * size.width / size.height))
        cell = min(size.width / columns, size.height / ceil(len(pack.cards) / columns))
        grid, symbols = CardGrid(size.width, top, columns, cell), tuple(self.picks.of("point"))
        shapes: list[Shape] = []
        spots = []
        for card in range(len(pack.cards)):
            x, y, radius = grid.disc(card)
            disc, rim = (left + x, y, radius), "--gold" if card in self.picks.of("line") else None
            shapes.append(draw_card(pack, card, *disc, marked=symbols, rim=rim))
            shapes += number_tag(pack, card, *disc)
            spots.append(Spot.around(Pick("line", card), *disc))
        return shapes, spots
