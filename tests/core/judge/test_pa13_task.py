import json

import pytest

from pycore.judge import Judging, assignment
from pycore.judge.outcome import read_outcome
from pycore.judge.sandbox import serve

TASK = assignment("pa13")


def outcomes_of(source, *names):
    """Only these functions are judged, which is quicker."""
    events = []
    request = json.loads(Judging("pa13", source).request()) | {"todo": names}
    serve(json.dumps(request), lambda event: events.append(json.loads(event)))
    return [
        event["outcome"] and read_outcome(event["outcome"]) for event in events if "name" in event
    ]


def test_a_solution_that_obeys_the_sheet_is_right(judge, sample):
    outcomes = judge("pa13", sample("pa13")).outcomes
    assert list(outcomes) == [*TASK.functions, *TASK.helpers]
    assert {outcome.verdict for outcome in outcomes.values()} == {"right"}
    remarked = {name for name, outcome in outcomes.items() if outcome.remarks}
    assert remarked == {"generateAdjoiningEdges", "synthPath"}
    assert "searches only there" in str(outcomes["synthPath"].remarks[0])


def test_our_own_functions_are_right_without_a_remark(judge):
    outcomes = judge("pa13", "from pycore.pathfinding.pa13 import *").outcomes
    assert {(outcome.verdict, outcome.remarks) for outcome in outcomes.values()} == {("right", ())}


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("extractPartialMaps", "list(line) for", "line for", "result[0][0] is '"),
        ("extractPartialMaps", "8 * k : 8 * k", "7 * k : 7 * k", "result[1][0]"),
        ("verticesFromMaps", "r in (0, 6) or", "r == 6 or", "lacks"),
        ("verticesFromMaps", "range(7) for c in range(10)", "range(6) for c in range(10)", "lacks"),
        ("edgesFromMaps", "v < w and", "v != w and", "must not have"),
        ("edgesFromMaps", "tile)) != -1]", "tile))]", "must not have"),
        ("generateTopVertices", "{vertexShiftUp(v, k) for k in range(4) for v in vertices[k]}",
         "vertexShiftUp(v, k) for k in range(4) for v in vertices[k]", "too often"),
        ("generateTopEdges", "-e[2]", "e[2]", "wrong order"),
        ("generateTopMatrix", "for v, w, d in edges:", "for v, w, d in edges[::-1]:", "must be"),
        ("generateTopMatrix", "matrix[i][j] = matrix[j][i]", "matrix[i][j]", "is 'inf'"),
        ("allPairsShortestPath", "INF if entry == float(INF) else int(entry)", "entry", "string"),
        ("allPairsShortestPath", "range(len(best))", "range(len(best) - 1)", "must be"),
        ("allPairsShortestPath", "    for k in range(len(best)):",
         "    matrix.clear()\n    for k in range(len(best)):", "must stay as it is"),
        ("generateAdjoiningEdges", " if d != -1]", "]", "must not have"),
        ("adjoinEdgesToMatrix", "(n, sEdges), (n + 1, tEdges)", "(n, tEdges), (n + 1, sEdges)", ""),
        ("extractSubmatrix", "sorted(indices, reverse=True)", "indices", ""),
        ("synthPath", "if mapKey(s) == mapKey(t):", "if s == t:", "must be"),
        ("synthPath", "matrix[-1][i] == matrix[-2][i]", "matrix[-1][i]", "is 'inf'"),
        ("distance", "found.get(end, -1)", "found.get(end)", "must be -1"),
        ("distance", "0 <= cell[0]", "-1 <= cell[0]", "is 4, but must be -1"),
        ("distance", "0 <= cell[1]", "-1 <= cell[1]", "is 4, but must be -1"),
        ("mapKey", "% 6 and", "% 6 or", "must be None"),
        ("infMatrix", "[[INF] * n for _ in range(n)]", "[[INF] * n] * n", "the same list"),
    ],
)  # fmt: skip
def test_a_seeded_mistake_is_found(sample, name, old, new, words):
    (outcome,) = outcomes_of(sample("pa13", old, new), name)
    assert outcome.verdict == "wrong"
    assert words in str(outcome.message)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        (
            "generateTopVertices",
            "for k in range(4) for v in",
            "for k in (0, 3) for v in",
            "0 and 3",
        ),
        (
            "mapKey",
            "def mapKey(",
            "def mapKey(v):\n    if v[0] != 6 and v[1] != 9:\n"
            "        return 2 * (v[0] > 6) + (v[1] > 9)\ndef other(",
            "outer edge",
        ),
        ("adjoinEdgesToMatrix", "larger[i][i] = 0", "pass", "diagonal"),
        ("edgesFromMaps", "[[v, w, d] for", "[(list(v), w, d) for", "tuples for cells"),
        ("distance", '== "P":\n', '== "P" or cell == end and end not in found:\n', "a wall"),
        ("edgesFromMaps", "def distance(", "def other(", "Judged with our distance."),
    ],
)
def test_what_the_sheet_allows_passes_with_a_remark(sample, name, old, new, words):
    (outcome,) = outcomes_of(sample("pa13", old, new), name)
    assert outcome.verdict == "right"
    assert words in str(outcome.remarks[0])


