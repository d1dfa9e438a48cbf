import pytest
from playwright.sync_api import expect

from web.site.driver import Visit, chromium, hosted_site

# Generous, because a first job has to start the worker, and CI machines are slow.
expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def site():
    with hosted_site() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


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
