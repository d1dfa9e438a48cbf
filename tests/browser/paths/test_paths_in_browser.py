from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests import paths_adapter as adapter
from web.site.driver import PHONE


def cell(tab, row, column, canvas="map"):
    """Where a cell is in the window."""
    return tab.at(canvas, *adapter.middle_in_browser(tab.next_frame(), canvas, (row, column)))


def result_on(page):
    """The frame has a status of its own, for a full storage."""
    return page.locator(".workbench").get_by_role("status")


def press(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).click()


def turn_to(tab, name):
    tab.page.get_by_role("link", name=name, exact=True).click()


def send(tab, kind, **texts):
    """Drop files on the page, or paste text into it."""
    tab.page.evaluate(
        """([kind, texts]) => {
            const data = new DataTransfer(), options = {bubbles: true, cancelable: true};
            for (const [name, text] of Object.entries(texts))
                if (kind === "drop") data.items.add(new File([text], name));
                else data.setData("text/plain", text);
            document.querySelector("canvas").dispatchEvent(kind === "drop"
                ? new DragEvent(kind, {...options, dataTransfer: data})
                : new ClipboardEvent(kind, {...options, clipboardData: data}));
        }""",
        [kind, texts],
    )


@pytest.mark.firefox_too
def test_a_newcomer_asks_draws_and_undoes(visit):
    tab = visit()
    page, result = tab.page, result_on(tab.page)
    expect(result).to_have_text("9 start leg + 11 table + 7 target leg = 27 length")
    assert tab.accessibility_faults() == []

    page.mouse.click(*cell(tab, 5, 1))
    page.mouse.click(*cell(tab, 7, 1))
    expect(result).to_contain_text("= 6 length")
    page.mouse.click(*cell(tab, 4, 4))
    expect(page.get_by_role("alert")).to_contain_text("Cell (4, 4) is a wall")
    tab.drag(tab.spot("map", 1), cell(tab, 9, 3))
    expect(result).to_contain_text("There is no way")

    press(tab, "Erase")
    tab.drag(cell(tab, 7, 3), cell(tab, 8, 3))
    expect(result).to_contain_text("= 6 length")
    page.keyboard.press("Control+z")
    expect(result).to_contain_text("There is no way")

    page.mouse.move(0, 0)
    tab.canvas("map").focus()
    for key in "ArrowUp", "t":
        page.keyboard.press(key)
    expect(result).to_contain_text("= 1 length")
    expect(result_on(tab.reload().page)).to_contain_text("= 1 length")


def test_maps_are_saved_pasted_dropped_and_opened(visit):
    tab = visit()
    page, result = tab.page, result_on(tab.page)
    with page.expect_download() as saving:
        press(tab, "Save")
    send(tab, "paste", text="...\n.#.\n")
    expect(result).to_contain_text("= 3 length")
    tiled = """<map><tileset firstgid="1" source="../tileset"/>
        <layer width="5" height="2"><data encoding="csv">1,1,1,1,1,2,2,2,2,1</data></layer></map>"""
    tileset = """<tileset><tile id="1"><properties>
        <property name="collides" value="true"/></properties></tile></tileset>"""
    send(tab, "drop", map=tiled, tileset=tileset)
    expect(result).to_contain_text("= 5 length")
    send(tab, "drop", deep="<a>" * 6000)
    expect(page.get_by_role("alert")).to_contain_text("nested more than 64 deep")
    page.get_by_label("Open", exact=True).set_input_files(saving.value.path())
    expect(result).to_contain_text("= 27 length")


UNTIL_A_FILE_IS_STORED = """async () => {
    const result = (asked) => new Promise((done) => asked.onsuccess = () => done(asked.result));
    while (!(await indexedDB.databases()).some(({name}) => name === "spielraum"));
    const database = await result(indexedDB.open("spielraum"));
    while (!await result(database.transaction("pictures").objectStore("pictures").count()));
}"""


