import json
import unicodedata
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import InputError
from pycore.dice import Dice
from pycore.files import MAX_JSON_DEPTH, MEGABYTE, decode, parse_json, read_file, write_file
from pycore.jobs import finish, stage


def test_every_order_is_shuffled_about_equally_often():
    dice = Dice(7)
    seen = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert set(seen) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in seen.values())


def test_dice_reach_beyond_the_precision_of_a_float():
    dice = Dice("large")
    values = [dice.below(10**30) for _ in range(50)]
    assert 10**29 < max(values) < 10**30
    assert {value % 2 for value in values} == {0, 1}


def test_a_sample_never_lists_its_population():
    assert len(set(Dice(1).sample(range(10**15), 100))) == 100


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode(f"Käse, 5 €{line_end}Brot".encode(encoding)) == "Käse, 5 €\nBrot"


WORDS = [
    ("cp1252", "Käse Brötchen Äpfel Öl Tür Straße Bär Löwe Hund Katze Füße Mädchen"),
    ("cp1252", "été école garçon fenêtre château forêt œuf élève chat île Noël café"),
    ("cp1252", "niño año árbol corazón león pájaro mañana casa perro piña lápiz país"),
    ("cp1251", "собака кошка мышь дом дерево стол стул окно книга школа яблоко хлеб"),
    ("cp932", "さじ さら なべ コップ わん かまど フォーク いぬ ねこ ねずみ とり さかな"),
    ("cp932", "犬 猫 鳥 魚 馬 牛 山 川 学校 先生 電車 時計"),
]


@pytest.mark.parametrize(("code_page", "words"), WORDS)
def test_short_word_lists_are_read_in_their_own_script(code_page, words):
    for count in range(3, 13):
        text = "\n".join(Dice(count).sample(words.split(), count))
        for encoding in (code_page, "utf-8", "utf-16"):
            assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("word", ["Käse", "한국어", "йод "])
def test_decomposed_letters_are_composed_wherever_they_stand(word):
    text = f"{word}\n" * 500
    assert decode(unicodedata.normalize("NFD", text)) == text


def test_binary_data_is_not_text():
    with pytest.raises(InputError, match="not a text file"):
        decode(b"\x7fELF\0\0\0\0\0\0\0\0")


def test_file_errors_name_the_file(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*absent"):
        read_file(tmp_path / "absent", MEGABYTE)
    with pytest.raises(InputError, match=r"Cannot write .*deck"):
        write_file(tmp_path / "absent" / "deck", b"")
    write_file(tmp_path / "large", bytes(MEGABYTE + 1))
    with pytest.raises(InputError, match="large is larger than the limit of 1 MB"):
        read_file(tmp_path / "large", MEGABYTE)


def test_a_stage_reports_its_share_of_the_whole():
    def job():
        yield 0.5
        yield 1.0
        return "done"

    seen = []
    assert finish(stage(job(), 0.5, 1.0), seen.append) == "done"
    assert seen == [0.75, 1.0]


@given(st.text('"\\[]{},a'), st.integers(MAX_JSON_DEPTH - 2, MAX_JSON_DEPTH + 2))
def test_json_is_refused_by_its_depth_whatever_its_strings_hold(text, depth):
    value = text
    for level in range(depth):
        value = {text: value} if level % 2 else [text, value]
    if depth <= MAX_JSON_DEPTH:
        assert parse_json(json.dumps(value)) == value
    else:
        with pytest.raises(InputError, match="nested"):
            parse_json(json.dumps(value))
