import pypdfium2
import pytest
from PIL import ImageOps

from bench.dobble_owner import Owner, relabelled
from pycore.dice import Dice
from pycore.dobble import check_deck
from pycore.dobble.piles import Ask, Edition, PileStep, Recheck
from pycore.markup import write
from tests.dobble_adapter import inside
from web.views.dobble.guide import wording
from web.views.work.tokens import pack

FANO = "sun,cat,key\nsun,owl,bee\nsun,hat,Zug\ncat,owl,hat\ncat,bee,Zug\nkey,owl,Zug"
TITLES = {"classic": "Classic Dobble or Spot it! 8 symbols on a card"}
YES = {
    Ask.SORT: "The piles are ready",
    Ask.COUNT: "The counts are right",
    Ask.SPREAD: "Yes, all show it",
    Ask.VERIFY: "None of them is there",
    Ask.STRAYS: "Yes, all show it",
}
# The names in article_matrix.csv that the tiles do not have.
TILES = {
    "bird": "chick",
    "taxi": "car",
    "clock": "alarm clock",
    "dobble hand": "hand",
    "knight": "chess knight",
    "ladybug": "ladybird",
    "lips": "mouth",
    "padlock": "lock",
    "splat": "paint splashes",
    "web": "cobweb",
}


@pytest.fixture
def user(user_at):
    return user_at("dobble/detective")


def type_name(user, name):
    [field] = user.elements(id="piles-name")
    user.act(field.attributes["on_input"], name)
    [form] = (e for e in user.app.view().walk() if e.name == "form")
    user.act(form.attributes["on_submit"])


def play(user, owner, until=Ask.RESULT):
    """Each answer is one button, or a name that has no button yet. Returns the names typed."""
    typed = []
    while (step := inside(user, "step")).ask != until:
        match owner.answer(step):
            case True:
                user.click(YES[step.ask])
            case (place, _):
                user.click(f"One fewer: {step.piles[place]}")
            case str(name) if step.ask != Ask.BOX and name not in buttons(user):
                type_name(user, name)
                typed.append(name)
            case answer:
                user.click(TITLES.get(answer, str(answer)))
    return typed


def buttons(user):
    return {e.text for e in user.elements(type="button")}


def captions(user):
    lines = (e.text.split(": ") for e in user.app.view().walk() if e.name == "figcaption")
    return [(caption, sorted(names.split(", "))) for caption, names in lines]


def test_the_card_lost_from_the_real_box_is_found_told_apart_and_printed(user, public_data):
    findings = check_deck((public_data / "dobble" / "article_matrix.csv").read_bytes())
    named = (tuple(TILES.get(name, name) for name in card) for card in findings.sound)
    lost, *cards = Dice(1).shuffled(named)
    owner = Owner("classic", cards)
    typed = play(user, owner, Ask.MATCH)
    user = user.reloaded()
    typed += play(user, owner)
    assert (typed, len(owner.answers) + 1 < 80) == ([], True)
    assert "You lost 1 card" in user.text
    assert captions(user)[0] == ("Lost", sorted(lost))
    assert [caption for caption, _ in captions(user)[1:]] == ["Never in the box"] * 2
    assert all(user.drawing(f"piles-card-{number}").shapes for number in range(3))
    assert "Print 3 cards" in buttons(user)
    user.click("Print 1 card")
    assert user.host.downloads["missing-cards.pdf"].startswith(b"%PDF")


@pytest.mark.parametrize(
    ("missing", "said"),
    [(2, "cannot tell which of these you lost"), (1, "probably lost none")],
)
def test_what_was_never_in_the_box_is_not_guessed(user, missing, said):
    deck = relabelled(Edition(6), Dice(2))
    play(user, Owner(6, deck[missing:]))
    assert said in user.text
    assert sorted(names for _, names in captions(user)) == sorted(map(sorted, deck[:missing]))
    assert all(caption.startswith("Missing card") for caption, _ in captions(user))


