"""A design as JSON, for reloads, links and files. Anybody can write those, so all is checked."""

import re
from collections.abc import Callable
from typing import Any

from pycore.dobble.deck import MIN_CARDS, PRINTABLE_PER_CARD
from pycore.dobble.printing.crop import MAX_ZOOM, Crop
from pycore.dobble.printing.lengths import card_margin, card_size
from pycore.dobble.printing.outline import SPAN, STEPS, area
from pycore.dobble.printing.pack import AIR, COPIES, MAX_TITLE, Back, Style
from pycore.dobble.printing.photos import Photo
from pycore.dobble.printing.shapes import CARD_SHAPES
from pycore.dobble.printing.sheets import PAPERS, PrintSetup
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
from web.views.dobble.maker.design import Design
from web.views.dobble.pictures import catalogue
from web.views.tool import State
from web.views.validate import checked, fields, items, require, text, whole

SEEDS = range(1_000_000_000)
MAX_NAME = 255

_COUNTS = range(1_000_000)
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
            "size": style.size,
            "shape": style.shape,
            "upright": style.upright,
            "air": style.air,
            "margin": style.margin,
            "copies": style.copies,
            "black_words": style.black_words,
        },
        "seed": design.seed,
        "shuffles": list(design.shuffles.items()),
        "setup": {
            "paper": setup.paper,
            "cut_lines": setup.cut_lines,
            "bleed": setup.bleed,
            "backs": setup.backs,
            "key": setup.key,
            "shop": setup.shop,
        },
        "back": {"title": design.back.title, "colour": design.back.colour},
        "back_photo": design.back_photo and _photo_state(design.back_photo),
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
    state = fields(state)
    icons = (checked(icon, str, catalogue()) for icon in items(state["icons"], len(catalogue())))
    rows, measures = tuple(map(_row, items(state["rows"], MAX_SYMBOLS))), fields(state["measures"])
    lines = (line for row in rows for word in row for line in lines_of(word))
    shuffles = (items(pair, 2) for pair in items(state["shuffles"], len(_COUNTS)))
    per_card, cards, choices = state["per_card"], state["cards"], state["choices"]
    return Design(
        photos=tuple(map(_photo, items(state["photos"], MAX_SYMBOLS))),
        icons=tuple(dict.fromkeys(icons)),
        text=text(state["text"], range(MAX_LIST_BYTES + 1)),
        choices=None if choices is None else _choices(fields(choices)),
        rows=rows,
        measures={line: _box(measures[line]) for line in lines},
        per_card=None if per_card is None else whole(per_card, PRINTABLE_PER_CARD),
        cards=None if cards is None else whole(cards, _COUNTS[MIN_CARDS:]),
        style=_style(fields(state["style"])),
        seed=whole(state["seed"], SEEDS),
        shuffles={whole(card, _COUNTS): whole(count, _COUNTS) for card, count in shuffles},
        setup=_setup(fields(state["setup"])),
        back=_back(fields(state["back"])),
        back_photo=None if state["back_photo"] is None else _photo(state["back_photo"]),
    )


def _photo(state: State) -> Photo:
    state = fields(state)
    outline = tuple(bytes.fromhex(checked(state["outline"], str)))
    require(len(outline) == STEPS and min(outline) > 0 and 0 < area(outline) < 2 * SPAN * SPAN)
    require(re.fullmatch("[0-9a-f]{24}", checked(state["key"], str)))
    return Photo(
        name=text(state["name"], range(MAX_NAME + 1)),
        key=state["key"],
        width=whole(state["width"], _PIXELS),
        height=whole(state["height"], _PIXELS),
        outline=outline,
        likeness=bytes.fromhex(text(state["likeness"], range(1000))),
        crop=None if state["crop"] is None else _crop(items(state["crop"], 3)),
    )


def _crop(numbers: list[Any]) -> Crop:
    require(all(type(number) in (int, float) for number in numbers))
    crop = Crop(*numbers)
    require(0 <= crop.across <= 100 and 0 <= crop.down <= 100 and 100 <= crop.zoom <= MAX_ZOOM)
    return crop


def _row(words: Any) -> Row:
    return tuple(text(word, range(1, MAX_WORD_LENGTH + 1)) for word in items(words, MAX_FACES))


def _choices(state: State) -> State:
    return {name: fields(_CHOICES)[name](value) for name, value in state.items()}


def _numbers(values: Any) -> tuple[int, ...]:
    return tuple(whole(value, _COUNTS[1:]) for value in items(values, MAX_LIST_BYTES))


_CHOICES: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("keep", "skip", "columns"), _numbers),
    "split": lambda name: checked(name, str, FORMATS),
    "keep_numbers": lambda on: checked(on, bool),
}


def _box(sides: Any) -> Box:
    left, top, right, bottom = (whole(side, _REACH_OF_A_WORD) for side in items(sides, 4))
    box = Box(left, top, right, bottom)
    require(box.width > 0 and box.height > 0)
    return box


def _style(state: State) -> Style:
    size, margin = state["size"], state["margin"]
    return Style(
        size=None if size is None else card_size(str(size)),
        shape=checked(state["shape"], str, CARD_SHAPES),
        upright=state["upright"] is True,
        air=whole(state["air"], AIR),
        margin=None if margin is None else card_margin(str(margin)),
        copies=whole(state["copies"], COPIES),
        black_words=state["black_words"] is True,
    )


def _back(state: State) -> Back:
    require(re.fullmatch("#[0-9a-f]{6}", checked(state["colour"], str)))
    return Back(text(state["title"], range(MAX_TITLE + 1)), state["colour"])


def _setup(state: State) -> PrintSetup:
    return PrintSetup(
        paper=checked(state["paper"], str, PAPERS),
        cut_lines=state["cut_lines"] is True,
        bleed=state["bleed"] is True,
        backs=state["backs"] is True,
        key=state["key"] is True,
        shop=state["shop"] is True,
    )
