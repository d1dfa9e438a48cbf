import io
import struct
import zlib
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import Grid, load_map, prepare, read_map
from pycore.pathfinding.formats import Source, read_job
from pycore.pathfinding.formats.pictures import png
from pycore.pathfinding.formats.pictures.pixels import Decoding, grey, on_white

MAPS = Path(__file__).parents[2] / "samples" / "maps"
SMALL = Grid.from_rows([[1, 0, 1], [1, 1, 0]])


def as_png(picture, **options):
    picture.save(file := io.BytesIO(), "PNG", **options)
    return file.getvalue()


def as_bmp(picture):
    picture.save(file := io.BytesIO(), "BMP")
    return file.getvalue()


def raw_png(width, height, depth, colour, interlace, rows):
    header = struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, interlace)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
    return png.PNG + b"".join(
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
    as_bmp(Image.frombytes("L", (3, 2), bytes([255, 0, 128, 200, 255, 127]))),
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
        job = read_job(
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
    decoding = Decoding(lambda *pixel: on_white(grey(*pixel[:3]), pixel[3]))
    assert list(finish(png.decode_job(data, decoding)).shades) == pytest.approx(
        list(expected.tobytes()), abs=2
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"P1\n2 2\n0 1\n0 0\n", "only PNG, PGM and BMP"),
        ("image: a.pgm\nfree_thresh: 0.2", "open the picture"),
        (PICTURES[2][:33] + PICTURES[2][8:33] * 100_000 + PICTURES[2][33:], "damaged"),
        (b"P5 6000 6000 255 ", "2048×2048"),
        (b"P5 3000 1 255 " + bytes(3000), "2048×2048"),
        (b"P5 3000 1 255 " + b"\xcd" * 3000, "Nothing on this occupancy map is known"),
        (raw_png(3000, 3000, 8, 0, 0, b""), "2048×2048"),
        (PICTURES[3][:-4], "BMP picture ends too soon"),
        (PICTURES[3][:30] + b"\1" + PICTURES[3][31:], "save it as PNG"),
        (PICTURES[0][:-1], "ends too soon"),
        (PICTURES[2][:-20], "damaged"),
        (raw_png(50_000, 50_000, 8, 0, 0, b""), "2048×2048"),
        (b"\xff\xd8\xff\xe0", "only PNG, PGM and BMP"),
    ],
    ids=short,
)
def test_a_refusal_names_the_cause_and_the_place(data, message):
    with pytest.raises(InputError, match=message):
        read_map(data)


@pytest.mark.parametrize("sample", [TEXTS[0].encode(), *PICTURES], ids=short)
def test_damage_is_read_or_refused(sample, damaged):
    # A PNG has checksums, so hardly any damage goes unnoticed.
    assert damaged(sample) >= (0 if sample.startswith(png.PNG) else 3)


def test_any_png_header_is_read_or_refused():
    dice, accepted = Dice(1), 0
    for _ in range(1000):
        width, height, depth = dice.below(5), dice.below(5), dice.choice([0, 1, 3, 8, 16])
        rows = bytes(dice.below(6) for _ in range(dice.below(100)))
        with suppress(InputError):
            data = raw_png(width, height, depth, dice.below(8), dice.below(3), rows)
            assert read_map(data).grid.width == width
            accepted += 1
    assert accepted >= 20


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_a_bmp_reads_like_a_png(mode):
    dice = Dice(2)
    noise = Image.frombytes("RGB", (13, 7), bytes(dice.below(256) for _ in range(13 * 7 * 3)))
    assert read_map(as_bmp(noise.convert(mode))) == read_map(as_png(noise.convert(mode)))


def test_a_bmp_may_go_from_the_top_down():
    data = PICTURES[3][:22] + struct.pack("<i", -2) + PICTURES[3][26:]
    assert read_map(data).grid.rows() == SMALL.rows()[::-1]


def painted(*colours):
    picture = Image.new("RGBA", (len(colours), 1))
    picture.putdata([ImageColor.getcolor(colour, "RGBA") for colour in colours])
    return as_png(picture)


