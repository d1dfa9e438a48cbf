"""Reading an incidence matrix: a table with a mark where a card has a symbol."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress, repeat
from operator import not_

from pycore.dobble.deck import PER_CARD, usual_size
from pycore.dobble.reading.choices import DeckChoices
from pycore.dobble.reading.tables import (
    CARD_WORDS,
    CellRow,
    CellTable,
    MatrixParts,
    check_card_size,
    columns_of,
)

_YES = {*"1x×✓✔●•■*#y", "1.0", "1,0", "yes", "true", "ja", "wahr"}
_NO = {*"0.·-–_□n", "", "0.0", "0,0", "no", "false", "nein", "falsch"}
_MARKS = {form for mark in _YES for form in (mark, mark.upper(), mark.title())}
_BLANKS = {form for mark in _NO for form in (mark, mark.upper(), mark.title())}
_TOTAL = re.compile(r"(?:totals?|sum|summe|count|anzahl|gesamt|σ)\W*", re.IGNORECASE)  # noqa: RUF001
_CARD_LABEL = re.compile(rf"(?:{CARD_WORDS}|[ck])?\W*\d*", re.IGNORECASE)


def is_matrix(table: CellTable) -> bool:
    """No card has a symbol twice, but a row of a matrix has several marks."""
    sample = table.rows[:100]
    return 3 * sum(_marks(row.cells) > 1 and _is_body(row.cells) for row in sample) > len(sample)


def matrix_tables(table: CellTable, choices: DeckChoices) -> list[CellTable]:
    """The cards if they are the rows and if they are the columns, the likelier first."""
    rows = [
        row
        for row in table.rows
        if row.cells
        and (row.lines[0] in choices.keep or (_is_body(row.cells) and not _is_total(row)))
    ]
    if not rows:
        return []
    columns = columns_of(rows)
    full = (r for r in reversed(table.rows) if 2 * len(set(r.cells)) > len(columns))
    above = next((row for row in full if row.place < rows[0].place), CellRow(0, (), ()))
    # A heading split at spaces is short by its empty corner.
    heading = ("",) * (1 + max(0, len(columns) - len(above.cells))) + above.cells
    body = sorted(choices.columns & columns.keys()) or [
        n for n, cells in columns.items() if _is_body(cells) and not _TOTAL.fullmatch(heading[n])
    ]
    if not body:
        return []
    naming = [n for n in range(1, body[0]) if len(set(columns[n])) > len(rows) / 2][-1:]
    labels = columns[naming[0]] if naming else [row.label for row in rows]
    row_names = [label or str(number) for number, label in enumerate(labels, 1)]
    column_names = [heading[n] or str(number) for number, n in enumerate(body, 1)]
    others = sorted(n for n in columns.keys() - body if not _BLANKS.issuperset(columns[n]))
    lines = [row.lines[0] for row in rows]
    across = zip(rows, zip(*(columns[n] for n in body), strict=True), strict=True)
    by_row = CellTable(
        tuple(_card(row, cells, column_names, repeat(row.lines[0])) for row, cells in across),
        table.unit,
        matrix=MatrixParts(tuple(body), above.lines[:1], tuple(others)),
    )
    by_column = CellTable(
        tuple(_card(CellRow(n, (), ()), columns[n], row_names, lines) for n in body),
        "column",
        matrix=MatrixParts(tuple(body), (), tuple(n for n in others if n not in naming)),
    )
    names_symbols = any(cell.lower().startswith("symbo") for cell in heading[: body[0]])
    rows_are_symbols = _label_cards(column_names) and (names_symbols or not _label_cards(row_names))
    ways = (by_column, by_row) if rows_are_symbols else (by_row, by_column)
    # A large matrix that is too full either way round is refused before any card is compared.
    sizes = [usual_size(len(row.cells) for row in way.rows) for way in ways]
    check_card_size(min(sizes))
    return [way for way, size in zip(ways, sizes, strict=True) if size <= PER_CARD[-1]]


def _card(
    row: CellRow, cells: Sequence[str], names: Sequence[str], lines: Iterable[int]
) -> CellRow:
    marked = list(map(not_, map(_BLANKS.__contains__, cells)))
    return replace(row, cells=tuple(compress(names, marked)), lines=tuple(compress(lines, marked)))


def _marks(cells: Sequence[str]) -> int:
    return sum(map(_MARKS.__contains__, cells))


def _is_body(cells: Sequence[str]) -> bool:
    marks = _marks(cells)
    return marks > 0 and marks + sum(map(_BLANKS.__contains__, cells)) > 0.6 * len(cells)


def _is_total(row: CellRow) -> bool:
    return any(map(_TOTAL.fullmatch, (row.label, *row.cells[:2])))


def _label_cards(names: Sequence[str]) -> bool:
    return all(map(_CARD_LABEL.fullmatch, names))
