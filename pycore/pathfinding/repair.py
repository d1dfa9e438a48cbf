"""Answering queries while the map is edited.

A method that prepares has a board of its own, which edits do not touch. Its answer is taken if the
edits since then cannot have changed it. If they can, jump point search answers on the live board.
"""

from collections.abc import Collection, Sized
from math import inf
from typing import NamedTuple

from pycore.jobs import Job, finish
from pycore.pathfinding.board import STRAIGHT
from pycore.pathfinding.live import Edits, LiveMap
from pycore.pathfinding.methods import choose_algorithm, method_for
from pycore.pathfinding.methods.base import Finding, Method
from pycore.pathfinding.methods.corners import Corners
from pycore.pathfinding.methods.jump import NODES_PER_PAUSE, JumpSearch
from pycore.pathfinding.methods.tiles import Tiles

_MAX_CHECKED_EDITS = 1000
_MAX_SHORT = 24 * STRAIGHT  # up to here, a search is quicker than the repair of a tile
_QUIET = 16  # After so many queries without an edit, preparing anew may pay.
_NODES_PER_STEP = 256  # A search of so many nodes takes as long as one step of preparing.


class _Rebuild(NamedTuple):
    name: str
    job: Job[Method]
    stale: Edits


class Repairer:
    """With `is_auto`, `method` may give way to one that suits the edited map better.

    The jobs are kept here, so that a query that is cancelled leaves none half done.
    """

    def __init__(self, live: LiveMap, method: Method, is_auto: bool) -> None:
        self.method, self.is_auto, self._map = method, is_auto, live
        self._stale, self._unheard = live.watch(), live.watch()  # by `method`, by `_direct`
        self._direct = None if method.PARTS else method
        self._repair: Job[None] | None = None
        self._rebuild: _Rebuild | None = None
        self._spare: tuple[Method, Edits] | None = None  # corners, while there is terrain
        self._version = self._quiet = self._credit = self._lead = 0
        self._eased: list[int] = []
        self._tile_nodes = (live.height + live.width) // 2  # as dear as a query by tiles

    @property
    def name(self) -> str:
        return JumpSearch.NAME if self._is_outdated() else self.method.NAME

    def search_job(self, start: int, target: int, avoid: Collection[int]) -> Job[Finding]:
        if self.method.PARTS and not (avoid or self._map.version):
            return self.method.search_job(start, target)
        return self._edited_job(start, target, avoid)

    def _edited_job(self, start: int, target: int, avoid: Collection[int]) -> Job[Finding]:
        if self._version != self._map.version:
            self._notice_edits()
        self._quiet += 1
        finding = None
        if isinstance(self.method, Tiles) and (self._stale.before or self._repair):
            if self.is_auto and not self._repair:
                finding = yield from self._without_repair_job(start, target, avoid)
            if not finding:
                yield from self._repair_job(self.method)
        if self.method.PARTS and not finding:
            finding = yield from self._prepared_job(start, target, avoid)
        # The work that a method prepared for today's map would have saved, in nodes.
        saving = _NODES_PER_STEP if isinstance(self.method, Tiles) else 1
        if not finding:
            finding = yield from self._direct_job(start, target, avoid)
            if isinstance(finding.touched, Sized) and not avoid:
                saving += len(finding.touched)
        if self._version and self._quiet > _QUIET:
            self._rebuild_a_little(saving)
        return finding

    def finished(self) -> Method:
        """A method that is prepared for the map as it is."""
        self._notice_edits()
        if isinstance(self.method, Tiles):
            finish(self._repair_job(self.method))
        elif self._is_outdated():
            rebuild = self._new_rebuild(self._best_name())
            self._take_over(finish(rebuild.job), rebuild.stale)
        return self.method

    def _is_outdated(self) -> bool:
        return bool(self._stale.before) and isinstance(self.method, Corners)

    def _notice_edits(self) -> None:
        self._version, self._quiet = self._map.version, 0
        if self._spare and not self._map.has_terrain:
            self._take_over(*self._spare)
        self._find_eased()

    def _find_eased(self) -> None:
        costs, stale = self._map.board.costs, self._stale.before
        if len(stale) <= _MAX_CHECKED_EDITS:
            self._eased = [spot for spot, was in stale.items() if 0 < costs[spot] < (was or inf)]

    def _prepared_job(self, start: int, target: int, avoid: Collection[int]) -> Job[Finding | None]:
        """The prepared answer, if it still holds.

        A way that edits have not made dearer is still the shortest, unless a shorter one passes a
        spot that they have opened or made cheaper.
        """
        board, old, stale = self._map.board, self.method.board, self._stale.before
        if len(stale) > _MAX_CHECKED_EDITS or not (old.costs[start] and old.costs[target]):
            return None
        finding = yield from self.method.search_job(start, target)
        if not (stale or avoid):
            return finding
        # A diagonal only brushes past the spot, which saves a little.
        reach = finding.weight + STRAIGHT - board.aside
        for spot in self._eased if stale else ():
            if board.beeline(start, spot) + board.beeline(spot, target) < reach:
                return None
        if finding.weight == inf:
            return finding
        runs = finding.runs()
        with board.walled(avoid):
            if not board.is_clear(start, runs):
                return None
        if stale and self._map.has_terrain and board.weigh(start, runs) != finding.weight:
            return None
        return Finding(finding.weight, runs.copy, finding.touched)

    def _direct_job(self, start: int, target: int, avoid: Collection[int]) -> Job[Finding]:
        """A search of the live board."""
        direct = self._live_method()
        yield from direct.repair_job(self._unheard.take())
        if avoid:
            return direct.search_around(start, target, avoid)
        return (yield from direct.search_job(start, target))

    def _without_repair_job(
        self, start: int, target: int, avoid: Collection[int]
    ) -> Job[Finding | None]:
        """A search in place of a repair of tiles, if it is short or such searches have paid.

        `_lead` counts the nodes that they have saved. A search that would use them up is stopped.
        """
        usual, is_short = self._tile_nodes, self._map.board.beeline(start, target) <= _MAX_SHORT
        if self._lead < 0:
            self._lead += 1 + usual // 32
            if not is_short:
                return None
        yield from self._live_method().repair_job(self._unheard.take())
        job, finding, nodes = self._direct_job(start, target, avoid), None, 0
        try:
            while not nodes or nodes < self._lead + 2 * usual:
                yield next(job)
                nodes += NODES_PER_PAUSE
        except StopIteration as end:
            finding, nodes = end.value, 0 if is_short else len(end.value.touched) - usual
        self._lead = min(self._lead - nodes, 8 * usual)
        return finding

    def _live_method(self) -> Method:
        self._direct = self._direct or JumpSearch(self._map.grid, self._map.board)
        return self._direct

    def _repair_job(self, tiles: Tiles) -> Job[None]:
        while self._stale.before or self._repair:
            if not self._repair:
                for spot in (spots := self._stale.take()):
                    tiles.board.costs[spot] = self._map.board.costs[spot]
                self._repair = tiles.repair_job(spots)
            for _ in self._repair:
                yield None
            self._repair = None

    def _rebuild_a_little(self, saving: int) -> None:
        """Spend as much on preparing as it would have saved, but at most one step a query."""
        name = self._best_name()
        if not (self._is_outdated() or (self.is_auto and name != self.method.NAME)):
            self._rebuild = None
            return
        if name == Tiles.NAME:  # They search too, so they save less.
            saving -= self._tile_nodes // 4
        self._credit = min(max(self._credit + saving, 0), 16 * _NODES_PER_STEP)
        if self._credit < _NODES_PER_STEP:
            return
        self._credit -= _NODES_PER_STEP
        if not self._rebuild or self._rebuild.name != name:
            self._rebuild = self._new_rebuild(name)
        try:
            next(self._rebuild.job)
        except StopIteration as end:
            self._take_over(end.value, self._rebuild.stale)

    def _best_name(self) -> str:
        return choose_algorithm(self._map.has_terrain, self._map.board.movement)

    def _new_rebuild(self, name: str) -> _Rebuild:
        job = method_for(name).prepare_job(self._map.grid, self._map.board.copy())
        return _Rebuild(name, job, self._map.watch())

    def _take_over(self, method: Method, stale: Edits) -> None:
        is_kept = isinstance(self.method, Corners) and isinstance(method, Tiles)
        self._spare = (self.method, self._stale) if is_kept else None
        self.method, self._stale = method if method.PARTS else self._live_method(), stale
        self._repair = self._rebuild = None
        self._find_eased()
