"""What a click, a drag or a key does to the open line."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Protocol

from pycore.drawing import Point
from pycore.mastermind import Marks
from pycore.mastermind.feedback import ABSENT
from web.views.inputs import Key, Pointer
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.board.palette import keys_on
from web.views.mastermind.board.pegs import Pin
from web.views.mastermind.board.scene import BoardScene, Hole, LinePins, Piece
from web.views.mastermind.board.spots import SUBMIT

_DRAG_SLACK = 8
_PIN_KEYS: dict[str, Pin] = {"B": "black", "W": "white"}
_NO_PIN_KEYS = (ABSENT, "-", " ")


class Editable(Protocol):
    def scene(self) -> BoardScene: ...
    def edit(self, draft: LineDraft) -> None: ...
    def submit(self) -> object: ...
    def correct(self, line: int) -> None: ...
    def escape(self) -> None: ...


@dataclass
class Grip:
    """A piece under a pressed pointer. It is carried once it has a `place`."""

    piece: Piece
    source: Hashable
    start: Point
    place: Point | None = None


class LineEditor:
    """Asks its owner for the scene each time, because several inputs can fall into one frame."""

    def __init__(self, owner: Editable) -> None:
        self._owner = owner
        self.grip: Grip | None = None

    def point(self, pointer: Pointer) -> object:
        grip, place = self.grip, (pointer.x, pointer.y)
        match pointer.phase:
            case "down" if not pointer.secondary:
                piece = _piece_at(self._owner.scene(), pointer.target)
                self.grip = None if piece is None else Grip(piece, pointer.target, place)
            case "move" if grip and (grip.place or math.dist(grip.start, place) > _DRAG_SLACK):
                grip.place = place
                return True
            case "up" | "leave" if grip:
                self.grip = None
                if grip.place and pointer.phase == "up" and (draft := self._owner.scene().draft):
                    self._owner.edit(_dropped(draft, grip, pointer.target))
                return bool(grip.place)
            case "click":
                return self.click(pointer.target, -1 if pointer.secondary else 1)
        return False

    def click(self, target: Hashable, step: int = 1) -> object:
        """`step` is -1 for the other mouse button, which takes a pin away."""
        if target == SUBMIT:
            return self._owner.submit()
        scene = self._owner.scene()
        draft = scene.draft
        match target:
            case Hole(line) | LinePins(line) if scene.correctable and not (
                draft and draft.line == line
            ):
                self._owner.correct(line)
            case _ if draft and target is not None:
                self._owner.edit(_clicked(scene, draft, target, step))
        return target is not None

    def press(self, key: Key) -> object:
        scene = self._owner.scene()
        if not scene.draft or key.command:
            return False
        actions: dict[str, Callable[[], object]] = {
            "Enter": self._owner.submit,
            "Escape": self._owner.escape,
        }
        if key.name in actions:
            return actions[key.name]()
        if typed := _typed(scene.draft, key):
            self._owner.edit(typed)
        return typed is not None


def _piece_at(scene: BoardScene, target: Hashable) -> Piece | None:
    if isinstance(target, Hole):
        return scene.pegs_on(target.line)[target.place] if scene.takes(0) else None
    return next((piece for piece in scene.tray if piece == target), None)


def _clicked(scene: BoardScene, draft: LineDraft, target: Hashable, step: int) -> LineDraft:
    piece = _piece_at(scene, target)
    match target:
        case Hole(draft.line, place):
            return draft.with_peg(place, None)
        case LinePins(place=int(place)):
            return draft.with_next_mark(place, step)
        case LinePins(_, pin) if draft.feedback and draft.feedback.hits:
            return draft.with_pin(pin, -1) if pin else draft.taken_back()
    if isinstance(piece, int):
        return draft.placed(target.place if isinstance(target, Hole) else draft.cursor, piece)
    return draft.with_pin(piece, step) if piece else draft


def _dropped(draft: LineDraft, grip: Grip, target: Hashable) -> LineDraft:
    """A peg from the open line swaps places within it, and falls out anywhere else."""
    if not isinstance(grip.piece, int):
        on_line = isinstance(target, Hole | LinePins) and target.line == draft.line
        return draft.with_pin(grip.piece) if on_line else draft
    match grip.source, target:
        case Hole(draft.line, start), Hole(draft.line, end):
            return draft.swapped(start, end)
        case Hole(draft.line, start), _:
            return draft.with_peg(start, None)
        case _, Hole(draft.line, end):
            return draft.placed(end, grip.piece)
    return draft


def _typed(draft: LineDraft, key: Key) -> LineDraft | None:
    letter, keys = key.name.upper(), list(keys_on(draft.rules))
    if letter in keys:
        return draft.placed(draft.cursor, keys.index(letter))
    if letter in _NO_PIN_KEYS and isinstance(draft.feedback, Marks):
        return draft.with_mark(draft.cursor, ABSENT).moved(1)
    if letter in _PIN_KEYS and draft.feedback:
        return draft.with_pin(_PIN_KEYS[letter], -1 if key.shift else 1)
    if key.direction:
        down, right = key.direction
        return draft.turned(down) if down else draft.moved(right)
    if key.name == "Backspace":
        return draft.taken_back()
    return draft.with_peg(draft.cursor, None) if key.name == "Delete" else None
