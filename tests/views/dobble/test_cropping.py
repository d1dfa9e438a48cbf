import io
import math
import zipfile
from functools import cache

import pypdfium2
import pytest
from PIL import Image

from pycore.jobs import finish
from tests.dobble_adapter import inside
from web.views.dobble.maker.cropping.draw import CIRCLE, HANDLE
from web.views.inputs import Zoom

CANVAS = "dobble-crop"
# The photo fills the room, but for the padding, at a tenth of its size.
WIDTH, HEIGHT, PADDING = 4000, 1000, 8
FACES = {(220, 0, 0): (600, 500), (0, 0, 220): (3000, 300)}
FACE = 400


def saved(image, kind):
    file = io.BytesIO()
    image.save(file, kind, quality=95)
    return file.getvalue()


@cache
def group():
    """Each face has black stripes of two pixels, which a smaller copy would blur."""
    image = Image.new("RGB", (WIDTH, HEIGHT), "green")
    for colour, (x, y) in FACES.items():
        image.paste(colour, (x - 220, y - 220, x + 220, y + 220))
        for left in range(x - 20, x + 20, 4):
            image.paste("black", (left, y - 20, left + 2, y + 20))
    return saved(image, "JPEG")


@pytest.fixture
def user(user_at):
    user = user_at("dobble/make")
    user.room = user.room._make((WIDTH / 10 + 2 * PADDING, HEIGHT / 10 + 2 * PADDING))
    user.drop({"group.jpg": group(), "dog.png": saved(Image.new("RGB", (60, 40), "teal"), "PNG")})
    user.click("group.jpg")
    return user


def photos(user):
    return inside(user, "design").photos


def circle(user, place=0):
    return photos(user)[place].crop.circle(photos(user)[place].size)


def on_canvas(x, y):
    return x / 10 + PADDING, y / 10 + PADDING


def wheel(user, factor, dx=0):
    user.act(user.canvas(CANVAS)["on_zoom"], Zoom(0, 0, user.room, factor, dx), begins=False)


def crop_the_faces(user):
    wheel(user, FACE / HEIGHT)
    user.host.settle(1)
    for number, middle in enumerate(FACES.values()):
        if number:
            user.click("Another from this photo")
        user.drag(CANVAS, user.spot(CANVAS, CIRCLE), on_canvas(*middle))
    user.host.settle(1)


def test_the_handle_resizes_a_drag_moves_and_each_is_one_step(user):
    x, y = user.spot(CANVAS, HANDLE)
    user.drag(CANVAS, (x, y), (x - 30 / math.sqrt(2), y - 30 / math.sqrt(2)))
    assert circle(user) == pytest.approx((2000, 500, 200), abs=1)
    user.point(CANVAS, "down", (20, 20), pressed=True)
    for shift in range(5, 55, 5):
        user.point(CANVAS, "move", (20 + shift, 20 + shift), pressed=True)
    assert user.spot(CANVAS, CIRCLE) == pytest.approx(on_canvas(2500, 800), abs=0.1)
    user.point(CANVAS, "up", (70, 70))
    assert circle(user) == pytest.approx((2500, 800, 200), abs=1)
    user.tap(CANVAS, on_canvas(900, 400))
    for x, y in (900, 400), (2500, 800), (2000, 500):
        assert circle(user) == pytest.approx((x, y, 200), abs=1)
        user.undo()
    assert [photo.crop for photo in photos(user)] == [None, None]


def test_a_turn_of_the_wheel_is_one_step_and_so_is_a_pinch_with_a_pause(user):
    wheel(user, 0.8)
    wheel(user, 0.5)
    user.host.settle(1)
    user.point(CANVAS, "down", (50, 50), pressed=True)
    user.point(CANVAS, "leave", (90, 50))
    for _ in range(2):
        wheel(user, 0.5, dx=10)
        user.host.settle(1)
        user.pause()
    user.point(CANVAS, "leave", (90, 50))
    for expected in (2200, 500, 50), (2000, 500, 200):
        assert circle(user) == pytest.approx(expected, abs=1)
        user.undo()
    assert [photo.crop for photo in photos(user)] == [None, None]


def test_keys_move_and_resize_and_lead_through_the_photos(user):
    user.press(CANVAS, "+", "ArrowRight", "-", "-", "+", "ArrowUp")
    assert circle(user) == pytest.approx((2050, 454.5, 454.5), abs=1)
    user.press(CANVAS, "-", command=True)
    user.press(CANVAS, "ArrowLeft", shift=True)
    assert circle(user) == pytest.approx((1595.5, 454.5, 454.5), abs=1)
    user.press(CANVAS, "Enter")
    assert "2 of 2" in user.text
    user.click("Back")
    assert "1 of 2" in user.text
    user.click("Next")
    user.click("Done")
    assert not user.elements(id=CANVAS)
    assert photos(user)[1].crop is None


