"""Detective: which cards does this box lack, and is this deck valid?"""

from collections.abc import Mapping, Sequence
from functools import partial

from pycore.dobble import detective
from pycore.dobble.detective import Findings, check_file_job, check_job
from pycore.dobble.reading import MAX_BYTES, TooFewCardsError
from pycore.jobs import Job
from pycore.language import marked, tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.detective.card_list import CardList
from web.views.dobble.detective.case import Case, case_job, example, example_case
from web.views.dobble.detective.editor import editor, line_id
from web.views.dobble.detective.gallery import Gallery
from web.views.dobble.detective.method import DetectiveMethod
from web.views.dobble.detective.reasoning import Reasoning
from web.views.dobble.detective.report import lines_at_fault, report
from web.views.dobble.guide.view import PileGuide
from web.views.inputs import Upload
from web.views.notes import Choices, notes_view
from web.views.pasting import is_pasted
from web.views.queries import Answers, Query
from web.views.tool import Page, State, Tool
from web.views.widgets import (
    button,
    card,
    choice,
    file_button,
    fold,
    hint,
    row,
    status,
    switch,
    workbench,
)

_TYPING_PAUSE = 0.6
_RESULT = "case-result"
_EVIDENCE = "case-evidence"


class DetectivePage(Page):
    """The guide through the piles, or the list of cards.

    While the list has no text, it shows the example. A result stays until the next one is there.
    """

    SHOWS = ("detective", "piles", "method")

    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._list, self._task = tool.get(CardList), self.new_task()
        self._method, self._guide = tool.get(DetectiveMethod), PileGuide(tool, self.new_task())
        self._answers = Answers(self._task, self._check, kept=2)
        self.gallery: Gallery | None = None
        self._reasoning: Reasoning | None = None
        self._checked: object = None  # the source of the list that the gallery is about

    @property
    def _findings_query(self) -> Query[Findings]:
        return Query(marked("Checking"), check_job, self._list.source, here=self._list.is_short)

    def enter(self) -> None:
        if self._checked != self._list.source:
            self.gallery = None
        self._guide.enter()
        self._check()

    def language_changed(self) -> None:
        self._guide.enter()

    def shared(self) -> Mapping[str, State]:
        hidden = "piles" if self._method.typing else "detective"
        return {name: state for name, state in super().shared().items() if name != hidden}

    def _use(self, typing: bool) -> None:
        self._method.typing = typing
        self.enter()

    def _check(self) -> None:
        """The findings come first, and then the pictures of their cards."""
        if not self._method.typing:
            self._answers.ask([])
            return
        if not self._list.text.strip():
            self._answers.ask([])
            self._show(example_case(self.host, example()), None)
            return
        findings = self._findings_query
        case = Query(marked("Checking"), self._case_job, (findings,), here=True)
        if found := self._answers.get(case):
            self._show(found, self._list.source)
        self._answers.ask([] if found else [findings, case])

    def _case_job(self, query: Query[Findings]) -> Job[Case]:
        findings = self._answers.get(query)
        assert findings
        return case_job(self.host, findings)

    def _check_again(self) -> None:
        self._answers.ask([])
        self._check()

    def _show(self, case: Case, source: object) -> None:
        if not self.gallery or self.gallery.case is not case:
            self.gallery, self._reasoning, self._checked = Gallery(case), None, source

    def _type(self, text: str) -> None:
        self._list.type(text)
        self._task.later(_TYPING_PAUSE, self._check)

    async def _open(self, uploads: Sequence[Upload]) -> None:
        """A file replaces what was typed only once it has turned out to hold a deck."""
        name, data = uploads[0].name, await uploads[0].read(MAX_BYTES)

        def refused(why: object) -> None:
            self.host.notify(f"{name}: {why}", problem=True)
            self._check()  # The file may have interrupted that.

        def read(result: tuple[str, Findings]) -> None:
            text, findings = result
            if is_pasted(name) and 3 * len(findings.faults) > len(findings.listing.cards):
                refused(
                    tr("This does not look like a deck. To check it anyway, paste it into the box.")
                )
            else:
                self._list.start_with(text)
                self.gallery, self._method.typing = None, True
                self._answers.take(self._findings_query, findings)

        job = partial(check_file_job, data)
        self._task.start(tr("Checking"), job, read, refused=refused, cancelled=self._check)

    def _start_with(self, text: str) -> None:
        """The example, or no text."""
        self._list.start_with(text, is_example=bool(text))
        self.enter()

    def _choose(self, choices: Choices) -> None:
        self._list.choices = choices
        self._check()
        self.host.focus(_RESULT)  # The button that was pressed is gone.

    def _explain(self, case: Case) -> None:
        self._reasoning = None if self._reasoning else Reasoning(case)
        self.host.focus(_EVIDENCE)

    def _show_possible(self, case: Case, on: bool) -> None:
        self.gallery, self._reasoning = Gallery(case, with_possible=on), None

    def view(self) -> Element:
        methods = {False: tr("Sort into piles"), True: tr("Type or open a deck")}
        return h(
            "div.piles-page",
            choice(tr("Method"), methods, self._method.typing, self._use),
            self._list_view() if self._method.typing else (self._task.view(), self._guide.view()),
            on_files=self._open,
        )

    def _list_view(self) -> Element:
        # The lead never changes, so that the box below it stays where it is.
        lead = tr("Lost a card? List the ones you have. They are checked as you type.")
        gallery = None if self._answers.why_stopped else self.gallery
        findings = gallery.case.findings if gallery else None
        notes = notes_view(findings.notes if findings else (), self._list.choices, self._choose)
        evidence = self._evidence(gallery) if gallery else None
        stage = [
            self._task.view(),
            h("div.case-part", self._verdict(findings), notes, id=_RESULT, tabindex=-1),
            h("div.case-part", evidence, id=_EVIDENCE, tabindex=-1),
        ]
        panel = self._panel(findings if self._checked else None)
        return workbench(lead, stage, panel)

    def _verdict(self, findings: Findings | None) -> Node:
        if findings:
            about = not self._checked and hint(tr("This example has 55 of 57 cards, like the box."))
            return report(findings, lambda line: self.host.focus(line_id(line))), about
        why, refusal = self._answers.why_stopped, self._answers.refusal
        if not why or isinstance(refusal, TooFewCardsError):
            return status(why or None)
        again = button(tr("Check again"), self._check_again, kind="quiet")
        return status(why if refusal else tr("The check was cancelled."), row(again), tone="bad")

    def _evidence(self, gallery: Gallery) -> Node:
        case, completion, printer = (
            gallery.case,
            gallery.case.findings.completion,
            self._list.printer,
        )
        lacking = [case.cards[card] for card in gallery.cards if card >= case.missing.start]
        actions = row(
            bool(lacking)
            and button(
                trn("Print {n} card", "Print {n} cards", len(lacking)),
                partial(printer.print_cards, lacking, "missing-cards"),
                kind="plain" if self._reasoning else "primary",
                icon="printer",
            ),
            bool(case.steps)
            and button(
                tr("Show the cards") if self._reasoning else tr("Show why"),
                partial(self._explain, case),
                icon="lightbulb",
            ),
            bool(case.possible)
            and switch(
                tr("Add one way to fill the open cards"),
                case.possible[0] in gallery.cards,
                partial(self._show_possible, case),
            ),
        )
        notes = detective.remarks(completion) if completion else []
        shown = self._reasoning or gallery
        return actions, printer.view(), shown.view(), map(hint, notes)

    def _panel(self, findings: Findings | None) -> Node:
        text = self._list.text
        second = (
            button(tr("Clear"), partial(self._start_with, ""), kind="quiet")
            if text.strip()
            else button(tr("Edit the example"), lambda: self._start_with(example()), kind="quiet")
        )
        read = hint(detective.what_was_read(findings)) if findings else None
        formats = tr(
            "Names or numbers with any separator, cards in rows or in columns, a matrix with a "
            "mark for each symbol, JSON or source code. Headings, labels and notes may stay in. "
            "You can also drop a file anywhere on this page."
        )
        return [
            card(
                tr("Your cards"),
                editor(text, lines_at_fault(findings) if findings else (), self._type),
                row(file_button(tr("Open a file"), self._open), second),
                read,
            ),
            fold(tr("What can be read"), hint(formats)),
        ]
