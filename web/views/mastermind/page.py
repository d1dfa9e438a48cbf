"""The one page for all ways to play: it turns input into moves, and shows board and panels."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar, cast

from pycore.dice import Dice, fresh_seed
from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Code
from web.views.mastermind import WAYS, questions, ways_on
from web.views.mastermind.board import words
from web.views.mastermind.board.draft import SECRET, LineDraft
from web.views.mastermind.board.pegs import PINS
from web.views.mastermind.board.scene import BoardScene
from web.views.mastermind.board.widget import BoardWidget
from web.views.mastermind.documents import ChosenWay, chosen_way
from web.views.mastermind.game import CodeGame
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.panels import settings
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.questions import Analysis
from web.views.mastermind.record.document import SkillRecord
from web.views.mastermind.rules_page import RulesPage
from web.views.queries import Query
from web.views.tool import State, Tool
from web.views.widgets import button, card, choice, hint, row, spoken, status, workbench

P = TypeVar("P", bound=Panel[Any])

_STAGE = "mm-stage"  # an element's id
# A confirmation so soon after the last, with nothing in between, is a key that was pressed twice.
_SECONDS_BETWEEN_CONFIRMATIONS = 0.7


class _Widgets(NamedTuple):
    game_number: int
    board: BoardWidget
    panels: list[Panel[Any]]


class BoardPage(RulesPage):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._made: dict[GameDocument, _Widgets] = {}
        self._pause = self.new_task()
        self._confirms_from = 0.0

    @cached_property
    def _way(self) -> ChosenWay | None:
        return chosen_way(self.tool, self.slug)

    @property
    def document(self) -> GameDocument:
        name = self._way.shown if self._way else ways_on(self.slug)[0]
        return cast(GameDocument, self.tool.document(name))

    @property
    def mode(self) -> Mode:
        return self.document.mode

    @property
    def analysis(self) -> Analysis:
        return self.document.analysis(self.answers)

    @property
    def draft(self) -> LineDraft | None:
        return self.mode.correction or self.mode.filled_line(self.analysis)

    @property
    def finished(self) -> bool:
        return self.mode.finished(self.analysis)

    @property
    def _widgets(self) -> _Widgets:
        document = self.document
        if document not in self._made or self._made[document].game_number != document.game_number:
            board = BoardWidget(self.host, "board", self.refresh, self)
            panels = [kind(self) for kind in document.PANELS]
            self._made[document] = _Widgets(document.game_number, board, panels)
        return self._made[document]

    def panel(self, kind: type[P]) -> P:
        return next(panel for panel in self._widgets.panels if isinstance(panel, kind))

    def shared(self) -> dict[str, State]:
        return self.document.shared()

    # The computer's work

    def enter(self) -> None:
        self.tool.get(SkillRecord).read_stored()
        super().enter()

    def leave(self) -> None:
        super().leave()
        self.document.end_tasks()
        self._confirms_from = 0

    def refresh(self) -> None:
        self._pause.cancel()
        moved = self._after_computers_move()
        if moved == self.mode:
            super().refresh()
            for panel in self._widgets.panels:
                panel.refresh()
        elif moved.SECONDS_PER_MOVE:
            self._pause.later(moved.SECONDS_PER_MOVE, self._make_computers_move)
            super().refresh()
        else:
            self._make_computers_move()

    def _after_computers_move(self) -> Mode:
        query = self.mode.awaited(self.analysis)
        answer = query and self.answers.get(query)
        return self.mode if answer is None else self.mode.answered(answer)

    def _make_computers_move(self) -> None:
        self.document.mode = self._after_computers_move()
        self.refresh()

    def queries(self) -> Iterator[Query[Any]]:
        game, (_, board, panels) = self.mode.game, self._widgets
        if awaited := self.mode.awaited(self.analysis):
            yield awaited
        yield from (query for panel in panels if panel.URGENT for query in panel.queries())
        total = questions.count(game)
        # Before the first row the count is known, but asking starts the worker in good time.
        if game.rows or not total.here:
            yield total
        yield from (questions.count(game, line + 1) for line in reversed(board.in_view(game)))
        yield from (query for panel in panels if not panel.URGENT for query in panel.queries())

    # Input

    def edit(self, draft: LineDraft) -> None:
        self._confirms_from = 0
        self.document.mode = self.mode.edited(draft, self.analysis)
        self._widgets.board.show_line(self.mode.game, draft.line)

    def fill(self, code: Code) -> None:
        if draft := self.draft:
            self.edit(draft.with_pegs(code))
            self.turn_to_board()
            if draft.feedback:
                self._after_confirming()

    def correct(self, line: int) -> None:
        guess, pins = self.mode.game.rows[line]
        self.edit(
            LineDraft(self.document.rules, line, guess, pins, locked=not self.mode.TAKES_PEGS)
        )
        self._widgets.board.focus()

    def escape(self) -> None:
        if self.mode.correction:
            self.continue_with(self.mode.game)
        elif draft := self.draft:
            self.edit(draft.cleared())

    def submit(self) -> object:
        if not (draft := self.draft):
            return False
        if self.host.now() >= self._confirms_from:
            self.document.play(draft.line, draft.finished())
            self._after_confirming()
            self.refresh()
        return True

    def play_again(self) -> None:
        self.document.new_game(self.document.rules)
        self.continue_with(self.mode.game)

    def continue_with(self, game: CodeGame) -> None:
        """For a button that changes the game, and perhaps vanishes with the focus."""
        self.document.mode = replace(self.mode, game=game, correction=None)
        self._after_confirming()
        self.turn_to_board()
        self.refresh()

    def _remove_row(self, line: int) -> None:
        self.document.mode = replace(self.mode, correction=None)
        if len(self.mode.game.rows) == 1:
            self.document.start_new()
        self.continue_with(self.mode.game.without_row(line))

    def _take_back(self) -> None:
        if draft := self.draft:
            self.edit(draft.taken_back())

    def _fill_at_random(self) -> None:
        self.fill(self.document.rules.random_code(Dice(fresh_seed())))

    def _choose_way(self, way: ChosenWay, name: str) -> None:
        self.leave()
        way.name = name
        self.refresh()
        self.host.bring_into_view(_STAGE)

    def _after_confirming(self) -> None:
        self._confirms_from = self.host.now() + _SECONDS_BETWEEN_CONFIRMATIONS
        self._widgets.board.show_line(self.mode.game, len(self.mode.game.rows))

    def turn_to_board(self) -> None:
        """On a phone, the panel's buttons are a screen away from what they change."""
        self._widgets.board.focus()
        self.host.bring_into_view(_STAGE)

    # What it shows

    def scene_of(self, game: CodeGame, board: BoardWidget, secret: Code | None) -> BoardScene:
        shown = board.in_view(game)
        counts = tuple(self.answers.get(questions.count(game, line + 1)) for line in shown)
        return BoardScene(game, self.document.look, shown, secret, counts=counts)

    def scene(self) -> BoardScene:
        mode, (_, board, panels) = self.mode, self._widgets
        pegs = range(mode.game.rules.colours) if mode.TAKES_PEGS else ()
        # By place, a pin is changed where it stands.
        pins = PINS if mode.TAKES_PINS and not mode.game.rules.by_place else ()
        scene = replace(
            self.scene_of(mode.game, board, mode.shown_secret()),
            draft=self.draft,
            tray=(*pegs, *pins),
            correctable=mode.TAKES_PINS,
            waiting=mode.correction and mode.filled_line(self.analysis),
        )
        for panel in panels:
            scene = panel.annotated(scene)
        return scene

    def view(self) -> Element:
        rules, panels = self.document.rules, self._widgets.panels
        fault = self.draft and self.draft.fault
        text = fault or self.mode.lead(self.analysis)
        lead = h("span.mm-lead", text, role="status", class_=fault and "mm-fault")
        side = [
            self._way_choice(self._way) if self._way else None,
            card(
                None,
                status(panel.summary() for panel in panels),
                hint(words.rules(rules)),
                self.answers.view(),
                row(panel.buttons() for panel in panels),
            ),
            # In one element, or the folds would be moved as cards go, and lose the focus.
            h("div.panel.mm-cards", (panel.card() for panel in panels)),
            settings.rules_fold(self, (panel.settings() for panel in panels)),
            settings.colours_fold(self),
            settings.help_fold(rules),
        ]
        on_files = next(filter(None, (panel.file_handler() for panel in panels)), None)
        return workbench(lead, self._stage(), side, on_files=on_files)

    def _way_choice(self, way: ChosenWay) -> Element:
        labels = {name: tr(WAYS[name].label) for name in way.ways}
        return choice(tr("Way to play"), labels, way.shown, partial(self._choose_way, way))

    def _stage(self) -> Element:
        look, rows, (_, board, panels) = self.document.look, self.mode.game.rows, self._widgets
        own = h(
            "div.mm-mat",
            board.view(self.scene(), tr("The board")),
            spoken(status(bool(rows) and words.row(look, len(rows) - 1, rows[-1]))),
            h("div.mm-actions", self._actions()),
            id=_STAGE,
        )
        others = [other for panel in panels if (other := panel.second_board())]
        return h("div.mm-pair", own, others) if others else own

    def _actions(self) -> Iterator[Node]:
        if self.finished:
            yield button(tr("Play again"), self.play_again, kind="primary", icon="rotate-ccw")
            return
        mode, draft = self.mode, self.draft
        is_secret = draft is not None and draft.line == SECRET
        label = tr(mode.SECRET_LABEL if is_secret else mode.GUESS_LABEL)
        label = tr("Save row") if mode.correction else label
        yield button(tr("Take back"), self._take_back, icon="delete", aria_disabled=not draft)
        yield button(label, self.submit, kind="primary", aria_disabled=not draft)
        if is_secret:
            yield button(tr("Random code"), self._fill_at_random, kind="quiet", icon="dices")
        if mode.correction:
            remove = partial(self._remove_row, mode.correction.line)
            yield button(tr("Remove this row"), remove, kind="quiet")
            yield button(tr("Leave it as it was"), self.escape, kind="quiet")
