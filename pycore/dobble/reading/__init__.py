"""Reading a deck as people keep it.

`formats` and `brackets` turn the text into tables, in every way that might be right. `matrices`,
`breaks` and `margins` take cards from a table, and `listing` keeps the most deck-like way.
`decks` tells several decks apart, and `notes` says what was left out or assumed.
"""

from collections import Counter

from pycore.dobble.deck import PER_CARD
from pycore.dobble.reading import brackets, notes
from pycore.dobble.reading.choices import DeckChoices
from pycore.dobble.reading.decks import TooFewCardsError, all_decks, in_brackets
from pycore.dobble.reading.listing import Listing, lines_of
from pycore.dobble.reading.tables import check_card_size, check_extent
from pycore.errors import InputError, bad_input
from pycore.files import MEGABYTE, check_size, decode
from pycore.jobs import Job
from pycore.language import tr, trn
from pycore.reading import Reading

__all__ = ["MAX_BYTES", "DeckChoices", "Listing", "TooFewCardsError", "read_listing_job"]

MAX_BYTES = 5 * MEGABYTE
MAX_NAME = 200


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
    decks = yield from all_decks({} if is_json else lines, lists, choices)
    decks.sort(key=lambda deck: min(deck.lines))
    taken = _chosen(decks, choices)
    listing = decks[taken]
    check_card_size(listing.per_card)
    for place, card in enumerate(listing.cards, 1):
        if len(card) > 2 * PER_CARD[-1] or max(map(len, card)) > MAX_NAME:
            raise bad_input("Card {card} is too long to be a card.", card=place)

    found = [notes.on_decks(decks, taken)] if len(decks) > 1 and choices.deck is None else []
    unused = lines.keys() - lines_of(decks)
    if any(listing is each for each in lists):
        if is_json:  # A line with nothing but brackets and keys is part of the list.
            comments = (n for n in unused if lines[n].lstrip().startswith(("//", "```")))
            unused &= {*root.value_lines(), *comments}
        cells = (n for deck in decks for row in deck.table.rows for n in row.lines)
        beside = () if listing.table.matrix else Counter(root.value_lines()) - Counter(cells)
        rows = {n for row in listing.table.rows for n in row.lines} & unused
        found += notes.on_code({*beside, *unused} - rows)
        unused = set() if listing.unit == "card" else rows
    found += notes.on_lines({n: lines[n] for n in sorted(unused)}, choices)
    return Reading(listing, (*found, *notes.on_cards(listing, choices)))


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
