"""The game as HTML: what to do, the scores and the clock, and the piles for screen readers."""

from collections.abc import Callable
from functools import partial

from pycore.language import marked, tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.play.setup import MODES
from web.views.dobble.play.sitting import Sitting
from web.views.dobble.play.table import Slot, label, slots
from web.views.widgets import button, spoken, symbol

_WITH_THE_CENTRE = (
    marked("Tap the one symbol that your card shares with the centre."),
    marked("Each of you: on the card with your name, tap its match with the centre."),
)
# By game: for one person, who may tap any card, and for two.
_TASKS = {
    "tower": _WITH_THE_CENTRE,
    "well": _WITH_THE_CENTRE,
    "potato": (
        marked("Tap the one symbol that your card shares with your rival’s."),
        marked("Each of you: spot the match, and tap it on the card with your name."),
    ),
    "catch": (
        marked("Tap a symbol that the key card shares with a card to catch."),
        marked("Each of you: on your key card, tap its match with a card to catch."),
    ),
    "gift": (
        marked("Tap the one symbol that your rival’s card shares with the centre."),
        marked("Each of you: on your rival’s card, tap its match with the centre."),
    ),
}


def task(sitting: Sitting) -> str:
    return tr(_TASKS[sitting.setup.game][len(sitting.people) - 1])


def summary(sitting: Sitting) -> str:
    """Such as “Tower, Solo, 15 cards: 4 matches so far”."""
    matches = trn("{n} match so far", "{n} matches so far", len(sitting.turns))
    return tr(
        "{game}, {players}, {count} cards: {standing}",
        game=tr(sitting.game.title),
        players=tr(MODES[sitting.setup.mode]),
        count=sitting.cards,
        standing=sitting.result() if sitting.game.is_over else matches,
    )


def scoreboard(sitting: Sitting) -> Element:
    first, *others = (
        h(f"p.play-score.seat-{n}", sitting.name(n), " ", h("strong", sitting.game.score(n)))
        for n in sitting.game.seats
    )
    return h("div.play-board", first, _clock(sitting), others)


def _clock(sitting: Sitting) -> Element:
    """It is the button for a pause too, which so is beside the table on every screen."""
    minutes, seconds = divmod(int(sitting.seconds), 60)
    name, icon, action = (
        (tr("Go on"), "play", sitting.resume)
        if sitting.paused
        else (tr("Pause"), "pause", sitting.pause)
    )
    return h(
        "button.button.play-clock",
        symbol(icon),
        h("span.spoken", name, " "),
        f"{minutes}:{seconds:02}",
        type="button",
        title=name,
        disabled=not (sitting.running or sitting.paused),
        on_click=action,
    )


def spoken_piles(sitting: Sitting, claim: Callable[[int, int], object]) -> Element:
    in_play = [] if sitting.game.is_over or sitting.paused else slots(sitting)
    return spoken(_pile(sitting, slot, claim) for slot in in_play if sitting.game.piles[slot.place])


def _pile(sitting: Sitting, slot: Slot, claim: Callable[[int, int], object]) -> Node:
    symbols = sitting.pack.cards[sitting.game.top(slot.place)]
    names = {s: sitting.pack.symbols[s].name for s in symbols}
    title = label(sitting, slot)
    if slot.seat is None:
        return h("p", f"{title}: {', '.join(names.values())}", aria_live="polite")
    buttons = (button(names[s], partial(claim, slot.seat, s)) for s in symbols)
    return h("div.row", buttons, role="group", aria_label=title)
