import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps

from pycore.dobble.printing.crop import MAX_ZOOM, Circle, nearest_crop
from pycore.dobble.printing.originals import read_original_job
from pycore.dobble.printing.pillow import PillowImaging
from pycore.drawing import Size
from pycore.errors import InputError
from pycore.jobs import finish
from pycore.jpeg import bare_jpeg, jpeg_size

SECRET = b"at home"
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(file):
    return Image.open(io.BytesIO(file))


def from_a_camera(size, orientation=1, order=">", mode="RGB", **options):
    """With private words wherever a camera may put them, and a second picture at the end."""
    exif = Image.Exif()
    exif.endian = order
    exif.update({0x010E: SECRET.decode(), 0x0112: orientation})
    image = Image.effect_mandelbrot(size, (-2, -1, 1, 0.5), 9).point(lambda level: level // 2)
    private = {"exif": exif, "comment": SECRET + b"\xff\xd9", "xmp": SECRET}
    file = saved(image.convert(mode), icc_profile=PROFILE, **private, **options)
    return file + saved(Image.new("RGB", (8, 8)), **private)


def read(data):
    return finish(read_original_job("a.jpg", data, PillowImaging()))


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize(
    "options",
    [{"order": "<"}, {"progressive": True}, {"mode": "CMYK", "restart_marker_blocks": 2}],
    ids=str,
)
def test_a_bare_jpeg_has_the_same_pixels_and_nothing_private(orientation, options):
    data = from_a_camera((64, 40), orientation, **options)
    file = bare_jpeg(data)
    before, after = (ImageOps.exif_transpose(opened(each)) for each in (data, file))
    assert (after.tobytes(), after.size, jpeg_size(data)) == (before.tobytes(), *[before.size] * 2)
    assert opened(file).info["icc_profile"] == PROFILE
    assert SECRET not in file


SMALL = from_a_camera((16, 8), 6)


@settings(max_examples=200, derandomize=True)
@given(st.integers(2, len(SMALL)), st.binary(max_size=3), st.booleans())
def test_a_damaged_jpeg_is_passed_over_or_has_a_size(place, damage, cut_short):
    data = SMALL[:place] + damage + (b"" if cut_short else SMALL[place + 2 :])
    assert min(jpeg_size(data) or [1]) > 0
    assert (bare_jpeg(data) or b"\xff\xd9").endswith(b"\xff\xd9")
    assert bare_jpeg(SMALL[: SMALL.index(b"\xff\xda") + 20]) is None


def test_a_large_photo_keeps_its_very_pixels():
    data = from_a_camera((2400, 200), 6)
    photo, file, preview = read(data)
    assert (photo.size, opened(preview).size) == ((200, 2400), (40, 480))
    assert opened(file).tobytes() == opened(data).tobytes()
    assert SECRET not in file + preview


def test_a_large_photo_that_is_blank_or_damaged_is_refused():
    white = saved(Image.new("RGB", (2400, 100), "white"))
    with pytest.raises(InputError, match="is blank"):
        read(white)
    with pytest.raises(InputError, match="is damaged"):
        read(white.replace(b"\xff\xdb", b"\xff\xfe"))


@pytest.mark.parametrize(
    ("kind", "ground", "width"), [("JPEG", "white", 2800), ("PNG", "white", 2800), ("PNG", 0, 2056)]
)
def test_margins_are_trimmed_and_only_a_drawing_is_made_smaller(kind, ground, width):
    image = Image.new("RGB" if ground else "RGBA", (3200, 200), ground)
    image.paste("red", (200, 0, 3000, 100))
    image.paste("blue", (200, 0, 1000, 200))
    photo, file, _ = read(saved(image, kind))
    assert photo.size == opened(file).size
    assert photo.width == pytest.approx(width, abs=30)


@settings(max_examples=200, derandomize=True)
@given(*[st.floats(-50, 500)] * 3, *[st.integers(1, 400)] * 2)
def test_a_circle_is_kept_in_the_picture_and_otherwise_stays_as_it_is(x, y, radius, width, height):
    size = Size(width, height)
    crop = nearest_crop(Circle(x, y, radius), size)
    radius = sorted([min(size) * 50 / MAX_ZOOM, radius, min(size) / 2])[1]
    x, y = (sorted([radius, at, side - radius])[1] for at, side in ((x, width), (y, height)))
    assert crop.circle(size) == pytest.approx((x, y, radius), abs=0.05)
    assert min(crop) >= 0
    assert max(crop[:2]) <= 100 <= crop.zoom <= MAX_ZOOM
