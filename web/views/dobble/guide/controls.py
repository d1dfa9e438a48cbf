"""For each step of the guide, its picture and the buttons that answer it."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import partial

from pycore.dobble.piles import BOXES, MAX_NAME, SIZES, Answer, Ask, PileStep, Recheck, takes
from pycore.language import marked, tr
from pycore.markup import Element, Node, h
from web.views.dobble.guide import sketches
from web.views.dobble.guide.names import image, in_order, offered, shown
from web.views.widgets import button, hint

_BOXES = {
    "classic": (marked("Classic Dobble or Spot it!"), ("anchor", "cactus", "snowman")),
}


@dataclass(frozen=True)
class Controls:
    step: PileStep
    answer: Callable[[Answer], object]
    typed: str  # the beginning of a symbol's name
    on_typing: Callable[[str], object]

    def view(self) -> tuple[Node, Node]:
        return _VIEWS[self.step.ask](self)

    def _yes(self, label: str) -> Element:
        return button(label, partial(self.answer, True), kind="primary")

    def _no(self, label: str) -> Element:
        return button(label, partial(self.answer, False), kind="quiet")

    def _numbers(self, numbers: Iterable[int], *more: Node) -> Element:
        buttons = (button(str(number), partial(self.answer, number)) for number in numbers)
        return h("div.piles-numbers", buttons, more)

    def _tiles(self, names: Iterable[str], pressed: Container[str] = (), kind: str = "") -> Element:
        """Plain tiles are many, so pictures go without their names."""
        tiles = (
            h(
                "button.piles-tile",
                picture := image(name),
                h("span", shown(name), class_="spoken" if picture and not kind else None),
                type="button",
                title=shown(name),
                class_=not picture and "is-word",
                aria_pressed=name in pressed,
                on_click=partial(self.answer, name),
            )
            for name in names
        )
        return h("div.piles-tiles", tiles, class_=kind)

    def _picker(self, chosen: tuple[str, ...], wanted: int) -> Node:
        names = offered(self.step, self.typed)
        label = tr("Type a symbol’s name")
        field = h(
            "input",
            type="text",
            id="piles-name",
            value=self.typed,
            maxlength=MAX_NAME,
            placeholder=label,
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
            on_input=self.on_typing,
        )
        is_typed = bool(self.typed.strip())
        form = h(
            "form",
            h("label", h("span.spoken", label), field),
            on_submit=lambda: is_typed and self.answer(names[0]),
        )
        slots = [*map(sketches.mark, chosen), *[None] * (wanted - len(chosen))]
        tray = h(
            "div.piles-tray",
            h("div", (h("span.piles-disc", slot) for slot in slots), aria_hidden=True),
            h("strong", f"{len(chosen)}/{wanted}", role="status"),
        )
        return tray, form, self._tiles(names, chosen, "is-large is-typed" if is_typed else "")

    def box(self) -> tuple[Node, Node]:
        boxes = (
            h(
                "button.button.piles-box",
                h("span.piles-first", map(image, examples)),
                h("span", h("strong", tr(title)), " ", self._size(BOXES[key].per_card)),
                type="button",
                on_click=partial(self.answer, key),
            )
            for key, (title, examples) in _BOXES.items()
        )
        other = h("h3", tr("Kids or another edition: how many symbols are on a card?"))
        return None, (boxes, other, self._numbers(SIZES))

    def _size(self, per_card: int) -> Element:
        return h("span.hint", tr("{count} symbols on a card", count=per_card))

    def total(self) -> tuple[Node, Node]:
        box = self.step.box
        fewer = button(tr("Fewer"), partial(self.answer, False))
        usual = box.sold and hint(tr("A new box usually has {sold} cards.", sold=box.sold))
        return None, (self._numbers(reversed(box.totals), fewer), usual or None)

    def first(self) -> tuple[Node, Node]:
        return None, self._picker(self.step.piles, self.step.box.per_card)

    def sort(self) -> tuple[Node, Node]:
        buttons = self._yes(tr("The piles are ready")), self._no(tr("My card has other symbols"))
        return sketches.sorting(self.step), buttons

    def count(self) -> tuple[Node, Node]:
        step = self.step
        doubted = step.doubt == Recheck.SUM and step.counted != step.total
        return None, (
            h("div.piles-counters", map(self._counter, range(len(step.piles)))),
            self._yes(tr("The counts are right")),
            doubted
            and takes(step, step.counted)
            and button(
                tr("I counted again: I have {total} cards", total=step.counted),
                partial(self.answer, step.counted),
            ),
            self._no(tr("Take another first card")),
        )

    def _counter(self, place: int) -> Element:
        name, count = self.step.piles[place], self.step.counts[place]
        changes = (
            (tr("One fewer: {pile}", pile=shown(name)), "minus", count - 1),
            (tr("One more: {pile}", pile=shown(name)), "plus", count + 1),
        )
        fewer, more = (
            button(label, partial(self.answer, (place, to)), kind="icon", icon=icon)
            for label, icon, to in changes
        )
        return h(
            "div.piles-counter",
            h("span", image(name), shown(name)),
            h("div", fewer, h("output", count), more),
            class_=name in self.step.suspects and "is-suspect",
            data_short=count != self.step.order and "yes",
        )

    def spread(self) -> tuple[Node, Node]:
        return sketches.spread(self.step), self._all_or_not()

    def _all_or_not(self) -> Node:
        return self._yes(tr("Yes, all show it")), self._no(tr("No, one does not"))

    def collect(self) -> tuple[Node, Node]:
        picker = self._picker(self.step.collected, self.step.wanted)
        tip = hint(tr("Tip: find its match with each card laid out. Tap what is left over."))
        return (sketches.comparing(self.step), tip), (picker, self._misfit())

    def _misfit(self) -> Element:
        return self._no(tr("A card has too few or too many of them"))

    def verify(self) -> tuple[Node, Node]:
        return sketches.spread(self.step), (
            self._tiles(in_order(self.step.collected), kind="is-large"),
            self._yes(tr("None of them is there")),
        )

    def match(self) -> tuple[Node, Node]:
        tiles = self._tiles(in_order(self.step.collected), self.step.matched_here, "is-large")
        return sketches.matching(self.step), (tiles, self._misfit())

    def strays(self) -> tuple[Node, Node]:
        return sketches.full_piles(self.step), self._all_or_not()


_VIEWS: dict[Ask, Callable[[Controls], tuple[Node, Node]]] = {
    Ask.BOX: Controls.box,
    Ask.TOTAL: Controls.total,
    Ask.TOO_FEW: lambda _: (None, None),
    Ask.FIRST: Controls.first,
    Ask.SORT: Controls.sort,
    Ask.COUNT: Controls.count,
    Ask.SPREAD: Controls.spread,
    Ask.COLLECT: Controls.collect,
    Ask.VERIFY: Controls.verify,
    Ask.MATCH: Controls.match,
    Ask.STRAYS: Controls.strays,
}
