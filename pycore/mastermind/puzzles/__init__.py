"""Puzzles: a few scored rows that leave one code, and the reasoning that finds it."""

from pycore.mastermind.puzzles.making import daily_puzzle, make_puzzles
from pycore.mastermind.puzzles.objections import Objection, objections
from pycore.mastermind.puzzles.puzzle import LEVELS, Puzzle, PuzzleStep
from pycore.mastermind.puzzles.words import explain
from pycore.mastermind.puzzles.worksheet import worksheet

__all__ = [
    "LEVELS",
    "Objection",
    "Puzzle",
    "PuzzleStep",
    "daily_puzzle",
    "explain",
    "make_puzzles",
    "objections",
    "worksheet",
]
