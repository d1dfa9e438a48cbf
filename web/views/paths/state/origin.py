"""Where a map came from: an example, a generator or some files."""

import json
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, cast

from pycore.language import marked, tr
from web.views.tool import State
from web.views.validate import checked, fields, require, text, whole

if TYPE_CHECKING:
    from pycore.pathfinding.formats.mapfile import Arguments

GENERATORS = {
    "rooms": marked("Rooms"),
    "caves": marked("Caves"),
    "maze": marked("Maze"),
    "empty": marked("Empty"),
}
SEEDS = range(1_000_000)
MAX_NAME = 1000

_KINDS = {"map": marked("Map"), "garden": marked("Garden"), **GENERATORS}
_NAMES = range(MAX_NAME + 1)
_CHOICES: dict[str, Any] = {
    "layer": str,
    "level": int | str,
    "wall": str,
    "legend": dict,
    "keep": list,
    "skip": list,
}


@dataclass(frozen=True)
class StoredFiles:
    """Files that are stored as one zip under `key`, and how they are read.

    `map` and `scenario` name two of them. `choices` are the reader's arguments, as JSON.
    """

    key: str
    map: str
    scenario: str = ""
    choices: str = "{}"

    @property
    def arguments(self) -> "Arguments":
        return cast("Arguments", json.loads(self.choices))

    def snapshot(self) -> State:
        return {
            "key": self.key,
            "map": self.map,
            "scenario": self.scenario,
            "choices": self.arguments,
        }

    @classmethod
    def restored(cls, state: State) -> Self:
        choices = checked(state["choices"], dict)
        require(all(isinstance(value, _CHOICES.get(name, ())) for name, value in choices.items()))
        for line in (*choices.get("keep", ()), *choices.get("skip", ())):
            whole(line)
        require(re.fullmatch("[0-9a-f]{24}", checked(state["key"], str)))
        names = text(state["map"], _NAMES), text(state["scenario"], _NAMES)
        return cls(state["key"], *names, json.dumps(choices))


@dataclass(frozen=True)
class Origin:
    """`strokes` marks the cells that the user had painted by the last choice of walls, packed."""

    kind: str = "map"
    seed: int | None = None
    name: str = ""
    files: StoredFiles | None = None
    strokes: str = field(default="", repr=False)

    def __str__(self) -> str:
        kind = tr(_KINDS[self.kind])
        if self.seed is not None:
            return tr("{kind} (seed {seed})", kind=kind, seed=self.seed)
        return self.name or kind

    def snapshot(self) -> State:
        return {
            "kind": self.kind,
            "seed": self.seed,
            "name": self.name,
            "files": self.files and self.files.snapshot(),
            "strokes": self.strokes,
        }

    @classmethod
    def restored(cls, state: State) -> Self:
        return cls(
            checked(state["kind"], str, _KINDS),
            None if state["seed"] is None else whole(state["seed"], SEEDS),
            text(state["name"], _NAMES),
            None if state["files"] is None else StoredFiles.restored(fields(state["files"])),
            checked(state["strokes"], str),
        )
