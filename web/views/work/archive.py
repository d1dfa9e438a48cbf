"""The files that the page saves: a zip of one JSON file, which names the format, and others."""

import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from pycore.errors import InputError, bad_input
from pycore.files import MEGABYTE, parse_json, zip_member
from pycore.imaging import UnreadableError
from pycore.language import Message
from web.views.tool import State
from web.views.validate import fields, require, whole

# `zipfile` raises a RuntimeError for a password, and a KeyError for a file that is not there.
_DAMAGE = ValueError, KeyError, RuntimeError, EOFError, BadZipFile, zlib.error, UnreadableError
_MAX_VALUES = 1_000_000
_BYTES_FOR_HEADERS = 256  # of one member


class _LimitedZip(ZipFile):
    """A file that would be too large to open again is not written."""

    def __init__(self, file: io.BytesIO, max_bytes: int) -> None:
        super().__init__(file, "w")
        self._max_bytes, self._used = max_bytes, 0

    def writestr(self, *arguments: Any, **options: Any) -> None:
        super().writestr(*arguments, **options)
        self._used += self.filelist[-1].file_size + _BYTES_FOR_HEADERS
        if self._used > self._max_bytes:
            raise bad_input(
                "This is too much for one file, which holds {limit} MB. It all stays in this"
                " browser. Save it in smaller parts.",
                limit=self._max_bytes // MEGABYTE,
            )


class ArchiveFormat(NamedTuple):
    name: str
    version: int
    index_name: str  # of the JSON file
    max_index_bytes: int
    max_bytes: int  # unpacked

    def create(self, file: io.BytesIO, state: State) -> ZipFile:
        archive = _LimitedZip(file, self.max_bytes)
        about = {"format": self.name, "version": self.version}
        archive.writestr(ZipInfo(self.index_name), json.dumps(about | state), ZIP_DEFLATED)
        return archive

    @contextmanager
    def opened(self, name: str, data: bytes, damaged: Message) -> Iterator[tuple[ZipFile, State]]:
        """The zip and its index. Whatever cannot be read in it is refused as `damaged`."""
        try:
            with ZipFile(io.BytesIO(data)) as archive:
                require(sum(member.file_size for member in archive.infolist()) <= self.max_bytes)
                text = zip_member(archive, self.index_name, self.max_index_bytes).decode()
                index = fields(parse_json(text, _MAX_VALUES))
                if index["format"] == self.name and whole(index["version"]) <= self.version:
                    yield archive, index
                    return
        except _DAMAGE as error:
            raise InputError(damaged) from error
        raise bad_input("{name} is from another program, or from a newer Spielraum.", name=name)
