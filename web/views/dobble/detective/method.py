"""Whether the detective guides through piles, or checks a deck that is typed or opened."""

from web.views.tool import Document, State
from web.views.validate import checked


class DetectiveMethod(Document):
    typing = False

    def snapshot(self) -> State:
        return {"typing": self.typing}

    def restore(self, state: State) -> None:
        self.typing = checked(state["typing"], bool)
