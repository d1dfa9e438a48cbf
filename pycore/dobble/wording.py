"""Lists of names in a sentence."""

from collections.abc import Iterable

from pycore.language import tr


def quoted(names: Iterable[str]) -> str:
    return ", ".join(tr("“{symbol}”", symbol=name) for name in names)
