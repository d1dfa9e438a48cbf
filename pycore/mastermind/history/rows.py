"""The rows in a line of text. A row is a guess and its feedback, with any usual marks round them.

The guess is the first so many signs as the board has pegs. That is what tells the colour "white"
from a white pin, and the last peg from the first number of the feedback.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pycore.errors import bad_input
from pycore.mastermind.feedback import ABSENT, ELSEWHERE, RIGHT
from pycore.mastermind.history.colours import are_colours, is_name
from pycore.mastermind.history.pins import BLACK, WHITE, RawPins, match, read_marks, read_pins, skip
from pycore.mastermind.rules import MAX_PEGS, Rules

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
_LENGTHS = range(1, MAX_PEGS + 1)
_MAX_FEEDBACK = 80  # characters


class RawRow(NamedTuple):
    """A row as it was written: `text`, up to `end`, perhaps after somebody's `name`.

    The reader adds the `lines` that it stands in, and its `place` for messages.
    """

    signs: tuple[str, ...]
    separator: str
    end: int
    pins: RawPins = RawPins("missing", 0)
    text: str = ""
    name: str = ""
    lines: tuple[int, ...] = ()
    place: str = ""


def scan(rules: Rules, line: str) -> tuple[list[RawRow], list[str], str]:
    """The rows of a line, the remarks beside them, and the rest that could not be read."""
    rows, at = [], 0
    while not _ends(line, at) and (row := _row(rules, line, at)):
        rows.append(row)
        at = row.end
    names = [row.name for row in rows if row.name]
    rest = "" if _ends(line, at) else line[at:].lstrip(" \t,;|)]}\"'") if rows else line
    if rows and _is_remark(rules, rest, rows[-1]):
        return rows, [*names, rest], ""
    return rows, names, rest


def scan_guess(rules: Rules, text: str) -> RawRow:
    """A text that is one guess and no more."""
    for pegs in _lengths(rules):
        for guess in _guesses(text, skip(_LEAD, text, 0), pegs):
            if _ends(text, guess.end):
                rules.check_length(pegs)
                return guess
    raise bad_input("Write a code as digits, letters or the names of colours.")


def check_pegs(rules: Rules, text: str) -> None:
    """Refuse a text that is a row of a board with more or fewer pegs."""
    for pegs in _lengths(rules)[1:]:
        row = _row(Rules(pegs, rules.colours, by_place=rules.by_place), text, 0)
        if row and row.pins and are_colours(row.signs) and _ends(text, row.end):
            rules.check_length(pegs)


def could_be_row(rules: Rules, text: str) -> bool:
    """Whether a text that was not understood begins like a guess or ends like feedback."""
    text = re.sub(_NO_ROW, "~", text).rstrip(" \t,;|)]}\"'.")
    start = skip(rf"{_LEAD}(?:(?<=[^\W\d] ){_NUMBER}(?![\s,]*+\d))?(?:{_GAP})*+", text, 0)
    if re.match(r"-?\d|\w{0,20}\d\w*[:,; ]+\d", text[start:]):
        return True
    if re.search(rf"\b\d{{{max(rules.pegs, 3)}}}(?:{_GAP}){{1,9}}\d", text):
        return True
    # Many short words could be initials, so those in small letters need the exact length.
    is_word = re.match(r"[a-z]{2}", text[start:]) and not is_name(re.split(r"\W", text[start:])[0])
    lengths = {rules.pegs} if is_word else {rules.pegs, max(2, rules.pegs - 1), rules.pegs + 1}
    guesses = (guess for pegs in lengths for guess in _guesses(text, start, pegs))
    if any(are_colours(guess.signs, rules.colours) for guess in guesses):
        return True
    tail = text[-_MAX_FEEDBACK:]
    endings = (read_pins(tail, word.start()) for word in re.finditer(r"\b\w", tail))
    return any(
        p.end == len(tail) and "{" in p.form and sum(p.feedback) <= MAX_PEGS for p in endings
    )


def is_feedback(line: str) -> bool:
    """Whether a line holds feedback alone, and so belongs to the line above."""
    start = skip(_BEFORE_PINS, line, 0)
    pins = read_marks(line, start, _LENGTHS) or read_pins(line, start)
    return bool(pins) and _ends(line, pins.end) and ("{" in pins.form or _has_word(line[:start]))


def _row(rules: Rules, line: str, at: int) -> RawRow | None:
    """The most likely reading of the row that begins here."""
    readings = []
    starts = list(_starts(line, at))
    # After "Guess", a number is the row's own if it can be. Elsewhere it is a peg if it can be.
    labelled = starts and _has_word(line[at : starts[0][0]])
    for start, mark, name in reversed(starts) if labelled else starts:
        guesses = list(_guesses(line, start, rules.pegs))
        for row in reversed(guesses) if rules.colours > 9 else guesses:
            # In 1,0,0,1,1,1,0 the first number may as well be a fifth peg.
            if row.separator and mark == row.separator.strip(" ") and row.signs[0].isdecimal():
                continue
            pins = _feedback(rules, line, row.end)
            if pins or (
                not name and _ends(line, row.end) and are_colours(row.signs, rules.colours)
            ):
                end = pins.end if pins else len(line)
                text = line if at == 0 and _ends(line, end) else line[skip(_LEAD, line, at) : end]
                readings.append(row._replace(end=end, pins=pins, text=text, name=name))
    return max(readings, key=_likelihood, default=None)


def _feedback(rules: Rules, line: str, at: int) -> RawPins:
    """What follows a guess. It may be of the wrong kind for the rules, which is said later."""
    start, pegs = skip(_BEFORE_PINS, line, at), range(rules.pegs, rules.pegs + 1)
    pins = read_pins(line, start)
    if rules.by_place:
        # A dash may be a sign, though it looks like a gap.
        readings = (read_marks(line, each, pegs) for each in range(start, at - 1, -1))
        return next(filter(None, readings), None) or read_marks(line, start, _LENGTHS) or pins
    marks = None if "{" in pins.form else read_marks(line, start, pegs)
    # Pins that are only counted come first, as in “bw..”, but dashes may stand between them.
    has_gap = marks and any(ABSENT + sign in marks.marks for sign in (RIGHT, ELSEWHERE))
    return marks if marks and (not pins or (has_gap and marks.form[-1] != "-")) else pins


def _likelihood(row: RawRow) -> tuple[bool, ...]:
    return bool(row.pins), are_colours(row.signs), row.pins.has_both_counts


def _starts(line: str, at: int) -> Iterator[tuple[int, str | None, str]]:
    """Where a guess may begin, with the mark after the row's number, and any name before it."""
    start = skip(_LEAD, line, at)
    if not match(_DATE, line, start):
        yield start, None, ""
    if at == 0 and (name := match(_NAME, line, start)):
        yield skip(_LEAD, line, name.end()), None, "" if name[0].endswith("=") else name[0]
        return
    for _ in ("game", "row"):
        number = match(_NUMBER, line, start)
        if not (number and (at == 0 or _has_word(line[at:start]) or number[0][-1] in ".)")):
            return
        at, start = number.end(), skip(_LEAD, line, number.end())
        yield start, _mark(number[0][-1].strip("0123456789") + line[at:start]), ""


