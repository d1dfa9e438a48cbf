"""Numbers and letters above the columns and beside the rows."""

import re
from collections.abc import Sequence
from itertools import dropwhile
from string import ascii_uppercase

from pycore.language import Message
from pycore.pathfinding.formats.lines import (
    GLANCE,
    MAX_TITLE_LINES,
    MapLine,
    MapText,
    is_prose,
    named,
)
from pycore.reading import Override

# R writes "1" and [1,], Markdown | 1 |, and people r1.
_LABEL = re.compile(
    r' *+(?:"|\[(?=\w+,\])|\| ++(?=\w+ +\|))?(?:(?i:r|row|y)[ _]?(?=[0-9]))?([0-9]{1,4}+|[A-Za-z])'
    r'(?:\.0+)?(?:[eE]\+?0+)?(?:"|,\])?(?: ?[,;\t:]| )'
)
_COLUMN_LABEL = re.compile(r"[A-Z_]*+([0-9]{1,4}+)|([A-Z]++)")
_FIELD = re.compile(r'\[,[0-9]+\]|[^\s,;|"]+')
_RULERS = "0123456789" * GLANCE, "1234567890" * GLANCE, ascii_uppercase


def is_ruler(line: str) -> bool:
    """
    >>> [is_ruler(line) for line in ("0,1,2", "A B C", "V1 V2", "1234567890123", "0,1,1")]
    [True, True, True, True, False]
    """
    line = line[:GLANCE].strip().upper()
    labels = [number or letters for number, letters in _COLUMN_LABEL.findall(line)][:20]
    is_drawn = len(line) > 2 and any(ruler.startswith(line[:26]) for ruler in _RULERS)
    return is_drawn or (not re.search(r'[^\w\s,;|"\[\]]', line) and _counts_up(labels))


def without_labels(draft: MapText) -> list[MapLine]:
    """The lines, less the rows' labels where they cannot be cells, and the columns' with them."""
    lines = draft.lines
    draft.check_bounds()
    filled = [line for line in lines if line.text.strip(" \t,;")]
    # As on a chessboard, letters may stand below, and the rows may count down.
    footer = [line for line in filled[-1:] if is_ruler(line.text) and line.text.islower()]
    if not (rows := _labelled(filled[: len(filled) - len(footer)], may_count_down=bool(footer))):
        return lines
    above, below = filled[: filled.index(rows[0])], filled[filled.index(rows[-1]) + 1 :]
    if len(above) > MAX_TITLE_LINES:
        return lines
    # A rule or a row of units may stand between the columns' labels and the rows.
    heads = list(dropwhile(lambda line: not _is_header(line.text), above[-2:]))
    beside = (heads or above[-1:])[:1] + below[:1]
    if not all(_is_remark(line, rows[0]) or _is_header(line.text) for line in beside):
        return lines
    bare = {number: _LABEL.sub("", text, 1) for number, text in rows}
    header = [line.number for line in heads + footer]
    title = next((line.text for line in heads + footer + above[-1:]), "")
    if draft.choices.keep & {*header, *bare} or not _are_labels(title, rows, bare[rows[0].number]):
        return lines
    message = Message("The first column of lines {lines} was taken for labels.", lines=named(bare))
    cells = Override(Message("Use it as cells"), "keep", (*draft.choices.keep, rows[0].number))
    draft.note(message, cells)
    draft.leave_out(header, could_be_rows=False)
    return [
        MapLine(number, bare.get(number, text)) for number, text in lines if number not in header
    ]


def _labelled(lines: Sequence[MapLine], *, may_count_down: bool) -> list[MapLine]:
    """The last run of lines whose labels count. Remarks may stand between them."""
    rows: list[MapLine] = []
    names: list[str] = []
    for line in reversed(lines):
        step = 1 if may_count_down and names[:1] == ["1"] else -1
        if (label := _LABEL.match(line.text)) and (
            _rank(label[1]) == _rank(names[-1]) + step
            if names
            else not _is_short(line, lines[len(lines) // 2])
        ):
            rows.append(line)
            names.append(label[1])
        elif rows and not _is_remark(line, rows[0]):
            break
    return rows[::-1] if _counts_up(sorted(names, key=_rank)) else []


def _is_remark(line: MapLine, row: MapLine) -> bool:
    return is_prose(line.text) or _is_short(line, row)


def _is_short(line: MapLine, row: MapLine) -> bool:
    return 2 * len(line.text) <= len(row.text)


def _is_header(line: str) -> bool:
    return is_ruler(line) or line.startswith('""')


def _are_labels(header: str, rows: Sequence[MapLine], bare: str) -> bool:
    """Whether a first column that counts up is not just costs or marks that happen to."""
    first = rows[0].text
    is_as_wide = len(_FIELD.findall(header)) == len(_FIELD.findall(bare))
    if _is_header(header) and (is_as_wide or header.lstrip('"').startswith((",", ";", "\t"))):
        return True
    has_name = is_prose(header) and len(_FIELD.findall(header)) >= len(_FIELD.findall(bare)) > 1
    is_other_kind = first.strip(' "[')[0].isdigit() != bool(re.search("[0-9]", bare))
    is_drawn = len(bare.strip()) > 2 and len(_FIELD.findall(bare)) == 1
    return len(rows) > 10 or (len(rows) > 2 and (has_name or is_other_kind or is_drawn))


def _rank(label: str) -> int:
    return int(label) if label.isdigit() else ord(label[0].upper()) + 10_000 * len(label)


def _counts_up(labels: Sequence[str]) -> bool:
    return (
        len(labels) > 1
        and labels[0].upper() in ("0", "1", "A")
        and all(_rank(label) == _rank(labels[0]) + at for at, label in enumerate(labels))
    )
