"""Where the holes and the tray are, for any board in any room."""

import math
from typing import NamedTuple

from pycore.drawing import Point, Size
from web.views.mastermind.board.draft import SECRET
from web.views.mastermind.board.pegs import CELL
from web.views.mastermind.board.scene import BoardScene

EDGE = 8
TRAY_CELL = Size(CELL, 54)
COUNT_WIDTH = 66
PIN_STRIP = 20  # under the pegs, with feedback by place
NARROW = 420  # a room of this width is a phone's, where the tray belongs under the thumb
MAX_PINS_DRAWN = 6  # more are quicker to read as numbers

_NUMBER_WIDTH = 22
_SECRET_GAP = 8
_PIN_PITCH = 17
_PEG_TO_PIN = 27
_MARGIN = 12  # in pixels, as room for shadows and between the board and the tray
_SIDE_TRAY_SCALE = 1.25
_SIDE_TRAY_ROWS = 8
_MIN_ROWS_PLANNED, _MAX_ROWS_PLANNED = 5, 12
_FULL_SCALE = 0.97
_MAX_SCALE = 1.6
_MIN_SCALE = 0.7  # below this a board grows downward instead of shrinking
_SCALE_FOR_FINGERS = 0.9  # below this the counts give way, and a wide board gets its close-up
_MAX_CLOSE_UP = 1.1


class BoardGrid(NamedTuple):
    """The board in its own units. With feedback `by_place`, each pin stands under its peg."""

    pegs: int
    rows: range
    counted: bool = False
    by_place: bool = False

    @property
    def pins_as_numbers(self) -> bool:
        return self.pegs > MAX_PINS_DRAWN and not self.by_place

    @property
    def pitch(self) -> float:
        """The height of a peg with what is under it."""
        return CELL + self.by_place * PIN_STRIP

    @property
    def pins_left(self) -> float:
        return EDGE + _NUMBER_WIDTH + self.pegs * CELL + 2

    @property
    def pins_width(self) -> float:
        """By place, only the tick stands there."""
        if self.pins_as_numbers:
            return 68
        return max(2, 0 if self.by_place else math.ceil(self.pegs / 2)) * _PIN_PITCH + 10

    @property
    def size(self) -> Size:
        width = self.pins_left + self.pins_width + self.counted * COUNT_WIDTH + EDGE
        return Size(width, self.middle(self.rows.stop) - self.pitch / 2 + EDGE)

    def height_of(self, line: int) -> float:
        return CELL if line == SECRET else self.pitch

    def middle(self, line: int) -> float:
        above = 0 if line == SECRET else CELL + _SECRET_GAP + (line - self.rows.start) * self.pitch
        return EDGE + above + self.height_of(line) / 2

    def hole(self, line: int, place: int) -> Point:
        top = self.middle(line) - self.height_of(line) / 2
        return EDGE + _NUMBER_WIDTH + (place + 0.5) * CELL, top + CELL / 2

    def pins_middle(self, line: int) -> Point:
        return self.pins_left + self.pins_width / 2, self.middle(line)

    def pins_box(self, line: int) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        if not self.by_place:
            return self.pins_left, self.middle(line) - CELL / 2, self.pins_width, CELL
        x, y = self.pin_holes(line)[0]
        return x - CELL / 2, y - PIN_STRIP / 2 + 1, self.pegs * CELL, PIN_STRIP - 2

    def pin_holes(self, line: int) -> list[Point]:
        """One for each peg, or one for each of the two numbers."""
        if self.by_place:
            holes = (self.hole(line, place) for place in range(self.pegs))
            return [(x, y + _PEG_TO_PIN) for x, y in holes]
        x, y = self.pins_middle(line)
        if self.pins_as_numbers:
            return self._number_holes(x, y)
        across = max(math.ceil(self.pegs / 2), min(self.pegs, 2))
        down = math.ceil(self.pegs / across)
        return [
            (x + (column - (across - 1) / 2) * _PIN_PITCH, y + (row - (down - 1) / 2) * _PIN_PITCH)
            for row, column in (divmod(pin, across) for pin in range(self.pegs))
        ]

    def _number_holes(self, x: float, y: float) -> list[Point]:
        return [(x - 16, y), (x + 16, y)]


class CloseUp(BoardGrid):
    """The open line once more, broken in two, where the board's holes are too small to touch."""

    @property
    def _across(self) -> int:
        return math.ceil(self.pegs / 2)

    @property
    def pins_left(self) -> float:
        return EDGE + _NUMBER_WIDTH + self._across * CELL + 2

    @property
    def pins_width(self) -> float:
        return CELL + 4

    @property
    def size(self) -> Size:
        return Size(self.pins_left + self.pins_width + EDGE, 2 * self.pitch + EDGE)

    def height_of(self, line: int) -> float:
        return 2 * self.pitch

    def middle(self, line: int) -> float:
        return self.size.height / 2

    def hole(self, line: int, place: int) -> Point:
        half, column = divmod(place, self._across)
        x, y = super().hole(line, column)
        return x, y + half * self.pitch

    def _number_holes(self, x: float, y: float) -> list[Point]:
        return [(x, y - CELL / 2), (x, y + CELL / 2)]


