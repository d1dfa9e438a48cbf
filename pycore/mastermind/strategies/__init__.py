"""The strategies by name."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from pycore import arguments
from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.language import marked, number
from pycore.mastermind.codes.codeset import MAX_LISTED
from pycore.mastermind.deduction.census import count_job, search_for
from pycore.mastermind.rules import Rules
from pycore.mastermind.strategies import onestep
from pycore.mastermind.strategies.onestep import Scoring
from pycore.mastermind.strategies.optimal import optimal_job
from pycore.mastermind.strategies.position import Choice, Position

_MAX_COUNTED_UP = 12**12
_CHANCE_OF_OVERSIGHT = 0.8


@dataclass(frozen=True)
class Strategy:
    """`summary` is untranslated. A strategy that plays `by_chance` differs from game to game."""

    summary: str
    choose: Callable[[Position], Job[Choice]] = field(repr=False)
    by_chance: bool = False
    max_codes: int | None = None

    def fits(self, rules: Rules) -> bool:
        return self.max_codes is None or rules.size <= self.max_codes


def _one_step(scoring: Scoring, summary: str = "") -> Strategy:
    return Strategy(summary, partial(onestep.best_by_job, scoring), max_codes=MAX_LISTED)


def _random(position: Position) -> Job[Choice]:
    yield None
    return Choice(position.dice.choice(position.census.codes))


def _count_up(position: Position) -> Job[Choice]:
    start = position.rules.random_code(position.dice)
    count_up_job = search_for(position.rules).count_up_job
    code = yield from count_up_job(position.rules, position.history, start, position.limits)
    assert code
    return Choice(code)


def _careless(position: Position) -> Job[Choice]:
    rules, history, dice = position.rules, position.history, position.dice
    if len(history) > 1 and not position.possible_only and dice.random() < _CHANCE_OF_OVERSIGHT:
        overlooked = dice.below(len(history) - 1)
        heeded = [*history[:overlooked], *history[overlooked + 1 :]]
        census = yield from count_job(rules, heeded, dice, position.limits)
        if codes := [code for code in census.codes if code != history[overlooked].guess]:
            position = replace(position, census=replace(census, codes=codes))
    return (yield from _random(position))


STRATEGIES = {
    "optimal": Strategy(
        marked("The fewest guesses on average, proven where it can be."), optimal_job
    ),
    "most-parts": _one_step(onestep.most_parts, marked("As many different answers as possible.")),
    "expected-size": _one_step(onestep.expected_size, marked("The fewest codes left on average.")),
    "entropy": _one_step(onestep.entropy, marked("The most information.")),
    "knuth": _one_step(onestep.knuth, marked("The fewest codes left at worst.")),
    "random": Strategy(marked("Any code that is still possible."), _random, by_chance=True),
    "count-up": Strategy(
        marked("The next possible code, counting up from a random one."),
        _count_up,
        by_chance=True,
        max_codes=_MAX_COUNTED_UP,
    ),
    "careless": Strategy(
        marked("Like random, but often overlooks a row."), _careless, by_chance=True
    ),
    "simple": _one_step(onestep.simple, marked("The lowest code that is still possible.")),
}


def strategy_for(rules: Rules, wanted: str | Scoring) -> Strategy:
    """The strategy with this name or this scoring function, if it can play on the board."""
    arguments.require("rules", rules, Rules)
    strategy = _one_step(wanted) if callable(wanted) else STRATEGIES.get(str(wanted))
    if strategy is None:
        raise bad_input(
            "There is no strategy “{name}”. There are: {names}.",
            name=wanted,
            names=", ".join(STRATEGIES),
        )
    if strategy.max_codes and not strategy.fits(rules):
        raise bad_input(
            "The strategy “{name}” handles up to {most} codes, but this board has {size}. "
            "The strategy “optimal” fits every board.",
            name=getattr(wanted, "__name__", wanted),
            most=number(strategy.max_codes),
            size=number(rules.size),
        )
    return strategy
