import json
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.pathfinding import Grid, load_map, read_map, write_map
from pycore.pathfinding.formats import Source, exercise, format_of
from pycore.pathfinding.formats.scenarios import Scenario, read_scenarios
from pycore.reading import Reading

FILES = Path(__file__).parents[2] / "samples" / "maps"
SMALL = Grid.from_rows([[1, 0, 1], [1, 1, 0]])

FOUR = Grid(13, 19, bytes(place % 7 != 3 for place in range(13 * 19)), exercise.CUTS)

TILES = ["\n".join(tile) for tile in exercise.split(FOUR)]

MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n.@G\nS.T\n"

SCENARIO = "version 1\n0\twrong/name.map\t3\t2\t0\t1\t2\t0\t3.41421\n"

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
    write_map(SMALL),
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


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no cells"),
        ("Dear reader", "not a map"),
        ("\n\n".join(TILES)[:-1] + "X", "Line 31, cell 10: 'X'"),
        ("1,1,0\n1,l0,1", "Line 2, cell 2: 'l0'"),
        *((text, "not a map") for text in ("2026", "12.03.2026\n", "12:30", "How are you?")),
        *((text, "is not known") for text in ("ok", "ok\nno", ":-)")),
        ("PPP\n\nPP", "Line 3 has a width of 2, but line 1 has 3"),
        ("1,1.2,1\n1,1,1", "Line 1: 1.2 is no cost"),
        ("1 1\n-2 1", "Line 2: -2 is no cost"),
        ("1,1\n1.5,1", "Line 2: 1.5 is no cost"),
        ("0,5;1,0\n1,0;1,0", "Line 1 mixes commas and semicolons"),
        ("[[0 0 ... 0]\n [0 0 ... 1]]", "in place of some cells"),
        ("1,,1\n1,1", "Line 1 has an empty cell"),
        ("\n\n".join([TILES[0], "U" + TILES[1][1:], *TILES[2:]]), "Tiles 0 and 1 .* cell 0,9"),
        ("\n\n".join(TILES)[:-11], "27 rows"),
        ("\n\n".join(TILES) + "P", "Line 31 has a width of 11"),
        ("[" + "[0,1]," * 2049 + "]", "2048×2048"),
        ("0," * 2049, "2048×2048"),
        ("# " * 2049 + "\n#", "2048×2048"),
        (
            "\n".join(",".join(map(str, range(at, at + 999))) for at in range(0, 11000, 999)),
            "symbols",
        ),
        ("." * 2049, "2048×2048"),
        (".\n" * 2049, "2048×2048"),
        (MOVING_AI.replace("height 2", "height 99999"), "2048×2048"),
        (MOVING_AI.replace("height 2", "height 3"), "header says 3 rows"),
        (MOVING_AI.replace("width 3", ""), "begins with"),
        (write_map(SMALL).replace("map 2", "map 3"), "another version"),
        (SCENARIO, "scenario file"),
        ("a title\n" * 101 + "...", "among the first 101 lines"),
        ("spielraum map 1\nrow cuts" + " 1" * 40_000, "2048×2048"),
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
    assert format_of(Source("", text.encode("utf-16"))).name == "scenario"
    assert read_scenarios(text, SMALL).value == [((1, 0), (0, 2), 3.41421, 5)]


def test_a_scenario_of_version_0_has_no_size():
    grid, data = load_map(FILES / "small.map").grid, (FILES / "version0.scen").read_bytes()
    assert read_scenarios(data, grid) == Reading([((0, 0), (0, 2), 4, 0)])
    assert format_of(Source("", data)).name == "scenario"
    with pytest.raises(InputError, match="scaled"):
        read_scenarios((FILES / "scaled.scen").read_bytes(), grid)


