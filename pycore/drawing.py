"""Pictures as plain data, which the page paints on a canvas and `pycore.svg` writes to a file.

A colour is a CSS colour, or the name of a CSS variable such as "--ink". Angles are in degrees,
clockwise. Outlines are SVG path data; join many into one figure to draw them in one stroke.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple, TypeAlias

Colour: TypeAlias = str
Point: TypeAlias = tuple[float, float]

# The page's light colours, for files, where no style sheet gives them. A test holds the two equal.
PALETTE = {
    "--surface": "#fffcf5",
    "--ink": "#33291f",
    "--accent": "#a63a23",
    "--teal": "#176f6b",
    "--gold": "#d99a1c",
    "--plum": "#7a4a94",
    "--blue": "#2b62ad",
}


class Size(NamedTuple):
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Figure:
    """An outline, filled, stroked or both. `lift` is how high it stands, casting a shadow."""

    outline: str
    _: KW_ONLY
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    opacity: float = 1
    lift: float = 0


@dataclass(frozen=True, slots=True)
class Text:
    """One line, its middle at height `y`. A `halo` keeps it legible over other shapes."""

    x: float
    y: float
    text: str
    _: KW_ONLY
    size: float = 14
    fill: Colour = "--ink"
    weight: int = 700
    anchor: Literal["start", "middle", "end"] = "middle"
    halo: Colour | None = None


@dataclass(frozen=True, slots=True)
class Picture:
    """The image at the address `source`, stretched over a box."""

    x: float
    y: float
    width: float
    height: float
    source: str


@dataclass(frozen=True, slots=True)
class Bitmap:
    """Crisp squares of side `cell`, row by row: each byte picks a colour (None is clear)."""

    x: float
    y: float
    cell: float
    columns: int
    pixels: bytes
    palette: tuple[Colour | None, ...]


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes that are clipped to an outline, scaled, turned and then moved to (x, y)."""

    shapes: "Sequence[Shape]"
    _: KW_ONLY
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    opacity: float = 1
    clip: str | None = None


Shape: TypeAlias = Figure | Text | Picture | Bitmap | Group


@dataclass(frozen=True, slots=True)
class Spot:
    """A box, or the ellipse inside it, where the pointer means `target`."""

    target: Hashable
    x: float
    y: float
    width: float
    height: float
    _: KW_ONLY
    round: bool = False
    cursor: str = "pointer"

    @classmethod
    def around(
        cls, target: Hashable, x: float, y: float, radius: float, cursor: str = "pointer"
    ) -> "Spot":
        across = 2 * radius
        return cls(target, x - radius, y - radius, across, across, round=True, cursor=cursor)

    def holds(self, x: float, y: float) -> bool:
        if not (self.x <= x < self.x + self.width and self.y <= y < self.y + self.height):
            return False
        across, down = (x - self.x) / self.width - 0.5, (y - self.y) / self.height - 0.5
        return not self.round or across**2 + down**2 <= 0.25


@dataclass(frozen=True, slots=True)
class Drawing:
    """Shapes and spots, later ones on top."""

    size: Size
    shapes: Sequence[Shape]
    spots: Sequence[Spot] = ()

    def spot_at(self, x: float, y: float) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.holds(x, y)), None)


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 1"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"
    r = min(radius, width / 2, height / 2)
    across, down, arc = width - 2 * r, height - 2 * r, f"a{r:g} {r:g} 0 0 1"
    return (
        f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}z"
    )


def line(points: Iterable[Point], *, closed: bool = False) -> str:
    """The outline through some points.

    >>> line([(0, 0), (2, 0.5)])
    'M0 0L2 0.5'
    """
    steps = "L".join(f"{x:g} {y:g}" for x, y in points)
    return steps and f"M{steps}{'z' * closed}"
