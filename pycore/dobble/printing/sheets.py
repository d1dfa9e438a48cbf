"""Cards on sheets of paper, or each on a page of its own. Lengths are in mm."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from pycore.dobble.printing.extras.back import back_motif, back_shapes
from pycore.dobble.printing.extras.keysheet import rules_card
from pycore.dobble.printing.imposition import EDGE, SheetSlot, slots
from pycore.dobble.printing.lengths import INCH
from pycore.dobble.printing.outline import ring
from pycore.dobble.printing.pack import LETTER_RADIUS, Pack, Style
from pycore.drawing import Drawing, Figure, Group, Shape, Size, Text, line
from pycore.errors import bad_input
from pycore.imaging import Box

PAPERS = {"a4": Size(210, 297), "letter": Size(8.5 * INCH, 11 * INCH)}

# A back is larger than its front, since printers do not line up the two sides exactly.
_OVERHANG = 1


@dataclass(frozen=True)
class PrintSetup:
    """For a `shop`, a PDF has one card to a page, and the `key` is a card with the rules."""

    paper: str = "a4"
    cut_lines: bool = True
    bleed: bool = False
    backs: bool = False
    key: bool = True
    shop: bool = False

    def bleed_of(self, style: Style) -> float:
        return style.card.bleed if self.bleed else 0

    def slots(self, style: Style) -> list[SheetSlot]:
        return slots(style.card, self.bleed_of(style), PAPERS[self.paper])


def card_sheets(pack: Pack, setup: PrintSetup) -> Iterator[Drawing]:
    style, paper = pack.style, PAPERS[setup.paper]
    cut = [_cut_line(style)] * setup.cut_lines
    fronts = [
        _symbols(pack, card) + letter_mark(style, letter) + cut
        for letter in copy_letters(style)
        for card in range(len(pack.cards))
    ]
    if not (places := setup.slots(style)):
        raise bad_input("A card of this size does not fit on the paper.")
    for first in range(0, len(fronts), len(places)):
        placed = list(zip(fronts[first:], places, strict=False))
        yield Drawing(paper, [Group(front, x=x, y=y, turn=turn) for front, (x, y, turn) in placed])
        if setup.backs:
            yield _back_sheet(pack, setup, places[: len(placed)])


def _back_sheet(pack: Pack, setup: PrintSetup, places: list[SheetSlot]) -> Drawing:
    """Mirrored, as a flip on the long edge needs. All grounds come first, since they overlap."""
    style, paper = pack.style, PAPERS[setup.paper]
    ground = Figure(
        style.card.grown(setup.bleed_of(style) or _OVERHANG).path, fill=pack.back.colour
    )
    backs = [
        Group([layer], x=paper.width - x, y=y, turn=-turn)
        for layer in (ground, back_motif(style, pack.back))
        for x, y, turn in places
    ]
    printable = line(Box(0, 0, *paper).grown(-EDGE).corners, closed=True)
    return Drawing(paper, [Group(backs, clip=printable)])


def single_cards(pack: Pack, setup: PrintSetup) -> dict[str, Drawing]:
    """The cards by names for their files. Those for a printer come with the rules and the back."""
    complete = setup.shop or setup.bleed or setup.backs
    style, digits = pack.style, len(str(len(pack.cards)))
    box = style.card.grown(setup.bleed_of(style)).box
    page = line(box.corners, closed=True)
    fronts = {f"card-{n + 1:0{digits}}": _symbols(pack, n) for n in range(len(pack.cards))}
    if complete and setup.key:
        fronts["rules"] = [rules_card(style)]
    # A shop cuts by the page's size, and would print the line.
    cut = [_cut_line(style)] * (setup.cut_lines and not setup.bleed)
    cards = {
        f"{letter}-{name}" if letter else name: shapes + letter_mark(style, letter) + cut
        for letter in copy_letters(style)
        for name, shapes in fronts.items()
    }
    if complete:
        cards["back"] = back_shapes(style, pack.back, page if setup.bleed else style.card.path)
    size, paper = Size(box.width, box.height), Figure(page, fill="#ffffff")
    return {
        name: Drawing(size, [Group([paper, *shapes], x=box.right, y=box.bottom)])
        for name, shapes in cards.items()
    }


def copy_letters(style: Style) -> list[str]:
    """A single copy needs none."""
    return list(ascii_uppercase[: style.copies]) if style.copies > 1 else [""]


def letter_mark(style: Style, letter: str) -> list[Shape]:
    """Small and in a ring, so that nobody takes it for a symbol."""
    if not letter:
        return []
    x, y = style.letter_centre
    return [
        Figure(ring(x, y, LETTER_RADIUS - 0.15), stroke="#555555", width=0.15),
        Text(x, y, letter, size=1.3 * LETTER_RADIUS, fill="#000000"),
    ]


def _symbols(pack: Pack, card: int) -> list[Shape]:
    return [placed.shape for placed in pack.placements(card)]


def _cut_line(style: Style) -> Shape:
    return Figure(style.card.path, stroke="#909090", width=0.15)
