"""The axioms of affine and projective planes, checked on any collection of lines."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, TypeAlias

from pycore.dobble.arguments import lists_of
from pycore.dobble.deck import wrong_partners
from pycore.dobble.plane import lines_through
from pycore.dobble.search import members

Lines: TypeAlias = Sequence[Collection[int]]


@dataclass(frozen=True)
class Counterexample:
    """An axiom that fails, with the points and the numbers of the lines that show it.

    join: the two points are on these lines, not on one.
    meet: the two lines share these points, not one.
    parallel: through the point, the other lines miss the first line, where one should.
    triangle, quadrangle: there are no three, or no four, points with no three on a line.
    """

    axiom: Literal["join", "meet", "parallel", "triangle", "quadrangle"]
    points: tuple[int, ...] = ()
    lines: tuple[int, ...] = ()


def check_projective(lines: Lines) -> list[Counterexample]:
    """A counterexample to each axiom of a projective plane that fails; none for such a plane.

    >>> check_projective([(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)])
    [Counterexample(axiom='meet', points=(), lines=(0, 5))]
    """
    lines = lists_of(lines, "lines", ordered=True)
    found = [next(search, None) for search in (_bad_joins(lines), _bad_meetings(lines))]
    flat = not _has_general_points(lines, 4)
    return [*filter(None, found), *([Counterexample("quadrangle")] if flat else [])]


def check_affine(lines: Lines) -> list[Counterexample]:
    """The same for an affine plane, in which parallel lines take the place of meeting ones."""
    lines = lists_of(lines, "lines", ordered=True)
    found = [next(search, None) for search in (_bad_joins(lines), _bad_parallels(lines))]
    flat = not _has_general_points(lines, 3)
    return [*filter(None, found), *([Counterexample("triangle")] if flat else [])]


def joining(lines: Lines, *points: int) -> tuple[int, ...]:
    """The numbers of the lines through all these points."""
    return tuple(n for n, line in enumerate(lines) if all(point in line for point in points))


def parallels(lines: Lines, line: int, point: int) -> tuple[int, ...]:
    """The numbers of the lines through a point that never meet a line."""
    return tuple(n for n in joining(lines, point) if set(lines[n]).isdisjoint(lines[line]))


def _bad_joins(lines: Lines) -> Iterator[Counterexample]:
    through = dict(sorted(lines_through(lines).items()))
    points = list(through)
    for first, second in _bad_pairs(list(through.values())):
        pair = points[first], points[second]
        yield Counterexample("join", pair, joining(lines, *pair))


def _bad_meetings(lines: Lines) -> Iterator[Counterexample]:
    for first, second in _bad_pairs(lines):
        shared = set(lines[first]) & set(lines[second])
        yield Counterexample("meet", tuple(sorted(shared)), (first, second))


def _bad_pairs(sets: Lines) -> Iterator[tuple[int, int]]:
    for first, others in enumerate(wrong_partners(sets)):
        yield from ((first, second) for second in members(others))


def _bad_parallels(lines: Lines) -> Iterator[Counterexample]:
    through = {p: sum(1 << n for n in numbers) for p, numbers in lines_through(lines).items()}
    for number, line in enumerate(lines):
        meeting = 0
        for point in line:
            meeting |= through[point]
        for point in sorted(through.keys() - set(line)):
            if (through[point] & ~meeting).bit_count() != 1:
                yield Counterexample(
                    "parallel", (point,), (number, *parallels(lines, number, point))
                )


def _has_general_points(lines: Lines, count: int, chosen: tuple[int, ...] = ()) -> bool:
    """Whether the chosen points can be made up to `count`, with no three on a line."""
    if len(chosen) == count:
        return True
    taken = {p for pair in combinations(chosen, 2) for n in joining(lines, *pair) for p in lines[n]}
    free = {point for line in lines for point in line} - taken
    return any(
        _has_general_points(lines, count, (*chosen, point))
        for point in sorted(free)
        if not chosen or point > chosen[-1]
    )
