"""What counts as a wall in a map of layers."""

import json
from itertools import product
from math import cos, radians, sin
from pathlib import Path

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.pathfinding import load_map, prepare, read_map
from pycore.pathfinding.formats import Source, format_of, maps_among, read_job

MAPS = Path(__file__).parents[2] / "samples" / "maps"
SHAPE = '<objectgroup><object x="{}" y="{}" width="{}" height="{}"/></objectgroup>'


def drawn(file):
    return " ".join("".join("#.23456789"[cost] for cost in row) for row in file.grid.rows())


def layer(name, rows, more="", inside=""):
    rows = rows.split()
    return (
        f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {more}>{inside}'
        f'<data encoding="csv">{",".join("".join(rows))}</data></layer>'
    )


def objects(name, *attributes):
    shapes = "".join(each if "<" in each else f"<object {each}/>" for each in attributes)
    return f'<objectgroup name="{name}">{shapes}</objectgroup>'


def properties(**values):
    each = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(each)}</properties>"


def tile(number, **values):
    return f'<tile id="{number}">{properties(**values)}</tile>'


def tmx(*layers, tiles="", size=10, more=""):
    return (
        f'<map width="3" height="3" tilewidth="10" tileheight="10" {more}>'
        f'<tileset firstgid="1" name="t" tilewidth="{size}" tileheight="{size}">{tiles}</tileset>'
        f"{''.join(layers)}</map>"
    )


def overruled(data, override):
    return read_map(data, **{override.argument: override.value})


@pytest.mark.parametrize(
    ("name", "length", "notes"),
    [
        ("collide-property.json", 14, 0),
        ("prefixed-property.json", 14, 0),
        ("tile-shapes.json", 14, 0),
        ("object-walls.tmx", 14, 1),
        ("tile-cost.json", 17, 0),
        ("two-wall-layers.json", 14, 0),
        ("nonblocking-first.json", 14, 0),
        ("level.ldtk", 14, 0),
    ],
)
def test_the_sample_maze(name, length, notes, damaged):
    file = load_map(MAPS / name)
    assert (file.grid.costs.count(0), len(file.notes)) == (30, notes)
    assert prepare(file.grid).length((3, 1), (3, 7)) == length
    assert damaged((MAPS / name).read_bytes()) >= 5


@pytest.mark.parametrize(
    ("name", "expected", "note"),
    [
        ("tiled-collision-editor", ".#.", ""),
        ("tiled-object-collisions", ".#.", ""),
        ("tile-class-wall", "..#.. ..#.. .....", ""),
        ("tiled-name-order", ".#.", ""),
        ("tiled-two-floors", "#..", "hidden layer was left out: Floor 2/Walls"),
        ("tiled-infinite", "#. .#", "x=-1, y=-1"),
        ("chunk-padding", ".#. .#. .#.", ""),
        ("tileset-grown", ".#.", ""),
        ("layer-offset", ".#.", ""),
        ("tile-class", ".#.", ""),
    ],
)
def test_small_samples(name, expected, note):
    file = load_map(MAPS / f"{name}.tmx")
    assert (drawn(file), len(file.notes)) == (expected, bool(note))
    assert note in str(*file.notes)


def test_layers_are_chosen_by_name_and_by_group():
    for chosen, expected in [
        ("walls", "#.."),
        ("Floor 2/Walls", "..#"),
        (["Floor 1/Walls", "floor 2/walls"], "#.#"),
    ]:
        file = load_map(MAPS / "tiled-two-floors.tmx", layer=chosen)
        assert (drawn(file), file.notes) == (expected, ())
    twins = tmx(layer("a", "100"), layer("a", "001"), layer("b", "000"))
    assert drawn(read_map(twins, layer="a (2)")) == "..#"
    assert "is empty" in str(*read_map(twins, layer="b").notes)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Walls,wall_2,Collisions,CollisionLayer,COLLIDERS,bg collision,Solid,Wände", ".#."),
        ("Obstacles,fence_blocking,Impassable,not walkable,Kollision,worldcollision", ".#."),
        ("nonblocking,Non-Blocking,no_collision,NoCollide,unblocked,not solid", "..."),
        ("Background wall,BGWalls,Wall shadows,wall_decor,Wallpaper,Swallows", "..."),
    ],
)
def test_the_names_of_layers(names, expected):
    for name in names.split(","):
        assert drawn(read_map(tmx(layer(name, "010"), layer("Collision", "000")))) == expected, name


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        *(
            ({name: "true"}, "#")
            for name in ("Collidable", "isSolid", "blocked", "blocks_movement")
        ),
        *(({name: "false"}, "#") for name in ("walkable", "is_passable", "canWalk")),
        *(({name: "true"}, ".") for name in ("walkable", "no_collision", "ge_collide_left")),
        *(({name: "true"}, ".") for name in ("blocksLight", "collidesTop")),
        ({"collides": "false"}, "."),
        ({"type": "wall"}, "#"),
        ({"collision": "solid"}, "#"),
        ({"impassable": 1}, "#"),
        ({"moveCost": 3}, "3"),
        ({"ge_cost": "2.0"}, "2"),
        ({"cost": 0}, "."),
        ({"cost": -1}, "#"),
        ({"cost": "inf"}, "#"),
    ],
    ids=str,
)
def test_the_properties_of_tiles(values, expected):
    assert drawn(read_map(tmx(layer("a", "12"), tiles=tile(1, **values)))) == f".{expected}"


