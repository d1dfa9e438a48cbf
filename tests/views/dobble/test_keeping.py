"""Decks and lists of cards under undo, reloads and “My work”."""

import io
import zipfile

import pytest
from PIL import Image

from pycore.drawing import Size
from pycore.svg import svg_element
from tests.dobble_adapter import document, inside

FANO = "sun,cat,key\nsun,owl,bee\nsun,hat,Zug\ncat,owl,hat\ncat,bee,Zug\nkey,owl,Zug"
WORDS = "eins\nzwei\ndrei\nvier\nfünf\nsechs\nsieben"
BOX = "One to a line"


def photo(number):
    file = io.BytesIO()
    Image.new("RGB", (60, 40), (25 * number, 90, 200 - 20 * number)).save(file, "PNG")
    return file.getvalue()


PHOTOS = {f"p{number}.png": photo(number) for number in range(7)}


@pytest.fixture
def user(user_at):
    return user_at("dobble/make")


def type_words(user, text):
    user.click(next(b.text for b in user.elements(type="button") if b.text.startswith("Words")))
    user.enter(BOX, text)
    user.host.settle(2)


def names(user):
    return [symbol.name for symbol in inside(user, "symbols")]


def pictures_in_thumbnails(user):
    user.go("dobble/work")
    canvases = [e.attributes for e in user.app.view().walk() if e.attributes.get("on_draw")]
    for _ in range(2):
        drawn = [svg_element(canvas["on_draw"](Size(96, 96))) for canvas in canvases]
        user.host.settle()
    return [sum(e.name == "image" for e in each.walk()) for each in drawn]


def open_a_deck(user, other):
    other.click("Save deck")
    user.drop(other.host.downloads)


def follow_a_link(user, other):
    other.click("Copy a link to this")
    user.go(other.host.links[0])


REPLACEMENTS = {
    "afresh": lambda user, _: user.click("Start afresh"),
    "paste": lambda user, _: type_words(user, "a, b, c"),
    "deck file": open_a_deck,
    "link": follow_a_link,
}


@pytest.mark.parametrize("how", REPLACEMENTS)
def test_a_replaced_deck_is_listed_and_undo_brings_it_back_after_a_reload(user, user_at, how):
    user.drop(PHOTOS)
    type_words(user, WORDS)
    before, other = user.state["design"], user_at("dobble/make")
    other.click("Fill up")
    REPLACEMENTS[how](user, other)
    later = user.reloaded()
    assert "eins" not in names(later)
    assert "Deck of 13 cards: p0, p1, p2, …" in later.my_work
    later.undo()
    assert (later.state["design"], inside(later, "absent_photos")) == (before, [])


def test_a_removed_word_and_an_added_list_are_one_step_each(user):
    type_words(user, WORDS)
    type_words(user, WORDS.replace("drei\n", ""))
    user.drop({"more.txt": b"x, y"})
    for count in 6, 7, 0:
        user.undo()
        assert len(names(user)) == count
    user.redo()
    assert (names(user), len(user.my_work)) == (WORDS.split(), 1)


def test_looking_changes_neither_the_chosen_deck_nor_the_game(user):
    type_words(user, WORDS)
    user.go("dobble/cards")
    user.enter("Deck", "4 symbols a card (order 3)")
    user.go("dobble/play")
    user.click("New game")
    later = user.reloaded()
    before, steps = later.state, len(later.app.session.history.past)
    for page in "make", "cards", "detective", "geometry", "work", "play":
        later.host.begin_input()
        later.go(f"dobble/{page}")
        later.host.settle(2)
    assert before.items() <= later.state.items()
    assert len(later.app.session.history.past) == steps


def test_picks_from_a_larger_deck_are_no_damage(user_at):
    user = user_at("dobble/cards")
    user.enter("Deck", "3 symbols a card (order 2)")
    document(user, "cards").restore({"hand": [50, 3], "symbol": 40})
    assert max(user.state["cards"]["hand"]) < 7


def test_after_a_reload_at_any_moment_each_file_has_arrived_or_is_named(user_at):
    files, outcomes = PHOTOS | {"list.txt": b"one\ntwo"}, set()
    for steps in range(0, 200, 6):
        user = user_at("dobble/make")
        user.patient = False
        user.drop(files)
        for _ in range(steps):
            user.host.step()
        later = user.reloaded()
        arrived = [photo.name for photo in inside(later, "design").photos]
        arrived += ["list.txt"] * ("one" in names(later))
        unread = later.state["design"]["unread"]
        assert sorted(arrived + unread) == sorted(files)
        assert not inside(later, "absent_photos")
        assert (f"again: {', '.join(unread)}" in later.text) == bool(unread)
        outcomes.add(len(arrived))
        later.drop({name: files[name] for name in unread})
        assert "interrupted" not in later.text
    assert {0, 3, 8} <= outcomes


def test_files_that_are_being_read_do_not_land_in_the_next_deck(user):
    type_words(user, WORDS)
    user.patient = False
    user.drop(PHOTOS)
    user.click("Start afresh")
    user.host.settle(2)
    assert names(user) == []


