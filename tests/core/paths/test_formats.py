import base64
import gzip
import io
import json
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
from pycore.pathfinding.formats import exercise, png, reading
from pycore.pathfinding.formats.kinds import kind_of
from pycore.pathfinding.formats.scenarios import Scenario, read_scenarios

SMALL = Grid.from_rows([[1, 0, 1], [1, 1, 0]])
FOUR = Grid(13, 19, bytes(place % 7 != 3 for place in range(13 * 19)), exercise.CUTS)
TILES = ["\n".join(tile) for tile in exercise.split(FOUR)]
MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n.@G\nS.T\n"
SCENARIO = "version 1\n0\twrong/name.map\t3\t2\t0\t1\t2\t0\t3.41421\n"
IDS = [1, 2 | 1 << 31, 0, 0, 1, 2]
TILESET = '<tile id="1"><properties><property name="collides" value="true"/></properties></tile>'


def tiled_json(**layer):
    tile = {"id": 1, "properties": [{"name": "collides", "value": True}]}
    ground = {"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, "data": IDS, **layer}
    layers = [{"type": "group", "layers": [ground]}, {"type": "objectgroup", "name": "Things"}]
    return json.dumps({"layers": layers, "tilesets": [{"firstgid": 1, "tiles": [tile]}]})


def tmx(data, tileset=f'<tileset firstgid="1">{TILESET}</tileset>'):
    layer = f'<layer name="Ground" width="3" height="2">{data}</layer>'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map>{tileset}{layer}</map>'


def packed(compress):
    return base64.b64encode(compress(struct.pack("<6I", *IDS))).decode()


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


GZIPPED = packed(lambda data: gzip.compress(data, mtime=0))
TMX_CSV = tmx(f'<data encoding="csv">\n{",".join(map(str, IDS))}\n</data>')
TEXTS = [
    "PUP\nPPU",
    "pup\n\nppu\n\n",
    ".#.\n..#",
    "010\n001",
    "0 1 0\n0 0 1",
    '"0";"1";"0";;\n;;;\n0;0;1;;',
    "P\tU\tP\nP\tP\tU",
    "Level 1\n# made by me\n.#.\n..#",
    "Map 1\n0,1,0\n0,0,1",
    "A,B,C\n0,1,0\n0,0,1",
    "[[0, 1, 0], [0, 0, 1]]",
    json.dumps([[0, 1, 0], [0, 0, 1]], indent=4),
    "[[0. 1.\n  0.]\n [0. 0.\n  1.]]",
    '[".#.", "..#"]',
    "grid = [\n  [0, 1, 0],\n  [0, 0, 1],\n]",
    "0.000e+00 1.000e+00 0.000e+00\n0.0 0.0 1.0",
    "0E+00,1E+00,0E+00\n0,0,1",
    "```text\n.#.\n..#\n```",
    " # \n  #",
    MOVING_AI,
    "P2\n# a comment\n3 2\n15\n15 0 15\n15 15 9\n",
    write_map(SMALL),
    tiled_json(),
    tiled_json(encoding="base64", data=packed(bytes)),
    tiled_json(encoding="base64", compression="zlib", data=packed(zlib.compress)),
    tiled_json(
        chunks=[
            {"x": -3, "y": row - 1, "width": 3, "height": 1, "data": IDS[3 * row :][:3]}
            for row in (0, 1)
        ]
    ),
    TMX_CSV,
    tmx(f'<data encoding="base64" compression="gzip">\n {GZIPPED}\n</data>'),
    tmx("<data>" + "".join(f'<tile gid="{each}"/>' for each in IDS) + "</data>"),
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


@pytest.mark.parametrize(
    "between", ["\n", "\n\n", "\n----------\n", "\nMAP 2\n", "\n\nnext tile\n\n"]
)
def test_the_exercises_tiles(between):
    assert read_map(between.join(TILES)).grid == FOUR


def test_a_stitched_exercise_map_keeps_its_tiles():
    rows = ("".join("UP"[cost] for cost in row) for row in FOUR.rows())
    assert read_map("\n".join(rows)).grid == FOUR


@pytest.mark.parametrize(
    ("text", "wall", "costs", "taken"),
    [
        ("01\n11", None, [1, 0, 0, 0], "1"),
        ("01\n11", "0", [0, 1, 1, 1], "0"),
        ("00\n00", None, [1, 1, 1, 1], "1"),
        ("01\n29", None, [0, 1, 2, 9], "0"),
        ("01\n29", "9", [0, 1, 2, 0], "9"),
        ("xo\noo", "x", [0, 1, 1, 1], None),
        (".#\n##", ".", [0, 1, 1, 1], None),
        ("||\n|.", "|", [0, 0, 0, 1], None),
        ("T#\n.3", "T", [0, 0, 1, 3], None),
    ],
)
def test_which_character_is_the_wall(text, wall, costs, taken):
    file = read_map(text, wall=wall)
    assert (list(file.grid.costs), file.wall) == (costs, taken)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (",0,1,2\n0,5,0,1\n1,1,1,3", [[5, 0, 1], [1, 1, 3]]),
        ("  1 2 3\n1 . # .\n2 . . #", [[1, 0, 1], [1, 1, 0]]),
        ("0,1,2,3,4,5,6,7,8,9,10\n" + "2,2,2,2,2,2,2,2,2,2,0\n" * 2, [[2] * 10 + [0]] * 2),
        ("2 3\n0 0 1\n1 0 0", [[1, 1, 0], [0, 1, 1]]),
        ("3 2\n..#\n#..", [[1, 1, 0], [0, 1, 1]]),
        (";;#\n;;\n#;;\n", [[1, 1, 0], [1, 1, 1], [0, 1, 1]]),
        ("1,2,3\n1,1,1\n2,1,1", [[1, 2, 3], [1, 1, 1], [2, 1, 1]]),
    ],
)
def test_grids_from_spreadsheets_and_contests(text, rows):
    assert read_map(text).grid == Grid.from_rows(rows)