def test_layers_and_groups_have_properties_and_offsets():
    group = f'<group name="g" offsetx="10">{properties(collides="true")}{layer("a", "100")}</group>'
    mud = layer("b", "101", inside=properties(cost=5))
    file = read_map(tmx(layer("c", "111"), mud, group))
    assert (drawn(file), file.notes) == ("5#5", ())
    assert drawn(read_map(tmx(mud), legend={"b": "open"})) == "..."
    assert "0 rows and 1 col" in str(*read_map(tmx(layer("Walls", "100", 'offsetx="7"'))).notes)


def test_a_hidden_collision_layer_counts():
    file = read_map(tmx(layer("Trees", "100"), layer("Collision", "010", 'visible="0"')))
    assert (drawn(file), file.notes) == (".#.", ())


def test_the_topmost_cost_counts_and_any_wall():
    tiles = tile(0, cost=4) + tile(1, cost=1) + tile(2, collides=1) + tile(4, cost=300)
    file = read_map(tmx(layer("a", "11315"), layer("b", "02240"), tiles=tiles))
    assert [*file.grid.costs] == [4, 1, 0, 4, 255]
    assert "300 → 255" in str(*file.notes)


def test_a_guess_names_every_layer_and_can_be_overruled():
    data = tmx(layer("Soil", "111"), layer("Trees", "200"), layer("Roofs", "003"))
    file = read_map(data)
    guess, left = file.notes
    assert (drawn(file), file.layer) == ("..#", "Roofs")
    assert "Roofs" in str(guess)
    assert "Trees, Soil" in str(left)
    assert [drawn(overruled(data, each)) for each in guess.overrides] == ["#..", "..."]
    assert drawn(overruled(data, left.overrides[0])) == "#.#"
    assert read_map(data, legend={"Roofs": "wall", "Trees": "open", "Soil": 2}).notes == ()


def test_the_user_picks_the_tiles_of_a_full_layer():
    data = tmx(layer("All", "1213"))
    assert (drawn(read_map(data)), len(read_map(data).notes)) == ("....", 1)
    file = read_map(data, legend={"t:1": "wall", "t:2": 7})
    assert (drawn(file), file.notes) == (".#.7", ())
    with pytest.raises(InputError, match="no 't:9'"):
        read_map(data, legend={"t:9": 0})


def test_the_legend_lists_layers_then_named_tiles_then_the_commonest():
    data = tmx(layer("a", "12220"), layer("b", "30000"), tiles='<tile id="2" type="Wall"/>')
    file = read_map(data)
    assert [(each.key, str(each.label), each.count, each.cost) for each in file.legend] == [
        ("b", "Layer b", 1, 0),
        ("a", "Layer a", 4, 1),
        ("(empty)", "No tile", 1, 1),
        ("t:2", "Wall (t 2)", 1, 0),
        ("t:1", "t 1", 3, 1),
        ("t:0", "t 0", 1, 1),
    ]
    assert read_map(data, legend={each.key: each.cost for each in file.legend}).grid == file.grid


