"""Where the maker's symbols come from: the user's pictures, words, and the built-in sets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pycore.dobble.printing.crop import Crop
from pycore.dobble.printing.wordlist import Row
from pycore.language import Message, number, tr
from pycore.markup import Element, Handler, Node, h
from pycore.reading import Note, Override
from web.views.dobble.cards import face_image
from web.views.dobble.maker.cropping.editor import PhotoEditor
from web.views.dobble.maker.own_deck import SOURCES, OwnDeck
from web.views.dobble.maker.problems import problems
from web.views.dobble.maker.word_list import unlisted_names, with_rows
from web.views.dobble.maker.word_table import WordTable
from web.views.dobble.pictures import THEMES, catalogue, picture_for
from web.views.notes import Choices, notes_view
from web.views.widgets import (
    button,
    card,
    choice,
    file_button,
    fold,
    hint,
    menu,
    row,
    status,
    switch,
    text_field,
)

_PICTURE_FILES = (
    ".png,.jpg,.jpeg,.heic,.heif,.webp,.gif,.svg,image/png,image/jpeg,image/webp,image/gif"
)
_WORD_FILES = ".txt,.csv,.tsv,.json,.xlsx,.xls,.ods"


class Sources:
    def __init__(self, deck: OwnDeck) -> None:
        self._deck = deck
        self._theme = next(iter(THEMES))
        self.editor = PhotoEditor(deck)
        self._tiles: tuple[object, Element] | None = None
        self._table = WordTable(self._read_with)

    def view(self) -> Element:
        deck, design = self._deck, self._deck.design
        sources = {
            "pictures": (tr("Pictures"), len(design.photos), self._pictures),
            "words": (tr("Words"), len(design.rows), self._words),
            "built-in": (tr("Built-in"), len(design.icons), self._built_in),
        }
        titles = {
            name: f"{title} · {number(count)}" if count else title
            for name, (title, count, _) in sources.items()
        }
        return card(
            None,
            h(
                "div",
                choice(tr("Symbols"), titles, deck.source, partial(setattr, deck, "source")),
                id=SOURCES,
                tabindex=-1,
            ),
            h("div.dobble-source", sources[deck.source][2](), id=f"dobble-{deck.source}"),
            deck.loading.view() or deck.photos.task.view(),
            problems(deck),
            deck.source == "words" and self._how_it_was_read(),
        )

    def _pictures(self) -> Node:
        deck = self._deck
        add = file_button(
            tr("Add pictures"), deck.loading.take, accept=_PICTURE_FILES, multiple=True
        )
        if not (photos := deck.design.photos):
            how = tr("or drop files or a whole folder here: PNG, JPEG, WebP, GIF, SVG")
            return h("div.dobble-drop", add, hint(how))
        all_round = all(photo.crop for photo in photos)
        return [
            row(
                add,
                switch(tr("Crop all round"), all_round, self._crop_all),
                hint(tr("Pick one to name, crop or remove it.")),
            ),
            self._photo_tiles(),
            self.editor.view(),
        ]

    def _photo_tiles(self) -> Element:
        """Kept, because drawing sixty of them in each frame would make a drag jerk."""
        photos, previews = self._deck.design.photos, self._deck.photos.previews
        chosen, sources = self.editor.place, [photo.sources(previews) for photo in photos]
        if not self._tiles or self._tiles[0] != (photos, sources, chosen):
            tiles = (
                _tile(
                    photo.name,
                    face_image(photo.face(*sources[place])),
                    place == chosen,
                    partial(self.editor.pick, None if place == chosen else place),
                )
                for place, photo in enumerate(photos)
            )
            self._tiles = (photos, sources, chosen), h("div.dobble-tiles", tiles)
        return self._tiles[1]

    def _crop_all(self, on: bool) -> None:
        """The faces of a group stay round, or they would all be the same."""
        photos = self._deck.design.photos
        uses = Counter(photo.key for photo in photos)
        if on:
            changed = (replace(p, crop=p.crop or Crop()) for p in photos)
        else:
            changed = (p if uses[p.key] > 1 else replace(p, crop=None) for p in photos)
        self._deck.change(photos=tuple(changed))

    def _words(self) -> Node:
        deck, example = self._deck, tr("apple\ndog = Hund\n7 × 8 = 56")
        field = text_field(
            tr("One to a line, in any script"),
            deck.design.text,
            deck.type,
            rows=6,
            example=example,
        )
        how = tr(
            "With “=”, a symbol gets several faces, and matching means translating. A word that"
            " names one of your pictures becomes its other face."
        )
        buttons = [
            button(label, partial(self._add_rows, rows))
            for label, rows in unlisted_names(deck.design).items()
        ]
        named = filter(None, (picture_for(word) for words in deck.design.rows for word in words))
        if icons := [picture.icon for picture in named if picture.icon not in deck.design.icons]:
            label = tr("Add the built-in pictures of these words")
            buttons.insert(0, button(label, partial(deck.add_icons, icons)))
        pairing = bool(buttons) and fold(tr("Pair words with pictures"), row(buttons))
        add = file_button(tr("Add a list"), deck.loading.take, accept=_WORD_FILES, multiple=True)
        beside = h("div", hint(how), row(add, hint(tr("text, CSV or Excel"))), pairing)
        box = h("div", field, status(deck.words.problem or None, tone="bad"))
        return h("div.dobble-words", box, beside)

    def _how_it_was_read(self) -> Node:
        deck, choices = self._deck, self._deck.design.choices
        if choices is None:
            message = Message(
                "These cards are from an earlier version, which read lists differently."
            )
            again = Note(message, (Override(Message("Read the list again"), "keep", ()),))
            return notes_view([again], {}, self._read_with)
        reading = deck.words.reading
        # The table comes first, so that it stays in its place when a tick ends a note.
        return [
            self._table.view(reading.value, choices) if reading else None,
            self._notes_on_file(),
            notes_view(reading.notes if reading else (), choices, self._read_with),
        ]

    def _notes_on_file(self) -> Node:
        """Only while the text is as that file left it."""
        loading = self._deck.loading
        if not loading.added or loading.added[0] != self._deck.design.text:
            return None
        _, file, notes = loading.added
        return notes_view(
            notes,
            {},
            lambda more: loading.add_words(file._replace(choices={**file.choices, **more})),
        )

    def _read_with(self, choices: Choices) -> None:
        self._deck.change(choices={name: value for name, value in choices.items() if value})

    def _add_rows(self, rows: Sequence[Row]) -> None:
        self._deck.put_words(with_rows(self._deck.design, rows))

    def _toggle_icons(self, icons: list[str]) -> None:
        """Add them, or take them away if all are there."""
        if set(icons) <= set(chosen := self._deck.design.icons):
            self._deck.change(icons=tuple(icon for icon in chosen if icon not in icons))
        else:
            self._deck.add_icons(icons)

    def _built_in(self) -> Node:
        deck = self._deck
        chosen = set(deck.design.icons)
        pictures = [picture for picture in catalogue().values() if picture.theme == self._theme]
        icons = [picture.icon for picture in pictures]
        themes = {theme: tr(title) for theme, title in THEMES.items()}
        whole = (
            tr("Remove all {count}", count=len(icons))
            if chosen.issuperset(icons)
            else tr("Add all {count}", count=len(icons))
        )
        tiles = (
            _tile(
                picture.name,
                h("img.dobble-symbol", src=picture.source, alt=""),
                picture.icon in chosen,
                partial(self._toggle_icons, [picture.icon]),
            )
            for picture in pictures
        )
        return [
            h(
                "div.row.dobble-theme",
                menu(tr("Theme"), themes, self._theme, partial(setattr, self, "_theme")),
                button(whole, partial(self._toggle_icons, icons)),
            ),
            h("div.dobble-tiles.is-ticked", tiles),
        ]


def _tile(name: str, image: Element, pressed: bool, on_click: Handler) -> Element:
    return h(
        "button",
        image,
        type="button",
        aria_label=name,
        title=name,
        aria_pressed=pressed,
        on_click=on_click,
    )
