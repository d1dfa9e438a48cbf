"""Detective: is this deck valid, and which cards does it lack?"""

from collections.abc import Sequence
from functools import partial

from pycore.dobble import detective
from pycore.dobble.detective import Findings, check_deck, check_file_job, check_job
from pycore.dobble.reading import MAX_BYTES, DeckChoices, TooFewCardsError
from pycore.dobble.wording import abridged
from pycore.drawing import Drawing, Size
from pycore.errors import InputError
from pycore.files import check_size
from pycore.jobs import finish
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from pycore.reading import excerpt
from web.views import validate
from web.views.dobble.cards import card_thumbnail
from web.views.dobble.detective.case import SHORT_TEXT, Case, example, open_case
from web.views.dobble.detective.editor import after_edit, editor, line_id
from web.views.dobble.detective.gallery import Gallery
from web.views.dobble.detective.reasoning import Reasoning
from web.views.dobble.detective.report import lines_at_fault, report
from web.views.dobble.detective.sample import Sample
from web.views.dobble.part import Part
from web.views.dobble.pasting import is_pasted, replaces
from web.views.dobble.printer import Printer
from web.views.dobble.shelf import Shelf
from web.views.host import Host
from web.views.inputs import Upload
from web.views.notes import Choices, notes_view
from web.views.task import Task
from web.views.tool import State
from web.views.widgets import (
    button,
    card,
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


class Detective(Part):
    """While there is no text, the page shows the example."""

    def __init__(self, host: Host, shelf: Shelf) -> None:
        super().__init__(host, shelf)
        self.text = ""
        self.choices: Choices = {}
        self._is_example = False  # The text is the example, not yet edited.
        self._checked = ""  # the text that the gallery is about
        self._sample = Sample(host)
        self.problem: InputError | None = None
        self.gallery: Gallery | None = None
        self.reasoning: Reasoning | None = None
        self.task, self.printer = Task(host), Printer(host)

    def enter(self) -> None:
        if not (self.gallery and self.text.strip()):  # The example follows the language.
            self.check(self.text)

    def snapshot(self) -> State:
        return {"text": self.text, "choices": dict(self.choices), "example": self._is_example}

    def restore(self, state: State) -> None:
        text = validate.text(state["text"], range(MAX_BYTES + 1))
        choices = validate.checked(state.get("choices", {}), dict)  # Version 1 had the text alone.
        is_example = validate.checked(state.get("example", False), bool)
        DeckChoices.of(**choices)  # Raises if they are damaged.
        self.task.cancel()
        self.text, self.choices, self._is_example = text, choices, is_example
        self.problem = self.gallery = self.reasoning = None

    @property
    def is_work(self) -> bool:
        return bool(self.text.strip()) and not self._is_example

    def title(self) -> str:
        lines = [line for line in map(str.strip, self.text.split("\n")) if line]
        return trn(
            "Cards to check, {n} line: {first}",
            "Cards to check, {n} lines: {first}",
            len(lines),
            first=excerpt(abridged(lines[0].split(", "), 3)),
        )

    def thumbnail(self, room: Size) -> Drawing:
        return card_thumbnail(self._sample.of(self.text, DeckChoices.of(**self.choices)), room)

    def reveal(self) -> str:
        return "detective"

    def type(self, text: str) -> None:
        check_size(tr("The deck"), len(text), MAX_BYTES)
        if replaces(self.text, text):
            self.start_new()
        self.choices = after_edit(self.choices, self.text, text)
        self.text, self._is_example = text, False
        self.task.later(_TYPING_PAUSE, partial(self.check, text))

    async def open(self, uploads: Sequence[Upload]) -> None:
        """A file replaces what was typed only once it has turned out to hold a deck."""
        name, data = uploads[0].name, await uploads[0].read(MAX_BYTES)

        def refused(error: InputError) -> None:
            self.host.notify(f"{name}: {error}", problem=True)
            self.check(self.text)  # The file may have interrupted that.

        def read(result: tuple[str, Findings]) -> None:
            text, findings = result
            if is_pasted(name) and 3 * len(findings.faults) > len(findings.listing.cards):
                stray = tr(
                    "This does not look like a deck. To check it anyway, paste it into the box."
                )
                refused(InputError(stray))
            else:
                self._replace(text)
                self._lay_out(findings)

        self.task.start(
            tr("Checking"),
            partial(check_file_job, data),
            read,
            refused=refused,
            cancelled=lambda: self.check(self.text),
        )

    def start_with(self, text: str) -> None:
        """The example, or no text."""
        self._replace(text)
        self._is_example = bool(text)
        self.check(text)

    def _replace(self, text: str) -> None:
        if self.is_work:
            self.host.notify(tr("The cards that were here are under “My work”."))
        self.start_new()
        self.text, self.choices, self._is_example = text, {}, False
        self.problem = self.gallery = self.reasoning = None

    def choose(self, choices: Choices) -> None:
        self.choices = choices
        self.check(self.text)
        self.host.focus(_RESULT)  # The button that was pressed is gone.

    def check(self, text: str) -> None:
        self.text = text
        if not text.strip():
            self.task.cancel()
            self._show(finish(open_case(self.host, check_deck(example()))))
            return
        self.task.start(
            tr("Checking"),
            partial(check_job, text, DeckChoices.of(**self.choices)),
            self._lay_out,
            refused=self._give_up,
            cancelled=lambda: self._give_up(InputError(tr("The check was cancelled."))),
            here=len(text) < SHORT_TEXT,
        )

    def _lay_out(self, findings: Findings) -> None:
        self.task.start(
            tr("Checking"), partial(open_case, self.host, findings), self._show, here=True
        )

    def _show(self, case: Case) -> None:
        self.problem, self.reasoning, self._checked = None, None, self.text
        self.gallery = Gallery(case, _first_cards(case))

    def _give_up(self, problem: InputError) -> None:
        self.problem, self.gallery, self.reasoning = problem, None, None

    def _explain(self, case: Case) -> None:
        self.reasoning = None if self.reasoning else Reasoning(case)
        self.host.focus(_EVIDENCE)

    def _show_possible(self, case: Case, on: bool) -> None:
        self.reasoning, cards = None, range(case.missing.start, len(case.cards))
        self.gallery = Gallery(case, cards if on else _first_cards(case))

    def view(self) -> Element:
        # The lead never changes, so that the box below it stays where it is.
        lead = tr("Lost a card? List the ones you have. They are checked as you type.")
        notes = self.gallery.case.findings.notes if self.gallery else ()
        result = [self._verdict(), notes_view(notes, self.choices, self.choose)]
        stage = [
            self.task.view(),
            h("div.case-part", result, id=_RESULT, tabindex=-1),
            h("div.case-part", self._evidence(), id=_EVIDENCE, tabindex=-1),
        ]
        return workbench(lead, stage, self._panel(), on_files=self.open)

    def _verdict(self) -> Node:
        if self.gallery:
            verdict = report(self.gallery.case.findings, lambda n: self.host.focus(line_id(n)))
            if self._checked.strip():
                return verdict
            return verdict, hint(tr("This example has 55 of 57 cards, like the box."))
        if not self.problem or isinstance(self.problem, TooFewCardsError):
            return status(str(self.problem) if self.problem else None)
        again = button(tr("Check again"), partial(self.check, self.text), kind="quiet")
        return status(str(self.problem), row(again), tone="bad")

    def _evidence(self) -> Node:
        if not self.gallery:
            return None
        case, completion = self.gallery.case, self.gallery.case.findings.completion
        lacking = [case.cards[card] for card in self.gallery.cards if card >= case.missing.start]
        actions = row(
            bool(lacking)
            and button(
                trn("Print {n} card", "Print {n} cards", len(lacking)),
                partial(self.printer.print_cards, lacking, "missing-cards"),
                kind="plain" if self.reasoning else "primary",
                icon="printer",
            ),
            bool(case.steps)
            and button(
                tr("Show the cards") if self.reasoning else tr("Show why"),
                partial(self._explain, case),
                icon="lightbulb",
            ),
            bool(case.possible)
            and switch(
                tr("Add one way to fill the open cards"),
                case.possible[0] in self.gallery.cards,
                partial(self._show_possible, case),
            ),
        )
        notes = detective.remarks(completion) if completion else []
        shown = self.reasoning or self.gallery
        return actions, self.printer.view(), shown.view(), map(hint, notes)

    def _panel(self) -> Node:
        is_own = bool(self.text.strip())
        second = (
            button(tr("Clear"), partial(self.start_with, ""), kind="quiet")
            if is_own
            else button(tr("Edit the example"), lambda: self.start_with(example()), kind="quiet")
        )
        findings = self.gallery.case.findings if self._checked.strip() and self.gallery else None
        read = hint(detective.what_was_read(findings)) if findings else None
        formats = tr(
            "Names or numbers with any separator, cards in rows or in columns, a matrix with a "
            "mark for each symbol, JSON or source code. Headings, labels and notes may stay in. "
            "You can also drop a file anywhere on this page."
        )
        return [
            card(
                tr("Your cards"),
                editor(self.text, lines_at_fault(findings) if findings else (), self.type),
                row(file_button(tr("Open a file"), self.open), second),
                read,
            ),
            fold(tr("What can be read"), hint(formats)),
        ]


def _first_cards(case: Case) -> range:
    return case.missing or range(min(3, len(case.findings.sound)))
