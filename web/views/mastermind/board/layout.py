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
NARROW = 420  # a room of this width is a phone's, where the tray belongs under the thumb
MAX_PINS_DRAWN = 6  # more are quicker to read as numbers

_NUMBER_WIDTH = 22
_SECRET_GAP = 8
_PIN_PITCH = 17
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
    """The board in its own units."""

    pegs: int
    rows: range
    counted: bool = False

    @property
    def line_height(self) -> float:
        return CELL

    @property
    def pins_left(self) -> float:
        return EDGE + _NUMBER_WIDTH + self.pegs * CELL + 2

    @property
    def pins_width(self) -> float:
        if self.pegs > MAX_PINS_DRAWN:
            return 68
        return max(2, math.ceil(self.pegs / 2)) * _PIN_PITCH + 10

    @property
    def size(self) -> Size:
        width = self.pins_left + self.pins_width + self.counted * COUNT_WIDTH + EDGE
        return Size(width, self.middle(self.rows.stop) - CELL / 2 + EDGE)

    def middle(self, line: int) -> float:
        below = 0 if line == SECRET else (line - self.rows.start + 1) * CELL + _SECRET_GAP
        return EDGE + CELL / 2 + below

    def hole(self, line: int, place: int) -> Point:
        return EDGE + _NUMBER_WIDTH + (place + 0.5) * CELL, self.middle(line)

    def pins_middle(self, line: int) -> Point:
        return self.pins_left + self.pins_width / 2, self.middle(line)

    def pin_holes(self, line: int) -> list[Point]:
        """One for each peg, or on wide boards one for each of the two numbers."""
        x, y = self.pins_middle(line)
        if self.pegs > MAX_PINS_DRAWN:
            return [(x - 16, y), (x + 16, y)]
        across = max(math.ceil(self.pegs / 2), min(self.pegs, 2))
        down = math.ceil(self.pegs / across)
        return [
            (x + (column - (across - 1) / 2) * _PIN_PITCH, y + (row - (down - 1) / 2) * _PIN_PITCH)
            for row, column in (divmod(pin, across) for pin in range(self.pegs))
        ]


class CloseUp(BoardGrid):
    """The open line once more, broken in two, where the board's holes are too small to touch."""

    @property
    def _across(self) -> int:
        return math.ceil(self.pegs / 2)

    @property
    def line_height(self) -> float:
        return 2 * CELL

    @property
    def pins_left(self) -> float:
        return EDGE + _NUMBER_WIDTH + self._across * CELL + 2

    @property
    def pins_width(self) -> float:
        return CELL + 4

    @property
    def size(self) -> Size:
        return Size(self.pins_left + self.pins_width + EDGE, self.line_height + EDGE)

    def middle(self, line: int) -> float:
        return self.size.height / 2

    def hole(self, line: int, place: int) -> Point:
        half, column = divmod(place, self._across)
        return EDGE + _NUMBER_WIDTH + (column + 0.5) * CELL, self.middle(line) + (half - 0.5) * CELL

    def pin_holes(self, line: int) -> list[Point]:
        x, y = self.pins_middle(line)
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
        grid = BoardGrid(game.rules.pegs, range(shown.start, max(stop, needed)), counted)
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
    grid = BoardGrid(scene.game.rules.pegs, range(line, line + 1))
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
