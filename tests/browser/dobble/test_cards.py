import re

import pytest
from playwright.sync_api import expect

from tests.dobble_adapter import in_page
from web.views.dobble.browse.drawings import OnCard
from web.views.dobble.pictures import built_in_pack

CARDS = "dobble-cards"


@pytest.mark.firefox_too
def test_browsing_by_mouse_and_keyboard(visit):
    tab = visit("dobble")
    page, pack = tab.page, built_in_pack(7)
    finding = page.locator(".dobble-finding").get_by_role("status")
    labels = page.get_by_role("button", name=re.compile(r"^Card \d")).all_text_contents()
    first, second = [int(label.split()[1]) - 1 for label in labels[4:6]]
    tab.click(CARDS, first)
    tab.click(CARDS, second)
    [match] = set(pack.cards[first]) & set(pack.cards[second])
    expect(finding).to_contain_text(f"The match of cards {first + 1} and {second + 1}")
    expect(finding.get_by_role("heading")).to_have_text(pack.symbols[match].name)

    symbol = next(symbol for symbol in pack.cards[first] if symbol != match)
    tab.click(CARDS, OnCard(first, symbol))
    numbers = [str(number + 1) for number, card in enumerate(pack.cards) if symbol in card]
    expect(finding).to_contain_text(f"On 8 cards: {', '.join(numbers)}")

    page.mouse.click(*tab.at("dobble-matrix", 8, 8))
    expect(page.get_by_text("Card 1 has “car”.")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(finding.get_by_role("heading")).to_have_text(pack.symbols[1].name)
    assert tab.accessibility_faults() == []

    page.get_by_label("Deck").select_option(label="7 symbols a card (order 6)")
    expect(page.get_by_text("No plane of order 6 exists.")).to_be_visible()


def test_pyodide_lays_cards_out_exactly_as_cpython_does(visit):
    pack = built_in_pack(7)
    here = [[[p.symbol, *p[2:]] for p in pack.placements(card)] for card in range(57)]
    there = visit("dobble").python(
        f"[[[p.symbol, *p[2:]] for p in {in_page('pack')}.placements(card)] for card in range(57)]"
    )
    assert there == here
