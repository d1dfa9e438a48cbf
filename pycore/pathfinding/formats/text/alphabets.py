"""What the cells mean in a map of characters. Letters count in either case."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from pycore.language import Message, plural
from pycore.pathfinding.formats.lines import NUMBER
from pycore.pathfinding.formats.mapfile import OPEN, Choices, Doubt
from pycore.pathfinding.formats.symbols import DIGITS, Guess, Symbols, chosen_costs
from pycore.pathfinding.formats.text.numbers import NO_VALUE, Numbers
from pycore.pathfinding.grid import WALL
from pycore.reading import listed

_BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
_WALLS = {*"#U@█▉▊▓▒▀▄▌▐■▪◼◾⬛🧱🟫", *_BOX_DRAWING, "WALL", "INF", "TRUE"}
_FLOORS = {*"P. ·□▫◻◽⬜░", "EMPTY", "OPEN", "FALSE"}
# The first of these groups that a map has is its wall, unless it has one of `_WALLS`.
_OTHER_WALLS = "%", "X", "+-|_=:/\\[]", "*", "W", "H", "1", "0"
_OTHER_FLOORS = "O0-_"
_LIKELY_WALLS = {*"%XWT~=🟦🌲🌳", *NO_VALUE}
_STARTS = "S@AP^B🟩🟢🐭🚶"
_TARGETS = "EGBTFZDX$*🟥🔴🧀🏁🚪"
_MAX_UNKNOWN = 3


class GameSymbols(NamedTuple):
    """A game's alphabet. A level has a wall, a player and one of the `things`."""

    wall: str
    players: str
    things: str
    others: str

    def fits(self, symbols: Collection[str]) -> bool:
        found = set(symbols)
        return found <= set("".join(self)) and all(found.intersection(each) for each in self[:3])


_SOKOBAN = GameSymbols(wall="#", players="@+", things="$*", others=". -_")
_GAMES = _SOKOBAN, GameSymbols(wall="%", players="P", things=".oO", others=" G1234")


def is_sokoban(cells: str) -> bool:
    return _SOKOBAN.fits(cells)


def is_usual(key: str) -> bool:
    upper = key.upper()
    is_listed = len(upper) == 1 and upper in "".join((*_OTHER_WALLS, _OTHER_FLOORS, "SEG"))
    return is_listed or upper in _WALLS or upper in _FLOORS or bool(NUMBER.fullmatch(key))


def has_floor(keys: Iterable[str]) -> bool:
    """Whether open cells are written out, so that a blank is none."""
    return any(key.upper() in _FLOORS or NUMBER.fullmatch(key) for key in keys)


def guess(sheet: Symbols, choices: Choices, *, is_csv: bool) -> Guess:
    counts = sheet.counts
    chosen = chosen_costs(choices, counts)
    for game in _GAMES:
        if game.fits(counts) and sum(counts.get(each, 0) for each in game.players) == 1:
            costs = {key: WALL if key == game.wall else OPEN for key in counts}
            return Guess(costs, (), _single(counts, game.players), _single(counts, "."))
    numbers = {key: n for key, n in counts.items() if key == "inf" or NUMBER.fullmatch(key)}
    start, target = _marks(counts, has_numbers=bool(numbers))
    marks = {mark: OPEN for mark in (start, target) if mark}
    others = [key for key in counts if key not in marks]
    if numbers and not any(len(key) == 1 or key == "empty" for key in others - numbers.keys()):
        found = Numbers(sheet, numbers, choices, is_csv).guess()
    else:
        found = _characters(sheet, others, choices)
    guessed = _guessed(sheet, others, found.costs)
    doubts = [*found.doubts, *_doubts({key: guessed[key] for key in guessed if key not in chosen})]
    for mark in marks.keys() & set("@*Xx"):
        message = Message("{key!r} was taken as a mark on an open cell.", key=mark)
        doubts.append(Doubt(message, plural("It is a wall", "They are walls", 1), {mark: WALL}))
    found = replace(
        found, costs={**found.costs, **guessed, **marks}, doubts=sorted(doubts, key=repr)
    )
    return replace(found, start=start, target=target) if marks else found


def _single(counts: Mapping[str, int], candidates: Iterable[str]) -> str | None:
    keys = (key for each in candidates for key in (each, each.lower()))
    return next((key for key in keys if counts.get(key) == 1), None)


