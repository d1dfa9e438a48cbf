import io
import math
import zipfile

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.dobble_adapter import in_page
from web.site.driver import PHONE

RED, BLUE = (220, 0, 0), (0, 0, 220)
PACK = in_page("pack")
LAYOUT = f"[[p[2:] for p in {PACK}.placements(card)] for card in range(7)]"
HOSTILE_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10" onload="console.error(1)">'
    '<script>console.error(2)</script><ellipse cx="20" cy="5" rx="20" ry="5" fill="teal"/></svg>'
)


def upload(name, image, **options):
    file = io.BytesIO()
    image.save(file, Image.registered_extensions()[name[name.index(".") :]], **options)
    return raw(name, file.getvalue())


def raw(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def assorted_files():
    sideways, exif = Image.new("RGB", (3000, 1000), RED), Image.Exif()
    sideways.paste(BLUE, (1500, 0, 3000, 1000))
    exif[0x0112] = 6
    framed = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(framed).ellipse((100, 100, 300, 200), "green")
    return [
        upload("phone.jpg", sideways, exif=exif),
        upload("framed.png", framed),
        upload("deep.png", Image.new("I;16", (50, 40), 0x8000)),
        upload("web.webp", Image.new("RGB", (70, 40), "purple")),
        upload("old.gif", Image.new("RGB", (45, 40), "orange")),
        raw("<b>drawn.svg", HOSTILE_SVG.encode()),
        raw("broken.png", b"\x89PNG\r\n\x1a\n and no more"),
        upload("twin.png", framed),
        upload("plain.png", Image.new("RGB", (40, 40), "black")),
    ]


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name, exact=True).click()
    return started.value.path().read_bytes()


def embedded(pdf):
    """Each picture of the first page as it is drawn, and its resolution."""
    for image in pdf[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, (width, _) = image.get_matrix(), image.get_px_size()
        yield (
            image.get_bitmap().to_pil().convert("RGB"),
            width / math.hypot(matrix.a, matrix.b) * 72,
        )


def test_pictures_become_a_deck_that_prints_and_outlasts_a_reload(visit):
    tab = visit("dobble/make")
    page = tab.page
    page.get_by_label("Add pictures").set_input_files(assorted_files())
    expect(page.get_by_text("7 cards, 3 symbols each")).to_be_visible()
    expect(page.get_by_text("broken.png is damaged")).to_be_visible()
    expect(page.get_by_text("twin.png is a copy of framed.png")).to_be_visible()
    expect(page.get_by_text("too small to print sharp")).to_be_visible()
    expect(page.get_by_role("button", name="<b>drawn.svg")).to_be_visible()
    shapes = tab.python(f"[p.width / p.height for p in {in_page('design')}.photos]")
    assert shapes == pytest.approx([1 / 3, 2, 1.25, 1.75, 1.125, 4, 1], rel=0.06)

    before = tab.python(LAYOUT)
    tab.click("dobble-preview", 2)
    after = tab.python(LAYOUT)
    assert [card for card in range(7) if before[card] != after[card]] == [2]
    page.get_by_role("button", name="framed.png").click()
    assert tab.accessibility_faults() == []

    tab.reload()
    assert tab.python(LAYOUT) == after
    expect(page.get_by_role("button", name="phone.jpg").locator("image")).to_be_attached()
    pdf = pypdfium2.PdfDocument(download(page, "Download PDF"))
    assert len(pdf) == 3
    photo, dpi = next((p, dpi) for p, dpi in embedded(pdf) if 2.9 < p.height / p.width < 3.1)
    assert dpi >= 300
    assert photo.getpixel((9, 9)) == pytest.approx(RED, abs=9)
    assert photo.getpixel((9, photo.height - 9)) == pytest.approx(BLUE, abs=9)

    page.get_by_text("Files", exact=True).click()
    saved = download(page, "Save deck")
    other = visit("dobble/make")
    other.page.get_by_label("Open deck").set_input_files(raw("deck.zip", saved))
    expect(other.page.get_by_text("7 cards, 3 symbols each")).to_be_visible()
    assert other.python(LAYOUT) == after


def test_words_and_built_in_pictures_on_a_phone(visit):
    tab = visit("dobble/make", **PHONE, color_scheme="dark")
    page = tab.page
    page.get_by_role("button", name="Words").tap()
    page.get_by_label("One to a line").fill("кошка = cat\n<i>Wasserschildkröte</i>\n\U00010aff")
    expect(page.get_by_text("3 symbols so far")).to_be_visible()
    page.get_by_role("button", name="Fill up").last.tap()
    expect(page.get_by_text("No font has the character")).to_contain_text("U+10AFF")
    page.get_by_label("One to a line").fill("кошка = cat\n<i>Wasserschildkröte</i>\nok")
    expect(page.get_by_text("No font has the character")).to_be_hidden()
    assert tab.accessibility_faults() == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    pictures = list(embedded(pypdfium2.PdfDocument(download(page, "Download PDF"))))
    assert len(pictures) == 18
    assert min(dpi for _, dpi in pictures) >= 300
    assert max(picture.width / picture.height for picture, _ in pictures) > 9

    page.get_by_text("Cards", exact=True).last.tap()
    for name in "Poker", "Print shop":
        page.get_by_role("button", name=name).tap()
    with zipfile.ZipFile(io.BytesIO(download(page, "PNG zip"))) as archive:
        assert len(archive.namelist()) == 7 + 2
        card = Image.open(io.BytesIO(archive.read("card-1.png"))).convert("HSV")
    assert card.size == (822, 1122)
    assert sum(card.getchannel("S").histogram()[60:]) > 0.08 * 750 * 1050


def test_blocked_storage_is_said_and_the_deck_still_prints(visit):
    page = visit("dobble/make").page
    page.evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError') } }"
    )
    page.get_by_label("Add pictures").set_input_files(assorted_files())
    expect(page.get_by_text("7 cards, 3 symbols each")).to_be_visible()
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    assert len(pypdfium2.PdfDocument(download(page, "Download PDF"))) == 3


