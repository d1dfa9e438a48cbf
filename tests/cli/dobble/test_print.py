"""`dobble print`, judged by rendering what it writes."""

import io
import math
import re
import subprocess
import sys
import zipfile
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageDraw

from pycore.dice import Dice

WORDS = Path(__file__).parents[2] / "samples/words"
PER_MM = 4  # pixels, when rendering
POINT = 25.4 / 72


def draw_pictures(folder, count, side=120):
    """Convex shapes, each of one strong colour: ovals, triangles and opaque boxes."""
    dice = Dice(0)
    folder.mkdir(exist_ok=True)
    for number in range(count):
        width, height = side, round(side * dice.uniform(0.4, 1))
        colour = (200, number * 40 % 200, number // 5 * 9)
        image = Image.new("RGBA", (width, height), colour if number % 3 == 0 else None)
        if number % 3 == 1:
            ImageDraw.Draw(image).ellipse((0, 0, width, height), colour)
        if number % 3 == 2:
            ImageDraw.Draw(image).polygon([(0, 0), (width, 0), (0, height)], colour)
        image.save(folder / f"p{number:03}.png", compress_level=1)
    return folder


@pytest.fixture
def printed(spielraum, tmp_path):
    """Prints so many pictures, and returns the outcome with its `pdf`."""

    def run(count, *options, side=120, key=False):
        folder, file = draw_pictures(tmp_path / "pictures", count, side), tmp_path / "deck.pdf"
        options = ["--json", *options, *["--no-key"] * (not key)]
        outcome = spielraum("dobble", "print", folder, "-o", file, *options)
        assert outcome.status == 0, outcome.err
        outcome.pdf = pypdfium2.PdfDocument(file.read_bytes())
        return outcome

    return run


def rendered(page, per_mm=PER_MM):
    return page.render(scale=per_mm * POINT).to_pil()


def ink(image):
    return image.convert("L").point(lambda level: 255 * (level < 235))


def colour(image):
    """Pictures, without the grey cut lines."""
    return image.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 60))


def blots(mask):
    """The box round each connected area, in mm, in reading order."""
    areas, above, pixels = [], [], mask.tobytes()
    for y in range(mask.height):
        runs = []
        for run in re.finditer(b"\xff+", pixels[y * mask.width : (y + 1) * mask.width]):
            start, end = run.span()
            area = {"box": [start, y, end, y + 1], "into": None}
            areas.append(area)
            for other in (other for s, e, other in above if s <= end and start <= e):
                while other["into"]:
                    other = other["into"]
                if other is not area:
                    a, b, other["into"] = area["box"], other["box"], area
                    area["box"] = [*map(min, a[:2], b[:2]), *map(max, a[2:], b[2:])]
            runs.append((start, end, area))
        above = runs
    boxes = [[side / PER_MM for side in area["box"]] for area in areas if not area["into"]]
    return sorted(boxes, key=lambda box: (round(box[1] / 10), box[0]))


def cards_on(page, size=85):
    return [box for box in blots(ink(rendered(page))) if box[2] - box[0] > size - 2]


def images(page):
    return list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


def test_default_settings_put_six_cards_of_85_mm_on_a4(printed):
    pdf = printed(13).pdf
    assert [length * POINT for length in pdf[0].get_size()] == pytest.approx([210, 297], abs=0.01)
    assert [len(cards_on(page)) for page in pdf] == [6, 6, 1]
    for left, top, right, bottom in cards_on(pdf[0]):
        assert (right - left, bottom - top) == pytest.approx((85.25, 85.25), abs=0.4)


@pytest.mark.parametrize(
    ("options", "size", "paper"),
    [
        ([], 85, (210, 297)),
        (["--bleed"], 85, (210, 297)),
        (
            ["--paper", "Letter", "--square", "--upright", "--size", "2.5in", "--bleed"],
            63.5,
            (215.9, 279.4),
        ),
        (["--round-photos", "--size", "18cm", "--bleed"], 180, (210, 297)),
    ],
)
def test_symbols_do_not_touch_and_keep_the_safe_margin(printed, options, size, paper):
    page = printed(31, "--cards", 12, *options).pdf[0]
    assert [length * POINT for length in page.get_size()] == pytest.approx(paper, abs=0.01)
    cards, pictures = cards_on(page, size), colour(rendered(page))
    assert cards
    for box in cards:
        assert box[2] - box[0] == pytest.approx(size + 0.25, abs=0.4)
        assert min(box[0], box[1], paper[0] - box[2], paper[1] - box[3]) > 6.35
        card = pictures.crop([side * PER_MM for side in box])
        outside, inset = Image.new("L", card.size, 255), 2.75 * PER_MM
        safe = (
            ImageDraw.Draw(outside).rectangle
            if "--square" in options
            else ImageDraw.Draw(outside).ellipse
        )
        safe((inset, inset, card.width - inset, card.height - inset), 0)
        assert not ImageChops.multiply(card, outside).getbbox()
        # Symbols that touched would be one blot. A sharp tip can leave a speck of its own.
        assert sum(right - left > 1 for left, _, right, _ in blots(card)) == 6


