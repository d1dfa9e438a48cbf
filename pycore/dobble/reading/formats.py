"""Every way in which lines of text might be a table. Which is a deck is decided elsewhere."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from typing import TypeAlias

from pycore.dobble.reading.choices import DeckChoices
from pycore.dobble.reading.tables import CARD_WORDS, CellRow, CellTable, Lines, limited
from pycore.reading import csv_cells, runs

Split: TypeAlias = Callable[[str], list[str]]

_SEPARATORS = "\t;|,"
RULE = re.compile(
    r"(?! *+(\S) +(?!\1)(\S) +(?!\1|\2)\S(?: |$))"  # `+ - *` may be a card.
    r"[-=_+|:*~\s─-╿]*|\s*(?:```|\\(?:begin|end|[hc]line|\w{3,6}rule)\b)[^&]*|sep=.",
)
_COMMENT = re.compile(r"(?:^|\s)(?:#+\s|#[A-Z]?[a-z]|//|<-|←|--\s|%\s).*|\s\([^()]*\)\s*$")
_NUMBERED = re.compile(rf"\b({CARD_WORDS}|symbole?s?|picture|image|bild) +(?=#?\d)", re.IGNORECASE)
_LABEL = re.compile(
    r" *(?:[-*•] +(?=\w\w|[^\s,]{1,20},)|\\item )?"  # a bullet
    r"(?:([^,;:|\t]{1,40}):\s"  # Anna's card:
    r"|(#?\d+)(?:[.)]\s|:)"  # 12.
    rf"|({CARD_WORDS}\W?#?\d+) ?[-–=:])?",  # Card 12 =
    re.IGNORECASE,
)
_LATEX = re.compile(r"\\\\.*|\\hline|\\(?:text\w\w|math\w\w|emph)\b|\$")
_WORD = re.compile(r'"[^"]*"|[^ \t]+')
_CHARACTER = re.compile("[\U0001f1e6-\U0001f1ff]{2}|\\S(?:[\ufe0f\u20e3🏻-🏿]|\u200d.)*")
WRAPPING = " ,;\t\xa0\"'`“”„‘’[]{}"  # noqa: RUF001


def _fields(separators: str, line: str) -> list[str]:
    """Split at the first of the separators that the line has."""
    return csv_cells(line, next((each for each in separators if each in line), separators[-1]))


def _at(pattern: str) -> tuple[str, Split]:
    return pattern, re.compile(pattern).split


# What a text must have, and how its lines are then split. The likeliest come first.
_SPLITS: tuple[tuple[str, Split], ...] = (
    (r"\\\\", lambda line: _LATEX.sub("", line).split("&")),
    *((re.escape(separator), partial(_fields, separator)) for separator in _SEPARATORS),
    _at(r" [-–/+&·•] "),
    _at("  +"),
    _at("[/+:&·、，；،]"),  # noqa: RUF001
    ("", _WORD.findall),
    (r"\}\{", re.compile(r"\{([^{}]*)\}").findall),
    _at("[\t;|,]| (?:and|und) "),
    (f"[{_SEPARATORS}]", re.compile(f"[{_SEPARATORS} ]+").split),
    (f"[{_SEPARATORS}]", partial(_fields, _SEPARATORS + " ")),
)
# What a text must have, and what is then tried as a remark at the end of each line.
_REMARKS = (("[#/<←%(-]", _COMMENT), ("", None), (r"\|", re.compile(r"\|.*")))


def tables(lines: Lines, choices: DeckChoices) -> Iterator[CellTable]:
    """The likeliest first."""
    lines = {n: _NUMBERED.sub("\\1\xa0", line).replace("│", "|") for n, line in lines.items()}
    yield from _separated(lines, choices)
    yield CellTable(limited(_paragraphs(lines)), "paragraph", far_fetched=True)
    if len(re.findall(r"[^\s,;|]+", "\n".join(lines.values()))) <= 2 * len(lines):
        yield CellTable(limited(_rows(lines, _CHARACTER.findall, {}, choices)), far_fetched=True)


def unruled(lines: Lines) -> Lines:
    return {place: line for place, line in lines.items() if not RULE.fullmatch(line)}


def _separated(lines: Lines, choices: DeckChoices) -> Iterator[CellTable]:
    text = "\n".join(lines.values())
    for sign, remark in _REMARKS:
        # A quick look first spares the long lines of a matrix the slow pattern.
        marked = {n: s for n, s in lines.items() if remark and re.search(sign, s)}
        cuts = {
            place: found.start()
            for place, line in marked.items()
            if remark and place not in choices.whole and (found := remark.search(line))
            if place not in choices.keep or line[: found.start()].strip()
        }
        comments = {place for place, cut in cuts.items() if not lines[place][:cut].strip()}
        rest = {place: line for place, line in lines.items() if place not in comments}
        for needed, split in _SPLITS if cuts or not remark else ():
            if re.search(needed, text):
                yield CellTable(limited(_rows(rest, split, cuts, choices)), comments=len(comments))


def _paragraphs(lines: Lines) -> Iterator[CellRow]:
    """A symbol to a line, and an empty line between cards."""
    for run in runs(unruled(lines)):
        yield CellRow(run[0], tuple(lines[n].strip(WRAPPING + "-*•:") for n in run), tuple(run))


def _rows(
    lines: Lines, split: Split, cuts: dict[int, int], choices: DeckChoices
) -> Iterator[CellRow]:
    for place, line in lines.items():
        if place in choices.keep or not RULE.fullmatch(line):
            cut = cuts.get(place, len(line))
            label = None if place in choices.whole else _LABEL.match(line, 0, cut)
            pieces = split(_unbracketed(line[label.end() if label else 0 : cut]))
            cells = tuple(map(str.strip, pieces, repeat(WRAPPING)))
            name = "".join(label.groups("")) if label else ""
            yield CellRow(place, cells, (place,) * len(cells), name, line[cut:].strip(" |"))


def _unbracketed(line: str) -> str:
    """Programs print a card as (1, 2, 3), and in a list of cards a comma follows."""
    bare = line.strip(" ,[]")
    is_one_pair = bare.startswith("(") and bare.endswith(")") and ") (" not in bare
    return bare[1:-1] if is_one_pair else line
