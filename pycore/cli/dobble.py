"""`dobble deck` and `dobble check`."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import fields

from pycore.cli.frame import Commands, Report, run_job, warn
from pycore.cli.notes import add_line_options, numbers
from pycore.dobble import detective
from pycore.dobble.deck import PER_CARD, make_deck
from pycore.dobble.detective import FAULTS_SHOWN, Findings
from pycore.dobble.faults import Fault
from pycore.dobble.missing import Completion
from pycore.dobble.plane import why_no_plane
from pycore.dobble.reading import MAX_BYTES
from pycore.dobble.reading.choices import LAYOUTS, DeckChoices
from pycore.errors import InputError
from pycore.files import read_file

INVALID = 1


def add_commands(commands: Commands) -> None:
    commands.add_group("dobble", "Decks in which any two cards share exactly one symbol.")
    deck = commands.add("dobble deck", _deck, "Make a deck, with numbers for symbols.")
    deck.add_argument(
        "--per-card",
        type=int,
        default=8,
        metavar="K",
        help=f"symbols on each card, {PER_CARD[0]} to {PER_CARD[-1]} (default: 8)",
    )
    deck.add_argument("--cards", type=int, metavar="N", help="fewer cards than the full deck has")
    check = commands.add("dobble check", _check, "Find a deck's faults and its missing cards.")
    check.add_argument("file", help="a list of cards, a matrix, JSON or source code; - for stdin")
    check.add_argument("--explain", action="store_true", help="give the reasoning for each card")
    add_line_options(check)
    for flag, name, meaning in (
        ("--whole", "LINES", "lines that have no label and no remark, only symbols"),
        ("--columns", "COLUMNS", "the columns that hold the cards, such as 2-9"),
    ):
        check.add_argument(
            flag, type=numbers, action="extend", default=[], metavar=name, help=meaning
        )
    check.add_argument("--layout", choices=LAYOUTS, help="whether rows or columns are the cards")
    check.add_argument(
        "--deck", type=int, metavar="N", help="which of several decks; 0 reads all as one"
    )
    check.add_argument("--exact", action="store_true", help="Dog and dog are different symbols")


def _deck(options: Namespace) -> Report:
    cards = make_deck(options.per_card, options.cards)
    if not options.cards and (reason := why_no_plane(options.per_card - 1)):
        warn(f"{reason} These cards are a smaller plane's, filled up with symbols of their own.")
    width = len(str(max(map(max, cards))))
    lines = (" ".join(f"{symbol:>{width}}" for symbol in card) for card in cards)
    return Report({"cards": cards}, "\n".join(lines))


def _check(options: Namespace) -> Report:
    name = options.file
    if name == "-" and not sys.stdin:
        raise InputError("There is no standard input to read.")
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if name == "-" else read_file(name, MAX_BYTES)
    choices = DeckChoices.of(
        **{each.name: getattr(options, each.name) for each in fields(DeckChoices)}
    )
    try:
        findings = run_job(detective.check_job(data, choices), "Checking")
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    text = "\n".join(_lines(findings, options.explain))
    return Report(_data(findings), text, 0 if findings.valid else INVALID, findings.notes)


def _data(findings: Findings) -> dict[str, object]:
    names = {symbol for card in findings.listing.cards for symbol in card}
    numeric = all(name.isascii() and name.isdigit() and len(name) < 16 for name in names)

    def typed(symbols: Sequence[str]) -> list[str | int]:
        return [int(symbol) if numeric and symbol in names else symbol for symbol in symbols]

    def fault_data(fault: Fault) -> dict[str, object]:
        return {
            "card": fault.card + 1,
            "message": _fault_line(findings, fault),
            "copy_of": None if fault.copy_of is None else fault.copy_of + 1,
            "repairs": [{"remove": typed(r.remove), "add": typed(r.add)} for r in fault.repairs],
        }

    completion = findings.completion
    return {
        "valid": findings.valid,
        "faults": [fault_data(fault) for fault in findings.faults],
        "missing": [typed(card) for card in findings.missing],
        "outcome": completion and completion.outcome,
        "open": completion.open if completion else 0,
        "cards": len(findings.listing.cards),
        "per_card": findings.per_card,
        "skipped": findings.listing.skipped,
    }


def _fault_line(findings: Findings, fault: Fault) -> str:
    title = detective.card_title(findings.listing, fault.card)
    return f"{title}: {detective.describe_fault(findings, fault)}"


def _lines(findings: Findings, explain: bool) -> Iterator[str]:
    yield detective.what_was_read(findings)
    yield detective.verdict(findings)
    yield from (f"  {_fault_line(findings, fault)}" for fault in findings.faults[:FAULTS_SHOWN])
    if len(findings.faults) > FAULTS_SHOWN:
        yield f"  … and {len(findings.faults) - FAULTS_SHOWN} more; --json lists them all."
    if findings.completion:
        if findings.faults:
            yield detective.after_repairs()
        yield from _completion_lines(findings, findings.completion, explain)


def _completion_lines(findings: Findings, completion: Completion, explain: bool) -> Iterator[str]:
    yield detective.describe_completion(findings, completion)
    known = list(findings.sound)
    for step in completion.steps:
        yield f"  {', '.join(step.card)}"
        if explain:
            yield f"    {detective.describe_step(step, known)}"
        known.append(step.card)
    yield from detective.remarks(completion)
