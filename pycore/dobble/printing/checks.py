"""Finds what would spoil a print: letters that no font has, and pictures with too few pixels."""

import unicodedata
from collections.abc import Iterable

from pycore.dobble.printing.extras.back import back_motif
from pycore.dobble.printing.lengths import DPI, INCH
from pycore.dobble.printing.pack import Pack
from pycore.drawing import Text
from pycore.imaging import Imaging
from pycore.jobs import Job
from pycore.language import tr, trn
from pycore.reading import listed

_UNASSIGNED = "\u0378\U0010fffd"


def glyph_warning_job(pack: Pack, imaging: Imaging) -> Job[str | None]:
    shapes = (shape for symbol in pack.symbols for face in symbol.faces for shape in face.shapes)
    texts = [shape.text for shape in shapes if isinstance(shape, Text)] + [pack.back.title]
    if not (missing := (yield from missing_glyphs_job(texts, imaging))):
        return None
    first = missing[0]
    code = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
    return tr(
        "No font has the character {character} ({code}) in “{word}”.",
        character=first,
        code=code,
        word=next(text for text in texts if first in text),
    )


def missing_glyphs_job(texts: Iterable[str], imaging: Imaging) -> Job[list[str]]:
    """The characters that no font has: they come out in the box that unassigned ones get."""
    characters = dict.fromkeys(letter for text in texts for letter in text if _needs_glyph(letter))
    frames = {}
    for done, character in enumerate([*characters, *_UNASSIGNED] if characters else []):
        image, _ = yield from imaging.letter(Text(0, 0, character, size=48, fill="#000"))
        # Firefox writes the character's number into the box, so only its edges are compared.
        pixels, rows = image.rgba(), 2 * 4 * image.width
        frames[character] = image.height, pixels[:rows], pixels[-rows:]
        yield done / (len(characters) + len(_UNASSIGNED))
    return [c for c in characters if any(frames[c] == frames[other] for other in _UNASSIGNED)]


def _needs_glyph(character: str) -> bool:
    invisible = unicodedata.category(character) in ("Cf", "Zs") or "\ufe00" <= character <= "\ufe0f"
    return not invisible


def blur_warning_job(pack: Pack) -> Job[str | None]:
    """Names the pictures that have too few pixels for their largest place on a card."""
    yield from pack.layout_job()
    placed = (placed for card in range(len(pack.cards)) for placed in pack.placements(card))
    shown = [(p.symbol, pack.symbols[p.symbol].name, p.face.density / p.scale) for p in placed]
    if picture := pack.back.picture:
        shown.append(
            (-1, tr("Card back"), picture.density / back_motif(pack.style, pack.back).scale)
        )
    lowest: dict[int, str] = {}
    for symbol, name, density in sorted(shown, key=lambda each: each[2]):
        if density * INCH < DPI:
            lowest.setdefault(symbol, f"{name} ({int(density * INCH)} dpi)")
    if not lowest:
        return None
    return trn(
        "{n} picture is too small to print sharp, at {dpi} dpi: {names}",
        "{n} pictures are too small to print sharp, at {dpi} dpi: {names}",
        len(lowest),
        dpi=DPI,
        names=listed(list(lowest.values()), 5),
    )
