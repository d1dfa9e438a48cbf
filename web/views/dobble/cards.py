"""Cards and symbols on a canvas, and in HTML."""

import cmath
import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TypeAlias

from pycore.dobble.printing.extras.back import back_shapes
from pycore.dobble.printing.outline import DIRECTIONS, STEPS, area, corners
from pycore.dobble.printing.pack import Face, Pack, PlacedFace, Symbol
from pycore.drawing import (
    Colour,
    Drawing,
    Figure,
    Group,
    Shape,
    Size,
    line,
)
from pycore.markup import Element
from pycore.svg import svg_element

Disc: TypeAlias = tuple[float, float, float]  # centre and radius

_FADED = 0.4


def card_scale(pack: Pack, radius: float) -> float:
    """What fits a card into the square around a circle."""
    box = pack.style.card.box
    return 2 * radius / max(box.width, box.height)


def draw_card(
    pack: Pack,
    card: int,
    x: float,
    y: float,
    radius: float,
    *,
    marked: Collection[int] = (),
    fade: bool = True,
    turn: float = 0,
    rim: Colour | None = None,
) -> Shape:
    """A card around (x, y). `marked` symbols get a halo, and the others `fade`."""
    size, placements = pack.style.card.size, pack.placements(card)
    scale = card_scale(pack, radius)
    plain = [placed.shape for placed in placements if placed.symbol not in marked]
    ringed = [placed for placed in placements if placed.symbol in marked]
    shapes: list[Shape] = [
        paper(pack, radius, rim),
        *(_halo(placed, size) for placed in ringed),
        Group(plain, opacity=_FADED if marked and fade else 1),
        *(placed.shape for placed in ringed),
    ]
    return Group(shapes, x=x, y=y, scale=scale, turn=turn)


def paper(pack: Pack, radius: float, rim: Colour | None = None) -> Figure:
    """An empty card, in mm, that will be shown with this radius."""
    scale = card_scale(pack, radius)
    return Figure(
        pack.style.card.screen_path,
        fill="--dobble-card",
        stroke=rim or "--dobble-edge",
        width=(4 if rim else 1) / scale,
        lift=min(radius / 20, 6) / scale,
    )


def draw_back(pack: Pack, x: float, y: float, radius: float) -> Shape:
    shapes = back_shapes(pack.style, pack.back, pack.style.card.screen_path)
    return Group(shapes, x=x, y=y, scale=card_scale(pack, radius))


def card_thumbnail(pack: Pack | None, room: Size) -> Drawing:
    """The first card, or a back while there is none."""
    half = min(room) / 2
    if pack:
        return Drawing(room, [draw_card(pack, 0, room.width / 2, half, half - 3)])
    return Drawing(room, [draw_back(Pack([], []), room.width / 2, half, half - 3)])


def _halo(placed: PlacedFace, card_size: float) -> Group:
    hull = line(corners(placed.face.outline), closed=True)
    width = card_size / 15 / placed.scale
    ring = Figure(hull, stroke="--brick", width=width)
    inside = Figure(hull, fill="--dobble-halo", stroke="--dobble-halo", width=width * 0.66)
    return replace(placed.shape, shapes=(ring, inside))


def symbol_discs(
    pack: Pack, card: int, x: float, y: float, radius: float, turn: float = 0
) -> Iterator[tuple[int, Disc]]:
    """A disc on each symbol, and a row of them along a long one. The middle one comes first."""
    scale = card_scale(pack, radius)
    for placed in pack.placements(card):
        for across, down, reach in _discs(placed):
            shift = complex(across, down) * cmath.rect(scale, math.radians(turn))
            yield placed.symbol, (x + shift.real, y + shift.imag, scale * reach)


def _discs(placed: PlacedFace) -> list[Disc]:
    outline, half = placed.face.outline, STEPS // 2
    spans = [placed.scale * (outline[step] + outline[step + half]) / 2 for step in range(half)]
    narrow = spans.index(min(spans))
    short, long = spans[narrow], spans[narrow - half // 2]
    if long < 1.5 * short:
        return [(placed.x, placed.y, placed.scale * math.sqrt(area(outline) / math.pi))]
    dx, dy = DIRECTIONS[(narrow + half // 2 + round(placed.turn / 360 * STEPS)) % STEPS]
    count = math.ceil(long / short) - 1
    shifts = sorted(((long - short) * i / count for i in range(-count, count + 1)), key=abs)
    return [(placed.x + dx * shift, placed.y + dy * shift, short * 1.1) for shift in shifts]


def draw_symbol(symbol: Symbol, x: float, y: float, size: float) -> Shape:
    """A symbol's first face, in a square of side `size` around (x, y)."""
    return symbol.faces[0].fitted(x, y, size, size)


def symbol_image(symbol: Symbol) -> Element:
    return face_image(symbol.faces[0])


def face_image(face: Face) -> Element:
    """Decoration: its name has to stand beside it."""
    image = svg_element(Drawing(Size(48, 48), [face.fitted(24, 24, 44, 44)]))
    image.attributes |= {"class": "dobble-symbol", "aria_hidden": True}
    return image
