"""The optimal strategy of a whole board, searched from nothing."""

import math

from pycore import arguments
from pycore.budget import Budget
from pycore.errors import InputError, bad_input
from pycore.jobs import Job
from pycore.language import number, trn
from pycore.mastermind.codes.symmetry import Symmetry
from pycore.mastermind.exact.search import NEVER, ExactSearch, Plan
from pycore.mastermind.rules import Rules

MAX_OPTIMISED = 7_000
_MAX_BITS = 4_000_000_000  # of the tally, which grows with the number of feedbacks too


def optimise(rules: Rules, *, possible_only: bool = False) -> Job[Plan]:
    """The least total over all codes with which every game ends within the tries."""
    arguments.require("rules", rules, Rules)
    possible_only = arguments.boolean("possible_only", possible_only)
    most = min(MAX_OPTIMISED, math.isqrt(_MAX_BITS // rules.variety))
    if rules.size > most:
        raise bad_input(
            "The exact search handles up to {most} codes, but this board has {size}.",
            most=number(most),
            size=number(rules.size),
        )
    search = ExactSearch(rules, list(rules.codes()), Budget(), possible_only=possible_only)
    tries = rules.tries or NEVER
    plan = yield from search.plan_job(Symmetry.of(rules), tries)
    if plan.worst > tries:
        raise InputError(
            trn(
                "No strategy breaks every code of this board in {n} try.",
                "No strategy breaks every code of this board in {n} tries.",
                int(tries),
            )
        )
    return plan
