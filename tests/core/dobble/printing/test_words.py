from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore.dobble.printing.checks import missing_glyphs
from pycore.dobble.printing.outline import disc
from pycore.dobble.printing.pack import Face, Named, Symbol
from pycore.dobble.printing.pillow import PillowDarkroom
from pycore.dobble.printing.wordlist import LONGEST_WORD, MOST_FACES, read_words, write_words
from pycore.dobble.printing.words import combine, lines_of, measure, word_face
from pycore.errors import InputError
from pycore.jobs import finish

SINGLE = [("Käse",), ("ice cream",), ("dog",), ("cat",)]
PAIRED = [("cheese", "Käse"), ("ice cream", "Eis"), ("dog", "Hund")]


@pytest.mark.parametrize(
    "text",
    [
        "Käse\nice cream\ndog\ncat",
        "Käse, ice cream, dog, cat",
        "Käse; ice cream\r\rdog\ncat\n\n\n",
        "Words of the week\n\nKäse\nice  cream\ndog\ncat",
        "Word\n----\n1. Käse\n2. ice cream\n- dog\n• cat",
        '# class 3b\n"Käse",,\n"ice cream",,\n,,\ndog,,\ncat,,',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_of_words_is_read_however_it_was_saved(text, encoding):
    assert read_words(text.encode(encoding)) == SINGLE


@pytest.mark.parametrize(
    "text",
    [
        "cheese = Käse\nice cream=Eis\ndog = Hund",
        "cheese = Käse, ice cream = Eis, dog = Hund",
        "cheese - Käse\nice cream – Eis\ndog - Hund",
        '```\nword,Wort,Remarks\ncheese,Käse,hard\n"ice\ncream",Eis\ndog,Hund,\n```',
        "cheese\tKäse\nice cream\tEis\ndog\tHund",
        "#separator:tab\n#html:false\ncheese\tKäse\nice cream\tEis\ndog\tHund",
        "cheese -> Käse\nice cream → Eis\ndog - Hund",
        "sep=;\nUnit 4;\nENGLISH;Deutsch\ncheese;Käse;\nice cream;Eis;\ndog;Hund;",
        'No,word,translation\n1,cheese,Käse\n2,"ice cream",Eis\n3,dog,Hund',
        "| English | German |\n|---|---|\n| cheese | Käse |\n| ice cream | Eis |\n| dog | Hund |",
    ],
)
def test_faces_are_divided_by_equals_signs_dashes_or_columns(text):
    assert read_words(text) == PAIRED


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("狗，猫，鸟", [("狗",), ("猫",), ("鸟",)]),  # noqa: RUF001
        ("いぬ、ねこ", [("いぬ",), ("ねこ",)]),
        ("كلب، بيت", [("كلب",), ("بيت",)]),
        ("कुत्ता - dog\nWho? - ¿Quién?", [("कुत्ता", "dog"), ("Who?", "¿Quién?")]),
        ("no\nyes", [("no",), ("yes",)]),
    ],
)
def test_lists_in_other_scripts_and_with_punctuation(text, rows):
    assert read_words(text) == rows


def test_sums_are_not_taken_for_separators_or_numbering():
    assert read_words("7 - 3 = 4\n1,5 = 3/2\n1 = one") == [
        ("7 - 3", "4"),
        ("1,5", "3/2"),
        ("1", "one"),
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a\n" + "b" * 61, "Line 2: a word has 60 characters at most"),
        ("a\nb\na=b=c=d=e", "Line 3: a symbol has 4 faces at most"),
        ("x," * 601, "600 words at most"),
    ],
)
def test_a_list_past_a_limit_is_refused(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read_words(text)


@given(st.binary(max_size=60) | st.text('ab1 =-.,;|"#\t\n\r\0', max_size=40) | st.text(max_size=40))
def test_any_list_is_read_or_refused(data):
    with suppress(InputError):
        for row in read_words(data):
            assert 0 < len(row) <= MOST_FACES
            assert all(0 < len(word) <= LONGEST_WORD and word == word.strip() for word in row)


words = st.from_regex(r'[ab]([ab,;"]|, ){0,3}[ab]', fullmatch=True)


@given(st.lists(st.lists(words, min_size=1, max_size=3, unique=True).map(tuple), max_size=6))
def test_a_written_list_reads_back(rows):
    assert read_words(write_words(rows)) == rows


@given(st.lists(st.text("abc", min_size=1, max_size=15), min_size=1, max_size=6).map(" ".join))
def test_breaking_into_lines_loses_nothing(phrase):
    assert " ".join(lines_of(phrase)) == phrase


def test_a_word_is_packed_by_its_ink():
    measures = finish(measure(["Wasserschildkröte", "I"], PillowDarkroom(), {}))
    wide, narrow = (word_face(word, measures).outline for word in measures)
    assert wide[0] > 7 * wide[12]
    assert narrow[12] > 2 * narrow[0]


def test_what_reads_differently_upside_down_is_underlined():
    measures = finish(measure(["6", "91", "b", "dog"], PillowDarkroom(), {}))
    assert [len(word_face(word, measures).shapes) for word in measures] == [2, 2, 2, 1]


def test_words_join_the_pictures_that_they_name_and_repeats_are_pointed_out():
    pictures = [
        Named(Symbol(name, (Face((), disc(9)),)), (name, f"{name}.jpg"))
        for name in ("dog", "IMG_1")
    ]
    rows = read_words("Dog = Hund\nIMG_1.jpg = Oma\ncat\nKatze = CAT")
    measures = finish(measure(sum(rows, ()), PillowDarkroom(), {}))
    symbols, warnings = combine(pictures, rows, measures)
    assert [(s.name, len(s.faces)) for s in symbols] == [("Dog = Hund", 3), ("Oma", 2), ("cat", 1)]
    assert len(warnings) == 1
    assert "“CAT”" in warnings[0]


def test_a_file_name_is_never_printed_as_a_word():
    picture = Named(Symbol("ice_cream", (Face((), disc(9)),)), ("ice_cream",))
    rows = read_words("Ice cream\nIMG_2.jpg = Opa")
    measures = finish(measure(sum(rows, ()), PillowDarkroom(), {}))
    symbols, warnings = combine([picture], rows, measures)
    assert [(s.name, len(s.faces)) for s in symbols] == [("Ice cream", 2), ("Opa", 1)]
    assert warnings == ["The list names IMG_2.jpg, but there is no such picture."]


def test_only_characters_without_a_glyph_are_missing():
    texts = ["Straße ёж", "Việt", "a猫", "ب"]
    assert finish(missing_glyphs(texts, PillowDarkroom())) == ["猫", "ب"]


def test_headings_above_one_filled_column_are_no_words():
    assert read_words("English,German\n,Hund\n,Katze") == [("Hund",), ("Katze",)]