def test_each_face_of_a_group_prints_with_all_its_pixels_from_one_file(user, user_at):
    crop_the_faces(user)
    assert [photo.name for photo in photos(user)] == ["group.jpg", "group 2", "dog.png"]
    assert len(user.host.file_storage.files) == 2 * 2
    assert photos(user.reloaded()) == photos(user)
    user.click("Save deck")
    assert len(zipfile.ZipFile(io.BytesIO(user.host.downloads["my-deck.zip"])).namelist()) == 1 + 2
    user.host.file_storage.files.clear()
    other = user_at("dobble/make")
    other.drop(user.host.downloads)
    assert photos(other) == photos(user)
    other.click("Fill up")
    other.click("Download PDF")
    sheet = pypdfium2.PdfDocument(other.host.downloads["cards.pdf"])[0]
    pictures = [
        p.get_bitmap().to_pil().convert("RGB")
        for p in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    ]
    for colour in FACES:
        face = next(p for p in pictures if p.getpixel((3, 3)) == pytest.approx(colour, abs=9))
        assert face.size == pytest.approx((FACE, FACE), abs=2)
        darkest, lightest = face.crop((190, 200, 210, 201)).convert("HSV").getextrema()[2]
        assert lightest - darkest > 30


def test_a_small_face_is_sharp_on_the_screen_after_a_reload_too(user):
    crop_the_faces(user)
    for each in user, user.reloaded():
        for symbol, colour in zip(inside(each, "symbols"), FACES, strict=False):
            [[picture]] = (shape.shapes for shape in symbol.faces[0].shapes)
            shown = Image.open(io.BytesIO(each.host.imaging.held[picture.source]))
            assert (shown.size, picture.width) == ((256, 256), 256)
            assert shown.getpixel((9, 9)) == pytest.approx(colour, abs=9)


def test_the_faces_of_a_group_outlast_each_other_and_stay_apart(user):
    crop_the_faces(user)
    first, second, _ = photos(user)
    user.enter("Crop all round", False)
    assert photos(user)[:2] == (first, second)
    user.drag(CANVAS, user.spot(CANVAS, CIRCLE), user.spot(CANVAS, 0))
    user.host.settle(1)
    assert "group 2 looks the same as group.jpg" in user.text
    user.undo()
    user.host.settle(1)
    assert "looks the same" not in user.text
    user.tap(CANVAS, user.spot(CANVAS, 0))
    user.click("Remove")
    later = user.reloaded()
    assert (photos(later)[0], len(photos(later)), inside(later, "absent_photos")) == (second, 2, [])


def test_each_further_circle_starts_on_free_room(user):
    wheel(user, 0.2)
    user.host.settle(1)
    for _ in range(8):
        user.click("Another from this photo")
    circles = [circle(user, place) for place in range(9)]
    assert min(math.dist(a[:2], b[:2]) for a in circles for b in circles if a is not b) > 199
    assert len({photo.name for photo in photos(user)}) == 10


def test_a_deck_with_too_many_pixels_is_saved_with_those_that_a_print_can_show(user):
    def saved_sizes():
        job = inside(user, "photo_store").to_save_job(inside(user, "design"), max_pixels=10**6)
        design, files = finish(job)
        sizes = [photo.size for photo in design.photos]
        held = (finish(user.host.imaging.read(files[photo.key])) for photo in design.photos)
        assert [Image.open(io.BytesIO(file)).size for file in held] == sizes
        return sizes

    assert saved_sizes() == [(2056, 514), (60, 40)]
    crop_the_faces(user)
    assert saved_sizes() == [(WIDTH, HEIGHT), (WIDTH, HEIGHT), (60, 40)]


def test_pictures_that_another_tab_has_deleted_are_named_and_can_be_added_again(user):
    crop_the_faces(user)
    before = photos(user)
    user.host.file_storage.files.clear()
    user.click("Save deck")
    assert "no longer has group.jpg, group 2, dog.png" in user.text
    assert not user.host.downloads
    user.drop({"group.jpg": saved(Image.open(io.BytesIO(group())).reduce(2), "JPEG")})
    assert (photos(user), inside(user, "absent_photos")) == (before, [before[2].key])
