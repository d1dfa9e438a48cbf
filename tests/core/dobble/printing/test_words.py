import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore.dobble.printing.checks import missing_glyphs_job
from pycore.dobble.printing.outline import disc
from pycore.dobble.printing.pack import Face, Named, Symbol, with_articles
from pycore.dobble.printing.pillow import PillowImaging
from pycore.dobble.printing.wordlist import read_words
from pycore.dobble.printing.words import combine, lines_of, measure_job, word_face
from pycore.jobs import finish


@given(st.lists(st.text("abc", min_size=1, max_size=15), min_size=1, max_size=6).map(" ".join))
def test_breaking_into_lines_loses_nothing(phrase):
    assert " ".join(lines_of(phrase)) == phrase


def test_a_word_is_packed_by_its_ink():
    measures = finish(measure_job(["Wasserschildkröte", "I"], PillowImaging(), {}))
    wide, narrow = (word_face(word, measures).outline for word in measures)
    assert wide[0] > 7 * wide[12]
    assert narrow[12] > 2 * narrow[0]


def test_what_reads_differently_upside_down_is_underlined():
    measures = finish(measure_job(["6", "91", "b", "dog"], PillowImaging(), {}))
    assert [len(word_face(word, measures).shapes) for word in measures] == [2, 2, 2, 1]


def test_words_join_the_pictures_that_they_name_and_repeats_are_pointed_out():
    pictures = [
        Named(Symbol(name, (Face((), disc(9)),)), (name, f"{name}.jpg"))
        for name in ("dog", "IMG_1")
    ]
    reading = read_words("Dog = Hund\nIMG_1.jpg = Oma\ncat\nKatze = CAT")
    rows = reading.value.rows
    measures = finish(measure_job(sum(rows, ()), PillowImaging(), {}))
    symbols, warnings = combine(pictures, rows, measures)
    assert [(s.name, len(s.faces)) for s in symbols] == [("Dog = Hund", 3), ("Oma", 2), ("cat", 1)]
    assert (len(reading.notes), warnings) == (1, [])
    assert "“CAT”" in str(reading.notes[0])


def test_a_file_name_is_never_printed_as_a_word():
    picture = Named(Symbol("ice_cream", (Face((), disc(9)),)), ("ice_cream",))
    rows = read_words("Ice cream\nIMG_2.jpg = Opa").value.rows
    measures = finish(measure_job(sum(rows, ()), PillowImaging(), {}))
    symbols, warnings = combine([picture], rows, measures)
    assert [(s.name, len(s.faces)) for s in symbols] == [("Ice cream", 2), ("Opa", 1)]
    assert warnings == ["The list names IMG_2.jpg, but there is no such picture."]


def test_only_characters_without_a_glyph_are_missing():
    texts = ["Straße ёж", "Việt", "a猫", "ب"]
    assert finish(missing_glyphs_job(texts, PillowImaging())) == ["猫", "ب"]


@pytest.mark.parametrize(
    ("text", "picture", "names"),
    [
        ("the dog = der Hund", "dog", ["the dog = der Hund"]),
        ("dog = der Hund, -e", "Hund", ["dog = der Hund, -e"]),
        ("scan_00;spoon\nx;y", "scan_00", ["spoon", "x = y"]),
        ("file;name\noma;Grandma", "oma", ["Grandma"]),
        ("photos/oma.* = Grandma", "oma", ["Grandma"]),
        ("gift = Geschenk\npoison = Gift", "gift", ["gift = Geschenk", "poison = Gift"]),
        ("hot dog", "dog", ["dog", "hot dog"]),
    ],
)
def test_how_a_row_finds_its_picture(text, picture, names):
    named = Named(Symbol(picture, (Face((), disc(9)),)), (picture,), with_articles(picture))
    rows = read_words(text).value.rows
    symbols, _ = combine([named], rows, finish(measure_job(sum(rows, ()), PillowImaging(), {})))
    assert [symbol.name for symbol in symbols] == names
