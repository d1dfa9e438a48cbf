"""`dobble print` for a shop and for a class, judged by rendering what it writes."""

import io
import zipfile

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFont, ImageOps

from pycore.dobble.printing.pillow import PillowImaging
from pycore.drawing import Text
from pycore.jobs import finish
from tests.cli.dobble.test_print import (
    PER_MM,
    POINT,
    blots,
    colour,
    draw_pictures,
    images,
    ink,
    rendered,
)


@pytest.fixture
def written(spielraum, tmp_path):
    """The pages of a PDF, or the pictures in a zip by name, from seven small pictures."""

    def run(name, *options):
        folder, file = draw_pictures(tmp_path / "in", 7, side=60), tmp_path / name
        outcome = spielraum("dobble", "print", folder, "-o", file, *options)
        assert outcome.status == 0, outcome.err
        if file.suffix == ".pdf":
            return pypdfium2.PdfDocument(file.read_bytes())
        with zipfile.ZipFile(file) as archive:
            return {n: Image.open(io.BytesIO(archive.read(n))) for n in archive.namelist()}

    return run


@pytest.mark.parametrize(("shape", "width"), [("poker", 822), ("bridge", 747)])
def test_playing_cards_match_the_printers_templates(written, shape, width):
    files = written(
        "cards.zip", "--shape", shape, "--bleed", "--cards", 3, "--back-title", "W" * 30
    )
    assert list(files) == ["card-1.png", "card-2.png", "card-3.png", "rules.png", "back.png"]
    for card in files.values():
        assert (card.size, round(card.info["dpi"][0], 2)) == ((width, 1122), 300)
        ground = Image.new("RGB", card.size, card.getpixel((0, 0)))
        left, top, right, bottom = ImageChops.difference(card, ground).getbbox()
        assert 72 <= min(left, top, width - right, 1122 - bottom) < 150


def test_a_plain_zip_holds_only_the_cards(written):
    assert list(written("cards.zip", "--cards", 3)) == ["card-1.png", "card-2.png", "card-3.png"]


def test_words_are_measured_alike_on_every_machine(monkeypatch):
    """Pillow has Raqm only where the system has FriBiDi."""
    boxes = []
    for size, raqm in ((100, ImageFont.core.HAVE_RAQM), (100.001, False)):  # Fonts are cached.
        monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", raqm)
        boxes.append(
            finish(PillowImaging().letter(Text(0, 0, "AVATAR", size=size, fill="#000")))[1]
        )
    assert boxes[0] == boxes[1]


def test_a_shops_pdf_has_one_card_to_a_page_and_says_where_to_cut(written, tmp_path):
    Image.new("RGB", (30, 20), "lime").save(tmp_path / "logo.png")
    back = "--back-colour", "navy", "--back-title", "Oma", "--back-picture", tmp_path / "logo.png"
    pdf = written("shop.pdf", "--shop", "--shape", "poker", "--margin", "0.8cm", *back)
    assert [len(images(page)) for page in pdf][:7] == [3] * 7
    assert (len(pdf), len(images(pdf[7])) > 12, len(images(pdf[8]))) == (9, True, 2)
    for page in pdf:
        assert page.get_bleedbox() == pytest.approx((0, 0, 2.74 * 72, 3.74 * 72))
        assert page.get_trimbox() == pytest.approx((8.64, 8.64, 188.64, 260.64))
    for number in range(8):
        card = ink(rendered(pdf[number]))
        left, top, right, bottom = card.getbbox()
        assert min(left, top, card.width - right, card.height - bottom) / PER_MM > 3 + 8 - 0.3
    shown = rendered(pdf[8])
    assert shown.getpixel((0, 0)) == (0, 0, 128)
    assert shown.getpixel((shown.width // 2, shown.height // 2))[1] > 250
    assert shown.getchannel("R").getextrema()[1] > 250  # The title is white.


@pytest.mark.parametrize(
    "options", [("hexagon",), ("bridge", "--paper", "letter"), ("round", "--size", 70)]
)
def test_backs_cover_their_fronts_however_the_sheet_is_laid(written, options):
    pdf = written("deck.pdf", "--no-key", "--backs", "--shape", *options)
    front, back = ink(rendered(pdf[0])), ImageOps.mirror(ink(rendered(pdf[1])))
    bare = ImageChops.subtract(front, back).histogram()[255]
    assert bare < 0.001 * front.histogram()[255]
    assert back.getbbox() == pytest.approx(front.getbbox(), abs=1.5 * PER_MM)
    motifs = [
        box for box in blots(ImageOps.mirror(colour(rendered(pdf[1])))) if box[2] - box[0] > 20
    ]
    assert len(motifs) == len(images(pdf[0])) / 3


def test_copies_differ_only_in_a_small_letter(written):
    pdf = written("class.pdf", "--shop", "--copies", 3, "--no-key", "--shape", "hexagon")
    assert len(pdf) == 3 * 7 + 1
    pages = [rendered(pdf[number], 8) for number in (0, 7, 14)]
    for other in pages[1:]:
        left, top, right, bottom = ImageChops.difference(pages[0], other).getbbox()
        assert max(right - left, bottom - top) < 3 * 8
        assert not colour(other.crop((left - 8, top - 8, right + 8, bottom + 8))).getbbox()


def test_copies_fill_the_sheets_without_a_gap(written):
    pdf = written("class.pdf", "--copies", 3, "--no-key")
    assert [len(images(page)) for page in pdf] == [6 * 4, 6 * 4, 6 * 4, 3 * 4]
    assert pdf[0].get_width() * POINT == pytest.approx(210)


def test_words_can_be_black(spielraum, tmp_path):
    words, file = tmp_path / "words.txt", tmp_path / "deck.pdf"
    words.write_text("sun, cat, key, owl, bee, 69, fox")
    spielraum("dobble", "print", "--words", words, "-o", file, "--black-words", "--no-key")
    page = rendered(pypdfium2.PdfDocument(file.read_bytes())[0])
    assert not colour(page).getbbox()
    assert sum(page.convert("L").histogram()[:20]) > 0.02 * page.width * page.height
