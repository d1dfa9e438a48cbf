"""Ways to write feedback: `1,0`, `1A2B`, `2 black, 1 white`, `black=2 white=1`, `BBW`, `w.b.`."""

import re
from functools import cache
from typing import Literal, NamedTuple

from pycore.mastermind.feedback import ABSENT, ELSEWHERE, RIGHT, Feedback
from pycore.mastermind.notation import PLAIN_FEEDBACK

_PLACE = r"(?:place|position|spot|pos|stelle|platz|ort)s?"
_RIGHT = r"(?:right|correct(?:ly)?|richtig\w{0,2})"
_COLOUR = r"(?:colou?rs?|farben?|digits?|numbers?)"
_IN = r"(?:(?:in|an|am) (?:the |der )?)?"
# Words for the two kinds of pin, in feedback and in headers. Some boxes have red pins for black.
WHITE = (
    rf"(?:{_RIGHT}(?: {_COLOUR})?,? (?:but |aber )?)?{_IN}(?:wrong|falsch\w{{0,2}}) {_PLACE}"
    rf"|(?:{_RIGHT} )?{_COLOUR} only|whites?|wei(?:ß|ss)\w{{0,2}}|cows?|kuh|kühe|misplaced"
    r"|partials?|near|close|blows?"
)
BLACK = (
    rf"(?:{_RIGHT}(?: {_COLOUR})?,? (?:and |und )?)?{_IN}{_RIGHT} {_PLACE}"
    rf"|{_RIGHT} {_COLOUR} (?:and|und) {_PLACE}|well[ -]placed|blacks?|schwarz\w{{0,2}}|reds?"
    rf"|rot\w{{0,2}}|bulls?|bullen?|exact|hits?|(?:voll)?treffer|{_RIGHT}(?! {_COLOUR})"
)
UNIT = r"(?:pegs?|pins?|stifte?|match(?:es)?|count)"

_NUMBERS = (
    *("no|zero|kein|keine|null", "one|ein|eine|eins", "two|zwei", "three|drei", "four|vier"),
    *("five|fünf", "six|sechs"),
)
_END = r"(?![^\W\d])"
DIGITS = r"[0-9]{1,2}+(?:\.0+(?![0-9]))?+(?!\.[0-9])(?![0-9])"
_COUNT = rf"(?P<count>{DIGITS}|(?:{'|'.join(_NUMBERS)})\b)"
_LABEL = (
    rf"(?:(?P<white>{WHITE}|[wc○⚪])|(?P<black>{BLACK}|[absr●⚫]))(?:[ _]?{UNIT})?(?:\(s\))?{_END}"
)
_COUNTED = (rf"(?i){_COUNT} ?{_LABEL}", rf"""(?i){_LABEL}["']? ?[:=]? ?{_COUNT}""")
_AND = r"""(?i)[\s,;/|&"']*+(?:(?:and|und) )?"""
_PAIR = rf"""({DIGITS})(?:[\s"']*+[,;|/][\s"']*+|[\s"']++|-| - )({DIGITS})(?!\w)"""
_NONE = r"(?i)(?:none|nothing|nichts|keine)\b|(?:[-–—_·]++|\.{2,}+)(?=[\s\"'|,;)\]]*+$)"
# A black and a white pin. Programs differ in what X and O mean.
_PINS = ("BW", "SW", "RW", "●○", "⚫⚪", "XO")
# By place: right and elsewhere. The last two are Wordle's, green and yellow.
_MARKS = ("bw", "sw", "●○", "gy", "🟩🟨")
_NO_MARK = "._·x⬛⬜–-"
_PIN_WORDS = ("black", "white", "schwarz", "weiß", "weiss")

_compiled = cache(re.compile)  # on first use, so that the import is quick


