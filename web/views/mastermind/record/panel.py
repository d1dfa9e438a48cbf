"""The record beside the board: it takes note of a game's end, and opens earlier games."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from pycore.errors import bad_input
from pycore.language import tr
from pycore.markup import Node, h
from pycore.mastermind import MoveReview
from web.views.inputs import Pointer
from web.views.mastermind import questions
from web.views.mastermind.game import CodeGame
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.modes.document import GameDocument
from web.views.mastermind.panels.base import Panel
from web.views.mastermind.record import chart
from web.views.mastermind.record.document import Result, SkillRecord, game_key
from web.views.queries import Query
from web.views.validate import fields
from web.views.widgets import button, canvas, card, fold, status
from web.views.work.restoring import states_in
from web.views.work.saved_work import SavedWork


class RecordPanel(Panel[Mode]):
    URGENT = False
    _chosen = ""  # a game's key

    @property
    def _record(self) -> SkillRecord:
        return self.page.tool.get(SkillRecord)

    @property
    def _playing(self) -> bool:
        return self.mode.begun and not self.mode.game.over

    def queries(self) -> Iterator[Query[Any]]:
        """Reviews that were cut short are made up for between games."""
        for result in () if self._playing else self._record.results.values():
            if result.unreviewed and self._review(result.unreviewed) is None:
                yield questions.late_verdicts(result.unreviewed)

    def _review(self, game: CodeGame) -> list[MoveReview] | None:
        get = self.page.answers.get
        return get(questions.verdicts(game)) or get(questions.late_verdicts(game))

    def refresh(self) -> None:
        if self.mode.game.over:
            self._record.note_ending(self.document.slug, self.mode)
        for key, result in self._record.results.items():
            if result.unreviewed and (moves := self._review(result.unreviewed)) is not None:
                self._record.note_review(key, moves)

    def card(self) -> Node:
        results = {k: r for k, r in self._record.results.items() if r.given_away is not None}
        if not results:
            return None
        keys = list(results)
        chosen = next(
            key for key in (self._chosen, game_key(self.mode), keys[-1]) if key in results
        )
        place, most = keys.index(chosen), chart.MAX_GAMES_SHOWN
        end = len(keys) - (len(keys) - 1 - place) // most * most
        start = max(0, end - most)
        shown = {key: results[key] for key in keys[start : start + most]}
        label = tr("Guesses given away in each game, the oldest first")
        back, on = (partial(self._choose, keys[(place + step) % len(keys)]) for step in (-1, 1))
        opener = partial(self._open, chosen, results[chosen])
        is_open = self.mode.game.over and chosen == game_key(self.mode)
        content = [
            h("p", chart.summary(list(results.values()))),
            canvas(
                "record", label, partial(chart.draw_record, shown, chosen), on_pointer=self._point
            ),
            h("ol.spoken", (h("li", chart.described(r)) for r in shown.values()), aria_label=label),
            h(
                "div.mm-stepper.mm-record",
                button(tr("Previous game"), back, kind="icon", icon="chevron-left"),
                status(chart.described(results[chosen])),
                button(tr("Next game"), on, kind="icon", icon="chevron-right"),
            ),
            not is_open and button(tr("Open this game"), opener, kind="quiet"),
        ]
        return (card if self.mode.game.over else fold)(tr("Your record"), content)

    def _choose(self, key: str) -> None:
        self._chosen = key

    def _point(self, pointer: Pointer) -> object:
        if pointer.phase == "click" and isinstance(pointer.target, str):
            self._chosen = pointer.target
        return pointer.phase == "click"

    def _open(self, key: str, result: Result) -> None:
        host, tool = self.page.host, self.page.tool
        document = tool.document(result.way)
        assert isinstance(document, GameDocument)
        found = {}
        for entry in SavedWork(host.shared_storage, host.tab_storage).entries("mastermind"):
            with suppress(ValueError):  # “My work” says it is damaged.
                if entry.document == result.way:
                    state = fields(states_in(entry.token, tool).get(result.way))
                    if game_key(mode := document.MODE.restored(state)) == key:
                        found[mode.game.over] = entry
        if not found:
            raise bad_input("This game is no longer under “My work”.")
        host.open_work(found[max(found)])  # Another tab may have left an unfinished copy.
        self.page.turn_to_board()
