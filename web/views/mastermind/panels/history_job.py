"""Reads a history in the worker, and gives each of its colours a peg of the board."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.jobs import Job
from pycore.language import Message, number
from pycore.mastermind import Notation, Row, Rules
from pycore.mastermind.history import read_history, without_colours
from pycore.mastermind.history.colours import is_name, meaning
from pycore.reading import Note
from web.views.mastermind.board.palette import PAINTS, Palette, keys_on
from web.views.mastermind.game import MAX_ROWS
from web.views.notes import Choices

_NEAREST_PAINTS = {
    "violet": "purple",
    "rose": "pink",
    "cyan": "turquoise",
    "teal": "turquoise",
    "skyblue": "sky",
    "lightblue": "sky",
    "darkblue": "navy",
    "indigo": "navy",
    "lightgreen": "lime",
    "darkgreen": "olive",
    "gold": "yellow",
    "silver": "grey",
    "k": "black",
    "u": "blue",
    "_": "blank",
}


class OpenedHistory(NamedTuple):
    """Rows and notation are in the board's colours. Names need no notation: the pegs show them."""

    rows: tuple[Row, ...]
    colours: int
    notation: Notation | None
    palette: Palette
    notes: tuple[Note, ...]


def open_history(
    data: bytes, rules: Rules, palette: Palette, choices: Choices
) -> Job[OpenedHistory]:
    yield None
    reading = read_history(data, rules, **choices)
    rows, notation = reading.value.rows, reading.value.notation
    if not rows:
        raise bad_input("There are no rows in it.")
    if len(rows) > MAX_ROWS:
        raise bad_input("The board is full: it holds {n} rows.", n=number(MAX_ROWS))
    notes = without_colours(reading.notes)
    used = {colour for guess, _ in rows for colour in guess}
    painted = rules.colours - rules.blank
    board = [*palette.order[:painted], *["blank"] * rules.blank]
    wanted = _wanted(notation.signs, board)
    keys = keys_on(rules)
    digits = [key for key in keys if key.isdecimal()]
    if wanted:
        pegs = _pegs(wanted, board, used)
    elif all(notation.signs[colour] in digits for colour in used):
        pegs = _pegs(notation.signs, keys, used)
    else:
        pegs = list(range(rules.colours))
    for colour in sorted(used) if wanted else ():
        paint, peg = wanted[colour], pegs[colour]
        if paint in PAINTS and paint not in board and peg < painted:
            notes.append(_repainted(notation.signs[colour], keys[peg]))
            palette, board[peg] = palette.repainted(peg, paint), paint
        elif paint != board[peg]:
            notes.append(_stand_in(notation.signs[colour], keys[peg]))
    on_board = replace(
        notation,
        signs=tuple(notation.signs[pegs.index(peg)] for peg in range(rules.colours)),
        assumed=frozenset(pegs[colour] for colour in notation.assumed),
    )
    return OpenedHistory(
        rows=tuple(Row(tuple(pegs[colour] for colour in guess), pins) for guess, pins in rows),
        colours=rules.colours,
        notation=None if is_name(notation.signs[0]) else on_board,
        palette=palette,
        notes=tuple(notes),
    )


def _wanted(signs: Sequence[str], board: Sequence[str]) -> list[str]:
    """The paint that each sign stands for, or nothing if the signs only count the colours."""
    if meaning(signs[0]) in ("0", "1", "a"):
        return []

    def paint(sign: str) -> str:
        name = _NEAREST_PAINTS.get(meaning(sign), meaning(sign))
        if len(name) > 1:
            return name
        return next((paint for paint in (*board, *PAINTS) if paint.startswith(name)), "")

    return list(map(paint, signs))


def _pegs(wishes: Sequence[str], board: Sequence[str], used: Collection[int]) -> list[int]:
    """The peg for each colour: the one that it wishes for, or else one that is left over."""
    free = {name: peg for peg, name in enumerate(board)}
    pegs: dict[int, int] = {}
    for group in (sorted(used), [colour for colour in range(len(board)) if colour not in used]):
        pegs |= {colour: free.pop(wishes[colour]) for colour in group if wishes[colour] in free}
        for colour in (colour for colour in group if colour not in pegs):
            # The last paint is the least usual one. The blank is kept for itself, if it can be.
            pegs[colour] = free.pop(max(free, key=lambda name: (name != "blank", free[name])))
    return [pegs[colour] for colour in range(len(board))]


def _repainted(sign: str, key: str) -> Note:
    text = Message(
        "Peg {key} was repainted, because the board had no “{colour}”. See “Peg colours”.",
        key=key,
        colour=sign,
    )
    return Note(text)


def _stand_in(sign: str, key: str) -> Note:
    return Note(Message("Peg {key} stands for “{colour}”.", key=key, colour=sign))
