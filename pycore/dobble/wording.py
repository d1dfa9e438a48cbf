"""Lists of names in a sentence."""

from collections.abc import Iterable, Sequence

from pycore.language import tr

_NAMES_SHOWN = 5


def quoted(names: Iterable[str]) -> str:
    return ", ".join(tr("“{symbol}”", symbol=name) for name in names)


def abridged(names: Sequence[str], shown: int = _NAMES_SHOWN) -> str:
    """The first few.

    >>> abridged("abcdefg")
    'a, b, c, d, e, …'
    """
    return ", ".join([*names[:shown], "…"] if len(names) > shown else names)