def test_a_card_is_printed_as_wide_as_was_typed_just_before_the_tap(user):
    play(user, Owner(3, relabelled(Edition(3), Dice(1))[1:]))
    [printing] = (e for e in user.elements(type="button") if e.text == "Print 1 card")
    user.enter("Card width (mm)", "70")
    user.act(printing.attributes["on_click"])  # The page has not been drawn again.
    [page] = pypdfium2.PdfDocument(user.host.downloads["missing-cards.pdf"])
    left, _, right, _ = ImageOps.invert(page.render().to_pil().convert("L")).getbbox()
    assert (right - left) / 72 * 25.4 == pytest.approx(70, abs=1)
    assert user.reloaded().state["piles"]["card_width"] == 70


def test_in_another_edition_each_name_is_typed_once_and_stays_text(user):
    deck = [tuple(f"<b>{{{name}}}" for name in card) for card in relabelled(Edition(4), Dice(3))]
    typed = play(user, Owner(4, deck[2:]))
    assert len(typed) == len(set(typed)) <= 9
    assert sorted(names for _, names in captions(user)) == sorted(map(sorted, deck[:2]))
    assert "<b>" not in write(user.app.view())


def test_a_miscount_is_named_and_a_step_can_be_taken_back(user):
    owner = Owner(6, relabelled(Edition(6), Dice(4))[2:])
    play(user, owner, Ask.COUNT)
    pile = inside(user, "step").piles[0]
    user.click(f"One more: {pile}")
    user.click("The counts are right")
    assert f"Look at “{pile}” again" in user.text
    user.click("Back")
    user.click("Back")
    user.click("The counts are right")
    assert "The piles do not add up to your 29 cards. Count all piles again." in user.text
    user.click("I counted again: I have 31 cards")
    assert "No card is missing." in user.text
    user.undo()
    play(user, owner)
    assert "2 cards are missing." in user.text


def test_a_typed_name_means_a_tile_in_either_language(user, german):
    for name in "Klassisches Dobble oder Spot it! 8 Symbole pro Karte", "54":
        user.click(name)
    for name in "  HUND ", "lebk", "Eule", "Oma", " ":
        type_name(user, name)
    assert inside(user, "step").piles == ("dog", "gingerbread man", "owl", "Oma")
    user.click("English")
    pressed = [e.text for e in user.elements(aria_pressed=True)]
    assert pressed == ["Sort into piles", "dog", "gingerbread man", "owl", "Oma"]


def test_every_doubt_has_its_words():
    step = PileStep(total=54, piles=("a", "b"), counts=(6, 7), pile="a")
    assert len({wording.doubt(step.asking(Ask.COUNT, doubt, "a")) for doubt in Recheck}) == len(
        Recheck
    )


def test_links_and_stored_work_open_with_the_method_that_made_them(user, user_at):
    for name in TITLES["classic"], "54", "dog", "Copy a link to this", "Type or open a deck":
        user.click(name)
    user.enter("A card to a line", FANO)
    user.click("Copy a link to this")
    guided, typed = user.host.links
    assert "Read 6 cards" in user.reloaded().text
    assert user_at(guided).state["detective"]["text"] == ""
    user.go(guided)
    assert "1/8" in user.text
    user.go(typed)
    assert "Read 6 cards" in user.text
    for title, said in ("Search by piles in a box of 54 cards", "1/8"), ("Cards to", "Read 6"):
        user.go("dobble/work")
        user.click(next(name for name in buttons(user) if name.startswith(title)))
        assert said in user.text


def test_starting_again_keeps_the_search_and_a_dropped_deck_is_checked(user):
    for name in "6", "29", "Start again":
        user.click(name)
    assert "Which box" in user.text
    assert user.my_work == ["Search by piles in a box of 29 cards"]
    user.drop({"deck.txt": FANO.encode()})
    assert "Missing card 1: key, bee, hat" in user.text


def test_a_link_with_answers_that_fit_no_question_is_damaged(user_at):
    state = {"answers": ["classic", "dog"], "card_width": 85}
    user = user_at(f"dobble/detective/{pack({'piles': state})}")
    assert user.notice.startswith("This link is damaged")
