import io
import struct
import zlib
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import Grid, load_map, read_map, write_map
from pycore.pathfinding.formats import Source, png, reading

SMALL = Grid.from_rows([[1, 0, 1], [1, 1, 0]])


def as_png(picture, **options):
    picture.save(file := io.BytesIO(), "PNG", **options)
    return file.getvalue()


def raw_png(width, height, depth, colour, interlace, rows):
    header = struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, interlace)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
    return png.SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


TEXTS = [
    "P2\n# a comment\n3 2\n15\n15 0 15\n15 15 9\n",
]

GREYS = bytes([254, 0, 254, 254, 254, 205])

PICTURES = [
    b"P5\n3 2\n255\n" + GREYS,
    b"P5 3 2 65535 " + struct.pack(">6H", *(grey * 257 for grey in GREYS)),
    as_png(Image.frombytes("L", (3, 2), bytes([255, 0, 128, 200, 255, 127]))),
]


def short(value):
    return repr(value)[:30]


@pytest.mark.parametrize("data", TEXTS + PICTURES, ids=short)
def test_one_map_in_every_format(data):
    assert read_map(data).grid == SMALL


@pytest.mark.parametrize("text", TEXTS, ids=short)
def test_however_the_text_was_saved(text):
    for encoding, line_end in product(["utf-8-sig", "utf-16", "utf-16-le"], ["\r\n", "\r"]):
        assert read_map(text.replace("\n", line_end).encode(encoding)).grid == SMALL


def test_the_thresholds_beside_an_occupancy_map(tmp_path):
    (tmp_path / "hall.pgm").write_bytes(b"P5 4 1 255 " + bytes([0, 200, 205, 254]))
    for lines, costs in [
        ("free_thresh: 0.25", [0, 1, 0, 1]),
        ("free_thresh: .1\nnegate: 1", [1, 0, 0, 0]),
    ]:
        (tmp_path / "hall.yaml").write_text(f"image: hall.pgm\n{lines}\n")
        for name in ("hall.pgm", "hall.yaml"):
            assert list(load_map(tmp_path / name).grid.costs) == costs
        job = reading(
            Source("hall.pgm", (tmp_path / "hall.pgm").read_bytes(), {"any.yml": lines.encode()})
        )
        assert list(finish(job).grid.costs) == costs


@pytest.mark.parametrize("interlace", [0, 1])
@pytest.mark.parametrize(
    ("colour", "depth", "channels"),
    [
        (0, 1, 1),
        (0, 2, 1),
        (0, 4, 1),
        (0, 8, 1),
        (2, 8, 3),
        (2, 16, 3),
        (4, 8, 2),
        (6, 8, 4),
        (6, 16, 4),
    ],
)
def test_png_agrees_with_pillow_for_every_filter(colour, depth, channels, interlace):
    dice, rows = Dice(depth), b""
    for top, left, down, right in png._PASSES[interlace]:
        size = -(-len(range(left, 13, right)) * depth * channels // 8)
        for _ in range(top, 21, down):
            rows += bytes(
                [dice.below(5), *(dice.choice([0, dice.below(256)]) for _ in range(size))]
            )
    check_png(raw_png(13, 21, depth, colour, interlace, rows))


@pytest.mark.parametrize("colours", [2, 4, 16, 200])
def test_png_with_a_palette_and_transparency(colours):
    picture = Image.radial_gradient("L").resize((21, 13))
    check_png(as_png(picture.convert("RGB").quantize(colours), transparency=1))
    check_png(as_png(picture, transparency=picture.getpixel((10, 6))))


def check_png(data):
    picture = Image.open(io.BytesIO(data)).convert("RGBA")
    expected = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")
    assert list(finish(png.reading_png(data)).greys) == pytest.approx(
        list(expected.tobytes()), abs=2
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"P1\n2 2\n0 1\n0 0\n", "only PNG and PGM"),
        ("image: a.pgm\nfree_thresh: 0.2", "open the picture"),
        (PICTURES[2][:33] + PICTURES[2][8:33] * 100_000 + PICTURES[2][33:], "damaged"),
        (b"P5 3000 3000 255 ", "2048×2048"),
        (PICTURES[0][:-1], "ends too soon"),
        (PICTURES[2][:-20], "damaged"),
        (raw_png(50_000, 50_000, 8, 0, 0, b""), "2048×2048"),
        (b"\xff\xd8\xff\xe0", "only PNG and PGM"),
    ],
    ids=short,
)
def test_a_refusal_names_the_cause_and_the_place(data, message):
    with pytest.raises(InputError, match=message):
        read_map(data)


SAMPLES = [*(text.encode() for text in TEXTS), *PICTURES]

DAMAGE = st.tuples(
    st.integers(0, 400),
    st.integers(0, 4),
    st.binary(max_size=3) | st.text('019-.,e"[]{}<>\n PU#', max_size=4).map(str.encode),
)


@pytest.mark.parametrize("sample", SAMPLES, ids=short)
@settings(max_examples=40)
@given(st.lists(DAMAGE, min_size=1, max_size=3))
def test_damage_is_read_or_refused(sample, damage):
    for place, length, filling in damage:
        place %= len(sample) + 1
        sample = sample[:place] + filling + sample[place + length :]
    with suppress(InputError):
        grid = read_map(sample).grid
        assert read_map(write_map(grid)).grid == grid


@given(
    st.integers(0, 4),
    st.integers(0, 4),
    st.sampled_from([0, 1, 3, 8, 16]),
    st.integers(0, 7),
    st.integers(0, 2),
    st.lists(st.integers(0, 5), max_size=99),
)
def test_any_png_header_is_read_or_refused(width, height, depth, colour, interlace, rows):
    with suppress(InputError):
        assert (
            read_map(raw_png(width, height, depth, colour, interlace, bytes(rows))).grid.width
            == width
        )


def test_public_files(public_data):
    def grid(name, **options):
        return load_map(public_data / "paths" / name, **options).grid

    white = (public_data / "paths" / "map.pgm").read_bytes()[-384 * 384 :].count(254)
    assert grid("map.pgm").costs.count(1) == white
