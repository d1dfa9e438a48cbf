"""Who to play against: a code maker that dodges, and code breakers of several strengths."""

from contextlib import suppress

from pycore.budget import Budget, OutOfBudgetError
from pycore.jobs import Job
from pycore.language import marked
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.exact.search import NEVER, ExactSearch
from pycore.mastermind.feedback import AnyFeedback
from pycore.mastermind.limits import DEFAULT_LIMITS, Limits
from pycore.mastermind.rules import Code, History, Rules, checked_history
from pycore.mastermind.strategies.optimal import can_search
from pycore.mastermind.strategies.position import decided_position_job

LEVELS = {marked("Easy"): "careless", marked("Medium"): "random", marked("Hard"): "optimal"}


def evasive_feedback_job(
    rules: Rules, history: History, guess: Code, limits: Limits = DEFAULT_LIMITS
) -> Job[AnyFeedback]:
    """The feedback of a code maker that has no secret, but never contradicts itself.

    It keeps the codes against which perfect play needs the most guesses. Among equals, and where
    an exact search is out of reach, it keeps as many codes as it can.
    """
    rules.check_code(guess)
    position = yield from decided_position_job(rules, checked_history(rules, history), limits)
    parts = CodeSet(rules, position.census.codes).split(guess)
    parts.pop(rules.win, None)
    largest_first = sorted(parts, key=lambda feedback: -parts[feedback].bit_count())
    hardest = largest_first[0] if parts else rules.win
    if len(parts) > 1 and can_search(position):
        search = ExactSearch(
            rules, position.census.codes, Budget(limits.move_steps), any_total=True
        )
        symmetry, tries = position.symmetry.after(guess), 1
        with suppress(OutOfBudgetError):
            yield from search.tally.prepare_job(search.budget)
            for feedback in largest_first:
                while (
                    yield from search.total_job(parts[feedback], symmetry, tries, NEVER)
                ) == NEVER:
                    hardest, tries = feedback, tries + 1
    return hardest
