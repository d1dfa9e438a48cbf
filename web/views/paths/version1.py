"""Version 1 stored a scene alone."""

from web.views.paths.state.origin import Origin
from web.views.paths.state.scene import Scene, garden
from web.views.tool import State


def upgraded(state: State) -> dict[str, State]:
    is_garden = Scene.restored(state).grid == garden().grid
    origin = Origin("garden" if is_garden else "map")
    return {"map": state | {"example": is_garden, "origin": origin.snapshot(), "query": 0}}