class Tray(NamedTuple):
    """The tray in its own units."""

    pieces: int
    columns: int

    @property
    def size(self) -> Size:
        if not self.pieces:
            return Size(0, 0)
        rows = math.ceil(self.pieces / self.columns)
        return Size(self.columns * TRAY_CELL.width + EDGE, rows * TRAY_CELL.height + EDGE)

    def slot(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return EDGE / 2 + (column + 0.5) * CELL, EDGE / 2 + CELL / 2 + row * TRAY_CELL.height


class Transform(NamedTuple):
    """Takes a part's own units to the pixels of the canvas."""

    x: float
    y: float
    scale: float

    def of(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale


class Layout(NamedTuple):
    size: Size
    grid: BoardGrid
    grid_at: Transform
    tray: Tray
    tray_at: Transform
    close_up: tuple[CloseUp, Transform] | None = None

    @property
    def scale(self) -> float:
        return self.grid_at.scale


def lay_out(scene: BoardScene, room: Size) -> Layout:
    """Empty rows give way until the pegs have their full size, and the counts if they are small."""
    game, shown, pieces = scene.game, scene.in_view, len(scene.tray)
    needed = shown.stop + (not game.over and shown.stop == len(game.rows))
    planned = min(game.rules.tries or _MAX_ROWS_PLANNED, _MAX_ROWS_PLANNED)
    close_up = _close_up(scene, room)

    def arranged(stop: int, counted: bool) -> Layout:
        rows = range(shown.start, max(stop, needed))
        grid = BoardGrid(game.rules.pegs, rows, counted, game.rules.by_place)
        below = _tray_below(grid, close_up, pieces, room)
        if close_up or room.width <= NARROW:
            return below
        return max(_tray_beside(grid, pieces, room), below, key=lambda layout: layout.scale)

    def merit(layout: Layout) -> tuple[float, float]:
        return min(layout.scale, _FULL_SCALE), -max(layout.size.height, room.height + _MARGIN / 2)

    fewest = min(planned, _MIN_ROWS_PLANNED)
    counted = arranged(fewest, True).scale >= min(arranged(fewest, False).scale, _SCALE_FOR_FINGERS)
    return max((arranged(stop, counted) for stop in range(planned, fewest - 1, -1)), key=merit)


def _close_up(scene: BoardScene, room: Size) -> CloseUp | None:
    """It stays between two moves, so that the tray does not jump under the finger."""
    line = scene.draft.line if scene.draft else len(scene.game.rows)
    rules = scene.game.rules
    grid = BoardGrid(rules.pegs, range(line, line + 1), by_place=rules.by_place)
    cramped = room.width - _MARGIN < _SCALE_FOR_FINGERS * grid.size.width
    playing = scene.draft or (scene.tray and not scene.game.over)
    return CloseUp(*grid) if grid.pegs > MAX_PINS_DRAWN and cramped and playing else None


def _scale(grid: BoardGrid, width: float, height: float) -> float:
    tall = max((height - 2 * _MARGIN) / grid.size.height, _MIN_SCALE)
    return min((width - _MARGIN) / grid.size.width, tall, _MAX_SCALE)


def _tray_beside(grid: BoardGrid, pieces: int, room: Size) -> Layout:
    tray = Tray(pieces, math.ceil(pieces / _SIDE_TRAY_ROWS))
    beside = bool(pieces) * (tray.size.width * _SIDE_TRAY_SCALE + _MARGIN)
    scale = _scale(grid, room.width - beside, room.height)
    width = grid.size.width * scale
    left = (room.width - width - beside) / 2
    height = max(grid.size.height * scale, tray.size.height * _SIDE_TRAY_SCALE)
    return Layout(
        Size(room.width, round(height + 2 * _MARGIN)),
        grid,
        Transform(left, _MARGIN, scale),
        tray,
        Transform(left + width + _MARGIN, _MARGIN, _SIDE_TRAY_SCALE),
    )


def _tray_below(grid: BoardGrid, close_up: CloseUp | None, pieces: int, room: Size) -> Layout:
    def centred(width: float, y: float, scale: float) -> Transform:
        return Transform((room.width - width * scale) / 2, y, scale)

    rows = math.ceil(pieces / max(1, (room.width - 2 * EDGE) // CELL))
    tray = Tray(pieces, math.ceil(pieces / max(rows, 1)))
    zoom = min((room.width - _MARGIN) / close_up.size.width, _MAX_CLOSE_UP) if close_up else 0
    between = close_up.size.height * zoom + _MARGIN / 2 if close_up else 0
    scale = _scale(grid, room.width, room.height - between - tray.size.height)
    bottom = grid.size.height * scale + 1.5 * _MARGIN
    return Layout(
        Size(room.width, round(bottom + between + tray.size.height + _MARGIN)),
        grid,
        centred(grid.size.width, _MARGIN, scale),
        tray,
        centred(tray.size.width, bottom + between, 1),
        close_up and (close_up, centred(close_up.size.width, bottom, zoom)),
    )