def test_a_wrong_function_does_not_fail_those_that_call_it(sample):
    source = sample("pa13", "6 * (k // 2)", "7 * (k // 2)", "del row[index]", "del row[index")
    names = "vertexShiftUp", "extractSubmatrix", "generateTopVertices", "synthPath"
    verdicts = [outcome.verdict for outcome in outcomes_of(source, *names)]
    assert verdicts == ["wrong", "wrong", "right", "right"]


def test_helpers_that_differ_from_the_sheet_may_still_fit_the_learners_code(sample):
    source = sample(
        "pa13",
        *("found.get(end, -1)", "found.get(end)", "if d != -1]", "if d is not None]"),
        *("6 * (k // 2)", "7 * (k // 2)"),
        *("def vertexShiftDown(vertex):", "def vertexShiftDown(vertex, k):"),
        *("vertexShiftDown(vertex), w", "vertexShiftDown(vertex, k), w"),
    )
    names = "distance", "vertexShiftUp", "vertexShiftDown", "generateAdjoiningEdges"
    *_, own, caller = outcomes_of(source, *names)
    assert own is None
    assert (caller.verdict, str(caller.remarks[0])) == ("right", "Judged with our vertexShiftUp.")


def test_the_map_may_be_read_at_the_top_level(sample):
    source = 'TEXT = open("students.in").read()\n'
    source += sample("pa13", 'open("students.in").read()', "TEXT")
    assert outcomes_of(source, "extractPartialMaps")[0].verdict == "right"


def test_the_entry_that_differs_is_marked_in_the_smallest_matrix(sample):
    source = sample("pa13", "range(len(best))", "range(len(best) - 1)")
    picture = outcomes_of(source, "allPairsShortestPath")[0].mistake.picture
    row, column = picture["at"]
    assert len(picture["right"]) == 3
    assert picture["gave"][row][column] != str(picture["right"][row][column])


def test_the_tile_of_a_wrong_distance_keeps_only_the_cells_that_matter():
    source = "def distance(a, b, tile): return abs(a[0] - b[0]) + abs(a[1] - b[1])"
    picture = outcomes_of(source, "distance")[0].mistake.picture
    assert sum(map(sum, picture["grid"])) == 2


def test_a_missing_vertex_is_marked_on_the_whole_map(sample):
    source = sample("pa13", "or c in (0, 9)", "or c == 9")
    picture = outcomes_of(source, "verticesFromMaps")[0].mistake.picture
    ((row, column),) = picture["marks"]
    assert (column, picture["grid"][row][column], sum(map(sum, picture["grid"]))) == (9, 1, 1)