def test_only_moving_ai_maps_have_eight_moves():
    assert [text for text in TEXTS if read_map(text).moves == 8] == [MOVING_AI]


@pytest.mark.parametrize("moves", [4, 8])
def test_a_saved_map_reads_back_whole(oracle, moves):
    uncut = Grid(2, 3, SMALL.costs, ((), ()))
    for grid in (
        SMALL,
        uncut,
        FOUR,
        FOUR.changed({(1, 1): 4}),
        oracle.random_grid(1, 13, 19, terrain=True),
    ):
        file = read_map(write_map(grid, moves))
        assert (file.grid, file.moves) == (grid, moves)
    assert write_map(FOUR) == "\n\n".join(TILES) + "\n"


def test_a_saved_map_of_version_1_opens():
    file = read_map("spielraum map 1\nmoves 8\nrow cuts 1\ncolumn cuts\n.#.\n.5.\n..9\n")
    assert file.grid == Grid.from_rows([[1, 0, 1], [1, 5, 1], [1, 1, 9]], ((1,), ()))
    assert file.moves == 8


def test_the_user_picks_the_layer():
    file = read_map(TMX_CSV, layer="ground")
    assert (list(file.grid.costs), file.layers, file.layer) == (
        [0, 0, 1, 1, 0, 0],
        ("Ground",),
        "Ground",
    )
    assert read_map(TMX_CSV).layer is None
    assert read_map(tiled_json(name="a\ud800")).layers == ("a?",)
    assert read_map(TMX_CSV.replace("collides", "shines")) == file
    with pytest.raises(InputError, match="no layer 'Sky'; the layers are: Ground"):
        read_map(TMX_CSV, layer="Sky")


