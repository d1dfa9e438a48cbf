"""A puzzle with its explanation, every step of which is checked against the codes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.language import marked
from pycore.mastermind.codes.codeset import CodeSet, all_codes
from pycore.mastermind.deduction.facts import Fact
from pycore.mastermind.puzzles.bits import bits_on
from pycore.mastermind.puzzles.inferences import Reason, from_rules
from pycore.mastermind.puzzles.reasoning import (
    HARD,
    MEDIUM,
    Deduction,
    closure,
    difficulty,
    leading_to,
    solve,
)
from pycore.mastermind.rules import Code, History, Row, Rules

LEVELS = {"easy": marked("Easy"), "medium": marked("Medium"), "hard": marked("Hard")}
MAX_PEGS = 5
MAX_COLOURS = 10


class PuzzleStep(NamedTuple):
    """From `rows`, counted from 0, and the earlier steps follow the `facts`.

    `codes_left` fit the facts of all steps so far.
    """

    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    codes_left: int
    deduction: Deduction


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    rows: tuple[Row, ...]
    solution: Code
    level: str
    steps: tuple[PuzzleStep, ...]
    chain: tuple[Deduction, ...]  # the steps, with the obvious deductions between them

    def next_step(self, facts: Iterable[Fact]) -> PuzzleStep | None:
        """The first step that is still of use to somebody who knows these facts."""
        bits = bits_on(self.rules)
        obvious = (each for each in from_rules(self.rules) if each.reason == Reason.OBVIOUS)
        known = closure(bits, bits.statements(facts), obvious)
        needed = leading_to(bits.places_of(self.solution), self.chain, known)
        inferences = {deduction.inference for deduction in needed}
        return next((step for step in self.steps if step.deduction.inference in inferences), None)


def check_box(rules: Rules) -> None:
    if rules.pegs > MAX_PEGS or rules.colours > MAX_COLOURS:
        raise bad_input(
            "A puzzle has at most {pegs} pegs and {colours} colours.",
            pegs=MAX_PEGS,
            colours=MAX_COLOURS,
        )


def fitting(board: CodeSet, rows: History) -> int:
    codes = board.everything
    for guess, feedback in rows:
        codes &= board.giving(guess, feedback)
    return codes


def puzzle_of(rules: Rules, rows: History, hardest: int = HARD) -> Puzzle | None:
    """The puzzle at the lowest level that solves it, if the rows leave one code and one does."""
    board = all_codes(rules)
    if (codes := fitting(board, rows)).bit_count() != 1:
        return None
    [solution] = board.listed(codes)
    goal = bits_on(rules).places_of(solution)
    chains = (solve(rules, rows, goal, level) for level in range(hardest + 1))
    if not (chain := next(filter(None, chains), None)):
        return None
    steps = tuple(_checked_steps(board, rows, chain))
    return Puzzle(rules, tuple(rows), solution, _grade(rules, chain), steps, tuple(chain))


def _grade(rules: Rules, chain: Sequence[Deduction]) -> str:
    """By place nothing has to be supposed, so hard is elimination with no black pin to help."""
    reasons = {deduction.inference.reason for deduction in chain}
    level = max(difficulty(rules, reason) for reason in reasons)
    unaided = rules.by_place and level == MEDIUM and Reason.BLACK_PEGS not in reasons
    return list(LEVELS)[HARD if unaided else level]


def _checked_steps(
    board: CodeSet, rows: History, chain: Sequence[Deduction]
) -> Iterator[PuzzleStep]:
    """What a step says must hold for every code that the earlier steps and its own rows leave."""
    bits, left = bits_on(board.rules), board.everything
    for deduction in chain:
        if deduction.is_said:
            found = _worth_saying(board, left, deduction)
            possible = left & fitting(board, [rows[line] for line in deduction.rows])
            for fact in (facts := bits.strongest(found)):
                left &= _codes_with(board, fact)
            if possible & ~left:
                raise AssertionError(f"{deduction} does not follow from {rows}")
            yield PuzzleStep(
                deduction.rows, facts, left.bit_count(), deduction._replace(found=found)
            )


def _worth_saying(board: CodeSet, left: int, deduction: Deduction) -> int:
    """What later steps use, and also any further colour that is now known to be in or out."""
    bits, gives = bits_on(board.rules), deduction.inference.gives
    if deduction.reads_no_blacks:
        return gives
    further = bits.facts(gives & ~bits.no(deduction.because) & (bits.once | bits.no(bits.once)))
    return deduction.found | bits.statements(f for f in further if left & ~_codes_with(board, f))


def _codes_with(board: CodeSet, fact: Fact) -> int:
    kind, colour, place, pegs = fact
    if place is not None:
        return board.at[place][colour] if kind == "at" else ~board.at[place][colour]
    more_than = board.more_than[colour]
    return more_than[(pegs or 1) - 1] if kind == "at-least" else ~more_than[pegs or 0]
