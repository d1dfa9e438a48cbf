"""Filling the matrix cell by cell, until that stops working."""

from functools import partial
from itertools import islice
from math import ceil

from pycore.dobble.brute import Attempt, Filling, Verdict
from pycore.dobble.deck import Deck
from pycore.dobble.plane import projective_plane
from pycore.drawing import Bitmap, Drawing, Figure, Group, Shape, Size, Text, line, rectangle
from pycore.language import marked, number, tr
from pycore.markup import Node, h
from web.views.dobble.geometry.stop import Stop, order_choice
from web.views.host import Cancel, Host
from web.views.task import Task
from web.views.widgets import button, row, spoken

_MOST_TRIES = 1_000_000
_TICK_SECONDS = 0.08
_TICKS = 90
_BORDER = 24
_EMPTY, _PLACED, _REFUSED, _SHORT = range(4)
_PALETTE = ("--surface", "--teal", "--sunken", "--bad")


class BruteForce(Stop):
    title = marked("By brute force")
    task = marked("Fill the matrix cell by cell. Then try order 3, and order 7.")
    story = marked(
        "Give each card every symbol that does no harm, in order. It is often said that this "
        "always works, but up to order 17 it works for 2, 4 and 16 only. Taking symbols back "
        "rescues 3, 5 and 8. For order 7 it takes a finite field."
    )

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.search = Task(host)
        self._stop_running: Cancel | None = None
        self.start(2)
        self.advance(12)

    def start(self, order: int) -> None:
        self.leave()
        self.order, self.filling = order, Filling(order)
        self._attempts = self.filling.greedily()
        self.refused: set[tuple[int, int]] = set()
        self.latest: Attempt | None = None
        self.deck: Deck = self.filling.deck
        self.outcome: str | None = None

    def leave(self) -> None:
        self.search.cancel()
        if self._stop_running:
            self._stop_running()
        self._stop_running = None

    def advance(self, cells: int = 1) -> None:
        attempts = list(islice(self._attempts, cells))
        self.refused |= {(a.card, a.symbol) for a in attempts if a.verdict != Verdict.PLACED}
        self.deck, self.latest = self.filling.deck, attempts[-1] if attempts else None
        if len(attempts) < cells:
            whole = tr("It works: all {size} cards are full.", size=len(self.deck))
            stuck = tr("Stuck: only {full} of {size} cards are full.", **self._counts())
            self._end(self.deck, whole if self._is_whole() else stuck)

    def run(self) -> None:
        self._stop_running = self.host.later(_TICK_SECONDS, self.run)
        cells = len(self.deck) ** 2
        self.advance(cells + 1 if self.host.reduced_motion else cells // _TICKS + 1)

    def backtrack(self) -> None:
        filling = Filling(self.order)

        def show(tries: int) -> None:
            self.deck = filling.deck
            self.refused.clear()
            self._end(
                self.deck,
                tr("Taking symbols back works, after {tries} tries.", tries=number(tries))
                if self._is_whole()
                else tr(
                    "Stopped after {tries} tries, with {full} of {size} cards full.",
                    tries=number(tries),
                    **self._counts(),
                ),
            )

        self.search.start(tr("Trying"), partial(filling.backtracking, _MOST_TRIES), show, here=True)

    def use_field(self) -> None:
        self.refused.clear()
        outcome = tr(
            "The field gives all {size} cards at once, with no trying.", size=len(self.deck)
        )
        self._end(projective_plane(self.order), outcome)

    def _end(self, deck: Deck, outcome: str) -> None:
        self.leave()
        self.deck, self.outcome, self.latest = deck, outcome, None

    def _counts(self) -> dict[str, int]:
        return {"full": sum(len(card) > self.order for card in self.deck), "size": len(self.deck)}

    def _is_whole(self) -> bool:
        return all(len(card) > self.order for card in self.deck)

    def controls(self) -> Node:
        if self.outcome is None:
            running = self._stop_running is not None
            actions = [
                button(tr("Pause"), self.leave, icon="pause")
                if running
                else button(tr("Run"), self.run, icon="play"),
                button(tr("Next cell"), self.advance, icon="step-forward", disabled=running),
            ]
        elif self._is_whole():
            actions = [button(tr("Again"), partial(self.start, self.order), icon="rotate-ccw")]
        else:
            actions = [
                button(tr("Take symbols back"), self.backtrack),
                button(tr("Use a field"), self.use_field),
            ]
        orders = order_choice((2, 3, 4, 5, 7, 8), self.order, self.start)
        return orders, row(actions)

    def progress(self) -> Node:
        return self.search.view()

    def finding(self) -> Node:
        if self.outcome:
            return h("strong", self.outcome)
        if self._stop_running:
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
        reached = self.latest.card if self.latest else count * bool(self.outcome)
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
        for card, symbol in self.refused:
            pixels[card * count + symbol] = _REFUSED
        for card, symbols in enumerate(self.deck):
            for symbol in symbols:
                pixels[card * count + symbol] = _SHORT if card in short else _PLACED
        return bytes(pixels)
