"""All that the tests of Paths know of its insides, with a browser and without."""

from web.views.paths.compare.replay import MOMENTS
from web.views.paths.sources.open_job import open_job
from web.views.paths.state.origin import Origin
from web.views.paths.state.scene import Scene, garden

__all__ = ["MOMENTS", "Scene", "garden"]

_TOOL = "screen.app.session.tool"


def scene(user):
    return user.tool.document("map").scene


def middle(user, cell):
    return user.tool.document("map").camera.placement(user.room).middle(cell)


def route(user):
    return user.tool.page("map").found.route


def finder(user):
    return user.tool.page("map").finders.get(scene(user).algorithm)


def runs(user):
    return user.tool.page("compare").runs


def moment(user):
    return user.tool.page("compare").replay.moment


def crowd(user):
    return user.tool.page("crowd").crowd


def unit_cells(user):
    """The cell in which each unit is drawn."""
    time = crowd(user).time
    return [(int(u.y + u.down * time), int(u.x + u.across * time)) for u in crowd(user).units]


def set_crowd_size(user, count):
    user.tool.page("crowd").count = count


def matrix(user):
    return user.tool.page("how").step.board.matrix


def thumbnail(user, room):
    return user.tool.document("map").thumbnail(room)


def is_opening(job):
    return job.func is open_job


def drawn_on_garden(grid):
    """The snapshot of the garden after some strokes."""
    more = {"example": False, "origin": Origin("garden").snapshot(), "query": 0}
    return Scene(grid, 4, garden().ends).snapshot() | more


def middle_in_browser(tab, canvas, cell):
    room = f"screen.canvases.by_id[{canvas!r}].room"
    return tab.python(f"{_TOOL}.document('map').camera.placement({room}).middle({cell})")


def crowd_in_browser(tab, attribute):
    return tab.python(f"{_TOOL}.page('crowd').crowd.{attribute}")
