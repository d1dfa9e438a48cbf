"""The command `mastermind puzzle`."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from pycore.cli.frame import Commands, Report, run_job
from pycore.cli.mastermind_options import add_board, add_notation, chosen_notation, chosen_rules
from pycore.dice import fresh_seed
from pycore.errors import InputError
from pycore.files import write_file
from pycore.mastermind import Notation, Rules
from pycore.mastermind.puzzles import LEVELS, Puzzle, daily_puzzle, explain, worksheet
from pycore.mastermind.puzzles.making import PUZZLES_PER_PAGE, puzzles_job


def add_commands(commands: Commands) -> None:
    parser = commands.add("mastermind puzzle", _puzzle, "Make puzzles that have one solution.")
    add = parser.add_argument
    add("--level", choices=LEVELS, help="(default: easy)")
    add("--count", type=int, metavar="N", help="(default: 1, or a page of 6 with --sheet)")
    add("--seed", type=int, metavar="K", help="the same seed gives the same puzzles")
    add(
        "--daily",
        nargs="?",
        const=date.today(),
        type=_day,
        metavar="DATE",
        help="the puzzle of the day, like 2027-01-31 (default: today)",
    )
    add("--explain", action="store_true", help="also print the solution, step by step")
    add("--sheet", metavar="FILE", help="write an HTML worksheet with an answer key instead")
    add_notation(parser)
    add_board(parser)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is no date like 2027-01-31") from None


def _puzzle(options: Namespace) -> Report:
    rules, notation = chosen_rules(options), chosen_notation(options)
    if options.sheet and options.sheet.lower().endswith(".pdf"):
        raise InputError("The worksheet is HTML. Name it .html, and print it from a browser.")
    source: dict[str, object]
    if options.daily:
        chosen = {options.level, options.count, options.seed} != {None}
        if chosen or replace(rules, tries=Rules.tries) != Rules():
            raise InputError(
                "--daily is the same for everybody: give no seed, level, count or rules."
            )
        puzzles, source = [daily_puzzle(options.daily)], {"date": options.daily.isoformat()}
    else:
        seed = fresh_seed() if options.seed is None else options.seed
        usual = PUZZLES_PER_PAGE if options.sheet else 1
        count = usual if options.count is None else options.count
        job = puzzles_job(rules, options.level or "easy", seed, count)
        puzzles, source = run_job(job, "Making puzzles"), {"seed": seed}
    data = {"puzzles": [_as_json(puzzle, notation) for puzzle in puzzles], **source}
    if options.sheet:
        write_file(options.sheet, worksheet(puzzles, notation.signs).encode())
        return Report(data, f"Wrote {options.sheet}.")
    texts = [
        "\n".join(_lines(number, puzzle, notation, explained=options.explain))
        for number, puzzle in enumerate(puzzles, 1)
    ]
    again = f"--daily {options.daily}" if options.daily else f"--seed {source['seed']}"
    closing = f"Colours: {' '.join(notation.signs)}. For the solution, add: {again} --explain"
    return Report(data, "\n\n".join(texts if options.explain else [*texts, closing]))


def _lines(number: int, puzzle: Puzzle, notation: Notation, *, explained: bool) -> Iterator[str]:
    yield f"Puzzle {number} ({puzzle.level})"
    for line, (guess, pins) in enumerate(puzzle.rows, 1):
        yield f"{line:>2}. {notation.write(guess)}  {pins.in_columns()}"
    if explained:
        yield from (explain(puzzle, step, notation.signs) for step in puzzle.steps)
        yield f"The code is {notation.write(puzzle.solution)}."


def _as_json(puzzle: Puzzle, notation: Notation) -> dict[str, object]:
    return {
        "rows": [{"code": notation.pegs(guess), **pins.as_json()} for guess, pins in puzzle.rows],
        "solution": notation.pegs(puzzle.solution),
        "level": puzzle.level,
        "steps": [explain(puzzle, step, notation.signs) for step in puzzle.steps],
    }
