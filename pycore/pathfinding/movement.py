"""The ways in which a unit may move from cell to cell."""

from typing import NamedTuple, TypeAlias

from pycore import arguments
from pycore.errors import InputError
from pycore.language import tr

Direction: TypeAlias = tuple[int, int]  # down and right

# Clockwise from east. Prepared files depend on this order.
COMPASS = (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)
STRAIGHTS, DIAGONALS = COMPASS[::2], COMPASS[1::2]


class Movement(NamedTuple):
    """A diagonal step cuts no corner: both cells beside it must be open."""

    directions: tuple[Direction, ...]

    @property
    def moves(self) -> int:
        return len(self.directions)

    @staticmethod
    def of(moves: int) -> "Movement":
        if (moves := arguments.integer("moves", moves)) not in _MOVEMENTS:
            raise InputError(tr("There are 4 or 8 moves, not {moves}.", moves=moves))
        return _MOVEMENTS[moves]


_MOVEMENTS = {4: Movement(STRAIGHTS), 8: Movement(COMPASS)}
