"""Drawing a game. Each person has one pile to tap, and their cards at their end of the table."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pycore.dobble.play import CENTRE, Pile, hand
from pycore.drawing import Drawing, Figure, Group, Point, Shape, Size, Spot, Text, rectangle
from pycore.language import tr
from web.views.dobble.cards import Disc, card_scale, draw_back, draw_card, symbol_discs
from web.views.dobble.play.session import GameSession

AGAIN, GO_ON = "again", "go on"
SEAT_COLOURS = ("--accent", "--teal")

_FLIGHT_SECONDS = 0.35
_SCOREBOARD_HEIGHT = 56
_RIM = 19  # around each card, for its label and the pile beneath it


class Slot(NamedTuple):
    """A pile in view, and the seat of the person whose it is to tap."""

    place: Pile
    seat: int | None

    @property
    def owner(self) -> int | None:
        """Whose name and colour it bears. In Poisoned gift, that is not who taps it."""
        return self.place.seat if self.place.kind == "hand" else self.seat


class Tap(NamedTuple):
    seat: int
    symbol: int
    card: int


def slots(session: GameSession) -> list[Slot]:
    """From the first person's end of the table to the other end."""
    near = [Slot(session.game.options(seat)[0].near, seat) for seat in session.people]
    near.sort(key=lambda slot: slot.owner or 0)
    far = [move.far for move in session.game.options(0)]
    middle = [Slot(place, None) for place in far if place not in [slot.place for slot in near]]
    return [*near[:1], *middle, *near[1:]]


def label(session: GameSession, slot: Slot) -> str:
    if slot.owner is not None and len(session.people) > 1:
        name = session.name(slot.owner)
        return tr("{player}: key card", player=name) if slot.place == CENTRE else name
    if slot.place == CENTRE:
        return tr("Centre") if slot.seat is None else tr("Key card")
    if slot.place.kind == "outer":
        return tr("To catch")
    return tr("Your card") if slot.place == hand(0) else tr("Rival’s card")


def draw_table(session: GameSession, room: Size) -> Drawing:
    room = Size(room.width, room.height - _SCOREBOARD_HEIGHT)
    shown = slots(session)
    middles, reach, size = arranged(len(shown), room)
    corners_meet = session.pack.style.card.has_corners and len(shown) > 2
    radius = reach * (0.75 if corners_meet else 1) - _RIM
    flight = session.host.animated(session.found.time, _FLIGHT_SECONDS) if session.found else 1
    shapes: list[Shape] = []
    spots: list[Spot] = []
    for slot, (x, y) in zip(shown, middles, strict=True):
        turn = 180 if slot.owner == 1 == session.people[-1] and room.width < room.height else 0
        pile = _pile(session, slot, radius, landing=flight < 1)
        shapes.append(Group([*pile, *_tag(session, slot, radius)], x=x, y=y, turn=turn))
        if session.game.piles[slot.place] and (slot.seat is not None or len(session.people) == 1):
            spots += _taps(session, slot, (x, y, radius), turn)
    if session.game.is_over:
        return _with_message(shapes, size, session.result(), tr("Play again"), AGAIN)
    if session.paused:
        return _with_message(shapes, size, tr("Paused"), tr("Go on"), GO_ON)
    if flight < 1:
        places = {slot.place: middle for slot, middle in zip(shown, middles, strict=True)}
        shapes += _flying(session, places, radius, flight, size)
    return Drawing(size, shapes, spots)


def _taps(session: GameSession, slot: Slot, disc: Disc, turn: float) -> list[Spot]:
    """While the clock runs they hold the finger, so that a hasty tap does not scroll the page."""
    card, cursor = session.game.top(slot.place), "grab" if session.running else "pointer"
    return [
        Spot.around(Tap(slot.seat or 0, symbol, card), *place, cursor)
        for symbol, place in symbol_discs(session.pack, card, *disc, turn)
    ]


