"""From rows of symbols to the map: the reader's guess, overruled by the user's choices."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from pycore.errors import InputError, bad_input
from pycore.language import Message
from pycore.pathfinding.formats.lines import EMPTY, NUMBER, MapLine, MapText
from pycore.pathfinding.formats.mapfile import Choices, Doubt, LegendEntry, MapFile
from pycore.pathfinding.grid import MAX_COST, MAX_DIGIT, WALL, Cell, Grid, check_shape
from pycore.reading import excerpt

DIGITS = {str(cost): cost for cost in range(MAX_DIGIT + 1)}
NUMBERS = {str(cost): cost for cost in range(MAX_COST + 1)}

_FEW_SYMBOLS = 40  # up to here, counting each by itself is quicker than counting all at once
_LABELS = {" ": Message("Space"), "empty": Message("Empty cell")}


class Symbols:
    """Equally long rows. A *key* is a symbol as it is written; `counts` has the commonest first."""

    def __init__(self, rows: Sequence[MapLine], words: Mapping[str, str] | None = None) -> None:
        check_shape(len(rows), len(rows[0].text) if rows else 0)
        check_widths(rows)
        self.rows, self.width = rows, len(rows[0].text)
        self.cells = cells = "".join(row.text for row in rows)
        used = sorted(set(cells))
        counts = Counter(
            {each: cells.count(each) for each in used} if len(used) <= _FEW_SYMBOLS else cells
        )
        self._keys = {each: (words or {EMPTY: "empty"}).get(each, each) for each in used}
        self.characters = {key: each for each, key in self._keys.items()}
        self.counts = {self._keys[each]: count for each, count in counts.most_common()}

    def border(self) -> Counter[str]:
        cells, width = self.cells, self.width
        edges = cells[:width] + cells[-width:] + cells[::width] + cells[width - 1 :: width]
        return Counter(map(self._keys.__getitem__, edges))

    def first(self, key: str) -> Cell:
        return divmod(self.cells.index(self.characters[key]), self.width)


@dataclass(frozen=True)
class Guess:
    """`start` and `target` are the keys that mark them. `wall` is the digit taken as the wall."""

    costs: Mapping[str, int]
    doubts: Sequence[Doubt] = ()
    start: str | None = None
    target: str | None = None
    wall: str | None = None


def chosen_costs(choices: Choices, keys: Collection[str]) -> dict[str, int]:
    """What the user said of these keys. A letter means both its cases, unless both are named."""
    wall = choices.wall
    if wall is not None and (len(wall.upper()) != 1 or wall.isspace()):
        raise bad_input("The wall must be one visible character.")
    legend = {
        key.swapcase() if key not in keys and key.swapcase() in keys else key: cost
        for key, cost in choices.legend.items()
    }
    replace(choices, legend=legend).check_legend(keys)
    return {key: WALL for key in keys if wall and key.upper() == wall.upper()} | legend


def map_of(draft: MapText, sheet: Symbols, guess: Guess) -> MapFile:
    choices = draft.choices
    chosen = chosen_costs(choices, sheet.counts)
    costs = {**guess.costs, **chosen}
    if unknown := sheet.counts.keys() - costs.keys():
        places = {ord(sheet.characters[key]): "\n" for key in unknown}
        at = sheet.cells.translate(places).index("\n")
        key = next(key for key in unknown if sheet.characters[key] == sheet.cells[at])
        raise unknown_symbol(sheet.rows[at // sheet.width].number, at % sheet.width, key)
    table = {ord(each): costs[key] for key, each in sheet.characters.items()}
    start, target = (
        sheet.first(key) if key and costs[key] else None for key in (guess.start, guess.target)
    )
    return MapFile(
        Grid(len(sheet.rows), sheet.width, sheet.cells.translate(table).encode("latin-1")),
        wall=guess.wall and _wall_digit(guess.wall, costs),
        notes=(*draft.notes, *choices.notes_on(guess.doubts, chosen)),
        legend=tuple(
            LegendEntry(key, _LABELS.get(key, key), count, costs[key])
            for key, count in sheet.counts.items()
        ),
        start=start,
        target=target,
        levels=draft.levels,
        level=draft.level,
    )


def _wall_digit(guessed: str, costs: Mapping[str, int]) -> str:
    """The legend may have turned zeros and ones round."""
    walls = [digit for digit in (guessed, "0", "1") if costs.get(digit) == WALL]
    return walls[0] if walls else guessed


def check_widths(rows: Sequence[MapLine]) -> None:
    for number, text in rows:
        if len(text) != len(rows[0].text):
            raise bad_input(
                "Line {line} has a width of {found}, but line {first} has {width}.",
                line=number,
                found=len(text),
                first=rows[0].number,
                width=len(rows[0].text),
            )


def unknown_symbol(line: int, column: int, key: str) -> InputError:
    if NUMBER.fullmatch(key):
        return bad_input(
            "Line {line}: {cost} is no cost; costs go from 1 to 255.", line=line, cost=key
        )
    return bad_input(
        "Line {line}, cell {place}: {symbol!r} is not known as a wall or as an open cell.",
        line=line,
        place=column + 1,
        symbol=excerpt(key) or key,
    )
