import pytest

from pycore.dobble.printing.pillow import PillowDarkroom
from web.site.dependencies import NODE_MODULES
from web.views.dobble.site_files import site_files
from web.views.headless import HeadlessHost


class Album:
    """Keeps files in memory, all as of the time 0."""

    def __init__(self):
        self.files, self.full = {}, False

    def keep(self, key, data):
        yield
        if self.full:
            raise OSError("full")
        self.files[key] = data

    def fetch(self, key):
        yield
        return self.files.get(key)

    def kept_before(self, seconds):
        yield
        return list(self.files) if seconds > 0 else []

    def discard(self, key):
        yield
        del self.files[key]


@pytest.fixture(scope="session")
def built_in_files():
    return dict(site_files(NODE_MODULES))


@pytest.fixture(autouse=True)
def _pictures_without_a_browser(monkeypatch, built_in_files):
    darkroom = PillowDarkroom()
    darkroom.held |= built_in_files
    monkeypatch.setattr(HeadlessHost, "darkroom", darkroom, raising=False)
    monkeypatch.setattr(HeadlessHost, "album", Album(), raising=False)
