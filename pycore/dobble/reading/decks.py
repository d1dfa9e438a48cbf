"""Finding the decks in a file that holds several, or that holds prose or code as well.

A part is a list in brackets, or a run of lines that are equally long. Parts that follow each other
are one deck for as long as their cards match.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from pycore.dobble.deck import PER_CARD
from pycore.dobble.plane import plane_size
from pycore.dobble.reading.brackets import Brackets, card_lists
from pycore.dobble.reading.choices import ALL_AS_ONE, DeckChoices
from pycore.dobble.reading.formats import tables, unruled
from pycore.dobble.reading.listing import Listing, best_listing, lines_of
from pycore.dobble.reading.tables import CellRow, CellTable, Lines, limited
from pycore.errors import InputError, bad_input
from pycore.jobs import Job
from pycore.language import tr
from pycore.reading import runs

T = TypeVar("T")

_MAX_PARTS = 100
_MAX_COMPARED = 60
_LARGE_DECK = 100  # Among so many cards, a few short ones hardly spoil the matches.
_MIN_LINES = 3  # Of a part, and of the prose around a deck.
_CODE = re.compile(r"(?:[{}]|\)[;:])$|^(?:import|from|def|return|for|if|const|let|var|#include) ")


class TooFewCardsError(InputError):
    """Nothing is wrong with a list that has only been begun."""


def all_decks(lines: Lines, lists: list[Listing], choices: DeckChoices) -> Job[list[Listing]]:
    """At least one deck. `lists` are those in brackets; JSON has no `lines` beside them."""
    if decks := [each for each in lists if _is_deck_like(each) or choices.deck == ALL_AS_ONE]:
        taken = lines_of(decks)
        rest = {n: line for n, line in lines.items() if n not in taken}
        return decks + (yield from _in_lines(rest, replace(choices, columns=frozenset())))
    whole = yield from best_listing(tables(lines, choices), choices)
    is_valid = whole and whole.fit == 1
    if whole and (choices.deck == ALL_AS_ONE or _is_one_deck(whole)):
        return [whole]
    decks = yield from _in_lines(lines, choices)
    if len(decks) > 1 or (decks and not is_valid):
        return decks
    is_code = 5 * sum(bool(_CODE.search(line.strip())) for line in lines.values()) > len(lines)
    if whole and (not is_code or _is_deck_like(whole)):
        return [whole]
    if lines:  # Unlike JSON, other text has brackets for many reasons.
        fewest = 5 if is_code else 2
        lists = [e for e in lists if len(e.cards) >= fewest and e.per_card > 2 and e.regular > 0.9]
    if lists:
        return [max(lists, key=lambda each: len(each.cards))]
    if is_code and len(lines) > 1:
        raise bad_input("This looks like source code, and no list of cards was found in it.")
    if any(len(re.findall(r"[^\s,;|]+", line)) >= PER_CARD[0] for line in lines.values()):
        raise TooFewCardsError(tr("Only one card so far. Put the next on a line of its own."))
    raise TooFewCardsError(
        tr("No cards found. Put each card on a line, with commas between its symbols.")
    )


def _is_one_deck(whole: Listing) -> bool:
    """Whether a text has no room for prose or another deck, so that its parts need no look."""
    count = len(whole.cards)
    is_large = count > _LARGE_DECK and whole.unit == "line"
    all_belong = is_large and 5 * max(whole.clashes) < count == len(set(whole.keys))
    return len(whole.skipped) < _MIN_LINES and (whole.fit == 1 or all_belong)


def _is_deck_like(listing: Listing) -> bool:
    """Lines of code often have one word in common, so that is not enough."""
    count, per_card = len(listing.cards), listing.per_card
    needed = 0.5 if count > 6 and per_card > 2 else 0.7 if per_card > 2 else 0.99
    is_sized = 2 < count <= 2 * plane_size(per_card - 1) and listing.regular > 0.7
    return is_sized and listing.fit > needed and not _is_pile(listing)


def in_brackets(root: Brackets, is_json: bool, choices: DeckChoices) -> Job[list[Listing]]:
    """All lists of cards, however little they are like a deck."""
    parts = []
    for rows in _longest(card_lists(root)):
        try:
            if listing := (yield from _bracketed(rows, choices)):
                parts.append((listing, rows))
        except InputError:  # Beyond a limit. In other text, these may be brackets around symbols.
            if is_json:
                raise
    groups = _grouped(parts)
    if choices.deck == ALL_AS_ONE:
        groups = [[part for part in parts if _is_deck_like(part[0])]]
    found = []
    for group in groups:
        joined = [row for _, rows in group for row in rows]
        found.append(group[0][0] if len(group) == 1 else (yield from _bracketed(joined, choices)))
    return list(filter(None, found))


def _bracketed(rows: Iterable[CellRow], choices: DeckChoices) -> Job[Listing | None]:
    """A card's place is its line if it has one of its own, and else its number."""
    rows = sorted((row for row in rows if row.cells), key=lambda row: (row.lines[0], row.place))
    lines = [line for row in rows for line in set(row.lines)]
    by_line = len(lines) == len(set(lines)) == len(rows)
    placed = (replace(r, place=r.lines[0] if by_line else n) for n, r in enumerate(rows, 1))
    return best_listing([CellTable(limited(placed), "line" if by_line else "card")], choices)