def test_a_tileset_in_a_file_of_its_own(tmp_path):
    (tmp_path / "set.tsx").write_text(f"<tileset>{TILESET}</tileset>")
    data = f'<data encoding="csv">{",".join(map(str, IDS))}</data>'
    (tmp_path / "map").write_text(tmx(data, '<tileset firstgid="1" source="set.tsx"/>'))
    assert load_map(tmp_path / "map").grid == SMALL
    dropped = tmx(data, '<tileset firstgid="1" source="../sets/set.tsx"/>')
    beside = {"set.tsx": (tmp_path / "set.tsx").read_bytes()}
    assert finish(reading(dropped, beside=beside)) == load_map(tmp_path / "map")
    assert read_map(dropped).missing == ("../sets/set.tsx",)
    with pytest.raises(InputError, match=r"set\.tsx: Line 1 is not valid XML"):
        finish(reading(dropped, beside={"set.tsx": b"<tileset>"}))


def test_the_thresholds_beside_an_occupancy_map(tmp_path):
    (tmp_path / "hall.pgm").write_bytes(b"P5 4 1 255 " + bytes([0, 200, 205, 254]))
    for lines, costs in [
        ("free_thresh: 0.25", [0, 1, 0, 1]),
        ("free_thresh: .1\nnegate: 1", [1, 0, 0, 0]),
    ]:
        (tmp_path / "hall.yaml").write_text(f"image: hall.pgm\n{lines}\n")
        for name in ("hall.pgm", "hall.yaml"):
            assert list(load_map(tmp_path / name).grid.costs) == costs
        job = reading((tmp_path / "hall.pgm").read_bytes(), beside={"any.yml": lines.encode()})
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
        ("", "no cells"),
        ("Dear reader", "not a map"),
        ("PPP\nPXP", "Line 2, cell 2: 'X'"),
        ("PXP\nPPP", "Line 1, cell 2: 'X'"),
        ("S..E\n....", "Line 1, cell 1: 'S'"),
        ("NaN,1,0\n1,1,1", "Line 1, cell 1: 'N'"),
        ("..SxE....\n.........", "Line 1, cell 3: 'S'"),
        ("PPP\n\nPP", "Line 3 has a width of 2, but line 1 has 3"),
        ("1,12\n1,1,1", "Line 1: 12 is no cost"),
        ("1 1\n-1 1", "Line 2: -1 is no cost"),
        ("1,1\n1.5,1", "Line 2: 1.5 is no cost"),
        ("XXX\n...\n...", "Line 1, cell 1: 'X'"),
        ("0,5;1,0\n1,0;1,0", "Line 1 mixes commas and semicolons"),
        ("[[0 0 ... 0]\n [0 0 ... 1]]", "in place of some cells"),
        (b"P1\n2 2\n0 1\n0 0\n", "only PNG and PGM"),
        ("1,,1\n1,1", "Line 1 has an empty cell"),
        ("\n\n".join([TILES[0], "U" + TILES[1][1:], *TILES[2:]]), "Tiles 0 and 1 .* cell 0,9"),
        ("\n\n".join(TILES)[:-11], "27 rows"),
        ("\n\n".join(TILES) + "P", "Line 31 has a width of 11"),
        ("." * 2049, "2048×2048"),
        (".\n" * 2049, "2048×2048"),
        (MOVING_AI.replace("height 2", "height 99999"), "2048×2048"),
        (MOVING_AI.replace("height 2", "height 3"), "header says 3 rows"),
        (MOVING_AI.replace("width 3", ""), "begins with"),
        (write_map(SMALL).replace("map 1", "map 2"), "another version"),
        (SCENARIO, "scenario file"),
        ("image: a.pgm\nfree_thresh: 0.2", "open the picture"),
        ('{"layers": [\n}', "Line 2 is not valid JSON"),
        ("<map>\n<layer></map>", "Line 2 is not valid XML"),
        ('{"name": "package"}', "not a Tiled map"),
        (f"<tileset>{TILESET}</tileset>", "is a tileset"),
        ("<map>" + "<a/>" * 10**6, "over 1,000,000 tags"),
        (tmx("<data>0,0,0,0,0,0</data>", "<tileset/>" * 257), "256 tilesets"),
        (tmx("<data>0,0,0,0,0,0,0</data>"), "one tile for each cell"),
        ("a title\n" * 101 + "...", "Line 101, cell 1"),
        ("spielraum map 1\nrow cuts" + " 1" * 40_000, "2048×2048"),
        (PICTURES[2][:33] + PICTURES[2][8:33] * 100_000 + PICTURES[2][33:], "damaged"),
        ('{"a":' + "[" * 100_000, "nested more than 64"),
        ("<group>" * 100_000, "nested more than 64"),
        ('<!DOCTYPE a [<!ENTITY a "b">]><map/>', "entities"),
        (tiled_json(width=5000), "2048×2048"),
        (tiled_json(data=[1]), "one tile for each cell"),
        (
            tiled_json(
                encoding="base64",
                compression="zlib",
                data=packed(lambda data: zlib.compress(data * 10**5)),
            ),
            "one tile for each cell",
        ),
        (tiled_json(encoding="base64", compression="zstd", data="AA=="), "CSV, zlib or gzip"),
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


