"""Filling the matrix cell by cell, until that stops working."""

from functools import partial
from itertools import islice
from math import ceil
from typing import Literal

from pycore.dobble.brute import Attempt, Filling, Verdict
from pycore.dobble.deck import Deck
from pycore.dobble.plane import projective_plane
from pycore.drawing import Bitmap, Drawing, Figure, Group, Shape, Size, Text, line, rectangle
from pycore.jobs import Job
from pycore.language import marked, number, tr
from pycore.markup import Node, h
from web.views.dobble.geometry.stop import Stop, order_choice
from web.views.host import Host
from web.views.queries import Answers, Query
from web.views.task import Task
from web.views.widgets import button, row, spoken

_MAX_TRIES = 1_000_000
_TICK_SECONDS = 0.08
_TICKS = 90
_BORDER = 24
_EMPTY, _PLACED, _REFUSED, _SHORT = range(4)
_PALETTE = ("--surface", "--teal", "--sunken", "--bad")


def _backtracking_job(order: int) -> Job[tuple[Deck, int]]:
    filling = Filling(order)
    tries = yield from filling.backtracking(_MAX_TRIES)
    return filling.deck, tries


class BruteForce(Stop):
    title = marked("By brute force")
    task = marked("Fill the matrix cell by cell. Then try order 3, and order 7.")
    story = marked(
        "Give each card every symbol that does no harm, in order. It is often said that this "
        "always works, but up to order 17 it works for 2, 4 and 16 only. Taking symbols back "
        "rescues 3, 5 and 8. For order 7 it takes a finite field."
    )
    order = 2

    def __init__(self, host: Host, work: Task) -> None:
        self._searches = Answers(work, lambda: None)
        super().__init__(host, work)
        self.advance(12)

    def choose_order(self, order: int) -> None:
        self.leave()
        self.order, self._filling = order, Filling(order)
        self._attempts = self._filling.greedily()
        self._method: Literal["greedy", "backtracking", "field"] = "greedy"
        self._refused: set[tuple[int, int]] = set()
        self.latest: Attempt | None = None
        self._ended = False

    def leave(self) -> None:
        self._searches.ask([])
        self.work.cancel()
        self._running = False

    def advance(self, cells: int = 1) -> None:
        attempts = list(islice(self._attempts, cells))
        self._refused |= {(a.card, a.symbol) for a in attempts if a.verdict != Verdict.PLACED}
        self._ended = len(attempts) < cells
        self.latest = None if self._ended else attempts[-1]
        if self._ended:
            self.leave()

    def run(self) -> None:
        self._running, cells = True, self._filling.size**2
        self.work.later(_TICK_SECONDS, self.run)
        self.advance(cells + 1 if self.host.reduced_motion else cells // _TICKS + 1)

    def backtrack(self) -> None:
        self.leave()
        self._method = "backtracking"
        self._searches.ask([self._search])

    def use_field(self) -> None:
        self.leave()
        self._method = "field"

    @property
    def _search(self) -> Query[tuple[Deck, int]]:
        return Query(marked("Trying"), _backtracking_job, (self.order,), here=True)

    @property
    def _found(self) -> tuple[Deck, int] | None:
        return self._searches.get(self._search) if self._method == "backtracking" else None

    @property
    def deck(self) -> Deck:
        if self._method == "field":
            return projective_plane(self.order)
        return self._found[0] if self._found else self._filling.deck

    def _outcome(self) -> str:
        deck = self.deck
        counts = {"full": sum(len(card) > self.order for card in deck), "size": len(deck)}
        if self._method == "field":
            return tr("The field gives all {size} cards at once, with no trying.", size=len(deck))
        if not self._found:
            if self._is_whole():
                return tr("It works: all {size} cards are full.", size=len(deck))
            return tr("Stuck: only {full} of {size} cards are full.", **counts)
        tries = number(self._found[1])
        if self._is_whole():
            return tr("Taking symbols back works, after {tries} tries.", tries=tries)
        return tr(
            "Stopped after {tries} tries, with {full} of {size} cards full.", tries=tries, **counts
        )

    def _is_whole(self) -> bool:
        return all(len(card) > self.order for card in self.deck)

    def controls(self) -> Node:
        if not self._ended:
            running = self._running
            actions = [
                button(tr("Pause"), self.leave, icon="pause")
                if running
                else button(tr("Run"), self.run, icon="play"),
                button(tr("Next cell"), self.advance, icon="step-forward", disabled=running),
            ]
        elif self._is_whole():
            actions = [
                button(tr("Again"), partial(self.choose_order, self.order), icon="rotate-ccw")
            ]
        else:
            actions = [
                button(tr("Take symbols back"), self.backtrack),
                button(tr("Use a field"), self.use_field),
            ]
        orders = order_choice((2, 3, 4, 5, 7, 8), self.order, self.choose_order)
        return orders, row(actions)

    def progress(self) -> Node:
        return self.work.view()

    def finding(self) -> Node:
        if self._ended:
            return h("strong", self._outcome())
        if self._running:
            return tr("Filling in…")
        if not self.latest:
            return tr("Each row is a card, and needs {count} symbols.", count=self.order + 1)
        card, symbol, verdict = self.latest
        names = {"card": card + 1, "symbol": symbol + 1}
        if verdict == Verdict.PLACED:
            return tr("Card {card} takes symbol {symbol}.", **names)
        if verdict == Verdict.USED_UP:
            return tr("Card {card} skips symbol {symbol}, which is on enough cards.", **names)
        rival = self._rival(card, symbol) + 1
        return tr(
            "Card {card} skips symbol {symbol}: a second match with card {rival}.",
            rival=rival,
            **names,
        )

    def _rival(self, card: int, symbol: int) -> int:
        mine = set(self.deck[card])
        return next(n for n, other in enumerate(self.deck) if symbol in other and mine & {*other})

    def stand_in(self) -> Node:
        cards = (h("li", ", ".join(str(s + 1) for s in card) or "–") for card in self.deck)
        key = tr(
            "Rows are cards, columns are symbols. Shaded cells were skipped; × marks a short card."
        )
        listed = h("ol", cards, aria_label=tr("The symbols on each card"))
        return h("p.hint.dobble-caption", key), spoken(listed)

    def draw(self, room: Size) -> Drawing:
        count = len(self.deck)
        cell = min((min(room.width, room.height - 32) - 2 * _BORDER) / count, 72)
        side = cell * count
        reached = self.latest.card if self.latest else count * self._ended
        short = [n for n, card in enumerate(self.deck[:reached]) if len(card) <= self.order]
        rules = (
            line([(0, n * cell), (side, n * cell)]) + line([(n * cell, 0), (n * cell, side)])
            for n in range(count + 1)
        )
        shapes: list[Shape] = [
            Bitmap(0, 0, cell, count, self._pixels(short), _PALETTE),
            Figure("".join(rules), stroke="--line", width=min(2, cell / 12)),
            *(
                Text(side + 12, (n + 0.5) * cell, "×", size=min(22, 2 * cell), fill="--bad")
                for n in short
            ),
        ]
        if self.latest:
            box = rectangle(self.latest.symbol * cell, self.latest.card * cell, cell, cell, 3)
            shapes.append(Figure(box, stroke="--gold", width=4))
        for n in range(0, count, ceil(20 / cell)):
            middle, label = (n + 0.5) * cell, str(n + 1)
            shapes.append(Text(-12, middle, label, size=12, fill="--muted"))
            shapes.append(Text(middle, -11, label, size=12, fill="--muted"))
        across = side + 2 * _BORDER
        return Drawing(Size(across, across - 20), [Group(shapes, x=_BORDER, y=_BORDER)])

    def _pixels(self, short: list[int]) -> bytes:
        count = len(self.deck)
        pixels = bytearray([_EMPTY]) * count**2
        for card, symbol in () if self._found or self._method == "field" else self._refused:
            pixels[card * count + symbol] = _REFUSED
        for card, symbols in enumerate(self.deck):
            for symbol in symbols:
                pixels[card * count + symbol] = _SHORT if card in short else _PLACED
        return bytes(pixels)
