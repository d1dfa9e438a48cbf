"""Spielraum's algorithms, in pure Python: `pathfinding`, `mastermind` and `dobble`."""

from pycore.errors import InputError

__version__ = "0.1.0"
__all__ = ["InputError"]
