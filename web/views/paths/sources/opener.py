"""Opens files, keeps them, and reads them again when the user chooses otherwise."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pycore.errors import InputError, bad_input
from pycore.files import check_size
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats import MAX_FILE_BYTES
from web.views.host import Host
from web.views.inputs import Upload
from web.views.notes import Choices
from web.views.paths.sources.offer import Offer, is_stray
from web.views.paths.sources.open_job import (
    Folder,
    OpenedMap,
    OpenResult,
    missing,
    open_job,
    reopen_job,
)
from web.views.paths.sources.rereading import carried_over, painted
from web.views.paths.state.origin import MAX_NAME, Origin, StoredFiles
from web.views.paths.state.scene import cell_name
from web.views.paths.state.world import World
from web.views.task import Task

_MAX_FILES = 64
_MAX_READINGS_KEPT = 4  # so that undo finds the last few at once


class Opener:
    """The files are in the `FileStore`, and the document has their key.

    `recall` reads them again after a reload, and `trouble` says why that has failed.
    """

    def __init__(self, host: Host, world: World) -> None:
        self._host, self._world, self._loading = host, world, world.loading
        self.recall, self.trouble = Task(host), ""
        self.offer = Offer(host, world)
        self._readings: list[OpenedMap] = []
        self._waiting: Folder = {}
        self._wanted: tuple[Origin, StoredFiles] | None = None

    @property
    def opened(self) -> OpenedMap | None:
        """The files of the map on the page, as they were read."""
        files, scene = self._world.origin.files, self._world.scene
        fitting = (each for each in self._readings if each.scene.same_size(scene))
        return next((each for each in fitting if each.files == files), None)

    @property
    def awaits_legend(self) -> bool:
        """Whether files that had a legend are being read again, as after an undo."""
        files = self._world.origin.files
        keys = {each.files.key for each in self._readings if each.map.legend}
        return self.recall.running and files is not None and files.key in keys

    @property
    def choices(self) -> Choices:
        """Those made so far, including any that are still being worked out."""
        origin = self._world.origin
        if self._wanted and self._wanted[0] is origin and self._loading.running:
            return self._wanted[1].arguments
        return origin.files.arguments if origin.files else {}

    def follow(self) -> None:
        """Get the notes and the legend for the map that a reload, an undo or “My work” brought."""

        def refused(error: InputError) -> None:
            self.trouble = str(error)

        self.recall.cancel()
        self.trouble, files = "", self._world.origin.files
        if files and not self.opened:
            self._reopen(self.recall, files, self._remember, refused)

    async def take(self, uploads: Sequence[Upload]) -> None:
        if len(uploads) > _MAX_FILES:
            raise bad_input("Open at most {count} files at a time.", count=_MAX_FILES)
        files: dict[str, bytes] = {}
        for upload in uploads:
            files[upload.name] = await upload.read(MAX_FILE_BYTES)
            check_size(tr("The selection"), sum(map(len, files.values())), MAX_FILE_BYTES)
        self._open(files, pasted=list(files) == [tr("pasted text")])

    def choose(self, choices: Choices) -> None:
        """Read the file with these choices. Another level has other lines, tiles and layers."""
        if not (old := self.opened):
            return
        if choices.get("level") != self.choices.get("level"):
            choices = {name: choices[name] for name in ("level", "keep", "skip") if name in choices}
        files = replace(old.files, choices=json.dumps(choices))
        self._wanted = self._world.origin, files
        self._reopen(self._loading, files, partial(self._revise, old), self._host.report)

    def _open(self, files: Folder, *, pasted: bool = False) -> None:
        def read(archive: bytes | None) -> None:
            job = partial(open_job, files, self._waiting, world.scene, world.origin, archive)
            self._loading.start(tr("Reading the file"), job, partial(self._consider, files, pasted))

        world, self._wanted = self._world, None
        self._loading.start("", partial(self._fetch_job, world.origin.files), read, here=True)

    def _consider(self, files: Folder, pasted: bool, outcome: OpenResult) -> None:
        def correct(name: str, text: str) -> None:
            self._open({**files, name: text.encode(errors="replace")})

        self._waiting, opened = outcome.waiting, outcome.opened
        if not opened:
            self._host.notify(outcome.refusal, problem=True)
            if outcome.text:
                self.offer.correction(outcome.refusal, *outcome.text, correct)
        elif pasted and not outcome.before and is_stray(opened.map):
            self.offer.question(opened.map.grid, partial(self._accept, opened, outcome))
        else:
            self._accept(opened, outcome)

    def _accept(self, opened: OpenedMap, outcome: OpenResult) -> None:
        world = self._world
        self._store(opened.files.key, outcome.archive)
        self._host.dismiss()
        if outcome.before:
            self._revise(outcome.before, opened)
        else:
            self._remember(opened)
            world.replace(opened.scene, _origin(opened))
        if outcome.asks:
            world.show(replace(world.scene, moves=8))  # as scenarios are measured
            self.ask(len(opened.queries) - 1)
        world.bring_into_view()

    def ask(self, place: int) -> None:
        """Go to a query of the scenario. If it has an end on a wall, the ends stay."""
        world = self._world
        world.query = place
        if self.opened:
            start, target, *_ = self.opened.queries[place]
            if world.scene.grid[start] and world.scene.grid[target]:
                world.show(replace(world.scene, ends=(start, target)))

    def _revise(self, old: OpenedMap, new: OpenedMap) -> None:
        world, now = self._world, self._world.scene
        strokes = painted(now.grid, old.scene.grid, world.origin.strokes)
        if new.scene.same_size(now) and new.map.level == old.map.level:
            scene, kept = carried_over(now, old.scene, new.scene, strokes)
            world.revise(scene, replace(world.origin, files=new.files, strokes=kept))
            for was, end in zip(now.ends, scene.ends, strict=True):
                if was != end and now.ends != old.scene.ends:
                    moved = tr(
                        "Cell {cell} is a wall now, so its end has moved.", cell=cell_name(was)
                    )
                    self._host.notify(moved)
        elif strokes.strip(b"\0"):
            world.replace(replace(new.scene, moves=now.moves), _origin(new))
            self._host.notify(tr("This is another map. The one you drew on is under “My work”."))
        else:
            world.revise(replace(new.scene, moves=now.moves), _origin(new))
        self._remember(new)
        world.bring_into_view()

    def _reopen(
        self,
        task: Task,
        files: StoredFiles,
        then: Callable[[OpenedMap], object],
        refused: Callable[[InputError], object],
    ) -> None:
        def read(archive: bytes | None) -> None:
            if archive is None:
                refused(missing(files))
            else:
                job = partial(reopen_job, files, archive)
                task.start(tr("Reading the file"), job, then, refused=refused)

        task.start("", partial(self._fetch_job, files), read, here=True)

    def _remember(self, opened: OpenedMap) -> None:
        others = (each for each in self._readings if each.files != opened.files)
        self._readings = [opened, *others][:_MAX_READINGS_KEPT]

    def _fetch_job(self, files: StoredFiles | None) -> Job[bytes | None]:
        return (yield from self._host.files.fetch_job(files.key)) if files else None

    def _store(self, key: str, archive: bytes) -> None:
        def stored(lasts: bool) -> None:
            if not lasts:
                raise bad_input(
                    "The browser has no room for this map’s file. You can choose its walls until"
                    " you reload the page."
                )

        Task(self._host).start(
            "", partial(self._host.files.keep_job, key, archive), stored, here=True
        )


def _origin(opened: OpenedMap) -> Origin:
    name, file = opened.files.map, opened.map
    if file.level:
        name = f"{name} ({level_name(file.levels, file.level)})"
    return Origin(name=name[:MAX_NAME], files=opened.files)


def level_name(levels: Sequence[str], number: int) -> str:
    name = levels[number - 1]
    return tr("Level {level}", level=number) if name == str(number) else name
