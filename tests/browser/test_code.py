"""The editor and the sandbox."""

from functools import partial

from playwright.sync_api import expect

from tests import sandbox_probes
from tests.browser.test_offline import INSTALL, Files, Host
from web.site.bytecode import FOR_LEARNERS
from web.site.driver import SUB_PATH, Visit, serving

IMPORTS = "".join(f"import {name}\n" for name in FOR_LEARNERS.split() if name != "__future__") + (
    'print(statistics.mean([fractions.Fraction(1, 2), 1]), time.strptime("2020", "%Y").tm_year)'
)
LISTEN = "() => { new BroadcastChannel('probe').onmessage = () => window.heard = true }"


def test_code_from_a_link_waits_for_run_and_then_reaches_nothing(browser, built):
    host = Host()
    with serving(partial(Files, host=host, directory=built)) as address:
        site = f"{address}{SUB_PATH}/"
        tab = Visit(browser, site).open(sandbox_probes.link(site, IMPORTS))
        page = tab.page
        page.evaluate(LISTEN)
        page.evaluate(sandbox_probes.FILL_A_CACHE)
        expect(page.get_by_role("textbox")).to_contain_text("import abc")
        assert page.locator("iframe").count() == 0

        page.get_by_role("button", name="Run").click()
        expect(page.locator("pre")).to_have_text(f"3/4 2020\n{sandbox_probes.NONE_IS_OPEN}")
        expect(page.locator("iframe")).to_have_count(0)
        assert [path for path in host.asked if "probe" in path] == []
        assert not page.evaluate("window.heard")

        # The probes can succeed: in the page, they do.
        opened = page.evaluate(sandbox_probes.PROBES, site)
        assert {"fetch", "xhr", "nested", "database", "caches", "files", "locks"} <= set(opened)
        assert page.evaluate("window.heard")
        assert [path for path in host.asked if "probe=module" in path]
        tab.close()


def test_write_run_and_correct_without_a_network(browser, built):
    host = Host()
    with serving(partial(Files, host=host, directory=built)) as address:
        tab = Visit(browser, f"{address}{SUB_PATH}/", service_workers="allow")
        page, keys = tab.page, tab.page.keyboard
        page.goto(f"{tab.site}credits.txt")
        page.evaluate(INSTALL)
        host.status = 503
        tab.open("paths/code")
        editor = page.get_by_role("textbox", name="Your Python code")

        page.get_by_role("button", name="Run").focus()
        expect(editor).to_be_visible()
        keys.press("Shift+Tab")
        expect(editor).to_be_focused()
        keys.press("Tab")
        expect(page.get_by_role("button", name="Run")).to_be_focused()

        editor.click()
        keys.press("Control+a")
        keys.type("def find_path(g, s, t):\nx = 0\n1 / x")
        keys.press("Control+Enter")
        expect(page.locator(".mistake")).to_have_text("    1 / x")
        expect(page.get_by_text("ZeroDivisionError")).to_be_visible()
        page.get_by_role("button", name="Line 3").click()
        expect(editor).to_be_focused()
        keys.type("y")
        expect(page.locator(".mistake")).to_have_count(0)
        expect(editor).to_contain_text("1 / xy")
        keys.press("Control+z")
        expect(page.locator(".mistake")).to_have_text("    1 / x")
        assert tab.accessibility_faults() == []
        assert tab.errors + tab.foreign_requests == []
        tab.close()