class RawPins(NamedTuple):
    """Feedback as it was written, up to `end`. `form` is as in `Notation`.

    Of a "pair", only the order tells which number is which. "Doubtful" signs mean either kind of
    pin to somebody. "Pins" are written one by one. "Missing" feedback counts as false.
    Feedback by place has `marks`.
    """

    kind: Literal["pair", "counts", "pins", "doubtful", "missing"]
    end: int
    feedback: Feedback = Feedback(0, 0)
    form: str = ""
    marks: str = ""

    def __bool__(self) -> bool:
        return self.kind != "missing"

    @property
    def has_both_counts(self) -> bool:
        return self.form.count("{") == 2

    def swapped(self) -> "RawPins":
        form = self.form.format(black="{white}", white="{black}")
        form = form if "{" in form else form[::-1]
        return self._replace(feedback=Feedback(*self.feedback[::-1]), form=form)


def read_pins(text: str, start: int) -> RawPins:
    if found := match(_PAIR, text, start):
        return RawPins("pair", found.end(), Feedback(*map(_count, found.groups())), PLAIN_FEEDBACK)
    if pins := _counts(text, start) or _one_by_one(text, start):
        return pins
    return RawPins("pins" if match(_NONE, text, start) else "missing", skip(_NONE, text, start))


def read_marks(text: str, start: int, pegs: range) -> RawPins | None:
    """A sign for each of so many pegs."""
    for pair in _MARKS:
        sign, more = f"[{pair}{_NO_MARK}]", f"{{{pegs[0] - 1},{pegs[-1] - 1}}}"
        apart = rf"""{sign}(?:[ \t,;"']++{sign}){more}(?![ \t,;"']*+{sign}(?!\w))"""
        if found := match(rf"(?i)(?:{sign}{sign}{more}|{apart})(?!\w|{sign})", text, start):
            signs = re.findall(sign, found[0].lower())
            marks = "".join({pair[0]: RIGHT, pair[1]: ELSEWHERE}.get(it, ABSENT) for it in signs)
            form = pair + next((it for it in signs if it in _NO_MARK), ABSENT)
            form = form.upper() if found[0].isupper() else form
            return RawPins("pins", found.end(), form=form, marks=marks)
    return None


def match(pattern: str, text: str, at: int) -> re.Match[str] | None:
    return _compiled(pattern).match(text, at)


def skip(pattern: str, text: str, at: int) -> int:
    return found.end() if (found := _compiled(pattern).match(text, at)) else at


def _counts(text: str, start: int) -> RawPins | None:
    if not (first := match(_COUNTED[0], text, start) or match(_COUNTED[1], text, start)):
        return None
    second = first.re.match(text, skip(_AND, text, first.end()))
    parts = [first, second] if second else [first]
    labels = [(part["black"] or "").lower() for part in parts]
    counts, form, at, end = {}, "", start, parts[-1].end()
    for part, label in zip(parts, labels, strict=True):
        pin = "black" if label and not (label == "b" and "a" in labels) else "white"
        if pin in counts:
            return None
        counts[pin] = _count(part["count"])
        form += f"{text[at : part.start('count')]}{{{pin}}}"
        at = part.end("count")
    feedback = Feedback(counts.get("black", 0), counts.get("white", 0))
    form = re.sub("[\"']", "", form + text[at:end])
    return RawPins("doubtful" if labels == ["b"] else "counts", end, feedback, form)


def _one_by_one(text: str, start: int) -> RawPins | None:
    for pair in _PINS:
        pin = "|".join([*(word for word in _PIN_WORDS if word[0].upper() in pair), *pair])
        # With gaps between them, they reach to the end of the line or of their brackets.
        apart = rf"""(?:(?:{pin})(?!\w)[\s,"'._-]*+){{1,12}}+(?=[|;)\]}}]|$)"""
        together = rf"[{pair}][{pair}._·-]{{0,11}}+(?!\w)"
        if found := match(f"(?i){apart}|{together}", text, start):
            pins = [each[0].upper() for each in re.findall(f"(?i){pin}", found[0])]
            form = pair.lower() if found[0].islower() else pair
            feedback = Feedback(*map(pins.count, pair))
            return RawPins("doubtful" if pair == "XO" else "pins", found.end(), feedback, form)
    return None


def _count(text: str) -> int:
    if text[0].isdecimal():
        return int(text.partition(".")[0])
    return next(n for n, words in enumerate(_NUMBERS) if re.fullmatch(f"(?i){words}", text))
