"""What is chosen before a game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, cast

from pycore.dobble.deck import MIN_CARDS
from pycore.dobble.play import GAMES
from pycore.language import marked, tr
from pycore.markup import Node, h
from web.views.tool import State
from web.views.validate import checked, fields, require, whole
from web.views.widgets import choice, menu

Mode: TypeAlias = Literal["solo", "computer", "two"]

MODES: dict[Mode, str] = {
    "solo": marked("Solo"),
    "computer": marked("Computer"),
    "two": marked("Two players"),
}
_PACES = {14: marked("Gentle"), 7: marked("Steady"), 3: marked("Sharp")}


@dataclass(frozen=True)
class GameSetup:
    """`pace` is how many seconds the computer needs for a match, on average."""

    game: str = "tower"
    mode: Mode = "solo"
    pace: int = 7
    cards: int = 15
    seed: int = 0

    def snapshot(self) -> State:
        return {
            "game": self.game,
            "mode": self.mode,
            "pace": self.pace,
            "cards": self.cards,
            "seed": self.seed,
        }

    @classmethod
    def restored(cls, state: State) -> "GameSetup":
        state = fields(state)
        setup = cls(
            game=checked(state["game"], str, GAMES),
            mode=cast(Mode, checked(state["mode"], str, MODES)),
            pace=whole(state["pace"], _PACES),
            cards=whole(state["cards"]),
            seed=whole(state["seed"]),
        )
        require(setup.cards >= MIN_CARDS and setup.seed >= 0)
        return setup


def settings(setup: GameSetup, change: Callable[[GameSetup], object]) -> Node:
    modes = {mode: tr(name) for mode, name in MODES.items()}
    paces = {pace: tr(name) for pace, name in _PACES.items()}
    games = {name: tr(game.title) for name, game in GAMES.items()}
    pace = choice(
        tr("The computer’s pace"), paces, setup.pace, lambda pace: change(replace(setup, pace=pace))
    )
    return [
        choice(tr("Players"), modes, setup.mode, lambda mode: change(replace(setup, mode=mode))),
        setup.mode == "computer" and pace,
        menu(tr("Game"), games, setup.game, lambda game: change(replace(setup, game=game))),
        h("p", tr(GAMES[setup.game].rule)),
    ]
