"""The ways in which a unit may move from cell to cell."""

from math import isclose, sqrt
from numbers import Real
from typing import NamedTuple, TypeAlias

from pycore import arguments
from pycore.errors import bad_input

Direction: TypeAlias = tuple[int, int]  # down and right

# Clockwise from east. Prepared files depend on this order.
COMPASS = (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)
STRAIGHTS, DIAGONALS = COMPASS[::2], COMPASS[1::2]


# The place of a rule is the number of walls that may stand beside a diagonal step.
CORNER_RULES = "never", "one", "always"
ROOT_TWO = sqrt(2)
MAX_UNIT_SIZE = 16


class Movement(NamedTuple):
    """Of the two cells beside a diagonal step, `walls_beside` may be walls: 0, 1 or 2.

    A unit covers `size`×`size` cells, and its place is the top left one.
    """

    moves: int = 4
    walls_beside: int = 0
    diagonal_cost: float = ROOT_TWO
    size: int = 1

    @property
    def directions(self) -> tuple[Direction, ...]:
        return COMPASS if self.moves == 8 else STRAIGHTS

    @staticmethod
    def of(
        moves: int, cut_corners: str = "never", diagonal_cost: float = ROOT_TWO, size: int = 1
    ) -> "Movement":
        """A caller's rules, checked."""
        if (moves := arguments.integer("moves", moves)) not in (4, 8):
            raise bad_input("There are 4 or 8 moves, not {moves}.", moves=moves)
        if not (isinstance(cut_corners, str) and cut_corners in CORNER_RULES):
            raise arguments.wrong_type("cut_corners", cut_corners, f"Literal{[*CORNER_RULES]}")
        arguments.require("diagonal_cost", diagonal_cost, Real)
        if diagonal_cost != 1 and not isclose(diagonal_cost, ROOT_TWO, rel_tol=1e-6):
            raise bad_input("A diagonal costs √2 or 1, not {cost}.", cost=diagonal_cost)
        if not 1 <= (size := arguments.integer("size", size)) <= MAX_UNIT_SIZE:
            raise bad_input("A unit's size goes from 1 to {limit}.", limit=MAX_UNIT_SIZE)
        if moves == 4 and (cut_corners != "never" or diagonal_cost == 1):
            raise bad_input("Rules for diagonals need 8 moves.")
        cost = 1 if diagonal_cost == 1 else ROOT_TWO
        return Movement(moves, CORNER_RULES.index(cut_corners), cost, size)
