"""The learner's task: any of the exercise's functions, each judged alone."""

from collections.abc import Iterator, Mapping
from inspect import signature
from itertools import combinations, islice

from pycore.judge.assignments import Assignment
from pycore.judge.exam import Exam
from pycore.judge.outcome import Outcome
from pycore.judge.solution import Solution
from pycore.language import Message, marked
from pycore.pathfinding import pa13
from pycore.pathfinding.tasks.pa13_maps import MAPS
from pycore.pathfinding.tasks.pa13_probes import probes

_MAX_MIXTURES = 8

# The parameters, and what is returned.
_FUNCTIONS = {
    "extractPartialMaps": ("", "The four tiles of students.in: lists of rows of 'P' and 'U'."),
    "verticesFromMaps": ("partialMaps", "For each tile, the P cells on its borders, ascending."),
    "edgesFromMaps": (
        "partialMaps, allVertices",
        "For each tile, [v, w, length] for all v < w that a path inside it joins, ascending.",
    ),
    "generateTopVertices": (
        "partialMapsVertices",
        "All vertices in map coordinates, each once, ascending.",
    ),
    "generateTopEdges": (
        "partialMapsEdges",
        "All edges in map coordinates: ascending by v and w, then descending by weight.",
    ),
    "generateTopMatrix": (
        "topVertices, topEdges",
        "The adjacency matrix: 0 on the diagonal, the lower of two weights, or 'inf'.",
    ),
    "allPairsShortestPath": ("adjacencyMatrix", "A new matrix of the shortest ways' lengths."),
    "generateAdjoiningEdges": (
        "vertex, allPartialMaps, allVertices",
        "[vertex, topVertex, length] for each border cell reached inside the tile, ascending.",
    ),
    "adjoinEdgesToMatrix": (
        "sEdges, tEdges, adjMatrix, topVertices",
        "A new matrix with s at index n and t at index n + 1.",
    ),
    "extractSubmatrix": ("matrix, indices", "The matrix without these rows and columns."),
    "synthPath": (
        "s, t, partMaps, partMapVertices, topVertices, allPairsMatrix",
        "The length of a shortest path from s to t, or 'inf'.",
    ),
}
_HELPERS = {
    "mapKey": "vertex",
    "vertexShiftUp": "vertex, mapNumber",
    "vertexShiftDown": "vertex",
    "elemIndex": "elem, elems",
    "infMatrix": "n",
    "distance": "start, end, partialMap",
}
_OURS = {name: getattr(pa13, name) for name in (*_FUNCTIONS, *_HELPERS)}


def _starter() -> Iterator[str]:
    helpers = "".join(f"#   {name}({parameters})\n" for name, parameters in _HELPERS.items())
    yield f"# You can call these helpers without writing them:\n{helpers}"
    for name, (parameters, result) in _FUNCTIONS.items():
        yield f'def {name}({parameters}):\n    """{result}"""\n    ...\n'


def _judge(solution: Solution, name: str, verdicts: Mapping[str, str]) -> Outcome | None:
    if name in _HELPERS and not _takes(solution.names[name], _HELPERS[name].split(",")):
        return None  # The learner's own helper, which only shares the name.
    used = solution.used_by(name) & _OURS.keys()
    inputs, exams = probes(name), []
    for replaced in _mixtures(sorted(used & solution.written), verdicts):
        exams.append(Exam(solution, name, inputs, {each: _OURS[each] for each in replaced}))
        if not exams[-1].failure:
            break
    best = max(exams, key=lambda exam: exam.passed)
    if borrowed := ", ".join(sorted({*best.ours, *(used - solution.written)})):
        return best.outcome(Message("Judged with our {names}.", names=borrowed))
    return best.outcome()


def _mixtures(used: list[str], verdicts: Mapping[str, str]) -> list[tuple[str, ...]]:
    """Which of the functions that one calls to replace by ours. It is right if any choice passes.

    One that differs from the sheet may still be just what the learner's other code expects.
    """
    faulty = [name for name in used if verdicts.get(name) == "wrong"]
    some = (names for size in range(len(faulty), 0, -1) for names in combinations(faulty, size))
    return list(dict.fromkeys([*islice(some, _MAX_MIXTURES), (), tuple(used)]))


def _takes(function: object, arguments: list[str]) -> bool:
    try:
        return callable(function) and bool(signature(function).bind(*arguments))
    except (TypeError, ValueError):
        return False


ASSIGNMENT = Assignment(
    title=marked("Exercise PA13"),
    statement=marked(
        "Write any of the exercise's functions. The map has four tiles of 7 rows and 10 columns, "
        "which share their borders. A cell is a tuple `(row, column)`. Each function is judged "
        "alone: if it calls one that is missing or wrong, ours takes its place."
    ),
    starter="\n\n".join(_starter()),
    functions=tuple(_FUNCTIONS),
    judge=_judge,
    helpers=tuple(_HELPERS),
    ours=_OURS,
    files=MAPS[1].files,
)
