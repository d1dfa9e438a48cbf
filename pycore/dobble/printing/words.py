"""Words as faces: broken into lines, measured, coloured, and joined to the pictures they name."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias
from zlib import crc32

from pycore.dobble.printing.outline import around
from pycore.dobble.printing.pack import Face, Named, Symbol, name_key, word_keys
from pycore.dobble.printing.photos import EXTENSION
from pycore.dobble.printing.wordlist import ANY_EXTENSION, Row
from pycore.drawing import Figure, Shape, Text, line
from pycore.imaging import Box, Imaging
from pycore.jobs import Job
from pycore.language import tr

# Where the ink of each line of text lies, at a size of `EM`.
Measures: TypeAlias = Mapping[str, Box]

EM = 100

_WEIGHT = 800
_LINE_HEIGHT = 104
_PADDING = 5  # Words that come closer read as one.
_MISREAD_UPSIDE_DOWN = re.compile("[0-9]+|[bdpqnuMWNZ]")
_NUMBERED_NAME = re.compile(r"_|\d\d$")  # as cameras and scanners give them
_COLOURS = ("#c62828", "#d35400", "#2e7d32", "#00796b", "#1565c0", "#6a1b9a", "#ad1457", "#37474f")


def lines_of(word: str) -> list[str]:
    """A long phrase in up to three lines of about equal length, so that it prints larger.

    >>> lines_of("the gingerbread man"), lines_of("ice cube")
    (['the gingerbread', 'man'], ['ice cube'])
    """
    lines, rest = [], word
    for remaining in range(min(3, math.ceil(len(word) / 14 + 0.25)), 1, -1):
        if spaces := [place for place, letter in enumerate(rest) if letter == " "]:
            _, cut = min((abs(place - len(rest) / remaining), place) for place in spaces)
            lines.append(rest[:cut])
            rest = rest[cut + 1 :]
    return [*lines, rest]


def measure_job(words: Iterable[str], imaging: Imaging, known: Measures) -> Job[Measures]:
    lines = list(dict.fromkeys(text for word in words for text in lines_of(word)))
    measures = {}
    for done, text in enumerate(lines):
        if not (box := known.get(text)):
            _, box = yield from imaging.letter(
                Text(0, 0, text, size=EM, fill="#000", weight=_WEIGHT)
            )
            yield done / len(lines)
        measures[text] = box
    return measures


def word_face(word: str, measures: Measures, *, black: bool = False) -> Face:
    """Its colour depends on the word alone, so it does not give a translation away."""
    lines = lines_of(word)
    boxes = [measures[text].moved(0, row * _LINE_HEIGHT) for row, text in enumerate(lines)]
    if underlined := _MISREAD_UPSIDE_DOWN.fullmatch(word):
        boxes.append(boxes[0]._replace(top=boxes[0].bottom + 4, bottom=boxes[0].bottom + 10))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    x, y = -(min(lefts) + max(rights)) / 2, -(min(tops) + max(bottoms)) / 2
    colour = "#000000" if black else _COLOURS[crc32(word.encode()) % len(_COLOURS)]
    shapes: list[Shape] = [
        Text(x, y + row * _LINE_HEIGHT, text, size=EM, fill=colour, weight=_WEIGHT)
        for row, text in enumerate(lines)
    ]
    if underlined:
        shapes.append(Figure(line(boxes[-1].moved(x, y).corners, closed=True), fill=colour))
    outline = around(point for box in boxes for point in box.moved(x, y).corners)
    return Face(tuple(shapes), tuple(reach + _PADDING for reach in outline))


def combine(
    pictures: Sequence[Named],
    rows: Sequence[Row],
    measures: Measures,
    *,
    literal: bool = False,
    black: bool = False,
) -> tuple[list[Symbol], list[str]]:
    """The symbols from pictures and rows of words; and warnings.

    A row that names a picture becomes the other faces of the first picture so named. Decks of
    version 1 are `literal`: only the very name counts, and it is printed.
    """
    symbols, warnings = [picture.symbol for picture in pictures], []
    backwards = [*enumerate(pictures)][::-1] if rows else []
    places = {name_key(name): place for place, p in backwards for name in p.phrases if not literal}
    places |= {name_key(name): place for place, p in backwards for name in p.names}
    translated: set[int | None] = set()
    for row in rows:
        keys = map(name_key, row) if literal else (key for word in row for key in _keys(word))
        place = next((places[key] for key in keys if key in places), None)
        words = [word for word in row if not _is_file(word)]
        if place is None and (file := next(filter(_is_file, row), None)):
            warnings.append(tr("The list names {name}, but there is no such picture.", name=file))
        if not literal and len(words) > 1:
            # "poison = Gift" is not the picture that "gift = Geschenk" has taken.
            place = None if place in translated else place
            translated.add(place)
            words = [w for w in words if not (_NUMBERED_NAME.search(w) and name_key(w) in places)]
        if words:
            name = " = ".join(words)
            faces = tuple(word_face(word, measures, black=black) for word in words)
            if place is None:
                symbols.append(Symbol(name, faces))
            else:
                symbols[place] = Symbol(name, symbols[place].faces + faces)
    return symbols, warnings


def _is_file(word: str) -> bool:
    return word.endswith(ANY_EXTENSION) or bool(EXTENSION.search(word))


def _keys(word: str) -> Sequence[str]:
    if _is_file(word):
        return [name_key(re.split(r"[/\\]", word)[-1].removesuffix(ANY_EXTENSION))]
    return word_keys(word)
