"""Every sentence that a user reads passes through here, so that gettext can translate it.

Give whole sentences as literals, with named placeholders: word order differs between languages.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill it in.

    >>> tr("Line {line} is empty.", line=3)
    'Line 3 is empty.'
    """
    return _catalogue.gettext(message).format(**values)


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Like `tr`, for a message that depends on the count `{n}`.

    >>> trn("{n} card", "{n} cards", 1296)
    '1,296 cards'
    """
    return _catalogue.ngettext(singular, plural, n).format(n=number(n), **values)


def marked(message: str) -> str:
    """Mark a message in a table for translation; `tr` translates it where it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """A number as the reader writes it."""
    return f"{value:,}" if isinstance(value, int) and not decimals else f"{value:,.{decimals}f}"