def test_an_infinite_level_ends_with_its_floor():
    chunk = (
        '<layer name="{}"><data><chunk x="0" y="0" width="4" height="2">{}</chunk></data></layer>'
    )
    data = tmx(chunk.format("Floor", "1,1,1,0,1,0,1,0"), chunk.format("Walls", "0,2" + ",0" * 6))
    file = read_map(data)
    assert drawn(file) == ".#. .#."
    assert drawn(overruled(data, file.notes[0].overrides[0])) == ".#. ..."


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ('x="9" y="-1" width="12" height="22"', ".#. .#. ..."),
        ('x="0" y="11" width="30" height="2"', "... ### ..."),
        ('x="21" y="21" width="2" height="2"', "... ... ..#"),
        ('x="10" y="0" width="20" height="10" rotation="90"', "#.. #.. ..."),
        ('<object x="2" y="2" width="26" height="26"><ellipse/></object>', ".#. ### .#."),
        ('<object x="0" y="0"><polygon points="0,0 31,0 0,31"/></object>', "### ##. #.."),
        ('<object x="0" y="5"><polyline points="0,0 30,0 30,30"/></object>', "... ... ..."),
        ('<object x="15" y="15"><point/></object>', "... ... ..."),
        ('gid="1" x="10" y="20" width="20" height="10"', "... .## ..."),
        ('gid="2" x="0" y="20" width="20" height="20"', "... #.. ..."),
        (f'gid="{2 | 3 << 30}" x="0" y="20" width="20" height="20"', ".#. ... ..."),
    ],
)
def test_objects(shape, expected):
    tiles = f'<tile id="1">{SHAPE.format(0, 5, 5, 5)}</tile>'
    file = read_map(tmx(objects("Collision", shape), tiles=tiles))
    assert (drawn(file), len(file.notes)) == (expected, "polyline" in shape)


def test_no_step_crosses_a_turned_rectangle():
    dice = Dice(3)
    for _ in range(30):
        x, y, width, height, angle = (1 + dice.below(top) for top in (119, 119, 90, 25, 360))
        shape = f'x="{x}.3" y="{y}.3" width="{width}" height="{height}" rotation="{angle}"'
        grid = read_map(tmx(layer("a", f"{'1' * 12} " * 12), objects("Walls", shape))).grid
        along, across = cos(radians(angle)), sin(radians(angle))
        for row, column in product(range(11), repeat=2):
            places = [
                (column * 10 + 5 + right * step - x - 0.3, row * 10 + 5 + down * step - y - 0.3)
                for down, right in [(0, 1), (1, 0)]
                for step in range(11)
            ]
            inside = [
                0 < a * along + b * across < width and 0 < b * along - a * across < height
                for a, b in places
            ]
            assert not (inside[0] and grid[row, column])
            assert not (any(inside[:11]) and grid[row, column] and grid[row, column + 1])
            assert not (any(inside[11:]) and grid[row, column] and grid[row + 1, column])


def test_objects_on_an_isometric_map_are_measured_in_tile_heights():
    data = tmx(objects("Walls", 'x="10" width="10" height="10"'), more='orientation="isometric"')
    assert drawn(read_map(data.replace('tilewidth="10"', 'tilewidth="20"'))) == ".#. ... ..."


def test_a_large_tile_blocks_the_cells_under_its_shapes():
    tiles = f'<tile id="0">{SHAPE.format(10, 0, 10, 20)}</tile>'
    assert drawn(read_map(tmx(layer("a", "000 100"), tiles=tiles, size=20))) == ".#. .#."


def test_walls_and_ends_among_other_objects():
    named = ("wall", 0), ("Player", 10), ("medkit", 20)
    things = [f'name="{name}" x="{x}" width="10" height="10"' for name, x in named]
    file = read_map(tmx(objects("Obstacles", *things, 'type="goal" x="25" y="25"')))
    assert (drawn(file), file.start, file.target) == ("#.. ... ...", (0, 1), (2, 2))
    assert "medkit" in str(*file.notes)


