"""The tabs that show the board. A tool has one page of each class."""

from web.views.mastermind.page import BoardPage


class PlayTab(BoardPage):
    TAB = "play"


class SolverTab(BoardPage):
    TAB = "solver"


class DuelTab(BoardPage):
    TAB = "duel"


class HelperTab(BoardPage):
    TAB = "helper"