@pytest.mark.parametrize(
    ("per_card", "count", "cards"), [(5, 21, 21), (7, 62, 31), (9, 73, 73), (10, 91, 91)]
)
def test_5_7_9_and_10_symbols_to_a_card_make_valid_decks(printed, per_card, count, cards):
    outcome = printed(count, "--per-card", per_card, "--size", 40, side=16)
    deck = outcome.json["cards"]
    assert (len(deck), {len(set(card)) for card in deck}) == (cards, {per_card})
    assert all(len(set(a) & set(b)) == 1 for a, b in combinations(deck, 2))
    assert sum(len(images(page)) for page in outcome.pdf) == cards * per_card


def test_40_pictures_make_a_deck(printed):
    report = printed(40, side=16).json
    assert (len(report["cards"]), len(report["unused"])) == (31, 9)


def test_a_tall_picture_keeps_its_proportions_and_is_easy_to_see(printed, tmp_path):
    Image.new("RGB", (40, 200), "blue").save(draw_pictures(tmp_path / "pictures", 0) / "a.png")
    pdf = printed(30, side=16).pdf
    matrices = [
        i.get_matrix() for page in pdf for i in images(page) if i.get_px_size() == (40, 200)
    ]
    assert len(matrices) == 6
    for matrix in matrices:
        width, height = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        assert height / width == pytest.approx(5, rel=0.01)
        assert height * POINT > 25


def test_each_picture_is_embedded_once_at_300_dpi_or_better(printed, tmp_path):
    outcome = printed(7, "--size", 50, side=560)
    assert outcome.json["warnings"] == []
    placed = [image for page in outcome.pdf for image in images(page)]
    assert len(placed) == 21
    assert (tmp_path / "deck.pdf").read_bytes().count(b"/DeviceRGB") == 7
    for image in placed:
        matrix, (width, height) = image.get_matrix(), image.get_px_size()
        assert width / math.hypot(matrix.a, matrix.b) * 72 >= 300
        assert height / math.hypot(matrix.c, matrix.d) * 72 >= 300


def test_pictures_too_small_to_print_sharp_are_named(printed):
    assert re.search(r"warning: 7 pictures are too small .* p00\d \(\d+ dpi\)", printed(7).err)


def test_what_a_round_crop_hides_is_not_in_the_file(printed):
    sizes = [image.get_px_size() for image in images(printed(7, "--round-photos").pdf[0])]
    assert all(abs(width - height) <= 2 for width, height in sizes)


def test_cut_lines_can_be_turned_off(printed):
    assert len(blots(ink(rendered(printed(7, "--no-cut-lines").pdf[0])))) == 6 * 3


@pytest.mark.parametrize(("options", "overhang"), [([], 1), (["--bleed"], 3)])
def test_backs_lie_behind_their_fronts(printed, options, overhang):
    pdf = printed(7, "--backs", *options).pdf
    assert len(pdf) == 4
    [front], [back] = cards_on(pdf[2]), cards_on(pdf[3])
    left, top, right, bottom = front
    mirrored = 210 - right - overhang, top - overhang, 210 - left + overhang, bottom + overhang
    assert back == pytest.approx(mirrored, abs=0.5)
    sheet = ink(rendered(pdf[1])).getbbox()
    assert min(sheet[0], sheet[1], 210 * PER_MM - sheet[2], 297 * PER_MM - sheet[3]) > 6.35 * PER_MM


def test_the_key_sheet_has_a_ruler_of_50_mm_and_stays_clear_of_the_edge(printed):
    pdf = printed(7, key=True).pdf
    sheet = ink(rendered(pdf[2]))
    assert max(right - left for left, top, right, _ in blots(sheet) if top < 16) == pytest.approx(
        50.25, abs=0.3
    )
    left, top, right, bottom = (side / PER_MM for side in sheet.getbbox())
    assert min(left, top, 210 - right, 297 - bottom) > 10
    assert len(images(pdf[2])) > 2 * 7 + 12


