"""What was assumed about a level's walls, each with the choices that overrule it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from pycore.language import Message, plural
from pycore.pathfinding.formats.layers import names
from pycore.pathfinding.formats.layers.level import TileKind
from pycore.pathfinding.formats.layers.names import BLOCKING, Role
from pycore.pathfinding.formats.layers.painting import Usage
from pycore.pathfinding.formats.layers.walls import Walls, whole_cost
from pycore.pathfinding.formats.mapfile import OPEN, recost_label
from pycore.pathfinding.grid import WALL
from pycore.reading import Note, Override, excerpt, listed

_MAX_OVERRIDES = 4  # the legend has the rest


def notes_on(walls: Walls) -> Iterator[Note]:
    for survey in walls.chosen:
        if not survey.counts:
            yield Note(Message("Layer “{name}” is empty, so it has no walls.", name=survey.name))
    if not walls.chosen:
        yield from (_guess if walls.is_guess else _by_name)(walls)
        yield from _hidden(walls)
        for survey in _undecided(walls, [*dict.fromkeys([*walls.named, *walls.marked])]):
            yield from _tiles(walls, survey)
    for survey in walls.surveys:
        is_named = not walls.chosen and survey.role in BLOCKING
        has_effect = any(cost is not None for cost in walls.costs.get(survey, {}).values())
        if is_named or has_effect or survey in walls.chosen:
            yield from survey.layer.notes
    yield from _rounded(walls)


def _guess(walls: Walls) -> Iterator[Note]:
    others = _undecided(walls, [each for each in walls.drawn[::-1] if each not in walls.guessed])
    if guessed := _undecided(walls, walls.guessed):
        name = guessed[0].name
        message = Message(
            "Nothing in the file marks walls, so the topmost layer that fits was taken: “{name}”.",
            name=name,
        )
        instead = [
            Override(Message("Take “{name}” instead", name=excerpt(each.name)), "layer", each.name)
            for each in others
            if not (each.is_full or each.layer.has_objects)
        ]
        yield Note(message, (*instead[:_MAX_OVERRIDES], *_calling(walls, guessed, OPEN)))
        yield from _left_open(walls, others)
    elif walls.drawn and not walls.guessed and not walls.choices.legend:
        tiles = (tile for each in walls.drawn[::-1] for tile, _ in each.counts.most_common())
        message = Message(
            "Nothing in the file marks walls, so there are none. Choose tiles or layers: {names}.",
            names=_all(others),
        )
        yield Note(message, _calling(walls, tiles, WALL))


def _by_name(walls: Walls) -> Iterator[Note]:
    """A layer called "Walls" need not have all the walls; one called "Collision" usually has."""
    unsure = _undecided(walls, [each for each in walls.named if each.role is Role.WALLS])
    sure = [each for each in walls.named if each.role is Role.COLLISION]
    sure += [each for each in walls.marked if each.has_blocking_tile]
    if sure and (unsure := [each for each in unsure if each not in sure]):
        message = plural(
            "This layer was taken as walls too, because of its name: {names}.",
            "These layers were taken as walls too, because of their names: {names}.",
            len(unsure),
            names=_all(unsure),
        )
        yield Note(message, _calling(walls, unsure, OPEN))
    left = [
        each
        for each in walls.drawn[::-1]
        if each not in (*walls.named, *walls.marked, *walls.hidden)
        and (
            each.role in BLOCKING
            or (
                not (sure or each.role or each.is_full)
                and None in (tile.is_wall for tile in each.counts)
            )
        )
    ]
    yield from _left_open(walls, _undecided(walls, left))


def _left_open(walls: Walls, surveys: Sequence[Usage]) -> Iterator[Note]:
    if surveys:
        message = plural(
            "This layer was taken as open: {names}.",
            "These layers were taken as open: {names}.",
            len(surveys),
            names=_all(surveys),
        )
        likely = sorted(surveys, key=lambda each: (each.is_full, each.layer.has_objects))
        yield Note(message, _calling(walls, likely, WALL))


def _hidden(walls: Walls) -> Iterator[Note]:
    hidden = _undecided(walls, walls.hidden)
    blocking = [
        each for each in hidden if each.role in BLOCKING or each.is_marked or each.has_costs
    ]
    if blocking:
        message = plural(
            "This hidden layer was left out: {names}.",
            "These hidden layers were left out: {names}.",
            len(blocking),
            names=_all(blocking),
        )
        yield Note(message, _calling(walls, blocking, WALL))


def _tiles(walls: Walls, survey: Usage) -> Iterator[Note]:
    """Open tiles on a layer of walls, and tiles whose names do not say what they are."""
    tiles = [
        tile for tile, _ in survey.counts.most_common() if tile.key not in walls.choices.legend
    ]
    by_names = len(survey.counts) > 1 and not any(tile.blocks for tile in tiles)
    unclear = {tile for tile in tiles if by_names and tile.name and tile.is_wall is None}
    blocking = {tile for tile in tiles if walls.costs[survey][tile] == WALL}
    taken_open = [
        tile
        for tile in tiles
        if tile not in blocking
        and not (tile.cost or tile.blocks is False or names.is_start(tile.name))
        and (survey in walls.named or tile in unclear)
    ]
    if taken_open:
        message = Message(
            "On layer “{name}”, these were taken as open: {tiles}.",
            name=survey.name,
            tiles=_labels(taken_open),
        )
        yield Note(message, _calling(walls, taken_open, WALL))
    taken_walls = [tile for tile in tiles if tile in blocking and tile in unclear]
    if taken_walls and not survey.layer.has_objects:
        message = Message(
            "On layer “{name}”, these were taken as walls: {tiles}.",
            name=survey.name,
            tiles=_labels(taken_walls),
        )
        yield Note(message, _calling(walls, taken_walls, OPEN))


def _rounded(walls: Walls) -> Iterator[Note]:
    stated = {
        tile.cost or survey.layer.cost or 0
        for survey, costs in walls.costs.items()
        for tile, cost in costs.items()
        if cost and walls.choices.legend.keys().isdisjoint((tile.key, survey.name))
    }
    if changed := sorted(cost for cost in stated if 0 < cost != whole_cost(cost)):
        message = Message(
            "Costs are whole numbers from 1 to 255, so these were changed: {costs}.",
            costs=listed(f"{cost:g} → {whole_cost(cost)}" for cost in changed),
        )
        yield Note(message)


def _undecided(walls: Walls, surveys: Sequence[Usage]) -> list[Usage]:
    return [each for each in surveys if each.name not in walls.choices.legend]


def _all(surveys: Sequence[Usage]) -> str:
    return ", ".join(excerpt(each.name) for each in surveys)


def _labels(tiles: Iterable[TileKind]) -> str:
    return listed(dict.fromkeys(excerpt(tile.name or tile.key or "?") for tile in tiles))


def _calling(walls: Walls, things: Iterable[Usage | TileKind], cost: int) -> tuple[Override, ...]:
    """The overrides that give one of these layers or tiles a cost."""
    labels = {
        each.key: each.name or each.key for each in things if each.key or isinstance(each, Usage)
    }
    return tuple(
        walls.choices.recosted(recost_label(excerpt(label), cost), {key: cost})
        for key, label in islice(labels.items(), _MAX_OVERRIDES)
    )