def test_templates_and_the_classes_of_a_project(tmp_path):
    member = {"name": "body", "type": "class", "value": {"solid": True}}
    files = {
        "game.tiled-project": json.dumps({"propertyTypes": [{"name": "Oak", "members": [member]}]}),
        "maps/a.tmx": tmx(objects("Things", 'template="../parts/oak.tx" x="10" y="20"')),
        "parts/oak.tx": '<template><tileset firstgid="1" source="trees.tsx"/>'
        '<object gid="2" width="20" height="10"/></template>',
        "parts/trees.tsx": '<tileset><tile id="1" class="Oak"/></tileset>',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    file = load_map(tmp_path / "maps/a.tmx")
    assert (drawn(file), file.notes) == ("... .## ...", ())
    dropped = {Path(name).name: text.encode() for name, text in files.items()}
    kinds = {name: format_of(Source(name, data)) for name, data in dropped.items()}
    assert maps_among(kinds) == ["a.tmx"]
    assert finish(read_job(Source("a.tmx", dropped["a.tmx"], dropped))) == file
    assert "oak.tx" in str(read_map(dropped["a.tmx"]).notes[0])


def ldtk_level(name, values, *others):
    grid = {"__identifier": "Ground", "__type": "IntGrid", "intGridCsv": values}
    size = {"__cWid": 3, "__cHei": 1, "__gridSize": 8}
    return {"identifier": name, "layerInstances": [size | each for each in (*others, grid)]}


def ldtk(*levels):
    values = [{"value": 3, "identifier": "water"}, {"value": 1, "identifier": "walls"}]
    tileset = {"uid": 7, "enumTags": [{"enumValueId": "Solid", "tileIds": [4]}]}
    layers = [{"identifier": "Ground", "intGridValues": values}]
    return json.dumps({"defs": {"layers": layers, "tilesets": [tileset]}, "levels": levels})


def test_ldtk_levels_and_values():
    data = ldtk(ldtk_level("A", [1, 3, 0]), ldtk_level("B", [0, 0, 1]))
    file = read_map(data)
    assert drawn(file) == "#.."
    assert [drawn(overruled(data, note.overrides[0])) for note in file.notes] == ["..#", "##."]
    assert read_map(data, level="b").notes == ()
    assert drawn(read_map(data, legend={"Ground:3": 5})) == "#5."
    with pytest.raises(InputError, match="no level '3'; the levels are: A, B"):
        read_map(data, level=3)
    with pytest.raises(InputError, match="2048×2048"):
        read_map(data.replace('"__cWid": 3', '"__cWid": 3000'))


def test_ldtk_tags_and_entities():
    tiles = {"__identifier": "T", "__type": "Tiles", "__tilesetDefUid": 7}
    tiles["gridTiles"] = [{"px": [8, 0], "t": 4}]
    player = {"__identifier": "Player", "px": [20, 8], "__pivot": [0.5, 1]}
    entities = {"__identifier": "E", "__type": "Entities", "entityInstances": [player]}
    file = read_map(ldtk(ldtk_level("A", [1, 0, 0], entities, tiles)))
    assert (drawn(file), file.start, file.notes) == ("##.", (0, 2), ())


def test_an_ldtk_level_in_a_file_of_its_own(tmp_path):
    project = ldtk({"identifier": "A", "layerInstances": None, "externalRelPath": "game/A.ldtkl"})
    (tmp_path / "game").mkdir()
    (tmp_path / "game.ldtk").write_text(project)
    (tmp_path / "game/A.ldtkl").write_text(json.dumps(ldtk_level("A", [1, 3, 0])))
    for name in "game.ldtk", "game/A.ldtkl":
        assert drawn(load_map(tmp_path / name)) == "#.."
    with pytest.raises(InputError, match=r"kept in game/A\.ldtkl"):
        read_map(project)


def one_row(tiles, layers, objects=""):
    drawn_layers = "".join(
        f'<layer name="{name}" width="3" height="1"><data encoding="csv">{ids}</data></layer>'
        for name, ids in layers.items()
    )
    tileset = f'<tileset firstgid="1" name="t">{tiles}</tileset>'
    return f'<map tilewidth="1" tileheight="1">{tileset}{drawn_layers}{objects}</map>'


def having(tile, name, value="true"):
    said = f'<property name="{name}" value="{value}"/>'
    return f'<tile id="{tile}"><properties>{said}</properties></tile>'


@pytest.mark.parametrize(
    "data",
    [
        *(
            one_row(having(1, "collides") + having(2, *side), {"World": "1,2,3"})
            for side in [("collideUp",), ("top_solid",), ("oneWay",), ("passableLeft", "false")]
        ),
        one_row("", {"Floor": "1,1,0", "Walls": "0,2,0"}),
        one_row(
            "",
            {"Ground": "1,1,1"},
            '<objectgroup name="Things"><object name="wall" x="1" width="1" height="1"/>'
            '<object name="tree" x="2" width="1" height="1"/></objectgroup>',
        ),
    ],
    ids=["up", "top", "one way", "not passable", "no floor", "tree"],
)
def test_what_may_block_is_open_with_a_note(data):
    file = read_map(f"```xml\n{data}\n```")
    [note] = file.notes
    chosen = overruled(data, note.overrides[0])
    assert (drawn(file), drawn(chosen), chosen.notes) == (".#.", ".##", ())


def test_a_layer_called_walkable_is_never_guessed_to_be_the_walls():
    assert drawn(read_map(one_row("", {"Trees": "0,2,0", "Walkable": "1,0,1"}))) == ".#."
