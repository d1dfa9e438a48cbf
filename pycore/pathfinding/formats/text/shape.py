"""Making the rows equally long. What a blank means depends on the map."""

from collections.abc import Sequence

from pycore.errors import bad_input
from pycore.language import Message, plural
from pycore.pathfinding.formats.lines import (
    EMPTY,
    GLANCE,
    MapLine,
    MapText,
    check_limit,
    named,
    sample,
)
from pycore.pathfinding.formats.text.alphabets import has_floor, is_sokoban
from pycore.pathfinding.formats.text.cells import Cells
from pycore.pathfinding.grid import MAX_SIDE
from pycore.reading import Note, taken_in


def rectangle(draft: MapText, rows: Sequence[MapLine], cells: Cells) -> list[MapLine]:
    filled = [row for row in rows if not row.is_blank]
    check_limit(len(filled), MAX_SIDE)
    symbols = {cells.words.get(each, each) for row in sample(filled) for each in row.text[:GLANCE]}
    if cells.separator:
        rows = rows if _empty_is_open(draft, symbols) else _full(filled)
        for number, _ in rows if cells.separator == ";" else ():
            if "," in draft.written[number]:
                raise bad_input("Line {line} mixes commas and semicolons.", line=number)
        return list(rows)
    inside = sum(" " in row.text.strip() for row in filled)
    if filled and (inside or (" " in symbols and not has_floor(symbols - {" "}))):
        return _drawing(draft, rows, filled)
    return [MapLine(number, text.strip()) for number, text in filled]


def _empty_is_open(draft: MapText, symbols: set[str]) -> bool:
    """In a spreadsheet, people often fill in only the walls."""
    written = symbols - {"empty"}
    is_chosen = "empty" in draft.choices.legend or written == {draft.choices.wall}
    return "empty" in symbols and (is_chosen or not has_floor(written))


def _full(rows: Sequence[MapLine]) -> list[MapLine]:
    margin = min((len(row.text) - len(row.text.lstrip(EMPTY)) for row in rows), default=0)
    rows = [MapLine(number, text[margin:].rstrip(EMPTY)) for number, text in rows]
    if gap := next((row for row in rows if EMPTY in row.text), None):
        raise bad_input("Line {line} has an empty cell.", line=gap.number)
    return rows


def _drawing(draft: MapText, rows: Sequence[MapLine], filled: Sequence[MapLine]) -> list[MapLine]:
    """Spaces are cells, though editors add and remove them at the ends of lines."""
    spaces = draft.choices.recosted(Message("Use them as cells"), {" ": 1})
    left = min(len(row.text) - len(row.text.lstrip()) for row in filled)
    right = max(row.width for row in filled)
    edges = filled[0].text[left:right], "".join(row.text[left : left + 1] for row in filled)
    is_framed = all(len(edge) > 2 and 2 * edge.count(" ") < len(edge) for edge in edges)
    inside = [row for row in rows if filled[0].number <= row.number <= filled[-1].number]
    # Lines of one length may have been typed so on purpose.
    is_exact = len({len(row.text) for row in rows}) == 1
    if is_framed and not (is_exact and " " in draft.choices.legend):
        if is_exact and (len(inside), right - left) != (len(rows), len(rows[0].text)):
            draft.note(Message("The spaces round the map were left out."), spaces)
        rows = inside
    else:
        left, right = 0, max(right, min(len(row.text) for row in filled))
    check_limit(right - left, 2 * MAX_SIDE)
    rows = [row for row in rows if row.text.strip() or len(row.text) >= right]
    drawn = [MapLine(number, text[left:right].ljust(right - left)) for number, text in rows]
    if _has_underscores(drawn):
        draft.note(Message("An underscore is a wall below a cell, so each line became two rows."))
        return [half for row in drawn for half in _halves(row)][1:]
    if _is_spread(drawn) and " " not in draft.choices.legend:
        message = Message("The spaces in every second column were taken for gaps between cells.")
        draft.note(message, spaces)
        return [MapLine(number, text[::2].replace(" ", EMPTY)) for number, text in drawn]
    short = [row.number for row in rows if len(row.text) < right]
    if short and not is_sokoban("".join(row.text for row in drawn)):
        message = plural(
            "Line {lines} is short, and was filled up with spaces.",
            "Lines {lines} are short, and were filled up with spaces.",
            len(short),
            lines=named(short),
        )
        draft.notes.append(
            taken_in(message, short, draft.choices.skip) if len(short) == 1 else Note(message)
        )
    return drawn


def _has_underscores(rows: Sequence[MapLine]) -> bool:
    """Whether this is a maze with a line for each row of rooms, such as `|_  |_|`."""
    return (
        set(rows[0].text) <= set("_ .")
        and "_" in rows[0].text
        and any("|" in row.text for row in rows)
        and all(set(row.text[::2]) <= set("|_ .") and "|" not in row.text[1::2] for row in rows)
    )


def _halves(row: MapLine) -> tuple[MapLine, MapLine]:
    below = ("_" if at % 2 == 0 or each == "_" else " " for at, each in enumerate(row.text))
    return MapLine(row.number, row.text.replace("_", " ")), MapLine(row.number, "".join(below))


def _is_spread(rows: Sequence[MapLine]) -> bool:
    top = rows[0].text
    return len(top) > 4 and "   " not in top[:5] and not any(row.text[1::2].strip() for row in rows)
