import json

import pytest

from pycore.dobble.printing.pillow import PillowImaging
from pycore.drawing import Size
from pycore.files import check_size
from pycore.language import SOURCE_LANGUAGE, use_language
from web.site.catalogues import compile_catalogues
from web.site.dependencies import NODE_MODULES
from web.views.app import App
from web.views.dobble.site_files import site_files
from web.views.headless import HeadlessHost
from web.views.inputs import Key, Pointer


class File:
    def __init__(self, name, data):
        self.name, self.data = name, data

    async def read(self, limit):
        check_size(self.name, len(self.data), limit)
        return self.data


class FileStorage:
    """Keeps files in memory."""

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

    def keys(self):
        yield
        return list(self.files)

    def discard(self, key):
        yield
        del self.files[key]


class User:
    """Uses the app as a person would, through its tree of elements.

    A patient one waits for all jobs after each input.
    """

    patient = True

    def __init__(self, address, host=None):
        self.room = Size(872, 584)
        self.host = host or HeadlessHost()
        self.app = App(self.host, address)
        self.host.settle()

    @property
    def tool(self):
        return self.app.session.tool

    @property
    def text(self):
        return self.app.view().text

    @property
    def notice(self):
        return self.host.notice and self.host.notice.text

    def go(self, address):
        self.host.attempt(self.app.go, address)
        self.pause()

    def pause(self):
        """Jobs end, and the page stores the work."""
        if self.patient:
            self.host.settle()
            self.app.save()

    @property
    def state(self):
        """The snapshots of the tool's documents by name, as they come back from JSON."""
        documents = self.tool.documents.items()
        return json.loads(json.dumps({name: each.snapshot() for name, each in documents}))

    @property
    def my_work(self):
        """The names that “My work” lists for this tool."""
        address = self.app.address
        self.go(f"{self.app.name}/work")
        names = [e.text for e in self.app.view().walk() if e.name == "h2"][:-1]
        self.go(address)
        return names

    def reloaded(self):
        self.app.save()
        return self.new_tab(tab_storage=self.host.tab_storage)

    def new_tab(self, address=None, tab_storage=None):
        host = HeadlessHost()
        host.settle(self.host.now())
        host.shared_storage, host.file_storage = self.host.shared_storage, self.host.file_storage
        host.tab_storage = {} if tab_storage is None else tab_storage
        return User(address or self.app.address, host)

    def act(self, handler, *arguments, begins=True):
        if begins:
            self.host.begin_input()
        handled = self.host.handle(handler, *arguments)
        self.pause()
        return handled

    def undo(self):
        self.act(self.app.view().attributes["on_travel"], Key("z", command=True))

    def redo(self):
        self.act(self.app.view().attributes["on_travel"], Key("y", command=True))

    def elements(self, **attributes):
        return [e for e in self.app.view().walk() if attributes.items() <= e.attributes.items()]

    def click(self, name):
        [button, *_] = (
            element.attributes
            for element in self.app.view().walk()
            if element.attributes.get("on_click")
            and name == element.attributes.get("aria_label", element.text)
        )
        assert not button.get("disabled"), f"{name} is disabled"
        self.act(button["on_click"])

    def enter(self, label, value):
        """Type into a field, set a switch, or pick from a menu by the option's text."""
        [control] = (
            control
            for field in self.app.view().walk()
            if field.name == "label" and field.text.startswith(label)
            for control in field.walk()
            if control.name in ("input", "select", "textarea")
        )
        if control.name == "select":
            value = [option.text for option in control.children].index(value)
        handler = control.attributes.get("on_input") or control.attributes["on_change"]
        self.act(handler, value if isinstance(value, bool) else str(value))

    def drop(self, files):
        """Drop files, given as a dict from name to bytes."""
        taker = next(e for e in self.app.view().walk() if e.attributes.get("on_files"))
        self.act(taker.attributes["on_files"], [File(*file) for file in files.items()])

    def canvas(self, canvas_id):
        [canvas] = self.elements(id=canvas_id)
        return canvas.attributes

    def drawing(self, canvas_id):
        return self.canvas(canvas_id)["on_draw"](self.room)

    def spot(self, canvas_id, target):
        spot = next(s for s in self.drawing(canvas_id).spots if s.target == target)
        return spot.x + spot.width / 2, spot.y + spot.height / 2

    def point(self, canvas_id, phase, place, pressed=False):
        spot = self.drawing(canvas_id).spot_at(*place)
        pointer = Pointer(phase, *place, self.room, spot and spot.target, pressed)
        self.act(self.canvas(canvas_id)["on_pointer"], pointer, begins=phase == "down")

    def tap(self, canvas_id, place):
        for phase in ("down", "up", "click"):
            self.point(canvas_id, phase, place, pressed=phase == "down")

    def drag(self, canvas_id, start, end):
        self.point(canvas_id, "down", start, pressed=True)
        self.point(canvas_id, "move", end, pressed=True)
        self.point(canvas_id, "up", end)

    def press(self, canvas_id, *keys, **modifiers):
        for key in keys:
            self.act(self.canvas(canvas_id)["on_key"], Key(key, **modifiers))


@pytest.fixture(scope="session")
def built_in_files():
    return dict(site_files(NODE_MODULES))


@pytest.fixture(autouse=True)
def _pictures_without_a_browser(monkeypatch, built_in_files):
    imaging = PillowImaging()
    imaging.held |= built_in_files
    monkeypatch.setattr(HeadlessHost, "imaging", imaging, raising=False)
    monkeypatch.setattr(HeadlessHost, "file_storage", FileStorage(), raising=False)


@pytest.fixture
def user_at():
    """`user_at("paths/map")` opens the app without a browser."""
    return User


@pytest.fixture(autouse=True)
def english_afterwards():
    """A user who clicks at random may hit the language switch."""
    yield
    use_language(SOURCE_LANGUAGE)


@pytest.fixture
def german():
    compile_catalogues()
    use_language("de")
