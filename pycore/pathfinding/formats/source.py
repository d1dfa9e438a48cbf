"""A file to be read, and the shape of a format that reads it."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PureWindowsPath

from pycore.errors import InputError
from pycore.files import MEGABYTE, decode, read_file
from pycore.jobs import Job
from pycore.language import tr
from pycore.pathfinding.formats.mapfile import Choices, MapFile

MAX_FILE_BYTES = 32 * MEGABYTE

_HEAD = 10_000  # characters
_FENCE = re.compile(r"\s*+```\w*+ *+(?=\n)")


@dataclass(frozen=True)
class Source:
    """`folder` is where the file lies on disk, or else the files that came with it, by name."""

    name: str
    content: bytes | str = field(repr=False)
    folder: Path | Mapping[str, bytes] = field(default_factory=dict, repr=False)

    @cached_property
    def data(self) -> bytes:
        content = self.content
        return content if isinstance(content, bytes) else content.encode(errors="replace")

    @cached_property
    def text(self) -> str:
        """Without a Markdown fence round all of it. Every line keeps its number."""
        text = decode(self.content)
        if (fence := _FENCE.match(text)) and text.rstrip().endswith("\n```"):
            return "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
        return text

    @cached_property
    def head(self) -> str:
        """How the text begins, after any blanks. Empty if the file is no text."""
        try:
            return self.text[:_HEAD].lstrip()
        except InputError:
            return ""

    def beside(self, name: str) -> bytes | None:
        """The file that this one names, if it is there. Dropped files have no folders."""
        if not isinstance(self.folder, Path):
            return self.folder.get(PureWindowsPath(name).name)
        found = self.folder / name
        # Unlike `Path.is_file`, this does not mind a name that is too long.
        return read_file(found, MAX_FILE_BYTES) if os.path.isfile(found) else None  # noqa: PTH113

    def names_beside(self, *endings: str) -> list[str]:
        """The other files in its folder whose names have one of these lower-case endings."""
        names: Collection[str] = ()
        with suppress(OSError):
            folder = self.folder
            names = [each.name for each in folder.iterdir()] if isinstance(folder, Path) else folder
        return sorted(
            each for each in names if each.lower().endswith(endings) and each != self.name
        )


@dataclass(frozen=True)
class Format:
    """`matches` is quick and imports nothing heavy. `takes` names the choices that `read` uses.

    Opened together with a map in one of the formats `belongs_to`, a file is a part of that map.
    """

    name: str
    matches: Callable[[Source], object]
    read: Callable[[Source, Choices], Job[MapFile]]
    takes: Collection[str] = ()
    belongs_to: Collection[str] = ()
    is_map: bool = True


def companion(
    name: str, matches: Callable[[Source], object], refusal: str, belongs_to: Collection[str] = ()
) -> Format:
    """The format of a file that is no map. `refusal` is a `marked` message."""

    def refuse(source: Source, choices: Choices) -> Job[MapFile]:
        raise InputError(tr(refusal))

    return Format(name, matches, refuse, belongs_to=belongs_to, is_map=False)
