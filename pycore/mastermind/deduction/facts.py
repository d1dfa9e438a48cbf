"""What the rows so far say for certain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from pycore.jobs import Job
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.deduction.census import Census, search_for, take_census
from pycore.mastermind.feedback import ABSENT, RIGHT
from pycore.mastermind.limits import DEFAULT_LIMITS, Limits
from pycore.mastermind.rules import History, Row, Rules

Shares: TypeAlias = Sequence[Sequence[float | None]]


class Fact(NamedTuple):
    """A colour is "at" or "not-at" a place; or it is "absent"; or the code holds "exactly",
    "at-least" or "at-most" so many `pegs` of it."""

    kind: Literal["at", "not-at", "absent", "exactly", "at-least", "at-most"]
    colour: int
    place: int | None = None
    pegs: int | None = None


@dataclass(frozen=True)
class Knowledge:
    """`grid[place][colour]` is the share of the census's codes with that peg. 0 is certain; None
    means that a sample has no such code, though there may be one. The best fact comes first."""

    census: Census
    grid: Shares
    facts: Sequence[Fact]


def row_against(rules: Rules, history: History, guess: Sequence[int | None]) -> int | None:
    """The first row that rules a guess out as the code, however its holes (None) are filled."""
    pegs = tuple(peg for peg in guess if peg is not None)

    def fits(row: Row) -> bool:
        if len(pegs) == rules.pegs:
            return rules.score_unchecked(pegs, row.guess) == row.feedback
        return search_for(rules).can_be_filled(rules, row, guess)

    return next((index for index, row in enumerate(history) if not fits(row)), None)


def survey_job(rules: Rules, history: History, limits: Limits = DEFAULT_LIMITS) -> Job[Knowledge]:
    """Which colour can still be where. If no code was found, there are no facts."""
    census = yield from take_census(rules, history, limits=limits)
    if not census.codes:
        return Knowledge(census, [[0.0 if census.exact else None] * rules.colours] * rules.pegs, [])
    codes = CodeSet(rules, census.codes)
    if census.complete:
        ranges = [_range_of(codes, colour) for colour in range(rules.colours)]
    else:
        ranges = yield from search_for(rules).ranges_job(rules, history)

    def share(place: int, colour: int) -> float | None:
        if seen := codes.at[place][colour].bit_count():
            return seen / len(census.codes)
        barred = not ranges[colour][1] or (place == 0 and colour not in rules.first_colours)
        return 0.0 if census.complete or barred or _is_missed(history, place, colour) else None

    grid = [
        [share(place, colour) for colour in range(rules.colours)] for place in range(rules.pegs)
    ]
    facts = list(_facts(rules, grid, ranges)) if history else []
    return Knowledge(census, grid, sorted(facts, key=lambda fact: _is_plain(fact, history)))


def _range_of(codes: CodeSet, colour: int) -> tuple[int, int]:
    """The fewest and the most pegs of a colour in any of the codes."""
    more_than = codes.more_than[colour]
    return more_than.count(codes.everything), len(more_than) - more_than.count(0)


def _facts(rules: Rules, grid: Shares, ranges: Sequence[tuple[int, int]]) -> Iterator[Fact]:
    """Every certain fact, the most telling kind first."""
    open_colours = [[c for c, share in enumerate(shares) if share != 0] for shares in grid]
    present = [(colour, low, high) for colour, (low, high) in enumerate(ranges) if high]
    yield from (Fact("at", left[0], p) for p, left in enumerate(open_colours) if len(left) == 1)
    yield from (Fact("exactly", c, pegs=low) for c, low, high in present if low == high)
    yield from (Fact("absent", colour) for colour, (_, high) in enumerate(ranges) if not high)
    yield from (Fact("at-least", c, pegs=low) for c, low, high in present if 0 < low < high)
    for place, left in enumerate(open_colours):
        if len(left) > 1:
            yield from (Fact("not-at", c, place) for c, _, _ in present if c not in left)
    most = rules.pegs if rules.repeats else 1
    yield from (Fact("at-most", c, pegs=high) for c, low, high in present if low < high < most)


def _is_plain(fact: Fact, history: History) -> bool:
    """Whether a player reads the fact off one row without thinking."""
    for guess, feedback in history:
        places = (place for place, peg in enumerate(guess) if peg == fact.colour)
        marks = {place: feedback.marks_at(place) for place in places}
        here = "" if fact.place is None else marks.get(fact.place, "")
        plain = {
            "at": here == RIGHT,
            "not-at": bool(here) and RIGHT not in here,
            "at-least": sum(ABSENT not in signs for signs in marks.values()) == fact.pegs,
        }
        if plain.get(fact.kind, ABSENT in marks.values()):
            return True
    return False


def _is_missed(history: History, place: int, colour: int) -> bool:
    """Whether a row rules the peg out: it was not black there, or another was."""
    return any(
        RIGHT not in feedback.marks_at(place)
        if guess[place] == colour
        else feedback.marks_at(place) == RIGHT
        for guess, feedback in history
    )
