"""`dobble print`."""

import math
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path

from pycore.cli.dobble_print_options import WORD_CHOICES, add_options
from pycore.cli.frame import Commands, Report, run_job, warn
from pycore.cli.notes import print_notes
from pycore.dobble.deck import next_deck
from pycore.dobble.printing import photos, words
from pycore.dobble.printing.checks import blur_warning_job
from pycore.dobble.printing.lengths import pixels
from pycore.dobble.printing.pack import Back, Named, Pack, Style, Symbol, deal, too_few
from pycore.dobble.printing.sheets import PrintSetup, copy_letters
from pycore.dobble.printing.wordlist import MAX_SYMBOLS, Row, read_words
from pycore.dobble.printing.wordlist.workbook import MAX_WORKBOOK
from pycore.errors import InputError
from pycore.files import read_file, write_file
from pycore.imaging import Imaging
from pycore.jobs import Job, stage
from pycore.reading import Reading


def add_commands(commands: Commands) -> None:
    add_options(commands.add("dobble print", run, "Make a deck from pictures and words, to print."))


def run(options: Namespace) -> Report:
    try:
        from pycore.dobble.printing.export import MissingGlyphError, export_job
        from pycore.dobble.printing.pillow import PillowImaging
    except ModuleNotFoundError as error:
        raise InputError(
            f"Printing needs {error.name}, from an extra: pip install 'spielraum[print]'"
        ) from error
    kind, imaging = _format(options), PillowImaging(options.font)
    style = _style(options)
    back, listed = _back(options, style, imaging), _words(options)
    symbols, warnings = _symbols(listed.value, options, style, imaging)
    try:
        pack = replace(_pack(symbols, options, style), back=back)
    except InputError:
        print_notes(listed.notes)  # They may tell where the missing symbols went.
        raise
    try:
        data = run_job(export_job(pack, _setup(options), kind, imaging), "Printing")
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
    rows: Sequence[Row], options: Namespace, style: Style, imaging: Imaging
) -> tuple[list[Symbol], list[str]]:
    if not (options.pictures or options.words):
        raise InputError("Name a folder of pictures, or a list with --words FILE, or both.")
    others = options.words, options.output, options.back_picture, *options.font
    files = _files(options.pictures, others)
    pictures, warnings = run_job(_pictures(files, options, style, imaging), "Reading")
    measures = run_job(
        words.measure_job((w for row in rows for w in row), imaging, {}), "Measuring"
    )
    symbols, unfound = words.combine(pictures, rows, measures, black=style.black_words)
    for warning in warnings + unfound:
        warn(warning)
    return symbols, warnings + unfound


def _words(options: Namespace) -> Reading[Sequence[Row]]:
    choices = {name: getattr(options, name) for name in WORD_CHOICES}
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
    files: Sequence[Path], options: Namespace, style: Style, imaging: Imaging
) -> Job[tuple[list[Named], list[str]]]:
    taken: list[photos.Photo] = []
    pictures, warnings = [], []
    for done, path in enumerate(files):
        try:
            job = _photo_job(path, style, imaging)
            photo, data = yield from stage(job, done / len(files), (done + 1) / len(files))
            photos.check_new(photo, taken)
        except InputError as error:
            warnings.append(str(error))
            continue
        taken.append(replace(photo, crop=photos.Crop()) if options.round_photos else photo)
        pictures.append(taken[-1].named(imaging.hold(data)))
    return pictures, warnings + (yield from photos.look_alikes_job(taken))


def _photo_job(path: Path, style: Style, imaging: Imaging) -> Job[tuple[photos.Photo, bytes]]:
    diagonal = 2 * max(math.hypot(*corner) for corner in style.safe_area.corners)
    data = read_file(path, photos.MAX_PICTURE_BYTES)
    return photos.read_photo_job(path.name, data, imaging, pixels(diagonal))


def _style(options: Namespace) -> Style:
    return Style(**{field.name: getattr(options, field.name) for field in fields(Style)})


def _setup(options: Namespace) -> PrintSetup:
    own_back = options.back_title or options.back_colour or options.back_picture
    return PrintSetup(
        paper=options.paper,
        cut_lines=options.cut_lines,
        bleed=options.bleed or options.shop,
        backs=options.backs or bool(own_back),
        key=options.key,
        shop=options.shop,
    )


def _back(options: Namespace, style: Style, imaging: Imaging) -> Back:
    from pycore.dobble.printing.pillow import hex_colour

    back = Back(options.back_title or "", hex_colour(options.back_colour or Back.colour))
    if options.back_picture:
        photo, data = run_job(_photo_job(options.back_picture, style, imaging), "Reading")
        return replace(back, picture=photo.face(imaging.hold(data)))
    return back


def _pack(symbols: Sequence[Symbol], options: Namespace, style: Style) -> Pack:
    pack = deal(symbols, options.per_card, options.cards, style, options.seed)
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
    if letters := "".join(copy_letters(pack.style)):
        lines.append(f"It holds {len(letters)} copies, marked A to {letters[-1]}.")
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
