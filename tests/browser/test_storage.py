"""Work in the browser's own storage: through history, in two tabs, and when storage fails."""

import pytest
from playwright.sync_api import expect

from web.site.driver import Visit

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
    expect(left.page.get_by_text("Earlier work")).to_be_visible()


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
def test_storage_that_fails_is_said_and_all_else_works(browser, site, trouble):
    tab = Visit(browser, site)
    tab.page.add_init_script(trouble)
    guess(tab.open("mastermind/play").page, "1122")
    expect(tab.page.get_by_role("alert")).to_contain_text("full or blocked")
    tab.page.get_by_role("button", name="Deutsch").click()
    expect_row(tab.page, "Reihe 1: Rot, Rot")
    assert tab.errors == []
    tab.close()
