import io

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.dobble_adapter import in_page
from web.site.driver import PHONE

CANVAS, RED = "dobble-crop", (220, 0, 0)
CIRCLES = f"[p.crop and p.crop.circle(p.size) for p in {in_page('design')}.photos]"


def sideways_photo():
    """Upright, it is 2,400 × 1,600 pixels, with a red face around (600, 500)."""
    upright, exif, file = Image.new("RGB", (2400, 1600), "teal"), Image.Exif(), io.BytesIO()
    upright.paste(RED, (350, 250, 850, 750))
    exif[0x0112] = 6
    upright.rotate(90, expand=True).save(file, "JPEG", exif=exif)
    return {"name": "group.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def test_a_face_is_cropped_with_fingers_and_prints_with_all_its_pixels(visit):
    tab = visit("dobble/make", **PHONE)
    page = tab.page
    page.get_by_label("Add pictures").set_input_files(sideways_photo())
    page.get_by_role("button", name="group.jpg").tap()
    expect(page.locator(".dobble-crop img")).to_have_count(2)
    x, y = tab.spot(CANVAS, "circle")
    scale = page.locator(".dobble-crop img").last.bounding_box()["width"] / 2400
    devtools = page.context.new_cdp_session(page)

    def touch(start, end):
        for kind, points in ("touchStart", start), ("touchMove", end), ("touchEnd", []):
            fingers = [{"x": x + dx, "y": y + dy, "id": n} for n, (dx, dy) in enumerate(points)]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            tab.next_frame()

    touch([(-80, 0), (80, 0)], [(-20, 0), (20, 0)])
    touch([(0, 0)], [(-600 * scale, -300 * scale)])
    [[across, down, radius]] = tab.python(CIRCLES)
    assert radius == pytest.approx(200, abs=2)
    assert (across, down) == pytest.approx((600, 500), abs=40)
    shown = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    assert shown.getpixel(tab.spot(CANVAS, "circle")) == pytest.approx(RED, abs=9)
    assert tab.accessibility_faults() == []

    page.get_by_role("button", name="Fill up").last.tap()
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PDF").tap()
    sheet = pypdfium2.PdfDocument(started.value.path().read_bytes())[0]
    pictures = (
        each.get_bitmap().to_pil().convert("RGB")
        for each in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    )
    face = next(p for p in pictures if p.getpixel((2, 2)) == pytest.approx(RED, abs=9))
    assert face.size == pytest.approx((400, 400), abs=5)
