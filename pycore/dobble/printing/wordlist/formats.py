"""The ways in which a text is split into cells, and which of them a text is in."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from pycore.dobble.printing.wordlist.headings import find_heading
from pycore.dobble.printing.wordlist.lines import (
    MARKUP,
    QUOTED,
    WordLine,
    sorted_lines,
    without_markup,
    without_numbers,
)
from pycore.dobble.printing.wordlist.table import (
    MAX_FACES,
    MAX_RECORDS,
    Record,
    RecordTable,
    WordChoices,
    check_count,
    tidy,
)
from pycore.language import Message, marked
from pycore.reading import Note, Override, about_lines, csv_cells

_MIN_SYMBOLS = 6  # symbols
_MAX_SEARCHED = 10_000  # characters of a line, for a mark
_COMMAS = ",，、،"  # noqa: RUF001
_SEMICOLONS = ";；"  # noqa: RUF001
_DELIMITERS = f"\t{_SEMICOLONS}|{_COMMAS}"

_EQUALS = re.compile(r"(?<=[^=<>])=>?(?=[^=<>])")
# Between two numbers a dash is a minus, and a colon is part of a time or a ratio.
_ARROW = r"(?:[-–—→]|->)"
_DASH = re.compile(rf"(?<=[^\s\d]) ++{_ARROW} ++|(?<=\d) ++{_ARROW} ++(?=\D)")
_COLON = re.compile(r"(?<=[^\d\s]) ?[:：](?=[^/])|(?<=\d) ?: (?=\D)")  # noqa: RUF001
_GAP = re.compile(r"(?<=\S)  ++(?=\S)")
_TIGHT_COMMA = re.compile(r",(?=\S)|\t")


def _cells(delimiters: str, text: str) -> list[str]:
    bare = QUOTED.sub("", text)
    delimiter = next((mark for mark in delimiters if mark in bare), delimiters[0])
    return csv_cells(text, delimiter) or [text]


def _columns(delimiters: str, text: str) -> list[list[str]]:
    return [_cells(delimiters, text.removeprefix("|") if delimiters == "|" else text)]


def _symbols(marks: Sequence[re.Pattern[str]], text: str) -> list[list[str]]:
    """Any number of symbols, whose faces have a mark between them."""
    cells = [cell for cell in _cells(_DELIMITERS, text) if cell.strip()]
    mark = next((mark for mark in marks if mark.search(text)), None)
    if mark and not all(map(mark.search, cells)):  # In "1,5 = 3/2" the comma divides nothing.
        cells = [text]
    return [mark.split(cell) if mark else [cell] for cell in cells]


def _cards(text: str) -> list[list[str]]:
    return [_TIGHT_COMMA.split(card, 1) for card in text.split(";") if card.strip()]


class LineFormat(NamedTuple):
    """A text is in the format whose `mark` most lines have. `split` gives a line's records."""

    title: str
    mark: re.Pattern[str] | None
    split: Callable[[str], list[list[str]]]
    has_columns: bool = False


def _delimited(title: str, delimiters: str) -> LineFormat:
    return LineFormat(title, re.compile(f"[{delimiters}]"), partial(_columns, delimiters), True)


_WORDS = partial(_symbols, (_EQUALS, _DASH))
_CARDS = re.compile(r"^(?:[^;,\t]++[,\t][^;\s\d][^;\t]*+;){3}")

# Of two that fit equally well, the first is taken.
FORMATS = {
    "cards": LineFormat(marked("Pairs with semicolons between them"), _CARDS, _cards),
    "tab": _delimited(marked("Columns with tabs"), "\t"),
    "equals": LineFormat(marked("Pairs with “=”"), re.compile("="), _WORDS),
    "semicolon": _delimited(marked("Columns with semicolons"), _SEMICOLONS),
    "bar": _delimited(marked("Columns with bars"), "|"),
    "dash": LineFormat(marked("Pairs with dashes"), _DASH, partial(_symbols, (_DASH, _EQUALS))),
    "colon": LineFormat(marked("Pairs with colons"), _COLON, partial(_symbols, (_COLON, _EQUALS))),
    "comma": _delimited(marked("Columns with commas"), _COMMAS),
    "first-comma": LineFormat(
        marked("Pairs with a comma"), None, lambda text: [text.split(",", 1)]
    ),
    "spaces": LineFormat(
        marked("Columns with spaces"), _GAP, lambda text: [_GAP.split(text)], True
    ),
    "words": LineFormat(marked("Any number of words a line"), None, _WORDS),
    "lines": LineFormat(marked("One phrase a line"), None, lambda text: [[text]]),
}
_SEPARATORS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar", "pipe": "bar"}


