"""A way of playing on the shared board."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pycore.dice import Dice, fresh_seed
from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import Census, Code, Move, Row, Rules
from web.views.checks import whole
from web.views.host import Host
from web.views.inputs import Upload
from web.views.mastermind import questions, settings, words
from web.views.mastermind.activity import Activity, Setup
from web.views.mastermind.draft import SECRET, Draft
from web.views.mastermind.game import Game
from web.views.mastermind.questions import Question
from web.views.mastermind.review import Review
from web.views.mastermind.saves import SEEDS, read_game, read_pegs, write_game
from web.views.mastermind.scene import Piece, Scene
from web.views.mastermind.table import Table
from web.views.tool import State
from web.views.widgets import button, card, hint, row, spoken, status, workbench


class Mode(Activity):
    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, setup)
        self.table = Table(host, "board", self.refresh, self)
        self.start(Rules())

    @abstractmethod
    def accept(self, line: int, filled: Row) -> None:
        """Take a line that the user has finished."""

    @abstractmethod
    def lead(self) -> str:
        """What to do now, or how the game ended."""

    def next_draft(self) -> Draft | None:
        """The line that is the user's to fill in now."""
        return None if self.game.over else Draft.empty(self.rules, len(self.game.rows))

    def urgent_questions(self) -> Iterator[Question[Any]]:
        """What comes before the counts and the review."""
        yield from ()

    def advance(self) -> None:
        """Act on the answers that have come in."""

    def cards(self) -> Node:
        return None

    def file_taker(self) -> Callable[[Sequence[Upload]], object] | None:
        """What gets the files that are dropped on the page or pasted into it."""
        return None

    def options(self) -> Node:
        """What follows the rules in their fold."""
        running = self.begun and not self.finished
        return running and hint(tr("Any change but the number of tries starts a new game."))

    # The game

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def begun(self) -> bool:
        return bool(self.game.rows)

    @property
    def finished(self) -> bool:
        return self.game.over

    @property
    def reviewed(self) -> bool:
        return self.finished and bool(self.game.rows)

    def start(self, rules: Rules) -> None:
        self.game = Game(rules)
        self.seed = fresh_seed()
        self.review = Review()
        self._edited: Draft | None = None

    def adopt(self, rules: Rules) -> None:
        longer = replace(self.game, rules=rules)
        if replace(self.rules, tries=rules.tries) == rules and not (self.game.over or longer.over):
            self.game = longer
        else:
            self.start(rules)

    def play_again(self) -> None:
        self.start(self.rules)
        self.carry_on()

    def carry_on(self) -> None:
        """After a button has changed the game, and perhaps vanished with the focus."""
        self.edit(None)
        self.table.focus()
        self.refresh()

    def refresh(self) -> None:
        self.advance()
        super().refresh()

    def questions(self) -> Iterator[Question[Any]]:
        yield from self.urgent_questions()
        shown = self.table.in_view(self.game)
        total = questions.count(self.game)
        # Before the first row the count is known, but asking starts the worker in good time.
        if self.game.rows or total.needs_worker:
            yield total
        yield from (questions.count(self.game, line + 1) for line in reversed(shown))
        if self.reviewed:
            yield questions.verdicts(self.game)

    def solvers_move(self) -> Question[Move]:
        strategy = self.setup.strategy_on(self.rules)
        return questions.move(self.game, strategy, self.seed, self.setup.possible_only)

    @property
    def census(self) -> Census | None:
        if not self.game.rows:
            return Census(self.rules.size, True, ())
        return self.advisor.answer(questions.count(self.game))

    # The open line

    @property
    def draft(self) -> Draft | None:
        return self._edited or self.next_draft()

    def edit(self, draft: Draft | None) -> None:
        self.host.dismiss()
        self._edited = draft
        line = draft.line if draft else len(self.game.rows)
        if line not in self.table.in_view(self.game):
            self.table.scroll_to(self.game, line)

    def fill(self, code: Code) -> None:
        if draft := self.draft:
            self.edit(draft.with_pegs(code))
            self.table.focus()

    def escape(self) -> None:
        self.edit(self.draft and self.draft.cleared())

    def correct(self, line: int) -> None:
        """Only rows whose feedback the user gave can be corrected."""

    def submit(self) -> object:
        if not (draft := self.draft):
            return False
        self.accept(draft.line, draft.finished())
        self.edit(None)
        self.refresh()
        return True

    def _take_back(self) -> None:
        self.edit(self.draft and self.draft.taken_back())

    def _fill_at_random(self) -> None:
        self.fill(self.rules.random_code(Dice(fresh_seed())))

    # What it shows

    def tray(self) -> tuple[Piece, ...]:
        return tuple(range(self.rules.colours))

    def scene(self) -> Scene:
        return self.scene_of(self.game, self.table, draft=self.draft, tray=self.tray())

    def scene_of(self, game: Game, table: Table, **details: Any) -> Scene:
        shown = table.in_view(game)
        counts = tuple(self.advisor.answer(questions.count(game, line + 1)) for line in shown)
        secret = game.rows[-1].guess if game.won else game.secret if game.over else None
        return Scene(game, self.look, shown, secret, counts=counts, **details)

    def view(self, switch: Node) -> Element:
        fault = self.draft and self.draft.fault
        lead = h("span.mm-lead", fault or self.lead(), role="status", class_=fault and "mm-fault")
        moves = self.advisor.answer(questions.verdicts(self.game)) if self.reviewed else None
        panel = [
            switch,
            card(None, status(self.progress()), self.advisor.view(), row(self.commands())),
            self.cards(),
            self.review.view(self.look, moves) if moves else None,
            settings.rules_fold(self, self.options()),
            settings.colours_fold(self),
            settings.help_fold(),
        ]
        return workbench(lead, self.stage(), panel, on_files=self.file_taker())

    def stage(self) -> Node:
        board = self.table.view(self.scene(), tr("The board"))
        rows = self.game.rows
        latest = spoken(status(bool(rows) and words.row(self.look, len(rows) - 1, rows[-1])))
        return h("div.mm-mat", board, latest, h("div.mm-actions", self.actions()))

    def actions(self) -> Node:
        if self.finished:
            return button(tr("Play again"), self.play_again, kind="primary", icon="rotate-ccw")
        draft = self.draft
        is_secret = draft is not None and draft.line == SECRET
        return [
            button(tr("Take back"), self._take_back, icon="delete", aria_disabled=not draft),
            button(self.submit_label(), self.submit, kind="primary", aria_disabled=not draft),
            is_secret
            and button(tr("Random code"), self._fill_at_random, kind="quiet", icon="dices"),
        ]

    def submit_label(self) -> str:
        return tr("Hide this code") if self.draft and self.draft.line == SECRET else tr("Guess")

    def commands(self) -> Node:
        """Buttons for the game as a whole."""
        return self.begun and not self.finished and button(tr("New game"), self.play_again)

    def progress(self) -> Node:
        game, census = self.game, self.census
        played, tries = len(game.rows), game.rules.tries
        used = tr("Tries used: {n} of {tries}", n=played, tries=tries)
        left = words.remaining(census) if census else self.advisor.excuse
        return [
            h("p.mm-count", tr("The code is broken.") if game.won else left),
            hint(used if tries else tr("Tries used: {n}", n=played)),
        ]

    # Reloads and links

    def save(self) -> State:
        draft = self._edited
        is_own = draft is not None and draft.line == len(self.game.rows) and not draft.locked
        pegs = list(draft.pegs) if draft and is_own else None
        return {"seed": self.seed, "game": write_game(self.game, self.seed), "open": pegs}

    def load(self, state: State) -> None:
        self.seed = whole(state["seed"], SEEDS)
        self.game = read_game(state["game"], self.seed)
        if state["open"] and (draft := self.next_draft()):
            self._edited = draft.with_pegs(read_pegs(self.rules, state["open"]))
