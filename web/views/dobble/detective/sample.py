"""The first card of a list, for its small picture under “My work”."""

from functools import partial

from pycore.dobble.deck import PRINTABLE_PER_CARD
from pycore.dobble.printing.pack import Pack
from pycore.dobble.reading import DeckChoices, Listing, read_listing_job
from pycore.reading import Reading
from web.views.dobble.detective.case import SHORT_TEXT
from web.views.dobble.printer import named_pack
from web.views.host import Host
from web.views.task import Task


class Sample:
    def __init__(self, host: Host) -> None:
        self._host, self._task = host, Task(host)
        self._source: tuple[str, DeckChoices] | None = None
        self._pack: Pack | None = None

    def of(self, text: str, choices: DeckChoices) -> Pack | None:
        """None until the list is read, and if it cannot be."""
        if self._source != (text, choices):
            self._source, self._pack = (text, choices), None
            job, here = partial(read_listing_job, text, choices), len(text) < SHORT_TEXT
            self._task.start("", job, self._draw, refused=lambda _: None, here=here)
        return self._pack

    def _draw(self, reading: Reading[Listing]) -> None:
        card = list(dict.fromkeys(reading.value.cards[0]))[: max(PRINTABLE_PER_CARD)]
        job = partial(named_pack, self._host, [card])
        self._task.start("", job, partial(setattr, self, "_pack"), here=True)
