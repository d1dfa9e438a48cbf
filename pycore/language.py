"""Every sentence that a user reads passes through here, so that gettext can translate it.

Give whole sentences as literals, with named placeholders: word order differs between languages.
"""

from collections.abc import Callable
from gettext import NullTranslations, translation
from pathlib import Path
from typing import Any

LANGUAGES = {"en": "English", "de": "Deutsch"}
SOURCE_LANGUAGE = "en"
DOMAIN = "spielraum"
LOCALES = Path(__file__).with_name("locale")

_catalogue = NullTranslations()


def use_language(code: str) -> None:
    """Speak this language from now on, or English if there is no catalogue for it."""
    global _catalogue
    _catalogue = translation(DOMAIN, LOCALES, [code], fallback=True)


def language() -> str:
    return _catalogue.info().get("language", SOURCE_LANGUAGE)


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


class Message:
    """Like `tr`, but translated each time that it is shown, so that it follows the language.

    >>> str(Message("Line {line} is empty.", line=3))
    'Line 3 is empty.'
    """

    def __init__(self, message: str, /, **values: object) -> None:
        self.forms: tuple[Any, ...] = (message,)
        self.values = values

    def __str__(self) -> str:
        translate: Callable[..., str] = tr if len(self.forms) == 1 else trn
        return translate(*self.forms, **self.values)

    def __repr__(self) -> str:
        return repr(str(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.forms)


def plural(one: str, many: str, n: int, /, **values: object) -> Message:
    """The `Message` that is like `trn`."""
    message = Message(one, **values)
    message.forms = one, many, n
    return message


def number(value: float, decimals: int = 0) -> str:
    """A number as the reader writes it."""
    english = f"{value:,}" if isinstance(value, int) and not decimals else f"{value:,.{decimals}f}"
    example = tr("1,000.5")  # Its translation shows the two separators.
    return english.translate({ord(","): example[1], ord("."): example[5]})
