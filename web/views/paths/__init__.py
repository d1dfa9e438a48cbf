"""Paths: one map and one query, on four pages, and a page for one's own code."""

from collections.abc import Mapping
from typing import ClassVar

from pycore.language import marked
from web.views.paths import version1
from web.views.tool import State, Tab, Tool


class Paths(Tool):
    PAGES: ClassVar = {
        "map": Tab(marked("Map"), "map.page.MapPage"),
        "how": Tab(marked("How it works"), "lesson.page.LessonPage"),
        "compare": Tab(marked("Compare"), "compare.page.ComparePage"),
        "crowd": Tab(marked("Crowd"), "crowd.page.CrowdPage"),
        "code": Tab(marked("Code"), "code.PathsCodePage"),
    }
    DOCUMENTS: ClassVar = {
        "map": "state.world.World",
        "how": "state.places.LessonPlace",
        "compare": "state.places.ComparePlace",
        "code-task": "code.ChosenTask",
        "code": "code.PathProgram",
        "code-pa13": "code.ExerciseProgram",
    }

    def upgraded(self, state: State, version: int) -> Mapping[str, State]:
        return version1.upgraded(state)


TOOL = Paths
