"""The list of cards that the detective checks."""

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.pack import Pack
from pycore.dobble.reading import MAX_BYTES, DeckChoices, read_listing_job
from pycore.dobble.reading.choices import BY_LINE
from pycore.drawing import Drawing, Size
from pycore.files import check_size
from pycore.language import tr, trn
from pycore.reading import excerpt, listed
from web.views import validate
from web.views.dobble.cards import card_thumbnail
from web.views.dobble.detective.method import DetectiveMethod
from web.views.dobble.printer import Printer, named_pack_job
from web.views.notes import Choices
from web.views.pasting import alike_at_ends, replaces
from web.views.queries import Answers, Query
from web.views.tool import Document, State, Tool

_MAX_SHORT_TEXT = 10_000


class CardList(Document):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self.text = ""
        self.choices: Choices = {}
        self.printer = Printer(self.host)
        self._is_example = False  # The text is the example, not yet edited.
        self._for_thumbnail = Answers(self.new_task(), self._first_card)

    @property
    def source(self) -> tuple[str, DeckChoices]:
        return self.text, DeckChoices.of(**self.choices)

    @property
    def is_short(self) -> bool:
        """Such a list is read between frames, which is quicker than starting the worker."""
        return len(self.text) < _MAX_SHORT_TEXT

    def type(self, text: str) -> None:
        check_size(tr("The deck"), len(text), MAX_BYTES)
        if replaces(self.text, text):
            self.start_new()
        self.choices = _after_edit(self.choices, self.text, text)
        self.text, self._is_example = text, False

    def start_with(self, text: str, *, is_example: bool = False) -> None:
        if self.is_work:
            self.host.notify(tr("The cards that were here are under “My work”."))
        self.start_new()
        self.text, self.choices, self._is_example = text, {}, is_example

    def snapshot(self) -> State:
        return {"text": self.text, "choices": dict(self.choices), "example": self._is_example}

    def restore(self, state: State) -> None:
        self.text = validate.text(state["text"], range(MAX_BYTES + 1))
        self.choices = validate.checked(state["choices"], dict)
        DeckChoices.of(**self.choices)  # Raises if they are damaged.
        self._is_example = validate.checked(state["example"], bool)

    @property
    def is_work(self) -> bool:
        return bool(self.text.strip()) and not self._is_example

    def title(self) -> str:
        lines = [line for line in map(str.strip, self.text.split("\n")) if line]
        return trn(
            "Cards to check, {n} line: {first}",
            "Cards to check, {n} lines: {first}",
            len(lines),
            first=excerpt(listed(lines[0].split(", "), 3)),
        )

    def thumbnail(self, room: Size) -> Drawing:
        return card_thumbnail(self._first_card(), room)

    def reveal(self) -> str:
        self.tool.get(DetectiveMethod).typing = True
        return "detective"

    def _first_card(self) -> Pack | None:
        """None until the list is read, and if it cannot be."""
        answers = self._for_thumbnail
        listing = Query("", read_listing_job, self.source, here=self.is_short)
        if not (reading := answers.get(listing)):
            answers.ask([listing])
            return None
        card = tuple(dict.fromkeys(reading.value.cards[0]))[: max(PRINTABLE_PER_CARD)]
        pack = Query("", named_pack_job, (self.host, (card,)), here=True)
        answers.ask([pack])
        return answers.get(pack)


def _after_edit(choices: Choices, before: str, after: str) -> Choices:
    """A choice moves with its line, and ends when that is changed. A new text has no choices."""
    old, new = before.split("\n"), after.split("\n")
    head, tail = alike_at_ends(old, new)
    if 2 * (head + tail) < len(old):
        return {}
    moved = dict(choices)
    for name in moved.keys() & BY_LINE:
        staying = (n for n in choices[name] if n <= head or n > len(old) - tail)
        moved[name] = tuple(n if n <= head else n + len(new) - len(old) for n in staying)
    return {name: value for name, value in moved.items() if value != ()}
