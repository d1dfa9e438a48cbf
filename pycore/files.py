"""Reading and writing users' files, however they were saved."""

import json
import os
import pkgutil
import re
import unicodedata
from itertools import accumulate
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pycore.errors import bad_input
from pycore.language import number

MEGABYTE = 1_000_000
MAX_JSON_DEPTH = 64

# With all that chardet knows, it mistakes more short lists.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "cp932"),
)
# In this order, and by `str.replace`, which is many times quicker than a pattern.
_CLEANING = {
    **dict.fromkeys(("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"), "\n"),
    **dict.fromkeys("\ufeff\u200b\x1a", ""),
    "\xa0": " ",
}
# Composing takes the square of the time for a row of accents, so it gets a short piece at a time.
_PIECE = re.compile(r".{1,200}[^\0-\x7f]{0,200}", re.DOTALL)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_STEPS_IN_DEPTH = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        most = number(limit // MEGABYTE)
        raise bad_input("{name} is larger than the limit of {limit} MB.", name=name, limit=most)


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    """A file's bytes, of which there may be `limit` at most."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise bad_input("Cannot read {name}: {why}.", name=path, why=error.strerror) from error
    check_size(str(path), len(data), limit)
    return data


def own_text(package: str, name: str) -> str:
    """A file that ships with one of our packages. On the page it lies in a zip."""
    return (pkgutil.get_data(package, name) or b"").decode()


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """Write a file whole, or leave it as it was."""
    file = Path(path)
    try:
        if file.exists() and not file.is_file():  # a device or a pipe, which cannot be replaced
            file.write_bytes(data)
        else:
            _replace(file.resolve(), data)
    except OSError as error:
        raise bad_input("Cannot write {name}: {why}.", name=path, why=error.strerror) from error


def _replace(file: Path, data: bytes) -> None:
    unfinished = file.with_name(f".spielraum-{os.urandom(6).hex()}")
    try:
        with unfinished.open("xb") as output:
            if file.exists():
                file.open("ab").close()  # A file that may not be written may not be replaced.
                unfinished.chmod(file.stat().st_mode)
            output.write(data)
            output.flush()
            os.fsync(output.fileno())
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def zip_member(archive: ZipFile, name: str, limit: int) -> bytes:
    """Reading a given length keeps a member that lies about its size from filling the memory."""
    entry = archive.getinfo(name)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    check_size(name, entry.file_size, limit)
    with archive.open(entry) as member:
        return member.read(entry.file_size + 1)


def decode(data: bytes | str) -> str:
    r"""Clean text, whatever its encoding: composed, with `\n` line ends.

    >>> decode("Käse\r\nBrot".encode("utf-16"))
    'Käse\nBrot'
    """
    text = data if isinstance(data, str) else _characters(data)
    for found, meant in _CLEANING.items():
        text = text.replace(found, meant)
    return text if text.isascii() else _PIECE.sub(_composed, text)


def _composed(piece: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", piece[0])


def parse_json(text: str, max_values: int | None = None, **options: Any) -> Any:
    """`json.loads` for what anybody may have written.

    Its size is judged first, because in a browser deep nesting ends Python instead of raising.
    """
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    structure = b"".join(marks.split(b'"')[::2])
    steps = memoryview(structure.translate(_STEPS_IN_DEPTH, b",")).cast("b")
    if max_values is not None and len(structure) - len(steps) // 2 > max_values:
        raise bad_input("This JSON has more than {limit} values.", limit=number(max_values))
    if max(accumulate(steps), default=0) > MAX_JSON_DEPTH:
        raise bad_input("This JSON is nested more than {limit} deep.", limit=MAX_JSON_DEPTH)
    return json.loads(text, **options)


def check_xml_depth(text: str, limit: int) -> None:
    """Deep nesting ends the process in some readers. Bad XML raises an `ExpatError`."""
    from xml.parsers import expat  # Late, because it is slow to load in the browser.

    parser, depth = expat.ParserCreate(), 0

    def step(change: int) -> None:
        nonlocal depth
        if (depth := depth + change) > limit:
            raise bad_input("This XML is nested more than {limit} deep.", limit=limit)

    parser.StartElementHandler = lambda *_: step(+1)
    parser.EndElementHandler = lambda _: step(-1)
    parser.Parse(text, True)


def _characters(data: bytes) -> str:
    # Late, because on the page only the worker has it, and only once it is asked for.
    import chardet.pipeline.orchestrator

    # As it comes, chardet rules out Japanese that has no kanji, such as a beginner's word list.
    chardet.pipeline.orchestrator._CJK_MIN_LEAD_DIVERSITY = 1
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if not found["encoding"]:
        raise bad_input("This is not a text file.")
    return data.decode(found["encoding"], errors="replace")
