"""The opening book: the first two moves of the classic board, which take the longest to find.

`spielraum mastermind optimise --book pycore/mastermind/book.json` writes it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pycore.jobs import Job
from pycore.mastermind.budget import Budget
from pycore.mastermind.codeset import all_codes
from pycore.mastermind.notation import format_code, parse_code
from pycore.mastermind.position import Choice, Position
from pycore.mastermind.rules import Code, Feedback, Rules
from pycore.mastermind.search import NEVER, Search
from pycore.mastermind.symmetry import Symmetry, renamed, to_opening, undoing

FILE = Path(__file__).with_name("book.json")

_VERSION = 1
_START = "start"


def look_up(position: Position) -> Choice | None:
    rules, rows = position.rules, list(dict.fromkeys(position.history))
    if len(rows) > 1 or position.possible_only or _board(rules) != _shipped()["board"]:
        return None
    renaming = to_opening(rules, rows[0].guess if rows else (0,) * rules.pegs)
    name = _name(rules, renamed(rows[0].guess, renaming), rows[0].feedback) if rows else _START
    plans = _shipped()["plans"][name]
    guess, total, _ = next((plan for plan in plans if plan[2] <= position.tries_left), plans[0])
    code = renamed(parse_code(rules, guess), undoing(renaming))
    return Choice(code, True, total / position.census.count)


def write_book(rules: Rules) -> Job[str]:
    """For the start and after each kind of first guess: the best plan as [guess, total, worst],
    then the best plans with ever lower worst cases."""
    board, budget = all_codes(rules), Budget()
    openings = filter(Symmetry.of(rules).is_lowest, board.codes)
    positions: dict[str, tuple[list[Code], int]] = {_START: ([], board.everything)}
    for guess in openings:
        for feedback, part in board.split(guess).items():
            positions[_name(rules, guess, feedback)] = [guess], part
    lines = []
    for name, (played, part) in positions.items():
        search, plans, tries = Search.of(rules, board.listed(part), budget), [], NEVER
        while (plan := (yield from search.plan(Symmetry.of(rules, played), tries))).worst <= tries:
            plans.append([format_code(rules, plan.guess), plan.total, plan.worst])
            tries = plan.worst - 1
        lines.append(f'"{name}": {json.dumps(plans)}')
    head = f'"version": {_VERSION}, "board": {json.dumps(_board(rules))}'
    return "{" + head + ', "plans": {\n' + ",\n".join(lines) + "\n}}\n"


def _name(rules: Rules, guess: Code, feedback: Feedback) -> str:
    return f"{format_code(rules, guess)}:{feedback.black},{feedback.white}"


def _board(rules: Rules) -> dict[str, int]:
    return {name: getattr(rules, name) for name in ("pegs", "colours", "repeats", "generous")}


@cache
def _shipped() -> Any:
    return json.loads(FILE.read_bytes())
