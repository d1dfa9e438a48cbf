"""Dobble: decks in which any two cards share exactly one symbol, and the planes behind them."""

from pycore.dobble.axioms import Counterexample, check_affine, check_projective
from pycore.dobble.brute import brute_force
from pycore.dobble.deck import DeckSize, best_decks, is_deck, make_deck, match, next_deck
from pycore.dobble.detective import Findings, check_deck
from pycore.dobble.plane import (
    affine_plane,
    dual,
    incidence_matrix,
    parallel_classes,
    projective_plane,
)

__all__ = [
    "Counterexample",
    "DeckSize",
    "Findings",
    "affine_plane",
    "best_decks",
    "brute_force",
    "check_affine",
    "check_deck",
    "check_projective",
    "dual",
    "incidence_matrix",
    "is_deck",
    "make_deck",
    "match",
    "next_deck",
    "parallel_classes",
    "projective_plane",
]
