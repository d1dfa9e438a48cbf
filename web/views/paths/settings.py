"""The fold with the rules of a scene, and its ends as numbers."""

from dataclasses import replace
from functools import partial

from pycore.language import tr
from pycore.markup import Element
from web.views.paths.world import World
from web.views.widgets import fold, menu, number_field, row, switch

_TILE_SIDES = 4, 6, 8, 12, 16


def settings(world: World) -> Element:
    scene = world.scene
    (start_row, start_column), (target_row, target_column) = scene.ends
    rows, columns = range(scene.grid.height), range(scene.grid.width)
    start, target = partial(world.put, 0), partial(world.put, 1)
    return fold(
        tr("Moves, tiles and ends"),
        switch(
            tr("Diagonal moves"),
            scene.moves == 8,
            lambda on: world.show(replace(scene, moves=8 if on else 4)),
        ),
        scene.modest and _tiling(world),
        row(
            number_field(tr("Start row"), start_row, rows, lambda at: start((at, start_column))),
            number_field(
                tr("Start column"), start_column, columns, lambda at: start((start_row, at))
            ),
        ),
        row(
            number_field(
                tr("Target row"), target_row, rows, lambda at: target((at, target_column))
            ),
            number_field(
                tr("Target column"), target_column, columns, lambda at: target((target_row, at))
            ),
        ),
    )


def _tiling(world: World) -> Element:
    scene = world.scene
    options = {scene.grid: tr("As they are")}
    options |= {
        scene.grid.tiled(side): tr("{side} × {side} cells", side=side + 1) for side in _TILE_SIDES
    }
    return menu(
        tr("Tiles"), options, scene.grid, lambda grid: world.show(replace(scene, grid=grid))
    )
