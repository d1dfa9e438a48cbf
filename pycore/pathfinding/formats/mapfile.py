"""What a map's reader is told, and what it gives."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple, Self, TypedDict

from pycore import arguments
from pycore.errors import bad_input
from pycore.language import Message
from pycore.pathfinding.grid import MAX_COST, WALL, Cell, Grid
from pycore.reading import Note, Override, excerpt, listed

OPEN = 1
_COSTS = {"wall": WALL, "open": OPEN, **{str(cost): cost for cost in range(MAX_COST + 1)}}


@dataclass(frozen=True)
class LegendEntry:
    """A character, number, layer or tile: on how many cells it is, and the cost that it got.

    Reading with `legend={key: cost}` gives it another cost.
    """

    key: str
    label: Message | str
    count: int
    cost: int


@dataclass(frozen=True)
class MapFile:
    """A map, and how it was read.

    `moves` is what is usual for the format. `wall` is the digit that was taken as the wall in a
    grid of digits. `layers` are the layers of a Tiled map, and `layer` is the one whose tiles
    were taken as walls, or None if the tiles decided. `missing` are the tilesets that it names
    and that could not be found. `start` and `target` are the cells that the file marks. `levels`
    names the maps of a file that has several, and `level` is the number of the one that was read,
    from 1, or None if all were read as one.
    """

    grid: Grid
    moves: int = 4
    wall: str | None = None
    layers: tuple[str, ...] = ()
    layer: str | None = None
    missing: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    legend: tuple[LegendEntry, ...] = ()
    start: Cell | None = None
    target: Cell | None = None
    levels: tuple[str, ...] = ()
    level: int | None = None


class Doubt(NamedTuple):
    """An assumption about some keys of the legend. The button `label` gives them `other` costs."""

    message: Message
    label: Message
    other: Mapping[str, int]


class Arguments(TypedDict, total=False):
    """The choices as a caller gives them, and as a note's overrides name them."""

    layer: str | Collection[str] | None
    level: str | int | None
    wall: str | None
    legend: Mapping[str, int | str] | Mapping[int, int | str] | None
    keep: Collection[int]
    skip: Collection[int]


@dataclass(frozen=True)
class Choices:
    """The choices as a reader gets them. `level` is a name, or a number from 1."""

    layer: tuple[str, ...] = ()
    level: str | None = None
    wall: str | None = None
    legend: Mapping[str, int] = field(default_factory=dict)
    keep: frozenset[int] = frozenset()
    skip: frozenset[int] = frozenset()

    @classmethod
    def of(cls, given: Arguments) -> Self:
        if unknown := given.keys() - {each.name for each in fields(cls)}:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        layer, level = given.get("layer"), given.get("level")
        wall, legend = given.get("wall"), given.get("legend")
        arguments.require("legend", legend, Mapping | None)
        arguments.require("layer", layer, Collection | None)
        layers = () if layer is None else [layer] if isinstance(layer, str) else layer
        return cls(
            layer=tuple(map(str, layers)),
            level=None if level is None else str(level),
            wall=None if wall is None else str(wall),
            legend={str(key): _cost(cost) for key, cost in (legend or {}).items()},
            keep=arguments.integer_set("keep", given.get("keep", ())),
            skip=arguments.integer_set("skip", given.get("skip", ())),
        )

    def made(self) -> list[str]:
        return [name for name, value in vars(self).items() if value or value == ""]

    def level_among(self, names: Sequence[str]) -> int:
        """The number of the chosen level. A title may be a number too, so numbers come first."""
        wanted = (self.level or "1").casefold()
        for keys in (map(str, range(1, len(names) + 1)), names):
            for number, key in enumerate(keys, 1):
                if key.casefold() == wanted:
                    return number
        raise bad_input(
            "There is no level {name!r}; the levels are: {names}.",
            name=self.level,
            names=listed(names),
        )

    def check_legend(self, keys: Collection[str]) -> None:
        """Refuse a legend that names anything but `keys`."""
        if unknown := self.legend.keys() - keys:
            raise bad_input(
                "This map has no {key!r}; it has {keys}.",
                key=min(unknown)[:100],
                keys=listed(repr(key[:100]) for key in keys),
            )

    def recosted(self, label: Message, costs: Mapping[str, int]) -> Override:
        """The override that adds `costs` to the legend chosen so far."""
        words = {WALL: "wall", OPEN: "open"}
        legend = {key: words.get(cost, cost) for key, cost in {**self.legend, **costs}.items()}
        return Override(label, "legend", legend)

    def notes_on(self, doubts: Iterable[Doubt], decided: Collection[str]) -> tuple[Note, ...]:
        """There is no note on keys that the user has `decided`."""
        return tuple(
            Note(message, (self.recosted(label, other),))
            for message, label, other in doubts
            if other.keys().isdisjoint(decided)
        )


def recost_label(name: Message | str, cost: int) -> Message:
    if cost == WALL:
        return Message("Make “{name}” a wall", name=name)
    return Message("Make “{name}” open", name=name)


def _cost(meaning: int | str) -> int:
    word = str(meaning).strip().lower()
    if word not in _COSTS:
        raise bad_input("{cost!r} is no cost; choose wall, open, or 1 to 255.", cost=excerpt(word))
    return _COSTS[word]
