"""How good a guess is where no exact search can tell, and a search for a good one."""

import math
from collections.abc import Iterable
from functools import lru_cache

from pycore.budget import Budget
from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.codes.symmetry import renamed, to_opening
from pycore.mastermind.deduction.census import Census
from pycore.mastermind.rules import Code, Rules
from pycore.mastermind.strategies.position import Choice, Position

_POSSIBLE_CODES_TRIED = 300
_CHANGES_TRIED = 1200
_MAX_STEPS_PER_TRY = 800  # Where a split takes more, fewer guesses are tried.
_SHARE_OF_SWAPS = 0.3


def guesses_needed(rules: Rules, codes: float) -> float:
    """About how many guesses good play takes on average, when so many codes remain."""
    return _guesses(rules.feedback_type.branching(rules.pegs), codes)


def _guesses(branching: float, codes: float) -> float:
    """No play beats 2 - 1/n. Beyond a few codes, each guess divides them by about the same."""
    if codes < 2:
        return 1
    return max(2 - 1 / codes, 1.15 + math.log(codes) / math.log(branching))


@lru_cache(maxsize=100_000)
def _part_total(branching: float, size: int, scale: float) -> int:
    # Whole numbers add up alike on every machine.
    return round(1000 * size * _guesses(branching, size * scale))


def expected_guesses(rules: Rules, census: Census, sizes: Iterable[int]) -> float:
    """The estimated mean, for a guess that splits the census's codes into these losing parts."""
    scale = census.count / len(census.codes)
    branching = rules.feedback_type.branching(rules.pegs)
    thousandths = sum(_part_total(branching, size, scale) for size in sizes)
    return 1 + thousandths / 1000 / len(census.codes)


def climb_job(position: Position) -> Job[Choice]:
    """Start from the best of some possible codes, and keep every small change that is no worse."""
    rules, census, dice = position.rules, position.census, position.dice
    secrets, budget = CodeSet(rules, census.codes), Budget()
    tried: dict[Code, float] = {}
    effort = min(1, _MAX_STEPS_PER_TRY / secrets.steps)

    def judge(guess: Code) -> Job[None]:
        if guess not in tried:
            tried[guess] = expected_guesses(rules, census, secrets.sizes(guess))
            if budget.spend(secrets.steps):
                yield None

    starts = min(len(census.codes), math.ceil(effort * _POSSIBLE_CODES_TRIED))
    for code in dice.sample(census.codes, starts):
        yield from judge(code)
    best = min(tried, key=tried.__getitem__)
    for _ in range(0 if position.possible_only else int(effort * _CHANGES_TRIED)):
        guess = _changed(rules, best, dice)
        yield from judge(guess)
        if tried[guess] <= tried[best]:
            best = guess
    is_any_alike = rules.leading_zero and not position.history
    guess = renamed(best, to_opening(rules, best)) if is_any_alike else best
    return Choice(guess, expected=tried[best])


def _changed(rules: Rules, code: Code, dice: Dice) -> Code:
    """The code with one peg in another colour, or with two pegs swapped."""
    pegs = list(code)
    place, other, colour = (int(dice.random() * n) for n in (len(code), len(code), rules.colours))
    if dice.random() < _SHARE_OF_SWAPS:
        pegs[place], pegs[other] = pegs[other], pegs[place]
    else:
        if not rules.repeats and colour in code:
            pegs[code.index(colour)] = pegs[place]
        pegs[place] = colour
    return tuple(pegs) if pegs[0] in rules.first_colours else code
