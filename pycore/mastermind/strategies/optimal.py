"""The default strategy: exact where its budget allows, and otherwise the best that fits."""

from contextlib import suppress

from pycore.budget import Budget, OutOfBudgetError
from pycore.jobs import Job
from pycore.mastermind.codes.codeset import MAX_LISTED, CodeSet
from pycore.mastermind.exact.search import ExactSearch
from pycore.mastermind.exact.tally import fits_memory
from pycore.mastermind.strategies import book
from pycore.mastermind.strategies.estimate import climb_job, expected_guesses, guesses_needed
from pycore.mastermind.strategies.onestep import partitions_job
from pycore.mastermind.strategies.position import Choice, Position

_MAX_PAIRS_SEARCHED = 5_000_000
_FEW_CODES_PER_FEEDBACK = 3
_FAVOURITES = 12
_MAX_OBVIOUS = 150  # codes


def optimal_job(position: Position) -> Job[Choice]:
    if known := _obvious(position) or book.look_up(position):
        return known
    if position.rules.size <= MAX_LISTED:
        with suppress(OutOfBudgetError):
            return (yield from _best_of_all(position, Budget(position.limits.move_steps)))
    return (yield from climb_job(position))


def can_search(position: Position) -> bool:
    """Whether an exact search has a chance within the budget of one move."""
    rules, count = position.rules, position.census.count
    small = rules.size <= MAX_LISTED and rules.size * count <= _MAX_PAIRS_SEARCHED
    return small and fits_memory(rules, count)


def _obvious(position: Position) -> Choice | None:
    """A possible code that no search could improve on, or any one for the last try."""
    rules, census = position.rules, position.census
    if position.tries_left == 1 and not (census.complete and census.count <= 2):
        return Choice(census.codes[0], expected=guesses_needed(rules, census.count))
    if not census.complete or census.count > min(rules.variety + 1, _MAX_OBVIOUS):
        return None
    secrets = CodeSet(rules, census.codes)
    best = max(census.codes, key=lambda code: len(secrets.sizes(code)))
    extra = census.count - 1 - len(secrets.sizes(best))
    # A guess that cannot win takes 2 on average at best. So does this one, if it leaves one pair.
    if extra == 0 or (extra == 1 and position.tries_left > 2):
        return Choice(best, proven=True, expected=2 + (extra - 1) / census.count)
    return None


def _best_of_all(position: Position, budget: Budget) -> Job[Choice]:
    """The best guess; or, if the budget runs out, the best of those that were looked at."""
    rules, count = position.rules, position.census.count
    favourites: list[Choice] = []
    # With few codes, the whole search takes less time than finding favourites would.
    if count > _FEW_CODES_PER_FEEDBACK * rules.variety or not can_search(position):
        favourites = yield from _favourites(position, budget)
    if not can_search(position):
        return favourites[0]
    search = ExactSearch(rules, position.census.codes, budget, possible_only=position.possible_only)
    first = [choice.guess for choice in favourites]
    try:
        plan = yield from search.plan_job(position.symmetry, position.tries_left, first)
    except OutOfBudgetError:
        if search.leader:
            return Choice(search.leader.guess, expected=search.leader.total / count)
        if favourites:
            return favourites[0]
        raise
    return Choice(plan.guess, proven=plan.worst <= position.tries_left, expected=plan.total / count)


def _favourites(position: Position, budget: Budget) -> Job[list[Choice]]:
    """The guesses that look best one step ahead."""
    found = yield from partitions_job(position, budget)
    ranked = sorted(
        (expected_guesses(position.rules, position.census, sizes[: len(sizes) - possible]), guess)
        for (sizes, possible), guess in found.items()
    )
    return [Choice(guess, expected=expected) for expected, guess in ranked[:_FAVOURITES]]
