"""One board on the page: its canvas, what moves on it, and the same for screen readers."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from pycore.drawing import Drawing, Figure, Group, Shape, Size, rectangle
from pycore.language import tr
from pycore.markup import Element, Handler, Node, h
from pycore.mastermind import Census, Marks
from web.views.host import Host
from web.views.inputs import Key
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.board.draw import draw_board, lid, piece_shapes, placed
from web.views.mastermind.board.input import Editable, LineEditor
from web.views.mastermind.board.layout import NARROW, Layout
from web.views.mastermind.board.pegs import CELL
from web.views.mastermind.board.scene import ROWS_IN_VIEW, BoardScene, LinePins
from web.views.mastermind.game import CodeGame
from web.views.widgets import button, canvas, row, slider, spoken

_REVEAL_SECONDS = 0.35
_BUTTONS_HEIGHT = 56  # on a phone, what the buttons under the board take of its room


class BoardWidget:
    """A board without an `owner` can only be looked at."""

    def __init__(
        self, host: Host, canvas_id: str, on_scroll: Handler, owner: Editable | None = None
    ) -> None:
        self._host = host
        self._id = canvas_id
        self._on_scroll = on_scroll
        self._editor = LineEditor(owner) if owner else None
        self._scrolled_back = 0
        self._drawn: BoardScene | None = None
        self._new_row_at = self._uncovered_at = -_REVEAL_SECONDS

    def in_view(self, game: CodeGame) -> range:
        first = max(0, len(game.rows) - ROWS_IN_VIEW - self._scrolled_back)
        return range(first, min(first + ROWS_IN_VIEW, len(game.rows)))

    def show_line(self, game: CodeGame, line: int) -> None:
        if line not in self.in_view(game):
            self._scroll_to(game, line)

    def _scroll_to(self, game: CodeGame, line: int) -> None:
        self._scrolled_back = max(0, len(game.rows) - ROWS_IN_VIEW - max(line, 0))

    def _scroll(self, game: CodeGame, line: int) -> None:
        self._scroll_to(game, line)
        self._on_scroll()

    def focus(self) -> None:
        self._host.focus(self._id)

    def view(self, scene: BoardScene, label: str) -> Node:
        earlier = len(scene.game.rows) - ROWS_IN_VIEW
        scroll = partial(self._scroll, scene.game)
        return [
            earlier > 0
            and slider(tr("Earlier rows"), scene.in_view.start, range(earlier + 1), scroll),
            canvas(
                self._id,
                label,
                partial(self._draw, scene),
                on_pointer=self._editor.point if self._editor else None,
                on_key=self._press if self._editor else None,
            ),
            spoken(
                self._rows(scene, label),
                self._controls(scene, scene.draft) if scene.draft else None,
            ),
        ]

    def _press(self, key: Key) -> object:
        outcome = self._editor is not None and self._editor.press(key)
        if outcome is not False:
            # Otherwise Enter would press whichever button was used last.
            self.focus()
        return outcome

    def _draw(self, scene: BoardScene, room: Size) -> Drawing:
        if room.width <= NARROW:
            room = Size(room.width, room.height - _BUTTONS_HEIGHT)
        drawing, layout = draw_board(scene, room)
        self._note_changes(scene)
        moving = [*self._reveals(scene, layout), *self._carried(scene, layout)]
        return replace(drawing, shapes=[*drawing.shapes, *moving]) if moving else drawing

    def _note_changes(self, scene: BoardScene) -> None:
        before, self._drawn = self._drawn, scene
        if before:
            if len(scene.game.rows) == len(before.game.rows) + 1 and not scene.correctable:
                self._new_row_at = self._host.now()
            if scene.game.over and scene.secret and not before.secret:
                self._uncovered_at = self._host.now()

    def _reveals(self, scene: BoardScene, layout: Layout) -> Iterator[Shape]:
        """The newest row's pins fade in, and the lid slides off the secret."""
        grid, at = layout.grid, layout.grid_at
        if (hidden := self._left_since(self._new_row_at)) and scene.in_view:
            cover = Figure(rectangle(*grid.pins_box(scene.in_view[-1]), 8), fill="--mm-wood")
            yield placed([cover], at, hidden)
        if hidden := self._left_since(self._uncovered_at):
            yield placed([Group(lid(grid), x=2 * CELL * (1 - hidden))], at, hidden)

    def _left_since(self, start: float) -> float:
        return 1 - self._host.animated(start, _REVEAL_SECONDS)

    def _carried(self, scene: BoardScene, layout: Layout) -> Iterator[Shape]:
        if self._editor and (grip := self._editor.grip) and grip.place:
            x, y = grip.place
            scale = 1.15 * max(layout.scale, 1)
            yield Group(piece_shapes(scene.look, grip.piece, (0, 0)), x=x, y=y, scale=scale)

    def _rows(self, scene: BoardScene, label: str) -> Node:
        def entry(line: int, census: Census | None) -> Element:
            name = tr("Correct row {row}", row=line + 1)
            return h(
                "li",
                words.row(scene.look, line, scene.game.rows[line]),
                [" ", tr("Codes left: {n}.", n=words.short_count(census))] if census else None,
                scene.correctable and self._button(name, LinePins(line)),
            )

        return [
            scene.secret and h("p", tr("The code: {code}.", code=scene.look.names(scene.secret))),
            bool(scene.in_view)
            and h("ul", map(entry, scene.in_view, scene.counts), aria_label=label),
        ]

    def _controls(self, scene: BoardScene, draft: LineDraft) -> Node:
        """The tray as buttons, and a line that tells what they did."""
        pin_names = {"black": tr("Add a black pin"), "white": tr("Add a white pin")}
        buttons = [
            self._button(scene.look.name(p) if isinstance(p, int) else pin_names[p], p)
            for p in filter(scene.takes, scene.tray)
        ]
        for place in range(len(draft.feedback)) if isinstance(draft.feedback, Marks) else ():
            name = tr("Change the pin of peg {place}", place=place + 1)
            buttons.append(self._button(name, LinePins(draft.line, place=place)))
        return [h("p", words.draft(scene.look, draft), aria_live="polite"), row(buttons)]

    def _button(self, name: str, target: Hashable) -> Node:
        """Does what a click on the canvas does."""
        return self._editor is not None and button(name, partial(self._editor.click, target))
