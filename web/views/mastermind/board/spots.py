"""Where on the board's drawing a click or a finger lands on what."""

import math
from collections.abc import Hashable, Iterator

from pycore.drawing import Point, Size, Spot
from pycore.mastermind import Marks
from web.views.mastermind.board.layout import TRAY_CELL, BoardGrid, Transform, Tray
from web.views.mastermind.board.pegs import CELL, PINS
from web.views.mastermind.board.scene import BoardScene, Hole, LinePins

SUBMIT = "submit"

_PIN_REACH = 16


def board_spots(scene: BoardScene, grid: BoardGrid, at: Transform) -> Iterator[Spot]:
    for line in scene.in_view:
        if (scene.correctable or scene.takes(0)) and not (scene.draft and scene.draft.line == line):
            yield from _hole_spots(grid, at, line, "pointer")
            if scene.correctable:
                yield _pins_spot(grid, at, line)
    yield from open_spots(scene, grid, at)


def open_spots(scene: BoardScene, grid: BoardGrid, at: Transform) -> Iterator[Spot]:
    if not (draft := scene.draft_among(grid.rows)):
        return
    line = draft.line
    if not draft.locked:
        yield from _hole_spots(grid, at, line, "grab")
    if isinstance(draft.feedback, Marks):
        # A finger may land below the pin, and on the peg too if that cannot be moved.
        above = CELL + 6 if draft.locked else _PIN_REACH
        for place, (x, y) in enumerate(grid.pin_holes(line)):
            middle, box = (x, y - above + CELL / 2), Size(CELL, above + _PIN_REACH)
            yield _spot(LinePins(line, place=place), at, middle, box, "pointer")
    elif draft.feedback and grid.pins_as_numbers:
        holes = grid.pin_holes(line)
        across = math.dist(*holes)
        for pin, middle in zip(PINS, holes, strict=True):
            yield _spot(LinePins(line, pin), at, middle, Size(across, CELL), "pointer")
    elif draft.feedback:
        yield _pins_spot(grid, at, line)
    if draft.shows_tick:
        yield _spot(SUBMIT, at, grid.pins_middle(line), Size(grid.pins_width, CELL), "pointer")


def tray_spots(scene: BoardScene, tray: Tray, at: Transform) -> Iterator[Spot]:
    for index, piece in enumerate(scene.tray):
        if scene.takes(piece):
            yield _spot(piece, at, tray.slot(index), TRAY_CELL, "grab")


def _hole_spots(grid: BoardGrid, at: Transform, line: int, cursor: str) -> Iterator[Spot]:
    for place in range(grid.pegs):
        yield _spot(Hole(line, place), at, grid.hole(line, place), Size(CELL, CELL), cursor)


def _pins_spot(grid: BoardGrid, at: Transform, line: int) -> Spot:
    x, y, width, height = grid.pins_box(line)
    return Spot(LinePins(line), *at.of(x, y), width * at.scale, height * at.scale, cursor="pointer")


def _spot(target: Hashable, at: Transform, middle: Point, box: Size, cursor: str) -> Spot:
    x, y = at.of(middle[0] - box.width / 2, middle[1] - CELL / 2)
    return Spot(target, x, y, box.width * at.scale, box.height * at.scale, cursor=cursor)
