"""Facts as parts of sentences. `names` has a word for each colour, as it stands inside one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pycore.language import marked, tr, trn
from pycore.mastermind.deduction.facts import Fact
from pycore.mastermind.rules import MAX_COLOURS

DIGITS = tuple(map(str, range(MAX_COLOURS)))


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return tr("{most} and {last}", most=", ".join(most), last=last) if most else last


def stated(facts: Iterable[Fact], names: Sequence[str]) -> str:
    """Facts as the end of a sentence."""
    *most, last = _clauses(facts, names)
    return tr("{most}, and {last}", most=", ".join(most), last=last) if most else last


def _clauses(facts: Iterable[Fact], names: Sequence[str]) -> Iterator[str]:
    colours, places = defaultdict(list), defaultdict(list)
    for kind, colour, place, pegs in facts:
        if place is None:
            colours[kind, pegs or 0].append(names[colour])
        else:
            places[kind, names[colour]].append(place + 1)
    for (kind, pegs), some in colours.items():
        yield _how_often(kind, pegs, len(some), listed(some))
    for (kind, name), numbers in places.items():
        n, where = len(numbers), listed(numbers)
        yield (
            trn("{colour} is in place {at}", "{colour} is in places {at}", n, colour=name, at=where)
            if kind == "at"
            else trn(
                "{colour} is not in place {at}",
                "{colour} is not in places {at}",
                n,
                colour=name,
                at=where,
            )
        )


def _how_often(kind: str, pegs: int, n: int, some: str) -> str:
    if kind == "absent":
        return trn("{some} is out", "{some} are out", n, some=some)
    if (kind, pegs) == ("at-least", 1):
        return trn("{some} is in the code", "{some} are in the code", n, some=some)
    bound = marked("at least {times}") if kind == "at-least" else marked("at most {times}")
    often = tr(bound, times=times_said(pegs))
    return trn("{some} occurs {often}", "{some} occur {often}", n, some=some, often=often)


def times_said(n: int) -> str:
    return tr("twice") if n == 2 else trn("once", "{n} times", n)