def _guesses(text: str, start: int, pegs: int) -> Iterator[RawRow]:
    """The signs that begin here: written as one word, or one by one."""
    run = text[start : skip(_RUN, text, start)]
    if len(run) == pegs > 1 and not (is_name(run) or re.fullmatch(f"(?i){WHITE}|{BLACK}", run)):
        yield RawRow(tuple(run), "", start + pegs)
    signs: list[str] = []
    marks: list[str] = []
    at = start
    while sign := match(_SIGN, text, at):
        signs.append(sign[0])
        if len(signs) == pegs:
            if len(set(marks)) <= 1 and not (pegs > 1 and at - start == pegs - 1):
                yield RawRow(tuple(signs), "".join(marks[:1]) or " ", sign.end())
            return
        at = skip(_SEPARATOR, text, sign.end())
        marks.append(_mark(text[sign.end() : at]))


def _mark(gap: str) -> str:
    return gap.strip(" \"'")


def _is_remark(rules: Rules, rest: str, row: RawRow) -> bool:
    if rest.startswith(("#", "//")):
        return True
    # After "1 black", the words "2 wihte" are no remark.
    closed = rest.startswith("(") or row.pins.has_both_counts
    return closed and bool(re.search(r"[^\W\d]{3}", rest)) and not could_be_row(rules, rest)


def _lengths(rules: Rules) -> list[int]:
    return sorted(_LENGTHS, key=lambda pegs: abs(pegs - rules.pegs))


def _ends(text: str, at: int) -> bool:
    return skip(_AFTER, text, at) == len(text)


def _has_word(text: str) -> bool:
    return any(map(str.isalpha, text))