def test_a_seed_gives_the_same_file(printed, tmp_path):
    files = []
    for seed in (5, 5, 6):
        printed(7, "--seed", seed)
        files.append((tmp_path / "deck.pdf").read_bytes())
    assert files[0] == files[1] != files[2]


def test_words_in_several_scripts_join_pictures_and_do_not_overlap(printed, tmp_path):
    words = tmp_path / "words.csv"
    words.write_text("p000.png;Oma\nёж;Igel\nViệt;<b>&\nWasserschildkröte;turtle", "utf-16")
    outcome = printed(4, "--words", words)
    names = {name for card in outcome.json["cards"] for name in card}
    assert names >= {"Oma", "ёж = Igel", "Việt = <b>&", "p001"}
    for page in outcome.pdf:
        alone = []
        for image in images(page):
            mask, matrix = Image.new("1", (600, 850)), image.get_matrix()
            corners = [matrix.on_point(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))]
            if image.get_px_size()[0] != 120:  # a word
                ImageDraw.Draw(mask).polygon(corners, 1)
                alone.append(mask)
        assert not any(ImageChops.logical_and(a, b).getbbox() for a, b in combinations(alone, 2))
    assert len(images(outcome.pdf[0])) == 18


def test_notes_name_their_flags_and_columns_can_be_chosen(printed):
    assert printed(0, "--words", WORDS / "languages.txt").json["notes"] == []
    outcome = printed(0, "--words", WORDS / "five-columns.csv")
    assert "note: Line 1 is taken as a heading" in outcome.err
    assert outcome.json["notes"][1].endswith("[Use column 4 too: --columns 2-4]")
    report = printed(0, "--words", WORDS / "five-columns.csv", "--columns", "German,1").json
    assert "der Hund = 1" in {name for card in report["cards"] for name in card}


def test_pictures_are_found_by_their_stems_which_are_not_printed(spielraum, tmp_path):
    words, file = WORDS / "stem-names.csv", tmp_path / "deck.pdf"
    outcome = spielraum(
        "dobble", "print", WORDS / "stem-pictures", "--words", words, "-o", file, "--json"
    )
    names = {name for card in outcome.json["cards"] for name in card}
    assert names == {"spoon", "fork", "plate", "cup", "pot", "bowl", "oven"}
    assert outcome.json["unused"] == []


def font_of_blocks(path, characters):
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in (50, 700), (950, 700), (950, 0):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "block"])
    font.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "block": (1000, 50)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    font.setupOS2()
    font.setupPost()
    font.save(path)
    return path


def test_a_missing_glyph_is_named_and_a_font_supplies_it(spielraum, printed, tmp_path):
    words, file = tmp_path / "words.txt", tmp_path / "deck.pdf"
    words.write_text("猫, b, c, d, e, f, g", "utf-8")
    refusal = spielraum("dobble", "print", "--words", words, "-o", file).refusal
    assert re.search("猫 .U.732B.*--font", refusal)
    assert not file.exists()
    font = font_of_blocks(tmp_path / "blocks.ttf", "猫")
    page = printed(0, "--words", words, "--font", font).pdf[0]
    shapes = {round(width / height, 1) for width, height in (i.get_px_size() for i in images(page))}
    assert 1.3 in shapes
    assert len(shapes) > 2  # The letters come from the bundled font.


def test_a_wide_font_does_not_push_the_rules_off_the_key_sheet(printed, tmp_path):
    font = font_of_blocks(tmp_path / "wide.ttf", "abcdefghijklmnopqrstuvwxyz")
    sheet = ink(rendered(printed(7, "--font", font, key=True).pdf[2]))
    assert sheet.crop((0, 30 * PER_MM, *sheet.size)).getbbox()[2] < 200 * PER_MM


def test_a_zip_has_a_png_of_each_card_at_true_size(spielraum, tmp_path):
    folder, file = draw_pictures(tmp_path / "in", 7), tmp_path / "cards.zip"
    spielraum("dobble", "print", folder, "-o", file, "--size", 40, "--bleed", "--backs")
    with zipfile.ZipFile(file) as archive:
        cards = [f"card-{n}.png" for n in range(1, 8)]
        assert archive.namelist() == [*cards, "rules.png", "back.png"]
        card = Image.open(io.BytesIO(archive.read("card-1.png")))
    assert card.info["dpi"][0] >= 300
    assert card.width / card.info["dpi"][0] * 25.4 == pytest.approx(46, abs=0.05)
    assert len(blots(colour(card.convert("RGB")))) == 3


