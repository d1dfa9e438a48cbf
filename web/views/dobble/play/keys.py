"""Playing by keyboard: a ring goes round each person's card."""

import math

from web.views.dobble.play.sitting import Sitting
from web.views.inputs import Key

# For each key, whose it is when two play, and its step round the card; 0 names the symbol.
_KEYS = {
    "a": (0, -1),
    "d": (0, 1),
    "s": (0, 0),
    "arrowleft": (1, -1),
    "arrowright": (1, 1),
    "enter": (1, 0),
}
_PAUSE = "p"


def press(sitting: Sitting, key: Key) -> bool:
    name = key.name.lower()
    if key.command or name not in (*_KEYS, _PAUSE) or sitting.game.is_over:
        return False
    if sitting.paused:
        sitting.resume()
    elif name == _PAUSE:
        sitting.pause()
    else:
        _aim(sitting, *_KEYS[name])
    return True


def _aim(sitting: Sitting, seat: int, step: int) -> None:
    seat = min(seat, sitting.people[-1])
    symbols, cursor = _clockwise(sitting, seat), sitting.cursors.get(seat)
    if cursor is None or cursor not in symbols:
        sitting.cursors[seat] = symbols[0]
    elif step:
        sitting.cursors[seat] = symbols[(symbols.index(cursor) + step) % len(symbols)]
    else:
        sitting.claim(seat, cursor)


def _clockwise(sitting: Sitting, seat: int) -> list[int]:
    card = sitting.game.top(sitting.game.moves(seat)[0].near)
    by_angle = sorted(sitting.pack.placements(card), key=lambda at: math.atan2(at.y, at.x))
    return [placed.symbol for placed in by_angle]
