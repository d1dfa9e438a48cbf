"""How the kinds of picture begin."""

import re

from pycore.pathfinding.formats.source import Source

GAP = rb"(?:\s++|#[^\r\n]*+)++"  # between the numbers of a PGM
PNG = b"\x89PNG\r\n\x1a\n"

_SIGNATURES = {
    "png": re.compile(re.escape(PNG)),
    "pgm": re.compile(rb"P[25]" + GAP + rb"[0-9]"),
    "bmp": re.compile(rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0", re.DOTALL),
    "other": re.compile(rb"\xff\xd8\xff|GIF8|RIFF|II\*\0|MM\0\*|P[1346]\s+(#|[0-9]+ +[0-9])"),
}


def picture_in(source: Source) -> tuple[str, bytes] | None:
    """Its kind and its bytes. A typed PGM may have been saved in any encoding."""
    for kind, signature in _SIGNATURES.items():
        if signature.match(source.data):
            return kind, source.data
    if _SIGNATURES["pgm"].match(source.head.encode("ascii", "replace")):
        return "pgm", source.text.lstrip().encode("ascii", "replace")
    return None
