"""Lists in brackets: JSON, source code in any language, and what programs print."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, groupby

from pycore.dobble.deck import usual_size
from pycore.dobble.reading.tables import CellRow, check_extent
from pycore.errors import bad_input
from pycore.files import MAX_JSON_DEPTH, parse_json
from pycore.jobs import Job

_OPENING = r"(?:\s*+(?://|```).*+)*+\s*+[\[{]"
_COMMENT_OR_LAST_COMMA = r"(?m)^ *(?://|```).*|,(?=\s*[\]}])"
_SURELY_JSON = r'\s*(?:\{\s*"[^"]*"\s*:|\[\s*[\[{]\s*")'
_TOKEN = re.compile(
    r"""(?P<comment>(?<![\w.*])/\*(?s:.*?)(?:\*/|\Z)|(?://|\#[ ]|--[ ]|^[ \t]*+[%\#]).*)
    |(?P<open>[\[({])|(?P<close>[\])}])|(?P<key>:|=>?)|(?P<end>\n)|"{3}|'{3}
    |(?P<quoted>"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?)
    |(?P<plain>(?:[^][(){}"':=\n/\#\\-]++|(?<=\w)'|/(?![/*])|\#(?![ ])|-(?!-))++)""",
    re.VERBOSE | re.MULTILINE,
)
_OUTSIDE = -1  # The start of the group that is the whole text.
_TOKENS_PER_YIELD = 5_000


@dataclass
class Brackets:
    """What a pair of brackets holds: values, each with its line, and further groups."""

    start: int  # Where it is in the text.
    key: str = ""
    values: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    groups: list["Brackets"] = field(default_factory=list)
    named: dict[str, int] = field(default_factory=dict)  # The number of each key's value.
    is_separated: bool = False

    def add(self, values: list[str], line: int) -> None:
        self.values += values
        self.lines += [line] * len(values)

    def take_over(self, other: "Brackets") -> None:
        self.values += other.values
        self.lines += other.lines
        self.groups += other.groups

    def value_lines(self) -> Iterator[int]:
        return chain(self.lines, *(group.value_lines() for group in self.groups))


def is_json(text: str) -> bool:
    """Cards as programs print them may look like JSON at first, and are not called broken."""
    if not re.match(_OPENING, text):
        return False
    bare = re.sub(_COMMENT_OR_LAST_COMMA, "", text)
    try:
        parse_json(bare, parse_int=len, parse_float=len)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" or not re.match(_SURELY_JSON, bare):
            return False
        if re.search(r"\s(?://|/\*|#\s)", bare):
            return False
        raise bad_input(
            "The JSON is broken in line {line}: {why}.", line=error.lineno, why=error.msg
        ) from error
    return True


def parse(text: str) -> Job[Brackets]:
    """The whole text as one group. A bracket without a partner counts for nothing."""
    stack, line, key, last = [Brackets(_OUTSIDE)], 1, "", ""
    for count, token in enumerate(_TOKEN.finditer(text) if re.search(r"[\[({]", text) else ()):
        group, kind, found = stack[-1], token.lastgroup, token[0]
        if kind in ("key", "open") and last:  # A name, as in `cards: [` or `Card(`, is no value.
            key, _ = group.values.pop(), group.lines.pop()
        if kind in ("quoted", "plain"):
            pieces = [_unquoted(found)] if kind == "quoted" else re.split("[,;]", found)
            group.is_separated |= kind == "quoted" or len(pieces) > 1
            if values := [piece for piece in map(str.strip, pieces) if piece or kind == "quoted"]:
                group.named[key], key = len(group.values), ""
                group.add(["" if value == "null" else value for value in values], line)
            last = pieces[-1].strip() or (last if found.isspace() else "")
        else:
            last = ""
        if kind == "open":
            if len(stack) > MAX_JSON_DEPTH:
                return Brackets(_OUTSIDE)
            stack.append(Brackets(token.start(), key))
            key = ""
        elif kind == "close" and len(stack) > 1:
            _close(stack.pop(), stack[-1])
            key = ""
        check_extent(len(group.groups) + (len(group.values) if group is not stack[0] else 0))
        line += found.count("\n")
        if count % _TOKENS_PER_YIELD == 0:
            yield None
    for unclosed in stack[1:]:
        stack[0].take_over(unclosed)
    return stack[0]


def _unquoted(string: str) -> str:
    try:
        # JSON can spell half of a character, which no file or terminal can hold.
        return str(json.loads(string)).encode(errors="replace").decode()
    except ValueError:
        return string.strip(string[0])


def _close(group: Brackets, parent: Brackets) -> None:
    if not group.is_separated:  # As numpy prints it.
        spaced = list(zip(group.values, group.lines, strict=True))
        group.values, group.lines = [], []
        for value, line in spaced:
            group.add(value.split(), line)
    if group.groups or len(group.values) > 1 or group.named.keys() - {""}:
        parent.groups.append(group)
    else:  # `Symbol("cat")`
        parent.take_over(group)


def card_lists(group: Brackets) -> Iterator[list[CellRow]]:
    """Each list of what may be cards. A row's place is where it starts in the text."""
    cards = [_card(each) for each in group.groups]
    rows = [card for card in cards if card]
    if len(rows) > 1:
        yield _among_other_things(rows, group) if group.values else rows
    elif not group.groups and group.start != _OUTSIDE:  # ["a b c", "a d e"]
        words = [tuple(map(str.strip, v.split("," if "," in v else None))) for v in group.values]
        if sum(len(card) > 2 for card in words) > max(1, len(words) / 2):
            places = enumerate(zip(words, group.lines, strict=True), group.start)
            yield [CellRow(n, card, (line,) * len(card)) for n, (card, line) in places]
    for each, card in zip(group.groups, cards, strict=True):
        if not card or len(rows) == 1:
            yield from card_lists(each)


def _card(group: Brackets) -> CellRow | None:
    """A list of values or of named things, perhaps in a record that says more."""
    if not group.groups:
        return CellRow(group.start, tuple(group.values), tuple(group.lines))
    if all(names := [_name(each) for each in group.groups]):
        cells, lines = zip(*filter(None, names), strict=True)
        return CellRow(group.start, cells, lines)
    if len(group.groups) == 1:
        return _card(group.groups[0])
    if len(group.groups) > 4 or not all(each.key for each in group.groups):
        return None
    parts = {each.key: _card(each) for each in group.groups}
    lists = sorted(filter(None, parts.values()), key=lambda row: len(row.cells))
    if len(lists) < len(group.groups):
        return None
    return parts.get("symbols") or (lists[-1] if lists[-1].filled > lists[-2].filled else None)


def _name(record: Brackets) -> tuple[str, int] | None:
    at = record.named.get("name", record.named.get("id", len(record.values)))
    is_list = any(not each.named.keys() - {""} or each.groups for each in record.groups)
    return (
        (record.values[at], record.lines[at]) if at < len(record.values) and not is_list else None
    )


def _among_other_things(rows: list[CellRow], group: Brackets) -> list[CellRow]:
    """Code has brackets that are no cards, and a card may have lost its brackets."""
    size = usual_size(len(row.cells) for row in rows)
    uses = Counter(chain.from_iterable(set(row.cells) for row in rows if len(row.cells) == size))
    found = [
        row
        for row in rows
        if len(row.cells) <= 2 * size
        and any(uses[cell] > (row.filled == size) for cell in row.cells)
        if row.filled == size or 2 * sum(cell in uses for cell in row.cells) > len(row.cells)
    ]
    for line, pairs in groupby(zip(group.values, group.lines, strict=True), lambda pair: pair[1]):
        cells = [value for value, _ in pairs]
        cells = cells[0].split() if len(cells) == 1 else cells
        if abs(len(cells) - size) <= 1 and 2 * sum(cell in uses for cell in cells) > size:
            found.append(CellRow(group.start, tuple(cells), (line,) * len(cells)))
    return found
