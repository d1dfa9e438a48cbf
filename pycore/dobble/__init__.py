"""Dobble: decks in which any two cards share exactly one symbol, and the planes behind them."""

from importlib import import_module
from typing import TYPE_CHECKING

from pycore.dobble.deck import DeckSize, best_decks, is_deck, make_deck, match, next_deck
from pycore.dobble.plane import (
    affine_plane,
    dual,
    incidence_matrix,
    parallel_classes,
    projective_plane,
)

if TYPE_CHECKING:
    from pycore.dobble.axioms import Counterexample, check_affine, check_projective
    from pycore.dobble.brute import brute_force
    from pycore.dobble.detective import Findings, check_deck
else:

    def __getattr__(name: str) -> object:
        """These are imported on demand, because the page's first view does without them."""
        for module in ("axioms", "brute", "detective") if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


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
