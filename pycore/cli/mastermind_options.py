"""The options that the Mastermind commands share: rules, notation and a history."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence

from pycore.cli.notes import add_line_options
from pycore.errors import InputError
from pycore.files import MEGABYTE, read_file
from pycore.mastermind import Code, Notation, Rules
from pycore.mastermind.history import Transcript, read_history, without_colours
from pycore.reading import Note, Reading

_DIGITS = {"0-9": 10, "1-9": 9}


def add_history(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--history-file", metavar="FILE", help="read the rows from a file")
    source.add_argument(
        "--history",
        nargs="*",
        action="extend",
        default=[],
        metavar="ROW",
        help="the rows so far, each a guess and its feedback, like 0011:1,0 or 'RGBY 1A2B'; "
        "with --by-place like 0012:w.b.",
    )
    add_notation(parser)
    parser.add_argument(
        "--columns",
        metavar="NAMES",
        help="their order, like guess,white,black or guess,black,total; - leaves one out",
    )
    add_line_options(parser)


def add_board(parser: ArgumentParser, tries: int | None = None) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--pegs", type=int, default=Rules.pegs, metavar="N", help="1 to 12 (default: 4)")
    add("--colours", type=int, metavar="C", help="2 to 20 (default: 6)")
    add("--bulls-and-cows", choices=_DIGITS, help="these digits as the colours, without repeats")
    add("--tries", type=int, default=tries, metavar="T", help=f"(default: {tries or 'no limit'})")
    add("--no-repeats", action="store_true", help="no colour twice in a code or a guess")
    add("--blank", action="store_true", help="add a last colour that stands for an empty hole")
    add("--generous", action="store_true", help="a white for any other peg whose colour occurs")
    add(
        "--by-place", action="store_true", help="a pin for each peg: b right, w elsewhere, . absent"
    )
    add("--no-leading-zero", action="store_true", help="no code and no guess begins with 0")
    add("--possible-only", action="store_true", help="guess only codes that can still be right")


def add_notation(parser: ArgumentParser) -> None:
    explanation = "all colours as you write them, like 1-6, A-F, RGBYOP or red,blue,…"
    parser.add_argument("--notation", metavar="COLOURS", help=explanation)


def chosen_rules(options: Namespace) -> Rules:
    digits, colours = options.bulls_and_cows, options.colours
    if digits and colours not in (None, _DIGITS[digits]):
        raise InputError(f"--bulls-and-cows {digits} has {_DIGITS[digits]} colours, not {colours}.")
    return Rules(
        pegs=options.pegs,
        colours=(_DIGITS.get(digits, Rules.colours) if colours is None else colours)
        + options.blank,
        tries=options.tries,
        repeats=not (options.no_repeats or digits),
        blank=options.blank,
        generous=options.generous,
        by_place=options.by_place,
        # The digits 1 to 9 have no zero.
        leading_zero=not options.no_leading_zero or digits == "1-9",
    )


def chosen_notation(options: Namespace) -> Notation:
    """For a command that reads no code."""
    return read_history("", chosen_rules(options), notation=given_signs(options)).value.notation


def given_history(options: Namespace, rules: Rules) -> Reading[Transcript]:
    source: bytes | str
    if options.history_file:
        source = read_file(options.history_file, MEGABYTE)
    else:
        # Rows in quotes are lines. Without quotes, the shell may have split a row into words.
        source = ("\n" if any(" " in row for row in options.history) else " ").join(options.history)
    choices = {name: getattr(options, name) for name in ("columns", "keep", "skip")}
    return read_history(source, rules, notation=given_signs(options), **choices)


def given_signs(options: Namespace) -> str | None:
    signs: str | None = options.notation or options.bulls_and_cows
    return signs


def notes_for(reading: Reading[Transcript], shown: Iterable[Code]) -> Sequence[Note]:
    """What the unplayed colours are called matters only if a code that is shown has one."""
    is_assumed = any(reading.value.notation.assumed & set(code) for code in shown)
    return reading.notes if is_assumed else without_colours(reading.notes)
