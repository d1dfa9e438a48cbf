"""How long `dobble check` takes on the largest decks, and on one that it cannot settle."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from bench.frame import table, timed, verdict
from pycore.dice import Dice
from pycore.dobble import check_deck, incidence_matrix, make_deck

TITLE = "Dobble: checking a deck"
TARGET_SECONDS = 30


def _text(rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(",".join(map(str, row)) for row in rows)


def _cases() -> dict[str, str]:
    cards = Dice(1).shuffled(make_deck(33))
    misspelt = [(f"{card[0]}x", *card[1:]) for card in cards[:20]]
    return {
        "All 1,057 cards": _text(cards),
        "The same as a matrix": _text(incidence_matrix(cards)),
        "A matrix, turned, of 1,000 cards": _text(
            zip(*incidence_matrix(cards[:1000]), strict=True)
        ),
        "A misspelt symbol on 20 cards": _text([*misspelt, *cards[20:]]),
        **{f"Only {kept:,} cards": _text(cards[:kept]) for kept in (1055, 700, 350, 100)},
        "34 cards, each symbol on two": _text(make_deck(33, 34)),
    }


def report() -> Iterator[str]:
    yield (
        "CPU time to read the shuffled deck of order 32, check it, and rebuild its missing cards."
    )
    rows, slowest = [], 0.0
    for name, text in _cases().items():
        findings, seconds = timed(partial(check_deck, text))
        outcome = findings.completion and findings.completion.outcome
        rows.append([name, len(findings.faults), len(findings.missing), outcome, f"{seconds:.2f}"])
        slowest = max(slowest, seconds)
    yield table(["Deck", "Faults", "Cards rebuilt", "Outcome", "Seconds"], rows)
    yield (
        f"Target: seconds, not minutes (taken as under {TARGET_SECONDS} s). "
        f"The slowest took {slowest:.1f} s: {verdict(slowest < TARGET_SECONDS)}."
    )