@pytest.mark.parametrize(
    "text",
    [
        SCENARIO,
        SCENARIO.replace("\t", " ").replace("1\n", "1.0\n", 1).replace("wrong/", "my 2 maps/"),
        SCENARIO.replace("\n", "\r\n") + "\r\n\r\n",
        SCENARIO.replace("\t", ";").replace("3.4", "3,4").strip(),
    ],
)
def test_scenarios_give_x_before_y(text):
    assert kind_of(text.encode("utf-16")) == "scenario"
    assert read_scenarios(text, SMALL) == [((1, 0), (0, 2), 3.41421, 5)]


def test_scenario_lengths_are_rounded():
    [rough], [fine] = (
        read_scenarios(text, SMALL) for text in (SCENARIO.replace("421", ""), SCENARIO)
    )
    assert (rough.agrees(3.4142), rough.agrees(3.42), fine.agrees(3.4152)) == (True, False, False)
    assert not Scenario((0, 0), (1, 1), 3, 0).agrees(3.41)
    assert not fine.agrees(None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version 1", "no query"),
        (SCENARIO + "0 a.map 3 2 0", "Line 3 is not"),
        (SCENARIO.replace("3\t2", "9\t9"), "Line 2 is for a map of 9 rows"),
        (SCENARIO.replace("1\t2", "1\t3"), "Line 2 names a cell outside"),
    ],
)
def test_bad_scenarios(text, message):
    with pytest.raises(InputError, match=message):
        read_scenarios(text, SMALL)


SAMPLES = [*(text.encode() for text in [*TEXTS, SCENARIO, write_map(FOUR)]), *PICTURES]
DAMAGE = st.tuples(
    st.integers(0, 400),
    st.integers(0, 4),
    st.binary(max_size=3) | st.text('019-.,e"[]{}<>\n PU#', max_size=4).map(str.encode),
)


@pytest.mark.parametrize("sample", SAMPLES, ids=short)
@settings(max_examples=40)
@given(st.lists(DAMAGE, min_size=1, max_size=3), st.none() | st.sampled_from("0#,"))
def test_damage_is_read_or_refused(sample, damage, wall):
    for place, length, filling in damage:
        place %= len(sample) + 1
        sample = sample[:place] + filling + sample[place + length :]
    with suppress(InputError):
        assert all(SMALL.holds(query.target) for query in read_scenarios(sample, SMALL))
    with suppress(InputError):
        grid = read_map(sample, wall=wall).grid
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

    assert grid("tuxemon-town.json") == grid("tuxemon-town.tmx")
    assert grid("tuxemon-town.json", layer="World") == grid("tuxemon-town.tmx", layer="World")
    assert grid("tuxemon-town.tmx", layer="World").costs.count(0) == 700
    white = (public_data / "paths" / "map.pgm").read_bytes()[-384 * 384 :].count(254)
    assert grid("map.pgm").costs.count(1) == white
    assert (grid("labyrinth.dat").height, grid("labyrinth.dat").width) == (4, 10)
