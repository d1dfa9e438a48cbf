"""The flags of `dobble print`."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from pycore.cli.notes import add_line_options, numbers
from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.lengths import card_margin, card_size
from pycore.dobble.printing.pack import AIR, COPIES, MAX_TITLE, Style
from pycore.dobble.printing.shapes import CARD_SHAPES
from pycore.dobble.printing.sheets import PAPERS, PrintSetup
from pycore.dobble.printing.wordlist.formats import FORMATS
from pycore.errors import InputError

WORD_CHOICES = ("keep", "skip", "columns", "split", "keep_numbers", "sheet")


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "pictures",
        metavar="PICTURES_DIR",
        nargs="?",
        type=Path,
        help="PNG, JPEG, HEIC, WebP, GIF, SVG",
    )
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="a .pdf or .zip to write")
    add("--words", type=Path, metavar="FILE", help="text (dog, or dog = Hund), CSV or .xlsx")
    add("--font", type=Path, action="append", default=[], metavar="FILE", help="for other scripts")
    _add_word_options(parser)
    _add_card_options(parser)
    _add_back_options(parser)
    _add_paper_options(parser)


def _add_word_options(parser: ArgumentParser) -> None:
    add_line_options(parser)
    add = parser.add_argument_group("words").add_argument
    add(
        "--columns",
        type=_columns,
        action="extend",
        default=[],
        help="such as 2,3 or English,German",
    )
    add("--split", choices=FORMATS, metavar="HOW", help=", ".join(FORMATS))
    add("--keep-numbers", action="store_true", help='the "1." in "1. Liga" is no numbering')
    add("--sheet", help="of a workbook, by name or number (default: the first)")


def _add_card_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("cards").add_argument
    add("--per-card", type=_within(PRINTABLE_PER_CARD), metavar="K", help="3 to 18 symbols a card")
    add("--cards", type=int, metavar="N", help="fewer cards than the symbols allow")
    add("--shape", type=str.lower, choices=CARD_SHAPES, default=Style.shape, help="default: round")
    add("--square", dest="shape", action="store_const", const="square", help="--shape square")
    add("--size", type=_length(card_size), help="the width, such as 85mm or 3.5in")
    add("--margin", type=_length(card_margin), help="from the cut to the symbols, such as 5mm")
    add("--upright", action="store_true", help="do not turn the symbols")
    add("--air", type=_within(AIR), default=0, metavar="PERCENT", help="smaller symbols, 0 to 40")
    add("--round-photos", action="store_true", help="crop each picture to a circle")
    add("--seed", type=int, default=0, metavar="K", help="another layout (default: 0)")
    add("--copies", type=_within(COPIES), default=1, metavar="N", help="sets, with a letter each")
    add("--black-words", action="store_true", help="black ink for all words")


def _add_back_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the back").add_argument
    add("--backs", action="store_true", help="on the sheets, for duplex on the long edge")
    add("--back-title", type=_title, metavar="TEXT")
    add("--back-colour", metavar="COLOUR", help="such as navy or '#1565c0'")
    add("--back-picture", type=Path, metavar="FILE")


def _add_paper_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("paper").add_argument
    add("--shop", action="store_true", help="one card to a page, with bleed, rules card and back")
    add("--paper", type=str.lower, choices=PAPERS, default=PrintSetup.paper)
    add("--bleed", action="store_true", help="3 mm extra around each card")
    add("--no-cut-lines", dest="cut_lines", action="store_false", help="as for a circle punch")
    add("--no-key", dest="key", action="store_false", help="no sheet or card with the rules")
    add("--svg", action="store_true", help="SVG files in the .zip, in place of PNG")


def _within(allowed: range) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if text.isascii() and text.isdigit() and int(text) in allowed:
            return int(text)
        raise ArgumentTypeError(f"give a whole number from {allowed[0]} to {allowed[-1]}")

    return whole_number


def _columns(text: str) -> list[int | str]:
    names = (name.strip() for name in text.split(","))
    return [
        c for name in names for c in (numbers(name) if name.replace("-", "").isdigit() else [name])
    ]


def _length(read: Callable[[str], float]) -> Callable[[str], float]:
    def length(text: str) -> float:
        try:
            return read(text)
        except InputError as error:
            raise ArgumentTypeError(str(error)) from error

    return length


def _title(text: str) -> str:
    if len(text) > MAX_TITLE:
        raise ArgumentTypeError(f"give {MAX_TITLE} characters at most")
    return "".join(filter(str.isprintable, " ".join(text.split())))
