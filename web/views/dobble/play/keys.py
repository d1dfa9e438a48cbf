"""Playing by keyboard: a ring goes round each person's card."""

import math

from web.views.dobble.play.session import GameSession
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


def press(session: GameSession, key: Key) -> bool:
    name = key.name.lower()
    if key.command or name not in (*_KEYS, _PAUSE) or session.game.is_over:
        return False
    if session.paused:
        session.resume()
    elif name == _PAUSE:
        session.pause()
    else:
        _aim(session, *_KEYS[name])
    return True


def _aim(session: GameSession, seat: int, step: int) -> None:
    seat = min(seat, session.people[-1])
    symbols, cursor = _clockwise(session, seat), session.cursors.get(seat)
    if cursor is None or cursor not in symbols:
        session.cursors[seat] = symbols[0]
    elif step:
        session.cursors[seat] = symbols[(symbols.index(cursor) + step) % len(symbols)]
    else:
        session.claim(seat, cursor)


def _clockwise(session: GameSession, seat: int) -> list[int]:
    card = session.game.top(session.game.moves(seat)[0].near)
    by_angle = sorted(session.pack.placements(card), key=lambda at: math.atan2(at.y, at.x))
    return [placed.symbol for placed in by_angle]
