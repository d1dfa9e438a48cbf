"""What version 1 stored: `order`, perhaps `design`, and a state for each page that was used."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from pycore.dobble.printing.photos import EXTENSION
from pycore.dobble.printing.wordlist import Row, read_words
from pycore.errors import InputError
from web.views.dobble.chosen_deck import OWN
from web.views.dobble.maker.design import Design, make
from web.views.dobble.maker.snapshots import design_state, read_design
from web.views.dobble.pictures import RETAIL_ORDER
from web.views.tool import State
from web.views.validate import fields, items, whole


def documents(state: State) -> dict[str, State]:
    states = {"deck": {"order": state["order"]}}
    states |= {name: state[name] for name in ("cards", "geometry") if state.get(name)}
    design = upgraded_design(state["design"]) if "design" in state else None
    if design:
        states["design"] = design_state(design) | {"unread": []}
    if state.get("detective"):
        states["detective"] = fields(state["detective"]) | {"choices": {}, "example": False}
        states["method"] = {"typing": bool(states["detective"].get("text"))}
    if state.get("play"):
        play, order = fields(state["play"]), whole(state["order"])
        own = make(design, {}).pack if design and order == OWN else None
        states["play"] = _game(play, own.cards if own else order or RETAIL_ORDER)
        if play["records"]:
            states["records"] = {"best": play["records"]}
    return states


def _game(play: State, deck: object) -> State:
    """A game had the deck that was chosen, and a time with each turn."""
    turns = [items(turn, 3) for turn in items(play["turns"], 10_000)]
    times = [seconds for _, _, seconds in turns]
    return {
        "setup": play["setup"],
        "deck": deck if turns else None,
        "turns": [turn[:2] for turn in turns],
        "seconds": times[-1] if turns else 0,
        "from_link": False,
    }


def upgraded_design(state: State) -> Design:
    """Its list of words is like any other, if it gives the same cards when it is read today."""
    state, usual = fields(state), design_state(Design())
    style, setup = fields(state["style"]), fields(state["setup"]) | {"shop": False}
    style["shape"] = "square" if style["square"] is True else "round"
    style |= {"margin": None, "copies": 1, "black_words": False}
    added = {"choices": None, "back": usual["back"], "back_photo": None}
    design = read_design(state | added | {"style": style, "setup": setup})
    design = replace(design, rows=tuple(_unrepeated(design.rows)))
    today = replace(design, choices={})
    with suppress(InputError):
        if not design.rows or (
            read_words(design.text).value.rows == design.rows
            and make(today, {}).symbols == make(design, {}).symbols
        ):
            return today
    return design


def _unrepeated(rows: tuple[Row, ...]) -> Iterator[Row]:
    """Rows that repeat a word, in any case, were stored but left off the cards."""
    seen: set[str] = set()
    for row in rows:
        if seen.isdisjoint(words := {w.casefold() for w in row if not EXTENSION.search(w)}):
            seen |= words
            yield row
