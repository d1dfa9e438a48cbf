import pytest
from playwright.sync_api import expect, sync_playwright

from web.site.build import build
from web.site.dependencies import install_for_page
from web.site.driver import SUB_PATH, Visit, hosted, launch_firefox, launch_shell

# Generous, because a first job has to start the worker, and CI machines are slow.
expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder that holds the site under a sub-path, as GitHub Pages does."""
    install_for_page()
    folder = tmp_path_factory.mktemp("host")
    build(folder / SUB_PATH)
    return folder


@pytest.fixture(scope="session")
def site(built):
    with hosted(built) as address:
        yield f"{address}{SUB_PATH}/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    with launch_shell(playwright) as launched:
        yield launched


@pytest.fixture(scope="session")
def firefox(playwright):
    with launch_firefox(playwright) as launched:
        yield launched


@pytest.fixture
def browser(request):
    return request.getfixturevalue(getattr(request, "param", "chromium"))


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("firefox_too"):
        metafunc.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture
def visit(browser, site):
    """Opens an address in a new tab, where no error and no foreign request may follow."""
    visits = []

    def open_tab(address="", **options):
        visits.append(Visit(browser, site, **options))
        return visits[-1].open(address)

    yield open_tab
    for each in visits:
        each.close()
    assert [fault for each in visits for fault in each.errors + each.foreign_requests] == []
