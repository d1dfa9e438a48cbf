"""Keeping a method right while its map is edited."""

from pycore.jobs import Job, finish
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.methods import method_for
from pycore.pathfinding.methods.base import Method
from pycore.pathfinding.methods.jump import JumpSearch


class Repairer:
    """Collects edits, and brings `method` up to date when a query needs it.

    If a method cannot be repaired, jump point search answers in its place. Each query then does a
    few milliseconds of preparing a new one, so that no query has to wait for all of it.
    """

    def __init__(self, grid: Grid, method: Method) -> None:
        self.method = method
        self._grid = grid
        self._changed: set[Cell] = set()
        # The jobs are kept here, so that a query that is cancelled leaves none half done.
        self._repair: Job[Method | None] | None = None
        self._rebuild: Job[Method] | None = None

    @property
    def has_work(self) -> bool:
        return bool(self._changed or self._repair or self._rebuild)

    @property
    def is_rebuilding(self) -> bool:
        return self._rebuild is not None

    def record(self, grid: Grid, cells: list[Cell]) -> None:
        """`grid` is the map after an edit of `cells`, which the method's board already has."""
        self._grid = grid
        self._changed.update(cells)

    def update_job(self) -> Job[None]:
        """Make `method` right for all edits, and take one step of any rebuild."""
        while self._changed or self._repair:
            if not self._repair:
                self._repair = self.method.repair_job(self._grid, self._changed)
                self._changed = set()
            try:
                yield next(self._repair)
            except StopIteration as end:
                self._end_repair(end.value)
        if self._rebuild:
            try:
                next(self._rebuild)
            except StopIteration as end:
                self._rebuild, self.method = None, end.value or self.method

    def finished(self) -> Method:
        """The method when no work is left."""
        while self.has_work:
            finish(self.update_job())
        return self.method

    def _end_repair(self, repaired: Method | None) -> None:
        grid, board = self._grid, self.method.board
        self._repair, self.method = None, repaired or JumpSearch(grid, board)
        if self._rebuild or not repaired:  # A rebuild that began before the edit is out of date.
            self._rebuild = method_for(grid).prepare_job(grid, board)
