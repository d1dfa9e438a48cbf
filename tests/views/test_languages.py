"""The catalogues fit the messages, and no text reaches a page without passing through them."""

import re
import sys
from gettext import NullTranslations
from string import Formatter, ascii_letters

import pytest

from pycore import language
from pycore.dobble.printing.pillow import PillowImaging
from pycore.drawing import Group, Size, Text
from pycore.errors import InputError
from pycore.language import LANGUAGES, SOURCE_LANGUAGE, number, trn
from web.site.catalogues import CATALOGUES, read_catalogue
from web.site.programs import ROOT
from web.views.app import TOOLS, App
from web.views.dobble.pictures import by_name
from web.views.dobble.pictures import catalogue as pictures
from web.views.headless import HeadlessHost

PAGES = [
    f"{tool}/{slug}" for tool in TOOLS for slug in App(HeadlessHost(), tool).session.tool.PAGES
]
LABELS = ("aria_label", "aria_description", "aria_valuetext", "title", "alt", "placeholder")
SAME_IN_ANY_LANGUAGE = {"Spielraum", "Letter", "PNG", "SVG", *LANGUAGES.values()}
MOST_STEPS = 40
CIRCLED = str.maketrans(ascii_letters, "ⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙⓚⓛⓜⓝⓞⓟⓠⓡⓢⓣⓤⓥⓦⓧⓨⓩ" * 2)


class Circled(NullTranslations):
    """Passes for German, and puts a circle round each letter that is not in a placeholder."""

    def info(self):
        return {"language": "de"}

    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[^{]+", lambda m: m[1] or m[0].translate(CIRCLED), message)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


class Impatient(HeadlessHost):
    """Gives up on long jobs."""

    imaging = PillowImaging()

    def run(self, job, listener, *, here):
        def cut_short():
            steps = job()
            try:
                for _ in range(MOST_STEPS):
                    yield next(steps)
            except StopIteration as end:
                return end.value
            raise InputError("…")

        return super().run(cut_short, listener, here=True)


def forget_what_views_cached():
    views = [module for name, module in sys.modules.items() if name.startswith("web.views.")]
    for module in views:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


@pytest.fixture
def circled_for_german(monkeypatch):
    """Neither may be found in a cache in place of the other."""
    monkeypatch.setattr(language, "_catalogue", language._catalogue)
    monkeypatch.setattr(language, "translation", lambda *_, **__: Circled())
    forget_what_views_cached()
    yield
    forget_what_views_cached()


def forms(text):
    return [text] if isinstance(text, str) else text


def placeholders(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def painted(shapes):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.text
        elif isinstance(shape, Group):
            yield from painted(shape.shapes)


def words_shown(user):
    texts = [user.app.title]
    for element in user.app.view().walk():
        if element.attributes.get("translate") != "no":  # as Python code is marked
            texts += [child for child in element.children if isinstance(child, str)]
        texts += [str(element.attributes.get(label) or "") for label in LABELS]
        if draw := element.attributes.get("on_draw"):
            texts += painted(draw(Size(872, 584)).shapes)
    return set(re.findall(r"[A-Za-zÄÖÜäöüß]{3,}", " ".join(texts)))


def press_every_button(user):
    """Also those that others bring up, and pause after each."""
    pressed = set()
    while buttons := [
        (name, element.attributes["on_click"])
        for element in user.app.view().walk()
        if element.attributes.get("on_click") and not element.attributes.get("disabled")
        if (name := re.sub(r"\d", "", element.attributes.get("aria_label") or element.text))
        not in pressed
    ]:
        name, press = buttons[0]
        pressed.add(name)
        user.act(press)
        yield


@pytest.mark.parametrize("code", CATALOGUES)
def test_a_translation_has_the_placeholders_of_its_message(code):
    messages = [message for message in read_catalogue(code) if message.id]
    assert messages
    assert [
        translated
        for message in messages
        for original, translated in zip(forms(message.id), forms(message.string), strict=True)
        if translated and placeholders(translated) != placeholders(original)
    ] == []


@pytest.mark.parametrize("address", PAGES)
def test_no_text_bypasses_the_catalogue(user_at, circled_for_german, address):
    user = user_at(address, Impatient())
    words_shown(user)  # fills the caches with English
    user.click("Deutsch")
    words = words_shown(user)
    for _ in press_every_button(user):
        words |= words_shown(user)
    # A sample deck is the user's text, and stays in the language in which it came.
    names = {word for name in by_name() for word in re.findall(r"\w+", name)}
    words = {word for word in words if word.casefold() not in names}
    for program in getattr(user.app.page, "programs", {}).values():  # the learner's functions
        words -= set(re.split("[ _]", " ".join(program.assignment.functions)))
    assert sorted(words - SAME_IN_ANY_LANGUAGE) == []


def test_german_numbers_and_plurals(german):
    assert number(1234567.891, 2) == "1.234.567,89"
    assert [trn("{n} cell", "{n} cells", n) for n in (1, 1296)] == ["1 Zelle", "1.296 Zellen"]


def test_pictures_have_german_names(user_at, german):
    assert pictures()["dog-face"].name == "Hund"
    user = user_at("dobble/detective")
    user.click("Eintippen oder öffnen")
    shown = words_shown(user)
    assert "Hund" in shown
    assert "dog" not in shown


def test_every_language_has_every_start_message():
    blocks = re.findall(
        r'<div class="version" lang="(\w+)"(.*?)</div>',
        (ROOT / "index.html").read_text("utf-8"),
        re.DOTALL,
    )
    causes = {code: re.findall(r'data-when="(.*?)"', block) for code, block in blocks}
    assert causes == dict.fromkeys(LANGUAGES, causes[SOURCE_LANGUAGE])
