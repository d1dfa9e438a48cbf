"""What a way of finding paths must offer, and the plain searches in that form."""

from abc import ABC, abstractmethod
from typing import ClassVar

from pycore.jobs import Job, finish
from pycore.pathfinding import search
from pycore.pathfinding.board import Board, Run
from pycore.pathfinding.grid import Cell, Grid


class Method(ABC):
    """Answers queries between two different open spots of a board."""

    name: ClassVar[str]

    def __init__(self, board: Board) -> None:
        self.board = board

    def prepare(self, grid: Grid) -> Job[None]:
        yield from ()

    @abstractmethod
    def search(self, start: int, target: int, touched: list[int]) -> Job[list[Run] | None]:
        """A shortest way, if there is one. The spots looked at are appended to `touched`."""

    def runs(self, start: int, target: int) -> list[Run] | None:
        return finish(self.search(start, target, []))

    def in_table(self, cell: Cell) -> bool:
        return False

    def repair(self, grid: Grid, cells: list[Cell]) -> bool:
        """Catch up with cells that have changed on the board, or say that it cannot be done."""
        return True


class BreadthFirst(Method):
    name = "bfs"

    def search(self, start: int, target: int, touched: list[int]) -> Job[list[Run] | None]:
        tree = yield from search.breadth_first(self.board, start, target, touched)
        return search.runs_to(self.board, tree, target)


class Dijkstra(Method):
    name = "dijkstra"

    def search(self, start: int, target: int, touched: list[int]) -> Job[list[Run] | None]:
        tree = yield from search.dijkstra(self.board, start, target, touched)
        return search.runs_to(self.board, tree, target)


class AStar(Method):
    name = "astar"

    def search(self, start: int, target: int, touched: list[int]) -> Job[list[Run] | None]:
        tree = yield from search.a_star(self.board, start, target, touched)
        return search.runs_to(self.board, tree, target)
