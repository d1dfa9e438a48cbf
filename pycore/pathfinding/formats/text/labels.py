"""Numbers and letters above the columns and beside the rows."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from pycore.language import Message
from pycore.pathfinding.formats.text.lines import (
    GLANCE,
    MAX_TITLE_LINES,
    Draft,
    Line,
    is_prose,
    named,
)
from pycore.reading import Note, Override

# R writes "1" and [1,].
_LABEL = re.compile(
    r' *+["\[]?([0-9]{1,4}+|[A-Za-z])(?:\.0+(?:[eE]\+?0+)?)?(?:"|,\])?(?: ?[,;\t:]| )'
)
_COLUMN_LABEL = re.compile(r"[A-Z_]*+([0-9]{1,4}+)|([A-Z]++)")
_FIELD = re.compile(r'\[,[0-9]+\]|[^\s,;"]+')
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


def without_labels(draft: Draft) -> list[Line]:
    """The lines, less the rows' labels where they cannot be cells, and the columns' with them."""
    lines = draft.lines
    draft.check_bounds(lines)
    filled = [line for line in lines if line.text.strip(" \t,;")]
    labels = [_LABEL.match(line.text) for line in filled]
    last = max((at for at, label in enumerate(labels) if label), default=-1)
    first = last
    names: list[str] = []
    for at in range(last, -1, -1):
        if not (label := labels[at]) or (names and _rank(label[1]) != _rank(names[-1]) - 1):
            break
        first = at
        names.append(label[1])
    rows, above, below = filled[first : last + 1], filled[:first], filled[last + 1 :]
    if not _counts_up(names[::-1]) or len(above) > MAX_TITLE_LINES:
        return lines
    if not all(is_prose(line.text) or is_ruler(line.text) for line in above[-1:] + below[:1]):
        return lines
    bare = {number: _LABEL.sub("", text, 1) for number, text in rows}
    header = [line.number for line in above[-1:] if is_ruler(line.text)]
    if draft.choices.keep & {*header, *bare} or not _are_labels(above, rows, bare[rows[0].number]):
        return lines
    message = Message("The first column of lines {lines} was taken for labels.", lines=named(bare))
    cells = Override(Message("Use it as cells"), "keep", (*draft.choices.keep, rows[0].number))
    draft.notes.append(Note(message, (cells,)))
    draft.leave_out(header, could_be_rows=False)
    return [Line(number, bare.get(number, text)) for number, text in lines if number not in header]


def _are_labels(above: Sequence[Line], rows: Sequence[Line], bare: str) -> bool:
    """Whether a first column that counts up is not just costs or marks that happen to."""
    header, first = above[-1].text if above else "", rows[0].text
    is_as_wide = len(_FIELD.findall(header)) == len(_FIELD.findall(bare))
    if is_ruler(header) and (is_as_wide or header.lstrip('"').startswith((",", ";", "\t"))):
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
