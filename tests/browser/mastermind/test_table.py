"""Mastermind in the real page, with real pointers and keys on its canvas."""

import json

import pytest
from playwright.sync_api import expect

from pycore.mastermind import Rules
from web.site.driver import PHONE
from web.views.mastermind.board.scene import Hole, LinePins
from web.views.mastermind.board.spots import SUBMIT

NAMES = ["Red", "Yellow", "Green", "Blue", "Purple", "Orange"]


def press(page, name):
    if name in ("Confirm feedback", "Add row"):
        page.wait_for_timeout(750)  # Otherwise it might count as the second of two presses.
    page.get_by_role("button", name=name, exact=True).click()


def go(page, tab):
    page.get_by_role("link", name=tab, exact=True).click()
    expect(page).to_have_title(f"Mastermind: {tab} · Spielraum")


def enter(page, keys):
    page.keyboard.type(keys)
    page.keyboard.press("Enter")


def set_number(page, label, value):
    field = page.get_by_label(label, exact=True)
    field.fill(str(value))
    field.blur()


def rows(page, board="The board"):
    return page.get_by_role("list", name=board).get_by_role("listitem")


@pytest.mark.firefox_too
def test_a_challenge_is_made_shared_played_and_reviewed(visit):
    tab = visit("mastermind")
    page = tab.page
    # Browsers differ in who may read the clipboard.
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => window.link = text }")
    assert tab.accessibility_faults() == []
    press(page, "Challenge")
    enter(page, "1234")
    expect(page.get_by_role("alert")).to_contain_text("The link is copied.")
    page.goto(page.evaluate("link"))
    expect(page.get_by_text("A friend has hidden a code")).to_be_visible()

    tab.click("board", 0)
    tab.drag(tab.spot("board", 1), tab.spot("board", Hole(0, 1)))
    tab.drag(tab.spot("board", 0), tab.spot("board", Hole(0, 3)))
    tab.drag(tab.spot("board", Hole(0, 3)), tab.spot("board", Hole(0, 1)))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("2")
    tab.click("board", SUBMIT)
    expect(rows(page)).to_have_text(
        ["Row 1: Red, Red, Yellow, Yellow. 1 black, 1 white. Codes left: 208."]
    )
    expect(page.get_by_text("208 codes remain.")).to_be_visible()

    page.keyboard.type("6666")
    for offer in ("Could my guess be the code?", "Tell me one fact", "Show the best move"):
        press(page, offer)
    expect(page.get_by_text("Row 1 rules your guess out.")).to_be_visible()
    expect(page.get_by_text("Proven best")).to_be_visible()
    assert tab.accessibility_faults() == []

    tab.reload()
    expect(rows(page)).to_have_count(1)
    enter(page, "1234")
    expect(page.get_by_text("You broke the code in 2 guesses!")).to_be_visible()
    expect(page.get_by_text("Perfect play takes 4.3 guesses on average.")).to_be_visible()
    tab.click("review", 0)
    expect(page.get_by_text("Codes: 1,296 before, 208 after.")).to_be_visible()
    assert tab.accessibility_faults() == []


def test_the_solver_the_helper_and_the_duel_by_touch_on_a_phone(visit):
    tab = visit("mastermind/solver", **PHONE, color_scheme="dark")
    page = tab.page

    def tap(*targets):
        for target in targets:
            page.touchscreen.tap(*tab.spot("board", target))

    def check_page():
        assert tab.accessibility_faults() == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    expect(page.get_by_role("button", name="Confirm feedback")).to_be_in_viewport(ratio=1)
    secret, feedback, played = (2, 2, 4, 5), None, 0
    while feedback != Rules().win:
        expect(rows(page)).to_have_count(played)
        card = page.locator("section", has_text="The solver's guess")
        names = card.get_by_role("img").get_attribute("aria-label").split(", ")
        feedback, played = Rules().score(secret, tuple(map(NAMES.index, names))), played + 1
        tap(*["black"] * feedback.black, *["white"] * feedback.white)
        press(page, "Confirm feedback")
    expect(page.get_by_text(f"The solver broke your code in {played} guesses.")).to_be_visible()

    go(page, "Helper")
    tap(0, 0, 1, 1)
    press(page, "Add row")
    tap(0, 0, 0, 0, "black")
    press(page, "Add row")
    expect(page.get_by_text("Rows 1 and 2 contradict each other.")).to_be_visible()
    check_page()
    tap(LinePins(1), LinePins(1))
    press(page, "Save row")
    expect(page.get_by_text("256 codes remain.")).to_be_visible()
    expect(page.get_by_role("list", name="Which colour can be where")).to_contain_text("Green 25%")
    for fold in ("The remaining codes", "Rules", "Peg colours", "How to play"):
        page.get_by_text(fold, exact=True).click()
    repeats = page.get_by_label("Colours may repeat")
    repeats.click()
    expect(page.get_by_role("alert")).to_contain_text("Row 1 does not fit these rules.")
    expect(repeats).to_be_checked()
    check_page()
    press(page, "Dismiss")

    go(page, "Play")
    press(page, "Duel")
    press(page, "Random code")
    press(page, "Hide this code")
    tap(0, 1, 2, 3, SUBMIT)
    expect(rows(page, "The solver's board")).to_have_count(1)
    check_page()

    go(page, "Solver")
    if not page.get_by_label("Box").is_visible():
        page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Box").select_option(label="Classic by place (4 × 6)")
    expect(page.get_by_text("Pins: no pin, no pin, no pin, no pin.")).to_be_attached()
    tap(LinePins(0, place=0), LinePins(0, place=2), LinePins(0, place=2))
    expect(page.get_by_text("Pins: black, no pin, white, no pin.")).to_be_attached()


def test_the_worker_serves_the_largest_board_and_the_lab(visit):
    tab = visit("mastermind/helper")
    page = tab.page
    page.get_by_text("Rules", exact=True).click()
    set_number(page, "Colours", 20)
    set_number(page, "Pegs", 12)
    expect(page.get_by_text("Estimate, not proven")).to_be_visible()
    enter(page, "1234567890kkbwww")
    expect(page.get_by_text("codes remain (an estimate).")).to_be_visible()

    go(page, "Lab")
    press(page, "Run")
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    if not page.get_by_label("Pegs", exact=True).is_visible():
        page.get_by_text("Rules", exact=True).click()
    set_number(page, "Pegs", 3)
    set_number(page, "Colours", 4)
    results = page.get_by_role("table", name="Results")
    expect(results.get_by_role("row", name="Optimal")).to_contain_text("206")
    page.get_by_text("Export a strategy").click()
    with page.expect_download() as download:
        press(page, "Tree as JSON")
    assert json.loads(download.value.path().read_bytes())["total"] == 206
    assert tab.accessibility_faults() == []


def test_the_helper_opens_a_history_in_the_worker_and_its_note_is_overruled(visit):
    tab = visit("mastermind/helper")
    page = tab.page
    data = "Tipp;eins;zwei\nRot Rot Grün Grün;1;0\nBlau Gelb Weiß Orange;3;0".encode("cp1252")
    file = {"name": "spiel.csv", "mimeType": "text/csv", "buffer": data}
    page.get_by_label("Open a game").set_input_files(file)
    expect(rows(page).nth(1)).to_contain_text("Blue, Yellow, White, Orange")
    press(page, "Swap black and white")
    expect(page.get_by_text("44 codes").first).to_be_visible()
    assert tab.accessibility_faults() == []