@pytest.mark.parametrize(
    ("colours", "costs", "notes"),
    [
        ("black white #444 #0000 yellow", [0, 1, 0, 1, 1], 0),
        ("black black red blue green white", [0, 0, 1, 1, 1, 1], 3),
        ("blue blue white", [0, 0, 1], 0),
        ("blue blue red white", [0, 0, 1, 1], 1),
        ("blue blue black white", [0, 0, 0, 1], 1),
        ("black #cdcdcd white", [0, 1, 1], 0),
        ("black #cdcdcd #fefefe", [0, 0, 1], 1),
    ],
)
def test_colours_in_a_drawn_maze(colours, costs, notes):
    file = read_map(data := painted(*colours.split()))
    assert (list(file.grid.costs), len(file.notes)) == (costs, notes)
    assert sum(entry.count for entry in file.legend) == len(costs)
    for note in file.notes:
        other = read_map(data, legend=note.overrides[0].value)
        assert other.grid != file.grid
        assert note.message not in [each.message for each in other.notes]


@pytest.mark.parametrize(
    ("name", "costs", "notes"),
    [
        ("ros-bmp", [1, 0, 1], 0),
        ("ros-raw", [1, 0, 0], 0),
        ("ros-scale", [1, 0, 1], 0),
        ("ros-unknown-pgm", [1, 0, 1], 1),
        ("ros-unknown-png", [1, 0, 1], 1),
        ("ros-zero", [1, 1, 1], 0),
    ],
)
def test_occupancy_maps(name, costs, notes):
    file = load_map(MAPS / f"{name}.yaml")
    assert (list(file.grid.costs), len(file.notes)) == (costs, notes)


@pytest.mark.parametrize("name", ["red-goal.png", "saved-elsewhere.yaml"])
def test_the_sample_maze(name):
    grid = load_map(MAPS / name).grid
    assert (grid.costs.count(0), prepare(grid).length((3, 1), (3, 7))) == (30, 14)


def described(picture, lines):
    text = f'image: "my #1.x" # saved\nfree_thresh: 2e-1\noccupied_thresh: 0.6\n{lines}'
    return finish(read_job(Source("a.yaml", text, {"my #1.x": picture})))


@pytest.mark.parametrize(
    ("lines", "costs"),
    [
        ("", [0, 0, 0, 0, 1, 0, 1]),
        ("negate: true", [1, 1, 0, 0, 0, 0, 0]),
        ("mode: scale", [0, 0, 0, 6, 1, 0, 1]),
        ("mode: Raw\nnegate: 1", [1, 6, 0, 0, 0, 0, 0]),
    ],
)
def test_the_modes_in_every_kind_of_picture(lines, costs):
    greys = bytes([0, 51, 100, 153, 204, 205, 255])
    picture = Image.frombytes("L", (7, 1), greys)
    for data in b"P5 7 1 255 " + greys, as_png(picture), as_bmp(picture.convert("RGB")):
        assert list(described(data, lines).grid.costs) == costs


def test_what_is_transparent_is_unknown_to_ros():
    assert list(described(painted("white", "#fffe", "#fff0"), "").grid.costs) == [1, 0, 0]


def test_a_faulty_description():
    with pytest.raises(InputError, match="free_thresh must be"):
        finish(read_job(Source("a", "image: b\noccupied_thresh: 0.6", {"b": PICTURES[0]})))
    with pytest.raises(InputError, match="mode must be"):
        described(PICTURES[0], "mode: fancy")


def test_a_picture_finds_the_description_that_names_it(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.pgm").write_bytes(b"P5 2 1 255 \0\xfe")
    (tmp_path / "hall.yaml").write_text("image: ./a.pgm\nfree_thresh: 0.2\nnegate: 1")
    assert [load_map(tmp_path / f"{name}.pgm").grid.costs for name in "ab"] == [b"\1\0", b"\0\1"]


def test_a_large_occupancy_map_is_cropped_to_what_is_known():
    file = load_map(MAPS / "gmapping-4000.yaml")
    assert file.grid == Grid(20, 20, b"\1" * 400)
    assert "row 1990, column 1990" in str(*file.notes)
    greys = bytearray(b"\xcd" * 3000 * 5)
    greys[3000 + 2502], greys[9000 + 2500] = 254, 0
    file = read_map(b"P5 3000 5 255 " + greys)
    assert file.grid == Grid.from_rows([[0, 0, 1], [0, 0, 0], [0, 0, 0]])
    assert "row 1, column 2500" in str(*file.notes)


def test_public_files(public_data):
    def grid(name, **options):
        return load_map(public_data / "paths" / name, **options).grid

    white = (public_data / "paths" / "map.pgm").read_bytes()[-384 * 384 :].count(254)
    assert grid("map.pgm").costs.count(1) == white
