"""One of the user's pictures, large: to crop, name or remove it, and to go on to the next."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, TypeVar

from pycore.dobble.printing.crop import Crop, crop_beside
from pycore.dobble.printing.photos import Photo
from pycore.dobble.printing.wordlist import MAX_SYMBOLS
from pycore.errors import bad_input
from pycore.language import tr
from pycore.markup import Element, h
from web.views.dobble.cards import face_image
from web.views.dobble.maker.cropping.draw import draw_crop
from web.views.dobble.maker.cropping.gesture import CropGesture
from web.views.dobble.maker.own_deck import SOURCES, OwnDeck
from web.views.dobble.maker.snapshots import MAX_NAME
from web.views.inputs import Key, Pointer
from web.views.task import Task
from web.views.widgets import button, canvas, hint, row, switch, text_field

T = TypeVar("T")

_EDITOR, _CANVAS = "dobble-photo", "dobble-crop"


class PhotoEditor:
    """It knows a picture by its place in the design, since the faces of a group share a key."""

    def __init__(self, deck: OwnDeck) -> None:
        self._deck, self._host = deck, deck.host
        self._place: int | None = None
        self._key = ""
        self._gesture = CropGesture(deck.host, self._crop)
        self._large: dict[str, str] = {}  # the address of one full picture, by its key
        self._fetching = Task(deck.host)

    @property
    def place(self) -> int | None:
        """After an undo, it is that of the nearest symbol from the same photo, if there is one."""
        if (last := self._place) is None:
            return None
        return min(self._places_of(self._key), key=lambda place: abs(place - last), default=None)

    @property
    def moving(self) -> bool:
        return self._gesture.moving and self.place is not None

    def pick(self, place: int | None) -> None:
        self._turn_to(place)
        self._host.focus(SOURCES if self._place is None else _CANVAS)
        self._host.bring_into_view(_EDITOR)

    def view(self) -> Element | None:
        if (place := self.place) is None:
            return None
        photos, previews = self._deck.design.photos, self._deck.photos.previews
        photo = self._gesture.shown(photos[place])
        crops = {n: photos[n].crop for n in self._places_of(photo.key) if n != place}
        others = {n: crop for n, crop in crops.items() if crop}
        preview, large = previews.get(photo.key), self._large.get(photo.key)
        overlay = canvas(
            _CANVAS,
            tr("{name}. Arrow keys move the circle. Plus and minus resize it.", name=photo.name),
            lambda room: draw_crop(self._gesture.shown(photos[place]), others, room),
            on_pointer=self._point,
            on_zoom=partial(self._hand_on, self._gesture.zoom),
            on_key=self._press,
        )
        # The preview shows until the full picture is decoded. With a new id, the last one goes.
        layers = (
            h("img", src=source, alt="", id=f"{_CANVAS}-{name}-{photo.key}", decoding="async")
            for name, source in (("preview", preview), ("large", large))
            if source
        )
        edit = partial(self._edit, place)
        return h(
            "div.dobble-photo",
            h("div.dobble-crop", h("div", layers), overlay),
            h("div.dobble-result", face_image(photo.face(large or preview))),
            row(
                text_field(tr("Name"), photo.name, lambda name: edit(name=name[:MAX_NAME])),
                # One photo, whole, cannot be two symbols.
                len(others) == len(crops)
                and switch(
                    tr("Round"), bool(photo.crop), lambda on: edit(crop=Crop() if on else None)
                ),
                button(tr("Remove"), partial(self._remove, place), kind="icon", icon="trash"),
            ),
            hint(tr("Drag the circle. Resize it by its handle, or pinch or scroll.")),
            # Its title changes with the first click, so a double click adds only one.
            button(tr("Another from this photo"), partial(self._another, place), title=photo.stem),
            self._steps(place, len(photos)),
            id=_EDITOR,
        )

    def _steps(self, place: int, total: int) -> Element:
        last = place + 1 == total
        return h(
            "div.dobble-crop-steps",
            button(tr("Back"), partial(self._turn_to, place - 1), disabled=not place),
            h("span", tr("{place} of {count}", place=place + 1, count=total), role="status"),
            button(
                tr("Done") if last else tr("Next"),
                partial(self._next, place),
                kind="primary",
                data_steps=None if last else "on",
            ),
        )

    def _crop(self, photo: Photo, crop: Crop) -> None:
        """An undo may have taken the photo away since the gesture began."""
        for place, each in enumerate(self._deck.design.photos):
            if each is photo:
                self._edit(place, crop=crop)

    def _places_of(self, key: str) -> list[int]:
        return [place for place, photo in enumerate(self._deck.design.photos) if photo.key == key]

    def _turn_to(self, place: int | None) -> None:
        self._place = place
        self._key = key = "" if place is None else self._deck.design.photos[place].key
        if key not in self._large:
            self._fetching.cancel()
            while self._large:
                self._host.imaging.release(self._large.popitem()[1])
            if key:
                job = partial(self._host.files.fetch_job, key)
                self._fetching.start("", job, partial(self._hold, key), here=True)

    def _hold(self, key: str, file: bytes | None) -> None:
        if file:
            self._large[key] = self._host.imaging.hold(file)

    def _next(self, place: int) -> None:
        if place + 1 < len(self._deck.design.photos):
            self._turn_to(place + 1)
        else:
            self.pick(None)

    def _hand_on(self, handler: Callable[[Photo, T], bool], event: T) -> bool:
        """With the photo as it is now: several inputs may come before the next frame."""
        return self.place is not None and handler(self._deck.design.photos[self.place], event)

    def _point(self, pointer: Pointer) -> bool:
        if pointer.phase == "click" and isinstance(pointer.target, int):
            self._turn_to(pointer.target)
            return True
        return self._hand_on(self._gesture.point, pointer)

    def _press(self, key: Key) -> bool:
        if key.name == "Enter" and self.place is not None:
            self._next(self.place)
            return True
        return self._hand_on(self._gesture.press, key)

    def _put(self, place: int, *photos: Photo) -> None:
        """In the place of the one that is there."""
        before = self._deck.design.photos
        self._deck.change(photos=(*before[:place], *photos, *before[place + 1 :]))

    def _edit(self, place: int, **changes: Any) -> None:
        self._put(place, replace(self._deck.design.photos[place], **changes))

    def _another(self, place: int) -> None:
        photos = self._deck.design.photos
        if len(photos) >= MAX_SYMBOLS:
            raise bad_input("A deck may have {most} pictures at most.", most=MAX_SYMBOLS)
        photo, places = photos[place], self._places_of(self._key)
        taken = [crop for n in places if (crop := photos[n].crop)]
        stem, used = re.sub(r" \d+$", "", photo.stem)[: MAX_NAME - 4], {p.stem for p in photos}
        name = next(name for n in count(2) if (name := f"{stem} {n}") not in used)
        crop = crop_beside(photo.crop or Crop(), taken, photo.size)
        self._put(places[-1], photos[places[-1]], replace(photo, name=name, crop=crop))
        self.pick(places[-1] + 1)

    def _remove(self, place: int) -> None:
        self._put(place)
        left = len(self._deck.design.photos)
        self.pick(min(place, left - 1) if left else None)
