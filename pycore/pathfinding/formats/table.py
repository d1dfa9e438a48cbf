"""The formats, and how each is recognised.

To add one, write a module with `read_job(source, choices)` and give it a line in `FORMATS`.
`movingai.py` is a short model.
"""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from pycore.language import marked
from pycore.pathfinding.formats.source import Source

MOVING_AI = re.compile(r"^\W{0,9}type\W{1,9}octile\b", re.IGNORECASE | re.MULTILINE)
PNG = b"\x89PNG\r\n\x1a\n"
PGM_GAP = rb"(?:\s++|#[^\r\n]*+)++"  # between its numbers

_PICTURES = {
    "png": re.compile(re.escape(PNG)),
    "pgm": re.compile(rb"P[25]" + PGM_GAP + rb"[0-9]"),
    "bmp": re.compile(rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0", re.DOTALL),
    "other": re.compile(rb"\xff\xd8\xff|GIF8|RIFF|II\*\0|MM\0\*|P[1346]\s+(#|[0-9]+ +[0-9])"),
}
_ARRAY = re.compile(r'\{\s*+(?:\{|[-0-9]|"[^"]*+"\s*+,)')
_MATRIX_IN_JSON = re.compile(r':\s*+\[\s*+(?:\[\s*+[-\w"]|"[^"]*+"\s*+,)')
_EDITORS_KEYS = '"layer', '"tilewidth"', '"tileset', '"propertyTypes"', '"extensionsPath"'
_QUERY = r'.{1,200}\.map[\s,;|"]+[0-9]|.{0,200}[^\W\d].{0,200}?(?:[\s,;|"]+[0-9.]+){5}'
_SCENARIO = (
    rf'(?i)\A(?:\W*version\W+[0-9].*+\s*+(?:\Z|{_QUERY})|[0-9]+[\s,;|"]+.{{1,200}}\.map\W+[0-9])'
)
_ROS = r"(?:free|occupied)_thresh\W{0,9}:"

_Test = Callable[[Source], object]


class Format(NamedTuple):
    """`reader` is a module, which is imported when it is needed. `takes` are the choices it uses.

    Opened together with a map in one of the formats `belongs_to`, a file is a part of that map.
    A file that cannot be read by itself has a `refusal` and no reader.
    """

    name: str
    matches: _Test
    reader: str = ""
    takes: Collection[str] = ()
    belongs_to: Collection[str] = ()
    is_map: bool = True
    refusal: str = ""


def picture_in(source: Source) -> tuple[str, bytes] | None:
    """Its kind and its bytes. A typed PGM may have been saved in any encoding."""
    for kind, signature in _PICTURES.items():
        if signature.match(source.data):
            return kind, source.data
    if _PICTURES["pgm"].match(source.head.encode("ascii", "replace")):
        return "pgm", source.text.lstrip().encode("ascii", "replace")
    return None


def _head(pattern: str) -> _Test:
    return lambda source: re.search(pattern, source.head)


def _json(*keys: str) -> _Test:
    return lambda source: source.head.startswith("{") and all(key in source.text for key in keys)


def _is_braced_matrix(source: Source) -> object:
    """An array of C or Java, or JSON with a matrix, which begin as the editors' files do."""
    has_matrix = source.head.startswith("{") and _MATRIX_IN_JSON.search(source.head)
    return _ARRAY.match(source.head) or (
        has_matrix and not any(key in source.text for key in _EDITORS_KEYS)
    )


def _tiled_part(name: str, signs: tuple[str, ...], refusal: str) -> Format:
    def matches(source: Source) -> bool:
        if not source.head.startswith(("<", "{")) or "<map" in source.head:
            return False
        return '"layers"' not in source.text and any(sign in source.text for sign in signs)

    return Format(name, matches, belongs_to=["tiled"], is_map=False, refusal=refusal)


_PROJECT = marked("This is a Tiled project; open one of its maps.")
_TEMPLATE = marked("This is a template; open the map that uses it.")
_TILESET = marked("This is a tileset; open the map that uses it.")
_QUERIES = marked("This is a scenario file; open the map that it belongs to.")

_SYMBOLS = "wall", "legend", "skip"
_LAYERS = "layer", "legend"

# The first that matches reads the file. Any file matches the last.
FORMATS = (
    Format("picture", picture_in, "pictures", ["legend"], ["tiled", "ldtk", "ldtk level"]),
    Format("text", _is_braced_matrix, "text", [*_SYMBOLS, "level", "keep"]),
    Format("ldtk", _json('"defs"', '"levels"'), "ldtk", [*_LAYERS, "level"]),
    Format("ldtk level", _json('"layerInstances"'), "ldtk", [*_LAYERS, "level"], ["ldtk"]),
    _tiled_part("tiled project", ('"propertyTypes"', '"extensionsPath"'), _PROJECT),
    _tiled_part("template", ("<template", '"object":'), _TEMPLATE),
    _tiled_part("tileset", ("<tileset", '"tile'), _TILESET),
    Format("tiled", _head(r"\A(?:<[?!\w]|\{)"), "tiled", _LAYERS),
    Format("ros", _head(_ROS), "ros", ["legend"], ["picture"], is_map=False),
    Format("scenario", _head(_SCENARIO), is_map=False, refusal=_QUERIES),
    Format("native", _head(r"(?i)\Aspielraum map\b"), "native", _SYMBOLS),
    Format("movingai", lambda file: MOVING_AI.search(file.head[:1000]), "movingai", _SYMBOLS),
    Format("text", lambda source: True, "text", [*_SYMBOLS, "level", "keep"]),
)
