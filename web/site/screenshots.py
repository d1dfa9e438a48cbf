"""Remakes the manual's pictures and the app's icon: `python -m web.site.screenshots`."""

import re
from collections.abc import Callable
from io import BytesIO

import resvg_py
from PIL import Image
from playwright.sync_api import expect

from web.site.driver import Visit, chromium, hosted_site
from web.site.programs import ROOT

_FOLDER = ROOT / "docs/pictures"
_SETTLING = 3000  # milliseconds


def icon() -> bytes:
    """The logo with its ground all over, since each system cuts its own shape from it."""
    logo = (ROOT / "web/logo.svg").read_text("utf-8").replace("0 0 64 64", "-4 -4 72 72")
    square = re.sub(r"<rect .*? fill", '<rect x="-4" y="-4" width="72" height="72" fill', logo)
    return bytes(resvg_py.svg_to_bytes(square, width=512, height=512))


def _guess(visit: Visit) -> None:
    visit.page.keyboard.type("1123\n3445\n6215\n52", delay=200)
    expect(visit.page.get_by_text("Counting")).to_have_count(0)


def _fill_deck(visit: Visit) -> None:
    visit.page.get_by_role("button", name="Fill up").click()
    visit.page.get_by_text("57 cards, 8 symbols each").wait_for()


def _sort_into_piles(visit: Visit) -> None:
    first = "anchor", "apple", "bomb", "cactus", "candle", "carrot", "cheese", "clown"
    for name in "Classic", "54", *first:
        visit.page.get_by_role("button", name=name).press("Enter")


def _change_three_maps(visit: Visit) -> None:
    page = visit.page
    for example, rows in (("Caves", 384), ("Maze", 171), ("Rooms", 128)):
        page.get_by_role("button", name=example, exact=True).click()
        page.get_by_text(re.compile(rf"{rows} × \d+ cells")).first.wait_for()
        page.get_by_role("button", name="Terrain", exact=True).click()
        visit.drag(visit.at("map", 300, 200), visit.at("map", 500, 300))
    page.get_by_role("link", name="My work").click()
    expect(page.get_by_role("button", name=re.compile("^(Caves|Maze|Rooms)"))).to_have_count(3)
    page.set_viewport_size({"width": 1280, "height": 540})


# Each picture's address, and what is done there first.
_PICTURES: dict[str, tuple[str, Callable[[Visit], None] | None]] = {
    "paths": ("paths", None),
    "mastermind": ("mastermind", _guess),
    "dobble": ("dobble", None),
    "dobble-make": ("dobble/make", _fill_deck),
    "dobble-detective": ("dobble/detective", _sort_into_piles),
    "my-work": ("paths", _change_three_maps),
}


def main() -> None:
    (ROOT / "web/icon.png").write_bytes(icon())
    with hosted_site() as site, chromium() as browser:
        for name, (address, act) in _PICTURES.items():
            visit = Visit(browser, site, reduced_motion="reduce").open(address)
            if act:
                act(visit)
            visit.page.wait_for_load_state("networkidle")
            visit.page.wait_for_timeout(_SETTLING)
            picture = Image.open(BytesIO(visit.page.screenshot())).convert("RGB")
            # With 256 colours, the file is much smaller.
            small = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
            small.save(_FOLDER / f"{name}.png", optimize=True)
            visit.close()


if __name__ == "__main__":
    main()
