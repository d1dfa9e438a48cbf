"""The rules: on a card, and on the key sheet with a ruler and every symbol's name."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from textwrap import wrap

from pycore.dobble.play import GAMES
from pycore.dobble.printing.extras.lettering import text_width, wrapped
from pycore.dobble.printing.outline import fitting_scale
from pycore.dobble.printing.pack import Style, Symbol
from pycore.drawing import PALETTE, Drawing, Figure, Group, Point, Shape, Size, Text, line
from pycore.imaging import Box
from pycore.language import marked, tr

RULER = 50

_DEALS = {
    "tower": marked("Give each player one card, and stack the rest face up in the centre."),
    "well": marked("Lay one card in the centre, and share out the rest."),
    "potato": marked("For each round, give each player one card."),
    "catch": marked("For each round, lay out a key card with a ring of cards around it."),
    "gift": marked("Give each player one card, and stack the rest face up in the centre."),
}
_GAMES_ON_A_CARD = "tower", "well"
_EM = 100  # Browsers space tiny letters badly, even if they are scaled up.
_BORDER = 15
_INK = PALETTE["--ink"]
_MUTED = "#6a5c4b"
_LEADING = 4.6
_INDENT = 36
_LETTERS_IN_A_LINE = 88
_COLUMNS = 9
_ROW_HEIGHT = 24
_LETTERS_IN_A_CAPTION = 15


def rules_card(style: Style) -> Group:
    """With the length of line that gives the largest letters on this shape."""
    blocks = (_rules_block(style.room.walls, ems) for ems in range(14, 26))
    return max(blocks, key=lambda block: block.scale)


def _rules_block(walls: Mapping[int, float], ems: int) -> Group:
    basics = tr("Any two cards share exactly one symbol. Name it first to make your move.")
    half, y = ems * _EM / 2, 2.7 * _EM
    left = partial(Text, -half, anchor="start", size=_EM, fill="#000000", weight=500)
    texts = [left(0.8 * _EM, tr("Find the match"), size=1.7 * _EM, weight=800)]
    for title, rule in [("", basics), *map(_game, _GAMES_ON_A_CARD)]:
        for text in [title] * bool(title) + wrapped(rule, ems):
            texts.append(left(y, text, weight=800 if text == title else 500))
            y += 1.25 * _EM
        y += 0.4 * _EM
    middle = (y - _EM) / 2
    points: list[Point] = []
    for each in texts:
        box = Box(0, -0.5, text_width(each.text), 0.5).grown(0.1).scaled(each.size, each.size)
        points += box.moved(each.x, each.y - middle).corners
    scale = fitting_scale(points, walls)
    return Group(texts, y=-middle * scale, scale=scale)


def _game(name: str) -> tuple[str, str]:
    return tr(GAMES[name].title), f"{tr(_DEALS[name])} {tr(GAMES[name].rule)}"


def key_sheets(symbols: Sequence[Symbol], paper: Size) -> Iterator[Drawing]:
    """A lone word, or a symbol with an empty name, goes without a caption."""
    shapes, top = _rules()
    shapes += _ruler(paper.width - _BORDER - RULER, _BORDER)
    pitch = (paper.width - 2 * _BORDER) / _COLUMNS
    for first in range(0, len(symbols), _COLUMNS):
        if top + _ROW_HEIGHT > paper.height - _BORDER:
            yield Drawing(paper, shapes)
            shapes, top = [], _BORDER
        for column, symbol in enumerate(symbols[first : first + _COLUMNS]):
            shapes += _entry(symbol, _BORDER + (column + 0.5) * pitch, top, pitch)
        top += _ROW_HEIGHT
    yield Drawing(paper, shapes)


def _rules() -> tuple[list[Shape], float]:
    """The heading and the rules, and the height at which they end."""
    basics = tr(
        "Any two cards share exactly one symbol. Its size differs, and it may be a picture here"
        " and a word there. All play at once: whoever names a match first makes the move."
    )
    rules = [(tr("Always"), basics), *map(_game, GAMES)]
    left = partial(Text, fill=_INK, anchor="start", size=3.3)
    shapes: list[Shape] = [left(_BORDER, _BORDER + 4, tr("Find the match"), size=8, weight=800)]
    top = _BORDER + 19.0
    for title, rule in rules:
        shapes.append(left(_BORDER, top, title, weight=800))
        for text in wrap(rule, _LETTERS_IN_A_LINE):
            shapes.append(left(_BORDER + _INDENT, top, text, weight=500))
            top += _LEADING
        top += _LEADING / 3
    return shapes, top + _LEADING


def _ruler(left: float, top: float) -> list[Shape]:
    ticks = (
        line([(left + mm, top), (left + mm, top + 1.5 + (mm % 5 == 0) + (mm % 10 == 0))])
        for mm in range(RULER + 1)
    )
    labels = tr("This ruler must be 50 mm long."), tr("If not, print at “actual size”.")
    return [
        Figure(line([(left, top), (left + RULER, top)]) + "".join(ticks), stroke=_INK, width=0.15),
        *(
            Text(left + RULER / 2, top + 6 + 3.4 * row, label, size=2.7, fill=_MUTED, weight=600)
            for row, label in enumerate(labels)
        ),
    ]


def _entry(symbol: Symbol, x: float, top: float, width: float) -> Iterator[Shape]:
    yield symbol.faces[0].fitted(x, top + 6.5, width - 3, 13)
    if len(symbol.faces) == 1 and isinstance(symbol.faces[0].shapes[0], Text):
        return
    caption = wrap(symbol.name, _LETTERS_IN_A_CAPTION, max_lines=3, placeholder="…")
    for row, text in enumerate(caption):
        yield Text(x, top + 15.5 + 2.9 * row, text, size=2.4, fill=_MUTED, weight=600)
