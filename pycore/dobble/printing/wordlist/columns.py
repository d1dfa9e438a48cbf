"""Which columns hold the faces."""

from collections.abc import Sequence

from pycore.dobble.printing.wordlist.headings import is_aside
from pycore.dobble.printing.wordlist.table import MAX_FACES, MAX_WORD_LENGTH, Record, lines_in
from pycore.errors import bad_input
from pycore.language import Message, plural
from pycore.reading import Note, excerpt, extended, listed

_PAIR = 2


def filled_columns(records: Sequence[Record]) -> list[int]:
    return sorted({c for record in records for c, cell in enumerate(record.cells, 1) if cell})


def named_columns(
    names: Sequence[int | str], headings: Sequence[str], filled: Sequence[int]
) -> list[int]:
    """The columns that the user gave, by number or by heading."""
    numbers: dict[int | str, int] = {column: column for column in filled}
    numbers |= {text.casefold(): c for c, text in reversed([*enumerate(headings, 1)]) if text}
    keys = [name.casefold() if isinstance(name, str) else name for name in names]
    for name, key in zip(names, keys, strict=True):
        if key not in numbers:
            raise bad_input(
                "There is no column {name}. The columns are {columns}.",
                name=excerpt(str(name)),
                columns=_titles(filled, headings),
            )
    return list(dict.fromkeys(numbers[key] for key in keys))


def likely_columns(
    records: Sequence[Record], headings: Sequence[str]
) -> tuple[list[int], list[Note]]:
    """Those with words to print; of a table too wide for a symbol, the first two of them."""
    filled = filled_columns(records)
    titles = dict(enumerate(headings, 1))
    taken = [c for c in filled if not is_aside(titles.get(c, ""))] or filled
    for unfit in (_are_numbers, _are_few, _are_long):
        # Numbers beside just one word are that word's other face: 1 = one.
        for column in list(taken):
            if len(taken) > _PAIR and unfit([record.cell(column) for record in records]):
                taken.remove(column)
    if len(filled) > MAX_FACES:
        taken = taken[:_PAIR]
    if not (rest := [column for column in filled if column not in taken]):
        return taken, []
    message = plural(
        "Column {rest} is left out; the faces are from {taken}.",
        "Columns {rest} are left out; the faces are from {taken}.",
        len(rest),
        rest=_titles(rest, headings),
        taken=_titles(taken, headings),
    )
    more = next((column for column in rest if column > taken[0]), rest[0])
    label = Message("Use column {column} too", column=more)
    lines = lines_in(record for record in records if any(map(record.cell, rest)))
    return taken, [Note(message, (extended(label, "columns", taken, [more]),), lines)]


def _are_numbers(cells: Sequence[str]) -> bool:
    return 4 * sum(cell.rstrip(".)").isdigit() for cell in cells) > 3 * len(cells)


def _are_few(cells: Sequence[str]) -> bool:
    """Mostly empty or the same, as genders and lessons are."""
    return len(cells) > MAX_FACES and 2 * len(set(cells) - {""}) <= len(cells)


def _are_long(cells: Sequence[str]) -> bool:
    sentences = sum(len(cell.split()) > 3 and cell[-1] in ".!?" for cell in cells)
    return 2 * sentences > len(cells) or 10 * sum(len(c) > MAX_WORD_LENGTH for c in cells) > len(
        cells
    )


def _titles(columns: Sequence[int], headings: Sequence[str]) -> str:
    names = dict(enumerate(headings, 1))
    return listed(f"{c} ({excerpt(names[c])})" if names.get(c) else str(c) for c in columns)
