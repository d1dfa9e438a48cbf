"""Which layers and tiles are walls, by what the file says and what the user chose."""

from collections.abc import Sequence
from functools import cached_property

from pycore.errors import InputError
from pycore.language import tr
from pycore.pathfinding.formats.layers import names
from pycore.pathfinding.formats.layers.level import Hidden, Tile
from pycore.pathfinding.formats.layers.names import BLOCKING, Role
from pycore.pathfinding.formats.layers.painting import Survey
from pycore.pathfinding.formats.mapfile import OPEN, Choices
from pycore.pathfinding.grid import MAX_COST, WALL

EMPTY = "(empty)"  # the legend's key for cells without a tile


def says(tile: Tile) -> bool | None:
    """Whether it blocks, wherever it lies."""
    if tile.blocks or (tile.cost or 0) < 0:
        return True
    if tile.blocks is False or tile.cost:
        return False
    return names.blocks_by_name(tile.name)


def role(survey: Survey) -> Role | None:
    if survey.layer.blocks is not None:
        return Role.COLLISION if survey.layer.blocks else Role.NONBLOCKING
    return names.role(*survey.layer.path)


def is_marked(survey: Survey) -> bool:
    return role(survey) is not Role.NONBLOCKING and any(map(says, survey.counts))


def has_costs(survey: Survey) -> bool:
    return bool(survey.layer.cost) or any(tile.cost for tile in survey.counts)


def whole_cost(cost: float) -> int:
    return WALL if cost < 0 else max(OPEN, int(min(cost, MAX_COST) + 0.5))


class Walls:
    """`chosen`, `named` or `guessed` are the layers that block as a whole.

    They come from the user, or else from their names. If the file says nothing at all, the
    topmost is a guess. A layer that covers every cell is no wall unless the user says so.
    """

    def __init__(self, surveys: Sequence[Survey], choices: Choices, marks_walls: bool) -> None:
        self.surveys, self.choices = surveys, choices
        self.chosen = [each for name in choices.layer for each in _called(name, surveys)]
        self.drawn = [each for each in surveys if each.counts]
        self.hidden = _needlessly_hidden(self.drawn)
        in_use = [] if self.chosen else [each for each in self.drawn if each not in self.hidden]
        self.marked = list(filter(is_marked, in_use))
        named = [each for each in surveys if role(each) in BLOCKING and not each.is_full]
        self.named = [each for each in named if each in in_use]
        self.is_guess = not (self.chosen or self.marked or named or marks_walls)
        self.guessed = _topmost(in_use) if self.is_guess else []
        self.whole = [*self.chosen, *self.named, *self.guessed]

    @cached_property
    def costs(self) -> dict[Survey, dict[Tile, int | None]]:
        """None for a tile that leaves its cell as the layers below made it."""
        return {survey: self._costs(survey) for survey in self.drawn}

    @cached_property
    def floors(self) -> list[Survey]:
        return [
            survey
            for survey, costs in self.costs.items()
            if role(survey) is Role.FLOOR
            and not survey.layer.has_objects
            and WALL not in costs.values()
        ]

    def _costs(self, survey: Survey) -> dict[Tile, int | None]:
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

    def _blocking(self, survey: Survey) -> set[Tile]:
        tiles = set(survey.counts)
        if self.chosen:
            return tiles if survey in self.chosen else set()
        marked = set(filter(says, tiles)) if survey in self.marked else set()
        if survey not in self.whole:
            return marked
        # Where some tiles carry a mark, or the objects are not all obstacles, the marks decide.
        by_marks = (
            survey.layer.has_start
            if survey.layer.has_objects
            else any(tile.blocks for tile in tiles)
        )
        if marked and by_marks:
            return marked
        return {tile for tile in tiles if says(tile) is not False} or tiles


def _called(wanted: str, surveys: Sequence[Survey]) -> list[Survey]:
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
    raise InputError(
        tr(
            "There is no layer {name!r}; the layers are: {names}.",
            name=wanted,
            names=", ".join(each.name for each in surveys),
        )
    )


def _needlessly_hidden(surveys: Sequence[Survey]) -> list[Survey]:
    """A hidden layer counts unless one of its kind is less hidden. Collisions are often hidden."""

    def kind(survey: Survey) -> object:
        if role(survey) in BLOCKING:
            return role(survey)
        return "marks" if is_marked(survey) else "costs" if has_costs(survey) else None

    def hidden(survey: Survey) -> Hidden:
        as_usual = role(survey) is Role.COLLISION and survey.layer.hidden is Hidden.ITSELF
        return Hidden.NO if as_usual else survey.layer.hidden

    ranks = {survey: (kind(survey), hidden(survey)) for survey in surveys}
    return [
        survey
        for survey, (its_kind, rank) in ranks.items()
        if any((its_kind, less) in ranks.values() for less in range(rank))
    ]


def _topmost(surveys: Sequence[Survey]) -> list[Survey]:
    possible = [
        survey
        for survey in surveys
        if not (survey.is_full or survey.layer.has_objects or survey.layer.cost)
        and role(survey) not in (Role.NONBLOCKING, Role.DECOR)
        and names.blocks_by({survey.layer.path[-1]: True}) is not False  # such as "Walkable"
        and any(says(tile) is None for tile in survey.counts)
    ]
    return possible[-1:]