def arranged(count: int, room: Size) -> tuple[list[Point], float, Size]:
    """The largest discs that fit along the room's longer side: two in line, more in a zigzag."""
    length, breadth = max(room), min(room)
    radius = breadth / 2
    while True:
        sway = min(breadth - 2 * radius, math.sqrt(3) * radius) if count > 2 else 0
        stride = math.sqrt(4 * radius**2 - sway**2)
        if (needed := 2 * radius + (count - 1) * stride) <= length:
            break
        radius -= 1
    across = 2 * radius + sway
    way = [(radius + place * stride, across - radius - place % 2 * sway) for place in range(count)]
    if room.width >= room.height:
        return way, radius, Size(needed, across)
    return [(y, needed - x) for x, y in way], radius, Size(across, needed)


def _pile(session: GameSession, slot: Slot, radius: float, landing: bool) -> list[Shape]:
    pile, found = session.game.piles[slot.place], session.found
    top = pile[-1] if pile else None
    if landing and found and found.card == top:
        top = found.covered

    outline, scale = session.pack.style.card.screen_path, card_scale(session.pack, radius)
    if top is None:
        empty = Figure(outline, stroke="--edge", width=2 / scale, dash=(2 / scale, 9 / scale))
        return [Group([empty], scale=scale)]
    edge = Figure(outline, fill="--dobble-card", stroke="--edge", width=0.5 / scale)
    depths = range(min(len(pile) - 1, 3), 0, -1)
    beneath = [Group([edge], y=3 * depth, scale=scale) for depth in depths]
    if session.paused:
        return [*beneath, draw_back(session.pack, 0, 0, radius)]
    seat = slot.seat
    marked = [symbol for person, symbol in session.cursors.items() if person == seat]
    rim = None if slot.owner is None else SEAT_COLOURS[slot.owner]
    card = draw_card(session.pack, top, 0, 0, radius, marked=marked, fade=False, rim=rim)
    return [Group([*beneath, card], opacity=0.35 if seat in session.waiting else 1)]


def _tag(session: GameSession, slot: Slot, radius: float) -> list[Shape]:
    text = tr("Wrong! Wait…") if slot.seat in session.waiting else label(session, slot)
    colour = "--muted" if slot.owner is None else SEAT_COLOURS[slot.owner]
    width, y = 6.2 * len(text) + 24, radius + 7
    return [
        Figure(rectangle(-width / 2, y - 11, width, 22, 11), fill=colour),
        Text(0, y, text, size=13, fill="--surface", weight=800),
    ]


def _flying(
    session: GameSession, places: Mapping[Pile, Point], radius: float, flight: float, size: Size
) -> list[Shape]:
    """A pile that is not in view is taken to lie, tiny, at its owner's score."""
    if not (found := session.found):
        return []
    start, end = (
        (*places[place], radius)
        if place in places
        else (size.width * (0.25 + place.seat / 2), 0, radius / 10)
        for place in (found.move.source, found.move.target)
    )
    eased = flight * flight * (3 - 2 * flight)
    x, y, reach = (a + (b - a) * eased for a, b in zip(start, end, strict=True))
    return [draw_card(session.pack, found.card, x, y, reach, marked=[found.symbol], fade=False)]


def _with_message(table: list[Shape], size: Size, text: str, action: str, target: str) -> Drawing:
    x, y, width = size.width / 2, size.height / 2, min(size.width - 8, 360)
    button = x - 80, y + 8, 160, 44
    shapes: list[Shape] = [
        Group(table, opacity=0.4),
        Figure(rectangle(x - width / 2, y - 72, width, 144, 16), fill="--surface", lift=12),
        Text(x, y - 30, text, size=width / 15, weight=800),
        Figure(rectangle(*button, 10), fill="--accent"),
        Text(x, y + 30, action, size=16, fill="--on-accent", weight=800),
    ]
    return Drawing(size, shapes, [Spot(target, *button)])


def draw_thumbnail(session: GameSession, room: Size) -> Drawing:
    """One card alone is face up, so that a paused game gives no match away."""
    side = min(room)
    shapes = [
        draw_back(session.pack, 0.36 * side, 0.36 * side, 0.33 * side),
        draw_card(session.pack, session.first_card, 0.58 * side, 0.58 * side, 0.38 * side),
    ]
    return Drawing(Size(side, side), shapes)
