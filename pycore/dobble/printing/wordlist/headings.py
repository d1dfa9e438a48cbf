"""Which lines are headings and titles. A word alone never makes one: "note;Notiz" is a pair."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pycore.dobble.deck import usual_size
from pycore.dobble.printing.wordlist.table import Record, RecordTable, WordChoices


def _meanings(groups: str) -> dict[str, str]:
    """Words that translate each other stand between the same commas."""
    return {word: group.split()[0] for group in groups.split(",") for word in group.split()}


_LANGUAGES = _meanings(
    """english englisch anglais inglés inglese angielski английский 英語 英文,
    german deutsch allemand alemán tedesco niemiecki немецкий, french französisch français francés,
    spanish spanisch español espagnol, italian italienisch italiano, latin latein lateinisch,
    portuguese portugiesisch português, dutch niederländisch nederlands, polish polnisch polski,
    russian russisch русский, ukrainian ukrainisch українська, turkish türkisch türkçe,
    greek griechisch ελληνικά, swedish schwedisch svenska, danish dänisch dansk,
    norwegian norwegisch norsk, finnish finnisch suomi, czech tschechisch čeština,
    hungarian ungarisch magyar, romanian rumänisch română, croatian kroatisch hrvatski,
    arabic arabisch العربية, persian persisch farsi, hebrew hebräisch, hindi, thai,
    japanese japanisch 日本語, chinese chinesisch 中文, korean koreanisch 한국어,
    vietnamese vietnamesisch, indonesian indonesisch, welsh, irish, swahili, esperanto"""
)
_FACES = _meanings(
    """word words wort wörter mot palabra parola слово 単語, term terms begriff,
    vocabulary vocab vokabel vokabeln, expression ausdruck phrase, name names namen,
    translation übersetzung traduction traducción перевод, meaning bedeutung 意味, definition,
    symbol symbole symbols, kanji hanzi"""
)
_SIDES = _meanings(
    """front vorderseite, back rückseite, question frage, answer antwort, source, target,
    picture pictures image photo bild foto, label, text, en eng, de, fr, es, singular"""
)
_FILES = _meanings("file files filename datei dateiname")
_ASIDES = _meanings(
    """# nr no number nummer, id guid, index, rank rang, frequency häufigkeit, count anzahl,
    note notes notiz notizen, remark remarks bemerkung bemerkungen, comment comments kommentar,
    tag tags, deck, notetype, unit einheit, lesson lektion, chapter kapitel, page seite,
    level niveau, category kategorie, topic thema, type typ, pos wortart, gender genus,
    article artikel, plural mehrzahl, example examples beispiel beispielsatz, sentence satz,
    reading pronunciation aussprache ipa lautschrift, audio sound, date datum"""
)
_KNOWN = _LANGUAGES | _FACES | _SIDES | _FILES | _ASIDES
_TITLE = re.compile(
    r".*:|(unit|lesson|lektion|chapter|kapitel|week|woche) \d.*"
    r"|(?=.* ).*\b(words|vocabulary|word list|wörter|vokabeln|wortschatz|wortliste)\b.*",
    re.IGNORECASE,
)
_MAX_ABOVE = 12  # records above the headings
_MAX_TITLE = 200


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|#", cell[:_MAX_TITLE].casefold())


def _meaning(cell: str) -> frozenset[str]:
    """Empty unless all its words are usual in headings, as in "English word"."""
    words = _words(cell)
    return frozenset(map(_KNOWN.__getitem__, words) if set(words) <= _KNOWN.keys() else ())


def is_aside(heading: str) -> bool:
    """Whether it heads something other than words to print."""
    return any(word in _ASIDES for word in _words(heading)[:1])


def heads_files(heading: str) -> bool:
    return "file" in _meaning(heading)


def _looks_like_heading(record: Record) -> bool:
    meanings = [_meaning(cell) for cell in record.filled[:_MAX_TITLE]]
    known = [meaning for meaning in meanings if meaning]
    return len(set(known)) > 1 and 2 * len(known) >= len(meanings)


def find_heading(table: RecordTable, choices: WordChoices) -> Record | None:
    """The record that names the columns. Only titles may stand above it."""
    records, has_columns = table.records, table.has_columns
    names = {name.casefold() for name in choices.columns if isinstance(name, str)}
    ruled = {comment.line - 1 for comment in table.comments if "--" in comment.cells[0][:6]}
    width = usual_size(len(record.filled) for record in records)
    for place, (record, below) in enumerate(pairwise(records[:_MAX_ABOVE])):
        if record.line in choices.keep or record.line == below.line:
            return None
        is_named = names and names <= {cell.casefold() for cell in record.cells}
        is_underlined = record.line in ruled and len(record.filled) >= width
        if is_named or is_underlined or _heads(record, records[place + 1 :], has_columns):
            return record
        short = has_columns and len(record.filled) < width
        if not (short or record.line in choices.skip or below.line > record.lines.stop):
            return None
    return None


def _heads(record: Record, below: Sequence[Record], has_columns: bool) -> bool:
    if len(record.filled) < 2:
        return False
    if has_columns and any(_heads_numbers(record, c, below) for c in (1, len(record.cells))):
        return True
    meanings = {_meaning(cell) for cell in record.filled}
    if len(meanings) == 1 or _looks_like_heading(below[0]):
        return False
    if _names_language([record]):
        others = [other for other in below[:3] if other.cells != record.cells]
        return not _names_language(others) and (len(meanings) == 2 or _looks_like_heading(record))
    typed = all(meaning <= _FACES.keys() for meaning in meanings)  # not "front = back"
    return _looks_like_heading(record) and (has_columns or typed)


def _heads_numbers(record: Record, column: int, below: Sequence[Record]) -> bool:
    numbers = len(below) > 2 and all(other.cell(column).isdigit() for other in below)
    return numbers and not any(map(str.isdigit, record.cell(column)))


def _names_language(records: Sequence[Record]) -> bool:
    return any(_meaning(cell) & _LANGUAGES.keys() for record in records for cell in record.filled)


def find_titles(records: Sequence[Record], has_columns: bool) -> tuple[list[Record], list[Record]]:
    """Those that are titles, and those that might be titles or headings."""
    titles: list[Record] = []
    doubtful, paired = [], usual_size(len(record.filled) for record in records) > 1
    for place, record in enumerate(records):
        below = records[place + 1 : place + 4]
        top = place == len(titles) and bool(below) and below[0].line > record.line
        apart = top and _stands_apart(record, below)
        alone = len(record.filled) == 1
        worded = alone and _TITLE.fullmatch(record.filled[0][:_MAX_TITLE])
        if (worded and (top or paired)) or (alone and apart and paired and has_columns):
            titles.append(record)
        elif (alone and (apart or (paired and has_columns))) or (
            top and _might_head(record, below)
        ):
            doubtful.append(record)
    return titles, doubtful


def _stands_apart(record: Record, below: Sequence[Record]) -> bool:
    """Above a gap, in a list that has no gap after each line."""
    gaps = [after.line > before.lines.stop for before, after in pairwise([record, *below])]
    return gaps[0] and not any(gaps[1:]) and len(gaps) > 1


def _might_head(record: Record, below: Sequence[Record]) -> bool:
    meanings = [_meaning(cell) for cell in record.filled]
    if _names_language(below) or not (meanings and all(meanings)):
        return False
    return len(meanings) > 1 or not meanings[0].isdisjoint(_FACES | _LANGUAGES)
