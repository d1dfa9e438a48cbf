"""The way on from something that was opened or pasted, and has not become the map."""

from collections.abc import Callable
from functools import partial

from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.pathfinding.formats import MapFile
from pycore.pathfinding.grid import Grid
from web.views.host import Host
from web.views.paths.state.world import World
from web.views.widgets import button, card, row, text_field

_ID = "paths-offer"
_MIN_USES_OF_A_SYMBOL = 3


def is_stray(file: MapFile) -> bool:
    """Whether text may be a map by chance, as a year is. A map uses few symbols many times."""
    grid = file.grid
    is_varied = len(grid.costs) < _MIN_USES_OF_A_SYMBOL * len(file.legend)
    is_list = grid.width > grid.height and len(file.legend) > grid.height + 2
    return min(grid.height, grid.width) == 1 or is_varied or is_list


class Offer:
    """It ends when the user turns it down, or another map comes."""

    def __init__(self, host: Host, world: World) -> None:
        self._host, self._world = host, world
        self._origin = world.origin
        self._content: Callable[[], Node] | None = None
        self._text = ""

    def question(self, grid: Grid, accept: Callable[[], object]) -> None:
        def content() -> Node:
            question = tr(
                "The pasted text can be read as a map of {rows} × {columns} cells. Is it one?",
                rows=grid.height,
                columns=grid.width,
            )
            return h("p", question, role="alert"), self._buttons(tr("Open it"), accept)

        self._make(content)

    def correction(
        self, refusal: str, name: str, text: str, correct: Callable[[str, str], object]
    ) -> None:
        def content() -> Node:
            edit = partial(setattr, self, "_text")
            return (
                h("p", refusal),
                text_field(tr("You can correct it here"), self._text, edit, rows=6),
                self._buttons(tr("Read it again"), lambda: correct(name, self._text)),
            )

        self._text = text
        self._make(content)

    def view(self) -> Element | None:
        if not (self._content and self._origin is self._world.origin):
            return None
        return h("div.paths-offer", card(None, self._content()), id=_ID)

    def _make(self, content: Callable[[], Node]) -> None:
        self._content, self._origin = content, self._world.origin
        self._host.bring_into_view(_ID)

    def _buttons(self, label: str, go_on: Callable[[], object]) -> Element:
        keep = button(tr("Keep my map"), partial(setattr, self, "_content", None))
        return row(button(label, go_on, kind="primary"), keep)