def _in_lines(lines: Lines, choices: DeckChoices) -> Job[list[Listing]]:
    """The decks among the lines, unless all but a few of those are one deck."""
    lengths = {n: _length(line) for n, line in unruled(lines).items()}
    even = (list(part) for run in runs(lengths) for _, part in groupby(run, lengths.get))
    parts = []
    for run in _longest(even):
        if len(run) >= _MIN_LINES and len(run) < len(lengths):
            listing = yield from best_listing(tables({n: lines[n] for n in run}, choices), choices)
            if listing and listing.fit > 0.5:
                parts.append((listing, run))
    groups = [g for g in _grouped(parts) if len(g) > 1 or _is_deck_like(g[0][0])]
    spans = [range(group[0][1][0], group[-1][1][-1] + 1) for group in groups]
    words = [set(_words(" ".join(lines[n] for _, run in g for n in run))) for g in groups]
    shares: list[Lines] = [{} for _ in groups]
    for place in lengths if groups else ():
        # A line between two decks is rather the title of the second.
        away, back = min(
            (max(span[0] - place, place - span[-1], 0), -n) for n, span in enumerate(spans)
        )
        own = _words(lines[place])
        is_alike = 2 * sum(word in words[-back] for word in own) >= len(own) > 0
        if away <= 1 or is_alike or place in choices.keep:
            shares[-back][place] = lines[place]
    if len(shares) == 1 and len(lengths) - len(shares[0]) < _MIN_LINES:
        return []
    found = []
    for share in shares:
        found.append((yield from best_listing(tables(share, choices), choices)))
    return [listing for listing in found if listing and _is_deck_like(listing)]


def _length(line: str) -> int:
    separators = len(re.findall("[,;|&\t]", line.strip(" ,;\t")))
    return separators + 1 if separators else len(line.split())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|&\"'\\\[\](){}]+", text.casefold())


def _longest(parts: Iterable[list[T]]) -> list[list[T]]:
    """Those that are worth the time, still in their order."""
    ranked = sorted(enumerate(parts), key=lambda pair: -len(pair[1]))[:_MAX_PARTS]
    return [part for _, part in sorted(ranked, key=lambda pair: pair[0])]


def _grouped(parts: list[tuple[Listing, T]]) -> list[list[tuple[Listing, T]]]:
    groups: list[list[tuple[Listing, T]]] = []
    for part in parts:
        if groups and _continues([listing for listing, _ in groups[-1]], part[0]):
            groups[-1].append(part)
        else:
            groups.append([part])
    return groups


def _continues(earlier: Sequence[Listing], part: Listing) -> bool:
    before = [card for each in earlier for card in each.keys]
    after = part.keys[:_MAX_COMPARED]
    if 2 * len(set(before).intersection(after)) > len(after):
        return False  # The same deck once more.
    shared = [len(card & other) for card in after for other in before[-_MAX_COMPARED:]]
    if _is_pile(part) and part.per_card == earlier[-1].per_card:
        # A deck is often listed pile by pile, and a wrong one fails only between its piles.
        return any(shared)
    needed = 0.7 if part.per_card == earlier[-1].per_card else 0.9
    return shared.count(1) > needed * len(shared) * max(part.fit, earlier[-1].fit)


def _is_pile(listing: Listing) -> bool:
    """Whether one symbol is on every card."""
    return bool(set(listing.cards[0]).intersection(*listing.cards))
