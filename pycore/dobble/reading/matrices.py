"""Reading an incidence matrix: a table with a mark where a card has a symbol."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import not_

from pycore.dobble.reading.tables import CARD_WORDS, Row, Table, padded

_YES = {*"1x×✓✔●•■*#y", "1.0", "1,0", "yes", "true", "ja", "wahr"}
_NO = {*"0.·-–_□n", "", "0.0", "0,0", "no", "false", "nein", "falsch"}
_MARKS = {form for mark in _YES for form in (mark, mark.upper(), mark.title())}
_BLANKS = {form for mark in _NO for form in (mark, mark.upper(), mark.title())}
_TOTAL = re.compile(r"(?:totals?|sum|summe|count|anzahl|gesamt|σ)\W*", re.IGNORECASE)  # noqa: RUF001
_CARD_LABEL = re.compile(rf"(?:{CARD_WORDS}|[ck])?\W*\d*", re.IGNORECASE)


def is_matrix(table: Table) -> bool:
    """No card has a symbol twice, but a row of a matrix has several marks."""
    sample = table.rows[:100]
    return 3 * sum(_marks(row.cells) > 1 and _is_body(row.cells) for row in sample) > len(sample)


def matrix_tables(table: Table) -> Iterator[Table]:
    """The cards if they are the rows and if they are the columns, the likelier first."""
    rows = [row for row in table.rows if _is_body(row.cells) and not _is_total(row)]
    if not rows:
        return
    columns = list(zip(*padded(rows), strict=True))
    heading = _heading([row for row in table.rows if row.place < rows[0].place], len(columns))
    body = [i for i, c in enumerate(columns) if _is_body(c) and not _TOTAL.fullmatch(heading[i])]
    if not body:
        return
    label_columns = [column for column in columns[: body[0]] if len(set(column)) > len(rows) / 2]
    labels = label_columns[-1] if label_columns else [row.label for row in rows]
    row_names = [label or str(number) for number, label in enumerate(labels, 1)]
    column_names = [heading[i] or str(number) for number, i in enumerate(body, 1)]
    grid = [columns[i] for i in body]
    lines = zip(rows, zip(*grid, strict=True), strict=True)
    by_row = [_card(row.place, cells, column_names) for row, cells in lines]
    by_column = [_card(i + 1, columns[i], row_names) for i in body]
    readings = [Table(tuple(by_row), table.unit), Table(tuple(by_column), "column")]
    names_symbols = any(cell.lower().startswith("symbo") for cell in heading[: body[0]])
    rows_are_symbols = _label_cards(column_names) and (names_symbols or not _label_cards(row_names))
    yield from reversed(readings) if rows_are_symbols else readings


def _card(place: int, cells: Sequence[str], names: Sequence[str]) -> Row:
    return Row(place, tuple(compress(names, map(not_, map(_BLANKS.__contains__, cells)))))


def _marks(cells: Sequence[str]) -> int:
    return sum(map(_MARKS.__contains__, cells))


def _is_body(cells: Sequence[str]) -> bool:
    marks = _marks(cells)
    return marks > 0 and marks + sum(map(_BLANKS.__contains__, cells)) > 0.6 * len(cells)


def _is_total(row: Row) -> bool:
    return any(map(_TOTAL.fullmatch, (row.label, *row.cells[:2])))


def _heading(above: Sequence[Row], width: int) -> tuple[str, ...]:
    """A heading split at spaces is short by its empty corner."""
    full = [row.cells for row in above if 2 * len(set(row.cells)) > width]
    return ("",) * (width - len(full[-1])) + full[-1] if full else ("",) * width


def _label_cards(names: Sequence[str]) -> bool:
    return all(map(_CARD_LABEL.fullmatch, names))
