"""Remakes the README's pictures: `python -m web.site.screenshots`."""

from playwright.sync_api import expect

from web.site.driver import Visit, chromium, hosted_site
from web.site.programs import ROOT
from web.views.app import TOOLS

_FOLDER = ROOT / "docs/pictures"


def main() -> None:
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
