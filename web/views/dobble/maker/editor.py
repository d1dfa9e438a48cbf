"""What the maker's controls do to the design."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.dice import fresh_seed
from pycore.dobble.printing.checks import blur_warning_job, glyph_warning_job
from pycore.dobble.printing.pack import name_key, with_articles, word_keys
from pycore.dobble.printing.photos import Crop, Photo, look_alikes_job
from pycore.dobble.printing.wordlist import Row
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import LANGUAGES, tr
from web.views.dobble.maker.deckfile import write_deck
from web.views.dobble.maker.design import Design, Made, spare_icons
from web.views.dobble.maker.intake import Intake
from web.views.dobble.maker.workroom import Workroom
from web.views.dobble.pictures import catalogue, picture_for
from web.views.dobble.printer import Printer
from web.views.dobble.shelf import OWN, Shelf
from web.views.host import Host
from web.views.task import Task

SOURCES = "dobble-sources"

_PAUSE_BEFORE_CHECKING = 0.6


class Editor:
    def __init__(self, host: Host, shelf: Shelf) -> None:
        self._host = host
        self._shelf = shelf
        self.workroom = shelf.workroom = Workroom(host, shelf)
        self.intake = Intake(host, self.workroom, self._changed, self._start_over, self._check_soon)
        self.workroom.waiting, self.workroom.restored = self.intake.waiting, self._restored
        self.printer = Printer(host)
        self.saving = Task(host)
        self.source = "pictures"
        self.findings: list[str] = []
        self._checking, self._keeping = Task(host), Task(host)

    @property
    def design(self) -> Design:
        return self.workroom.design

    @property
    def made(self) -> Made:
        return self.workroom.made

    @property
    def printable(self) -> bool:
        return bool(self.made.pack) and not self.intake.words.problem

    def resume(self) -> None:
        self.intake.words.read()
        self._check_soon()
        job = partial(self.workroom.photos.keep_again, [photo.key for photo in self.design.photos])
        self._keeping.start("", job, lambda _: None, here=True)

    def change(self, **changes: Any) -> None:
        self.workroom.change(**changes)
        self._changed()

    def restyle(self, name: str, value: Any) -> None:
        self.change(style=replace(self.design.style, **{name: value}))

    def set_up(self, name: str, value: Any) -> None:
        self.workroom.change(setup=replace(self.design.setup, **{name: value}))

    def start_afresh(self) -> None:
        self.intake.cancel()
        self._start_over(Design())

    def reshuffle(self, card: int) -> None:
        shuffles = self.design.shuffles
        self.change(shuffles={**shuffles, card: shuffles.get(card, 0) + 1})

    def reseed(self, seed: int | None = None) -> None:
        self.change(seed=fresh_seed() if seed is None else seed, shuffles={})

    def edit_photo(self, photo: Photo, **changes: Any) -> None:
        photos = (replace(p, **changes) if p.key == photo.key else p for p in self.design.photos)
        self.change(photos=tuple(photos))

    def crop_all(self, round_: bool) -> None:
        photos = (
            replace(p, crop=(p.crop or Crop()) if round_ else None) for p in self.design.photos
        )
        self.change(photos=tuple(photos))

    def remove_photo(self, photo: Photo) -> None:
        photos = tuple(other for other in self.design.photos if other.key != photo.key)
        self.change(photos=photos)
        self._host.focus(SOURCES)  # The button is gone.

    def toggle_icons(self, icons: list[str]) -> None:
        """Add them, or take them away if all are there."""
        if set(icons) <= set(self.design.icons):
            self.change(icons=tuple(icon for icon in self.design.icons if icon not in icons))
        else:
            self._add_icons(icons)

    def fill_up(self, symbols: int) -> None:
        spare = spare_icons(self.design, self.made.symbols)
        self._add_icons(spare[: symbols - len(self.made.symbols)])

    def illustrating(self) -> list[str]:
        """The built-in pictures that the words name, and that are not there yet."""
        named = (picture_for(word) for row in self.design.rows for word in row)
        return [p.icon for p in named if p and p.icon not in self.design.icons]

    def unlisted_names(self) -> dict[str, list[Row]]:
        """By the label of a button, names of pictures that are not among the words yet."""
        design = self.design
        names = {tr("Add your pictures’ names"): [photo.stem for photo in design.photos]}
        for code, title in LANGUAGES.items():
            label = tr("Add the pictures’ names ({language})", language=title)
            names[label] = [catalogue()[icon].names[code] for icon in design.icons]
        listed = {key for row in design.rows for word in row for key in word_keys(word)}
        rows: dict[str, list[Row]] = {
            label: [
                (name,)
                for name in group
                if name and listed.isdisjoint(map(name_key, (name, *with_articles(name))))
            ]
            for label, group in names.items()
        }
        return {label: group for label, group in rows.items() if group}

    def print(self, kind: str) -> None:
        """What was typed a moment ago is read first."""
        self._with_photos(partial(self.intake.words.read, then=partial(self._print, kind)))

    def _print(self, kind: str) -> None:
        if pack := self.workroom.pack_to_print:
            name = tr("cards") + ("" if kind == "pdf" else f"-{kind}")
            self.printer.print_pack(pack, self.design.setup, kind, name)

    def save(self) -> None:
        self._with_photos(self._save)

    def _save(self) -> None:
        job = partial(
            write_deck, self.workroom.with_arrived, self.workroom.photos.files, self._host.imaging
        )
        deliver = partial(self._host.download, tr("my-deck") + ".zip", media_type="application/zip")
        self.saving.start(tr("Saving the deck"), job, deliver, here=True)

    def _add_icons(self, icons: Iterable[str]) -> None:
        self.change(icons=tuple(dict.fromkeys([*self.design.icons, *icons])))

    def _with_photos(self, action: Callable[[], object]) -> None:
        def act() -> None:
            if self.workroom.absent:
                message = tr("Some pictures are not loaded. Add them again, or remove them.")
                raise InputError(message)
            action()

        self.workroom.load(act)

    def _start_over(self, design: Design) -> None:
        before = self.design
        if self.workroom.is_work:
            self._host.notify(tr("The deck that was here is under “My work”."))
        self.workroom.replace(design)
        self._show_change(before)
        self._changed()
        self.intake.words.read()
        self._host.focus(SOURCES)

    def _restored(self, before: Design) -> None:
        self.intake.cancel()
        self._checking.cancel()
        self._show_change(before)

    def _show_change(self, before: Design) -> None:
        """Open a source in which the design differs, at best one that has something in it."""
        old, new = _by_source(before), _by_source(self.design)
        if changed := [source for source in (self.source, *new) if old[source] != new[source]]:
            self.source = max(changed, key=lambda source: bool(new[source]))
        self.findings = []

    def _changed(self, source: str = "") -> None:
        """Files name the `source` to show. Any other change ends the complaints about them."""
        if not (source or self.intake.waiting()):
            self.intake.problems = []
        self.source = source or self.source
        self._shelf.choose(OWN)
        self._check_soon()

    def _check_soon(self) -> None:
        check = partial(self._checking.start, "", self._check, self._take_findings, here=True)
        self._checking.later(_PAUSE_BEFORE_CHECKING, check)

    def _check(self) -> Job[list[str]]:
        """What would spoil the print. It takes a while, since it needs every card's layout."""
        findings: list[str | None] = [*(yield from look_alikes_job(self.design.photos))]
        if pack := self.made.pack:
            findings.append((yield from glyph_warning_job(pack, self._host.imaging)))
            if self.design.photos:
                findings.append((yield from blur_warning_job(pack)))
        return [finding for finding in findings if finding]

    def _take_findings(self, findings: list[str]) -> None:
        self.findings = findings


def _by_source(design: Design) -> dict[str, object]:
    return {"pictures": design.photos, "words": design.text, "built-in": design.icons}
