"""Hands the user a deck, or a few cards, as a file to print."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from pycore.dobble.printing.pack import Pack, Symbol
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
    def __init__(self, host: Host) -> None:
        self._host = host
        self._task = Task(host)

    def view(self) -> Element | None:
        return self._task.view()

    def print_pack(self, pack: Pack, setup: PrintSetup, kind: str, name: str) -> None:
        """`kind` is "pdf", or "png" or "svg" for a zip."""
        self._start(partial(self._export, pack, setup, kind), kind, name)

    def print_cards(self, cards: Sequence[Sequence[str]], name: str) -> None:
        """A PDF of some cards, given by the names of their symbols."""

        def job() -> Job[bytes]:
            pack = yield from stage(named_pack(self._host, cards), 0, 0)
            return (yield from self._export(pack, PrintSetup(key=False), "pdf"))

        self._start(job, "pdf", name)

    def _start(self, job: Callable[[], Job[bytes]], kind: str, name: str) -> None:
        extension = "pdf" if kind == "pdf" else "zip"

        def deliver(data: bytes) -> None:
            self._host.download(f"{name}.{extension}", data, f"application/{extension}")

        self._task.start(tr("Preparing the cards"), job, deliver, here=True)

    def _export(self, pack: Pack, setup: PrintSetup, kind: str) -> Job[bytes]:
        from pycore.dobble.printing.export import export_job  # The site's build has no PDF library.

        return export_job(pack, setup, kind, self._host.imaging)


def named_pack(host: Host, cards: Sequence[Sequence[str]]) -> Job[Pack]:
    """Each name becomes the built-in picture that is called so, or else a word."""
    names = {name: number for number, name in enumerate(dict.fromkeys(chain(*cards)))}
    pictures: dict[str, Symbol] = {}
    for name in names:
        # "dog" and "Hund" are two symbols, and must not get one picture.
        if (picture := picture_named(name)) and picture not in pictures.values():
            pictures[name] = picture
    words = {name: name[:MAX_WORD_LENGTH] for name in names if name not in pictures}
    # The still picture of the example has no words, and is made without a imaging.
    measures = (yield from measure_job(words.values(), host.imaging, {})) if words else {}
    symbols = [
        Symbol(
            name, pictures[name].faces if name in pictures else (word_face(words[name], measures),)
        )
        for name in names
    ]
    return Pack([tuple(names[name] for name in card) for card in cards], symbols)
