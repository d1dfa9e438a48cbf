"""Hands the user a deck, or a few cards, as a file to print."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from pycore.dobble.printing.pack import Pack, Style, Symbol
from pycore.dobble.printing.sheets import PrintSetup
from pycore.dobble.printing.wordlist import MAX_WORD_LENGTH
from pycore.dobble.printing.words import measure_job, word_face
from pycore.jobs import Job, stage
from pycore.language import tr
from pycore.markup import Element
from web.views.dobble.pictures import picture_named
from web.views.host import Host
from web.views.task import Task


class Printer:
    """Its task belongs to no page, so a download goes on wherever the user goes."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._task = Task(host)

    def view(self) -> Element | None:
        return self._task.view()

    def print(
        self, pack_job: Callable[[], Job[Pack | None]], setup: PrintSetup, kind: str, name: str
    ) -> None:
        """`kind` is "pdf", or "png" or "svg" for a zip."""

        def job() -> Job[None]:
            from pycore.dobble.printing.export import (
                export_job,  # The site's build has no PDF library.
            )

            if pack := (yield from stage(pack_job(), 0, 0)):
                data = yield from export_job(pack, setup, kind, self._host.imaging)
                extension = "pdf" if kind == "pdf" else "zip"
                self._host.download(f"{name}.{extension}", data, f"application/{extension}")

        self._task.start(tr("Preparing the cards"), job, lambda _: None, here=True)

    def print_cards(
        self, cards: Sequence[Sequence[str]], name: str, size: float | None = None
    ) -> None:
        """A PDF of some cards, given by the names of their symbols, and `size` mm wide."""
        pack_job = partial(named_pack_job, self._host, cards, size)
        self.print(pack_job, PrintSetup(key=False), "pdf", name)


def named_pack_job(
    host: Host, cards: Sequence[Sequence[str]], size: float | None = None
) -> Job[Pack]:
    """Each name becomes the built-in picture that is called so, or else a word."""
    names = {name: number for number, name in enumerate(dict.fromkeys(chain(*cards)))}
    pictures: dict[str, Symbol] = {}
    for name in names:
        # "dog" and "Hund" are two symbols, and must not get one picture.
        if (picture := picture_named(name)) and picture not in pictures.values():
            pictures[name] = picture
    words = {name: name[:MAX_WORD_LENGTH] for name in names if name not in pictures}
    # The still picture of the example has no words, and its host has no `imaging`.
    measures = (yield from measure_job(words.values(), host.imaging, {})) if words else {}
    symbols = [
        Symbol(
            name, pictures[name].faces if name in pictures else (word_face(words[name], measures),)
        )
        for name in names
    ]
    return Pack([tuple(names[name] for name in card) for card in cards], symbols, Style(size))