def test_water_is_a_wall_unless_one_goes_by_water():
    land, queries = load_map(FILES / "water.map"), (FILES / "water.map.scen").read_text()
    [title, blocked] = read_scenarios("My queries\n" + queries, land.grid).notes
    assert (title.lines, blocked.lines) == ((1,), (3,))
    assert "water" in str(blocked)
    water = load_map(FILES / "water.map", legend=land.notes[0].overrides[0].value)
    assert (list(land.grid.costs), list(water.grid.costs)) == ([1, 0, 0, 0], [0, 1, 1, 1])
    assert water.notes == read_scenarios(queries, water.grid).notes == ()


def test_scenario_lengths_are_rounded():
    [rough], [fine] = (
        read_scenarios(text, SMALL).value for text in (SCENARIO.replace("421", ""), SCENARIO)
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


SAMPLES = [*(text.encode() for text in [*TEXTS, SCENARIO, write_map(FOUR)])]

SAMPLES += [
    file.read_bytes()
    for file in sorted(FILES.glob("*"))
    if file.suffix in (".txt", ".csv") and file.stat().st_size < 300
]
FILLINGS = [*(each.encode() for each in '019-.,;e"[]{}<>()\n PU#@S█'), b"", b"\0", b"\xff"]


@pytest.mark.parametrize("sample", SAMPLES, ids=short)
def test_damage_is_read_or_refused(sample):
    dice, accepted = Dice(len(sample)), 0
    for _ in range(60):
        data = sample
        for _ in range(1 + dice.below(2)):
            place = dice.below(len(data) + 1)
            data = data[:place] + dice.choice(FILLINGS) + data[place + dice.below(3) :]
        with suppress(InputError):
            assert all(SMALL.holds(query.target) for query in read_scenarios(data, SMALL).value)
            accepted += 1
        with suppress(InputError):
            file = read_map(data, wall=dice.choice([None, None, None, "0", "#", ","]))
            accepted += 1
            assert read_map(write_map(file.grid)).grid == file.grid
            assert (
                sum(entry.count for entry in file.legend) == len(file.grid.costs) or not file.legend
            )
    assert 0 < accepted < 60


def test_public_files(public_data):
    def grid(name, **options):
        return load_map(public_data / "paths" / name, **options).grid

    assert (grid("labyrinth.dat").height, grid("labyrinth.dat").width) == (4, 10)


@pytest.mark.parametrize("grid", [SMALL, FOUR])
@pytest.mark.parametrize("ends", [((0, 0), (1, 2)), ((1, 1), None), (None, (0, 0)), (None, None)])
def test_a_saved_map_keeps_its_ends(grid, ends):
    file = read_map(write_map(grid, 4, *ends))
    assert (file.grid, file.start, file.target, file.notes) == (grid, *ends, ())


def test_ends_must_be_cells_of_the_map():
    with pytest.raises(InputError, match="outside"):
        write_map(SMALL, target=(0, 99))
    for line, cause in ("start 0,2", "outside"), ("target 1", "a row and a column"):
        with pytest.raises(InputError, match=cause):
            read_map(f"spielraum map 2\n{line}\n..\n")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("My set\n\n; 7\n\n{0}\n\n; The end\n{1}\n", ("7", "The end")),
        ("{0}\nTitle: One\nAuthor: X\n\n{1}\nTitle: Two\nAuthor: X\n", ("One", "Two")),
        ("Title: One\nAuthor: X\n{0}\n\nTitle: Two\nAuthor: X\n{1}\n", ("One", "Two")),
        ("{0}\n\n{1}\n", ("1", "2")),
    ],
)
def test_levels_are_named_whichever_is_read(text, names):
    text = text.format("#####\n#@$.#\n#####", "######\n#@$ .#\n######")
    for choice, level in (None, 1), (2, 2), (names[1], 2):
        file = read_map(text, level=choice)
        assert (file.levels, file.level, file.grid.width) == (names, level, 4 + level)
    assert read_map("..\n.#").levels == ()


@pytest.mark.parametrize("first", ["Version 2\n...#", "My free_thresh test\n...#", "<..#"])
def test_a_map_that_begins_like_another_kind_of_file_is_a_map(first):
    assert read_map(f"{first}\n...#\n#...").grid.rows()[1:] == [b"\1\1\1\0", b"\0\1\1\1"]