def test_walls_are_chosen_on_a_phone_after_a_reload_with_the_map_in_sight(visit):
    tab = visit(**PHONE | {"viewport": {"width": 320, "height": 720}})
    page = tab.page
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Open", exact=True).tap()
    pond = b"S.~.E\n..~..\n#...#\n##.##\n#####"
    chooser.value.set_files({"name": "pond.txt", "mimeType": "text/plain", "buffer": pond})
    expect(page.get_by_text("5 × 5 cells").first).to_be_visible()
    page.evaluate(UNTIL_A_FILE_IS_STORED)
    tab.reload().page.get_by_text("Choose the walls").tap()
    menu = page.get_by_role("combobox", name="~")
    menu.focus()
    for meaning, length in ("Cost 2", 5), ("Wall", 8):
        top = menu.bounding_box()["y"]
        menu.select_option(label=meaning)
        expect(page.get_by_text(f"Length {length}")).to_be_in_viewport(ratio=1)
        expect(tab.next_frame().canvas("map")).to_be_in_viewport(ratio=1)
        assert menu.bounding_box()["y"] == pytest.approx(top, abs=1)
    assert tab.accessibility_faults() == []
    for name in "Map", "How it works", "Crowd", "Compare":
        turn_to(tab, name)
        assert tab.next_frame().page.evaluate("document.documentElement.scrollWidth") == 320
    table = page.get_by_role("group", name="Results")
    assert table.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_how_it_works_in_the_dark(visit):
    tab = visit("paths/how", color_scheme="dark")
    page, result = tab.page, result_on(tab.page)
    for step in range(1, 9):
        page.get_by_role("button", name=f"Step {step}:").click()
        expect(result).not_to_be_empty()
        if step in (1, 3, 8):
            assert tab.next_frame().accessibility_faults() == []
    expect(result).to_contain_text("From S to T the length is 27.")
    tab.drag(tab.spot("map", 1), cell(tab, 1, 1))
    expect(result).to_contain_text("From S to T the length is 2.")

    page.get_by_role("button", name="Step 5:").click()
    side, before = (
        tab.next_frame().canvas("matrix").bounding_box()["width"] / 14,
        tab.canvas("map").screenshot(),
    )
    page.mouse.move(*tab.at("matrix", 4.5 * side, 1.5 * side))
    expect(result).to_contain_text("From 0 to 3 the length is 11.")
    assert tab.canvas("map").screenshot() != before


def test_a_large_picture_is_zoomed_compared_and_crowded(visit):
    picture, file = Image.new("L", (300, 200), "white"), BytesIO()
    picture.paste(0, (150, 0, 152, 180))
    picture.save(file, "PNG")
    tab = visit("paths/map")
    page = tab.page
    page.get_by_label("Open", exact=True).set_input_files(
        {"name": "hall.png", "mimeType": "image/png", "buffer": file.getvalue()}
    )
    expect(result_on(page)).to_contain_text("= 400 length")
    before = cell(tab, 100, 110)
    page.mouse.move(*cell(tab, 100, 100))
    page.mouse.wheel(0, -300)
    expect(page.get_by_role("button", name="Show all")).to_be_enabled()
    assert cell(tab, 100, 110)[0] > before[0] + 20
    press(tab, "Show all")

    turn_to(tab, "How it works")
    expect(page.get_by_text("too large to show its matrix")).to_be_visible()
    turn_to(tab, "Compare")
    expect(page.get_by_role("cell", name="400", exact=True)).to_have_count(4)
    page.get_by_label("Replay").fill("0")
    expect(page.get_by_text("0 cells", exact=True)).to_have_count(4)
    assert tab.accessibility_faults() == []
    page.get_by_role("button", name="Enlarge Jump points").click()
    expect(page.get_by_text("Step 1 of")).to_be_visible()
    page.keyboard.press("End")
    expect(result_on(page)).to_contain_text("Its length is 400.")

    turn_to(tab, "Crowd")
    expect(page.get_by_role("definition").last).to_contain_text("ms")
    assert tab.accessibility_faults() == []


def test_the_crowd_walks_and_a_stroke_is_stored_while_frames_never_pause(visit):
    tab = visit("paths/crowd", reduced_motion="no-preference")
    page, undo = tab.page, tab.page.get_by_role("button", name="Undo")
    expect(page.get_by_role("definition").first).not_to_have_text("0")
    expect(undo).to_be_disabled()
    tab.drag(cell(tab, 1, 7), cell(tab, 11, 7))
    expect(result_on(page)).to_contain_text("units off from the target")
    expect(undo).to_be_enabled()
    assert page.evaluate("Object.keys(localStorage).some((key) => key.includes('paths/map/'))")
    page.get_by_role("button", name="Pause").click()
    paused = adapter.crowd_in_browser(tab, "time")
    undo.click()
    expect(result_on(page)).to_be_empty()
    assert adapter.crowd_in_browser(tab, "time") == paused


def test_fingers_tap_and_pinch_on_a_phone(visit):
    tab = visit(**PHONE)
    page = tab.page
    for place in (1, 1), (5, 5):
        page.touchscreen.tap(*cell(tab, *place))
        tab.next_frame()
    expect(result_on(page)).to_contain_text("= 8 length")

    (x, y), device = cell(tab, 7, 12), page.context.new_cdp_session(page)
    for kind, spread in ("touchStart", 20), ("touchMove", 30), ("touchMove", 60), ("touchEnd", 0):
        fingers = [{"x": x + side * spread, "y": y, "id": side + 1} for side in (-1, 1) if spread]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.get_by_role("button", name="Show all")).to_be_enabled()
    expect(result_on(page)).to_contain_text("= 8 length")
    for name in "How it works", "Compare", "Crowd", "Map":
        turn_to(tab, name)
        assert tab.next_frame().page.evaluate("document.documentElement.scrollWidth") == 360