def split_text(text: str, choices: WordChoices) -> RecordTable:
    lines, comments, settings = sorted_lines(text, choices)
    lines, notes = (lines, []) if choices.keep_numbers else without_numbers(lines)
    stated = settings.get("separator", settings.get("sep", "")).lower()
    split = choices.split or _SEPARATORS.get(stated, stated)
    if split not in FORMATS:
        split, doubts = _format(lines, choices)
        notes += doubts
    markup = settings.get("html") == "true" or (split == "tab" and MARKUP.search(text))
    records = _records(lines, split, without_markup if markup else tidy, choices)
    headings = _stated_headings(settings, split)
    return RecordTable(split, records, FORMATS[split].has_columns, comments, headings, tuple(notes))


def quoted(cell: str) -> str:
    """So that no delimiter in it divides it."""
    plain = set(cell).isdisjoint(_DELIMITERS) and not cell.startswith('"')
    return cell if plain else '"{}"'.format(cell.replace('"', '""'))


def _format(every: Sequence[WordLine], choices: WordChoices) -> tuple[str, list[Note]]:
    lines = [line for line in every if line.lines[0] not in choices.skip]
    bare = [QUOTED.sub("x", line.text[:_MAX_SEARCHED]) for line in lines]
    counts = {
        name: sum(map(bool, map(form.mark.search, bare)))
        for name, form in FORMATS.items()
        if form.mark
    }
    split = max(counts, key=counts.__getitem__)
    # One line with commas is a list, not a row.
    if 2 * counts[split] <= len(lines) or (len(lines) < 2 and FORMATS[split].has_columns):
        several = [line for line in lines if len(_WORDS(line.text)) > 1]
        return "words", [_split_note(several)] if 0 < 2 * len(several) <= len(lines) else []
    if split not in ("comma", "semicolon") or choices.columns:
        return split, []
    return _columns_or_words(lines, split, len(every), choices)


def _columns_or_words(
    lines: Sequence[WordLine], split: str, count: int, choices: WordChoices
) -> tuple[str, list[Note]]:
    """People put commas and semicolons between faces, and between symbols too."""
    records = _records(lines, split, tidy, choices)
    [(width, regular)] = Counter(len(record.filled) for record in records).most_common(1)
    widest = max(len(record.filled) for record in records)
    if widest < 2 or find_heading(RecordTable(split, records), choices):
        return split, []
    pairs = all(len(_TIGHT_COMMA.findall(text)) == 1 and '"' not in text for _, text in lines)
    if split == "comma" and widest > 2 and pairs:  # Quizlet quotes nothing: big,groß, dick
        return "first-comma", []
    cells = [cell for record in records for cell in record.cells[:-1]]
    if 10 * sum(not cell or cell.isdigit() for cell in cells) > len(cells):
        return split, []  # Only a table has empty cells, or a column of numbers.
    no_deck = width > 2 and count < _MIN_SYMBOLS <= width * count
    if no_deck or (width > MAX_FACES or (widest > MAX_FACES and 2 * regular < len(records))):
        message = Message("Each word is taken as a symbol, though the lines could be a table.")
        other = Override(Message("Make each line one symbol"), "split", split)
        return "words", [Note(message, (other,))] if 2 * regular > len(records) else []
    if split == "comma" and all(", " in line.text for line in lines if "," in line.text):
        message = Message("Each line is taken as one symbol, with a face for each word.")
        return split, [
            Note(message, (Override(Message("Make each word a symbol"), "split", "words"),))
        ]
    return split, []


def _split_note(lines: Sequence[WordLine]) -> Note:
    places = tuple(line.lines[0] for line in lines)
    message = about_lines(
        "Line {lines} is split into several symbols.",
        "Lines {lines} are split into several symbols.",
        places,
    )
    return Note(message, (Override(Message("Keep each line whole"), "split", "lines"),), places)


def _records(
    lines: Sequence[WordLine], split: str, clean: Callable[[str], str], choices: WordChoices
) -> list[Record]:
    records = (
        Record(line.lines, tuple(map(clean, cells)))
        for line in lines
        for cells in FORMATS[split].split(line.text)
    )
    most = MAX_RECORDS + len(choices.skip)
    found = list(islice(records, most + 1))
    check_count(len(found), most)
    return found


def _stated_headings(settings: dict[str, str], split: str) -> tuple[str, ...]:
    """Anki writes "#columns:Front;Back" or "#tags column:3"."""
    given = FORMATS[split].split(settings["columns"]) if settings.get("columns") else []
    names = dict(enumerate(map(tidy, given[0] if given else []), 1))
    for key, value in settings.items():
        if key.endswith(" column") and re.fullmatch("[0-9]{1,2}", value):
            names[int(value)] = key.removesuffix(" column")
    return tuple(names.get(column + 1, "") for column in range(max(names, default=0)))
