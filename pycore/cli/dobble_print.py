"""`dobble print`."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from pycore.cli.frame import Commands, Report, run_job, warn
from pycore.cli.notes import add_line_options, numbers, print_notes
from pycore.dobble.deck import PRINTABLE_PER_CARD, next_deck
from pycore.dobble.printing import photos, words
from pycore.dobble.printing.cardshapes import CARD_SHAPES
from pycore.dobble.printing.checks import blur_warning_job
from pycore.dobble.printing.pack import AIR, MARGIN, Named, Pack, Style, Symbol, deal, too_few
from pycore.dobble.printing.sheets import DPI, INCH, PAPERS, PrintSetup, card_size
from pycore.dobble.printing.wordlist import MAX_SYMBOLS, Row, read_words
from pycore.dobble.printing.wordlist.formats import FORMATS
from pycore.dobble.printing.wordlist.workbook import MAX_WORKBOOK
from pycore.errors import InputError
from pycore.files import read_file, write_file
from pycore.imaging import Imaging
from pycore.jobs import Job, stage
from pycore.reading import Reading

_WORD_CHOICES = ("keep", "skip", "columns", "split", "keep_numbers", "sheet")


def add_commands(commands: Commands) -> None:
    parser = commands.add("dobble print", run, "Make a deck from pictures and words, to print.")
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
    add("--size", type=_size, default=Style.size, help="such as 85mm (the default) or 3.5in")
    add("--shape", choices=CARD_SHAPES, default=Style.shape, help="default: %(default)s")
    add("--square", dest="shape", action="store_const", const="square", help="--shape square")
    add("--upright", action="store_true", help="do not turn the symbols")
    add("--air", type=_within(AIR), default=0, metavar="PERCENT", help="smaller symbols, 0 to 40")
    add("--round-photos", action="store_true", help="crop each picture to a circle")
    add("--seed", type=int, default=0, metavar="K", help="another layout (default: 0)")


def _add_paper_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("paper").add_argument
    add("--paper", type=str.lower, choices=PAPERS, default=PrintSetup.paper)
    add("--bleed", action="store_true", help="3 mm extra around each card")
    add("--backs", action="store_true", help="a back for each card, for duplex on the long edge")
    add("--no-cut-lines", dest="cut_lines", action="store_false", help="as for a circle punch")
    add("--no-key", dest="key", action="store_false", help="no sheet with rules and ruler")
    add("--svg", action="store_true", help="SVG files in the .zip, in place of PNG")


def run(options: Namespace) -> Report:
    try:
        from pycore.dobble.printing.export import MissingGlyphError, export_job
        from pycore.dobble.printing.pillow import PillowImaging
    except ModuleNotFoundError as error:
        raise InputError(
            f"Printing needs {error.name}, from an extra: pip install 'spielraum[print]'"
        ) from error
    kind, imaging = _format(options), PillowImaging(options.font)
    listed = _words(options)
    symbols, warnings = _symbols(listed.value, options, imaging)
    try:
        pack = _pack(symbols, options)
    except InputError:
        print_notes(listed.notes)  # They may tell where the missing symbols went.
        raise
    setup = PrintSetup(options.paper, options.cut_lines, options.bleed, options.backs, options.key)
    try:
        data = run_job(export_job(pack, setup, kind, imaging), "Printing")
    except MissingGlyphError as error:
        raise InputError(f"{error} Name a font that has it with --font FILE.") from error
    write_file(options.output, data)
    if blurred := run_job(blur_warning_job(pack), "Checking"):
        warn(blurred)
        warnings.append(blurred)
    return replace(_report(pack, symbols, warnings, options), notes=listed.notes)


def _format(options: Namespace) -> str:
    if not options.output.parent.is_dir():
        raise InputError(f"Cannot write {options.output}: there is no such folder.")
    match options.output.suffix.lower(), options.svg:
        case ".pdf", False:
            return "pdf"
        case ".zip", svg:
            return "svg" if svg else "png"
    raise InputError(
        f"{options.output}: the name must end in .zip{' or .pdf' * (not options.svg)}."
    )


def _symbols(
    rows: Sequence[Row], options: Namespace, imaging: Imaging
) -> tuple[list[Symbol], list[str]]:
    if not (options.pictures or options.words):
        raise InputError("Name a folder of pictures, or a list with --words FILE, or both.")
    files = _files(options.pictures, [options.words, options.output, *options.font])
    pictures, warnings = run_job(_pictures(files, options, imaging), "Reading")
    measures = run_job(
        words.measure_job((w for row in rows for w in row), imaging, {}), "Measuring"
    )
    symbols, unfound = words.combine(pictures, rows, measures)
    for warning in warnings + unfound:
        warn(warning)
    return symbols, warnings + unfound


def _words(options: Namespace) -> Reading[Sequence[Row]]:
    choices = {name: getattr(options, name) for name in _WORD_CHOICES}
    if not options.words:
        if given := next((name for name, value in choices.items() if value), None):
            raise InputError(f"--{given.replace('_', '-')} needs a list: --words FILE.")
        return Reading(())
    data = read_file(options.words, MAX_WORKBOOK)
    try:
        reading = read_words(data, **choices)
    except InputError as error:
        raise InputError(f"{options.words}: {error}") from error
    return Reading(reading.value.rows, reading.notes)


def _files(folder: Path | None, others: Sequence[Path | None]) -> list[Path]:
    """The files in a folder and below it, but for hidden ones and the command's `others`."""
    if folder is None:
        return []
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")
    ours, files = {path.resolve() for path in others if path}, []
    for path in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if not hidden and path.is_file() and path.resolve() not in ours:
            files.append(path)
        if len(files) > MAX_SYMBOLS:
            raise InputError(f"{folder} holds more than {MAX_SYMBOLS} files.")
    return sorted(files)


