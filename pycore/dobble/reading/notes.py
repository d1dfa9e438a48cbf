"""Saying what was left out of a deck's file and what was assumed, with the way to overrule each."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from pycore.dobble.reading.choices import ALL_AS_ONE, DeckChoices
from pycore.dobble.reading.formats import RULE, WRAPPING
from pycore.dobble.reading.listing import Listing, lines_of, spelling_key, tidy
from pycore.dobble.reading.tables import Lines
from pycore.language import Message, plural
from pycore.reading import (
    Note,
    Override,
    about_lines,
    excerpt,
    extended,
    left_out,
    listed,
    ranges,
    taken_in,
)

_MAX_DECKS_OFFERED = 12


def on_decks(decks: Sequence[Listing], taken: int) -> Note:
    message = Message(
        "There are {count} decks here. The largest was checked: deck {deck}, from line {line} on.",
        count=len(decks),
        deck=taken + 1,
        line=min(decks[taken].lines),
    )
    others = [(number, deck) for number, deck in enumerate(decks, 1) if number != taken + 1]
    offers = [
        Override(Message("Deck {deck} ({n} cards)", deck=n, n=len(deck.cards)), "deck", n)
        for n, deck in others[:_MAX_DECKS_OFFERED]
    ]
    as_one = Override(Message("Read all as one deck"), "deck", ALL_AS_ONE)
    return Note(message, (*offers, as_one), tuple(sorted(lines_of(deck for _, deck in others))))


def on_code(lines: Collection[int]) -> Iterator[Note]:
    if lines:
        message = about_lines(
            "Only the cards in brackets were read. Other text in line {lines} was left out.",
            "Only the cards in brackets were read. Other text in lines {lines} was left out.",
            lines,
        )
        yield Note(message, lines=tuple(sorted(lines)))


def on_lines(unused: Lines, choices: DeckChoices) -> Iterator[Note]:
    ruled = [n for n, line in unused.items() if RULE.fullmatch(line.strip(WRAPPING))]
    if worded := sorted(unused.keys() - ruled):
        message = about_lines(
            "Line {lines} was taken for no card, and left out: “{text}”",
            "Lines {lines} were taken for no cards, and left out. The first is “{text}”",
            worded,
            text=excerpt(unused[worded[0]]),
        )
        yield left_out(message, worded, choices.keep)
    if ruled:
        message = about_lines(
            "Line {lines} has no symbols, and was left out.",
            "Lines {lines} have no symbols, and were left out.",
            ruled,
        )
        yield Note(message, lines=tuple(ruled))


def on_cards(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    for notes in (_layout, _breaks, _strangers, _entries, _columns, _margins, _spellings):
        yield from notes(listing, choices)


def _layout(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    if choices.layout:
        return
    if listing.unit == "column":
        other = Override(Message("Take the rows"), "layout", "rows")
        yield Note(Message("Each column was taken for a card."), (other,))
    elif (matrix := listing.table.matrix) and len(matrix.columns) == len(listing.cards):
        other = Override(Message("Take the columns"), "layout", "columns")
        yield Note(Message("Each row of the matrix was taken for a card."), (other,))


def _breaks(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    if listing.unit != "line":
        return

    def note(message: Message, lines: Collection[int]) -> Note:
        apart = extended(Message("Take each line as a card"), "keep", choices.keep, lines)
        return Note(message, (apart,), tuple(lines))

    if broken := [sorted(set(row.lines)) for row in listing.rows if len(set(row.lines)) > 1]:
        message = plural(
            "One card is broken over lines {first} and {last}, and was read as one. Join them.",
            "{n} cards are broken over lines, as in lines {first} and {last}. They were joined.",
            len(broken),
            first=", ".join(map(str, broken[0][:-1])),
            last=broken[0][-1],
        )
        yield note(message, [line for lines in broken for line in lines])
    if joined := {line: n for line, n in Counter(listing.places).items() if n > 1}:
        message = about_lines(
            "Line {lines} holds {count} cards, and was read as that. Split it.",
            "Lines {lines} each hold several cards, and were read as that.",
            joined,
            count=max(joined.values()),
        )
        yield note(message, joined)


def _strangers(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    uses = Counter(symbol for card in listing.cards for symbol in set(card))
    alone = [row for row in listing.rows if all(uses[symbol] == 1 for symbol in row.symbols)]
    lines = sorted({row.place for row in alone} - choices.keep)
    if lines and listing.unit == "line" and len(alone) < len(listing.cards):
        message = about_lines(
            "Line {lines} shares no symbol with any other, but was taken for a card.",
            "Lines {lines} share no symbol with any other, but were taken for cards.",
            lines,
        )
        yield taken_in(message, lines, choices.skip)


def _entries(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    if listing.unit == "card" and (skipped := set(listing.skipped)):
        lines = {n for row in listing.table.rows if row.place in skipped for n in row.lines}
        message = plural(
            "Entry {entries} of the list was taken for no card, and left out.",
            "Entries {entries} of the list were taken for no cards, and left out.",
            len(skipped),
            entries=listed(ranges(skipped)),
        )
        yield left_out(message, sorted(lines), choices.keep)


def _columns(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    table, used = listing.table, set(listing.places)
    if choices.columns or listing.unit == "paragraph":
        return
    if table.matrix:
        used, dropped = set(table.matrix.columns), set(table.matrix.other_columns)
    elif listing.unit == "column":
        dropped = set(listing.skipped)
    else:
        alone = {place for place, cards in Counter(listing.places).items() if cards == 1}
        rows = (r for r in table.rows if r.place in alone and choices.whole.isdisjoint(r.lines))
        filled = {n for row in rows for n, cell in enumerate(row.cells, 1) if cell}
        used, dropped = filled, filled.difference(listing.columns)
    if dropped:
        message = plural(
            "Column {columns} was taken for labels or remarks, and left out.",
            "Columns {columns} were taken for labels or remarks, and left out.",
            len(dropped),
            columns=listed(ranges(dropped)),
        )
        label = plural("Use this column", "Use these columns", len(dropped))
        yield Note(message, (extended(label, "columns", used, dropped),))


def _margins(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    """Labels and remarks that are on the same line as a card, in no column of their own."""
    rows = [*listing.rows, *(r for r in listing.table.turned if r.lines[0] in listing.lines)]
    labels = {row.lines[0]: row.label for row in rows if row.label}
    remarks = {row.lines[0]: row.remark for row in rows if row.remark}
    for found in filter(None, (labels, remarks)):
        message = about_lines(
            "“{text}” in line {lines} was taken for no symbol, and left out.",
            "“{text}” and the like in lines {lines} were taken for no symbols, and left out.",
            found,
            text=excerpt(found[min(found)]),
        )
        whole = extended(Message("Read as symbols"), "whole", choices.whole, found)
        # A card in brackets may span lines, and its remark may have one of its own.
        own = (set(row.lines) - set(row.symbol_lines) for row in rows if row.lines[0] in found)
        yield Note(message, (whole,), tuple(sorted(set(found).union(*own))))


def _spellings(listing: Listing, choices: DeckChoices) -> Iterator[Note]:
    names = {symbol for card in listing.cards for symbol in card}
    meant, places = {spelling_key(name): name for name in names}, set(listing.places)
    rows = [row for row in listing.table.rows if row.place in places]
    cells = {cell for row in rows for cell in row.symbols}
    changed = {c for c in cells if not names & {c, tidy(c)} and spelling_key(c) in meant}
    found = [(n, c) for r in rows for n, c in zip(r.lines, r.cells, strict=True) if c in changed]
    if found:
        lines = sorted({line for line, _ in found})
        message = about_lines(
            "“{written}” in line {lines} was taken for “{meant}”.",
            "“{written}” was taken for “{meant}”, and the like, in lines {lines}.",
            lines,
            written=excerpt(found[0][1]),
            meant=excerpt(meant[spelling_key(found[0][1])]),
        )
        yield Note(message, (Override(Message("Keep them apart"), "exact", True),), tuple(lines))
