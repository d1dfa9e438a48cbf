"""A finished game, move by move: a sentence, a chart of skill and luck, and the figures."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pycore.drawing import Drawing, Figure, Shape, Size, Spot, Text, rectangle
from pycore.language import marked, number, tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Code
from pycore.mastermind.analysis.review import MoveReview
from web.views.inputs import Pointer
from web.views.mastermind import questions
from web.views.mastermind.board import words
from web.views.mastermind.board.palette import Look
from web.views.mastermind.board.pegs import chips
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.panels.moves import certainty
from web.views.queries import Query
from web.views.widgets import button, canvas, card, fold, hint, row, status, table

_NOTICEABLE = 0.05
_GRADES = {
    "best": marked("Move {n}: best"),
    "good": marked("Move {n}: good"),
    "inaccurate": marked("Move {n}: inaccurate"),
    "mistake": marked("Move {n}: a mistake"),
}

_CHART_HEIGHT = 140
_PLOT_TOP, _PLOT_BOTTOM, _PLOT_LEFT = 14, 108, 28


class Review(Panel[Mode]):
    URGENT = False
    _chosen: int | None = None

    def queries(self) -> Iterator[Query[Any]]:
        if self.page.finished and self.mode.game.rows:
            yield questions.verdicts(self.mode.game)

    def _choose(self, line: int) -> None:
        self._chosen = line

    def _point(self, pointer: Pointer) -> object:
        if pointer.phase == "click" and isinstance(pointer.target, int):
            self._chosen = pointer.target
        return pointer.phase == "click"

    def _retry(self, line: int) -> None:
        self.document.start(self.mode.retried(line))
        self.page.continue_with(self.mode.game)

    def summary(self) -> Node:
        note = tr("A retry does not count in your record. The first game is under “My work”.")
        return self.mode.is_retry and hint(note)

    def card(self) -> Node:
        moves = self.page.answers.get(questions.verdicts(self.mode.game))
        if not (moves and self.page.finished):
            return None
        lines = range(len(moves))
        line = self._chosen if self._chosen in lines else _costliest(moves)
        assert line is not None
        label = tr("Guesses saved or lost on each move, by skill and by luck")
        back, on = (partial(self._choose, (line + step) % len(moves)) for step in (-1, 1))
        can_retry = self.mode.TESTS_SKILL and moves[line].grade != "best"
        retry = partial(self._retry, line)
        return card(
            tr("Review"),
            h("p", summary(moves)),
            canvas("review", label, partial(_draw_chart, moves, line), on_pointer=self._point),
            h(
                "div.mm-legend",
                h("span.mm-skill", tr("Given away")),
                h("span.mm-luck", tr("Luck")),
            ),
            h(
                "div.mm-stepper",
                button(tr("Previous move"), back, kind="icon", icon="chevron-left"),
                h("h3", tr(_GRADES[moves[line].grade], n=line + 1)),
                button(tr("Next move"), on, kind="icon", icon="chevron-right"),
            ),
            status(_details(self.document.look, moves[line])),
            can_retry and row(button(tr("Retry from here"), retry, icon="undo-2")),
            fold(tr("All moves"), h("div.mm-figures", _table(moves))),
        )


def _costliest(moves: Sequence[MoveReview]) -> int:
    return max(range(len(moves)), key=lambda line: moves[line].loss)


def summary(moves: Sequence[MoveReview]) -> str:
    loss, luck = sum(move.loss for move in moves), sum(move.luck for move in moves)
    proven, par = all(move.proven for move in moves), number(moves[0].best_expected, 1)
    if moves[0].proven:
        sentences = [tr("Perfect play takes {n} guesses on average.", n=par)]
    else:
        sentences = [tr("The best play takes an estimated {n} guesses on average.", n=par)]
    if loss >= _NOTICEABLE:
        sentence = tr(
            "Weaker moves gave away {n} guesses, move {move} the most.",
            n=number(loss, 1),
            move=_costliest(moves) + 1,
        )
    elif proven and loss < 1e-9:
        sentence = tr("Every move was a best one.")
    else:
        sentence = tr("The moves gave away next to nothing.")
    return " ".join([*sentences, sentence, _luck(luck, 1)])


def _luck(luck: float, decimals: int) -> str:
    if not round(luck, decimals):
        return tr("Luck made no difference.")
    amount = number(abs(luck), decimals)
    return (
        tr("Luck saved {n} guesses.", n=amount)
        if luck > 0
        else tr("Bad luck cost {n} guesses.", n=amount)
    )


def _counts(move: MoveReview) -> list[str]:
    return [words.rough_number(count, move.counted) for count in (move.before, move.after)]


def _details(look: Look, move: MoveReview) -> Node:
    def entry(name: Node, code: Code, expected: float) -> Element:
        to_go = hint(tr("{n} guesses to go", n=number(expected, 2)))
        return h("div.mm-entry", h("div", name), chips(look, code), to_go)

    before, after = _counts(move)
    best = entry(row(tr("Best"), certainty(move.proven)), move.best, move.best_expected)
    return [
        h("p", move.weakness.sentences(look.in_sentences)) if move.weakness else None,
        move.best != move.row.guess and entry(tr("Played"), move.row.guess, move.expected),
        best,
        hint(tr("Codes: {before} before, {after} after.", before=before, after=after)),
        hint(_luck(move.luck, 2)),
    ]


def _signed(value: float, decimals: int) -> str:
    if not round(value, decimals):
        return "0"
    return ("+" if value > 0 else "−") + number(abs(value), decimals)


def _table(moves: Sequence[MoveReview]) -> Element:
    def cells(line: int, move: MoveReview) -> list[str]:
        about = "" if move.proven else "≈"
        to_go = (about + number(value, 2) for value in (move.expected, move.best_expected))
        return [str(line + 1), *_counts(move), *to_go, _signed(move.luck, 2)]

    header = tr("Move"), tr("Before"), tr("After"), tr("Played"), tr("Best"), tr("Luck")
    return table(tr("All moves"), header, [cells(*entry) for entry in enumerate(moves)])


def _draw_chart(moves: Sequence[MoveReview], chosen: int, room: Size) -> Drawing:
    """Up is good: guesses saved. Skill is a solid bar, and luck a hollow one."""
    high = max(0.5, *(move.luck for move in moves))
    low = min(-0.5, *(min(move.luck, -move.loss) for move in moves))
    unit = (_PLOT_BOTTOM - _PLOT_TOP) / (high - low)
    zero, pitch = _PLOT_TOP + high * unit, (room.width - _PLOT_LEFT) / len(moves)
    width = min(16, pitch * 0.36)

    def bar(line: int, side: int, value: float) -> str:
        x = _PLOT_LEFT + (line + 0.5) * pitch + side * width * 0.6 - width / 2
        return rectangle(x, zero - max(value, 0) * unit, width, max(abs(value) * unit, 0.5), 2)

    def labels() -> Iterator[Shape]:
        for value in (high, 0, low):
            text = _signed(value, 1)
            yield Text(
                _PLOT_LEFT - 3, zero - value * unit, text, size=11, fill="--muted", anchor="end"
            )
        for line in range(0, len(moves), int(18 // pitch) + 1):
            yield Text(_PLOT_LEFT + (line + 0.5) * pitch, _PLOT_BOTTOM + 18, str(line + 1), size=12)

    losses = "".join(bar(line, -1, -move.loss) for line, move in enumerate(moves))
    lucks = "".join(bar(line, 1, move.luck) for line, move in enumerate(moves))
    shapes = [
        Figure(
            rectangle(_PLOT_LEFT + chosen * pitch, 2, pitch, _CHART_HEIGHT - 4, 12), fill="--sunken"
        ),
        Figure(f"M{_PLOT_LEFT} {zero:g}H{room.width:g}", stroke="--edge"),
        Figure(losses, fill="--accent"),
        Figure(lucks, fill="--surface", stroke="--teal", width=2),
        *labels(),
    ]
    spots = [Spot(i, _PLOT_LEFT + i * pitch, 0, pitch, _CHART_HEIGHT) for i in range(len(moves))]
    return Drawing(Size(room.width, _CHART_HEIGHT), shapes, spots)
