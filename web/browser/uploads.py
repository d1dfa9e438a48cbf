"""Files from a chooser, a drop or the clipboard."""

from collections.abc import Awaitable, Iterable
from typing import Any

from js import File, Promise
from pyodide.ffi import JsException, to_js

from pycore.errors import bad_input
from pycore.files import check_size
from pycore.language import tr


class BrowserUpload:
    def __init__(self, file: Any) -> None:
        self.file = file
        self.name: str = file.name

    async def read(self, limit: int) -> bytes:
        check_size(self.name, self.file.size, limit)
        try:
            return bytes((await self.file.arrayBuffer()).to_bytes())
        except JsException as error:
            raise bad_input("Cannot read {name}: {why}.", name=self.name, why=error.name) from error


def chosen(files: Iterable[Any]) -> list[BrowserUpload]:
    return [BrowserUpload(file) for file in files]


def pasted(clipboard: Any) -> list[BrowserUpload]:
    if clipboard.files.length:
        return chosen(clipboard.files)
    text = clipboard.getData("text/plain")
    return chosen([File.new(to_js([text]), tr("pasted text"))] if text else [])


def dropped(transfer: Any) -> Awaitable[list[BrowserUpload]]:
    """The dropped files, and those in dropped folders. The browser offers them only right now."""
    items = [item for item in transfer.items if item.kind == "file"]
    return _gather([(item.webkitGetAsEntry(), item.getAsFile()) for item in items])


async def _gather(items: list[tuple[Any, Any]]) -> list[BrowserUpload]:
    files = []
    for entry, file in items:
        files += await _files_in(entry) if entry and entry.isDirectory else [file]
    return chosen(files)


async def _files_in(folder: Any) -> list[Any]:
    reader, entries, files = folder.createReader(), [], []
    while batch := list(await Promise.new(lambda done, fail: reader.readEntries(done, fail))):
        entries += [entry for entry in batch if not entry.name.startswith(".")]
    for entry in sorted(entries, key=lambda entry: entry.name):
        files += await _files_in(entry) if entry.isDirectory else [await _file_of(entry)]
    return files


def _file_of(entry: Any) -> Any:
    return Promise.new(lambda done, fail: entry.file(done, fail))
