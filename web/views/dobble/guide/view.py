"""The guide through the piles: one instruction at a time."""

from functools import partial

from pycore.dobble.piles import Answer, Ask, PileStep, takes
from pycore.dobble.printing.lengths import CARD_SIZES
from pycore.dobble.printing.pack import Pack
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from web.views.dobble.guide import wording
from web.views.dobble.guide.controls import Controls
from web.views.dobble.guide.result import FoundCards
from web.views.dobble.guide.search import PileSearch
from web.views.dobble.printer import named_pack_job
from web.views.queries import Answers, Query
from web.views.task import Task
from web.views.tool import Tool
from web.views.widgets import button, hint, number_field, row, status

_GUIDE = "piles-guide"
_TITLE = "piles-title"


class PileGuide:
    def __init__(self, tool: Tool, task: Task) -> None:
        self._host, self._search = tool.host, tool.get(PileSearch)
        self._packs = Answers(task, lambda: None, kept=2)
        self._typed = ""

    def enter(self) -> None:
        self._typed, step = "", self._search.step
        is_drawn = step.ask == Ask.RESULT and step.found
        self._packs.ask([self._pack_query(FoundCards(step))] if is_drawn else [])

    def _pack_query(self, found: FoundCards) -> Query[Pack]:
        arguments = self._host, found.cards
        return Query(marked("Preparing the cards"), named_pack_job, arguments, here=True)

    def _answer(self, answer: Answer) -> None:
        # A second tap can come before the next step is drawn.
        if takes(before := self._search.step, answer):
            self._search.answer(answer)
            self._moved(before)

    def _back(self) -> None:
        before = self._search.step
        self._search.back()
        self._moved(before)

    def _start_again(self) -> None:
        before = self._search.step
        self._search.start_again()
        self._moved(before)

    def _moved(self, before: PileStep) -> None:
        """A new instruction is shown and read out. Until then the focus stays where it is."""
        self.enter()
        step = self._search.step
        is_doubted = step.doubt and step.doubt != before.doubt
        if is_doubted or _title(step) != _title(before):
            self._host.bring_into_view(_GUIDE)
            self._host.focus(_TITLE)

    def view(self) -> Element:
        step = self._search.step
        if step.ask == Ask.RESULT:
            instruction = FoundCards(step).explanation()
            picture, controls = None, self._result(step)
        else:
            typing = partial(setattr, self, "_typed")
            instruction = wording.instruction(step)
            picture, controls = Controls(step, self._answer, self._typed, typing).view()
        return h(
            "section.card.piles",
            step.ask != Ask.BOX and self._bar(step),
            h(
                "div.piles-prompt",
                h("h2", _title(step), id=_TITLE, tabindex=-1),
                h("p", instruction),
                status(wording.doubt(step), tone="bad"),
                picture,
            ),
            h("div.piles-controls", controls, id="piles-controls"),
            id=_GUIDE,
            data_ask=step.ask.name.lower(),
        )

    def _bar(self, step: PileStep) -> Element:
        return h(
            "div.piles-bar",
            button(tr("Back"), self._back, kind="quiet", icon="chevron-left", data_steps="back"),
            h("label", wording.stage(step) or tr("Progress"), h("progress", value=step.progress)),
            button(tr("Start again"), self._start_again, kind="icon", icon="rotate-ccw"),
        )

    def _result(self, step: PileStep) -> Node:
        if not step.found:
            return None
        found, search = FoundCards(step), self._search
        check = tr(
            "To check, take any card of yours. It shares exactly one symbol with each of these."
        )
        resize = partial(setattr, search, "card_width")
        width = number_field(tr("Card width (mm)"), search.card_width, CARD_SIZES, resize)
        return (
            row(width, found.print_buttons(search.print)),
            hint(tr("Measure one of your cards, and print at actual size.")),
            search.printer.view(),
            self._packs.view(),
            found.view(self._packs.get(self._pack_query(found))),
            hint(check),
            button(tr("A card does not match"), partial(self._answer, False), kind="quiet"),
        )


def _title(step: PileStep) -> str:
    return FoundCards(step).title() if step.ask == Ask.RESULT else wording.title(step)
