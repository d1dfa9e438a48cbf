"""The game as HTML: what to do, the scores and the clock, and the piles for screen readers."""

from collections.abc import Callable
from functools import partial

from pycore.language import marked, tr, trn
from pycore.markup import Element, Node, h
from web.views.dobble.play.session import GameSession
from web.views.dobble.play.setup import MODES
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


def task(session: GameSession) -> str:
    return tr(_TASKS[session.setup.game][len(session.people) - 1])


def summary(session: GameSession) -> str:
    """Such as “Tower, Solo, 15 cards: 4 matches so far”."""
    matches = trn("{n} match so far", "{n} matches so far", len(session.turns))
    return tr(
        "{game}, {players}, {count} cards: {standing}",
        game=tr(session.game.title),
        players=tr(MODES[session.setup.mode]),
        count=session.cards,
        standing=session.result() if session.game.is_over else matches,
    )


def scoreboard(session: GameSession) -> Element:
    first, *others = (
        h(f"p.play-score.seat-{n}", session.name(n), " ", h("strong", session.game.score(n)))
        for n in session.game.seats
    )
    return h("div.play-board", first, _clock(session), others)


def _clock(session: GameSession) -> Element:
    """It is the button for a pause too, which so is beside the table on every screen."""
    minutes, seconds = divmod(int(session.seconds), 60)
    name, icon, action = (
        (tr("Go on"), "play", session.resume)
        if session.paused
        else (tr("Pause"), "pause", session.pause)
    )
    return h(
        "button.button.play-clock",
        symbol(icon),
        h("span.spoken", name, " "),
        f"{minutes}:{seconds:02}",
        type="button",
        title=name,
        disabled=not (session.running or session.paused),
        on_click=action,
    )


def spoken_piles(session: GameSession, claim: Callable[[int, int], object]) -> Element:
    in_play = [] if session.game.is_over or session.paused else slots(session)
    return spoken(_pile(session, slot, claim) for slot in in_play if session.game.piles[slot.place])


def _pile(session: GameSession, slot: Slot, claim: Callable[[int, int], object]) -> Node:
    symbols = session.pack.cards[session.game.top(slot.place)]
    names = {s: session.pack.symbols[s].name for s in symbols}
    title = label(session, slot)
    if slot.seat is None:
        return h("p", f"{title}: {', '.join(names.values())}", aria_live="polite")
    buttons = (button(names[s], partial(claim, slot.seat, s)) for s in symbols)
    return h("div.row", buttons, role="group", aria_label=title)
