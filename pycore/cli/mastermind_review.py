"""The command `mastermind review`."""

from argparse import Namespace
from collections.abc import Iterator

from pycore.cli.frame import Commands, Report, run_job
from pycore.cli.mastermind_options import (
    add_board,
    add_history,
    chosen_rules,
    given_history,
    notes_for,
)
from pycore.errors import InputError
from pycore.mastermind import MoveReview, Notation
from pycore.mastermind.analysis.review import review_job


def add_commands(commands: Commands) -> None:
    parser = commands.add("mastermind review", _review, "Say which moves were poor, and why.")
    add_history(parser)
    add_board(parser)


def _review(options: Namespace) -> Report:
    if options.possible_only:
        raise InputError("A review compares with all guesses. Leave out --possible-only.")
    rules = chosen_rules(options)
    reading = given_history(options, rules)
    history, notation = reading.value.rows, reading.value.notation
    if not history:
        raise InputError("There are no rows to review. Give some, like --history 0011:1,0.")
    moves = run_job(review_job(rules, history), "Reviewing")
    loss, luck = sum(move.loss for move in moves), sum(move.luck for move in moves)
    lines = [line for each in enumerate(moves, 1) for line in _lines(*each, notation)]
    lines.append(f"Guesses given away: {loss:.2f}. Saved by luck: {luck:z.2f}.")
    if not all(move.proven for move in moves):
        lines.append("Some of these figures are estimates.")
    data = {"moves": [_as_json(move, notation) for move in moves], "loss": loss, "luck": luck}
    return Report(data, "\n".join(lines), notes=notes_for(reading, [move.best for move in moves]))


def _lines(count: int, move: MoveReview, notation: Notation) -> Iterator[str]:
    guess, feedback = move.row
    verdict: str = move.grade
    if move.grade != "best":
        verdict += f": gave away {move.loss:.2f}; best was {notation.write(move.best)}"
    yield f"{count:>2}. {notation.write(guess)}  {feedback.in_columns()}  ({verdict})"
    if move.weakness:
        yield f"    {move.weakness.sentences(_names(notation))}"


def _names(notation: Notation) -> list[str]:
    """A bare digit would read like a row, a place or a count."""
    return [f"colour {sign}" if sign.isdecimal() else sign for sign in notation.signs]


def _as_json(move: MoveReview, notation: Notation) -> dict[str, object]:
    figures = "grade", "loss", "luck", "before", "after", "proven"
    return {
        "code": notation.pegs(move.row.guess),
        **move.row.feedback.as_json(),
        "best": notation.pegs(move.best),
        **{name: getattr(move, name) for name in figures},
        "reason": move.weakness and move.weakness.sentences(_names(notation)),
    }
