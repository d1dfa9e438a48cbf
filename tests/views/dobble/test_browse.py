import subprocess
import sys

import pytest

from pycore.drawing import Bitmap, Size
from pycore.svg import svg_element
from tests.dobble_adapter import inside
from web.views.app import App
from web.views.dobble.browse.drawings import OnCard, matrix_cell
from web.views.headless import HeadlessHost

TABLE, MATRIX = "dobble-cards", "dobble-matrix"


@pytest.fixture
def user(user_at):
    return user_at("dobble")


def finding(user):
    return next(e.text for e in user.elements(role="status") if e.text)


def cards_shown(user):
    return [spot.target for spot in user.drawing(TABLE).spots if isinstance(spot.target, int)]


def hand(user):
    targets = (spot.target for spot in user.drawing(TABLE).spots)
    return list(dict.fromkeys(target.card for target in targets if isinstance(target, OnCard)))


def cell(user, card, symbol):
    [grid] = (shape for shape in user.drawing(MATRIX).shapes if isinstance(shape, Bitmap))
    return grid.x + (symbol + 0.5) * grid.cell, grid.y + (card + 0.5) * grid.cell


def test_picking_two_cards_shows_their_match(user):
    pack, (first, second) = inside(user, "pack"), cards_shown(user)[4:6]
    for card in first, second:
        user.tap(TABLE, user.spot(TABLE, card))
    [match] = set(pack.cards[first]) & set(pack.cards[second])
    assert hand(user) == [first, second]
    name = pack.symbols[match].name
    assert finding(user) == f"{name}The match of cards {first + 1} and {second + 1}"


def test_a_card_cannot_be_held_twice(user):
    before = hand(user)
    user.click(f"Card {before[1] + 1}")
    assert hand(user) == before


def test_picking_a_symbol_shows_its_cards(user):
    pack, card = inside(user, "pack"), hand(user)[0]
    symbol = pack.cards[card][3]
    user.tap(TABLE, user.spot(TABLE, OnCard(card, symbol)))
    assert cards_shown(user) == [n for n, card in enumerate(pack.cards) if symbol in card]
    assert finding(user).startswith(f"{pack.symbols[symbol].name}On 8 cards")
    user.click("Show all cards")
    assert len(cards_shown(user)) == 12


def test_the_pages_hold_every_card_once(user):
    seen = []
    for _ in range(5):
        seen += cards_shown(user)
        user.click("Next cards")
    assert sorted(seen) == list(range(57))


def test_the_matrix_is_the_deck_and_marks_the_hand(user):
    pack = inside(user, "pack")
    [grid] = (shape for shape in user.drawing(MATRIX).shapes if isinstance(shape, Bitmap))
    rows = [grid.pixels[start : start + 57] for start in range(0, 57 * 57, 57)]
    assert [{s for s in range(57) if row[s] % 2} for row in rows] == list(map(set, pack.cards))
    assert {card for card, row in enumerate(rows) if min(row) >= 2} == set(hand(user))


def test_a_cell_of_the_matrix_picks_its_card_and_symbol(user):
    pack = inside(user, "pack")
    symbol = pack.cards[40][2]
    user.tap(MATRIX, cell(user, 40, symbol))
    assert 40 in hand(user)
    assert f"Card 41 has “{pack.symbols[symbol].name}”" in user.text
    assert finding(user).startswith(pack.symbols[symbol].name)
    user.press(MATRIX, "ArrowDown", "Enter")
    assert set(hand(user)) == {40, 41}
    assert matrix_cell(pack, user.room, 1, 1) is None


@pytest.mark.parametrize(
    ("order", "words"),
    [(6, "No plane of order 6 exists"), (10, "No plane of order 10 exists"), (12, "Nobody knows")],
)
def test_an_order_without_a_plane_is_explained(user, order, words):
    user.enter("Deck", f"{order + 1} symbols a card (order {order})")
    assert words in user.text


@pytest.mark.parametrize("order", [2, 17])
def test_the_smallest_and_largest_decks_fit_a_phone(user, order):
    user.room = Size(336, 524)
    user.enter("Deck", f"{order + 1} symbols a card (order {order})")
    assert f"of {order * order + order + 1} cards" in user.text
    for drawing in user.drawing(TABLE), user.drawing(MATRIX):
        assert drawing.size.width <= 336.001
        assert all(spot.x >= 0 and spot.x + spot.width <= 336.001 for spot in drawing.spots)


def test_deck_and_picks_survive_a_reload(user):
    user.enter("Deck", "4 symbols a card (order 3)")
    user.click(f"Card {cards_shown(user)[5] + 1}")
    assert finding(user.reloaded()) == finding(user)


def test_only_looking_stores_nothing(user):
    assert user.text
    assert not user.app.save()


def test_the_first_view_imports_neither_the_maker_nor_the_detective():
    script = (
        "import sys; from web.views import app, headless;"
        " app.App(headless.HeadlessHost(), 'dobble').view(); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    names = {module.rpartition(".")[2] for module in modules if "dobble" in module}
    assert "browse" in names
    assert names.isdisjoint({"photos", "wordlist", "saving", "reading", "missing", "axioms"})


def test_the_first_view_needs_only_the_pictures_of_the_hand(user):
    def pictures(app):
        [table] = (e for e in app.view().walk() if e.attributes.get("id") == TABLE)
        drawn = svg_element(table.attributes["on_draw"](user.room))
        return {e.attributes["href"] for e in drawn.walk() if e.name == "image"}

    assert len(pictures(App(HeadlessHost(), "dobble"))) == 15
    assert len(pictures(user.app)) > 40


def test_a_double_tap_on_a_symbol_picks_it_and_a_later_tap_drops_it(user):
    card = hand(user)[0]
    place = user.spot(TABLE, OnCard(card, inside(user, "pack").cards[card][3]))
    for pause, shown in (1, 8), (0.2, 8), (1, 12):
        user.host.settle(pause)
        user.tap(TABLE, place)
        assert len(cards_shown(user)) == shown
