import pytest
from playwright.sync_api import expect, sync_playwright

from web.site.driver import Visit, hosted_site, launch_chromium, launch_firefox

# Generous, because a first job has to start the worker, and CI machines are slow.
expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def site():
    with hosted_site() as address:
        yield address


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    with launch_chromium(playwright) as launched:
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
