"""From one step to the next: the piles, their counts, and the end."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from typing import Any

from pycore.dobble.piles import short_pile
from pycore.dobble.piles.boxes import BOXES, SIZES, Edition
from pycore.dobble.piles.step import Answer, Ask, PileStep, Recheck

MAX_NAME = 60
_SURROGATE = re.compile("[\ud800-\udfff]")  # Half a pair could not be written anywhere.
_TAKE_YES = {Ask.SORT, Ask.COUNT, Ask.SPREAD, Ask.VERIFY, Ask.STRAYS}
_TAKE_NO = {Ask.TOTAL, Ask.SORT, Ask.COUNT, Ask.SPREAD, Ask.COLLECT, Ask.MATCH, Ask.STRAYS}


def follow(answers: Iterable[Answer]) -> PileStep:
    """The step that these answers lead to.

    >>> step = follow([3, 6, "a", "b", "c", True, (2, 1), True, True, "e", "f", True, "f", "e"])
    >>> step.found
    (('c', 'e', 'f'),)
    """
    return reduce(after, answers, PileStep())


def after(step: PileStep, answer: Answer) -> PileStep:
    if not takes(step, answer):
        raise ValueError(f"{answer!r} is no answer to {step.ask.name}")
    return _NEXT[step.ask](step, answer)


def takes(step: PileStep, answer: object) -> bool:
    match step.ask, answer:
        case Ask.BOX, str():
            return answer in BOXES
        case Ask.FIRST | Ask.COLLECT, str(name):
            return 0 < len(name.strip()) == len(name) <= MAX_NAME and not _SURROGATE.search(name)
        case Ask.VERIFY | Ask.MATCH, str():
            return answer in step.collected
        case Ask.RESULT, False:
            return bool(step.found)
        case ask, bool():
            return ask in (_TAKE_YES if answer else _TAKE_NO)
        case Ask.BOX, int():
            return answer in SIZES
        case Ask.TOTAL | Ask.COUNT, int():
            return answer in step.box.totals
        case Ask.COUNT, (int(place), int(count)):
            return 0 <= place <= step.order and 0 <= count <= 2 * step.order
    return False


def _box(_step: PileStep, box: str | int) -> PileStep:
    return PileStep(Ask.TOTAL, BOXES[box] if isinstance(box, str) else Edition(box))


def _total(step: PileStep, total: int) -> PileStep:
    if total is False:
        return step.asking(Ask.TOO_FEW)
    return PileStep(Ask.RESULT if total == step.box.whole else Ask.FIRST, step.box, total)


def _first(step: PileStep, name: str) -> PileStep:
    """To name a symbol again is to take it back."""
    piles = tuple(pile for pile in step.piles if pile != name)
    step = replace(step, piles=piles if name in step.piles else (*piles, name))
    return step.asking(Ask.SORT) if len(step.piles) == step.box.per_card else step


def _sort(step: PileStep, laid: bool) -> PileStep:
    if not laid:
        return _total(step, step.total)
    return replace(step, counts=(step.order,) * len(step.piles)).asking(Ask.COUNT)


def _count(step: PileStep, answer: Answer) -> PileStep:
    match answer:
        case False:
            return _total(step, step.total)
        case True:
            return _counted(step)
        case (place, count):
            return replace(step, counts=(*step.counts[:place], count, *step.counts[place + 1 :]))
    return _counted(replace(step, total=int(answer)))


def _counted(step: PileStep) -> PileStep:
    if overfull := [pile for pile in step.piles if step.lacks(pile) < 0]:
        return step.asking(Ask.COUNT, Recheck.OVERFULL, *overfull)
    if step.counted != step.total:
        suspects = step.short if step.counted < step.total else step.full
        return step.asking(Ask.COUNT, Recheck.SUM, *suspects)
    if not step.missing:
        return _total(step, step.total)
    # Another first card is less work than telling three cards of one pile apart.
    if crowded := [pile for pile in step.piles if step.lacks(pile) > 2]:
        return short_pile.sort_again(step, crowded[0])
    piles = [card[0] for card in step.found]
    kept = tuple(card for card in step.found if piles.count(card[0]) == step.lacks(card[0]))
    return short_pile.search_next(replace(step, found=kept))


def _strays(step: PileStep, none: bool) -> PileStep:
    """A stray card can fill up a short pile. It would then be found in place of the lost one."""
    return step.asking(Ask.RESULT) if none else step.asking(Ask.COUNT, Recheck.STRAY, *step.full)


def _result(step: PileStep, _matches: bool) -> PileStep:
    return replace(step, found=()).asking(Ask.COUNT, Recheck.PILES, *step.piles)


_NEXT: dict[Ask, Callable[[PileStep, Any], PileStep]] = {
    Ask.BOX: _box,
    Ask.TOTAL: _total,
    Ask.FIRST: _first,
    Ask.SORT: _sort,
    Ask.COUNT: _count,
    Ask.SPREAD: short_pile.spread,
    Ask.COLLECT: short_pile.collect,
    Ask.VERIFY: short_pile.verify,
    Ask.MATCH: short_pile.match,
    Ask.STRAYS: _strays,
    Ask.RESULT: _result,
}
