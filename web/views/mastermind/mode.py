"""A way of playing on the shared board."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pycore.dice import Dice, fresh_seed
from pycore.drawing import Drawing, Size
from pycore.errors import InputError
from pycore.language import tr, trn
from pycore.markup import Element, Node, h
from pycore.mastermind import Census, Code, Move, Row, Rules
from web.views.host import Host
from web.views.inputs import Upload
from web.views.mastermind import questions, settings, words
from web.views.mastermind.activity import STAGE, Activity, Setup
from web.views.mastermind.draft import NO_PINS, SECRET, Draft
from web.views.mastermind.game import Game
from web.views.mastermind.questions import Question
from web.views.mastermind.review import Review
from web.views.mastermind.saves import SEEDS, read_draft, read_game, write_draft, write_game
from web.views.mastermind.scene import Piece, Scene
from web.views.mastermind.table import Table
from web.views.mastermind.thumbnail import draw_thumbnail
from web.views.tool import State
from web.views.validate import whole
from web.views.widgets import button, card, hint, row, spoken, status, workbench

# A confirmation so soon after the last, with nothing in between, is a key that was pressed twice.
_SECONDS_BETWEEN_CONFIRMATIONS = 0.7


class Mode(Activity):
    RESUMES = True

    def __init__(self, host: Host, setup: Setup) -> None:
        super().__init__(host, setup)
        self.table = Table(host, "board", self.refresh, self)
        self._confirms_from = 0.0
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

    def further_settings(self) -> Node:
        """What follows the rules in their fold."""
        running = self.is_work and not self.finished
        return running and hint(tr("Any change but the number of tries starts a new game."))

    # The game

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def is_work(self) -> bool:
        return bool(self.game.rows)

    @property
    def finished(self) -> bool:
        return self.game.over

    @property
    def reviewed(self) -> bool:
        return self.finished and bool(self.game.rows)

    @property
    def takes_new_rules(self) -> bool:
        return not (self.is_work or self._entered)

    @property
    def fewest_tries(self) -> int:
        return 1 if self.game.over else len(self.game.rows) + 1

    def start(self, rules: Rules) -> None:
        self.game = Game(rules)
        self.seed = fresh_seed()
        self.review = Review()
        self.kept_options = None
        self._enter(None)

    def new_game(self, rules: Rules) -> None:
        self.start_new()
        self.start(rules)

    def adopt(self, rules: Rules) -> None:
        if replace(self.rules, tries=rules.tries) == rules:
            self.limit_tries(rules)
            return
        draft, had_rows = self.draft, bool(self.game.rows)
        self.new_game(rules)
        if had_rows:
            self.host.notify(tr("New rules start a new game. The last one is under “My work”."))
        elif draft and (fresh := self.next_draft()) and fresh.line == draft.line:
            self._enter(None if draft.untouched else draft.under(rules))

    def limit_tries(self, rules: Rules) -> None:
        """The game stays, and one that ran out of tries goes on if it gets more."""
        if rules.tries and rules.tries < self.fewest_tries:
            message = tr(
                "This game needs at least {n} tries to go on. For fewer, start a new game first.",
                n=self.fewest_tries,
            )
            raise InputError(message)
        self.game = replace(self.game, rules=rules)

    def play_again(self) -> None:
        self.new_game(self.rules)
        self.carry_on()

    def carry_on(self) -> None:
        """After a button has changed the game, and perhaps vanished with the focus."""
        self._after_confirming()
        self.turn_to_board()
        self.refresh()

    def turn_to_board(self) -> None:
        self.table.focus()
        self.show_stage()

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
        strategy = self.options.strategy_on(self.rules)
        return questions.move(self.game, strategy, self.seed, self.options.possible_only)

    @property
    def census(self) -> Census | None:
        if not self.game.rows:
            return Census(self.rules.size, True, ())
        return self.advisor.answer(questions.count(self.game))

    # The open line

    @property
    def draft(self) -> Draft | None:
        fresh, entered = self.next_draft(), self._entered
        if not fresh:
            return None
        # Pins that were given to one guess of the solver's do not hold for another.
        if entered and not (fresh.locked and fresh.pegs != entered.pegs):
            feedback = fresh.feedback and (entered.feedback or NO_PINS)
            fresh = replace(fresh, pegs=entered.pegs, feedback=feedback)
        return replace(fresh, cursor=self._cursor)

    def _enter(self, draft: Draft | None) -> None:
        """`_entered` has the pegs and pins that the user has put into the open line."""
        self._entered = draft
        self._cursor = draft.cursor if draft else 0

    def edit(self, draft: Draft) -> None:
        self._confirms_from = 0
        self._keep(draft)
        self._show_line(draft.line)

    def _keep(self, draft: Draft) -> None:
        self._enter(draft)
        if (fresh := self.next_draft()) and (fresh.pegs, fresh.feedback) == (
            draft.pegs,
            draft.feedback,
        ):
            self._entered = None

    def _show_line(self, line: int) -> None:
        if line not in self.table.in_view(self.game):
            self.table.scroll_to(self.game, line)

    def _after_confirming(self) -> None:
        self._confirms_from = self.host.now() + _SECONDS_BETWEEN_CONFIRMATIONS
        self._show_line(len(self.game.rows))

    def fill(self, code: Code) -> None:
        if draft := self.draft:
            self.edit(draft.with_pegs(code))
            self.turn_to_board()
            if draft.feedback:
                self._after_confirming()

    def escape(self) -> None:
        if draft := self.draft:
            self.edit(draft.cleared())

    def correct(self, line: int) -> None:
        """Only rows whose feedback the user gave can be corrected."""

    def submit(self) -> object:
        if not (draft := self.draft):
            return False
        if self.host.now() >= self._confirms_from:
            self.accept(draft.line, draft.finished())
            self.close_line()
            self._after_confirming()
            self.refresh()
        return True

    def close_line(self) -> None:
        self._enter(None)

    def _take_back(self) -> None:
        if draft := self.draft:
            self.edit(draft.taken_back())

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
            card(
                None,
                status(self.progress()),
                hint(words.rules(self.rules)),
                self.advisor.view(),
                row(self.commands()),
            ),
            # In one element, or the folds would be moved as cards go, and lose the focus.
            h(
                "div.panel.mm-cards",
                self.cards(),
                self.review.view(self.look, moves) if moves else None,
            ),
            settings.rules_fold(self, self.further_settings()),
            settings.colours_fold(self),
            settings.help_fold(self.rules),
        ]
        return workbench(lead, self.stage(), panel, on_files=self.file_taker())

    def stage(self) -> Node:
        board = self.table.view(self.scene(), tr("The board"))
        rows = self.game.rows
        latest = spoken(status(bool(rows) and words.row(self.look, len(rows) - 1, rows[-1])))
        return h("div.mm-mat", board, latest, h("div.mm-actions", self.actions()), id=STAGE)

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
        return self.is_work and not self.finished and button(tr("New game"), self.play_again)

    def progress(self) -> Node:
        game, census = self.game, self.census
        played, tries = len(game.rows), game.rules.tries
        used = tr("Tries used: {n} of {tries}", n=played, tries=tries)
        left = words.remaining(census) if census else self.advisor.excuse
        return [
            h("p.mm-count", tr("The code is broken.") if game.won else left),
            hint(used if tries and played <= tries else tr("Tries used: {n}", n=played)),
        ]

    # The document

    def title(self) -> str:
        return tr(
            "{way}, {pegs} × {colours}: {state}",
            way=self.kind(),
            pegs=self.rules.pegs,
            colours=self.rules.colours,
            state=self.standing(),
        )

    def kind(self) -> str:
        return tr(self.LABEL)

    def standing(self) -> str:
        """How far the game has come."""
        game, played = self.game, len(self.game.rows)
        if game.won:
            return trn("broken in {n} guess", "broken in {n} guesses", played)
        if game.over:
            return trn("lost after {n} guess", "lost after {n} guesses", played)
        return trn("{n} guess so far", "{n} guesses so far", played)

    def pictured(self) -> list[Code]:
        return [guess for guess, _ in self.game.rows]

    def thumbnail(self, room: Size) -> Drawing:
        return draw_thumbnail(self.look, self.rules.pegs, self.pictured(), room)

    def snapshot(self) -> State:
        return super().snapshot() | {
            "seed": self.seed,
            "game": write_game(self.game, self.seed),
            "open": write_draft(self._entered, self.seed),
        }

    def restore(self, state: State) -> None:
        self.start(self.rules)
        self.revisit(state)

    def revisit(self, state: State) -> None:
        """Modes read their state here. The hints that were taken stay."""
        super().restore(state)
        self.seed = whole(state["seed"], SEEDS)
        self.game = read_game(state["game"], self.seed)
        self._enter(read_draft(state["open"], self.rules, self.seed))
        self._confirms_from = 0
