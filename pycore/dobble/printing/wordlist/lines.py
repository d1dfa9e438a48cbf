"""The lines of a text, without what surrounds the words: comments, numbering and markup."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pycore.dobble.printing.wordlist.table import Record, WordChoices, check_count, tidy
from pycore.language import Message
from pycore.reading import Note, Override

QUOTED = re.compile(r'(?<![^\n\t;,])"(?:[^"]|""){0,5000}+"(?![^\n\t;,])')
_BLANK = re.compile(r'(?:[\s;,|]|"")*+')
_SETTING = re.compile(r"#([a-z ]+):(.*)|(sep)=(.)[,;\t]*")  # of Anki, and of Excel
_COMMENT = re.compile(r"#+ .*|```.*|[-=_+|:;,\s]{3,}+")
_BULLET = re.compile(r"^[-*•] +(?=[^\W\d])")
_NUMBER = re.compile(r"(\d{1,4})[.)] +(?=\w)")
_MONTH = re.compile(
    r"(januar|februar|märz|april|mai|ju[nl]i|august|(septem|okto|novem|dezem)ber)\b", re.IGNORECASE
)
MARKUP = re.compile(r"<(?:br|div|img)\b|&nbsp;|\[sound:")
_IMAGE = re.compile(r'<img [^<>]*?src="([^"<>]+)"')
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]|\{\{c\d+::|(?:::[^:{}]*)?\}\}")


class WordLine(NamedTuple):
    lines: range
    text: str


def sorted_lines(
    text: str, choices: WordChoices
) -> tuple[list[WordLine], list[Record], dict[str, str]]:
    """The lines with words, the comments, and the settings among those."""
    lines: list[WordLine] = []
    comments, settings, count = [], {}, 0
    for line in _lines(text):
        setting = None if lines else _SETTING.fullmatch(line.text)
        if line.lines[0] not in choices.keep and (setting or _COMMENT.fullmatch(line.text)):
            comments.append(Record(line.lines, (tidy(line.text),)))
            if setting:
                settings[setting[1] or setting[3]] = setting[2] or setting[4] or ""
        else:
            lines.append(line._replace(text=_BULLET.sub("", line.text)))
        check_count(count := count + (line.lines[0] not in choices.skip))
    return lines, comments, settings


def _lines(text: str) -> Iterator[WordLine]:
    """Those that are not blank. A quoted cell may go on over several."""
    start = 1
    for line in QUOTED.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n"):
        end = start + 1 + line.count("\r")
        if line and not _BLANK.fullmatch(line):
            yield WordLine(range(start, end), line.replace("\r", " ").strip(" "))
        start = end


def without_numbers(lines: list[WordLine]) -> tuple[list[WordLine], list[Note]]:
    """Numbering counts up, and "3. Oktober" and "2. Advent" are not numbered."""
    found = {line: match for line in lines if (match := _NUMBER.match(line.text))}
    rests = {line: line.text[match.end() :] for line, match in found.items()}
    counting = sum(int(a[1]) + 1 == int(b[1]) for a, b in pairwise(found.values()))
    dates = all(map(_MONTH.match, rests.values()))
    if 2 * counting < len(found) or dates or 2 * len(set(rests.values())) <= len(found):
        return lines, []
    note = Note(
        Message("The numbers at the start of the lines are left out."),
        (Override(Message("Keep the numbers"), "keep_numbers", True),),
        tuple(line.lines[0] for line in found),
    )
    return [line._replace(text=rests.get(line, line.text)) for line in lines], [note]


def without_markup(cell: str) -> str:
    """Anki's fields are HTML. One that holds only a picture names its file."""
    image = _IMAGE.search(cell)
    return tidy(html.unescape(_TAG.sub("", _BREAK.sub(" ", cell)))) or tidy(
        image[1] if image else ""
    )
