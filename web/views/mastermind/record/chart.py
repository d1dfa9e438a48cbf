"""The record as bars, and in words."""

import math
import time
from collections.abc import Mapping, Sequence

from pycore.drawing import Drawing, Figure, Shape, Size, Spot, Text, rectangle
from pycore.language import number, tr, trn
from pycore.markup import Node, h
from web.views.mastermind.record.document import Result
from web.views.widgets import hint

MAX_GAMES_SHOWN = 20

_GAMES_AVERAGED = 5
_HEIGHT, _TOP, _BOTTOM, _LEFT = 96, 12, 84, 20
_MAX_PITCH = 36


def summary(results: Sequence[Result]) -> str:
    own = [result.loss for result in results if result.shows_skill]
    if not own:
        return tr("Finish a game without hints to see how many guesses you give away.")
    latest, earlier = own[-_GAMES_AVERAGED:], own[-2 * _GAMES_AVERAGED : -_GAMES_AVERAGED]
    now = trn(
        "Without hints, you gave away {mean} guesses in your last game.",
        "Without hints, you gave away {mean} guesses a game in your last {n}.",
        len(latest),
        mean=_mean(latest),
    )
    if not earlier:
        return now
    return now + " " + tr("Before that it was {mean}.", mean=_mean(earlier))


def _mean(losses: Sequence[float]) -> str:
    return number(sum(losses) / len(losses), 1)


def described(result: Result) -> Node:
    figure = [
        tr("{n} given away", n=number(result.loss, 1)),
        tr("with hints") if result.hinted else "",
        tr("given up") if result.given_up else "",
    ]
    when = time.strftime(tr("%Y-%m-%d %H:%M"), time.localtime(result.seconds))
    game = hint(f"{when} · {result.pegs} × {result.colours}")
    return h("div", h("strong", " · ".join(filter(None, figure))), game)


def draw_record(results: Mapping[str, Result], chosen: str, room: Size) -> Drawing:
    """A bar for each game, which is hollow unless it shows skill."""
    high = max(1, *(math.ceil(result.loss) for result in results.values()))
    pitch = max(1, min(_MAX_PITCH, (room.width - _LEFT) / len(results)))
    width = min(14, pitch * 0.6)
    spots = [Spot(key, _LEFT + i * pitch, 0, pitch, _HEIGHT) for i, key in enumerate(results)]
    shapes: list[Shape] = [
        Figure(rectangle(spot.x, 2, pitch, _HEIGHT - 4, 8), fill="--sunken")
        for spot in spots
        if spot.target == chosen
    ]
    for value, y, dash in ((high, _TOP, (2, 4)), (0, _BOTTOM, ())):
        shapes.append(Figure(f"M{_LEFT} {y}H{room.width:g}", stroke="--edge", dash=dash))
        shapes.append(Text(_LEFT - 5, y, number(value), size=11, fill="--muted", anchor="end"))
    for spot, result in zip(spots, results.values(), strict=True):
        height = max(3, result.loss / high * (_BOTTOM - _TOP))
        bar = rectangle(spot.x + (pitch - width) / 2, _BOTTOM - height, width, height, 2)
        hollow = Figure(bar, fill="--surface", stroke="--muted", width=1.5)
        shapes.append(Figure(bar, fill="--accent") if result.shows_skill else hollow)
    return Drawing(Size(room.width, _HEIGHT), shapes, spots)
