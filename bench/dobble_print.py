"""How well cards are filled, and how quickly a deck is printed from the terminal."""

import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from PIL import Image

from bench.frame import table, timed, verdict
from pycore.dice import Dice
from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.outline import SPAN
from pycore.dobble.printing.pack import Pack, Style, Symbol, deal
from pycore.dobble.printing.pillow import PillowImaging
from pycore.dobble.printing.shapes import CARD_SHAPES
from pycore.dobble.printing.sheets import PAPERS, PrintSetup
from pycore.files import MEGABYTE
from pycore.imaging import PNG, SVG
from pycore.jobs import finish
from web.site.dependencies import NODE_MODULES
from web.views.dobble.pictures import RETAIL_ORDER, THEMES, built_in, built_in_pack, catalogue
from web.views.dobble.site_files import site_files

TITLE = "Dobble: layout and printing"

MEAN_COVERAGE, LEAST_COVERAGE = 0.43, 0.36
SHAPE_COVERAGE = 0.48
PEER_SECONDS = 84
PICTURES = 57


def report() -> Iterator[str]:
    yield (
        "Mean and least are the share of a card that the built-in pictures cover, measured by "
        "their opacity. The retail game has 38%. Cards are round and 85 mm wide, with a gap of 1 "
        "mm and a margin of 3 mm. Times are CPU time for the layout alone."
    )
    areas = silhouettes()
    yield from _coverage(areas)
    yield "The same for each shape, at its usual size and margin, with 8 symbols a card."
    yield from _shapes(areas)
    yield (
        "CPU time of `spielraum dobble print` with its defaults. The drawings are built-in "
        "pictures, as transparent PNG files of 800 × 800 pixels. The photos are generated, "
        "grainy JPEG files of 12 megapixels. The words are the names of the drawings."
    )
    yield from _printing()


def silhouettes() -> dict[Symbol, float]:
    """The area that each built-in picture covers, in the units of its outline."""
    imaging, files = PillowImaging(), dict(site_files(NODE_MODULES))
    return {
        picture.symbol: sum(finish(imaging.open(files[picture.source], SVG, SPAN)).rgba()[3::4])
        / 255
        for picture in catalogue().values()
    }


def coverage(pack: Pack, areas: dict[Symbol, float]) -> list[float]:
    paper = pack.style.card.area
    return [
        sum(areas[pack.symbols[p.symbol]] * p.scale**2 for p in pack.placements(card)) / paper
        for card in range(len(pack.cards))
    ]


def _coverage(areas: dict[Symbol, float]) -> Iterator[str]:
    packs = [("All", built_in_pack(per_card - 1)) for per_card in PRINTABLE_PER_CARD]
    for theme, title in THEMES.items():
        symbols = [picture.symbol for picture in catalogue().values() if picture.theme == theme]
        packs.append((title, deal(symbols, None, None, Style(), 0)))
    rows = []
    for title, pack in packs:
        _, seconds = timed(partial(finish, pack.layout_job()))
        shares = coverage(pack, areas)
        met = mean(shares) >= MEAN_COVERAGE and min(shares) >= LEAST_COVERAGE
        figures = f"{mean(shares):.1%}", f"{min(shares):.1%}", f"{seconds / len(shares) * 1000:.1f}"
        rows.append((title, len(pack.cards[0]), len(shares), *figures, verdict(met)))
    target = f"Target: mean {MEAN_COVERAGE:.0%}, least {LEAST_COVERAGE:.0%}"
    yield table(["Themes", "Symbols a card", "Cards", "Mean", "Least", "ms a card", target], rows)


def _shapes(areas: dict[Symbol, float]) -> Iterator[str]:
    rows = []
    for name, shape in CARD_SHAPES.items():
        pack = replace(built_in_pack(RETAIL_ORDER), style=Style(shape=name))
        shares = coverage(pack, areas)
        on_sheets = (len(PrintSetup(paper).slots(pack.style)) for paper in PAPERS)
        figures = f"{mean(shares):.1%}", f"{min(shares):.1%}"
        rows.append((shape.title, *on_sheets, *figures, verdict(mean(shares) >= SHAPE_COVERAGE)))
    target = f"Target: mean {SHAPE_COVERAGE:.0%}"
    yield table(["Shape", "Cards on A4", "On Letter", "Mean", "Least", target], rows)


def write_words(folder: Path) -> list[Path]:
    words = folder / "words.txt"
    words.write_text("\n".join(symbol.name for symbol in built_in(PICTURES)), "utf-8")
    return [words]


def write_drawings(folder: Path) -> list[Path]:
    imaging, files = PillowImaging(), []
    for name, svg in list(site_files(NODE_MODULES))[:PICTURES]:
        files.append(folder / f"{Path(name).stem}.png")
        files[-1].write_bytes(finish(finish(imaging.open(svg, SVG, 800)).saved(PNG)))
    return files


def write_photos(folder: Path, count: int = PICTURES) -> list[Path]:
    """Patches of colour, with detail that outlasts shrinking, and grain."""
    dice, files = Dice(0), []

    def noise(width: int, height: int) -> Image.Image:
        levels = bytes(int(256 * dice.random()) for _ in range(3 * width * height))
        return Image.frombytes("RGB", (width, height), levels)

    detail = noise(500, 375).resize((4000, 3000), Image.Resampling.BILINEAR)
    detail = Image.blend(detail, Image.effect_noise(detail.size, 40).convert("RGB"), 0.4)
    for number in range(count):
        patches = noise(8, 6).resize(detail.size, Image.Resampling.BILINEAR)
        files.append(folder / f"photo-{number:02}.jpg")
        Image.blend(patches, detail, 0.35).save(files[-1], quality=90)
    return files


def _printing() -> Iterator[str]:
    rows, times = [], []
    writers = {"57 drawings": write_drawings, "57 photos": write_photos, "57 words": write_words}
    for name, write in writers.items():
        with TemporaryDirectory() as folder:
            files = write(Path(folder))
            read = sum(file.stat().st_size for file in files)
            source = ["--words", str(files[0])] if write is write_words else [folder]
            pdf = Path(folder, "deck.pdf")
            times.append(_process_seconds("dobble", "print", *source, "-o", str(pdf)))
            sizes = f"{read / MEGABYTE:.0f} MB", f"{pdf.stat().st_size / MEGABYTE:.1f} MB"
        rows.append((name, *sizes, f"{times[-1]:.1f} s"))
    yield table(["57 cards from", "Read", "PDF", "CPU time"], rows)
    ratio = PEER_SECONDS / times[0]
    yield (
        f"Target: 10 times quicker than ThomasParistech/dobble, which took {PEER_SECONDS} s of CPU"
        f" time for 57 cards and is not run here. The drawings are {ratio:.0f} times quicker:"
        f" {verdict(ratio >= 10)}."
    )


def _process_seconds(*arguments: str) -> float:
    before = os.times()
    subprocess.run([sys.executable, "-m", "pycore", *arguments], check=True, capture_output=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])
