"""The ways to write feedback: `1,0`, `1A2B`, `2 black, 1 white`, `black=2 white=1`, `BBW`."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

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
_PIN_WORDS = ("black", "white", "schwarz", "weiß", "weiss")


class Pins(NamedTuple):
    """Feedback that ends at `end`. `form` is as in `Notation`.

    Of a "pair", only the order tells which number is which. "Doubtful" signs mean either kind of
    pin to somebody. "Pins" are written one by one.
    """

    black: int
    white: int
    form: str
    kind: Literal["pair", "counts", "pins", "doubtful"]
    end: int

    @property
    def has_both_counts(self) -> bool:
        return self.form.count("{") == 2

    def swapped(self) -> "Pins":
        form = self.form.format(black="{white}", white="{black}")
        form = form if "{" in form else form[::-1]
        return self._replace(black=self.white, white=self.black, form=form)


def read_pins(text: str, start: int) -> Pins | None:
    return next(filter(None, (read(text, start) for read in _FORMS)), None)


def _pair(text: str, start: int) -> Pins | None:
    found = re.compile(_PAIR).match(text, start)
    return found and Pins(_count(found[1]), _count(found[2]), PLAIN_FEEDBACK, "pair", found.end())


def _counts(text: str, start: int) -> Pins | None:
    for pattern in map(re.compile, _COUNTED):
        if first := pattern.match(text, start):
            between = re.compile(_AND).match(text, first.end())
            second = between and pattern.match(text, between.end())
            return _labelled([first, second] if second else [first])
    return None


def _labelled(parts: list[re.Match[str]]) -> Pins | None:
    labels = [(part["black"] or "").lower() for part in parts]
    counts, form, at = {}, "", parts[0].start()
    for part, label in zip(parts, labels, strict=True):
        pin = "black" if label and not (label == "b" and "a" in labels) else "white"
        counts[pin] = _count(part["count"])
        form += f"{part.string[at : part.start('count')]}{{{pin}}}"
        at = part.end("count")
    end = parts[-1].end()
    if len(counts) < len(parts):
        return None
    form = re.sub("[\"']", "", form + parts[0].string[at:end])
    kind: Literal["doubtful", "counts"] = "doubtful" if labels == ["b"] else "counts"
    return Pins(counts.get("black", 0), counts.get("white", 0), form, kind, end)


def _one_by_one(text: str, start: int) -> Pins | None:
    for pair in _PINS:
        pin = "|".join([*(word for word in _PIN_WORDS if word[0].upper() in pair), *pair])
        # With gaps between them, they reach to the end of the line or of their brackets.
        apart = rf"""(?:(?:{pin})(?!\w)[\s,"'._-]*+){{1,12}}+(?=[|;)\]}}]|$)"""
        together = rf"[{pair}][{pair}._·-]{{0,11}}+(?!\w)"
        if found := re.compile(f"(?i){apart}|{together}").match(text, start):
            pins = [each[0].upper() for each in re.findall(f"(?i){pin}", found[0])]
            form = pair.lower() if found[0].islower() else pair
            black, white = map(pins.count, pair)
            return Pins(black, white, form, "doubtful" if pair == "XO" else "pins", found.end())
    return None


def _nothing(text: str, start: int) -> Pins | None:
    found = re.compile(_NONE).match(text, start)
    return found and Pins(0, 0, "", "pins", found.end())


def _count(text: str) -> int:
    if text[0].isdecimal():
        return int(text.partition(".")[0])
    return next(n for n, words in enumerate(_NUMBERS) if re.fullmatch(f"(?i){words}", text))


_FORMS: tuple[Callable[[str, int], Pins | None], ...] = (_pair, _counts, _one_by_one, _nothing)
