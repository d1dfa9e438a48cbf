"""Work in the browser's own storage: through history, in two tabs, and when storage fails."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from web.site.driver import DESKTOP, PHONE, Visit

BLOCKED = """function refuse() { throw new DOMException("", "SecurityError") }
IDBFactory.prototype.open = window.BroadcastChannel = refuse;
Object.defineProperties(window, {localStorage: {get: refuse}, sessionStorage: {get: refuse}})"""
FULL = """for (let size = 1 << 23, key = 0; size; key++)
    try { localStorage.setItem(key, "x".repeat(size)) } catch { size >>= 1 }"""


def guess(page, code):
    page.bring_to_front()
    page.keyboard.type(f"{code}\n")


def expect_row(page, text):
    expect(page.get_by_role("listitem").filter(has_text=text)).to_have_count(1)


def test_history_and_two_tabs_keep_each_tab_s_work(visit):
    left = visit("mastermind/play")
    guess(left.page, "1122")
    left.page.get_by_role("link", name="Paths").click()
    expect(left.page).to_have_title("Paths: Map · Spielraum")
    left.page.go_back()
    expect_row(left.page, "Row 1: Red, Red")

    right = left.page.context.new_page()
    right.goto(left.page.url)
    expect_row(right, "Row 1: Red, Red")
    guess(right, "1111")
    expect_row(right, "Row 2: Red, Red")
    guess(left.page, "2222")
    expect_row(left.page, "Row 2: Yellow, Yellow")
    right.reload()
    left.reload()
    expect_row(left.page, "Row 2: Yellow, Yellow")
    expect_row(right, "Row 2: Red, Red")
    left.page.get_by_role("link", name="My work").click()
    expect(left.page.get_by_role("button", name="Rename")).to_have_count(2)


@pytest.mark.firefox_too
def test_undo_and_redo_work_by_key_and_button_across_a_reload(visit):
    tab = visit("mastermind/play")
    page, row = tab.page, tab.page.get_by_role("listitem").filter(has_text="Row 1: Red, Red")
    page.evaluate("navigator.storage.persist = async () => (window.asked = true); null")
    guess(page, "1122")
    page.get_by_role("button", name="New game").click()
    expect(row).to_have_count(0)
    assert page.evaluate("window.asked")
    tab.reload()
    page.keyboard.press("Control+z")
    expect(row).to_have_count(1)
    page.get_by_text("Rules", exact=True).click()
    page.get_by_role("spinbutton", name="Tries").press("Control+Shift+z")
    expect(row).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(row).to_have_count(1)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_second_tap_does_not_answer_the_question_that_the_first_one_raised(visit, device):
    tab = visit("mastermind/play", **device)
    page = tab.page
    guess(page, "1122")
    page.get_by_role("link", name="My work").click()
    # “Delete” comes to lie where the bin was.
    tab.double_tap(page.get_by_role("button", name="Delete"), touch=device is PHONE)
    expect(page.get_by_text("Delete it for ever?")).to_be_visible()
    page.wait_for_timeout(500)
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    assert tab.accessibility_faults() == []


def test_a_double_tap_takes_two_steps_but_switches_once(visit):
    tab = visit("paths/how")
    page = tab.page
    tab.double_tap(page.get_by_role("button", name="Next"))
    expect(page.locator("[aria-current=step]")).to_have_accessible_name(re.compile("Step 3"))
    tab.open("dobble/make")
    page.get_by_role("button", name="Built-in").click()
    tile = page.locator(".dobble-tiles button").first
    tab.double_tap(tile)
    expect(tile).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
def test_storage_that_fails_is_said_and_all_else_works(browser, site, trouble):
    tab = Visit(browser, site)
    tab.page.add_init_script(trouble)
    guess(tab.open("mastermind/play").page, "1122")
    expect(tab.page.get_by_text("full or blocked")).to_be_visible()
    tab.page.get_by_role("button", name="Deutsch").click()
    expect_row(tab.page, "Reihe 1: Rot, Rot")
    tab.page.get_by_role("link", name="Arbeit sichern oder löschen").click()
    with tab.page.expect_download() as saved:
        tab.page.get_by_role("button", name="Alles als Datei sichern").click()
    assert "mastermind/fair" in ZipFile(saved.value.path()).read("work.json").decode()
    assert tab.errors == []
    tab.close()
