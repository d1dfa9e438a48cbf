"""How the map's file was read: its notes, levels, legend and scenario, each with its controls."""

from functools import partial

from pycore.language import number, tr, trn
from pycore.markup import Element, Node, h
from pycore.pathfinding.formats.mapfile import OPEN, Choices, LegendEntry, MapFile
from pycore.pathfinding.grid import MAX_DIGIT, WALL
from web.views import notes
from web.views.paths.sources.open_job import OpenedMap
from web.views.paths.sources.opener import Opener, level_name
from web.views.paths.state.scene import length_name
from web.views.paths.state.world import World
from web.views.tool import Part, Tool
from web.views.widgets import button, card, fold, hint, menu, slider

_FIRST_ENTRIES = 8
_MORE_ENTRIES = 50


class OpenPanel(Part):
    def __init__(self, tool: Tool) -> None:
        super().__init__(tool)
        self._world, self.opener = tool.get(World), Opener(tool.host, tool.get(World))
        self._shown = "", _FIRST_ENTRIES  # for which files, and how much of their legend

    def remarks(self) -> Node:
        """What belongs beside a length."""
        opener = self.opener
        if not (opened := opener.opened):
            return self._while_unread() if self._world.origin.files else None
        # A level is no correction, so “Undo my choices” leaves it.
        choices = dict(opener.choices)
        level = {"level": choices.pop("level")} if opened.map.levels and "level" in choices else {}
        in_menu = opened.map.level is not None and bool(level)
        shown = [
            note
            for note in opened.notes
            if not (in_menu and any(each.argument == "level" for each in note.overrides))
        ]
        return (
            bool(opened.queries) and self._stated(opened),
            notes.notes_view(shown, choices, lambda new: opener.choose({**level, **new})),
        )

    def controls(self) -> Node:
        if not (opened := self.opener.opened):
            # A fold that went away for a moment would come back shut.
            waiting = fold(tr("Choose the walls"), hint(tr("Reading the file")))
            return self.opener.awaits_legend and waiting
        file = opened.map
        parts = (
            bool(file.levels) and self._levels(file),
            bool(opened.queries) and self._slider(opened),
        )
        return any(parts) and card(None, parts), bool(file.legend) and self._legend(opened)

    def _while_unread(self) -> Node:
        opener = self.opener
        if opener.recall.running:
            return opener.recall.view()
        if opener.trouble:
            return hint(opener.trouble)
        return button(tr("Read the file again"), opener.follow)

    def _levels(self, file: MapFile) -> Element:
        levels: dict[int | str, str] = {
            place: level_name(file.levels, place) for place in range(1, len(file.levels) + 1)
        }
        if file.level is None:
            levels["all"] = tr("All as one map")
        choices = self.opener.choices
        return menu(
            tr("Level"),
            levels,
            choices.get("level", file.level or "all"),
            lambda level: self.opener.choose({**choices, "level": level}),
        )

    def _legend(self, opened: OpenedMap) -> Element:
        key, legend = opened.files.key, opened.map.legend
        shown = self._shown[1] if self._shown[0] == key else _FIRST_ENTRIES
        more = len(legend) - shown
        show_more = partial(setattr, self, "_shown", (key, shown + _MORE_ENTRIES))
        costs = {WALL: tr("Wall"), OPEN: tr("Open cell")}
        offered = {*range(MAX_DIGIT + 1), *(entry.cost for entry in legend[:shown])} - {*costs}
        costs |= {cost: tr("Cost {cost}", cost=cost) for cost in sorted(offered)}
        # A choice shows at once, though the map needs a moment.
        chosen = Choices.of({"legend": self.opener.choices.get("legend")}).legend
        entries = (
            h(
                "div",
                menu(
                    str(entry.label),
                    costs,
                    chosen.get(entry.key, entry.cost),
                    partial(self._recost, opened.map, entry),
                ),
                h("small", trn("{n} cell", "{n} cells", entry.count)),
                class_=len(str(entry.label)) <= 2 and "is-symbol",
            )
            for entry in legend[:shown]
        )
        return fold(
            tr("Choose the walls"),
            hint(tr("What is in {name}, and what it counts as.", name=opened.files.map)),
            h("div.paths-legend", entries),
            more > 0 and button(trn("{n} more", "{n} more", more), show_more, kind="quiet"),
        )

    def _recost(self, file: MapFile, entry: LegendEntry, cost: int) -> None:
        """Of two symbols, only one can be the wall, so they change places."""
        choices = self.opener.choices
        costs = {**choices.get("legend", {}), entry.key: cost}
        if len(file.legend) == 2 and cost == WALL and not file.layers:
            costs |= {each.key: OPEN for each in file.legend if each != entry and each.cost == WALL}
        self.opener.choose({**choices, "legend": costs})

    def _place(self, opened: OpenedMap) -> int:
        return min(self._world.query, len(opened.queries) - 1)

    def _slider(self, opened: OpenedMap) -> Element:
        place, count = self._place(opened), len(opened.queries)
        label = tr("Query {place} of {count}", place=number(place + 1), count=number(count))
        return slider(label, place, range(count), self.opener.ask)

    def _stated(self, opened: OpenedMap) -> Element | None:
        """The file's length is named only beside the answer to the very same question."""
        query, scene = opened.queries[self._place(opened)], self._world.scene
        if not (scene.grid[query.start] and scene.grid[query.target]):
            return hint(tr("The scenario’s query has an end on a wall, so it is not shown."))
        if scene.ends != (query.start, query.target):
            return None
        if scene.moves != 8 or scene.grid.costs != opened.measured:
            return hint(tr("The scenario’s lengths hold only for its own map with diagonal moves."))
        if query.agrees(None):
            return hint(tr("The file says that there is no way."))
        return hint(tr("The file gives the length {length}.", length=length_name(query.length)))
