"""The build stops where a pattern finds nothing."""

import pytest

from web.site import modules, vendor
from web.site.dependencies import install_for_page
from web.site.icons import icon_sprite
from web.site.programs import SetupError

STILL = '<use href="web/icons.svg#route"/>'


@pytest.fixture(autouse=True, scope="module")
def installed():
    install_for_page()


def sprite(code, still=STILL):
    return icon_sprite({"web/views/page.py": f'HOME = "route"\n{code}'.encode()}, still)


def test_the_sprite_has_the_icons_that_are_named():
    icons = sprite('button("Remove", remove, icon="trash")')
    assert icons.count(b"<symbol") == 2
    assert b'id="trash"' in icons


@pytest.mark.parametrize(
    ("code", "still"),
    [
        ('button("Remove", remove, icon="trash-2")', STILL),
        ('symbol("x" if mode == "open" else "trash-2")', STILL),
        ('icons = {"remove": "trash-2"}', STILL),
        ('arrow("Remove", "trash-2")', STILL.replace("route", "trash-2")),
    ],
)
def test_an_icon_that_lucide_lacks(code, still):
    with pytest.raises(SetupError, match=r"no Lucide icon named trash-2\."):
        sprite(code, still)


@pytest.mark.parametrize(
    ("name", "code", "lacking"),
    [
        ("core-1.js", "IDBMap", "BroadcastChannel"),
        ("core-1.js", "new BroadcastChannel(", "IDBMap"),
        ("main-1.js", "", r"core-\*\.js"),
    ],
)
def test_a_pyscript_that_has_changed(tmp_path, monkeypatch, name, code, lacking):
    (tmp_path / name).write_text(code)
    monkeypatch.setattr(vendor, "_COPIES", {"runtime/pyscript": (tmp_path, "core-*.js")})
    with pytest.raises(SetupError, match=lacking):
        list(vendor.runtime_files())


@pytest.mark.parametrize("gather", [modules.browser_modules, modules.worker_packages])
def test_a_wheel_that_is_not_found(tmp_path, monkeypatch, gather):
    monkeypatch.setattr(modules, "WHEELS", tmp_path)
    with pytest.raises(SetupError, match=r"pydyf|chardet"):
        gather()


def test_imports_that_are_not_found(monkeypatch):
    monkeypatch.setattr(modules, "source_code", lambda files: "")
    with pytest.raises(SetupError, match="no package of pycore"):
        modules.browser_modules()
