"""A file to be read, and the files beside it."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from pycore.arguments import naming
from pycore.errors import InputError
from pycore.files import MEGABYTE, decode, read_file

MAX_FILE_BYTES = 32 * MEGABYTE

T = TypeVar("T")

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

    def parse_beside(self, name: str, parse: Callable[[str], T]) -> T | None:
        with naming(name):
            data = self.beside(name)
            return None if data is None else parse(decode(data))

    def names_beside(self, *endings: str) -> list[str]:
        """The other files in its folder whose names have one of these lower-case endings."""
        names: Collection[str] = ()
        with suppress(OSError):
            folder = self.folder
            names = [each.name for each in folder.iterdir()] if isinstance(folder, Path) else folder
        return sorted(
            each for each in names if each.lower().endswith(endings) and each != self.name
        )
