import pytest

from pycore.drawing import Size
from pycore.files import check_size
from pycore.language import SOURCE_LANGUAGE, use_language
from web.site.catalogues import compile_catalogues
from web.views.app import App
from web.views.headless import HeadlessHost
from web.views.inputs import Key, Pointer


class File:
    def __init__(self, name, data):
        self.name, self.data = name, data

    async def read(self, limit):
        check_size(self.name, len(self.data), limit)
        return self.data


class User:
    """Uses the app as a person would, through its tree of elements. Jobs finish at once."""

    def __init__(self, address, host=None):
        self.room = Size(872, 584)
        self.host = host or HeadlessHost()
        self.app = App(self.host, address)
        self.host.settle()

    @property
    def tool(self):
        return self.app.desk.tool

    @property
    def text(self):
        return self.app.view().text

    @property
    def notice(self):
        return self.host.notice and self.host.notice.text

    def go(self, address):
        self.act(self.app.go, address)

    def reloaded(self):
        self.app.save()
        host = HeadlessHost()
        host.tab_storage, host.shared_storage = self.host.tab_storage, self.host.shared_storage
        return User(self.app.address, host)

    def act(self, handler, *arguments):
        handled = self.host.attempt(handler, *arguments)
        self.host.settle()
        return handled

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
        self.act(self.canvas(canvas_id)["on_pointer"], pointer)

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
