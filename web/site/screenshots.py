"""Remakes the README's pictures and the app's icon: `python -m web.site.screenshots`."""

import re

import resvg_py
from playwright.sync_api import expect

from web.site.driver import Visit, chromium, hosted_site
from web.site.programs import ROOT
from web.views.app import TOOLS

_FOLDER = ROOT / "docs/pictures"


def icon() -> bytes:
    """The logo with its ground all over, since each system cuts its own shape from it."""
    logo = (ROOT / "web/logo.svg").read_text("utf-8").replace("0 0 64 64", "-4 -4 72 72")
    square = re.sub(r"<rect .*? fill", '<rect x="-4" y="-4" width="72" height="72" fill', logo)
    return bytes(resvg_py.svg_to_bytes(square, width=512, height=512))


def main() -> None:
    (ROOT / "web/icon.png").write_bytes(icon())
    with hosted_site() as site, chromium() as browser:
        for name in TOOLS:
            visit = Visit(browser, site, reduced_motion="reduce").open(name)
            if name == "mastermind":
                visit.page.keyboard.type("1123\n3445\n6215\n52", delay=200)
                expect(visit.page.get_by_text("Counting")).to_have_count(0)
            visit.page.wait_for_load_state("networkidle")
            visit.page.wait_for_timeout(2000)
            visit.page.screenshot(path=_FOLDER / f"{name}.png")
            visit.close()


if __name__ == "__main__":
    main()
