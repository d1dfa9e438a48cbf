"""What the rows of any game had already said against a guess."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pycore import arguments
from pycore.language import tr, trn
from pycore.mastermind.deduction.facts import Fact, row_against
from pycore.mastermind.puzzles.bits import bits_on
from pycore.mastermind.puzzles.inferences import at_the_start
from pycore.mastermind.puzzles.phrases import DIGITS, listed, stated
from pycore.mastermind.puzzles.reasoning import (
    EASY,
    MEDIUM,
    deduce,
    found_by,
    inferences_of,
    leading_to,
)
from pycore.mastermind.rules import Code, History, Rules, checked_history

_MAX_ROWS_COMPARED = 15
_PLAINEST_FIRST = ("absent", "not-at", "at", "at-least", "at-most")


class Objection(NamedTuple):
    """The guess `repeats` a row, goes `against` a fact, or `misfits` a row's pins: then it cannot
    be the code. Or one of its pegs asks what is `known`. `rows` count from 0."""

    kind: Literal["repeats", "against", "misfits", "known"]
    rows: tuple[int, ...]
    fact: Fact | None = None

    def sentence(self, names: Sequence[str] = DIGITS) -> str:
        n, rows = len(self.rows), listed(line + 1 for line in self.rows)
        if self.kind == "repeats":
            return tr("Row {row} had tried this already.", row=rows)
        if not self.fact:
            return tr("Row {row} had ruled this code out: it would have got other pins.", row=rows)
        if self.fact.kind == "absent":
            return trn(
                "Row {rows} had ruled out {colour}.",
                "Rows {rows} had ruled out {colour}.",
                n,
                rows=rows,
                colour=names[self.fact.colour],
            )
        shown = trn(
            "Row {rows} had shown that {facts}.",
            "Rows {rows} had shown that {facts}.",
            n,
            rows=rows,
            facts=stated([self.fact], names),
        )
        return shown + " " + tr("That peg asked nothing new.") if self.kind == "known" else shown


def objections(rules: Rules, history: History, guess: Code) -> list[Objection]:
    """The plainest first. Unless all are `known`, the guess cannot be the code.

    >>> rows = [((0, 0, 1, 1), (0, 0))]
    >>> objections(Rules(), rows, (0, 2, 3, 4))[0].sentence(["red", "blue"])
    'Row 1 had ruled out red.'
    """
    rows, guess = checked_history(rules, history), arguments.integers("guess", guess)
    rules.check_code(guess)
    found = list(_from_facts(rules, rows, guess))
    if (line := row_against(rules, rows, guess)) is not None:
        if guess in (guesses := [row.guess for row in rows]):
            found.insert(0, Objection("repeats", (guesses.index(guess),)))
        elif all(each.kind == "known" for each in found):
            found.insert(0, Objection("misfits", (line,)))
    return found


def _from_facts(rules: Rules, rows: History, guess: Code) -> Iterator[Objection]:
    bits, level = bits_on(rules), MEDIUM if len(rows) <= _MAX_ROWS_COMPARED else EASY
    start = at_the_start(rules)
    chain = list(deduce(bits, start, inferences_of(rules, rows, level)))
    known = found_by(chain)
    if known & bits.no(known | start):  # Nothing follows from rows that contradict each other.
        return

    def objection(kind: Literal["against", "known"], fact: Fact) -> Objection:
        grounds = leading_to(bits.statements([fact]), chain)
        return Objection(kind, tuple(sorted({r for each in grounds for r in each.rows})), fact)

    against = [objection("against", f) for f in bits.strongest(known & bits.no(bits.truth(guess)))]
    yield from sorted(against, key=_plainness)
    yield from (objection("known", fact) for fact in bits.facts(known & bits.places_of(guess)))


def _plainness(objection: Objection) -> tuple[int, int]:
    assert objection.fact
    return len(objection.rows), _PLAINEST_FIRST.index(objection.fact.kind)
