"""The opening book: the first two moves of the classic board, which take the longest to find.

`spielraum mastermind optimise --book pycore/mastermind/strategies/book.json` writes it.
"""

import json
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from pycore.budget import Budget
from pycore.errors import bad_input
from pycore.files import own_text
from pycore.jobs import Job
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.codes.symmetry import Symmetry, renamed, to_opening, undoing
from pycore.mastermind.exact.search import NEVER, ExactSearch
from pycore.mastermind.notation import format_code
from pycore.mastermind.rules import History, Row, Rules
from pycore.mastermind.strategies.position import Choice, Position

FILE = Path(__file__).with_name("book.json")

_VERSION = 1


def look_up(position: Position) -> Choice | None:
    rules, rows = position.rules, list(dict.fromkeys(position.history))
    chapter = _shipped()["chapters"].get(_title(rules, position.possible_only))
    if chapter is None or len(rows) > 1 or not _has_book(rules):
        return None
    renaming = to_opening(rules, rows[0].guess if rows else (0,) * rules.pegs)
    plans = chapter[_name(rules, [Row(renamed(guess, renaming), f) for guess, f in rows])]
    guess, total, worst = next((plan for plan in plans if plan[2] <= position.tries_left), plans[0])
    code = renamed(tuple(map(int, guess)), undoing(renaming))
    return Choice(code, proven=worst <= position.tries_left, expected=total / position.census.count)


def book_job(rules: Rules) -> Job[str]:
    """A chapter for each rule for whites, with all guesses allowed and with possible ones only."""
    if not _has_book(rules):
        raise bad_input(
            "There is no opening book with feedback by place, or without a leading zero."
        )
    return _book(rules)


def _book(rules: Rules) -> Job[str]:
    chapters = {}
    for generous, possible_only in product((False, True), repeat=2):
        variant = replace(rules, generous=generous)
        chapters[_title(variant, possible_only)] = yield from _chapter(variant, possible_only)
    text = json.dumps({"version": _VERSION, "chapters": chapters})
    return text.replace(': {"', ': {\n"').replace(']], "', ']],\n"').replace("}, ", "},\n") + "\n"


def _chapter(rules: Rules, possible_only: bool) -> Job[dict[str, list[tuple[str, int, int]]]]:
    """For the start, and after each kind of first row: the best plan as guess, total and worst
    case, then the best plans with ever lower worst cases."""
    board = all_codes(rules)
    positions: list[tuple[History, int]] = [([], board.everything)]
    for guess in filter(Symmetry.of(rules).is_lowest, board.codes):
        positions += [([Row(guess, f)], part) for f, part in board.split(guess).items()]
    chapter = {}
    for rows, part in positions:
        search = ExactSearch(rules, board.listed(part), Budget(), possible_only=possible_only)
        symmetry, plans, tries = Symmetry.of(rules, [row.guess for row in rows]), [], NEVER
        while (plan := (yield from search.plan_job(symmetry, tries))).worst <= tries:
            plans.append((format_code(rules, plan.guess), plan.total, plan.worst))
            tries = plan.worst - 1
        chapter[_name(rules, rows)] = plans
    return chapter


def _has_book(rules: Rules) -> bool:
    """A book renames places and colours, which must change neither the codes nor the feedback."""
    return rules.leading_zero and not rules.by_place


def _title(rules: Rules, possible_only: bool) -> str:
    flags = {
        "no-repeats": not rules.repeats,
        "generous": rules.generous,
        "possible-only": possible_only,
    }
    return " ".join([f"{rules.pegs}x{rules.colours}", *(flag for flag in flags if flags[flag])])


def _name(rules: Rules, rows: History) -> str:
    return " ".join(f"{format_code(rules, guess)}:{pins.text}" for guess, pins in rows)


@cache
def _shipped() -> Any:
    return json.loads(own_text(__package__, FILE.name))
