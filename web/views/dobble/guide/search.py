"""A search by piles: the answers that the owner of a box has given."""

from collections.abc import Sequence

from pycore.dobble.piles import Answer, PileStep, after, follow
from pycore.dobble.printing.lengths import CARD_SIZES
from pycore.dobble.printing.pack import Style
from pycore.drawing import Drawing, Size
from pycore.language import tr
from web.views import validate
from web.views.dobble.cards import card_thumbnail
from web.views.dobble.detective.method import DetectiveMethod
from web.views.dobble.printer import Printer
from web.views.tool import Document, State, Tool

MAX_ANSWERS = 10_000


class PileSearch(Document):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.answers: list[Answer] = []
        self.step = PileStep()
        self.card_width = round(Style().card.size)
        self.printer = Printer(self.host)

    def answer(self, answer: Answer) -> None:
        self.step = after(self.step, answer)
        self.answers.append(answer)

    def back(self) -> None:
        self._become(self.answers[:-1])

    def start_again(self) -> None:
        if self.is_work:
            self.host.notify(tr("The search that was here is under “My work”."))
        self.start_new()
        self._become([])

    def print(self, cards: Sequence[Sequence[str]]) -> None:
        self.printer.print_cards(cards, "missing-cards", self.card_width)

    def _become(self, answers: list[Answer]) -> None:
        self.step, self.answers = follow(answers), answers

    def snapshot(self) -> State:
        return {"answers": list(self.answers), "card_width": self.card_width}

    def restore(self, state: State) -> None:
        self._become(validate.items(state["answers"], MAX_ANSWERS))
        self.card_width = validate.checked(state["card_width"], int, CARD_SIZES)

    @property
    def is_work(self) -> bool:
        return bool(self.step.total)

    def title(self) -> str:
        return tr("Search by piles in a box of {total} cards", total=self.step.total)

    def thumbnail(self, room: Size) -> Drawing:
        return card_thumbnail(None, room)

    def reveal(self) -> str:
        self.tool.get(DetectiveMethod).typing = False
        return "detective"
