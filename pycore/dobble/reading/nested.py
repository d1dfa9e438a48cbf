"""Finding the cards in JSON."""

import json
import re
from collections.abc import Iterator

from pycore.errors import InputError
from pycore.files import parse_json
from pycore.language import tr

_OPENING = r"(?:\s*+(?://|```).*+)*+\s*+[\[{]"
_COMMENT_OR_LAST_COMMA = r"(?m)^ *(?://|```).*|,(?=\s*[\]}])"
_SURELY_JSON = r'\s*(?:\{\s*"[^"]*"\s*:|\[\s*[\[{]\s*")'


def json_cards(text: str) -> Iterator[tuple[str, ...]] | None:
    """None if the text is no JSON. Cards as programs print them may look like it at first."""
    if not re.match(_OPENING, text):
        return None
    bare = re.sub(_COMMENT_OR_LAST_COMMA, "", text)
    try:
        return map(_symbols, _cards(parse_json(bare, parse_int=str, parse_float=str)))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" or not re.match(_SURELY_JSON, bare):
            return None
        raise InputError(
            tr("The JSON is broken in line {line}: {why}.", line=error.lineno, why=error.msg)
        ) from error


def _cards(value: object) -> list[object]:
    """A list of cards, or cards by their labels, perhaps inside objects that say more."""
    while isinstance(value, dict):
        parts = [part for part in value.values() if _items(part)]
        deep = [part for part in parts if any(map(_items, _items(part)))]
        if not _items(value.get("cards")) and len(deep) not in (1, 2):
            return parts
        value = value["cards"] if _items(value.get("cards")) else max(deep, key=len)
    return _items(value)


def _symbols(card: object) -> tuple[str, ...]:
    if isinstance(card, str):
        card = card.split("," if "," in card else None)
    if isinstance(card, dict):
        lists = [part for part in card.values() if isinstance(part, list)]
        card = card.get("symbols") or max(lists, key=len, default=card)
    return tuple(map(_name, _items(card)))


def _name(symbol: object) -> str:
    if isinstance(symbol, dict):
        symbol = symbol.get("name", symbol.get("id"))
    # JSON can spell half of a character, which no file or terminal can hold.
    return (
        str(symbol).encode(errors="replace").decode().strip()
        if isinstance(symbol, str | bool)
        else ""
    )


def _items(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
