"""The back of a card: a picture above a title, on a coloured ground."""

import math
from functools import lru_cache

from pycore.dobble.printing.extras.lettering import text_width, wrapped
from pycore.dobble.printing.outline import SPAN, around, corners, fitting_scale, ring
from pycore.dobble.printing.pack import Back, Face, Style
from pycore.drawing import PALETTE, Figure, Group, Shape, Text, line
from pycore.imaging import Box

_MAX_EM = 48  # of the title, under a picture that is `SPAN` long
_TITLE_WIDTH = 1.1 * SPAN
_TITLE_HEIGHT = 0.3 * SPAN
_EMS_IN_A_LINE = 14
_FILL = 0.9  # of the safe area


def back_shapes(style: Style, back: Back, ground: str) -> list[Shape]:
    """`ground` is the outline to fill with the colour."""
    return [Figure(ground, fill=back.colour), back_motif(style, back)]


@lru_cache(8)
def back_motif(style: Style, back: Back) -> Group:
    red, green, blue = bytes.fromhex(back.colour[1:])
    dark = 0.3 * red + 0.59 * green + 0.11 * blue < 140
    face = back.picture or _fano_plane(dark)
    shapes, points = list(face.shapes), list(corners(face.outline))
    if lines := wrapped(back.title, _EMS_IN_A_LINE):
        em = min(_MAX_EM, _TITLE_WIDTH / max(map(text_width, lines)), _TITLE_HEIGHT / len(lines))
        top, ink = max(y for _, y in points), "#ffffff" if dark else PALETTE["--ink"]
        for row, text in enumerate(lines):
            y, half = top + (1 + 1.2 * row) * em, text_width(text) * em / 2
            shapes.append(Text(0, y, text, size=em, fill=ink, weight=800))
            points += Box(-half, y - 0.6 * em, half, y + 0.6 * em).corners
    # It is centred by its height. A triangle is larger on a circle if it stays where it is.
    middle = (min(y for _, y in points) + max(y for _, y in points)) / 2
    walls = style.safe_area.walls
    scale = fitting_scale([(x, y - middle) for x, y in points], walls)
    if fitting_scale(points, walls) > 1.01 * scale:
        middle, scale = 0, fitting_scale(points, walls)
    return Group(shapes, y=-middle * scale * _FILL, scale=scale * _FILL)


def _fano_plane(on_dark: bool) -> Face:
    """The smallest deck there is."""
    radius, width = SPAN / 2, SPAN / 60
    turns = [math.tau * sixth / 6 for sixth in range(6)]
    reaches = [radius, radius / 2] * 3
    points = [(r * math.sin(t), -r * math.cos(t)) for r, t in zip(reaches, turns, strict=True)]
    heights = "".join(line([points[start], points[start + 3]]) for start in range(3))
    lines = line(points[::2], closed=True) + heights + ring(0, 0, radius / 2)
    dots = "".join(ring(x, y, 3 * width) for x, y in [(0, 0), *points])
    shapes = (
        Figure(lines, stroke="#ffffff" if on_dark else PALETTE["--teal"], width=width),
        Figure(dots, fill="#ffffff" if on_dark else PALETTE["--accent"]),
    )
    return Face(shapes, tuple(reach + math.ceil(3 * width) for reach in around(points)))
