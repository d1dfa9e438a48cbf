"""Starting, failing to start, moving about, and working offline."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pycore.cli.site_folder import write_site
from web.site import build
from web.site.driver import DESKTOP, PHONE, SUB_PATH, Visit, chromium_program, hosted
from web.site.modules import browser_modules
from web.site.programs import ROOT
from web.views.app import TOOLS

# A job that is over at once, and whose answer becomes a notice.
IN_THE_WORKER = """__import__("web.views.task").views.task.Task(screen.host).start(
    "", __import__("functools").partial(__import__("pycore.jobs").jobs.stage, iter(()), 0, 1),
    lambda _: screen.host.notify("The worker answered", problem=True))"""
OFFLINE_READY = "navigator.serviceWorker.ready.then(() => true)"


@pytest.fixture
def tab(browser, site):
    """A tab in which things are meant to go wrong."""
    visit = Visit(browser, site)
    yield visit.page
    visit.close()


def tool_link(page, name):
    return page.get_by_role("navigation", name="Tools").get_by_role("link", name=name)


def page_links(page):
    return page.get_by_role("navigation", name="Pages").get_by_role("link")


def test_the_bare_address_opens_paths_and_loads_no_other_tool(visit):
    tab = visit()
    expect(tab.page).to_have_title(re.compile("^Paths"))
    archives = {url.rpartition("/")[2] for url in tab.requests if url.endswith(("zip", "pack"))}
    assert archives == {"python_stdlib.zip", "frame.zip", "paths.pack"}

    tool_link(tab.page, "Dobble").click()
    expect(tab.page).to_have_title(re.compile("^Dobble"))
    page_links(tab.page).nth(1).click()
    expect(page_links(tab.page).nth(1)).to_have_attribute("aria-current", "page")
    tab.page.go_back()
    expect(page_links(tab.page).first).to_have_attribute("aria-current", "page")
    tab.page.go_back()
    expect(tab.page).to_have_title(re.compile("^Paths"))


@pytest.mark.parametrize("name", TOOLS)
@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_every_page_fits_the_screen_and_satisfies_axe(visit, name, device, scheme):
    tab = visit(name, **device, color_scheme=scheme, reduced_motion="reduce")
    for link in page_links(tab.page).all():
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        assert tab.page.evaluate("document.body.scrollWidth") <= device["viewport"]["width"]
        for colours in ("light", "dark"):
            tab.page.emulate_media(color_scheme=colours)
            assert tab.next_frame().accessibility_faults() == []


def test_a_picture_shows_before_python_and_a_click_on_it_is_kept(browser, site):
    # In so low a window the live board is laid out otherwise than its picture.
    window = {"width": 1366, "height": 600}
    visit = Visit(browser, site, viewport=window, permissions=["clipboard-read", "clipboard-write"])
    held = []
    visit.page.route("**/frame.zip", lambda route: held.append(route))
    with visit.page.expect_request("**/frame.zip"):
        visit.page.goto(f"{site}#mastermind")
    expect(visit.page.locator("[data-tool=mastermind] [data-picture-of]").first).to_be_visible()
    expect(visit.page.get_by_text("Starting Python")).to_be_visible()
    for key in "2211":
        visit.page.locator(".still-wide text", has_text=key).last.click()
    visit.page.get_by_role("button", name="Guess", exact=True).click()
    visit.page.get_by_role("button", name="Copy a link to this").click()
    held[0].continue_()
    expect(visit.page.get_by_role("alert")).to_contain_text("The link is copied")
    expect(visit.page.get_by_text("Row 1: Yellow, Yellow, Red, Red.").first).to_be_attached()
    assert visit.page.evaluate("navigator.clipboard.readText()").startswith(f"{site}#mastermind/")
    visit.close()


def test_a_file_address_is_explained(tab):
    tab.goto((ROOT / "index.html").as_uri())
    expect(tab.get_by_text("Browsers do not run Python from a file: address")).to_be_visible()


@pytest.mark.parametrize("lost", ["core.js", "pyodide.asm.wasm", "frame.zip", "paths.pack"])
def test_a_failed_start_is_explained(tab, site, lost):
    tab.route(f"**/{lost}", lambda route: route.fulfill(status=404))
    tab.goto(site)
    expect(tab.get_by_text("Python could not start")).to_be_visible()


@pytest.mark.parametrize(
    "age", ["delete window.OffscreenCanvas", "CSS.supports = () => false", "WebAssembly = null"]
)
def test_an_old_browser_gets_a_message_and_no_picture(tab, site, age):
    tab.add_init_script(age)
    for language, message in ("en", "This browser is too old"), ("de", "Browser ist zu alt"):
        tab.goto(f"{site}?lang={language}#mastermind")
        expect(tab.get_by_text(message)).to_be_visible()
        expect(tab.get_by_role("main")).to_have_count(0)


def test_a_browser_that_cannot_read_the_start_script_gets_both_languages(tab, site):
    tab.route("**/start.js", lambda route: route.fulfill(body="?!", content_type="text/javascript"))
    tab.goto(site)
    expect(tab.get_by_text("This browser is too old")).to_be_visible()
    expect(tab.get_by_text("Browser ist zu alt")).to_be_visible()
    expect(tab.get_by_role("main")).to_have_count(0)


def test_a_stalled_start_is_explained(tab, site):
    tab.clock.install()
    tab.route("**/pyodide.asm.wasm", lambda route: None)
    tab.goto(site)
    expect(tab.get_by_text("Starting Python")).to_be_visible()
    tab.clock.fast_forward("01:01")
    expect(tab.get_by_text("Python has not started yet")).to_be_visible()


def test_it_works_offline_and_takes_up_a_new_deployment_whole(browser, built, tmp_path):
    shutil.copytree(built / SUB_PATH, tmp_path / "site")
    [old] = (folder.name for folder in tmp_path.glob("site/web-*"))
    with hosted(tmp_path) as server:
        visit = Visit(browser, f"{server}site/", service_workers="allow").open()
        result = visit.page.get_by_role("status").filter(has_text="length")
        untouched = result.text_content()
        visit.page.get_by_role("application").press("ArrowUp")
        visit.page.get_by_role("application").press("Enter")
        expect(result).not_to_have_text(untouched)
        work = result.text_content()
        visit.page.evaluate(OFFLINE_READY)

        files = build.site(precompile=False)
        write_site(tmp_path / "site", files)
        new = next(Path(name).parts[0] for name in files if name.startswith("web-"))
        assert new != old
        visit.requests.clear()
        visit.reload()
        assert set(re.findall(r"/(web-\w+)/", " ".join(visit.requests))) == {new}
        expect(result).to_have_text(work)
        visit.page.evaluate(
            """navigator.serviceWorker.ready.then((ready) => ready.update()).then(
                (updated) => (updated.installing || updated.waiting) &&
                    new Promise((done) => navigator.serviceWorker.oncontrollerchange = done))"""
        )

    visit.page.context.set_offline(True)
    visit.reload()
    assert new in visit.page.content()
    expect(result).to_have_text(work)
    for title, _ in TOOLS.values():
        tool_link(visit.page, title).click()
        expect(visit.page).to_have_title(re.compile(f"^{title}"))
    tool_link(visit.page, "Paths").click()
    expect(visit.page).to_have_title(re.compile("^Paths"))
    visit.python(IN_THE_WORKER)
    expect(visit.page.get_by_role("alert")).to_contain_text("The worker answered")
    assert visit.errors == []
    visit.close()


def test_chromium_offers_to_install_it(playwright, site, tmp_path):
    # A private window installs nothing, so this needs a profile.
    program = chromium_program(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, executable_path=program) as user:
        page = user.new_page()
        devtools = user.new_cdp_session(page)

        def obstacles(address):
            page.goto(address)
            return devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]

        assert obstacles(f"{site}credits.txt") != []
        assert obstacles(site) == []


def test_a_crash_of_the_worker_or_of_python_is_explained(browser, site):
    visit = Visit(browser, site).open()
    with visit.page.expect_worker() as started:
        visit.python(IN_THE_WORKER)
    expect(visit.page.get_by_role("alert")).to_contain_text("The worker answered")
    started.value.evaluate("setTimeout(() => { throw new RangeError() })")
    visit.page.get_by_role("button", name="Dismiss").click()
    with visit.page.expect_worker():
        visit.python(IN_THE_WORKER)
    expect(visit.page.get_by_role("alert")).to_contain_text("The worker answered")

    visit.python("screen.host.later(0, lambda: json.loads('[' * 10**6)) and None")
    expect(visit.page.get_by_text("Python has stopped")).to_be_visible()
    visit.close()


def test_every_module_imports_with_the_library_that_the_site_ships(visit):
    tab = visit()
    for title, _ in TOOLS.values():
        tool_link(tab.page, title).click()
        expect(tab.page).to_have_title(re.compile(f"^{title}"))
    files = [name for archive in browser_modules().values() for name in archive]
    pattern = r"((?:pycore|web/views)/.*?)(?:/__init__)?\.py"
    modules = [found[1].replace("/", ".") for name in files if (found := re.match(pattern, name))]
    # The command line's imaging needs Pillow.
    modules.remove("pycore.dobble.printing.pillow")
    assert tab.python(f"len([__import__(name) for name in {modules}])") > 100
    tiled = (
        '<map width="2" height="1"><layer name="Walls" width="2" height="1">'
        '<data encoding="csv">0,1</data></layer></map>'
    )
    reader = "__import__('sys').modules['pycore.pathfinding'].read_map"
    assert tab.python(f"list({reader}({tiled!r}).grid.costs)") == [1, 0]
    assert "KeyError" in tab.python("__import__('traceback').format_exception(KeyError())")[-1]
