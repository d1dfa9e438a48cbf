"""Which layers and tiles are walls, by what the file says and what the user chose."""

from collections.abc import Sequence
from functools import cached_property

from pycore.errors import bad_input
from pycore.pathfinding.formats.layers import names
from pycore.pathfinding.formats.layers.level import Hidden, TileKind
from pycore.pathfinding.formats.layers.names import BLOCKING, Role
from pycore.pathfinding.formats.layers.painting import Usage
from pycore.pathfinding.formats.mapfile import OPEN, Choices
from pycore.pathfinding.grid import MAX_COST, WALL

EMPTY = "(empty)"  # the legend's key for cells without a tile


def whole_cost(cost: float) -> int:
    return WALL if cost < 0 else max(OPEN, int(min(cost, MAX_COST) + 0.5))


class Walls:
    """`chosen`, `named` or `guessed` are the layers that block as a whole.

    They come from the user, or else from their names. If the file says nothing at all, the
    topmost is a guess. A layer that covers every cell is no wall unless the user says so.
    """

    def __init__(self, surveys: Sequence[Usage], choices: Choices, marks_walls: bool) -> None:
        self.surveys, self.choices = surveys, choices
        self.chosen = [each for name in choices.layer for each in _called(name, surveys)]
        self.drawn = [each for each in surveys if each.counts]
        self.hidden = _needlessly_hidden(self.drawn)
        in_use = [] if self.chosen else [each for each in self.drawn if each not in self.hidden]
        self.marked = [each for each in in_use if each.is_marked]
        named = [each for each in surveys if each.role in BLOCKING and not each.is_full]
        self.named = [each for each in named if each in in_use]
        self.is_guess = not (self.chosen or self.marked or named or marks_walls)
        self.guessed = _topmost(in_use) if self.is_guess else []
        self.whole = [*self.chosen, *self.named, *self.guessed]

    @cached_property
    def costs(self) -> dict[Usage, dict[TileKind, int | None]]:
        """None for a tile that leaves its cell as the layers below made it."""
        return {survey: self._costs(survey) for survey in self.drawn}

    @cached_property
    def floors(self) -> list[Usage]:
        return [
            survey
            for survey, costs in self.costs.items()
            if survey.role is Role.FLOOR
            and not survey.layer.has_objects
            and WALL not in costs.values()
        ]

    def _costs(self, survey: Usage) -> dict[TileKind, int | None]:
        legend = self.choices.legend
        if survey in self.hidden and survey not in self.chosen and survey.name not in legend:
            return dict.fromkeys(survey.counts)
        blocking, costs = self._blocking(survey), {}
        for tile in survey.counts:
            stated = tile.cost or survey.layer.cost
            cost = WALL if tile in blocking else whole_cost(stated) if stated else None
            choice = legend.get(tile.key, legend.get(survey.name))
            # "Open" takes a wall away, but leaves the cost of the layers below.
            if choice == OPEN:
                costs[tile] = OPEN if cost == OPEN else None
            else:
                costs[tile] = cost if choice is None else choice
        return costs

    def _blocking(self, survey: Usage) -> set[TileKind]:
        tiles = set(survey.counts)
        if self.chosen:
            return tiles if survey in self.chosen else set()
        marked = {tile for tile in tiles if tile.is_wall} if survey in self.marked else set()
        if survey not in self.whole:
            return marked
        # Where some tiles carry a mark, or the objects are not all obstacles, the marks decide.
        by_marks = survey.layer.has_start if survey.layer.has_objects else survey.has_blocking_tile
        if marked and by_marks:
            return marked
        return {tile for tile in tiles if tile.is_wall is not False} or tiles


def _called(wanted: str, surveys: Sequence[Usage]) -> list[Usage]:
    """Of layers that share the name, the visible ones."""
    for same in (str, str.casefold):
        found = [
            each
            for each in surveys
            if same(wanted)
            in map(same, (each.name, each.layer.path[-1], "/".join(each.layer.path)))
        ]
        if found:
            exact = [each for each in found if each.name == wanted]
            least = min(each.layer.hidden for each in found)
            return exact or [each for each in found if each.layer.hidden == least]
    raise bad_input(
        "There is no layer {name!r}; the layers are: {names}.",
        name=wanted,
        names=", ".join(each.name for each in surveys),
    )


def _needlessly_hidden(surveys: Sequence[Usage]) -> list[Usage]:
    """A hidden layer counts unless one of its kind is less hidden. Collisions are often hidden."""

    def kind(survey: Usage) -> object:
        if survey.role in BLOCKING:
            return survey.role
        return "marks" if survey.is_marked else "costs" if survey.has_costs else None

    def hidden(survey: Usage) -> Hidden:
        as_usual = survey.role is Role.COLLISION and survey.layer.hidden is Hidden.ITSELF
        return Hidden.NO if as_usual else survey.layer.hidden

    ranks = {survey: (kind(survey), hidden(survey)) for survey in surveys}
    return [
        survey
        for survey, (its_kind, rank) in ranks.items()
        if any((its_kind, less) in ranks.values() for less in range(rank))
    ]


def _topmost(surveys: Sequence[Usage]) -> list[Usage]:
    possible = [
        survey
        for survey in surveys
        if not (survey.is_full or survey.layer.has_objects or survey.layer.cost)
        and survey.role not in (Role.NONBLOCKING, Role.DECOR)
        and names.blocks_by({survey.layer.path[-1]: True}) is not False  # such as "Walkable"
        and any(tile.is_wall is None for tile in survey.counts)
    ]
    return possible[-1:]
