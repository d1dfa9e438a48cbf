import pytest

from pycore.dobble import is_deck, make_deck
from pycore.markup import write
from tests.dobble_adapter import document, inside

FANO = "sun,cat,key\nsun,owl,bee\nsun,hat,Zug\ncat,owl,hat\ncat,bee,Zug\nkey,owl,Zug"


@pytest.fixture
def user(user_at):
    user = user_at("dobble/detective")
    user.click("Type or open a deck")
    return user


def type_deck(user, text):
    user.enter("A card to a line", text)
    user.host.settle(1)


def listed(user):
    return user.state["detective"]


def chips(user, state):
    return [e for e in user.app.view().walk() if state in str(e.attributes.get("class_")).split()]


def test_it_opens_on_the_two_cards_that_a_box_lacks(user):
    assert "2 cards are missing." in user.text
    assert is_deck(inside(user, "case").pack.cards)
    assert len(inside(user, "case").cards) == 57
    assert len(user.drawing("found").shapes) == 4


def test_the_reasoning_crosses_out_seven_symbols_for_each_card(user):
    user.click("Show why")
    assert "is on only 7 cards" in user.text
    assert (user.text.count("7×"), user.text.count("6×")) == (14, 1)
    for beat in range(1, 8):
        user.click("Next step")
        assert len(chips(user, "crossed")) == 7 * beat
        assert user.drawing("witness").shapes
    user.click("Next step")
    assert len(chips(user, "kept")) == 7
    user.click("Next card")
    user.click("Skip to the card")
    assert f"Found: {', '.join(inside(user, 'case').findings.missing[1])}." in user.text


def test_a_typed_deck_is_checked_and_survives_a_reload(user):
    type_deck(user, FANO)
    assert "Missing card 1: key, bee, hat" in user.text
    assert "Missing card 1: key, bee, hat" in user.reloaded().text


def test_a_fault_is_named_with_its_repair(user):
    type_deck(user, FANO.replace("key,owl", "kye,owl"))
    assert "Card 6 (line 6)" in user.text
    assert "Replace “kye” with “key”." in user.text


def test_a_file_that_is_no_deck_leaves_what_was_typed(user):
    type_deck(user, FANO)
    user.drop({"letter.txt": b"Dear all"})
    assert user.notice.startswith("letter.txt: No cards found")
    assert listed(user)["text"] == FANO


def test_opening_and_clearing_can_be_undone(user):
    type_deck(user, FANO)
    user.drop({"whole.csv": (FANO + "\nkey,bee,hat").encode("utf-16")})
    assert "No card is missing." in user.text
    user.click("Undo")
    user.click("Clear")
    assert "This example" in user.text
    user.click("Undo")
    assert listed(user)["text"] == FANO


def test_text_that_is_no_deck_is_said(user):
    type_deck(user, "hello")
    assert "No cards found" in user.text


def test_open_cards_can_be_filled_in_one_way_and_paged_through(user):
    whole = make_deck(8)
    cards = [whole[0], *(card for card in whole[1:-1] if not {0, 1} & set(card))]
    type_deck(user, "\n".join(" ".join(map(str, card)) for card in cards))
    assert "1 certain, 14 open" in user.text
    assert "On 7 open cards each: 0, 1." in user.text
    user.enter("Add one way", True)
    user.click("Previous cards")
    assert "13 to 15 of 15 cards" in user.text
    assert "Print 15 cards" in user.text


def test_markup_in_a_name_stays_text(user):
    type_deck(user, FANO.replace("key", "<img onerror=x>"))
    user.click("Show why")
    assert "<img onerror=x>" in user.text
    assert "<img onerror" not in write(user.app.view())


def test_the_missing_cards_are_printed(user):
    user.click("Print 2 cards")
    assert user.host.downloads["missing-cards.pdf"].startswith(b"%PDF")


@pytest.mark.parametrize("text", ["sun", "sun, cat, key", "sun, cat, key\nsun"])
def test_a_list_that_is_just_begun_is_no_error(user, text):
    type_deck(user, text)
    assert ("Only one card so far" in user.text) == ("key" in text)
    assert "status bad" not in write(user.app.view())
    type_deck(user, '{"cards": [[')
    assert "status bad" in write(user.app.view())


def test_a_fault_quotes_its_card_and_marks_its_line(user):
    type_deck(user, "Mine\n" + FANO.replace("key,owl", "kye,owl"))
    assert "kye, owl, Zug" in user.text
    (marked,) = user.elements(tabindex=-1, id="case-line-7")
    assert marked.attributes["data_text"] == "kye,owl,Zug"


def test_a_note_is_overruled_and_the_choice_survives_a_reload(user):
    type_deck(user, "My own deck\n" + FANO)
    assert "Line 1 was taken for no card" in user.text
    user.click("Use this line")
    again = user.reloaded()
    assert "Read 7 cards" in again.text
    assert "taken for no card" not in again.text
    again.click("Undo my choices")
    assert "Read 6 cards" in again.text


def test_a_choice_stays_with_its_line_and_with_no_other_text(user):
    type_deck(user, FANO + "\nant,elk,gnu")
    user.click("Leave this line out")
    type_deck(user, f"key,bee,hat\n{FANO}\nant,elk,gnu")
    assert (listed(user)["choices"], "No card is missing." in user.text) == ({"skip": [8]}, True)
    type_deck(user, f"key,bee,hat\n{FANO}\nant,elk,emu")
    assert listed(user)["choices"] == {}
    user.click("Leave this line out")
    user.drop({"other.txt": f"\nkey,bee,hat\n{FANO}".encode()})
    assert (listed(user)["choices"], "Read 7 cards" in user.text) == ({}, True)


@pytest.mark.parametrize("choices", [[], {"keep": 1}, {"keep": ["1"]}, {"layout": 2}, {"x": [1]}])
def test_damaged_choices_are_refused(user, choices):
    with pytest.raises(ValueError, match=r"must|no "):
        document(user, "detective").restore({"text": FANO, "choices": choices})
