"""Files that hold several maps."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pycore.language import Message
from pycore.pathfinding.formats.lines import MapLine, MapText
from pycore.reading import Note, Override, excerpt

ALL = "all"

_MIN_LEVEL_HEIGHT = 3
_TITLE = re.compile(r"\W*+title:(.*\w.*)", re.IGNORECASE)


def levels(draft: MapText, rows: list[MapLine]) -> list[list[MapLine]]:
    """The rows of each level. One map may have blank lines too."""
    blocks = _blocks(draft, rows)
    if len(blocks) < 2:
        return [rows]
    tall = [block for block in blocks if len(block) >= _MIN_LEVEL_HEIGHT]
    in_short = [row.number for block in blocks if len(block) < _MIN_LEVEL_HEIGHT for row in block]
    if len(tall) < 2 or 2 * len(tall) < len(blocks):
        return [rows]
    filled = {number for number, text in draft.written.items() if text.strip(" \t,;")}
    are_apart = (
        all(filled.intersection(range(a[-1].number + 1, b[0].number)) for a, b in pairwise(tall))
        or len({max(row.width for row in block) for block in tall}) > 1
        or all(_is_closed(block) for block in tall)
    )
    if (are_apart and draft.choices.level != ALL) or draft.choices.level not in (None, ALL):
        draft.leave_out(in_short, could_be_rows=False)
        return tall
    draft.levels = tuple(_names(draft, tall))
    if draft.choices.level is None:
        message = Message("The {n} blocks of rows were taken as one map.", n=len(blocks))
        draft.note(message, Override(Message("Only the first"), "level", 1))
    return [rows]


def chosen_level(draft: MapText, found: Sequence[list[MapLine]]) -> list[MapLine]:
    level, count = draft.choices.level, len(found)
    if count > 1:
        draft.levels = tuple(_names(draft, found))
    if level == ALL:
        return [row for rows in found for row in rows]
    at = draft.choices.level_among(draft.levels or ["1"])
    if count > 1:
        draft.level = at
        lines = {row.number for rows in found for row in rows}
        lines -= {row.number for row in found[at - 1]}
        message = Message("This file has {n} levels. Level {level} was read.", n=count, level=at)
        overrides = [
            Override(Message("Level {level}", level=other), "level", other)
            for other in (at - 1, at + 1)
            if 1 <= other <= count
        ]
        if len({row.width for rows in found for row in rows}) == 1:
            overrides.append(Override(Message("All as one map"), "level", ALL))
        draft.notes.insert(0, Note(message, tuple(overrides), tuple(sorted(lines))))
    return found[at - 1]


def _names(draft: MapText, found: Sequence[list[MapLine]]) -> Iterator[str]:
    """Sokoban's `Title:` stands below a level or above it, and any other title above."""
    ends = [0, *(row.number for rows in found for row in (rows[0], rows[-1]))]
    ends.append(max(draft.written) + 1)
    gaps = [
        [draft.written[at] for at in range(after + 1, before) if at in draft.written]
        for after, before in zip(ends[::2], ends[1::2], strict=True)
    ]
    are_below = any(map(_TITLE.match, gaps[-1]))
    for number, gap in enumerate(gaps[1:] if are_below else gaps[:-1], 1):
        titles = [title[1] for title in map(_TITLE.match, gap) if title] or gap[::-1]
        names = (name for title in titles if (name := title.strip(" \t;,#/=-*:'\"[]{}()")))
        yield excerpt(next(names, str(number)))


def _blocks(draft: MapText, rows: Sequence[MapLine]) -> list[list[MapLine]]:
    blocks: list[list[MapLine]] = []
    for row in (row for row in rows if not row.is_blank):
        between = range(blocks[-1][-1].number + 1, row.number) if blocks else ()
        if not blocks or not draft.choices.skip.issuperset(between):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _is_closed(block: Sequence[MapLine]) -> bool:
    """Whether rows are a map by themselves: they have a player, or a wall above and below."""
    ends = {*block[0].text.strip(), *block[-1].text.strip()}
    return len(ends) == 1 or sum(row.text.count("@") + row.text.count("S") for row in block) == 1
