"""A design as JSON, for reloads, links and files. Anybody can write those, so all is checked."""

import re
from dataclasses import asdict, fields
from typing import Any

from pycore.darkroom import Box
from pycore.dobble.deck import MIN_CARDS, PRINTABLE_PER_CARD
from pycore.dobble.printing.outline import SPAN, STEPS, area
from pycore.dobble.printing.pack import AIR, Style
from pycore.dobble.printing.photos import ZOOMS, Crop, Photo
from pycore.dobble.printing.sheets import PAPERS, Setup, card_size
from pycore.dobble.printing.wordlist import (
    LARGEST_LIST,
    LONGEST_WORD,
    MOST_FACES,
    MOST_SYMBOLS,
    Row,
)
from pycore.dobble.printing.words import EM, lines_of
from web.views.dobble.design import Design
from web.views.dobble.pictures import catalogue
from web.views.tool import State

SEEDS = range(1_000_000_000)
LONGEST_NAME = 255

_COUNTS = range(1_000_000)
_PER_CENT = range(101)
_PIXELS = range(1, 100_000)
_REACH_OF_A_WORD = range(-4 * EM * LONGEST_WORD, 4 * EM * LONGEST_WORD)


def design_state(design: Design) -> State:
    photos = [
        vars(photo) | {"outline": bytes(photo.outline).hex(), "likeness": photo.likeness.hex()}
        for photo in design.photos
    ]
    return vars(design) | {
        "photos": photos,
        "style": asdict(design.style),
        "shuffles": list(design.shuffles.items()),
        "setup": asdict(design.setup),
    }


def read_design(state: State) -> Design:
    """Raises ValueError, LookupError, TypeError or AttributeError if the state is damaged."""
    photos = {photo.key: photo for photo in map(_photo, _items(state["photos"], MOST_SYMBOLS))}
    rows = tuple(map(_row, _items(state["rows"], MOST_SYMBOLS)))
    lines = (line for row in rows for word in row for line in lines_of(word))
    per_card, cards = state["per_card"], state["cards"]
    return Design(
        photos=tuple(photos.values()),
        icons=tuple(catalogue()[icon].icon for icon in dict.fromkeys(state["icons"])),
        text=_text(state["text"], range(LARGEST_LIST + 1)),
        rows=rows,
        measures={line: _box(state["measures"][line]) for line in lines},
        per_card=None if per_card is None else _whole(per_card, PRINTABLE_PER_CARD),
        cards=None if cards is None else _whole(cards, _COUNTS[MIN_CARDS:]),
        style=_style(state["style"]),
        seed=_whole(state["seed"], SEEDS),
        shuffles={_whole(card, _COUNTS): _whole(n, _COUNTS) for card, n in state["shuffles"]},
        setup=_setup(state["setup"]),
    )


def _photo(state: State) -> Photo:
    outline = tuple(bytes.fromhex(state["outline"]))
    _require(len(outline) == STEPS and min(outline) > 0 and 0 < area(outline) < 2 * SPAN * SPAN)
    _require(bool(re.fullmatch("[0-9a-f]{24}", state["key"])))
    crop = state["crop"]
    return Photo(
        name=_text(state["name"], range(LONGEST_NAME + 1)),
        key=state["key"],
        width=_whole(state["width"], _PIXELS),
        height=_whole(state["height"], _PIXELS),
        outline=outline,
        likeness=bytes.fromhex(_text(state["likeness"], range(1000))),
        crop=None if crop is None else Crop(*map(_whole, crop, (_PER_CENT, _PER_CENT, ZOOMS))),
    )


def _row(words: Any) -> Row:
    return tuple(_text(word, range(1, LONGEST_WORD + 1)) for word in _items(words, MOST_FACES))


def _box(sides: Any) -> Box:
    box = Box(*(_whole(side, _REACH_OF_A_WORD) for side in sides))
    _require(box.width > 0 and box.height > 0)
    return box


def _style(state: State) -> Style:
    size, air = card_size(str(state["size"])), _whole(state["air"], AIR)
    return Style(size, state["square"] is True, state["upright"] is True, air)


def _setup(state: State) -> Setup:
    _require(state["paper"] in PAPERS)
    switches = {field.name: state[field.name] is True for field in fields(Setup)[1:]}
    return Setup(state["paper"], **switches)


def _whole(value: Any, allowed: range) -> int:
    _require(type(value) is int and value in allowed)
    return int(value)


def _text(value: Any, lengths: range) -> str:
    _require(isinstance(value, str) and len(value) in lengths)
    return str(value.encode().decode())  # Half a surrogate pair could not be written anywhere.


def _items(value: Any, most: int) -> list[Any]:
    _require(isinstance(value, list | tuple) and len(value) <= most)
    return list(value)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("not a design")
