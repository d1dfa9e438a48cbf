import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycore.dobble.printing.wordlist import MAX_FACES, MAX_WORD_LENGTH, read_words, write_words
from pycore.errors import InputError

SAMPLES = Path(__file__).parents[3] / "samples/words"


def rows_of(data, **choices):
    return list(read_words(data, **choices).value.rows)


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
    assert rows_of(text.encode(encoding)) == SINGLE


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
    assert rows_of(text) == PAIRED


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
    assert rows_of(text) == rows


def test_sums_are_not_taken_for_separators_or_numbering():
    assert rows_of("7 - 3 = 4\n1,5 = 3/2\n1 = one") == [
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
        rows_of(text)


def test_any_list_is_read_or_refused_and_most_are_read():
    outcomes = Counter()

    @settings(max_examples=300, derandomize=True)
    @given(
        st.binary(max_size=60)
        | st.text('ab1 =-.,;:|"#[{}]\t\n\r\0', max_size=40)
        | st.text(max_size=40)
    )
    def read(data):
        outcomes["tried"] += 1
        with suppress(InputError):
            rows = rows_of(data)
            outcomes["with words"] += bool(rows)
            for row in rows:
                assert 0 < len(row) <= MAX_FACES
                assert all(
                    0 < len(word) <= MAX_WORD_LENGTH and word == word.strip() for word in row
                )

    read()
    assert outcomes["with words"] > outcomes["tried"] / 2


words = st.from_regex(r'[ab]([ab,;"]|, ){0,3}[ab]', fullmatch=True)


@given(st.lists(words, max_size=12, unique=True), st.integers(1, 3))
def test_a_written_list_reads_back(faces, width):
    rows = [tuple(faces[start : start + width]) for start in range(0, len(faces), width)]
    assert rows_of(write_words(rows)) == rows


def test_headings_above_one_filled_column_are_no_words():
    assert rows_of("English,German\n,Hund\n,Katze") == [("Hund",), ("Katze",)]


@pytest.mark.parametrize(
    ("name", "count", "row", "noted"),
    [
        ("words-picture-bild.csv", 11, ("picture", "Bild"), 0),
        ("words-note-notiz.csv", 7, ("note", "Notiz"), 0),
        ("words-music.txt", 8, ("note",), 0),
        ("languages.txt", 9, ("German",), 0),
        ("four-a-line.txt", 12, ("newt",), 1),
        ("words-dates.txt", 7, ("3. Oktober",), 0),
        ("colon-pairs.txt", 7, ("spoon", "Löffel"), 0),
        ("dashes.txt", 7, ("dog", "der Hund, die Hunde"), 0),
        ("unknown-heading.csv", 7, ("łyżka", "spoon"), 1),
        ("rank-column.csv", 7, ("Löffel", "spoon"), 2),
        ("extra-columns.csv", 7, ("Löffel", "spoon"), 2),
        ("five-columns.csv", 7, ("the dog", "der Hund"), 2),
        ("word-array.json", 7, ("spoon",), 0),
        ("words-cp1251.txt", 7, ("собака",), 0),
        ("shift-jis.csv", 7, ("spoon", "さじ"), 0),
        ("stem-names.csv", 7, ("scan_00.*", "spoon"), 1),
    ],
)
def test_samples_are_read_right_and_each_override_changes_that(name, count, row, noted):
    data = (SAMPLES / name).read_bytes()
    reading = read_words(data)
    rows = reading.value.rows
    assert (len(rows), {*map(len, rows)}, len(reading.notes)) == (count, {len(row)}, noted)
    assert row in rows
    for note in reading.notes:
        [other] = note.overrides
        assert rows_of(data, **{other.argument: other.value}) != list(rows)


@pytest.mark.parametrize(
    "text",
    [
        "cheese,Käse;ice cream,Eis;dog,Hund;",
        "cheese    Käse\nice cream  Eis\ndog       Hund",
        "1) cheese: Käse\n2) ice cream: Eis\n3) dog: Hund",
        "Thing|Ding|Note\n---|---|---\ncheese|Käse|x\nice cream|Eis|y\ndog|Hund|z",
        "Tagalog,English\ncheese,Käse\nice cream,Eis\nTagalog,English\ndog,Hund",
        "Pos.;A;B\n7;cheese;Käse\n9;ice cream;Eis\n12;dog;Hund",
        "Class 3b\n\ncheese;Käse\nice cream;Eis\nUnit 5\ndog;Hund",
        "#separator:Pipe\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        'x1|A|<b>cheese</b>|K&auml;se[sound:k.mp3]|\nx2|A|ice<br>cream|Eis|t\nx3|A|dog|"<i>Hund</i>"|',
        json.dumps(PAIRED),
        json.dumps(dict(PAIRED), indent=1),
        json.dumps(
            {"title": "Unit 1", "cards": [{"id": 7, "a": a, "b": b} for a, b in PAIRED]}, indent=1
        ),
    ],
)
def test_exports_and_decorated_lists(text):
    assert rows_of(text) == PAIRED


@pytest.mark.parametrize(
    ("text", "first", "lines"),
    [
        ("note;Notiz\ndog;Hund\ncat;Katze", ("note", "Notiz"), [(1,)]),
        ("German;Deutsch\nFrench;Französisch\nLatin;Latein", ("German", "Deutsch"), []),
        ("German, French\nItalian, Greek", ("German", "French"), [()]),
        ("front = back\nup = down", ("front", "back"), [(1,)]),
        ("word\ndog\ncat", ("word",), [(1,)]),
        ("dog\n\ncat\nowl\nbee", ("dog",), [(1,)]),
        ("1. Mai\n2. Mai\n3. Juni", ("1. Mai",), []),
        ("1. Advent\n2. Advent", ("1. Advent",), []),
        ("10:30 = half past ten\n3 - 1 = 2", ("10:30", "half past ten"), []),
        ("big,groß, dick\ndog,Hund\ncat,Katze", ("big", "groß, dick"), []),
        ('#html:true\n<img src="a.png">\tdog\nb\tc', ("a.png", "dog"), [(1,)]),
    ],
)
def test_what_only_looks_like_a_heading_or_a_mark_stays(text, first, lines):
    reading = read_words(text)
    assert (reading.value.rows[0], [note.lines for note in reading.notes]) == (first, lines)


def test_what_is_left_out_is_named_by_its_line_also_after_a_cell_of_two_lines():
    reading = read_words('"river\nbank";Ufer\n# money\nbank;Bank\nbench;Bank\ndog;Hund')
    comment, repeat = reading.notes
    assert (comment.lines, repeat.lines) == ((3,), (5,))
    assert str(repeat) == "Line 5: “bench = Bank” is left out, because line 4 has “Bank” too."
    assert repeat.overrides[0].value == (4,)


def test_choices_are_followed_and_not_noted():
    data = (SAMPLES / "five-columns.csv").read_bytes()
    reading = read_words(data, columns=["german", 4], skip=[1, 2])
    assert (reading.value.rows[0], reading.notes[0].lines) == (("die Katze", "-n"), (5,))
    assert rows_of("Tier;Ort\nKuh;Stall", columns=["Ort"]) == [("Stall",)]
    assert rows_of("Essen\nessen", keep=[2]) == [("Essen",), ("essen",)]
    assert rows_of("1. Liga\n2. Platz", keep_numbers=True) == [("1. Liga",), ("2. Platz",)]
    assert len(rows_of("\n".join(map(str, range(5000))), skip=range(58, 5001))) == 57
    with pytest.raises(InputError, match=r"no column Latin. The columns are 1 \(Nr\), 2"):
        read_words(data, columns=["Latin"])


def test_broken_json_is_named_by_its_line():
    with pytest.raises(InputError, match="Line 3: this JSON is broken"):
        read_words('[\n"dog"\n"cat"]')
