"""Where the user is in a lesson. A link and a reload keep it, and undo leaves it alone."""

from web.views.tool import Document, State
from web.views.validate import checked, whole

LESSON_STEPS = range(8)
SEARCH_STEPS = range(25_001)  # A longer search is shown only this far.
WEIGHTS = range(10, 51)  # in tenths
QUEUE_SEARCHES = "bfs", "dijkstra", "astar", "jps"  # The others look their way up in a table.


class LessonPlace(Document):
    step = 0

    def snapshot(self) -> State:
        return {"step": self.step}

    def restore(self, state: State) -> None:
        self.step = whole(state["step"], LESSON_STEPS)

    def undoable(self, state: State) -> object:
        return None


class ComparePlace(Document):
    """`enlarged` names an algorithm, or is empty. `tenths` is the weight of A*'s estimate."""

    enlarged, step, tenths = "", 0, WEIGHTS[0]

    def snapshot(self) -> State:
        return {"enlarged": self.enlarged, "step": self.step, "tenths": self.tenths}

    def restore(self, state: State) -> None:
        self.enlarged = checked(state["enlarged"], str, ("", *QUEUE_SEARCHES))
        self.step, self.tenths = whole(state["step"], SEARCH_STEPS), whole(state["tenths"], WEIGHTS)

    def undoable(self, state: State) -> object:
        return None