def _pictures(
    files: Sequence[Path], options: Namespace, imaging: Imaging
) -> Job[tuple[list[Named], list[str]]]:
    room = _style(options).card.grown(-MARGIN)
    longest = math.ceil(2 * room.radius / INCH * DPI * room.diagonal)
    taken: list[photos.Photo] = []
    pictures, warnings = [], []
    for done, path in enumerate(files):
        try:
            job = photos.read_photo_job(
                path.name, read_file(path, photos.MAX_PICTURE_BYTES), imaging, longest
            )
            photo, data = yield from stage(job, done / len(files), (done + 1) / len(files))
            photos.check_new(photo, taken)
        except InputError as error:
            warnings.append(str(error))
            continue
        taken.append(replace(photo, crop=photos.Crop()) if options.round_photos else photo)
        pictures.append(taken[-1].named(imaging.hold(data)))
    return pictures, warnings + (yield from photos.look_alikes_job(taken))


def _style(options: Namespace) -> Style:
    return Style(options.size, options.shape, upright=options.upright, air=options.air)


def _pack(symbols: Sequence[Symbol], options: Namespace) -> Pack:
    pack = deal(symbols, options.per_card, options.cards, _style(options), options.seed)
    if options.cards and len(pack.cards) < options.cards:
        needed = too_few(len(symbols), options.per_card, options.cards)
        raise InputError(f"{needed} These make {len(pack.cards)} cards at most.")
    return pack


def _report(
    pack: Pack, symbols: Sequence[Symbol], warnings: list[str], options: Namespace
) -> Report:
    per_card, unused = len(pack.cards[0]), [s.name for s in symbols[len(pack.symbols) :]]
    lines = [
        f"Wrote {options.output}: {len(pack.cards)} cards with {per_card} symbols each,"
        f" from {len(pack.symbols)} of {len(symbols)} symbols."
    ]
    if unused:
        lines.append(f"Left over: {', '.join(unused)}.")
    if not options.cards and (larger := next_deck(len(symbols), options.per_card)):
        lines.append(f"{larger.symbols - len(symbols)} more would make {larger.cards} cards.")
    data = {
        "output": str(options.output),
        "cards": [[pack.symbols[symbol].name for symbol in card] for card in pack.cards],
        "unused": unused,
        "warnings": warnings,
    }
    return Report(data, "\n".join(lines))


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


def _size(text: str) -> float:
    try:
        return card_size(text)
    except InputError as error:
        raise ArgumentTypeError(str(error)) from error
