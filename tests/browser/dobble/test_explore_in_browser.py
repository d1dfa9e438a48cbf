from playwright.sync_api import expect

from pycore.dobble import incidence_matrix, make_deck
from tests.dobble_adapter import in_page
from web.site.driver import PHONE
from web.views.dobble.geometry.page import STOPS
from web.views.dobble.geometry.picks import Pick
from web.views.dobble.play.table import Tap

SESSION = in_page("session")


def press(visit, name):
    visit.page.get_by_role("button", name=name, exact=True).click()


def right_tap(visit, seat):
    game, move = f"{SESSION}.game", f"{SESSION}.game.moves({seat})[0]"
    return Tap(
        seat, *visit.next_frame().python(f"[{game}.answer({move}), {game}.top({move}.near)]")
    )


def test_the_tour_answers_the_pointer_and_the_keyboard(visit):
    tour = visit("dobble/geometry")
    page = tour.page
    for point in (4, 6, 3):
        tour.click("geometry", Pick("point", point))
    expect(page.get_by_text("Through C, only CD misses AB.")).to_be_visible()
    page.get_by_label("Second point").press("ArrowDown")
    expect(page.get_by_text("A and C are on AC only.")).to_be_visible()

    for following in STOPS[1:]:
        assert tour.accessibility_faults() == []
        page.get_by_role("button", name="Next: ").press("Enter")
        expect(page.get_by_role("heading", name=following.title)).to_be_visible()
    assert tour.accessibility_faults() == []

    press(tour, "4: Larger planes")
    for line in (1, 2):
        tour.click("geometry", Pick("line", line))
    expect(page.get_by_text("meet in one point: card 1.")).to_be_visible()
    press(tour, "6: By brute force")
    press(tour, "Run")
    expect(page.get_by_text("It works: all 7 cards are full.")).to_be_visible()


def test_two_play_on_one_touch_screen(visit):
    table = visit("dobble/play", **PHONE, color_scheme="dark")
    page = table.page
    press(table, "Two players")
    page.get_by_text("Deck and keys").click()
    page.get_by_label("Cards in a game").fill("5")
    page.get_by_label("Cards in a game").press("Tab")
    assert table.accessibility_faults() == []
    for seat in (1, 0):
        page.touchscreen.tap(*table.spot("play", right_tap(table, seat)))
        expect(page.get_by_text(f"Player {seat + 1}: “")).to_be_visible()

    last = right_tap(table, 1)
    cursor = f"{SESSION}.cursors.get(1)"
    for _ in range(8):
        if table.python(cursor) != last.symbol:
            table.canvas("play").press("ArrowRight")
    table.canvas("play").press("Enter")
    expect(page.get_by_text("Player 2 wins!")).to_be_visible()


def test_the_detective_finds_and_prints_a_lost_card(visit):
    case = visit("dobble/detective")
    page = case.page

    def choose(*names):
        for name in names:
            page.get_by_role("button", name=name, exact=True).press("Enter")

    def name_symbols(*names):
        for name in names:
            page.get_by_label("Type a symbol’s name").fill(name)
            expect(page.locator(".is-typed")).to_be_visible()
            page.keyboard.press("Enter")
            expect(page.locator(".is-typed")).to_have_count(0)

    choose("3", "6")
    expect(page.get_by_role("heading", name="Take any card")).to_be_focused()
    name_symbols("sun", "cat", "Oma")
    choose("The piles are ready", "One fewer: Oma", "The counts are right", "Yes, all show it")
    name_symbols("bee", "hat")
    choose("None of them is there", "hat", "bee", "Yes, all show it")
    expect(page.get_by_text("Missing card 1: Oma, bee, hat")).to_be_visible()

    press(case, "Type or open a deck")
    expect(page.get_by_text("2 cards are missing.")).to_be_visible()
    press(case, "Show why")
    press(case, "Next step")
    expect(page.get_by_text("crossed out")).to_have_count(7)
    assert case.accessibility_faults() == []

    listing = "Sonne,cat,ключ\nSonne,owl,bee\nSonne,hat,fox\ncat,owl,hat\ncat,bee,fox\nключ,olw,fox"
    page.get_by_label("A card to a line").fill(listing)
    expect(page.get_by_text("Replace “olw” with “owl”.")).to_be_visible()
    expect(page.get_by_text("Missing card 1: ключ, bee, hat")).to_be_visible()
    assert case.accessibility_faults() == []
    with page.expect_download() as download:
        press(case, "Print 1 card")
    assert download.value.path().read_bytes().startswith(b"%PDF")

    matrix = "\n".join(";".join(map(str, row)) for row in incidence_matrix(make_deck(12, 130)))
    upload = {"name": "matrix.csv", "mimeType": "text/csv", "buffer": matrix.encode("utf-16")}
    page.get_by_label("Open a file").set_input_files(upload)
    expect(page.get_by_text("3 cards are missing.")).to_be_visible()


def test_on_a_phone_the_detectives_box_stays_put_and_taps_show_their_result(visit):
    case = visit("dobble/detective", **PHONE | {"viewport": {"width": 360, "height": 720}})
    page, box = case.page, case.page.locator(".case-editor")
    press(case, "Type or open a deck")
    press(case, "Show why")
    expect(page.get_by_role("button", name="Next step")).to_be_in_viewport(ratio=1)

    field = page.get_by_label("A card to a line")
    field.tap()
    place = box.bounding_box()
    cards = [", ".join(f"symbol {symbol}" for symbol in card) for card in make_deck(8)]
    cards[24] += "x"
    for typed, said in ((cards[:1], "Only one card so far"), (cards, "is not valid")):
        field.fill("\n".join(typed))
        expect(page.get_by_text(said)).to_be_in_viewport()
        assert box.bounding_box() == place

    press(case, "Card 25 (line 25)")
    expect(page.locator("#case-line-25")).to_be_in_viewport(ratio=0.99)
    # All of the text shows, and it is as high as the numbered lines behind it.
    assert field.evaluate(
        "(e) => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
    ) == [0, 0]
    needed = field.evaluate("(e) => { e.style.height = 0; return e.scrollHeight; }")
    assert abs(needed - page.locator(".case-lines").bounding_box()["height"]) < 2