def test_undoing_a_drop_names_no_file_as_unread(user):
    user.patient = False
    user.drop(PHOTOS)
    user.app.save()
    user.host.settle()
    user.undo()
    assert (names(user), "interrupted" in user.text) == ([], False)


def test_full_storage_is_said_until_there_is_room_and_the_pictures_can_be_saved(user):
    user.host.file_storage.full = True
    user.drop(PHOTOS)
    user.click("Square")
    user.click("Save as a file")
    user.go("dobble/work")
    user.click("Save all work as a file")
    files = [zipfile.ZipFile(io.BytesIO(data)) for data in user.host.downloads.values()]
    assert [len(file.namelist()) for file in files] == [1 + 7, 1 + 2 * 7]
    user.host.file_storage.full = False
    user.go("dobble/make")
    assert "storage is full" not in user.text
    assert inside(user.reloaded(), "absent_photos") == []


def test_a_deck_file_stores_pictures_again_that_were_deleted(user):
    user.drop(PHOTOS)
    user.click("Save deck")
    user.go("dobble/work")
    user.click("Delete Deck of 7 cards: p0, p1, p2, …")
    user.click("Delete")
    assert not user.host.file_storage.files
    user.go("dobble/make")
    user.drop(user.host.downloads)
    later = user.reloaded()
    assert (len(names(later)), inside(later, "absent_photos")) == (7, [])


def test_printing_waits_for_the_pictures_of_an_earlier_visit(user):
    user.drop(PHOTOS)
    user.click("Start afresh")
    later = user.reloaded()
    later.patient = False
    later.undo()
    later.click("Download PDF")
    later.host.settle()
    assert (list(later.host.downloads), later.notice) == (["cards.pdf"], None)


@pytest.mark.parametrize("then", ["Square", "Undo"])
def test_a_complaint_about_a_file_ends_with_the_next_change(user, then):
    user.drop({"a.doc": b"x", **PHOTOS})
    user.host.settle(2)
    assert "a.doc is not" in user.text
    user.click(then)
    assert "a.doc" not in user.text


def test_stray_pasted_text_changes_no_deck(user):
    type_words(user, WORDS)
    user.drop({"pasted text": b"2026"})
    assert (len(names(user)), "is not a list" in user.text) == (7, True)
    user.drop({"pasted text": b"x, y, z"})
    assert (len(names(user)), "is not a list" in user.text) == (10, False)
    user.go("dobble/detective")
    user.click("Type or open a deck")
    user.enter("A card to a line", FANO)
    for stray in b"2026", b"see you on Monday\nbest wishes from Anna":
        user.drop({"pasted text": stray})
        assert (user.state["detective"]["text"], bool(user.notice)) == (FANO, True)


def test_each_deck_has_a_name_and_shows_a_card(user):
    for symbols in "dog", "x" * 70:
        type_words(user, symbols)
        user.click("Start afresh")
    user.drop(PHOTOS)
    later = user.reloaded()
    assert sorted(name[:18] for name in later.my_work) == [
        *("1 symbol: dog", "Deck of 7 cards: p", "Words: xxxxxxxxxxx")
    ]
    assert sorted(pictures_in_thumbnails(later)) == [0, 0, 3]


def test_the_detectives_list_is_work_and_its_example_is_not(user_at):
    user = user_at("dobble/detective")
    user.click("Type or open a deck")
    user.click("Edit the example")
    assert user.reloaded().my_work == []
    user.enter("A card to a line", FANO)
    user.click("Clear")
    user.click("Edit the example")
    later = user.reloaded()
    assert later.my_work == ["Cards to check, 6 lines: sun,cat,key"]
    assert pictures_in_thumbnails(later) == [3]
    later.undo()
    later.undo()
    assert "Missing card 1: key, bee, hat" in later.text


def test_the_examples_verdict_is_never_shown_as_the_users(user_at):
    user = user_at("dobble/detective")
    user.click("Type or open a deck")
    user.enter("A card to a line", "sun, c")
    assert "2 cards are missing" in user.text
    assert "This example" in user.text
    assert "Read 55 cards" not in user.text


def test_complaints_about_files_follow_the_language(user, german):
    user.click("English")
    user.drop({"a.doc": b"x", "b.txt": b" ", "c.zip": b"x"})
    english = "a.doc is not", "b.txt holds no words", "c.zip is no saved deck"
    assert all(complaint in user.text for complaint in english)
    user.click("Deutsch")
    assert not any(complaint in user.text for complaint in english)
    assert all(name in user.text for name in ("a.doc", "b.txt", "c.zip"))


def test_files_and_a_download_go_on_when_the_maker_is_left(user):
    type_words(user, WORDS)
    user.patient = False
    user.click("Download PDF")
    user.drop(PHOTOS)
    user.go("dobble/geometry")
    user.host.settle()
    assert (list(user.host.downloads), len(names(user))) == (["cards.pdf"], 14)
