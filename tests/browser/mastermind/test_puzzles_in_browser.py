from datetime import UTC, date, datetime

from playwright.sync_api import expect

from pycore.mastermind.puzzles import daily_puzzle
from web.site.driver import PHONE
from web.views.mastermind.board.spots import SUBMIT


def test_the_puzzle_of_the_local_day_is_solved_on_a_phone(visit):
    """In New Zealand it is Sunday already. Pyodide must make the same puzzle as CPython."""
    tab = visit("mastermind", timezone_id="Pacific/Auckland", **PHONE)
    page, saturday = tab.page, datetime(2027, 1, 2, 11, 30, tzinfo=UTC).timestamp()
    tab.python(f"setattr(screen.app.host, 'now', lambda: {saturday} + js.performance.now() / 1e3)")
    page.get_by_role("link", name="Puzzles").tap()
    expect(page.get_by_role("heading", name="Puzzle of 2027-01-03 (Hard)")).to_be_visible()
    note = page.get_by_role("button", name="Cross out Red in place 2")
    note.tap()
    expect(note).to_have_attribute("aria-pressed", "true")
    assert tab.accessibility_faults() == []
    for target in (*daily_puzzle(date(2027, 1, 3)).solution, SUBMIT):
        page.touchscreen.tap(*tab.spot("board", target))
    expect(page.get_by_text("Streak: 1 day")).to_be_visible()
