"""What the names of layers, classes and properties usually mean."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from math import inf, isnan

_WORD = re.compile(r"[A-ZÄÖÜ]+(?![a-zäöüß])|[A-ZÄÖÜ]?[a-zäöüß]+")
_MAX_NAME = 100  # characters that are looked at

_NOT = "(?:no|non|not|un|im|cannot|without) ?"
_PASSABLE = "walk|walkable|passable|traversable|begehbar"
_COLLIDES = r"[ck]oll?i[sdz]\w*|blocking|blocked|blockers?|blockiert"
_SOLID = r"walls?|solids?|obstacles?|blocks?|barriers?|wand|wände|waende|mauern?|hindernis\w*"
_DECOR = (
    r"back|background|bg|backdrop|shadows?|shading|deco\w*|deko\w*|lights?|lighting|parallax|sky"
    "|over|overlay|overhead|above|hintergrund|schatten"
)
_FLOOR = rf"floors?|ground|grass|terrain|boden|{_PASSABLE}"
_WAYS = r"floor|path|road|bridge|ladders?|stairs?|doors?|empty|air|open|triggers?|sensors?"
_FOES = r"enemy|enemies|monster|mob|zombie|npc|item|coin"


class Role(Enum):
    NONBLOCKING = auto()
    COLLISION = auto()
    DECOR = auto()
    WALLS = auto()
    FLOOR = auto()


BLOCKING = Role.COLLISION, Role.WALLS


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


# The first that fits decides: a "background wall" is decor, a "background collision" is not.
_ROLES = {
    Role.NONBLOCKING: _words(f"{_NOT}(?:{_COLLIDES}|{_SOLID})"),
    Role.COLLISION: _words(rf"{_NOT}(?:{_PASSABLE})|\w*(?:{_COLLIDES})"),
    Role.DECOR: _words(_DECOR),
    Role.WALLS: _words(_SOLID),
    Role.FLOOR: _words(_FLOOR),
}
_START = re.compile(
    r"(?:(?:player|hero) ?)?(?:start|starting|spawn)(?: ?(?:point|pos\w*))?|player|hero"
)
_TARGET = re.compile(r"(?:level ?)?(?:goal|target|finish|exit|end|ziel)(?: ?(?:point|pos\w*))?")
_OPEN = _words(f"{_WAYS}|{_FOES}|{_PASSABLE}|{_START.pattern}|goal|exit")
# A property may have a prefix, as in "isSolid", but nothing after it, as in "collideTop".
_FLAG = re.compile(
    rf"(?:.*? )??(?P<negated>{_NOT})?(?:is|has|can)?"
    rf"(?:(?P<passable>{_PASSABLE})|{_COLLIDES}|{_SOLID})(?: (?:movement|path|enabled|tile|layer))?"
)
_SIDE = "top|bottom|left|right|up|down|north|south|east|west"
_ONE_SIDE = re.compile(
    rf"(?=.*\b(?:{_COLLIDES}|{_SOLID}|{_PASSABLE})\b).*\b(?:{_SIDE})\b|.*\bone ?way\b"
)
_COST = re.compile(r"(?:.* )?(?:move|movement|path|walk)?(?:costs?|kosten)|weight")
_TRUTH = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


@lru_cache(maxsize=1024)
def _spaced(name: str) -> str:
    """
    >>> _spaced("BGWall_2")
    'bg wall'
    """
    return " ".join(_WORD.findall(name[:_MAX_NAME])).lower()


def role(*path: str) -> Role | None:
    """Of a name, after those of the groups that it is in. A group called "Floor 1" is no floor."""
    for found, pattern in _ROLES.items():
        names = path[-1:] if found in (Role.DECOR, Role.FLOOR) else path
        if any(pattern.search(_spaced(name)) for name in names):
            return found
    return None


def blocks_by_name(name: str) -> bool | None:
    """Of a tile, a value or an object.

    >>> [blocks_by_name(name) for name in ("StoneWall", "ladder", "water")]
    [True, False, None]
    """
    found = role(name)
    if found in BLOCKING:
        return True
    return False if found is Role.NONBLOCKING or _OPEN.search(_spaced(name)) else None


def is_start(name: str) -> bool:
    return bool(_START.fullmatch(_spaced(name)))


def is_target(name: str) -> bool:
    return bool(_TARGET.fullmatch(_spaced(name)))


def blocks_by(properties: Mapping[str, object]) -> bool | None:
    """
    >>> blocks_by({"ge_collide": True}), blocks_by({"isWalkable": "true"}), blocks_by({"a": 1})
    (True, False, None)
    """
    said = []
    for name, value in properties.items():
        truth = _TRUTH.get(str(value).lower())
        if (flag := _FLAG.fullmatch(_spaced(name))) and not _ONE_SIDE.match(flag[0]):
            if truth is not None:
                said.append(truth ^ bool(flag["negated"]) ^ bool(flag["passable"]))
            elif role(str(value)) in BLOCKING:
                said.append(True)
    return any(said) if said else None


def blocks_one_side(properties: Mapping[str, object]) -> bool:
    return any(
        _TRUTH.get(str(value).lower()) is ("able" not in name) and _ONE_SIDE.match(_spaced(name))
        for name, value in properties.items()
    )


def name_in(properties: Mapping[str, object]) -> str:
    """Before tiles had classes, a property stood in for them."""
    found = (value for name, value in properties.items() if name.lower() in ("type", "kind"))
    return str(next(found, None) or "")


def cost_by(properties: Mapping[str, object]) -> float | None:
    """0 is what an editor fills in where nothing was entered. Below 0 is a wall."""
    for name, value in properties.items():
        if _COST.fullmatch(_spaced(name)):
            try:
                cost = float(str(value))
            except ValueError:
                continue
            if cost and not isnan(cost):
                return -1 if cost == inf else cost
    return None
