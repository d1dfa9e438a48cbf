"""Codes and histories as text: `0011`, `0,0,11,11`, `0011:1,0 1233:0,2`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from pycore.errors import InputError
from pycore.files import decode
from pycore.language import number, tr
from pycore.mastermind.rules import Code, Feedback, History, Row, Rules

MAX_TEXT = 20_000

_CODE = re.compile(r"[0-9]{1,30}(,[0-9]{1,30})*")
_ROW = re.compile(r"([^:]+):([0-9]{1,4}),([0-9]{1,4})")
_SPACED_SIGN = re.compile(r" ?([,:]) ?")
_ARROW = re.compile("->|→|=")
_COMMA_AFTER_ROW = re.compile(r"(:[0-9]+,[0-9]+),")


def format_code(rules: Rules, code: Code) -> str:
    return ("," if rules.colours > 10 else "").join(map(str, code))


def parse_code(rules: Rules, text: str) -> Code:
    """Read digits, or numbers with commas between them."""
    text = _tidy(text)
    with _naming(tr("Code “{text}”", text=_shortened(text))):
        code = _code(rules, text)
        rules.check_code(code)
    return code


def parse_history(rules: Rules, text: bytes | str) -> list[Row]:
    """Read rows of the form GUESS:BLACK,WHITE, with spaces, semicolons or line ends between.

    >>> parse_history(Rules(), "0011:1,0")
    [Row(guess=(0, 0, 1, 1), feedback=Feedback(black=1, white=0))]
    """
    history: list[Row] = []
    for word in re.findall("[^ ;]+", _COMMA_AFTER_ROW.sub(r"\1 ", _tidy(text))):
        with _naming(tr("Row {row}, “{text}”", row=len(history) + 1, text=_shortened(word))):
            if not (found := _ROW.fullmatch(word)):
                raise InputError(tr("Write a row as GUESS:BLACK,WHITE, like 0011:1,0."))
            guess = _code(rules, found[1])
            rules.check_code(guess)
        history.append(Row(guess, Feedback(int(found[2]), int(found[3]))))
    return history


def checked_history(rules: Rules, history: History) -> list[Row]:
    """A caller's rows, which may be plain tuples or lists, as rows whose guesses fit the board."""
    rows = [Row(tuple(guess), Feedback(*feedback)) for guess, feedback in history]
    for index, row in enumerate(rows):
        with _naming(tr("Row {row}", row=index + 1)):
            rules.check_code(row.guess)
    return rows


def _tidy(text: bytes | str) -> str:
    if len(text) > MAX_TEXT:
        raise InputError(tr("The text is longer than {n} characters.", n=number(MAX_TEXT)))
    words = _ARROW.sub(":", decode(text)).replace('"', " ").split()
    return _SPACED_SIGN.sub(r"\1", " ".join(words))


def _code(rules: Rules, text: str) -> Code:
    if not _CODE.fullmatch(text):
        raise InputError(tr("Write a code as digits from 0, or as numbers with commas between."))
    return tuple(map(int, text.split(",") if "," in text or rules.pegs == 1 else text))


def _shortened(text: str) -> str:
    return text if len(text) <= 45 else text[:44] + "…"


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(tr("{place}: {problem}", place=place, problem=error)) from None