def test_an_svg_stands_alone_and_holds_none_of_the_users_markup(spielraum, tmp_path):
    folder, file, words = draw_pictures(tmp_path / "in", 5), tmp_path / "c.zip", tmp_path / "w.txt"
    (folder / "a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">'
        '<script>alert(1)</script><circle cx="4" cy="4" r="4"/></svg>'
    )
    words.write_text("<script>alert(1)</script>")
    spielraum("dobble", "print", folder, "--words", words, "-o", file, "--svg", "--size", 40)
    with zipfile.ZipFile(file) as archive:
        cards = [archive.read(name) for name in archive.namelist() if "card" in name]
    assert len(cards) == 7
    for card in cards:
        root = ElementTree.fromstring(card)
        sources = [e.get("{http://www.w3.org/1999/xlink}href") for e in root.findall(".//{*}image")]
        assert (root.get("width"), len(sources)) == ("40mm", 3)
        assert all(re.match("data:image/(png|jpeg);", source) for source in sources)
        assert b"alert" not in card


def test_a_skipped_file_is_a_warning(printed, tmp_path):
    folder = draw_pictures(tmp_path / "pictures", 7)
    (folder / "notes.txt").write_text("hello")
    (folder / ".DS_Store").write_text("hidden")
    (folder / "more").mkdir()
    (folder / "more/twin.png").write_bytes((folder / "p001.png").read_bytes())
    outcome = printed(7)
    assert len(outcome.json["cards"]) == 7
    assert "warning: notes.txt is not a PNG" in outcome.err
    assert "p001.png is a copy of twin.png" in outcome.err
    assert "DS_Store" not in outcome.err


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("-o deck.pdf", "Name a folder"),
        ("nowhere -o deck.pdf", "nowhere is not a folder"),
        ("in -o deck.docx", "must end in .zip or .pdf"),
        ("in -o no/deck.pdf", "no such folder"),
        ("in -o deck.pdf --per-card 19", "3 to 18"),
        ("in -o deck.pdf --per-card 8", "at least 21 symbols, and there are 7"),
        ("in -o deck.pdf --cards 9", "7 cards at most"),
        ("in -o deck.pdf --per-card 8", "All 57 cards need 57."),
        ("in -o deck.pdf --per-card 8 --cards 55", "at least 57 symbols, and there are 7"),
        ("in -o deck.pdf --cards 13", "13 cards with 4 symbols each need at least 13 symbols"),
        ("in -o deck.pdf --per-card 3 --cards 8", "there are 7 cards at most"),
        ("in -o deck.pdf --columns 2", "--columns needs a list"),
        ("in -o deck.pdf --cards 2", "3 to 7 cards"),
        ("in -o deck.pdf --size 2m", "40 to 180 mm"),
        ("in -o deck.pdf --margin wide", "like 5 mm"),
        ("in -o deck.pdf --shape bridge --margin 2cm", "14 mm at most"),
        ("in -o deck.pdf --shape bridge --size 180 --bleed", "does not fit on the paper"),
        ("in -o deck.pdf --copies 27", "1 to 26"),
        ("in -o deck.pdf --back-colour nice", "nice is no colour"),
        ("in -o deck.pdf --back-title 猫", "U+732B"),
        ("in -o deck.pdf --back-title ξ", "U+03BE"),
        ("in -o deck.pdf --back-picture none.png", "Cannot read none.png"),
        ("in -o deck.pdf --words none.txt", "Cannot read none.txt"),
        ("in -o deck.pdf --font in/p000.png", "no TrueType or OpenType font"),
    ],
)
def test_bad_input_is_refused_in_one_line(spielraum, tmp_path, monkeypatch, options, complaint):
    monkeypatch.chdir(draw_pictures(tmp_path / "in", 7, side=16).parent)
    assert complaint in spielraum("dobble", "print", *options.split()).refusal


def test_without_the_extra_it_is_named():
    script = (
        "import sys; sys.modules['PIL'] = sys.modules['pydyf'] = None; from pycore.cli import main;"
        "sys.exit(main(['dobble', 'print', '.', '-o', 'deck.pdf']))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert run.returncode == 2
    assert "pip install 'spielraum[print]'" in run.stderr
