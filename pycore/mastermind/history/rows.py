"""The rows in a line of text. A row is a guess and its feedback, with any usual marks round them.

The guess is the first so many signs as the board has pegs. That is what tells the colour "white"
from a white pin, and the last peg from the first number of the feedback.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pycore.errors import InputError
from pycore.language import tr
from pycore.mastermind.history.colours import are_colours, is_name
from pycore.mastermind.history.pins import BLACK, WHITE, Pins, read_pins
from pycore.mastermind.rules import MAX_COLOURS, MAX_PEGS, Rules

GUESS_WORDS = r"guess(?:ed)?|tipp?|combination|kombination|eingabe"
NUMBER_WORDS = r"try|turn|row|round|move|attempt|step|versuch|runde|zug|reihe|nr|no|index"
FEEDBACK_WORDS = (
    r"feedback|result|response|score|answer|reply|hint|clue|pins|antwort|ergebnis|bewertung"
)

_FILLERS = "game|spiel|code|array|enter|your|my|dein|mein"

# A minus before a number is no gap: it must not be lost.
_GAP = r"""[\s,;|:=()\[\]{}<>"'`*•→⇒/]|[-–—]++(?=[\s>]++[^\s|])"""
_LEAD = rf"(?i)(?:{_GAP}|(?:{GUESS_WORDS}|{NUMBER_WORDS}|{_FILLERS})\b\.?)*+"
_BEFORE_PINS = rf"(?i)(?:{_GAP}|(?<=\w)-(?=\w)|(?:{FEEDBACK_WORDS}|array|you got)\b)*+"
_AFTER = rf"(?:{_GAP}|[.!])*+"
_NUMBER = r"#?[0-9]{1,3}+(?:[.):](?![0-9])|(?!\w))"
_NAME = r"[^\W\d][\w ]{0,30}+[:=]"
_DISC = "⚪⚫⬛⬜🔴🔵🟠-🟫"
_RUN = rf"[\w{_DISC}]++"
_SIGN = rf"(?i)(?:(?:light|dark|sky) )?[^\W\d]\w*+|[0-9]{{1,2}}+(?!\w)|[{_DISC}]"
_SEPARATOR = r"""["']? *+[,;|\t/-]? *+["']?"""
_DATE = r"(?:19|20)\d\d[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d{2,4}"
# Numbers that titles and programs' remarks have.
_NO_ROW = (
    rf"(?i)\b(?:{_DATE}|\d\d?:\d\d(?::\d\d)?|\d\d? ?[x×] ?\d\d?|[\d,.]{{1,20}} (?:codes?|possib"
    r"|candidat|remain|left|pegs|colou?rs|tries|guesses|möglich|übrig|stecker|farben)\w*)"
)
_MAX_FEEDBACK = 80  # characters


class Written(NamedTuple):
    """A row as it was written. Without `pins`, the line ended after the guess."""

    signs: tuple[str, ...]
    separator: str
    pins: Pins | None
    text: str


class Scan(NamedTuple):
    """The rows of a line, the `remarks` beside them, and the `rest` that could not be read."""

    rows: list[Written]
    remarks: list[str]
    rest: str


def scan(rules: Rules, line: str) -> Scan:
    rows: list[Written] = []
    remarks, at = [], 0
    while _skip(_AFTER, line, at) < len(line):
        if not (found := _row(rules, line, at)):
            break
        row, remark, at = found
        rows.append(row)
        remarks += [remark] if remark else []
    else:
        return Scan(rows, remarks, "")
    rest = line[at:].lstrip(" \t,;|)]}\"'") if rows else line
    if rows and _is_remark(rules, rest, rows[-1]):
        return Scan(rows, [*remarks, rest], "")
    return Scan(rows, remarks, rest)


def scan_guess(rules: Rules, text: str) -> Written:
    """A text that is one guess and no more."""
    start = _skip(_LEAD, text, 0)
    for pegs in _lengths(rules):
        for signs, separator, end in _guesses(text, start, pegs):
            if _skip(_AFTER, text, end) == len(text):
                rules.check_length(pegs)
                return Written(signs, separator, None, text)
    raise InputError(tr("Write a code as digits, letters or the names of colours."))


def check_pegs(rules: Rules, text: str) -> None:
    """Refuse a text that is a row of a board with more or fewer pegs."""
    for pegs in _lengths(rules)[1:]:
        found = _row(Rules(pegs, rules.colours), text, 0)
        row, _, end = found or (None, "", 0)
        if (
            row
            and row.pins
            and are_colours(row.signs, MAX_COLOURS)
            and _skip(_AFTER, text, end) == len(text)
        ):
            rules.check_length(pegs)


def could_be_row(rules: Rules, text: str) -> bool:
    """Whether a text that was not understood begins like a guess or ends like feedback."""
    text = re.sub(_NO_ROW, "~", text).rstrip(" \t,;|)]}\"'.")
    start = _skip(rf"{_LEAD}(?:(?<=[^\W\d] ){_NUMBER}(?![\s,]*+\d))?(?:{_GAP})*+", text, 0)
    if re.match(r"-?\d|\w{0,20}\d\w*[:,; ]+\d", text[start:]):
        return True
    if re.search(rf"\b\d{{{max(rules.pegs, 3)}}}(?:{_GAP}){{1,9}}\d", text):
        return True
    # Many short words could be initials, so those in small letters need the exact length.
    is_word = re.match(r"[a-z]{2}", text[start:]) and not is_name(re.split(r"\W", text[start:])[0])
    lengths = {rules.pegs} if is_word else {rules.pegs, max(2, rules.pegs - 1), rules.pegs + 1}
    guesses = (signs for pegs in lengths for signs, _, _ in _guesses(text, start, pegs))
    if any(are_colours(signs, rules.colours) for signs in guesses):
        return True
    tail = text[-_MAX_FEEDBACK:]
    endings = (read_pins(tail, word.start()) for word in re.finditer(r"\b\w", tail))
    return any(
        pins.end == len(tail) and "{" in pins.form and pins.black + pins.white <= MAX_PEGS
        for pins in filter(None, endings)
    )


def is_feedback(line: str) -> bool:
    """Whether a line holds feedback alone, and so belongs to the line above."""
    start = _skip(_BEFORE_PINS, line, 0)
    pins = read_pins(line, start)
    if not pins or _skip(_AFTER, line, pins.end) < len(line):
        return False
    return "{" in pins.form or any(map(str.isalpha, line[:start]))


def _row(rules: Rules, line: str, at: int) -> tuple[Written, str, int] | None:
    """The row that begins here, a name that stands before it, and its end."""
    readings = []
    starts = list(_starts(line, at))
    # After "Guess", a number is the row's own if it can be. Elsewhere it is a peg if it can be.
    labelled = bool(starts) and any(map(str.isalpha, line[at : starts[0][0]]))
    for start, mark, name in reversed(starts) if labelled else starts:
        guesses = list(_guesses(line, start, rules.pegs))
        for signs, separator, end in reversed(guesses) if rules.colours > 9 else guesses:
            # In 1,0,0,1,1,1,0 the first number may as well be a fifth peg.
            if separator and mark == separator.strip(" ") and signs[0].isdecimal():
                continue
            pins = read_pins(line, _skip(_BEFORE_PINS, line, end))
            alone = _skip(_AFTER, line, end) == len(line) and are_colours(signs, rules.colours)
            if pins or (alone and not name):
                end = pins.end if pins else len(line)
                whole = at == 0 and _skip(_AFTER, line, end) == len(line)
                text = line if whole else line[_skip(_LEAD, line, at) : end]
                readings.append((Written(signs, separator, pins, text), name, end))
    return min(readings, key=lambda found: _oddness(found[0]), default=None)


def _oddness(row: Written) -> tuple[bool, ...]:
    both = row.pins is not None and row.pins.has_both_counts
    return not row.pins, not are_colours(row.signs, MAX_COLOURS), not both


def _starts(line: str, at: int) -> Iterator[tuple[int, str | None, str]]:
    """Where a guess may begin, with the mark after the row's number, and any name before it."""
    start = _skip(_LEAD, line, at)
    if not re.compile(_DATE).match(line, start):
        yield start, None, ""
    if (name := re.compile(_NAME).match(line, start)) and at == 0:
        start = _skip(_LEAD, line, name.end())
        yield start, None, "" if name[0].endswith("=") else name[0]
        return
    for _ in ("game", "row"):
        number = re.compile(_NUMBER).match(line, start)
        labelled = any(map(str.isalpha, line[at:start]))
        if not (number and (at == 0 or labelled or number[0].endswith((".", ")")))):
            return
        at, start = number.end(), _skip(_LEAD, line, number.end())
        yield start, _mark(number[0][-1:].strip("0123456789") + line[at:start]), ""


def _guesses(text: str, start: int, pegs: int) -> Iterator[tuple[tuple[str, ...], str, int]]:
    """The signs, their separator and their end: written as one word, or one by one."""
    run = re.compile(_RUN).match(text, start)
    if run and len(run[0]) == pegs > 1 and not _is_word(run[0]):
        yield tuple(run[0]), "", run.end()
    signs: list[str] = []
    marks: list[str] = []
    at = start
    while sign := re.compile(_SIGN).match(text, at):
        signs.append(sign[0])
        if len(signs) == pegs:
            if len(set(marks)) <= 1 and not (pegs > 1 and sign.start() - start == pegs - 1):
                yield tuple(signs), "".join(marks[:1]) or " ", sign.end()
            return
        at = _skip(_SEPARATOR, text, sign.end())
        marks.append(_mark(text[sign.end() : at]))


def _is_word(run: str) -> bool:
    return is_name(run) or bool(re.fullmatch(f"(?i){WHITE}|{BLACK}", run))


def _mark(gap: str) -> str:
    return gap.strip(" \"'")


def _is_remark(rules: Rules, rest: str, row: Written) -> bool:
    if rest.startswith(("#", "//")):
        return True
    # After "1 black", the words "2 wihte" are no remark.
    closed = rest.startswith("(") or (row.pins is not None and row.pins.has_both_counts)
    return closed and bool(re.search(r"[^\W\d]{3}", rest)) and not could_be_row(rules, rest)


def _lengths(rules: Rules) -> list[int]:
    return sorted(range(1, MAX_PEGS + 1), key=lambda pegs: abs(pegs - rules.pegs))


def _skip(pattern: str, text: str, at: int) -> int:
    found = re.compile(pattern).match(text, at)
    return found.end() if found else at
