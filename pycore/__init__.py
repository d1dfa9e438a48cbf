"""Spielraum's algorithms, in pure Python: `pathfinding`, `mastermind` and `dobble`."""

from pycore.errors import InputError

__all__ = ["InputError"]
