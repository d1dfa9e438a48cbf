"""What the tab says about a puzzle."""

from pycore.language import marked, tr, trn
from pycore.mastermind import Code, Rules
from pycore.mastermind.puzzles import Puzzle, PuzzleStep, explain
from web.views.mastermind.board import words
from web.views.mastermind.board.palette import Look
from web.views.mastermind.puzzles.documents import PuzzleDocument

_NEEDS = {
    "easy": marked("One row at a time is enough."),
    "medium": marked("You will have to compare two rows."),
    "hard": marked("You will have to suppose something, and see where it leads."),
}
_NEEDS_BY_PLACE = {
    "easy": marked("The pins lead you to every peg."),
    "medium": marked("You will find a peg only by ruling out the other colours."),
    "hard": marked("You will have to rule out colours, and no black pin helps."),
}


def step(document: PuzzleDocument, told: PuzzleStep) -> str:
    assert document.puzzle
    return explain(document.puzzle, told, document.look.in_sentences)


def codes_left(told: PuzzleStep) -> str:
    return trn("{n} code remains.", "{n} codes remain.", told.codes_left)


def needs(rules: Rules, level: str) -> str:
    return tr((_NEEDS_BY_PLACE if rules.by_place else _NEEDS)[level])


def lead(document: PuzzleDocument) -> str:
    if document.outcome == "solved":
        return tr("Solved!") + " " + _effort(document)
    if document.outcome:
        return tr("Here is the code, and how to find it.")
    if document.day:
        return tr("The puzzle of the day: only one code fits all these rows. Put it at the top.")
    return tr("Only one code fits all these rows. Put it at the top.")


def _effort(document: PuzzleDocument) -> str:
    hints, misses = len(document.hints), len(document.misses)
    return tr(
        "{hints}, {misses}.",
        hints=trn("{n} hint", "{n} hints", hints) if hints else tr("No hints"),
        misses=trn("{n} wrong answer", "{n} wrong answers", misses)
        if misses
        else tr("right the first time"),
    )


def contradiction(puzzle: Puzzle, line: int, answer: Code) -> str:
    guess, feedback = puzzle.rows[line]
    return tr(
        "Row {row} rules your guess out. If it were the code, "
        "that row would have got {would}, not {got}.",
        row=line + 1,
        would=words.feedback(puzzle.rules.score(answer, guess)),
        got=words.feedback(feedback),
    )


def mistaken(look: Look, colour: int) -> str:
    return tr("One of your notes on {colour} is wrong.", colour=look.in_sentences[colour])


def all_known() -> str:
    return tr("Your notes leave one colour for each place. Put them at the top.")


def streak(days: int) -> str:
    if not days:
        return tr("Solve today’s puzzle to start a streak.")
    return trn("Streak: {n} day", "Streak: {n} days", days)


def result(document: PuzzleDocument, days: int) -> str:
    """It names no colour, place or row."""
    signs = "💡" * len(document.hints) + "❌" * len(document.misses) + "✅"
    lines = [f"Spielraum Mastermind: {document.heading()}", f"{signs} {_effort(document)}"]
    return "\n".join([*lines, streak(days)] if days else lines)
