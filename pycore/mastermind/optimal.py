"""The default strategy: exact where its budget allows, and otherwise the best that fits."""

from contextlib import suppress

from pycore.jobs import Job
from pycore.mastermind import book
from pycore.mastermind.budget import Budget, OutOfBudgetError
from pycore.mastermind.codeset import MAX_LISTED
from pycore.mastermind.estimate import climb, expected_guesses, guesses_needed
from pycore.mastermind.onestep import partitions
from pycore.mastermind.position import Choice, Position
from pycore.mastermind.rules import Code
from pycore.mastermind.search import NEVER, Search

STEPS = 600_000
_MOST_PAIRS_SEARCHED = 5_000_000
_FAVOURITES = 12


def optimal(position: Position) -> Job[Choice]:
    census = position.census
    if census.complete and census.count <= 2:
        return Choice(census.codes[0], True, (census.count + 1) / 2)
    if position.tries_left == 1:
        return Choice(census.codes[0], True, guesses_needed(position.rules.pegs, census.count))
    if known := book.look_up(position):
        return known
    if position.rules.size <= MAX_LISTED:
        budget = Budget(STEPS)
        with suppress(OutOfBudgetError):
            favourites = yield from _favourites(position, budget)
            return (yield from _searched(position, favourites, budget))
    return (yield from climb(position))


def can_search(position: Position) -> bool:
    """Whether an exact search has a chance within the budget of one move."""
    size = position.rules.size
    return size <= MAX_LISTED and size * position.census.count <= _MOST_PAIRS_SEARCHED


def _favourites(position: Position, budget: Budget) -> Job[list[Choice]]:
    """The guesses that look best one step ahead."""
    found = yield from partitions(position, budget)
    ranked = sorted(
        (expected_guesses(position.rules, position.census, sizes[: len(sizes) - possible]), alike)
        for (sizes, possible), alike in found.items()
    )
    return [Choice(alike[0], False, expected) for expected, alike in ranked[:_FAVOURITES]]


def _searched(position: Position, favourites: list[Choice], budget: Budget) -> Job[Choice]:
    """The best guess; or, if the budget runs out, the best of those that were searched."""
    if not can_search(position):
        return favourites[0]
    search = Search.of(position.rules, position.census.codes, budget, position.possible_only)
    first: list[Code] = [choice.guess for choice in favourites]
    count = position.census.count
    try:
        plan = yield from search.plan(position.symmetry, NEVER, first)
        assert plan
        if plan.worst > position.tries_left:
            plan = (yield from search.plan(position.symmetry, position.tries_left, first)) or plan
    except OutOfBudgetError:
        if search.leader is None:
            return favourites[0]
        return Choice(search.leader[0], False, search.leader[1] / count)
    return Choice(plan.guess, True, plan.total / count)
