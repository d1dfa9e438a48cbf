"""What a file is, by its content."""

import re
from typing import Literal, TypeAlias

from pycore.errors import InputError
from pycore.files import decode
from pycore.pathfinding.formats import pgm, png

Kind: TypeAlias = Literal["picture", "tiled", "tileset", "thresholds", "scenario", "text"]

_OTHER_PICTURES = b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*"
_OTHER_NETPBM = re.compile(rb"P[1346]\s+(#|[0-9]+ +[0-9])")
_HEAD = 10_000  # characters


def kind_of(data: bytes) -> Kind:
    """Whatever is not known counts as text, whose reader then says what is wrong with it."""
    try:
        return "picture" if is_picture(data) else kind_of_text(decode(data))
    except InputError:
        return "text"


def is_picture(data: bytes) -> bool:
    netpbm = pgm.SIGNATURE.match(data) or _OTHER_NETPBM.match(data)
    return bool(netpbm) or data.startswith((png.SIGNATURE, *_OTHER_PICTURES))


def kind_of_text(text: str) -> Kind:
    head = text[:_HEAD].lstrip()
    if pgm.SIGNATURE.match(head.encode("ascii", "replace")):
        return "picture"
    if head.startswith(("<", "{")):
        is_map = "<map" in head or '"layers"' in text
        return "tileset" if not is_map and ("<tileset" in head or '"tile' in text) else "tiled"
    if re.match(r"\W*version\W+[0-9]", head, re.IGNORECASE):
        return "scenario"
    return "thresholds" if "free_thresh" in head else "text"
