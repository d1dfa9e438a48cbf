"""The maker's list of words: its table, its notes and its files."""

import io
from pathlib import Path

import openpyxl
import pytest

from tests.dobble_adapter import inside

FIVE = {"five.csv": (Path(__file__).parents[2] / "samples/words/five-columns.csv").read_bytes()}


@pytest.fixture
def user(user_at):
    user = user_at("dobble/make")
    user.click("Words")
    return user


def design(user):
    return inside(user, "design")


def type_words(user, text):
    user.enter("One to a line", text)
    user.host.settle(2)


def tick_line(user, line, on):
    [box] = user.elements(aria_label=f"Line {line}")
    user.act(box.attributes["on_change"], on)


def test_a_plain_list_shows_neither_notes_nor_a_table(user):
    type_words(user, "dog = Hund\ncat = Katze")
    assert not user.elements(aria_label="How it was read") + user.elements(aria_label="Line 1")
    user.click("Choose columns and lines")
    tick_line(user, 1, False)
    assert design(user).rows == (("cat", "Katze"),)


def test_ticks_outlast_a_reload_and_a_deck_file(user, user_at):
    user.drop(FIVE)
    assert "Line 1 is taken as a heading" in user.text
    user.enter("English", False)
    user.enter("Nr", True)
    tick_line(user, 2, False)
    user.click("Save deck")
    other = user_at("dobble/make")
    other.drop(user.host.downloads)
    for each in user.reloaded(), other:
        assert (design(each).rows[0], len(design(each).rows)) == (("2", "die Katze"), 6)
    user.click("Undo my choices")
    assert design(user).rows[0] == ("the dog", "der Hund")


def test_ticks_move_with_their_lines_and_go_with_the_list(user):
    type_words(user, "a\nb\nc")
    user.click("Choose columns and lines")
    tick_line(user, 2, False)
    for text, words in (
        ("new\na\nb\nc", "new a c"),
        ("new\na\nbe\nc", "new a c"),
        ("x\ny\nz", "x y z"),
    ):
        type_words(user, text)
        assert [word for (word,) in design(user).rows] == words.split()


def test_words_with_articles_find_the_built_in_pictures_of_their_language(user):
    type_words(user, "the dog = der Hund\ndie Katze, -n = a cat\nthe hut = die Hütte")
    user.click("Add the built-in pictures of these words")
    assert [len(symbol.faces) for symbol in inside(user, "symbols")] == [3, 3, 2]


def test_the_previous_list_is_never_printed(user):
    type_words(user, "a,b,c,d,e,f,g")
    user.enter("One to a line", "a,b,c,d,e,f,g\n" + "x" * 70)
    user.click("Download PDF")  # before the pause in typing is over
    assert not user.host.downloads
    assert "first correct the list" in user.text
    user.click("Choose columns and lines")
    tick_line(user, 2, False)
    user.enter("One to a line", "new,b,c,d,e,f,g\n" + "x" * 70)
    user.click("Download PDF")
    assert user.host.downloads
    assert design(user).rows[0] == ("new",)


def test_another_sheet_of_a_workbook_can_be_chosen(user):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["dog"])
    book.create_sheet("Food").append(["tea"])
    book.save(file)
    type_words(user, "mine")
    user.drop({"old.xls": b"\xd0\xcf\x11\xe0", "class.xlsx": file.getvalue()})
    assert "old.xls: This kind of file cannot be read. Save it as .xlsx" in user.text
    assert design(user).rows == (("mine",), ("dog",))
    user.click("Read “Food”")
    assert design(user).rows == (("mine",), ("tea",))


def test_a_further_list_has_its_notes_and_can_be_taken_alone(user):
    type_words(user, "mine")
    user.drop(FIVE)
    assert design(user).rows[:2] == (("mine",), ("the dog", "der Hund"))
    assert "five.csv: Columns 1 (Nr), 4 (Plural), 5 (Unit) are left out" in user.text
    user.click("Use only this file")
    assert design(user).text.startswith("Nr;English")


def test_the_symbols_are_counted_for_the_cards_that_were_asked_for(user):
    type_words(user, ",".join("abcdefghijklm"))
    user.enter("Number of cards", 12)
    type_words(user, ",".join("abcdefgh"))
    assert "5 more symbols make 12 cards" in user.text
