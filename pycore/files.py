"""Reading and writing users' files, however they were saved."""

import codecs
import json
import os
import re
import unicodedata
from itertools import accumulate
from pathlib import Path
from typing import Any

from pycore.errors import InputError
from pycore.language import number, tr

MEGABYTE = 1_000_000
DEEPEST_JSON = 64

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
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
        raise InputError(
            tr(
                "{name} is larger than the limit of {limit} MB.",
                name=name,
                limit=number(limit // MEGABYTE),
            )
        )


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    """A file's bytes, of which there may be `limit` at most."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(tr("Cannot read {name}: {why}.", name=path, why=error.strerror)) from error
    check_size(str(path), len(data), limit)
    return data


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        raise InputError(
            tr("Cannot write {name}: {why}.", name=path, why=error.strerror)
        ) from error


def decode(data: bytes | str) -> str:
    r"""Clean text from UTF-8, UTF-16, UTF-32 or Windows-1252: composed, with `\n` line ends.

    >>> decode("Käse\r\nBrot".encode("utf-16"))
    'Käse\nBrot'
    """
    text = data if isinstance(data, str) else _characters(data)
    if "\0" in text:
        raise InputError(tr("This is not a text file."))
    for found, meant in _CLEANING.items():
        text = text.replace(found, meant)
    return text if text.isascii() else _PIECE.sub(_composed, text)


def _composed(piece: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", piece[0])


def parse_json(text: str, most_values: int | None = None, **options: Any) -> Any:
    """`json.loads` for what anybody may have written.

    Its size is judged first, because in a browser deep nesting ends Python instead of raising.
    """
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    structure = b"".join(marks.split(b'"')[::2])
    steps = memoryview(structure.translate(_STEPS_IN_DEPTH, b",")).cast("b")
    if most_values is not None and len(structure) - len(steps) // 2 > most_values:
        raise InputError(tr("This JSON has more than {limit} values.", limit=number(most_values)))
    if max(accumulate(steps), default=0) > DEEPEST_JSON:
        raise InputError(tr("This JSON is nested more than {limit} deep.", limit=DEEPEST_JSON))
    return json.loads(text, **options)


def _characters(data: bytes) -> str:
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in the zero halves of its digits, separators and line ends.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if even == odd:
        return "utf-8"
    return "utf-16-be" if even > odd else "utf-16-le"
