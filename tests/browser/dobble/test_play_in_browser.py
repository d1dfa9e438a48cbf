import re
import time

import pytest
from playwright.sync_api import expect

from pycore.dobble.play import GAMES
from tests.dobble_adapter import in_page
from web.site.driver import PHONE
from web.views.dobble.play.table import GO_ON

SESSION = in_page("session")
# Where a seat's right symbol is on the canvas, or None once the game is over.
RIGHT_SPOT = """next((
    (spot.x + spot.width / 2, spot.y + spot.height / 2)
    for game in [{session}.game] if not game.is_over
    for move in game.moves({seat})[:1]
    for spot in screen.canvases.by_id['play'].drawing.spots
    if spot.target == ({seat}, game.answer(move), game.top(move.near))
), None)"""


def right_spot(table, seat):
    place = table.next_frame().python(RIGHT_SPOT.format(session=SESSION, seat=seat))
    return place and table.at("play", *place)


def deal(page, cards):
    page.locator(".fold summary").click()
    page.get_by_role("spinbutton").fill(str(cards))
    page.get_by_role("spinbutton").press("Tab")


def test_every_game_is_played_to_its_end_in_every_mode_with_cards_flying(visit):
    table = visit("dobble/play", reduced_motion="no-preference")
    page, result = table.page, table.page.locator(".panel .status strong")
    deal(page, 5)
    for mode, seat, said in [
        ("Solo", 0, "Done in"),
        ("Two players", 1, "Player 2 wins!"),
        ("Computer", 0, "The computer wins.|A draw!"),
    ]:
        page.get_by_role("button", name=mode, exact=True).click()
        for game in GAMES.values():
            page.get_by_role("combobox", name="Game").select_option(label=game.title)
            if mode == "Computer":
                table.python(f"setattr({SESSION}, 'setup', {SESSION}.setup.__replace__(pace=0.3))")
                page.mouse.click(*right_spot(table, seat))
            else:
                deadline = time.monotonic() + 60
                while (place := right_spot(table, seat)) and time.monotonic() < deadline:
                    page.mouse.click(*place)
            expect(result).to_contain_text(re.compile(said))
            expect(page.locator(".notice")).to_have_count(0)


def test_a_double_tap_is_one_action_and_a_reload_keeps_the_clock(visit):
    table = visit("dobble/play", **PHONE, reduced_motion="reduce")
    page = table.page

    def wait(seconds):
        """The page's time moves only here, so that a slow machine taps as fast as any."""
        table.python(f"setattr(screen.host, 'now', lambda t=screen.host.now(): t + {seconds})")

    def tap(*places):
        wait(1)
        for place in places:
            page.touchscreen.tap(*place)
            table.next_frame()
            wait(0.3)

    deal(page, 3)
    tap(*[right_spot(table, 0)] * 2)
    assert table.python(f"[len({SESSION}.turns), len({SESSION}.waiting)]") == [1, 0]
    wait(20)
    assert table.reload().python(f"{SESSION}.seconds") > 20
    assert table.accessibility_faults() == []

    button = table.spot("play", GO_ON)  # “Play again” will be in the same place.
    tap(button, button)
    assert table.python(f"[len({SESSION}.turns), len({SESSION}.waiting)]") == [1, 0]
    tap(right_spot(table, 0), button)
    assert table.python(f"{SESSION}.game.is_over")
    tap(button, button)
    assert not table.python(f"{SESSION}.begun")


@pytest.mark.parametrize(("width", "locale"), [(360, "en-GB"), (320, "de-DE")])
def test_on_a_phone_the_whole_table_is_in_sight(visit, width, locale):
    table = visit(
        "dobble/play", **PHONE | {"viewport": {"width": width, "height": 720}}, locale=locale
    )
    page = table.page
    for mode in range(3):
        page.locator(".choice").first.get_by_role("button").nth(mode).tap()
        for game in range(len(GAMES)):
            page.get_by_role("combobox").first.select_option(index=game)
            page.locator(".panel .card > .row button").dispatch_event("click")  # New game
            for _ in ("after New game", "at the top of the page"):
                table.next_frame()
                for part in (".play-board", "canvas#play"):
                    expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
                page.evaluate("scrollTo(0, 0)")
            assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_hidden_tab_pauses_the_game(visit):
    table = visit("dobble/play")
    table.page.mouse.click(*right_spot(table, 0))
    for hidden in False, True:
        table.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        assert table.python(f"{SESSION}.paused") == hidden
