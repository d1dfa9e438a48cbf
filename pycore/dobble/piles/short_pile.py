"""The steps that find the one or two cards that a pile lacks.

The symbols are collected from one full pile and checked twice. A wrong one is on a card of the
short pile, where the owner is asked to look. And unless it shares a card of the second full pile
with the right one, that card has no match.
"""

from dataclasses import replace

from pycore.dobble.piles.step import Ask, Names, PileStep, Recheck


def search_next(step: PileStep) -> PileStep:
    done = {card[0] for card in step.found}
    pile = next((pile for pile in step.short if pile not in done), "")
    # What was collected outlasts a recount that has changed nothing.
    is_same = pile and pile == step.pile and len(step.collected) == step.wanted
    step = replace(step, pile=pile, collected=step.collected if is_same else (), matched=())
    return step.asking(Ask.SPREAD if pile else Ask.STRAYS)


def sort_again(step: PileStep, without: str) -> PileStep:
    return PileStep(box=step.box, total=step.total).asking(Ask.FIRST, Recheck.CROWDED, without)


def spread(step: PileStep, fits: bool) -> PileStep:
    """A guess saves the collecting, which is the slow part, and gets both checks."""
    if not fits:
        return step.asking(Ask.COUNT, Recheck.STRAY, step.pile)
    step = replace(step, collected=step.collected or step.guess)
    return step.asking(Ask.VERIFY if step.collected else Ask.COLLECT)


def collect(step: PileStep, name: str | bool) -> PileStep:
    if isinstance(name, bool):
        return step.asking(Ask.COUNT, Recheck.PILES, step.pile, step.helper)
    if name in step.piles:
        return step.asking(Ask.COLLECT, Recheck.ON_FIRST, name)
    if name in step.collected:
        return _take_back(step, name)
    step = replace(step, collected=(*step.collected, name))
    if len(step.collected) < step.wanted:
        return step.asking(Ask.COLLECT)
    for card in step.found:
        if len({*card} & {*step.collected}) != step.lacks(step.pile):
            return step.asking(Ask.VERIFY, Recheck.CLASH, *card)
    return step.asking(Ask.VERIFY)


def verify(step: PileStep, answer: str | bool) -> PileStep:
    if isinstance(answer, str) and step.is_guess:
        return replace(step, collected=(), may_guess=False).asking(Ask.COLLECT)
    if isinstance(answer, str):
        return _take_back(step, answer)
    if step.doubt == Recheck.NO_MATCH:
        return step.asking(Ask.COUNT, Recheck.PILES, step.pile, *step.suspects)
    return step.asking(Ask.MATCH)


def match(step: PileStep, name: str | bool) -> PileStep:
    if isinstance(name, bool):
        return replace(step, matched=()).asking(Ask.VERIFY, Recheck.NO_MATCH, step.helper)
    if name in step.matched_here and step.doubt == Recheck.TWICE:
        return step.asking(
            Ask.COUNT, Recheck.PILES, step.helper
        )  # So it was no slip of the finger.
    if name in step.matched_here:
        earlier = step.matched[: -len(step.matched_here)]
        return replace(step, matched=earlier).asking(Ask.MATCH, Recheck.TWICE, step.helper)
    step = replace(step, matched=(*step.matched, name))
    if step.matched_here:
        return step
    if step.lacks(step.pile) == 1:
        return _found(step, step.collected)
    one, other = _two_sides(step.matched)
    if len(one) + len(other) >= step.wanted:
        return _found(step, one, other)
    is_last = len(step.matched) == step.wanted * len(step.full)
    return sort_again(step, step.pile) if is_last else step.asking(Ask.MATCH)


def _take_back(step: PileStep, name: str) -> PileStep:
    rest = tuple(other for other in step.collected if other != name)
    return replace(step, collected=rest).asking(Ask.COLLECT, Recheck.TAKEN_BACK, name)


def _two_sides(matched: Names) -> tuple[Names, Names]:
    """The symbols that follow from the first pair: two on one card are of different missing cards.

    With a prime order, the pairs of two piles reach all symbols. Other orders need more piles.
    """
    pairs = list(zip(matched[::2], matched[1::2], strict=True))
    pairs += [(b, a) for a, b in pairs]
    one = {matched[0]}
    while True:
        other = {b for a, b in pairs if a in one}
        if (larger := {b for a, b in pairs if a in other}) == one:
            return tuple(sorted(one)), tuple(sorted(other))
        one = larger


def _found(step: PileStep, *rests: Names) -> PileStep:
    """Where two missing cards do not match once, either can be wrong, so both are sought again."""
    cards = (*step.found, *((step.pile, *rest) for rest in rests))
    wrong = {a[0] for a in cards for b in cards if a is not b and len({*a} & {*b}) != 1}
    found = tuple(card for card in cards if card[0] not in wrong)
    step = search_next(replace(step, found=found, collected=()))
    return step.asking(Ask.SPREAD, Recheck.AGAIN) if wrong else step
