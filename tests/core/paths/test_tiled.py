import base64
import gzip
import json
import struct
import zlib
from dataclasses import replace
from itertools import product

import pytest

from pycore import InputError
from pycore.jobs import finish
from pycore.pathfinding import Grid, load_map, read_map
from pycore.pathfinding.formats import Source, read_job

SMALL = Grid.from_rows([[1, 0, 1], [1, 1, 0]])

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


GZIPPED = packed(lambda data: gzip.compress(data, mtime=0))

TMX_CSV = tmx(f'<data encoding="csv">\n{",".join(map(str, IDS))}\n</data>')

TEXTS = [
    tiled_json(),
    tiled_json(data=[*map(float, IDS)]),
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


def short(value):
    return repr(value)[:30]


@pytest.mark.parametrize("data", TEXTS, ids=short)
def test_one_map_in_every_format(data):
    assert read_map(data).grid == SMALL


@pytest.mark.parametrize("text", TEXTS, ids=short)
def test_however_the_text_was_saved(text):
    for encoding, line_end in product(["utf-8-sig", "utf-16", "utf-16-le"], ["\r\n", "\r"]):
        assert read_map(text.replace("\n", line_end).encode(encoding)).grid == SMALL


def test_the_user_picks_the_layer():
    file = read_map(TMX_CSV, layer="ground")
    assert (list(file.grid.costs), file.layers, file.layer) == (
        [0, 0, 1, 1, 0, 0],
        ("Ground",),
        "Ground",
    )
    assert read_map(TMX_CSV).layer is None
    assert read_map(tiled_json(name="a\ud800")).layers == ("a?",)
    guessed = read_map(TMX_CSV.replace("collides", "shines"))
    assert (replace(guessed, notes=()), len(guessed.notes)) == (file, 1)
    with pytest.raises(InputError, match="no layer 'Sky'; the layers are: Ground"):
        read_map(TMX_CSV, layer="Sky")


def test_a_tileset_in_a_file_of_its_own(tmp_path):
    (tmp_path / "set.tsx").write_text(f"<tileset>{TILESET}</tileset>")
    data = f'<data encoding="csv">{",".join(map(str, IDS))}</data>'
    (tmp_path / "map").write_text(tmx(data, '<tileset firstgid="1" source="set.tsx"/>'))
    assert load_map(tmp_path / "map").grid == SMALL
    dropped = tmx(data, '<tileset firstgid="1" source="../sets/set.tsx"/>')
    beside = {"set.tsx": (tmp_path / "set.tsx").read_bytes()}
    assert finish(read_job(Source("map", dropped, beside))) == load_map(tmp_path / "map")
    assert read_map(dropped).missing == ("../sets/set.tsx",)
    with pytest.raises(InputError, match=r"set\.tsx: Line 1 is not valid XML"):
        finish(read_job(Source("map", dropped, {"set.tsx": b"<tileset>"})))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('{"layers": [\n}', "Line 2 is not valid JSON"),
        ("<map>\n<layer></map>", "Line 2 is not valid XML"),
        ('{"name": "package"}', "not a Tiled map"),
        (f"<tileset>{TILESET}</tileset>", "is a tileset"),
        ("<map>" + "<a/>" * 10**6, "over 1,000,000 tags"),
        (tmx("<data>0,0,0,0,0,0</data>", "<tileset/>" * 257), "256 tilesets"),
        (tmx("<data>0,0,0,0,0,0,0</data>"), "one tile for each cell"),
        ('{"a":' + "[" * 100_000, "nested more than 64"),
        ("<group>" * 100_000, "nested more than 64"),
        ('<!DOCTYPE a [<!ENTITY a "b">]><map/>', "entities"),
        ('{"propertyTypes": []}', "is a Tiled project"),
        ("<template><tileset/><object/></template>", "is a template"),
        ("<map>" + "<layer/>" * 65 + "</map>", "64 tile layers"),
        ("<map>" + "<objectgroup><object/></objectgroup>" * 257 + "</map>", "256 layers"),
        (
            '<map width="2000" height="2000"><objectgroup>'
            + '<object width="2000" height="2000"/>' * 6
            + "</objectgroup></map>",
            "too many objects",
        ),
        (tiled_json(width=400, height=400, data=[*range(160_000)]), "100,000 tiles"),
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
    ],
    ids=short,
)
def test_a_refusal_names_the_cause_and_the_place(data, message):
    with pytest.raises(InputError, match=message):
        read_map(data)


@pytest.mark.parametrize("text", TEXTS, ids=short)
def test_damage_is_read_or_refused(text, damaged):
    assert damaged(text.encode()) >= 3


def test_public_files(public_data):
    def grid(name, **options):
        return load_map(public_data / "paths" / name, **options).grid

    assert grid("tuxemon-town.json") == grid("tuxemon-town.tmx")
    assert grid("tuxemon-town.json", layer="World") == grid("tuxemon-town.tmx", layer="World")
    assert grid("tuxemon-town.tmx", layer="World").costs.count(0) == 700
