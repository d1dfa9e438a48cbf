from dataclasses import replace

import pytest

from web.views.mastermind.palette import KEYS


@pytest.fixture
def player_at(user_at):
    class Player(user_at):
        """Codes are written as in the library, in digits from 0."""

        @property
        def mode(self):
            return self.tool.activity

        @property
        def rows(self):
            return [(guess, tuple(feedback)) for guess, feedback in self.mode.game.rows]

        def hide(self, code):
            """Decide the computer's secret."""
            self.mode.game = replace(self.mode.game, secret=tuple(map(int, code)))

        def type(self, code, black=0, white=0):
            self.press("board", *(KEYS[int(peg)] for peg in code), *"b" * black, *"w" * white)

        def submit(self, code="", black=0, white=0):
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
            return Player(self.app.address, self.reloaded().host)

    return lambda page: Player(f"mastermind/{page.removeprefix('mastermind/')}")
