"""Dobble: decks in which any two cards share exactly one symbol, and the planes behind them."""

from typing import TYPE_CHECKING

from pycore.dobble.deck import DeckSize, best_decks, is_deck, make_deck, match, next_deck
from pycore.dobble.plane import (
    affine_plane,
    dual,
    incidence_matrix,
    parallel_classes,
    projective_plane,
)
from pycore.lazy import lazy_names

if TYPE_CHECKING:
    from pycore.dobble.axioms import Counterexample, check_affine, check_projective
    from pycore.dobble.brute import brute_force
    from pycore.dobble.detective import Findings, check_deck
else:
    __getattr__ = lazy_names(
        __name__,
        {
            "axioms": ("Counterexample", "check_affine", "check_projective"),
            "brute": ("brute_force",),
            "detective": ("Findings", "check_deck"),
        },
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
