"""The page and its worker speak the browser's language, or the one that the user switched to."""

import pytest
from playwright.sync_api import expect

from web.site.driver import PHONE, Visit
from web.site.programs import ROOT

# Too large a map, in a file so large that the worker reads it.
HUGE_MAP = {"name": "huge.txt", "mimeType": "text/plain", "buffer": (b"." * 9000 + b"\n") * 50}


def test_the_browser_s_language_is_spoken_by_page_and_worker(visit):
    tab = visit(**PHONE, locale="de-AT")
    expect(tab.page.locator("html")).to_have_attribute("lang", "de")
    expect(tab.page).to_have_title("Wege: Karte · Spielraum")
    assert tab.accessibility_faults() == []

    with tab.page.expect_worker():
        tab.page.locator("input[type=file]").set_input_files(HUGE_MAP)
    expect(tab.page.get_by_role("alert")).to_contain_text("erlaubt")
    tab.page.get_by_role("alert").get_by_role("button").click()
    tab.page.get_by_role("button", name="English").click()
    expect(tab.page).to_have_title("Paths: Map · Spielraum")
    tab.page.locator("input[type=file]").set_input_files(HUGE_MAP)
    expect(tab.page.get_by_role("alert")).to_contain_text("limit")


def test_the_switch_keeps_the_work_and_is_remembered(visit):
    tab = visit("mastermind/play", locale="fr-FR")
    page = tab.page
    expect(page).to_have_title("Mastermind: Play · Spielraum")
    page.keyboard.type("1122\n")
    row = page.get_by_role("listitem").first
    expect(row).to_contain_text("Row 1: Red, Red, Yellow, Yellow.")

    page.get_by_role("button", name="Deutsch").click()
    expect(row).to_contain_text("Reihe 1: Rot, Rot, Gelb, Gelb.")
    expect(page.locator("html")).to_have_attribute("lang", "de")

    tab.open("paths/map")
    expect(page).to_have_title("Wege: Karte · Spielraum")
    page.get_by_role("button", name="English").click()
    expect(page).to_have_title("Paths: Map · Spielraum")


@pytest.mark.parametrize("from_file", [False, True])
def test_german_shows_before_python(browser, site, from_file):
    tab = Visit(browser, site, locale="de-DE")
    tab.page.route("**/pyodide.mjs", lambda route: None)
    tab.page.goto((ROOT / "index.html").as_uri() if from_file else site)
    shown = ["file:-Adresse", "zum Anfassen"] if from_file else ["Python startet", "Kürzester Weg"]
    for text in shown:
        expect(tab.page.get_by_text(text).first).to_be_visible()
    tab.close()


def test_back_after_a_change_of_language_leads_to_the_earlier_page(visit):
    page = visit("paths/map").page
    page.get_by_role("link", name="Compare").click()
    page.get_by_role("button", name="Deutsch").click()
    expect(page).to_have_title("Wege: Vergleich · Spielraum")
    page.go_back()
    expect(page).to_have_title("Wege: Karte · Spielraum")
