"""A map and a route as an SVG file, in the colours of the light page."""

from pycore.drawing import Drawing, Shape, Size
from pycore.pathfinding.grid import Cell, Grid
from pycore.pathfinding.picture import Placement, ground, legs, seams, token, trail, whole
from pycore.pathfinding.route import Route
from pycore.svg import svg_file

FILE_COLOURS = {
    "--paths-floor": "#fdf7e7",
    "--paths-rule": "#eadfc4",
    "--paths-wall": "#8fa67a",
    "--paths-wall-side": "#657d55",
    "--paths-stitch": "#7c5a1c",
}


def map_svg(grid: Grid, route: Route | None, start: Cell, target: Cell) -> str:
    place = Placement(12, 12, max(1, min(40, 1024 // max(grid.height, grid.width))))
    shapes: list[Shape] = [ground(grid, place, whole(grid))]
    if grid.cuts:
        shapes.append(seams(grid, place))
    if route:
        shapes += legs(route, place) if route.legs[1].length else [trail(route.cells, place)]
    shapes += token(0, start, place), token(1, target, place)
    size = Size(grid.width * place.side + 2 * place.x, grid.height * place.side + 2 * place.y)
    return svg_file(Drawing(size, shapes), FILE_COLOURS)
