"""A design as JSON, for reloads, links and files. Anybody can write those, so all is checked."""

import re
from collections.abc import Callable
from typing import Any

from pycore.dobble.deck import MIN_CARDS, PRINTABLE_PER_CARD
from pycore.dobble.printing.outline import SPAN, STEPS, area
from pycore.dobble.printing.pack import AIR, Style
from pycore.dobble.printing.photos import EXTENSION, ZOOMS, Crop, Photo
from pycore.dobble.printing.sheets import PAPERS, PrintSetup, card_size
from pycore.dobble.printing.wordlist import (
    MAX_FACES,
    MAX_LIST_BYTES,
    MAX_SYMBOLS,
    MAX_WORD_LENGTH,
    Row,
)
from pycore.dobble.printing.wordlist.formats import FORMATS
from pycore.dobble.printing.words import EM, lines_of
from pycore.imaging import Box
from web.views.dobble.maker.design import Design, upgraded
from web.views.dobble.pictures import catalogue
from web.views.tool import State
from web.views.validate import checked, items, require, text, whole

SEEDS = range(1_000_000_000)
LONGEST_NAME = 255

_COUNTS = range(1_000_000)
_PER_CENT = range(101)
_PIXELS = range(1, 100_000)
_REACH_OF_A_WORD = range(-4 * EM * MAX_WORD_LENGTH, 4 * EM * MAX_WORD_LENGTH)


def design_state(design: Design) -> State:
    style, setup = design.style, design.setup
    return {
        "photos": list(map(_photo_state, design.photos)),
        "icons": design.icons,
        "text": design.text,
        "choices": design.choices,
        "rows": design.rows,
        "measures": design.measures,
        "per_card": design.per_card,
        "cards": design.cards,
        "style": {
            "size": float(style.size),
            "square": style.shape == "square",
            "upright": style.upright,
            "air": style.air,
        },
        "seed": design.seed,
        "shuffles": list(design.shuffles.items()),
        "setup": {
            "paper": setup.paper,
            "cut_lines": setup.cut_lines,
            "bleed": setup.bleed,
            "backs": setup.backs,
            "key": setup.key,
        },
    }


def _photo_state(photo: Photo) -> State:
    return {
        "name": photo.name,
        "key": photo.key,
        "width": photo.width,
        "height": photo.height,
        "outline": bytes(photo.outline).hex(),
        "likeness": photo.likeness.hex(),
        "crop": photo.crop,
    }


def read_design(state: State) -> Design:
    """Raises ValueError, LookupError, TypeError or AttributeError if the state is damaged."""
    photos = {photo.key: photo for photo in map(_photo, items(state["photos"], MAX_SYMBOLS))}
    rows = tuple(map(_row, items(state["rows"], MAX_SYMBOLS)))
    rows = rows if "choices" in state else _unrepeated(rows)
    lines = (line for row in rows for word in row for line in lines_of(word))
    per_card, cards = state["per_card"], state["cards"]
    design = Design(
        photos=tuple(photos.values()),
        icons=tuple(catalogue()[icon].icon for icon in dict.fromkeys(state["icons"])),
        text=text(state["text"], range(MAX_LIST_BYTES + 1)),
        choices=_choices(state["choices"]) if "choices" in state else None if rows else {},
        rows=rows,
        measures={line: _box(state["measures"][line]) for line in lines},
        per_card=None if per_card is None else whole(per_card, PRINTABLE_PER_CARD),
        cards=None if cards is None else whole(cards, _COUNTS[MIN_CARDS:]),
        style=_style(state["style"]),
        seed=whole(state["seed"], SEEDS),
        shuffles={whole(card, _COUNTS): whole(n, _COUNTS) for card, n in state["shuffles"]},
        setup=_setup(state["setup"]),
    )
    return design if "choices" in state else upgraded(design)


def _photo(state: State) -> Photo:
    outline = tuple(bytes.fromhex(state["outline"]))
    require(len(outline) == STEPS and min(outline) > 0 and 0 < area(outline) < 2 * SPAN * SPAN)
    require(re.fullmatch("[0-9a-f]{24}", state["key"]))
    crop = state["crop"]
    return Photo(
        name=text(state["name"], range(LONGEST_NAME + 1)),
        key=state["key"],
        width=whole(state["width"], _PIXELS),
        height=whole(state["height"], _PIXELS),
        outline=outline,
        likeness=bytes.fromhex(text(state["likeness"], range(1000))),
        crop=None if crop is None else Crop(*map(whole, crop, (_PER_CENT, _PER_CENT, ZOOMS))),
    )


def _row(words: Any) -> Row:
    return tuple(text(word, range(1, MAX_WORD_LENGTH + 1)) for word in items(words, MAX_FACES))


def _unrepeated(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Version 1 stored the rows that repeat a word, in any case, and left them off the cards."""
    kept: list[Row] = []
    seen: set[str] = set()
    for row in rows:
        if seen.isdisjoint(words := {w.casefold() for w in row if not EXTENSION.search(w)}):
            kept.append(row)
            seen |= words
    return tuple(kept)


def _choices(state: State | None) -> State | None:
    if state is None:
        return None
    return {name: _CHOICES[name](value) for name, value in state.items()}


def _numbers(values: Any) -> tuple[int, ...]:
    return tuple(whole(value, _COUNTS[1:]) for value in items(values, MAX_LIST_BYTES))


_CHOICES: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("keep", "skip", "columns"), _numbers),
    "split": lambda name: checked(name, str, FORMATS),
    "keep_numbers": lambda on: checked(on, bool),
}


def _box(sides: Any) -> Box:
    box = Box(*(whole(side, _REACH_OF_A_WORD) for side in sides))
    require(box.width > 0 and box.height > 0)
    return box


def _style(state: State) -> Style:
    size, air = card_size(str(state["size"])), whole(state["air"], AIR)
    return Style(
        size, "square" if state["square"] is True else "round", state["upright"] is True, air
    )


def _setup(state: State) -> PrintSetup:
    require(state["paper"] in PAPERS)
    return PrintSetup(
        paper=state["paper"],
        cut_lines=state["cut_lines"] is True,
        bleed=state["bleed"] is True,
        backs=state["backs"] is True,
        key=state["key"] is True,
    )
