"""A deck as files to print: one PDF, or a picture of each card in a zip."""

import base64
import io
import struct
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace

from pycore.dobble.deck import is_deck
from pycore.dobble.printing.checks import glyph_warning_job, missing_glyphs_job
from pycore.dobble.printing.extras.keysheet import key_sheets
from pycore.dobble.printing.lengths import pixels
from pycore.dobble.printing.pack import Pack, Symbol
from pycore.dobble.printing.pdf import pdf_job
from pycore.dobble.printing.photos import media_type
from pycore.dobble.printing.rasterise import rasterise_job
from pycore.dobble.printing.sheets import PAPERS, PrintSetup, card_sheets, single_cards
from pycore.drawing import Drawing
from pycore.errors import InputError, bad_input
from pycore.imaging import JPEG, PNG, Image, Imaging
from pycore.jobs import Job, stage
from pycore.svg import svg_file

MAX_ZIPPED_CARDS = 600

_PNG_HEADER_LENGTH = 33


class MissingGlyphError(InputError):
    """A word has a character that no font has."""


def export_job(pack: Pack, setup: PrintSetup, kind: str, imaging: Imaging) -> Job[bytes]:
    """A "pdf", or a zip of "png" or "svg" files, once deck and lettering are verified."""
    faces = [[pack.symbols[symbol].faces for symbol in card] for card in pack.cards]
    if not is_deck(faces):
        raise bad_input("These cards are no deck: some two do not share exactly one symbol.")
    if warning := (yield from stage(glyph_warning_job(pack, imaging), 0, 0.05)):
        raise MissingGlyphError(warning)
    yield from stage(pack.layout_job(), 0.05, 0.2)
    job = _pdf(pack, setup, imaging) if kind == "pdf" else _zip(pack, setup, kind, imaging)
    return (yield from stage(job, 0.2, 1))


def _pdf(pack: Pack, setup: PrintSetup, imaging: Imaging) -> Job[bytes]:
    if setup.shop:
        pages = list(single_cards(pack, setup).values())
        return (yield from pdf_job(pages, imaging, duplex=False, bleed=setup.bleed_of(pack.style)))
    sheets = list(card_sheets(pack, setup))
    if setup.key:
        missing = yield from stage(
            missing_glyphs_job((s.name for s in pack.symbols), imaging), 0, 0
        )
        sheets += key_sheets(list(_captioned(pack, set(missing))), PAPERS[setup.paper])
    return (yield from pdf_job(sheets, imaging, duplex=setup.backs))


def _captioned(pack: Pack, missing: set[str]) -> Iterator[Symbol]:
    """A file's name that no font can show is no reason not to print."""
    for symbol in pack.symbols:
        yield symbol if missing.isdisjoint(symbol.name) else replace(symbol, name="")


def _zip(pack: Pack, setup: PrintSetup, kind: str, imaging: Imaging) -> Job[bytes]:
    if len(pack.cards) * pack.style.copies > MAX_ZIPPED_CARDS:
        raise bad_input(
            "A zip holds {most} cards at most. Make fewer copies, or a PDF.", most=MAX_ZIPPED_CARDS
        )
    cards = single_cards(pack, setup)
    sheets = yield from stage(rasterise_job(list(cards.values()), imaging, _data_address), 0, 0.4)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for done, (name, sheet) in enumerate(zip(cards, sheets, strict=True)):
            yield (share := 0.4 + 0.6 * done / len(cards))
            if kind == "png":
                data = yield from stage(_png(sheet, imaging), share, share)
            else:
                data = svg_file(sheet, {}, "mm").encode()
            packed.writestr(zipfile.ZipInfo(f"{name}.{kind}"), data)
    return archive.getvalue()


def _data_address(image: Image, original: bytes) -> Job[str]:
    """Built-in pictures become pixels too: not every editor opens an SVG inside an SVG."""
    kind = JPEG if media_type(original) == JPEG else PNG
    data = yield from image.saved(kind)
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _png(sheet: Drawing, imaging: Imaging) -> Job[bytes]:
    """With a chunk that states its resolution, and so its size on paper."""
    longest = pixels(max(sheet.size))
    image = yield from imaging.draw(sheet, longest)
    png = yield from image.on_white().saved(PNG)
    per_metre = round(longest / max(sheet.size) * 1000)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER_LENGTH] + framed + png[_PNG_HEADER_LENGTH:]
