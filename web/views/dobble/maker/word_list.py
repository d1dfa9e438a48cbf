"""The maker's list of words: typed or added from files, read with the user's choices, measured."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pycore.dobble.printing.pack import name_key, with_articles, word_keys
from pycore.dobble.printing.wordlist import (
    MAX_LIST_BYTES,
    Row,
    WordList,
    read_table,
    read_words,
    write_words,
)
from pycore.dobble.printing.wordlist.workbook import one_sheet, sheet_note
from pycore.dobble.printing.words import Measures, measure_job
from pycore.errors import InputError
from pycore.files import check_size
from pycore.jobs import Job
from pycore.language import LANGUAGES, Message, tr
from pycore.reading import Note, Override, Reading
from web.views.dobble.maker.design import Design
from web.views.dobble.pictures import catalogue
from web.views.host import Host
from web.views.notes import Choices
from web.views.pasting import alike_at_ends, is_pasted

_MIN_PASTE = 3  # lines or symbols


class Words(NamedTuple):
    """A list as it was read. `measures` are None if it gives no rows for the design."""

    reading: Reading[WordList] | None = None
    problem: str = ""
    measures: Measures | None = None

    def put_into(self, design: Design) -> Design:
        if not self.reading or self.measures is None:
            return design
        return replace(design, rows=self.reading.value.rows, measures=self.measures)


def words_job(design: Design, host: Host) -> Job[Words]:
    reading = None
    try:
        reading = read_table(design.text, **design.choices or {})
        reading.value.check()
    except InputError as error:
        return Words(reading, str(error))
    if design.choices is None:
        return Words(reading)
    words = [word for row in reading.value.rows for word in row]
    # The page's still picture has no words, and its host has no `imaging`.
    measures = (yield from measure_job(words, host.imaging, design.measures)) if words else {}
    return Words(reading, measures=measures)


class WordFile(NamedTuple):
    """A list in a file, the design `before` it came, and how the user wants it added."""

    name: str
    sheets: Mapping[str, str]
    before: Design
    choices: Choices

    def refusal(self) -> Message | None:
        if not any(map(str.strip, self.sheets.values())):
            return Message("{name} holds no words.", name=self.name)
        if is_pasted(self.name) and _is_stray(one_sheet(self.sheets, None)):
            return Message(
                "The pasted text is not a list. To add it, paste it into the box under Words."
            )
        return None

    def added_to(self, design: Design) -> tuple[Design, list[Note]]:
        """A first list comes in as it is, with all its columns. A further one adds its symbols."""
        name, sheets, before, choices = self
        text = one_sheet(sheets, choices.get("sheet"))
        notes = [note for note in [sheet_note(sheets, choices.get("sheet"))] if note]
        design = replace(design, text=before.text, choices=before.choices)
        alone = Override(Message("Use only this file"), "alone", True)
        try:
            check_size(tr("The list of words"), len(text), MAX_LIST_BYTES)
            if choices.get("alone") or not before.text.strip():
                design = replace(design, text=text, choices={})
            else:
                reading = read_words(text)
                design = with_rows(design, reading.value.rows)
                notes += [Note(about(name, note), (alone,)) for note in reading.notes]
        except InputError as error:
            notes.append(Note(about(name, error), (alone,) if "alone" not in choices else ()))
        return design, notes


def with_text(design: Design, text: str) -> Design:
    check_size(tr("The list of words"), len(text), MAX_LIST_BYTES)
    return replace(design, text=text, choices=_moved(design.choices or {}, design.text, text))


def about(name: str, message: object) -> Message:
    return Message("{name}: {message}", name=name, message=message)


def _is_stray(text: str) -> bool:
    with suppress(InputError):
        if len(read_words(text).value.rows) >= _MIN_PASTE:
            return False
    return sum(bool(line.strip()) for line in text.split("\n")) < _MIN_PASTE


def with_rows(design: Design, rows: Sequence[Row]) -> Design:
    """The text stays as it is, unless lines of another form would change its meaning."""
    choices = design.choices or {}
    plain = write_words([*read_words(design.text, **choices).value.rows, *rows])
    wanted = read_words(plain, split="words", keep_numbers=True).value.rows
    longer = f"{design.text.rstrip()}\n" * bool(design.text.strip()) + write_words(rows)
    for text, chosen in (longer, choices), (plain, {}):
        with suppress(InputError):
            if read_words(text, **chosen).value.rows == wanted:
                return replace(design, text=text, choices=chosen)
    return replace(design, text=plain, choices={"split": "words", "keep_numbers": True})


def _moved(choices: Choices, old: str, new: str) -> Choices:
    """Ticks stay with their lines while the user types. A wholly new text has no choices."""
    before, after = old.split("\n"), new.split("\n")
    if not choices or (len(before) > 1 and {*before} & {*after} <= {""}):
        return {}
    (top, tail), shift = alike_at_ends(before, after), len(after) - len(before)
    bottom = len(before) - tail
    moved = dict(choices)
    for name in {"keep", "skip"} & choices.keys():
        moved[name] = tuple(
            line if line <= top else line + shift
            for line in choices[name]
            if line <= top or line > bottom or (not shift and bottom - top == 1)
        )
    return {name: value for name, value in moved.items() if value}


def unlisted_names(design: Design) -> dict[str, list[Row]]:
    """By the label of a button, names of pictures that are not among the words yet."""
    names = {tr("Add your pictures’ names"): [photo.stem for photo in design.photos]}
    for code, title in LANGUAGES.items():
        label = tr("Add the pictures’ names ({language})", language=title)
        names[label] = [catalogue()[icon].names[code] for icon in design.icons]
    listed = {key for row in design.rows for word in row for key in word_keys(word)}

    def is_new(name: str) -> bool:
        return bool(name) and listed.isdisjoint(map(name_key, (name, *with_articles(name))))

    new = {label: list(filter(is_new, group)) for label, group in names.items()}
    return {label: [(name,) for name in group] for label, group in new.items() if group}
