"""Cards on sheets of paper, and their backs. Lengths are in mm."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pycore.dobble.printing.outline import ring
from pycore.dobble.printing.pack import CARD_SIZES, Pack, Style
from pycore.drawing import PALETTE, Drawing, Figure, Group, Point, Shape, Size, line
from pycore.errors import InputError
from pycore.language import tr

INCH = 25.4
DPI = 300
PAPERS = {"a4": Size(210, 297), "letter": Size(8.5 * INCH, 11 * INCH)}
# Home printers cannot reach up to a quarter of an inch.
EDGE = 6.5
BLEED = 3

_GUTTER = 2
_LENGTH = re.compile(r'(\d{1,4}(?:[.,]\d{0,4})?)\s*(mm|cm|in|inch|inches|zoll|"|″|)')


@dataclass(frozen=True)
class PrintSetup:
    paper: str = "a4"
    cut_lines: bool = True
    bleed: bool = False
    backs: bool = False
    key: bool = True


def card_size(text: str) -> float:
    """Millimetres from a length as it is typed.

    >>> card_size("85"), card_size("3,5 in"), card_size("9cm")
    (85.0, 88.9, 90.0)
    """
    if found := _LENGTH.fullmatch(text.strip().lower()):
        unit = {"": 1, "mm": 1, "cm": 10}.get(found[2], INCH)
        size = round(float(found[1].replace(",", ".")) * unit, 2)
        if CARD_SIZES[0] <= size <= CARD_SIZES[-1]:
            return size
    raise InputError(
        tr(
            "A card is {least} to {most} mm across. Write its size like 85 mm or 3.5 in.",
            least=CARD_SIZES[0],
            most=CARD_SIZES[-1],
        )
    )


def centres(style: Style, setup: PrintSetup) -> list[Point]:
    """Where the cards of a full sheet lie."""
    box = style.card.grown(BLEED * setup.bleed).box

    def along(length: float, pitch: float) -> list[float]:
        count = int((length - 2 * EDGE) // pitch)
        return [length / 2 + (place - (count - 1) / 2) * pitch for place in range(count)]

    width, height = PAPERS[setup.paper]
    xs, ys = along(width, box.width + _GUTTER), along(height, box.height + _GUTTER)
    return [(x, y) for y in ys for x in xs]


def card_sheets(pack: Pack, setup: PrintSetup) -> Iterator[Drawing]:
    """With backs, every second sheet is mirrored, as a flip on the long edge needs."""
    paper, points = PAPERS[setup.paper], centres(pack.style, setup)
    # A back fills half the gutter too, since printers do not line up the two sides exactly.
    reverse = back(pack.style, BLEED if setup.bleed else _GUTTER / 2)
    for first in range(0, len(pack.cards), len(points)):
        placed = list(zip(range(first, len(pack.cards)), points, strict=False))
        fronts = [Group(front(pack, card, setup.cut_lines), x=x, y=y) for card, (x, y) in placed]
        yield Drawing(paper, fronts)
        if setup.backs:
            yield Drawing(paper, [Group(reverse, x=paper.width - x, y=y) for _, (x, y) in placed])


def single_cards(pack: Pack, setup: PrintSetup) -> dict[str, Drawing]:
    """Each card on a white sheet of its own, by a name for its file."""
    box = pack.style.card.grown(BLEED * setup.bleed).box
    size, paper = (
        Size(box.width, box.height),
        Figure(line(box.corners, closed=True), fill="#ffffff"),
    )
    digits = len(str(len(pack.cards)))
    cards = {
        f"card-{card + 1:0{digits}}": front(pack, card, setup.cut_lines)
        for card in range(len(pack.cards))
    }
    if setup.backs:
        cards["back"] = back(pack.style, BLEED * setup.bleed)
    return {
        name: Drawing(size, [Group([paper, *shapes], x=box.right, y=box.bottom)])
        for name, shapes in cards.items()
    }


def front(pack: Pack, card: int, cut_line: bool) -> list[Shape]:
    shapes: list[Shape] = [placed.shape for placed in pack.placements(card)]
    if cut_line:
        shapes.append(Figure(pack.style.card.path, stroke="#909090", width=0.15))
    return shapes


def back(style: Style, bleed: float) -> list[Shape]:
    """The smallest deck there is, the Fano plane, on a ground that takes little ink."""
    radius, width = style.size * 0.3, style.size / 100
    turns = [math.tau * sixth / 6 for sixth in range(6)]
    reaches = [radius, radius / 2] * 3
    points = [(r * math.sin(t), -r * math.cos(t)) for r, t in zip(reaches, turns, strict=True)]
    heights = "".join(line([points[start], points[start + 3]]) for start in range(3))
    lines = line(points[::2], closed=True) + heights + ring(0, 0, radius / 2)
    return [
        Figure(style.card.grown(bleed).path, fill="#bfe3de"),
        Figure(lines, stroke=PALETTE["--teal"], width=width),
        Figure(
            "".join(ring(x, y, 3 * width) for x, y in [(0, 0), *points]), fill=PALETTE["--accent"]
        ),
    ]
