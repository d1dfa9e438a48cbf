"""Crossing out, one card at a time, as one would on paper."""

from collections import Counter
from itertools import chain

from pycore.dobble.detective import describe_step
from pycore.dobble.missing import MissingCard, NamedCard
from pycore.dobble.wording import quoted
from pycore.drawing import Drawing, Figure, Size, Text, circle
from pycore.language import tr
from pycore.markup import Element, Node, h
from web.views.dobble.cards import draw_card, symbol_image
from web.views.dobble.detective.case import Case
from web.views.dobble.pictures import picture_named
from web.views.widgets import button, canvas, menu, row, status


class Reasoning:
    """A step begins with its clues, has a beat for each witness, and ends with the card found."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.choose(0)

    def choose(self, number: int) -> None:
        self.number, self.beat = number, 0
        self.step: MissingCard = self.case.steps[number]
        self.known: list[NamedCard] = self.case.cards[: self.case.missing[number]]
        self.witnesses = [n for n, card in enumerate(self.known) if {*card} & {*self.step.clues}]

    @property
    def is_solved(self) -> bool:
        return self.beat > len(self.witnesses)

    @property
    def witness(self) -> int | None:
        return self.witnesses[self.beat - 1] if self.beat and not self.is_solved else None

    def forward(self) -> None:
        if self.is_solved:
            self.choose((self.number + 1) % len(self.case.steps))
        else:
            self.beat += 1

    def back(self) -> None:
        self.beat = max(0, self.beat - 1)

    def solve(self) -> None:
        self.beat = len(self.witnesses) + 1

    def view(self) -> Element:
        titles = {n: tr("Missing card {number}", number=n + 1) for n in range(len(self.case.steps))}
        onward = tr("Next card") if self.is_solved else tr("Next step")
        steps = None if self.is_solved else "on"
        guide = h(
            "div.case-guide",
            row(
                button(tr("Back"), self.back, kind="icon", icon="chevron-left"),
                button(onward, self.forward, kind="primary", data_steps=steps),
                button(tr("Skip to the card"), self.solve, kind="icon", icon="chevrons-right"),
            ),
            status(self._sentence()),
            canvas("witness", tr("The card of this step"), self.draw),
        )
        others = len(titles) > 1 and menu(tr("Reasoning for"), titles, self.number, self.choose)
        return h("div.case-reasoning", guide, self._board(), others)

    def _sentence(self) -> str:
        if self.is_solved:
            return tr("Found: {symbols}.", symbols=", ".join(self.step.card))
        if self.witness is None:
            return describe_step(self.step, self.known)
        card = self.known[self.witness]
        return tr(
            "{beat} of {beats}: this card has {clue}, so cross out {others}.",
            beat=self.beat,
            beats=len(self.witnesses),
            clue=quoted(symbol for symbol in card if symbol in self.step.clues),
            others=", ".join(symbol for symbol in card if symbol not in self.step.clues),
        )

    def draw(self, room: Size) -> Drawing:
        across = min(room.width, 250)
        middle = across / 2
        if not self.beat:
            blank = Figure(
                circle(middle, middle, middle - 8), stroke="--edge", width=2, dash=(2, 9)
            )
            mark = Text(middle, middle, "?", size=middle / 2, fill="--edge")
            return Drawing(Size(across, across), [blank, mark])
        card = self.case.missing[self.number] if self.witness is None else self.witness
        clues = [self.case.numbers[clue] for clue in self.step.clues]
        rim = "--good" if self.is_solved else None
        shape = draw_card(
            self.case.pack, card, middle, middle, middle - 8, marked=clues, fade=False, rim=rim
        )
        return Drawing(Size(across, across), [shape])

    def _board(self) -> Element:
        uses = Counter(chain(*self.known))
        crossed = {symbol for n in self.witnesses[: self.beat] for symbol in self.known[n]}
        states = dict.fromkeys(crossed, "crossed")
        if self.witness is not None:
            states |= dict.fromkeys(self.known[self.witness], "crossed just")
        if self.is_solved:
            states |= dict.fromkeys(self.step.card, "kept")
        states |= dict.fromkeys(self.step.clues, "clue")
        chips = (
            self._chip(symbol, uses[symbol], states.get(symbol, ""))
            for symbol in self.case.numbers
            if uses[symbol] or symbol in self.step.card
        )
        return h("ul.case-symbols", chips, aria_label=tr("The symbols, and how often each appears"))

    def _chip(self, name: str, uses: int, state: str) -> Node:
        picture, shown = picture_named(name), self.case.pack.symbols[self.case.numbers[name]]
        if picture and picture.faces != shown.faces:
            picture = None  # Another name has taken it.
        said = tr("{symbol}, crossed out", symbol=name) if "crossed" in state else name
        return h(
            "li",
            symbol_image(picture) if picture else h("span", name, aria_hidden=True),
            h("span.spoken", said),
            uses < self.case.findings.per_card and h("b", f"{uses}×"),
            class_=f"{state} {'' if picture else 'word'}",
            title=name,
        )
