"""What the cells mean in a map of numbers. The first reading that fits is taken."""

from collections.abc import Mapping
from dataclasses import replace

from pycore.language import Message
from pycore.pathfinding.formats.mapfile import OPEN, Choices, Doubt
from pycore.pathfinding.formats.symbols import DIGITS, NUMBERS, Guess, Symbols
from pycore.pathfinding.grid import MAX_COST, MAX_DIGIT, WALL

NO_VALUE = "NA", "NAN", "NONE", "NULL"

_MAX_MARKS = 3
_HUGE = 99  # from here on, a cost is meant as a wall


class Numbers:
    """`counts` has the numbers among the sheet's keys."""

    def __init__(
        self, sheet: Symbols, counts: Mapping[str, int], choices: Choices, is_csv: bool
    ) -> None:
        self._sheet, self._counts, self._choices, self._is_csv = sheet, counts, choices, is_csv
        self._total = sum(counts.values())
        self._large = [
            key for key in counts if key.lstrip("-").isdigit() and abs(int(key)) > MAX_DIGIT
        ]
        self._costs = {key: NUMBERS[key] or OPEN for key in counts if key in NUMBERS}

    def guess(self) -> Guess:
        return (
            self._infinite()
            or self._occupancy()
            or self._minus_one()
            or self._large_numbers()
            or self._digits()
        )

    def _infinite(self) -> Guess | None:
        """Beside these, which are the wall, every digit is open."""
        has_gaps = any(key.upper() in ("INF", *NO_VALUE) for key in self._sheet.counts)
        return Guess({**self._costs, "inf": WALL}) if has_gaps else None

    def _occupancy(self) -> Guess | None:
        """As ROS has it: 0 is free, 100 occupied, and -1 unknown."""
        if {"0", "100"} <= self._counts.keys() <= {"-1", "0", "100"}:
            return self._tiles("0")
        return None

    def _minus_one(self) -> Guess | None:
        if "-1" not in self._counts:
            return None
        if self._large or (self._is_csv and 4 * self._counts["-1"] >= self._total):
            return self._tiles("-1")
        message = Message("{key} was taken as the wall.", key="-1")
        other = self._tiles("-1").costs
        doubt = Doubt(message, Message("Only {key} is open", key="-1"), other)
        return Guess({**self._costs, "-1": WALL}, [doubt])

    def _large_numbers(self) -> Guess | None:
        counts, large, digits = self._counts, self._large, self._counts.keys() & DIGITS
        if (
            "0" in counts
            and 2 * sum(map(counts.__getitem__, large)) >= self._total - counts["0"] > 0
        ):
            return self._tiles("0")
        if len(large) == 1 and int(large[0]) >= _HUGE and "0" not in counts and digits:
            message = Message("{key} was taken as the wall.", key=large[0])
            cost = min(int(large[0]), MAX_COST)
            doubt = Doubt(message, Message("It costs {cost}", cost=cost), {large[0]: cost})
            return Guess({**self._costs, large[0]: WALL}, [doubt])
        chosen = [key for key in large if self._choices.legend.get(key)]
        return self._tiles(chosen[0]) if chosen and 2 * len(digits) < len(counts) else None

    def _tiles(self, empty: str) -> Guess:
        """The numbers of tiles, as Tiled exports a layer."""
        costs = {key: WALL for key in self._counts if key.lstrip("-").isdigit()} | {empty: OPEN}
        message = Message("{key} was taken as open, and every other number as a wall.", key=empty)
        other = {key: self._costs.get(key, OPEN) for key in costs} | {empty: WALL}
        doubt = Doubt(message, Message("{key} is the wall", key=empty), other)
        return Guess(costs, [doubt] if len(costs) > 1 else [])

    def _digits(self) -> Guess:
        counts, wall = self._counts, self._choices.wall
        costs = {key: NUMBERS[key] for key in self._costs}
        ones = {key: WALL if key == "1" else OPEN for key in self._costs}
        marks = sorted(self._costs.keys() - {"0", "1"})
        has_both = "0" in counts and "1" in counts
        is_framed = len(self._sheet.rows) > 2 < self._sheet.width and self._is_walled_in()
        are_few = len(marks) <= _MAX_MARKS and all(counts[mark] == 1 for mark in marks)
        has_marks = (
            has_both and not self._large and (is_framed or (are_few and counts["0"] > len(marks)))
        )
        if wall == "0" or (marks and not has_marks and not (has_both and wall == "1")):
            message = Message("0 was taken as the wall, and the other digits as costs.")
            doubt = Doubt(message, Message("{key} is the wall", key=1), ones)
            if may_be_tiles := bool(self._large) and "0" in counts:
                only_zero = Message("Only {key} is open", key="0")
                doubt = Doubt(message, only_zero, self._tiles("0").costs)
            doubts = [doubt] * (has_both or may_be_tiles)
            return Guess(costs, doubts, wall=wall if wall in costs else "0")
        if not marks:
            message = Message("{key} was taken as the wall.", key=1)
            doubt = Doubt(message, Message("{key} is the wall", key=0), costs)
            return Guess(ones, [doubt] * ("1" in counts and not is_framed), wall="1")
        message = Message("1 was taken as the wall, and the other digits as open.")
        doubt = Doubt(message, Message("0 is the wall, and the others are costs"), costs)
        guess = Guess(ones, [doubt], wall="1")
        ends = [mark for mark in marks if counts[mark] == 1]
        if len(ends) not in (1, 2) or self._choices.legend.get("0") == WALL:
            return guess
        return replace(guess, start=ends[0] if len(ends) == 2 else None, target=ends[-1])

    def _is_walled_in(self) -> bool:
        """Whether ones run round the map, but for a way in and out, and there is room inside."""
        border = self._sheet.border()
        return border.total() - border["1"] <= 2 and 5 * self._counts.get("0", 0) >= self._total
