import io
import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.dobble_adapter import in_page
from web.site.driver import PHONE

# The storage of a browser in which the first release made a deck. It is never edited.
STORED = Path(__file__).parents[2] / "samples/decks/stored-by-version-1.json"
PACK = in_page("pack")
CARDS = (
    f"[[[{PACK}.symbols[p.symbol].name, p.x, p.y] for p in {PACK}.placements(card)]"
    " for card in range(7)]"
)
FILL_STORAGE = """async ({local, pictures}) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open("spielraum", 1);
    request.onupgradeneeded = () =>
        request.result.createObjectStore("pictures").createIndex("seconds", "seconds");
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction("pictures", "readwrite");
    for (const [key, record] of Object.entries(pictures)) {
        const data = Uint8Array.from(atob(record.data), (c) => c.charCodeAt(0));
        transaction.objectStore("pictures").put({...record, data}, key);
    }
    await new Promise((done) => (transaction.oncomplete = done));
}"""
HAS_RED = """() => {
    const canvas = document.querySelector(".work canvas");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, at) => at % 4 == 0 && red > 190 && data[at + 1] + data[at + 2] < 90);
}"""


def photos():
    for number in range(7):
        file = io.BytesIO()
        Image.new("RGB", (40 + 9 * number, 40), (220, 6 * number, 0)).save(file, "PNG")
        yield {"name": f"p{number}.png", "mimeType": "image/png", "buffer": file.getvalue()}


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name, exact=True).click()
    return started.value.path().read_bytes()


def saved_deck(page):
    page.get_by_text("Files", exact=True).click()
    return download(page, "Save deck")


def test_a_deck_with_photos_moves_to_another_browser_whole(visit):
    tab = visit("dobble/make")
    page = tab.page
    page.get_by_label("Add pictures").set_input_files(list(photos()))
    expect(page.get_by_text("7 cards, 3 symbols each")).to_be_visible()
    deck = saved_deck(page)
    page.get_by_role("button", name="Start afresh").click()
    page.get_by_role("link", name="My work").click()
    file = download(page, "Save all work as a file")

    other = visit("dobble/work").page
    upload = {"name": "work.zip", "mimeType": "application/zip", "buffer": file}
    other.get_by_label("Add work from a file").set_input_files(upload)
    entry = other.get_by_role("button", name="Deck of 7 cards: p0, p1, p2, …", exact=True)
    expect(entry).to_be_visible()
    other.wait_for_function(HAS_RED)
    entry.click()
    assert saved_deck(other) == deck

    page.get_by_role("link", name="Make").click()
    tab.reload()
    page.get_by_role("button", name="Undo").click()
    assert saved_deck(page) == deck


def test_the_deck_and_pictures_of_version_1_open_whole(visit):
    stored, tab = json.loads(STORED.read_bytes()), visit("mastermind")
    page = tab.page
    page.evaluate(FILL_STORAGE, stored)
    page.get_by_role("link", name="Dobble").click()
    expect(page).to_have_title("Dobble: Cards · Spielraum")
    page.get_by_role("link", name="My work").click()
    expect(page.get_by_role("heading", name="Cards to check, 6 lines")).to_be_visible()
    page.get_by_role("button", name="Deck of 7 cards: Oma, Rex, Haus, …", exact=True).click()
    expect(page.locator(".dobble-tiles image")).to_have_count(3)
    assert tab.python(CARDS) == stored["cards"]
    assert len(pypdfium2.PdfDocument(download(page, "Download PDF"))) == 3


@pytest.mark.firefox_too
def test_undo_and_redo_by_keyboard_inside_the_boxes(visit):
    page = visit("dobble/make").page
    page.get_by_role("button", name="Words").click()
    for tab, label, text, result in (
        ("Make", "One to a line", "a, b, c", "3 symbols so far"),
        ("Detective", "A card to a line", "sun, cat, key", "Only one card so far"),
    ):
        page.get_by_role("link", name=tab).click()
        if tab == "Detective":
            page.get_by_role("button", name="Type or open a deck").click()
        box = page.get_by_label(label)
        box.focus()
        page.keyboard.insert_text(text)
        expect(page.get_by_text(result)).to_be_visible()
        box.press("Backspace")
        for keys, value in ("z", text), ("z", ""), ("Shift+Z", text), ("Shift+Z", text[:-1]):
            page.keyboard.press(f"Control+{keys}")
            expect(box).to_have_value(value)
            expect(box).to_be_focused()
        page.keyboard.type(text[-1])
        expect(box).to_have_value(text)
        expect(page.get_by_text(result)).to_be_visible()


def test_a_double_click_fills_up_once(visit):
    page = visit("dobble/make").page
    page.get_by_role("button", name="Fill up").click(click_count=2, delay=100)
    expect(page.get_by_text("57 cards, 8 symbols each")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("No symbols yet")).to_be_visible()


def test_on_a_narrow_phone_an_error_shows_under_the_box_which_stays_in_place(visit):
    page = visit("dobble/make", **PHONE | {"viewport": {"width": 320, "height": 640}}).page
    page.get_by_role("button", name="Words").tap()
    box = page.get_by_label("One to a line")
    box.tap()
    place = box.bounding_box()
    box.fill("Nr;English;German\n1;dog;Hund\n2;cat;Katze\n3;owl;" + "x" * 70)
    expect(page.get_by_text("a word has 60 characters")).to_be_in_viewport(ratio=1)
    assert box.bounding_box() == place
    assert page.evaluate("document.documentElement.scrollWidth") == 320
