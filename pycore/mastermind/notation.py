"""Codes and histories as text: `0011`, `0,0,11,11`, `0011:1,0 1233:0,2`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, dropwhile

from pycore.errors import InputError
from pycore.files import decode
from pycore.language import number, tr
from pycore.mastermind.rules import Code, Feedback, Row, Rules

MAX_TEXT = 20_000

_CODE = re.compile(r"[0-9]{1,30}(,[0-9]{1,30})*")
_ROW = re.compile(r"([^:]+):([0-9]{1,4}),([0-9]{1,4})")
_SPACED_SIGN = re.compile(r" ?([,:]) ?")
_ARROW = re.compile("->|→|=")
_FEEDBACK = re.compile(r":([0-9]+)[,;| ]([0-9]+)(?![0-9:.]),*")
_CELL = re.compile("[^,;| ]+")
# Even a mistyped row begins with a code, or is one word and two numbers.
_LIKE_A_ROW = re.compile(r"[0-9]+([,;|: ]|$)|\w+[,;|: ]+[0-9]+[,;| ]+[0-9]+([,;| ]|$)")
_WHITE_FIRST = re.compile(r"(?i)\b(white|cow|weiß|weiss|w)s?[,;|: ]+(black|bull|schwarz|[bs]\b)")
# A row's own number: with a dot or a bracket, or in a column before a code of plain digits.
_ROW_NUMBER = re.compile(r"^[0-9]+([.)] |[,;| ]+(?=[0-9]{3,}[,;|: ]+[0-9]+[,;| ]+[0-9]+[,;| ]*$))")


def format_code(rules: Rules, code: Code) -> str:
    return ("," if rules.colours > 10 else "").join(map(str, code))


def parse_code(rules: Rules, text: str) -> Code:
    """Read digits, or numbers with commas between them."""
    text = ",".join(_CELL.findall(" ".join(_lines(text))))
    with _naming(tr("Code “{text}”", text=_shortened(text))):
        return _code(rules, text)


def parse_history(rules: Rules, text: bytes | str) -> list[Row]:
    """Read rows of the form GUESS:BLACK,WHITE, or a table with these three columns.

    >>> parse_history(Rules(), "0011:1,0")
    [Row(guess=(0, 0, 1, 1), feedback=Feedback(black=1, white=0))]
    """
    lines = [_ROW_NUMBER.sub("", line) for line in _lines(text)]
    below_title = list(dropwhile(lambda line: not _LIKE_A_ROW.match(line.lstrip(",;| ")), lines))
    if any(map(_WHITE_FIRST.search, lines)):
        raise InputError(tr("The header has white before black. Swap these two columns."))
    history: list[Row] = []
    for word in chain.from_iterable(map(_rows_in, below_title or lines)):
        with _naming(tr("Row {row}, “{text}”", row=len(history) + 1, text=_shortened(word))):
            if not (found := _ROW.fullmatch(word)):
                raise InputError(tr("Write a row as GUESS:BLACK,WHITE, like 0011:1,0."))
            history.append(Row(_code(rules, found[1]), Feedback(int(found[2]), int(found[3]))))
    return history


def _lines(text: bytes | str) -> list[str]:
    """The lines, with no quotes, colons for arrows, and no spaces round a comma or a colon."""
    if len(text) > MAX_TEXT:
        raise InputError(
            tr("The text is longer than the limit of {n} characters.", n=number(MAX_TEXT))
        )
    lines = _ARROW.sub(":", decode(text)).replace('"', " ").splitlines()
    return [_SPACED_SIGN.sub(r"\1", " ".join(line.split())) for line in lines]


def _rows_in(line: str) -> list[str]:
    cells = _CELL.findall(line)
    if ":" not in line and len(cells) >= 3:
        return [f"{','.join(cells[:-2])}:{cells[-2]},{cells[-1]}"]
    words = re.findall("[^;| ]+", _FEEDBACK.sub(r":\1,\2 ", line))
    return [word.strip(",") for word in words if word.strip(",")]


def _code(rules: Rules, text: str) -> Code:
    if not _CODE.fullmatch(text):
        raise InputError(tr("Write a code as digits from 0, or as numbers with commas between."))
    code = tuple(map(int, text.split(",") if "," in text or rules.pegs == 1 else text))
    rules.check_code(code)
    return code


def _shortened(text: str) -> str:
    return text if len(text) <= 45 else text[:44] + "…"


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(tr("{place}: {problem}", place=place, problem=error)) from None
