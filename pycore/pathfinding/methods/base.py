"""What every way of finding paths offers to the `Finder`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from math import inf
from typing import Any, ClassVar, NamedTuple

from pycore.jobs import Job, finish
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.regions import is_shut_in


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

    def search_around(self, start: int, target: int, spots: Collection[int]) -> Finding:
        """A search as if `spots` were walls, by a method without `PARTS`."""
        with self.board.walled(spots):
            if is_shut_in(self.board, target, start):
                return no_way()
            weight, runs, touched = finish(self.search_job(start, target))
            return Finding(weight, runs().copy, touched)

    def in_table(self, cell: Cell) -> bool:
        """Whether a route's middle leg can begin or end on a cell."""
        return False

    def repair_job(self, spots: Collection[int]) -> Job[None]:
        """Catch up with a board on which spots have changed. Corners cannot."""
        yield from ()
