"""The one place where these tests reach into the tool."""

from dataclasses import replace
from functools import partial

import pytest

from pycore.mastermind import Limits
from web.views.mastermind import questions
from web.views.mastermind.puzzles import texts


class Moves:
    """Codes are written as in the library, in digits from 0."""

    @property
    def game(self):
        return self.app.page.mode.game

    @property
    def way(self):
        return self.app.page.document.slug

    @property
    def whole_state(self):
        """Also of the documents that no page has needed yet."""
        for name in self.tool.DOCUMENTS:
            self.tool.document(name)
        return self.state

    @property
    def rivals_game(self):
        return self.app.page.mode.rival

    @property
    def rules(self):
        return self.game.rules

    @property
    def rows(self):
        return [(guess, tuple(feedback)) for guess, feedback in self.game.rows]

    @property
    def draft(self):
        return self.app.page.draft

    @property
    def scene(self):
        return self.app.page.scene()

    @property
    def look(self):
        return self.app.page.document.look

    @property
    def options(self):
        return self.app.page.document.options

    @property
    def advice(self):
        return self.app.page.analysis.move

    @property
    def puzzle(self):
        return self.app.page.document.puzzle

    @property
    def step_words(self):
        return [texts.step(self.app.page.document, step) for step in self.puzzle.steps]

    @property
    def record(self):
        """What the chart tells screen readers, without the times."""
        lists = [e for e in self.app.view().walk() if e.name == "ol" and "given away" in e.text]
        return [e.text for each in lists for e in each.walk() if e.name == "strong"]

    def thumbnail(self, room):
        return self.app.page.document.thumbnail(room)

    def hide(self, code):
        """Decide the computer's secret."""
        self._change(game=replace(self.game, secret=tuple(map(int, code))))

    def seed_the_solver(self, seed):
        self._change(seed=seed)

    def _change(self, **fields):
        document = self.app.page.document
        document.mode = replace(document.mode, **fields)

    def before_each_diagnosis(self, monkeypatch, action):
        diagnosis = questions.diagnosis(self.game).job

        def watched(*arguments):
            action()
            return diagnosis(*arguments)

        monkeypatch.setattr(questions, diagnosis.__name__, watched)

    def take_away_the_budget(self, monkeypatch):
        for name in ("take_census", "next_move", "diagnose", "survey_job"):
            job = partial(getattr(questions, name), limits=Limits(census_steps=0))
            monkeypatch.setattr(questions, name, job)

    def fix_rules(self, monkeypatch, way, **rules):
        """For tabs that are opened from now on."""
        monkeypatch.setattr(type(self.tool.document(way)), "FIXED_RULES", rules)

    def open_work(self, name):
        self.go("mastermind/work")
        self.click(name)

    def link(self):
        self.click("Copy a link to this")
        return self.host.links[-1]

    def type(self, code, black=0, white=0):
        self.press("board", *(self.look.keys[int(peg)] for peg in code), *"b" * black, *"w" * white)

    def submit(self, code="", black=0, white=0):
        if not (code or black or white):
            self.host.settle(1)  # Otherwise it would be the second of two presses.
        self.type(code, black, white)
        self.press("board", "Enter")

    def touch(self, target, canvas="board"):
        self.tap(canvas, self.spot(canvas, target))

    def carry(self, source, target):
        self.drag("board", self.spot("board", source), self.spot("board", target))

    def set_board(self, pegs, colours):
        self.enter("Pegs", pegs)
        self.enter("Colours", colours)

    def enter(self, label, value):
        # "Colours" also begins the label of a switch.
        if label != "Colours":
            return super().enter(label, value)
        [field] = self.elements(type="number", min=2)
        return self.act(field.attributes["on_change"], str(value))

    def after_reload(self):
        return type(self)(self.app.address, self.reloaded().host)


@pytest.fixture
def player_at(user_at):
    class Player(Moves, user_at):
        pass

    return lambda page, host=None: Player(f"mastermind/{page.removeprefix('mastermind/')}", host)
