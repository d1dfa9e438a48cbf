"""The browser's imaging, compared with the command's."""

import io
import struct
import zipfile
from itertools import product
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import expect

from pycore.dobble.printing.photos import read_photo_job
from pycore.dobble.printing.pillow import PillowImaging
from pycore.imaging import SVG
from pycore.jobs import finish
from tests.dobble_adapter import in_page

SAMPLES = Path(__file__).parents[2] / "samples"
PHOTOS = in_page("design") + ".photos"
QUARTERS = """async (tile) => {
    const image = Object.assign(new Image(), {src: tile.href.baseVal});
    await image.decode();
    const pen = new OffscreenCanvas(10, 10).getContext("2d");
    pen.drawImage(image, 0, 0, 10, 10);
    const places = [[2, 2], [7, 2], [2, 7], [7, 7]];
    return places.map((place) => [...pen.getImageData(...place, 1, 1).data].slice(0, 3));
}"""
D50 = 0.9642, 1, 0.8249
# The primaries in XYZ, adapted to D50.
DISPLAY_P3 = (0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)
ADOBE_RGB = (0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446)


def fixed(*values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def icc(kind, tags):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50), **tags}
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(">I4xI12s12x4s28x", start + len(body), 0x02100000, kind, b"acsp")
    return (header + fixed(*D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def rgb_profile(primaries):
    tags = {}
    for letter, primary in zip((b"r", b"g", b"b"), primaries, strict=True):
        tags[letter + b"XYZ"] = b"XYZ \0\0\0\0" + fixed(*primary)
        tags[letter + b"TRC"] = b"curv" + struct.pack(">IIH", 0, 1, 563)  # gamma 2.2
    return icc(b"mntrRGB XYZ ", tags)


def cmyk_profile():
    """Dull inks, as a table of L*a*b* values."""
    grid = b"".join(
        bytes(
            [
                (255 - 90 * c - 110 * m - 20 * y) * (1 - k),
                128 - 30 * c + 55 * m,
                128 - 40 * c + 70 * y,
            ]
        )
        for c, m, y, k in product((0, 1), repeat=4)
    )
    straight, unit = bytes(range(256)), fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    table = b"mft1\0\0\0\0\4\3\2\0" + unit + 4 * straight + grid + 3 * straight
    return icc(b"prtrCMYKLab ", {b"A2B0": table, b"A2B1": table})


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def add(page, label, files):
    page.get_by_label(label).set_input_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    )


def zip_from(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button, exact=True).click()
    return zipfile.ZipFile(io.BytesIO(started.value.path().read_bytes()))


def colour(file):
    return Image.open(io.BytesIO(file)).convert("RGB").getpixel((9, 9))


def test_page_and_command_give_a_photo_with_a_profile_the_same_colours(visit):
    orange, ink = (
        Image.new("RGB", (40, 40), (200, 110, 60)),
        Image.new("CMYK", (40, 40), (200, 60, 0, 0)),
    )
    files = {
        "p3.jpg": saved(orange, "JPEG", icc_profile=rgb_profile(DISPLAY_P3)),
        "adobe.png": saved(orange, "PNG", icc_profile=rgb_profile(ADOBE_RGB)),
        "cmyk.jpg": saved(ink, "JPEG", icc_profile=cmyk_profile()),
        "plain-cmyk.jpg": saved(ink.resize((50, 40)), "JPEG"),
    }
    heic = saved(orange, "HEIF", icc_profile=rgb_profile(DISPLAY_P3), quality=95)
    page = visit("dobble/make").page
    add(page, "Add pictures", files | {"phone.heic": heic})
    expect(page.get_by_text("4 symbols so far")).to_be_visible()
    expect(page.get_by_text("phone.heic is a HEIC photo")).to_contain_text("Export it as JPEG")
    page.get_by_text("Files", exact=True).click()
    deck = zip_from(page, "Save deck")
    shown = [colour(deck.read(name)) for name in deck.namelist()[1:]]
    for data, on_page in zip([*files.values(), heic], [*shown, shown[0]], strict=True):
        _, file = finish(read_photo_job("", data, PillowImaging(), 40))
        assert colour(file) == pytest.approx(on_page, abs=4), shown
    assert min(shown[0][0], shown[1][0]) > 208

    page.get_by_role("button", name="Start afresh").click()
    large_photos_show_upright_and_in_those_colours(page, orange, shown[0])


def large_photos_show_upright_and_in_those_colours(page, orange, expected):
    """They are kept as they are, and decoded at a smaller size."""
    marked, exif, files = orange.resize((2080, 640)), Image.Exif(), {}
    marked.paste("black", (0, 0, 1040, 320))
    for exif[0x0112] in range(1, 9):
        profile = rgb_profile(DISPLAY_P3)
        files[f"{len(files)}.jpg"] = saved(marked, "JPEG", exif=exif, icc_profile=profile)
    add(page, "Add pictures", files)
    expect(page.get_by_role("button", name="Pictures · 8")).to_be_visible()
    for name, file in files.items():
        upright = ImageOps.exif_transpose(Image.open(io.BytesIO(file))).resize((2, 2), Image.BOX)
        tile = page.get_by_role("button", name=name).locator("image")
        wanted = [expected if red > 99 else (0, 0, 0) for red in upright.tobytes()[::3]]
        assert tile.evaluate(QUARTERS) == [pytest.approx(each, abs=4) for each in wanted], name


@pytest.mark.firefox_too
def test_thin_lines_survive(visit):
    tab = visit("dobble/make")
    tab.page.get_by_label("Add pictures").set_input_files(sorted(SAMPLES.glob("pictures/thin-*")))
    expect(tab.page.get_by_text("2 symbols so far")).to_be_visible()
    assert tab.python(f"[(p.width, p.height) for p in {PHOTOS}]") == [[2048, 2048]] * 2


def test_a_workbook_becomes_png_cards_that_look_like_the_svg_cards(visit):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ["English", "German", "Unit"], *([f"word{n}", f"Wort{n}", 1] for n in range(3)):
        book.active.append(row)
    book.save(file)
    tab = visit("dobble/make")
    page = tab.page
    add(page, "Add pictures", {"red.png": saved(Image.new("RGB", (90, 40), "red"), "PNG")})
    page.get_by_label("Crop all round").check()
    page.get_by_role("button", name="Words").click()
    add(page, "Add a list", {"class.xlsx": file.getvalue()})
    page.get_by_label("German", exact=True).uncheck()
    expect(page.get_by_text("4 symbols so far")).to_be_visible()
    assert tab.accessibility_faults() == []
    page.get_by_role("button", name="Fill up").last.click()
    page.get_by_text("Files", exact=True).click()
    pngs, svgs = zip_from(page, "PNG zip"), zip_from(page, "SVG zip")
    for png, svg in zip(pngs.namelist(), svgs.namelist(), strict=True):
        painted = Image.open(io.BytesIO(pngs.read(png))).convert("RGB")
        drawn = finish(PillowImaging().open(svgs.read(svg), SVG, painted.width))
        expected = Image.frombytes("RGBA", painted.size, drawn.rgba()).convert("RGB")
        # Edges are smoothed differently, but a missing or shifted shape would show in the patches.
        patches = ImageChops.difference(painted.reduce(16), expected.reduce(16))
        assert max(patches.tobytes()) < 32
