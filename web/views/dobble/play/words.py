"""The game as HTML: the scores and the clock, and the piles for screen readers."""

from functools import partial

from pycore.markup import Element, Node, h
from web.views.dobble.play.sitting import Sitting
from web.views.dobble.play.table import Slot, label, slots
from web.views.widgets import button, spoken


def scoreboard(sitting: Sitting) -> Element:
    minutes, seconds = divmod(int(sitting.seconds), 60)
    first, *others = (
        h(f"p.play-score.seat-{n}", sitting.name(n), " ", h("strong", sitting.game.score(n)))
        for n in sitting.game.seats
    )
    clock = h("p.play-clock", f"{minutes}:{seconds:02}", role="timer")
    return h("div.play-board", first, clock, others)


def spoken_piles(sitting: Sitting) -> Element:
    in_play = [] if sitting.game.is_over else slots(sitting)
    return spoken(_pile(sitting, slot) for slot in in_play if sitting.game.piles[slot.place])


def _pile(sitting: Sitting, slot: Slot) -> Node:
    symbols = sitting.pack.cards[sitting.game.top(slot.place)]
    names = {symbol: sitting.pack.symbols[symbol].name for symbol in symbols}
    title = label(sitting, slot)
    if slot.seat is None:
        return h("p", f"{title}: {', '.join(names.values())}", aria_live="polite")
    buttons = (button(names[s], partial(sitting.claim, slot.seat, s)) for s in symbols)
    return h("div.row", buttons, role="group", aria_label=title)
