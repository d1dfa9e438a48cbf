"""Makes puzzles row by row, guided by what the level's reasoning can conclude from them.

The puzzle of the day depends on every throw of the dice here, and on what counts as a level.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial, reduce
from itertools import islice
from operator import eq, or_
from typing import NamedTuple

from pycore import arguments
from pycore.dice import Dice
from pycore.errors import InputError, bad_input
from pycore.jobs import Job, finish
from pycore.language import tr
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.puzzles.bits import bits_on
from pycore.mastermind.puzzles.inferences import Inference, at_the_start, from_pairs, from_row
from pycore.mastermind.puzzles.puzzle import LEVELS, MAX_PEGS, Puzzle, check_box, puzzle_of
from pycore.mastermind.puzzles.reasoning import (
    EASY,
    HARD,
    MEDIUM,
    closure,
    inferences_of,
    still_open,
)
from pycore.mastermind.rules import Code, Row, Rules

MAX_PUZZLES = 120
PUZZLES_PER_PAGE = 6

_MAX_ATTEMPTS = 150
_MAX_GUESSES_TRIED = 25  # for one row
_ROWS_COMPARED = (4, 3, 2)  # by level
_SOLVES = ({EASY: True}, {EASY: False, MEDIUM: True}, {MEDIUM: False})
_WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def make_puzzles(
    rules: Rules, level: str = "easy", seed: int | str = 0, count: int = 1
) -> list[Puzzle]:
    """Different puzzles. The same seed gives the same ones on every machine."""
    return finish(puzzles_job(rules, level, seed, count))


def daily_puzzle(day: date) -> Puzzle:
    """On the classic box. The week goes from easy to hard."""
    return finish(daily_job(day))


def daily_job(day: date) -> Job[Puzzle]:
    arguments.require("day", day, date)
    [puzzle] = yield from puzzles_job(Rules(), _WEEK[day.weekday()], f"day {day.toordinal()}", 1)
    return puzzle


def puzzles_job(rules: Rules, level: str, seed: int | str, count: int) -> Job[list[Puzzle]]:
    arguments.require("rules", rules, Rules)
    check_box(rules)
    if level not in list(LEVELS):
        raise arguments.wrong_type("level", level, " | ".join(LEVELS))
    if not 1 <= (count := arguments.integer("count", count)) <= MAX_PUZZLES:
        raise bad_input("Ask for 1 to {most} puzzles, not {n}.", most=MAX_PUZZLES, n=count)
    maker = _Maker(replace(rules, tries=None), level, Dice(f"{seed}/puzzles"))
    made: dict[frozenset[Row], Puzzle] = {}
    failures = 0
    while len(made) < count and failures < _MAX_ATTEMPTS:
        puzzle = maker.attempt()
        is_new = puzzle and made.setdefault(frozenset(puzzle.rows), puzzle) is puzzle
        failures = 0 if is_new else failures + 1
        yield len(made) / count if count > 1 else None
    if len(made) < count:
        raise InputError(_too_small(level, len(made)))
    return list(made.values())


def _too_small(level: str, found: int) -> str:
    if found:
        return tr("This box is too small for so many different puzzles. Found: {n}.", n=found)
    return tr(
        "So small a box gave no puzzle of the level “{level}”. Choose another level or box.",
        level=tr(LEVELS[level]),
    )


class _Reach(NamedTuple):
    """How far the reasoning of one level gets with some rows."""

    level: int
    known: int
    inferences: list[Inference]


class _Draft(NamedTuple):
    """`alone` has, for each row, the codes that no other row rules out. While there are some,
    the row is not spare."""

    rows: tuple[Row, ...]
    left: int
    alone: tuple[int, ...]
    reaches: list[_Reach]

    def promise(self) -> int:
        """What is known counts, and once more what the level below cannot find."""
        known = [reach.known.bit_count() for reach in self.reaches]
        return 2 * known[-1] - known[0]


class _Maker:
    def __init__(self, rules: Rules, level: str, dice: Dice) -> None:
        self.rules, self.name, self.dice = rules, level, dice
        self.level = list(LEVELS).index(level)
        self.bits, self.board = bits_on(rules), all_codes(rules)
        self.max_rows = max(rules.pegs + 2, rules.colours - 1)
        self.max_steps = 3 * rules.pegs + rules.colours
        # Which levels must solve the puzzle, and which must not. Supposing is too slow to guide.
        self.solves = _SOLVES[min(self.level, MEDIUM) if rules.by_place else self.level]
        start = at_the_start(rules)
        reaches = [_Reach(each, start, inferences_of(rules, (), each)) for each in self.solves]
        self.empty = _Draft((), self.board.everything, (), reaches)

    def attempt(self) -> Puzzle | None:
        secret, draft = self.dice.choice(self.board.codes), self.empty
        goal = self.bits.places_of(secret)
        suits = partial(self._suits, secret, self.dice.choice(secret))
        for _ in range(self.max_rows):
            unfinished = []
            for longer in self._longer(draft, secret, suits):
                solves = {reach.level: not goal & ~reach.known for reach in longer.reaches}
                if longer.left.bit_count() > 1:
                    unfinished.append(longer)
                    if len(unfinished) == _ROWS_COMPARED[self.level]:
                        break
                elif solves == self.solves and (puzzle := self._graded(longer.rows)):
                    return puzzle
            if not unfinished:
                break
            draft = max(unfinished, key=_Draft.promise)
        return None

    def _graded(self, rows: tuple[Row, ...]) -> Puzzle | None:
        puzzle = puzzle_of(self.rules, self.dice.shuffled(rows), self.level)
        fits = puzzle and puzzle.level == self.name and len(puzzle.steps) <= self.max_steps
        return puzzle if fits else None

    def _longer(
        self, draft: _Draft, secret: Code, suits: Callable[[Code], bool]
    ) -> Iterator[_Draft]:
        """The draft with one more row, where that tells something and leaves no row spare."""
        false = self.bits.no(self.bits.truth(secret))
        reaches = [
            _Reach(level, known, still_open(inferences, known, false))
            for level, known, inferences in draft.reaches
        ]
        opens_easy = self.level == EASY and not (draft.rows or self.rules.by_place)
        pool = (opens_easy and self._missing(secret)) or self.board.codes
        guesses = (self.dice.choice(pool) for _ in range(10 * _MAX_GUESSES_TRIED))
        for guess in islice(filter(suits, guesses), _MAX_GUESSES_TRIED):
            row = Row(guess, self.rules.score_unchecked(secret, guess))
            fits = self.board.giving(*row)
            alone = (*(codes & fits for codes in draft.alone), draft.left & ~fits)
            if all(alone):
                rows = (*draft.rows, row)
                yield _Draft(
                    rows, draft.left & fits, alone, list(self._further(reaches, rows, false))
                )

    def _missing(self, secret: Code) -> list[Code]:
        """The guesses that get no pin. One of them gives a beginner a place to start."""
        hit = reduce(or_, (self.board.more_than[colour][0] for colour in secret))
        return self.board.listed(self.board.everything & ~hit)

    def _suits(self, secret: Code, unseen: int, guess: Code) -> bool:
        """Some rules seldom give a level by chance."""
        rules = self.rules
        if guess == secret or self.level == EASY:
            return guess != secret
        if rules.by_place:
            aids = self.level == HARD and any(map(eq, secret, guess))
            # A colour that no row shows is found only by elimination.
            shows = unseen in guess and rules.colours > rules.pegs
            return not (aids or shows)
        # Generous pins of a repeated colour are not compared.
        compares = rules.generous and self.level == MEDIUM and rules.colours > rules.pegs
        if compares and len(set(guess)) < rules.pegs:
            return False
        # On a short code, a row without pins gives too much away.
        return rules.pegs == MAX_PEGS or not set(guess).isdisjoint(secret)

    def _further(
        self, reaches: list[_Reach], rows: tuple[Row, ...], false: int
    ) -> Iterator[_Reach]:
        line, below = len(rows) - 1, 0
        new = from_row(self.rules, rows[line], line)
        for level, known, inferences in reaches:
            new += from_pairs(self.rules, rows, line) if level > EASY else ()
            both = still_open(new, known | below, false) + inferences
            below = closure(self.bits, known | below, both)
            yield _Reach(level, below, both)
