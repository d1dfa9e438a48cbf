"""All that the tests of Paths know of its insides, with a browser and without."""

from web.views.paths.compare.replay import MOMENTS
from web.views.paths.opening import opening
from web.views.paths.origin import Origin
from web.views.paths.scene import Scene, garden

__all__ = ["MOMENTS", "Scene", "garden"]

_TOOL = "screen.app.session.tool"


def scene(user):
    return user.tool.world.scene


def middle(user, cell):
    return user.tool.world.camera.placement(user.room).middle(cell)


def route(user):
    return user.tool.map.route


def finder(user):
    return user.tool.pilot.finder


def runs(user):
    return user.tool.compare.contest.runs


def moment(user):
    return user.tool.compare.replay.moment


def march(user):
    return user.tool.crowd.march


def sheet(user):
    return user.tool.lesson.step.board.sheet


def thumbnail(user, room):
    return user.tool.world.thumbnail(room)


def is_opening(job):
    return job.func is opening


def drawn_on_garden(grid):
    """The snapshot of the garden after some strokes."""
    more = {"example": False, "origin": Origin("garden").state(), "query": 0}
    return Scene(grid, 4, garden().ends).state() | more


def middle_in_browser(tab, canvas, cell):
    room = f"screen.canvases.by_id[{canvas!r}].room"
    return tab.python(f"{_TOOL}.world.camera.placement({room}).middle({cell})")


def last_goal_in_browser(tab):
    """The cell to which the crowd's last unit walks, as one number."""
    return tab.python(f"{_TOOL}.crowd.march.units[-1].way[-1]")
