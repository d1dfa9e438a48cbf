"""A table's header, which decides what each column holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pycore import arguments
from pycore.errors import bad_input
from pycore.language import Message, marked, plural, tr
from pycore.mastermind.history.pins import BLACK, DIGITS, UNIT, WHITE
from pycore.mastermind.history.rows import FEEDBACK_WORDS, GUESS_WORDS, NUMBER_WORDS
from pycore.mastermind.rules import Rules
from pycore.reading import Note, Override, csv_cells, excerpt, listed

UNUSED = "-"
PLAIN_COLUMNS = (marked("guess"), marked("black"), marked("white"))

_SHOWN = (*PLAIN_COLUMNS, marked("feedback"), marked("total"))
_PINS = ("black", "white")
_DELIMITERS = "\t;|, "
_B, _W = r"(?:black|schwarz|\bb\b)", r"(?:white|weiss|\bw\b)"
_TOTAL = (
    r"^(?:(?:correct|right|richtige?) )?(?:total|sum|summe|(?:ins)?gesamt)"
    r"(?: (?:correct|right|richtige?|match(?:es)?|hits|treffer|colou?rs|pegs|pins))*$"
)
# The first that is found in a column's name is its role.
_ROLES = (
    (UNUSED, _TOTAL),
    ("number", rf"^(?:(?:{GUESS_WORDS}|{NUMBER_WORDS}) ?(?:number|no|nr)|{NUMBER_WORDS}|n|)$"),
    ("guess", rf"\b(?:{GUESS_WORDS})\b|^(?:peg|pos|position|slot|colou?r|farbe|[pcg])? ?\d\d?$"),
    ("feedback", f"{_B}.*{_W}|{_W}.*{_B}"),
    ("white", rf"\b(?:{WHITE}|^[wc]$)\b"),
    ("black", rf"\b(?:{BLACK}|^[absr]$)\b"),
    ("feedback", rf"\b(?:{FEEDBACK_WORDS})\b"),
)


@dataclass(frozen=True)
class Header:
    """A role is "guess", "black", "white", "feedback", "number" or UNUSED.

    Unless the header is `understood`, some roles were given by the order of the columns. The
    column of the pin that is `unnamed` may then hold totals, black plus white. It does if the
    header says `totals`.
    """

    names: Sequence[str]
    roles: Sequence[str]
    understood: bool
    unnamed: str
    totals: bool

    @cached_property
    def white_first(self) -> bool:
        roles = self.roles
        if "feedback" in roles:
            roles = list(map(role, re.findall(r"[^\W_]+", self.names[roles.index("feedback")])))
        return [role for role in roles if role in _PINS][:1] == ["white"]

    @property
    def unused(self) -> list[str]:
        return [name for name, role in zip(self.names, self.roles, strict=True) if role == UNUSED]

    @property
    def is_plain(self) -> bool:
        """Whether the feedback follows the guess at once, as in a row without a header."""
        order = "".join(role[0] for role in self.roles)
        return bool(re.fullmatch("[n-]*g+(bw|wb|f)[n-]*", order))

    def row(self, cells: Sequence[str]) -> str:
        """The guess, and then the feedback. Surplus cells are pegs of the guess."""
        roles, surplus = list(self.roles), len(cells) - len(self.roles)
        if surplus < 0 or "guess" not in roles:
            return ""
        roles[roles.index("guess") : roles.index("guess")] = ["guess"] * surplus
        found = {
            role: ",".join(cell for cell, its in zip(cells, roles, strict=True) if its == role)
            for role in roles
        }
        if "feedback" in found:
            return f"{found['guess']}: {found['feedback']}"
        counts = [found[role] for role in roles if role in _PINS]
        are_counts = len(counts) == 2 and all(re.fullmatch(DIGITS, count) for count in counts)
        return f"{found['guess']}: {','.join(counts)}" if are_counts else ""

    def notes(
        self, text: str, lines: tuple[int, ...], *, by_cells: bool, totals_fit: bool
    ) -> list[Note]:
        """Unless the rows were read `by_cells`, the header gave only the order of the pins."""
        if self.understood:
            message = plural(
                "The column {names} was left out.",
                "The columns {names} were left out.",
                len(self.unused),
                names=quoted(self.unused),
            )
            return [Note(message, lines=lines)] if self.unused and lines else []
        roles = [UNUSED if role == "number" else role for role in self.roles]
        if not by_cells:
            roles = ["guess", "white", "black"] if self.white_first else list(PLAIN_COLUMNS)
        summed = ["total" if role == self.unnamed else role for role in roles]
        overrides = [swap(roles)]
        if self.totals:
            overrides = [Override(Message("There are no totals"), "columns", ",".join(roles))]
            roles = summed
        elif totals_fit:
            label = Message("“{pin}” is black plus white", pin=tr(self.unnamed))
            overrides.append(Override(label, "columns", ",".join(summed)))
        message = Message(
            "The header “{header}” was not understood. The columns were taken as {columns}.",
            header=excerpt(text or ", ".join(self.names)),
            columns=", ".join(tr(role) if role in _SHOWN else role for role in roles),
        )
        return [Note(message, tuple(overrides), lines)]

    def splits(self, line: str) -> Iterator[list[str]]:
        """The cells of a line, for each delimiter, without surplus empty ones at the end."""
        for delimiter in _DELIMITERS:
            cells = split(line, delimiter)
            while len(cells) > len(self.roles) and not cells[-1]:
                cells.pop()
            yield cells


def swap(roles: Sequence[str]) -> Override:
    columns = ",".join({"black": "white", "white": "black"}.get(role, role) for role in roles)
    return Override(Message("Swap black and white"), "columns", columns)


def quoted(texts: Sequence[str], most: int = 8) -> str:
    return listed((f"“{excerpt(text)}”" for text in texts), most)


def role(name: str) -> str:
    return next((role for role, pattern in _ROLES if re.search(pattern, _words(name))), UNUSED)


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).casefold().strip()


def split(line: str, delimiter: str) -> list[str]:
    line = line.strip(" |") if delimiter in "| " else line
    return [cell.strip() for cell in csv_cells(line, delimiter)]


def names_in(line: str) -> tuple[list[str], str]:
    """The names of the columns, if a line is a header, and their delimiter."""
    line = line.lstrip("#/ ").rstrip(" \t,;")
    delimiter = next((each for each in _DELIMITERS if each in line), " ")
    if delimiter == " " and "  " in line:
        return re.split("  +", line), delimiter
    if delimiter == " " or ":" in line:
        line, delimiter = re.sub(rf"(?i) {UNIT}\b|[:,;|\t()]", " ", line), " "
    return split(line, delimiter), delimiter


def header_of(names: Sequence[str], rules: Rules) -> Header:
    roles = list(map(role, names))
    letters = [name.lower() for name in names]
    if "a" in letters and "b" in letters and "white" not in roles:
        roles[letters.index("b")] = "white"
    for pin in _PINS:
        places = [at for at, role in enumerate(roles) if role == pin]
        for at in sorted(places, key=lambda at: -len(names[at]))[1:]:
            roles[at] = UNUSED
    has_marks = rules.by_place and "feedback" in roles
    if "black" in roles and "white" in roles and not has_marks:
        roles = [UNUSED if role == "feedback" else role for role in roles]
    missing = [] if "feedback" in roles else [p for p in _PINS if p not in roles]
    understood = not missing
    if "guess" not in roles:
        # It stands before the feedback.
        pins = [at for at, role in enumerate(roles) if role not in ("number", UNUSED)]
        end = pins[0] if understood else max(0, min([len(roles) - len(missing), *pins]))
        width = rules.pegs if end >= rules.pegs else min(end, 1)
        roles[end - width : end] = ["guess"] * width
        understood &= width > 0
    after = roles.index("guess") if "guess" in roles else 0
    free = [at for at, role in enumerate(roles) if role == UNUSED and at >= after]
    totals = [at for at in free if re.search(_TOTAL, _words(names[at]))][:1] if missing else []
    others = [at for at in free if at not in totals][: len(missing) - len(totals)]
    for at, pin in zip(others + totals, missing, strict=False):
        roles[at] = pin
    roles = [UNUSED if has_marks and role in _PINS else role for role in roles]
    return Header(names, roles, understood, missing[-1] if missing else "", totals=bool(totals))


def chosen_header(columns: str | Sequence[str]) -> Header:
    names = columns.split(",") if isinstance(columns, str) else columns
    roles = tuple(str(name).strip().lower() for name in arguments.sequence("columns", names))
    totals, unnamed = "total" in roles, "black" if "white" in roles else "white"
    roles = tuple(unnamed if role == "total" else role for role in roles)
    pins = sorted(role for role in roles if role not in ("guess", UNUSED))
    if "guess" not in roles or pins not in (["black", "white"], ["feedback"]):
        raise bad_input(
            "Name the columns like guess,white,black or guess,black,total or guess,feedback,"
            " with - for any other."
        )
    return Header(roles, roles, understood=True, unnamed=unnamed, totals=totals)
