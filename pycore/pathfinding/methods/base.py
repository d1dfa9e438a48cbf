"""What every way of finding paths offers to the `Finder`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from math import inf
from typing import Any, ClassVar, NamedTuple

from pycore.jobs import Job
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.grid import Cell, Grid


class Finding(NamedTuple):
    """A search's result. Its runs and the spots that it touched are worked out only on demand."""

    weight: float
    runs: Callable[[], list[Run]]
    touched: Iterable[int]


def no_way(touched: Iterable[int] = ()) -> Finding:
    return Finding(inf, list, touched)


class Method(ABC):
    """Answers queries between two different open spots of a board.

    All that it has prepared is in `parts`: dataclasses of flat arrays, of the types in `PARTS`,
    which can be saved or sent to another thread and are ready for use as soon as they are read.
    """

    NAME: ClassVar[str]
    PARTS: ClassVar[tuple[type[Any], ...]] = ()

    def __init__(self, grid: Grid, board: Board, *parts: Any) -> None:
        self.board, self.parts = board, parts

    @classmethod
    def prepare_job(cls, grid: Grid, board: Board) -> Job["Method"]:
        yield from ()
        return cls(grid, board)

    @abstractmethod
    def search_job(self, start: int, target: int) -> Job[Finding]: ...

    def in_table(self, cell: Cell) -> bool:
        """Whether a route's middle leg can begin or end on a cell."""
        return False

    def repair_job(self, grid: Grid, cells: set[Cell]) -> Job["Method | None"]:
        """The method for a board on which cells have changed, or None if it must start afresh."""
        yield from ()
        return self