def _marks(counts: Mapping[str, int], *, has_numbers: bool) -> tuple[str | None, str | None]:
    """A symbol that could be a wall is a mark only if the map has another wall."""
    uppers = {key.upper() for key in counts}
    repeated = {key.upper() for key, count in counts.items() if count > 1}
    has_wall = has_numbers or not repeated.isdisjoint({*_WALLS, *"%X+*"} - {"U"})
    barred = repeated | (set() if has_wall else set("@X*"))
    if counts.keys() >= {"P", "p"} or uppers <= set("PU"):
        barred.add("P")
    start = _single(counts, (each for each in _STARTS if each not in barred))
    barred.add((start or "").upper())
    targets = "B" + _TARGETS if start in ("A", "a") else _TARGETS
    return start, _single(counts, (each for each in targets if each not in barred))


def _characters(sheet: Symbols, keys: list[str], choices: Choices) -> Guess:
    """`keys` are all but the marks, the commonest first."""
    costs = {key: OPEN for key in keys if key.upper() in _FLOORS}
    walls = [key for key in keys if key.upper() in _WALLS]
    named_wall = [key for key in keys if key.upper() == (choices.wall or "").upper()]
    if named_wall and len({key.upper() for key in keys}) == 2:
        return Guess({key: DIGITS.get(key) or OPEN for key in keys})
    has_wall = any(key.upper() != "U" or sheet.counts[key] > 1 for key in walls)
    if not has_wall and {key.upper() for key in costs} != {"P"}:  # the exercise has only U
        walls += named_wall or _other_walls(keys, sheet.counts)
    if {"|", "-"} <= set(walls) and " " in costs and sheet.cells[0] in "o.":
        walls.append(sheet.cells[0])  # the posts of line art
    rest = [key for key in keys if key not in costs and key not in walls]
    if not costs:
        costs = {key: OPEN for key in rest[:1] if key.upper() in _OTHER_FLOORS}
    digits = {key: DIGITS[key] for key in rest if key in DIGITS}
    return Guess(digits | costs | dict.fromkeys(walls, WALL))


def _other_walls(keys: Collection[str], counts: Mapping[str, int]) -> list[str]:
    has_costs = sum(counts[key] for key in keys if key in DIGITS and DIGITS[key] > 1) > 2
    groups = [
        [key for key in keys if len(key) == 1 and key.upper() in group]
        for group in _OTHER_WALLS
        if not (has_costs and group == "1")
    ]
    # Line art has corners or sides; dashes alone are a floor.
    groups = [group for group in groups if not set(group) <= set("-_")]
    most = max((sum(map(counts.__getitem__, group)) for group in groups), default=0)
    return next((each for each in groups if 4 * sum(map(counts.__getitem__, each)) >= most), [])


def _guessed(sheet: Symbols, keys: list[str], costs: Mapping[str, int]) -> dict[str, int]:
    """Costs for the other symbols, but for numbers, stray words, and in text that is no map."""
    unknown = {key: sheet.counts[key] for key in keys if key not in costs}
    is_varied = len(unknown) > _MAX_UNKNOWN or len(sheet.cells) < 3 * len(keys)
    is_doubtful = 2 * sum(unknown.values()) >= len(sheet.cells) or len(sheet.rows) == 1
    if is_varied and is_doubtful:
        return {}
    things = [
        key
        for key, count in unknown.items()
        if (len(key) == 1 or count > 1 or key.upper() in _LIKELY_WALLS)
        and key.isprintable()
        and not NUMBER.fullmatch(key)
    ]
    guessed = {key: WALL if key.upper() in _LIKELY_WALLS else OPEN for key in things}
    repeated = [key for key in things if sheet.counts[key] > 1]
    has_open = any(costs.values())
    if repeated and WALL not in {*costs.values(), *guessed.values()}:
        border = sheet.border()
        if has_open or len(things) > 1:
            guessed[repeated[0] if has_open else max(repeated, key=border.__getitem__)] = WALL
    return guessed


def _doubts(guessed: Mapping[str, int]) -> Iterator[Doubt]:
    if walls := [key for key, cost in guessed.items() if cost == WALL]:
        n, keys = len(walls), listed(map(repr, walls))
        message = plural("{keys} was taken as a wall.", "{keys} were taken as walls.", n, keys=keys)
        yield Doubt(message, plural("It is open", "They are open", n), dict.fromkeys(walls, OPEN))
    if rest := [key for key in guessed if key not in walls]:
        n, keys = len(rest), listed(map(repr, rest))
        message = plural("{keys} was taken as open.", "{keys} were taken as open.", n, keys=keys)
        yield Doubt(message, plural("It is a wall", "They are walls", n), dict.fromkeys(rest, WALL))
