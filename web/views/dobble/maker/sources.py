"""Where the maker's symbols come from: the user's pictures, words, and the built-in sets."""

from functools import partial

from pycore.dobble.printing.photos import ZOOMS, Crop, Photo
from pycore.language import Message, number, tr
from pycore.markup import Element, Handler, Node, h
from pycore.reading import Note, Override
from web.views.dobble.cards import face_image
from web.views.dobble.maker.editor import SOURCES, Editor
from web.views.dobble.maker.problems import problems
from web.views.dobble.maker.saving import LONGEST_NAME
from web.views.dobble.maker.wordtable import WordTable
from web.views.dobble.pictures import THEMES, catalogue
from web.views.host import Host
from web.views.notes import notes_view
from web.views.widgets import (
    button,
    card,
    choice,
    file_button,
    fold,
    hint,
    menu,
    row,
    slider,
    status,
    switch,
    text_field,
)

_PICTURE_FILES = (
    ".png,.jpg,.jpeg,.heic,.heif,.webp,.gif,.svg,image/png,image/jpeg,image/webp,image/gif"
)
_PHOTO = "dobble-photo"
_WORD_FILES = ".txt,.csv,.tsv,.json,.xlsx,.xls,.ods"


class Sources:
    def __init__(self, host: Host, editor: Editor) -> None:
        self._host = host
        self._editor = editor
        self._theme = next(iter(THEMES))
        self._photo_key = ""
        self._table = WordTable(editor.intake.words.read_with)

    def view(self) -> Element:
        editor, design = self._editor, self._editor.design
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
                choice(tr("Symbols"), titles, editor.source, partial(setattr, editor, "source")),
                id=SOURCES,
                tabindex=-1,
            ),
            h("div.dobble-source", sources[editor.source][2](), id=f"dobble-{editor.source}"),
            editor.intake.reading.view()
            or editor.intake.words.opening.view()
            or editor.workroom.loading.view(),
            problems(editor),
            editor.source == "words" and self._how_it_was_read(),
        )

    def _pictures(self) -> Node:
        editor = self._editor
        add = file_button(
            tr("Add pictures"), editor.intake.take, accept=_PICTURE_FILES, multiple=True
        )
        if not (photos := editor.design.photos):
            how = tr("or drop files or a whole folder here: PNG, JPEG, WebP, GIF, SVG")
            return h("div.dobble-drop", add, hint(how))
        chosen = next((photo for photo in photos if photo.key == self._photo_key), None)
        tiles = (
            _tile(
                photo.name,
                face_image(photo.face(editor.workroom.photos.previews.get(photo.key))),
                photo is chosen,
                partial(self._pick, "" if photo is chosen else photo.key),
            )
            for photo in photos
        )
        all_round = all(photo.crop for photo in photos)
        return [
            row(
                add,
                switch(tr("Crop all round"), all_round, editor.crop_all),
                hint(tr("Pick one to name, crop or remove it.")),
            ),
            h("div.dobble-tiles", tiles),
            self._photo(chosen) if chosen else None,
        ]

    def _pick(self, key: str) -> None:
        self._photo_key = key
        self._host.bring_into_view(_PHOTO)

    def _photo(self, photo: Photo) -> Element:
        editor = self._editor
        edit, crop = partial(editor.edit_photo, photo), photo.crop

        def slide(name: str, value: int) -> None:
            edit(crop=(crop or Crop())._replace(**{name: value}))

        return h(
            "div.dobble-photo",
            face_image(photo.face(editor.workroom.photos.previews.get(photo.key))),
            row(
                text_field(tr("Name"), photo.name, lambda name: edit(name=name[:LONGEST_NAME])),
                switch(tr("Round"), bool(crop), lambda on: edit(crop=Crop() if on else None)),
                button(
                    tr("Remove"), partial(editor.remove_photo, photo), kind="icon", icon="trash"
                ),
            ),
            crop
            and row(
                slider(tr("Zoom"), crop.zoom, ZOOMS, partial(slide, "zoom")),
                slider(tr("Across"), crop.across, range(101), partial(slide, "across")),
                slider(tr("Down"), crop.down, range(101), partial(slide, "down")),
            ),
            id=_PHOTO,
        )

    def _words(self) -> Node:
        editor, example = self._editor, tr("apple\ndog = Hund\n7 × 8 = 56")
        field = text_field(
            tr("One to a line, in any script"),
            editor.design.text,
            editor.intake.words.type,
            rows=6,
            example=example,
        )
        how = tr(
            "With “=”, a symbol gets several faces, and matching means translating. A word that"
            " names one of your pictures becomes its other face."
        )
        buttons = [
            button(label, partial(editor.intake.words.add_rows, rows))
            for label, rows in editor.unlisted_names().items()
        ]
        if icons := editor.illustrating():
            label = tr("Add the built-in pictures of these words")
            buttons.insert(0, button(label, partial(editor.toggle_icons, icons)))
        pairing = bool(buttons) and fold(tr("Pair words with pictures"), row(buttons))
        add = file_button(tr("Add a list"), editor.intake.take, accept=_WORD_FILES, multiple=True)
        beside = h("div", hint(how), row(add, hint(tr("text, CSV or Excel"))), pairing)
        box = h("div", field, status(editor.intake.words.problem or None, tone="bad"))
        return h("div.dobble-words", box, beside)

    def _how_it_was_read(self) -> Node:
        words, choices = self._editor.intake.words, self._editor.design.choices
        if choices is None:
            message = Message(
                "These cards are from an earlier version, which read lists differently."
            )
            again = Note(message, (Override(Message("Read the list again"), "keep", ()),))
            return notes_view([again], {}, words.read_with)
        reading, added = words.reading, words.added
        # The table comes first, so that it stays in its place when a tick ends a note.
        return [
            self._table.view(reading.value, choices) if reading else None,
            added and notes_view(added.notes, {}, added.add_with),
            notes_view(reading.notes if reading else (), choices, words.read_with),
        ]

    def _built_in(self) -> Node:
        editor = self._editor
        chosen = set(editor.design.icons)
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
                partial(editor.toggle_icons, [picture.icon]),
            )
            for picture in pictures
        )
        return [
            h(
                "div.row.dobble-theme",
                menu(tr("Theme"), themes, self._theme, partial(setattr, self, "_theme")),
                button(whole, partial(editor.toggle_icons, icons)),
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
