import io
import struct
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageOps

from pycore.dobble.printing.outline import area
from pycore.dobble.printing.photos import check_new, look_alikes_job, read_photo_job
from pycore.dobble.printing.pillow import PillowImaging
from pycore.errors import InputError
from pycore.jobs import finish

RED, BLUE = (220, 0, 0), (0, 0, 220)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{}</svg>'


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(width=120, height=60):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (width, height), RED)
    image.paste(BLUE, (width // 2, 0, width, height))
    return image


def read(data, name="a.png", longest=300):
    photo, file = finish(read_photo_job(name, data, PillowImaging(), longest))
    return photo, Image.open(io.BytesIO(file))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "HEIF"])
def test_each_format_is_read_whatever_the_file_is_called(kind):
    _, image = read(saved(halves(), kind), name="holiday.txt")
    assert image.size == (120, 60)
    assert image.getpixel((10, 30)) == pytest.approx(RED, abs=12)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "CMYK"])
def test_each_colour_mode_is_read(mode):
    black = Image.new("RGB", (50, 40)).convert(mode)
    _, image = read(saved(black, "JPEG" if mode == "CMYK" else "PNG"))
    assert image.getpixel((9, 9)) == pytest.approx((0, 0, 0), abs=4)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_svg_becomes_pixels_at_full_size(encoding):
    svg = "<!-- ä -->\n" + SVG.format('<script>1</script><circle cx="9" cy="9" r="6" fill="red"/>')
    photo, image = read(svg.encode(encoding))
    assert image.format == "PNG"
    assert (photo.width, photo.height) == pytest.approx((300, 300), abs=8)


def test_a_jpeg_with_exif_orientation_6_is_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    _, image = read(saved(halves(), "JPEG", exif=exif))
    assert image.size == (60, 120)
    assert image.getpixel((30, 10)) == pytest.approx(RED, abs=12)
    assert not image.getexif()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_heeded_even_beside_a_tag_of_the_wrong_type(orientation):
    exif, marked = Image.Exif(), halves()
    exif.update({0x0112: orientation, 0x010F: "Camera"})
    marked.paste("green", (0, 0, 30, 30))
    sound = saved(marked, "JPEG", exif=exif, quality=100)
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(sound)))
    _, image = read(sound.replace(b"\x01\x0f\0\x02", b"\x01\x1a\0\x02"))  # text as resolution
    for corner in (5, 5), (-5, 5), (5, -5):
        assert image.getpixel(corner) == pytest.approx(expected.getpixel(corner), abs=12)


def test_a_heic_photo_is_turned_only_once():
    exif = Image.Exif()
    exif[0x0112] = 6
    _, image = read(saved(halves(), "HEIF", exif=exif.tobytes()))
    assert image.size == (60, 120)
    assert image.getpixel((30, 10)) == pytest.approx(RED, abs=12)


def test_a_damaged_colour_profile_is_ignored():
    _, image = read(saved(halves(), icc_profile=b"no profile"))
    assert image.getpixel((10, 30)) == pytest.approx(RED, abs=3)


def test_a_16_bit_png_keeps_its_greys():
    _, image = read(saved(Image.new("I;16", (40, 40), 0x8000)))
    assert image.getpixel((9, 9)) == pytest.approx((128, 128, 128), abs=2)


@pytest.mark.parametrize("ground", [(0, 0, 0, 0), (255, 255, 255, 255)])
def test_empty_margins_are_trimmed_and_the_outline_follows_the_ink(ground):
    image = Image.new("RGBA", (2000, 1500), ground)
    ImageDraw.Draw(image).polygon([(100, 100), (700, 100), (100, 400)], RED)
    photo, trimmed = read(saved(image, compress_level=1))
    assert (photo.width, photo.height) == pytest.approx((300, 152), abs=6)
    assert area(photo.outline) / (256 * 128) == pytest.approx(0.52, abs=0.05)
    assert trimmed.convert("RGBA").getpixel((290, 140))[3] == ground[3]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "is not a PNG"),
        (b"\0\0\0\x18ftypheic", "is a HEIC photo .* Export it as JPEG"),
        (saved(halves())[:90], "is damaged"),
        (b"<svg><unclosed></svg>", "is damaged"),
        (SVG.format("<g>" * 200_000 + "</g>" * 200_000).encode(), "is damaged"),
        (saved(Image.new("RGB", (9, 9), "white")), "is blank"),
        (SVG.format('<circle cx="5" cy="5" r="4" fill="#fff"/>').encode(), "all white"),
        (SVG.format(" " * 5_000_000).encode(), "larger than the limit of 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_named(data, complaint):
    with pytest.raises(InputError, match=f"cat.png.* {complaint}"):
        read(data, "cat.png")


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_before_they_are_decoded(side):
    png = saved(halves())
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    with pytest.raises(InputError, match="more than 120 megapixels"):
        read(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


SAMPLES = [saved(halves(16, 8), kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "HEIF")]


def test_a_damaged_file_is_read_or_refused():
    sizes = []

    @settings(max_examples=150, derandomize=True)
    @given(
        st.sampled_from([*SAMPLES, SVG.format('<path d="M1 1h9v9z"/>').encode()]),
        st.integers(0, 700),
        st.binary(max_size=3),
    )
    def try_it(data, place, damage):
        place %= len(data)
        with suppress(InputError):
            photo, image = read(data[:place] + damage + data[place + 2 :], longest=32)
            assert image.size == (photo.width, photo.height)
            sizes.append(image.size)

    try_it()
    assert len(sizes) >= 10


def test_copies_and_look_alikes_are_pointed_out():
    first, _ = read(saved(halves()), "first.png")
    copy, _ = read(saved(halves(), compress_level=0), "copy.png")
    larger, _ = read(saved(halves(240, 120), "JPEG"), "larger.jpg")
    other, _ = read(saved(halves().rotate(180)), "other.png")
    with pytest.raises(InputError, match=r"copy\.png is a copy of first\.png"):
        check_new(copy, [other, first])
    assert finish(look_alikes_job([first, other, larger])) == [
        "larger.jpg looks the same as first.png."
    ]
