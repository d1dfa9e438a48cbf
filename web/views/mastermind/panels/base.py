"""A panel fills some of the places around the board. It lasts as long as one game."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from pycore.markup import Node
from web.views.inputs import Upload
from web.views.mastermind.board.scene import BoardScene
from web.views.mastermind.modes.base import Mode
from web.views.queries import Query

if TYPE_CHECKING:
    from web.views.mastermind.page import BoardPage

M = TypeVar("M", bound=Mode)


class Panel(Generic[M]):
    URGENT: ClassVar = True  # whether its queries come before the counts on the board

    def __init__(self, page: "BoardPage") -> None:
        self.page, self.document = page, page.document

    @property
    def mode(self) -> M:
        return cast(M, self.document.mode)

    def queries(self) -> Iterator[Query[Any]]:
        yield from ()

    def refresh(self) -> None:
        """Start the work that is no query."""

    def annotated(self, scene: BoardScene) -> BoardScene:
        return scene

    def file_handler(self) -> Callable[[Sequence[Upload]], object] | None:
        """Gets the files that are dropped on the page or pasted into it."""

    def summary(self) -> Node:
        """The top of the first card."""

    def buttons(self) -> Node:
        """The bottom of the first card."""

    def card(self) -> Node:
        """Cards of its own."""

    def settings(self) -> Node:
        """What follows the rules in their fold."""

    def second_board(self) -> Node:
        """What stands beside the user's board."""
