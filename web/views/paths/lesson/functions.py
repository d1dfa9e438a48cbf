"""A step's functions in the exercise, each with a button that copies its result."""

from collections.abc import Sequence
from functools import partial

from pycore.language import tr
from pycore.markup import Node, h
from pycore.pathfinding.exercise.shapes import as_python
from web.views.host import Host
from web.views.paths.lesson.preparation import LessonStep
from web.views.paths.state.scene import Scene
from web.views.widgets import button, hint


def functions_view(host: Host, names: Sequence[str], step: LessonStep | None, scene: Scene) -> Node:
    """There is no `step` until it is worked out."""

    async def copy(function: str) -> None:
        if step:
            done = tr("The result of {function} is copied.", function=function)
            await host.copy_text(as_python(step.result(function)), done)

    functions = (
        h(
            "li",
            h("code", name, translate="no"),
            button(
                tr("Copy the result of {function} as Python", function=name),
                partial(copy, name),
                kind="icon",
                icon="copy",
                disabled=not step,
            ),
        )
        for name in names
    )
    advice = (
        tr("Copy a result as Python, to compare it with yours.")
        if scene.fits_exercise
        else tr(
            "Copy a result as Python. The exercise itself has only four tiles of 7 × 10 cells,"
            " with no terrain and no diagonals."
        )
    )
    return h("h3", tr("In the exercise")), h("ul.paths-functions", functions), hint(advice)
