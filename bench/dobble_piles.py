"""How many taps the detective's guide needs to find lost cards."""

from collections.abc import Iterator, Sequence
from statistics import mean

from bench.dobble_owner import Owner, as_sold, relabelled
from bench.frame import table, verdict
from pycore.dice import Dice
from pycore.dobble.piles import BOXES
from pycore.dobble.piles.step import Names

TITLE = "Dobble: finding a lost card by piles"
TARGET_TAPS = 80
_BOXES_TRIED = 1000
# The box, how its deck is made, and the cards lost.
_CASES = {
    "Classic, 1 lost": ("classic", as_sold, 1),
    "Classic, 3 lost": ("classic", as_sold, 3),
    "Any 55 cards, 1 lost": ("classic", relabelled, 1),
    "Any 55 cards, 3 lost": ("classic", relabelled, 3),
}


def _solved(box: str, deck: Sequence[Names], lost: int) -> Owner:
    missing = len(deck) - (BOXES[box].sold or 0) + lost
    owner = Owner(box, deck[missing:])
    *_, end = owner.steps()
    if set(map(frozenset, end.found)) != set(map(frozenset, deck[:missing])):
        raise AssertionError("The guide found a wrong card.")
    return owner


def _taps(owner: Owner) -> int:
    return len(owner.answers) + 1  # for Print


def _names(owner: Owner) -> int:
    return len({answer for answer in owner.answers[1:] if isinstance(answer, str)})


def _spread(values: Sequence[int]) -> str:
    return f"{mean(values):.0f} ({min(values)} to {max(values)})"


def report() -> Iterator[str]:
    yield (
        f"A simulated owner follows the guide without mistakes, on {_BOXES_TRIED:,} shuffled and "
        "relabelled boxes for each row. Classic boxes lack the two known cards. "
        "Every button counts, from the choice of the box to Print; "
        "scrolling does not. In an edition whose symbols are not offered, each different name is "
        "typed once, and Enter takes the place of its tap. A card counts each time that it is "
        "sorted, laid out or checked, but not when it is only counted or compared with another. "
        "The figures are means, with their ranges."
    )
    rows, most = [], 0
    for name, (box, make, lost) in _CASES.items():
        dice = Dice(name)
        owners = [_solved(box, make(BOXES[box], dice), lost) for _ in range(_BOXES_TRIED)]
        taps, looks = list(map(_taps, owners)), [owner.looks for owner in owners]
        figures = map(_spread, (taps, list(map(_names, owners)), looks))
        again = mean(owner.sortings > 1 for owner in owners)
        rows.append([name, *figures, f"{again:.0%}"])
        most = max(most, *taps) if lost == 1 else most
    yield table(["Box", "Taps", "Different names", "Cards looked at", "Sorted again"], rows)
    yield (
        f"Target: under {TARGET_TAPS} taps for one lost card, in every case. "
        f"The most were {most}: {verdict(most < TARGET_TAPS)}."
    )
