"""What a run has found, for each function. One mistake at a time is shown in full."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from pycore.judge import Judging, Mistake, Outcome
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from web.views.code.figures import code
from web.views.code.program import OwnProgram
from web.views.validate import fields
from web.views.widgets import button, card, hint, status, symbol

_WORDS = {"right": marked("right"), "wrong": marked("wrong"), "missing": marked("missing")}
_ICONS = {"right": "circle-check", "wrong": "circle-x", "missing": "circle-dashed"}


class Verdicts:
    def __init__(self, program: OwnProgram) -> None:
        self._program, self.run = program, program.run
        self._chosen: str | None = None
        self._visited: Mistake | None = None

    @property
    def marked_line(self) -> int | None:
        """The line that was asked for, else that of the first mistake in view."""
        if not self.run:
            return None
        judging = self.run.judging
        shown = judging.outcomes.get(self._shown(judging))
        mistakes = [self._visited, *judging.faults, shown.mistake if shown else None]
        return next(filter(None, map(self._line_of, mistakes)), None)

    def view(self) -> Node:
        run, program = self.run, self._program
        if not (run and (run.running or run.started or run.judging.done)):
            invitation = tr(
                "Press Run. Your code is tried on many inputs, and a mistake is drawn here."
            )
            return card(None, status(hint(invitation)), program.example())
        judging = run.judging
        shown = self._shown(judging)
        return card(
            None,
            status(h("div.code-summary", self._summary(), id="code-summary")),
            run.source != program.source and hint(tr("The code has changed since this run.")),
            (h("div.code-fault", h("p", str(f.message)), self._line(f)) for f in judging.faults),
            _text(tr("Printed while loading"), judging.output),
            h(
                "ul.code-verdicts",
                (self._entry(name, each, name == shown) for name, each in judging.outcomes.items()),
            ),
        )

    def _shown(self, judging: Judging) -> str:
        """The function that was chosen, else the first wrong one, else the first missing one."""
        outcomes, order = judging.outcomes, ("wrong", "missing", "right")
        first = min(outcomes, key=lambda name: order.index(outcomes[name].verdict), default="")
        return first if self._chosen is None else self._chosen

    def _summary(self) -> Node:
        assert self.run
        judging = self.run.judging
        if self.run.running:
            label = tr("Trying your code") if self.run.started else tr("Starting Python")
            progress = h("progress", value=judging.progress if self.run.started else None)
            return h("div.task", h("label", label, progress))
        if not judging.done:
            return h("h2", tr("Stopped"))
        verdicts = [outcome.verdict for outcome in judging.outcomes.values()]
        right = verdicts.count("right")
        if right == len(verdicts) and not judging.faults:
            return h("h2", tr("All is right"))
        if len(verdicts) == 1:
            return h("h2", tr("Almost there") if right else tr("Not right yet"))
        return h("h2", tr("Functions that are right: {n} of {all}", n=right, all=len(verdicts)))

    def _entry(self, name: str, outcome: Outcome, shown: bool) -> Element:
        head = h(
            "button",
            symbol(_ICONS[outcome.verdict]),
            code(name),
            h("span", tr(_WORDS[outcome.verdict])),
            type="button",
            aria_expanded=shown,
            on_click=partial(self._choose, "" if shown else name),
        )
        return h(f"li.is-{outcome.verdict}", head, shown and h("div", self._details(outcome)))

    def _details(self, outcome: Outcome) -> Iterator[Node]:
        yield h("p", str(outcome.message))
        yield (h("p.note", symbol("info"), h("span", str(each))) for each in outcome.remarks)
        if mistake := outcome.mistake:
            yield mistake.message != outcome.message and h("p", str(mistake.message))
            yield self._line(mistake)
            with suppress(ValueError):  # The texts below say it all.
                yield self._program.picture(fields(mistake.picture))
            yield _text(tr("The call"), mistake.call)
            yield _text(tr("Your answer"), mistake.gave)
            yield _text(tr("A right answer"), mistake.right)
        yield self._program.standing(outcome)
        yield _text(tr("Printed"), outcome.output)

    def _line(self, mistake: Mistake) -> Node:
        if not mistake.line:
            return None
        line = self._line_of(mistake)
        label = tr("Line {line}", line=line or mistake.line)
        visit = button(label, partial(self._visit, mistake), disabled=not line)
        return h("div.code-line", visit, code(mistake.code.strip()))

    def _line_of(self, mistake: Mistake | None) -> int | None:
        if self.run and mistake and mistake.line:
            return self.run.line_in(self._program.source, mistake.line)
        return None

    def _choose(self, name: str) -> None:
        self._chosen, self._visited = name, None

    def _visit(self, mistake: Mistake) -> None:
        self._visited = mistake
        self._program.host.focus(self._program.editor_id)


def _text(title: str, text: str) -> Node:
    box = h("pre", code(text), role="group", aria_label=title, tabindex=0)
    return bool(text) and h("div.field", h("span", title), box)
