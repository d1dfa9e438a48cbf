import json
import sys
from xml.etree.ElementTree import parse

import pytest

from pycore.cli import frame
from pycore.pathfinding import ALGORITHMS, Grid, write_map

ACROSS = "--from", "0,0", "--to", "2,4"
MOVING_AI = "type octile\nheight 3\nwidth 5\nmap\n.....\n.@...\n.....\n"
SCENARIO = "version 1\n0 x 5 3 0 0 4 2 4.83\n0 x 5 3 0 0 1 0 7\n"


@pytest.fixture
def file(tmp_path):
    def write(text, name="map"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def test_the_fixed_form(spielraum, file):
    found = spielraum("path", file("PU\nPP"), "--from", "0,0", "--to", "1,1", "--json")
    assert found.out == '{"length": 2, "path": [[0, 0], [1, 0], [1, 1]], "notes": []}\n'
    none = spielraum("path", file("PU\nUP"), "--from", "0,0", "--to", "1,1", "--json")
    assert (none.status, none.json) == (0, {"length": None, "path": None, "notes": []})


def test_a_map_in_tiles_shows_its_legs_and_its_picture(spielraum, file):
    walled = Grid.from_rows([[1] * 19] * 13, ((6,), (9,))).changed(
        {(row, 4): 0 for row in range(7)}
    )
    out = spielraum("path", file(write_map(walled)), "--from", "5,3", "--to", "(5, 5)").out
    assert "Length 6 = 1 (start leg) + 4 (table) + 1 (target leg)" in out
    assert "5,3 7,3 7,5 5,5" in out
    assert "...S#T" in out


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_moves_follow_the_format_unless_given(spielraum, file, algorithm):
    command = "path", file(MOVING_AI, "any.txt"), *ACROSS, "--algorithm", algorithm, "--json"
    assert round(spielraum(*command).json["length"], 2) == 4.83
    assert spielraum(*command, "--moves", 4).json["length"] == 6


def test_the_output_says_which_digit_is_the_wall(spielraum, file):
    command = "path", file("110\n000"), "--from", "0,0", "--to", "0,1"
    assert "1 was taken as the wall. [0 is the wall: --legend 0=wall" in spielraum(*command).err
    assert spielraum(*command, "--json").json == {
        "length": None,
        "path": None,
        "wall": "1",
        "notes": ["1 was taken as the wall. [0 is the wall: --legend 0=wall --legend 1=open]"],
    }
    assert spielraum(*command, "--wall", "0", "--json").json["length"] == 1


def test_the_marks_are_the_default_ends(spielraum, file):
    maze = file("S.#\n#.E")
    assert spielraum("path", maze, "--json").json["path"] == [[0, 0], [0, 1], [1, 1], [1, 2]]
    assert spielraum("path", maze, "--to", "0,1", "--json").json["length"] == 1
    assert "marks no target" in spielraum("path", file("S.#")).refusal


def test_the_flags_that_a_note_names_overrule_it(spielraum, file):
    command = "path", file("Marsh\nS~~.E\n....."), "--json"
    found = spielraum(*command).json
    assert found["length"] == 6
    assert found["notes"] == [
        "Line 1 was left out as no row of the map: “Marsh” [Use this line: --keep 1]",
        "'~' was taken as a wall. [It is open: --legend '~=open']",
    ]
    chosen = spielraum(*command, "--skip", "1", "--legend", "~=open").json
    assert (chosen["length"], chosen["notes"]) == (4, [])
    assert spielraum(*command, "--legend", "~=5", "--legend", ".=2").json["length"] == 11


def test_layers(spielraum, file):
    layers = (
        f'<layer name="{name}" width="2" height="1"><data encoding="csv">{ids}</data></layer>'
        for name, ids in [("Roof", "0,0"), ("Trees", "0,1")]
    )
    command = "path", file(f"<map>{''.join(layers)}</map>"), "--from", "0,0", "--to", "0,1"
    guessed = spielraum(*command, "--json")
    assert (guessed.json["layer"], guessed.json["length"]) == ("Trees", None)
    assert "topmost layer" in guessed.err
    assert "Roof, Trees" in spielraum(*command).out
    assert spielraum(*command, "--layer", "Roof", "--json").json["length"] == 1


def test_a_missing_tileset_is_named(spielraum, file):
    layer = '<layer name="A" width="1" height="1"><data>0</data></layer>'
    tiled = file(f'<map><tileset firstgid="1" source="gone.tsx"/>{layer}</map>')
    assert "gone.tsx" in spielraum("path", tiled, "--from", "0,0", "--to", "0,0").err


@pytest.mark.parametrize(
    ("start", "target", "why"),
    [
        ("0,0", "0,2", "target 0,2 is a wall"),
        ("0,2", "0,0", "start 0,2 is a wall"),
        ("0,0", "0,3", "cut 0,3 off"),
    ],
)
def test_no_way_is_explained(spielraum, file, start, target, why):
    assert why in spielraum("path", file("..#."), "--from", start, "--to", target).out


def test_nearest(spielraum, file):
    command = "path", file("..#."), "--from", "0,0", "--to", "0,3", "--nearest"
    assert spielraum(*command, "--json").json == {
        "length": 1,
        "path": [[0, 0], [0, 1]],
        "notes": [],
    }
    assert "nearest cell within reach is 0,1" in spielraum(*command).out


def test_svg(spielraum, file, tmp_path):
    spielraum("path", file(MOVING_AI), *ACROSS, "--svg", tmp_path / "way.svg")
    shapes = [element.get("d", "") for element in parse(tmp_path / "way.svg").iter()]
    assert any(shape.startswith("M0.5 0.5L") and shape.endswith("4.5 2.5") for shape in shapes)


def test_a_drawing_never_replaces_its_map(spielraum, file):
    level = file(MOVING_AI)
    assert "overwrite" in spielraum("path", level, *ACROSS, "--svg", level).refusal
    assert level.read_text() == MOVING_AI


def test_scenarios(spielraum, file):
    command = "path", file(MOVING_AI), "--scen", file(SCENARIO, "queries")
    result = spielraum(*command, "--json").json
    assert list(result) == [
        "queries",
        "mismatches",
        "lengths",
        "build_seconds",
        "query_seconds",
        "notes",
    ]
    assert (result["queries"], result["mismatches"]) == (2, 1)
    assert result["lengths"] == pytest.approx([4.828427, 1])
    assert "0,0 to 0,1: found 1, the file says 7" in spielraum(*command).out


def test_a_terminal_gets_a_progress_bar(spielraum, file, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(frame, "_BAR_DELAY", 0)
    err = spielraum("path", file(MOVING_AI), "--scen", file(SCENARIO, "queries")).err
    assert "Preparing [" in err
    assert "Searching [" in err


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("1,1\n1,l0", ACROSS, "map: Line 2, cell 2"),
        ("PP", ACROSS, "2,4 is outside the map, which ends at 0,1"),
        ("PP", ("--from", "0", "--to", "0,1"), "write ROW,COL"),
        ("PP", ("--from", "0,0"), "--from and --to"),
        ("PP", (*ACROSS, "--scen", "x"), "does not go with"),
        ("PP", ("--scen", "absent"), "Cannot read absent"),
        ("PP", (*ACROSS, "--layer", "x"), "not a Tiled map"),
        ("P2 1 1 1 0", (*ACROSS, "--wall", "x"), "not a text grid"),
        ("PU", (*ACROSS, "--legend", "x=wall"), "no 'x'; it has 'P', 'U'"),
        ("PU", (*ACROSS, "--legend", "P=256"), "'256' is no cost"),
        ("PU", (*ACROSS, "--legend", "P"), "KEY=COST"),
        ("PU", (*ACROSS, "--level", "2"), "no level '2'"),
        ("PP", (*ACROSS, "--wall", "xy"), "one visible character"),
        (MOVING_AI, (*ACROSS, "--svg", "no/such/folder.svg"), "Cannot write"),
    ],
)
def test_refusals(spielraum, file, text, flags, message):
    assert message in spielraum("path", file(text), *flags).refusal


@pytest.mark.parametrize(
    ("flags", "length"),
    [
        ((), 6),
        (("--cut-corners", "one", "--diagonal-cost", "1"), 4),
        (("--size", "2"), None),
    ],
)
def test_rules_of_movement(spielraum, file, flags, length):
    ends = "--from", "0,0", "--to", "0,2", "--moves", "8", "--json"
    outcome = spielraum("path", file(".#.\n.#.\n..."), *ends, *flags)
    assert json.loads(outcome.out)["length"] == length


def test_a_map_with_high_costs_is_drawn(spielraum, file, tmp_path):
    ends = "--from", "0,0", "--to", "0,2", "--svg", tmp_path / "map.svg"
    outcome = spielraum("path", file("1,20,1\n1,130,1\n1,0,1"), *ends)
    assert {"Length 21", ".+."} <= set(outcome.out.splitlines())
    assert (tmp_path / "map.svg").read_text().startswith("<")
