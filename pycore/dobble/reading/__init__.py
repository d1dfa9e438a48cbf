"""Reading a deck as people keep it."""

import re
from collections import Counter
from dataclasses import replace

from pycore.dobble.deck import PER_CARD
from pycore.dobble.reading import brackets, notes
from pycore.dobble.reading.choices import ALL_AS_ONE, DeckChoices
from pycore.dobble.reading.decks import in_brackets, in_lines, is_deck_like
from pycore.dobble.reading.formats import tables
from pycore.dobble.reading.listing import Listing, best_listing, check_card_size
from pycore.dobble.reading.tables import Lines, check_extent
from pycore.errors import InputError
from pycore.files import MEGABYTE, check_size, decode
from pycore.jobs import Job
from pycore.language import tr, trn
from pycore.reading import Reading

__all__ = ["MAX_BYTES", "DeckChoices", "Listing", "TooFewCardsError", "read_listing_job"]

MAX_BYTES = 5 * MEGABYTE
MAX_NAME = 200

_CODE = re.compile(r"(?:[{}]|\)[;:])$|^(?:import|from|def|return|for|if|const|let|var|#include) ")


class TooFewCardsError(InputError):
    """Nothing is wrong with a list that has only been begun."""


def read_listing_job(
    data: bytes | str, choices: DeckChoices | None = None
) -> Job[Reading[Listing]]:
    choices = choices or DeckChoices()
    check_size(tr("The deck"), len(data), MAX_BYTES)
    text = decode(data)
    is_json = brackets.is_json(text)
    if not is_json:
        check_extent(text.count("\n") + 1)
    written = ["" if n in choices.skip else line for n, line in enumerate(text.split("\n"), 1)]
    lines = {n: line for n, line in enumerate(written, 1) if line.strip()}
    root = yield from brackets.parse("\n".join(written))
    lists = yield from in_brackets(root, is_json, choices)
    decks = yield from _decks({} if is_json else lines, lists, choices)
    decks.sort(key=lambda deck: min(deck.lines))
    taken = _chosen(decks, choices)
    listing = _within_limits(decks[taken])

    found = [notes.on_decks(decks, taken)] if len(decks) > 1 and choices.deck is None else []
    unused = lines.keys() - set[int]().union(*(deck.lines for deck in decks))
    if any(listing is each for each in lists):
        cells = (n for deck in decks for row in deck.table.rows for n in row.lines)
        beside = () if listing.table.matrix else Counter(root.value_lines()) - Counter(cells)
        if is_json:  # A line with nothing but brackets and keys is part of the list.
            comments = (n for n in unused if lines[n].lstrip().startswith(("//", "```")))
            unused &= {*root.value_lines(), *comments}
        rows = {n for row in listing.table.rows for n in row.lines} & unused
        found += notes.on_code({*beside, *unused} - rows)
        unused = set() if listing.unit == "card" else rows
    found += notes.on_lines({n: lines[n] for n in sorted(unused)}, choices)
    return Reading(listing, (*found, *notes.on_cards(listing, choices)))


def _decks(lines: Lines, lists: list[Listing], choices: DeckChoices) -> Job[list[Listing]]:
    """At least one deck. `lists` are those in brackets; JSON has no `lines` beside them."""
    if decks := [each for each in lists if is_deck_like(each) or choices.deck == ALL_AS_ONE]:
        taken = set[int]().union(*(deck.lines for deck in decks))
        rest = {n: line for n, line in lines.items() if n not in taken}
        return decks + (yield from in_lines(rest, replace(choices, columns=frozenset())))
    whole = yield from best_listing(tables(lines, choices), choices)
    is_valid = whole and whole.fit == 1
    if whole and (choices.deck == ALL_AS_ONE or (is_valid and len(whole.skipped) < 3)):
        return [whole]
    decks = yield from in_lines(lines, choices)
    if len(decks) > 1 or (decks and not is_valid):
        return decks
    is_code = 5 * sum(bool(_CODE.search(line.strip())) for line in lines.values()) > len(lines)
    if whole and (not is_code or is_deck_like(whole)):
        return [whole]
    if lines:  # Unlike JSON, other text has brackets for many reasons.
        fewest = 5 if is_code else 2
        lists = [e for e in lists if len(e.cards) >= fewest and e.per_card > 2 and e.regular > 0.9]
    if lists:
        return [max(lists, key=lambda each: len(each.cards))]
    if is_code and len(lines) > 1:
        raise InputError(tr("This looks like source code, and no list of cards was found in it."))
    if any(len(re.findall(r"[^\s,;|]+", line)) >= PER_CARD[0] for line in lines.values()):
        raise TooFewCardsError(tr("Only one card so far. Put the next on a line of its own."))
    raise TooFewCardsError(
        tr("No cards found. Put each card on a line, with commas between its symbols.")
    )


def _chosen(decks: list[Listing], choices: DeckChoices) -> int:
    if not choices.deck:
        return max(range(len(decks)), key=lambda number: len(decks[number].cards))
    if not 1 <= choices.deck <= len(decks):
        raise InputError(
            trn(
                "There is no deck {deck}: there is only {n}.",
                "There is no deck {deck}: there are only {n}.",
                len(decks),
                deck=choices.deck,
            )
        )
    return choices.deck - 1


def _within_limits(listing: Listing) -> Listing:
    check_card_size(listing.per_card)
    for place, card in enumerate(listing.cards, 1):
        if len(card) > 2 * PER_CARD[-1] or max(map(len, card)) > MAX_NAME:
            raise InputError(tr("Card {card} is too long to be a card.", card=place))
    return listing
