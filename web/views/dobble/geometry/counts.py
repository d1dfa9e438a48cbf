"""The last two stops: how many cards there are, and which orders have a plane."""

from math import ceil, comb

from pycore.dobble.field import is_prime_power
from pycore.dobble.plane import MAX_ORDER, is_impossible, plane_size, why_no_plane
from pycore.drawing import Drawing, Figure, Point, Shape, Size, Spot, Text, circle, rectangle
from pycore.language import marked, number, tr
from pycore.markup import Node, h
from web.views.dobble.card_grid import NARROW
from web.views.dobble.geometry.stop import Stop, close_up
from web.views.dobble.pictures import built_in_pack
from web.views.widgets import choice, hint, menu, spoken

_ORDER = 7
_CARDS = plane_size(_ORDER)
_SHEET, _RULE_CARDS = 60, 5
_IN_BOX = _SHEET - _RULE_CARDS
_MIN_CELL = 40  # pixels, for a finger
_ORDERS = range(2, MAX_ORDER + 1)


class CardCount(Stop):
    title = marked("57 cards, or 55?")
    task = marked("Count the cards of the plane, then those on the printer’s sheet. Tap any card.")
    story = marked(
        "The first print sheet held 60 cards, and five went to the rules, so the box has 55. "
        "Nobody notices in play: take cards away, and any two of the rest still match."
    )
    order = _ORDER
    on_sheet = False
    card = _CARDS - 1

    def show_sheet(self, on_sheet: bool) -> None:
        self.on_sheet = on_sheet

    def tap(self, target: int) -> None:
        self.card = target

    def controls(self) -> Node:
        options = {False: tr("The plane"), True: tr("The print sheet")}
        choices = tr(
            "Eight of 57 symbols can be chosen in C(57, 8) = {count} ways. A deck holds only 57.",
            count=number(comb(_CARDS, _ORDER + 1)),
        )
        return choice(tr("Cards of"), options, self.on_sheet, self.show_sheet), hint(choices)

    def finding(self) -> Node:
        total = f"{_ORDER} × {_ORDER} + {_ORDER + 1} = {_CARDS}"
        figure = h("p.figure", f"{_SHEET} − {_RULE_CARDS} = {_IN_BOX}" if self.on_sheet else total)
        return close_up(figure, built_in_pack(_ORDER), [self.card])

    def stand_in(self) -> Node:
        cards = {card: str(card + 1) for card in range(_CARDS)}
        return spoken(menu(tr("Card"), cards, self.card, self.tap))

    def draw(self, room: Size) -> Drawing:
        columns = (6 if room.width < 10 * _MIN_CELL else 10) if self.on_sheet else _ORDER + 1
        rows = (_SHEET // columns if self.on_sheet else _ORDER) + 1.7
        cell = min(room.width / columns, max(_MIN_CELL, room.height / rows))
        if self.on_sheet:
            places: list[Point] = [divmod(slot, columns)[::-1] for slot in range(_SHEET)]
            spare = [(columns / 2 - 1, rows - 1), (columns / 2, rows - 1)]
            rules, cards = places[_IN_BOX:], [*places[:_IN_BOX], *spare]
            caption = tr("No room for these two")
        else:
            grid = [(x + 0.5, y) for x in range(_ORDER) for y in reversed(range(_ORDER))]
            rules, cards = [], [*((x, rows - 1) for x in range(columns)), *grid]
            caption = tr("The points at infinity")
        shapes: list[Shape] = [
            Figure(rectangle(0, 0, columns * cell, (rows - 1.7) * cell, 12), fill="--sunken"),
            Text(columns * cell / 2, (rows - 1.3) * cell, caption, fill="--muted"),
        ]
        spots = []
        for x, y in rules:
            middle = (x + 0.5) * cell, (y + 0.5) * cell
            shapes += _counter(middle, cell, tr("Rules"), "--plum", 0.24)
        for card, (x, y) in enumerate(cards):
            middle = (x + 0.5) * cell, (y + 0.5) * cell
            shapes += _counter(
                middle, cell, str(card + 1), "--accent" if card == self.card else None, 0.34
            )
            spots.append(Spot.around(card, *middle, cell / 2))
        return Drawing(Size(columns * cell, rows * cell + 6), shapes, spots)


def _counter(
    middle: Point, cell: float, label: str, colour: str | None, type_size: float
) -> list[Shape]:
    return [
        Figure(circle(*middle, 0.43 * cell), fill=colour or "--surface", lift=3),
        Text(*middle, label, size=type_size * cell, fill="--surface" if colour else "--ink"),
    ]


class KnownOrders(Stop):
    title = marked("Which orders exist?")
    task = marked("Tap an order. For some of them, nobody knows the answer.")
    story = marked(
        "Every plane ever found has a prime power as its order, because those are the sizes of "
        "finite fields. Orders 6 and 10 are impossible. Order 12 is the first open case: find "
        "157 cards with 13 symbols each, and you have solved it."
    )
    order = 12

    def tap(self, target: int) -> None:
        self.order = target

    def finding(self) -> Node:
        size = tr(
            "{cards} cards with {per_card} symbols each.",
            cards=number(plane_size(self.order)),
            per_card=self.order + 1,
        )
        verdict = why_no_plane(self.order) or tr("This plane exists.")
        name = h("p.figure", tr("Order {order}", order=self.order))
        return name, h("p", size, " ", h("strong", verdict), " ", self._reason())

    def _reason(self) -> str:
        if is_prime_power(self.order):
            return tr("It is built from the field with {order} elements.", order=self.order)
        if self.order == 10:
            return tr("Lam, Thiel and Swiercz showed it in 1989, after years of computer search.")
        if is_impossible(self.order):
            return tr(
                "Bruck and Ryser proved in 1949 that an order that leaves 1 or 2 when divided by "
                "4 must be a sum of two squares, and {order} is none.",
                order=self.order,
            )
        return tr("No field has {order} elements, but no proof rules it out.", order=self.order)

    def stand_in(self) -> Node:
        orders = {order: f"{order}: {_standing(order)[0]}" for order in _ORDERS}
        return spoken(menu(tr("Order"), orders, self.order, self.tap))

    def draw(self, room: Size) -> Drawing:
        columns = 8 if room.width >= NARROW else 5
        cell = min(room.width / columns, 112)
        height = min(cell, room.height / ceil(len(_ORDERS) / columns))
        shapes: list[Shape] = []
        spots = []
        for order in _ORDERS:
            row, column = divmod(order - _ORDERS[0], columns)
            x, y = column * cell, row * height
            word, fill, ink = _standing(order)
            tile = rectangle(x + 3, y + 3, cell - 6, height - 6, 12)
            rim = "--ink" if order == self.order else None
            shapes += [
                Figure(tile, fill=fill, stroke=rim, width=3, lift=2),
                Text(x + cell / 2, y + 0.4 * height, str(order), size=0.34 * height, weight=800),
                Text(x + cell / 2, y + 0.72 * height, word, size=max(10, 0.13 * cell), fill=ink),
            ]
            spots.append(Spot(order, x, y, cell, height))
        return Drawing(Size(columns * cell, spots[-1].y + height), shapes, spots)


def _standing(order: int) -> tuple[str, str, str]:
    """A word for what is known, and the colours of its tile and its type."""
    if is_prime_power(order):
        return tr("exists"), "--good-soft", "--good"
    if is_impossible(order):
        return tr("impossible"), "--bad-soft", "--bad"
    return tr("open"), "--surface", "--muted"