def test_a_dropped_folder_is_read_with_the_folders_in_it(visit, tmp_path):
    (tmp_path / "more").mkdir()
    for number in range(7):
        picture = Image.new("RGB", (40 + 20 * number, 40), (30 * number, 90, 200 - 25 * number))
        picture.save(tmp_path / ("more" if number % 2 else "") / f"{number}.png")
    tab = visit("dobble/make")
    page = tab.page
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 400, "y": 300, "data": data})
    expect(page.get_by_text("7 cards, 3 symbols each")).to_be_visible()
    page.get_by_role("button", name="0.png").click()
    tab.double_tap(page.get_by_role("button", name="Another from this photo"))
    expect(page.get_by_role("button", name="Pictures · 8")).to_be_visible()


def test_cancelling_keeps_the_pictures_that_were_read(visit):
    page = visit("dobble/make").page
    page.evaluate(
        """() => {
            const canvas = OffscreenCanvas.prototype, convert = canvas.convertToBlob;
            canvas.convertToBlob = function (options) {
                if (this.width !== 43) return convert.call(this, options);
                document.body.dataset.stuck = "yes";
                return new Promise(() => {});
            };
        }"""
    )
    files = [upload(f"{n}.png", Image.new("RGB", (40 + n, 30), (30 * n, 90, 0))) for n in range(7)]
    files[4] = raw("begun.png", b"\x89PNG and no more")
    page.get_by_label("Add pictures").set_input_files(files)
    expect(page.locator("body")).to_have_attribute("data-stuck", "yes")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Pictures · 3")).to_be_visible()
    page.get_by_label("Add pictures").set_input_files(files[5:])
    expect(page.get_by_role("button", name="Pictures · 5")).to_be_visible()
