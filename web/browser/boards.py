"""The canvases on the page: gives each its room and keeps it painted."""

from typing import Any

from js import document, window

from pycore.drawing import Size
from web.browser.dom import Dom, listen
from web.browser.gestures import Board
from web.browser.painter import Painter
from web.views.host import Host

# Phones refuse larger canvases.
_MOST_PIXELS = 16_000_000


class Boards:
    def __init__(self, host: Host, dom: Dom) -> None:
        self._host = host
        self._dom = dom
        self._painter = Painter(self._repaint)
        self._stale = False
        self.by_id: dict[str, Board] = {}
        listen(window, "resize", lambda _: host.redraw())
        listen(document, "toggle", lambda _: host.redraw(), capture=True)
        listen(window.matchMedia("(prefers-color-scheme: dark)"), "change", self._recolour)

    def paint(self) -> None:
        before = {} if self._stale else dict(self.by_id)
        self._stale = False
        self.by_id.clear()
        for canvas in document.querySelectorAll("canvas[data-draw]"):
            room, draw = _room(canvas.parentElement), self._dom.handler(canvas, "draw")
            if draw and room.width:
                board = Board(canvas, room, draw(room), window.devicePixelRatio)
                self.by_id[canvas.id] = board
                if board != (shown := before.get(canvas.id)):
                    self._paint(board, shown)

    def _paint(self, board: Board, shown: Board | None) -> None:
        canvas, (width, height) = board.canvas, board.drawing.size
        ratio = min(board.ratio, (_MOST_PIXELS / max(1, width * height)) ** 0.5)
        if not shown or _frame_of(shown) != _frame_of(board):
            canvas.width, canvas.height = round(width * ratio), round(height * ratio)
            canvas.style.width, canvas.style.height = f"{width}px", f"{height}px"
        self._painter.paint(canvas, board.drawing, ratio)

    def _repaint(self) -> None:
        self._stale = True
        self._host.redraw()

    def _recolour(self, _event: Any) -> None:
        self._painter.forget_colours()
        self._repaint()


def _frame_of(board: Board) -> object:
    return board.canvas, board.drawing.size, board.ratio


def _room(holder: Any) -> Size:
    height = window.getComputedStyle(holder).rowGap
    return Size(holder.clientWidth, int(float(height.removesuffix("px"))))
