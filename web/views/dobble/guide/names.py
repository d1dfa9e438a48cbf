"""Symbols by name. An answer holds the English name of what is built in, for any language."""

from collections.abc import Iterable
from itertools import chain

from pycore.dobble.piles import MAX_NAME, PileStep
from pycore.dobble.printing.pack import name_key
from pycore.markup import Element, h
from web.views.dobble.pictures import all_pictures, by_name

_MAX_SUGGESTED = 9


def shown(name: str) -> str:
    picture = by_name().get(name_key(name))
    return picture.name if picture and picture.names["en"] == name else name


def image(name: str) -> Element | None:
    picture = by_name().get(name_key(name))
    return h("img", src=picture.source, alt="", draggable="false") if picture else None


def in_order(names: Iterable[str]) -> list[str]:
    """Pictures before words, each by the alphabet."""
    return sorted(set(names), key=lambda name: (not image(name), name_key(shown(name))))


def offered(step: PileStep, typed: str) -> list[str]:
    """The symbols to choose from. If something is typed, the first is what it means."""
    known = in_order(chain(step.box.symbols, step.piles, step.collected, *step.found))
    if not (typed := " ".join(typed.split())[:MAX_NAME].strip()):
        return known
    key, built_in = name_key(typed), [picture.names["en"] for picture in all_pictures().values()]
    fitting = [name for name in (*known, *built_in) if key in name_key(shown(name))]
    same = [name for name in fitting if name_key(shown(name)) == key]
    of_box = [name for name in fitting if name in step.box.symbols]
    new = [] if same else [typed]
    return list(dict.fromkeys([*same[:1], *of_box, *new, *fitting[:_MAX_SUGGESTED]]))
