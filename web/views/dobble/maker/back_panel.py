"""The back of the user's cards: its title, colour and picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.dobble.printing.extras.keysheet import rules_card
from pycore.dobble.printing.pack import MAX_TITLE, Pack
from pycore.dobble.printing.photos import MAX_PICTURE_BYTES, Photo, read_photo_job
from pycore.drawing import Drawing, Group, Size
from pycore.jobs import Job
from pycore.language import tr
from pycore.markup import Node, h
from web.views.dobble.card_grid import CardGrid
from web.views.dobble.cards import card_scale, draw_back, paper
from web.views.dobble.maker.design import back_of
from web.views.dobble.maker.own_deck import OwnDeck
from web.views.inputs import Upload
from web.views.task import Task
from web.views.widgets import button, canvas, field, file_button, row

_PIXELS = 2056
_HEIGHT = 168


class BackPanel:
    def __init__(self, deck: OwnDeck, task: Task) -> None:
        self._deck, self._task = deck, task

    def view(self) -> Node:
        design = self._deck.design
        blank = Pack([], [], design.style, back=back_of(design, self._deck.photos.previews))
        with_rules = design.setup.shop and design.setup.key
        label = tr("The back and the rules card") if with_rules else tr("The back")
        title = h(
            "input",
            type="text",
            value=design.back.title,
            maxlength=MAX_TITLE,
            on_input=lambda text: self._edit(title=text[:MAX_TITLE]),
        )
        colour = h(
            "input",
            type="color",
            value=design.back.colour,
            on_input=lambda colour: self._edit(colour=colour),
        )
        remove = partial(self._deck.change, back_photo=None)
        return [
            canvas("dobble-back", label, partial(_draw, blank, with_rules)),
            h("div.dobble-back", field(tr("Title"), title), field(tr("Colour"), colour)),
            row(
                file_button(tr("Picture for the back"), self._read, accept="image/*,.heic"),
                bool(design.back_photo)
                and button(tr("Remove the back’s picture"), remove, kind="icon", icon="trash"),
            ),
            self._task.view(),
        ]

    def _edit(self, **changes: Any) -> None:
        self._change(back=replace(self._deck.design.back, **changes))

    def _change(self, **changes: Any) -> None:
        """Whoever designs a back wants it printed."""
        self._deck.change(setup=replace(self._deck.design.setup, backs=True), **changes)

    def _read(self, uploads: Sequence[Upload]) -> None:
        job = partial(self._photo_job, uploads[0])
        self._task.start(
            tr("Reading your files"), job, lambda photo: self._change(back_photo=photo), here=True
        )

    def _photo_job(self, upload: Upload) -> Job[Photo]:
        host = self._deck.host
        data = yield from host.awaited(upload.read(MAX_PICTURE_BYTES))
        photo, file = yield from read_photo_job(upload.name, data, host.imaging, _PIXELS)
        yield from self._deck.photos.keep_job(photo.key, file)
        return photo


def _draw(blank: Pack, with_rules: bool, room: Size) -> Drawing:
    grid = CardGrid(room.width, 0, 1 + with_rules, min(_HEIGHT, room.width / 2))
    shapes = [draw_back(blank, *grid.disc(0))]
    if with_rules:
        x, y, radius = grid.disc(1)
        rules = paper(blank, radius), rules_card(blank.style)
        shapes.append(Group(rules, x=x, y=y, scale=card_scale(blank, radius)))
    return Drawing(Size(room.width, grid.bottom(1)), shapes)
