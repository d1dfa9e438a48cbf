"""Every way to play, to its end, by somebody who presses twice or has a small phone."""

import pytest
from playwright.sync_api import expect

from pycore.mastermind import Rules
from web.site.driver import PHONE

NAMES = ["Red", "Yellow", "Green", "Blue", "Purple", "Orange"]
RULES = Rules()
SECRET = (2, 2, 4, 5)


class Player:
    def __init__(self, tab, touch):
        self.tab, self.page, self.touch = tab, tab.page, touch
        self.rows = self.page.get_by_role("list", name="The board").get_by_role("listitem")
        self.lead = self.page.locator(".lead")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name, gap=None):
        """With a `gap`, a second time at the same place."""
        self.button(name).scroll_into_view_if_needed()
        box = self.button(name).bounding_box()
        place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        tap(*place)
        if gap:
            self.page.wait_for_timeout(gap)
            tap(*place)
        self.tab.next_frame()

    def go(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()
        expect(self.page).to_have_title(f"Mastermind: {name} · Spielraum")

    def type(self, keys):
        self.page.keyboard.type(keys)
        self.tab.next_frame()

    def answer_until_broken(self, card, confirm):
        feedback, played = None, 0
        while feedback != RULES.win:
            guess = self.page.locator("section", has_text=card).get_by_role("img").first
            names = guess.get_attribute("aria-label").split(", ")
            feedback, played = RULES.score(SECRET, tuple(map(NAMES.index, names))), played + 1
            self.type("b" * feedback.black + "w" * feedback.white)
            if played == 1:
                self.page.keyboard.type("\n\n", delay=150)
                self.tab.next_frame()
            else:
                self.press(confirm, gap=(120, 250)[played % 2])
            expect(self.rows).to_have_count(played)
        expect(self.lead).to_contain_text(f"in {played} guesses.")

    def allow_tries(self, tries):
        field = self.page.get_by_label("Tries", exact=True)
        if not field.is_visible():
            self.page.get_by_text("Rules", exact=True).click()
        field.fill(str(tries))
        field.blur()
        expect(self.page.get_by_text(f"repeats allowed, {tries} tries.")).to_be_visible()

    def guess_until_over(self, give_up_after=None):
        for played in range(1, 11):
            self.type("1122\n")
            expect(self.rows).to_have_count(played)
            if not self.button("Guess").count():
                return
            if played == give_up_after:
                self.press("Give up")
                return

    def expect_nothing_cut_off(self):
        cut_off = """() => [document.documentElement, ...document.querySelectorAll(".scroller")]
            .filter((box) => box.matches("html, .mm-figures > *"))
            .filter((box) => box.scrollWidth > box.clientWidth)
            .map((box) => [box.tagName, box.scrollWidth, box.clientWidth])"""
        assert self.page.evaluate(cut_off) == []


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_every_way_is_played_to_its_end_and_a_second_press_does_nothing(visit, touch):
    phone = PHONE | {"viewport": {"width": 320, "height": 720}}
    player = Player(visit("mastermind/solver", **(phone if touch else {})), touch)
    page = player.page
    player.answer_until_broken("The solver's guess", "Confirm feedback")
    player.press("Watch")
    expect(player.lead).to_be_in_viewport()
    player.type("1123\n")
    expect(player.lead).to_contain_text("The solver broke your code")
    player.go("Helper")
    player.answer_until_broken("Best next guess", "Add row")

    player.go("Play")
    player.press("Duel")
    player.type("3356\n")
    player.guess_until_over(give_up_after=2)
    expect(player.lead).to_contain_text("win")
    player.press("Adversary")
    player.guess_until_over()
    expect(player.lead).to_contain_text("No tries are left.")
    page.get_by_text("All moves", exact=True).click()
    expect(page.get_by_role("columnheader", name="After")).to_be_visible()
    player.expect_nothing_cut_off()

    page.evaluate("() => { navigator.clipboard.writeText = async (text) => window.link = text }")
    player.press("Challenge")
    player.allow_tries(2)
    player.type("3356\n")
    expect(page.get_by_role("alert")).to_contain_text("The link is copied.")
    page.goto(page.evaluate("link"))
    expect(player.lead).to_contain_text("4 pegs, 6 colours")
    player.type("3356")
    player.press("Guess", gap=200)
    expect(player.lead).to_contain_text("You broke the code in 1 guess!")
    expect(page.get_by_role("heading", name="Review")).to_be_visible()
    player.press("Play again")
    player.guess_until_over()
    expect(player.button("Play again")).to_be_visible()


def test_on_a_phone_fields_stay_put_and_results_come_into_sight(visit):
    tab = visit("mastermind/helper", **PHONE | {"viewport": {"width": 360, "height": 720}})
    player, page = Player(tab, touch=True), tab.page
    page.evaluate("document.documentElement.style.overflowAnchor = 'none'")  # as in Safari
    expect(player.button("Add row")).to_be_in_viewport(ratio=1)
    player.type("1122b\n")
    page.get_by_text("Rules", exact=True).click()
    colours = page.get_by_label("Colours", exact=True)
    colours.fill("9")
    top = colours.bounding_box()["y"]
    colours.press("Enter")
    expect(page.get_by_text("4 pegs, 9 colours")).to_be_visible()
    expect(page.get_by_role("list", name="Which colour can be where")).to_contain_text("White")
    assert colours.bounding_box()["y"] == pytest.approx(top, abs=3)
    player.press("New game")
    expect(player.lead).to_be_in_viewport()
    expect(colours).to_be_visible()  # The fold is still open, with fewer cards above it.
    box = page.get_by_label("Box")
    box.focus()
    top = box.bounding_box()["y"]
    box.select_option(label="Junior (3 × 6)")
    expect(page.get_by_text("216 codes remain.")).to_be_visible()
    assert box.bounding_box()["y"] == pytest.approx(top, abs=3)

    player.go("Lab")
    page.set_viewport_size({"width": 320, "height": 720})
    expect(page.get_by_role("cell", name="854")).to_be_visible()
    player.expect_nothing_cut_off()
